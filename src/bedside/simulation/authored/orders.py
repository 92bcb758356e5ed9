"""An order from being placed to being stopped: when it starts, repeats or meets its condition."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from bedside.cases.authored import AuthoredCase
from bedside.cases.finding_index import FindingIndex
from bedside.catalog.values import WATCHED, ResultValue, name_of, order_for, value_in
from bedside.catalog.vocabulary import vocabulary
from bedside.core.event_log import EventLog
from bedside.core.events import Event, Noticed, Ordered, Progressed, Resulted, Stopped
from bedside.core.images import marks_in
from bedside.core.intents import DISCHARGE, FOLLOW_UP, Order, Stop, Threshold, Timing
from bedside.core.quantities import DAY
from bedside.core.transcript import span_of
from bedside.simulation.authored.default_harms import DefaultHarms, PlacedOrder
from bedside.simulation.authored.money import is_charged, money_left
from bedside.simulation.authored.order_queue import OrderQueue
from bedside.simulation.authored.phases import PhaseTracker
from bedside.simulation.authored.receipts import condition_text, dosing_text, receipt
from bedside.simulation.authored.safety import SafetyChecks

MOST_REPEATS = 100
"""How often one order is repeated before it must be renewed. It bounds the work of a long wait."""
WATCH_INTERVAL = 5
"""Minutes from one look to the next at a moving value on which an order hangs."""


@dataclass(eq=False)
class _Pending:
    """Something that is still to be done: a first dose or sample, a repeat, a stop, or any of them on a condition."""

    intent: Order | Stop
    due: float
    placed: PlacedOrder | None = None
    done: int = 0
    """How many times it has been carried out."""
    waiting: bool = False
    """Whether its condition was last found not to hold."""


class OrderScheduler:
    """Places, repeats and stops the orders of one encounter. Each that is carried out goes to the order queue."""

    def __init__(
        self,
        case: AuthoredCase,
        finding_index: FindingIndex,
        course: PhaseTracker,
        order_queue: OrderQueue,
        event_log: EventLog,
        emit: Callable[[Event], None],
        emit_routine: Callable[[Event], None],
    ) -> None:
        """What goes to `emit_routine` is shown, but is no news and so cuts no wait short."""
        self._case = case
        self._finding_index = finding_index
        self._course = course
        self._order_queue = order_queue
        self._event_log = event_log
        self._emit = emit
        self._emit_routine = emit_routine
        self._placed: list[PlacedOrder] = []
        self._last: dict[str, PlacedOrder] = {}
        self._running: list[PlacedOrder] = []
        """The infusions and schedules among the orders, which a new one may replace."""
        self._pending: list[_Pending] = []
        self._results: list[tuple[Resulted, int | None]] = []
        self._had_effect: set[int] = set()

    def place(self, order: Order, now: float) -> None:
        """Places an order to which there is no objection, and gives the receipt."""
        if order.timing.condition:
            self._hang(order, order.timing.condition, now)
        else:
            self._place(order, now, self._emit)

    def stop(self, stop: Stop, now: float) -> None:
        """Stops or cancels whatever is meant, now or when its timing says."""
        if stop.timing.condition:
            self._hang(stop, stop.timing.condition, now)
        elif stop.timing.start:
            self._pending.append(_Pending(replace(stop, timing=Timing()), now + stop.timing.start))
            self._emit(Noticed(text=f"{self._name(stop)}: to be stopped in {span_of(stop.timing.start)}."))
        else:
            self._stop(stop, now, self._emit)

    def duplicate_of(self, order: Order, now: float) -> str | None:
        """Returns why an order adds nothing to an earlier one, or None if it does add something."""
        entry, last = self._finding_index.order(order.order), self._last.get(order.order)
        # In an episode the first may have gone astray, and ordering again is a way to mend that.
        if not last or last.stopped < math.inf or self._case.episode or order.timing != Timing():
            return None
        if last.order.side and order.side and last.order.side != order.side:
            return None
        if entry.once and last.began <= now:
            return f"already ordered, at {span_of(last.began)}"
        due = [each.minute for each in self._order_queue.expected(now) if each.event == last.event]
        is_imaging = entry.kind == "test" and entry.site and entry.modality not in (None, "culture")
        if due and (entry.kind == "consult" or is_imaging):
            return f"already under way, and due in {span_of(max(due) - now)}"
        return None

    def over_limit(self, order: Order) -> str | None:
        """Returns why an order cannot be paid for, or None if it can."""
        entry, left = self._finding_index.order(order.order), money_left(self._case, self._event_log.events)
        if left is None or not is_charged(entry.kind) or (entry.price or 0) <= left:
            return None
        return f"{entry.name} was not ordered. It costs ${entry.price:,.0f}, and ${left:,.0f} is left."

    def note_effect(self) -> None:
        """The last order has changed the patient, so it can no longer be taken back."""
        self._had_effect.update(each.event for each in self._placed[-1:])

    def note_result(self, result: Resulted, event: int | None) -> None:
        """Keeps a result, and has each condition looked at again."""
        self._results.append((result, event))
        self.review_conditions()

    def review_conditions(self) -> None:
        """Has each condition looked at again, after a result or a change in the patient."""
        for pending in self._pending:
            pending.waiting = False

    def latest_results(self, key: str) -> list[Resulted]:
        """The latest result of each finding that an order brings."""
        findings = {line.finding for line in self._finding_index.lines(key, None, self._course.phase)}
        # One that still has an image's mark repeated the one before it, and was never shown.
        shown = (result for result, _ in self._results if not marks_in(result.text))
        return list({result.name: result for result in shown if result.finding in findings}.values())

    @property
    def ordered(self) -> list[str]:
        """The id of each order that stands or is on hold, those from before the encounter included."""
        earlier = [key for key, order in self._case.orders.items() if order.already_placed]
        return [*earlier, *(each.order.order for each in self._placed), *(each.intent.order for each in self._pending)]

    def upcoming(self) -> Iterator[tuple[str, float]]:
        """The id and minute of each order that is due to start or repeat."""
        for each in self._pending:
            if isinstance(each.intent, Order) and not each.intent.timing.condition:
                yield each.intent.order, each.due

    def statuses(self, now: float) -> Iterator[str]:
        """Yields a line for each thing that is still to be done."""
        for each in self._pending:
            condition, what = each.intent.timing.condition, "to stop" if isinstance(each.intent, Stop) else "due"
            when = f"when {condition_text(condition)}" if condition else f"in {span_of(each.due - now)}"
            yield f"{self._name(each.intent)}: {what}{' again' if each.done else ''} {when}."

    def next_due(self, now: float, routine: bool = True) -> float:
        """Returns when something is next to be done. Without `routine`, repeats and what is days away are left out."""
        if not self._pending:
            return math.inf
        live = (each for each in self._pending if not each.waiting)
        due = (each.due for each in live if routine or (not each.done and each.due < now + DAY))
        return max(now, min(due, default=math.inf))

    def advance(self, now: float) -> None:
        """Does the first thing that is due."""
        pending = next(each for each in self._pending if each.due <= now and not each.waiting)
        intent = pending.intent
        if intent.timing.condition:
            self._try_condition(pending, intent.timing.condition, now)
            return
        self._pending.remove(pending)
        if isinstance(intent, Stop):
            self._stop(intent, now, self._emit_routine)
        elif pending.placed and pending.done:
            self._repeat(pending.placed, pending.done, now)
        elif pending.placed:
            self._start(pending.placed, now)

    def conclude(self, now: float) -> list[Event]:
        """Ends the standing orders, and returns the default harms and the breaches that all the orders come to."""
        for pending in self._pending:
            if isinstance(pending.intent, Stop) and not pending.intent.timing.condition:
                for placed in self._meant_by(pending.intent):
                    placed.stopped = pending.due
        self._pending.clear()
        breaches = SafetyChecks(self._case, self._finding_index, self._event_log.events, self._placed).breaches()
        return [*DefaultHarms(self._case, self._finding_index).found_in(self._placed, now), *breaches]

    def _name(self, intent: Order | Stop) -> str:
        return self._finding_index.order(intent.order).name

    def _event(self, order: Order, status: str) -> Ordered:
        entry = self._finding_index.order(order.order)
        if self._case.limits.money is not None and is_charged(entry.kind) and entry.price and status:
            status += f" (${entry.price:,.0f})"
        return Ordered(
            order=order.order,
            name=entry.name,
            kind=entry.kind,
            counts_as=self._finding_index.counts_as(order.order, order.side),
            doses=(order.dose,) if order.dose else (),
            route=order.route,
            infusion=order.infusion,
            over=order.over,
            every=order.timing.every,
            price=0 if entry.kind == "exam" and entry.price is None else entry.price,
            receipt=receipt(order, status),
        )

    def _status(self, order: Order, takes: float, now: float) -> str:
        entry = self._finding_index.order(order.order)
        if order.continued and not order.dose:
            return "continued as before"
        if self._case.episode:  # where a receipt promises nothing
            untracked = entry.kind == "care" and order.order not in self._case.orders
            if takes:
                return f"placed, due in {span_of(takes)}"
            return "" if entry.kind == "exam" else "done" if untracked else "placed"
        if entry.kind == "consult":
            return f"requested, due in {span_of(takes)}" if takes else "requested"
        if entry.gives_result:
            return f"ordered, due in {span_of(takes)}" if takes else ""
        done = "continued" if order.continued else "started" if order.infusion else "given" if order.dose else "done"
        return f"{done} at {span_of(now)}"

    def _place(self, order: Order, now: float, emit: Callable[[Event], None], upon: int | None = None) -> None:
        entry, start, number = (
            self._finding_index.order(order.order),
            order.timing.start or 0,
            len(self._event_log.events),
        )
        placed = PlacedOrder(order, number, now + start)
        if order.order == DISCHARGE:  # nobody is at home to repeat an examination
            self._pending = [
                each for each in self._pending if self._finding_index.order(each.intent.order).kind != "exam"
            ]
        self._replace_earlier(placed)
        # A booking is made now, whenever it is for. In an episode, only a stall makes it late.
        is_booking = order.order == FOLLOW_UP or entry.kind in ("care", "consult")
        if start and not (self._case.episode or is_booking):
            event = self._event(order, f"scheduled for {span_of(start)} from now")
            event.scheduled_for = placed.began
            self._pending.append(_Pending(order, placed.began, placed))
        elif start and not self._case.episode:
            event = self._event(order, f"booked for {span_of(start)} from now")
            self._order_queue.place(order.order, order.side, now, None, number)
        else:
            if entry.gives_result and entry.minutes >= DAY and not order.timing.every:
                start += max(0, (order.timing.lasts or 0) - entry.minutes)  # a recording is read when it is over
            takes = self._order_queue.place(order.order, order.side, now, start, number)
            event = self._event(order, self._status(order, takes, now))
            self._plan_repeat(placed, 1)
        event.upon = upon
        self._placed.append(placed)
        if self._case.values:  # it may set one moving
            self.review_conditions()
        self._last[order.order] = placed
        emit(event)

    def _replace_earlier(self, new: PlacedOrder) -> None:
        """A new rate or schedule takes the place of the last, where a single dose comes on top of it."""
        order = new.order
        if not (order.timing.every or (order.infusion and order.dose)):
            return
        for placed in self._running:
            old = placed.order
            alike = (old.order, old.route, old.infusion) == (order.order, order.route, order.infusion)
            if alike and placed.began <= new.began < placed.stopped:
                placed.stopped = new.began
                if order.continued and order.timing.every:  # no extra dose is given to carry on
                    new.began += order.timing.every
        self._running = [*(placed for placed in self._running if placed.stopped == math.inf), new]

    def _start(self, placed: PlacedOrder, now: float) -> None:
        order = placed.order
        counts_as = self._finding_index.counts_as(order.order, order.side)
        self._emit(Progressed(name=self._name(order), counts_as=counts_as, step="carried_out", scheduled=placed.event))
        self._order_queue.place(order.order, order.side, now, None, placed.event)
        if not self._finding_index.order(order.order).gives_result:
            given = ", ".join(filter(None, [dosing_text(order), self._status(order, 0, now)]))
            self._emit_routine(Noticed(text=f"{self._name(order)}: {given}, as scheduled."))
        self._plan_repeat(placed, 1)

    def _plan_repeat(self, placed: PlacedOrder, done: int) -> None:
        order, entry = placed.order, self._finding_index.order(placed.order.order)
        # In an episode the patient takes the doses, and the case says what comes of that.
        is_played = entry.gives_result or (entry.kind == "treatment" and not self._case.episode)
        if is_played and order.timing.every and not order.timing.as_needed:
            due = placed.began + done * order.timing.every
            if due < placed.last_minute():
                self._pending.append(_Pending(order, due, placed, done))

    def _repeat(self, placed: PlacedOrder, done: int, now: float) -> None:
        if now >= placed.last_minute():
            return
        order = placed.order
        if done > MOST_REPEATS:
            self._emit_routine(
                Noticed(text=f"{self._name(order)} has been repeated {MOST_REPEATS} times, and has lapsed.")
            )
            return
        if self._finding_index.order(order.order).gives_result and (too_dear := self.over_limit(order)):
            self._emit(Noticed(text=too_dear, sent_back=True))
            return
        single = replace(order, dose=order.later_dose or order.dose, continued=False, timing=Timing())
        self._order_queue.place(order.order, order.side, now, None, len(self._event_log.events), routine=True)
        gives_result = self._finding_index.order(order.order).gives_result
        event = self._event(single, "" if gives_result else self._status(single, 0, now))
        event.repeats = placed.event
        if done > 1:  # one receipt shows that the schedule is running
            event.receipt = ""
        if not gives_result:
            event.price = 0  # a drug's price is that of its course
        self._emit_routine(event)
        self._plan_repeat(placed, done + 1)

    def _is_meant(self, key: str, stop: Stop) -> bool:
        """Returns whether a stop covers an order.

        To stop a class stops its drugs, and to cancel a panel cancels its members, but not the other way round.
        """
        if self._finding_index.is_own(key) or self._finding_index.is_own(stop.order):
            return stop.order in self._finding_index.counts_as(key, None)
        shared = vocabulary()
        same_study = stop.order in shared.modalities and shared.order(key).modality == stop.order
        return same_study or stop.order in shared.classes(key) or key in shared.members(stop.order)

    def _meant_by(self, stop: Stop) -> list[PlacedOrder]:
        return [each for each in self._placed if each.stopped == math.inf and self._covers(stop, each.order)]

    def _covers(self, stop: Stop, order: Order) -> bool:
        named = self._is_meant(order.order, stop) or bool(order.drug and self._is_meant(order.drug, stop))
        return named and (order.infusion or not stop.infusion)

    def _stop(self, stop: Stop, now: float, emit: Callable[[Event], None]) -> None:
        meant = self._meant_by(stop)
        dropped = [each for each in self._pending if isinstance(each.intent, Order) and self._covers(stop, each.intent)]
        self._pending = [each for each in self._pending if each not in dropped]
        withdrawn = [] if stop.infusion else self._order_queue.cancel(lambda key: self._is_meant(key, stop))
        events = {event for _, event in withdrawn} | {
            each.placed.event for each in dropped if each.placed and not each.done
        }
        cancels = sorted(event for event in events if event is not None and event not in self._had_effect)
        for placed in meant:
            placed.stopped = now
        self._placed = [each for each in self._placed if each.event not in cancels]
        counts_as = self._finding_index.counts_as(stop.order, None)
        emit(Stopped(order=stop.order, counts_as=counts_as, cancels=tuple(cancels)))
        if withdrawn or any(not each.done for each in dropped):
            status = "cancelled"
        elif self._finding_index.order(stop.order).gives_result:
            status = "no more will be done"
        else:
            status = f"stopped at {span_of(now)}, and not to be given again unless it is ordered"
        emit(Noticed(text=f"{self._name(stop)}: {status}."))

    def _hang(self, intent: Order | Stop, condition: Threshold, now: float) -> None:
        what = "to be stopped" if isinstance(intent, Stop) else receipt(intent, "on hold, and to be done")
        later = f", from {span_of(intent.timing.start)} from now" if intent.timing.start else ""
        watched = "" if condition.measure in WATCHED else " It goes by results, so order the test."
        self._emit(Noticed(text=f"{self._name(intent)}: {what} when {condition_text(condition)}{later}.{watched}"))
        self._pending = [each for each in self._pending if each.intent != intent]
        self._pending.append(_Pending(intent, now + (intent.timing.start or 0)))

    def _reading(self, condition: Threshold, now: float) -> tuple[ResultValue, int | None] | None:
        """The value that a condition goes by, with its event. Unless it is watched, it is the latest result."""
        key = order_for(condition.measure)
        if condition.measure in WATCHED:
            written = self._finding_index.lines(key, None, self._course.phase)
            lines = (self._course.up_to_date(line, now) for line in written)
            values = (value_in(condition, line.finding, line.text) for line in lines)
            return next(filter(None, values), ResultValue("", None)), None
        if any(key in self._finding_index.counts_as(each.key, None) for each in self._order_queue.expected(now)):
            newest = [
                each for each in self._results if each[0].minute == now and each[0].taken < now
            ]  # an older one is out of date
        else:
            newest = self._results
        for result, event in reversed(newest):
            if value := value_in(condition, result.finding, result.text):
                return value, event
        return None

    def _try_condition(self, pending: _Pending, condition: Threshold, now: float) -> None:
        intent, reading = pending.intent, self._reading(condition, now)
        if reading is None or reading[0].meets is False:
            if condition.measure in WATCHED and self._course.is_any_value_moving(now):
                pending.due = now + WATCH_INTERVAL
            else:
                pending.waiting = True
            return
        value, event = reading
        self._pending.remove(pending)
        if value.meets is None:
            text = f"{self._name(intent)} is no longer on hold: {condition_text(condition)} cannot be evaluated."
            self._emit(Noticed(text=f"{text} Nothing was done, so decide yourself.", sent_back=True))
            return
        self._emit_routine(Noticed(text=f"A condition is met: {name_of(condition.measure)} is {value.text}."))
        if isinstance(intent, Stop):
            self._stop(intent, now, self._emit_routine)
        elif too_dear := self.over_limit(intent):
            self._emit(Noticed(text=too_dear, sent_back=True))
        else:
            timing = replace(intent.timing, start=None, condition=None)
            self._place(replace(intent, timing=timing), now, self._emit_routine, event)
