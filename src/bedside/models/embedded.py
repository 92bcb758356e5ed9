"""A model run in this process by mistralrs, so that Bedside works with no key and no server."""

import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from bedside.core.errors import InputError
from bedside.core.files import read_json
from bedside.models.base import NO_OBSERVER, CallFailed, CallObserver, ImagesRefused, Message, Reply, Request
from bedside.models.hub import snapshot

QUANTISATION = "Q8_0"
LONGEST_TEXT = 400
LONGEST_ITEM = 100
LONGEST_LIST = 10
LONGEST_FIELD = 200
MOST_RECORDS = (4, 2)
"""In a list of objects, and in such a list inside one."""
MOST_TOKENS = 2048
MAX_CONFIG_BYTES = 10_000_000


def _bounded(schema: Any, longest: int = LONGEST_TEXT, depth: int = 0) -> Any:
    """A small model seldom closes a string, a number or a list unless the grammar makes it."""
    kind = schema.get("type", [])
    if kind == "array":
        records = schema["items"].get("type") == "object"
        items = _bounded(schema["items"], LONGEST_FIELD if records else LONGEST_ITEM, depth + 1)
        return schema | {"items": items, "maxItems": MOST_RECORDS[depth > 0] if records else LONGEST_LIST}
    if kind == "object":
        definitions = {name: _bounded(inner, LONGEST_FIELD, 1) for name, inner in schema.get("$defs", {}).items()}
        properties = {name: _bounded(inner, longest, depth) for name, inner in schema["properties"].items()}
        return schema | {"properties": properties, "$defs": definitions}
    if kind == "integer":
        return schema | {"minimum": 0, "maximum": 9999}
    return schema | {"maxLength": longest} if "string" in kind and "enum" not in schema else schema


@cache
def _thread() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(max_workers=1)  # a runner takes one call at a time


@cache
def _runner(name: str) -> tuple[Any, bool]:
    """Returns one copy of the weights, however many roles they play, and whether they take images."""
    os.environ.setdefault("RUST_LOG", "off")
    try:
        import mistralrs
    except ImportError:
        raise InputError("local: models need mistralrs, which has no build for this platform.") from None
    folder = Path(name).expanduser()
    if not folder.is_dir():
        folder = snapshot(name, ["*.safetensors", "tokenizer.json"])
    if not (folder / "config.json").is_file():
        raise InputError(f"{folder} is not a model's folder: it has no config.json.")
    config = read_json(folder / "config.json", MAX_CONFIG_BYTES)
    has_vision = isinstance(config, dict) and "vision_config" in config
    kind = mistralrs.Which.MultimodalPlain if has_vision else mistralrs.Which.Plain
    try:
        return mistralrs.Runner(kind(model_id=str(folder)), in_situ_quant=QUANTISATION), has_vision  # type: ignore[arg-type]
    except ValueError as error:
        raise InputError(f"Could not load {name}: {str(error).splitlines()[0]}") from None


def _on_wire(message: Message) -> Any:
    if "images" not in message:
        return {"role": message["role"], "content": message["content"]}
    images = [{"type": "image_url", "image_url": {"url": image.url}} for image in message["images"]]
    return {"role": "user", "content": [*images, {"type": "text", "text": message["content"]}]}


class EmbeddedModel:
    """A model from the Hugging Face Hub or a folder, which runs on this machine's CPU."""

    def __init__(self, name: str, options: dict[str, Any]) -> None:
        self._name = name
        self._options: dict[str, Any] = {"max_tokens": MOST_TOKENS, "temperature": 0} | options
        if strange := set(options) - {"max_tokens", "temperature", "top_p"}:
            raise InputError(f"local:{name} has no setting {min(strange)}; it takes temperature, top_p and max_tokens.")

    async def complete(self, request: Request, observer: CallObserver = NO_OBSERVER) -> Reply:
        """Generates a reply in another thread, and returns it."""
        await observer.open(self._options["max_tokens"])
        options = self._options if request.temperature is None else self._options | {"temperature": request.temperature}
        return await asyncio.get_running_loop().run_in_executor(_thread(), self._complete, request, options)

    async def close(self) -> None:
        """Does nothing, as there is no connection and the weights stay for the next call."""

    def _complete(self, request: Request, options: dict[str, Any]) -> Reply:
        runner, has_vision = _runner(self._name)
        if request.messages[-1].get("images") and not has_vision:
            raise ImagesRefused(f"{self._name} is not a vision model")
        from mistralrs import ChatCompletionRequest

        if request.schema:
            grammar = json.dumps(_bounded(request.schema) | {"x-guidance": {"whitespace_flexible": False}})
            options = options | {"grammar": grammar, "grammar_type": "json_schema"}
        messages = list(map(_on_wire, request.messages))
        try:
            response = runner.send_chat_completion_request(
                ChatCompletionRequest(messages=messages, model="default", **options)
            )
        except ValueError as error:
            if "sequence length is greater than" in str(error):
                return Reply(finish="context_overflow")
            raise CallFailed(f"{self._name} failed: {error}") from None
        choice = response.choices[0]
        is_cut_off = choice.finish_reason == "length"
        return Reply(
            text=choice.message.content or "",
            finish="length" if is_cut_off else "stop",
            cap=f"max_tokens ({options['max_tokens']})" if is_cut_off else None,
            input_tokens=response.usage.prompt_tokens,
            output_tokens=response.usage.completion_tokens,
        )
