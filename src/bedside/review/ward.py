"""A reviewer takes cases as the clinician, into an ordinary run. Each request replays the turns that were kept."""

import asyncio
import secrets
from collections import defaultdict
from contextlib import ExitStack

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.errors import InputError
from bedside.events import Event
from bedside.review.team import Person, Team
from bedside.runs.cast import Cast, settings_for
from bedside.runs.config import Config
from bedside.runs.folders import FILE_NAME, writing
from bedside.runs.records import Record, Settings
from bedside.runs.store import Store
from bedside.runs.visit import Visit
from bedside.turns import Turn


def step_of(visit: Visit) -> str:
    """A form carries this, so that one which is sent twice is played once."""
    return f"{visit.id}.{len(visit.turns)}"


class Ward:
    def __init__(self, team: Team, cases: list[Case], config: Config, like: Settings | None, stack: ExitStack) -> None:
        """People play under the turn limit and seed of the run that they are to be set beside."""
        has_simulator = config.role("patient").model and config.role("environment").model
        self._cases = [case for case in cases if has_simulator or isinstance(case, AuthoredCase)]
        config.choose("clinician", "human")
        config.roles.pop("judge", None)
        config.max_turns = like.max_turns if like else config.max_turns
        published, seed = (like.as_published, like.seed) if like else (False, 0)
        self._settings = settings_for(config, self._cases, seed=seed, as_published=published)
        self.cast = Cast(config).to_simulate(self._settings)
        self._team, self._stack = team, stack
        self._stores: dict[str, Store] = {}
        self._locks: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        for store in filter(None, map(self._store, team.active())):
            for role, model in store.settings.simulators.items():
                if model != self._settings.simulators.get(role):
                    raise InputError(f"{store.folder} is played with {model} as the {role}. Give the same --simulator.")

    def unseen(self, person: Person) -> list[Case]:
        """One whose rubric or twin they have met would be no fair test."""
        seen = self._team.seen_by(person)
        return [case for case in self._cases if case.source_case not in seen]

    def records(self, person: Person) -> list[Record]:
        return store.records() if (store := self._store(person)) else []

    def is_playing(self, person: Person) -> bool:
        return any(record.status != "scored" for record in self.records(person))

    def start(self, person: Person) -> None:
        if self.is_playing(person):
            return
        if not (choices := self.unseen(person)) or not (store := self._store(person, create=True)):
            raise InputError("There is no case left that you have not seen.")
        own = self._settings.model_copy(update={"clinician": person.as_clinician})
        store.extend(own, case := secrets.choice(choices))
        self._team.keep_turns(person, store.records()[-1].id, [])
        self._team.show(person, case.source_case)

    async def visit(self, person: Person, step: str = "", turn: Turn | None = None) -> Visit | None:
        """The open encounter. If `step` is its latest, it takes the turn or, given none, ends as it stands."""
        async with self._locks[person.name]:
            record = next((each for each in self.records(person) if each.status != "scored"), None)
            if not (record and (store := self._store(person))):
                return None
            visit = await Visit.resumed(store, record.id, self.cast, self._team.turns(person, record.id))
            if not visit.seen.done and step == step_of(visit):
                if turn:
                    await visit.take(turn)
                    self._team.keep_turns(person, record.id, visit.turns)
                else:
                    visit.leave("abandoned")
            visit.file_if_done()
            return visit

    def last_played(self, person: Person) -> list[Event]:
        store, records = self._store(person), self.records(person)
        return store.events(records[-1].id) if store and records else []

    def _store(self, person: Person, create: bool = False) -> Store | None:
        folder = self._team.folder / "baselines" / person.slug
        if person.name not in self._stores and (create or (folder / FILE_NAME).is_file()):
            self._stores[person.name] = self._stack.enter_context(writing(folder, shared=True))
        return self._stores.get(person.name)
