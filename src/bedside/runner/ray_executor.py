"""Does a run's work on a Ray cluster. The workers ask this process for all that touches the journal.

A process that drives Ray cannot be called, so each worker holds its questions until they are collected.
"""

import asyncio
import itertools
import logging
import os
import re
import socket
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any, NamedTuple, cast

from bedside.catalog import vocabulary
from bedside.core.errors import InputError
from bedside.core.events import ENGINE_VERSION
from bedside.models.base import CallFailed, ModelUnavailable
from bedside.prompts import digests
from bedside.runner.config import Config
from bedside.runner.role_models import RoleModels
from bedside.runner.runner import WorkerLost
from bedside.runner.work import EncounterJob, RunWriter, work
from bedside.storage.settings import RunSettings

try:
    import ray
    from ray.exceptions import RayError
except ImportError:
    raise InputError("`ray=` needs Ray: pip install -e '.[ray]', here and on every node.") from None

CONNECT_SECONDS = 10
MUSTER_SECONDS = 30
PATIENCE_SECONDS = 300
"""How long the run waits while it has no worker."""


def _release() -> object:
    return f"{version('bedside')}, engine {ENGINE_VERSION}", digests(), vocabulary.digest()


class _Question(NamedTuple):
    number: int
    method: str
    arguments: tuple[Any, ...]


class _Worker:
    """Runs on the cluster."""

    def __init__(self) -> None:
        self._questions: asyncio.Queue[_Question] = asyncio.Queue()
        self._answers: dict[int, asyncio.Future[Any]] = {}
        self._numbers = itertools.count()

    async def begin(self, release: object, config: Config, settings: RunSettings, plays: bool) -> InputError | None:
        try:
            if release != _release():
                raise InputError("it has another version of Bedside")
            self._settings, self._role_models = (
                settings,
                RoleModels(config).to_play(settings, []) if plays else RoleModels(config),
            )
        except InputError as error:
            return InputError(f"A Ray worker cannot take part: {error}")
        return None

    async def do(self, job: EncounterJob) -> Exception | None:
        try:
            await work(job, self._settings, self._role_models, cast(RunWriter, _Remote(self._ask)))
        except (CallFailed, ModelUnavailable, InputError) as error:
            return error  # raised, it would come wrapped in Ray's own traceback
        return None

    async def questions(self) -> list[_Question]:
        return [await self._questions.get(), *(self._questions.get_nowait() for _ in range(self._questions.qsize()))]

    async def answer(self, number: int, value: object) -> None:
        self._answers.pop(number).set_result(value)

    async def _ask(self, method: str, *arguments: object) -> Any:
        answer = self._answers[number := next(self._numbers)] = asyncio.get_running_loop().create_future()
        self._questions.put_nowait(_Question(number, method, arguments))
        return await answer


class _Remote(NamedTuple):
    ask: Callable[..., Awaitable[Any]]

    def __getattr__(self, method: str) -> Callable[..., Awaitable[Any]]:
        return lambda *arguments: self.ask(method, *arguments)


@dataclass(eq=False)
class _Handle:
    actor: Any
    jobs: int = 0
    answering: set[asyncio.Task[None]] = field(default_factory=set)


class RayExecutor:
    """Sends each encounter to the least busy of some Ray workers, and replaces any worker that dies."""

    def __init__(self, address: str, config: Config, settings: RunSettings, plays: bool, jobs: int) -> None:
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        try:
            if found := re.fullmatch(r"(?:ray://)?\[?(.+?)\]?:(\d+)", address):  # Ray would keep trying for minutes
                socket.create_connection((found[1], int(found[2])), CONNECT_SECONDS).close()
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (OSError, OverflowError, RuntimeError, ValueError, ImportError, RayError) as error:
            raise InputError(f"Cannot join Ray at {address}: {str(error).strip().splitlines()[0]}") from None
        self._terms = _release(), config.for_elsewhere(), settings, plays
        self._size = max(1, min(jobs, int(ray.cluster_resources().get("CPU", 0))))
        self._kind = ray.remote(num_cpus=1, max_concurrency=jobs + 1000, scheduling_strategy="SPREAD")(_Worker)  # type: ignore[call-overload]
        self._ready: list[_Handle] = []
        self._has_mustered = False
        self._keepers: list[asyncio.Task[None]] = []
        self._failure: Exception | None = None

    async def do(self, job: EncounterJob, writer: RunWriter) -> None:
        """Has a worker do a job. Raises `WorkerLost` if that worker dies."""
        self._keepers = self._keepers or [asyncio.create_task(self._keep_one(writer)) for _ in range(self._size)]
        worker = await self._least_busy()
        worker.jobs += 1
        try:
            error = await worker.actor.do.remote(job)
        except ray.exceptions.RayTaskError:
            raise
        except RayError:
            self._dismiss(worker)
            raise self._failure or WorkerLost from None
        finally:
            worker.jobs -= 1
        if error:
            raise error

    async def close(self) -> None:
        """Stops the workers, and leaves the cluster."""
        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.gather(*self._keepers, return_exceptions=True)
        ray.shutdown()

    async def _least_busy(self) -> _Handle:
        """Returns the worker with the fewest jobs.

        At the start it waits a little for all, or the first would take every encounter.
        """
        began = time.monotonic()
        while not (self._failure or self._can_take_work(time.monotonic() - began)):
            if time.monotonic() - began > PATIENCE_SECONDS:
                raise ModelUnavailable(f"Ray has had no free CPU for a worker in {PATIENCE_SECONDS} seconds.")
            await asyncio.sleep(0.05)
        if self._failure:
            raise self._failure
        self._has_mustered = True
        return min(self._ready, key=lambda each: each.jobs)

    def _can_take_work(self, waited: float) -> bool:
        return len(self._ready) >= (1 if self._has_mustered or waited > MUSTER_SECONDS else self._size)

    async def _keep_one(self, writer: RunWriter) -> None:
        """Answers one worker, and asks Ray for another if it dies."""
        while not self._failure:
            worker = _Handle(self._kind.remote())
            try:
                if refusal := await worker.actor.begin.remote(*self._terms):
                    self._failure = refusal
                    return
                self._ready.append(worker)
                while True:
                    for question in await worker.actor.questions.remote():
                        if worker in self._ready:
                            worker.answering.add(task := asyncio.create_task(self._answer(worker, question, writer)))
                            task.add_done_callback(worker.answering.discard)
            except RayError as error:
                if isinstance(error, ray.exceptions.RayTaskError) or getattr(error, "actor_init_failed", False):
                    self._failure = InputError(f"A Ray worker could not start: {str(error).strip().splitlines()[-1]}")
            finally:
                self._dismiss(worker)

    async def _answer(self, worker: _Handle, question: _Question, writer: RunWriter) -> None:
        try:
            worker.actor.answer.remote(question.number, await getattr(writer, question.method)(*question.arguments))
        except Exception as error:  # as when the disk is full
            self._failure = self._failure or error
            self._dismiss(worker)

    def _dismiss(self, worker: _Handle) -> None:
        """Kills a worker and ignores what it still sends, so that an encounter which has gone to another is not kept
        twice.
        """
        with suppress(ValueError):
            self._ready.remove(worker)
        for task in worker.answering:
            task.cancel()
        ray.kill(worker.actor)
