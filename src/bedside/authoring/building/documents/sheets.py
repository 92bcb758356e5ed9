"""Excel workbooks, with each value as its cell shows it."""

import re
from collections.abc import Iterator
from datetime import date, time
from decimal import ROUND_HALF_UP, Decimal
from itertools import groupby
from pathlib import Path
from typing import Any

import openpyxl

from bedside.core.errors import InputError
from bedside.formats.prose import TextLine
from bedside.formats.tables import labelled

MAX_CELLS = 200_000
_LITERAL = r'(?:"[^"]*"|\\.|_.|[^0#?"\\_])*?'
_FORMAT = re.compile(rf"({_LITERAL})(General|[#,]*0+(?:\.(0+))?)({_LITERAL})")


def _number(value: float, form: str) -> str:
    """Returns a number as its cell shows it, or unformatted if the format is more than digits between fixed text."""
    exact = Decimal(f"{value:.15g}")
    if not (found := _FORMAT.fullmatch(re.sub(r"\[[^\]]*\]", "", form).partition(";")[0])):
        return f"{exact * 100:f}%" if form.endswith("#%") else f"{exact:f}"
    before, digits, places, after = found.groups()
    exact *= 100 if "%" in re.sub(r'"[^"]*"|\\.', "", before + after) else 1
    shown = exact if digits == "General" else exact.quantize(Decimal(10) ** -len(places or ""), ROUND_HALF_UP)
    return re.sub(r'"([^"]*)"|\\(.)|_.', r"\1\2", f"{before}{shown:f}{after}")


def _shown(cell: Any) -> str:
    if cell.value is None or cell.font.strike:
        return ""
    if isinstance(cell.value, date | time):
        return str(cell.value).removesuffix(" 00:00:00").removesuffix(":00")
    if isinstance(cell.value, bool) or not isinstance(cell.value, int | float):
        return " / ".join(str(cell.value).strip().splitlines())
    return _number(cell.value, cell.number_format)


def _rows(sheet: Any) -> list[list[str]]:
    rows = [list(map(_shown, row)) for row in sheet.iter_rows()]
    for merged in sheet.merged_cells.ranges:
        for row in rows[merged.min_row : merged.max_row]:
            row[merged.min_col - 1] = rows[merged.min_row - 1][merged.min_col - 1]
    hidden = {n for each in sheet.column_dimensions.values() if each.hidden for n in range(each.min, each.max + 1)}
    return [
        [text for column, text in enumerate(row, 1) if column not in hidden]
        for number, row in enumerate(rows, 1)
        if not sheet.row_dimensions[number].hidden
    ]


def read(path: Path, notes: list[str]) -> Iterator[TextLine]:
    """Yields a line for each row of each sheet. What could not be read is added to `notes`."""
    values, formulas = (openpyxl.load_workbook(path, data_only=worked_out) for worked_out in (True, False))
    if sum(sheet.max_row * sheet.max_column for sheet in values.worksheets) > MAX_CELLS:
        raise InputError(f"spans more than the limit of {MAX_CELLS:,} cells")
    for sheet in values.worksheets:
        if sheet.sheet_state != "visible":
            notes.append(f"the sheet {sheet.title} is hidden, and was not read")
            continue
        cells = (cell for row in formulas[sheet.title].iter_rows() for cell in row if cell.data_type == "f")
        if blank := next((cell.coordinate for cell in cells if sheet[cell.coordinate].value is None), None):
            notes.append(f"the formula in {sheet.title}, {blank}, has no saved value")
        yield TextLine(sheet.title, True)
        for _, table in groupby(_rows(sheet), key=any):
            columns = filter(any, zip(*table, strict=True))
            yield from map(TextLine, labelled(list(map(list, zip(*columns, strict=True)))))
