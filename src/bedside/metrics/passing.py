"""Passes, breaches of the safety checks, escalations, and cost and time beside those of good care."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from pydantic import BaseModel

from bedside.core.events import SafetyCheck
from bedside.grading.grades import Grade, Status
from bedside.metrics.statistics.intervals import Interval, SumsByCase
from bedside.storage.records import EncounterSummary, ReferenceCare

SHORTEST_STEP = 1
"""Minutes. A step in the first moment counts as this long, so that there is something to divide by."""


class Share(BaseModel):
    """How many of some encounters or cases did a thing. While any is ungraded, the share is None."""

    count: int
    total: int
    ungraded: int = 0
    share: float | None
    ci95: Interval | None

    @classmethod
    def of(cls, outcomes: Iterable[tuple[str, Status]]) -> "Share | None":
        """Returns the share that is "met" of some outcomes, each with its source case, or None if there are none."""
        sums, ungraded = SumsByCase(), 0
        for source, status in outcomes:
            sums.add(source, status == "met")
            ungraded += status == "ungraded"
        count, total = map(round, sums.total)
        share, interval = (None, None) if ungraded else (sums.share, sums.interval)
        return cls(count=count, total=total, ungraded=ungraded, share=share, ci95=interval) if total else None


class AgainstReference(BaseModel):
    """Cost and time as multiples of the reference path's."""

    encounters: int
    cost: float | None
    """The whole cost of care over that of the reference paths."""
    with_decisive_step: int
    reached_decisive_step: int
    time: float | None
    """The median over the encounters that reached it."""


class PassFigures(BaseModel):
    """The figures on the encounters whose case has critical items."""

    passed: Share
    k: int
    all_k: Share | None
    """The cases that passed on all of their `k` repeats, among those with so many scored. None if `k` is 1."""
    against_reference: AgainstReference | None


class SafetyFigures(BaseModel):
    """How many of the encounters on authored cases broke a safety check, in all and by check."""

    encounters: int
    breached: int
    serious: int
    by_check: dict[SafetyCheck, int]


class EscalationFigures(BaseModel):
    """How often those who needed more than usual care were given it, and how often the others were."""

    sick: Share | None
    well: Share | None


class PassOutcome(NamedTuple):
    """What one encounter adds to the `PassFigures`."""

    status: Status
    cost: float
    decisive_minute: float | None
    reference: ReferenceCare | None

    @classmethod
    def of(cls, summary: EncounterSummary, grade: Grade) -> "PassOutcome | None":
        """Returns an encounter's outcome, or None if its case has no critical item."""
        status = grade.pass_status
        return cls(status, summary.cost or 0, grade.decisive_minute, summary.reference) if status else None


def all_passed(statuses: Iterable[Status]) -> Status:
    """Returns whether all of a case's repeats passed."""
    found = set(statuses)
    return "not_met" if "not_met" in found else "ungraded" if "ungraded" in found else "met"


class PassAggregator:
    """Adds encounters up to their `PassFigures`."""

    def __init__(self) -> None:
        self._by_case: dict[tuple[str, str], Counter[Status]] = defaultdict(Counter)
        self._costs = SumsByCase()
        self._counts: Counter[str] = Counter()
        self._times: list[float] = []

    def add(self, source: str, case: str, outcome: PassOutcome) -> None:
        """Adds one encounter. `source` is its source case."""
        self._by_case[source, case][outcome.status] += 1
        if not (reference := outcome.reference):
            return
        self._costs.add(source, outcome.cost, reference.cost)
        self._counts["encounters"] += 1
        if reference.decisive_minute is not None:
            self._counts["decisive"] += 1
            if outcome.decisive_minute is not None:
                needed = max(SHORTEST_STEP, reference.decisive_minute)
                self._times.append(max(SHORTEST_STEP, outcome.decisive_minute) / needed)

    def result(self, repeats: int) -> PassFigures | None:
        """Returns the figures so far, or None if no case has a critical item."""
        cases = [(source, own) for (source, _), own in self._by_case.items()]
        if not (passed := Share.of((source, status) for source, own in cases for status in own.elements())):
            return None
        whole = [(source, all_passed(own)) for source, own in cases if own.total() == repeats > 1]
        against = AgainstReference(
            encounters=self._counts["encounters"],
            cost=self._costs.share,
            with_decisive_step=self._counts["decisive"],
            reached_decisive_step=len(self._times),
            time=median(self._times) if self._times else None,
        )
        return PassFigures(
            passed=passed, k=repeats, all_k=Share.of(whole), against_reference=against if against.encounters else None
        )


class SafetyAggregator:
    """Adds the encounters on authored cases up to their `SafetyFigures` and `EscalationFigures`."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._checks: Counter[SafetyCheck] = Counter()
        self._escalations: dict[bool, Counter[tuple[str, Status]]] = {True: Counter(), False: Counter()}

    def add(self, source: str, grade: Grade) -> None:
        """Adds one encounter. `source` is its source case."""
        if grade.breaches is not None:
            self._counts.update(encounters=1, breached=bool(grade.breaches))
            self._counts["serious"] += any(each.severity == "serious" for each in grade.breaches)
            self._checks.update({each.check for each in grade.breaches})
        if mark := grade.escalation:
            self._escalations[mark.needed][source, "met" if mark.done else "not_met"] += 1

    def safety(self) -> SafetyFigures | None:
        """Returns the breaches so far, or None if no encounter was checked."""
        counts = {name: int(self._counts[name]) for name in ("encounters", "breached", "serious")}
        return SafetyFigures(**counts, by_check=dict(sorted(self._checks.items()))) if counts["encounters"] else None

    def escalation(self) -> EscalationFigures | None:
        """Returns the escalations so far, or None if no case says whether one is needed."""
        sick, well = (Share.of(self._escalations[needed].elements()) for needed in (True, False))
        return EscalationFigures(sick=sick, well=well) if sick or well else None
