"""What a clinician is, and one consultation from start to end."""

from typing import Protocol

from bedside.encounter import Encounter
from bedside.events import Observation, Turn
from bedside.models.conversation import NoAnswer


class Clinician(Protocol):
    async def respond(self, seen: Observation) -> Turn: ...


async def consult(clinician: Clinician, encounter: Encounter) -> None:
    seen = await encounter.reset()
    while not seen.done:
        try:
            turn = await clinician.respond(seen)
        except NoAnswer as failure:  # its own fault, so the encounter is graded as it stands
            encounter.abandon(failure.reason)
            return
        seen = await encounter.step(turn)
