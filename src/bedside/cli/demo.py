"""`bedside demo`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.rule import Rule

from bedside.api import running
from bedside.api.execution import new_folder
from bedside.api.stored_runs import study_runs
from bedside.cli.report import write_page
from bedside.cli.stopping import telling_how_to_resume
from bedside.cli.terminal import show, tell
from bedside.core.transcript import transcript
from bedside.reporting.layout import plain, spaced
from bedside.reporting.page.encounters import EncounterIndex
from bedside.reporting.study_tables import leaderboard
from bedside.storage.folders import reading

MODEL = "local:HuggingFaceTB/SmolLM2-135M-Instruct"
BASELINES = ("reference", "hurried", "shotgun", "silent")
CASES = (
    *("chest-pressure", "sleepy-newborn", "stomach-bug", "three-days-vomiting", "just-constipated", "falling-apart"),
    *("spitting-up", "cloudy-urine", "cleared-for-surgery", "blurred-lab-slip", "rising-inr", "lost-referral"),
)
CLOSING = """
Open {page} in a browser. It has each encounter, with the evidence for every mark.

These four clinicians are scripts, which show what a score is worth. The reference gives each case's own good care, and
the hurried one gives the same orders without talking to the patient. The shotgun asks and orders everything, and the
silent one does nothing. The cases are model-written and not reviewed by a clinician.

Next, take a case yourself with `bedside play`, or test a model with `bedside run --clinician NAME`."""


def _show_model_at_work(out: Path) -> None:
    running.run(CASES[0], clinician=MODEL, out=out, max_turns=1, progress=False)
    with reading(out) as store:
        record = next(iter(store.records()))
        if record.status != "scored":
            tell(f"The model could not take its turn: {record.error}", "yellow")
            return
        events = store.events(record.id)
    show([Rule("A very small model takes one turn"), plain(f"{transcript(events)}\n")])


def demo(out: Annotated[Path | None, typer.Option(help="A folder for the runs and the report.")] = None) -> None:
    """Compare four scripted clinicians on twelve cases, and write a report. It needs no API key."""
    out = out or new_folder("demo")
    tell("The first time, this downloads about 370 MB of models.")
    with telling_how_to_resume(needs_out=False):
        _show_model_at_work(out / "model")
        for name in BASELINES:
            running.run(CASES, clinician=f"baseline:{name}", out=out / name, progress=False)
    encounters = EncounterIndex()
    study = study_runs([out / name for name in BASELINES], None, None, encounters.add)
    show(spaced([leaderboard(study, study.comparisons[0])]))
    write_page(study, encounters, page := out / "report.html")
    show([plain(CLOSING.format(page=page))])
    raise typer.Exit(0 if all(report.complete for report in study.runs) else 1)
