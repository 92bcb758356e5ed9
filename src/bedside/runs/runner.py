"""Plays and judges a run's unfinished encounters, several at a time."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from bedside.cases.case import Case
from bedside.clinicians.base import consult
from bedside.clinicians.names import Staffing
from bedside.encounter import Encounter
from bedside.grading.audit import audit
from bedside.grading.judge import judge_encounter
from bedside.grading.polling import Judge
from bedside.grading.rules import grade
from bedside.models.base import CallFailed, Model, ModelUnavailable, Reply
from bedside.models.together import in_workers, together
from bedside.runs.cast import Cast
from bedside.runs.gradings import Grading
from bedside.runs.journal import Journalled
from bedside.runs.records import Record, Settings, Summary
from bedside.runs.store import Store
from bedside.worlds.base import Simulators

FAILURES_IN_A_ROW = 20
"""After this many, the fault is not in the encounters, and going on would only fail the rest."""


@dataclass
class Progress:
    planned: int
    scored: int
    tokens: int
    failed: int = 0


def encounter_for(
    store: Store,
    settings: Settings,
    record: Record,
    case: Case,
    cast: Cast,
    spent: Callable[[Reply], None] = lambda _: None,
) -> Encounter:
    simulators: dict[str, Model] = {
        role: Journalled(cast.simulators[role], store.journal, record.id, role, name, spent)
        for role, name in settings.simulators.items()
    }
    return Encounter(
        case,
        seed=record.seed,
        max_turns=settings.max_turns,
        simulator=Simulators(**simulators),
        as_published=settings.as_published,
    )


def keep_played(store: Store, record: Record, encounter: Encounter) -> None:
    case, events = encounter.case, encounter.events
    store.finish(record.id, events, Summary.of(events, case), grade(case, events))


class Runner:
    """With a cast that has no clinician, it only judges what has been played."""

    def __init__(self, store: Store, cast: Cast, gradings: list[Grading], watch: Callable[[Progress], None]) -> None:
        self._store = store
        self._cast = cast
        self._watch = watch
        self._settings = store.settings
        self._gradings = [(grading, store.gradings.done(grading)) for grading in gradings]
        records = [record for record in store.records() if cast.staff or record.status == "scored"]
        self._unfinished = [record for record in records if record.status != "scored" or self._to_judge(record)]
        usage = store.usage()
        tokens = (usage.input_tokens or 0) + (usage.output_tokens or 0)
        self._progress = Progress(len(records), len(records) - len(self._unfinished), tokens)
        self._failures_in_a_row = 0

    async def run(self, jobs: int) -> None:
        self._watch(self._progress)
        try:
            await in_workers(self._work, self._unfinished, jobs)
        finally:
            await self._cast.close()

    async def _work(self, record: Record) -> None:
        try:
            case = self._store.case(record)
            if self._cast.staff and record.status != "scored":
                await self._play(record, case, self._cast.staff)
            await together(self._judge(record, case, *task) for task in self._to_judge(record))
            self._progress.scored += 1
            self._failures_in_a_row = 0
        except CallFailed as failure:
            self._store.fail(record.id, str(failure))
            self._progress.failed += 1
            self._failures_in_a_row += 1
            if self._failures_in_a_row >= FAILURES_IN_A_ROW:
                raise ModelUnavailable(f"{FAILURES_IN_A_ROW} encounters in a row failed; the last: {failure}") from None
        self._watch(self._progress)
        await asyncio.sleep(0)  # a clinician that never waits would otherwise shut out Ctrl-C

    async def _play(self, record: Record, case: Case, staff: Staffing) -> None:
        name = self._settings.clinician
        encounter = encounter_for(self._store, self._settings, record, case, self._cast, self._spent)
        await consult(staff(case, lambda model: self._journalled(model, record, "clinician", name)), encounter)
        keep_played(self._store, record, encounter)

    def _to_judge(self, record: Record) -> list[tuple[Grading, str]]:
        return [
            (grading, judge)
            for grading, done in self._gradings
            for judge in grading.panel.judges
            if (record.id, judge) not in done
        ]

    async def _judge(self, record: Record, case: Case, grading: Grading, name: str) -> None:
        gradings = self._store.gradings
        kept = [vote for vote in gradings.votes(grading, record.id) if vote.judge == name and vote.holds is not None]
        role, ask = ("judge", judge_encounter) if grading.kind == "rubric" else ("audit", audit)
        model = self._journalled(self._cast.judges[name], record, role, name, f"{grading.id}.{grading.sitting}.{name}.")
        votes = await ask(
            Judge(name, model, grading.panel.all_items),
            case,
            self._store.events(record.id),
            {(vote.part, vote.item) for vote in kept},
        )
        gradings.keep(grading, record.id, name, [*kept, *votes])

    def _journalled(self, model: Model, record: Record, role: str, name: str, occasion: str = "") -> Model:
        return Journalled(model, self._store.journal, record.id, role, name, self._spent, occasion)

    def _spent(self, reply: Reply) -> None:
        self._progress.tokens += (reply.input_tokens or 0) + (reply.output_tokens or 0)
        self._watch(self._progress)
