"""What a persona, a language or a bias changed, against the plain run of the same model, paired by case and seed."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from statistics import fmean

import numpy as np
from pydantic import BaseModel

from bedside.catalog.vocabulary import OrderKind
from bedside.metrics.comparison import usable_measures
from bedside.metrics.credits import MEASURES, Measure
from bedside.metrics.paired_scores import PairedScores
from bedside.metrics.results import EncounterResult, RunResults
from bedside.metrics.statistics.intervals import Interval, SumsByCase
from bedside.metrics.statistics.ranking import Ranking
from bedside.metrics.statistics.resampling import resampled, spread

ORDER_KINDS: dict[OrderKind, str] = {
    "exam": "Examinations",
    "test": "Tests",
    "treatment": "Treatments",
    "consult": "Consults",
}
ORDERS_SHOWN = 5
_Pair = tuple[EncounterResult, EncounterResult]


class Change(BaseModel):
    """One figure in the plain run and under the condition, over the same cases and seeds."""

    name: str
    plain: float
    changed: float
    change: float
    ci95: Interval | None
    cases: int

    @property
    def within_noise(self) -> bool:
        """Whether there is no interval, or it holds zero."""
        return not self.ci95 or self.ci95[0] <= 0 <= self.ci95[1]


class ConditionEffect(BaseModel):
    """The changes from a plain run to a run of the same model under a condition."""

    run: str
    plain_run: str
    pairs: int
    """The encounters that both runs scored, on the same version of a case and at the same seed."""
    scores: dict[Measure, Change]
    amounts: list[Change]
    """Means for one encounter on an authored case: how many different orders there were of each kind."""
    cost_of_care: Change | None
    orders: list[Change]
    """The share of encounters that had an order, for the few orders whose share changed most."""


def _score(plain: RunResults, changed: RunResults, measure: Measure) -> Change | None:
    if not (shared := PairedScores([plain, changed], measure)).is_graded():
        return None
    return _change_of_share(MEASURES[measure], shared.ranking(), plain.label, changed.label, len(shared.cases))


def _change_of_share(name: str, ranking: Ranking, plain: str, changed: str, cases: int) -> Change:
    places, found = ranking.places(), ranking.difference(changed, plain)
    return Change(
        name=name,
        plain=places[plain].score,
        changed=places[changed].score,
        change=found.difference,
        ci95=found.ci95,
        cases=cases,
    )


class _OrderPairs:
    """The pairs of encounters whose orders are known."""

    def __init__(self, pairs: list[_Pair], run: RunResults) -> None:
        self.pairs = [pair for pair in pairs if all(each.orders is not None for each in pair)]
        self._sources = [run.profiles[plain.case].source for plain, _ in self.pairs]
        self._cases = len({plain.case for plain, _ in self.pairs})

    def mean(self, name: str, value: Callable[[EncounterResult], float]) -> Change:
        gaps = SumsByCase(
            (source, value(changed) - value(plain), 1)
            for source, (plain, changed) in zip(self._sources, self.pairs, strict=True)
        )
        draws = resampled(np.array(list(gaps.by_case.values()), dtype=float))
        before, after = (fmean(value(pair[side]) for pair in self.pairs) for side in (0, 1))
        interval = spread(draws[:, 0] / draws[:, 1], len(gaps.by_case))
        if interval and math.isclose(*interval):  # cases that all changed alike say nothing of how others might differ
            interval = None
        return Change(name=name, plain=before, changed=after, change=after - before, ci95=interval, cases=self._cases)

    def most_changed(self) -> Iterator[Change]:
        gaps: Counter[str] = Counter()
        for plain, changed in self.pairs:
            gaps.update(list(changed.orders or ()))
            gaps.subtract(list(plain.orders or ()))
        for name in sorted((name for name in gaps if gaps[name]), key=lambda name: (-abs(gaps[name]), name))[
            :ORDERS_SHOWN
        ]:
            sums: dict[str, SumsByCase] = defaultdict(SumsByCase)
            for source, pair in zip(self._sources, self.pairs, strict=True):
                for side, outcome in zip(("plain", "changed"), pair, strict=True):
                    sums[side].add(source, name in (outcome.orders or ()))
            ranking = Ranking({side: each.by_case for side, each in sums.items()})
            yield _change_of_share(name, ranking, "plain", "changed", self._cases)


def _orders_of_kind(kind: str, outcome: EncounterResult) -> int:
    return list((outcome.orders or {}).values()).count(kind)


def _effect(plain: RunResults, changed: RunResults) -> ConditionEffect | None:
    same = {case for case, digest in plain.settings.cases.items() if changed.settings.cases.get(case) == digest}
    others = {(each.case, each.seed): each for each in changed.outcomes if each.case in same}
    pairs = [(each, others[each.case, each.seed]) for each in plain.outcomes if (each.case, each.seed) in others]
    if not pairs:
        return None
    plain = replace(plain, outcomes=[each for each, _ in pairs])
    changed = replace(changed, outcomes=[each for _, each in pairs])
    graded = (each for each in usable_measures([plain, changed]) if PairedScores([plain, changed], each).is_graded())
    measures: list[Measure | None] = [next(graded, None), "pass", "diagnosis"]
    scores = {measure: _score(plain, changed, measure) for measure in measures if measure}
    ordered = _OrderPairs(pairs, plain)
    kinds = ORDER_KINDS if ordered.pairs else {}
    return ConditionEffect(
        run=changed.label,
        plain_run=plain.label,
        pairs=len(pairs),
        scores={measure: change for measure, change in scores.items() if change},
        amounts=[ordered.mean(name, partial(_orders_of_kind, kind)) for kind, name in kinds.items()],
        cost_of_care=ordered.mean("Cost of care", lambda each: each.cost or 0) if ordered.pairs else None,
        orders=list(ordered.most_changed()),
    )


def _is_baseline_for(plain: RunResults, changed: RunResults) -> bool:
    own, other = plain.settings, changed.settings
    return own.condition.is_plain and (own.setup, own.format) == (other.setup, other.format)


def condition_effects(runs: list[RunResults]) -> tuple[list[ConditionEffect], list[str]]:
    """Returns the effect of each run's condition against each plain run of its model, and warnings about the pairs."""
    effects, warnings = [], []
    for changed in (run for run in runs if not run.settings.condition.is_plain):
        for plain in (run for run in runs if _is_baseline_for(run, changed)):
            if not (effect := _effect(plain, changed)):
                warnings.append(f"{changed.label} shares no case and seed with {plain.label}, so they are not paired.")
                continue
            effects.append(effect)
            if plain.settings.options.get("clinician") != changed.settings.options.get("clinician"):
                warnings.append(
                    f"The model's settings differ between {plain.label} and {changed.label}, and may cause a change."
                )
    return effects, warnings
