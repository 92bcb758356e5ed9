"""Everything that `bedside report` says of a set of runs."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import get_args

from pydantic import BaseModel

from bedside.cases.exams import QuestionFormat
from bedside.core.roles import RoleName
from bedside.metrics.agreement import Agreement, agreement_in
from bedside.metrics.comparison import Comparison, compare
from bedside.metrics.condition_effects import ConditionEffect, condition_effects
from bedside.metrics.contamination import HeldOutGap, held_out_gaps
from bedside.metrics.credits import MEASURES, Measure
from bedside.metrics.figures import RunReport
from bedside.metrics.methods import methods_of
from bedside.metrics.paired_scores import PairedScores
from bedside.metrics.preference import SelfPreference, self_preference_in
from bedside.metrics.results import RunResults
from bedside.metrics.statistics.intervals import Interval
from bedside.metrics.warnings import DETAIL

CONDITIONS: dict[str, Callable[[RunResults], object]] = {
    "simulators or interpreters": lambda run: ", ".join(sorted(set(_simulators(run).values()))) or None,
    "judges": lambda run: run.panel and str(run.panel.model_copy(update={"judges": sorted(run.panel.judges)})),
    "turn limits": lambda run: run.settings.max_turns,
    "uses of --as-published": lambda run: "given" if run.settings.as_published else None,
    "versions of the engine that reads turns": lambda run: run.settings.engine,
    "catalogues of orders": lambda run: run.settings.vocabulary,
}


class ExamGap(BaseModel):
    """How much more often one model's diagnosis is right in an exam than in the encounter, paired by case."""

    exam: str
    encounter: str
    format: QuestionFormat
    cases: int
    exam_accuracy: float
    encounter_accuracy: float
    exam_unanswered: float
    encounter_unanswered: float
    """The shares with no diagnosis, which count as wrong."""
    gap: float
    ci95: Interval | None
    within_noise: bool


class Study(BaseModel):
    """Each run's report, and all that is found by setting the runs and their graders side by side."""

    runs: list[RunReport]
    comparisons: list[Comparison]
    """One for each format."""
    exam_gaps: list[ExamGap]
    condition_effects: list[ConditionEffect]
    held_out_gaps: list[HeldOutGap]
    agreement: list[Agreement]
    self_preference: list[SelfPreference]
    warnings: list[str]
    methods: str


def _tell_apart(runs: list[RunResults]) -> None:
    """Runs of one model go by their folders too: by name if that is enough, and otherwise by path."""
    plain = Counter(run.label for run in runs)
    named = Counter((run.label, Path(run.report.folder).name) for run in runs)
    for run in (run for run in runs if plain[run.label] > 1):
        name = Path(run.report.folder).name
        run.report.label += f" in {name if name and named[run.label, name] == 1 else run.report.folder}"


def _exam_pairs(runs: list[RunResults]) -> Iterator[tuple[RunResults, RunResults]]:
    for exam in (run for run in runs if run.settings.format != "encounter"):
        for played in (run for run in runs if run.settings.format == "encounter"):
            if exam.settings.setup == played.settings.setup:
                yield exam, played


def _exam_gap(exam: RunResults, played: RunResults) -> ExamGap | None:
    if not (shared := PairedScores([exam, played], "diagnosis")).cases:
        return None
    ranking = shared.ranking()
    places, gap = ranking.places(), ranking.difference(exam.label, played.label)
    answers = ([each.gave_diagnosis for some in own.values() for each in some] for own in shared.repeats.values())
    in_exam, in_encounter = (own.count(False) / len(own) for own in answers)
    return ExamGap(
        exam=exam.label,
        encounter=played.label,
        format=exam.settings.format,
        cases=len(shared.cases),
        exam_accuracy=places[exam.label].score,
        encounter_accuracy=places[played.label].score,
        exam_unanswered=in_exam,
        encounter_unanswered=in_encounter,
        gap=gap.difference,
        ci95=gap.ci95,
        within_noise=gap.within_noise,
    )


def _differing(runs: list[RunResults], hashes: Callable[[RunResults], dict[str, str]]) -> list[str]:
    versions = Counter(key for key, _ in {pair for run in runs for pair in hashes(run).items()})
    return sorted(key for key, count in versions.items() if count > 1)


def _unlike(runs: list[RunResults]) -> Iterator[str]:
    for what, condition in CONDITIONS.items():
        groups: dict[object, list[str]] = {}
        for run in runs:
            groups.setdefault(condition(run), []).append(run.label)
        if len(groups) > 1:
            listed = "; ".join(f"{value or 'none'} for {', '.join(labels)}" for value, labels in groups.items())
            yield f"The {what} differ, which can move a score by itself: {listed}."
    if (
        len({str(CONDITIONS["simulators or interpreters"](run)) for run in runs}) == 1
        and len(set(map(_simulation, runs))) > 1
    ):
        yield "The simulators or interpreters differ in their roles or settings, which can move a score by itself."


def _unlike_in_images(runs: list[RunResults]) -> Iterator[str]:
    counts = {run.label: run.report.images for run in runs if run.report.images}
    looked = [label for label, images in counts.items() if images.shown]
    told = [label for label, images in counts.items() if not images.shown and not label.startswith("baseline:")]
    if looked and told:
        yield f"{', '.join(looked)} had to read images, and {', '.join(told)} got the readings, which is easier."


def _simulators(run: RunResults) -> dict[RoleName, str]:
    """Returns a run's simulators but for a voice, which is a part of its condition and is meant to differ."""
    only_voices = run.settings.condition.is_voiced and "environment" not in run.settings.simulators
    return {role: model for role, model in run.settings.simulators.items() if not (only_voices and role == "patient")}


def _simulation(run: RunResults) -> str:
    return str([(role, model, run.settings.options.get(role)) for role, model in sorted(_simulators(run).items())])


def _across_formats(runs: list[RunResults]) -> Iterator[str]:
    cases = _differing(runs, lambda run: run.settings.cases)
    compiled = _differing(runs, lambda run: {key: str(key in run.report.compiled) for key in run.settings.cases})
    if compiled:
        yield (
            f"{len(compiled)} of the cases were compiled in one run and narrated in another."
            f" Their scores do not compare, so those are left out.{DETAIL}one is {compiled[0]}."
        )
    if cases := sorted(set(cases) - set(compiled)):
        yield (
            f"The runs have different versions of {len(cases)} of the cases, and those are left out."
            f"{DETAIL}one is {cases[0]}."
        )
    if prompts := _differing(runs, lambda run: run.settings.prompts):
        yield f"The runs have different versions of {len(prompts)} of the prompts, such as {prompts[0]}."
    for exam, played in _exam_pairs(runs):
        if exam.settings.options.get("clinician") != played.settings.options.get("clinician"):
            yield f"The model's settings differ between {exam.label} and {played.label}, and may be behind the gap."


def _left_out(group: list[RunResults], comparison: Comparison | None, wanted: Measure | None) -> Iterator[str]:
    if not comparison and (group[1:] or wanted):
        measure, labels = f"“{MEASURES[wanted]}”" if wanted else "one measure", ", ".join(run.label for run in group)
        yield f"No case has a score on {measure} in all of {labels}, so they do not compare."
    elif comparison and comparison.cases_left_out and group[1:]:
        yield (
            f"Only {comparison.cases} of {comparison.cases + comparison.cases_left_out} cases have a score for"
            f" “{MEASURES[comparison.measure]}” in every run. The comparison uses those alone; each run's own"
            " figures use all of its cases, and do not compare."
        )


def study_of(runs: list[RunResults], measure: Measure | None) -> Study:
    """Returns the study of some runs.

    They are compared on `measure`, or for None on the first that all of them have.
    """
    _tell_apart(runs)
    played = [run for run in runs if run.outcomes]
    warnings = [
        f"{run.label} has no scored encounter, and is in no comparison." for run in runs if not run.report.scored
    ]
    warnings += _across_formats(played)
    comparisons = []
    groups = ([run for run in played if run.settings.format == form] for form in get_args(QuestionFormat))
    for place, group in enumerate(filter(None, groups)):
        wanted = None if place else measure
        comparisons.append(compare(group, wanted))
        warnings += [*_unlike(group), *_unlike_in_images(group), *_left_out(group, comparisons[-1], wanted)]
    effects, doubts = condition_effects(played)
    warnings += doubts
    return Study(
        runs=[run.report for run in runs],
        comparisons=list(filter(None, comparisons)),
        exam_gaps=list(filter(None, (_exam_gap(*pair) for pair in _exam_pairs(played)))),
        condition_effects=effects,
        held_out_gaps=held_out_gaps([run.report for run in runs]),
        agreement=agreement_in(played),
        self_preference=self_preference_in(played),
        warnings=warnings,
        methods=methods_of([run.report for run in runs]),
    )
