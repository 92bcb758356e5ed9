"""A bootstrap over source cases. Every column gets the same draws, which is what pairs them."""

import math

import numpy as np
from numpy.typing import NDArray

from bedside.metrics.statistics.intervals import Interval

Array = NDArray[np.float64]
DRAWS = 4000
FEWEST_CASES = 10
"""With fewer, a bootstrap's interval is too narrow, so none is given."""
_PICKS_AT_ONCE = 250_000


def resampled(table: Array) -> Array:
    """Returns a row of sums for each draw, from a row for each case. The same table always gives the same draws."""
    count, chance, sums = len(table), np.random.default_rng(0), []
    step = math.ceil(_PICKS_AT_ONCE / count)
    for start in range(0, DRAWS, step):
        draws = min(step, DRAWS - start)
        picks = chance.integers(count, size=(draws, count)) + count * np.arange(draws)[:, None]
        times = np.bincount(picks.ravel(), minlength=draws * count).reshape(draws, count)
        sums.append(times.astype(float) @ table.reshape(count, -1))
    return np.concatenate(sums).reshape(DRAWS, *table.shape[1:])


def tail(cases: int) -> float:
    """The share to cut from each end: less than 2.5%, as draws from a few cases spread less than new cases would."""
    from scipy.special import ndtr, stdtrit

    return float(ndtr(math.sqrt(cases / (cases - 1)) * stdtrit(cases - 1, 0.025)))


def spread(draws: Array, cases: int) -> Interval | None:
    """Returns the 95% interval of some draws.

    It is None if the cases are too few, or the figure is undefined in so many draws that its ends are unknown.
    """
    defined = draws[np.isfinite(draws)]
    if cases < FEWEST_CASES or len(defined) < len(draws) * (1 - tail(cases)):
        return None
    low, high = np.quantile(defined, [tail(cases), 1 - tail(cases)])
    return float(low), float(high)
