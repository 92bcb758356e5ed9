"""What every model offers, and the ways in which a call can go wrong."""

import json
from typing import Annotated, Any, Literal, NamedTuple, NotRequired, Protocol, TypedDict

from pydantic import AfterValidator, BaseModel, Field

from bedside.core.images import Image
from bedside.core.turns import Utf8Str

Schema = dict[str, Any]
Finish = Literal["stop", "length", "refused", "context_overflow"]
LENGTH_SETTINGS = ("max_tokens", "max_completion_tokens")
Count = Annotated[int | None, AfterValidator(lambda count: count if count is None or 0 <= count < 10**9 else None)]
"""Tokens, as a server counted them. A count that cannot be right is taken as none."""


def _writable(value: Any) -> Any:
    """Returns a value without any half of a surrogate pair, which JSON can spell and the journal could not hold."""
    return value and json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


def cap_in(settings: dict[str, Any]) -> int | None:
    """The most tokens that a role's settings let a reply have, under either name."""
    caps = (settings.get(name) for name in LENGTH_SETTINGS)
    return max(filter(None, caps), default=None)


class Tool(TypedDict):
    """A function that a model may call. `parameters` is a JSON schema."""

    name: str
    description: str
    parameters: Schema


class ToolCall(BaseModel):
    """One call of a tool. `arguments` is as the model wrote it, and should be a JSON object."""

    id: Utf8Str
    name: Utf8Str
    arguments: Utf8Str


class Message(TypedDict):
    """One message of a conversation. Only those with images, or about tools, have more than a role and content."""

    role: Literal["system", "user", "assistant", "tool"]
    content: str
    images: NotRequired[tuple[Image, ...]]
    tool_calls: NotRequired[list[dict[str, str]]]
    """The fields of each `ToolCall` that an assistant made."""
    vendor_data: NotRequired[Any]
    """As in `Reply`."""
    tool_call_id: NotRequired[str]
    tool_name: NotRequired[str]


class Request(NamedTuple):
    """What a model is asked. With neither a schema nor tools, it answers in plain text."""

    messages: list[Message]
    schema: Schema | None = None
    tools: tuple[Tool, ...] = ()
    temperature: float | None = None


class Tokens(NamedTuple):
    """What a call is billed for. Cache reads and writes are parts of the input."""

    input: int = 0
    output: int = 0
    cached: int = 0
    cache_write: int = 0


class Reply(BaseModel):
    """A model's answer, as the journal keeps it."""

    text: Utf8Str = ""
    tool_calls: list[ToolCall] = []
    vendor_data: Annotated[Any, AfterValidator(_writable)] = None
    """What the vendor wants sent back beside these tool calls, such as signed thinking. Only its provider reads it."""
    finish: Finish = "stop"
    refusal: Utf8Str | None = None
    """The words of a refusal, if they came apart from the text."""
    cap: str | None = None
    """If a server cut it off, the limit that did so, in words."""
    input_tokens: Count = None
    """None where the server did not say, which is not the same as zero."""
    output_tokens: Count = None
    cached_tokens: Count = None
    cache_write_tokens: Count = None
    ignored: list[str] = []
    """The settings that were asked for and had no effect."""
    rerouted_to: str | None = None
    """The model that answers in this one's place, if its vendor has retired it and said so."""
    recalled: bool = Field(False, exclude=True)
    """Whether it came from the journal."""

    @property
    def tokens(self) -> Tokens | None:
        """What the server counted, or None if it did not count the input."""
        if self.input_tokens is None:
            return None
        counts = self.input_tokens, self.output_tokens, self.cached_tokens, self.cache_write_tokens
        return Tokens(*(count or 0 for count in counts))

    @property
    def written(self) -> str:
        """All that the model wrote, with a line for each tool call."""
        calls = (f"{call.name}({call.arguments})" for call in self.tool_calls)
        return "\n".join(filter(None, [self.text, *calls]))


FailureKind = Literal[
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
MAY_BE_BILLED: tuple[FailureKind, ...] = ("timeout", "dropped", "garbled", "no_answer", "abandoned")
"""The server may have done the work, though its answer never came."""


class CallObserver(Protocol):
    """Whoever is asked before each attempt at one call, and is told of each attempt that fails."""

    async def open(self, cap: int | None) -> None:
        """Waits until the attempt may be made. `cap` is the most tokens that the settings let its reply have."""

    async def lost(self, failure_kind: FailureKind, wait: float, billed: Tokens | None = None) -> None:
        """Records that an attempt failed, how many seconds will pass before the next, and any tokens that
        were billed.
        """


class _NoObserver:
    async def open(self, cap: int | None) -> None: ...

    async def lost(self, failure_kind: FailureKind, wait: float, billed: Tokens | None = None) -> None: ...


NO_OBSERVER: CallObserver = _NoObserver()


class Model(Protocol):
    """A model that can play any role."""

    async def complete(self, request: Request, observer: CallObserver = NO_OBSERVER) -> Reply:
        """Returns the model's answer. Raises `CallFailed` or `ModelUnavailable` if there is none."""

    async def close(self) -> None:
        """Lets go of connections. A later call opens them again."""


class AttemptFailed(Exception):
    """One attempt at a call got no answer, and another might."""

    def __init__(
        self,
        failure_kind: FailureKind,
        message: str,
        *,
        hint: float | None = None,
        billed: Tokens | None = None,
        may_be_wrong_address: bool = False,
    ) -> None:
        """Takes a `message` that follows the server's address in a sentence, and a `hint` of the seconds that it asks
        for.
        """
        super().__init__(message)
        self.failure_kind: FailureKind = failure_kind
        self.hint = hint
        self.billed = billed
        self.may_be_wrong_address = may_be_wrong_address or failure_kind == "unreachable"


class CallFailed(Exception):
    """A call failed through no fault of the model's. Its encounter is tried again on resume."""


class ImagesRefused(CallFailed):
    """A server turned down a request whose last message has an image."""


class ModelUnavailable(Exception):
    """A model cannot be called until someone acts, so the run stops."""
