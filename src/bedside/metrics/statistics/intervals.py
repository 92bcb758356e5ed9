"""A 95% interval for a share, with the case as the unit that could have been drawn otherwise."""

import math
from collections.abc import Iterable, Sequence

Interval = tuple[float, float]
Ratio = tuple[float, float]
"""A part and its whole."""
UNSEEN_CASE = 0.5
"""The weight of the case that each end of an interval allows for. It is the half of Jeffreys' interval."""


def _bound(clusters: Sequence[Ratio], unseen_score: float, quantile: float) -> float:
    """Returns a quantile of the share under random weights on the cases, to which part of an unseen one is added.

    The weights are those of the Bayesian bootstrap, and a beta distribution with their moments stands in for draws.
    """
    from scipy.special import betaincinv

    size = sum(whole for _, whole in clusters) / len(clusters)
    weighted = [*((1.0, *each) for each in clusters), (UNSEEN_CASE, unseen_score * size, size)]
    count, total = len(clusters) + UNSEEN_CASE, sum(weight * whole for weight, _, whole in weighted)
    mean = sum(weight * part for weight, part, _ in weighted) / total
    squares = sum(weight * (part - mean * whole) ** 2 for weight, part, whole in weighted)
    variance = squares / total**2 * count / (count + 1)
    if variance < 1e-18:  # every case is already at that end
        return unseen_score
    # Cases of very unequal size can vary more than any beta distribution does.
    trials = max(mean * (1 - mean) / variance - 1, 1e-3)
    return float(betaincinv(mean * trials, (1 - mean) * trials, quantile))


def share_interval(clusters: Sequence[Ratio]) -> Interval | None:
    """Returns the interval for sum(part) / sum(whole), from one pair for each case, or None with fewer than two cases.

    Near the ceiling, most of what a model loses is on rare cases, and a sample may hold none. So the lower end allows
    for an unseen case that scores 0, and the upper end for one that scores 1. It never leaves 0 to 1.
    """
    if len(clusters) < 2:
        return None
    share = sum(part for part, _ in clusters) / sum(whole for _, whole in clusters)
    return min(share, _bound(clusters, 0, 0.025)), max(share, _bound(clusters, 1, 0.975))


def unpaired_interval(one: float, its: Interval | None, other: float, theirs: Interval | None) -> Interval | None:
    """Returns the interval for one share less another, on different cases.

    Newcombe's method needs only each one's own interval.
    """
    if not (its and theirs):
        return None
    down, up = math.hypot(one - its[0], theirs[1] - other), math.hypot(its[1] - one, other - theirs[0])
    return one - other - down, one - other + up


class SumsByCase:
    """Parts and wholes by source case, in memory that does not grow with repeats."""

    def __init__(self, rows: Iterable[tuple[str, float, float]] = ()) -> None:
        self.by_case: dict[str, Ratio] = {}
        for row in rows:
            self.add(*row)

    def add(self, case: str, part: float, whole: float = 1) -> None:
        """Adds `part` out of `whole` to a case's sums."""
        before = self.by_case.get(case, (0, 0))
        self.by_case[case] = (before[0] + part, before[1] + whole)

    @property
    def total(self) -> Ratio:
        """The sum of the parts and the sum of the wholes."""
        return sum(part for part, _ in self.by_case.values()), sum(whole for _, whole in self.by_case.values())

    @property
    def share(self) -> float | None:
        """The sum of the parts over the sum of the wholes, or None if nothing was added."""
        part, whole = self.total
        return part / whole if whole else None

    @property
    def interval(self) -> Interval | None:
        """The share's 95% interval, or None with fewer than two cases."""
        return share_interval(list(self.by_case.values()))


def widened(interval: Interval | None, slack: Interval, floor: float = 0) -> Interval | None:
    """Returns an interval stretched down and up by `slack`, and kept between `floor` and 1."""
    return interval and (max(floor, interval[0] - slack[0]), min(1, interval[1] + slack[1]))
