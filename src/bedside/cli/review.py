"""`bedside review`."""

import re
import socket
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from bedside.api.selecting import select_cases
from bedside.cli.options import ConfigFile, Rubrics, Simulator
from bedside.cli.serving import HostName, Port, is_loopback, listen, serve_until_stopped, url_of
from bedside.cli.terminal import distinct, show, tell
from bedside.core.errors import InputError
from bedside.core.files import read_bytes, write_file
from bedside.formats.loading import LoadedCases
from bedside.formats.spreadsheets import MAX_BYTES
from bedside.metrics.statistics.calibration import FEWEST_GRADED
from bedside.reporting.layout import plain
from bedside.runner.config import read_config
from bedside.servers.review.announcement import announced, running_server
from bedside.servers.review.grading_tasks import GradingTasks
from bedside.servers.review.human_play import HumanPlay
from bedside.servers.review.returned_sheets import take_sheet
from bedside.servers.review.sampling import FEWEST_REVIEWERS, USUAL_SAMPLE, assign
from bedside.servers.review.sheets import SheetFormat, sheet_for
from bedside.servers.review.signoff import CaseSignoff
from bedside.servers.review.team import ReviewTeam, team_in
from bedside.storage.folders import reading, writing
from bedside.storage.store import RunStore

NameList = list[str] | None


def _show_links(team: ReviewTeam, grading_tasks: GradingTasks, base: str) -> None:
    from bedside.servers.review.access import ENTRANCE

    lines = []
    for person in team.active():
        done = [task.is_done for task in grading_tasks.tasks(person)]
        role = "adjudicator" if person.adjudicates else "reviewer"
        lines.append(plain(f"{person.name} ({role}, {sum(done)}/{len(done)} done): {base}{ENTRANCE}{person.token}"))
    show(lines, wrap=False)


def _serve(
    team: ReviewTeam,
    grading_tasks: GradingTasks,
    signoff: CaseSignoff,
    human_play: HumanPlay,
    listener: socket.socket,
    base: str,
) -> None:
    from bedside.servers.review.access import LinkAuth
    from bedside.servers.review.app import review_app

    if not (secure := base.startswith("https:")) and not is_loopback(listener):
        tell("Warning: links and transcripts will cross the network unencrypted. See docs/reviewing.md.", "yellow")
    if human_play.unavailable:
        tell(f"Warning: nobody can take an authored case. {human_play.unavailable}", "yellow")
    elif human_play.interpreter:
        tell(f"What people type when they take a case is read by {human_play.interpreter}.")
    if any(team.comments.folder.glob("*.txt")):
        tell(f"Readers' comments on cases are in {team.comments.folder}.")
    _show_links(team, grading_tasks, base)
    tell("Send each person their own link. Ctrl-C stops the server; the same command starts it again.")
    serve_until_stopped(
        review_app(team, grading_tasks, signoff, human_play, LinkAuth(team, secure, listener.getsockname()[1])),
        listener,
    )


def _warn_of_idle(team: ReviewTeam, stores: list[RunStore]) -> None:
    assigned = {name for store in stores for each in store.reviews.all().values() for name in each.reviewers}
    for person in team.active() if assigned else ():
        if not person.adjudicates and person.name not in assigned:
            tell(f"Warning: nothing is left for {person.name} to grade. Raise --sample or --per-encounter.", "yellow")
    if assigned and not any(person.adjudicates for person in team.active()):
        tell("Warning: disagreements stay open until you add --adjudicator NAME.", "yellow")


def _warn_of_small_samples(stores: list[RunStore]) -> None:
    for store in stores:
        profiles = store.profiles()
        sources = {profiles[store.record(key).case].source for key in store.reviews.all()}
        if 0 < len(sources) < FEWEST_GRADED:
            tell(
                f"Warning: a calibrated score takes {FEWEST_GRADED} source cases, and the sample of {store.folder} has"
                f" {len(sources)}. Raise --sample, or review a run of more cases.",
                "yellow",
            )


def _exchange(
    team: ReviewTeam, grading_tasks: GradingTasks, returned: list[Path], out: Path | None, kind: SheetFormat
) -> None:
    for file in returned:
        tell(f"{file}: {take_sheet(grading_tasks, team.active(), str(file), read_bytes(file, MAX_BYTES))}")
    if out:
        files = {out / f"{person.slug}.{kind}": person for person in team.active() if any(grading_tasks.tasks(person))}
        if there := [file for file in files if file.exists()]:
            raise InputError(f"{there[0]} is already there, and may hold grades. Choose another folder.")
        for file, person in files.items():
            write_file(file, sheet_for(grading_tasks, person, kind), replace=False)
        tell(f"Wrote {len(files)} sheets to {out}")


def review(
    folders: Annotated[list[Path] | None, typer.Argument(metavar="DIR...", help="Run folders.")] = None,
    reviewers: Annotated[
        NameList, typer.Option("--reviewer", metavar="NAME", help="Adds a reviewer. Repeat it.")
    ] = None,
    adjudicators: Annotated[
        NameList, typer.Option("--adjudicator", metavar="NAME", help="Adds someone to settle disagreements.")
    ] = None,
    revoked: Annotated[
        NameList, typer.Option("--revoke", metavar="NAME", help="Ends a link, and passes on the unfinished work.")
    ] = None,
    sample: Annotated[
        int | None, typer.Option(min=0, help=f"Encounters from each run: as already drawn, or else {USUAL_SAMPLE}.")
    ] = None,
    per_encounter: Annotated[
        int | None, typer.Option(min=FEWEST_REVIEWERS, help="Reviewers for each: 2 at first.")
    ] = None,
    state: Annotated[Path, typer.Option(metavar="DIR", help="Keeps the links, and people's own runs.")] = Path(
        "review"
    ),
    cases: Annotated[
        list[Path] | None,
        typer.Option("--cases", metavar="CASES", help="Files to take or sign, beside the runs' cases."),
    ] = None,
    rubrics: Rubrics = None,
    simulator: Simulator = None,
    interpreter: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Reads people's turns: by default the run's. Or `offline`.")
    ] = None,
    config_file: ConfigFile = None,
    host: HostName = "127.0.0.1",
    port: Port = 8765,
    url: Annotated[str | None, typer.Option(help="How reviewers reach it, if through a proxy.")] = None,
    sheets_out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="In place of serving, write a spreadsheet for each person.")
    ] = None,
    sheet_format: Annotated[SheetFormat, typer.Option(case_sensitive=False, help="For --sheets-out.")] = "xlsx",
    sheets_in: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="In place of serving, save the grades in a spreadsheet.")
    ] = None,
) -> None:
    """Have clinicians grade encounters blind, sign off cases and take them, in a browser."""
    if not (folders or cases):
        raise InputError("Name the run folders to review, or cases with --cases.")
    if url and not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url):
        raise InputError("--url should look like https://review.example.org, with no path.")
    config = read_config(config_file)
    config.choose("simulator", simulator)
    config.choose("matcher", interpreter)
    named = select_cases(cases, rubrics or config.rubrics) if cases else LoadedCases()
    with ExitStack() as stack:
        stores = []
        for folder in distinct(folders or []):
            with reading(folder):  # which refuses a folder that holds no run, where writing would make one
                pass
            stores.append(stack.enter_context(writing(folder, shared=True)))
        team = stack.enter_context(team_in(state))
        added = [*((name, False) for name in reviewers or ()), *((name, True) for name in adjudicators or ())]
        assigned = {name for store in stores for each in store.reviews.all().values() for name in each.reviewers}
        team.change(revoked or [], added, assigned)
        for name in revoked or ():
            tell(f"The link that {name} had no longer works.")
        if not team.active():
            raise InputError("Name the people with --reviewer NAME, twice or more, and --adjudicator NAME.")
        assign(stores, team, sample, per_encounter)
        grading_tasks = GradingTasks(stores, team)
        _warn_of_idle(team, stores)
        _warn_of_small_samples(stores)
        if sheets_in or sheets_out:
            _exchange(team, grading_tasks, sheets_in or [], sheets_out, sheet_format)
            return
        served = sorted(str(path.resolve()) for path in (*(folders or ()), *(cases or ())))
        if running := running_server(state):
            _show_links(team, grading_tasks, running.url)
            tell("This review is already being served, and these links work now.")
            if not set(served) <= set(running.paths):
                raise InputError("That server was started without some of these runs or cases. Stop it, to add them.")
            return
        signoff = CaseSignoff(stores, named, team.comments)
        like = next((store.settings for store in stores if store.settings.format == "encounter"), None)
        human_play = HumanPlay(team, [each.case for each in signoff.cases.values()], config, like, stack)
        listener = stack.enter_context(listen(host, port))
        base = (url or url_of(listener)).rstrip("/")
        stack.enter_context(announced(state, base, served))
        _serve(team, grading_tasks, signoff, human_play, listener, base)
