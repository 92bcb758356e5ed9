"""A model behind a server of any vendor, and what is done about each way in which a call can fail."""

import asyncio
import itertools
import random
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from bedside.models.addresses import Endpoint
from bedside.models.base import (
    LENGTH_SETTINGS,
    NO_OBSERVER,
    AttemptFailed,
    CallFailed,
    CallObserver,
    FailureKind,
    ImagesRefused,
    ModelUnavailable,
    Reply,
    Request,
    cap_in,
)
from bedside.models.causes import cause_of, rejects_images
from bedside.models.providers.base import Cause, ErrorResponse, OutputMode, Provider
from bedside.models.servers import ServerStatus

ATTEMPTS = 10
MOST_COSTLY_ATTEMPTS = 3
"""For a timeout or an empty reply, each of which may be paid for in full."""
FIRST_ATTEMPTS = 2
"""Until a server has answered once, a refused connection or a web page more likely means a wrong address."""
FIRST_WAIT = 0.25
LONGEST_WAIT = 60
LONGEST_DETAIL = 300
LONGEST_SILENCE = 3600
"""A server that refuses all for so long, and does not say until when, has more likely run out of quota."""


class Replica(NamedTuple):
    """One of the servers that have a model, and how it is spoken to."""

    server: ServerStatus
    provider: Provider


class EndpointModel:
    """Retries, throttles and rotates the attempts at each call, and gives up the settings that a server refuses."""

    def __init__(self, name: str, endpoint: Endpoint, settings: dict[str, Any], replicas: Sequence[Replica]) -> None:
        self._name = name
        self._endpoint = endpoint
        self._settings = settings
        self._cap = cap_in(settings) if endpoint.keeps_to_cap else None
        self._address = endpoint.address
        self._replicas = replicas
        self._modes = list(replicas[0].provider.output_modes)
        self._takes_temperature = True
        self._rotation = itertools.cycle(range(len(replicas)))

    async def complete(self, request: Request, observer: CallObserver = NO_OBSERVER) -> Reply:
        """Returns the model's answer, after as many attempts as its faults are worth."""
        met: list[FailureKind] = []
        place = next(self._rotation)
        while True:
            replica = self._replicas[place]
            # A call keeps its place while it waits, so that one which was told to wait is not replaced by another.
            async with replica.server.throttle:
                while True:
                    await observer.open(self._cap)
                    try:
                        return await self._attempt(replica, request)
                    except AttemptFailed as failure:
                        met.append(failure.failure_kind)
                        wait = self._wait(failure, met)
                        await observer.lost(failure.failure_kind, wait or 0, failure.billed)
                        if wait is None:
                            raise self._given_up(str(failure), failure.may_be_wrong_address) from None
                    await asyncio.sleep(wait)
                    if self._replicas[1:] or replica.server.throttle.is_over_limit:
                        break
            place = (place + 1) % len(self._replicas)

    async def close(self) -> None:
        """Lets go of connections. A later call opens them again."""
        for replica in self._replicas:
            await replica.provider.close()

    @property
    def _has_answered(self) -> bool:
        return any(replica.server.has_answered for replica in self._replicas)

    def _wait(self, failure: AttemptFailed, met: list[FailureKind]) -> float | None:
        """Returns the seconds to wait before the next attempt, or None to give up.

        A rate limit is never a reason to give up.
        """
        if failure.failure_kind == "setting":
            return 0
        faults = len(met) - met.count("rate_limit") - met.count("setting")
        doubtful = failure.may_be_wrong_address and not self._has_answered
        most = FIRST_ATTEMPTS * len(self._replicas) if doubtful else ATTEMPTS
        costly = met.count("timeout") + met.count("no_answer")
        if failure.failure_kind != "rate_limit" and (faults >= most or costly >= MOST_COSTLY_ATTEMPTS):
            return None
        if failure.hint:
            return failure.hint * random.uniform(1, 1.2)
        return min(FIRST_WAIT * 2.0 ** min(len(met) - 1, 20), LONGEST_WAIT) * random.uniform(0.5, 1)

    async def _attempt(self, replica: Replica, request: Request) -> Reply:
        server, cuts = replica.server, replica.server.throttle.cuts
        mode: OutputMode = self._modes[0] if request.schema else "text"
        settings = dict(self._settings)
        if request.temperature is not None:
            settings["temperature"] = request.temperature
        left_out = not self._takes_temperature and settings.pop("temperature", None) is not None
        try:
            reply = await replica.provider.send(request, settings, mode)
        except AttemptFailed as failure:
            server.has_answered |= failure.failure_kind == "no_answer"
            raise
        except ErrorResponse as error:
            cause = cause_of(error, self._address, _negotiable(settings, mode))
            server.has_answered |= error.status not in (200, 405)  # busy or faulty, but there
            if cause == "rate_limit" or error.status in (503, 529):
                server.throttle.limited(cuts)
            self._give_up_setting(cause, mode)
            return self._answer_to(error, cause, server, request)
        server.has_answered, server.refusing_since = True, None
        server.throttle.answered()
        if left_out:
            reply.ignored = ["temperature", *reply.ignored]
        return reply

    def _give_up_setting(self, cause: Cause, mode: OutputMode) -> None:
        if cause == "temperature":
            self._takes_temperature = False
        elif cause == "schema":
            self._modes = [each for each in self._modes if each != mode]

    def _answer_to(self, error: ErrorResponse, cause: Cause, server: ServerStatus, request: Request) -> Reply:
        """The reply that an error stands for, if it is the model's doing. Any other is raised as what it calls for."""
        detail = " ".join(self._endpoint.without_secrets(error.said or error.body).split())[:LONGEST_DETAIL]
        answered = f"answered HTTP {error.status}: {detail}"
        if request.messages[-1].get("images") and rejects_images(error, cause):
            raise ImagesRefused(f"{self._address} {answered}")
        match cause:
            case "refusal":
                return Reply(finish="refused", refusal=detail)
            case "overflow":
                blames_cap = any(name in self._settings and name in error.body for name in LENGTH_SETTINGS)
                if blames_cap and len(request.messages) <= 2:  # no room for even a first turn is no one's care
                    raise CallFailed(f"{self._address} {answered}")
                return Reply(finish="context_overflow")
            case "temperature" | "schema":
                raise AttemptFailed("setting", answered)
            case "no_credit":
                raise ModelUnavailable(f"The account at {self._address} has no credit left (HTTP {error.status}).")
            case "key":
                # The server's own words are left out: they often quote part of the key.
                state = "refused the key in" if self._endpoint.key else "wants a key; set"
                raise ModelUnavailable(f"{self._address} {state} {self._endpoint.key_source} (HTTP {error.status}).")
            case "no_model":
                raise ModelUnavailable(f"{self._address} does not serve the model {self._name} at that path: {detail}")
            case "rate_limit":
                server.refusing_since = None if error.hint else server.refusing_since or time.monotonic()
                if server.refusing_since and time.monotonic() - server.refusing_since > LONGEST_SILENCE:
                    raise ModelUnavailable(f"For an hour, {self._address} {answered}")
                raise AttemptFailed(cause, answered, hint=error.hint, billed=error.billed)
            case "server_error":
                raise AttemptFailed(cause, answered, hint=error.hint, billed=error.billed)
            case "garbled":
                is_other_service = error.body.lstrip()[:1] not in ("", "{")
                message = "did not answer with a chat completion."
                raise AttemptFailed(cause, message, billed=error.billed, may_be_wrong_address=is_other_service)
        raise self._given_up(answered, may_be_wrong_address=error.status == 405)

    def _given_up(self, message: str, may_be_wrong_address: bool) -> Exception:
        kind = ModelUnavailable if may_be_wrong_address and not self._has_answered else CallFailed
        return kind(f"{self._address} {message}")


def _negotiable(settings: dict[str, Any], mode: OutputMode) -> list[Cause]:
    """What a request held that can be given up if the server objects."""
    held: dict[Cause, bool] = {"temperature": "temperature" in settings, "schema": mode != "text"}
    return [cause for cause, is_held in held.items() if is_held]
