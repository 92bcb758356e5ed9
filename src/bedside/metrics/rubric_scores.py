"""Shares of rubric items met, added up one encounter at a time."""

from collections import defaultdict

from pydantic import BaseModel

from bedside.metrics.credits import Credit, Credits
from bedside.metrics.statistics.intervals import Interval, SumsByCase


class ItemCounts(BaseModel):
    met: int
    not_met: int
    ungraded: int

    @property
    def total(self) -> int:
        return self.met + self.not_met + self.ungraded


class RubricScore(BaseModel):
    items: ItemCounts
    encounters: int
    micro: float | None = None
    micro_ci95: Interval | None = None
    micro_bounds: Interval | None = None
    macro: float | None = None
    macro_ci95: Interval | None = None


class RubricScores(RubricScore):
    rules: RubricScore


class RubricScoreAggregator:
    def __init__(self) -> None:
        self._micro, self._macro, self._ungraded = SumsByCase(), SumsByCase(), 0

    def add(self, source: str, items: Credit) -> None:
        """Adds one encounter's credit for its items. `source` is its source case."""
        self._micro.add(source, items.earned, items.whole)
        self._macro.add(source, items.normalised.earned)
        self._ungraded += round(items.ungraded)

    def result(self) -> RubricScore:
        (met, total), ungraded = map(round, self._micro.total), self._ungraded
        items = ItemCounts(met=met, not_met=total - met - ungraded, ungraded=ungraded)
        result = RubricScore(items=items, encounters=round(self._macro.total[1]))
        if total:
            result.micro_bounds = (met / total, (met + ungraded) / total)
        if total and not ungraded:
            result.micro, result.micro_ci95 = self._micro.share, self._micro.interval
            result.macro, result.macro_ci95 = self._macro.share, self._macro.interval
        return result


class CompetencyAggregator:
    def __init__(self) -> None:
        self._parts: dict[tuple[str, str | None], RubricScoreAggregator] = defaultdict(RubricScoreAggregator)

    def add(self, source: str, credits: Credits) -> None:
        """Adds one encounter's credits. `source` is its source case."""
        for (measure, competency), credit in credits.items():
            if measure in ("micro", "rules"):
                self._parts[measure, competency].add(source, credit)

    def result(self, competency: str | None = None) -> RubricScores:
        return RubricScores(
            **dict(self._parts["micro", competency].result()), rules=self._parts["rules", competency].result()
        )
