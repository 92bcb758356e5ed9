"""Plays one turn of an authored case. Resolved turns go in and events come out, with no model and no I/O."""

import math

from bedside.cases.authored import AuthoredCase
from bedside.cases.quantities import DAY
from bedside.events import FINAL, MAX_ACTIONS, MAX_QUESTIONS, Matched, Ordered, Resulted, Stopped
from bedside.ledger import Ledger
from bedside.transcript import index_of, quoted
from bedside.worlds.authored.chart import Chart
from bedside.worlds.authored.clock import NEW_CONTACT, Clock
from bedside.worlds.authored.matching.matches import Match, Request, ResolvedTurn

QUESTION_MINUTES = 0.5
LONGEST_WAIT = 365 * DAY
DEFAULT_WAIT = 15
"""For a wait of no stated length when nothing is due. In an episode it is a day."""


class AuthoredWorld:
    def __init__(self, case: AuthoredCase, chart: Chart, ledger: Ledger, clock: Clock) -> None:
        self._case = case
        self._chart = chart
        self._ledger = ledger
        self._clock = clock

    def play(self, turn: ResolvedTurn, eos: bool) -> None:
        self._clock.start_turn()
        started, news = self._clock.minute, self._clock.news
        for point, phrase in turn.points:
            self._clock.people.hear(point, phrase)
        matches = self._within_caps(turn.matches)
        if turn.points:
            self._clock.pass_time(0)
        for match in sorted(matches, key=self._comes_last):
            if self._clock.ending in FINAL:
                return
            self._clock.emit(Matched(channel=match.channel, phrase=match.phrase, outcome=match.outcome, ids=match.ids))
            if match.channel == "question":
                self._clock.people.answer(match)
                self._clock.pass_time(QUESTION_MINUTES * match.weight)
            else:
                self._act(match)
        if self._clock.minute - started < NEW_CONTACT:
            self._clock.people.turn_to(turn.addressed)
        replied = turn.points and self._clock.news > news
        if turn.invites_reply and not replied and not any(match.channel == "question" for match in matches):
            self._clock.people.shrug("I'm listening.")
        busy = turn.invites_reply or turn.points or any(match.outcome != "declined" for match in turn.matches)
        if eos and not busy and not self._clock.ending:
            if not self._clock.wait_for_news():
                self._clock.ending = "finished"
        elif self._clock.minute == started and self._clock.ending not in ("closed", "kept_open"):
            self._clock.pass_time(1)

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
                self._clock.notice(
                    f"Over the limit of {cap} {channel}s a turn; send again if wanted: {'; '.join(overflow)}",
                    sent_back=True,
                )
        return kept

    def _act(self, match: Match) -> None:
        if match.outcome == "not_understood":
            self._clock.notice(f"Did not understand the action {quoted(match.phrase)}; nothing was done.")
        elif match.outcome == "too_broad":
            self._clock.notice(f"{quoted(match.phrase)} is too broad. Name each examination or test, and its site.")
        elif match.outcome == "declined" and match.stopped and not self._case.episode:
            names = dict.fromkeys(self._chart.order(key).name for key in match.stopped)
            self._clock.notice(f"Noted, and not to be given from now: {', '.join(names)}.")
        elif match.outcome == "declined":
            self._clock.notice(f"Noted, and nothing ordered: {quoted(match.phrase)}")
        elif not match.ids:
            self._clock.notice(f"Noted: {quoted(match.phrase)}")
        elif match.declined:
            names = dict.fromkeys(self._chart.order(key).name for key in match.declined)
            self._clock.notice(
                f"Not ordered, being declined, conditional, for later or only mentioned: {', '.join(names)}."
            )
        for key in match.vague:
            self._clock.notice(f"{self._chart.order(key).name} was not ordered. Name its site.", sent_back=True)
        for part in match.unread:
            self._clock.emit(Matched(channel="action", phrase=part, outcome="not_understood"))
            self._clock.notice(f"Did not understand the part {quoted(part)}; it was not done.")
        self._look_up(match)
        for key in match.stopped:
            self._clock.emit(Stopped(order=key, counts_as=self._chart.counts_as(key, None)))
            self._clock.pass_time(0)
        for request in sorted(match.requests, key=lambda request: request.order == "discharge"):
            if self._clock.ending not in FINAL and self._clock.is_new("order", repr(request)):
                self._place(request)
        if match.wait and not self._clock.ending:
            if match.wait < math.inf:
                self._clock.pass_time(min(match.wait, LONGEST_WAIT), interruptible=True)
            elif not self._clock.wait_for_news(patiently=False):
                self._clock.pass_time(DAY if self._case.episode else DEFAULT_WAIT, interruptible=True)
        self._clock.ending = self._clock.ending or match.decision

    def _look_up(self, match: Match) -> None:
        if not self._case.episode:
            return
        there = {key: each for key, each in self._case.episode.records.items() if self._ledger.allows(each.when)}
        read = [key for key in match.records if key in there]
        for key in read:
            self._clock.emit(
                Resulted(
                    finding=key, name=there[key].name, text=there[key].text, source="case", taken=self._clock.minute
                )
            )
        if match.lists_records or (match.records and not read):
            self._clock.notice(index_of(record.name for record in there.values()))
        if match.checks_orders and self._clock.is_new("notice", "status"):
            for status in (statuses := list(self._clock.docket.report(self._clock.minute))):
                self._clock.emit(status)
            if not statuses and not read:
                self._clock.notice("No order is outstanding.")
            self._clock.pass_time(0)

    def _place(self, request: Request) -> None:
        order = self._chart.order(request.order)
        counts_as = self._chart.counts_as(request.order, request.side)
        if lacking := self._chart.lacking(request, counts_as):
            self._clock.notice(
                f"{order.name} was not given. Order it again with {' and '.join(lacking)}.", sent_back=True
            )
            return
        treated = order.kind == "treatment"
        self._clock.emit(
            Ordered(
                order=request.order,
                name=order.name,
                kind=order.kind,
                counts_as=counts_as,
                doses=request.doses if treated else (),
                route=request.route if treated else None,
                infusion=treated and request.infusion,
                price=0 if order.kind == "exam" and order.price is None else order.price,
                receipt=self._clock.docket.place(request, self._clock.minute),
            )
        )
        phase = self._clock.course.name
        self._clock.pass_time(0 if order.kind in ("test", "consult") else order.minutes)
        # A case that answers a discharge with a new phase has its own idea of what comes next.
        if (
            request.order == "discharge"
            and not (self._clock.ending or self._case.episode)
            and self._clock.course.name == phase
        ):
            self._clock.ending = "discharged"

    def _comes_last(self, match: Match) -> tuple[bool, bool]:
        """Nobody is sent home or left waiting before the rest is done. An episode keeps the order given."""
        if self._case.episode:
            return bool(match.decision), False
        return any(request.order == "discharge" for request in match.requests), match.wait is not None
