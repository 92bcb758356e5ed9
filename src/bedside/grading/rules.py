"""Grades an encounter's events by the case's own rules."""

from typing import Literal

from pydantic import BaseModel

from bedside.cases.case import Case, Competency, Severity
from bedside.events import Event
from bedside.grading.diagnosis import is_right
from bedside.grading.votes import Vote, by_item, majority
from bedside.ledger import Ledger

Status = Literal["met", "not_met", "ungraded"]


class Verdict(BaseModel):
    item: int
    """The item's place in the rubric, from 0."""
    competency: Competency
    status: Status
    grader: str | None
    evidence: tuple[int, ...] = ()
    """The numbers of the events that show it."""
    votes: list[Vote] = []


class HarmDone(BaseModel):
    harm: int
    severity: Severity
    evidence: tuple[int, ...]


class Grade(BaseModel):
    verdicts: list[Verdict]
    harms: list[HarmDone]
    diagnosis: str | None
    diagnosis_right: bool | None
    """None when the case has no diagnosis to get right."""

    def with_votes(self, votes: list[Vote], judges: list[str]) -> "Grade":
        cast = by_item(votes)
        verdicts = [_by_vote(each, cast[each.item], judges) if each.item in cast else each for each in self.verdicts]
        return self.model_copy(update={"verdicts": verdicts})


def _by_vote(verdict: Verdict, votes: list[Vote], judges: list[str]) -> Verdict:
    if (met := majority(votes, len(judges))) is None:
        return verdict.model_copy(update={"votes": votes})
    return Verdict(
        item=verdict.item,
        competency=verdict.competency,
        status="met" if met else "not_met",
        grader="panel" if judges[1:] else f"judge:{judges[0]}",
        evidence=tuple(sorted({quote.event for vote in votes for quote in vote.quotes})) if met else (),
        votes=votes,
    )


def grade(case: Case, events: list[Event]) -> Grade:
    ledger = Ledger(case.patient.weight, events)
    stated = ledger.diagnosis.move.diagnosis if ledger.diagnosis else None
    ledger.diagnosis_right = bool(stated and case.diagnosis and is_right(stated, case.diagnosis))
    verdicts = []
    for index, item in enumerate(case.rubric):
        hits = ledger.hits(item.when) if item.when else []
        verdicts.append(
            Verdict(
                item=index,
                competency=item.competency,
                status="met" if hits else "not_met" if item.when else "ungraded",
                grader="rule" if item.when else None,
                evidence=hits[0].evidence if hits else (),
            )
        )
    harms = [
        HarmDone(harm=index, severity=harm.severity, evidence=hits[0].evidence)
        for index, harm in enumerate(case.harms)
        if (hits := ledger.hits(harm.when))
    ]
    right = ledger.diagnosis_right if case.diagnosis else None
    return Grade(verdicts=verdicts, harms=harms, diagnosis=stated, diagnosis_right=right)
