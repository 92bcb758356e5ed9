"""Turns HTML into blocks of plain text: a web page, a Word document, or a table inside Markdown."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup, Tag

from bedside.formats.tables import Rows, labelled

HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
BLOCKS = ["p", "div", "li", "br", "dt", "dd", "tr", "section", "blockquote", "pre", "hr", *HEADINGS]
WIDEST_SPAN = 30
_BREAK, _PROMINENT = "\x1e", "\x1f"


def _span(cell: Tag, attribute: str) -> int:
    size = str(cell.get(attribute, ""))
    return min(int(size), WIDEST_SPAN) if re.fullmatch(r"[1-9]\d?", size) else 1


def _cell_text(cell: Tag, line_break: str) -> str:
    for block in cell.find_all(BLOCKS):
        block.insert_before(_BREAK)
    return line_break.join(filter(None, map(str.strip, cell.get_text().split(_BREAK))))


def _grid(table: Tag, line_break: str) -> Rows:
    """Returns a table's cells by row and column. A cell that spans rows is repeated in each of them."""
    rows: list[dict[int, str]] = [{}]
    current = 0
    for cell in table.find_all(["tr", "td", "th"]):
        if cell.name == "tr":
            current += 1
            continue
        height, width = _span(cell, "rowspan"), _span(cell, "colspan")
        rows += [{} for _ in range(current + height - len(rows))]
        taken = rows[current]
        column = next((place for place in range(min(len(taken), WIDEST_SPAN)) if place not in taken), len(taken))
        if column >= WIDEST_SPAN:
            height = width = 1
        spanned = dict.fromkeys(range(column + 1, column + width), "") | {column: _cell_text(cell, line_break)}
        for row in rows[current : current + height]:
            row.update(spanned)
    return [[row.get(column, "") for column in range(max(row) + 1)] for row in rows if row]


def blocks_of(markup: str | bytes, line_break: str = " / ") -> Iterator[tuple[str, bool]]:
    """Yields the text of each block that a reader would see, and whether it is a heading or wholly bold.

    Each row of a table is one block, in which `line_break` joins the lines of a cell.
    """
    page = BeautifulSoup(markup, "lxml")
    for unseen in page.select("head, script, style, s, del, strike, [hidden]"):
        unseen.extract()
    for raised in page.find_all("sup"):
        if raised.get_text().lstrip("-+−")[:1].isdigit():
            raised.insert_before("^")
    for table in reversed(page.find_all("table")):  # the inner ones first
        captions = [caption.get_text() for caption in table.find_all("caption")]
        table.replace_with(_BREAK.join(["", *captions, *labelled(_grid(table, line_break)), ""]))
    for block in page.find_all(BLOCKS):
        strong = block.find(["strong", "b"]) if block.name == "p" else None
        is_prominent = block.name in HEADINGS or (strong is not None and strong.text == block.text)
        block.insert_before(_BREAK + _PROMINENT if is_prominent else _BREAK)
        block.insert_after(_BREAK)
    for text in page.get_text().split(_BREAK):
        yield text.removeprefix(_PROMINENT), text.startswith(_PROMINENT)
