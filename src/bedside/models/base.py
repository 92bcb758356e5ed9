"""What every model offers, and the ways in which a call can go wrong."""

from typing import Any, Literal, Protocol, TypedDict

from pydantic import BaseModel, Field

from bedside.turns import Writable

Schema = dict[str, Any]
LENGTH_SETTINGS = ("max_tokens", "max_completion_tokens")


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class Reply(BaseModel):
    text: Writable = ""
    finish: Literal["stop", "length", "refused", "context_overflow"] = "stop"
    cap: str | None = None
    """If a server cut it off, the limit that did so, in words."""
    input_tokens: int | None = None
    """None where the server did not say, which is not the same as zero."""
    output_tokens: int | None = None
    cached_tokens: int | None = None
    temperature_refused: bool = False
    recalled: bool = Field(False, exclude=True)
    """Whether it came from the journal."""


Setback = Literal[
    "rate_limit",
    "server_error",
    "unreachable",
    "setting",
    "rejected",
    "timeout",
    "dropped",
    "garbled",
    "no_answer",
    "abandoned",
]
MAY_BE_BILLED: tuple[Setback, ...] = ("timeout", "dropped", "garbled", "no_answer", "abandoned")
"""The server may have done the work, though its answer never came."""


class Tab(Protocol):
    """Is asked before each attempt at one call, and told of each that fails."""

    async def open(self) -> None: ...

    async def lost(self, setback: Setback, wait: float, billed: tuple[int, int] | None = None) -> None: ...


class _NoTab:
    async def open(self) -> None: ...

    async def lost(self, setback: Setback, wait: float, billed: tuple[int, int] | None = None) -> None: ...


NO_TAB: Tab = _NoTab()


class Model(Protocol):
    async def complete(
        self, messages: list[Message], schema: Schema, temperature: float | None = None, tab: Tab = NO_TAB
    ) -> Reply: ...

    async def close(self) -> None:
        """Lets go of connections. A later call opens them again."""


class CallFailed(Exception):
    """This call failed through no fault of the model's. Its encounter is tried again on resume."""


class ModelUnavailable(Exception):
    """No call can succeed until someone acts, so the run stops."""
