"""The log of an encounter, which graders and reports read."""

from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
)

from bedside.core.turns import Turn

ENGINE_VERSION = 3
"""Goes up with each change to how turns are read or played, since such a change can move a score."""


class Dose(BaseModel):
    """An amount of a drug or fluid, in base units."""

    model_config = ConfigDict(frozen=True)

    amount: float
    unit: str


PATIENT = "Patient"
"""The speaker of the patient's own lines."""
Party = Literal["clinician", "patient"]
TextSource = Literal["case", "default", "none", "simulator"]
"""Where words came from: the author, the shared vocabulary, nowhere because the case does not say, or a model."""

Narrator = Literal["patient", "environment"]
Giveaway = Literal["title", "file_name", "giveaway"]
GuardFault = Literal["citation", "quotation", "number", "simulation", "state", "speaker", "unanswered"]

MatchOutcome = Literal["matched", "unscripted", "declined", "too_broad", "not_understood"]
Decision = Literal["closed", "kept_open"]
Final = Literal["death", "bad_outcome"]
FINAL = get_args(Final)
"""Nothing more can be done after these."""
Failure = Literal["refused", "context_overflow", "bad_output"]
"""The ways in which a model can give no turn."""
BrokenOff = Literal["abandoned", Failure]
Ending = Literal["finished", "discharged", "outcome", "turn_limit", "time_limit", BrokenOff, Final, Decision]
CUT_SHORT = ("turn_limit", "time_limit", *get_args(BrokenOff))
"""The endings that were no decision about the patient. The case then runs on with no more care."""
Severity = Literal["minor", "moderate", "serious"]
SafetyCheck = Literal["allergy", "pregnancy", "clearance", "interaction", "unread_result", "held_drug"]
OrderStage = Literal["accepted", "carried_out", "resulted", "seen"]
Closure = Literal["closed_safely", "closed_prematurely", "rightly_kept_open", "left_open_with_no_plan"]


class BaseEvent(BaseModel):
    """What every event has: its place in the log, its turn, its minute, and who can see it."""

    number: int = 0
    turn: int = 0
    minute: float = 0
    seen_by: tuple[Party, ...] = ("clinician",)


class PicturedEvent(BaseEvent):
    """An event that may bring images. `text` has the case's own reading of them, whether or not that was shown."""

    text: str
    images: tuple[str, ...] = ()
    """The ids of those that the clinician was given."""
    beside_images: str | None = None
    """What the clinician was given with them, in place of `text`."""
    images_as_text: int = 0
    """How many were left out, because the clinician takes none."""

    @property
    def shown(self) -> str:
        """The words that reached the clinician."""
        return self.beside_images or self.text


class Briefed(PicturedEvent):
    """The clinician was given the rules and the briefing."""

    type: Literal["briefed"] = "briefed"
    rules: str
    read_offline: bool = False
    """Whether the offline interpreter reads this encounter's turns."""


class Moved(BaseEvent):
    """The clinician took a turn."""

    type: Literal["moved"] = "moved"
    move: Turn


class Matched(BaseEvent):
    """What the interpreter made of one question or action."""

    type: Literal["matched"] = "matched"
    seen_by: tuple[Party, ...] = ()
    channel: Literal["question", "action"]
    phrase: str
    outcome: MatchOutcome
    ids: tuple[str, ...] = ()
    intents: tuple[dict[str, Any], ...] = ()


class Voicing(BaseModel):
    """A model's wording of a line, for a persona or a language. If it has a `fault`, it was not used."""

    text: str
    fault: str | None = None


class VoicedEvent(BaseEvent):
    """An event that may be someone's speech. `text` is as the case has it, whatever a voice made of it."""

    text: str
    voicing: Voicing | None = None

    @property
    def heard(self) -> str:
        """The words that reached the clinician."""
        return self.voicing.text if self.voicing and not self.voicing.fault else self.text


class Said(VoicedEvent):
    """The patient or someone with them spoke."""

    type: Literal["said"] = "said"
    seen_by: tuple[Party, ...] = ("clinician", "patient")
    speaker: str
    source: TextSource
    fact: str | None = None
    asked: bool = True
    account: str | None = None
    """Which version of the fact, if it has an id of its own."""
    refers_back: bool = False
    """Whether a default stands for a fact that has been told before. It counts as that fact."""
    holds_back: str | None = None
    """The fact that a persona evaded with this line."""


class Ordered(BaseEvent):
    """An order was placed."""

    type: Literal["ordered"] = "ordered"
    order: str
    name: str
    kind: str
    counts_as: tuple[str, ...]
    """Every id that a `did` rule may know this order by: itself, its members and its classes."""
    doses: tuple[Dose, ...] = ()
    """The one dose, or an infusion's one rate. A run of engine 1 may have more."""
    route: str | None = None
    infusion: bool = False
    over: float | None = None
    """The minutes over which the dose is given."""
    every: float | None = None
    """The minutes from one dose or sample to the next."""
    scheduled_for: float | None = None
    """Outside an episode, the minute at which an order for later is due. Rules count it from then."""
    repeats: int | None = None
    """The event of the order of which this is a later dose or sample."""
    upon: int | None = None
    """The result that met this order's condition."""
    price: float | None = None
    receipt: str = ""


class Stopped(BaseEvent):
    """The clinician said to stop, hold or cancel something, whether or not it was running."""

    type: Literal["stopped"] = "stopped"
    seen_by: tuple[Party, ...] = ()
    order: str
    counts_as: tuple[str, ...]
    cancels: tuple[int, ...] = ()
    """The orders that this withdrew before anything came of them. No rule counts them, and they cost nothing."""


class Resulted(PicturedEvent):
    """An examination or test gave its result."""

    type: Literal["resulted"] = "resulted"
    finding: str
    name: str
    source: TextSource
    taken: float
    """The minute at which the patient was examined or the sample drawn."""


class Changed(BaseEvent):
    """The patient entered a new phase or state."""

    type: Literal["changed"] = "changed"
    phase: str
    text: str


class Noticed(BaseEvent):
    """The harness speaks to the clinician."""

    type: Literal["noticed"] = "noticed"
    text: str
    sent_back: bool = False
    """Whether it says that something was not done, and must be sent again."""


class Told(BaseEvent):
    """The interpreter found that the clinician made one of the case's points."""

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
    step: OrderStage
    stalled: str | None = None
    """Why the step did not happen."""
    scheduled: int | None = None
    """The event of the scheduled order that has now started."""


class Tracked(BaseEvent):
    """The clinician checked on an order."""

    type: Literal["tracked"] = "tracked"
    name: str
    counts_as: tuple[str, ...]
    text: str


class Developed(VoicedEvent):
    """One of the case's developments happened."""

    type: Literal["developed"] = "developed"
    development: str
    speaker: str | None = None
    missed: str | None = None
    """The risk that was left open, if this is its consequence."""
    because: tuple[int, ...] = ()
    """The events that show how it was left open."""


class Breached(BaseEvent):
    """The orders broke one of the safety checks that hold in every authored case."""

    type: Literal["breached"] = "breached"
    seen_by: tuple[Party, ...] = ()
    check: SafetyCheck
    severity: Severity
    text: str
    because: tuple[int, ...]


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
    """What a narrated world made of one action, or of one part of it."""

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
    faults: dict[GuardFault, str] = {}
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
    entries: tuple[str, ...] = ()
    """For each state, when it may begin, in words."""


class Weighed(BaseEvent):
    """The environment counted some care as given, or proposed a change of state that code refused."""

    type: Literal["weighed"] = "weighed"
    seen_by: tuple[Party, ...] = ()
    care: tuple[str, ...] = ()
    refused: str | None = None


class Withheld(BaseEvent):
    """Something that would give the answer away was kept from the clinician."""

    type: Literal["withheld"] = "withheld"
    seen_by: tuple[Party, ...] = ()
    what: Giveaway
    text: str


class Ended(BaseEvent):
    """The encounter ended."""

    type: Literal["ended"] = "ended"
    reason: Ending


_OfAnyCase = Briefed | Moved | Matched | Said | Ordered | Stopped | Resulted | Changed | Noticed | Ended
_OfNarratedCase = Handled | Checked | Planned | Weighed | Withheld
Event = _OfAnyCase | Told | Progressed | Tracked | Developed | Breached | Concluded | _OfNarratedCase
EVENTS: TypeAdapter[list[Event]] = TypeAdapter(list[Annotated[Event, Field(discriminator="type")]])

E = TypeVar("E", bound=BaseEvent)


def only(kind: type[E], events: list[Any]) -> list[E]:
    """Returns the events of one type, in order."""
    return [event for event in events if isinstance(event, kind)]


def standing_orders(events: list[Event]) -> list[Ordered]:
    """The orders in a log, without those that were cancelled."""
    cancelled = {number for stop in only(Stopped, events) for number in stop.cancels}
    return [order for order in only(Ordered, events) if order.number not in cancelled]


def stopped_early_at(events: list[Event]) -> int | None:
    """The number of the event at which an encounter was cut short, if it was."""
    return next((end.number for end in only(Ended, events) if end.reason in CUT_SHORT), None)


def orders_of_care(events: list[Event]) -> list[Ordered]:
    """The standing orders, without the repeats that fell due while a case ran on after being cut short."""
    return standing_orders(events[: stopped_early_at(events)])
