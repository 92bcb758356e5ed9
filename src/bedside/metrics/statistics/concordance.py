"""How far two graders agree. A figure that is undefined, as when neither ever varies, is NaN."""

import numpy as np

from bedside.metrics.statistics.resampling import Array


@np.errstate(invalid="ignore", divide="ignore")
def kappa(confusion: Array) -> Array:
    """Returns Cohen's kappa, from counts whose last two axes are the first grader's verdict and the second's."""
    total = confusion.sum(axis=(-2, -1))
    seen = np.trace(confusion, axis1=-2, axis2=-1) / total
    by_chance = (confusion.sum(axis=-1) * confusion.sum(axis=-2)).sum(axis=-1) / total**2
    return np.asarray((seen - by_chance) / (1 - by_chance))


def macro_f1(confusion: Array) -> float:
    """Returns the mean F1 over the verdicts that either grader gave."""
    given = confusion.sum(axis=0) + confusion.sum(axis=1)
    return float(np.mean(2 * np.diag(confusion)[given > 0] / given[given > 0]))


@np.errstate(invalid="ignore", divide="ignore")
def icc(scores: Array) -> float:
    """Returns ICC(2,1), for two-way random effects, absolute agreement and one grader.

    `scores` has a row for each encounter.
    """
    encounters, graders = scores.shape
    if encounters < 3 or np.ptp(scores) < 1e-12:
        return np.nan
    between, biases = graders * scores.mean(axis=1).var(ddof=1), encounters * scores.mean(axis=0).var(ddof=1)
    residuals = scores - scores.mean(axis=0) - scores.mean(axis=1, keepdims=True) + scores.mean()
    error = (residuals**2).sum() / ((encounters - 1) * (graders - 1))
    return float((between - error) / (between + (graders - 1) * error + graders * (biases - error) / encounters))


@np.errstate(invalid="ignore", divide="ignore")
def rank_correlations(first: Array, second: Array) -> Array:
    """Returns Spearman's correlation along the last axis."""

    def centred_ranks(scores: Array) -> Array:  # scipy.stats would take a second to import
        return np.asarray(np.sign(scores[..., :, None] - scores[..., None, :]).sum(axis=-1))

    one, other = centred_ranks(first), centred_ranks(second)
    return np.asarray((one * other).sum(axis=-1) / np.sqrt((one**2).sum(axis=-1) * (other**2).sum(axis=-1)))
