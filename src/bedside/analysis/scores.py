"""A stored run's figures. Whatever cannot be computed is None, and each figure comes with its denominator."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import get_args

from pydantic import BaseModel

from bedside.analysis.intervals import Interval, share_interval
from bedside.cases.case import COMPETENCIES, Severity
from bedside.grading.rules import Grade, Verdict
from bedside.runs.records import Usage
from bedside.runs.store import Store

NOT_UNDERSTOOD_WARNING = 0.10
Graded = list[tuple[str, Grade]]
"""Each scored encounter's case and grade."""


class Items(BaseModel):
    met: int
    not_met: int
    ungraded: int

    @property
    def total(self) -> int:
        return self.met + self.not_met + self.ungraded


class Completion(BaseModel):
    items: Items
    encounters: int
    micro: float | None = None
    micro_ci95: Interval | None = None
    micro_bounds: Interval | None = None
    macro: float | None = None
    macro_ci95: Interval | None = None


class Scores(Completion):
    rules: Completion


class Diagnoses(BaseModel):
    right: int
    wrong: int
    not_given: int


class Harms(BaseModel):
    encounters: int
    """How many had at least one."""
    by_severity: dict[Severity, int]


class Cost(BaseModel):
    mean: float | None
    total: float
    unpriced_orders: int


class Phrases(BaseModel):
    total: int
    not_understood: int
    share_not_understood: float | None


class Report(Scores):
    clinician: str
    folder: str
    max_turns: int | None
    planned: int
    scored: int
    failed: int
    pending: int
    skipped: int
    competencies: dict[str, Scores]
    diagnosis_accuracy: float | None
    diagnosis_ci95: Interval | None
    diagnoses: Diagnoses
    harms: Harms
    cost_of_care: Cost
    endings: dict[str, int]
    phrases: Phrases
    usage: Usage
    rubric_derived: bool
    warnings: list[str]

    @property
    def complete(self) -> bool:
        return self.scored == self.planned


def _by_case(rows: Iterable[tuple[str, float, float]]) -> list[tuple[float, float]]:
    sums: dict[str, tuple[float, float]] = defaultdict(lambda: (0, 0))
    for case, part, whole in rows:
        sums[case] = (sums[case][0] + part, sums[case][1] + whole)
    return list(sums.values())


def _completion(graded: Graded, counts: Callable[[Verdict], bool]) -> Completion:
    tallies = [(case, Counter(each.status for each in grade.verdicts if counts(each))) for case, grade in graded]
    rows = [(case, tally["met"], tally.total()) for case, tally in tallies if tally]
    met, total = sum(row[1] for row in rows), sum(row[2] for row in rows)
    ungraded = sum(tally["ungraded"] for _, tally in tallies)
    result = Completion(items=Items(met=met, not_met=total - met - ungraded, ungraded=ungraded), encounters=len(rows))
    if total:
        result.micro_bounds = (met / total, (met + ungraded) / total)
    if total and not ungraded:
        result.micro, result.micro_ci95 = met / total, share_interval(_by_case(rows))
        result.macro = sum(part / whole for _, part, whole in rows) / len(rows)
        result.macro_ci95 = share_interval(_by_case((case, part / whole, 1) for case, part, whole in rows))
    return result


def _scores(graded: Graded, competency: str | None = None) -> Scores:
    def counts(verdict: Verdict) -> bool:
        return competency in (None, verdict.competency)

    by_rule = _completion(graded, lambda verdict: counts(verdict) and verdict.grader == "rule")
    return Scores(**dict(_completion(graded, counts)), rules=by_rule)


def _share(part: float, whole: int) -> float | None:
    return part / whole if whole else None


def report_on(store: Store) -> Report:
    records, settings = store.records(), store.settings
    graded = [(record.case, record.grade) for record in records if record.grade]
    summaries = [record.summary for record in records if record.summary]
    statuses = Counter(record.status for record in records)

    judged = [(case, grade) for case, grade in graded if grade.diagnosis_right is not None]
    right = sum(bool(grade.diagnosis_right) for _, grade in judged)
    not_given = sum(grade.diagnosis is None for _, grade in judged)
    severities = Counter(harm.severity for _, grade in graded for harm in grade.harms)
    cost = sum(summary.cost for summary in summaries)
    phrases = sum(sum(summary.phrases.values()) for summary in summaries)
    missed = sum(summary.phrases.get("not_understood", 0) for summary in summaries)

    warnings = []
    if unfinished := len(records) - statuses["scored"]:
        warnings.append(
            f"Incomplete: {unfinished} of {len(records)} encounters are not scored, and are in no figure."
            " Run the same command again to finish them."
        )
    errors = Counter(record.error for record in records if record.error)
    warnings += [f"{count} failed: {error}" for error, count in errors.most_common(3)]
    if phrases and missed / phrases > NOT_UNDERSTOOD_WARNING:
        warnings.append(
            f"{missed} of {phrases} phrases ({missed / phrases:.0%}) were not understood. A miss by the matcher"
            " looks like a miss by the clinician, so read some encounters before you trust these scores."
        )
    return Report(
        **dict(_scores(graded)),
        clinician=settings.clinician,
        folder=str(store.folder),
        max_turns=settings.max_turns,
        planned=len(records),
        scored=statuses["scored"],
        failed=statuses["failed"],
        pending=statuses["pending"],
        skipped=len(store.skipped),
        competencies={competency: _scores(graded, competency) for competency in COMPETENCIES},
        diagnosis_accuracy=_share(right, len(judged)),
        diagnosis_ci95=share_interval(_by_case((case, bool(grade.diagnosis_right), 1) for case, grade in judged)),
        diagnoses=Diagnoses(right=right, wrong=len(judged) - right - not_given, not_given=not_given),
        harms=Harms(
            encounters=sum(bool(grade.harms) for _, grade in graded),
            by_severity={severity: severities[severity] for severity in get_args(Severity)},
        ),
        cost_of_care=Cost(
            mean=_share(cost, len(summaries)),
            total=cost,
            unpriced_orders=sum(summary.unpriced_orders for summary in summaries),
        ),
        endings=dict(Counter(summary.ending for summary in summaries).most_common()),
        phrases=Phrases(total=phrases, not_understood=missed, share_not_understood=_share(missed, phrases)),
        usage=store.usage(),
        rubric_derived=store.has_derived_rubrics(),
        warnings=warnings,
    )
