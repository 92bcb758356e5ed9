"""Runs set against each other on one measure, over the cases that they share."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from statistics import fmean

from pydantic import BaseModel

from bedside.cases.case import COMPETENCIES
from bedside.cases.exams import QuestionFormat
from bedside.clinicians.factory import is_model
from bedside.metrics.credits import Credit, Measure
from bedside.metrics.paired_scores import PairedScores, SubsetScore
from bedside.metrics.passing import PassAggregator, PassFigures
from bedside.metrics.results import RunResults
from bedside.metrics.statistics.ranking import RankedScore, RankingStability, ScoreDifference
from bedside.storage.accounts import Spend
from bedside.storage.records import CaseProfile


class PatientOutcomes(BaseModel):
    """How many patients were harmed and how many died, of the encounters on authored cases."""

    harmed: int
    deaths: int
    encounters: int


class LeaderboardRow(RankedScore):
    """One run's score, rank, costs and breakdowns on the cases that all runs share."""

    run: str
    encounters: int
    ungraded: float
    """The share that the score leaves out, and its interval allows for."""
    broken_off: int
    rest: SubsetScore | None
    """If the clinician broke off any encounters, the score of the others."""
    patients: PatientOutcomes | None
    passing: PassFigures | None
    """By the rules and judges."""
    worst_of_k: SubsetScore | None
    cost_of_care: float | None
    tokens: float | None
    spend: float | None
    """These three are means for one encounter. The last two are the clinician's own, and the last is at list price."""
    competencies: dict[str, SubsetScore]
    specialties: dict[str, SubsetScore]
    frictions: dict[str, SubsetScore]


class Comparison(BaseModel):
    """The leaderboard of some runs on one measure, with their paired differences."""

    format: QuestionFormat
    measure: Measure
    by_people: bool
    """Only if they have settled every encounter. Otherwise their verdicts are left out."""
    cases: int
    source_cases: int
    cases_left_out: int
    """Those that some run lacks, or has in another version."""
    k: int | None
    standings: list[LeaderboardRow]
    differences: list[ScoreDifference]
    stability: RankingStability | None


def _slices(shared: PairedScores, groups: Mapping[str, Mapping[str, Credit]]) -> dict[str, SubsetScore]:
    return {name: found for name, credits in groups.items() if (found := shared.slice(credits))}


def _standing(run: RunResults, place: RankedScore, shared: PairedScores, k: int | None) -> LeaderboardRow:
    def by(group: Callable[[CaseProfile], str | None]) -> dict[str, SubsetScore]:
        groups: dict[str, dict[str, Credit]] = defaultdict(dict)
        for case, credit in means.items():
            if name := group(shared.profiles[case]):
                groups[name.replace("_", " ").capitalize()][case] = credit
        return _slices(shared, dict(sorted(groups.items())))

    means = shared.means(run.label)
    outcomes = [outcome for some in shared.repeats[run.label].values() for outcome in some]
    costs = [outcome.cost for outcome in outcomes if outcome.cost is not None]
    spend = Spend.of_all([outcome.spend for outcome in outcomes if outcome.spend])
    counted = is_model(run.settings.clinician) and spend.calls and not spend.calls_without_usage
    broken_off = sum(outcome.is_broken_off for outcome in outcomes)
    authored = [outcome for outcome in outcomes if outcome.cost is not None]
    patients = PatientOutcomes(
        harmed=sum(outcome.is_harmed for outcome in authored),
        deaths=sum(outcome.is_death for outcome in authored),
        encounters=len(authored),
    )
    passes = PassAggregator()
    for outcome in outcomes:
        if outcome.passing:
            passes.add(shared.profiles[outcome.case].source, outcome.case, outcome.passing)
    return LeaderboardRow(
        **dict(place),
        run=run.label,
        encounters=len(outcomes),
        ungraded=sum(each.ungraded for each in means.values()) / sum(each.whole for each in means.values()),
        broken_off=broken_off,
        rest=shared.slice(shared.means_of_unbroken(run.label)) if broken_off else None,
        patients=patients if authored else None,
        passing=passes.result(run.settings.repeats),
        worst_of_k=shared.slice(shared.worst(run.label, k)) if k else None,
        cost_of_care=fmean(costs) if costs else None,
        tokens=spend.tokens / len(outcomes) if counted else None,
        spend=spend.dollars / len(outcomes) if counted and spend.dollars is not None else None,
        competencies=_slices(shared, {name: shared.means(run.label, name) for name in COMPETENCIES}),
        specialties=by(lambda profile: profile.specialty),
        frictions=by(lambda profile: profile.friction),
    )


def usable_measures(runs: list[RunResults]) -> Iterator[Measure]:
    """Yields the measures on which runs of one format may be compared, best first."""
    if runs[0].settings.format != "encounter":
        yield "diagnosis"
    # With no judge, the items that were graded are no fair share of them.
    if all(run.report.judges or not run.report.items.ungraded for run in runs):
        yield "micro"
    yield from ("rules", "diagnosis", "fcc")


def compare(runs: list[RunResults], wanted: Measure | None) -> Comparison | None:
    """Compares runs of one format on the `wanted` measure, or the first that all have.

    Returns None if they share no graded case.
    """
    options = ((each, PairedScores(runs, each)) for each in ([wanted] if wanted else usable_measures(runs)))
    if not (found := next((each for each in options if each[1].is_graded()), None)):
        return None
    measure, shared = found
    ranking, by_label = shared.ranking(), {run.label: run for run in runs}
    k = min((run.settings.repeats for run in runs if run.settings.repeats > 1), default=None)
    strata = {profile.source: profile.friction for profile in shared.profiles.values()}
    return Comparison(
        format=runs[0].settings.format,
        measure=measure,
        by_people=shared.by_people,
        cases=len(shared.cases),
        source_cases=len(strata),
        cases_left_out=len({case for run in runs for case in run.profiles}) - len(shared.cases),
        k=k,
        standings=[_standing(by_label[label], place, shared, k) for label, place in ranking.places().items()],
        differences=ranking.differences(),
        stability=ranking.stability(strata),
    )
