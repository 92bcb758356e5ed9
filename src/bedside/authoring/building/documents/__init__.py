"""Teaching documents as lines of text. Importing this needs the `documents` extra.

None goes by way of Markdown, which has no merged cells or superscripts, and takes the sign of "+ Murphy" for a bullet.
"""

import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from zipfile import ZipFile

from bedside.authoring.building.documents import pages, pdfs, sheets, slides
from bedside.core.errors import InputError
from bedside.core.files import read_text
from bedside.formats.prose import TextLine, lines_of

MAX_BYTES = 100_000_000
MAX_TEXT_BYTES = 10_000_000
READERS: dict[str, Callable[[Path, list[str]], Iterable[TextLine]]] = {
    ".docx": pages.word,
    ".pdf": pdfs.read,
    ".pptx": slides.read,
    ".xlsx": sheets.read,
    ".html": pages.web,
    ".htm": pages.web,
}
SAVE_AS = {".doc": ".docx", ".rtf": ".docx", ".odt": ".docx", ".ppt": ".pptx", ".xls": ".xlsx", ".csv": ".xlsx"}


def is_document(path: Path) -> bool:
    """Returns whether a file's suffix is that of a teaching document."""
    return path.suffix.lower() in (*READERS, *SAVE_AS, ".md", ".txt")


def _refuse_if_large(path: Path, suffix: str) -> None:
    if path.stat().st_size > (limit := MAX_TEXT_BYTES if suffix.startswith(".htm") else MAX_BYTES):
        raise InputError(f"is larger than the limit of {limit:,} bytes")
    if suffix.endswith("x"):
        with ZipFile(path) as archive:
            sizes = [(each.file_size, each.filename.endswith(".xml")) for each in archive.infolist()]
        if sum(size for size, _ in sizes) > MAX_BYTES or sum(size for size, text in sizes if text) > MAX_TEXT_BYTES:
            raise InputError(f"unpacks to more than the limit of {MAX_BYTES:,} bytes, or {MAX_TEXT_BYTES:,} of text")


def lines_in(path: Path, notes: list[str]) -> list[TextLine]:
    """What was not read of a file that otherwise was is added to the notes."""
    suffix = path.suffix.lower()
    if suffix in SAVE_AS:
        raise InputError(f"{path}: {suffix} files cannot be read; open it, and save it as {SAVE_AS[suffix]}")
    if not is_document(path):
        raise InputError(f"{path}: not a document that can be read ({', '.join(READERS)}, .md, .txt)")
    if suffix not in READERS:
        text = read_text(path, MAX_TEXT_BYTES)
        return lines_of(text) if suffix == ".md" else _tidy(pdfs.unwrapped(map(TextLine, text.splitlines())))
    try:
        _refuse_if_large(path, suffix)
        with warnings.catch_warnings(action="ignore"):
            return _tidy(READERS[suffix](path, notes))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except Exception as error:  # each parser has its own ways of failing
        cause = str(error)[:200] or type(error).__name__
        raise InputError(
            f"{path}: cannot be opened; it may be damaged, locked by a password, or not really {suffix} ({cause})"
        ) from None


def _tidy(lines: Iterable[TextLine]) -> list[TextLine]:
    kept: list[TextLine] = []
    for line in lines:
        text = " ".join(line.text.split()).lstrip("•▪◦ ")
        if any(map(str.isalnum, text)):
            kept.append(line._replace(text=text))
        elif kept and not text.strip("+"):  # a result such as +++, under its name
            kept[-1] = kept[-1]._replace(text=f"{kept[-1].text} {text}".strip())
    return kept
