"""A language model that answers in JSON, as the clinician."""

import json
from typing import Any, TypeVar

from pydantic import ValidationError

from bedside.clinicians.base import ModelOptions
from bedside.core.errors import first_problem
from bedside.core.turns import Observation, Turn
from bedside.models.actions import ACTION_SCHEMA, from_wire, to_wire
from bedside.models.base import Model, Reply, Schema
from bedside.models.conversation import Conversation
from bedside.models.replies import UnusableReply, object_in
from bedside.models.response_models import ResponseModel, record
from bedside.prompts import prompt

FIELDS: dict[str, Any] = {
    "speak": {"type": "string"},
    "actions": {"type": "array", "items": {"type": "string"}},
    "eos": {"type": "boolean"},
    "diagnosis": {"type": ["string", "null"]},
}
SCHEMA = record(FIELDS)
TYPED_SCHEMA = record(FIELDS | {"actions": {"type": "array", "items": ACTION_SCHEMA}})
S = TypeVar("S", bound=ResponseModel)


def _turn_in(reply: Reply) -> Turn:
    fields = object_in(reply, FIELDS)
    strange = [key for key in fields if key not in FIELDS]
    if strange and not {"speak", "actions"} <= set(fields):
        # It may be a misnamed field, and dropping it would drop the clinician's words or orders.
        raise UnusableReply(f"it had the unknown key {strange[0][:40]!r}")
    given = {key: fields[key] for key in FIELDS if fields.get(key) not in (None, "")}
    actions = given.get("actions", [])
    given["actions"] = [from_wire(action) for action in (actions if isinstance(actions, list) else [actions])]
    try:
        return Turn.model_validate(given)
    except ValidationError as error:
        raise UnusableReply(first_problem(error)) from None


def as_reply(turn: Turn) -> str:
    """Returns a turn as the JSON that a model would have written for it."""
    fields = turn.model_dump() | {"actions": [to_wire(action) for action in turn.actions]}
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def json_instructions(typed: bool, options: ModelOptions | None = None) -> str:
    """The system message of the JSON interface, with or without typed actions."""
    return prompt("clinician", typed=typed, instructions=(options or ModelOptions()).role)


class ModelClinician:
    """Has a model write each turn as one JSON object."""

    def __init__(self, model: Model, options: ModelOptions | None = None, temperature: float | None = None) -> None:
        self._model = model
        self._options = options or ModelOptions()
        self._temperature = temperature
        self._schema: Schema = {}

    def begin(self, seen: Observation) -> None:
        """Starts a turn, and before the first the conversation. The first observation says which actions to ask for."""
        if not self._schema:
            self._schema = TYPED_SCHEMA if seen.typed_actions else SCHEMA
            instructions = json_instructions(seen.typed_actions, self._options)
            self._conversation = Conversation("clinician", self._model, instructions, rejected=self._options.rejected)
        self._conversation.show(seen.images)

    async def respond(self, seen: Observation) -> Turn:
        """Asks the model for its turn, and adds both to the conversation."""
        self.begin(seen)
        turn, asked = await self._conversation.ask(seen.text, self._schema, _turn_in, self._temperature)
        return self.take(asked, turn)

    async def draft(self, text: str, temperature: float) -> Turn:
        """Returns a turn that the model might take. It sees the encounter so far, and leaves no trace in it."""
        return (await self._conversation.ask(text, self._schema, _turn_in, temperature))[0]

    async def consider(self, text: str, shape: type[S], temperature: float) -> S:
        """Asks the model a side question, and returns its answer as a `shape`.

        This leaves no trace in the conversation.
        """
        return (await self._conversation.ask(text, shape.strict_schema(), shape.found_in, temperature))[0]

    def take(self, text: str, turn: Turn) -> Turn:
        """Adds a prompt and the turn that answers it to the conversation, and returns that turn."""
        self._conversation.remember(text, as_reply(turn))
        return turn
