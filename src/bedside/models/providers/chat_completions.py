"""OpenAI's chat completions, which most servers speak, through our own client. This is the fast path."""

import re
from typing import Any

from pydantic_core import to_json
from yarl import URL

from bedside.models.base import LENGTH_SETTINGS, AttemptFailed, Message, Reply, Request
from bedside.models.http_client import HttpClient
from bedside.models.providers.base import SERVER_LIMIT, ErrorResponse, OutputMode
from bedside.models.providers.completions import ChatCompletion, completion_in
from bedside.models.providers.streams import is_stream, joined
from bedside.models.servers import ServerStatus

ASKS_FOR_STREAM = re.compile(r"\bstream", re.I)
IGNORED_AT = {"api.anthropic.com": ("reasoning_effort", "seed")}
"""The settings that a vendor's OpenAI-compatible layer takes and does nothing with."""


def _on_wire(message: Message) -> Any:
    if message["role"] == "tool":
        return {"role": "tool", "tool_call_id": message["tool_call_id"], "content": message["content"]}
    if "images" in message:
        images = [{"type": "image_url", "image_url": {"url": image.url}} for image in message["images"]]
        return {"role": "user", "content": [{"type": "text", "text": message["content"]}, *images]}
    if "tool_calls" not in message:
        return message
    kept = message.get("vendor_data") or {"message": {}, "calls": [{}] * len(message["tool_calls"])}
    calls = [
        {"id": call["id"], "type": "function", "function": {"name": call["name"], "arguments": call["arguments"]}} | own
        for call, own in zip(message["tool_calls"], kept["calls"], strict=True)
    ]
    return {"role": "assistant", "content": message["content"] or None, "tool_calls": calls} | kept["message"]


class ChatCompletions:
    """Streams only if the settings ask for it, or once the server has refused a call for not streaming."""

    output_modes: tuple[OutputMode, ...] = ("json_schema", "json_object", "text")

    def __init__(self, name: str, server: ServerStatus, extra_body: dict[str, Any]) -> None:
        self._name = name
        self._extra_body = extra_body
        self._line = HttpClient(server.url, server.endpoint)
        self._ignored = IGNORED_AT.get(URL(server.url).host or "", ())
        self._streams = bool(extra_body.get("stream"))

    async def send(self, request: Request, settings: dict[str, Any], mode: OutputMode) -> Reply:
        """Makes one attempt. Raises `ErrorResponse` or `AttemptFailed` if it gets no answer."""
        body = self._body(request, settings, mode)
        response = await self._line.send("POST", "chat/completions", to_json(body))
        content = joined(response.body) if response.status == 200 and is_stream(response.body) else response.body
        completion = completion_in(content)
        if response.status == 200 and completion:
            self._check(completion)
            if reply := completion.reply():
                reply.ignored = [name for name in self._ignored if name in body]
                if reply.finish == "length":
                    caps = (f"{name} ({body[name]})" for name in LENGTH_SETTINGS if name in body)
                    reply.cap = next(caps, SERVER_LIMIT)
                return reply
            if completion.fault:
                raise AttemptFailed("no_answer", f"{completion.fault}.", billed=completion.billed)
        completion = completion or ChatCompletion()
        error = ErrorResponse(
            completion.status if response.status == 200 else response.status,
            content[:10_000].decode(errors="replace"),
            said=completion.complaint,
            code=completion.error_code,
            hint=response.hint,
            billed=completion.billed,
        )
        if error.status == 400 and not body.get("stream") and ASKS_FOR_STREAM.search(error.said or error.body):
            self._streams = True
            raise AttemptFailed("setting", "answers only as a stream.")
        raise error

    async def close(self) -> None:
        """Lets go of connections. A later attempt opens them again."""
        await self._line.close()

    def _check(self, completion: ChatCompletion) -> None:
        """Lets a subclass turn down a completion, by raising."""

    def _body(self, request: Request, settings: dict[str, Any], mode: OutputMode) -> dict[str, Any]:
        messages = list(map(_on_wire, request.messages))
        body = self._extra_body | settings | {"model": self._name, "messages": messages}
        if request.tools:
            body["tools"] = [{"type": "function", "function": tool} for tool in request.tools]
        if mode == "json_schema":
            described = {"name": "reply", "strict": True, "schema": request.schema}
            body.setdefault("response_format", {"type": mode, "json_schema": described})
        elif mode == "json_object":
            body.setdefault("response_format", {"type": mode})
        if self._streams:
            body = {"stream_options": {"include_usage": True}} | body | {"stream": True}
        return body
