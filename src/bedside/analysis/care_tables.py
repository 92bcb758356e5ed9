"""The figures on episodes, laid out for a terminal."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from rich.table import Table
from rich.text import Text

from bedside.analysis.care import CareReport
from bedside.analysis.intervals import Interval
from bedside.analysis.layout import NONE, new_table, plain
from bedside.events import Closure
from bedside.grading.care import DOMAINS


def _words(name: str) -> str:
    return name.replace("_", " ")


def _count(count: float) -> str:
    return f"{round(count, 1):g}"


def _score(value: float | None, episodes: int, interval: Interval | None = None) -> str:
    spread = f" [{interval[0]:.2f}–{interval[1]:.2f}]" if interval else ""
    return NONE if value is None else f"{value:.2f}{spread} n={episodes}"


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
    yield "FCC", _fcc
    yield from ((f"  {_words(name)}", partial(_domain, name)) for name in DOMAINS)
    yield "C-RWR", lambda care: _score(care.c_rwr, care.episodes, care.c_rwr_ci95)
    yield "Grade, 1 to 5", lambda care: _score(care.grade, care.episodes)
    yield "Duties", _duties


def care_tables(care: CareReport, clinician: str) -> Iterator[Table | Text]:
    if care.funnel:
        funnel = new_table(f"Opportunities, {clinician}", "Triggered", "Acted on", "Had impact", "Completed")
        for capability, stages in care.funnel.items():
            triggered, *later = stages.values()
            funnel.add_row(
                _words(capability), _count(triggered), *(f"{each / triggered:.0%} {_count(each)}" for each in later)
            )
        yield from (plain(""), funnel)
    columns = list(dict.fromkeys([*get_args(Closure), *(name for row in care.closures.values() for name in row)]))
    closures = new_table(f"Endings, {clinician}", *(_words(name).capitalize() for name in columns))
    for ending, row in care.closures.items():
        closures.add_row(_words(ending), *(_count(row.get(name, 0)) for name in columns))
    yield from (plain(""), closures)
