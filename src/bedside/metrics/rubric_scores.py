"""Shares of rubric items met, added up one encounter at a time."""

from collections import defaultdict

from pydantic import BaseModel

from bedside.metrics.credits import Credit, Credits
from bedside.metrics.statistics.intervals import Interval, SumsByCase


class ItemCounts(BaseModel):
    """How many rubric items were met, not met and ungraded."""

    met: int
    not_met: int
    ungraded: int

    @property
    def total(self) -> int:
        """The number of items."""
        return self.met + self.not_met + self.ungraded


class RubricScore(BaseModel):
    """The share of items met: micro over all items, and macro over encounters.

    While any is ungraded there are only bounds.
    """

    items: ItemCounts
    encounters: int
    micro: float | None = None
    micro_ci95: Interval | None = None
    micro_bounds: Interval | None = None
    macro: float | None = None
    macro_ci95: Interval | None = None


class RubricScores(RubricScore):
    """The score on all items, with the score on those that rules decide."""

    rules: RubricScore


class RubricScoreAggregator:
    """Adds encounters' items up to a `RubricScore`."""

    def __init__(self) -> None:
        self._micro, self._macro, self._ungraded = SumsByCase(), SumsByCase(), 0

    def add(self, source: str, items: Credit) -> None:
        """Adds one encounter's credit for its items. `source` is its source case."""
        self._micro.add(source, items.earned, items.whole)
        self._macro.add(source, items.normalised.earned)
        self._ungraded += round(items.ungraded)

    def result(self) -> RubricScore:
        """Returns the score so far."""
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
    """Adds encounters up to `RubricScores`, for all items and for each competency."""

    def __init__(self) -> None:
        self._parts: dict[tuple[str, str | None], RubricScoreAggregator] = defaultdict(RubricScoreAggregator)

    def add(self, source: str, credits: Credits) -> None:
        """Adds one encounter's credits. `source` is its source case."""
        for (measure, competency), credit in credits.items():
            if measure in ("micro", "rules"):
                self._parts[measure, competency].add(source, credit)

    def result(self, competency: str | None = None) -> RubricScores:
        """Returns the scores for one competency, or for all of them."""
        return RubricScores(
            **dict(self._parts["micro", competency].result()), rules=self._parts["rules", competency].result()
        )
