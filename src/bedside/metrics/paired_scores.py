"""The cases that some runs share, and each run's score on any part of them."""

from collections import defaultdict
from collections.abc import Mapping

from pydantic import BaseModel

from bedside.metrics.credits import Credit, Measure
from bedside.metrics.results import EncounterResult, RunResults
from bedside.metrics.statistics.intervals import Interval, Ratio, SumsByCase, share_interval, widened
from bedside.metrics.statistics.ranking import Ranking, worst_of


class SubsetScore(BaseModel):
    """A run's score on some of the cases, such as those of one specialty."""

    score: float
    ci95: Interval | None
    cases: int


def _mean(credits: list[Credit]) -> Credit:
    return Credit(*(sum(column) / len(credits) for column in zip(*credits, strict=True)))


def _rate(credits: Mapping[str, Credit]) -> float | None:
    """The share of what was graded."""
    earned, whole, ungraded = _mean(list(credits.values())) if credits else (0, 0, 0)
    return earned / (whole - ungraded) if whole - ungraded > 1e-12 else None


class PairedScores:
    """The cases on which all of some runs have a score for one measure.

    Leaving out an encounter for its ungraded items would bias the rest, as a judge fails more on what was done than on
    what was not. So all stay in, the score is of what was graded, and its interval allows for the rest.
    """

    def __init__(self, runs: list[RunResults], measure: Measure) -> None:
        # People who graded only a sample would move a score by as much as the sample happened to hold.
        self.by_people = all(outcome.by_people for run in runs for outcome in run.outcomes)
        self._measure = measure
        grouped: dict[str, dict[str, list[EncounterResult]]] = {run.label: defaultdict(list) for run in runs}
        for run in runs:
            for outcome in (each for each in run.outcomes if self._credit(each, None)):
                grouped[run.label][outcome.case].append(outcome)
        common = set.intersection(*map(set, grouped.values()))
        self.cases = sorted(case for case in common if len({run.settings.cases[case] for run in runs}) == 1)
        self.repeats = {label: {case: own[case] for case in self.cases} for label, own in grouped.items()}
        self.profiles = {case: runs[0].profiles[case] for case in self.cases}

    def is_graded(self) -> bool:
        """Returns whether every run has something graded on these cases."""
        return all(_rate(self.means(label)) is not None for label in self.repeats)

    def means(self, label: str, competency: str | None = None) -> dict[str, Credit]:
        """Returns a run's mean credit on each case, so that a case weighs the same however often it was repeated."""
        return {case: _mean(some) for case, some in self._credits(label, competency).items()}

    def means_of_unbroken(self, label: str) -> dict[str, Credit]:
        """Returns what `means` does, without the encounters that the clinician broke off."""
        found = {}
        for case, outcomes in self.repeats[label].items():
            credits = (self._credit(each, None) for each in outcomes if not each.is_broken_off)
            if some := list(filter(None, credits)):
                found[case] = _mean(some)
        return found

    def worst(self, label: str, k: int) -> dict[str, Credit]:
        """Returns a run's expected worst credit in `k` repeats, for each case that has so many."""
        rate = _rate(self.means(label)) or 0

        def in_order(credits: list[Credit]) -> list[Credit]:
            return sorted(credits, key=lambda each: (each.earned + rate * each.ungraded) / each.whole)

        enough = {case: some for case, some in self._credits(label, None).items() if len(some) >= k}
        return {case: Credit(*worst_of(in_order(some), k)) for case, some in enough.items()}

    def ranking(self) -> Ranking:
        """Returns the ranking of the runs."""
        found = {label: self._by_source(self.means(label)) for label in self.repeats}
        return Ranking({label: each[0] for label, each in found.items()}, [each[1] for each in found.values()])

    def slice(self, credits: Mapping[str, Credit]) -> SubsetScore | None:
        """Returns the score for the credits of some cases, or None if nothing in them was graded."""
        if (rate := _rate(credits)) is None:
            return None
        tallies, slack = self._by_source(credits)
        return SubsetScore(score=rate, ci95=widened(share_interval(list(tallies.values())), slack), cases=len(credits))

    def _credit(self, outcome: EncounterResult, competency: str | None) -> Credit | None:
        return (outcome.by_people if self.by_people else outcome.by_machine).get((self._measure, competency))

    def _credits(self, label: str, competency: str | None) -> dict[str, list[Credit]]:
        found = {case: [self._credit(each, competency) for each in some] for case, some in self.repeats[label].items()}
        return {case: list(filter(None, some)) for case, some in found.items() if any(some)}

    def _by_source(self, credits: Mapping[str, Credit]) -> tuple[dict[str, Ratio], Interval]:
        """Returns the credits summed by source case, and how far down and up the ungraded part could move the score."""
        rate, total = _rate(credits) or 0, _mean(list(credits.values()))
        rows = (
            (self.profiles[case].source, each.earned + rate * each.ungraded, each.whole)
            for case, each in credits.items()
        )
        unknown = total.ungraded / total.whole
        return SumsByCase(rows).by_case, (rate * unknown, (1 - rate) * unknown)
