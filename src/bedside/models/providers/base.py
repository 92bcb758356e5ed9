"""What every wire format offers."""

from typing import Any, Literal, Protocol

from bedside.models.base import Reply, Request, Tokens

OutputMode = Literal["json_schema", "json_object", "text"]
"""How hard a server is asked to hold a reply to its schema, from most to least."""
Cause = Literal[
    "no_credit",
    "refusal",
    "overflow",
    "temperature",
    "schema",
    "key",
    "no_model",
    "rate_limit",
    "server_error",
    "garbled",
    "other",
]
"""What an error from a server comes to."""
SERVER_LIMIT = "the server's own limit, as no max_tokens was set"


class ErrorResponse(Exception):
    """A server answered with an error. Its words may hold secrets."""

    def __init__(
        self,
        status: int,
        body: str,
        *,
        said: str | None = None,
        code: str = "",
        hint: float | None = None,
        billed: Tokens | None = None,
        cause: Cause | None = None,
    ) -> None:
        """Takes the status and body.

        `said` and `code` are from inside the body, and `cause` is given if the vendor's library knows it.
        """
        super().__init__(f"HTTP {status}")
        self.status = status
        self.body = body[:10_000]
        self.said = said
        self.code = code
        self.hint = hint
        self.billed = billed
        self.cause = cause


class Provider(Protocol):
    """One model at one address."""

    output_modes: tuple[OutputMode, ...]

    async def send(self, request: Request, settings: dict[str, Any], mode: OutputMode) -> Reply:
        """Makes one attempt, with a role's settings. Raises `ErrorResponse` or `AttemptFailed` if it gets no answer."""

    async def close(self) -> None:
        """Lets go of connections. A later attempt opens them again."""
