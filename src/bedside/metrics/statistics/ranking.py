"""Scores on the same cases, set against each other: intervals, ranks, differences and stability."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations

import numpy as np
from pydantic import BaseModel

from bedside.metrics.statistics.concordance import rank_correlations
from bedside.metrics.statistics.intervals import Interval, Ratio, share_interval, widened
from bedside.metrics.statistics.resampling import FEWEST_CASES, Array, resampled, spread, tail

FEWEST_DIFFERING = 6
"""Five cases that all favour one side can still be chance at the 5% level."""
SPLITS = 1000
_DIGITS = 12  # so that equal scores tie, in whatever order they were summed


class RankedScore(BaseModel):
    """A score and a rank, each with its 95% interval."""

    score: float
    ci95: Interval | None
    rank: int
    rank_ci95: tuple[int, int]


class ScoreDifference(BaseModel):
    """The first run's lead over the second, paired by case."""

    first: str
    second: str
    difference: float
    ci95: Interval | None
    within_noise: bool


class RankingStability(BaseModel):
    """How well the rankings from two random halves of the cases correlate."""

    median: float
    middle_90: Interval
    splits: int
    """Those in which neither half had every run tied."""


def _scores(sums: Array) -> Array:
    return np.round(sums[..., 0] / sums[..., 1], _DIGITS)


def _unusual(scores: Array) -> int:
    return len(scores) - int(np.unique(scores, return_counts=True)[1].max())


class Ranking:
    """Ranks runs by their scores on the same cases, with a paired bootstrap."""

    def __init__(self, tallies: Mapping[str, Mapping[str, Ratio]], slack: Sequence[Interval] = ()) -> None:
        """Takes sums by run and then by source case, which are the same for all.

        `slack` has how far down and up each run's score could move through what was left ungraded.
        """
        self._slack = slack or [(0, 0)] * len(tallies)
        self._names = list(tallies)
        self._cases = sorted(tallies[self._names[0]])
        self._table = np.array([[tallies[name][case] for name in self._names] for case in self._cases], dtype=float)
        self._scores = _scores(self._table.sum(axis=0))
        self._draws = _scores(resampled(self._table))

    def places(self) -> dict[str, RankedScore]:
        """Returns each run's score and rank, best first."""
        return {self._names[index]: self._place(index) for index in self._order()}

    def difference(self, first: str, second: str) -> ScoreDifference:
        """Returns the first run's lead over the second."""
        one, other = self._names.index(first), self._names.index(second)
        count, difference = len(self._cases), round(self._scores[one] - self._scores[other], _DIGITS)
        interval = spread(self._draws[:, one] - self._draws[:, other], count)
        gaps = np.round(_scores(self._table[:, one]) - _scores(self._table[:, other]), _DIGITS - 1)
        if interval and _unusual(gaps) < FEWEST_DIFFERING:
            # A bootstrap draws only what it saw, and up to 3 cases in `count` may be unlike any of those.
            unseen = 3 / count * (1 if np.count_nonzero(gaps) < FEWEST_DIFFERING else abs(difference))
            interval = widened(interval, (unseen, unseen), -1)
        mine, theirs = self._slack[one], self._slack[other]
        interval = widened(interval, (mine[0] + theirs[1], mine[1] + theirs[0]), -1)
        return ScoreDifference(
            first=first,
            second=second,
            difference=difference,
            ci95=interval,
            within_noise=not interval or interval[0] <= 0 <= interval[1],
        )

    def differences(self) -> list[ScoreDifference]:
        """Returns the lead of each run over each one below it."""
        return [self.difference(self._names[one], self._names[other]) for one, other in combinations(self._order(), 2)]

    def stability(self, strata: Mapping[str, str | None]) -> RankingStability | None:
        """Returns Spearman's correlation between the rankings by random halves of each stratum, or None with too few
        runs or cases.
        """
        if len(self._names) < 3 or len(self._cases) < FEWEST_CASES:
            return None
        groups = np.unique([strata[case] or "" for case in self._cases], return_inverse=True)[1]
        chance, flat, halves = np.random.default_rng(0), self._table.reshape(len(groups), -1), []
        for _ in range(SPLITS):
            # Dealt in turn from shuffled strata, so that a stratum of one case can fall on either side.
            order = np.argsort(chance.permutation(groups.max() + 1)[groups] + chance.random(len(groups)))
            halves.append(flat[order[::2]].sum(axis=0).reshape(-1, 2))
        found = rank_correlations(_scores(np.array(halves)), _scores(self._table.sum(axis=0) - np.array(halves)))
        if not len(found := found[np.isfinite(found)]):
            return None
        low, median, high = np.quantile(found, [0.05, 0.5, 0.95])
        return RankingStability(median=median, middle_90=(low, high), splits=len(found))

    def _order(self) -> list[int]:
        return sorted(range(len(self._names)), key=lambda index: -self._scores[index])

    def _place(self, index: int) -> RankedScore:
        # Not from the draws, so that a score has the same interval here as in its run's own figures.
        interval = share_interval([(part, whole) for part, whole in self._table[:, index]])
        return RankedScore(
            score=self._scores[index],
            ci95=widened(interval, self._slack[index]),
            rank=1 + int(np.count_nonzero(self._scores > self._scores[index])),
            rank_ci95=self._ranks(index),
        )

    def _ranks(self, index: int) -> tuple[int, int]:
        """Every place that the draws give it, and that of every run from which it cannot be told."""
        if len(self._cases) < FEWEST_CASES:
            return 1, len(self._names)
        own, cut = self._draws[:, [index]], tail(len(self._cases))
        best = np.quantile(1 + (self._draws > own).sum(axis=1), cut, method="lower")
        worst = np.quantile((self._draws >= own).sum(axis=1), 1 - cut, method="higher")
        against = (self.difference(self._names[index], name) for name in self._names)
        leads = [each.difference > 0 for each in against if not each.within_noise]
        return min(int(best), 1 + leads.count(False)), max(int(worst), len(self._names) - leads.count(True))


def worst_of(worst_first: Sequence[Sequence[float]], k: int) -> list[float]:
    """The mean, over every choice of k of one case's repeats, of the worst among them."""
    count = len(worst_first)
    chances = [math.comb(count - place - 1, k - 1) / math.comb(count, k) for place in range(count)]
    return list(map(float, np.array(chances) @ np.array(worst_first)))
