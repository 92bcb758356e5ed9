"""One encounter's play and judging. It needs nothing of the run's folder, so it can be done on any machine."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from bedside.cases.case import Case
from bedside.clinicians.base import Clinician, consult
from bedside.clinicians.names import EncounterContext
from bedside.encounter import Encounter
from bedside.events import Event
from bedside.grading.audit import audit
from bedside.grading.grades import Grade
from bedside.grading.judge import judge_encounter
from bedside.grading.polling import Judge
from bedside.grading.rules import grade
from bedside.grading.votes import Vote
from bedside.models.base import Model
from bedside.models.conversation import RejectedReply
from bedside.models.together import together
from bedside.runs.cast import Cast
from bedside.runs.gradings import Grading
from bedside.runs.journal import Books, Journalled, Recalled
from bedside.runs.records import Settings, Summary
from bedside.worlds.base import Simulators


class Sitting(NamedTuple):
    grading: Grading
    judge: str
    kept: list[Vote]


class Job(NamedTuple):
    encounter: int
    case: Case
    seed: int
    recalled: Recalled
    events: list[Event] = []
    """Empty until it has been played."""
    sittings: list[Sitting] = []

    def journalled(self, books: Books, role: str, name: str, occasion: str = "") -> Callable[[Model], Model]:
        return lambda model: Journalled(model, books, self.recalled, self.encounter, role, name, occasion)


class Clerk(Books, Protocol):
    async def played(
        self, encounter: int, events: list[Event], summary: Summary, grade: Grade, rejected: list[RejectedReply]
    ) -> None: ...

    async def judged(self, encounter: int, grading: Grading, judge: str, votes: list[Vote]) -> None: ...


def encounter_for(job: Job, settings: Settings, cast: Cast, books: Books) -> Encounter:
    simulators: dict[str, Model] = {
        role: job.journalled(books, role, name)(cast.simulators[role]) for role, name in settings.simulators.items()
    }
    return Encounter(
        job.case,
        seed=job.seed,
        max_turns=settings.max_turns,
        simulator=Simulators(**simulators),
        as_published=settings.as_published,
    )


def clinician_for(job: Job, settings: Settings, cast: Cast, books: Books, rejected: list[RejectedReply]) -> Clinician:
    """The clinician of one encounter, whose replies that are not played go to `rejected`."""
    assert cast.staff, "this cast only judges"
    name = settings.simulators.get("matcher")
    interpreter = job.journalled(books, "matcher", name)(cast.simulators["matcher"]) if name else None
    journalled = job.journalled(books, "clinician", settings.clinician)
    return cast.staff(EncounterContext(job.case, journalled, interpreter, rejected))


def outcome_of(encounter: Encounter) -> tuple[list[Event], Summary, Grade]:
    case, events = encounter.case, encounter.events
    return events, Summary.of(events, case), grade(case, events, encounter._ledger)


async def _judge(job: Job, sitting: Sitting, cast: Cast, clerk: Clerk) -> None:
    grading, name, kept = sitting
    role, ask = ("judge", judge_encounter) if grading.kind == "rubric" else ("audit", audit)
    model = job.journalled(clerk, role, name, f"{grading.id}.{grading.sitting}.{name}.")(cast.judges[name])
    settled = {(vote.part, vote.item) for vote in kept}
    votes = await ask(Judge(name, model, grading.panel.all_items), job.case, job.events, settled)
    await clerk.judged(job.encounter, grading, name, [*kept, *votes])


async def work(job: Job, settings: Settings, cast: Cast, clerk: Clerk) -> None:
    job = job._replace(case=job.case.variant(job.seed))
    if cast.staff and not job.events:
        encounter = encounter_for(job, settings, cast, clerk)
        rejected: list[RejectedReply] = []
        await consult(clinician_for(job, settings, cast, clerk, rejected), encounter)
        await clerk.played(job.encounter, *outcome_of(encounter), rejected)
        job = job._replace(events=encounter.events)
    await together(_judge(job, sitting, cast, clerk) for sitting in job.sittings)
