"""The figures that set runs or graders against each other, laid out."""

from collections.abc import Callable, Iterator
from functools import partial

from bedside.cases.case import COMPETENCY_NAMES
from bedside.metrics.comparison import Comparison, LeaderboardRow
from bedside.metrics.condition_effects import Change
from bedside.metrics.credits import CARE_MEASURES, MEASURES
from bedside.metrics.paired_scores import SubsetScore
from bedside.metrics.statistics.calibration import FEWEST_GRADED
from bedside.metrics.statistics.intervals import Interval
from bedside.metrics.statistics.resampling import FEWEST_CASES
from bedside.metrics.study import Study
from bedside.reporting.layout import NONE, TextTable, decimal, dollars, percent, points
from bedside.reporting.pass_cells import all_repeats_cell, cost_multiple_cell, passed_cell, time_multiple_cell
from bedside.reporting.tables import RUNS_ABREAST

FORMATS = {"encounter": "in the encounter", "vignette": "on vignettes", "choices": "on multiple choice"}


def _shown(measure: str, digits: int = 0) -> Callable[[float | None, Interval | None], str]:
    return decimal if measure in CARE_MEASURES else lambda score, interval: percent(score, interval, digits)


def _rank(standing: LeaderboardRow) -> str:
    best, worst = standing.rank_ci95
    return f"{standing.rank}" + (f" [{best}–{worst}]" if best != worst else "")


def _stability(comparison: Comparison) -> str:
    if not (found := comparison.stability):
        return ""
    return (
        f" Rankings from two random halves of the cases correlate at {decimal(found.median)} (the median of"
        f" {found.splits:,} splits; nine in ten fall between {' and '.join(map(decimal, found.middle_90))})."
    )


def _broken_off(standing: LeaderboardRow, shown: Callable[[float | None, Interval | None], str]) -> str:
    if not standing.broken_off:
        return NONE
    return f"{standing.broken_off:,}" + (f"; the rest {shown(standing.rest.score, None)}" if standing.rest else "")


def leaderboard(study: Study, comparison: Comparison) -> TextTable:
    """Returns the table of runs in order of their score."""
    reviewed = any(run.review and run.review.items_settled for run in study.runs)
    shown = _shown(comparison.measure, 1)
    rows = [
        [
            _rank(each) if comparison.differences else NONE,
            each.run,
            shown(each.score, each.ci95),
            NONE if comparison.measure == "pass" else passed_cell(each.passing),
            f"{each.patients.harmed:,}/{each.patients.encounters:,}" if each.patients else NONE,
            f"{each.patients.deaths:,}/{each.patients.encounters:,}" if each.patients else NONE,
            _broken_off(each, shown),
            f"{each.ungraded:.1%}" if each.ungraded else NONE,
            f"{each.encounters:,}",
            f"{shown(worst.score, worst.ci95)}, {worst.cases:,} cases" if (worst := each.worst_of_k) else NONE,
            dollars(each.cost_of_care),
            NONE if each.tokens is None else f"{each.tokens:,.0f}",
            dollars(each.spend),
        ]
        for each in comparison.standings
    ]
    headings = [
        "Rank",
        "Run",
        MEASURES[comparison.measure],
        "Passed",
        "Harmed",
        "Died",
        "Broken off",
        "Ungraded",
        "Encounters",
    ]
    headings.append(f"Worst of {comparison.k}")
    title = f"{MEASURES[comparison.measure]} {FORMATS[comparison.format]}: {comparison.cases:,} cases"
    if comparison.differences:
        title += " that all runs share"
    note = f"Brackets are 95% intervals over {comparison.source_cases:,} source cases."
    if any(each.ungraded for each in comparison.standings):
        note += " A score is of what was graded, and its interval allows for the rest going either way."
    if comparison.measure not in ("pass", *CARE_MEASURES) and any(
        each.patients and each.patients.harmed for each in comparison.standings
    ):
        note += " Harms do not lower this score, so read the two together."
    if comparison.by_people:
        note += " These are people's verdicts."
    elif reviewed:
        note += " People's verdicts are left out."
    if any(row[-3:] != [NONE] * 3 for row in rows):
        note += " Costs and tokens are means for one encounter."
    if any(row[-1] != NONE for row in rows):
        note += " Spend is the model's own, at list price."
    grid = TextTable([*headings, "Cost of care", "Tokens", "Model spend"], rows, title, note + _stability(comparison))
    return grid.without_empty_columns()


def passes(comparison: Comparison) -> Iterator[TextTable]:
    """Yields the table of passes on all repeats, and of cost and time beside good care, if any run has them."""
    cells = all_repeats_cell, cost_multiple_cell, time_multiple_cell
    rows = [[each.run, *(cell(each.passing) for cell in cells)] for each in comparison.standings if each.passing]
    if rows:
        headings = ["Run", "Passed on all repeats", "Cost of care", "Time to the decisive step"]
        note = (
            "Cost and time are multiples of the reference path's. Time is the median over those that reached the step."
        )
        yield TextTable(headings, rows, "Beside good care", note).without_empty_columns()


def differences(comparison: Comparison) -> Iterator[TextTable]:
    """Yields the table of paired differences.

    With many runs each is set against the next alone, and the rest are in the last column.
    """
    if not comparison.differences:
        return
    names = [each.run for each in comparison.standings]
    found = {(each.first, each.second): each for each in comparison.differences}
    if comparison.source_cases < FEWEST_CASES:
        note = f"With fewer than {FEWEST_CASES} source cases, no difference can be told from noise."
    else:
        note = "Paired by case. Each interval stands alone, so about 1 in 20 pairs of equal runs will seem to differ."
    rows = []
    for place, name in enumerate(names[:-1]):
        below = [found[name, other] for other in names[place + 1 :]]
        alike = ", ".join(each.second for each in below if each.within_noise)
        rows.append([name, below[0].second, points(below[0].difference, below[0].ci95), alike or "none"])
    headings = ["Run", "Next run", "Lead, in points", "Runs below it that are within noise"]
    yield TextTable(headings, rows, "Differences", note)


def every_pair(comparison: Comparison) -> TextTable:
    """Returns the table of the difference between each two runs."""
    rows = [
        [each.first, each.second, points(each.difference, each.ci95), "within noise" if each.within_noise else "clear"]
        for each in comparison.differences
    ]
    return TextTable(["Run", "Against", "Lead, in points", ""], rows, f"Every pair {FORMATS[comparison.format]}")


def breakdown(
    comparison: Comparison, name: str, slices: Callable[[LeaderboardRow], dict[str, SubsetScore]]
) -> Iterator[TextTable]:
    """Yields tables of each run's score in the groups that `slices` gives, a few runs to a table."""
    shown, standings = _shown(comparison.measure), comparison.standings
    groups = {group: own.cases for each in standings for group, own in slices(each).items()}
    for start in range(0, len(standings), RUNS_ABREAST + 1) if groups else ():
        some = standings[start : start + RUNS_ABREAST + 1]
        rows = [
            [f"{COMPETENCY_NAMES[group]} ({group})" if group in COMPETENCY_NAMES else group, f"{cases:,}"]
            + [shown(own.score, own.ci95) if (own := slices(each).get(group)) else NONE for each in some]
            for group, cases in groups.items()
        ]
        yield TextTable(
            [name.capitalize(), "Cases", *(each.run for each in some)],
            rows,
            f"By {name}" + (", continued" if start else ""),
        )


def breakdowns(comparison: Comparison) -> Iterator[TextTable]:
    """Yields the tables by competency, by specialty and by friction."""
    yield from breakdown(comparison, "competency", lambda each: each.competencies)
    yield from breakdown(comparison, "specialty", lambda each: each.specialties)
    yield from breakdown(comparison, "friction", lambda each: each.frictions)


def _unanswered(share: float) -> str:
    return f", {share:.0%} gave none" if share else ""


def exam_gaps(study: Study) -> Iterator[TextTable]:
    """Yields the table of exams against encounters, if any model has both."""
    rows = [
        [
            each.encounter,
            each.exam,
            f"{each.cases:,}",
            percent(each.exam_accuracy, digits=1) + _unanswered(each.exam_unanswered),
            percent(each.encounter_accuracy, digits=1) + _unanswered(each.encounter_unanswered),
            points(each.gap, each.ci95) + (", within noise" if each.within_noise else ""),
        ]
        for each in study.exam_gaps
    ]
    if rows:
        headings = ["Encounter", "Exam", "Cases", "In the exam", "In the encounter", "Gap, in points"]
        yield TextTable(headings, rows, "The exam against the encounter", "Diagnoses right, paired by case.")


def _change_row(change: Change, shown: Callable[[float], str], difference: str) -> list[str]:
    return [change.name, f"{change.cases:,}", shown(change.plain), shown(change.changed), difference]


def _signed(change: Change, form: str) -> str:
    ends = f" [{change.ci95[0]:{form}} to {change.ci95[1]:{form}}]" if change.ci95 else ""
    return f"{change.change:{form}}{ends}".replace("-", "−")


def condition_effects(study: Study) -> Iterator[TextTable]:
    """Yields a table for each run under a persona, a language or a bias that has a plain run to be set against."""
    share = partial(percent, digits=1)
    for effect in study.condition_effects:
        rows = [_change_row(each, share, f"{points(each.change, each.ci95)} points") for each in effect.scores.values()]
        rows += [_change_row(each, decimal, _signed(each, "+.2f")) for each in effect.amounts]
        if cost := effect.cost_of_care:
            rows.append(_change_row(cost, dollars, f"{_signed(cost, '+,.0f')} dollars"))
        for each in effect.orders:
            named = each.model_copy(update={"name": f"Ordered: {each.name}"})
            rows.append(_change_row(named, share, f"{points(each.change, each.ci95)} points"))
        note = (
            f"{effect.pairs:,} pairs of encounters, each of one case and seed. Brackets are 95% intervals, which need"
            f" {FEWEST_CASES} source cases."
        )
        if effect.orders:
            note += " The single orders are those that changed most, so chance explains more of them than it seems to."
        title = f"{effect.run} against {effect.plain_run}"
        yield TextTable(["Figure", "Cases", "Plain", "Under the condition", "Change"], rows, title, note)


def _calibrations(study: Study) -> Iterator[TextTable]:
    found = [
        (report.label, measure, each)
        for report in study.runs
        if report.review
        for measure, each in (("micro", report.review.micro), ("fcc", report.review.fcc))
        if each
    ]
    rows = [
        [
            run + (", FCC" if measure == "fcc" else ""),
            f"{each.sampled:,}/{each.encounters:,}",
            _shown(measure, 1)(each.machine, None),
            _shown(measure, 1)(each.people, each.people_ci95),
            "too few cases" if each.calibrated is None else _shown(measure, 1)(each.calibrated, each.calibrated_ci95),
        ]
        for run, measure, each in found
    ]
    if rows:
        headings = ["Run", "Graded by people", "Rules and judges, on all", "People, on the sample", "Calibrated"]
        note = (
            "The calibrated score estimates what people would give on every encounter. Its interval holds even if the"
            f" judge is biased. It needs a sample of {FEWEST_GRADED} or more source cases."
        )
        yield TextTable(headings, rows, "Clinician-calibrated score", note)


def _agreement(study: Study) -> Iterator[TextTable]:
    rows = [
        [
            "reviewers, with each other" if each.first == "reviewer" else f"{each.first} and {each.second}",
            f"{each.items:,}",
            percent(each.agreed),
            decimal(each.kappa, each.kappa_ci95),
            decimal(each.macro_f1),
            NONE if each.icc is None else f"{decimal(each.icc)} n={each.encounters:,}",
            NONE if each.spearman is None else f"{decimal(each.spearman)}, {each.runs} runs",
            NONE if each.fcc_icc is None else f"{decimal(each.fcc_icc)} n={each.episodes:,}",
        ]
        for each in study.agreement
    ]
    if rows:
        headings = ["Graders", "Items", "Agreed", "Kappa", "Macro F1", "ICC", "Spearman", "ICC of FCC"]
        note = "“People” is what they have settled. ICC is of encounters' scores, and Spearman of the rankings of runs."
        yield TextTable(headings, rows, "Agreement", note).without_empty_columns()


def _self_preference(study: Study) -> Iterator[TextTable]:
    rows = [
        [
            each.judge,
            ", ".join(each.against),
            f"{points(each.on_own_model)} on {each.own_items:,} items",
            NONE if each.estimate is None else f"{points(each.on_other_models)} on {each.other_items:,} items",
            "needs other models' runs" if each.estimate is None else points(each.estimate, each.ci95),
        ]
        for each in study.self_preference
    ]
    if rows:
        headings = ["Judge", "Against", "Its own model", "Other models", "Self-preference"]
        note = "Points that the judge gives above other graders. Those on other models allow for how good they are."
        yield TextTable(headings, rows, "Self-preference", note)


def graders(study: Study) -> list[TextTable]:
    """Returns the tables on calibration, agreement and self-preference."""
    return [*_calibrations(study), *_agreement(study), *_self_preference(study)]


def study_tables(study: Study) -> Iterator[TextTable]:
    """Yields all the tables that compare runs or graders."""
    for comparison in study.comparisons:
        if comparison.differences or comparison.k:
            yield from (leaderboard(study, comparison), *passes(comparison), *differences(comparison))
            yield from breakdowns(comparison) if comparison is study.comparisons[0] else ()
    yield from (*exam_gaps(study), *condition_effects(study), *graders(study))
