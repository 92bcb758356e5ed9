"""A model run in this process by mistralrs, so that Bedside works with no key and no server."""

import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from bedside.errors import InputError
from bedside.models.base import CallFailed, Message, Reply
from bedside.models.hub import snapshot

QUANTISATION = "Q8_0"
LONGEST_TEXT = 400
LONGEST_ITEM = 100
LONGEST_LIST = 10
MOST_TOKENS = 1024


def _bounded(schema: Any, longest: int = LONGEST_TEXT) -> Any:
    """A small model seldom closes a string or a list unless the grammar makes it."""
    if not isinstance(schema, dict):
        return schema
    inner = {key: _bounded(value, LONGEST_ITEM if key == "items" else longest) for key, value in schema.items()}
    kind = schema.get("type")
    if kind == "array":
        return inner | {"maxItems": LONGEST_LIST}
    return (
        inner | {"maxLength": longest} if kind == "string" or (isinstance(kind, list) and "string" in kind) else inner
    )


class EmbeddedModel:
    def __init__(self, name: str) -> None:
        self._name = name
        self._runner: Any = None
        self._thread = ThreadPoolExecutor(max_workers=1)  # a runner takes one call at a time

    async def complete(self, messages: list[Message], schema: dict[str, Any]) -> Reply:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._complete, messages, schema)

    async def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _load(self) -> Any:
        os.environ.setdefault("RUST_LOG", "off")
        try:
            import mistralrs
        except ImportError:
            raise InputError("local: models need mistralrs, which has no build for this platform.") from None
        folder = Path(self._name).expanduser()
        if not folder.is_dir():
            folder = snapshot(self._name, ["*.safetensors", "tokenizer.json"])
        if not (folder / "config.json").is_file():
            raise InputError(f"{folder} is not a model's folder: it has no config.json.")
        try:
            return mistralrs.Runner(mistralrs.Which.Plain(model_id=str(folder)), in_situ_quant=QUANTISATION)  # type: ignore[arg-type]
        except ValueError as error:
            raise InputError(f"Could not load {self._name}: {str(error).splitlines()[0]}") from None

    def _complete(self, messages: list[Message], schema: dict[str, Any]) -> Reply:
        self._runner = self._runner or self._load()
        from mistralrs import ChatCompletionRequest

        request = ChatCompletionRequest(
            messages=[{"role": message["role"], "content": message["content"]} for message in messages],
            model="default",
            max_tokens=MOST_TOKENS,
            temperature=0,
            grammar=json.dumps(_bounded(schema) | {"x-guidance": {"whitespace_flexible": False}}),
            grammar_type="json_schema",
        )
        try:
            response = self._runner.send_chat_completion_request(request)
        except ValueError as error:
            if "sequence length is greater than" in str(error):
                return Reply(finish="context_overflow")
            raise CallFailed(f"{self._name} failed: {error}") from None
        choice = response.choices[0]
        return Reply(
            text=choice.message.content or "",
            finish="length" if choice.finish_reason == "length" else "stop",
            input_tokens=response.usage.prompt_tokens,
            output_tokens=response.usage.completion_tokens,
        )
