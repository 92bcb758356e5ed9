"""A run's figures from people's grading: how far it has got, and the score that it calibrates."""

from collections import Counter

from pydantic import BaseModel

from bedside.grading.grades import Grade
from bedside.grading.people import EncounterReview
from bedside.metrics.care import judges_scores, standing_scores
from bedside.metrics.statistics.calibration import CalibrationSample, calibrated
from bedside.metrics.statistics.intervals import Interval, SumsByCase


class Calibration(BaseModel):
    """People's score on a sample, the machine's score, and the estimate for all encounters that the two give."""

    encounters: int
    sampled: int
    people: float
    people_ci95: Interval | None
    machine_on_sample: float | None
    machine: float | None
    """By rules and judges alone. None if they left anything ungraded."""
    calibrated: float | None
    calibrated_ci95: Interval | None

    @classmethod
    def of(cls, rows: list[CalibrationSample], wholly_graded: bool) -> "Calibration | None":
        """Returns the calibration for a run's encounters, or None if people have graded none."""
        sample = [(row, row.by_people) for row in rows if row.by_people is not None]
        if not (size := sum(row.whole for row, _ in sample)):
            return None
        score, interval = calibrated(rows) or (None, None)
        return cls(
            encounters=len(rows),
            sampled=len(sample),
            people=sum(part for _, part in sample) / size,
            people_ci95=SumsByCase((row.case, part, row.whole) for row, part in sample).interval,
            machine_on_sample=sum(row.by_judge for row, _ in sample) / size if wholly_graded else None,
            machine=sum(row.by_judge for row in rows) / sum(row.whole for row in rows) if wholly_graded else None,
            calibrated=score,
            calibrated_ci95=interval,
        )


class ReviewReport(BaseModel):
    """How far people's grading of a run has got, and the scores that it calibrates."""

    sampled: int
    settled: int
    reviewers: int
    items_settled: int
    items_overruled: int
    """Those where people's verdict is the opposite of the rule's or the judges'."""
    adjudicated: int
    awaiting_adjudication: int
    micro: Calibration | None = None
    fcc: Calibration | None = None
    """Both wait until the whole sample is settled."""


class ReviewAggregator:
    """Adds encounters up to a `ReviewReport`."""

    def __init__(self, judges: int) -> None:
        self._judges = judges
        self._reviews: list[EncounterReview] = []
        self._replaced: Counter[tuple[str, str]] = Counter()
        self._rows: dict[str, list[CalibrationSample]] = {"micro": [], "fcc": []}
        self._lacking: set[str] = set()

    def add(self, source: str, grade: Grade, review: EncounterReview | None) -> None:
        """Adds one encounter, with its review if it was drawn for one. `source` is its source case."""
        # The machine's score only predicts the people's, so what it left ungraded does the result no harm.
        before, met = (
            [each.by_machine.status for each in grade.verdicts],
            [each.status == "met" for each in grade.verdicts],
        )
        self._rows["micro"].append(
            CalibrationSample(source, len(before), before.count("met"), sum(met) if review else None)
        )
        self._lacking |= {"micro"} if "ungraded" in before else set()
        if care := grade.care:
            guess, truth = judges_scores(care, self._judges), standing_scores(care, 0)
            self._rows["fcc"].append(
                CalibrationSample(source, 1, guess["fcc"] if guess else 0, truth["fcc"] if truth else None)
            )
            self._lacking |= set() if guess else {"fcc"}
        if review:
            self._reviews.append(review)
            self._replaced.update((each.status, each.replaces.status) for each in grade.verdicts if each.replaces)

    def result(self) -> ReviewReport | None:
        """Returns the figures so far, or None if no encounter was drawn for review."""
        if not (reviews := self._reviews):
            return None
        report = ReviewReport(
            sampled=len(reviews),
            settled=sum(review.is_settled for review in reviews),
            reviewers=len({name for review in reviews for name in review.reviewers}),
            items_settled=self._replaced.total(),
            items_overruled=self._replaced["met", "not_met"] + self._replaced["not_met", "met"],
            adjudicated=sum(len(review.rulings) for review in reviews),
            awaiting_adjudication=sum(len(review.disputed) - len(review.rulings) for review in reviews),
        )
        if report.settled == report.sampled:
            report.micro, report.fcc = (
                Calibration.of(rows, name not in self._lacking) for name, rows in self._rows.items()
            )
        return report
