"""Who is asking, how often and how much. It stands before every route, and before any body is read."""

import math
import time
from collections.abc import Awaitable, Callable, Mapping

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from bedside.servers.guards import headers, too_large
from bedside.servers.heldout.messages import ErrorBody
from bedside.servers.heldout.store import Entrant, ServerStore

PUBLIC = ("/", "/openapi.json", "/v1/leaderboard")
LARGEST_BODY = 300_000
"""The longest turn fits, with every character escaped."""


def refusal(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    """Returns the JSON response that refuses a request."""
    return JSONResponse(ErrorBody(detail=detail).model_dump(), status, headers)


class TokenAuth:
    """Middleware that checks a request's token, rate and size."""

    def __init__(self, state: ServerStore) -> None:
        self._state = state
        self._paid_until: dict[str, float] = {}

    async def __call__(self, request: Request, onward: Callable[[Request], Awaitable[Response]]) -> Response:
        """Refuses a request, or passes it on with its entrant."""
        response = self._refusal(request) or await onward(request)
        response.headers.update(headers())
        return response

    def _refusal(self, request: Request) -> Response | None:
        if request.scope["path"] not in PUBLIC:
            scheme, _, token = request.headers.get("authorization", "").partition(" ")
            if not (entrant := scheme.lower() == "bearer" and self._state.holder_of(token.strip())):
                return refusal(401, "The token is missing, unknown or revoked.", {"WWW-Authenticate": "Bearer"})
            if wait := self._wait(entrant):
                told = {"Retry-After": str(math.ceil(wait)), "Retry-After-Ms": str(math.ceil(wait * 1000))}
                return refusal(429, f"This token may make {entrant.rate:,} requests a minute.", told)
            request.state.entrant = entrant
        return refusal(*found) if (found := too_large(request.headers, LARGEST_BODY)) else None

    def _wait(self, entrant: Entrant) -> float:
        """Each request takes its share of a minute, and an entrant may run one minute ahead of the clock."""
        now = time.monotonic()
        ahead = max(self._paid_until.get(entrant.name, now) - now, 0) + 60 / entrant.rate
        if ahead <= 60:
            self._paid_until[entrant.name] = now + ahead
        return max(ahead - 60, 0)
