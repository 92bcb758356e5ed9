"""Each person's encounters to grade. All that a page or a sheet shows of one comes through `BlindedEncounter`."""

import hashlib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from bedside.core.errors import InputError
from bedside.core.events import Ended, only
from bedside.grading.forms import FormQuestion, form_for
from bedside.grading.people import UNSURE, EncounterReview, ReviewerMark
from bedside.reporting.timeline import TimelineEntry, timeline
from bedside.servers.review.blinding import Blinder
from bedside.servers.review.team import Person, ReviewTeam
from bedside.storage.store import RunStore

LONGEST_NOTE = 2000


class GradingTask(NamedTuple):
    """One encounter that one person is to grade or adjudicate."""

    id: str
    person: Person
    store: RunStore
    encounter: int
    review: EncounterReview

    @property
    def asked(self) -> int:
        """The number of questions that the person is asked."""
        return len(self.review.disputed) if self.person.adjudicates else self.review.questions

    @property
    def answered(self) -> int:
        """The number of those questions that have an answer."""
        return len(self.review.rulings) if self.person.adjudicates else self.review.answers_by(self.person.name)

    @property
    def is_done(self) -> bool:
        """Whether every question has an answer."""
        return self.answered >= self.asked


class BlindedEncounter(NamedTuple):
    """An encounter as a reviewer sees it, with no model's name and no verdict but their own."""

    id: str
    diagnosis: str | None
    entries: list[TimelineEntry]
    questions: dict[str, FormQuestion]
    own: dict[str, ReviewerMark]


class ReviewerAnswer(NamedTuple):
    """A part that is None stays as it was saved, so that a stale page or sheet undoes nothing."""

    question: str
    choice: str | None = None
    evidence: tuple[int, ...] | None = None
    note: str | None = None

    def over(self, last: ReviewerMark | None) -> dict[str, object]:
        """Returns this answer's fields, with those that it leaves out taken from the `last` mark."""
        before = last.model_dump(include=set(self._fields)) if last else {"choice": "", "evidence": (), "note": ""}
        return before | {name: part for name, part in self._asdict().items() if part is not None}


class GradingTasks:
    """Finds each person's tasks among the runs under review."""

    def __init__(self, stores: list[RunStore], team: ReviewTeam) -> None:
        self._team = team
        self._blinder = Blinder([store.settings.clinician for store in stores])
        self._homes: dict[str, tuple[RunStore, int]] = {}
        for store in stores:
            for encounter, review in store.reviews.all().items():
                if (home := self._homes.setdefault(review.ticket, (store, encounter))[0]) is not store:
                    raise InputError(f"{store.folder} is a copy of {home.folder}; review only one of them.")

    def tasks(self, person: Person) -> Iterator[GradingTask]:
        """Yields a person's tasks, in an order that is random, their own, and the same each time."""
        return filter(None, (self._task(person, key, home) for key, home in sorted(self._ids(person).items())))

    def task(self, person: Person, key: str) -> GradingTask | None:
        """Returns one of a person's tasks by its id, or None."""
        return self._task(person, key, home) if (home := self._ids(person).get(key)) else None

    def blinded(self, task: GradingTask) -> BlindedEncounter:
        """Returns a task's encounter and questions, and records that its person has seen the case."""
        record, person = task.store.record(task.encounter), task.person
        case, events = task.store.case(record), task.store.events(task.encounter)
        self._team.show(person, case.source_case)
        form = form_for(case, closed=any(end.reason == "closed" for end in only(Ended, events)))
        if person.adjudicates:
            form = [question for question in form if question.key in task.review.disputed]
        else:
            form = [question._replace(choices=question.choices | {UNSURE: "Unsure"}) for question in form]
        return BlindedEncounter(
            task.id,
            case.diagnosis.name if case.diagnosis else None,
            list(map(self._blinder.entry, timeline(events))),
            {question.key: question for question in form},
            task.review.latest(person.name),
        )

    def _ids(self, person: Person) -> dict[str, tuple[RunStore, int]]:
        # The letter keeps a spreadsheet from reading one as a number.
        return {
            f"t{hashlib.sha256(f'{ticket} {person.name}'.encode()).hexdigest()[:12]}": home
            for ticket, home in self._homes.items()
        }

    def _task(self, person: Person, key: str, home: tuple[RunStore, int]) -> GradingTask | None:
        store, encounter = home
        if not (review := store.reviews.of(encounter)) or store.record(encounter).status != "scored":
            return None
        if person.adjudicates:
            theirs = bool(review.disputed) and person.as_clinician != store.settings.clinician
        else:
            theirs = person.name in review.reviewers
        return GradingTask(key, person, store, encounter, review) if theirs else None


def mark_of(
    task: GradingTask, blinded: BlindedEncounter, answer: ReviewerAnswer, from_sheet: bool = False
) -> ReviewerMark | None:
    """Returns the mark that an answer makes, or None if it changes nothing.

    Raises `InputError` if it does not fit the form.
    """
    if not (question := blinded.questions.get(answer.question)):
        raise InputError(f"{answer.question[:40]!r} is not one of your questions on this encounter")
    if answer.choice and answer.choice not in question.choices:
        raise InputError(f"{answer.choice[:40]!r} is not one of: {', '.join(question.choices.values())}")
    if strays := set(answer.evidence or ()) - {entry.number for entry in blinded.entries}:
        raise InputError(f"the transcript has no line {min(strays)}")
    if len(answer.note or "") > LONGEST_NOTE:
        raise InputError(f"a note may hold at most {LONGEST_NOTE:,} characters")
    answer = answer._replace(evidence=answer.evidence and tuple(sorted(set(answer.evidence))))
    name, last = task.person.name, blinded.own.get(answer.question)
    # A row that was sent before is no news, even if the answer has since been corrected in the browser.
    sent = [
        mark for mark in task.review.marks if (mark.by, mark.question, mark.from_sheet) == (name, answer.question, True)
    ]
    known = (sent[-1] if sent else None) if from_sheet else last
    if known and answer.over(known) == ReviewerAnswer(answer.question).over(known):
        return None
    who = {"by": name, "adjudicating": task.person.adjudicates, "at": datetime.now(UTC), "from_sheet": from_sheet}
    return ReviewerMark.model_validate(answer.over(last) | who)


def keep(marks: Iterable[tuple[GradingTask, ReviewerMark]]) -> None:
    """Saves marks in the runs that they belong to."""
    by_run: dict[RunStore, list[tuple[int, ReviewerMark]]] = {}
    for task, mark in marks:
        by_run.setdefault(task.store, []).append((task.encounter, mark))
    for store, own in by_run.items():
        store.reviews.keep(own)
