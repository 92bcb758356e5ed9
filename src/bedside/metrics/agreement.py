"""How far people, judges and rules agree, over every item that two of them graded."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

import numpy as np
from pydantic import BaseModel

from bedside.metrics.results import Grader, RunResults
from bedside.metrics.statistics.concordance import icc, kappa, macro_f1, rank_correlations
from bedside.metrics.statistics.intervals import Interval, SumsByCase
from bedside.metrics.statistics.resampling import resampled, spread

_ORDER = ("person", "people", "judge", "rules")


class Agreement(BaseModel):
    """How far two graders agree, on items, on encounters and on the ranking of runs."""

    first: str
    second: str
    items: int
    encounters: int
    agreed: float | None = None
    kappa: float | None = None
    kappa_ci95: Interval | None = None
    macro_f1: float | None = None
    icc: float | None = None
    """Of each encounter's share of items met."""
    runs: int
    spearman: float | None = None
    """Between their rankings of the runs."""
    episodes: int
    fcc_icc: float | None


def _known(value: float) -> float | None:
    return value if math.isfinite(value) else None


def _name(grader: Grader) -> str:
    return {"judge": f"judge:{grader.name}", "person": "reviewer"}.get(grader.kind, grader.name)


def _pairs(graders: set[Grader]) -> Iterator[tuple[Grader, Grader]]:
    """A reviewer is set only against another. Judges and rules are set against what people settled."""
    for one, other in combinations(sorted(graders, key=lambda each: (_ORDER.index(each.kind), each.name)), 2):
        if (one.kind == "person") == (other.kind == "person"):
            yield one, other


@dataclass
class _Overlap:
    counts: list[tuple[str, str, int, list[int]]] = field(default_factory=list)
    """The run, source case and encounter, and how many items neither, the second, the first and both marked met."""
    fccs: list[tuple[float, float]] = field(default_factory=list)
    items: int = 0
    episodes: int = 0
    """Each counts once, however many pairs of reviewers it had."""

    def figures(self, first: str, second: str) -> Agreement:
        runs = list(dict.fromkeys(run for run, *_ in self.counts))
        result = Agreement(
            first=first,
            second=second,
            items=self.items,
            encounters=len({(run, key) for run, _, key, _ in self.counts}),
            runs=len(runs),
            episodes=self.episodes,
            fcc_icc=_known(icc(np.array(self.fccs))) if self.fccs else None,
        )
        if not self.counts:
            return result
        tables = np.array([cells for *_, cells in self.counts], dtype=float).reshape(-1, 2, 2)
        sources, places = np.unique([source for _, source, *_ in self.counts], return_inverse=True)
        np.add.at(by_source := np.zeros((len(sources), 2, 2)), places, tables)
        total, sizes = tables.sum(axis=0), tables.sum(axis=(1, 2))
        met = np.stack([tables[:, 1].sum(axis=1), tables[:, :, 1].sum(axis=1)], axis=1)
        result.agreed, result.macro_f1 = np.trace(total) / total.sum(), macro_f1(total)
        result.kappa, result.icc = _known(float(kappa(total))), _known(icc(met / sizes[:, None]))
        interval = spread(kappa(resampled(by_source)), len(sources))
        result.kappa_ci95 = interval if interval and interval[0] < interval[1] else None
        if len(runs) > 2:
            sums = (SumsByCase(zip((run for run, *_ in self.counts), own, sizes, strict=True)) for own in met.T)
            scores = (np.array([part / whole for part, whole in each.by_case.values()]) for each in sums)
            result.spearman = _known(float(rank_correlations(*scores)))
        return result


def agreement_in(runs: list[RunResults]) -> list[Agreement]:
    """Returns the agreement of each two graders who graded some of the same items."""
    overlaps: dict[tuple[str, str], _Overlap] = defaultdict(_Overlap)
    for run in runs:
        for outcome in run.outcomes:
            ballots, fccs = outcome.ballots, outcome.fccs
            graded: dict[tuple[str, str], set[int]] = defaultdict(set)
            assessed = set()
            for one, other in _pairs({grader for grader, votes in ballots.items() if votes} | set(fccs)):
                mine, theirs, names = ballots.get(one, {}), ballots.get(other, {}), (_name(one), _name(other))
                if both := mine.keys() & theirs.keys():
                    kinds, source = [2 * mine[item] + theirs[item] for item in both], run.profiles[outcome.case].source
                    overlaps[names].counts.append((run.label, source, outcome.id, list(map(kinds.count, range(4)))))
                    graded[names] |= both
                if one in fccs and other in fccs:
                    overlaps[names].fccs.append((fccs[one], fccs[other]))
                    assessed.add(names)
            for names in graded.keys() | assessed:
                overlaps[names].items += len(graded[names])
                overlaps[names].episodes += names in assessed
    order = sorted(overlaps, key=lambda names: (names[0] != "reviewer", names[0] != "people", names))
    return [overlaps[names].figures(*names) for names in order]
