"""`bedside demo`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.rule import Rule

from bedside.api import running
from bedside.api.execution import new_folder
from bedside.api.stored_runs import report_of
from bedside.cli.stopping import telling_how_to_resume
from bedside.cli.terminal import show, tell
from bedside.core.transcript import transcript
from bedside.reporting.debrief import marked_rubric
from bedside.reporting.layout import plain, spaced
from bedside.reporting.report_blocks import report_blocks
from bedside.storage.folders import reading

MODEL = "local:HuggingFaceTB/SmolLM2-360M-Instruct"
CASES = ["chest-pressure", "sleepy-newborn", "stomach-bug", "three-days-vomiting"]
TURNS = 2


def demo(out: Annotated[Path | None, typer.Option(help="A folder for the three runs.")] = None) -> None:
    """Watch a tiny model see four patients, with no API key."""
    out = out or new_folder("demo")
    tell("The first time, this downloads about 750 MB of models.")
    entrants = {
        "model": (MODEL, TURNS),
        "reference": ("baseline:reference", None),
        "silent": ("baseline:silent", None),
    }
    reports = []
    for name, (clinician, turns) in entrants.items():
        with telling_how_to_resume(needs_out=False):
            reports.append(report_of(running.run(CASES, clinician=clinician, out=out / name, jobs=1, max_turns=turns)))
    with reading(out / "model") as store:
        record = max(store.records(), key=lambda each: each.summary.phrases.get("matched", 0) if each.summary else 0)
        if record.grade:
            events = store.events(record.id)
            show([Rule(f"One encounter: {record.case}"), plain(f"{transcript(events)}\n")])
            show(marked_rubric(store.case(record), record.grade, events))
    show(["", Rule("Scores"), *spaced(report_blocks(reports))])
    closing = (
        f"\nA model this small, given {TURNS} turns, shows the machinery and is expected to score badly. The cases are"
        " model-written and not reviewed by a clinician. Next, take one yourself with `bedside play`, or test your own"
        " model with `bedside run --clinician NAME`."
    )
    show([plain(closing)])
    raise typer.Exit(0 if all(report.complete for report in reports) else 1)
