"""What a compiled case records of the prose that it was made from, so that the two can be compared."""

from typing import Literal

from bedside.cases.case import ScenarioLocation
from bedside.core.conditions import FieldPath
from bedside.core.fields import StrictModel, Text

PassageRole = Literal["clinician", "patient", "environment"]


def dotted(path: FieldPath) -> str:
    """Returns a field's path as messages and citations give it, with a list's entries counted from 1."""
    return ".".join(str(part + 1 if isinstance(part, int) else part) for part in path)


class SourcePassage(StrictModel):
    """One numbered passage of the source, and the role that it was written for."""

    number: int
    role: PassageRole
    text: Text


class SuppliedPart(StrictModel):
    """Something that the source leaves open and the compiler had to decide. `at` is its field, joined by dots."""

    at: Text
    what: Text


class Compilation(StrictModel):
    """Who compiled a case, from what, and how each part of it rests on the source."""

    model: Text
    source_hash: Text
    scenario: ScenarioLocation | None = None
    supplied: tuple[SuppliedPart, ...] = ()
    unused: tuple[int, ...] = ()
    """The passages that nothing in the case cites."""
    citations: dict[str, tuple[int, ...]] = {}
    """The passages behind each field. Its path is joined by dots, with a list's entries counted from 1."""
    passages: tuple[SourcePassage, ...] = ()
