"""The figures on episodes, laid out."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from bedside.core.events import Closure
from bedside.grading.care import DOMAINS
from bedside.metrics.care import CareReport
from bedside.metrics.statistics.intervals import Interval
from bedside.reporting.layout import NONE, TextTable, decimal


def _words(name: str) -> str:
    return name.replace("_", " ")


def _count(count: float) -> str:
    return f"{round(count, 1):g}"


def _score(value: float | None, episodes: int, interval: Interval | None = None) -> str:
    return NONE if value is None else f"{decimal(value, interval)} n={episodes}"


def _fcc(care: CareReport) -> str:
    if care.fcc is None:
        return f"needs a judge: {care.assessed}/{care.episodes} episodes assessed"
    return _score(care.fcc, care.episodes, care.fcc_ci95)


def _domain(name: str, care: CareReport) -> str:
    return _score(care.domains[name].mean, care.domains[name].episodes)


def _duties(care: CareReport) -> str:
    others = [f"{_count(count)} {_words(status)}" for status, count in sorted(care.duties.items()) if status != "met"]
    met = f"{_count(care.duties.get('met', 0))}/{_count(sum(care.duties.values()))} met"
    return ", ".join([met, *others]) if care.duties else NONE


def care_rows() -> Iterator[tuple[str, Callable[[CareReport], str]]]:
    """Yields the label of each row on episodes, with the function that fills its cell."""
    yield "FCC", _fcc
    yield from ((f"  {_words(name)}", partial(_domain, name)) for name in DOMAINS)
    yield "C-RWR", lambda care: _score(care.c_rwr, care.episodes, care.c_rwr_ci95)
    yield "Grade, 1 to 5", lambda care: _score(care.grade, care.episodes)
    yield "Duties", _duties


def care_tables(care: CareReport, run: str) -> Iterator[TextTable]:
    """Yields a run's tables on episodes: the funnel from action to impact, and the closures."""
    funnel = [
        [_words(capability), _count(triggered), *(f"{each / triggered:.0%} {_count(each)}" for each in later)]
        for capability, (triggered, *later) in ((name, stages.values()) for name, stages in care.funnel.items())
    ]
    if funnel:
        yield TextTable([f"Opportunities, {run}", "Triggered", "Acted on", "Had impact", "Completed"], funnel)
    if not care.closures:
        return
    columns = list(dict.fromkeys([*get_args(Closure), *(name for row in care.closures.values() for name in row)]))
    yield TextTable(
        [f"Endings, {run}", *(_words(name).capitalize() for name in columns)],
        [[_words(ending), *(_count(row.get(name, 0)) for name in columns)] for ending, row in care.closures.items()],
    )
