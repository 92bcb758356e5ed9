"""A model as the interpreter. It picks ids and quotes the clinician, and no word of its own reaches anyone."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Literal

from bedside.cases.authored import AuthoredCase
from bedside.cases.quantities import NUMBER, number_in
from bedside.cases.vocabulary import vocabulary
from bedside.core.intents import Ask, Intent, Interpretation, Note, Order, Phrase, weight_of
from bedside.events import Action, Event, Outcome, Turn, Verb, Writable
from bedside.interpreter.errors import TOO_BROAD, UnknownName, Unsure
from bedside.interpreter.offline.interpreter import LONGEST_ACTION, OfflineInterpreter
from bedside.interpreter.offline.names import ANY_KIND
from bedside.interpreter.offline.pieces import order_lexicon
from bedside.interpreter.timing import normalized, plain
from bedside.interpreter.typed import suggestions
from bedside.models.actions import Detail, fields_of
from bedside.models.base import Model, Schema
from bedside.models.conversation import Simulation
from bedside.models.shapes import Shape, record
from bedside.prompts import prompt
from bedside.transcript import transcript
from bedside.worlds.authored.chart import order_as

UNCLEAR = "It was not clear what it orders. Send one thing an action, by its usual name."
EXAMPLES = 4
"""How many of the author's wordings are shown for an order."""


class _Question(Shape):
    words: Writable
    fishing: bool = False
    facts: list[Writable] = []


class _Intent(Shape):
    action: int
    words: Writable
    verb: Literal[Verb, "continue", "nothing", "too_broad", "unclear"]
    id: Writable = ""
    details: list[Detail] = []


class _Picks(Shape):
    questions: list[_Question]
    intents: list[_Intent]
    points: list[Writable] = []
    speaks_to: Writable = ""


def _schema(facts: list[str], points: list[str]) -> Schema:
    schema = deepcopy(_Picks.strict_schema())
    if facts:
        schema["properties"]["questions"]["items"]["properties"]["facts"]["items"]["enum"] = facts
    if points:
        schema["properties"]["points"]["items"]["enum"] = points
        return schema
    return record({name: schema["properties"][name] for name in ("questions", "intents")})


def _facts(case: AuthoredCase) -> dict[str, str]:
    facts = {}
    for key, fact in case.history.items():
        direct = ["(only if asked just this)"] if fact.told == "directly" else []
        facts[key] = " ".join([*fact.asked_by[:2], *direct, "→", fact.says])
    return facts


def instructions_for(case: AuthoredCase) -> str:
    """The interpreter's prompt for a case: its facts, points, records and orders, and none of its results."""
    shared, own = vocabulary(), {}
    for key, written in case.orders.items():
        if key not in shared.orders or written.asked_by:
            examples = f" (as in: {'; '.join(written.asked_by[:EXAMPLES])})" if written.asked_by else ""
            order = order_as(key, written)
            own[key] = f"{order.kind}, {order.name}{examples}"
    named = case.named_ids - own.keys() - shared.drugs.keys()
    listed = [key for key, order in shared.orders.items() if key in named or order.kind in ("care", "disposition")]
    records = {key: record.name for key, record in case.episode.records.items()} if case.episode else {}
    return prompt("interpreter", facts=_facts(case), own=own, listed=listed, records=records, episode=case.episode)


def _squeezed(text: str) -> str:
    return " ".join(text.lower().split())


def _numbers(text: str) -> set[float]:
    return {number_in(found) for found in re.findall(NUMBER, normalized(text))}


def _orders_named(text: str) -> Iterator[str]:
    for span in order_lexicon().scan(normalized(text[:LONGEST_ACTION].replace("_", " "))):
        yield from (*span.ids("order"), *span.ids("sign"))


class ModelInterpreter:
    """Reads the turns of one encounter with a model, at one call a turn at most."""

    def __init__(self, case: AuthoredCase, offline: OfflineInterpreter, model: Model) -> None:
        self._case = case
        self._offline = offline
        self._points = case.episode.points if case.episode else {}
        self._schema = _schema(list(case.history), list(self._points))
        self._simulation = Simulation("matcher", model, instructions_for(case))
        self._events_shown = 0
        self._numbers: set[float] = set()
        """Every number in the conversation, of which a dose must be made."""

    async def interpret(self, turn: Turn, events: list[Event]) -> Interpretation:
        """All that a turn is taken to mean. `events` is the log so far, which ends with that turn."""
        speech = plain(turn.speak).strip()
        actions = [action for action in turn.actions if str(action).strip()]
        settled = [self._settled(action) for action in actions]
        if not speech and all(settled) and not any(map(self._may_make_point, actions)):
            return Interpretation(tuple(filter(None, settled)), False)

        texts = [plain(str(action)).strip() for action in actions]
        seen, self._events_shown = transcript(events[self._events_shown : -1]), len(events)
        self._numbers |= _numbers(" ".join([seen, speech, *texts]))
        unsettled = [action for action, phrase in zip(actions, settled, strict=True) if not phrase]
        asked = prompt(
            "interpreter_turn",
            seen=seen,
            speech=speech,
            actions=list(zip(texts, settled, strict=True)),
            candidates=list(dict.fromkeys(key for action in unsettled for key in self._candidates(action))),
        )
        picks = await self._simulation.exchange(asked, _Picks, self._schema)

        episode = self._case.episode
        person = picks.speaks_to if episode and picks.speaks_to in episode.people else None
        questions = [self._question(each, speech, person) for each in picks.questions if speech]
        points = tuple((key, speech or "; ".join(texts)) for key in dict.fromkeys(picks.points) if key in self._points)
        phrases = [
            phrase or self._action(text, [each for each in picks.intents if each.action == number])
            for number, (text, phrase) in enumerate(zip(texts, settled, strict=True), 1)
        ]
        return Interpretation((*dict.fromkeys(questions), *phrases), bool(questions) or "?" in speech, points, person)

    def _may_make_point(self, action: str | Action) -> bool:
        return bool(self._points) and isinstance(action, Action) and bool(action.note or action.verb == "stop")

    def _settled(self, action: str | Action) -> Phrase | None:
        """A typed action that code can read whole needs no model. Talk and places have no fixed names, and do."""
        if isinstance(action, str) or action.verb in ("communicate", "read", "consult") or action.to:
            return None
        phrase = self._offline.action(action)
        if not phrase or phrase.outcome == "not_understood" or (action.site and action.verb != "give"):
            return None
        return None if any(self._offline.chart.order(each.order).kind == "care" for each in phrase.orders) else phrase

    def _candidates(self, action: str | Action) -> Iterator[str]:
        """The catalogue is too long to show, so the model gets the entries that the action's words suggest."""
        if isinstance(action, str):
            yield from _orders_named(action)
        else:
            yield from _orders_named(" ".join(filter(None, [action.name, action.site, action.to])))
            yield from suggestions((action.name or "")[:LONGEST_ACTION], ANY_KIND)
        if phrase := self._offline.action(action):
            yield from (order.order for order in phrase.orders)

    def _question(self, picked: _Question, speech: str, person: str | None) -> Phrase:
        text = picked.words.strip() if picked.words.strip() and picked.words.strip() in speech else speech
        if picked.fishing:
            return Phrase("question", text, "too_broad", (Ask(addressed=person),))
        if facts := tuple(dict.fromkeys(key for key in picked.facts if key in self._case.history)):
            return Phrase("question", text, "matched", (Ask(facts, addressed=person),), weight_of(len(facts)))
        if picked.facts:
            return Phrase("question", text, "not_understood", (Ask(addressed=person),))
        # A default "no" still needs the vocabulary's proof that nothing in the case touches the matter.
        answers = [phrase.ask for phrase in self._offline.interpret(Turn(speak=text[:1000])).phrases]
        denied = tuple(topic for answer in answers for topic in answer.denied)
        rest = tuple(topic for answer in answers for topic in (*answer.unscripted, *answer.facts))
        outcome: Outcome = "matched" if denied else "unscripted"
        return Phrase("question", text, outcome, (Ask((), denied, rest, addressed=person),), weight_of(len(denied)))

    def _action(self, text: str, picked: list[_Intent]) -> Phrase:
        """An action is done whole or sent back whole."""
        intents: list[Intent] = []
        try:
            for each in picked:
                intents += self._offline.own.adapted(
                    self._checked(each, text), text if len(picked) == 1 else each.words
                )
        except Unsure as unsure:
            # A reason that quotes would quote the model, whose words must not reach the clinician.
            return Phrase.sent_back(text, UNCLEAR if unsure.quotes else str(unsure), unsure.outcome)
        return Phrase.of_action(text, intents) if intents else Phrase.sent_back(text, UNCLEAR)

    def _checked(self, picked: _Intent, text: str) -> list[Intent]:
        """Checks the quotation, the id and the dose. The fields are read as those of any typed action."""
        if picked.verb == "too_broad":
            raise Unsure(TOO_BROAD, "too_broad")
        if picked.verb == "unclear" or not picked.words.strip() or _squeezed(picked.words) not in _squeezed(text):
            raise Unsure(UNCLEAR)
        if picked.verb == "nothing" or (picked.verb in ("communicate", "stop") and not picked.id):
            return [Note()]
        fields = {name: value[:LONGEST_ACTION] for name, value in fields_of(picked.details).items() if name != "note"}
        if not _numbers(fields.get("dose", "")) <= self._numbers:
            raise Unsure("Its dose was not clear. Give one amount, in figures.")
        verb = "give" if picked.verb == "continue" else picked.verb
        action = Action(verb=verb, name=picked.id[:LONGEST_ACTION], **fields)
        try:
            intents = self._offline.typed.read(action, picked.id if self._is_id(picked.id, verb) else None)
        except UnknownName:
            if verb != "stop":
                raise
            return [Note()]  # what neither the case nor the catalogue knows cannot be running
        if picked.verb == "continue":
            return [replace(each, continued=True) if isinstance(each, Order) else each for each in intents]
        return intents

    def _is_id(self, key: str, verb: str) -> bool:
        """Whether the model gave an id that suits its verb. Anything else is looked up as a name."""
        if self._case.episode and key in self._case.episode.records:
            return verb == "read"
        shared, chart, (what, _, place) = vocabulary(), self._offline.chart, key.partition(":")
        if place:
            return (
                place in shared.places
                and what in shared.orders | shared.modalities
                and shared.order(what).kind == "test"
            )
        if key not in shared.orders and key not in self._case.orders:
            return False
        if chart.is_drug(key):  # nobody is given a drug by being tested for it, or told of it
            return verb in ("give", "stop", "procedure")
        # "potassium" is the id of the test, and with `give` it is a name for the drug.
        return not (verb == "give" and chart.order(key).gives_result and any(map(chart.is_drug, _orders_named(key))))
