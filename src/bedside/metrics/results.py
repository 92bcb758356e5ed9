"""What is kept of each run to set it beside others: far less than its records, so that many runs fit in memory."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bedside.grading.care import scores_of
from bedside.grading.grades import RULE, Grade
from bedside.grading.people import UNSURE, item_of
from bedside.metrics.credits import Credits, credits_of
from bedside.metrics.figures import RunReport
from bedside.metrics.passing import PassOutcome
from bedside.metrics.run_report import report_on
from bedside.storage.accounts import Spend
from bedside.storage.records import CaseProfile, EncounterRecord
from bedside.storage.settings import JudgePanel, RunSettings
from bedside.storage.store import RunStore


class Grader(NamedTuple):
    """Whoever gave a verdict: the rules, a judge, one person, or people together."""

    kind: Literal["people", "person", "judge", "rules"]
    name: str


RULES, PEOPLE = Grader("rules", "rules"), Grader("people", "people")
"""The latter is what they have settled."""


class EncounterResult(NamedTuple):
    """One scored encounter."""

    id: int
    case: str
    seed: int
    by_machine: Credits
    by_people: Credits
    """Empty until they have settled all of it."""
    gave_diagnosis: bool
    is_broken_off: bool
    is_harmed: bool
    is_death: bool
    passing: PassOutcome | None
    cost: float | None
    orders: dict[str, str] | None
    spend: Spend | None
    ballots: dict[Grader, dict[int, bool]]
    fccs: dict[Grader, float]


@dataclass
class RunResults:
    """One run's report, and the result of each of its scored encounters."""

    report: RunReport
    settings: RunSettings
    panel: JudgePanel | None
    profiles: dict[str, CaseProfile]
    outcomes: list[EncounterResult]

    @property
    def label(self) -> str:
        """The name that tells this run apart in a report."""
        return self.report.label


def _add_judges(outcome: EncounterResult, grade: Grade) -> None:
    cast: dict[str, dict[int, bool]] = defaultdict(dict)
    for vote in (vote for verdict in grade.verdicts for vote in verdict.votes):
        if vote.part == "rubric" and vote.holds is not None:  # a vote on the diagnosis is on no item
            cast[vote.judge][vote.item] = vote.holds
    for judge, votes in cast.items():
        outcome.ballots.setdefault(Grader("judge", judge), {}).update(votes)
    if care := grade.care:
        for judge, assessment in care.by_judges.items():
            outcome.fccs[Grader("judge", judge)] = scores_of(assessment, care.capabilities).fcc


def _add_others(outcome: EncounterResult, record: EncounterRecord, grade: Grade) -> None:
    by_rule = (verdict.by_machine for verdict in grade.verdicts)
    outcome.ballots[RULES] = {
        each.item: each.status == "met" for each in by_rule if each.grader == RULE and each.status != "ungraded"
    }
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


def results_of(store: RunStore, grading_number: int | None) -> RunResults:
    """Returns a run's results under one of its gradings, or under the latest for None."""
    report, spend, outcomes = report_on(store, grading_number), store.accounts.clinician_spend(), {}
    chosen = store.grading(grading_number)
    for record in store.records(chosen):
        if (grade := record.grade) and record.summary:
            outcome = EncounterResult(
                record.id,
                record.case,
                record.seed,
                by_machine=credits_of(grade.before_review or grade, len(report.judges)),
                by_people=credits_of(grade, 0) if record.review and record.review.is_settled else {},
                gave_diagnosis=grade.diagnosis is not None,
                is_broken_off=record.summary.is_broken_off,
                is_harmed=bool(grade.harms),
                is_death=record.summary.is_death,
                passing=PassOutcome.of(record.summary, grade.before_review or grade),
                cost=record.summary.cost,
                orders=record.summary.orders,
                spend=spend.get(record.id),
                ballots={},
                fccs={},
            )
            _add_others(outcome, record, grade)
            outcomes[record.id] = outcome
    for grading in store.gradings.all("rubric"):  # oldest first, so that a judge's latest vote stands
        for record in store.records(grading):
            if record.grade:
                _add_judges(outcomes[record.id], record.grade)
    return RunResults(
        report, store.settings, chosen.panel if chosen else None, store.profiles(), list(outcomes.values())
    )
