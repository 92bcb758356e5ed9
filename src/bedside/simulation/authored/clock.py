"""The hidden state of an authored case as time passes, and what of it the clinician is shown."""

import math
from collections.abc import Callable

from bedside.cases.authored import AuthoredCase
from bedside.cases.finding_index import FindingIndex
from bedside.core.event_log import EventLog
from bedside.core.events import CUT_SHORT, FINAL, Changed, Ending, Event, Noticed, Resulted
from bedside.core.intents import NEW_CONTACT
from bedside.core.quantities import DAY
from bedside.core.seeded_random import SeededRandom
from bedside.simulation.authored.order_queue import OrderQueue
from bedside.simulation.authored.orders import OrderScheduler
from bedside.simulation.authored.people import PeopleInRoom
from bedside.simulation.authored.phases import PhaseTracker
from bedside.simulation.authored.risks import RiskScheduler

LONGEST_VALUE = 50
SAME_LOOK = 15
"""Minutes within which a finding that has not changed is not shown again."""
AFTERMATH = 180 * DAY
MOST_AFTERMATH_STEPS = 1000
MOST_SILENT_CHANGES = 100


class Clock:
    """Moves time on in an authored encounter, and emits each result, change and development as it falls due."""

    def __init__(
        self,
        case: AuthoredCase,
        finding_index: FindingIndex,
        event_log: EventLog,
        emit: Callable[[Event], None],
        seed: int,
    ) -> None:
        self.minute = 0.0
        self.ending: Ending | None = None
        """Why the case is over, once it is."""
        self._case = case
        self._log = emit
        self._shown: set[tuple[str, str]] = set()
        self._last_taken: dict[tuple[str, str], float] = {}
        self.news = 0
        """How many things the clinician has been shown."""
        self.developments = 0
        self._results = 0
        self._alerts = 0
        self._changes = 0
        self._is_over = False
        seeded_random = SeededRandom(case.id, seed)
        self.course = PhaseTracker(case, finding_index, event_log)
        self.people = PeopleInRoom(case, self.course, event_log, self.emit, self.is_new)
        self.order_queue = OrderQueue(
            case, finding_index, self.course, event_log, seeded_random, self.emit, self.people.say
        )
        self.orders = OrderScheduler(case, finding_index, self.course, self.order_queue, event_log, self.emit, emit)
        self._risk_scheduler = RiskScheduler(case, event_log, seeded_random)

    def open(self, first_words: Callable[[], None]) -> None:
        """Starts the first phase, calls `first_words`, and places the orders that were there before the
        clinician came.
        """
        self._announce_phase()
        first_words()
        for key, order in self._case.orders.items():
            if order.already_placed:
                self.order_queue.place(key, None, 0, None, None)
        if self._case.episode:
            self.pass_time(0)

    def start_turn(self) -> None:
        """Forgets what the last turn showed."""
        self._shown.clear()
        self._changes = 0

    def forget_shown(self) -> None:
        """Forgets what has been shown, since after a wait the same order or result is a new one."""
        self._shown.clear()

    def conclude(self, ending: Ending) -> None:
        """Logs the default harms and breaches, and lets an episode, or a case that was cut short, run on unseen."""
        if self.ending == "bad_outcome" and (epilogue := self.course.phase.event):
            self.notice(self.course.with_values(epilogue, self.minute))
        if ending in CUT_SHORT and not self._case.episode:
            self._run_on()  # while the standing orders still go on
        for harm in self.orders.conclude(self.minute):
            self._log(harm)
        if self._case.episode:
            self._run_its_course(ending)
        del self.people, self.order_queue, self.orders  # they refer back to this

    def _run_its_course(self, ending: Ending) -> None:
        """Judges how an episode was left, and lets it run on: if it was handed on to a follow-up, only until then."""
        self.emit(conclusion := self._risk_scheduler.conclude(ending, self.order_queue, self.minute))
        self._is_over, self.order_queue.attended = True, False
        horizon = self.minute + AFTERMATH
        if conclusion.closure != "rightly_kept_open":
            self._run_up_to(horizon)
            return
        self._run_up_to(self.order_queue.next_follow_up())
        if ending in CUT_SHORT:  # nobody chose to hand it on, so its harms count, though the plan has been judged
            self._risk_scheduler.let_conclusion_stand()
            self._run_up_to(horizon)

    def _run_up_to(self, horizon: float) -> None:
        for _ in range(MOST_AFTERMATH_STEPS):
            if self.ending in FINAL or (due := self._next_due()) >= horizon:
                break
            self.pass_time(due - self.minute)

    def _run_on(self) -> None:
        """Lets the case run on as if the clinician had stayed and done nothing, since to break off must not dodge a
        slow harm.
        """
        self._is_over = True
        if self.ending == "time_limit":
            self.ending = None
        for _ in range(MOST_AFTERMATH_STEPS):
            if self.ending or self._next_due(routine=False) == math.inf:
                break
            self.pass_time(self._next_due() - self.minute)

    def _next_due(self, routine: bool = True) -> float:
        """The minute of the next step or change. Without `routine`, what goes on in the background is left out."""
        now = self.minute
        orders = min(self.order_queue.next_due(now, routine), self.orders.next_due(now, routine))
        return min(orders, self._risk_scheduler.next_due(now), self.course.next_change(now))

    def _next_expected(self) -> float:
        """Returns when the next result is expected.

        In an episode it may never come, so a wait for it ends when it is overdue.
        """
        expected = self.order_queue.expected(self.minute) if self._case.episode else []
        return min((each.minute for each in expected), default=math.inf)

    def wait_for_news(self, patiently: bool = True) -> bool:
        """Waits until something shows, or should have, and returns false if there is nothing to wait for.

        In an episode, only `eos` waits `patiently`, for what nobody expects.
        """
        news, results, expected = self.news, self._results, self._next_expected()
        if self._case.episode and not patiently and expected == math.inf:
            return False
        while self.news == news and not self.ending and self.minute < expected:
            if min(self._next_due(routine=False), expected) == math.inf:
                return False
            self.pass_time(min(self._next_due(), expected) - self.minute, interruptible=True)
        # One set of tests comes back over an hour or two, and should not cost a turn for each.
        sitting = self.minute + NEW_CONTACT
        while self.news - news == self._results - results and (due := self._next_expected()) < sitting:
            if self.ending == "time_limit":
                break
            self.pass_time(due - self.minute, interruptible=True)
        return True

    def wait_until(self, minute: float) -> bool:
        """Waits until a minute, unless news other than a result comes first. Returns whether it got there."""
        self._run_to(minute, interruptible=True)
        return self.minute >= minute

    def pass_time(self, minutes: float, interruptible: bool = False) -> None:
        """Lets minutes pass, with each step and change at its own due time.

        If `interruptible`, any news but a result cuts that short.
        """
        self._run_to(self.minute + minutes, interruptible)

    def _run_to(self, until: float, interruptible: bool) -> None:
        started = self.minute
        limit = math.inf if self._is_over else self._case.limits.time or math.inf
        until = min(until, limit)
        while self.ending not in FINAL and (due := self._next_due()) <= until:
            if due - started >= NEW_CONTACT:
                self.people.part()
            self.minute, alerts = due, self._alerts
            if self.order_queue.advance(due):
                pass
            elif developed := self._risk_scheduler.advance(due):
                self.developments += 1
                self.emit(developed)
            elif self.course.advance(due):
                self._announce_phase()
                self.ending = self.course.phase.ends or self.ending
                self.orders.review_conditions()
            else:
                self.orders.advance(due)
            if interruptible and (self._alerts > alerts or self.ending in ("outcome", *FINAL)):
                until = due
        if self.ending not in FINAL:
            self.minute = until
        if self.minute >= limit:
            self.ending = self.ending or "time_limit"
        if until - started >= NEW_CONTACT:
            self.people.part()

    def _announce_phase(self) -> None:
        event = self.course.with_values(self.course.phase.event or "", self.minute)
        shown = event and self.course.phase.ends != "bad_outcome"  # it would give the diagnosis away
        self.emit(Changed(phase=self.course.name, text=event, seen_by=("clinician",) if shown else ()))
        self._changes += 1
        # An episode's silent changes stay silent, unless its phases are going round in a circle.
        self.news += not event and (not self._case.episode or self._changes > MOST_SILENT_CHANGES)
        self._alerts += self._changes > MOST_SILENT_CHANGES

    def emit(self, event: Event) -> None:
        """Logs an event at the present minute, unless it is a result that has just been shown."""
        if isinstance(event, Resulted) and not self._is_new_result(event):
            event.minute = self.minute
            self.orders.note_result(event, None)
            return
        # One sentence may cover calf, ankle and foot, and is read once.
        repeated = (
            isinstance(event, Resulted) and len(event.text) > LONGEST_VALUE and not self.is_new("text", event.text)
        )
        if repeated or self._is_over:
            event.seen_by = ()
        self.news += "clinician" in event.seen_by
        self._results += isinstance(event, Resulted) and bool(event.seen_by)
        self._alerts += not isinstance(event, Resulted) and "clinician" in event.seen_by
        self._log(event)
        if isinstance(event, Resulted):
            self.orders.note_result(event, event.number)

    def _is_new_result(self, result: Resulted) -> bool:
        """Returns whether a result is to be shown.

        Overlapping examinations show a finding once, and a series of samples shows each.
        """
        line = result.finding, f"{result.name} {result.text}"
        last = self._last_taken.get(line, -math.inf)
        is_new = self.is_new(*line) or result.taken - last >= SAME_LOOK
        if is_new:
            self._last_taken[line] = result.taken
        return is_new

    def is_new(self, what: str, detail: str) -> bool:
        """Whether this has yet to be said or done since the turn, or its last wait, began."""
        new = (what, detail) not in self._shown
        self._shown.add((what, detail))
        return new

    def has_shown(self, what: str, detail: str) -> bool:
        """Whether `is_new` has been asked about this since the turn, or its last wait, began."""
        return (what, detail) in self._shown

    def notice(self, text: str, sent_back: bool = False) -> None:
        """Tells the clinician something about their own turn. `sent_back` marks an action that was not done."""
        self.emit(Noticed(text=text, sent_back=sent_back))
