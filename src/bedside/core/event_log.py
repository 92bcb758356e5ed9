"""The event log of one encounter, indexed so that conditions can be asked of it."""

import math
from bisect import insort
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from bedside.core.conditions import Condition
from bedside.core.events import (
    FINAL,
    Changed,
    Developed,
    Ended,
    Event,
    Moved,
    Ordered,
    Progressed,
    Resulted,
    Said,
    Stopped,
    Told,
    Tracked,
)
from bedside.core.intents import DISCHARGE
from bedside.core.quantities import DAY, dose_range


class ConditionMatch(NamedTuple):
    """One occasion on which a condition came true. Hits sort in the order that they happened."""

    moment: tuple[int, float]
    minute: float
    evidence: tuple[int, ...]


FROM_THE_START = ConditionMatch((-1, 0), 0, ())
UNREAD = frozenset({"matched", "noticed", "checked", "handled"})
"""The commonest events that no condition reads."""


def _done(event: Event) -> ConditionMatch:
    return ConditionMatch((event.turn, event.number), event.minute, (event.number,))


def _learned(event: Event) -> ConditionMatch:
    # The clinician reads an answer only after the whole turn, so it cannot have guided that turn's orders.
    return ConditionMatch((event.turn, math.inf), event.minute, (event.number,))


def _amount(order: Ordered, unit: str) -> float | None:
    """An order's dose in the unit of a rule. So many milligrams over an hour, or twice a day, are also a rate."""
    for dose in order.doses:
        if dose.unit == unit:
            return dose.amount
        if unit == f"{dose.unit}/h" and order.over:
            return round(dose.amount * 60 / order.over, 6)
        if unit == f"{dose.unit}/day" and order.every:
            return round(dose.amount * DAY / order.every, 6)
        if unit == dose.unit.replace("/h", "/day"):
            return round(dose.amount * 24, 3)
    return None


def _together(hits: list[ConditionMatch]) -> ConditionMatch:
    evidence = {number for hit in hits for number in hit.evidence}
    return max(hits)._replace(evidence=tuple(sorted(evidence)))


class EventLog:
    """The events of one encounter so far, which conditions are tested against."""

    def __init__(self, weight: float | None, events: Iterable[Event] = ()) -> None:
        self.events: list[Event] = []
        self.diagnosis: Moved | None = None
        """The turn that gave the last diagnosis."""
        self._diagnosis_right = False
        self._weight = weight
        self._turn_ends: dict[int, float] = {}
        self._orders: dict[str, list[tuple[Ordered, ConditionMatch]]] = defaultdict(list)
        self._scheduled: dict[int, Ordered] = {}
        self._hits: dict[tuple[str | None, str], list[ConditionMatch]] = defaultdict(list)
        # What has been worked out, by the identity of its condition, since hashing one costs as much as evaluating it.
        self._known: dict[int, Condition] = {}
        self._settled: dict[int, ConditionMatch] = {}
        self._current: dict[tuple[int, bool], list[ConditionMatch]] = {}
        self._readers: dict[tuple[str | None, str], list[int]] = defaultdict(list)
        self._learned: dict[int, set[tuple[str | None, str]]] = defaultdict(set)
        for event in events:
            self.append(event)

    def append(self, event: Event) -> None:
        """Adds an event, and forgets the cached answers that it could change."""
        self.events.append(event)
        self._end_turn(event.turn, event.minute)
        if event.type in UNREAD:
            return
        if isinstance(event, Moved):
            self._end_turn(event.turn - 1, event.minute)
        match event:
            case Ordered(scheduled_for=None):
                self._note_reading(event.upon)
                if event.order == DISCHARGE:  # what is to start at home has been prescribed by then
                    self._note_still_scheduled((event.turn, event.number - 0.5))
                self._note_order(event, _done(event))
            case Ordered():
                self._scheduled[event.number] = event
            case Progressed(scheduled=int(number)) if number in self._scheduled:
                self._note_order(self._scheduled.pop(number), _done(event)._replace(evidence=(number, event.number)))
            case Ended() if event.reason not in FINAL:
                self._note_still_scheduled((event.turn, event.number))
            case Said(fact=str(fact), asked=True) if event.source == "case" or event.refers_back:
                self._note("asked", filter(None, (fact, event.account)), _learned(event))
            case Stopped():
                self._note("stopped", event.counts_as, _done(event))
                self._cancel(event.cancels)
            case Told():
                self._note("told", [event.point], _done(event))
                self._note("understood", event.understood, _done(event))
            case Progressed(scheduled=None) if event.stalled or event.step == "carried_out":
                self._note("stalled" if event.stalled else "done", event.counts_as, _done(event))
            case Tracked():
                self._note("checked", event.counts_as, _learned(event))
            case Developed():
                self._note("happened", [event.development], _done(event))
            case Resulted() if event.source != "none":
                self._note("seen", [event.finding], _learned(event))
            case Changed():
                self._note("reached", [event.phase], _done(event))
            case Moved() if (event.move.diagnosis or "").strip():
                self.diagnosis = event
                self._forget(("diagnosed", ""))

    def mark_diagnosis(self, right: bool) -> None:
        """Sets whether the latest diagnosis counts as right for `diagnosed` conditions."""
        self._diagnosis_right = right
        self._forget(("diagnosed", ""))

    def first(self, condition: Condition) -> ConditionMatch | None:
        """Returns when a condition first held, or None if it does not hold.

        What cannot be undone is worked out only once.
        """
        if (hit := self._settled.get(id(condition))) is None:
            hit = next(iter(self.hits(condition, only_first=True)), None)
            past = hit and self.events and hit.moment[0] < self.events[-1].turn  # a turn can still change its own hits
            if hit and past and not condition.can_be_undone:
                self._settled[id(condition)] = hit
        return hit

    def allows(self, when: Condition | None, unless: Condition | None = None) -> bool:
        """Returns whether `when` holds or is None, and `unless` does not hold."""
        return (when is None or bool(self.first(when))) and not (unless and self.first(unless))

    def hits(self, condition: Condition, only_first: bool = False) -> list[ConditionMatch]:
        """Returns each time that a condition came true, earliest first. The list is empty if it does not hold."""
        if (found := self._current.get((number := id(condition), only_first))) is None:
            if number not in self._known:
                self._known[number] = condition
                for read in condition.reads:
                    self._readers[read].append(number)
            found = self._current[number, only_first] = self._work_out(condition, only_first)
        return found

    def _forget(self, read: tuple[str | None, str]) -> None:
        for number in self._readers.get(read, ()):
            self._current.pop((number, True), None)
            self._current.pop((number, False), None)

    def _end_turn(self, turn: int, minute: float) -> None:
        if self._turn_ends.get(turn) != minute:
            self._turn_ends[turn] = minute
            for read in self._learned.get(turn, ()):  # they are read when their turn ends
                self._forget(read)

    def _work_out(self, condition: Condition, only_first: bool) -> list[ConditionMatch]:
        if not all(map(self.first, condition.all)):
            return []
        inner, timed = (
            condition.all or condition.any,
            condition.after or condition.before or condition.within is not None,
        )
        if inner and only_first and not timed:
            parts = [[hit] for part in inner if (hit := self.first(part))]
        else:
            parts = [
                hits for part in self._parts(condition) if (hits := self._timely(part, condition) if timed else part)
            ]
        needed = len(condition.all) or condition.at_least
        if len(parts) < needed:
            return []
        first = _together(sorted(hits[0] for hits in parts)[:needed])
        later = sorted(hit for hits in parts for hit in hits if hit.moment > first.moment)
        if condition.times == 1:
            return [first, *later]
        occasions = list(dict.fromkeys([first, *later]))
        counted, rest = occasions[: condition.times], occasions[condition.times :]
        return [_together(counted), *rest] if len(counted) == condition.times else []

    def _parts(self, condition: Condition) -> list[list[ConditionMatch]]:
        if condition.not_:
            return [[] if self.first(condition.not_) else [FROM_THE_START]]
        if condition.diagnosed:
            return [[_done(self.diagnosis)] if self.diagnosis and self._diagnosis_right else []]
        if condition.did:
            return [self._given(key, condition) for key in condition.did]
        if inner := condition.all or condition.any:
            return [self.hits(part) for part in inner]
        if condition.seen:
            return [list(map(self._when_read, self._hits.get(("seen", key), []))) for key in condition.seen]
        return [self._hits.get((condition.subject, key), []) for key in condition.ids]

    def _note(self, subject: str, keys: Iterable[str], hit: ConditionMatch) -> None:
        for key in keys:
            self._hits[subject, key].append(hit)
            self._forget((subject, key))
            if hit.moment[1] == math.inf:
                self._learned[hit.moment[0]].add((subject, key))

    def _note_order(self, order: Ordered, hit: ConditionMatch) -> None:
        for key in order.counts_as:
            self._orders[key].append((order, hit))
            self._forget(("did", key))

    def _note_reading(self, number: int | None) -> None:
        """A result that sets off an order has guided it, though the turn is not over."""
        if number is not None and isinstance(result := self.events[number], Resulted) and result.source != "none":
            insort(self._hits["seen", result.finding], _done(result))
            self._forget(("seen", result.finding))

    def _note_still_scheduled(self, moment: tuple[int, float]) -> None:
        """What is booked for after the encounter was still ordered, and counts at the time that it is due."""
        for order in self._scheduled.values():
            self._note_order(order, ConditionMatch(moment, order.scheduled_for or 0, (order.number,)))
        self._scheduled.clear()

    def _cancel(self, numbers: tuple[int, ...]) -> None:
        for number in numbers:
            self._scheduled.pop(number, None)
            self._settled.clear()
            for key in order.counts_as if isinstance(order := self.events[number], Ordered) else ():
                self._orders[key] = [each for each in self._orders[key] if each[0] is not order]
                self._forget(("did", key))

    def _when_read(self, hit: ConditionMatch) -> ConditionMatch:
        turn, place = hit.moment
        return hit._replace(minute=self._turn_ends[turn]) if place == math.inf else hit

    def _given(self, key: str, condition: Condition) -> list[ConditionMatch]:
        orders = self._orders.get(key, [])
        if condition.route:
            orders = [(order, hit) for order, hit in orders if order.route in condition.route]
        if condition.infusion is not None:
            orders = [(order, hit) for order, hit in orders if order.infusion == condition.infusion]
        if not condition.dose:
            return [hit for _, hit in orders]
        wanted, hits, total = dose_range(condition.dose, self._weight), [], 0.0
        for order, hit in orders:
            amount = _amount(order, wanted.unit)
            if condition.total and self._timely([hit], condition):
                amount = total = round(total + (amount or 0), 6)
            if amount is not None and wanted.low <= amount <= wanted.high:
                hits.append(hit)
        return hits

    def _timely(self, hits: list[ConditionMatch], condition: Condition) -> list[ConditionMatch]:
        """Returns the matches that fall in the condition's window. An absence has no time, so it always does."""
        start = FROM_THE_START
        if condition.after:
            if not (began := self.first(condition.after)):
                return []
            start = self._when_read(began)
        end = self.first(condition.before) if condition.before else None
        deadline = start.minute + (math.inf if condition.within is None else condition.within)
        return [
            _together([start, hit])
            for hit in hits
            if hit == FROM_THE_START
            or (hit.moment > start.moment and hit.minute <= deadline and not (end and hit.moment >= end.moment))
        ]
