"""Figures as text, and tables that a terminal or a page can show."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rich import box
from rich.table import Table
from rich.text import Text

from bedside.core.transcript import printable
from bedside.metrics.statistics.intervals import Interval

NONE = "–"
_FORMULA_INSIDE = re.compile(r"[;\t\n](?=[ \"]{0,9}(?:=|[@+-]\w{1,30}[(|]))")


def plain(text: str, style: str = "") -> Text:
    """Text that stays text: no markup, and no terminal codes."""
    return Text(printable(text), style)


def as_text(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    if not isinstance(value, str):
        return value
    # Opened with another separator than it was written with, a cell can also start after one of these.
    text = _FORMULA_INSIDE.sub(r"\g<0>'", printable(value))
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def new_table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in headings:
        table.add_column(plain(heading), overflow="fold")
    return table


class TextTable(NamedTuple):
    headings: list[str]
    rows: list[list[str]]
    title: str = ""
    note: str = ""

    def without_empty_columns(self) -> "TextTable":
        kept = [place for place in range(len(self.headings)) if any(row[place] != NONE for row in self.rows)]
        headings, *rows = ([row[place] for place in kept] for row in [self.headings, *self.rows])
        return self._replace(headings=headings, rows=rows)


def in_terminal(grids: Iterable[TextTable]) -> Iterator[Table | Text]:
    for grid in grids:
        table = new_table(*grid.headings)
        for row in grid.rows:
            table.add_row(*map(plain, row))
        yield from (plain(f"\n{grid.title}" if grid.title else "", "bold"), table)
        yield from [plain(grid.note, "dim")] if grid.note else []


def percent(share: float | None, interval: Interval | None = None, digits: int = 0) -> str:
    if share is None:
        return NONE
    ends = f" [{100 * interval[0]:.{digits}f}–{100 * interval[1]:.{digits}f}]" if interval else ""
    return f"{share:.{digits}%}{ends}"


def points(change: float | None, interval: Interval | None = None) -> str:
    if change is None:
        return NONE
    ends = f" [{100 * interval[0]:+.1f} to {100 * interval[1]:+.1f}]" if interval else ""
    return f"{100 * change:+.1f}{ends}".replace("-", "−")


def decimal(value: float | None, interval: Interval | None = None) -> str:
    if value is None:
        return NONE
    ends = f" [{interval[0]:.2f}{' to ' if interval[0] < 0 else '–'}{interval[1]:.2f}]" if interval else ""
    return f"{value:.2f}{ends}".replace("-", "−")


def dollars(amount: float | None) -> str:
    if amount is None:
        return NONE
    return f"${amount:,.{0 if amount >= 100 or not amount else 2 if amount >= 1 else 4}f}"
