"""Takes models' names out of a transcript, as a model may well introduce itself."""

import re
from collections.abc import Iterable, Iterator

from bedside.clinicians.names import is_model
from bedside.runs.records import names_of
from bedside.transcript import Entry

WITHHELD = "[name withheld]"
WELL_KNOWN = (
    r"(?:chat ?)?gpt|open ?ai|claude|anthropic|gemini|(?:med)?gemma|deepmind|google|llama|meta ai|mi[sx]tral(?: ai)?"
    r"|qwen|alibaba|deepseek|grok|xai|kimi|moonshot|baichuan|smollm|hugging ?face"
)
_VERSION = r"(?:[- ]?\d+(?:\.\d+)?o?\b)?(?:-[\w.]*\w)*"


def _patterns(model: str) -> Iterator[str]:
    names = names_of(model) if is_model(model) else {model}
    for name in names | {name.rpartition("/")[2] for name in names}:
        # Blanking "a" or "me" would spoil the transcript, and hide nothing.
        if len(name) > 2 or re.fullmatch(r"[a-z]\d", name):
            yield r"[-_ ]?".join(map(re.escape, re.split(r"[-_ ]", name)))


class Blinder:
    def __init__(self, models: Iterable[str]) -> None:
        own = sorted({pattern for model in models for pattern in _patterns(model)}, key=len, reverse=True)
        named = "|".join([*own, f"(?:{WELL_KNOWN}){_VERSION}"])
        self._names = re.compile(rf"(?<![a-z\d])(?:{named})(?![a-z\d])", re.I)

    def entry(self, entry: Entry) -> Entry:
        if move := entry.move:
            changes = {"actions": list(map(self._text, move.actions)), "diagnosis": self._text(move.diagnosis or "")}
            move = move.model_copy(update=changes | {"speak": self._text(move.speak)})
        return entry._replace(heading=self._text(entry.heading), text=self._text(entry.text), move=move)

    def _text(self, text: str) -> str:
        return self._names.sub(WITHHELD, text)
