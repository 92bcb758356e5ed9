"""PowerPoint decks, with their speaker notes."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pptx
from pptx.shapes.group import GroupShape
from pptx.util import Inches

from bedside.authoring.building.documents.pages import SYMBOL_FONT
from bedside.formats.prose import TextLine
from bedside.formats.tables import labelled

SAME_ROW = Inches(0.15)


def _shown(run: Any) -> str:
    font = run.font
    style = font._element.attrib  # python-pptx has no property for either of these
    if style.get("strike", "noStrike") != "noStrike":
        return ""
    text = str(run.text.translate(SYMBOL_FONT) if font.name == "Symbol" else run.text)
    return f"^{text}" if style.get("baseline", "0")[0] not in "0-" and text.lstrip("-")[:1].isdigit() else text


def _paragraphs(frame: Any) -> list[str]:
    for run in (run for paragraph in frame.paragraphs for run in paragraph.runs):
        run.text = _shown(run)
    return [text for paragraph in frame.paragraphs for text in paragraph.text.split("\v") if text.strip()]


def _table(table: Any) -> Iterator[str]:
    rows = [[" / ".join(_paragraphs(cell.text_frame)) for cell in row.cells] for row in table.rows]
    for top, row in enumerate(table.rows):
        for column, cell in enumerate(row.cells):
            for below in rows[top : top + cell.span_height] if cell.is_merge_origin else ():
                below[column] = rows[top][column]
    return labelled(rows)


def _texts(shape: Any) -> list[str]:
    if isinstance(shape, GroupShape):
        return list(_in_reading_order(list(shape.shapes)))
    if getattr(shape, "has_table", False):
        return list(_table(shape.table))
    return _paragraphs(shape.text_frame) if shape.has_text_frame else []


def _in_reading_order(shapes: list[Any]) -> Iterator[str]:
    """Boxes of one line that stand side by side, as a name and its value do, become one line."""
    rows: list[list[Any]] = []
    for shape in sorted(shapes, key=lambda each: each.top or 0):
        if not rows or (shape.top or 0) - (rows[-1][0].top or 0) > SAME_ROW:
            rows.append([])
        rows[-1].append(shape)
    for row in rows:
        boxes = list(filter(None, map(_texts, sorted(row, key=lambda each: each.left or 0))))
        texts = [text for box in boxes for text in box]
        yield from [" | ".join(texts)] if len(texts) == len(boxes) else texts


def read(path: Path, notes: list[str]) -> Iterator[TextLine]:
    """Yields the lines of each slide and its speaker notes. Hidden slides are named in `notes`, and not read."""
    for number, slide in enumerate(pptx.Presentation(str(path)).slides, 1):
        if slide.element.get("show") in ("0", "false"):
            notes.append(f"slide {number} is hidden, and was not read")
            continue
        title = slide.shapes.title
        yield TextLine(" ".join(_texts(title)) if title else "", True)
        yield from map(TextLine, _in_reading_order([shape for shape in slide.shapes if shape != title]))
        if slide.has_notes_slide and (spoken := slide.notes_slide.notes_text_frame):
            yield from map(TextLine, _paragraphs(spoken))
