"""Text and tables for a terminal."""

from rich import box
from rich.table import Table
from rich.text import Text

from bedside.transcript import printable

NONE = "–"


def plain(text: str, style: str = "") -> Text:
    """Text that stays text: no markup, and no terminal codes."""
    return Text(printable(text), style)


def new_table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in headings:
        table.add_column(plain(heading), overflow="fold")
    return table
