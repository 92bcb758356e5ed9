"""What a clinician is, and one consultation from start to end."""

from typing import Literal, NamedTuple, Protocol

from bedside.core.events import Failure
from bedside.core.turns import Observation, Turn
from bedside.models.base import CallFailed, ImagesRefused
from bedside.models.conversation import NoAnswer, RejectedReply
from bedside.prompts import prompt

Interface = Literal["json", "tools", "chat"]
"""How a model takes its turns: as a JSON object, as tool calls, or as plain talk."""


class ModelOptions(NamedTuple):
    """What a model clinician is told in place of the usual instructions, and where its rejected replies go."""

    instructions: str | None = None
    rejected: list[RejectedReply] | None = None

    @property
    def role(self) -> str:
        """The instructions that come before the reply format."""
        return prompt("clinician_role") if self.instructions is None else self.instructions


class Clinician(Protocol):
    """Whoever is being tested. One is made for each encounter."""

    async def respond(self, seen: Observation) -> Turn:
        """Returns the next turn, given what has just been seen. Raises `NoAnswer` if it will not or cannot give one."""


class Playable(Protocol):
    """An `Encounter`, here or on a server."""

    async def reset(self) -> Observation:
        """Starts the encounter, and returns its opening."""

    async def step(self, turn: Turn) -> Observation:
        """Plays a turn, and returns what the clinician then sees."""

    def without_images(self) -> Observation | None:
        """Returns the latest observation with readings in place of its images, or None if that cannot be had."""

    def abandon(self, reason: Failure) -> None:
        """Ends the encounter because the clinician gave no turn."""


async def consult(clinician: Clinician, encounter: Playable) -> None:
    """Plays a clinician through an encounter, until it ends or the clinician gives no turn."""
    seen = await encounter.reset()
    while not seen.done:
        try:
            turn = await clinician.respond(seen)
        except NoAnswer as failure:  # its own fault, so the encounter is graded as it stands
            encounter.abandon(failure.reason)
            return
        except ImagesRefused as refusal:
            if not (seen.images and (in_words := encounter.without_images())):
                raise CallFailed(f"the model took no image, and there is no text in its place: {refusal}") from None
            seen = in_words
            continue
        seen = await encounter.step(turn)
