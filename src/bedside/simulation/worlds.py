"""What an encounter needs of a world."""

from collections.abc import Callable, Mapping
from functools import singledispatch
from typing import NamedTuple, Protocol

from bedside.cases.case import Case
from bedside.core.event_log import EventLog
from bedside.core.events import Ending, Event
from bedside.core.turns import Turn
from bedside.models.base import Model


class Simulators(NamedTuple):
    """The models that work for the harness in one encounter. `matcher` is the interpreter."""

    patient: Model | None = None
    environment: Model | None = None
    matcher: Model | None = None
    planner: Model | None = None
    """Lists a narrated case's states, if the environment is not to be asked afresh in each encounter."""


class World(Protocol):
    """The state of one case in play. It takes turns, and emits events."""

    turns_given_back: int
    """How many turns have not counted, because an action in them was sent back or a fact was held back."""

    @property
    def limits_left(self) -> str:
        """What is left of any limit but that of turns, in sentences that each end in a space."""

    @property
    def minute(self) -> float | None:
        """The minutes that have passed, or None in a world with no clock."""

    @property
    def ending(self) -> Ending | None:
        """Why the case is over, once it is."""

    @property
    def rules(self) -> str:
        """The rules of the encounter, as the clinician is told them."""

    @property
    def chat_rules(self) -> str:
        """The little of the rules that a clinician who only talks needs."""

    async def open(self) -> None:
        """Emits the briefing, and whatever else comes before the first turn."""

    async def play(self, turn: Turn) -> None:
        """Emits the events that answer a turn."""

    def conclude(self, ending: Ending) -> None:
        """Emits, unseen, whatever follows from the way that the encounter ended."""


class WorldSetup(NamedTuple):
    """What an encounter gives the world that it opens. `emit` adds an event to `event_log`."""

    simulators: Simulators
    event_log: EventLog
    emit: Callable[[Event], None]
    seed: int
    max_turns: int
    as_published: bool
    held_back: Mapping[str, str]
    """The facts that a persona evades at first, with its words."""


@singledispatch
def open_world(case: Case, setup: WorldSetup) -> World:
    """Returns a new world for a case. Each kind of case registers its own, beside that world's class."""
    raise TypeError("a case comes from load_cases")
