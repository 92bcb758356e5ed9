"""Reads a table as a spreadsheet program saves it: any usual separator, a title above, blank rows."""

import csv
import io
import zipfile
from collections.abc import Collection, Iterator
from itertools import islice

from charset_normalizer import from_bytes

from bedside.core.errors import InputError
from bedside.core.fields import as_id

MAX_BYTES = 50_000_000
MAX_ROWS = 500_000
MAX_COLUMNS = 100
TITLE_ROWS = 20
TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
SEPARATORS = ",;\t|"
ENCODINGS = ["utf_8", "utf_16"]
"""The older code pages cannot be told apart: one byte is "µ" in MS-DOS and "æ" in Windows."""
NumberedRow = tuple[int, dict[str, str]]
"""Its number as a spreadsheet shows it, and its cells by column."""


def _text_readings(data: bytes) -> Iterator[Iterator[list[str]]]:
    if (decoded := from_bytes(data, cp_isolation=ENCODINGS, threshold=1).best()) is None:
        raise InputError(
            "not text in UTF-8 or UTF-16. Windows, Macintosh and MS-DOS store signs such as µ and ° differently, and"
            " the file does not say which it is; save it again as CSV UTF-8"
        )
    text = str(decoded).replace("\N{NO-BREAK SPACE}", " ").replace("\0", "")
    return (csv.reader(io.StringIO(text, newline=None), delimiter=separator) for separator in SEPARATORS)


def _workbook_readings(data: bytes) -> Iterator[Iterator[list[str]]]:
    from openpyxl import load_workbook

    try:
        if sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()) > 4 * MAX_BYTES:
            raise ValueError(f"it unpacks to more than the limit of {4 * MAX_BYTES:,} bytes")
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True):
            sheet.reset_dimensions()
            rows = islice(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), MAX_ROWS + TITLE_ROWS + 1)
            yield iter([["" if cell is None else str(cell) for cell in row] for row in rows])
    except Exception as error:  # a damaged workbook fails in its zip, its XML or its schema, each in its own way
        raise InputError(f"not a workbook that can be read: {error}") from None


def _below(names: list[str], rows: Iterator[tuple[int, list[str]]]) -> Iterator[NumberedRow]:
    for number, cells in rows:
        if number > MAX_ROWS:
            raise InputError(f"longer than the limit of {MAX_ROWS:,} rows")
        # Even if the extra cells are blank: a stray separator pushes a blank last cell out there.
        if len(cells) > len(names) and any(map(str.strip, cells)):
            raise InputError(f"row {number} has more cells than the header; a separator in its text needs quotes")
        if any(map(str.strip, cells)) and [as_id(cell) for cell in cells] != names:
            filled = {name: cell.strip() for name, cell in zip(names, cells, strict=False) if cell.strip()}
            yield number, dict.fromkeys(names, "") | filled


def _rows(
    readings: Iterator[Iterator[list[str]]], needed: Collection[str], unique: Collection[str]
) -> list[NumberedRow]:
    lacking = list(needed)
    for reading in readings:
        rows = enumerate(reading, 1)
        for _, cells in islice(rows, TITLE_ROWS):
            names = [str(as_id(cell)) for cell in cells]
            lacking = min(lacking, [name for name in needed if name not in names], key=len)
            if not lacking:
                if twice := [name for name in (*needed, *unique) if names.count(name) > 1]:
                    raise InputError(f"has two columns named {twice[0]}")
                return list(_below(names, rows))
    raise InputError(f"has no column named {' or '.join(lacking)}")


def rows_in(name: str, data: bytes, needed: Collection[str], unique: Collection[str] = ()) -> list[NumberedRow]:
    """Returns the rows of a CSV file or workbook, below the header that has the `needed` columns.

    The `unique` columns may be absent, but cannot stand twice. Raises `InputError`.
    """
    try:
        return _rows((_workbook_readings if name.lower().endswith(".xlsx") else _text_readings)(data), needed, unique)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    except csv.Error as error:
        raise InputError(f"{name}: a quotation mark may be unclosed: {error}") from None
