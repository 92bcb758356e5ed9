"""Puts each turn to a model, at one call a turn at most, and has its picks checked."""

from copy import deepcopy
from dataclasses import replace

from bedside.cases.authored import AuthoredCase
from bedside.cases.talk import PRIVACY
from bedside.core.events import Event
from bedside.core.intents import Interpretation, Phrase, Tell
from bedside.core.transcript import transcript
from bedside.core.turns import Action, Turn
from bedside.interpreter.model.actions import ActionChecker, PickedIntent
from bedside.interpreter.model.context import instructions_for, summary_of
from bedside.interpreter.model.speech import PickedLine, SpeechChecker
from bedside.interpreter.offline.interpreter import OfflineInterpreter
from bedside.interpreter.offline.speech import sentences_in
from bedside.interpreter.timing import plain
from bedside.models.base import Model, Schema
from bedside.models.conversation import SimulatorConversation
from bedside.models.response_models import ResponseModel
from bedside.prompts import prompt


class _Picks(ResponseModel):
    speech: list[PickedLine] = []
    intents: list[PickedIntent] = []


def _schema(case: AuthoredCase) -> Schema:
    schema = deepcopy(_Picks.strict_schema())
    line = schema["properties"]["speech"]["items"]["properties"]
    line["points"]["items"]["enum"] = list(case.points)
    if case.history:
        line["asks"]["items"]["properties"]["facts"]["items"]["enum"] = list(case.history)
    return schema


def _merged(picks: list[PickedLine], label: str) -> PickedLine:
    """A model may give one line several entries."""
    own = [pick for pick in picks if pick.line.strip().upper() == label]
    return PickedLine(
        line=label,
        to=next((pick.to for pick in own if pick.to), ""),
        points=[key for pick in own for key in pick.points],
        asks=[part for pick in own for part in pick.asks],
    )


class ModelInterpreter:
    """Reads the turns of one encounter."""

    def __init__(self, case: AuthoredCase, offline: OfflineInterpreter, model: Model) -> None:
        self._case = case
        self._speech = SpeechChecker(case, offline.history)
        self._actions = ActionChecker(case, offline)
        self._schema = _schema(case)
        self._simulation = SimulatorConversation("matcher", model, instructions_for(case))
        self._events_shown = 0

    async def interpret(self, turn: Turn, events: list[Event]) -> Interpretation:
        """Returns all that a turn is taken to mean. `events` is the log so far, which ends with that turn."""
        sentences = list(dict.fromkeys(sentences_in(plain(turn.speak))))
        actions = [action for action in turn.actions if str(action).strip()]
        settled = [self._actions.settled(action) for action in actions]
        if not sentences and all(settled) and not any(map(self._may_make_point, actions)):
            return Interpretation(tuple(filter(None, settled)), False)

        texts = [plain(str(action)).strip() for action in actions]
        new, self._events_shown = events[self._events_shown :], len(events)
        self._actions.note_numbers(plain(transcript(new)))
        unsettled = [action for action, phrase in zip(actions, settled, strict=True) if not phrase]
        asked = prompt(
            "interpreter_turn",
            seen=summary_of(new, self._case),
            sentences=sentences,
            actions=list(zip(texts, settled, strict=True)),
            candidates=list(dict.fromkeys(key for action in unsettled for key in self._actions.candidates(action))),
        )
        picks = await self._simulation.exchange(asked, _Picks, self._schema, keep=False)
        self._simulation.remember(asked, picks.model_dump_json(exclude_defaults=True))

        done = [
            phrase or self._actions.phrase(text, [each for each in picks.intents if each.action == number])
            for number, (text, phrase) in enumerate(zip(texts, settled, strict=True), 1)
        ]
        return self._with_speech(picks.speech, sentences, done)

    def _may_make_point(self, action: str | Action) -> bool:
        return bool(self._case.episode) and isinstance(action, Action) and bool(action.note or action.verb == "stop")

    def _with_speech(self, picks: list[PickedLine], sentences: list[str], actions: list[Phrase]) -> Interpretation:
        lines = {f"S{number}": text for number, text in enumerate(sentences, 1)}
        # None of an action that is sent back is done, so it says nothing either.
        for number, action in enumerate(actions, 1):
            if action.outcome in ("matched", "declined"):
                lines[f"A{number}"] = action.text
        questions: list[Phrase | None] = []
        tells: list[Tell | None] = []
        addressed = None
        for label, text in lines.items():
            given = _merged(picks, label)
            picked = self._speech.with_one_answer(given)
            question = self._speech.question(picked, text)
            is_request = picked.points != given.points  # which the clinician would not count as a question
            questions.append(replace(question, weight=0) if question and is_request else question)
            tells.append(self._speech.tell(picked, text, in_action=label.startswith("A")))
            addressed = None if PRIVACY in picked.points else self._speech.person(picked.to) or addressed
        invites_reply = any(questions) or any("?" in sentence for sentence in sentences)
        return Interpretation(
            (*filter(None, questions), *actions), invites_reply, tuple(filter(None, tells)), addressed
        )
