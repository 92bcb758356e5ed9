"""Reads a case written in YAML."""

from pathlib import Path

from bedside.cases.authored import AuthoredCase
from bedside.cases.documents import Document
from bedside.cases.references import problems


def read_native(path: Path) -> AuthoredCase:
    document = Document(path, "a case: expected fields such as briefing, opening and rubric")
    case = document.validated(AuthoredCase, {"id": path.stem} | document.data)
    if broken := list(problems(case)):
        raise document.error(broken)
    return case
