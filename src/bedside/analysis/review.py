"""A run's figures from people's grading: how far it has got, and the score that it calibrates."""

from pydantic import BaseModel

from bedside.analysis.care import judges_scores, standing_scores
from bedside.analysis.statistics.calibration import Scored, calibrated
from bedside.analysis.statistics.intervals import Interval, interval_by_case
from bedside.grading.rules import Grade
from bedside.runs.records import Record


class Calibration(BaseModel):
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
    def of(cls, rows: list[Scored], wholly_graded: bool) -> "Calibration | None":
        sample = [(row, row.by_people) for row in rows if row.by_people is not None]
        if not (size := sum(row.whole for row, _ in sample)):
            return None
        score, interval = calibrated(rows) or (None, None)
        return cls(
            encounters=len(rows),
            sampled=len(sample),
            people=sum(part for _, part in sample) / size,
            people_ci95=interval_by_case((row.case, part, row.whole) for row, part in sample),
            machine_on_sample=sum(row.by_judge for row, _ in sample) / size if wholly_graded else None,
            machine=sum(row.by_judge for row in rows) / sum(row.whole for row in rows) if wholly_graded else None,
            calibrated=score,
            calibrated_ci95=interval,
        )


class ReviewReport(BaseModel):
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


Reviewed = list[tuple[str, Grade, bool]]
"""Each scored encounter's source case, its grade, and whether it is in the sample."""


def _micro(graded: Reviewed) -> Calibration | None:
    # The machine's count only predicts the people's, so an item that it left ungraded does the result no harm.
    statuses = [[verdict.by_machine.status for verdict in grade.verdicts] for _, grade, _ in graded]
    rows = [
        Scored(
            case, len(own), own.count("met"), sum(each.status == "met" for each in grade.verdicts) if drawn else None
        )
        for (case, grade, drawn), own in zip(graded, statuses, strict=True)
    ]
    return Calibration.of(rows, not any("ungraded" in own for own in statuses))


def _fcc(graded: Reviewed, judges: int) -> Calibration | None:
    episodes = [(case, grade.care, drawn) for case, grade, drawn in graded if grade.care]
    predicted = [judges_scores(care, judges) for _, care, _ in episodes]
    rows = [
        Scored(case, 1, own["fcc"] if own else 0, (standing_scores(care, judges) or {})["fcc"] if drawn else None)
        for (case, care, drawn), own in zip(episodes, predicted, strict=True)
    ]
    return Calibration.of(rows, all(predicted))


def review_report(records: list[Record], sources: dict[str, str], judges: int) -> ReviewReport | None:
    reviews = [record.review for record in records if record.review and record.grade]
    if not reviews:
        return None
    graded = [(sources[record.case], record.grade, bool(record.review)) for record in records if record.grade]
    replaced = [
        (each.status, each.replaces.status) for _, grade, _ in graded for each in grade.verdicts if each.replaces
    ]
    report = ReviewReport(
        sampled=len(reviews),
        settled=sum(review.is_settled for review in reviews),
        reviewers=len({name for review in reviews for name in review.reviewers}),
        items_settled=len(replaced),
        items_overruled=sum(before not in (now, "ungraded") for now, before in replaced),
        adjudicated=sum(len(review.rulings) for review in reviews),
        awaiting_adjudication=sum(len(review.disputed) - len(review.rulings) for review in reviews),
    )
    if report.settled == report.sampled:
        report.micro, report.fcc = _micro(graded), _fcc(graded, judges)
    return report
