"""What an encounter needs of a world."""

from typing import NamedTuple, Protocol

from bedside.events import Ending
from bedside.models.base import Model
from bedside.turns import Turn


class Simulators(NamedTuple):
    patient: Model | None = None
    environment: Model | None = None
    matcher: Model | None = None


class World(Protocol):
    turns_given_back: int
    """How many turns have not counted, because an action in them was sent back."""

    @property
    def minute(self) -> float | None:
        """None in a world with no clock."""

    @property
    def ending(self) -> Ending | None:
        """Why the case is over, once it is."""

    @property
    def rules(self) -> str: ...

    @property
    def chat_rules(self) -> str:
        """The little of the rules that a clinician who only talks needs."""

    def open(self) -> None:
        """Emits the briefing, and whatever else comes before the first turn."""

    async def play(self, turn: Turn) -> None: ...

    def conclude(self, ending: Ending) -> None:
        """Emits, unseen, whatever follows from the way that the encounter ended."""
