"""A submission's life: it is opened within a quota, played, closed by its entrant or by time, graded and published."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import NamedTuple

from bedside.analysis.scorecard import Scorecard
from bedside.errors import InputError
from bedside.heldout.messages import Account, Application, Leaderboard, Refused, Submission
from bedside.heldout.register import Filed, Place, Stall
from bedside.heldout.sitting import STALLED, Sitting
from bedside.heldout.state import Entrant, State
from bedside.heldout.suite import Suite
from bedside.models.base import CallFailed, ModelUnavailable
from bedside.runs.config import Config
from bedside.runs.folders import writing
from bedside.transcript import span_of

SEEDS = 2**32
LONGEST_PAUSE = 60
GRACE_AFTER_START = 3600
"""An entrant could not have played while the server was down."""
FIRST_RETRY_SECONDS = 300


class _Retry(NamedTuple):
    due: float
    wait: float


def _explained(error: Exception) -> str:
    return str(error) if isinstance(error, CallFailed | ModelUnavailable | InputError) else repr(error)


class Host:
    def __init__(self, state: State, suite: Suite, config: Config, hours: float, tell: Callable[[str], None]) -> None:
        self.state, self.terms = state, suite.terms
        self._register, self._suite, self._config, self._hours, self._tell = state.register, suite, config, hours, tell
        self._sittings: dict[int, Sitting] = {}
        self._retries: dict[int, _Retry] = {}
        self._has_work = asyncio.Event()

    def account(self, entrant: Entrant) -> Account:
        return Account(
            entrant=entrant.name,
            suite=self.terms,
            submissions_left=max(0, entrant.quota - self._register.used_by(entrant.name)),
            requests_a_minute=entrant.rate,
            idle_hours=self._hours,
            unfinished=[each.id for each in self._register.all(entrant=entrant.name, stage="open")],
        )

    def leaderboard(self) -> Leaderboard:
        listed = [each.listing for each in self._register.all()]
        used = {self.terms.hash, *(each.suite for each in listed)}
        return Leaderboard(suites=[each for each in self.state.suites() if each.hash in used], submissions=listed)

    def apply(self, entrant: Entrant, application: Application) -> Submission:
        """It never awaits, so two requests at once cannot both take the last of a quota."""
        if not (known := self._register.all(entrant=entrant.name, key=application.key)):
            return self.shown(self._begin(entrant, application))
        filed, player = known[0], application.model_dump(include={"label", "fingerprint"})
        if filed._replace(**player) != filed and filed.stage != "void":
            if filed.stage != "open" or self._register.is_under_way(filed.number):
                raise Refused(409, f"This submission was played as {filed.label!r}, with its own model and settings.")
            with self.sitting(filed) as sitting:
                sitting.store.keep_settings(sitting.store.settings.model_copy(update={"clinician": application.label}))
            self._register.change(filed.number, **player)
        return self.shown(self.find(entrant, filed.id))

    def find(self, entrant: Entrant, key: str) -> Filed:
        if not (found := self._register.all(entrant=entrant.name, id=key)):
            raise Refused(404, "This token has no such submission.")
        return found[0]

    def shown(self, filed: Filed) -> Submission:
        places = self._register.places(filed.number)
        unfinished = [place for place, done in places.items() if not done and filed.stage == "open"]
        return Submission(**dict(filed.listing), id=filed.id, encounters=len(places), unfinished=unfinished)

    @contextmanager
    def sitting(self, filed: Filed, place: int = 0, stall: Stall = Stall.ON_REQUEST) -> Iterator[Sitting]:
        """Whatever goes wrong in it is the server's fault, which only the owner is told of."""
        if filed.stage != "open":
            raise Refused(410, "This submission is closed.")
        try:
            yield self._sitting(filed.number)
        except Refused:
            raise
        except Exception as error:
            self._tell(f"Submission {filed.number} could not go on: {_explained(error)}")
            self._register.keep_stall(Place(filed.number, place), stall)
            raise Refused(503, "The server could not play that. Nothing has happened; send it again.") from None

    def finish(self, filed: Filed, abandon: bool) -> Filed:
        if filed.stage != "open":
            return filed
        if stalled := self._register.stalled(filed.number):
            raise Refused(409, STALLED.format(f"encounter {min(stalled)}"))
        if not abandon and (left := self.shown(filed).unfinished):
            raise Refused(409, f"{len(left)} encounters are not over. Play them, or abandon them.")
        self._register.change(filed.number, stage="grading")
        self._has_work.set()
        return filed._replace(stage="grading")

    async def keep_house(self) -> None:
        """Runs for as long as the server does."""
        idle, started = self._hours * 3600, time.time()
        try:
            while True:
                self._has_work.clear()
                try:
                    if time.time() > started + min(idle, GRACE_AFTER_START):
                        self._close_idle(time.time() - idle)
                    await self._publish_due()
                except sqlite3.Error as error:  # as when the disk is full, which may pass
                    self._tell(f"Cannot write to {self.state.folder}: {error}")
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._has_work.wait(), min(idle / 4, LONGEST_PAUSE))
        finally:
            for sitting in self._sittings.values():
                await sitting.close()

    def _begin(self, entrant: Entrant, application: Application) -> Filed:
        if self._register.used_by(entrant.name) >= entrant.quota:
            raise Refused(403, f"This token's quota is spent: {entrant.quota} of {entrant.quota} submissions.")
        # A restored backup may know of fewer submissions than there are folders.
        number = next(each for each in count(self._register.next_number()) if not self.state.folder_of(each).exists())
        now, cases = time.time(), self._suite.cases
        own = {"clinician": application.label, "entrant": entrant.name, "seed": secrets.randbelow(SEEDS)}
        # In a new order each time, so that an encounter's number is no name for its case.
        shuffled = secrets.SystemRandom().sample(cases, len(cases))
        with writing(self.state.folder_of(number), shared=True) as store:
            store.begin(self._suite.settings.model_copy(update=own), shuffled, [])
            places = {record.id: record.case for record in store.records()}
        named = secrets.token_hex(16), entrant.name, application.key, application.label, application.fingerprint
        self._register.add(filed := Filed(number, *named, self.terms.hash, "open", now, now, None), places)
        self._tell(f"Submission {number}: {entrant.name} has begun.")
        return filed

    def _sitting(self, number: int) -> Sitting:
        if number not in self._sittings:
            self._sittings[number] = Sitting(number, self.state.folder_of(number), self._register, self._config)
        return self._sittings[number]

    def _close_idle(self, since: float) -> None:
        for filed in self._register.all(stage="open"):
            # What the server failed to play is not the entrant's to answer for.
            if filed.touched < since and not self._register.stalled(filed.number):
                self._tell(f"Submission {filed.number} has been left alone, and is scored as it stands.")
                self.finish(filed, abandon=True)

    async def _publish_due(self) -> None:
        for filed in (*self._register.all(stage="grading"), *self._register.all(stage="delayed")):
            if filed.number not in self._retries or time.time() >= self._retries[filed.number].due:
                await self._publish(filed)

    async def _publish(self, filed: Filed) -> None:
        number = filed.number
        try:
            figures = await self._sitting(number).conclude()
        except Exception as error:  # one submission's trouble must not stop the grading of all that follow
            wait = 2 * self._retries[number].wait if number in self._retries else FIRST_RETRY_SECONDS
            self._retries[number] = _Retry(time.time() + wait, wait)
            self._register.change(number, stage="delayed")
            self._tell(f"Submission {number} will be graded again in {span_of(wait / 60)}: {_explained(error)}")
            return
        terms = next(each for each in self.state.suites() if each.hash == filed.suite)
        card = Scorecard.of(figures, **dict(terms), suite=terms.hash)
        await self._sittings.pop(number).close()
        self._register.change(number, stage="done", scores=card.model_dump_json())
        self._tell(f"Submission {number} is done: {self.state.folder_of(number)}")
