"""An entrant's side: their own clinician plays encounters that are on a held-out server."""

import asyncio
import os
import random
import time
from contextlib import suppress
from typing import TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from bedside.clinicians.base import consult
from bedside.core.errors import InputError
from bedside.core.events import Failure
from bedside.core.turns import Observation, Turn
from bedside.models.addresses import Endpoint
from bedside.models.base import AttemptFailed, CallFailed, ModelUnavailable
from bedside.models.http_client import HttpClient, HttpResponse
from bedside.runner.role_models import RoleModels
from bedside.runner.work import EncounterJob, RunWriter, clinician_for
from bedside.servers.heldout.messages import AbandonRequest, EncounterHistory, ErrorBody
from bedside.storage.store import RunStore

TOKEN = "BEDSIDE_TOKEN"
PATIENCE_SECONDS = 120
"""How long a server that has answered before may be away, as when it restarts."""
FIRST_PATIENCE_SECONDS = 1
LONGEST_WAIT = 5
LONGEST_DETAIL = 300
T = TypeVar("T")


class HeldOutClient:
    """Sends an entrant's requests to a held-out server, with the token from the environment."""

    def __init__(self, url: str) -> None:
        token = os.environ.get(TOKEN, "").strip()
        self._endpoint = Endpoint((url,), "A held-out server's URL", token, TOKEN, needs_key=True)
        self._endpoint.check("the held-out server")
        self._http = HttpClient(url, self._endpoint)
        self._has_answered = False
        self.address = self._endpoint.address

    async def ask(self, method: str, path: str, shape: type[T], body: BaseModel | None = None) -> T:
        """Sends a request and returns its answer as a `shape`. Every route may be asked twice, so retries are safe."""
        sent = body.model_dump_json().encode() if body else None
        failing_since: float | None = None

        def is_out_of_patience(_: RetryCallState) -> bool:
            nonlocal failing_since
            failing_since = failing_since or time.monotonic()  # time spent waiting out a rate limit does not count
            patience = PATIENCE_SECONDS if self._has_answered else FIRST_PATIENCE_SECONDS
            return time.monotonic() - failing_since > patience

        retrying = AsyncRetrying(
            retry=retry_if_exception_type(AttemptFailed),
            stop=is_out_of_patience,
            wait=wait_exponential(multiplier=0.2, max=LONGEST_WAIT),
            reraise=True,
        )
        try:
            return await retrying(self._ask_once, method, path, shape, sent)
        except AttemptFailed as error:
            raise ModelUnavailable(f"{self.address} {error}") from None

    async def _ask_once(self, method: str, path: str, shape: type[T], body: bytes | None) -> T:
        while (response := await self._http.send(method, f"v1/{path}", body)).status == 429:
            await asyncio.sleep((response.hint or LONGEST_WAIT) * random.uniform(1, 2))
        return self._read(response, shape)

    async def close(self) -> None:
        """Closes the connections."""
        await self._http.close()

    def _read(self, response: HttpResponse, shape: type[T]) -> T:
        status, detail = response.status, None
        with suppress(ValidationError):
            if status in (200, 204):
                answer = TypeAdapter(shape).validate_json(response.body or b"null")
                self._has_answered = True
                return answer
            detail = self._endpoint.without_secrets(ErrorBody.model_validate_json(response.body).detail)[
                :LONGEST_DETAIL
            ]
        if detail is None and status >= 500:  # from a proxy, or from a server that is in trouble
            raise AttemptFailed("server_error", f"answered HTTP {status}.")
        if detail is None or (status == 404 and not self._has_answered):
            raise InputError(f"{self.address} does not answer as a held-out server at that path (HTTP {status}).")
        if status == 401:
            raise InputError(f"{self.address} refused the token in {TOKEN}: it is unknown there, or revoked.")
        failure = {403: InputError, 404: InputError, 410: ModelUnavailable}.get(status, CallFailed)
        raise failure(f"{self.address} answered HTTP {status}: {detail}")


class _RemoteEncounter:
    """An encounter on a held-out server.

    After a restart it is played from its opening again, and each turn that the server has stands.
    """

    def __init__(self, server: HeldOutClient, path: str, dialogue: EncounterHistory) -> None:
        self._server, self._path, self._kept = server, path, dialogue.observations
        self._turns = 0
        self.leaving: AbandonRequest | None = None

    async def reset(self) -> Observation:
        return self._kept[0]

    async def step(self, turn: Turn) -> Observation:
        self._turns += 1
        if self._turns < len(self._kept):
            return self._kept[self._turns]
        return await self._server.ask("PUT", f"{self._path}/turns/{self._turns}", Observation, turn)

    def without_images(self) -> None:
        """A submission has images throughout or not at all."""

    def abandon(self, reason: Failure) -> None:
        self.leaving = AbandonRequest(reason=reason)


class HeldOutExecutor:
    """Plays a submission's encounters with the entrant's own clinician."""

    def __init__(self, server: HeldOutClient, submission: str, store: RunStore, role_models: RoleModels) -> None:
        self._server, self._submission, self._store, self._role_models = server, submission, store, role_models
        self._settings = store.settings

    async def do(self, job: EncounterJob, writer: RunWriter) -> None:
        """Plays one encounter on the server, unless it is over, and marks it as played in the entrant's folder."""
        path = f"submissions/{self._submission}/encounters/{job.encounter}"
        dialogue = await self._server.ask("PUT", path, EncounterHistory)
        if self._role_models.new_clinician and not dialogue.done:
            encounter = _RemoteEncounter(self._server, path, dialogue)
            await consult(clinician_for(job, self._settings, self._role_models, writer, []), encounter)
            if encounter.leaving:
                await self._server.ask("POST", f"{path}/abandon", type(None), encounter.leaving)
        self._store.entry.mark_played(job.encounter)

    async def close(self) -> None:
        """Closes the models and the client."""
        await self._role_models.close()
        await self._server.close()
