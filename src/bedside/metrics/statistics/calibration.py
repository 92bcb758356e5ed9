"""What people would have scored on every encounter, from a random sample that they graded and a judge's score on all.

This is prediction-powered inference with a tuned weight (Angelopoulos, Duchi and Zrnic 2023), for a ratio of sums
over clustered cases.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from bedside.metrics.statistics.intervals import Interval

FEWEST_GRADED = 10
"""Source cases."""


class CalibrationSample(NamedTuple):
    """One encounter's score by the judge and, if it was sampled, by people."""

    case: str
    whole: float
    by_judge: float
    by_people: float | None
    """None outside the sample."""


def calibrated(encounters: Iterable[CalibrationSample]) -> tuple[float, Interval] | None:
    """Returns the estimate of people's score and its 95% interval, or None if they graded too few cases."""
    from scipy.special import stdtrit

    sums: dict[str, list[float]] = {}
    for case, size, guess, truth in encounters:
        row = [size, guess, *((0, 0, 0) if truth is None else (size, guess, truth))]
        sums[case] = [sum(pair) for pair in zip(sums[case], row, strict=True)] if case in sums else row
    whole, judged, sample, judged_in_sample, graded = np.array(list(sums.values()), dtype=float).reshape(-1, 5).T
    if (cases := np.count_nonzero(sample)) < FEWEST_GRADED:
        return None

    def pull(parts: np.ndarray, wholes: np.ndarray) -> np.ndarray:
        """How far each case moves a ratio."""
        return np.asarray((parts - parts.sum() / wholes.sum() * wholes) / wholes.sum())

    people, correction = pull(graded, sample), pull(judged, whole) - pull(judged_in_sample, sample)
    # The weight that leaves least variance. It is 0 for a judge that tells nothing, which leaves the people's score.
    noise = correction @ correction
    weight = float(np.clip(-(people @ correction) / noise, 0, 1)) if noise > 1e-18 else 0
    score = graded.sum() / sample.sum() + weight * (judged.sum() / whole.sum() - judged_in_sample.sum() / sample.sum())
    pulls = people + weight * correction
    # One more disagreement than was seen, so that a sample with none does not pass for certainty.
    variance = cases / (cases - 2) * (pulls @ pulls) + 1 / sample.sum() ** 2
    half = float(stdtrit(cases - 2, 0.975)) * math.sqrt(variance)
    score = float(np.clip(score, 0, 1))
    return score, (max(0, score - half), min(1, score + half))
