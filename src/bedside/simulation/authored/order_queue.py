"""The life of each order: accepted, carried out, resulted and seen. In an episode any step can stall."""

import heapq
import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bedside.cases.authored import AuthoredCase
from bedside.cases.episode import OrderStall
from bedside.cases.finding_index import FindingIndex, ResultLine
from bedside.catalog.vocabulary import CatalogEntry
from bedside.core.event_log import EventLog
from bedside.core.events import Event, Noticed, OrderStage, Progressed, Resulted, Tracked
from bedside.core.intents import FOLLOW_UP
from bedside.core.quantities import DAY
from bedside.core.seeded_random import SeededRandom
from bedside.core.transcript import span_of
from bedside.simulation.authored.phases import PhaseTracker

USUAL_FOLLOW_UP = 7 * DAY
WAITING_FOR: dict[OrderStage, str] = {
    "accepted": "placed, and not accepted.",
    "carried_out": "accepted, and not yet carried out.",
    "resulted": "carried out, with no result yet.",
    "seen": "resulted, and the result has not reached you.",
}


@dataclass
class _Job:
    key: str
    side: str | None
    order: CatalogEntry
    counts_as: tuple[str, ...]
    starts: float
    """Minutes from being accepted to being carried out."""
    event: int | None
    """The number of its `Ordered` event, unless it was placed before the encounter."""
    routine: bool
    """Whether it is a repeat, for which nobody waits unless they say so."""
    step: OrderStage | None = "accepted"
    """The next one."""
    lines: list[ResultLine] = field(default_factory=list)
    due: float = 0
    taken: float = 0
    stall: OrderStall | None = None
    free_at: float = math.inf
    outlasted: set[OrderStall] = field(default_factory=set)


class ExpectedResult(NamedTuple):
    """When the clinician has been told to expect a result or a step, whether or not it will come."""

    minute: float
    key: str
    event: int | None
    has_result: bool


class OrderQueue:
    """Holds the orders that are under way, and moves each to its next step when that is due."""

    def __init__(
        self,
        case: AuthoredCase,
        finding_index: FindingIndex,
        course: PhaseTracker,
        event_log: EventLog,
        seeded_random: SeededRandom,
        emit: Callable[[Event], None],
        voice: Callable[[str, str | None], None],
    ) -> None:
        self.attended = True
        """Once the episode is over, nobody sees a result."""
        self._case = case
        self._finding_index = finding_index
        self._course = course
        self._event_log = event_log
        self._emit = emit
        self._voice = voice
        self._stalls = [
            (key, stall)
            for key, order in case.orders.items()
            for index, stall in enumerate(order.stalls)
            if seeded_random.happens(f"{key} stall {index}", stall.chance)
        ]
        self._queue: list[tuple[float, int, _Job]] = []
        self._tickets = itertools.count()
        self._stalled: dict[tuple[str, OrderStage | None], _Job] = {}
        self._board: dict[str, _Job] = {}
        self._expected: list[ExpectedResult] = []

    def place(
        self, key: str, side: str | None, now: float, start: float | None, event: int | None, routine: bool = False
    ) -> float:
        """Starts an order on its way, `start` minutes from now. Returns the minutes until it should be finished."""
        order, counts_as = self._finding_index.order(key), self._finding_index.counts_as(key, side)
        written = (self._case.orders[each].starts for each in counts_as if each in self._case.orders)
        usual = USUAL_FOLLOW_UP if self._case.episode and key == FOLLOW_UP else 0
        job = _Job(key, side, order, counts_as, start or next(filter(None, written), usual), event, routine)
        self._enqueue(job, now)
        for step in ("accepted", "carried_out", "resulted"):  # it replaces one that is stuck, or both might go through
            if (stuck := self._stalled.get((key, step))) and stuck.free_at == math.inf:
                del self._stalled[key, step]
        at_once = order.kind == "exam" and not job.starts
        tracked = order.kind != "care" or key == FOLLOW_UP or key in self._case.orders
        if tracked and not at_once:
            self._show(job, now)
        parts = [job.starts + takes for takes, _ in self._results(job, now)]
        self._expected = self.expected(now)
        self._expected += [ExpectedResult(now + due, key, event, bool(parts)) for due in parts or [job.starts] if due]
        return max(parts, default=job.starts)

    def cancel(self, is_meant: Callable[[str], bool]) -> list[tuple[str, int | None]]:
        """Withdraws the orders that are meant and have not been finished. Returns the id and event of each."""

        def withdrawn(job: _Job) -> bool:
            unanswered = job.step == "resulted" and job.order.kind in ("test", "consult")
            return is_meant(job.key) and (job.step in ("accepted", "carried_out") or unanswered)

        jobs = [job for job in [*(job for _, _, job in self._queue), *self._stalled.values()] if withdrawn(job)]
        self._queue = sorted(entry for entry in self._queue if not withdrawn(entry[2]))
        self._stalled = {place: job for place, job in self._stalled.items() if not withdrawn(job)}
        self._board = {key: job for key, job in self._board.items() if not withdrawn(job)}
        found = dict.fromkeys((job.key, job.event) for job in jobs)
        self._expected = [each for each in self._expected if (each.key, each.event) not in found]
        return list(found)

    def next_due(self, now: float, routine: bool = True) -> float:
        """The minute of the next step. Without `routine`, the steps of repeats are left out."""
        if routine and not self._stalled:
            return self._queue[0][0] if self._queue else math.inf
        freed = (now if self._is_repaired(job) else job.free_at for job in self._stalled.values())
        queued = self._queue[:1] if routine else [entry for entry in self._queue if not entry[2].routine]
        return min(min(queued)[0] if queued else math.inf, min(freed, default=math.inf))

    def expected(self, now: float) -> list[ExpectedResult]:
        """Returns the results that the clinician still expects."""
        return [each for each in self._expected if each.minute > now]

    def advance(self, now: float) -> bool:
        """Takes one step that is due, if there is one."""
        if self._queue and self._queue[0][0] <= now:
            self._step(heapq.heappop(self._queue)[2], now)
            return True
        if freed := [job for job in self._stalled.values() if job.free_at <= now or self._is_repaired(job)]:
            self._free(freed[0], now)
        return bool(freed)

    def report(self, now: float) -> Iterator[Tracked]:
        """Yields the state of each order that is not known to be finished.

        Asking brings a result that was only lying unread.
        """
        for key, job in list(self._board.items()):
            text = WAITING_FOR[job.step] if job.step else "carried out."
            if job.stall and job.step == "seen" and not (job.stall.until or job.stall.lasts):
                text = f"resulted. {job.stall.why}"
                self._free(job, now)
            elif job.stall:
                text += f" {job.stall.why}"
            elif job.step:
                text += f" It is due in {span_of(job.due - now)}."
            yield Tracked(name=job.order.name, counts_as=job.counts_as, text=text)
            if not job.step:
                del self._board[key]

    def next_follow_up(self) -> float:
        """Returns the minute of the next follow-up that will take place, or infinity."""
        booked = (due for due, _, job in self._queue if job.key == FOLLOW_UP and not self._stall_of(job))
        return min(booked, default=math.inf)

    def is_stalled(self, key: str) -> bool:
        """Returns whether an order that counts as `key` has stalled."""
        return any(key in job.counts_as for job in self._stalled.values())

    def _show(self, job: _Job, now: float) -> None:
        """Lists an order for the next check.

        Of two like orders, that shows the one which is stuck unread, or else due sooner.
        """
        shown = self._board.get(job.key)
        unread = shown and shown.stall and shown.step == "seen"
        sooner = shown and shown.step == "carried_out" and not shown.stall and shown.due < now + job.starts
        if not (unread or sooner):
            self._board[job.key] = job

    def _enqueue(self, job: _Job, due: float) -> None:
        job.due = due
        heapq.heappush(self._queue, (due, next(self._tickets), job))

    def _is_repaired(self, job: _Job) -> bool:
        return bool(job.stall and job.stall.until and self._event_log.first(job.stall.until))

    def _free(self, job: _Job, now: float) -> None:
        del self._stalled[job.key, job.step]
        job.outlasted.update(filter(None, [job.stall]))
        job.stall, job.free_at = None, math.inf
        self._enqueue(job, now)

    def _stall_of(self, job: _Job) -> OrderStall | None:
        for key, stall in self._stalls:
            fits = stall.before == job.step and key in job.counts_as and stall not in job.outlasted
            if fits and self._event_log.allows(stall.when, stall.until):
                return stall
        return None

    def _step(self, job: _Job, now: float) -> None:
        if not (step := job.step) or (step == "seen" and not self.attended):
            return
        stall = self._stall_of(job)
        if self._case.episode and (stall or job.key in self._board or step == "carried_out"):
            self._emit(Progressed(name=job.order.name, counts_as=job.counts_as, step=step, stalled=stall and stall.why))
        if step == "carried_out" and job.key == FOLLOW_UP and self._case.episode:
            self._emit(
                Noticed(text="The patient has missed the follow-up." if stall else "It is time for the follow-up.")
            )
        if stall:
            self._hold(job, stall, now)
            return
        self._stalled.pop((job.key, step), None)  # a new order has got past where the last one stuck
        if step == "accepted":
            job.step = "carried_out"
            self._enqueue(job, now + job.starts)
        elif step == "carried_out":
            self._carry_out(job, now)
        elif step == "resulted":
            job.step = "seen"
            self._enqueue(job, now)
        else:
            job.step = None
            if (job.order.gives_result or not self._case.episode) and self._board.get(job.key) is job:
                del self._board[job.key]
            for line in job.lines:
                if job.order.kind == "consult":
                    self._emit(Resulted(**self._course.up_to_date(line, now)._asdict(), taken=now))
                else:
                    self._emit(Resulted(**line._asdict(), taken=job.taken))

    def _hold(self, job: _Job, stall: OrderStall, now: float) -> None:
        if stall.once:
            self._stalls = [each for each in self._stalls if each[1] is not stall]
        # Ordering it again does not put the clock back on a delay.
        earlier = self._stalled.get((job.key, job.step))
        job.stall, lasts = stall, math.inf if stall.lasts is None else stall.lasts
        job.free_at = earlier.free_at if earlier and earlier.stall is stall else now + lasts
        self._stalled[job.key, job.step] = job
        if stall.says:
            self._voice(stall.says, stall.by)

    def _carry_out(self, job: _Job, now: float) -> None:
        job.step, job.taken = None, now
        for index, (takes, lines) in enumerate(self._results(job, now)):
            part = replace(job, outlasted=set(job.outlasted)) if index else job
            part.step, part.lines = "resulted", lines
            self._enqueue(part, now + takes)

    def _results(self, job: _Job, now: float) -> list[tuple[float, list[ResultLine]]]:
        """What the order would show now, by how long each part takes."""
        order = job.order
        lines = self._finding_index.lines(job.key, job.side, self._course.phase)
        if order.kind != "consult":  # a consultant answers on what is known when they reply
            lines = [self._course.up_to_date(line, now) for line in lines]
        unavailable = bool(lines) and all(line.source == "none" for line in lines)
        later = order.kind in ("test", "consult") and not (self._case.instant_results or unavailable)
        parts: dict[float, list[ResultLine]] = {}
        for line in lines:
            # A culture sent with a panel takes its own days.
            slowest = self._finding_index.order(line.finding).minutes
            takes = 0 if not later else slowest if slowest >= DAY and order.members else order.minutes
            if later and self._finding_index.is_own(line.finding) and self._case.orders[line.finding].takes is not None:
                takes = slowest  # though it was reached through an order in the catalogue
            parts.setdefault(takes, []).append(line)
        return list(parts.items())
