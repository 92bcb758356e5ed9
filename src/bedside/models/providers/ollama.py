"""Ollama's own API. Its OpenAI-compatible one drops the start of a long prompt in silence, and has no switch for it."""

import json
import re
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from yarl import URL

from bedside.core.images import CHARACTERS_AN_IMAGE
from bedside.models.base import (
    LENGTH_SETTINGS,
    AttemptFailed,
    Count,
    Message,
    ModelUnavailable,
    Reply,
    Request,
    ToolCall,
    cap_in,
)
from bedside.models.http_client import HttpClient, HttpResponse
from bedside.models.providers.base import SERVER_LIMIT, ErrorResponse, OutputMode
from bedside.models.providers.chat_completions import ChatCompletions
from bedside.models.providers.completions import ChatCompletion
from bedside.models.servers import ServerStatus

OVERFLOW = re.compile(r"exceeds the (available )?context")
FINGERPRINT = "fp_ollama"
OLDEST_VERSION = (0, 12, 6)
"""The first that obeys `truncate: false`."""
FIRST_CONTEXT = 8192
LARGEST_CONTEXT = 262_144
"""For a model that does not state its own."""
CHARACTERS_A_TOKEN = 3
"""Fewer than is usual, so that the first try mostly fits."""
OPTIONS = ("temperature", "top_p", "seed", "stop", "frequency_penalty", "presence_penalty")
"""The fields of chat completions that Ollama has among its `options`."""
FIELDS = ("think", "keep_alive")


class _OllamaFunction(BaseModel):
    name: str = ""
    arguments: Any = None


class _OllamaCall(BaseModel):
    id: str = ""
    function: _OllamaFunction


class _Message(BaseModel):
    content: str = ""
    thinking: str = ""
    tool_calls: list[_OllamaCall] = []


class _OllamaAnswer(BaseModel):
    message: _Message
    done: bool = False
    done_reason: str = ""
    prompt_eval_count: Count = None
    eval_count: Count = None

    def reply(self) -> Reply:
        message = self.message
        calls = [
            ToolCall(id=call.id, name=call.function.name, arguments=json.dumps(call.function.arguments or {}))
            for call in message.tool_calls
        ]
        return Reply(
            text=message.content,
            tool_calls=calls,
            vendor_data=message.thinking if calls and message.thinking else None,
            finish="length" if self.done_reason == "length" else "stop",
            input_tokens=self.prompt_eval_count,
            output_tokens=self.eval_count,
        )


class _Facts(BaseModel):
    """Parts of the answers to `api/version` and `api/show`."""

    version: str = ""
    model_info: dict[str, Any] | None = None
    capabilities: list[str] | None = None


def _on_wire(message: Message) -> Any:
    if "images" in message:
        return {**message, "images": [image.data for image in message["images"]]}
    if "tool_calls" not in message:
        return message
    calls = [
        {"id": call["id"], "function": {"name": call["name"], "arguments": json.loads(call["arguments"])}}
        for call in message["tool_calls"]
    ]
    thinking = message.get("vendor_data") or ""
    return {"role": "assistant", "content": message["content"], "thinking": thinking, "tool_calls": calls}


def _error(response: HttpResponse) -> ErrorResponse:
    return ErrorResponse(response.status, response.body[:10_000].decode(errors="replace"), hint=response.hint)


class Ollama:
    """Forbids Ollama to cut a prompt, and doubles the context as conversations grow, up to the model's own."""

    output_modes: tuple[OutputMode, ...] = ("json_schema", "text")

    def __init__(self, name: str, server: ServerStatus, extra_body: dict[str, Any]) -> None:
        self._name = name
        self._server = server
        self._extra_body = extra_body
        url = URL(server.url)
        root = url.with_path(url.path.rstrip("/").removesuffix("/v1"), keep_query=True)
        self._line = HttpClient(str(root), server.endpoint)
        own = extra_body.get("options")
        self._options: dict[str, Any] = own if isinstance(own, dict) else {}
        self._largest = 0
        self._has_vision = False

    async def send(self, request: Request, settings: dict[str, Any], mode: OutputMode) -> Reply:
        """Makes one attempt. Raises `ErrorResponse` or `AttemptFailed` if it gets no answer."""
        self._largest = self._largest or await self._largest_context()
        body, ignored = self._body(request, self._extra_body | settings, mode)
        images = [image for message in request.messages for image in message.get("images", ())]
        if images and not self._has_vision:  # it would answer as if there were none
            raise ErrorResponse(400, f"{self._name} takes no images")
        characters = len(to_json(body)) + sum(CHARACTERS_AN_IMAGE - len(image.data) for image in images)
        context = body["options"].setdefault("num_ctx", self._context_for(characters // CHARACTERS_A_TOKEN))
        response = await self._line.send("POST", "api/chat", to_json(body))
        if response.status != 200:
            if not OVERFLOW.search((error := _error(response)).body):
                raise error
            return self._full(context, Reply())
        try:
            answer = _OllamaAnswer.model_validate_json(response.body.decode(errors="replace"))
        except ValidationError:
            raise _error(response) from None
        reply = answer.reply()
        reply.ignored = ignored
        cap = body["options"].get("num_predict", 0)
        if reply.finish == "length" and 0 < cap <= (reply.output_tokens or cap):
            reply.cap = f"max_tokens ({cap})"
        elif (reply.input_tokens or 0) + (reply.output_tokens or 0) >= context:
            return self._full(context, reply)
        elif reply.finish == "length":
            reply.cap = SERVER_LIMIT
        elif not answer.done:
            raise AttemptFailed("no_answer", "broke off its reply.", billed=reply.tokens)
        elif not reply.written.strip():
            what = "reasoning and no answer" if answer.message.thinking else "an empty reply"
            raise AttemptFailed("no_answer", f"sent {what}.", billed=reply.tokens)
        return reply

    async def close(self) -> None:
        """Lets go of connections. A later attempt opens them again."""
        await self._line.close()

    async def _largest_context(self) -> int:
        address = self._server.endpoint.address
        found = re.match(r"(\d+)\.(\d+)\.(\d+)", (await self._facts("GET", "api/version")).version)
        if not found:
            raise ModelUnavailable(
                f"{address} is Ollama, which cuts long prompts in silence, and its own API (/api/chat) cannot be"
                " reached there to prevent that. Give Ollama's own address. Or raise OLLAMA_CONTEXT_LENGTH above any"
                " prompt's length, and give this endpoint `api: openai` in a `config=` file."
            )
        # Ollama's cloud, and a build from source, call themselves 0.0.0.
        if (0, 0, 0) < tuple(map(int, found.groups())) < OLDEST_VERSION:
            raise ModelUnavailable(
                f"Ollama {found[0]} at {address} cuts long prompts in silence. Upgrade it to"
                f" {'.'.join(map(str, OLDEST_VERSION))} or later."
            )
        facts = await self._facts("POST", "api/show", to_json({"model": self._name}))
        info, self._has_vision = facts.model_info or {}, "vision" in (facts.capabilities or ())
        stated = info.get(f"{info.get('general.architecture')}.context_length")
        return stated if isinstance(stated, int) and stated > 0 else LARGEST_CONTEXT

    async def _facts(self, method: str, path: str, body: bytes | None = None) -> _Facts:
        response = await self._line.send(method, path, body)
        if response.status in (401, 403, 429) or response.status >= 502:
            raise _error(response)
        try:
            return _Facts.model_validate_json(response.body)
        except ValidationError:
            return _Facts()

    def _context_for(self, tokens: int) -> int:
        """A context that holds more than so many tokens, if the model has one. It never shrinks."""
        context = self._server.contexts.get(self._name, FIRST_CONTEXT)
        while context <= tokens:
            context *= 2
        self._server.contexts[self._name] = context = min(context, self._largest)
        return context

    def _full(self, context: int, reply: Reply) -> Reply:
        """Tries again with more room, unless this is all that the model has or that the settings allow."""
        if "num_ctx" not in self._options and self._context_for(context) > context:
            raise AttemptFailed("setting", "needed a larger context.", billed=reply.tokens)
        reply.finish = "context_overflow"
        return reply

    def _body(self, request: Request, settings: dict[str, Any], mode: OutputMode) -> tuple[dict[str, Any], list[str]]:
        """The request, and the settings that have no place in it."""
        options = {name: settings.pop(name) for name in OPTIONS if name in settings}
        if cap := cap_in(settings):
            options["num_predict"] = cap
        if isinstance(options.get("stop"), str):
            options["stop"] = [options["stop"]]
        body = {name: settings.pop(name) for name in FIELDS if name in settings}
        if effort := settings.pop("reasoning_effort", None):
            body["think"] = False if effort == "none" else effort
        body |= {"model": self._name, "messages": list(map(_on_wire, request.messages))}
        body |= {"stream": False, "truncate": False, "shift": False, "options": self._options | options}
        if request.tools:
            body["tools"] = [{"type": "function", "function": tool} for tool in request.tools]
        if mode == "json_schema":
            body["format"] = request.schema
        return body, sorted(set(settings) - {"options", "stream", *LENGTH_SETTINGS})


class ChatCompletionsOrOllama(ChatCompletions):
    """Speaks chat completions until an answer shows that the server is Ollama, and then Ollama's API. That answer is
    not used.
    """

    def __init__(self, name: str, server: ServerStatus, extra_body: dict[str, Any]) -> None:
        super().__init__(name, server, extra_body)
        self._ollama = Ollama(name, server, extra_body)
        self._is_ollama = False

    async def send(self, request: Request, settings: dict[str, Any], mode: OutputMode) -> Reply:
        """Makes one attempt. Raises `ErrorResponse` or `AttemptFailed` if it gets no answer."""
        if self._is_ollama:
            return await self._ollama.send(request, settings, mode)
        return await super().send(request, settings, mode)

    async def close(self) -> None:
        """Lets go of connections. A later attempt opens them again."""
        await super().close()
        await self._ollama.close()

    def _check(self, completion: ChatCompletion) -> None:
        if completion.system_fingerprint == FINGERPRINT:
            self._is_ollama = True
            raise AttemptFailed("setting", "is Ollama, and may have cut the prompt.", billed=completion.billed)
