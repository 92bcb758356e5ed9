"""One unfinished submission. It is played into an ordinary run, which has its own copy of the cases."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from bedside.core.errors import InputError
from bedside.core.events import Ending
from bedside.core.turns import Observation, Turn
from bedside.metrics.figures import Figures
from bedside.metrics.run_report import by_machine
from bedside.models.base import CallFailed
from bedside.runner.config import Config
from bedside.runner.role_models import RoleModels
from bedside.runner.runner import JOBS, LocalExecutor, Runner
from bedside.runner.sessions import EncounterSession, ResumablePlay
from bedside.servers.heldout.messages import EncounterHistory, RequestRefused
from bedside.servers.heldout.submissions import EncounterAddress, ServerFailure, SubmissionStore
from bedside.storage.accounts import Budget
from bedside.storage.folders import reading, writing
from bedside.storage.settings import RunSettings

MOST_UNGRADED = 0.1
"""A judge that leaves a larger share of its items open is failing, and its bounds would be no score."""
STALLED = "The server failed to play {}, so it cannot count as it stands. Go on with it, or tell the owner."


def _check_options(settings: RunSettings, config: Config) -> None:
    began_with = {role: settings.options.get(role, {}) for role in settings.simulators}
    if settings.panel:
        began_with["judge"] = settings.panel.options
    for role, options in began_with.items():
        if config.role(role).recorded != options:
            raise InputError(f"it began with the {role}'s settings as {options}. Put those back, or void it.")


class OpenSubmission:
    """Plays the encounters of one unfinished submission, as its entrant sends their turns."""

    def __init__(self, number: int, folder: Path, submissions: SubmissionStore, config: Config) -> None:
        """Opens a submission's run. It goes on with the models that it began with, whichever the server has now."""
        self._number, self._submissions = number, submissions
        self._jobs = config.jobs or JOBS
        with reading(folder) as store:  # which refuses a folder that is gone, where writing would make one
            _check_options(settings := store.settings, config)
        self._role_models = RoleModels(
            config.with_judges(*settings.panel.judges if settings.panel else ())
        ).to_simulate(settings)
        self._stack = ExitStack()
        self.store = self._stack.enter_context(writing(folder, shared=True))
        self._play = ResumablePlay(self.store, self._role_models)
        self.store.accounts.keep(Budget(), config.prices_of(self._role_models.names, self.store.accounts.prices()))

    async def open(self, place: int) -> EncounterHistory:
        """Starts an encounter unless it has begun, and returns what has happened in it."""
        async with self._at(place) as (at, dialogue):
            if not (dialogue.observations or dialogue.done):
                session = await self._resume(place, dialogue)
                self._submissions.keep_step(at, [], session.seen)
                dialogue.observations.append(session.seen)
            else:
                self._submissions.keep_reopening(at)
            return dialogue

    async def step(self, place: int, number: int, turn: Turn) -> Observation:
        """Plays turn `number` of an encounter, and returns what the clinician sees.

        The same turn sent again gets the same answer.
        """
        async with self._at(place) as (at, dialogue):
            if number <= len(dialogue.turns):
                if turn != dialogue.turns[number - 1]:
                    raise RequestRefused(
                        409, f"Turn {number} has been taken, and was another. It cannot be taken again."
                    )
                return dialogue.observations[number]
            if dialogue.done:
                raise RequestRefused(409, "This encounter is over.")
            if number != len(dialogue.observations):
                due = f"Turn {len(dialogue.observations)} is next." if dialogue.observations else "Open it first."
                raise RequestRefused(409, f"This encounter is not at turn {number}. {due}")
            session = await self._resume(place, dialogue)
            await self._play.take(session, turn, lambda: self._submissions.keep_step(at, session.turns, session.seen))
            return session.seen

    async def leave(self, place: int, reason: Ending) -> None:
        """Ends an encounter as it stands, unless it is the server that has stalled it."""
        async with self._at(place) as (at, dialogue):
            if self._submissions.stalled(self._number).get(place) == ServerFailure.ON_TURN:
                raise RequestRefused(409, STALLED.format("this encounter"))
            if not dialogue.done:
                self._submissions.keep_leaving(at, reason)
                await self._file(place)

    async def conclude(self) -> Figures:
        """Ends every encounter as it stands, and has the judges grade them."""
        for place in self.store.ids("pending", "failed"):
            async with self._play.lock(place):
                await self._file(place)
            await asyncio.sleep(0)
        settings, gradings = self.store.settings, self.store.gradings
        panels = [gradings.unfinished(each) or each for each in gradings.of_run(settings.panel)]
        runner = Runner(self.store, LocalExecutor(settings, self._role_models), False, panels, lambda _: None)
        if reason := await runner.run(self._jobs):
            raise reason
        tally = by_machine(self.store, next(iter(panels), None))
        if unjudged := [key for each in panels for key in gradings.awaiting(each)]:
            causes = "".join(f": {error}" for (_, error), _ in tally.errors.most_common(1))
            raise CallFailed(f"{len(unjudged)} encounters could not be judged{causes}")
        for name, votes in tally.judging.judges.items():
            if votes.ungraded > MOST_UNGRADED * (asked := votes.met + votes.not_met + votes.ungraded):
                raise CallFailed(f"{name} gave no usable verdict on {votes.ungraded} of {asked} items")
        return tally.figures()

    async def close(self) -> None:
        """Closes the submission's models and its run."""
        await self._role_models.close()
        self._stack.close()

    @asynccontextmanager
    async def _at(self, place: int) -> AsyncIterator[tuple[EncounterAddress, EncounterHistory]]:
        """One request at a time in each encounter, so that a repeat waits for the first and gets its answer."""
        at = EncounterAddress(self._number, place)
        if not self._submissions.has(at):
            raise RequestRefused(404, "This submission has no such encounter.")
        async with self._play.lock(place):
            if self._submissions.all(number=self._number)[0].stage != "open":
                raise RequestRefused(410, "This submission is closed.")
            yield at, self._submissions.dialogue(at)

    async def _file(self, place: int) -> None:
        if self.store.record(place).status != "scored":
            at = EncounterAddress(self._number, place)
            session = await self._resume(place, self._submissions.dialogue(at))
            await self._play.leave(session, self._submissions.left_as(at) or "abandoned")

    async def _resume(self, place: int, dialogue: EncounterHistory) -> EncounterSession:
        last_seen = dialogue.observations[-1].text if dialogue.observations else None
        return await self._play.resume(place, dialogue.turns, last_seen)
