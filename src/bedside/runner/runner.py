"""Hands out a run's unfinished encounters, several at a time, keeps what comes back, and stops cleanly."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol, cast

from bedside.core.events import Event, Failure
from bedside.grading.grades import Grade
from bedside.grading.votes import Vote
from bedside.models.base import CallFailed, FailureKind, ModelUnavailable
from bedside.models.concurrency import in_workers
from bedside.models.conversation import FAILURES, RejectedReply
from bedside.runner.budgets import BudgetLimiter, BudgetSpent, Expense
from bedside.runner.role_models import RoleModels
from bedside.runner.work import EncounterJob, JudgeTask, RunWriter, work
from bedside.storage.gradings import Grading
from bedside.storage.records import EncounterSummary
from bedside.storage.settings import RunSettings
from bedside.storage.store import RunStore

JOBS = 8
FAILURES_IN_A_ROW = 20
"""After this many, the fault is not in the encounters, and going on would only fail the rest."""
WORKERS_LOST = 3
GRACE_SECONDS = 5
"""How long Ctrl-C waits for calls that are being paid for. Any other stop waits for them all."""
CASES_KEPT = 256


@dataclass
class Progress:
    """How far a run has got, and what it has spent."""

    planned: int
    scored: int
    spent: Expense
    caveats: list[str]
    failed: int = 0
    retries: int = 0
    latest_wait: float = 0


class WorkerLost(Exception):
    """A worker died. Its encounter goes to another, with all that it had journalled."""


class Executor(Protocol):
    """Where the work is done."""

    async def do(self, job: EncounterJob, writer: RunWriter) -> None:
        """Plays and judges one encounter, and gives its calls and results to `writer`."""

    async def close(self) -> None:
        """Releases the connections and workers."""


@dataclass
class LocalExecutor:
    """Does a run's work in this process."""

    settings: RunSettings
    role_models: RoleModels

    async def do(self, job: EncounterJob, writer: RunWriter) -> None:
        """Plays and judges one encounter."""
        await work(job, self.settings, self.role_models, writer)

    async def close(self) -> None:
        """Closes the models."""
        await self.role_models.close()


class _StoreWriter(BudgetLimiter):
    def __init__(self, store: RunStore, watch: Callable[[FailureKind | None, float], None]) -> None:
        usage, accounts = store.accounts.usage(), store.accounts
        super().__init__(
            store.journal, accounts.budget(), accounts.prices(), Expense(usage.tokens, usage.dollars or 0), watch
        )
        self._store = store
        self._broken_off_in_a_row = 0

    async def played(
        self,
        encounter: int,
        events: list[Event],
        summary: EncounterSummary,
        grade: Grade,
        rejected: list[RejectedReply],
    ) -> None:
        self._store.finish(encounter, events, summary, grade, rejected)
        self._broken_off_in_a_row = self._broken_off_in_a_row + 1 if summary.ending in FAILURES else 0
        if self._broken_off_in_a_row == FAILURES_IN_A_ROW:
            last = FAILURES[cast(Failure, summary.ending)]
            self.stop(
                ModelUnavailable(
                    f"The clinician broke off {FAILURES_IN_A_ROW} encounters in a row; in the last it {last}."
                    " Check its settings before you pay for more. To resume goes on with the rest."
                )
            )

    async def judged(self, encounter: int, grading: Grading, judge: str, votes: list[Vote]) -> None:
        self._store.gradings.keep(grading, encounter, judge, votes)


class Runner:
    """Works through a run's unfinished encounters and gradings."""

    def __init__(
        self,
        store: RunStore,
        executor: Executor,
        plays: bool,
        gradings: list[Grading],
        watch: Callable[[Progress], None],
    ) -> None:
        """Prepares the work. If `plays` is false, it only has the `gradings` judge what is already played."""
        self._store, self._executor, self._gradings, self._watch = store, executor, gradings, watch
        self._writer = _StoreWriter(store, self._note)
        self._case = lru_cache(CASES_KEPT)(store.case_named)
        self._plays = plays
        self._unfinished, self._failed_before = self._left(), set(store.ids("failed"))
        planned = len(store.ids(*(("scored", "pending", "failed") if plays else ("scored",))))
        self._progress = Progress(planned, planned - len(self._unfinished), self._writer.spent, self._writer.caveats)
        self._failures_in_a_row = 0
        self._interrupted = asyncio.Event()
        self._has_repeats = store.settings.repeats > 1
        self._planning: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._planned: set[int] = set()

    def interrupt(self) -> None:
        """Starts no more calls, and gives those in flight a few seconds to end."""
        self._writer.stop(KeyboardInterrupt())
        self._interrupted.set()

    async def run(self, jobs: int) -> BaseException | None:
        """What stopped it, if anything did before all was done."""
        self._watch(self._progress)
        try:
            working = in_workers(self._work, self._unfinished, jobs)
            await self._writer.until_stopped(working, self._interrupted, GRACE_SECONDS)
        finally:
            await self._executor.close()
        # To resume a grading that is whole would start another, and pay for it all again.
        came_too_late = isinstance(self._writer.reason, KeyboardInterrupt | BudgetSpent) and not self._left()
        return None if came_too_late else self._writer.reason

    def _left(self) -> list[int]:
        unjudged = {key for grading in self._gradings for key in self._store.gradings.awaiting(grading)}
        return sorted([*(self._store.ids("pending", "failed") if self._plays else ()), *unjudged])

    async def _work(self, key: int) -> None:
        if self._writer.reason:
            return
        try:
            await self._finish(key)
        except Exception as error:
            self._writer.stop(error)
        await asyncio.sleep(0)  # a clinician that never waits would otherwise shut out Ctrl-C

    async def _finish(self, key: int) -> None:
        try:
            await self._see_planned(key)
            await self._see_done(lambda: self._job(key))
            self._progress.scored += 1
            self._failures_in_a_row = 0
        except CallFailed as failure:
            self._store.fail(key, str(failure))
            self._progress.failed += 1
            self._failures_in_a_row += key not in self._failed_before  # or they would bar every resume
            if self._failures_in_a_row >= FAILURES_IN_A_ROW:
                raise ModelUnavailable(f"{FAILURES_IN_A_ROW} encounters in a row failed; the last: {failure}") from None
        self._watch(self._progress)

    async def _see_planned(self, key: int) -> None:
        """Has the states of an encounter's case listed, so that all its repeats find one list in the journal."""
        record = self._store.record(key)
        if not self._has_repeats or record.status == "scored" or not self._case(record.case).has_state_plan:
            return
        first = self._store.first_of_case(key)
        async with self._planning[first]:
            if first not in self._planned:
                await self._see_done(lambda: self._job(first)._replace(only_plans=True))
                self._planned.add(first)

    async def _see_done(self, make_job: Callable[[], EncounterJob]) -> None:
        for _ in range(WORKERS_LOST):
            job = make_job()
            try:
                return await self._executor.do(job, self._writer)
            except WorkerLost:
                continue
            finally:
                self._writer.abandon(job.encounter)
        raise CallFailed(f"{WORKERS_LOST} workers died while they had it")

    def _job(self, key: int) -> EncounterJob:
        store, record = self._store, self._store.record(key)
        judge_tasks = [
            JudgeTask(grading, judge, [vote for vote in votes if vote.judge == judge and vote.holds is not None])
            for grading in self._gradings
            for votes in [store.gradings.votes(grading, key)]
            for judge in store.gradings.judges_to_ask(grading, key)
        ]
        return EncounterJob(
            key, self._case(record.case), record.seed, store.recall(key), store.events(key), judge_tasks
        )

    def _note(self, failure_kind: FailureKind | None, wait: float) -> None:
        self._progress.retries += bool(failure_kind and wait)
        self._progress.latest_wait = wait
        self._watch(self._progress)
