"""Reads a case written in YAML."""

from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import LABELS
from bedside.cases.references import problems
from bedside.cases.variation import Slot, Vary, extremes, names_in, rows_of, slots_in
from bedside.core.documents import Document, FieldProblem
from bedside.core.fields import StrictModel, did_you_mean
from bedside.core.yaml_documents import YamlDocument
from bedside.formats.case_images import with_images
from bedside.formats.reader import Reader, ReadOptions

FIXED = (*LABELS, "twin", "vary", "slots", "compiled", "images")
"""Fields that no draw changes."""


class _Declared(StrictModel):
    vary: Vary = {}


class YamlReader(Reader):
    """Reads Bedside's own format: one authored case in each YAML file."""

    suffixes = (".yaml", ".yml")

    def read(self, path: Path, options: ReadOptions) -> list[YamlDocument]:
        """Returns the file's fields, for `read_native` to check."""
        return [open_native(path)]


def open_native(path: Path) -> YamlDocument:
    """Parses a case's YAML file without checking its fields."""
    return YamlDocument(path, "a case: expected fields such as briefing, opening and rubric")


def _misnamed(vary: Vary, slots: tuple[Slot, ...]) -> Iterator[FieldProblem]:
    known: dict[str, str] = {}
    used: set[str] = set()

    def unknown(where: tuple[Slot, ...], fault: str) -> Iterator[FieldProblem]:
        for path, text in where:
            used.update(names := names_in(text))
            yield from ((path, f"${name} {fault}{did_you_mean(name, known)}") for name in names if name not in known)

    for key, options in vary.items():
        rows = rows_of(key, options)
        yield from unknown(tuple((("vary", key), text) for _, text in slots_in(rows)), "is not set above this")
        yield from ((("vary", key), f"sets ${name} a second time") for name in rows[0] if name in known)
        known |= dict.fromkeys(rows[0], key)
    yield from unknown(slots, "is not set under vary")
    yield from ((("vary", key), f"sets ${name}, which nothing uses") for name, key in known.items() if name not in used)


def read_native(document: Document) -> AuthoredCase:
    """Returns the case in a document. If it varies, every choice is checked, and the text is that of the first."""
    data = {"id": document.path.stem} | document.data
    if derived := sorted({"slots", "images"} & data.keys()):
        raise document.error([((derived[0],), "is not a field here")])
    data = with_images(document, data)
    vary = document.validated(_Declared, {"vary": data.get("vary", {})}).vary
    slots = tuple(slots_in({name: part for name, part in data.items() if name not in FIXED})) if vary else ()
    if broken := list(_misnamed(vary, slots)):
        raise document.error(broken)
    try:
        filled = [deepcopy(draw.fill(data, slots)) for draw in extremes(vary)] if vary else [data]
    except ValueError as error:
        raise document.error([(("vary",), str(error))]) from None
    for each in reversed(filled):
        case = document.validated(AuthoredCase, each | {"slots": sorted(slots, key=str)})
        if broken := list(problems(case)):
            raise document.error(broken)
    return case
