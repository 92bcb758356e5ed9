"""Runs set against each other on one measure, over the cases that they share."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import fmean

from pydantic import BaseModel

from bedside.analysis.results import Measure, Outcome, Results
from bedside.analysis.statistics.intervals import Interval, Tally, by_case, share_interval
from bedside.analysis.statistics.ranking import Difference, Place, Ranking, Stability, worst_of
from bedside.cases.case import COMPETENCIES
from bedside.cases.exams import Format
from bedside.clinicians.names import is_model
from bedside.models.addresses import built_in
from bedside.runs.prices import price_of
from bedside.runs.records import Profile, Spend

Repeats = dict[str, list[Outcome]]
"""One run's encounters, by case."""


class Slice(BaseModel):
    score: float
    ci95: Interval | None
    cases: int


class Standing(Place):
    run: str
    encounters: int
    worst_of_k: Slice | None
    cost_of_care: float | None
    tokens: float | None
    spend: float | None
    """These three are means for one encounter. The last two are the clinician's own, and the last is at list price."""
    competencies: dict[str, Slice]
    specialties: dict[str, Slice]
    frictions: dict[str, Slice]


class Comparison(BaseModel):
    format: Format
    measure: Measure
    cases: int
    source_cases: int
    cases_left_out: int
    """Those that some run lacks, or has not wholly graded."""
    k: int | None
    standings: list[Standing]
    differences: list[Difference]
    stability: Stability | None


def graded_by_case(run: Results, measure: Measure) -> Repeats:
    found = defaultdict(list)
    for outcome in run.outcomes:
        if outcome.tallies.get((measure, None)):
            found[outcome.case].append(outcome)
    return found


def _mean(tallies: list[Tally]) -> Tally:
    """So that a case weighs the same in every run, however often it was repeated."""
    return sum(part for part, _ in tallies) / len(tallies), sum(whole for _, whole in tallies) / len(tallies)


class Shared:
    def __init__(self, runs: list[Results], measure: Measure) -> None:
        graded = {run.label: graded_by_case(run, measure) for run in runs}
        self.cases = sorted(set.intersection(*map(set, graded.values())))
        self.repeats = {label: {case: each[case] for case in self.cases} for label, each in graded.items()}
        self.profiles = {case: runs[0].profiles[case] for case in self.cases}
        self._measure = measure

    def tallies(self, label: str, competency: str | None = None) -> dict[str, list[Tally]]:
        key = (self._measure, competency)
        found = {case: [each.tallies.get(key) for each in some] for case, some in self.repeats[label].items()}
        return {case: list(filter(None, some)) for case, some in found.items() if any(some)}

    def means(self, label: str, competency: str | None = None) -> dict[str, Tally]:
        return {case: _mean(some) for case, some in self.tallies(label, competency).items()}

    def by_source(self, tallies: dict[str, Tally]) -> dict[str, Tally]:
        return by_case((self.profiles[case].source, *tally) for case, tally in tallies.items())

    def ranking(self) -> Ranking:
        return Ranking({label: self.by_source(self.means(label)) for label in self.repeats})

    def slice(self, tallies: dict[str, Tally]) -> Slice:
        part, whole = _mean(list(tallies.values()))
        return Slice(
            score=part / whole, ci95=share_interval(list(self.by_source(tallies).values())), cases=len(tallies)
        )

    def slices(self, label: str, group: Callable[[Profile], str | None]) -> dict[str, Slice]:
        groups: dict[str, dict[str, Tally]] = defaultdict(dict)
        for case, tally in self.means(label).items():
            if name := group(self.profiles[case]):
                groups[name.replace("_", " ").capitalize()][case] = tally
        return {name: self.slice(groups[name]) for name in sorted(groups)}


def _price(clinician: str, spend: Spend) -> float | None:
    prefix, colon, rest = clinician.partition(":")
    if colon and prefix == "local":
        return None
    endpoint = built_in().get(prefix) if colon else None
    return price_of(rest or clinician, spend, endpoint.address if endpoint else None)


def _standing(run: Results, place: Place, shared: Shared, k: int | None) -> Standing:
    outcomes = [outcome for some in shared.repeats[run.label].values() for outcome in some]
    costs = [outcome.cost for outcome in outcomes if outcome.cost is not None]
    spend = Spend.of_all([outcome.spend for outcome in outcomes if outcome.spend])
    counted = is_model(run.settings.clinician) and spend.calls and not spend.calls_without_usage
    price = _price(run.settings.clinician, spend) if counted else None
    worst = {case: worst_of(some, k) for case, some in shared.tallies(run.label).items() if k and len(some) >= k}
    competencies = {name: shared.means(run.label, name) for name in COMPETENCIES}
    return Standing(
        **dict(place),
        run=run.label,
        encounters=len(outcomes),
        worst_of_k=shared.slice(worst) if worst else None,
        cost_of_care=fmean(costs) if costs else None,
        tokens=((spend.input_tokens or 0) + (spend.output_tokens or 0)) / len(outcomes) if counted else None,
        spend=None if price is None else price / len(outcomes),
        competencies={name: shared.slice(tallies) for name, tallies in competencies.items() if tallies},
        specialties=shared.slices(run.label, lambda profile: profile.specialty),
        frictions=shared.slices(run.label, lambda profile: profile.friction),
    )


def _candidates(runs: list[Results]) -> Iterator[Measure]:
    if runs[0].settings.format != "encounter":
        yield "diagnosis"
    # With no judge, the cases that happen to be wholly graded are no fair share of them.
    if all(run.report.judges or not run.report.items.ungraded for run in runs):
        yield "micro"
    yield from ("rules", "diagnosis", "fcc")


def compare(runs: list[Results], wanted: Measure | None) -> Comparison | None:
    """Of runs in one format. None if they share no graded case."""
    options = ((each, Shared(runs, each)) for each in ([wanted] if wanted else _candidates(runs)))
    if not (found := next((each for each in options if each[1].cases), None)):
        return None
    measure, shared = found
    ranking, by_label = shared.ranking(), {run.label: run for run in runs}
    k = min((run.settings.repeats for run in runs if run.settings.repeats > 1), default=None)
    strata = {profile.source: profile.friction for profile in shared.profiles.values()}
    return Comparison(
        format=runs[0].settings.format,
        measure=measure,
        cases=len(shared.cases),
        source_cases=len(strata),
        cases_left_out=len({case for run in runs for case in run.profiles}) - len(shared.cases),
        k=k,
        standings=[_standing(by_label[label], place, shared, k) for label, place in ranking.places().items()],
        differences=ranking.differences(),
        stability=ranking.stability(strata),
    )
