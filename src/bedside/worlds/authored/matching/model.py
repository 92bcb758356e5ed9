"""A model as the matcher. It picks ids, and no word of its own reaches the clinician."""

import math
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Literal, get_args

from bedside.cases.authored import AuthoredCase
from bedside.cases.conditions import Route
from bedside.cases.quantities import doses_in, is_infusion, minutes_in
from bedside.events import Decision, Outcome, Turn, Writable
from bedside.models.base import Model, Schema
from bedside.models.conversation import Simulation
from bedside.models.shapes import Shape, record
from bedside.prompts import prompt
from bedside.worlds.authored.matching.episodes import delay_in
from bedside.worlds.authored.matching.matcher import Matcher, plain
from bedside.worlds.authored.matching.matches import Answer, Match, Request, ResolvedTurn, weight_of
from bedside.worlds.authored.matching.talk import points_of

OTHER = "other"
_Kind = Literal[
    "orders", "waits", "orders_nothing", "too_broad", "unclear", "checks", "lists_records", "closes", "keeps_open"
]
_DECISIONS: dict[str, Decision] = {"closes": "closed", "keeps_open": "kept_open"}


class _Question(Shape):
    words: Writable
    fishing: bool = False
    facts: list[Writable] = []


class _Order(Shape):
    id: Writable
    name: Writable = ""
    words: Writable = ""
    route: Literal["none", Route] = "none"
    side: Literal["none", "left", "right"] = "none"


class _Action(Shape):
    action: int
    kind: _Kind
    orders: list[_Order] = []


class _Picks(Shape):
    questions: list[_Question]
    actions: list[_Action]
    points: list[Writable] = []
    speaks_to: Writable = ""


def _own_words(picked: str, whole: str) -> str:
    return picked.strip() if picked.strip() and picked.strip() in whole else whole


def _schema(facts: list[str], orders: list[str], points: list[str]) -> Schema:
    schema = deepcopy(_Picks.strict_schema())
    questions, actions = (schema["properties"][name]["items"]["properties"] for name in ("questions", "actions"))
    questions["facts"]["items"] |= {"enum": facts} if facts else {}
    actions["orders"]["items"]["properties"]["id"]["enum"] = [OTHER, *orders]
    if points:
        schema["properties"]["points"]["items"]["enum"] = points
        return schema
    actions["kind"]["enum"] = actions["kind"]["enum"][:5]
    return record({name: schema["properties"][name] for name in ("questions", "actions")})


def _facts(case: AuthoredCase) -> dict[str, str]:
    return {
        key: " ".join([*fact.asked_by[:2], "(only if asked just this)" * (fact.told == "directly"), "→", fact.says])
        for key, fact in case.history.items()
    }


class ModelMatcher:
    def __init__(self, case: AuthoredCase, by_rule: Matcher, model: Model) -> None:
        self._by_rule = by_rule
        self._weight = case.patient.weight
        self._facts = _facts(case)
        judged = (key for _, rule in case.conditions() for key in rule.did)
        orders = {key: by_rule.chart.order(key) for key in sorted({*case.findings, *case.orders, *judged})}
        # A drug must be ordered by its own name, as a rule on its class may not be the only one on it.
        self._orders = {key: order.name for key, order in orders.items() if not order.is_class}
        self._episode = episode = case.episode
        self._records = {key: record.name for key, record in episode.records.items()} if episode else {}
        self._points = points_of(episode) if episode else {}
        listed = self._orders | {key: f"read the record {name}" for key, name in self._records.items()}
        self._schema = _schema(list(self._facts), list(listed), list(self._points))
        known = {"facts": self._facts, "orders": listed, "points": self._points, "episode": episode}
        instructions = prompt("matcher", routes=get_args(Route), **known)
        self._simulation = Simulation("matcher", model, instructions)

    async def resolve(self, turn: Turn) -> ResolvedTurn:
        speech = plain(turn.speak).strip()
        actions = list(dict.fromkeys(filter(None, (plain(action).strip() for action in turn.actions))))
        if not speech and not actions:
            return ResolvedTurn((), False)
        asked = prompt("matcher_turn", speech=speech, actions=actions)
        picks = await self._simulation.exchange(asked, _Picks, self._schema)
        person = picks.speaks_to if self._episode and picks.speaks_to in self._episode.people else None
        questions = [replace(self._question(each, speech), addressed=person) for each in picks.questions if speech]
        points = tuple((key, speech) for key in dict.fromkeys(picks.points) if key in self._points)
        answered = [
            self._action(action, [each for each in picks.actions if each.action == number])
            for number, action in enumerate(actions, 1)
        ]
        answered = [replace(match, stopped=self._stopped_by(match.phrase)) for match in answered]
        return ResolvedTurn((*dict.fromkeys(questions), *answered), bool(questions) or "?" in speech, points, person)

    def _stopped_by(self, action: str) -> tuple[str, ...]:
        return tuple(key for match in self._by_rule.resolve(Turn(actions=[action])).matches for key in match.stopped)

    def _question(self, picked: _Question, speech: str) -> Match:
        phrase = _own_words(picked.words, speech)
        if picked.fishing:
            return Match("question", phrase, "too_broad")
        if facts := tuple(dict.fromkeys(key for key in picked.facts if key in self._facts)):
            return Match("question", phrase, "matched", weight_of(len(facts)), Answer(facts))
        if picked.facts:
            return Match("question", phrase, "not_understood")
        # A default "no" still needs the vocabulary's proof that nothing in the case touches the matter.
        answers = [match.answer for match in self._by_rule.resolve(Turn(speak=phrase[:1000])).matches if match.answer]
        denied = tuple(topic for answer in answers for topic in answer.denied)
        rest = tuple(topic for answer in answers for topic in (*answer.unscripted, *answer.facts))
        outcome: Outcome = "matched" if denied else "unscripted"
        return Match("question", phrase, outcome, weight_of(len(denied)), Answer((), denied, rest))

    def _action(self, action: str, entries: list[_Action]) -> Match:
        kinds = {entry.kind for entry in entries}
        orders = [order for entry in entries if entry.kind in ("orders", "waits") for order in entry.orders]
        records = tuple(order.id for order in orders if order.id in self._records)
        if self._episode and (records or kinds & {"checks", "lists_records", *_DECISIONS}):
            decision = next((decided for kind, decided in _DECISIONS.items() if kind in kinds), None)
            checks, lists = "checks" in kinds, "lists_records" in kinds
            return Match(
                "action",
                action,
                "matched",
                records=records,
                lists_records=lists,
                checks_orders=checks,
                decision=decision,
            )
        found = [(order, list(self._requests(order, action))) for order in orders]
        requests = tuple(dict.fromkeys(request for _, each in found for request in each))
        wait = (max(1, minutes) if (minutes := minutes_in(action)) else math.inf) if "waits" in kinds else None
        if requests or wait:
            unread = tuple(_own_words(order.words, action) for order, each in found if not each and not wait)
            return Match(
                "action", action, "matched", weight_of(len(requests)), None, requests, unread=unread, wait=wait
            )
        if "orders_nothing" in kinds:
            return Match("action", action, "declined", weight=0)
        return Match("action", action, "too_broad" if "too_broad" in kinds else "not_understood")

    def _requests(self, order: _Order, action: str) -> Iterator[Request]:
        """The dose is read by code, from the clinician's own words."""
        if order.id in self._orders:
            keys = [order.id]
        else:
            looked_up = self._by_rule.resolve(Turn(actions=[order.name[:1000]])).matches
            keys = [request.order for match in looked_up for request in match.requests]
        words = _own_words(order.words, action)
        doses, delay = doses_in(words, self._weight), delay_in(words) if self._episode else None
        side, route = (None if value == "none" else value for value in (order.side, order.route))
        yield from (Request(key, side, doses, route, delay, is_infusion(words)) for key in keys)
