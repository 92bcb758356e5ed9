"""PDFs that hold text, read in the order in which it was written."""

import logging
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pdfplumber

from bedside.core.errors import InputError
from bedside.formats.prose import TextLine
from bedside.formats.tables import labelled

MAX_PAGES = 300
LEAST_WORDS_ON_A_PAGE = 5
LEAST_WORDS_TO_WRAP = 4
LONGEST_PARAGRAPH = 5000

logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it remarks on every odd font


def unwrapped(lines: Iterable[TextLine]) -> Iterator[TextLine]:
    """Yields the lines, with each sentence that runs on to the next line made whole."""
    held = TextLine("")
    for line in lines:
        open_ended = LEAST_WORDS_TO_WRAP <= len(held.text.split()) < LONGEST_PARAGRAPH and held.text[-1] not in ".:!?"
        if open_ended and " | " not in held.text and re.match(r"(?!o )[a-z]+\b(?![.)] )", line.text):
            held = held._replace(text=f"{held.text} {line.text}")
        else:
            yield held
            held = line
    yield held


def _mark_powers(characters: list[dict[str, Any]]) -> None:
    """Marks raised digits as powers. Left as they are, 10 to the 9th would become 109, or two lines."""
    base, raised = None, False
    for each in characters:
        small = base and each["size"] < 0.9 * base["size"] and 0 < each["x0"] - base["x0"] < 3 * base["size"]
        if base and small and 0.15 < (base["bottom"] - each["bottom"]) / base["size"] < 0.8:
            each["text"] = ("^" if not raised and each["text"] in "-0123456789" else "") + each["text"]
            each |= {edge: base[edge] for edge in ("top", "bottom", "doctop")}
            raised = True
        else:
            base, raised = each, False


def _page(page: Any) -> Iterator[str]:
    _mark_powers(page.chars)
    tables = {each.bbox: rows for each in page.find_tables() if len(rows := each.extract()) > 1 and len(rows[0]) > 1}
    boxes = list(tables)

    def outside(thing: dict[str, Any]) -> bool:
        x, y = (thing["x0"] + thing["x1"]) / 2, (thing["top"] + thing["bottom"]) / 2
        return not any(left < x < right and top < y < bottom for left, top, right, bottom in boxes)

    def rows_of(box: tuple[float, ...]) -> Iterator[str]:
        rows: list[list[str]] = []
        for row in tables.pop(box):  # None is a merged cell, which in the first column is merged downward
            rows.append([rows[-1][0] if rows and row[0] is None else row[0] or "", *(cell or "" for cell in row[1:])])
        return labelled(rows)

    for line in page.filter(outside).extract_text_lines(use_text_flow=True, return_chars=False):
        for box in [box for box in tables if box[1] < line["top"] and box[0] < line["x1"] and line["x0"] < box[2]]:
            yield from (*rows_of(box), "")
        yield line["text"]
    for box in list(tables):
        yield from rows_of(box)


def read(path: Path, notes: list[str]) -> Iterator[TextLine]:
    """Returns the lines of a PDF. Pages whose pictures were not read are named in `notes`."""
    with pdfplumber.open(path) as pdf:
        if len(pdf.pages) > MAX_PAGES:
            raise InputError(f"has more than the limit of {MAX_PAGES} pages")
        texts, pictures = [], []
        for page in pdf.pages:
            texts += (lines := list(_page(page)))
            if page.images and len(" ".join(lines).split()) < LEAST_WORDS_ON_A_PAGE:
                pictures.append(str(page.page_number))
            page.close()
        if len(pictures) == len(pdf.pages):
            raise InputError("is a scan, with no text in it; run it through OCR first")
    notes += [f"only a picture is on page {', '.join(pictures)}, and it was not read"] if pictures else []
    return unwrapped(map(TextLine, texts))
