"""A submission's life: it is opened within a quota, played, closed by its entrant or by time, graded and published."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import NamedTuple

from bedside.core.errors import InputError
from bedside.core.transcript import span_of
from bedside.metrics.scorecard import Scorecard
from bedside.models.base import CallFailed, ModelUnavailable
from bedside.runner.config import Config
from bedside.servers.heldout.messages import EntrantAccount, Leaderboard, RequestRefused, Submission, SubmissionRequest
from bedside.servers.heldout.open_submission import STALLED, OpenSubmission
from bedside.servers.heldout.store import Entrant, ServerStore
from bedside.servers.heldout.submissions import EncounterAddress, ServerFailure, SubmissionRecord
from bedside.servers.heldout.suite import Suite
from bedside.storage.folders import writing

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


class HeldOutService:
    def __init__(
        self, state: ServerStore, suite: Suite, config: Config, hours: float, tell: Callable[[str], None]
    ) -> None:
        self.state, self.terms = state, suite.terms
        self._submissions, self._suite, self._config, self._hours, self._tell = (
            state.submissions,
            suite,
            config,
            hours,
            tell,
        )
        self._sittings: dict[int, OpenSubmission] = {}
        self._retries: dict[int, _Retry] = {}
        self._has_work = asyncio.Event()

    def account(self, entrant: Entrant) -> EntrantAccount:
        return EntrantAccount(
            entrant=entrant.name,
            suite=self.terms,
            submissions_left=max(0, entrant.quota - self._submissions.used_by(entrant.name)),
            requests_a_minute=entrant.rate,
            idle_hours=self._hours,
            unfinished=[each.id for each in self._submissions.all(entrant=entrant.name, stage="open")],
        )

    def leaderboard(self) -> Leaderboard:
        listed = [each.listing for each in self._submissions.all()]
        used = {self.terms.hash, *(each.suite for each in listed)}
        return Leaderboard(suites=[each for each in self.state.suites() if each.hash in used], submissions=listed)

    def apply(self, entrant: Entrant, application: SubmissionRequest) -> Submission:
        """It never awaits, so two requests at once cannot both take the last of a quota."""
        if not (known := self._submissions.all(entrant=entrant.name, key=application.key)):
            return self.shown(self._begin(entrant, application))
        filed, player = known[0], application.model_dump(include={"label", "fingerprint"})
        if filed._replace(**player) != filed and filed.stage != "void":
            if filed.stage != "open" or self._submissions.is_under_way(filed.number):
                raise RequestRefused(
                    409, f"This submission was played as {filed.label!r}, with its own model and settings."
                )
            with self.sitting(filed) as sitting:
                sitting.store.keep_settings(sitting.store.settings.model_copy(update={"clinician": application.label}))
            self._submissions.change(filed.number, **player)
        return self.shown(self.find(entrant, filed.id))

    def find(self, entrant: Entrant, key: str) -> SubmissionRecord:
        if not (found := self._submissions.all(entrant=entrant.name, id=key)):
            raise RequestRefused(404, "This token has no such submission.")
        return found[0]

    def shown(self, filed: SubmissionRecord) -> Submission:
        places = self._submissions.places(filed.number)
        unfinished = [place for place, done in places.items() if not done and filed.stage == "open"]
        return Submission(**dict(filed.listing), id=filed.id, encounters=len(places), unfinished=unfinished)

    @contextmanager
    def sitting(
        self, filed: SubmissionRecord, place: int = 0, stall: ServerFailure = ServerFailure.ON_REQUEST
    ) -> Iterator[OpenSubmission]:
        """Whatever goes wrong in it is the server's fault, which only the owner is told of."""
        if filed.stage != "open":
            raise RequestRefused(410, "This submission is closed.")
        try:
            yield self._sitting(filed.number)
        except RequestRefused:
            raise
        except Exception as error:
            self._tell(f"Submission {filed.number} could not go on: {_explained(error)}")
            self._submissions.keep_stall(EncounterAddress(filed.number, place), stall)
            raise RequestRefused(503, "The server could not play that. Nothing has happened; send it again.") from None

    def finish(self, filed: SubmissionRecord, abandon: bool) -> SubmissionRecord:
        if filed.stage != "open":
            return filed
        if stalled := self._submissions.stalled(filed.number):
            raise RequestRefused(409, STALLED.format(f"encounter {min(stalled)}"))
        if not abandon and (left := self.shown(filed).unfinished):
            raise RequestRefused(409, f"{len(left)} encounters are not over. Play them, or abandon them.")
        self._submissions.change(filed.number, stage="grading")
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

    def _begin(self, entrant: Entrant, application: SubmissionRequest) -> SubmissionRecord:
        if self._submissions.used_by(entrant.name) >= entrant.quota:
            raise RequestRefused(403, f"This token's quota is spent: {entrant.quota} of {entrant.quota} submissions.")
        # A restored backup may know of fewer submissions than there are folders.
        number = next(
            each for each in count(self._submissions.next_number()) if not self.state.folder_of(each).exists()
        )
        now, cases = time.time(), self._suite.cases
        own = {"clinician": application.label, "entrant": entrant.name, "seed": secrets.randbelow(SEEDS)}
        # In a new order each time, so that an encounter's number is no name for its case.
        shuffled = secrets.SystemRandom().sample(cases, len(cases))
        with writing(self.state.folder_of(number), shared=True) as store:
            store.begin(self._suite.settings.model_copy(update=own), shuffled, [])
            places = {record.id: record.case for record in store.records()}
        named = secrets.token_hex(16), entrant.name, application.key, application.label, application.fingerprint
        self._submissions.add(
            filed := SubmissionRecord(number, *named, self.terms.hash, "open", now, now, None), places
        )
        self._tell(f"Submission {number}: {entrant.name} has begun.")
        return filed

    def _sitting(self, number: int) -> OpenSubmission:
        if number not in self._sittings:
            self._sittings[number] = OpenSubmission(
                number, self.state.folder_of(number), self._submissions, self._config
            )
        return self._sittings[number]

    def _close_idle(self, since: float) -> None:
        for filed in self._submissions.all(stage="open"):
            # What the server failed to play is not the entrant's to answer for.
            if filed.touched < since and not self._submissions.stalled(filed.number):
                self._tell(f"Submission {filed.number} has been left alone, and is scored as it stands.")
                self.finish(filed, abandon=True)

    async def _publish_due(self) -> None:
        for filed in (*self._submissions.all(stage="grading"), *self._submissions.all(stage="delayed")):
            if filed.number not in self._retries or time.time() >= self._retries[filed.number].due:
                await self._publish(filed)

    async def _publish(self, filed: SubmissionRecord) -> None:
        number = filed.number
        try:
            figures = await self._sitting(number).conclude()
        except Exception as error:  # one submission's trouble must not stop the grading of all that follow
            wait = 2 * self._retries[number].wait if number in self._retries else FIRST_RETRY_SECONDS
            self._retries[number] = _Retry(time.time() + wait, wait)
            self._submissions.change(number, stage="delayed")
            self._tell(f"Submission {number} will be graded again in {span_of(wait / 60)}: {_explained(error)}")
            return
        terms = next(each for each in self.state.suites() if each.hash == filed.suite)
        card = Scorecard.of(figures, **dict(terms), suite=terms.hash)
        await self._sittings.pop(number).close()
        self._submissions.change(number, stage="done", scores=card.model_dump_json())
        self._tell(f"Submission {number} is done: {self.state.folder_of(number)}")
