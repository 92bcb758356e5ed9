"""What the matcher hands to the world: ids, and how each phrase fared."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bedside.events import Decision, Dose, Outcome

FOLLOW_UP = "follow_up"
LIST_SIZE = 3
"""A list counts against a turn's caps once for every three things in it, so that lists cannot dodge them."""


def weight_of(things: int) -> int:
    return max(1, math.ceil(things / LIST_SIZE))


class Answer(NamedTuple):
    facts: tuple[str, ...] = ()
    denied: tuple[str, ...] = ()
    unscripted: tuple[str, ...] = ()
    asked: int = 1
    """How many subjects and aspects the question named."""


class Request(NamedTuple):
    order: str
    side: str | None = None
    doses: tuple[Dose, ...] = ()
    route: str | None = None
    delay: float | None = None
    """Minutes until it is wanted. Only an episode takes orders for later."""
    infusion: bool = False


@dataclass(frozen=True)
class Match:
    channel: Literal["question", "action"]
    phrase: str
    outcome: Outcome
    weight: int = 1
    answer: Answer | None = None
    requests: tuple[Request, ...] = ()
    declined: tuple[str, ...] = ()
    stopped: tuple[str, ...] = ()
    vague: tuple[str, ...] = ()
    """Studies named with no site."""
    unread: tuple[str, ...] = ()
    """Parts of a compound action that meant nothing to the matcher."""
    wait: float | None = None
    """Minutes to wait, or infinity for "until something happens"."""
    addressed: str | None = None
    records: tuple[str, ...] = ()
    lists_records: bool = False
    checks_orders: bool = False
    decision: Decision | None = None

    @property
    def ids(self) -> tuple[str, ...]:
        told = (*self.answer.facts, *self.answer.denied) if self.answer else ()
        flags = {"wait": self.wait, "(records)": self.lists_records, "(status)": self.checks_orders}
        moves = (*(name for name, flag in flags.items() if flag), *filter(None, [self.decision]))
        return (*told, *(request.order for request in self.requests), *self.records, *moves)


@dataclass(frozen=True)
class ResolvedTurn:
    matches: tuple[Match, ...]
    invites_reply: bool
    """Whether anything was asked, if only "Is that all right?"."""
    points: tuple[tuple[str, str], ...] = ()
    """Each point that was made, with the words that made it."""
    addressed: str | None = None
    """Whom the clinician last turned to."""
