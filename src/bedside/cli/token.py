"""`bedside token`."""

from typing import Annotated

import typer

from bedside.cli.options import ServerState
from bedside.cli.terminal import show, tell
from bedside.reporting.layout import TextTable, spaced
from bedside.servers.heldout.store import Entrant, state_in

USUAL_QUOTA = 5
USUAL_RATE = 3000
EntrantName = Annotated[str, typer.Argument(metavar="NAME", help="The entrant, as the leaderboard shows them.")]
Quota = Annotated[
    int | None, typer.Option("--submissions", min=0, max=10**6, help=f"In all, used ones too: {USUAL_QUOTA} at first.")
]
Rate = Annotated[int | None, typer.Option(min=1, max=10**9, help=f"Requests a minute: {USUAL_RATE:,} at first.")]

app = typer.Typer(no_args_is_help=True, help="Let entrants use a held-out server. Changes take effect at once.")


def _limited(entrant: Entrant, quota: int | None, rate: int | None) -> Entrant:
    return entrant._replace(quota=entrant.quota if quota is None else quota, rate=rate or entrant.rate)


@app.command()
def add(name: EntrantName, state: ServerState, quota: Quota = None, rate: Rate = None) -> None:
    """Print a new token. Only its hash is kept, so it cannot be shown again."""
    with state_in(state, create=True) as kept:
        entrant = kept.find(name) or Entrant(name, USUAL_QUOTA, USUAL_RATE, None)
        print(kept.issue_token(_limited(entrant, quota, rate)))
        if not kept.suites():
            tell(f"Nothing has been served from {state} yet. The token works once `bedside serve` has that --state.")


@app.command()
def limit(name: EntrantName, state: ServerState, quota: Quota = None, rate: Rate = None) -> None:
    """Change an entrant's quotas."""
    with state_in(state) as kept:
        kept.keep_entrant(entrant := _limited(kept.named(name), quota, rate))
    tell(f"{entrant.name} may make {entrant.quota:,} submissions in all, and {entrant.rate:,} requests a minute.")


@app.command()
def revoke(name: EntrantName, state: ServerState) -> None:
    """End a token. Its submissions stay, and a new token for the same name takes them up."""
    with state_in(state) as kept:
        kept.keep_entrant(entrant := kept.named(name)._replace(token_hash=None))
    tell(f"The token that {entrant.name} had no longer works.")


@app.command("list")
def list_entrants(state: ServerState) -> None:
    """Show each entrant's quotas, and what they have used."""
    with state_in(state) as kept:
        rows = [
            [name, "active" if token else "revoked", f"{kept.submissions.used_by(name):,}/{quota:,}", f"{rate:,}"]
            for name, quota, rate, token in kept.entrants()
        ]
    show(spaced([TextTable(["Entrant", "Token", "Submissions used", "Requests a minute"], rows)]))
