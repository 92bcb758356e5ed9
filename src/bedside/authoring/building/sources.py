"""The documents behind one case, as numbered passages."""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bedside.core.errors import InputError
from bedside.formats.prose import passages_of

MAX_CHARACTERS = 400_000


class Passage(NamedTuple):
    """A short piece of a document, with its file's name and whether it is a heading."""

    file: str
    text: str
    heading: bool


def shown_name(file: Path) -> str:
    """Returns a file's name in a form that can be encoded as UTF-8."""
    return file.name.encode(errors="replace").decode()


@dataclass
class SourceDocuments:
    """The files that make one case, and the numbered passages that were read from them."""

    name: str
    files: list[Path]
    passages: dict[int, Passage] = field(default_factory=dict)
    """By number, from 1."""
    notes: list[str] = field(default_factory=list)

    def read(self) -> None:
        """Reads the files into passages.

        One unreadable document is an error, as a case with a part missing would still pass.
        """
        from bedside.authoring.building.documents import is_document, lines_in

        documents = list(filter(is_document, self.files)) or self.files
        self.notes += [
            f"{shown_name(file)} is no document, and was not read" for file in self.files if file not in documents
        ]
        self.files = documents
        for file in documents:
            notes: list[str] = []
            if not (lines := lines_in(file, notes)):
                raise InputError(f"{file}: holds no text; text inside pictures is not read")
            name = shown_name(file)
            self.notes += [f"in {name}, {note}" for note in notes]
            found = (Passage(name, text, line.prominent) for line in lines for text in passages_of([line]))
            self.passages |= enumerate(found, len(self.passages) + 1)
            if sum(len(each.text) for each in self.passages.values()) > MAX_CHARACTERS:
                raise InputError(f"holds more than the limit of {MAX_CHARACTERS:,} characters; split it by scenario")

    @property
    def digest(self) -> str:
        """A short hash of the passages' text."""
        return hashlib.sha256("\n".join(each.text for each in self.passages.values()).encode()).hexdigest()[:16]


def _listed(folder: Path, pattern: str, out: Path) -> list[Path]:
    """Returns a folder's files, without hidden ones, Office's lock files, or what an earlier build wrote."""
    return [
        each
        for each in sorted(folder.glob(pattern))
        if not any(part.startswith((".", "~$", "Thumbs.db")) for part in each.relative_to(folder).parts)
        and not each.resolve().is_relative_to(out.resolve())
    ]


def _source(path: Path, out: Path) -> SourceDocuments:
    files = list(filter(Path.is_file, _listed(path, "**/*", out))) if path.is_dir() else [path]
    name = re.sub(r"[^\w.-]+", "_", path.resolve().name if path.is_dir() else path.stem).strip("._")[:80]
    taken = re.fullmatch(r"|rubrics|scenario\d+", name, re.I)  # by the layout itself
    return SourceDocuments(f"case_{name}".rstrip("_") if taken else name, files)


def sources_in(paths: list[Path], out: Path, together: bool) -> list[SourceDocuments]:
    """Returns a source for each file and each subfolder of a named folder, or one for them all if `together`
    is true.
    """
    for path in paths:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
        if path.resolve().is_relative_to(out.resolve()):
            raise InputError(f"{path} lies inside `out=`; choose a folder of its own for the cases.")
    if together:
        parts = [_source(path, out) for path in paths]
        found = [SourceDocuments(parts[0].name, list(dict.fromkeys(file for part in parts for file in part.files)))]
    else:
        entries = (each for path in paths for each in (_listed(path, "*", out) if path.is_dir() else [path]))
        found = [_source(each, out) for each in {each.resolve(): each for each in entries}.values()]
    if not (found := [source for source in found if source.files]):
        raise InputError(f"{paths[0]}: holds no documents")
    if repeated := [name for name, count in Counter(source.name.lower() for source in found).items() if count > 1]:
        raise InputError(
            f"Two documents would both become the case {repeated[0]}."
            " Rename one, or put them in a subfolder if they are one case."
        )
    return found
