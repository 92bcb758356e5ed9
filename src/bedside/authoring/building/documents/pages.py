"""Word documents and web pages."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import mammoth
from bs4 import BeautifulSoup, Tag
from mammoth import documents, transforms

from bedside.formats.prose import TextLine
from bedside.formats.tables import html_rows, labelled

SYMBOL_FONT = str.maketrans("abgdkmD£³´»®\xad¯", "αβγδκµΔ≤≥×≈→↑↓")
"""Older documents write 50 µg as "50 mg" with the m in this font."""
HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
BLOCKS = ["p", "div", "li", "br", "dt", "dd", "tr", "section", "blockquote", "pre", "hr", *HEADINGS]
BREAK, PROMINENT = "\x1e", "\x1f"


def _rows_of(table: Tag) -> list[str]:
    for cell in table.find_all(["td", "th"]):
        for block in cell.find_all(BLOCKS):
            block.insert_before(BREAK)
        cell.string = " / ".join(filter(None, map(str.strip, cell.get_text().split(BREAK))))
    return [*(each.get_text() for each in table.find_all("caption")), *labelled(html_rows(str(table)))]


def _lines(markup: str | bytes) -> Iterator[TextLine]:
    page = BeautifulSoup(markup, "lxml")
    for unseen in page.select("head, script, style, s, del, strike, [hidden]"):
        unseen.extract()
    for raised in page.find_all("sup"):
        raised.insert_before("^" if raised.get_text().lstrip("-+−")[:1].isdigit() else "")
    for table in reversed(page.find_all("table")):  # the inner ones first
        table.replace_with(BREAK + BREAK.join(_rows_of(table)) + BREAK)
    for block in page.find_all(BLOCKS):
        bold = block.name == "p" and (strong := block.find(["strong", "b"])) and strong.text == block.text
        block.insert_before(BREAK + PROMINENT * bool(bold or block.name in HEADINGS))
        block.insert_after(BREAK)
    return (TextLine(text.removeprefix(PROMINENT), text.startswith(PROMINENT)) for text in page.get_text().split(BREAK))


def web(path: Path, notes: list[str]) -> Iterator[TextLine]:
    return _lines(path.read_bytes())


def _in_its_font(run: Any) -> Any:
    def shown(part: Any) -> Any:
        return documents.text(part.value.translate(SYMBOL_FONT)) if isinstance(part, documents.Text) else part

    return run.copy(children=list(map(shown, run.children))) if run.font == "Symbol" else run


def word(path: Path, notes: list[str]) -> Iterator[TextLine]:
    with ZipFile(path) as archive:
        headers = [archive.read(name) for name in sorted(archive.namelist()) if name.startswith("word/header")]
    paragraphs = (each for header in headers for each in BeautifulSoup(header, "xml").find_all("w:p"))
    texts = ("".join(run.text for run in each.find_all("w:t")) for each in paragraphs)
    yield from (TextLine(text, True) for text in dict.fromkeys(texts))
    with path.open("rb") as file:
        no_pictures = mammoth.images.img_element(lambda _: {})
        result = mammoth.convert_to_html(
            file, transform_document=transforms.run(_in_its_font), convert_image=no_pictures
        )
    notes += ["its equations were not read"] if any("oMath" in each.message for each in result.messages) else []
    yield from _lines(result.value)
