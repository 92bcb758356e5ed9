"""Joins a streamed chat completion into the one that an unstreamed call would have got."""

import json
import re
from collections import defaultdict
from typing import Any

from bedside.models.base import AttemptFailed

_DATA = re.compile(rb"^data: ?(.*?)\r?$", re.MULTILINE)
_STREAM_START = re.compile(rb"\s*(data|event|id)?:")
_TEXTS = ("content", "refusal", "reasoning", "reasoning_content")


def is_stream(body: bytes) -> bool:
    """Whether a body is server-sent events. Some servers stream without being asked, and some never do."""
    return bool(_STREAM_START.match(body))


def joined(body: bytes) -> bytes:
    """The chunks of a stream as one JSON body. Raises `AttemptFailed` if the stream was cut or is malformed."""
    events = [event for event in _DATA.findall(body) if event.strip()]
    try:
        chunks = [json.loads(event) for event in events if event != b"[DONE]"]
        whole = next((chunk for chunk in chunks if chunk.get("error")), None) or _completion(chunks)
    except (ValueError, TypeError, AttributeError, LookupError, RecursionError):
        raise AttemptFailed("garbled", "sent a stream that could not be read.") from None
    if not (whole.get("error") or whole["choices"][0]["finish_reason"]):
        raise AttemptFailed("dropped", "ended a stream before its reply was whole.")
    return json.dumps(whole).encode()


def _completion(chunks: list[dict[str, Any]]) -> dict[str, Any]:
    whole = {key: chunk[key] for chunk in chunks for key in ("usage", "system_fingerprint") if chunk.get(key)}
    choices = [chunk["choices"][0] for chunk in chunks if chunk.get("choices")]
    deltas = [choice.get("delta") or {} for choice in choices]
    message: dict[str, Any] = {key: "".join(delta.get(key) or "" for delta in deltas) or None for key in _TEXTS}
    message["reasoning_details"] = [each for delta in deltas for each in delta.get("reasoning_details") or ()] or None
    message["tool_calls"] = _tool_calls([piece for delta in deltas for piece in delta.get("tool_calls") or ()])
    finish = next((reason for choice in reversed(choices) if (reason := choice.get("finish_reason"))), None)
    return whole | {"choices": [{"message": message, "finish_reason": finish}]}


def _tool_calls(pieces: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A call's arguments come in pieces that share its index. Gemini sends each call whole, with none."""
    by_call: dict[object, list[dict[str, Any]]] = defaultdict(list)
    for place, piece in enumerate(pieces):
        by_call[piece.get("index", ("whole", place))].append(piece)
    calls = []
    for own in by_call.values():
        functions = [piece.get("function") or {} for piece in own]
        name = next((function["name"] for function in functions if function.get("name")), "")
        arguments = "".join(function.get("arguments") or "" for function in functions)
        calls.append(own[0] | {"function": {"name": name, "arguments": arguments}})
    return calls
