"""Finds the results whose form would show a clinician which ones a case's author cared about."""

from collections.abc import Iterator

from bedside.cases.authored import NORMAL, AuthoredCase
from bedside.cases.finding_index import FindingIndex
from bedside.catalog.results import has_usual_form
from bedside.catalog.vocabulary import vocabulary
from bedside.core.documents import FieldProblem


def _unanswered(case: AuthoredCase, finding_index: FindingIndex) -> list[str]:
    """Returns the tests and examinations that have a normal result in other cases, and none at the start of this."""
    phase, found = next(iter(case.phases.values())), []
    for key, entry in vocabulary().orders.items():
        is_possible = entry.sex in (None, case.patient.sex) and (phase.responsive or entry.kind == "test")
        has_default = entry.gives_result and entry.normal and is_possible
        if has_default and any(line.source == "none" for line in finding_index.lines(key, None, phase)):
            found.append(key)
    return found


def tells(case: AuthoredCase, finding_index: FindingIndex) -> Iterator[FieldProblem]:
    """Yields each result that stands out from the defaults around it. A case that gives no defaults has none."""
    if case.unlisted.tests != NORMAL:
        return
    if unanswered := _unanswered(case, finding_index):
        yield ("findings",), f"these have no result, which hints that they matter: {', '.join(unanswered)}"
    for key in case.findings:
        entry = vocabulary().orders.get(key)
        notices = [each.text for each in case.instead.get(key, ()) if not each.is_result]
        texts = [text for text in case.texts_of(key) if text.lower() != NORMAL and text not in notices]
        if not (entry and entry.kind == "test" and texts):
            continue
        normal = finding_index.normal(key)
        if entry.members and not normal:
            yield ("findings", key), f"is one line, where a default has one for each of: {', '.join(entry.members)}"
        elif odd := [text for text in texts if not has_usual_form(text, entry, normal)]:
            yield ("findings", key), f"{odd[0]!r} does not have the form of its default, {normal!r}"
