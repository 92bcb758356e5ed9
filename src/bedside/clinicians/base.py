"""What a clinician is, and one consultation from start to end."""

from typing import Protocol

from bedside.encounter import Encounter
from bedside.events import Ending, Observation, Turn


class Clinician(Protocol):
    async def respond(self, seen: Observation) -> Turn: ...


class GaveUp(Exception):
    """The clinician cannot go on, through its own fault. The encounter is graded as it stands."""

    def __init__(self, reason: Ending) -> None:
        self.reason: Ending = reason


async def consult(clinician: Clinician, encounter: Encounter) -> None:
    seen = await encounter.reset()
    try:
        while not seen.done:
            seen = await encounter.step(await clinician.respond(seen))
    except GaveUp as failure:
        encounter.abandon(failure.reason)
