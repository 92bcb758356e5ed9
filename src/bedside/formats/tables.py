"""Tables as one line for each row, with each value beside its column's name."""

import re
from collections.abc import Iterator
from itertools import pairwise

LONGEST_HEADING = 40
_DIVIDER = re.compile(r"[\s|:-]*-[\s|:-]*")
_VALUE = re.compile(r"[<>~]?\d[\d./,%\s]*")

Rows = list[list[str]]


def pipe_rows(lines: list[str]) -> Rows:
    """Returns the cells of a Markdown table, by row."""
    cells = (re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|")) for line in lines)
    return [row for row, line in zip(cells, lines, strict=True) if not _DIVIDER.fullmatch(line)]


def _has_columns(rows: Rows) -> bool:
    """Returns whether two values stand side by side. Otherwise the table may be names beside values, with no header."""
    return any(_VALUE.match(left) and _VALUE.match(right) for row in rows for left, right in pairwise(row))


def _has_gap(row: list[str]) -> bool:
    """A value after an empty cell, such as a tick under "Absent", means nothing without its column."""
    return any(value and not gap for gap, value in pairwise(row[1:]))


def _is_header(row: list[str]) -> bool:
    named = {cell for cell in row if cell}
    plain = not any(_VALUE.fullmatch(cell) or ":" in cell or len(cell) > LONGEST_HEADING for cell in named)
    return len(named) > 1 and plain


def labelled(rows: Rows) -> Iterator[str]:
    """Yields a line for each row of a table, in which each value has its column's name if there is a header."""
    rows = [cells for row in rows if any(cells := [" ".join(cell.split()) for cell in row])]
    header: list[str] = []
    for index, row in enumerate(rows):
        cells = [cell for cell in row if cell]
        if index < 2 and not header and _is_header(row):
            below = [other for other in rows[index + 1 :] if len(other) == len(row)]
            if header := row if _has_columns(below) or any(map(_has_gap, below)) else []:
                continue
        if len(row) == len(header):
            named = zip(header, row, strict=True)
            yield " | ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)
        elif _has_gap(row) and len(row) == len(rows[0]) and all(rows[0]):
            yield " | ".join(cell or "(blank)" for cell in row)
        else:
            yield f"{cells[0].rstrip(':')}: {cells[1]}" if len(cells) == 2 else " | ".join(cells)
