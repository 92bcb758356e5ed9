"""Loads the cases that a caller names, and keeps those that were asked for."""

import logging
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from bedside.cases.case import Case, Split
from bedside.cases.exams import QuestionFormat
from bedside.core.errors import InputError
from bedside.core.files import PathLike
from bedside.formats.loading import LoadedCases, collect

log = logging.getLogger(__name__)


def select_cases(
    sources: Sequence[PathLike | Case],
    rubrics: Path | None = None,
    manifest: Path | None = None,
    form: QuestionFormat = "encounter",
    split: Split | None = None,
    tags: Collection[str] = (),
    specialties: Collection[str] = (),
    why_skipped: Callable[[Case], str | None] = lambda _: None,
) -> LoadedCases:
    """Returns the chosen cases, and logs each that is skipped. No sources means the bundled library."""
    found = collect(sources, rubrics, manifest).whole().on_side(split).matching(tags, specialties)
    if form != "encounter":
        found = found.as_exams(with_choices=form == "choices")
    found = found.without(why_skipped)
    for problem in found.skipped:
        log.warning("Skipped %s", problem)
    if not found.cases:
        raise InputError(f"There is no case to run: {len(found.skipped):,} skipped.")
    return found
