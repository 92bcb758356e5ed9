"""A narrated case as the compiler sees it: one list of numbered passages."""

from bedside.cases.compiled import PassageRole, SourcePassage
from bedside.cases.narrated import NarratedCase
from bedside.core.images import marks_in
from bedside.formats.prose import TextLine, passages_of

SHORTEST_REPEAT = 60
"""Characters. A shorter passage that two roles share is kept for both, as it may be a heading that the rest needs."""


def numbered_passages(case: NarratedCase) -> list[SourcePassage]:
    """Returns the briefing's passages, the patient's and then the environment's, without those that repeat a role's."""
    briefing = list(passages_of([TextLine(line) for line in case.briefing.splitlines()]))
    roles: dict[PassageRole, list[str]] = {
        "clinician": briefing,
        "patient": list(case.script),
        "environment": [text for text in case.environment if not marks_in(text)],  # the compiler sees no image
    }
    found: list[SourcePassage] = []
    for role, texts in roles.items():
        earlier = {each.text for each in found if len(each.text) >= SHORTEST_REPEAT}
        for text in map(str.strip, texts):
            if text and text not in earlier:
                found.append(SourcePassage(number=len(found) + 1, role=role, text=text))
    return found
