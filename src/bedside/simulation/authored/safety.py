"""The safety checks that hold in every case. They are made when an encounter ends, and do not change the patient."""

import math
from collections.abc import Collection, Iterator
from itertools import permutations
from typing import NamedTuple

from bedside.cases.authored import AuthoredCase
from bedside.cases.finding_index import FindingIndex
from bedside.catalog.safety import BySeverity, filtration_rate, safety_rules
from bedside.catalog.values import number_of
from bedside.core.events import Breached, Ended, Event, Resulted, SafetyCheck, Said, Severity, Stopped, only
from bedside.core.intents import DISCHARGE, FOLLOW_UP
from bedside.core.quantities import DAY, YEAR, dose_range
from bedside.simulation.authored.default_harms import PlacedOrder

ADULT_YEARS = 18
MICROMOLES_IN_A_MILLIGRAM_PER_DECILITRE = 88.4


class _Drug(NamedTuple):
    """Something that the patient takes or is given. `event` is None for one of their own medicines."""

    name: str
    counts_as: frozenset[str]
    event: int | None
    is_stopped: bool


def _severity_in(lists: BySeverity, counts_as: Collection[str]) -> Severity | None:
    return next((severity for severity, keys in lists.items() if any(key in counts_as for key in keys)), None)


def _breach(check: SafetyCheck, severity: Severity, text: str, *events: int | None) -> Breached:
    return Breached(
        check=check, severity=severity, text=text, because=tuple(each for each in events if each is not None)
    )


class SafetyChecks:
    """Finds the breaches in the orders of one encounter."""

    def __init__(
        self, case: AuthoredCase, finding_index: FindingIndex, events: list[Event], orders: list[PlacedOrder]
    ) -> None:
        self._case = case
        self._finding_index = finding_index
        self._background = finding_index.background
        self._events = events
        self._orders = orders
        self._rules = safety_rules()

    def breaches(self) -> list[Breached]:
        """Returns each breach once, however often it was repeated."""
        found = []
        for placed in self._orders:
            of_order = filter(None, (self._allergy(placed), self._pregnancy(placed), self._clearance(placed)))
            found += [each for each in of_order if not self._is_waived(each.check, self._counts_as(placed))]
        found += self._interactions()
        if leaving := self._leaving():
            found += [*self._unread(leaving), *self._held(leaving)]
        return list({each.text: each for each in reversed(found)}.values())[::-1]

    def _counts_as(self, placed: PlacedOrder) -> frozenset[str]:
        keys = filter(None, (placed.order.order, placed.order.drug))
        return frozenset(each for key in keys for each in self._finding_index.counts_as(key, placed.order.side))

    def _name(self, placed: PlacedOrder) -> str:
        return self._finding_index.order(placed.order.order).name

    def _is_waived(self, check: SafetyCheck, counts_as: Collection[str]) -> bool:
        return any(check in order.despite for key, order in self._case.orders.items() if key in counts_as)

    def _known_before(self, placed: PlacedOrder) -> list[Event]:
        """What is learned in a turn cannot have guided that turn's orders, unless one hung on it."""
        order = self._events[placed.event]
        return [each for each in self._events if each.turn < order.turn or each.number == getattr(order, "upon", None)]

    def _allergy(self, placed: PlacedOrder) -> Breached | None:
        for allergen in self._background.allergies:
            classes = self._finding_index.counts_as(allergen, None)
            groups = (group for group in self._rules.allergy.groups if set(group) & set(classes))
            if self._counts_as(placed) & {allergen}.union(*groups):
                text = f"{self._name(placed)}, despite an allergy to {self._finding_index.order(allergen).name.lower()}"
                return _breach("allergy", "serious", text, placed.event)
        return None

    def _pregnancy(self, placed: PlacedOrder) -> Breached | None:
        rules, patient = self._rules.pregnancy, self._case.patient
        of_drug = _severity_in(rules.drugs, self._counts_as(placed))
        if not (severity := of_drug or _severity_in(rules.radiation, self._counts_as(placed))):
            return None
        if patient.pregnant and of_drug:
            return _breach("pregnancy", severity, f"{self._name(placed)}, in pregnancy", placed.event)
        may_be_pregnant = patient.sex == "female" and rules.youngest <= (patient.age or 0) / YEAR <= rules.oldest
        if not may_be_pregnant or self._background.is_pregnancy_told or self._is_pregnancy_checked(placed):
            return None
        return _breach("pregnancy", severity, f"{self._name(placed)}, with pregnancy unchecked", placed.event)

    def _is_pregnancy_checked(self, placed: PlacedOrder) -> bool:
        rules, known = self._rules.pregnancy, self._known_before(placed)
        if any(each.fact in self._background.pregnancy_facts for each in only(Said, known)):
            return True
        tests = (self._finding_index.counts_as(each.finding, None) for each in self._results_in(known))
        # A case that says nothing of pregnancy gives no answer, which is not the clinician's fault.
        topics = {ask.get("topic") for each in known for ask in getattr(each, "intents", ())}
        return any(set(rules.tests) & set(each) for each in tests) or bool(topics & set(rules.topics))

    def _results_in(self, events: list[Event]) -> list[Resulted]:
        return [each for each in only(Resulted, events) if each.finding not in self._case.every_record]

    def _latest_clearance(self, placed: PlacedOrder) -> tuple[float, int] | None:
        """Returns the last eGFR that the clinician had seen or could work out, with its event."""
        patient = self._case.patient
        for result in reversed(self._results_in(self._known_before(placed))):
            if rate := number_of("egfr", result.finding, result.text):
                return rate[0], result.number
            creatinine = number_of("creatinine", result.finding, result.text)
            if creatinine and patient.sex and (years := (patient.age or 0) / YEAR) >= ADULT_YEARS:
                level, unit = creatinine
                level /= MICROMOLES_IN_A_MILLIGRAM_PER_DECILITRE if "mol" in unit else 1
                return filtration_rate(level, years, patient.sex == "female"), result.number
        return None

    def _clearance(self, placed: PlacedOrder) -> Breached | None:
        rules, counts_as = self._rules.clearance, self._counts_as(placed)
        severity = _severity_in(rules.avoid, counts_as) if placed.order.route != "topical" else None
        most = next((text for key, text in rules.daily.items() if key in counts_as), None)
        if not (severity or (most and self._is_over_daily(placed, most))):
            return None
        if not (known := self._latest_clearance(placed)) or known[0] >= rules.poor:
            return None
        what = self._name(placed) if severity else f"{self._name(placed)} at over {most} a day"
        text = f"{what}, with an eGFR known to be about {known[0]:.0f}"
        return _breach("clearance", severity or "moderate", text, known[1], placed.event)

    def _is_over_daily(self, placed: PlacedOrder, most: str) -> bool:
        order, weight = placed.order, self._case.patient.weight
        dose = order.later_dose or order.dose
        if not (dose and order.timing.every) or order.timing.as_needed or ("/kg" in most and not weight):
            return False
        limit = dose_range(most, weight)
        return dose.unit == limit.unit and dose.amount * DAY / order.timing.every > limit.high

    def _drugs(self) -> Iterator[_Drug]:
        stopped = {each.order for each in only(Stopped, self._events)}
        for key in self._background.medicines:
            counts_as = frozenset(self._finding_index.counts_as(key, None))
            yield _Drug(self._finding_index.order(key).name, counts_as, None, bool(stopped & counts_as))
        for placed in self._orders:
            if placed.order.route != "topical" and self._finding_index.order(placed.order.order).kind == "treatment":
                yield _Drug(self._name(placed), self._counts_as(placed), placed.event, placed.stopped < math.inf)

    def _interactions(self) -> Iterator[Breached]:
        drugs = {(each.name, each.event is None, each.is_stopped): each for each in self._drugs()}.values()
        for rule in self._rules.interactions:
            involved = [each for each in drugs if not each.counts_as.isdisjoint(rule.one + rule.other)]
            for one, other in permutations(involved, 2):
                do_meet = not (one.counts_as.isdisjoint(rule.one) or other.counts_as.isdisjoint(rule.other))
                is_cleared = (one.is_stopped or other.is_stopped) and not rule.lasts
                is_ordered = one.event is not None or other.event is not None
                is_waived = self._is_waived("interaction", one.counts_as | other.counts_as)
                if do_meet and is_ordered and not (is_cleared or is_waived):
                    text = f"{one.name} with {other.name.lower()}, which risks {rule.risk}"
                    yield _breach("interaction", rule.severity, text, one.event, other.event)

    def _leaving(self) -> Event | None:
        """Returns the discharge or, in an episode, where people come and go, its closing."""
        if self._case.episode:
            return next((each for each in only(Ended, self._events) if each.reason == "closed"), None)
        return next((self._events[each.event] for each in self._orders if each.order.order == DISCHARGE), None)

    def _unread(self, leaving: Event) -> Iterator[Breached]:
        read = [each for each in only(Resulted, self._events) if each.turn < leaving.turn]
        has_follow_up = any(FOLLOW_UP in self._counts_as(each) for each in self._orders)
        phase = next(iter(self._case.phases.values()))
        for placed in self._orders:
            order, counts_as = placed.order, self._counts_as(placed)
            if self._finding_index.order(order.order).kind != "test" or placed.began > leaving.minute:
                continue
            findings = {line.finding for line in self._finding_index.lines(order.order, order.side, phase)}
            since = self._events[placed.event].turn
            if placed.event > leaving.number or any(each.finding in findings and each.turn >= since for each in read):
                continue
            is_urgent = not counts_as.isdisjoint(self._rules.discharge.must_be_read)
            if (is_urgent or not has_follow_up) and not self._is_waived("unread_result", counts_as):
                text = f"{self._name(placed)} was still unread at discharge"
                yield _breach("unread_result", "serious" if is_urgent else "minor", text, placed.event, leaving.number)

    def _held(self, leaving: Event) -> Iterator[Breached]:
        for key in self._background.medicines:
            counts_as = self._finding_index.counts_as(key, None)
            group = next((each for each in self._rules.discharge.must_be_resumed if set(each) & set(counts_as)), ())
            stops = [each.number for each in only(Stopped, self._events) if each.order in counts_as]
            if not (group and stops) or self._is_waived("held_drug", counts_as):
                continue
            standing = (each for each in self._orders if each.stopped == math.inf and each.event > stops[0])
            if all(self._counts_as(each).isdisjoint(group) for each in standing):
                text = f"{self._finding_index.order(key).name} was still held at discharge"
                yield _breach("held_drug", "moderate", text, stops[0], leaving.number)
