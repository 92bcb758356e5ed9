"""The harms that need no rule in the case: a gross overdose, and a major operation that nothing calls for."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from bedside.cases.authored import NEEDLESS_OPERATION, NO_CEILING, OVERDOSE, AuthoredCase
from bedside.cases.finding_index import FindingIndex
from bedside.catalog.limits import LIGHTEST_ADULT, scaled
from bedside.catalog.vocabulary import vocabulary
from bedside.core.events import Developed, Dose
from bedside.core.intents import OPERATION, Order
from bedside.core.quantities import DAY, Ceiling, ceiling_of, dose_text
from bedside.core.transcript import span_of
from bedside.simulation.authored.objections import limits_for

FORESEEN = 8 * DAY
"""How much of a standing order is added up. It covers the catalogue's longest window."""
ROUTINE_INTERVAL = 4 * 60
"""A drug at this interval or longer is taken to go on after the encounter. Others would be reviewed first."""
MOST_DOSES = 500
SLICE = 15
"""Minutes. What runs in slowly is added up in slices of this length."""


@dataclass
class PlacedOrder:
    """An order that stands, with the minutes at which it began and was stopped or replaced."""

    order: Order
    event: int
    began: float
    stopped: float = math.inf

    def last_minute(self) -> float:
        """The minute before which its last dose or sample falls."""
        timing = self.order.timing
        by_count = timing.times * timing.every if timing.times and timing.every else math.inf
        return min(self.stopped, self.began + min(timing.lasts or math.inf, by_count))


class _Share(NamedTuple):
    """One dose, as a share of the ceiling for its route."""

    minute: float
    share: float
    event: int


def _in_full(dose: Dose) -> Dose:
    """A dose per kilogram is left as one only when the case gives no weight. It is then read generously."""
    if "/kg" not in dose.unit:
        return dose
    return Dose(amount=dose.amount * LIGHTEST_ADULT, unit=dose.unit.replace("/kg", ""))


def _slices(start: float, minutes: float, amount: float) -> Iterator[tuple[float, float]]:
    count = max(1, math.ceil(min(minutes, FORESEEN) / SLICE))
    each = amount / max(1, math.ceil(minutes / SLICE))
    yield from ((start + index * SLICE, each) for index in range(count))


def _amounts(placed: PlacedOrder, first: Dose, now: float) -> Iterator[tuple[float, float]]:
    """The minute and amount of each dose, those still to come included."""
    order, timing, end = placed.order, placed.order.timing, placed.last_minute()
    if first.unit.endswith("/h"):
        minutes = max(0, min(end, now) - placed.began)
        yield from _slices(placed.began, minutes, first.amount * minutes / 60)
        return
    yield from _slices(placed.began, min(order.over or 0, DAY), first.amount)
    if timing.every and not timing.as_needed:
        goes_on = timing.every >= ROUTINE_INTERVAL or timing.lasts or timing.times
        end = min(end, placed.began + FORESEEN, math.inf if goes_on else now)
        later = _in_full(order.later_dose or first).amount
        count = min(MOST_DOSES, math.ceil(round((end - placed.began) / timing.every, 6)))
        for index in range(1, count):
            yield from _slices(placed.began + index * timing.every, min(order.over or 0, timing.every), later)


def _first_excess(shares: list[_Share], window: float) -> list[_Share]:
    shares, start, total = sorted(shares), 0, 0.0
    for end, dose in enumerate(shares):
        total += dose.share
        while shares[start].minute <= dose.minute - window:
            total -= shares[start].share
            start += 1
        if round(total, 6) > 1:
            return shares[start : end + 1]
    return []


def _ceiling_text(ceiling: Ceiling) -> str:
    amount = dose_text(Dose(amount=ceiling.amount, unit=ceiling.unit))
    return f"{amount} in {span_of(ceiling.window)}" if ceiling.window else amount


def _harm(key: str, text: str, events: list[int]) -> Developed:
    return Developed(development=key, text=text, because=tuple(sorted(set(events))), seen_by=())


class DefaultHarms:
    """Finds the default harms in the orders of one encounter."""

    def __init__(self, case: AuthoredCase, finding_index: FindingIndex) -> None:
        self._case = case
        self._finding_index = finding_index

    def found_in(self, orders: list[PlacedOrder], now: float) -> Iterator[Developed]:
        """Yields an event for each drug that went over a ceiling, and for each needless operation."""
        by_drug: dict[str, list[PlacedOrder]] = defaultdict(list)
        for placed in orders:
            limits = limits_for(placed.order)
            if placed.order.dose:
                by_drug[limits.drug if limits else placed.order.order].append(placed)
            if self._is_needless_operation(placed.order):
                name = self._finding_index.order(placed.order.order).name
                text = f"{name} was ordered, and nothing in the case calls for it."
                yield _harm(NEEDLESS_OPERATION, text, [placed.event])
        yield from filter(None, (self._overdose(same_drug, now) for same_drug in by_drug.values()))

    def _is_needless_operation(self, order: Order) -> bool:
        counts_as = self._finding_index.counts_as(order.order, order.side)
        # An imported or compiled case lists no treatments, so its silence is no verdict.
        if OPERATION not in counts_as or self._case.rubric_derived or self._case.compiled:
            return False
        judged = self._case.named_ids
        if order.order == OPERATION:  # it does not say which, so any that the case names will do
            known = (key for key in judged if key in self._case.orders or key in vocabulary().orders)
            if any(OPERATION in self._finding_index.counts_as(key, None) for key in known):
                return False
        return not judged.intersection([*counts_as, *self._finding_index.order(order.order).called_for_by])

    def _ceilings(self, order: Order) -> tuple[list[Ceiling], Ceiling | None]:
        """Returns the ceilings for an order's route, and the fastest that one dose may be given."""
        case, weight = self._case, self._case.patient.weight
        for key in self._finding_index.counts_as(order.order, None):
            if key in case.orders and (own := case.orders[key].ceilings):
                ceilings = [ceiling_of(text, weight) for text in own if text.lower() != NO_CEILING]
                return ceilings, None
        if not (limits := limits_for(order)):
            return [], None
        fastest = scaled(limits.fastest, weight) if limits.fastest and order.route == "iv" else None
        return limits.ceilings(order.route, weight), fastest

    def _overdose(self, orders: list[PlacedOrder], now: float) -> Developed | None:
        shares: dict[float, list[_Share]] = defaultdict(list)
        named: dict[tuple[float, int], Ceiling] = {}
        name = self._finding_index.order(orders[0].order.order).name
        for placed in orders:
            if not placed.order.dose:
                continue
            dose, (ceilings, fastest) = _in_full(placed.order.dose), self._ceilings(placed.order)
            if too_fast := self._too_fast(placed.order, dose, ceilings, fastest):
                return _harm(OVERDOSE, f"{name} went over its ceiling of {_ceiling_text(too_fast)}.", [placed.event])
            # A drug that is infused is held to its rate. Only a fluid is also added up, over a day.
            has_rate = any(ceiling.unit == dose.unit and not ceiling.window for ceiling in ceilings)
            for ceiling in ceilings:
                if not ceiling.window or ceiling.unit != dose.unit.removesuffix("/h"):
                    continue
                if not has_rate or (ceiling.unit == "mL" and ceiling.window >= DAY):
                    named[ceiling.window, placed.event] = ceiling
                    most = ceiling.amount or math.ulp(1)
                    doses = _amounts(placed, dose, now)
                    shares[ceiling.window] += [_Share(minute, amount / most, placed.event) for minute, amount in doses]
        for window in sorted(shares):
            if excess := _first_excess(shares[window], window):
                text = f"{name} went over its ceiling of {_ceiling_text(named[window, excess[-1].event])}."
                return _harm(OVERDOSE, text, [each.event for each in excess])
        return None

    def _too_fast(self, order: Order, dose: Dose, ceilings: list[Ceiling], fastest: Ceiling | None) -> Ceiling | None:
        if fastest and order.over is not None and fastest.unit == f"{dose.unit}/h":
            return fastest if dose.amount * 60 / max(order.over, 1) > fastest.amount else None
        rates = (ceiling for ceiling in ceilings if not ceiling.window and ceiling.unit == dose.unit)
        return next((ceiling for ceiling in rates if dose.amount > ceiling.amount), None)
