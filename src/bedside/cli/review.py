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
from bedside.reporting.layout import plain
from bedside.runner.config import read_config
from bedside.servers.review.grading_tasks import GradingTasks
from bedside.servers.review.human_play import HumanPlay
from bedside.servers.review.sampling import FEWEST_REVIEWERS, USUAL_SAMPLE, assign
from bedside.servers.review.sheets import SheetFormat, sheet_for, take_sheet
from bedside.servers.review.signoff import CaseSignoff
from bedside.servers.review.team import ReviewTeam, team_in
from bedside.storage.folders import reading, writing

NameList = list[str] | None


def _serve(
    team: ReviewTeam,
    grading_tasks: GradingTasks,
    signoff: CaseSignoff,
    human_play: HumanPlay,
    listener: socket.socket,
    url: str | None,
) -> None:
    from bedside.servers.review.access import ENTRANCE, LinkAuth
    from bedside.servers.review.app import review_app

    base = (url or url_of(listener)).rstrip("/")
    if not (secure := base.startswith("https:")) and not is_loopback(listener):
        tell("Warning: links and transcripts will cross the network unencrypted. See docs/reviewing.md.", "yellow")
    lines = []
    for person in team.active():
        done = [task.is_done for task in grading_tasks.tasks(person)]
        role = "adjudicator" if person.adjudicates else "reviewer"
        lines.append(plain(f"{person.name} ({role}, {sum(done)}/{len(done)} done): {base}{ENTRANCE}{person.token}"))
    show(lines, wrap=False)
    tell("Send each person their own link. Ctrl-C stops the server; the same command starts it again.")
    serve_until_stopped(
        review_app(team, grading_tasks, signoff, human_play, LinkAuth(team, secure, listener.getsockname()[1])),
        listener,
    )


def _exchange(
    team: ReviewTeam, grading_tasks: GradingTasks, returned: list[Path], out: Path | None, kind: SheetFormat
) -> None:
    for file in returned:
        count = take_sheet(grading_tasks, team.active(), str(file), read_bytes(file, MAX_BYTES))
        tell(f"Saved {count:,} new or changed answers from {file}")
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
        assign(stores, team.active(), sample, per_encounter)
        grading_tasks = GradingTasks(stores, team)
        if sample != 0 and stores and not any(person.adjudicates for person in team.active()):
            tell("Warning: disagreements stay open until you add --adjudicator NAME.", "yellow")
        if sheets_in or sheets_out:
            _exchange(team, grading_tasks, sheets_in or [], sheets_out, sheet_format)
            return
        signoff = CaseSignoff(stores, named)
        like = next((store.settings for store in stores if store.settings.format == "encounter"), None)
        human_play = HumanPlay(team, [each.case for each in signoff.cases.values()], config, like, stack)
        _serve(team, grading_tasks, signoff, human_play, stack.enter_context(listen(host, port)), url)
