"""A submission's life: it is opened within a quota, played, closed by its entrant or by time, graded and published."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bedside.analysis.scorecard import Scorecard
from bedside.heldout.messages import Account, Application, Leaderboard, Refused, Submission
from bedside.heldout.register import Filed
from bedside.heldout.sitting import OWNERS_FAULTS, Sitting
from bedside.heldout.state import Entrant, State
from bedside.heldout.suite import Suite
from bedside.runs.config import Config
from bedside.runs.folders import writing

SEEDS = 2**32
LONGEST_PAUSE = 60
GRACE_AFTER_START = 3600
"""An entrant could not have played while the server was down."""
RETRY_SECONDS = 300


def folder_of(state: State, number: int) -> Path:
    return state.folder / "submissions" / str(number)


class Host:
    def __init__(self, state: State, suite: Suite, config: Config, hours: float, tell: Callable[[str], None]) -> None:
        self.state, self.terms = state, suite.terms
        self._register, self._suite, self._config, self._hours, self._tell = state.register, suite, config, hours, tell
        self._sittings: dict[int, Sitting] = {}
        self._retries: dict[int, float] = {}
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
        filed, label = known[0], application.label
        if filed.label != label and filed.stage == "open" and not self._register.has_turns(filed.number):
            store = self.sitting(filed).store
            store.keep_settings(store.settings.model_copy(update={"clinician": label}))
            self._register.change(filed.number, label=label)
        return self.shown(self.find(entrant, filed.id))

    def find(self, entrant: Entrant, key: str) -> Filed:
        if not (found := self._register.all(entrant=entrant.name, id=key)):
            raise Refused(404, "This token has no such submission.")
        return found[0]

    def shown(self, filed: Filed) -> Submission:
        places = self._register.places(filed.number)
        unfinished = [place for place, done in places.items() if not done and filed.stage == "open"]
        return Submission(**dict(filed.listing), id=filed.id, encounters=len(places), unfinished=unfinished)

    def sitting(self, filed: Filed) -> Sitting:
        if filed.stage != "open":
            raise Refused(410, "This submission is closed.")
        try:
            return self._sitting(filed.number)
        except OWNERS_FAULTS as error:
            self._tell(f"Submission {filed.number} cannot go on: {error}")
            raise Refused(503, "The server cannot go on with this submission for now.") from None

    def finish(self, filed: Filed) -> Filed:
        if filed.stage != "open":
            return filed
        self._register.change(filed.number, stage="grading")
        self._has_work.set()
        return filed._replace(stage="grading")

    async def keep_house(self) -> None:
        """Runs for as long as the server does."""
        idle, started = self._hours * 3600, time.time()
        try:
            while True:
                self._has_work.clear()
                if time.time() > started + min(idle, GRACE_AFTER_START):
                    self._close_idle(time.time() - idle)
                for filed in (*self._register.all(stage="grading"), *self._register.all(stage="delayed")):
                    if time.time() >= self._retries.get(filed.number, 0):
                        await self._publish(filed)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._has_work.wait(), min(idle / 4, LONGEST_PAUSE))
        finally:
            for sitting in self._sittings.values():
                await sitting.close()

    def _begin(self, entrant: Entrant, application: Application) -> Filed:
        if self._register.used_by(entrant.name) >= entrant.quota:
            raise Refused(403, f"This token's quota is spent: {entrant.quota} of {entrant.quota} submissions.")
        number, now, cases = self._register.next_number(), time.time(), self._suite.cases
        own = {"clinician": application.label, "entrant": entrant.name, "seed": secrets.randbelow(SEEDS)}
        with writing(folder_of(self.state, number), shared=True) as store:
            # In a new order each time, so that an encounter's number is no name for its case.
            store.begin(
                self._suite.settings.model_copy(update=own), secrets.SystemRandom().sample(cases, len(cases)), []
            )
            places = {record.id: record.case for record in store.records()}
        named = secrets.token_hex(16), entrant.name, application.key, application.label
        self._register.add(filed := Filed(number, *named, self.terms.hash, "open", now, now, None), places)
        self._tell(f"Submission {number}: {entrant.name} has begun.")
        return filed

    def _sitting(self, number: int) -> Sitting:
        if number not in self._sittings:
            folder = folder_of(self.state, number)
            self._sittings[number] = Sitting(number, folder, self._register, self._config, self._tell)
        return self._sittings[number]

    def _close_idle(self, since: float) -> None:
        for filed in self._register.all(stage="open"):
            # What the server failed to play is not the entrant's to answer for.
            if filed.touched < since and not self._register.is_stalled(filed.number):
                self._tell(f"Submission {filed.number} has been left alone, and is scored as it stands.")
                self.finish(filed)

    async def _publish(self, filed: Filed) -> None:
        try:
            report = await self._sitting(filed.number).conclude()
        except Exception as error:  # one submission's trouble must not stop the grading of all that follow
            self._retries[filed.number] = time.time() + RETRY_SECONDS
            self._register.change(filed.number, stage="delayed")
            self._tell(f"Submission {filed.number} could not be graded, and will be tried again: {error}")
            return
        terms = next(each for each in self.state.suites() if each.hash == filed.suite)
        card = Scorecard.of(report, terms.hash, terms.open_cases)
        await self._sittings.pop(filed.number).close()
        self._register.change(filed.number, stage="done", scores=card.model_dump_json())
        self._tell(f"Submission {filed.number} is done: {report.folder}")
