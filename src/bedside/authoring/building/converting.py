"""Teaching documents as Markdown. Importing this needs the `documents` extra."""

import logging
import re
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import ZipFile

import openpyxl
import pdfplumber
from markitdown import StreamInfo
from markitdown.converters import DocxConverter, HtmlConverter, PptxConverter

from bedside.cases.documents import read_text
from bedside.cases.prose import escaped
from bedside.errors import InputError

MAX_BYTES = 100_000_000
MAX_TEXT_BYTES = 5_000_000
MAX_PAGES = 300
MAX_CELLS = 200_000
LEAST_WORDS_ON_A_PAGE = 5
CONVERTERS = {".docx": DocxConverter, ".pptx": PptxConverter, ".html": HtmlConverter, ".htm": HtmlConverter}
SAVE_AS = {".doc": ".docx", ".rtf": ".docx", ".odt": ".docx", ".ppt": ".pptx", ".xls": ".xlsx"}
SUFFIXES = (".docx", ".pdf", ".pptx", ".xlsx", ".html", ".htm", ".md", ".txt")

logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it remarks on every odd font


def _table(rows: Iterable[Iterable[str | None]]) -> str:
    cells = ([re.sub(r"(?<!\\)\|", r"\\|", escaped(" ".join((cell or "").split()))) for cell in row] for row in rows)
    return "\n".join(["", *(f"| {' | '.join(row)} |" for row in cells), ""])


def _page(page: Any) -> Iterator[str]:
    tables = {each.bbox: rows for each in page.find_tables() if len(rows := each.extract()) > 1 and len(rows[0]) > 1}
    shown, bottom = set(), 0
    for line in page.extract_text_lines(use_text_flow=True, return_chars=False):
        x, y = (line["x0"] + line["x1"]) / 2, (line["top"] + line["bottom"]) / 2
        if not (box := next((box for box in tables if box[0] < x < box[2] and box[1] < y < box[3]), None)):
            starts_paragraph = abs(line["top"] - bottom) > (line["bottom"] - line["top"]) * 0.8
            yield "\n" * starts_paragraph + escaped(line["text"])
        elif box not in shown:
            shown.add(box)
            yield _table(tables[box])
        bottom = line["bottom"]


def _pdf(file: BinaryIO, notes: list[str]) -> str:
    """Not by markitdown, which reads a table down its columns and so parts each result from its name."""
    with pdfplumber.open(file) as pdf:  # type: ignore[arg-type]
        if len(pdf.pages) > MAX_PAGES:
            raise InputError(f"has more than the limit of {MAX_PAGES} pages")
        pages, pictures = [], []
        for page in pdf.pages:
            pages.append(text := "\n".join(_page(page)))
            pictures += [str(page.page_number)] if page.images and len(text.split()) < LEAST_WORDS_ON_A_PAGE else []
            page.close()
    if len(pictures) == len(pages):
        raise InputError("is a scan, with no text in it; run it through OCR first")
    notes += [f"only a picture is on page {', '.join(pictures)}, and it was not read"] if pictures else []
    return "\n\n".join(pages)


def _as_shown(cell: Any) -> str:
    if not isinstance(cell.value, int | float) or isinstance(cell.value, bool):
        return "" if cell.value is None else str(cell.value).removesuffix(" 00:00:00")
    form = re.sub(r'"[^"]*"', "", cell.number_format).partition(";")[0]
    value, unit = (cell.value * 100, "%") if "%" in form else (cell.value, "")
    places = re.search(r"0(?:\.(0+))?(?![.#0-9Ee])", form)
    figure = f"{value:.{len(places[1] or '')}f}" if places else f"{value:.15g}"
    return figure + unit + "".join(re.findall(r'"([^"]*)"', cell.number_format.partition(";")[0]))


def _xlsx(file: BinaryIO) -> str:
    """Not by markitdown, which turns 95% into 0.95, and "None" and the NA of sodium into NaN."""
    if sum(member.file_size for member in ZipFile(file).infolist()) > MAX_BYTES:
        raise InputError(f"unpacks to more than the limit of {MAX_BYTES:,} bytes")
    parts, cells = [], 0
    for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # some programs claim a million rows
        blocks: list[list[list[str]]] = [[]]
        for row in sheet.iter_rows():
            if (cells := cells + len(row)) > MAX_CELLS:
                raise InputError(f"has more than the limit of {MAX_CELLS:,} cells")
            if any(texts := list(map(_as_shown, row))):
                blocks[-1].append(texts)
            elif blocks[-1]:
                blocks.append([])
        for rows in filter(None, blocks):
            width = max(index for row in rows for index, text in enumerate(row, 1) if text)
            rows[:] = [[*row, *[""] * width][:width] for row in rows]
        parts += [f"# {sheet.title}", *map(_table, blocks)]
    return "\n\n".join(parts)


def markdown_of(path: Path, notes: list[str]) -> str:
    """What could not be read of a file that otherwise could is added to the notes."""
    suffix = path.suffix.lower()
    if suffix in SAVE_AS:
        raise InputError(f"{path}: {suffix} files cannot be read; open it, and save it as {SAVE_AS[suffix]}")
    if suffix not in SUFFIXES:
        raise InputError(f"{path}: not a document that can be read ({', '.join(SUFFIXES)})")
    if suffix in (".md", ".txt"):
        return read_text(path, MAX_TEXT_BYTES)
    try:
        if path.stat().st_size > (limit := MAX_TEXT_BYTES if suffix.startswith(".htm") else MAX_BYTES):
            raise InputError(f"is larger than the limit of {limit:,} bytes")
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            if suffix in CONVERTERS:
                return str(CONVERTERS[suffix]().convert(file, StreamInfo(extension=suffix)).markdown)
            return _pdf(file, notes) if suffix == ".pdf" else _xlsx(file)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except Exception as error:  # each parser has its own ways of failing
        cause = str(error)[:200] or type(error).__name__
        raise InputError(
            f"{path}: cannot be opened; it may be damaged, locked by a password, or not really {suffix} ({cause})"
        ) from None
