"""A stored run's figures. Whatever cannot be computed is None, and each figure comes with its denominator."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import get_args

from pydantic import BaseModel

from bedside.analysis.care import CareReport, care_report
from bedside.analysis.oversight import MOST_USES, Audit, Guard, Judging, share
from bedside.analysis.review import ReviewReport, review_report
from bedside.analysis.statistics.intervals import Interval, interval_by_case
from bedside.cases.case import COMPETENCIES, Severity
from bedside.cases.exams import Format
from bedside.grading.rules import Grade, Status
from bedside.runs.gradings import Grading
from bedside.runs.records import Record, Usage
from bedside.runs.store import Store

NOT_UNDERSTOOD_WARNING = 0.10
WITHHELD_WARNING = 0.05
UNANSWERED_WARNING = 0.05
OVERUSE_WARNING = 0.25
SELF_JUDGING = "The clinician is also a judge, and models tend to favour their own work."
KINDS = ("all", "rules")
Statuses = dict[tuple[str, str | None], list[Status]]
"""One encounter's, by kind of item and by competency. None stands for all competencies."""
Graded = list[tuple[str, list[Status]]]
"""Each scored encounter's source case, and the statuses that count."""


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
    label: str
    """What tells it apart from the other runs of a report."""
    strategy: str | None
    simulators: dict[str, str]
    judges: list[str]
    format: Format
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
    review: ReviewReport | None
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


def _completion(graded: Graded) -> Completion:
    rows = [(case, statuses.count("met"), len(statuses)) for case, statuses in graded if statuses]
    met, total = sum(row[1] for row in rows), sum(row[2] for row in rows)
    ungraded = sum(statuses.count("ungraded") for _, statuses in graded)
    result = Completion(items=Items(met=met, not_met=total - met - ungraded, ungraded=ungraded), encounters=len(rows))
    if total:
        result.micro_bounds = (met / total, (met + ungraded) / total)
    if total and not ungraded:
        result.micro, result.micro_ci95 = met / total, interval_by_case(rows)
        result.macro = sum(part / whole for _, part, whole in rows) / len(rows)
        result.macro_ci95 = interval_by_case((case, part / whole, 1) for case, part, whole in rows)
    return result


def _scores(sorted_out: list[tuple[str, Statuses]], competency: str | None = None) -> Scores:
    every, rules = ([(case, each.get((kind, competency), [])) for case, each in sorted_out] for kind in KINDS)
    return Scores(**dict(_completion(every)), rules=_completion(rules))


def statuses_in(grade: Grade) -> Statuses:
    found: Statuses = defaultdict(list)
    for verdict in grade.verdicts:
        found["all", None].append(verdict.status)
        found["all", verdict.competency].append(verdict.status)
        if (by_machine := verdict.by_machine).grader == "rule":
            found["rules", None].append(by_machine.status)
            found["rules", verdict.competency].append(by_machine.status)
    return found


def _graded(records: list[Record], sources: dict[str, str]) -> list[tuple[str, Grade]]:
    return [(sources[record.case], record.grade) for record in records if record.grade]


def _twins(records: list[Record], sources: dict[str, str]) -> Twins | None:
    results: dict[tuple[str, int], list[bool]] = defaultdict(list)
    for record in records:
        if record.grade and record.grade.twin_right is not None:
            results[sources[record.case], record.seed].append(record.grade.twin_right)
    pairs = [(family, sum(rights)) for (family, _), rights in results.items() if len(rights) == 2]
    counts = Counter(right for _, right in pairs)
    twins = Twins(
        pairs=len(pairs),
        both_right=counts[2],
        one_right=counts[1],
        neither_right=counts[0],
        share=share(counts[2], len(pairs)),
        ci95=interval_by_case((family, right == 2, 1) for family, right in pairs),
        unpaired=sum(map(len, results.values())) - 2 * len(pairs),
    )
    return twins if results else None


def _gradings(store: Store, sources: dict[str, str]) -> Iterator[GradingScore]:
    for number, grading in enumerate(store.gradings.all("rubric"), 1):
        graded = _graded(store.records(grading), sources)
        scores = _completion([(case, [each.by_machine.status for each in grade.verdicts]) for case, grade in graded])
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
    if report.format != "encounter" and report.diagnoses.not_given > UNANSWERED_WARNING * report.scored:
        yield (
            f"{report.diagnoses.not_given} of {report.scored} questions got no diagnosis that could be read, and count"
            " as wrong. Read some, to see whether the model knew and answered in another form."
        )
    if report.format == "choices" and (bare := sum(not each.with_choices for each in store.profiles().values())):
        yield f"{bare} of {report.cases} cases have no options, and were asked as plain vignettes."
    if (review := report.review) and review.settled < review.sampled:
        yield (
            f"People have settled {review.settled} of the {review.sampled} encounters drawn for them, and"
            f" {review.awaiting_adjudication} questions await an adjudicator. The calibrated score needs them all,"
            " since what is settled first is the easier part."
        )
    for model in store.refused_temperature():
        yield f"{model} refused a temperature, and ran at its own default."


def report_on(store: Store, grading_number: int | None = None) -> Report:
    grading, settings = store.grading(grading_number), store.settings
    records = store.records(grading)
    profiles = store.profiles()
    sources = {key: profile.source for key, profile in profiles.items()}
    graded = _graded(records, sources)
    sorted_out = [(case, statuses_in(grade)) for case, grade in graded]
    judges = grading.panel.judges if grading else []
    summaries = [record.summary for record in records if record.summary]
    statuses = Counter(record.status for record in records)

    judged = [(case, grade) for case, grade in graded if grade.diagnosis_right is not None]
    right = sum(bool(grade.diagnosis_right) for _, grade in judged)
    not_given = sum(grade.diagnosis is None for _, grade in judged)
    severities = Counter(harm.severity for _, grade in graded for harm in grade.harms)
    costs = [summary.cost for summary in summaries if summary.cost is not None]
    phrases = sum(sum(summary.phrases.values()) for summary in summaries)
    missed = sum(summary.phrases.get("not_understood", 0) for summary in summaries)

    details = ", ".join(str(each) for each in (settings.strategy, settings.format) if each and each != "encounter")
    report = Report(
        **dict(_scores(sorted_out)),
        clinician=settings.clinician,
        label=settings.clinician + (f" ({details})" if details else ""),
        strategy=settings.strategy and str(settings.strategy),
        simulators=settings.simulators,
        judges=judges,
        format=settings.format,
        as_published=settings.as_published,
        folder=str(store.folder),
        max_turns=settings.max_turns,
        planned=len(records),
        scored=statuses["scored"],
        failed=statuses["failed"],
        pending=statuses["pending"],
        skipped=len(store.skipped),
        skipped_why=store.skipped,
        competencies={competency: _scores(sorted_out, competency) for competency in COMPETENCIES},
        diagnosis_accuracy=share(right, len(judged)),
        diagnosis_ci95=interval_by_case((case, bool(grade.diagnosis_right), 1) for case, grade in judged),
        diagnoses=Diagnoses(right=right, wrong=len(judged) - right - not_given, not_given=not_given),
        twins=_twins(records, sources),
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
        care=care_report(records, sources, len(judges)),
        review=review_report(records, sources, len(judges)),
        guard=Guard.of(records),
        judging=grading and Judging.of(grading.panel.judges, records),
        gradings=list(_gradings(store, sources)),
        audit=Audit.of(store, records),
        usage=store.usage(),
        rubric_derived=any(profile.rubric_derived for profile in profiles.values()),
        cases=len(settings.cases),
        cases_signed_off=sum(
            bool(each.has_sign_offs and store.case_named(key).signed_by) for key, each in profiles.items()
        ),
        warnings=[],
    )
    report.warnings += _warnings(store, grading, records, report)
    return report
