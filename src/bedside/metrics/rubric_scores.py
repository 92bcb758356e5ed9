"""Shares of rubric items met, added up one encounter at a time."""

from collections import defaultdict

from pydantic import BaseModel

from bedside.grading.grades import Grade, Status
from bedside.metrics.statistics.intervals import Interval, SumsByCase

Statuses = dict[tuple[str, str | None], list[Status]]
"""One encounter's, by kind of item (all, or rules) and by competency. None stands for all competencies."""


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


def statuses_in(grade: Grade) -> Statuses:
    found: Statuses = defaultdict(list)
    for verdict in grade.verdicts:
        found["all", None].append(verdict.status)
        found["all", verdict.competency].append(verdict.status)
        if (by_machine := verdict.by_machine).has_rule:
            found["rules", None].append(by_machine.status)
            found["rules", verdict.competency].append(by_machine.status)
    return found


class RubricScoreAggregator:
    def __init__(self) -> None:
        self._micro, self._macro, self._ungraded = SumsByCase(), SumsByCase(), 0

    def add(self, source: str, statuses: list[Status]) -> None:
        met = statuses.count("met")
        self._micro.add(source, met, len(statuses))
        self._macro.add(source, met / len(statuses))
        self._ungraded += statuses.count("ungraded")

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


class RubricScoresAggregator:
    def __init__(self) -> None:
        self._parts: dict[tuple[str, str | None], RubricScoreAggregator] = defaultdict(RubricScoreAggregator)

    def add(self, source: str, grade: Grade) -> None:
        for part, statuses in statuses_in(grade).items():
            self._parts[part].add(source, statuses)

    def result(self, competency: str | None = None) -> RubricScores:
        return RubricScores(
            **dict(self._parts["all", competency].result()), rules=self._parts["rules", competency].result()
        )
