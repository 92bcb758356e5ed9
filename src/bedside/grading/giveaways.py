"""Finds a diagnosis in what the clinician is shown, where it should have to be worked out."""

from collections.abc import Iterator

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.core.conditions import FieldPath
from bedside.core.documents import FieldProblem
from bedside.core.words import words
from bedside.grading.diseases import core, name_of, wordings

LONGEST_INITIALS = 4


def naming(text: str, diagnosis: str) -> str | None:
    """The words of the text that name the diagnosis, by any of its names."""
    spoken, said = words(text), name_of(text)
    whole = name_of(diagnosis)
    for name in dict.fromkeys(each for form in (whole, core(whole)) if form for each in wordings(form)):
        for start in range(len(said) - len(name) + 1):
            if said[start : start + len(name)] == name:
                found = text[spoken[start].start : spoken[start + len(name) - 1].end]
                # "MS" is a disease and "Ms" is not, though "gout" is one in any letters.
                if len(found) > LONGEST_INITIALS or found.isupper() or found.lower() in diagnosis.lower().split():
                    return found
    return None


def giveaways(case: AuthoredCase) -> Iterator[FieldProblem]:
    """Yields a problem for each text that names the diagnosis before the clinician has done anything."""
    if not case.diagnosis:
        return
    first, phase = next(iter(case.phases.items()))
    shown: dict[FieldPath, str] = {
        ("briefing",): case.briefing,
        ("opening",): case.opening,
        ("phases", first, "event"): phase.event or "",
    }
    for key, fact in case.history.items():
        if fact.told == "volunteered":
            shown["history", key, "says"] = phase.history.get(key, fact.says)
    for path, text in shown.items():
        if found := next(
            filter(None, (naming(text, name) for name in (case.diagnosis.name, *case.diagnosis.also))), None
        ):
            yield path, f"gives the diagnosis away with {found!r}; if it is meant to be known, leave diagnosis out"


def is_named_in_results(case: Case) -> bool:
    """Returns whether the text of one of a case's examinations or tests names its diagnosis."""
    if not (case.diagnosis and isinstance(case, AuthoredCase)):
        return False
    return any(naming(text, case.diagnosis.name) for text in case.findings.values())
