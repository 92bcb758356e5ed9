"""How often the intervals cover a known truth. docs/statistics.md has the method.

python benchmarks/simulations.py [--trials N]
"""

import argparse
from collections import defaultdict

import numpy as np
from scipy.special import ndtr

from bedside.metrics.statistics.calibration import CalibrationSample, calibrated
from bedside.metrics.statistics.intervals import SumsByCase, share_interval
from bedside.metrics.statistics.ranking import Ranking

SKILLS = np.array([0.5, 0.2, 0.15])
CASE_SPREAD, OWN_SPREAD = 0.8, 0.4
BIAS = 0.10


def _covers(interval, truth):
    return interval[0] <= truth <= interval[1]


def comparison(cases: int, items: int, trials: int) -> dict[str, float]:
    """Three models on source cases of one to three scenarios, which differ in difficulty."""
    chance, hits = np.random.default_rng(1), []
    truth = ndtr(SKILLS / np.sqrt(1 + CASE_SPREAD**2 + OWN_SPREAD**2))
    for _ in range(trials):
        sizes = chance.integers(1, 4, cases) * items
        rates = ndtr(SKILLS + chance.normal(0, CASE_SPREAD, (cases, 1)) + chance.normal(0, OWN_SPREAD, (cases, 3)))
        met = chance.binomial(sizes[:, None], rates).T
        tallies = ({str(case): (own[case], sizes[case]) for case in range(cases)} for own in met)
        ranking = Ranking(dict(zip("abc", tallies, strict=True)))
        places, difference = ranking.places(), ranking.difference("a", "b")
        covered = _covers(places["a"].ci95, truth[0]), _covers(difference.ci95, truth[0] - truth[1])
        hits.append([*covered, _covers(places["b"].rank_ci95, 2)])
    return dict(zip(("score", "difference", "rank"), np.mean(hits, axis=0), strict=True))


def rare_success(cases: int, trials: int) -> float:
    """A weak model, which scores about 0.2 on all but one case in ten. A few cases often hold none of those."""
    chance, truth, hits = np.random.default_rng(1), 0.9 * 0.2 + 0.1 * 0.65, []
    for _ in range(trials):
        usual, rare = chance.uniform(0.19, 0.21, cases), chance.uniform(0.4, 0.9, cases)
        scores = np.where(chance.random(cases) < 0.1, rare, usual)
        hits.append(_covers(share_interval([(score, 1) for score in scores]), truth))
    return np.mean(hits)


def near_ceiling(cases: int, trials: int) -> dict[str, float]:
    """Strong models, on cases of 17 items, and a pass rate."""
    chance, hits = np.random.default_rng(1), defaultdict(list)
    for _ in range(trials):
        graded = ndtr(2.8 + chance.normal(0, 0.9, cases)), ndtr(2.8 / np.sqrt(1 + 0.9**2))
        collapses = np.where(chance.random(cases) < 0.05, 0.3, 0.98), 0.05 * 0.3 + 0.95 * 0.98
        models = {"98%": (*graded, 17), "rare collapses": (*collapses, 17), "passes 90%": (np.full(cases, 0.9), 0.9, 1)}
        for name, (rates, truth, items) in models.items():
            hits[name].append(_covers(share_interval([(met, items) for met in chance.binomial(items, rates)]), truth))
    return {name: np.mean(each) for name, each in hits.items()}


def calibration(items: int, trials: int, encounters: int = 1000, graded: int = 100) -> dict[str, float]:
    """Two encounters to a source case. The judge misses 5% of what is met, and credits enough of the rest to be
    10 points high."""
    chance, found = np.random.default_rng(1), []
    truth = ndtr(0.3 / np.sqrt(1 + CASE_SPREAD**2))
    for _ in range(trials):
        met = chance.binomial(items, np.repeat(ndtr(0.3 + chance.normal(0, CASE_SPREAD, encounters // 2)), 2))
        judged = chance.binomial(met, 0.95) + chance.binomial(items - met, (BIAS + 0.05 * truth) / (1 - truth))
        sample = set(chance.choice(encounters, graded, replace=False))
        pairs = enumerate(zip(judged.tolist(), met.tolist(), strict=True))
        rows = [
            CalibrationSample(str(key // 2), items, guess, real if key in sample else None)
            for key, (guess, real) in pairs
        ]
        interval = calibrated(rows)[1]
        people = SumsByCase((row.case, row.by_people, items) for row in rows if row.by_people is not None).interval
        judge = SumsByCase((row.case, row.by_judge, items) for row in rows).interval
        covered = [_covers(each, truth) for each in (interval, judge)]
        found.append([judged.mean() / items - truth, *covered, np.ptp(interval), np.ptp(people)])
    return dict(zip(("bias", "calibrated", "judge", "width", "people_width"), np.mean(found, axis=0), strict=True))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=2000)
    trials = parser.parse_args().trials

    def shown(figures):
        return ", ".join(f"{name} {value:.1%}" for name, value in figures.items())

    for cases, items in (10, 15), (36, 15), (200, 15), (36, 1), (200, 1):
        print(f"{cases} source cases, {items} items each: {shown(comparison(cases, items, trials))}")
    for cases in 4, 10, 36, 200:
        print(f"{cases} source cases, with rare successes: {rare_success(cases, trials):.1%}")
        print(f"{cases} source cases, near the ceiling: {shown(near_ceiling(cases, trials))}")
    for items in 15, 1:
        print(f"100 of 1,000 encounters graded, {items} items each: {shown(calibration(items, trials))}")
