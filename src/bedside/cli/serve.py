"""`bedside serve`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from bedside.api.execution import allow_connections
from bedside.api.selecting import select_cases
from bedside.cli.options import (
    ConfigFile,
    Interpreter,
    Judges,
    Manifest,
    MaxTurns,
    Rubrics,
    ServerState,
    Simulator,
    SplitOption,
)
from bedside.cli.serving import HostName, Port, is_loopback, listen, serve_until_stopped, url_of
from bedside.cli.terminal import show, tell
from bedside.metrics.statistics.resampling import FEWEST_CASES
from bedside.reporting.layout import plain
from bedside.runner.config import read_config
from bedside.runner.role_models import RoleModels
from bedside.servers.heldout.service import HeldOutService
from bedside.servers.heldout.store import state_in
from bedside.servers.heldout.suite import Suite, commit_to
from bedside.storage.databases import lock_on

CONNECTIONS = 1000


def _warn_of(suite: Suite, is_exposed: bool) -> None:
    count, unmarked = len(suite.cases), sum(not case.split for case in suite.cases)
    warnings = [
        suite.terms.open_cases and f"{suite.terms.open_cases} of {count} cases are marked train, so are not held out.",
        count < FEWEST_CASES and f"with only {count} cases, an aggregate says much about each of them.",
        unmarked and f"{unmarked} of {count} cases are not marked `split: test`, so training would accept them.",
        is_exposed and "tokens and cases will cross the network unencrypted. See docs/held-out.md.",
    ]
    for warning in filter(None, warnings):
        tell(f"Warning: {warning}", "yellow")


def serve(
    cases: Annotated[list[Path], typer.Argument(metavar="CASES...", help="The private case files or folders.")],
    state: ServerState,
    host: HostName = "127.0.0.1",
    port: Port = 8770,
    simulator: Simulator = None,
    interpreter: Interpreter = None,
    judges: Judges = None,
    split: SplitOption = None,
    max_turns: MaxTurns = None,
    idle_hours: Annotated[
        float, typer.Option(min=1e-4, max=1e5, help="A submission that is left alone so long is scored as it stands.")
    ] = 24,
    rubrics: Rubrics = None,
    manifest: Manifest = None,
    config_file: ConfigFile = None,
) -> None:
    """Serve a private suite. Entrants play it with their own models, and get only aggregate scores."""
    from bedside.servers.heldout.app import held_out_app

    config = read_config(config_file)
    config.choose("simulator", simulator)
    config.choose("matcher", interpreter)
    config.choose("judge", *judges or ())
    config.max_turns = max_turns or config.max_turns
    found = select_cases(cases, rubrics or config.rubrics, manifest, split=split)
    with ExitStack() as stack:
        kept = stack.enter_context(state_in(state, create=True))
        stack.enter_context(lock_on(state, "server"))
        listener = stack.enter_context(listen(host, port))
        suite = commit_to(found, config, kept)
        RoleModels(config).to_simulate(suite.settings)  # which finds a missing key before an entrant does
        _warn_of(suite, is_exposed=not is_loopback(listener))
        retired = len(found.cases) - len(suite.cases)
        tell(f"Serving {len(suite.cases):,} cases{f', with {retired:,} retired' if retired else ''}. Ctrl-C stops it.")
        show([plain(f"Suite {suite.terms.hash}"), plain(url_of(listener))], wrap=False)
        allow_connections(CONNECTIONS)
        serve_until_stopped(held_out_app(HeldOutService(kept, suite, config, idle_hours, tell)), listener)
