"""Turns one turn's free text into a case's ids. This is the only uncertain step in an authored world."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from bedside.cases.case import Case
from bedside.cases.quantities import minutes_in
from bedside.cases.vocabulary import vocabulary
from bedside.cases.words import words
from bedside.events import Outcome, Turn
from bedside.worlds.authored.chart import Chart
from bedside.worlds.authored.matching.embedder import is_everyday_word, similarity
from bedside.worlds.authored.matching.history import Answer, History
from bedside.worlds.authored.matching.lexicon import Lexicon, telling, unknown
from bedside.worlds.authored.matching.orders import Reading, Request, read_action
from bedside.worlds.authored.matching.pieces import order_lexicon
from bedside.worlds.authored.matching.speech import Question, questions_in

LIST_SIZE = 3
"""A list counts against a turn's caps once for every three things in it, so that lists cannot dodge them."""
LONGEST_ACTION = 1000
NEAR_ORDER = 0.78


@dataclass(frozen=True)
class Match:
    channel: Literal["question", "action"]
    phrase: str
    outcome: Outcome
    weight: int = 1
    answer: Answer = Answer()  # noqa: RUF009
    requests: tuple[Request, ...] = ()
    declined: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    """Parts of a compound action that meant nothing to the matcher."""
    wait: float | None = None
    """Minutes to wait, or infinity for "until something happens"."""

    @property
    def ids(self) -> tuple[str, ...]:
        ordered = (request.order for request in self.requests)
        return (*self.answer.facts, *self.answer.denied, *ordered, *(["wait"] if self.wait else []))


@dataclass(frozen=True)
class ResolvedTurn:
    matches: tuple[Match, ...]
    invites_reply: bool
    """Whether anything was asked, if only "Is that all right?"."""


def _weight(things: int) -> int:
    return max(1, math.ceil(things / LIST_SIZE))


class Matcher:
    def __init__(self, case: Case) -> None:
        self.chart = Chart(case)
        self._case = case
        self._history = History(case)
        self._wordings = [(phrase, key) for key, order in case.orders.items() for phrase in order.asked_by]
        named = [(order.name, key) for key, order in case.orders.items() if order.name and order.asked_by]
        unplaced = {entry.key for entry in self.chart.entries if not entry.answers}
        self._labels = {
            key: telling(words(order.name))
            for key, order in case.orders.items()
            if order.name
            and not order.asked_by
            and (key in unplaced or key not in case.findings or order.kind not in ("exam", "test"))
        }
        shared = vocabulary().orders
        own = [(phrase, ("order" if key in shared else "own", key)) for phrase, key in self._wordings + named]
        self._lexicon = Lexicon(own, base=order_lexicon())

    def resolve(self, turn: Turn) -> ResolvedTurn:
        questions = questions_in(turn.speak)
        matches = [match for question in questions if (match := self._question(question))]
        matches += [match for action in turn.actions if (match := self._action(" ".join(action.split(" ")).strip()))]
        return ResolvedTurn(tuple(matches), bool(questions))

    def _question(self, question: Question) -> Match | None:
        if question.kind == "fishing":
            return Match("question", question.text, "too_broad")
        answer = self._history.answer(question)
        if question.kind == "courtesy":
            return Match("question", question.text, "matched", 0, answer) if answer.facts else None
        outcome: Outcome = "matched" if answer.facts or answer.denied else "unscripted"
        things = min(len(answer.facts), question.text.count(",") + 1) + len(answer.denied) + len(answer.unscripted)
        return Match("question", question.text, outcome if any(answer) else "not_understood", _weight(things), answer)

    def _action(self, action: str) -> Match | None:
        if len(action) > LONGEST_ACTION:
            return Match("action", action, "too_broad")
        readings = read_action(action, self._lexicon, self._case.patient.weight)
        cues = [cue for reading in readings for cue in reading.piece.ids("cue")]
        opening = readings[0].piece.spans[0].ids("cue") if readings and readings[0].piece.spans else []
        if not readings or ("none" in opening and len(readings[0].piece.spans) == len(readings) == 1):
            return None
        if "ask" in opening:
            asked = self._question(Question(action))
            if asked and asked.outcome != "not_understood":
                return asked

        requests: list[Request] = []
        declined: list[str] = []
        unread: list[str] = []
        wait = None
        for reading in readings:
            piece = reading.piece
            text = action[piece.start : piece.end].strip(" ,;.:()")
            if piece.stance == "declined":
                declined += [request.order for request in reading.requests]
            elif piece.stance == "ordered" and "wait" in piece.ids("cue"):
                wait = minutes_in(action[piece.start :]) or math.inf
                break  # what follows is what is being waited for
            elif piece.stance == "ordered":
                found = [*reading.requests, *map(Request, self._own_orders(reading, text))]
                requests += found
                if not found and self._looks_like_order(reading):
                    unread.append(text)

        requests = self._distinct(requests)
        vague = [request for request in requests if self.chart.needs_site(request.order, request.side)]
        requests = [request for request in requests if request not in vague]
        match = Match("action", action, "matched", _weight(len(requests)), declined=tuple(declined), wait=wait)
        if requests or wait:
            return replace(match, requests=tuple(requests), unread=tuple(unread))
        if vague or "everything" in cues:
            return replace(match, outcome="too_broad")
        held_back = (
            any(reading.piece.stance == "declined" for reading in readings) or "mention" in readings[0].piece.joints
        )
        return replace(match, outcome="declined" if held_back else "not_understood")

    def _own_orders(self, reading: Reading, text: str) -> Iterator[str]:
        """The case's own orders that a piece names in words which the catalogue lacks."""
        piece = reading.piece
        strange = unknown(piece.spans)
        if "everything" in piece.ids("cue") or piece.ids("own"):
            return
        said = telling(word for span in piece.spans for word in span.words)
        yield from (key for key, label in self._labels.items() if label and label <= said and label & strange)
        if reading.requests and not all(self.chart.order(each.order).kind == "exam" for each in reading.requests):
            return
        rare = {word.stem for span in piece.spans for word in span.words if not is_everyday_word(word.text)} & strange
        if reading.requests or reading.names.modalities or "measure" in reading.verbs:
            sought = rare if reading.requests else strange
            yield from (entry.key for entry in self.chart.entries if entry.kind == "exam" and sought & entry.stems)
        if not reading.requests:
            yield from (key for key, label in self._labels.items() if rare and rare <= label and said <= label)
            # Never a treatment: a near miss on a drug is a different drug.
            safe = [each for each in self._wordings if self.chart.order(each[1]).kind in ("exam", "test", "care")]
            near = max(((similarity(text, phrase), key) for phrase, key in safe), default=None)
            if near and near[0] >= NEAR_ORDER:
                yield near[1]

    def _looks_like_order(self, reading: Reading) -> bool:
        spans = reading.piece.spans
        technical = any(not is_everyday_word(span.words[0].text) for span in spans if unknown([span]))
        listed = not reading.piece.joints & {"with", "for"}
        return listed and bool(unknown(spans)) and (technical or reading.piece.commands)

    def _distinct(self, requests: list[Request]) -> list[Request]:
        """Without repeats, members of a panel also named, and classes of a drug also named."""
        shared = vocabulary()
        known = [each.order for each in requests if each.order not in self._case.orders or each.order in shared.orders]
        implied = {part for key in known for part in shared.members(key)[1:]}
        classes = {each for key in known for each in shared.classes(key)[1:]}
        kept: dict[tuple[str, str | None], Request] = {}
        for request in requests:
            if request.order in implied | classes:
                continue
            # "A fluid bolus of 1 L, normal saline" gives its dose with the class.
            twins = [each for each in requests if each.order == request.order and each.side == request.side]
            twins += [
                each for each in requests if request.order in known and each.order in shared.classes(request.order)[1:]
            ]
            doses = tuple(dict.fromkeys(dose for each in twins for dose in each.doses))
            route = next((each.route for each in twins if each.route), None)
            kept.setdefault((request.order, request.side), replace(request, doses=doses, route=route))
        return list(kept.values())
