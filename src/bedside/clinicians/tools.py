"""A model that acts through native tool calls, as the clinician."""

import json
import re
from functools import cache
from typing import Any

import yaml
from pydantic import ValidationError

from bedside.clinicians.base import ModelOptions
from bedside.core.errors import first_problem
from bedside.core.turns import Action, Observation, Turn
from bedside.models.base import Message, Model, Reply, Tool, ToolCall
from bedside.models.conversation import Conversation
from bedside.models.replies import UnusableReply, objects_in, without_thinking
from bedside.prompts import prompt

CALL_MARKUP = re.compile(r"[<\[][|｜]?(tool.?call|function[=_ ]|python_tag|invoke )", re.I)
"""How chat templates open a tool call. It shows in the text if the server did not parse it."""
TEXT_FIELDS = {"speak": "text", "diagnose": "diagnosis"}
"""The one field of each tool that takes words and is no action."""


@cache
def tools() -> tuple[Tool, ...]:
    """Returns a tool for each verb of a typed action, and `speak`, `diagnose` and `eos` for the rest of a turn."""
    described = yaml.safe_load(prompt("tools"))
    found = []
    for name, tool in described["tools"].items():
        properties = {field: {"type": "string", "description": described["fields"][field]} for field in tool["fields"]}
        required = [] if name == "wait" else tool["fields"][:1]
        parameters = {"type": "object", "properties": properties, "required": required}
        found.append(Tool(name=name, description=tool["does"], parameters=parameters))
    return tuple(found)


def _is_tool(name: object) -> bool:
    return any(tool["name"] == name for tool in tools())


def _arguments(call: ToolCall) -> dict[str, Any]:
    if not _is_tool(call.name):
        raise UnusableReply(f"there is no tool called {call.name[:40]!r}")
    try:
        given = json.loads(call.arguments.strip() or "{}", strict=False)
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise UnusableReply(f"the arguments of {call.name} were not a JSON object")
    return {key.lower(): value for key, value in given.items() if value not in (None, "")}


def _words(name: str, arguments: dict[str, Any]) -> str:
    field = TEXT_FIELDS[name]
    # Another field would hold words of the clinician's, which would be lost.
    if set(arguments) - {field} or not isinstance(words := arguments.get(field, ""), str):
        raise UnusableReply(f"{name} takes one string, {field}")
    return words.strip()


def _turn_of(text: str, calls: list[tuple[str, dict[str, Any]]]) -> Turn:
    speech = [text, *(_words(name, arguments) for name, arguments in calls if name == "speak")]
    diagnoses = [_words(name, arguments) for name, arguments in calls if name == "diagnose"]
    try:
        return Turn(
            speak="\n".join(filter(None, dict.fromkeys(speech))),
            actions=[
                Action.model_validate(arguments | {"verb": name})
                for name, arguments in calls
                if name not in (*TEXT_FIELDS, "eos")
            ],
            eos=any(name == "eos" for name, _ in calls),
            # Several in one turn are a list, and are graded as one.
            diagnosis="; ".join(filter(None, dict.fromkeys(diagnoses))) or None,
        )
    except ValidationError as error:
        raise UnusableReply(first_problem(error)) from None


def _call_ids(calls: list[ToolCall], turn: int) -> list[str]:
    """The server's own, if it gave each call one. Ours have nine letters and digits, as Mistral's templates demand."""
    given = [call.id for call in calls]
    if all(given) and len(set(given)) == len(given):
        return given
    return [f"t{turn:04d}c{place:03d}" for place in range(len(calls))]


class ToolClinician:
    """Offers the typed actions as tools, and plays all the calls of one reply as one turn."""

    def __init__(self, model: Model, options: ModelOptions, temperature: float | None = None) -> None:
        instructions = prompt("clinician_tools", instructions=options.role)
        self._conversation = Conversation("clinician", model, instructions, tools(), options.rejected)
        self._temperature = temperature
        self._turn = 1

    async def respond(self, seen: Observation) -> Turn:
        """Returns the turn that the model's calls and text make up."""
        self._conversation.show(seen.images)
        (turn, message), asked = await self._conversation.ask(seen.text, None, self._read, self._temperature)
        self._conversation.remember(asked, message)
        self._turn += 1
        return turn

    def _read(self, reply: Reply) -> tuple[Turn, Message]:
        """The turn, and the reply as the model will see it again."""
        text = without_thinking(reply.text).strip()
        if not (text or reply.tool_calls):
            raise UnusableReply("it held no text, and no tool call that could be read")
        # Played as speech, such a call would order nothing, and nobody would be told.
        named = (each.get(key) for each in objects_in(text) for key in ("name", "verb"))
        if CALL_MARKUP.search(text) or any(map(_is_tool, named)):
            raise UnusableReply("it had a tool call in its text, where nothing carries it out")
        calls = [(call.name, _arguments(call)) for call in reply.tool_calls]
        message = Message(role="assistant", content=text)
        if calls:
            message["tool_calls"] = [
                {"id": key, "name": name, "arguments": json.dumps(arguments)}
                for key, (name, arguments) in zip(_call_ids(reply.tool_calls, self._turn), calls, strict=True)
            ]
            message["vendor_data"] = reply.vendor_data
        return _turn_of(text, calls), message
