"""A language model as the clinician."""

from typing import Any, TypeVar

from pydantic import ValidationError

from bedside.errors import first_problem
from bedside.events import Observation, Turn
from bedside.models.base import Model, Reply
from bedside.models.conversation import Conversation
from bedside.models.replies import UnusableReply, object_in
from bedside.models.shapes import Shape, record
from bedside.prompts import prompt

FIELDS: dict[str, Any] = {
    "speak": {"type": "string"},
    "actions": {"type": "array", "items": {"type": "string"}},
    "eos": {"type": "boolean"},
    "diagnosis": {"type": ["string", "null"]},
}
SCHEMA = record(FIELDS)
S = TypeVar("S", bound=Shape)


def _turn_in(reply: Reply) -> Turn:
    fields = object_in(reply, FIELDS)
    strange = [key for key in fields if key not in FIELDS]
    if strange and not {"speak", "actions"} <= set(fields):
        # It may be a misnamed field, and dropping it would drop the clinician's words or orders.
        raise UnusableReply(f"it had the unknown key {strange[0][:40]!r}")
    given = {key: fields[key] for key in FIELDS if fields.get(key) not in (None, "")}
    if isinstance(given.get("actions"), str):
        given["actions"] = [given["actions"]]
    try:
        return Turn.model_validate(given)
    except ValidationError as error:
        raise UnusableReply(first_problem(error)) from None


class ModelClinician:
    def __init__(self, model: Model, temperature: float | None = None) -> None:
        self._conversation = Conversation(model, prompt("clinician"))
        self._temperature = temperature

    async def respond(self, seen: Observation) -> Turn:
        turn, asked = await self._conversation.ask(seen.text, SCHEMA, _turn_in, self._temperature)
        return self.take(asked, turn)

    async def draft(self, text: str, temperature: float) -> Turn:
        """A turn that it might take. Like `consider`, this sees the encounter so far and leaves no trace in it."""
        return (await self._conversation.ask(text, SCHEMA, _turn_in, temperature))[0]

    async def consider(self, text: str, shape: type[S], temperature: float) -> S:
        return (await self._conversation.ask(text, shape.strict_schema(), shape.found_in, temperature))[0]

    def take(self, text: str, turn: Turn) -> Turn:
        self._conversation.remember(text, turn.model_dump_json())
        return turn
