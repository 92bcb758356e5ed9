"""The tables and paragraphs of a report, in order, whatever they are then written as."""

from collections.abc import Iterator

from bedside.metrics.figures import RunReport
from bedside.metrics.methods import methods_of
from bedside.metrics.study import Study
from bedside.reporting.care_tables import care_tables
from bedside.reporting.layout import Block, plain
from bedside.reporting.study_tables import study_tables
from bedside.reporting.tables import gap_tables, notes_on, side_by_side


def report_blocks(reports: list[RunReport], study: Study | None = None) -> Iterator[Block]:
    """Yields each run's figures and warnings, then the comparisons if a `study` is given, and last the methods."""
    yield from side_by_side(reports)
    for report in reports:
        if report.care:
            yield from care_tables(report.care, report.label)
    yield from gap_tables(reports)
    yield plain(" ".join(notes_on(reports)), "dim")
    for report in reports:
        yield from (plain(f"Warning, {report.label}: {warning}", "yellow") for warning in report.warnings)
    if study:
        yield from study_tables(study)
        yield from (plain(f"Warning: {warning}", "yellow") for warning in study.warnings)
    yield plain(f"Methods. {methods_of(reports)}", "dim")
