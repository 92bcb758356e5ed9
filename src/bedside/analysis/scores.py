"""Adds up a stored run in one pass, so that a long run needs no more memory than a short one."""

from collections import Counter, defaultdict
from typing import get_args

from bedside.analysis.care import CareTally
from bedside.analysis.completion import CompletionTally, ScoresTally
from bedside.analysis.oversight import Audit, Guard, JudgeTally, Judging, share
from bedside.analysis.report import Cost, Diagnoses, GradingScore, Harms, Phrases, Report, Twins
from bedside.analysis.review import ReviewTally
from bedside.analysis.statistics.intervals import Sums
from bedside.analysis.warnings import warnings_on
from bedside.cases.case import COMPETENCIES, Severity
from bedside.grading.rules import Grade
from bedside.runs.gradings import Grading
from bedside.runs.records import Catches, Record, Summary
from bedside.runs.store import Store


class _Tally:
    def __init__(self, judges: list[str], is_reviewed: bool) -> None:
        self.scores, self.by_machine, self.care = ScoresTally(), CompletionTally(), CareTally(len(judges))
        self.review = ReviewTally(len(judges)) if is_reviewed else None
        self.judging = Judging(judges={judge: JudgeTally() for judge in judges})
        self.catches: Catches | None = None
        self.diagnoses, self.costs = Sums(), Sums()
        self.twins: dict[tuple[str, int], list[bool]] = defaultdict(list)
        self.errors: Counter[tuple[bool, str]] = Counter()
        self.counts: Counter[str] = Counter()
        self.endings: Counter[str] = Counter()
        self.phrases: Counter[str] = Counter()

    def add(self, source: str, record: Record) -> None:
        self.counts.update(["planned", record.status])
        self.errors.update([(record.status == "scored", record.error)] if record.error else [])
        if (grade := record.grade) and record.summary:
            self._add_summary(source, record.summary)
            self._add_grade(source, record.seed, grade)
            if grade.care:
                self.care.add(source, record.summary.ending, grade.care)
            if self.review:
                self.review.add(source, grade, record.review)

    def _add_summary(self, source: str, summary: Summary) -> None:
        self.endings[summary.ending] += 1
        self.phrases.update({str(outcome): count for outcome, count in summary.phrases.items()})
        self.counts["unpriced"] += summary.unpriced_orders
        if summary.cost is not None:
            self.costs.add(source, summary.cost)
        if summary.guard:
            self.catches = self.catches or Catches()
            self.catches.add(summary.guard)

    def _add_grade(self, source: str, seed: int, grade: Grade) -> None:
        self.scores.add(source, grade)
        self.by_machine.add(source, [each.by_machine.status for each in grade.verdicts])
        self.judging.add(grade.verdicts)
        self.counts.update([harm.severity for harm in grade.harms] + ["harmed"] * bool(grade.harms))
        if grade.diagnosis_right is not None:
            self.diagnoses.add(source, grade.diagnosis_right)
            self.counts["not_given"] += grade.diagnosis is None
        if grade.twin_right is not None:
            self.twins[source, seed].append(grade.twin_right)


def _twins(results: dict[tuple[str, int], list[bool]]) -> Twins:
    pairs = [(family, sum(rights)) for (family, _), rights in results.items() if len(rights) == 2]
    counts, both = Counter(right for _, right in pairs), Sums((family, right == 2, 1) for family, right in pairs)
    return Twins(
        pairs=len(pairs),
        both_right=counts[2],
        one_right=counts[1],
        neither_right=counts[0],
        share=both.share,
        ci95=both.interval,
        unpaired=sum(map(len, results.values())) - 2 * len(pairs),
    )


def _tally(store: Store, grading: Grading | None, sources: dict[str, str]) -> _Tally:
    tally = _Tally(grading.panel.judges if grading else [], bool(store.reviews.all()))
    for record in store.each_record(grading):
        tally.add(sources[record.case], record)
    return tally


def report_on(store: Store, grading_number: int | None = None) -> Report:
    grading, settings, profiles = store.grading(grading_number), store.settings, store.profiles()
    sources = {key: profile.source for key, profile in profiles.items()}
    tally = _tally(store, grading, sources)
    gradings = [
        GradingScore(**dict(own.by_machine.result()), number=number, judges=each.panel.judges)
        for number, each in enumerate(store.gradings.all("rubric"), 1)
        for own in [tally if each == grading else _tally(store, each, sources)]
    ]
    counts, (cost, priced), (right, asked) = tally.counts, tally.costs.total, map(round, tally.diagnoses.total)
    phrases, missed = tally.phrases.total(), tally.phrases["not_understood"]
    details = ", ".join(str(each) for each in (settings.strategy, settings.format) if each and each != "encounter")
    report = Report(
        **dict(tally.scores.result()),
        clinician=settings.clinician,
        label=settings.clinician + (f" ({details})" if details else ""),
        strategy=settings.strategy and str(settings.strategy),
        simulators=settings.simulators,
        judges=list(tally.judging.judges),
        format=settings.format,
        as_published=settings.as_published,
        folder=str(store.folder),
        max_turns=settings.max_turns,
        planned=counts["planned"],
        scored=counts["scored"],
        failed=counts["failed"],
        pending=counts["pending"],
        skipped=len(store.skipped),
        skipped_why=store.skipped,
        competencies={competency: tally.scores.result(competency) for competency in COMPETENCIES},
        diagnosis_accuracy=tally.diagnoses.share,
        diagnosis_ci95=tally.diagnoses.interval,
        diagnoses=Diagnoses(right=right, wrong=asked - right - counts["not_given"], not_given=counts["not_given"]),
        twins=_twins(tally.twins) if tally.twins else None,
        harms=Harms(encounters=counts["harmed"], by_severity={each: counts[each] for each in get_args(Severity)}),
        cost_of_care=Cost(
            encounters=priced,
            mean=tally.costs.share,
            total=cost if priced or not counts["scored"] else None,
            unpriced_orders=counts["unpriced"],
        ),
        endings=dict(tally.endings.most_common()),
        phrases=Phrases(total=phrases, not_understood=missed, share_not_understood=share(missed, phrases)),
        care=tally.care.result(),
        review=tally.review and tally.review.result(),
        guard=tally.catches and Guard.of(tally.catches),
        judging=grading and tally.judging,
        gradings=gradings,
        audit=Audit.of(store),
        usage=store.accounts.usage(),
        rubric_derived=any(profile.rubric_derived for profile in profiles.values()),
        cases=len(settings.cases),
        cases_signed_off=sum(
            bool(each.has_sign_offs and store.case_named(key).signed_by) for key, each in profiles.items()
        ),
        warnings=[],
    )
    report.warnings += warnings_on(report, store, grading, tally.errors)
    return report
