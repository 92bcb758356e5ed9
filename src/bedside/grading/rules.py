"""Grades an encounter's events by the case's own rules."""

from typing import Literal

from pydantic import BaseModel, Field

from bedside.cases.case import DIAGNOSED, Case, Competency, Severity
from bedside.events import Concluded, Ended, Event, only
from bedside.grading.diagnosis import is_right
from bedside.grading.episodes import Care, care_in
from bedside.grading.people import Mark, Review, item_of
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
    replaces: "Verdict | None" = None
    """Where people have settled the item, what the rule or the judges made of it."""

    @property
    def by_machine(self) -> "Verdict":
        return self.replaces or self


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
    care: Care | None = None
    twin_right: bool | None = None
    """For a case that has a twin: whether every decisive item was met, with no harm."""
    diagnosis_item: int | None = None
    """The rubric item that asks for the right diagnosis and nothing more."""
    decisive: tuple[int, ...] = ()
    before_review: "Grade | None" = Field(None, exclude=True)

    def with_review(self, review: Review) -> "Grade":
        settled = {item_of(question): marks for question, marks in review.settled.items()}
        verdicts = [_by_people(each, settled[each.item]) if each.item in settled else each for each in self.verdicts]
        changes: dict[str, object] = {"verdicts": verdicts, "care": self.care and self.care.with_review(review)}
        if self.diagnosis and self.diagnosis_item is not None:
            changes["diagnosis_right"] = verdicts[self.diagnosis_item].status == "met"
        if self.twin_right is not None:
            changes["twin_right"] = _is_twin_right(verdicts, self.decisive, self.harms)
        return self.model_copy(update=changes | {"before_review": self})

    def with_votes(self, votes: list[Vote], judges: list[str]) -> "Grade":
        cast = by_item(vote for vote in votes if vote.part == "rubric")
        verdicts = [_by_vote(each, cast[each.item], judges) if each.item in cast else each for each in self.verdicts]
        return self.model_copy(update={"verdicts": verdicts, "care": self.care and self.care.with_votes(votes, judges)})


def _is_twin_right(verdicts: list[Verdict], decisive: tuple[int, ...], harms: list[HarmDone]) -> bool:
    return not harms and all(verdicts[item].status == "met" for item in decisive)


def _by_people(verdict: Verdict, marks: list[Mark]) -> Verdict:
    return Verdict(
        item=verdict.item,
        competency=verdict.competency,
        status="met" if marks[0].choice == "met" else "not_met",
        grader="adjudicator" if marks[0].adjudicating else "reviewers",
        evidence=tuple(sorted({number for mark in marks for number in mark.evidence})),
        votes=verdict.votes,
        replaces=verdict,
    )


def _by_vote(verdict: Verdict, votes: list[Vote], judges: list[str]) -> Verdict:
    if verdict.grader == "rule" or (met := majority(votes, len(judges))) is None:
        return verdict.model_copy(update={"votes": votes})
    return Verdict(
        item=verdict.item,
        competency=verdict.competency,
        status="met" if met else "not_met",
        grader="panel" if judges[1:] else f"judge:{judges[0]}",
        evidence=tuple(sorted({quote.event for vote in votes for quote in vote.quotes})) if met else (),
        votes=votes,
    )


def grade(case: Case, events: list[Event], kept: Ledger | None = None) -> Grade:
    """`kept` is a ledger of these very events, if there is one to hand."""
    whole = kept or Ledger(case.patient.weight, events)
    # What follows the end of an episode can do harm, and earns nothing.
    end = next((event.number for event in only(Ended, events)), len(events))
    ledger = Ledger(case.patient.weight, events[: end + 1]) if events[end + 1 :] else whole
    stated = ledger.diagnosis.move.diagnosis if ledger.diagnosis else None
    is_named = bool(stated and case.diagnosis and is_right(stated, case.diagnosis))
    for each in ledger, whole:
        each.mark_diagnosis(is_named)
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
        for index, harm in enumerate(case.every_harm)
        if (hits := whole.hits(harm.when))
    ]
    right = is_named if case.diagnosis else None
    care = care_in(case, ledger, next(iter(only(Concluded, events)), None), [harm.severity for harm in harms])
    decisive = tuple(index for index, item in enumerate(case.rubric) if item.decisive)
    naming = next((index for index, item in enumerate(case.rubric) if item.when == DIAGNOSED), None)
    return Grade(
        verdicts=verdicts,
        harms=harms,
        diagnosis=stated,
        diagnosis_right=right,
        care=care,
        twin_right=_is_twin_right(verdicts, decisive, harms) if case.twin else None,
        decisive=decisive,
        diagnosis_item=naming if case.diagnosis else None,
    )
