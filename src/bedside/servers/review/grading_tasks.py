"""Each person's encounters to grade. All that a page or a sheet shows of one comes through `BlindedEncounter`."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from bedside.core.errors import InputError
from bedside.core.events import Ended, only
from bedside.grading.forms import FormQuestion, FormSection, form_for
from bedside.grading.people import UNSURE, EncounterReview, ReviewerMark, moot_when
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
    history: dict[str, list[ReviewerMark]]
    """The reviewer's own marks on each question, oldest first."""
    settled_by_others: set[str]
    """The questions on which another adjudicator's verdict stands."""

    @property
    def sections(self) -> dict[FormSection, list[FormQuestion]]:
        """The questions under each heading, in order."""
        sections: dict[FormSection, list[FormQuestion]] = {}
        for question in self.questions.values():
            sections.setdefault(question.section, []).append(question)
        return sections

    @property
    def own(self) -> dict[str, ReviewerMark]:
        """The reviewer's latest mark on each question."""
        return {question: marks[-1] for question, marks in self.history.items()}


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
        self._team, self._stores = team, stores
        self._blinder = Blinder([store.settings.clinician for store in stores])
        homes: dict[str, RunStore] = {}
        for store in stores:
            for ticket in store.reviews.tickets():
                if (home := homes.setdefault(ticket, store)) is not store:
                    raise InputError(f"{store.folder} is a copy of {home.folder}; review only one of them.")

    def tasks(self, person: Person) -> Iterator[GradingTask]:
        """Yields a person's tasks, in an order that is random, their own, and the same each time."""
        found = (self._task(person, key, home) for key, home in sorted(self._ids(person).items()))
        return (task for task in found if task and (person.adjudicates or person.name in task.review.reviewers))

    def task(self, person: Person, key: str) -> GradingTask | None:
        """Returns a task by the id that a person was given for it, or None.

        It may have been passed to a newer reviewer since, and comes back to them if they mark it.
        """
        return self._task(person, key, home) if (home := self._ids(person).get(key)) else None

    def blinded(self, task: GradingTask) -> BlindedEncounter:
        """Returns a task's encounter and questions, and records that its person has seen the case."""
        record, person, review = task.store.record(task.encounter), task.person, task.review
        case, events = task.store.case(record), task.store.events(task.encounter)
        self._team.show(person, case.source_case)
        form = form_for(case, closed=any(end.reason == "closed" for end in only(Ended, events)))
        if person.adjudicates:
            form = [question for question in form if question.key in review.disputed]
        else:
            form = [question._replace(choices=question.choices | {UNSURE: "Unsure"}) for question in form]
        return BlindedEncounter(
            task.id,
            case.diagnosis.name if case.diagnosis else None,
            self._blinder.entries(timeline(events, case), case.content, seed=review.ticket),
            {question.key: question for question in form},
            review.history(person.name),
            {key for key, mark in review.rulings.items() if person.adjudicates and mark.by != person.name},
        )

    def _ids(self, person: Person) -> dict[str, tuple[RunStore, int]]:
        # The letter keeps a spreadsheet from reading one as a number.
        return {
            f"t{hashlib.sha256(f'{ticket} {person.name}'.encode()).hexdigest()[:12]}": (store, encounter)
            for store in self._stores
            for ticket, encounter in store.reviews.tickets().items()
        }

    def _task(self, person: Person, key: str, home: tuple[RunStore, int]) -> GradingTask | None:
        store, encounter = home
        if not (review := store.reviews.of(encounter)) or store.record(encounter).status != "scored":
            return None
        if person.adjudicates and (not review.disputed or person.as_clinician == store.settings.clinician):
            return None
        return GradingTask(key, person, store, encounter, review)


def mark_of(task: GradingTask, blinded: BlindedEncounter, answer: ReviewerAnswer) -> ReviewerMark:
    """Returns the mark that an answer makes. Raises `InputError` if it does not fit the form."""
    if not (question := blinded.questions.get(answer.question)):
        raise InputError(f"{answer.question[:40]!r} is not one of your questions on this encounter")
    if answer.choice and answer.choice not in question.choices:
        raise InputError(f"{answer.choice[:40]!r} is not one of: {', '.join(question.choices.values())}")
    if strays := set(answer.evidence or ()) - {entry.number for entry in blinded.entries}:
        raise InputError(f"the transcript has no line {min(strays)}")
    if len(answer.note or "") > LONGEST_NOTE:
        raise InputError(f"a note may hold at most {LONGEST_NOTE:,} characters")
    answer = answer._replace(evidence=answer.evidence and tuple(sorted(set(answer.evidence))))
    who = {"by": task.person.name, "adjudicating": task.person.adjudicates, "at": datetime.now(UTC)}
    return ReviewerMark.model_validate(answer.over(blinded.own.get(answer.question)) | who)


def is_news(mark: ReviewerMark, blinded: BlindedEncounter) -> bool:
    """Returns whether a mark differs from what its reviewer has saved."""
    saved = ReviewerAnswer(mark.question)
    return saved.over(mark) != saved.over(blinded.own.get(mark.question))


def check_not_moot(answer: ReviewerAnswer, blinded: BlindedEncounter, choices: Mapping[str, str]) -> None:
    """Raises `InputError` if an answer contradicts one of a reviewer's other `choices`, which are by question."""
    for key, choice in moot_when(answer.question).items():
        if answer.choice not in (None, "", "no") and choices.get(key) == choice:
            other = blinded.questions[key]
            raise InputError(f"this can only be No, since “{other.text}” is answered “{other.choices[choice]}”")


def _take_back(task: GradingTask) -> None:
    """Gives a reviewer an encounter that was passed on while they had it open, so that their work counts."""
    review = task.store.reviews.of(task.encounter)
    if review and not task.person.adjudicates and task.person.name not in review.reviewers:
        idle = [name for name in review.reviewers if not review.latest(name)][-1:]
        staying = [name for name in review.reviewers if name not in idle]
        task.store.reviews.reassign(task.encounter, [task.person.name, *staying])


def keep(marks: Iterable[tuple[GradingTask, ReviewerMark]]) -> None:
    """Saves marks in the runs that they belong to."""
    by_run: dict[RunStore, list[tuple[int, ReviewerMark]]] = {}
    tasks = {}
    for task, mark in marks:
        tasks[task.id] = task
        by_run.setdefault(task.store, []).append((task.encounter, mark))
    for task in tasks.values():
        _take_back(task)
    for store, own in by_run.items():
        store.reviews.keep(own)
