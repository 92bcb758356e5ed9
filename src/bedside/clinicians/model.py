"""A language model as the clinician."""

from typing import Any

from pydantic import ValidationError

from bedside.clinicians.base import GaveUp
from bedside.errors import first_problem
from bedside.events import Observation, Turn
from bedside.models.base import Message, Model, Reply
from bedside.models.replies import UnusableReply, object_in
from bedside.prompts import prompt

ATTEMPTS = 3
FIELDS: dict[str, Any] = {
    "speak": {"type": "string"},
    "actions": {"type": "array", "items": {"type": "string"}},
    "eos": {"type": "boolean"},
    "diagnosis": {"type": ["string", "null"]},
}
# Strict mode wants every property required, so an absent diagnosis is null.
SCHEMA = {"type": "object", "properties": FIELDS, "required": list(FIELDS), "additionalProperties": False}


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
    def __init__(self, model: Model) -> None:
        self._model = model
        self._messages = [Message(role="system", content=prompt("clinician"))]

    async def respond(self, seen: Observation) -> Turn:
        text = seen.text
        for _ in range(ATTEMPTS):
            asking = [*self._messages, Message(role="user", content=text)]
            reply = await self._model.complete(asking, SCHEMA)
            if reply.finish in ("refused", "context_overflow"):
                raise GaveUp(reply.finish)
            try:
                turn = _turn_in(reply)
            except UnusableReply as problem:
                # Added to the same message, as some chat templates refuse two user messages in a row.
                text += f"\n\n{prompt('retry', problem=problem)}"
                continue
            self._messages = [*asking, Message(role="assistant", content=turn.model_dump_json())]
            return turn
        raise GaveUp("bad_output")
