"""Figures as text, and tables that a terminal or a page can show."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rich import box
from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table
from rich.text import Text

from bedside.core.transcript import printable
from bedside.metrics.statistics.intervals import Interval

NONE = "–"
_FORMULA_INSIDE = re.compile(r"[;\t\n](?=[ \"]{0,9}(?:=|[@+-]\w{1,30}[(|]))")


def plain(text: str, style: str = "") -> Text:
    """Returns text for a terminal, in which neither markup nor control codes have any effect."""
    return Text(printable(text), style)


def as_text(value: object) -> object:
    """Returns a value for a spreadsheet's cell.

    Text that starts like a formula gets an apostrophe first, or it would be run.
    """
    if not isinstance(value, str):
        return value
    # Opened with another separator than it was written with, a cell can also start after one of these.
    text = _FORMULA_INSIDE.sub(r"\g<0>'", printable(value))
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


class TextTable(NamedTuple):
    """A table that a terminal, a page, Markdown or LaTeX can show. Only a terminal shows the colour of a cell."""

    headings: list[str]
    rows: Sequence[Sequence[str | Text]]
    title: str = ""
    note: str = ""
    has_row_labels: bool = False
    """Whether its first column names the rows, and so should never be wrapped."""

    def without_empty_columns(self) -> "TextTable":
        """Returns the table without the columns that have no figure in any row."""
        kept = [place for place in range(len(self.headings)) if any(row[place] != NONE for row in self.rows)]
        headings = [self.headings[place] for place in kept]
        return self._replace(headings=headings, rows=[[row[place] for place in kept] for row in self.rows])

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
        for place, heading in enumerate(self.headings):
            table.add_column(plain(heading), overflow="fold", no_wrap=self.has_row_labels and place == 0)
        for row in self.rows:
            table.add_row(*(cell if isinstance(cell, Text) else plain(cell) for cell in row))
        if self.title:
            yield plain(self.title, "bold")
        yield table
        if self.note:
            yield plain(self.note, "dim")


Block = TextTable | Text
"""A part of a report: a table, or a paragraph."""


def spaced(blocks: Iterable[Block]) -> Iterator[Block]:
    """Yields the blocks with an empty line between each two, for a terminal."""
    for place, block in enumerate(blocks):
        if place:
            yield plain("")
        yield block


def percent(share: float | None, interval: Interval | None = None, digits: int = 0) -> str:
    """Returns a share as a percentage with its interval, such as "42% [35–50]"."""
    if share is None:
        return NONE
    ends = f" [{100 * interval[0]:.{digits}f}–{100 * interval[1]:.{digits}f}]" if interval else ""
    return f"{share:.{digits}%}{ends}"


def points(change: float | None, interval: Interval | None = None) -> str:
    """Returns a difference of shares in signed percentage points, with its interval."""
    if change is None:
        return NONE
    ends = f" [{100 * interval[0]:+.1f} to {100 * interval[1]:+.1f}]" if interval else ""
    return f"{100 * change:+.1f}{ends}".replace("-", "−")


def decimal(value: float | None, interval: Interval | None = None) -> str:
    """Returns a number to two decimal places, with its interval."""
    if value is None:
        return NONE
    ends = f" [{interval[0]:.2f}{' to ' if interval[0] < 0 else '–'}{interval[1]:.2f}]" if interval else ""
    return f"{value:z.2f}{ends}".replace("-", "−")


def dollars(amount: float | None) -> str:
    """Returns an amount of money, with more decimal places the smaller it is."""
    if amount is None:
        return NONE
    return f"${amount:,.{0 if amount >= 100 or not amount else 2 if amount >= 1 else 4}f}"
