"""How much more a judge gives its own model than other graders do, beyond what it gives any model."""

import math
from collections import Counter, defaultdict

import numpy as np
from pydantic import BaseModel

from bedside.metrics.results import Grader, RunResults
from bedside.metrics.statistics.intervals import Interval
from bedside.metrics.statistics.resampling import Array, resampled, spread
from bedside.storage.settings import same_model


class SelfPreference(BaseModel):
    """How many more points a judge gives its own model than other graders do, beyond what it gives other models."""

    judge: str
    against: list[str]
    own_items: int
    other_items: int
    on_own_model: float
    on_other_models: float | None
    """Each is the judge's share of items met, less the other graders' on the same items."""
    estimate: float | None
    ci95: Interval | None


def _is_own(grader: Grader, run: RunResults) -> bool:
    return grader.kind == "judge" and same_model(grader.name, run.settings.clinician)


@np.errstate(invalid="ignore", divide="ignore")
def _gaps(sums: Array, trust: Array) -> tuple[Array, Array]:
    """The last axes are the other grader; other models or its own; that grader's verdict; the excess and the items."""
    (excess, items), own_items = np.moveaxis(sums, -1, 0), sums[..., 1, :, 1]
    on_others, on_own = np.moveaxis(excess.sum(axis=-1) / items.sum(axis=-1), -1, 0)
    # A careless judge gives too much to a weak model and too little to a strong one, whoever made it. So far as the
    # other grader is trusted, its errors on other models are weighted by its own model's mix of met and missed items.
    rates = np.where(own_items > 0, excess[..., 0, :] / items[..., 0, :], 0)
    as_good = (rates * own_items).sum(axis=-1) / own_items.sum(axis=-1)
    return on_own.mean(axis=-1), (on_others + np.where(trust > 0, trust * (as_good - on_others), 0)).mean(axis=-1)


def _preference(judge: Grader, runs: list[RunResults]) -> SelfPreference | None:
    sums: dict[Grader, dict[str, Array]] = defaultdict(lambda: defaultdict(lambda: np.zeros((2, 2, 2))))
    compared: dict[bool, dict[Grader, set[tuple[str, int, int]]]] = {side: defaultdict(set) for side in (False, True)}
    for run in runs:
        own = _is_own(judge, run)
        # Another judge's view of its own model is no yardstick.
        present = {grader for outcome in run.outcomes for grader in outcome.ballots}
        fair = {grader for grader in present - {judge} if grader.kind != "person" and not _is_own(grader, run)}
        for outcome in run.outcomes:
            given, source = outcome.ballots.get(judge, {}), run.profiles[outcome.case].source
            for grader, theirs in outcome.ballots.items():
                if grader in fair and (both := given.keys() & theirs.keys()):
                    for (met, mine), count in Counter((theirs[item], given[item]) for item in both).items():
                        sums[grader][source][int(own), int(met)] += ((mine - met) * count, count)
                    compared[own][grader].update((run.label, outcome.id, item) for item in both)
    if not (graders := sorted(set(compared[True]) & set(compared[False])) or sorted(compared[True])):
        return None
    sources = sorted({source for grader in graders for source in sums[grader]})
    table = np.array([[sums[grader][source] for grader in graders] for source in sources])
    # Another judge may be as careless as this one, or flawless. The estimate is halfway, and the interval spans both.
    least, draws = np.array([float(grader.kind != "judge") for grader in graders]), resampled(table)
    on_own, on_others = map(float, _gaps(table.sum(axis=0), (least + 1) / 2))
    cases = int(np.count_nonzero(table[..., 1].sum(axis=-1), axis=0).min())
    one, other = (spread(np.subtract(*_gaps(draws, trust)), cases) for trust in (least, np.ones_like(least)))
    interval = one and other and (min(one[0], other[0]), max(one[1], other[1]))
    other_items, own_items = (len(set().union(*(side[grader] for grader in graders))) for side in compared.values())
    known = math.isfinite(on_others)
    return SelfPreference(
        judge=judge.name,
        against=[grader.name for grader in graders],
        own_items=own_items,
        other_items=other_items,
        on_own_model=on_own,
        on_other_models=on_others if known else None,
        estimate=on_own - on_others if known else None,
        ci95=interval if interval and interval[0] < interval[1] else None,
    )


def self_preference_in(runs: list[RunResults]) -> list[SelfPreference]:
    """Returns the self-preference of each judge that is also the clinician of a run."""
    graders = {grader for run in runs for outcome in run.outcomes for grader in outcome.ballots}
    playing = sorted(grader for grader in graders if any(_is_own(grader, run) for run in runs))
    return list(filter(None, (_preference(judge, runs) for judge in playing)))
