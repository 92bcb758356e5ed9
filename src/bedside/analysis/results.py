"""What is kept of each run to set it beside others: far less than its records, so that many runs fit in memory."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bedside.analysis.care import standing_scores
from bedside.analysis.scores import Report, report_on, statuses_in
from bedside.analysis.statistics.intervals import Tally
from bedside.grading.care import scores_of
from bedside.grading.people import UNSURE, item_of
from bedside.grading.rules import Grade, Status
from bedside.runs.records import Profile, Record, Settings, Spend
from bedside.runs.store import Store

Measure = Literal["micro", "macro", "rules", "diagnosis", "fcc", "c_rwr"]
MEASURES: dict[Measure, str] = {
    "micro": "Items met",
    "macro": "Items met, macro",
    "rules": "Rule items met",
    "diagnosis": "Diagnosis right",
    "fcc": "FCC",
    "c_rwr": "C-RWR",
}


class Grader(NamedTuple):
    kind: Literal["people", "person", "judge", "rules"]
    name: str


RULES, PEOPLE = Grader("rules", "rules"), Grader("people", "people")
"""The latter is what they have settled."""


class Outcome(NamedTuple):
    """One scored encounter."""

    id: int
    case: str
    tallies: dict[tuple[Measure, str | None], Tally | None]
    """By measure and competency. One that does not apply is absent, and one that is not wholly graded is None."""
    statuses: list[Status]
    cost: float | None
    spend: Spend | None
    ballots: dict[Grader, dict[int, bool]]
    fccs: dict[Grader, float]


@dataclass
class Results:
    report: Report
    settings: Settings
    profiles: dict[str, Profile]
    outcomes: list[Outcome]

    @property
    def label(self) -> str:
        return self.report.label


def _tallies(grade: Grade, judges: int) -> dict[tuple[Measure, str | None], Tally | None]:
    found: dict[tuple[Measure, str | None], Tally | None] = {}
    for (kind, competency), statuses in statuses_in(grade).items():
        met, count, whole = statuses.count("met"), len(statuses), "ungraded" not in statuses
        if kind == "rules":
            found["rules", competency] = (met, count)
        else:
            found["micro", competency] = (met, count) if whole else None
            found["macro", competency] = (met / count, 1) if whole else None
    if grade.diagnosis_right is not None:
        found["diagnosis", None] = (grade.diagnosis_right, 1)
    if grade.care:
        scores = standing_scores(grade.care, judges)
        found["fcc", None], found["c_rwr", None] = ((scores[name], 1) if scores else None for name in ("fcc", "c_rwr"))
    return found


def _add_judges(outcome: Outcome, grade: Grade) -> None:
    cast: dict[str, dict[int, bool]] = defaultdict(dict)
    for vote in (vote for verdict in grade.verdicts for vote in verdict.votes):
        if vote.holds is not None:
            cast[vote.judge][vote.item] = vote.holds
    for judge, votes in cast.items():
        outcome.ballots.setdefault(Grader("judge", judge), {}).update(votes)
    if care := grade.care:
        for judge, assessment in care.by_judges.items():
            outcome.fccs[Grader("judge", judge)] = scores_of(assessment, care.capabilities).fcc


def _add_others(outcome: Outcome, record: Record, grade: Grade) -> None:
    by_rule = (verdict.by_machine for verdict in grade.verdicts)
    outcome.ballots[RULES] = {each.item: each.status == "met" for each in by_rule if each.grader == "rule"}
    if not (review := record.review):
        return
    answers = {PEOPLE: {question: marks[0].choice for question, marks in review.settled.items()}}
    for name in review.reviewers:
        given = {question: mark.choice for question, mark in review.latest(name).items()}
        answers[Grader("person", name)] = {key: choice for key, choice in given.items() if choice not in ("", UNSURE)}
    for grader, choices in answers.items():
        items = ((item_of(question), choice) for question, choice in choices.items())
        outcome.ballots[grader] = {item: choice == "met" for item, choice in items if item is not None}
        if grade.care and len(choices) == review.questions:
            outcome.fccs[grader] = scores_of(grade.care.assessed(choices), grade.care.capabilities).fcc


def results_of(store: Store, grading_number: int | None) -> Results:
    report, spend, outcomes = report_on(store, grading_number), store.clinician_spend(), {}
    for record in store.records(store.grading(grading_number)):
        if (grade := record.grade) and record.summary:
            tallies, statuses = _tallies(grade, len(report.judges)), [each.status for each in grade.verdicts]
            outcome = Outcome(
                record.id, record.case, tallies, statuses, record.summary.cost, spend.get(record.id), {}, {}
            )
            _add_others(outcome, record, grade)
            outcomes[record.id] = outcome
    for grading in store.gradings.all("rubric"):  # oldest first, so that a judge's latest vote stands
        for record in store.records(grading):
            if record.grade:
                _add_judges(outcomes[record.id], record.grade)
    return Results(report, store.settings, store.profiles(), list(outcomes.values()))
