"""A model words the lines that code has released, in a persona's manner or in another language.

It is shown the clinician's speech and those lines, and nothing else of the case, so it has nothing to leak.
"""

import re
from contextlib import suppress
from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier
from text_to_num import Token, alpha2digit, find_numbers

from bedside.cases.study_conditions import StudyCondition, language_names
from bedside.core.events import PATIENT, Developed, Event, Said, Voicing
from bedside.core.turns import Utf8Str
from bedside.models.base import Model
from bedside.models.conversation import SimulatorConversation
from bedside.models.response_models import ResponseModel
from bedside.prompts import prompt
from bedside.simulation.narrated.breaks import break_in
from bedside.simulation.narrated.guard import tidy
from bedside.simulation.narrated.numbers import numbers_in, support_in

SURE_OF_LANGUAGE = 0.9
"""How likely another language must be for a wording to be refused. A word or two could be in any of several."""


class _WordedLine(ResponseModel):
    line: int
    text: Utf8Str


class _WordedLines(ResponseModel):
    lines: list[_WordedLine]

    def text_of(self, number: int) -> str:
        return tidy(" ".join(each.text for each in self.lines if each.line == number))


class _Word(Token):  # type: ignore[misc]
    def __init__(self, text: str) -> None:
        self._text = text

    def text(self) -> str:
        return self._text


def _is_speech_in_the_room(event: Event) -> bool:
    if isinstance(event, Developed):
        return bool(event.speaker) and "clinician" in event.seen_by
    return isinstance(event, Said) and {"clinician", "patient"} <= set(event.seen_by)


@cache
def _identifier() -> LanguageIdentifier:
    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages(list(language_names()))
    return identifier


def _language_fault(spoken: str, language: str) -> str | None:
    found, probability = _identifier().classify(spoken)
    if found == language or probability < SURE_OF_LANGUAGE:
        return None
    return f"it is in {language_names()[found]}, and must be in {language_names()[language]}"


def _fault(line: Said | Developed, spoken: str, language: str | None) -> str | None:
    """Returns what is wrong with a wording, in words that tell the model what to put right."""
    if not spoken:
        return "it was missing or blank"
    if (words := break_in(spoken)) and not break_in(line.text):
        return f"it speaks of the simulation or its material ({words})"
    is_foreign, ordinals = language not in (None, "en"), []
    if language and is_foreign:
        # The library reads the number words of some languages only. From 2 up, as "one" is also an article.
        with suppress(ValueError):
            found = find_numbers(list(map(_Word, re.findall(r"\w+|\S", spoken))), language, 2)
            ordinals, spoken = [each.value for each in found if each.is_ordinal], alpha2digit(spoken, language, 2)
    written = support_in(line.text)
    # In another language, "a pack a day" may come back with a 1 before a unit that code cannot read.
    may_say_one = is_foreign and bool(written.singles)
    added = [each for each in numbers_in(spoken) if not (written.holds(each) or (each.value == 1 and may_say_one))]
    # An ordinal often has another sense: "cuarto" is a fourth, a quarter and a room.
    for value in ordinals:
        if same := next((each for each in added if each.value == value), None):
            added.remove(same)
    if added:
        return f"it has the number {added[0]}, and the line does not"
    # A default's only numbers are those of the question that it quotes.
    is_default = isinstance(line, Said) and line.source in ("default", "none")
    lost = [each for each in numbers_in(line.text) if not (is_default or support_in(spoken).holds(each))]
    return f"it lacks the number {lost[0]}, in digits" if lost else None


class Voice:
    """The voice of the patient and their companions in one encounter."""

    def __init__(self, model: Model, condition: StudyCondition) -> None:
        instructions = prompt("voice", manner=condition.manner, language=condition.language_name)
        self._conversation = SimulatorConversation("patient", model, instructions)
        self._language = condition.language
        self._unanswered: list[str] = []
        self._first_speaker: str | None = None

    async def speak(self, speech: str, events: list[Event]) -> None:
        """Gives a `voicing` to each line among the events that answer some speech.

        A wording that fails the check is asked for once more. If it fails again, the author's words are used.
        """
        self._unanswered.append(speech)
        lines = [each for each in events if isinstance(each, Said | Developed) and _is_speech_in_the_room(each)]
        if not lines:
            return
        self._first_speaker = self._first_speaker or lines[0].speaker
        asked = prompt("voice_turn", faults={}, speech=" ".join(self._unanswered).strip(), lines=lines)
        self._unanswered.clear()
        numbered = dict(enumerate(lines, 1))
        faults = self._check(numbered, await self._conversation.exchange(asked, _WordedLines))
        if faults and (again := await self._conversation.ask_once(prompt("voice_turn", faults=faults), _WordedLines)):
            self._check({number: numbered[number] for number in faults}, again)

    def _check(self, lines: dict[int, Said | Developed], answer: _WordedLines) -> dict[int, str]:
        faults = {}
        for number, line in lines.items():
            spoken = answer.text_of(number)
            fault = _fault(line, spoken, self._language)
            # A health worker's line is copied, and code cannot tell which of the other speakers are health workers.
            is_copied = spoken == tidy(line.text) and line.speaker not in (PATIENT, self._first_speaker)
            if self._language and not (fault or is_copied):
                fault = _language_fault(spoken, self._language)
            if fault:
                faults[number] = fault
            line.voicing = Voicing(text=spoken, fault=fault)
        return faults
