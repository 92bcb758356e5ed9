"""Encounters whose turns arrive one request at a time. Each is rebuilt from its turns, and so outlives a restart."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bedside.core.events import Ending
from bedside.core.turns import Observation, Turn
from bedside.models.base import CallFailed
from bedside.runner.budgets import BudgetLimiter
from bedside.runner.role_models import RoleModels
from bedside.runner.work import EncounterJob, encounter_for, outcome_of
from bedside.simulation.encounter import Encounter
from bedside.storage.store import RunStore


@dataclass
class EncounterSession:
    """An encounter in play, with the turns that it has taken and what the clinician last saw."""

    id: int
    encounter: Encounter
    turns: list[Turn]
    seen: Observation


class ResumablePlay:
    """Plays the encounters of one run for a remote clinician, and stores each in the run when it is over.

    The caller keeps the turns, and holds an encounter's `lock` while it uses that encounter.
    """

    def __init__(self, store: RunStore, role_models: RoleModels) -> None:
        self.store = store
        self._role_models = role_models
        self._open: dict[int, EncounterSession] = {}
        self._locks: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    def lock(self, key: int) -> asyncio.Lock:
        """Returns the lock that makes a repeated request wait for the first."""
        return self._locks[key]

    async def resume(self, key: int, turns: Sequence[Turn], last_seen: str | None = None) -> EncounterSession:
        """Returns an encounter as it stands after these turns. The simulators' answers come from the journal.

        Raises `CallFailed` if its last observation is no longer `last_seen`.
        """
        if key in self._open:
            return self._open[key]
        store, record = self.store, self.store.record(key)
        job = EncounterJob(key, store.case(record), record.seed, store.recall(key))
        recorder = BudgetLimiter(store.journal, prices=store.accounts.prices())
        encounter = encounter_for(job, store.settings, self._role_models, recorder)
        session = EncounterSession(key, encounter, [], await encounter.reset())
        for turn in turns:
            if not session.seen.done:
                await self._step(session, turn)
        if last_seen not in (None, session.seen.text):
            raise CallFailed("it no longer plays as it did. Go back to the Bedside that began it, or void it.")
        await self._keep(session)
        return session

    async def take(self, session: EncounterSession, turn: Turn, keep_turns: Callable[[], None]) -> None:
        """Plays a turn, and then calls `keep_turns`. If either fails, the next `resume` rebuilds the encounter."""
        del self._open[session.id]
        await self._step(session, turn)
        keep_turns()
        await self._keep(session)

    async def leave(self, session: EncounterSession, reason: Ending) -> None:
        """Ends an encounter as it stands, unless it is over."""
        if not session.seen.done:
            del self._open[session.id]
            session.encounter.abandon(reason)
            session.seen = Observation("", True, 0)
            await self._keep(session)

    async def _step(self, session: EncounterSession, turn: Turn) -> None:
        session.seen = await session.encounter.step(turn)
        session.turns.append(turn)

    async def _keep(self, session: EncounterSession) -> None:
        if session.seen.done:
            self.store.finish(session.id, *await outcome_of(session.encounter))
        else:
            self._open[session.id] = session
