"""What a clinician is, and one consultation from start to end."""

from typing import Protocol

from bedside.events import Failure
from bedside.models.conversation import NoAnswer
from bedside.turns import Observation, Turn


class Clinician(Protocol):
    async def respond(self, seen: Observation) -> Turn: ...


class Playable(Protocol):
    """An `Encounter`, here or on a server."""

    async def reset(self) -> Observation: ...

    async def step(self, turn: Turn) -> Observation: ...

    def abandon(self, reason: Failure) -> None: ...


async def consult(clinician: Clinician, encounter: Playable) -> None:
    seen = await encounter.reset()
    while not seen.done:
        try:
            turn = await clinician.respond(seen)
        except NoAnswer as failure:  # its own fault, so the encounter is graded as it stands
            encounter.abandon(failure.reason)
            return
        seen = await encounter.step(turn)
