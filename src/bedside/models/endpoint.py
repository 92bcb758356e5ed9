"""A model behind any OpenAI-compatible server."""

import os
import re
from typing import Any, NamedTuple

import openai
from pydantic import BaseModel, Field, ValidationError

from bedside.errors import InputError
from bedside.models.base import CallFailed, Message, ModelUnavailable, Reply

OPENAI_URL = "https://api.openai.com/v1"
TIMEOUT_SECONDS = 600
CONNECT_SECONDS = 5
FIRST_RETRIES = 1
"""Until a server has answered once, a refused connection more likely means a wrong address than bad luck."""
RETRIES = 5
LONGEST_DETAIL = 300

REFUSAL = re.compile(r"content[_ ](filter|policy|management)|invalid_prompt|data_?inspection_?failed|exists risk", re.I)
OVERFLOW = re.compile(r"context[_ ](length|size|window)|prompt is too long|range of input length", re.I)
NO_SCHEMA = re.compile(r"response[_ ]format|json[_ ]?(schema|object|mode)|structured output", re.I)
NO_MODEL = re.compile(r"model.{0,80}(not[_ ]found|not exist|not supported)|(unknown|invalid|not a valid) model", re.I)


class Endpoint(NamedTuple):
    url: str
    key_variable: str
    needs_key: bool = True


def endpoints() -> dict[str, Endpoint]:
    own = os.environ.get("OPENAI_BASE_URL", "").strip()
    return {
        "openai": Endpoint(own or OPENAI_URL, "OPENAI_API_KEY", needs_key=not own),
        "deepseek": Endpoint("https://api.deepseek.com", "DEEPSEEK_API_KEY"),
        "dashscope": Endpoint("https://dashscope-intl.aliyuncs.com/compatible-mode/v1", "DASHSCOPE_API_KEY"),
        "openrouter": Endpoint("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
        "ollama": Endpoint("http://localhost:11434/v1", "OLLAMA_API_KEY", needs_key=False),
        "vllm": Endpoint("http://localhost:8000/v1", "VLLM_API_KEY", needs_key=False),
        "llamacpp": Endpoint("http://localhost:8080/v1", "LLAMACPP_API_KEY", needs_key=False),
    }


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Answer(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Answer
    finish_reason: str | None = None


class _Cached(BaseModel):
    cached_tokens: int | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    prompt_tokens_details: _Cached | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None

    def reply(self) -> Reply:
        choice, usage = self.choices[0], self.usage or _Usage()
        content = choice.message.content or ""
        refused = choice.message.refusal or choice.finish_reason == "content_filter"
        return Reply(
            text=content if isinstance(content, str) else "".join(part.text for part in content if part.type == "text"),
            finish="refused" if refused else "length" if choice.finish_reason == "length" else "stop",
            input_tokens=usage.prompt_tokens,
            output_tokens=usage.completion_tokens,
            cached_tokens=(usage.prompt_tokens_details or _Cached()).cached_tokens,
        )


def _address(url: str) -> str:
    """The server's name for messages, without a path or query, which may hold a token."""
    found = re.match(r"https?://([\w.-]+|\[[\da-fA-F:]+\])(:\d{1,5})?(?=[/?]|$)", url, re.ASCII)
    if not found or not url.isprintable():
        raise InputError("OPENAI_BASE_URL should look like http://localhost:8000/v1, with no user or password in it.")
    return found[0]


class EndpointModel:
    def __init__(self, name: str, endpoint: Endpoint) -> None:
        self._name = name
        self._endpoint = endpoint
        self._address = _address(endpoint.url)
        self._key = os.environ.get(endpoint.key_variable, "").strip()
        if endpoint.needs_key and not self._key:
            raise InputError(f"{endpoint.key_variable} is not set, and {name} at {self._address} needs it.")
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{endpoint.key_variable} holds characters that no key has.")
        self._formats = ["json_schema", "json_object", None]
        self._has_answered = False
        self._client: openai.AsyncOpenAI | None = None

    async def complete(self, messages: list[Message], schema: dict[str, Any]) -> Reply:
        form = self._formats[0]
        body: dict[str, Any] = {"model": self._name, "messages": messages}
        if form:
            described = {"json_schema": {"name": "reply", "strict": True, "schema": schema}}
            body["response_format"] = {"type": form} | (described if form == "json_schema" else {})
        try:
            reply = _Completion.model_validate_json(await self._post(body)).reply()
        except openai.APIStatusError as error:
            if form and error.status_code in (400, 422) and NO_SCHEMA.search(error.response.text):
                self._formats = [other for other in self._formats if other != form]
                return await self.complete(messages, schema)
            return self._refused(error)
        except openai.APIConnectionError:  # on this transport a refused connection is reported as a timeout too
            raise self._failure(f"{self._address} could not be reached in time.", at_first_contact=True) from None
        except ValidationError:
            raise self._failure(
                f"{self._address} did not answer with a chat completion.", at_first_contact=True
            ) from None
        self._has_answered = True
        return reply

    async def close(self) -> None:
        if self._client:
            await self._client.close()

    async def _post(self, body: dict[str, Any]) -> str:
        self._client = self._client or openai.AsyncOpenAI(
            base_url=self._endpoint.url,
            api_key=self._key or "none",
            timeout=openai.Timeout(TIMEOUT_SECONDS, connect=CONNECT_SECONDS),
            http_client=openai.DefaultAioHttpClient(),
        )
        retries = RETRIES if self._has_answered else FIRST_RETRIES
        try:
            return await self._client.post(
                "/chat/completions", body=body, cast_to=str, options={"max_retries": retries}
            )
        except (openai.RateLimitError, openai.InternalServerError):
            if retries == RETRIES:
                raise
            self._has_answered = True  # busy or faulty, but there
            return await self._post(body)

    def _refused(self, error: openai.APIStatusError) -> Reply:
        status, text = error.status_code, error.response.text
        said = error.body.get("message", text) if isinstance(error.body, dict) else text
        detail = " ".join(str(said).replace(self._key or "\0", "[key]").split())[:LONGEST_DETAIL]
        if status in (400, 403) and REFUSAL.search(text):
            return Reply(finish="refused")
        if status in (400, 413) and OVERFLOW.search(text):
            return Reply(finish="context_overflow")
        if status in (401, 403):
            # The server's own words are left out: they often quote part of the key.
            state = "refused the key in" if self._key else "wants a key; set"
            raise ModelUnavailable(f"{self._address} {state} {self._endpoint.key_variable} (HTTP {status}).")
        if status == 402 or (status == 429 and "insufficient_quota" in text):
            raise ModelUnavailable(f"The account at {self._address} has no credit left (HTTP {status}).")
        if status == 404 or (status == 400 and NO_MODEL.search(text)):
            raise ModelUnavailable(f"{self._address} does not serve the model {self._name} at that path: {detail}")
        raise self._failure(f"{self._address} answered HTTP {status}: {detail}", at_first_contact=status == 405)

    def _failure(self, message: str, at_first_contact: bool) -> Exception:
        return ModelUnavailable(message) if at_first_contact and not self._has_answered else CallFailed(message)
