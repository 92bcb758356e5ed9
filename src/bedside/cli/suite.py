"""`bedside suite`."""

from contextlib import suppress
from typing import Annotated, Any

import typer

from bedside.cli.options import AsJson, ServerState
from bedside.cli.terminal import show, show_json, tell
from bedside.core.errors import InputError
from bedside.reporting.layout import NONE, TextTable, spaced
from bedside.servers.heldout.store import ServerStore, state_in
from bedside.servers.heldout.submissions import SubmissionRecord
from bedside.storage.folders import reading

app = typer.Typer(no_args_is_help=True, help="What only a held-out server's owner may see and do.")


def _submission(state: ServerStore, record: SubmissionRecord) -> dict[str, Any]:
    seed, folder = None, state.folder_of(record.number)
    with suppress(InputError), reading(folder) as store:  # it may have been moved away
        seed = store.settings.seed
    places = state.submissions.places(record.number)
    return {
        **{name: getattr(record, name) for name in ("number", "entrant", "label", "stage", "suite")},
        "stalled": record.stage == "open" and bool(state.submissions.stalled(record.number)),
        "played": sum(places.values()),
        "encounters": len(places),
        "seed": seed,
        "folder": str(folder),
    }


@app.command("show")
def show_suite(state: ServerState, as_json: AsJson = False) -> None:
    """List the submissions, and how often each case has been exposed."""
    with state_in(state) as kept:
        submissions, exposures = (
            [_submission(kept, each) for each in kept.submissions.all()],
            kept.submissions.exposure(),
        )
        suites = [each.model_dump() for each in kept.suites()]
    if as_json:
        show_json({"suites": suites, "submissions": submissions, "cases": [each._asdict() for each in exposures]})
        return
    rows = [
        [
            *(str(each[name]) for name in ("number", "entrant", "label")),
            each["stage"] + (", stalled by the server" if each["stalled"] else ""),
            f"{each['played']:,}/{each['encounters']:,}",
            *(each["suite"][:8], *((NONE, "gone") if each["seed"] is None else (str(each["seed"]), each["folder"]))),
        ]
        for each in submissions
    ]
    headings = ["Number", "Entrant", "Model", "Stage", "Played", "Suite", "Seed", "Run"]
    cases = [
        [case, *(f"{count:,}" for count in counts), ("retired" if retired else "")]
        for case, *counts, retired in exposures
    ]
    exposure = TextTable(["Case", "Times opened", "Entrants", "Turns", ""], cases, "Exposure, over all suites")
    show(spaced([TextTable(headings, rows, "Submissions"), exposure]))


@app.command()
def retire(
    cases: Annotated[list[str], typer.Argument(metavar="ID...", help="Cases, as `bedside suite show` names them.")],
    state: ServerState,
    undo: Annotated[bool, typer.Option("--undo", help="Bring them back.")] = False,
) -> None:
    """Take worn cases out of the suite, with their twins."""
    with state_in(state) as kept:
        changed = kept.retire(cases, not undo)
    tell(
        f"{'Brought back' if undo else 'Retired'} {', '.join(changed)}. Restart the server to serve the changed suite."
    )


@app.command()
def void(number: Annotated[int, typer.Argument(min=1, max=10**9, help="A submission.")], state: ServerState) -> None:
    """Strike a submission out, and give it back to its entrant's quota. The leaderboard says that you did."""
    with state_in(state) as kept:
        if not kept.submissions.all(number=number):
            raise InputError(f"{state} has no submission {number}.")
        kept.submissions.change(number, stage="void")
    tell(f"Submission {number} is void. Its run is kept.")
