"""One encounter's play and judging. It needs nothing of the run's folder, so it can be done on any machine."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from bedside.cases.case import Case
from bedside.clinicians.base import Clinician, consult
from bedside.clinicians.factory import EncounterContext
from bedside.core.events import Event
from bedside.grading.audit import audit_voice
from bedside.grading.grades import Grade
from bedside.grading.judge import judge_encounter
from bedside.grading.kinds import grading_of
from bedside.grading.polling import Judge
from bedside.grading.rules import grade
from bedside.grading.votes import Vote
from bedside.models.base import Model
from bedside.models.concurrency import together
from bedside.models.conversation import RejectedReply
from bedside.runner.reference_care import reference_care
from bedside.runner.role_models import RoleModels
from bedside.simulation.encounter import Encounter
from bedside.simulation.worlds import Simulators
from bedside.storage.gradings import Grading
from bedside.storage.journal import PLANNING, CallRecorder, JournalledModel, RecalledReplies
from bedside.storage.records import EncounterSummary
from bedside.storage.settings import RunSettings


class JudgeTask(NamedTuple):
    """One judge's work on one encounter. `kept` holds its earlier votes that stand."""

    grading: Grading
    judge: str
    kept: list[Vote]


class EncounterJob(NamedTuple):
    """All that is needed to play and judge one encounter, with the replies that its journal already has."""

    encounter: int
    case: Case
    seed: int
    recalled: RecalledReplies
    events: list[Event] = []
    """Empty until it has been played."""
    judge_tasks: list[JudgeTask] = []
    only_plans: bool = False
    """Whether all that is wanted is the list of the case's states, for its encounters to share."""

    def journalled(self, recorder: CallRecorder, role: str, name: str, occasion: str = "") -> Callable[[Model], Model]:
        """Returns a function that wraps a model, so that its calls in this role are recalled or journalled."""
        return lambda model: JournalledModel(model, recorder, self.recalled, self.encounter, role, name, occasion)


class RunWriter(CallRecorder, Protocol):
    """Where a worker sends its calls and results."""

    async def played(
        self,
        encounter: int,
        events: list[Event],
        summary: EncounterSummary,
        grade: Grade,
        rejected: list[RejectedReply],
    ) -> None:
        """Stores an encounter that has been played, with its grade by the rules."""

    async def judged(self, encounter: int, grading: Grading, judge: str, votes: list[Vote]) -> None:
        """Stores one judge's votes on an encounter."""


def encounter_for(
    job: EncounterJob, settings: RunSettings, role_models: RoleModels, recorder: CallRecorder
) -> Encounter:
    """Returns a new encounter for a job, whose simulators' calls are journalled."""
    simulators: dict[str, Model] = {
        role: job.journalled(recorder, role, name)(role_models.simulators[role])
        for role, name in settings.simulators.items()
    }
    if name := settings.simulators.get("environment"):
        simulators["planner"] = job.journalled(recorder, "environment", name, PLANNING)(
            role_models.simulators["environment"]
        )
    return Encounter(
        job.case,
        seed=job.seed,
        max_turns=settings.max_turns,
        simulator=Simulators(**simulators),
        as_published=settings.as_published,
        condition=settings.condition,
        images=settings.images,
    )


def clinician_for(
    job: EncounterJob,
    settings: RunSettings,
    role_models: RoleModels,
    recorder: CallRecorder,
    rejected: list[RejectedReply],
) -> Clinician:
    """The clinician of one encounter, whose replies that are not played go to `rejected`."""
    assert role_models.new_clinician, "these models only judge"
    name = settings.simulators.get("matcher")
    interpreter = job.journalled(recorder, "matcher", name)(role_models.simulators["matcher"]) if name else None
    journalled = job.journalled(recorder, "clinician", settings.clinician)
    held_back = settings.condition.held_back(job.case, job.seed)
    return role_models.new_clinician(EncounterContext(job.case, journalled, interpreter, rejected, held_back))


async def outcome_of(encounter: Encounter) -> tuple[list[Event], EncounterSummary, Grade]:
    """Returns the events, summary and rule grade of an encounter that has ended."""
    case, events = encounter.case, encounter.events
    summary = EncounterSummary.of(events, case)
    summary.reference = await reference_care(case, encounter.seed)
    return events, summary, grade(case, events, encounter._event_log)


async def _judge(job: EncounterJob, task: JudgeTask, role_models: RoleModels, writer: RunWriter) -> None:
    grading, name, kept = task
    role = "judge" if grading.kind == "rubric" else "audit"
    model = job.journalled(writer, role, name, f"{grading.id}.{grading.sitting}.{name}.")(role_models.judges[name])
    settled = {(vote.part, vote.item) for vote in kept}
    judge = Judge(name, model, grading.panel.all_items)
    if grading.kind == "rubric":
        votes = await judge_encounter(judge, job.case, job.events, settled)
    else:
        votes = await grading_of(job.case).audit(judge, job.events, settled)
        votes += await audit_voice(judge, job.events, settled)
    await writer.judged(job.encounter, grading, name, [*kept, *votes])


async def work(job: EncounterJob, settings: RunSettings, role_models: RoleModels, writer: RunWriter) -> None:
    """Plays a job's encounter unless that is done, and then has each of its judges grade it."""
    job = job._replace(case=job.case.variant(job.seed))
    if job.only_plans:
        await encounter_for(job, settings, role_models, writer).reset()
        return
    if role_models.new_clinician and not job.events:
        encounter = encounter_for(job, settings, role_models, writer)
        rejected: list[RejectedReply] = []
        await consult(clinician_for(job, settings, role_models, writer, rejected), encounter)
        await writer.played(job.encounter, *await outcome_of(encounter), rejected)
        job = job._replace(events=encounter.events)
    await together(_judge(job, task, role_models, writer) for task in job.judge_tasks)
