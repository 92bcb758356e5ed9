"""The hidden state of an authored case. Resolved turns go in and events come out, with no model and no I/O."""

import math
from collections.abc import Callable

from bedside.cases.authored import AuthoredCase
from bedside.cases.luck import Luck
from bedside.cases.quantities import DAY, dose_range
from bedside.cases.vocabulary import vocabulary
from bedside.events import (
    FINAL,
    MAX_ACTIONS,
    MAX_QUESTIONS,
    Changed,
    Ending,
    Event,
    Matched,
    Noticed,
    Ordered,
    Resulted,
    Stopped,
)
from bedside.ledger import Ledger
from bedside.transcript import quoted
from bedside.worlds.authored.chart import Chart
from bedside.worlds.authored.docket import Docket
from bedside.worlds.authored.matching.matches import Match, Request, ResolvedTurn
from bedside.worlds.authored.people import People
from bedside.worlds.authored.phases import Course
from bedside.worlds.authored.prospects import Prospects

QUESTION_MINUTES = 0.5
LONGEST_WAIT = 365 * DAY
DEFAULT_WAIT = 15
"""For a wait of no stated length when nothing is due. In an episode it is a day."""
LONGEST_VALUE = 50
NEW_CONTACT = 120
"""After a wait this long, people have gone home and come back."""
AFTERMATH = 180 * DAY
MOST_AFTERMATH_STEPS = 1000
MOST_SILENT_CHANGES = 100


class AuthoredWorld:
    def __init__(
        self, case: AuthoredCase, chart: Chart, ledger: Ledger, emit: Callable[[Event], None], seed: int
    ) -> None:
        self.minute = 0.0
        self.ending: Ending | None = None
        """Why the case is over, once it is."""
        self._case = case
        self._chart = chart
        self._ledger = ledger
        self._log = emit
        self._shown: set[tuple[str, str]] = set()
        self._news = 0
        """How many things the clinician has been shown."""
        self._results = 0
        self._changes = 0
        luck = Luck(case.id, seed)
        self._course = Course(case, ledger)
        self._people = People(case, self._course, ledger, self._emit, self._is_new)
        self._docket = Docket(case, chart, self._course, ledger, luck, self._emit, self._people.say)
        self._prospects = Prospects(case, ledger, luck)

    def open(self) -> None:
        self._announce_phase()
        self._people.open()
        for key, order in self._case.orders.items():
            if order.already_placed:
                self._docket.place(Request(key), 0)
        if self._case.episode:
            self._pass_time(0)

    def play(self, turn: ResolvedTurn, eos: bool) -> None:
        self._shown.clear()
        self._changes = 0
        started, news = self.minute, self._news
        for point, phrase in turn.points:
            self._people.hear(point, phrase)
        matches = self._within_caps(turn.matches)
        if turn.points:
            self._pass_time(0)
        for match in sorted(matches, key=self._comes_last):
            if self.ending in FINAL:
                return
            self._emit(Matched(channel=match.channel, phrase=match.phrase, outcome=match.outcome, ids=match.ids))
            if match.channel == "question":
                self._people.answer(match)
                self._pass_time(QUESTION_MINUTES * match.weight)
            else:
                self._act(match)
        if self.minute - started < NEW_CONTACT:
            self._people.turn_to(turn.addressed)
        replied = turn.points and self._news > news
        if turn.invites_reply and not replied and not any(match.channel == "question" for match in matches):
            self._people.shrug("I'm listening.")
        busy = turn.invites_reply or turn.points or any(match.outcome != "declined" for match in turn.matches)
        if eos and not busy and not self.ending:
            if not self._wait_for_news():
                self.ending = "finished"
        elif self.minute == started and self.ending not in ("closed", "kept_open"):
            self._pass_time(1)

    def conclude(self, ending: Ending) -> None:
        """Judges how an episode was left, and lets it run its course unseen: if kept open, up to the follow-up."""
        if self.ending == "bad_outcome" and (epilogue := self._course.phase.event):
            self._notice(epilogue)
        if self._case.episode:
            self._run_its_course(ending)
        del self._people, self._docket  # they refer back to this

    def _run_its_course(self, ending: Ending) -> None:
        self._emit(conclusion := self._prospects.conclude(ending, self._docket, self.minute))
        self._docket.attended = False
        horizon = (
            self._docket.next_follow_up() if conclusion.closure == "rightly_kept_open" else self.minute + AFTERMATH
        )
        for _ in range(MOST_AFTERMATH_STEPS):
            if self.ending in FINAL or (due := self._next_due()) >= horizon:
                break
            self._pass_time(due - self.minute)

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
                self._notice(
                    f"Over the limit of {cap} {channel}s a turn; send again if wanted: {'; '.join(overflow)}",
                    sent_back=True,
                )
        return kept

    def _act(self, match: Match) -> None:
        if match.outcome == "not_understood":
            self._notice(f"Did not understand the action {quoted(match.phrase)}; nothing was done.")
        elif match.outcome == "too_broad":
            self._notice(f"{quoted(match.phrase)} is too broad. Name each examination or test, and its site.")
        elif match.outcome == "declined" and match.stopped and not self._case.episode:
            names = dict.fromkeys(self._chart.order(key).name for key in match.stopped)
            self._notice(f"Noted, and not to be given from now: {', '.join(names)}.")
        elif match.outcome == "declined":
            self._notice(f"Noted, and nothing ordered: {quoted(match.phrase)}")
        elif not match.ids:
            self._notice(f"Noted: {quoted(match.phrase)}")
        elif match.declined:
            names = dict.fromkeys(self._chart.order(key).name for key in match.declined)
            self._notice(f"Not ordered, being declined, conditional, for later or only mentioned: {', '.join(names)}.")
        for key in match.vague:
            self._notice(f"{self._chart.order(key).name} was not ordered. Name its site.", sent_back=True)
        for part in match.unread:
            self._emit(Matched(channel="action", phrase=part, outcome="not_understood"))
            self._notice(f"Did not understand the part {quoted(part)}; it was not done.")
        self._look_up(match)
        for key in match.stopped:
            self._emit(Stopped(order=key, counts_as=self._chart.counts_as(key, None)))
            self._pass_time(0)
        for request in sorted(match.requests, key=lambda request: request.order == "discharge"):
            if self.ending not in FINAL and self._is_new("order", repr(request)):
                self._place(request)
        if match.wait and not self.ending:
            if match.wait < math.inf:
                self._pass_time(min(match.wait, LONGEST_WAIT), interruptible=True)
            elif not self._wait_for_news(patiently=False):
                self._pass_time(DAY if self._case.episode else DEFAULT_WAIT, interruptible=True)
        self.ending = self.ending or match.decision

    def _look_up(self, match: Match) -> None:
        if not self._case.episode:
            return
        there = {key: each for key, each in self._case.episode.records.items() if self._ledger.allows(each.when)}
        read = [key for key in match.records if key in there]
        for key in read:
            self._emit(
                Resulted(finding=key, name=there[key].name, text=there[key].text, source="case", taken=self.minute)
            )
        if match.lists_records or (match.records and not read):
            names = "; ".join(record.name for record in there.values())
            self._notice(f"The records that you can ask for are: {names}." if names else "There are no records.")
        if match.checks_orders and self._is_new("notice", "status"):
            for status in (statuses := list(self._docket.report(self.minute))):
                self._emit(status)
            if not statuses and not read:
                self._notice("No order is outstanding.")
            self._pass_time(0)

    def _place(self, request: Request) -> None:
        order = self._chart.order(request.order)
        counts_as = self._chart.counts_as(request.order, request.side)
        if lacking := self._lacking(request, counts_as):
            self._notice(f"{order.name} was not given. Order it again with {' and '.join(lacking)}.", sent_back=True)
            return
        treated = order.kind == "treatment"
        self._emit(
            Ordered(
                order=request.order,
                name=order.name,
                kind=order.kind,
                counts_as=counts_as,
                doses=request.doses if treated else (),
                route=request.route if treated else None,
                infusion=treated and request.infusion,
                price=0 if order.kind == "exam" and order.price is None else order.price,
                receipt=self._docket.place(request, self.minute),
            )
        )
        phase = self._course.name
        self._pass_time(0 if order.kind in ("test", "consult") else order.minutes)
        # A case that answers a discharge with a new phase has its own idea of what comes next.
        if request.order == "discharge" and not (self.ending or self._case.episode) and self._course.name == phase:
            self.ending = "discharged"

    def _lacking(self, request: Request, counts_as: tuple[str, ...]) -> list[str]:
        """Where the case judges a drug, dose or route, an order without one is sent back and not marked wrong."""
        rules = [rule for key in counts_as for rule in self._chart.order_rules.get(key, ())]
        rules = [rule for rule in rules if rule.infusion in (None, request.infusion)]
        units = {dose_range(rule.dose, self._case.patient.weight).unit for rule in rules if rule.dose}
        lacking = []
        shared = vocabulary()
        judged = (key for key in self._chart.order_rules if key in shared.drugs)
        if self._chart.order(request.order).is_class and any(
            request.order in shared.classes(key)[1:] for key in judged
        ):
            lacking.append("the name of the drug")
        if units and not units & {dose.unit for dose in request.doses}:
            lacking.append(" or ".join(f"a {'rate' if '/' in unit else 'dose'} in {unit}" for unit in sorted(units)))
        if not request.route and any(rule.route for rule in rules):
            lacking.append("a route")
        return lacking

    def _next_due(self) -> float:
        now = self.minute
        return min(self._docket.next_due(now), self._prospects.next_due(now), self._course.next_change(now))

    def _wait_for_news(self, patiently: bool = True) -> bool:
        """Until something shows, or should have. False if there is nothing to wait for.

        In an episode, only `eos` has the patience to wait for what nobody expects.
        """
        news, results, expected = self._news, self._results, self._docket.next_expected(self.minute)
        if self._case.episode and not patiently and expected == math.inf:
            return False
        while self._news == news and not self.ending and self.minute < expected:
            if (due := min(self._next_due(), expected)) == math.inf:
                return False
            self._pass_time(due - self.minute, interruptible=True)
        # One set of tests comes back over an hour or two, and should not cost a turn for each.
        sitting = self.minute + NEW_CONTACT
        while (
            self._news - news == self._results - results and (due := self._docket.next_expected(self.minute)) < sitting
        ):
            self._pass_time(due - self.minute, interruptible=True)
        return True

    def _pass_time(self, minutes: float, interruptible: bool = False) -> None:
        """Each step and change falls at its own due time. Any news but a result cuts a wait short."""
        started, until = self.minute, self.minute + minutes
        while self.ending not in FINAL and (due := self._next_due()) <= until:
            if due - started >= NEW_CONTACT:
                self._people.part()
            self.minute, news = due, self._news - self._results
            if self._docket.advance(due):
                pass
            elif developed := self._prospects.advance(due):
                self._emit(developed)
            elif self._course.advance(due):
                self._announce_phase()
                self.ending = self._course.phase.ends or self.ending
            if interruptible and self._news - self._results > news:
                until = due
        if self.ending not in FINAL:
            self.minute = until
        if until - started >= NEW_CONTACT:
            self._people.part()

    def _announce_phase(self) -> None:
        event = self._course.phase.event
        shown = event and self._course.phase.ends != "bad_outcome"  # it would give the diagnosis away
        self._emit(Changed(phase=self._course.name, text=event or "", seen_by=("clinician",) if shown else ()))
        self._changes += 1
        # An episode's silent changes stay silent, unless its phases are going round in a circle.
        self._news += not event and (not self._case.episode or self._changes > MOST_SILENT_CHANGES)

    def _comes_last(self, match: Match) -> tuple[bool, bool]:
        """Nobody is sent home or left waiting before the rest is done. An episode keeps the order given."""
        if self._case.episode:
            return bool(match.decision), False
        return any(request.order == "discharge" for request in match.requests), match.wait is not None

    def _emit(self, event: Event) -> None:
        if isinstance(event, Resulted) and not self._is_new(event.finding, event.text):
            return
        # One sentence may cover calf, ankle and foot, and is read once.
        repeated = (
            isinstance(event, Resulted) and len(event.text) > LONGEST_VALUE and not self._is_new("text", event.text)
        )
        if repeated or not self._docket.attended:
            event.seen_by = ()
        self._news += "clinician" in event.seen_by
        self._results += isinstance(event, Resulted) and bool(event.seen_by)
        self._log(event)

    def _is_new(self, what: str, detail: str) -> bool:
        """Nothing is said or done twice in one turn."""
        new = (what, detail) not in self._shown
        self._shown.add((what, detail))
        return new

    def _notice(self, text: str, sent_back: bool = False) -> None:
        self._emit(Noticed(text=text, sent_back=sent_back))
