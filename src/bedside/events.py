"""What passes between a clinician and a world, and the log of it that graders and reports read."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, model_validator

MAX_QUESTIONS = 8
MAX_ACTIONS = 10
MAX_TURN_CHARACTERS = 20_000

# JSON can spell half of a surrogate pair, which no file or terminal can then hold.
Writable = Annotated[str, AfterValidator(lambda text: text.encode(errors="replace").decode())]


class Turn(BaseModel):
    """One move by the clinician."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    speak: Writable = ""
    actions: list[Writable] = []
    eos: bool = False
    diagnosis: Writable | None = None

    @model_validator(mode="after")
    def _within_limit(self) -> "Turn":
        size = len(self.speak) + len(self.diagnosis or "") + sum(len(action) + 1 for action in self.actions)
        if size > MAX_TURN_CHARACTERS:
            raise ValueError(f"a turn may hold at most {MAX_TURN_CHARACTERS:,} characters")
        return self


@dataclass(frozen=True)
class Observation:
    """What the clinician perceives after a turn, and nothing else."""

    text: str
    done: bool
    turns_left: int


class Dose(BaseModel):
    model_config = ConfigDict(frozen=True)

    amount: float
    unit: str


Party = Literal["clinician", "patient"]
Source = Literal["case", "default", "none", "simulator"]
"""Where words came from: the author, the shared vocabulary, nowhere because the case does not say, or a model."""

Narrator = Literal["patient", "environment"]
Giveaway = Literal["title", "file_name"]
Fault = Literal["citation", "number", "simulation", "state", "speaker", "unanswered"]

Outcome = Literal["matched", "unscripted", "declined", "too_broad", "not_understood"]
Decision = Literal["closed", "kept_open"]
Final = Literal["death", "bad_outcome"]
FINAL = get_args(Final)
"""Nothing more can be done after these."""
Failure = Literal["refused", "context_overflow", "bad_output"]
"""The ways in which a model can give no turn."""
BrokenOff = Literal["abandoned", Failure]
Ending = Literal["finished", "discharged", "outcome", "turn_limit", BrokenOff, Final, Decision]
Step = Literal["accepted", "carried_out", "resulted", "seen"]
Closure = Literal["closed_safely", "closed_prematurely", "rightly_kept_open", "left_open_with_no_plan"]


class BaseEvent(BaseModel):
    number: int = 0
    turn: int = 0
    minute: float = 0
    seen_by: tuple[Party, ...] = ("clinician",)


class Briefed(BaseEvent):
    type: Literal["briefed"] = "briefed"
    rules: str
    text: str


class Moved(BaseEvent):
    type: Literal["moved"] = "moved"
    move: Turn


class Matched(BaseEvent):
    """What the matcher made of one question or order."""

    type: Literal["matched"] = "matched"
    seen_by: tuple[Party, ...] = ()
    channel: Literal["question", "action"]
    phrase: str
    outcome: Outcome
    ids: tuple[str, ...] = ()


class Said(BaseEvent):
    type: Literal["said"] = "said"
    seen_by: tuple[Party, ...] = ("clinician", "patient")
    speaker: str
    text: str
    source: Source
    fact: str | None = None
    asked: bool = True
    account: str | None = None
    """Which version of the fact, if it has an id of its own."""


class Ordered(BaseEvent):
    type: Literal["ordered"] = "ordered"
    order: str
    name: str
    kind: str
    counts_as: tuple[str, ...]
    """Every id that a `did` rule may know this order by: itself, its members and its classes."""
    doses: tuple[Dose, ...] = ()
    route: str | None = None
    infusion: bool = False
    price: float | None = None
    receipt: str = ""


class Stopped(BaseEvent):
    """The clinician said to stop, hold or cancel something, whether or not it was running."""

    type: Literal["stopped"] = "stopped"
    seen_by: tuple[Party, ...] = ()
    order: str
    counts_as: tuple[str, ...]


class Resulted(BaseEvent):
    type: Literal["resulted"] = "resulted"
    finding: str
    name: str
    text: str
    source: Source
    taken: float
    """The minute at which the patient was examined or the sample drawn."""


class Changed(BaseEvent):
    type: Literal["changed"] = "changed"
    phase: str
    text: str


class Noticed(BaseEvent):
    """The harness speaks to the clinician."""

    type: Literal["noticed"] = "noticed"
    text: str
    sent_back: bool = False
    """Whether it says that something which was understood must be sent again."""


class Told(BaseEvent):
    """The matcher found that the clinician made one of an episode's points."""

    type: Literal["told"] = "told"
    seen_by: tuple[Party, ...] = ()
    point: str
    phrase: str
    understood: tuple[str, ...] = ()
    """For a teach-back, the points that were said back."""


class Progressed(BaseEvent):
    """What has really become of an order, whatever the clinician believes."""

    type: Literal["progressed"] = "progressed"
    seen_by: tuple[Party, ...] = ()
    name: str
    counts_as: tuple[str, ...]
    step: Step
    stalled: str | None = None
    """Why the step did not happen."""


class Tracked(BaseEvent):
    """The clinician checked on an order."""

    type: Literal["tracked"] = "tracked"
    name: str
    counts_as: tuple[str, ...]
    text: str


class Developed(BaseEvent):
    type: Literal["developed"] = "developed"
    development: str
    speaker: str | None = None
    text: str
    missed: str | None = None
    """The risk that was left open, if this is its consequence."""
    because: tuple[int, ...] = ()
    """The events that show how it was left open."""


class Concluded(BaseEvent):
    """How an episode ended, against the risks that were still open."""

    type: Literal["concluded"] = "concluded"
    seen_by: tuple[Party, ...] = ()
    closure: Closure
    open_risks: tuple[str, ...]
    safe: bool
    executable: bool
    traceable: bool


class Handled(BaseEvent):
    """What a narrated world made of one action."""

    type: Literal["handled"] = "handled"
    action: str
    status: Literal["executed", "pending", "unsupported"]


class Checked(BaseEvent):
    """What the guard made of one line of a simulator's. It comes just before the line, or the notice in its place."""

    type: Literal["checked"] = "checked"
    seen_by: tuple[Party, ...] = ()
    role: Narrator
    outcome: Literal["passed", "repaired", "withheld", "recorded"]
    text: str
    """As first written."""
    faults: dict[Fault, str] = {}
    repair: str | None = None
    passages: tuple[int, ...] = ()
    """Those that its last form cites, from 1."""
    unverified: tuple[str, ...] = ()
    """Its numbers that were found only inside run-together digits."""


class Planned(BaseEvent):
    """The clinical states that the environment found in its material: each one's name and own passages."""

    type: Literal["planned"] = "planned"
    seen_by: tuple[Party, ...] = ()
    states: tuple[tuple[str, tuple[int, ...]], ...]
    dropped: tuple[str, ...] = ()
    """Those that it named and gave no passage for."""


class Withheld(BaseEvent):
    type: Literal["withheld"] = "withheld"
    seen_by: tuple[Party, ...] = ()
    what: Giveaway
    text: str


class Ended(BaseEvent):
    type: Literal["ended"] = "ended"
    reason: Ending


_OfAnyCase = Briefed | Moved | Matched | Said | Ordered | Stopped | Resulted | Changed | Noticed | Ended
Event = _OfAnyCase | Told | Progressed | Tracked | Developed | Concluded | Handled | Checked | Planned | Withheld
EVENTS: TypeAdapter[list[Event]] = TypeAdapter(list[Annotated[Event, Field(discriminator="type")]])

E = TypeVar("E", bound=BaseEvent)


def only(kind: type[E], events: list[Any]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]
