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

WITH_IMAGES = " [with images]"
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
    """All that a held-out server does, behind its routes."""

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
        self._open_submissions: dict[int, OpenSubmission] = {}
        self._retries: dict[int, _Retry] = {}
        self._has_work = asyncio.Event()

    def account(self, entrant: Entrant) -> EntrantAccount:
        """Returns what an entrant may know of their own account."""
        return EntrantAccount(
            entrant=entrant.name,
            suite=self.terms,
            submissions_left=max(0, entrant.quota - self._submissions.used_by(entrant.name)),
            requests_a_minute=entrant.rate,
            idle_hours=self._hours,
            unfinished=[each.id for each in self._submissions.all(entrant=entrant.name, stage="open")],
        )

    def leaderboard(self) -> Leaderboard:
        """Returns every submission, and the suites that they were made to."""
        listed = [each.listing for each in self._submissions.all()]
        used = {self.terms.hash, *(each.suite for each in listed)}
        return Leaderboard(suites=[each for each in self.state.suites() if each.hash in used], submissions=listed)

    def apply(self, entrant: Entrant, application: SubmissionRequest) -> Submission:
        """Starts a submission, or returns the one that has this key.

        It never awaits, so two requests cannot both take the last of a quota.
        """
        # Images make a harder test, so the leaderboard must show them, and nobody may claim them falsely.
        has_images = application.images and any(case.every_image for case in self._suite.cases)
        label = application.label.removesuffix(WITH_IMAGES) + (WITH_IMAGES if has_images else "")
        application = application.model_copy(update={"label": label})
        if not (known := self._submissions.all(entrant=entrant.name, key=application.key)):
            return self.shown(self._begin(entrant, application))
        record, player = known[0], application.model_dump(include={"label", "fingerprint"})
        if record._replace(**player) != record and record.stage != "void":
            if record.stage != "open" or self._submissions.is_under_way(record.number):
                raise RequestRefused(
                    409, f"This submission was played as {record.label!r}, with its own model and settings."
                )
            with self.playing(record) as opened:
                if opened.store.settings.images != application.images:
                    raise RequestRefused(409, "A submission has images throughout, or not at all.")
                opened.store.keep_settings(opened.store.settings.model_copy(update={"clinician": application.label}))
            self._submissions.change(record.number, **player)
        return self.shown(self.find(entrant, record.id))

    def find(self, entrant: Entrant, key: str) -> SubmissionRecord:
        """Returns one of an entrant's submissions by its id. Raises `RequestRefused` if they have no such one."""
        if not (found := self._submissions.all(entrant=entrant.name, id=key)):
            raise RequestRefused(404, "This token has no such submission.")
        return found[0]

    def shown(self, record: SubmissionRecord) -> Submission:
        """Returns a submission as its entrant sees it."""
        places = self._submissions.places(record.number)
        unfinished = [place for place, done in places.items() if not done and record.stage == "open"]
        return Submission(**dict(record.listing), id=record.id, encounters=len(places), unfinished=unfinished)

    @contextmanager
    def playing(
        self, record: SubmissionRecord, place: int = 0, stall: ServerFailure = ServerFailure.ON_REQUEST
    ) -> Iterator[OpenSubmission]:
        """Yields a submission to play.

        Whatever goes wrong in the block is the server's fault, which only the owner is told of.
        """
        if record.stage != "open":
            raise RequestRefused(410, "This submission is closed.")
        try:
            yield self._opened_submission(record.number)
        except RequestRefused:
            raise
        except Exception as error:
            self._tell(f"Submission {record.number} could not go on: {_explained(error)}")
            self._submissions.keep_stall(EncounterAddress(record.number, place), stall)
            raise RequestRefused(503, "The server could not play that. Nothing has happened; send it again.") from None

    def finish(self, record: SubmissionRecord, abandon: bool) -> SubmissionRecord:
        """Closes a submission and queues it for grading. Unless `abandon` is true, all its encounters must be over."""
        if record.stage != "open":
            return record
        if stalled := self._submissions.stalled(record.number):
            raise RequestRefused(409, STALLED.format(f"encounter {min(stalled)}"))
        if not abandon and (left := self.shown(record).unfinished):
            raise RequestRefused(409, f"{len(left)} encounters are not over. Play them, or abandon them.")
        self._submissions.change(record.number, stage="grading")
        self._has_work.set()
        return record._replace(stage="grading")

    async def expire_and_grade(self) -> None:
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
            for opened in self._open_submissions.values():
                await opened.close()

    def _begin(self, entrant: Entrant, application: SubmissionRequest) -> SubmissionRecord:
        if self._submissions.used_by(entrant.name) >= entrant.quota:
            raise RequestRefused(403, f"This token's quota is spent: {entrant.quota} of {entrant.quota} submissions.")
        # A restored backup may know of fewer submissions than there are folders.
        number = next(
            each for each in count(self._submissions.next_number()) if not self.state.folder_of(each).exists()
        )
        now, cases = time.time(), self._suite.cases
        own = {"clinician": application.label, "entrant": entrant.name, "seed": secrets.randbelow(SEEDS)}
        own["images"] = application.images
        # In a new order each time, so that an encounter's number is no name for its case.
        shuffled = secrets.SystemRandom().sample(cases, len(cases))
        with writing(self.state.folder_of(number), shared=True) as store:
            store.begin(self._suite.settings.model_copy(update=own), shuffled, [])
            places = {record.id: record.case for record in store.records()}
        named = secrets.token_hex(16), entrant.name, application.key, application.label, application.fingerprint
        self._submissions.add(
            record := SubmissionRecord(number, *named, self.terms.hash, "open", now, now, None), places
        )
        self._tell(f"Submission {number}: {entrant.name} has begun.")
        return record

    def _opened_submission(self, number: int) -> OpenSubmission:
        if number not in self._open_submissions:
            self._open_submissions[number] = OpenSubmission(
                number, self.state.folder_of(number), self._submissions, self._config
            )
        return self._open_submissions[number]

    def _close_idle(self, since: float) -> None:
        for record in self._submissions.all(stage="open"):
            # What the server failed to play is not the entrant's to answer for.
            if record.touched < since and not self._submissions.stalled(record.number):
                self._tell(f"Submission {record.number} has been left alone, and is scored as it stands.")
                self.finish(record, abandon=True)

    async def _publish_due(self) -> None:
        for record in (*self._submissions.all(stage="grading"), *self._submissions.all(stage="delayed")):
            if record.number not in self._retries or time.time() >= self._retries[record.number].due:
                await self._publish(record)

    async def _publish(self, record: SubmissionRecord) -> None:
        number = record.number
        try:
            figures = await self._opened_submission(number).conclude()
        except Exception as error:  # one submission's trouble must not stop the grading of all that follow
            wait = 2 * self._retries[number].wait if number in self._retries else FIRST_RETRY_SECONDS
            self._retries[number] = _Retry(time.time() + wait, wait)
            self._submissions.change(number, stage="delayed")
            self._tell(f"Submission {number} will be graded again in {span_of(wait / 60)}: {_explained(error)}")
            return
        terms = next(each for each in self.state.suites() if each.hash == record.suite)
        card = Scorecard.of(figures, **dict(terms), suite=terms.hash)
        await self._open_submissions.pop(number).close()
        self._submissions.change(number, stage="done", scores=card.model_dump_json())
        self._tell(f"Submission {number} is done: {self.state.folder_of(number)}")
