"""A reviewer takes cases as the clinician, into an ordinary run."""

import secrets
from contextlib import ExitStack

from bedside.cases.case import Case
from bedside.core.errors import InputError
from bedside.core.events import Event
from bedside.core.turns import Turn
from bedside.runner.config import Config
from bedside.runner.role_models import RoleModels, settings_for
from bedside.runner.sessions import EncounterSession, ResumablePlay
from bedside.servers.review.team import Person, ReviewTeam
from bedside.storage.folders import FILE_NAME, writing
from bedside.storage.records import EncounterRecord, RunSettings
from bedside.storage.store import RunStore


def step_of(session: EncounterSession) -> str:
    """Returns a key for the next turn. A form carries it, so that one which is sent twice is played once."""
    return f"{session.id}.{len(session.turns)}"


class HumanPlay:
    """Lets reviewers take cases as the clinician, and keeps a run for each of them."""

    def __init__(
        self, team: ReviewTeam, cases: list[Case], config: Config, like: RunSettings | None, stack: ExitStack
    ) -> None:
        """Prepares the play.

        People have the turn limit and seed of the run that they are to be set beside, which is `like`.
        """
        has_simulator = config.role("patient").model and config.role("environment").model
        self._cases = [case for case in cases if has_simulator or not case.narrator_roles]
        config.choose("clinician", "human")
        config.roles.pop("judge", None)
        config.max_turns = like.max_turns if like else config.max_turns
        published, seed = (like.as_published, like.seed) if like else (False, 0)
        self._settings = settings_for(config, self._cases, seed=seed, as_published=published)
        self.role_models = RoleModels(config).to_simulate(self._settings)
        self._team, self._stack = team, stack
        self._plays: dict[str, ResumablePlay] = {}
        for store in filter(None, map(self._store, team.active())):
            for role, model in store.settings.simulators.items():
                if model != self._settings.simulators.get(role):
                    raise InputError(
                        f"{store.folder} is played with {model} as the {role}. Give the same `simulator=`."
                    )

    def unseen(self, person: Person) -> list[Case]:
        """Returns the cases that a person may take. One whose rubric or twin they have met would be no fair test."""
        seen = self._team.seen_by(person)
        return [case for case in self._cases if case.source_case not in seen]

    def records(self, person: Person) -> list[EncounterRecord]:
        """Returns the encounters of a person's own run."""
        return store.records() if (store := self._store(person)) else []

    def is_playing(self, person: Person) -> bool:
        """Returns whether a person has an encounter under way."""
        return any(record.status != "scored" for record in self.records(person))

    def start(self, person: Person) -> None:
        """Starts a random case that a person has not seen, unless they have one under way."""
        if self.is_playing(person):
            return
        if not (choices := self.unseen(person)) or not (store := self._store(person, create=True)):
            raise InputError("There is no case left that you have not seen.")
        own = self._settings.model_copy(update={"clinician": person.as_clinician})
        store.extend(own, case := secrets.choice(choices))
        self._team.keep_turns(person, store.records()[-1].id, [])
        self._team.show(person, case.source_case)

    async def session(self, person: Person, step: str = "", turn: Turn | None = None) -> EncounterSession | None:
        """The open encounter. If `step` is its latest, it takes the turn or, given none, ends as it stands."""
        record = next((each for each in self.records(person) if each.status != "scored"), None)
        if not record:
            return None
        play, key = self._plays[person.name], record.id
        async with play.lock(key):
            if play.store.record(key).status == "scored":  # by the request that this one waited for
                return None
            session = await play.resume(key, self._team.turns(person, key))
            if session.seen.done or step != step_of(session):
                return session
            if turn:
                await play.take(session, turn, lambda: self._team.keep_turns(person, key, session.turns))
            else:
                play.leave(session, "abandoned")
            return session

    def last_played(self, person: Person) -> list[Event]:
        """Returns the events of a person's latest encounter, or none."""
        store, records = self._store(person), self.records(person)
        return store.events(records[-1].id) if store and records else []

    def _store(self, person: Person, create: bool = False) -> RunStore | None:
        folder = self._team.folder / "baselines" / person.slug
        if person.name not in self._plays and (create or (folder / FILE_NAME).is_file()):
            store = self._stack.enter_context(writing(folder, shared=True))
            self._plays[person.name] = ResumablePlay(store, self.role_models)
        return self._plays[person.name].store if person.name in self._plays else None
