"""Everything that `bedside report` says of a set of runs."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import get_args

from pydantic import BaseModel

from bedside.analysis.agreement import Agreement, agreement_in
from bedside.analysis.comparison import Comparison, Shared, compare
from bedside.analysis.preference import SelfPreference, self_preference_in
from bedside.analysis.results import MEASURES, Measure, Results
from bedside.analysis.scores import Report
from bedside.analysis.statistics.intervals import Interval
from bedside.cases.exams import Format

CONDITIONS: dict[str, Callable[[Results], object]] = {
    "simulators": lambda run: ", ".join(sorted(set(run.settings.simulators.values()))) or None,
    "judges": lambda run: " + ".join(sorted(run.report.judges)) or None,
    "turn limits": lambda run: run.settings.max_turns,
    "uses of --as-published": lambda run: "given" if run.settings.as_published else None,
    "catalogues of orders": lambda run: run.settings.vocabulary,
}


class ExamGap(BaseModel):
    exam: str
    encounter: str
    format: Format
    cases: int
    exam_accuracy: float
    encounter_accuracy: float
    gap: float
    ci95: Interval | None
    within_noise: bool


class Study(BaseModel):
    runs: list[Report]
    comparisons: list[Comparison]
    """One for each format."""
    exam_gaps: list[ExamGap]
    agreement: list[Agreement]
    self_preference: list[SelfPreference]
    warnings: list[str]


def _tell_apart(runs: list[Results]) -> None:
    """Runs of one model go by their folders too: by name if that is enough, and otherwise by path."""
    plain = Counter(run.label for run in runs)
    named = Counter((run.label, Path(run.report.folder).name) for run in runs)
    for run in (run for run in runs if plain[run.label] > 1):
        name = Path(run.report.folder).name
        run.report.label += f" in {name if name and named[run.label, name] == 1 else run.report.folder}"


def _exam_gaps(runs: list[Results]) -> Iterator[ExamGap]:
    for exam in (run for run in runs if run.settings.format != "encounter"):
        for played in (run for run in runs if run.settings.format == "encounter"):
            alike = all(
                getattr(exam.settings, each) == getattr(played.settings, each) for each in ("clinician", "strategy")
            )
            if alike and (shared := Shared([exam, played], "diagnosis")).cases:
                ranking = shared.ranking()
                places, gap = ranking.places(), ranking.difference(exam.label, played.label)
                yield ExamGap(
                    exam=exam.label,
                    encounter=played.label,
                    format=exam.settings.format,
                    cases=len(shared.cases),
                    exam_accuracy=places[exam.label].score,
                    encounter_accuracy=places[played.label].score,
                    gap=gap.difference,
                    ci95=gap.ci95,
                    within_noise=gap.within_noise,
                )


def _differing(runs: list[Results], hashes: Callable[[Results], dict[str, str]]) -> list[str]:
    versions = Counter(key for key, _ in {pair for run in runs for pair in hashes(run).items()})
    return sorted(key for key, count in versions.items() if count > 1)


def _unlike(runs: list[Results]) -> Iterator[str]:
    for what, condition in CONDITIONS.items():
        groups: dict[object, list[str]] = {}
        for run in runs:
            groups.setdefault(condition(run), []).append(run.label)
        if len(groups) > 1:
            listed = "; ".join(f"{value or 'none'} for {', '.join(labels)}" for value, labels in groups.items())
            yield f"The {what} differ, which can move a score by itself: {listed}."
    settings = [{role: each for role, each in run.settings.options.items() if role != "clinician"} for run in runs]
    roles = [(run.settings.simulators, each) for run, each in zip(runs, settings, strict=True)]
    if len({str(CONDITIONS["simulators"](run)) for run in runs}) == 1 and any(each != roles[0] for each in roles):
        yield "The simulators differ in their roles or settings, which can move a score by itself."


def _warnings(runs: list[Results], groups: list[list[Results]], found: list[Comparison | None]) -> Iterator[str]:
    for what, keys in (
        ("cases", _differing(runs, lambda run: run.settings.cases)),
        ("prompts", _differing(runs, lambda run: run.settings.prompts)),
    ):
        if keys:
            yield f"The runs have different versions of {len(keys)} of the {what}, such as {keys[0]}."
    for group, comparison in zip(groups, found, strict=True):
        yield from _unlike(group)
        if not comparison and group[1:]:
            labels = ", ".join(run.label for run in group)
            yield f"No case has a score on one measure in all of {labels}, so they do not compare."
        elif comparison and comparison.cases_left_out and group[1:]:
            yield (
                f"Only {comparison.cases} of {comparison.cases + comparison.cases_left_out} cases have a score for"
                f" “{MEASURES[comparison.measure]}” in every run. The comparison uses those alone; each run's own"
                " figures use all of its cases, and do not compare."
            )


def study_of(runs: list[Results], measure: Measure | None) -> Study:
    _tell_apart(runs)
    groups = [group for form in get_args(Format) if (group := [run for run in runs if run.settings.format == form])]
    found = [compare(group, measure if group is groups[0] else None) for group in groups]
    return Study(
        runs=[run.report for run in runs],
        comparisons=list(filter(None, found)),
        exam_gaps=list(_exam_gaps(runs)),
        agreement=agreement_in(runs),
        self_preference=self_preference_in(runs),
        warnings=list(_warnings(runs, groups, found)),
    )
