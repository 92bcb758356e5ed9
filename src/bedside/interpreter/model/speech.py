"""Checks what a model made of speech, and turns it into questions and points."""

from typing import Literal

from bedside.cases.authored import AuthoredCase
from bedside.cases.talk import REQUESTS, shared_points
from bedside.core.events import PATIENT
from bedside.core.fields import as_id
from bedside.core.intents import Ask, Phrase, Tell
from bedside.core.turns import Utf8Str
from bedside.interpreter.offline.history import HistoryMatcher
from bedside.models.response_models import ResponseModel


class PickedAsk(ResponseModel):
    """A model's reading of one part of a question."""

    words: Utf8Str = ""
    facts: list[Utf8Str] = []
    flag: Literal["", "absent", "fishing", "unclear"] = ""
    time: Literal["", "then", "now"] = ""
    about: Utf8Str = ""


class PickedLine(ResponseModel):
    """A model's reading of what one sentence, or one action, says to the people in the case."""

    line: Utf8Str
    to: Utf8Str = ""
    points: list[Utf8Str] = []
    asks: list[PickedAsk] = []


class SpeechChecker:
    """Keeps, of a model's picks, only the ids that the case has and the words that the clinician wrote."""

    def __init__(self, case: AuthoredCase, history: HistoryMatcher) -> None:
        self._case = case
        self._history = history
        self._points = case.points
        self._people = case.people

    def person(self, name: str) -> str | None:
        """The id of the person of that name, if the case has one."""
        return key if (key := str(as_id(name))) in self._people else None

    def with_one_answer(self, picked: PickedLine) -> PickedLine:
        """Returns the picks for a sentence that is only a request, so that the case's own point or a fact answers it,
        but not both.
        """
        if not any(key in REQUESTS for key in picked.points) or len(picked.asks) != 1 or picked.asks[0].words:
            return picked
        own = (self._points[key] for key in picked.points if key in self._points and key not in shared_points())
        if any(point.reply or point.instead for point in own) or not self._known_facts(picked.asks[0]):
            return picked.model_copy(update={"asks": []})
        return picked.model_copy(update={"points": [key for key in picked.points if key not in REQUESTS]})

    def tell(self, picked: PickedLine, text: str, in_action: bool) -> Tell | None:
        """The points that a line makes, if any."""
        points = tuple(key for key in dict.fromkeys(picked.points) if key in self._points)
        return Tell(text, points, self.person(picked.to), in_action) if points else None

    def question(self, picked: PickedLine, text: str) -> Phrase | None:
        """The question that a line asks, if any."""
        if not picked.asks:
            return None
        if all(part.flag == "fishing" for part in picked.asks):
            return Phrase("question", text, "too_broad")
        if all(map(self._is_unclear, picked.asks)):
            return Phrase.of_question(text, [])
        return Phrase.of_question(text, [self._ask(part, text, self.person(picked.to)) for part in picked.asks])

    def _known_facts(self, part: PickedAsk) -> tuple[str, ...]:
        return tuple(key for key in dict.fromkeys(part.facts) if key in self._case.history)

    def _is_unclear(self, part: PickedAsk) -> bool:
        return part.flag == "unclear" or bool(part.facts and not self._known_facts(part))

    def _ask(self, part: PickedAsk, text: str, addressed: str | None) -> Ask:
        words = part.words.strip() if part.words.strip().lower() in text.lower() else ""
        about = None if as_id(part.about) in ("", as_id(PATIENT)) else self.person(part.about) or "someone_else"
        may_deny = self._case.unlisted.symptoms == "absent" and not about
        # The model is not shown the versions of a fact that follow the care.
        may_deny = may_deny and not self._history.comes_later(words or text)
        denied = may_deny and part.flag == "absent" and not part.facts
        return Ask(
            facts=() if part.flag in ("fishing", "unclear") else self._known_facts(part),
            denied=denied,
            topic=self._history.deniable_topic(words or text) if denied else None,
            words=words,
            time=part.time or "any",
            addressed=addressed,
            about=about,
        )
