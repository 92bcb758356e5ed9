"""An encounter whose turns arrive one request at a time. It is rebuilt from them, and so outlives a restart."""

from collections.abc import Iterable
from dataclasses import dataclass

from bedside.encounter import Encounter
from bedside.events import Ending
from bedside.runs.cast import Cast
from bedside.runs.meter import Meter
from bedside.runs.store import Store
from bedside.runs.work import Job, encounter_for, outcome_of
from bedside.turns import Observation, Turn


@dataclass
class Visit:
    store: Store
    id: int
    encounter: Encounter
    turns: list[Turn]
    seen: Observation

    @classmethod
    async def resumed(cls, store: Store, key: int, cast: Cast, turns: Iterable[Turn]) -> "Visit":
        """The simulators' answers to these turns come from the journal."""
        record = store.record(key)
        job = Job(key, store.case(record), record.seed, store.journal.recall(key))
        encounter = encounter_for(job, store.settings, cast, Meter(store.journal, prices=store.accounts.prices()))
        visit = cls(store, key, encounter, [], await encounter.reset())
        for turn in turns:
            if not visit.seen.done:
                await visit.take(turn)
        return visit

    async def take(self, turn: Turn) -> None:
        self.seen = await self.encounter.step(turn)
        self.turns.append(turn)

    def leave(self, reason: Ending) -> None:
        self.encounter.abandon(reason)
        self.seen = Observation("", True, 0)

    def file_if_done(self) -> None:
        if self.seen.done:
            self.store.finish(self.id, *outcome_of(self.encounter))
