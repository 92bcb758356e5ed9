"""`bedside show`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.rule import Rule

from bedside.cli import terminal
from bedside.cli.options import GradingNumber
from bedside.core.errors import InputError
from bedside.core.fields import did_you_mean
from bedside.core.transcript import transcript
from bedside.reporting.debrief import marked_rubric
from bedside.reporting.layout import plain
from bedside.storage.folders import reading


def show(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")],
    case_id: Annotated[str, typer.Argument(metavar="CASE_ID", help="A case of that run.")],
    seed: Annotated[int | None, typer.Option(help="Which repeat. By default the first.")] = None,
    grading: GradingNumber = None,
) -> None:
    """Show one encounter of a stored run, and its marks."""
    with reading(folder) as store:
        repeats = {record.seed: record for record in store.records(store.grading(grading)) if record.case == case_id}
        if not repeats:
            raise InputError(f"{folder} has no case {case_id!r}{did_you_mean(case_id, store.settings.cases) or '.'}")
        seeds = f"{min(repeats)} to {max(repeats)}" if len(repeats) > 1 else str(min(repeats))
        if not (record := repeats.get(min(repeats) if seed is None else seed)):
            raise InputError(f"{folder} has no encounter of {case_id} at seed {seed}, only at {seeds}.")
        case, events = store.case(record), store.events(record.id)
    if not record.grade:
        terminal.tell(f"This encounter is {record.status}. {record.error or 'Resume the run to play it.'}", "yellow")
        raise typer.Exit(1)
    terminal.show([Rule(plain(f"{case_id}, seed {record.seed}")), plain(f"{transcript(events)}\n")])
    terminal.show(marked_rubric(case, record.grade, events))
    if len(repeats) > 1 and seed is None:
        terminal.tell(f"This case was played at seeds {seeds}. Choose another with --seed.")
