import asyncio
import re
import tempfile
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from bedside.analysis.scores import Report, report_on
from bedside.analysis.tables import report_view
from bedside.cases.loading import Collection
from bedside.cli.progress import progress_display
from bedside.cli.terminal import CasePaths, gather, show, tell
from bedside.clinicians.names import staffing
from bedside.errors import InputError
from bedside.models.base import ModelUnavailable
from bedside.runs.records import Settings
from bedside.runs.runner import Runner, settings_for
from bedside.runs.store import writing

RUNS = Path("runs")


def new_folder(name: str) -> Path:
    label = re.sub(r"[^\w.]+", "-", name)[-60:]
    try:
        RUNS.mkdir(exist_ok=True)
        return RUNS / Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y%m%d-%H%M}-{label}-", dir=RUNS)).name
    except OSError as error:
        raise InputError(
            f"Cannot make a folder in {RUNS.absolute()}: {error.strerror}. Choose one with --out."
        ) from None


def carry_out(settings: Settings, found: Collection, out: Path | None, jobs: int) -> Report:
    staff = staffing(settings.clinician, found.cases)
    out = out or new_folder(settings.clinician)
    resume = f"To resume, run the same command with --out {out}"
    with writing(out) as store:
        store.begin(settings, found.cases, found.skipped)
        tell(f"Running {settings.clinician} into {out}")
        try:
            with progress_display() as watch:
                asyncio.run(Runner(store, found.cases, staff, watch).run(jobs))
        except ModelUnavailable as error:
            if not store.usage().calls:
                raise InputError(str(error)) from None
            tell(f"{error} {resume}", "red")
            raise typer.Exit(1) from None
        except KeyboardInterrupt:
            tell(f"Interrupted. {resume}", "yellow")
            raise typer.Exit(1) from None
        return report_on(store)


def run(
    clinician: Annotated[
        str,
        typer.Option(
            metavar="MODEL",
            help="NAME, ENDPOINT:NAME, local:HUB_ID_OR_FOLDER, python:module:factory, or"
            " baseline:reference|silent|shotgun.",
        ),
    ],
    cases: CasePaths = None,
    out: Annotated[Path | None, typer.Option(help="The run folder. The same command resumes there.")] = None,
    jobs: Annotated[int, typer.Option("--jobs", "-j", min=1, help="Encounters at once.")] = 8,
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first N cases.")] = None,
    repeats: Annotated[int, typer.Option(min=1, max=1000, help="Encounters for each case.")] = 1,
    max_turns: Annotated[int | None, typer.Option(min=1, max=1000, help="In place of each case's own limit.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32, help="The first repeat's seed; each next adds 1.")] = 0,
) -> None:
    """Put a clinician through cases, and report on its care."""
    found = gather(cases)
    found.cases = found.cases[:limit]
    settings = settings_for(clinician, found.cases, seed=seed, repeats=repeats, limit=limit, max_turns=max_turns)
    result = carry_out(settings, found, out, jobs)
    show(report_view([result]))
    raise typer.Exit(0 if result.complete else 1)
