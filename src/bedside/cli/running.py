"""Carries out a run or a grading, with progress, and says how to go on if it stops."""

import asyncio
import re
import tempfile
from datetime import datetime
from pathlib import Path

import typer

from bedside.analysis.scores import SELF_JUDGING, Report, report_on
from bedside.cases.loading import Collection
from bedside.cases.narrated import NarratedCase
from bedside.cli.progress import progress_display
from bedside.cli.terminal import tell
from bedside.errors import InputError
from bedside.models.base import ModelUnavailable
from bedside.runs.cast import Cast
from bedside.runs.config import Config
from bedside.runs.folders import writing
from bedside.runs.gradings import Grading
from bedside.runs.records import Settings
from bedside.runs.runner import Runner
from bedside.runs.store import Store

RUNS = Path("runs")
JOBS = 8


def new_folder(name: str, parent: Path = RUNS) -> Path:
    label = re.sub(r"[^\w.]+", "-", name)[-60:]
    try:
        parent.mkdir(parents=True, exist_ok=True)
        return parent / Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y%m%d-%H%M}-{label}-", dir=parent)).name
    except OSError as error:
        raise InputError(
            f"Cannot make a folder in {parent.absolute()}: {error.strerror}. Choose one with --out."
        ) from None


def drive(store: Store, cast: Cast, gradings: list[Grading], jobs: int | None, resume: str) -> None:
    if any(grading.panel.includes(store.settings.clinician) for grading in gradings if grading.kind == "rubric"):
        tell(f"Warning: {SELF_JUDGING}", "yellow")
    calls_before = 0 if cast.staff else store.usage().calls
    try:
        with progress_display() as watch:
            asyncio.run(Runner(store, cast, gradings, watch).run(jobs or JOBS))
    except ModelUnavailable as error:
        if store.usage().calls == calls_before:
            raise InputError(str(error)) from None
        tell(f"{error} {resume}", "red")
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        tell(f"Interrupted. {resume}", "yellow")
        raise typer.Exit(1) from None


def carry_out(config: Config, settings: Settings, found: Collection, out: Path | None) -> Report:
    cast = Cast(config).to_play(settings, found.cases)
    out = out or new_folder(settings.clinician, config.runs or RUNS)
    with writing(out) as store:
        store.begin(settings, found.cases, list(map(str, found.skipped)))
        tell(f"Running {settings.clinician} into {out}")
        if alone := sum(isinstance(case, NarratedCase) and not case.script for case in found.cases):
            tell(f"{alone} of these have no patient script and run without a patient; `bedside check` names them.")
        panels = [settings.panel] if settings.panel else []
        gradings = [store.gradings.latest_by("rubric", each) or store.gradings.start("rubric", each) for each in panels]
        drive(store, cast, gradings, config.jobs, f"To resume, run the same command with --out {out}")
        # `bedside grade` may since have added another panel's grading, which this command did not ask for.
        numbers = (n for n, each in enumerate(store.gradings.all("rubric"), 1) if each in gradings)
        return report_on(store, next(numbers, None))
