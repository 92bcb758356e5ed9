"""One unfinished submission. It is played into an ordinary run, which has its own copy of the cases."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from bedside.analysis.report import Figures
from bedside.analysis.scores import by_machine
from bedside.errors import InputError
from bedside.events import Ending
from bedside.heldout.messages import Dialogue, Refused
from bedside.heldout.register import Place, Register, Stall
from bedside.models.base import CallFailed
from bedside.runs.cast import Cast
from bedside.runs.config import Config
from bedside.runs.folders import reading, writing
from bedside.runs.meter import Budget
from bedside.runs.records import Settings
from bedside.runs.runner import JOBS, OwnHands, Runner
from bedside.runs.visit import Visit
from bedside.turns import Observation, Turn

MOST_UNGRADED = 0.1
"""A judge that leaves a larger share of its items open is failing, and its bounds would be no score."""
STALLED = "The server failed to play {}, so it cannot count as it stands. Go on with it, or tell the owner."


def _check_options(settings: Settings, config: Config) -> None:
    began_with = {role: settings.options.get(role, {}) for role in settings.simulators}
    if settings.panel:
        began_with["judge"] = settings.panel.options
    for role, options in began_with.items():
        if config.role(role).recorded != options:
            raise InputError(f"it began with the {role}'s settings as {options}. Put those back, or void it.")


class Sitting:
    def __init__(self, number: int, folder: Path, register: Register, config: Config) -> None:
        """It goes on with the models that it began with, whichever the server has now."""
        self._number, self._register = number, register
        self._visits: dict[int, Visit] = {}
        self._locks: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._jobs = config.jobs or JOBS
        with reading(folder) as store:  # which refuses a folder that is gone, where writing would make one
            _check_options(settings := store.settings, config)
        self._cast = Cast(config.with_judges(*settings.panel.judges if settings.panel else ())).to_simulate(settings)
        self._stack = ExitStack()
        self.store = self._stack.enter_context(writing(folder, shared=True))
        self.store.accounts.keep(Budget(), config.prices_of(self._cast.names, self.store.accounts.prices()))

    async def open(self, place: int) -> Dialogue:
        async with self._at(place) as (at, dialogue):
            if not (dialogue.observations or dialogue.done):
                visit = self._visits[place] = await self._visit(place, dialogue)
                self._register.keep_step(at, [], visit.seen)
                dialogue.observations.append(visit.seen)
            else:
                self._register.keep_reopening(at)
            return dialogue

    async def step(self, place: int, number: int, turn: Turn) -> Observation:
        async with self._at(place) as (at, dialogue):
            if number <= len(dialogue.turns):
                if turn != dialogue.turns[number - 1]:
                    raise Refused(409, f"Turn {number} has been taken, and was another. It cannot be taken again.")
                return dialogue.observations[number]
            if dialogue.done:
                raise Refused(409, "This encounter is over.")
            if number != len(dialogue.observations):
                due = f"Turn {len(dialogue.observations)} is next." if dialogue.observations else "Open it first."
                raise Refused(409, f"This encounter is not at turn {number}. {due}")
            visit = await self._visit(place, dialogue)
            await visit.take(turn)
            self._register.keep_step(at, visit.turns, visit.seen)
            visit.file_if_done()
            if not visit.seen.done:
                self._visits[place] = visit
            return visit.seen

    async def leave(self, place: int, reason: Ending) -> None:
        async with self._at(place) as (at, dialogue):
            if self._register.stalled(self._number).get(place) == Stall.ON_TURN:
                raise Refused(409, STALLED.format("this encounter"))
            if not dialogue.done:
                self._register.keep_leaving(at, reason)
                await self._file(place)

    async def conclude(self) -> Figures:
        """Ends every encounter as it stands, and has the judges grade them."""
        for place in self.store.ids("pending", "failed"):
            async with self._locks[place]:
                await self._file(place)
            await asyncio.sleep(0)
        settings, gradings = self.store.settings, self.store.gradings
        panels = [gradings.unfinished(each) or each for each in gradings.of_run(settings.panel)]
        runner = Runner(self.store, OwnHands(settings, self._cast), False, panels, lambda _: None)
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
        await self._cast.close()
        self._stack.close()

    @asynccontextmanager
    async def _at(self, place: int) -> AsyncIterator[tuple[Place, Dialogue]]:
        """One request at a time in each encounter, so that a repeat waits for the first and gets its answer."""
        at = Place(self._number, place)
        if not self._register.has(at):
            raise Refused(404, "This submission has no such encounter.")
        async with self._locks[place]:
            if self._register.all(number=self._number)[0].stage != "open":
                raise Refused(410, "This submission is closed.")
            yield at, self._register.dialogue(at)

    async def _visit(self, place: int, dialogue: Dialogue) -> Visit:
        """It is taken out of memory, so that one which fails halfway through a turn is rebuilt."""
        if visit := self._visits.pop(place, None):
            return visit
        visit = await Visit.resumed(self.store, place, self._cast, dialogue.turns)
        if dialogue.observations and visit.seen.text != dialogue.observations[-1].text:
            raise CallFailed("it no longer plays as it did. Go back to the Bedside that began it, or void it.")
        return visit

    async def _file(self, place: int) -> None:
        if self.store.record(place).status != "scored":
            at = Place(self._number, place)
            visit = await self._visit(place, self._register.dialogue(at))
            visit.leave(self._register.left_as(at) or "abandoned")
            visit.file_if_done()
