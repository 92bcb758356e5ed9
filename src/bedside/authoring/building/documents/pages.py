"""Word documents and web pages."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import mammoth
from bs4 import BeautifulSoup
from mammoth import documents, transforms

from bedside.formats.html_text import blocks_of
from bedside.formats.prose import TextLine

SYMBOL_FONT = str.maketrans("abgdkmD£³´»®\xad¯", "αβγδκµΔ≤≥×≈→↑↓")
"""Older documents write 50 µg as "50 mg" with the m in this font."""


def _lines(markup: str | bytes) -> Iterator[TextLine]:
    return (TextLine(*block) for block in blocks_of(markup))


def web(path: Path, notes: list[str]) -> Iterator[TextLine]:
    """Returns the lines of a web page."""
    return _lines(path.read_bytes())


def _in_its_font(run: Any) -> Any:
    def shown(part: Any) -> Any:
        return documents.text(part.value.translate(SYMBOL_FONT)) if isinstance(part, documents.Text) else part

    return run.copy(children=list(map(shown, run.children))) if run.font == "Symbol" else run


def word(path: Path, notes: list[str]) -> Iterator[TextLine]:
    """Yields the lines of a Word document, its headers first. What could not be read is added to `notes`."""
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
