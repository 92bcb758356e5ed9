"""A 95% interval for a share, with the case as the unit that could have been drawn otherwise."""

import math
from collections.abc import Iterable, Sequence

Interval = tuple[float, float]
Ratio = tuple[float, float]
"""A part and its whole."""


def _worth(clusters: Sequence[Ratio]) -> float:
    """How many all-or-nothing trials would vary as much as these cases do. Infinite if they all score the same."""
    count, total = len(clusters), sum(whole for _, whole in clusters)
    share = sum(part for part, _ in clusters) / total
    variance = count / (count - 1) * sum((part - share * whole) ** 2 for part, whole in clusters) / total**2
    return share * (1 - share) / variance if variance > 1e-18 else math.inf


def share_interval(clusters: Sequence[Ratio]) -> Interval | None:
    """Returns the interval for sum(part) / sum(whole), from one pair for each case, or None with fewer than two cases.

    It is Wilson's interval, at the sample size that the spread between cases is worth. Unlike a bootstrap it does not
    shrink to a point when a few cases score the same or nearly so, and it never leaves 0 to 1.
    """
    from scipy.special import stdtrit

    count = len(clusters)
    if count < 2:
        return None
    share, worth = sum(part for part, _ in clusters) / sum(whole for _, whole in clusters), _worth(clusters)
    size = count if math.isinf(worth) else min(worth, count**2)
    t = float(stdtrit(count - 1, 0.975))
    centre = (share + t**2 / (2 * size)) / (1 + t**2 / size)
    half = t * math.sqrt(share * (1 - share) / size + t**2 / (4 * size**2)) / (1 + t**2 / size)
    return max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half))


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
