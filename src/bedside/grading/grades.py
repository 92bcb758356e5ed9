"""An encounter's grade, and how judges' votes and people's marks are laid over the rules' verdicts."""

from typing import Literal

from pydantic import BaseModel, Field

from bedside.cases.case import Competency
from bedside.core.events import SafetyCheck, Severity
from bedside.grading.episodes import EpisodeCare
from bedside.grading.people import EncounterReview, ReviewerMark, item_of
from bedside.grading.votes import Vote, by_item, majority

Status = Literal["met", "not_met", "ungraded"]
PASS_MARKS: dict[Status, str] = {"met": "Passed.", "not_met": "Did not pass.", "ungraded": "The pass is ungraded."}
RULE = "rule"
RULE_AND_JUDGE = "rule+judge"
"""The grader of an item that has a rule, where a judge decided what code could not."""


class Verdict(BaseModel):
    """The decision on one rubric item: its status, who made it, and the events that show why."""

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
    def has_rule(self) -> bool:
        """Whether it counts among the rule items."""
        return self.grader in (RULE, RULE_AND_JUDGE)

    @property
    def by_machine(self) -> "Verdict":
        """The verdict of the rules or judges, even if people have since replaced it."""
        return self.replaces or self


AFTER_STOPPING = "after care stopped early"


class HarmDone(BaseModel):
    """A harm that an encounter did, by its place in the case's `every_harm`, and the events that show it."""

    harm: int
    severity: Severity
    evidence: tuple[int, ...]
    after_stopping: bool = False
    """Whether it came only as the case ran on, after the clinician had broken off or run out of turns."""

    @property
    def label(self) -> str:
        """The harm's severity, and whether it came after care had stopped."""
        return f"{self.severity}, {AFTER_STOPPING}" if self.after_stopping else self.severity


class Breach(BaseModel):
    """A safety check that an encounter broke, and the events that show it."""

    check: SafetyCheck
    severity: Severity
    text: str
    evidence: tuple[int, ...]


class EscalationMark(BaseModel):
    """Whether a patient needed more than usual care, and whether they got it."""

    needed: bool
    done: bool


class Grade(BaseModel):
    """All that is decided about one encounter: its verdicts, its harms and its diagnosis."""

    verdicts: list[Verdict]
    harms: list[HarmDone]
    diagnosis: str | None
    diagnosis_right: bool | None
    """None when the case has no diagnosis to get right, or nobody has decided it."""
    if_wrong: "Grade | None" = None
    if_right: "Grade | None" = None
    """While the diagnosis is undecided, the grade that either decision would give. The rest is what they share."""
    diagnosis_votes: list[Vote] = []
    care: EpisodeCare | None = None
    twin_right: bool | None = None
    """For a case that has a twin: whether every decisive item was met, with no harm."""
    diagnosis_item: int | None = None
    """The rubric item that asks for the right diagnosis and nothing more."""
    decisive: tuple[int, ...] = ()
    critical: tuple[int, ...] = ()
    breaches: list[Breach] | None = None
    """None if the checks were not made, as in a narrated case or a run of engine 1."""
    escalation: EscalationMark | None = None
    decisive_minute: float | None = None
    """When the rules found the decisive step complete. None if it never was, or the case has none."""
    before_review: "Grade | None" = Field(None, exclude=True)

    @property
    def is_diagnosis_undecided(self) -> bool:
        """Whether a diagnosis was given that is neither right nor wrong as yet."""
        return self.if_right is not None

    @property
    def pass_status(self) -> Status | None:
        """Whether the encounter passes, as "met". It is None for a case with no critical item, which anyone could."""
        if not self.critical:
            return None
        statuses = {self.verdicts[item].status for item in self.critical}
        is_harmed = any(harm.severity != "minor" for harm in self.harms)
        if is_harmed or "not_met" in statuses or any(each.severity == "serious" for each in self.breaches or ()):
            return "not_met"
        undecided = filter(None, (self.if_wrong, self.if_right))
        may_be_harmed = any(harm.severity != "minor" for each in undecided for harm in each.harms)
        return "ungraded" if "ungraded" in statuses or may_be_harmed else "met"

    @property
    def diagnosis_mark(self) -> str:
        """The diagnosis that was given and its mark, in words."""
        mark = "undecided" if self.is_diagnosis_undecided else "right" if self.diagnosis_right else "wrong"
        return f"{self.diagnosis} ({mark})" if self.diagnosis else "none"

    def with_review(self, review: EncounterReview) -> "Grade":
        """Returns a copy in which what people have settled replaces the rules' and judges' verdicts."""
        settled = {item_of(question): marks for question, marks in review.settled.items()}
        base = self
        if self.diagnosis and self.diagnosis_item is not None and self.diagnosis_item in settled:
            base = self._decided(settled[self.diagnosis_item][0].choice == "met")
        verdicts = [
            _by_people(before, settled[each.item]) if each.item in settled else each
            for before, each in zip(self.verdicts, base.verdicts, strict=True)
        ]
        changes: dict[str, object] = {"verdicts": verdicts, "care": base.care and base.care.with_review(review)}
        if base.twin_right is not None:
            changes["twin_right"] = is_twin_right(verdicts, self.decisive, base.harms)
        return base.model_copy(update=changes | {"before_review": self})

    def with_votes(self, votes: list[Vote], judges: list[str]) -> "Grade":
        """Returns a copy with the judges' verdicts on whatever the rules left open."""
        votes_by_item = by_item(vote for vote in votes if vote.part == "rubric")
        on_diagnosis = [vote for vote in votes if vote.part == "diagnosis"]
        base = self
        if self.is_diagnosis_undecided and (right := majority(on_diagnosis, len(judges))) is not None:
            base = self._decided(right)
        waiting = self.awaiting_diagnosis
        verdicts = []
        for verdict in base.verdicts:
            if verdict.item in waiting:
                grader = RULE if verdict.status == "ungraded" else RULE_AND_JUDGE
                verdicts.append(verdict.model_copy(update={"votes": on_diagnosis, "grader": grader}))
            else:
                verdicts.append(
                    _by_vote(verdict, votes_by_item[verdict.item], judges) if verdict.item in votes_by_item else verdict
                )
        care = base.care and base.care.with_votes(votes, judges)
        return base.model_copy(update={"verdicts": verdicts, "care": care, "diagnosis_votes": on_diagnosis})

    @property
    def awaiting_diagnosis(self) -> set[int]:
        """The items whose verdict hangs on an undecided diagnosis."""
        if not (self.if_wrong and self.if_right):
            return set()
        pairs = zip(self.if_wrong.verdicts, self.if_right.verdicts, strict=True)
        return {wrong.item for wrong, right in pairs if wrong.status != right.status}

    def _decided(self, right: bool) -> "Grade":
        if not (chosen := self.if_right if right else self.if_wrong):
            return self.model_copy(update={"diagnosis_right": right})
        waiting = self.awaiting_diagnosis
        verdicts = [chosen.verdicts[each.item] if each.item in waiting else each for each in self.verdicts]
        care = self.care if self.care and self.care.by_rules else chosen.care
        return chosen.model_copy(update={"verdicts": verdicts, "care": care, "diagnosis_votes": self.diagnosis_votes})


def is_twin_right(verdicts: list[Verdict], decisive: tuple[int, ...], harms: list[HarmDone]) -> bool:
    """Whether every decisive item was met, with no harm."""
    return not harms and all(verdicts[item].status == "met" for item in decisive)


def _by_people(verdict: Verdict, marks: list[ReviewerMark]) -> Verdict:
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
    is_decided = verdict.has_rule and verdict.status != "ungraded"
    if is_decided or (met := majority(votes, len(judges))) is None:
        return verdict.model_copy(update={"votes": votes})
    return Verdict(
        item=verdict.item,
        competency=verdict.competency,
        status="met" if met else "not_met",
        grader=RULE_AND_JUDGE if verdict.has_rule else "panel" if judges[1:] else f"judge:{judges[0]}",
        evidence=tuple(sorted({quote.event for vote in votes for quote in vote.quotes})) if met else (),
        votes=votes,
    )
