"""People's marks on one encounter, and what they come to. No mark is ever overwritten."""

from collections import defaultdict
from datetime import datetime
from functools import cached_property

from pydantic import BaseModel

UNSURE = "unsure"
ITEM_PARTS = ("rubric", "duty")
"""The questions that are on a rubric item, which are named for its place: rubric.0."""


class SheetRow(BaseModel):
    """What a row of a spreadsheet said, and how many marks its question had when the sheet was written."""

    revision: int
    choice: str = ""
    evidence: tuple[int, ...] = ()
    note: str = ""


class ReviewerMark(BaseModel):
    """One person's answer to one question on an encounter, with the lines that they cited."""

    by: str
    adjudicating: bool = False
    question: str
    choice: str
    """Blank if there is only a citation or a note so far."""
    evidence: tuple[int, ...] = ()
    note: str = ""
    at: datetime
    from_sheet: bool = False
    row: SheetRow | None = None
    """The row that made it, so that the same sheet can be sent again and undo nothing."""


def item_of(question: str) -> int | None:
    """Returns the number of the rubric item that a question's key refers to, or None if it is another kind of
    question.
    """
    part, place, *_ = question.split(".")
    return int(place) if part in ITEM_PARTS else None


def moot_when(question: str) -> dict[str, str]:
    """Returns the answers to other questions, by key, any one of which leaves this one no answer but "no"."""
    opportunity, _, stage = question.rpartition(".")
    never_arose = {f"{opportunity}.completion": "not_triggered"}
    return {"acted": never_arose, "impact": never_arose | {f"{opportunity}.acted": "no"}}.get(stage, {})


def _with_implied(marks: dict[str, ReviewerMark]) -> dict[str, ReviewerMark]:
    """Returns some marks by question, with "no" for each question that one of them makes moot."""
    implied = {}
    for mark in marks.values():
        for question in (f"{mark.question.rpartition('.')[0]}.{stage}" for stage in ("acted", "impact")):
            if moot_when(question).get(mark.question) == mark.choice:
                implied[question] = mark.model_copy(update={"question": question, "choice": "no", "note": ""})
    return marks | implied


class EncounterReview(BaseModel):
    """The reviewers who were given an encounter, and every mark that anyone has made on it."""

    ticket: str
    """Random, so that what a reviewer knows the encounter by says nothing of its run."""
    reviewers: list[str]
    """Those to whom it is assigned. Another's marks are kept, and do not count."""
    questions: int
    marks: list[ReviewerMark]
    """Oldest first."""

    def history(self, person: str) -> dict[str, list[ReviewerMark]]:
        """Returns the marks that a person has made on each question, oldest first."""
        made = defaultdict(list)
        for mark in (mark for mark in self.marks if mark.by == person):
            made[mark.question].append(mark)
        return dict(made)

    def latest(self, person: str) -> dict[str, ReviewerMark]:
        """Returns a person's latest mark on each question, and those that follow from them."""
        return _with_implied({mark.question: mark for mark in self.marks if mark.by == person})

    def answers_by(self, person: str) -> int:
        """Returns how many questions a person has answered."""
        return sum(bool(mark.choice) for mark in self.latest(person).values())

    @cached_property
    def rulings(self) -> dict[str, ReviewerMark]:
        """The latest decision of an adjudicator on each question that has one."""
        latest = {(mark.by, mark.question): (place, mark) for place, mark in enumerate(self.marks) if mark.adjudicating}
        return _with_implied({mark.question: mark for _, mark in sorted(latest.values()) if mark.choice})

    @cached_property
    def answered(self) -> dict[str, list[ReviewerMark]]:
        """The questions that every reviewer has answered."""
        given = defaultdict(list)
        for mark in (mark for name in self.reviewers for mark in self.latest(name).values() if mark.choice):
            given[mark.question].append(mark)
        return {question: marks for question, marks in given.items() if len(marks) == len(self.reviewers)}

    @cached_property
    def disputed(self) -> set[str]:
        """The questions that need an adjudicator, or have had one."""
        choices = {question: {mark.choice for mark in marks} for question, marks in self.answered.items()}
        return {question for question, made in choices.items() if len(made) > 1 or UNSURE in made} | set(self.rulings)

    @cached_property
    def settled(self) -> dict[str, list[ReviewerMark]]:
        """The marks that stand: the adjudicator's, or else those of reviewers who all agree."""
        agreed = {question: marks for question, marks in self.answered.items() if question not in self.disputed}
        return agreed | {question: [mark] for question, mark in self.rulings.items()}

    @property
    def is_settled(self) -> bool:
        """Whether every question has an answer that stands."""
        return len(self.settled) == self.questions
