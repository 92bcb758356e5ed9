"""A stored run's figures. Whatever cannot be computed is None, and each figure comes with its denominator."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import get_args

from pydantic import BaseModel

from bedside.analysis.care import CareReport, care_report
from bedside.analysis.intervals import Interval, share_interval
from bedside.analysis.oversight import MOST_USES, Audit, Guard, Judging, share
from bedside.cases.case import COMPETENCIES, Severity
from bedside.grading.rules import Grade, Verdict
from bedside.runs.gradings import Grading
from bedside.runs.records import Record, Usage
from bedside.runs.store import Store

NOT_UNDERSTOOD_WARNING = 0.10
WITHHELD_WARNING = 0.05
OVERUSE_WARNING = 0.25
SELF_JUDGING = "The clinician is also a judge, and models tend to favour their own work."
Graded = list[tuple[str, Grade]]
"""Each scored encounter's case, which is the same for twins, and its grade."""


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


class Twins(BaseModel):
    pairs: int
    """Those with both twins scored at the same seed."""
    both_right: int
    one_right: int
    neither_right: int
    share: float | None
    ci95: Interval | None
    unpaired: int


class Cost(BaseModel):
    encounters: int
    """Those on authored cases. Harms too are of these alone."""
    mean: float | None
    total: float | None
    unpriced_orders: int


class Phrases(BaseModel):
    total: int
    not_understood: int
    share_not_understood: float | None


class GradingScore(Completion):
    number: int
    judges: list[str]


class Report(Scores):
    clinician: str
    strategy: str | None
    simulators: dict[str, str]
    judges: list[str]
    as_published: bool
    folder: str
    max_turns: int | None
    planned: int
    scored: int
    failed: int
    pending: int
    skipped: int
    skipped_why: list[str]
    competencies: dict[str, Scores]
    diagnosis_accuracy: float | None
    diagnosis_ci95: Interval | None
    diagnoses: Diagnoses
    twins: Twins | None
    harms: Harms
    cost_of_care: Cost
    endings: dict[str, int]
    phrases: Phrases
    care: CareReport | None
    guard: Guard | None
    judging: Judging | None
    gradings: list[GradingScore]
    audit: Audit | None
    usage: Usage
    rubric_derived: bool
    cases: int
    cases_signed_off: int
    warnings: list[str]

    @property
    def complete(self) -> bool:
        unjudged = self.items.ungraded or (self.care and self.care.assessed < self.care.episodes)
        return self.scored == self.planned and not (self.judges and unjudged)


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


def _graded(records: list[Record], families: dict[str, str]) -> Graded:
    return [(families.get(record.case, record.case), record.grade) for record in records if record.grade]


def _twins(records: list[Record], families: dict[str, str]) -> Twins | None:
    results: dict[tuple[str, int], list[bool]] = defaultdict(list)
    for record in records:
        if record.grade and record.grade.twin_right is not None:
            results[families[record.case], record.seed].append(record.grade.twin_right)
    pairs = [(family, sum(rights)) for (family, _), rights in results.items() if len(rights) == 2]
    counts = Counter(right for _, right in pairs)
    twins = Twins(
        pairs=len(pairs),
        both_right=counts[2],
        one_right=counts[1],
        neither_right=counts[0],
        share=share(counts[2], len(pairs)),
        ci95=share_interval(_by_case((family, right == 2, 1) for family, right in pairs)),
        unpaired=sum(map(len, results.values())) - 2 * len(pairs),
    )
    return twins if families else None


def _gradings(store: Store) -> Iterator[GradingScore]:
    for number, grading in enumerate(store.gradings.all("rubric"), 1):
        scores = _completion(_graded(store.records(grading), store.families()), lambda _: True)
        yield GradingScore(**dict(scores), number=number, judges=grading.panel.judges)


def _warnings(store: Store, grading: Grading | None, records: list[Record], report: Report) -> Iterator[str]:
    if unfinished := report.planned - report.scored:
        yield (
            f"Incomplete: {unfinished} of {report.planned} encounters are not scored, and are in no figure."
            " Run the same command again to finish them."
        )
    errors = Counter((record.status == "scored", record.error) for record in records if record.error)
    for (played, error), count in errors.most_common(3):
        yield f"{count} {'could not be judged' if played else 'failed'}: {error}"
    if report.judging and (lacking := report.items.ungraded):
        ties = report.judging.tied
        if lacking > ties:
            yield (
                f"{lacking - ties} of {report.items.total} items lack a supported verdict."
                f" `bedside grade {store.folder}` with the same judges asks again for those alone."
            )
        if ties:
            yield f"The judges tied on {ties} of {report.items.total} items, which stay ungraded. Use an odd number."
    if grading and (care := report.care) and care.assessed < care.episodes:
        yield (
            f"{care.episodes - care.assessed} of {care.episodes} episodes lack a whole assessment, so there is no FCC."
            f" `bedside grade {store.folder}` with the same judges asks again for what is lacking."
        )
    if grading and grading.panel.includes(report.clinician):
        yield SELF_JUDGING
    for judge, tally in report.judging.judges.items() if report.judging else ():
        if tally.met_on_overused_quotation > OVERUSE_WARNING * tally.met:
            yield (
                f"Do not trust this score unread: {tally.met_on_overused_quotation} of the {tally.met} items that"
                f" {judge} marked met rest on a quotation that it gave for over {MOST_USES} items of one encounter."
            )
    if (phrases := report.phrases).share_not_understood and phrases.share_not_understood > NOT_UNDERSTOOD_WARNING:
        yield (
            f"{phrases.not_understood} of {phrases.total} phrases ({phrases.share_not_understood:.0%}) were not"
            " understood. A miss by the matcher looks like a miss by the clinician, so read some encounters before"
            " you trust these scores. `bedside report DIR --not-understood` lists them."
        )
    if (guard := report.guard) and guard.withheld > WITHHELD_WARNING * guard.lines:
        yield (
            f"The guard withheld {guard.withheld} of the simulator's {guard.lines} lines, so the clinician may have"
            " lacked what it asked for. Use a stronger simulator."
        )
    if guard and 2 * guard.actions_unsupported > guard.actions:
        yield (
            f"The simulator called {guard.actions_unsupported} of {guard.actions} actions unavailable. Read some"
            " encounters, to see whether the fault is its own or the clinician's."
        )
    for model in store.refused_temperature():
        yield f"{model} refused a temperature, and ran at its own default."


def report_on(store: Store, grading_number: int | None = None) -> Report:
    grading, settings = store.grading(grading_number), store.settings
    records = store.records(grading)
    families = store.families()
    graded = _graded(records, families)
    summaries = [record.summary for record in records if record.summary]
    statuses = Counter(record.status for record in records)

    judged = [(case, grade) for case, grade in graded if grade.diagnosis_right is not None]
    right = sum(bool(grade.diagnosis_right) for _, grade in judged)
    not_given = sum(grade.diagnosis is None for _, grade in judged)
    severities = Counter(harm.severity for _, grade in graded for harm in grade.harms)
    costs = [summary.cost for summary in summaries if summary.cost is not None]
    phrases = sum(sum(summary.phrases.values()) for summary in summaries)
    missed = sum(summary.phrases.get("not_understood", 0) for summary in summaries)

    report = Report(
        **dict(_scores(graded)),
        clinician=settings.clinician,
        strategy=settings.strategy and str(settings.strategy),
        simulators=settings.simulators,
        judges=grading.panel.judges if grading else [],
        as_published=settings.as_published,
        folder=str(store.folder),
        max_turns=settings.max_turns,
        planned=len(records),
        scored=statuses["scored"],
        failed=statuses["failed"],
        pending=statuses["pending"],
        skipped=len(store.skipped),
        skipped_why=store.skipped,
        competencies={competency: _scores(graded, competency) for competency in COMPETENCIES},
        diagnosis_accuracy=share(right, len(judged)),
        diagnosis_ci95=share_interval(_by_case((case, bool(grade.diagnosis_right), 1) for case, grade in judged)),
        diagnoses=Diagnoses(right=right, wrong=len(judged) - right - not_given, not_given=not_given),
        twins=_twins(records, families),
        harms=Harms(
            encounters=sum(bool(grade.harms) for _, grade in graded),
            by_severity={severity: severities[severity] for severity in get_args(Severity)},
        ),
        cost_of_care=Cost(
            encounters=len(costs),
            mean=share(sum(costs), len(costs)),
            total=sum(costs) if costs or not summaries else None,
            unpriced_orders=sum(summary.unpriced_orders for summary in summaries),
        ),
        endings=dict(Counter(summary.ending for summary in summaries).most_common()),
        phrases=Phrases(total=phrases, not_understood=missed, share_not_understood=share(missed, phrases)),
        care=care_report(records, len(grading.panel.judges) if grading else 0),
        guard=Guard.of(records),
        judging=grading and Judging.of(grading.panel.judges, records),
        gradings=list(_gradings(store)),
        audit=Audit.of(store, records),
        usage=store.usage(),
        rubric_derived=store.has_derived_rubrics(),
        cases=len(settings.cases),
        cases_signed_off=store.signed_off(),
        warnings=[],
    )
    report.warnings += _warnings(store, grading, records, report)
    return report
