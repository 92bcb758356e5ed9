"""The hidden state of an authored case. Resolved turns go in and events come out, with no model and no I/O."""

import heapq
import itertools
import math
from collections.abc import Callable

from bedside.cases.authored import AuthoredCase
from bedside.cases.quantities import DAY, dose_range
from bedside.cases.vocabulary import vocabulary
from bedside.events import (
    MAX_ACTIONS,
    MAX_QUESTIONS,
    Changed,
    Ending,
    Event,
    Matched,
    Noticed,
    Ordered,
    Resulted,
    Said,
)
from bedside.ledger import Ledger
from bedside.transcript import quoted, span_of
from bedside.worlds.authored.chart import Chart
from bedside.worlds.authored.matching.leads import OPENING
from bedside.worlds.authored.matching.matches import Answer, Match, Request, ResolvedTurn
from bedside.worlds.authored.phases import Course

QUESTION_MINUTES = 0.5
LONGEST_WAIT = 365 * DAY
DEFAULT_WAIT = 15
"""For a wait of no stated length when nothing is due."""


class AuthoredWorld:
    def __init__(self, case: AuthoredCase, chart: Chart, ledger: Ledger, emit: Callable[[Event], None]) -> None:
        self.minute = 0.0
        self.ending: Ending | None = None
        """Why the case is over, once it is."""
        self._case = case
        self._chart = chart
        self._emit = emit
        self._course = Course(case, ledger)
        self._pending: list[tuple[float, int, Resulted]] = []
        self._tickets = itertools.count()
        self._shown: set[tuple[str, str]] = set()
        self._order_rules = [rule for _, rule in case.conditions() if rule.did]
        self._speaker = case.informant or "Patient"

    def open(self) -> None:
        self._announce_phase()
        self._emit(Said(speaker=self._speaker, text=self._case.opening, source="case", asked=False))
        for key, fact in self._case.history.items():
            if fact.told == "volunteered":
                self._tell(key, asked=False)

    def play(self, turn: ResolvedTurn, eos: bool) -> None:
        self._shown.clear()
        started = self.minute
        matches = self._within_caps(turn.matches)
        # Whatever the order of the list, nobody is sent home or left waiting before the rest is done.
        for match in sorted(matches, key=lambda match: (self._discharges(match), match.wait is not None)):
            if self.ending == "death":
                return
            self._emit(Matched(channel=match.channel, phrase=match.phrase, outcome=match.outcome, ids=match.ids))
            if match.channel == "question":
                self._answer(match)
            else:
                self._act(match)
        if turn.invites_reply and not any(match.channel == "question" for match in matches):
            self._say("I'm listening.")
        busy = turn.invites_reply or any(match.outcome != "declined" for match in turn.matches)
        if eos and not busy and not self.ending:
            if (due := self._next_due()) == math.inf:
                self.ending = "finished"
            else:
                self._pass_time(due - self.minute)
        elif self.minute == started:
            self._pass_time(1)

    def _within_caps(self, matches: tuple[Match, ...]) -> list[Match]:
        kept = []
        for channel, cap in ("question", MAX_QUESTIONS), ("action", MAX_ACTIONS):
            used, overflow = 0, []
            for match in (match for match in matches if match.channel == channel):
                used += match.weight
                if used <= cap or not match.weight:
                    kept.append(match)
                else:
                    overflow.append(quoted(match.phrase))
            if overflow:
                self._notice(f"Over the limit of {cap} {channel}s a turn; send again if wanted: {'; '.join(overflow)}")
        return kept

    def _answer(self, match: Match) -> None:
        answer = match.answer or Answer()
        for key in answer.facts:
            self._tell(key)
        for topic in answer.denied:
            if self._can_speak(None):
                self._emit(
                    Said(
                        speaker=self._speaker,
                        text=vocabulary().topics[topic].denial or "",
                        source="default",
                        fact=topic,
                    )
                )
        if match.outcome == "not_understood":
            self._say(f"I'm not sure; I did not understand {quoted(match.phrase)}")
        elif match.outcome != "matched":
            self._say(f"I'm not sure, when you ask {quoted(match.phrase)}")
        elif answer.unscripted and answer.denied:
            self._say("I'm not sure about the rest of that.")
        self._pass_time(QUESTION_MINUTES * match.weight)

    def _tell(self, key: str, asked: bool = True) -> None:
        fact = self._case.history.get(key)
        if not self._can_speak(fact.by if fact else None) or not self._is_new("said", key):
            return
        if fact is None and key == OPENING:
            self._emit(Said(speaker=self._speaker, text=self._case.opening, source="case"))
        elif fact:
            text = self._course.phase.history.get(key, fact.says)
            self._emit(Said(speaker=fact.by or self._speaker, text=text, source="case", fact=key, asked=asked))

    def _say(self, text: str) -> None:
        if self._can_speak(None):
            self._emit(Said(speaker=self._speaker, text=text, source="none"))

    def _can_speak(self, speaker: str | None) -> bool:
        able = self._course.phase.responsive or bool(speaker or self._case.informant)
        if not able and self._is_new("notice", "unresponsive"):
            self._notice("The patient cannot answer.")
        return able

    def _act(self, match: Match) -> None:
        if match.outcome == "not_understood":
            self._notice(f"Did not understand the action {quoted(match.phrase)}; nothing was done.")
        elif match.outcome == "too_broad":
            self._notice(f"{quoted(match.phrase)} is too broad. Name each examination or test, and its site.")
        elif match.outcome == "declined":
            self._notice(f"Noted, and nothing ordered: {quoted(match.phrase)}")
        elif match.declined:
            names = dict.fromkeys(self._chart.order(key).name for key in match.declined)
            self._notice(f"Not ordered, being declined, conditional, for later or only mentioned: {', '.join(names)}.")
        for key in match.vague:
            self._notice(f"{self._chart.order(key).name} was not ordered. Name its site.")
        for part in match.unread:
            self._emit(Matched(channel="action", phrase=part, outcome="not_understood"))
            self._notice(f"Did not understand the part {quoted(part)}; it was not done.")
        for request in sorted(match.requests, key=lambda request: request.order == "discharge"):
            if self.ending != "death" and self._is_new("order", repr(request)):
                self._place(request)
        if match.wait and not self.ending:
            due = self._next_due() - self.minute
            length = match.wait if match.wait < math.inf else due if due < math.inf else DEFAULT_WAIT
            self._pass_time(min(length, LONGEST_WAIT), interruptible=True)

    def _place(self, request: Request) -> None:
        order = self._chart.order(request.order)
        counts_as = self._chart.counts_as(request.order, request.side)
        if lacking := self._lacking(request, counts_as):
            self._notice(f"{order.name} was not given. Order it again with {' and '.join(lacking)}.")
            return
        lines = self._chart.lines(request.order, request.side, self._course.phase)
        unavailable = any(line.source == "none" for line in lines)
        later = order.kind in ("test", "consult") and not (self._case.instant_results or unavailable)
        receipt = "" if order.gives_result else "requested" if order.kind == "consult" else "done"
        if later and lines:
            receipt = f"{'ordered' if order.kind == 'test' else 'requested'}, due in {span_of(order.minutes)}"
        treated = order.kind == "treatment"
        self._emit(
            Ordered(
                order=request.order,
                name=order.name,
                kind=order.kind,
                counts_as=counts_as,
                doses=request.doses if treated else (),
                route=request.route if treated else None,
                price=0 if order.kind == "exam" and order.price is None else order.price,
                receipt=receipt,
            )
        )
        for line in lines:
            # A culture sent with a panel takes its own days.
            slowest = self._chart.order(line.finding).minutes
            takes = 0 if not later else slowest if slowest >= DAY and order.members else order.minutes
            result = Resulted(**line._asdict(), taken=self.minute)
            heapq.heappush(self._pending, (self.minute + takes, next(self._tickets), result))
        phase = self._course.name
        self._pass_time(0 if order.kind in ("test", "consult") else order.minutes)
        # A case that answers a discharge with a new phase has its own idea of what comes next.
        if request.order == "discharge" and not self.ending and self._course.name == phase:
            self.ending = "discharged"

    def _lacking(self, request: Request, counts_as: tuple[str, ...]) -> list[str]:
        """Where the case judges a drug, dose or route, an order without one is sent back and not marked wrong."""
        rules = [rule for rule in self._order_rules if set(rule.did) & set(counts_as)]
        units = {dose_range(rule.dose, self._case.patient.weight).unit for rule in rules if rule.dose}
        lacking = []
        shared = vocabulary()
        judged = (key for rule in self._order_rules for key in rule.did if key in shared.drugs)
        if self._chart.order(request.order).is_class and any(
            request.order in shared.classes(key)[1:] for key in judged
        ):
            lacking.append("the name of the drug")
        if units and not units & {dose.unit for dose in request.doses}:
            lacking.append(f"a dose in {' or '.join(sorted(units))}")
        if not request.route and any(rule.route for rule in rules):
            lacking.append("a route")
        return lacking

    def _next_due(self) -> float:
        return min(self._course.next_change(self.minute), self._pending[0][0] if self._pending else math.inf)

    def _pass_time(self, minutes: float, interruptible: bool = False) -> None:
        """Each result and change falls at its own due time. A change cuts a wait short."""
        until = self.minute + minutes
        while self.ending != "death" and (due := self._next_due()) <= until:
            self.minute = due
            if self._pending and self._pending[0][0] <= due:
                result = heapq.heappop(self._pending)[2]
                if self._is_new(result.finding, result.text):
                    self._emit(result)
            elif self._course.advance(due):
                self._announce_phase()
                self.ending = self._course.phase.ends or self.ending
                until = due if interruptible else until
        if self.ending != "death":
            self.minute = until

    def _announce_phase(self) -> None:
        event = self._course.phase.event
        self._emit(Changed(phase=self._course.name, text=event or "", seen_by=("clinician",) if event else ()))

    def _discharges(self, match: Match) -> bool:
        return any(request.order == "discharge" for request in match.requests)

    def _is_new(self, what: str, detail: str) -> bool:
        """Nothing is said or done twice in one turn."""
        new = (what, detail) not in self._shown
        self._shown.add((what, detail))
        return new

    def _notice(self, text: str) -> None:
        self._emit(Noticed(text=text))
