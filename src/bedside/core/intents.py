"""Intents: the typed things that a clinician did in a turn. An authored world takes nothing else."""

import math
from dataclasses import dataclass, fields, is_dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, Literal

from bedside.core.events import Decision, Dose, Matched, MatchOutcome

FOLLOW_UP = "follow_up"
DISCHARGE = "discharge"
OPERATION = "surgery"
OPENING = "(opening)"
"""As a fact, this stands for the patient's first words, which can be asked for again."""
LIST_SIZE = 3
"""An action counts against a turn's cap once for every three things in it, so that lists cannot dodge the cap."""
QUESTION_SIZE = 8
"""A question counts once, as the clinician would count it, unless it lists more things than this."""

Comparator = Literal["<", "<=", ">", ">=", "positive", "negative"]
NEW_CONTACT = 120
"""After a wait this long, people have gone home and come back."""


def weight_of(things: int, size: int = LIST_SIZE) -> int:
    """How many lists of this size it takes to hold this many things."""
    return max(1, math.ceil(things / size))


@dataclass(frozen=True)
class Threshold:
    """What a result or vital sign must show before an order is carried out."""

    measure: str
    """A test or vital sign in the catalogue, or one of the parts of a blood pressure."""
    comparison: Comparator
    value: float = 0
    unit: str = ""


@dataclass(frozen=True)
class Timing:
    """When an order is carried out. Lengths of time are in minutes, and the default is once, now."""

    start: float | None = None
    every: float | None = None
    lasts: float | None = None
    times: int | None = None
    as_needed: bool = False
    condition: Threshold | None = None


@dataclass(frozen=True)
class Order:
    """Places one examination, test, treatment, consult, disposition or piece of care."""

    order: str
    side: str | None = None
    dose: Dose | None = None
    """The one dose, or an infusion's one rate."""
    route: str | None = None
    infusion: bool = False
    over: float | None = None
    """The minutes over which one dose is given. A push is 0."""
    later_dose: Dose | None = None
    """The dose of each repeat, where the first is a loading dose."""
    preparation: str = ""
    """A strength or form in the clinician's own words, such as "10%". It is only shown."""
    continued: bool = False
    """Whether it carries on or adjusts what the patient already has, and so needs no dose."""
    drug: str | None = None
    """The catalogue's drug that was named, where the order is one of the case's own."""
    timing: Timing = Timing()


@dataclass(frozen=True)
class Stop:
    """Stops, holds or cancels an order, or every order of a class."""

    order: str
    infusion: bool = False
    """Whether only its infusion is meant."""
    timing: Timing = Timing()


@dataclass(frozen=True)
class Wait:
    """Lets time pass. With no field set, until the next result or change."""

    minutes: float | None = None
    results: tuple[tuple[str, ...], ...] = ()
    """For each result that is waited for, the orders that its name could mean."""
    all_results: bool = False


@dataclass(frozen=True)
class Read:
    """Reads an episode's records, or results that are already there. With no field set, lists the records."""

    records: tuple[str, ...] = ()
    results: tuple[str, ...] = ()


@dataclass(frozen=True)
class CheckOrders:
    """Asks what has become of the orders."""


@dataclass(frozen=True)
class Close:
    """Closes an episode, or stops with it open."""

    decision: Decision


@dataclass(frozen=True)
class Note:
    """An action that is understood and orders nothing, such as a refusal or a message."""


@dataclass(frozen=True)
class SendBack:
    """An action that could not be read with certainty, and so goes back to the clinician with the reason."""

    reason: str


@dataclass(frozen=True)
class Ask:
    """Asks one thing. With no fact and no denial, the case does not say."""

    facts: tuple[str, ...] = ()
    denied: bool = False
    """Whether it is a symptom that the patient may be said, by default, not to have."""
    topic: str | None = None
    """The shared topic whose words deny it."""
    words: str = ""
    """The clinician's own words for it, where it is one part of a question."""
    time: Literal["then", "now", "any"] | None = None
    """Whether it asks how things were, how they are, or what is so at any time. None if that is not known."""
    addressed: str | None = None
    about: str | None = None
    """Whose history is meant, if not the patient's."""


@dataclass(frozen=True)
class Tell:
    """Makes one or more points, in one sentence or action."""

    words: str
    points: tuple[str, ...]
    addressed: str | None = None
    in_action: bool = False


Intent = Order | Stop | Wait | Read | CheckOrders | Close | Note | SendBack | Ask


def _set_fields(value: Any) -> Any:
    if isinstance(value, Dose):
        return value.model_dump()
    if isinstance(value, tuple):
        return [_set_fields(each) for each in value]
    if not is_dataclass(value):
        return value
    changed = (field.name for field in fields(value) if getattr(value, field.name) != field.default)
    return {name: _set_fields(getattr(value, name)) for name in changed}


def _ids(intent: Intent) -> tuple[str, ...]:
    match intent:
        case Ask():
            return (intent.topic,) if intent.denied and intent.topic else intent.facts
        case Order():
            return (intent.order,)
        case Wait():
            return ("wait",)
        case Read():
            return (*intent.records, *intent.results) or ("(records)",)
        case CheckOrders():
            return ("(status)",)
        case Close():
            return (intent.decision,)
    return ()


@dataclass(frozen=True)
class Phrase:
    """One question or action, and the intents that it was taken to mean."""

    channel: Literal["question", "action"]
    text: str
    outcome: MatchOutcome
    intents: tuple[Intent, ...] = ()
    weight: int = 1
    """How much of the turn's cap it uses."""

    @classmethod
    def of_action(cls, text: str, intents: list[Intent]) -> "Phrase":
        """Returns the phrase for an action that was understood.

        One that only stops or declines uses none of the cap.
        """
        if all(isinstance(intent, Stop | Note) for intent in intents):
            return cls("action", text, "declined", tuple(intents), weight=0)
        intents = [each for each, _ in groupby(intents)]  # one action that names an order twice places it once
        orders = sum(isinstance(intent, Order) for intent in intents)
        return cls("action", text, "matched", tuple(intents), weight_of(orders))

    @classmethod
    def of_question(cls, text: str, asks: list[Ask]) -> "Phrase":
        """Returns the phrase for a question. If no part of it was understood, it uses none of the cap."""
        if not asks:
            return cls("question", text, "not_understood", weight=0)
        outcome: MatchOutcome = "matched" if any(ask.facts or ask.denied for ask in asks) else "unscripted"
        return cls("question", text, outcome, tuple(dict.fromkeys(asks)), weight_of(len(asks), QUESTION_SIZE))

    @classmethod
    def sent_back(cls, text: str, reason: str, outcome: MatchOutcome = "not_understood") -> "Phrase":
        """Returns the phrase for an action of which nothing is done."""
        return cls("action", text, outcome, (SendBack(reason),), weight=0)

    @cached_property
    def orders(self) -> tuple[Order, ...]:
        """The phrase's intents that place an order."""
        return tuple(intent for intent in self.intents if isinstance(intent, Order))

    @cached_property
    def asks(self) -> tuple[Ask, ...]:
        """The parts of its question."""
        return tuple(intent for intent in self.intents if isinstance(intent, Ask))

    @cached_property
    def ids(self) -> tuple[str, ...]:
        """The facts, orders and records that it reached."""
        return tuple(key for intent in self.intents for key in _ids(intent))

    @cached_property
    def _logged(self) -> tuple[dict[str, Any], ...]:
        return tuple({"intent": type(intent).__name__, **_set_fields(intent)} for intent in self.intents)

    def as_event(self) -> Matched:
        """Returns the phrase's entry in the event log, with its intents as plain data."""
        return Matched(channel=self.channel, phrase=self.text, outcome=self.outcome, ids=self.ids, intents=self._logged)


@dataclass(frozen=True)
class Interpretation:
    """All that one turn was taken to mean."""

    phrases: tuple[Phrase, ...]
    invites_reply: bool
    """Whether anything was asked, if only "Is that all right?"."""
    tells: tuple[Tell, ...] = ()
    addressed: str | None = None
    """Whom the clinician last turned to."""
