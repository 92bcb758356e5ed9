"""Reads stored runs: one run's figures and rows, and the comparison of several."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from bedside.core.errors import InputError
from bedside.core.files import PathLike
from bedside.core.garbage_collection import rare_collections
from bedside.metrics.credits import MEASURES, Measure
from bedside.metrics.figures import RunReport
from bedside.metrics.results import results_of
from bedside.metrics.rows import encounter_rows, item_rows
from bedside.metrics.run_report import report_on
from bedside.metrics.study import Study, study_of
from bedside.storage.folders import reading, reading_scores
from bedside.storage.gradings import Grading
from bedside.storage.store import RunStore


class Run(os.PathLike[str]):
    """A stored run. Each method reads the folder afresh, and a `Run` can be given wherever a folder can.

    `grading` is the number of the grading whose verdicts count, from 1. None means the latest.
    """

    def __init__(self, folder: PathLike, grading: int | None = None) -> None:
        self.folder = Path(folder)
        self.grading = grading

    def __fspath__(self) -> str:
        return str(self.folder)

    def __repr__(self) -> str:
        grading = f", grading={self.grading}" if self.grading else ""
        return f"Run({str(self.folder)!r}{grading})"

    def report(self) -> dict[str, Any]:
        """Returns every figure of the run, with its warnings: its entry in `bedside report --json`."""
        return report_of(self).model_dump(mode="json")

    def encounters(self) -> list[dict[str, Any]]:
        """Returns a flat dict for each planned encounter. Whatever was not graded or measured is None."""
        with reading(self.folder) as store:
            return list(encounter_rows(store, store.grading(self.grading)))

    def items(self) -> list[dict[str, Any]]:
        """Returns a flat dict for each rubric item of each scored encounter."""
        with reading(self.folder) as store:
            return list(item_rows(store, store.grading(self.grading)))


def report_of(run: Run) -> RunReport:
    """Returns a run's figures as a typed object."""
    with reading_scores(run.folder) as store:
        return report_on(store, run.grading)


def load_run(folder: PathLike, grading: int | None = None) -> Run:
    """Returns the run that is stored in a folder. Raises `InputError` if it holds none, or has no such grading."""
    with reading_scores(Path(folder)) as store:
        store.grading(grading)
    return Run(folder, grading)


def compare(*runs: PathLike, measure: Measure | None = None, grading: int | None = None) -> dict[str, Any]:
    """Compares runs on the cases that they share, and returns what `bedside report --json` prints.

    Each of `runs` is a `Run` or a folder. `measure` is "micro", "macro", "rules", "diagnosis", "fcc" or "c_rwr"; by
    default it is items met. `grading` chooses a grading by its number, in place of each run's own.
    """
    return study_runs(runs, measure, grading).model_dump(mode="json")


def study_runs(
    runs: Iterable[PathLike],
    measure: Measure | None,
    grading: int | None,
    on_open: Callable[[RunStore, Grading | None], None] | None = None,
) -> Study:
    """Returns the comparison as a typed object. `on_open` is shown each run while it is open."""
    if measure is not None and measure not in MEASURES:
        raise InputError(f"`measure=` should be one of {', '.join(MEASURES)}.")
    stored = [each if isinstance(each, Run) else Run(each) for each in runs]
    distinct = {(each.folder.resolve(), grading or each.grading): each for each in stored}
    if not distinct:
        raise InputError("Name the runs to compare.")
    if len({folder for folder, _ in distinct}) < len(distinct):
        raise InputError("One run is given with two gradings. Its own report sets all its gradings side by side.")
    results = []
    for run in distinct.values():
        with rare_collections(), reading_scores(run.folder, keeps_records=True) as store:
            is_unjudged_among_others = len(distinct) > 1 and not store.grading()
            number = None if is_unjudged_among_others else run.grading if grading is None else grading
            results.append(results_of(store, number))
            if on_open:
                on_open(store, store.grading(number))
    return study_of(results, measure)
