"""Plays a run's unfinished encounters, several at a time, journalling each model call as it returns."""

import asyncio
import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from bedside.cases import vocabulary
from bedside.cases.case import Case
from bedside.clinicians.base import consult
from bedside.clinicians.names import Staffing
from bedside.encounter import Encounter
from bedside.grading.rules import grade
from bedside.models.base import CallFailed, Message, Model, ModelUnavailable, Reply
from bedside.prompts import digests
from bedside.runs.records import Record, Settings
from bedside.runs.store import Store

FAILURES_IN_A_ROW = 20
"""After this many, the fault is not in the encounters, and going on would only fail the rest."""


@dataclass
class Progress:
    planned: int
    scored: int
    tokens: int
    failed: int = 0


def settings_for(
    clinician: str,
    cases: list[Case],
    *,
    seed: int = 0,
    repeats: int = 1,
    limit: int | None = None,
    max_turns: int | None = None,
) -> Settings:
    return Settings(
        clinician=clinician,
        seed=seed,
        repeats=repeats,
        limit=limit,
        max_turns=max_turns,
        cases={case.id: case.digest for case in cases},
        prompts=digests(),
        vocabulary=vocabulary.digest(),
    )


@dataclass
class _Journalled:
    """A request that was answered before is not sent again, so a resumed encounter replays for free."""

    model: Model
    store: Store
    encounter: int
    role: str
    spent: Callable[[Reply], None]

    async def complete(self, messages: list[Message], schema: dict[str, Any]) -> Reply:
        request = hashlib.sha256(json.dumps([messages, schema]).encode()).hexdigest()
        if (reply := self.store.recall(self.encounter, self.role, request)) is None:
            reply = await self.model.complete(messages, schema)
            self.store.journal(self.encounter, self.role, request, reply)
            self.spent(reply)
        return reply

    async def close(self) -> None:
        await self.model.close()


class Runner:
    def __init__(self, store: Store, cases: list[Case], staff: Staffing, watch: Callable[[Progress], None]) -> None:
        self._store = store
        self._cases = {case.id: case for case in cases}
        self._staff = staff
        self._watch = watch
        self._max_turns = store.settings.max_turns
        records, usage = store.records(), store.usage()
        self._unfinished = [record for record in records if record.status != "scored"]
        tokens = (usage.input_tokens or 0) + (usage.output_tokens or 0)
        self._progress = Progress(len(records), len(records) - len(self._unfinished), tokens)
        self._failures_in_a_row = 0

    async def run(self, jobs: int) -> None:
        self._watch(self._progress)
        queue = iter(self._unfinished)
        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(min(jobs, len(self._unfinished))):
                    workers.create_task(self._work(queue))
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            if self._staff.model:
                await self._staff.model.close()

    async def _work(self, queue: Iterator[Record]) -> None:
        for record in queue:
            try:
                await self._play(record)
                self._progress.scored += 1
                self._failures_in_a_row = 0
            except CallFailed as failure:
                self._store.fail(record.id, str(failure))
                self._progress.failed += 1
                self._failures_in_a_row += 1
                if self._failures_in_a_row >= FAILURES_IN_A_ROW:
                    raise ModelUnavailable(
                        f"{FAILURES_IN_A_ROW} encounters in a row failed; the last: {failure}"
                    ) from None
            self._watch(self._progress)
            await asyncio.sleep(0)  # a clinician that never waits would otherwise shut out Ctrl-C

    async def _play(self, record: Record) -> None:
        case = self._cases[record.case]
        encounter = Encounter(case, seed=record.seed, max_turns=self._max_turns)
        clinician = self._staff.make(
            case, lambda model: _Journalled(model, self._store, record.id, "clinician", self._spent)
        )
        await consult(clinician, encounter)
        self._store.finish(record.id, encounter.events, grade(case, encounter.events))

    def _spent(self, reply: Reply) -> None:
        self._progress.tokens += (reply.input_tokens or 0) + (reply.output_tokens or 0)
        self._watch(self._progress)
