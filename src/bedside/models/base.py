"""What every model offers, and the ways in which a call can go wrong."""

from typing import Any, Literal, Protocol, TypedDict

from pydantic import BaseModel, Field

from bedside.events import Writable

Schema = dict[str, Any]


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class Reply(BaseModel):
    text: Writable = ""
    finish: Literal["stop", "length", "refused", "context_overflow"] = "stop"
    input_tokens: int | None = None
    """None where the server did not say, which is not the same as zero."""
    output_tokens: int | None = None
    cached_tokens: int | None = None
    temperature_refused: bool = False
    recalled: bool = Field(False, exclude=True)
    """Whether it came from the journal."""


class Model(Protocol):
    async def complete(self, messages: list[Message], schema: Schema, temperature: float | None = None) -> Reply: ...

    async def close(self) -> None:
        """Lets go of connections. A later call opens them again."""


class CallFailed(Exception):
    """This call failed through no fault of the model's. Its encounter is tried again on resume."""


class ModelUnavailable(Exception):
    """No call can succeed until someone acts, so the run stops."""
