"""Plays a stored encounter again with no model, from its journal, and says where it first differs."""

from itertools import zip_longest
from typing import NamedTuple, NoReturn

from bedside.clinicians.base import Clinician, consult
from bedside.clinicians.factory import clinician_factory, is_model
from bedside.core.events import Ended, Event, Moved, only
from bedside.core.turns import Observation, Turn
from bedside.grading.rules import grade
from bedside.models.base import NO_OBSERVER, CallObserver, ImagesRefused, Reply, Request
from bedside.runner.config import Config
from bedside.runner.role_models import RoleModels
from bedside.runner.work import EncounterJob, clinician_for, encounter_for
from bedside.storage.journal import Call
from bedside.storage.records import EncounterRecord
from bedside.storage.store import RunStore

LONGEST_SHOWN = 200


class ReplayDifference(NamedTuple):
    """The first place at which a replay differs from the stored encounter, with both versions."""

    case: str
    seed: int
    turn: int
    event: int | None
    what: str
    stored: str = ""
    replayed: str = ""


class _NotJournalled(Exception):
    pass


class _Absent:
    """Stands for every model and for the books, and so learns which role wanted a call that the run never made."""

    async def complete(self, request: Request, observer: CallObserver = NO_OBSERVER) -> Reply:
        if request.messages[-1].get("images"):
            raise ImagesRefused("the journal has no answer to this image")
        await observer.open(None)
        raise AssertionError

    async def close(self) -> None: ...

    async def admit(self, call: Call) -> NoReturn:
        raise _NotJournalled(f"the {call.role}'s request is not in the journal")

    async def answered(self, *_: object) -> None: ...

    async def lost(self, *_: object) -> None: ...


class _AsStored:
    """A person, an entrant, an agent or a baseline has no journal, so its turns are taken from the events."""

    def __init__(self, events: list[Event]) -> None:
        self._turns = (event.move for event in only(Moved, events))

    async def respond(self, seen: Observation) -> Turn:
        if turn := next(self._turns, None):
            return turn
        raise _NotJournalled("the clinician has no more stored turns")


def _around(stored: str, replayed: str) -> tuple[str, str]:
    parting = next(place for place, pair in enumerate(zip_longest(stored, replayed)) if pair[0] != pair[1])
    start = max(0, parting - LONGEST_SHOWN // 4)
    one, other = (("…" if start else "") + text[start : start + LONGEST_SHOWN] for text in (stored, replayed))
    return one, other


def _first_difference(record: EncounterRecord, stored: list[Event], replayed: list[Event]) -> ReplayDifference | None:
    for number, (old, new) in enumerate(zip(stored, replayed, strict=False)):
        if old != new:
            before, now = old.model_dump(), new.model_dump()
            name = "type" if old.type != new.type else next(key for key in before if before[key] != now[key])
            shown = _around(repr(before[name]), repr(now[name]))
            return ReplayDifference(record.case, record.seed, old.turn, number, f"{old.type}.{name} differs", *shown)
    return None


class Replayer:
    """Replays a run's encounters from its journal."""

    def __init__(self, store: RunStore) -> None:
        self._store, self._settings, self._absent = store, store.settings, _Absent()
        self._role_models = RoleModels(Config())
        self._role_models.simulators = dict.fromkeys(self._settings.simulators, self._absent)

    async def difference(self, record: EncounterRecord) -> ReplayDifference | None:
        """Replays one encounter, and returns its first difference, or None if events and rule verdicts are the same."""
        case, stored = self._store.case(record), self._store.events(record.id)
        job = EncounterJob(record.id, case, record.seed, self._store.recall(record.id))
        encounter, lack = encounter_for(job, self._settings, self._role_models, self._absent), ""
        try:
            await consult(self._clinician(job, stored), encounter)
        except _NotJournalled as error:
            may_leave = self._settings.entrant or self._settings.clinician.startswith("human:")
            if may_leave and (ended := only(Ended, stored[len(encounter.events) :][:1])):
                encounter.abandon(ended[0].reason)
            else:
                lack = str(error)
        replayed = encounter.events
        if found := _first_difference(record, stored, replayed):
            return found
        where = record.case, record.seed, replayed[-1].turn
        if lack or len(stored) != len(replayed):
            return ReplayDifference(
                *where, len(replayed), lack or f"it has {len(replayed)} events, and had {len(stored)}"
            )
        if record.grade and (kept := record.grade.before_review or record.grade):
            parts = {"verdicts", "harms", "diagnosis_right"}
            again = grade(encounter.case, encounter.events)
            old, new = (each.model_dump_json(include=parts) for each in (kept, again))
            if old != new:
                return ReplayDifference(
                    *where, None, "the events are the same, and the rules' verdicts differ", *_around(old, new)
                )
        return None

    def _clinician(self, job: EncounterJob, stored: list[Event]) -> Clinician:
        name = self._settings.clinician
        if self._settings.entrant or not is_model(name):
            return _AsStored(stored)
        self._role_models.new_clinician = clinician_factory(self._settings.setup, [], lambda _: self._absent)
        return clinician_for(job, self._settings, self._role_models, self._absent, [])
