"""What passes between a clinician and a world: a turn, its actions, and the observation that answers it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    model_validator,
)

from bedside.core.images import Image

MAX_QUESTIONS = 8
MAX_ACTIONS = 10
MAX_TURN_CHARACTERS = 20_000
FREE_TURNS = 5
"""How many turns of an encounter are given back because an action in them was sent back."""

# JSON can spell half of a surrogate pair, which no file or terminal can then hold.
Utf8Str = Annotated[str, AfterValidator(lambda text: text.encode(errors="replace").decode())]
_Detail = Annotated[Utf8Str | None, Field(exclude_if=lambda value: value is None)]


Verb = Literal[
    "examine",
    "test",
    "give",
    "procedure",
    "consult",
    "book",
    "stop",
    "wait",
    "read",
    "disposition",
    "communicate",
    "check_orders",
    "list_records",
    "close",
    "keep_open",
]
DETAILS = ("site", "dose", "route", "start", "repeat", "duration", "condition", "to", "until", "note")
"""The fields of an `Action` beside its verb and name."""


class Action(BaseModel):
    """One typed action: a verb, the one thing that it applies to, and any details. docs/encounter.md has each field."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True)

    verb: Annotated[Verb, BeforeValidator(lambda verb: verb.strip().lower() if isinstance(verb, str) else verb)]
    name: _Detail = None
    site: _Detail = None
    dose: _Detail = None
    route: _Detail = None
    start: _Detail = None
    repeat: _Detail = None
    duration: _Detail = None
    condition: _Detail = None
    to: _Detail = None
    until: _Detail = None
    note: _Detail = None

    @property
    def details(self) -> dict[str, str]:
        """The details that it gives, by field."""
        return {field: value for field in DETAILS if (value := getattr(self, field))}

    def __str__(self) -> str:
        head = f"{self.verb.replace('_', ' ')} {self.name or ''}".strip()
        details = "; ".join(f"{field}: {value}" for field, value in self.details.items())
        return f"{head} ({details})" if details else head


_StringOrAction = Annotated[
    Annotated[Utf8Str, Tag("string")] | Annotated[Action, Tag("typed")],
    # Without this, a fault in a typed action would be reported as "should be a string".
    Discriminator(lambda action: "typed" if isinstance(action, dict | Action) else "string"),
]


class Turn(BaseModel):
    """One move by the clinician."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    speak: Utf8Str = ""
    actions: list[_StringOrAction] = []
    eos: bool = False
    diagnosis: Utf8Str | None = None

    @model_validator(mode="after")
    def _within_limit(self) -> "Turn":
        size = len(self.speak) + len(self.diagnosis or "") + sum(len(action) + 1 for action in self.action_texts)
        if size > MAX_TURN_CHARACTERS:
            raise ValueError(f"a turn may hold at most {MAX_TURN_CHARACTERS:,} characters")
        return self

    @property
    def action_texts(self) -> list[str]:
        """Each action in words, whether it was a string or typed."""
        return [str(action) for action in self.actions]


@dataclass(frozen=True)
class Observation:
    """What the clinician perceives after a turn, and nothing else."""

    text: str
    done: bool
    turns_left: int
    typed_actions: bool = False
    """Whether this encounter reads typed actions field by field. Any other takes them as their words."""
    chat: str = ""
    """The same for a clinician that only talks: the patient's bare words, and anything else in square brackets."""
    images: tuple[Image, ...] = ()
    """One for each "[image attached]" in the text, in that order."""
