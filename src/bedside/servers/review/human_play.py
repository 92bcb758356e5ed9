"""A reviewer takes cases as the clinician, into an ordinary run."""

import secrets
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from typing import NamedTuple

from bedside.cases.case import Case
from bedside.core.errors import InputError
from bedside.core.events import Event
from bedside.core.turns import Turn
from bedside.runner.config import Config, RoleConfig
from bedside.runner.role_models import RoleModels, settings_for
from bedside.runner.sessions import EncounterSession, ResumablePlay
from bedside.servers.review.team import Person, ReviewTeam
from bedside.storage.folders import FILE_NAME, writing
from bedside.storage.records import EncounterRecord
from bedside.storage.settings import RunSettings
from bedside.storage.store import RunStore

LONGEST_STEP = 16


class FinishedEncounter(NamedTuple):
    """An encounter that is over, with the case as it was played."""

    case: Case
    record: EncounterRecord
    events: list[Event]


def step_of(session: EncounterSession) -> str:
    """Returns a key for the next turn. A form carries it, so that one which is sent twice is played once."""
    return f"{session.id}.{len(session.turns)}"


class HumanPlay:
    """Lets reviewers take cases as the clinician, and keeps a run for each of them."""

    def __init__(
        self, team: ReviewTeam, cases: list[Case], config: Config, like: RunSettings | None, stack: ExitStack
    ) -> None:
        """Prepares the play.

        People have the turn limit, seed and interpreter of the run that they are to be set beside, which is `like`.
        """
        has_simulator = config.role("patient").model and config.role("environment").model
        self._cases = [case for case in cases if has_simulator or not case.narrator_roles]
        config.choose("clinician", "human")
        config.roles.pop("judge", None)
        is_inherited = like and "matcher" in like.simulators and not config.roles.get("matcher", RoleConfig()).model
        if like and is_inherited:
            config.choose("matcher", like.simulators["matcher"])
        config.max_turns = like.max_turns if like else config.max_turns
        self.unavailable = ""
        """Why no authored case can be taken, if the run's interpreter cannot be opened."""
        try:
            self._open_simulators(config, like)
        except InputError as error:
            if not is_inherited:
                raise
            # Grading needs no model, and to read people offline would set them a harder task than the run's.
            self.unavailable = f"Its interpreter cannot be opened: {error} Name another with `interpreter=`."
            self._cases = [case for case in self._cases if not case.is_interpreted]
            self._open_simulators(config, like)
        self._team, self._stack = team, stack
        self._plays: dict[str, ResumablePlay] = {}
        for store in filter(None, map(self._store, team.active())):
            for role, model in store.settings.simulators.items():
                if model != self._settings.simulators.get(role) and not (role == "matcher" and self.unavailable):
                    raise InputError(
                        f"{store.folder} is played with {model} as the {role}. Give the same `simulator=`."
                    )

    @property
    def interpreter(self) -> str | None:
        """The model that reads people's turns, or None if they are read offline."""
        return self._settings.simulators.get("matcher")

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

    async def session(self, person: Person) -> EncounterSession | None:
        """Returns a person's open encounter, or None."""
        async with self._held(person) as session:
            return session

    async def take_turn(self, person: Person, step: str, turn: Turn, then_end: bool = False) -> bool:
        """Plays a turn, unless it is empty, and then ends the encounter if asked to.

        Returns False if `step` is not the latest, unless this very turn was played at it.
        """
        async with self._held(person) as session:
            if not session or step != step_of(session):
                key, _, place = step.partition(".")
                is_numbered = key.isdecimal() and place.isdecimal() and len(step) < LONGEST_STEP
                played = self._team.turns(person, int(key))[int(place) :][:1] if is_numbered else []
                return played == [turn] or (turn == Turn() and not (session and then_end))
            play = self._plays[person.name]
            if turn != Turn():  # a slip of the keys costs no turn
                await play.take(session, turn, lambda: self._team.keep_turns(person, session.id, session.turns))
            if then_end:
                await play.leave(session, "abandoned")
            return True

    def last_played(self, person: Person) -> FinishedEncounter | None:
        """Returns a person's latest encounter that is over, or None."""
        store, records = self._store(person), [each for each in self.records(person) if each.status == "scored"]
        if not (store and records):
            return None
        return FinishedEncounter(
            store.case(records[-1]).variant(records[-1].seed), records[-1], store.events(records[-1].id)
        )

    @asynccontextmanager
    async def _held(self, person: Person) -> AsyncIterator[EncounterSession | None]:
        record = next((each for each in self.records(person) if each.status != "scored"), None)
        if not record:
            yield None
            return
        play = self._plays[person.name]
        if self.unavailable and "matcher" in play.store.settings.simulators:
            raise InputError("The model that reads your turns could not be opened. Tell whoever runs this review.")
        async with play.lock(record.id):
            is_open = play.store.record(record.id).status != "scored"  # a request that this waited for may end it
            session = await play.resume(record.id, self._team.turns(person, record.id)) if is_open else None
            yield session if session and not session.seen.done else None

    def _open_simulators(self, config: Config, like: RunSettings | None) -> None:
        published, seed = (like.as_published, like.seed) if like else (False, 0)
        self._settings = settings_for(config, self._cases, seed=seed, as_published=published, images=True)
        self.role_models = RoleModels(config).to_simulate(self._settings)

    def _store(self, person: Person, create: bool = False) -> RunStore | None:
        folder = self._team.folder / "baselines" / person.slug
        if person.name not in self._plays and (create or (folder / FILE_NAME).is_file()):
            store = self._stack.enter_context(writing(folder, shared=True))
            self._plays[person.name] = ResumablePlay(store, self.role_models)
        return self._plays[person.name].store if person.name in self._plays else None
