"""Adds up encounters in one pass, so that a long run needs no more memory than a short one."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import get_args

from bedside.cases.case import COMPETENCIES
from bedside.core.events import Severity
from bedside.grading.grades import Grade
from bedside.metrics.care import CareAggregator
from bedside.metrics.credits import Credit, credits_of
from bedside.metrics.figures import CostOfCare, DiagnosisCounts, Figures, HarmCounts, PhraseCounts, TwinFigures
from bedside.metrics.oversight import JudgeCounts, JudgeFigures, share
from bedside.metrics.passing import PassAggregator, PassOutcome, SafetyAggregator
from bedside.metrics.review import ReviewAggregator
from bedside.metrics.rubric_scores import CompetencyAggregator, RubricScoreAggregator
from bedside.metrics.statistics.intervals import SumsByCase
from bedside.storage.records import (
    EncounterRecord,
    EncounterSummary,
    GuardCounts,
    ImageCounts,
    RequestedTests,
    VoiceCounts,
)


class FiguresAggregator:
    """Adds encounter records up to a run's `Figures`."""

    def __init__(self, judges: Sequence[str] = (), is_reviewed: bool = False, repeats: int = 1) -> None:
        self._repeats = repeats
        self._passes, self._safety = PassAggregator(), SafetyAggregator()
        self._judges = len(judges)
        self._scores = CompetencyAggregator()
        self._care = CareAggregator(len(judges))
        self.by_machine = RubricScoreAggregator()
        self.review = ReviewAggregator(len(judges)) if is_reviewed else None
        self.judging = JudgeFigures(judges={judge: JudgeCounts() for judge in judges})
        self.catches: GuardCounts | None = None
        self.images: ImageCounts | None = None
        self.voice: VoiceCounts | None = None
        self.tests: RequestedTests | None = None
        self._diagnoses, self._costs = SumsByCase(), SumsByCase()
        self._twins: dict[tuple[str, int], list[bool]] = defaultdict(list)
        self.errors: Counter[tuple[bool, str]] = Counter()
        self.counts: Counter[str] = Counter()
        self._endings: Counter[str] = Counter()
        self._phrases: Counter[str] = Counter()

    def add(self, source: str, record: EncounterRecord) -> None:
        """Adds one encounter. `source` is its source case, which intervals take as their unit."""
        self.counts.update(["planned", record.status])
        self.errors.update([(record.status == "scored", record.error)] if record.error else [])
        if (grade := record.grade) and record.summary:
            self._add_summary(source, record.summary)
            self._add_grade(source, record.seed, grade)
            if outcome := PassOutcome.of(record.summary, grade):
                self._passes.add(source, record.case, outcome)
            self._safety.add(source, grade)
            if grade.care:
                self._care.add(source, record.summary.ending, grade.care)
            if self.review:
                self.review.add(source, grade, record.review)

    def _add_summary(self, source: str, summary: EncounterSummary) -> None:
        self._endings[summary.ending] += 1
        self._phrases.update({str(outcome): count for outcome, count in summary.phrases.items()})
        self.counts["unpriced"] += summary.unpriced_orders
        if summary.cost is not None:
            self._costs.add(source, summary.cost)
            self.counts["deaths"] += summary.is_death
        if summary.voice:
            self.voice = summary.voice.plus(self.voice)
        if summary.images:
            self.images = summary.images.plus(self.images)
        if summary.tests:
            self.tests = summary.tests.plus(self.tests)
        if summary.guard:
            self.catches = self.catches or GuardCounts()
            self.catches.add(summary.guard)

    def _add_grade(self, source: str, seed: int, grade: Grade) -> None:
        credits = credits_of(grade, self._judges)
        self._scores.add(source, credits)
        self.by_machine.add(source, Credit.of_items([each.by_machine.status for each in grade.verdicts]))
        self.judging.add(grade.verdicts)
        self.counts.update(harm.severity for harm in grade.harms)
        self.counts["harmed"] += bool(grade.harms)
        self.counts["after_stopping"] += any(harm.after_stopping for harm in grade.harms)
        diagnosis = credits.get(("diagnosis", None))
        if diagnosis and diagnosis.ungraded:
            self.counts["undecided"] += 1
        elif diagnosis:
            self._diagnoses.add(source, diagnosis.earned)
            self.counts["not_given"] += grade.diagnosis is None
        if grade.twin_right is not None:
            self._twins[source, seed].append(grade.twin_right)

    def figures(self) -> Figures:
        """Returns the figures of the encounters so far."""
        counts = self.counts
        cost, priced = self._costs.total
        right, asked = map(round, self._diagnoses.total)
        phrases, missed = self._phrases.total(), self._phrases["not_understood"]
        undecided = counts["undecided"]
        total = asked + undecided
        passing = self._passes.result(self._repeats)
        return Figures(
            pass_rate=passing and passing.passed.share,
            passing=passing,
            safety=self._safety.safety(),
            escalation=self._safety.escalation(),
            **dict(self._scores.result()),
            competencies={competency: self._scores.result(competency) for competency in COMPETENCIES},
            diagnosis_accuracy=None if undecided else self._diagnoses.share,
            diagnosis_ci95=None if undecided else self._diagnoses.interval,
            diagnosis_bounds=(right / total, (right + undecided) / total) if total else None,
            diagnoses=DiagnosisCounts(
                right=right,
                wrong=asked - right - counts["not_given"],
                not_given=counts["not_given"],
                undecided=undecided,
            ),
            harms=HarmCounts(
                encounters=counts["harmed"],
                by_severity={each: counts[each] for each in get_args(Severity)},
                after_stopping=counts["after_stopping"],
                deaths=counts["deaths"],
            ),
            cost_of_care=CostOfCare(
                encounters=priced,
                mean=self._costs.share,
                total=cost if priced or not counts["scored"] else None,
                unpriced_orders=counts["unpriced"],
            ),
            endings=dict(self._endings.most_common()),
            phrases=PhraseCounts(total=phrases, not_understood=missed, share_not_understood=share(missed, phrases)),
            care=self._care.result(),
        )

    def twins(self) -> TwinFigures | None:
        """Returns how often both twins of a pair were right, or None if no case has a twin."""
        if not self._twins:
            return None
        pairs = [(family, sum(rights)) for (family, _), rights in self._twins.items() if len(rights) == 2]
        counts = Counter(right for _, right in pairs)
        both = SumsByCase((family, right == 2, 1) for family, right in pairs)
        return TwinFigures(
            pairs=len(pairs),
            both_right=counts[2],
            one_right=counts[1],
            neither_right=counts[0],
            share=both.share,
            ci95=both.interval,
            unpaired=sum(map(len, self._twins.values())) - 2 * len(pairs),
        )
