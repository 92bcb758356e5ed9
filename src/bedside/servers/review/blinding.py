"""Takes models' names out of a transcript, as a model may well introduce itself."""

import re
from collections.abc import Iterator

from bedside.clinicians.factory import is_model
from bedside.interpreter.readings import Reading
from bedside.reporting.timeline import TimelineEntry
from bedside.storage.records import names_of

WITHHELD = "[name withheld]"
WELL_KNOWN = (
    r"chat ?gpt|gpt(?=[- ]?\d(?!\d)|-)|open ?ai|anthropic|medgemma|deepmind|google|microsoft|nvidia|cohere|meta ai"
    r"|mi[sx]tral(?: ai)?|qwen|alibaba|deepseek|xai|moonshot ai|baichuan|smollm|hugging ?face"
)
"""Those that are no clinical term and no patient's name. The rest are withheld when they are under review."""
_VERSION = r"(?:[- ]?\d(?:\.\d)?o?\b)?(?:-[\w.]*\w)*"


def _whole_names(clinician: str) -> Iterator[str]:
    names = {clinician} if clinician.startswith(("baseline:", "python:")) else names_of(clinician)
    for name in names | {name.rpartition("/")[2] for name in names}:
        # Blanking "a" or "me" would spoil the transcript, and hide nothing.
        if len(name) > 2 or re.fullmatch(r"[a-z]\d", name):
            yield r"[-_ ]?".join(map(re.escape, re.split(r"[-_ ]", name)))


def _short_names(clinician: str) -> Iterator[str]:
    """A model's family, or each of a person's names: only as a proper noun, and not before a result (GPT 850)."""
    words = re.findall(r"[^\W\d_]{3,}", min(names_of(clinician), key=len).rpartition("/")[2])
    for word in words if clinician.startswith("human:") else words[: is_model(clinician)]:
        yield rf"(?-i:{word[0].upper()}){word[1:]}(?!:? \d\d){_VERSION}"


class Blinder:
    """Replaces the names of some models wherever they stand in a timeline."""

    def __init__(self, clinicians: list[str]) -> None:
        whole = sorted({pattern for each in clinicians for pattern in _whole_names(each)}, key=len, reverse=True)
        named = [*whole, f"(?:{WELL_KNOWN}){_VERSION}", *(each for name in clinicians for each in _short_names(name))]
        self._names = re.compile(rf"(?<![a-z\d])(?:{'|'.join(named)})(?![a-z\d])", re.I)

    def entry(self, entry: TimelineEntry) -> TimelineEntry:
        """Returns an entry with the names replaced in all of its text."""
        if move := entry.move:
            changes = {
                "actions": list(map(self._text, move.action_texts)),
                "diagnosis": self._text(move.diagnosis or ""),
            }
            move = move.model_copy(update=changes | {"speak": self._text(move.speak)})
        readings = tuple(Reading(self._text(each.phrase), self._text(each.meaning)) for each in entry.readings)
        return entry._replace(
            heading=self._text(entry.heading), text=self._text(entry.text), move=move, readings=readings
        )

    def _text(self, text: str) -> str:
        return self._names.sub(WITHHELD, text)
