"""A model behind any OpenAI-compatible server."""

import itertools
import re
from typing import Any

import openai
from pydantic import BaseModel, Field, ValidationError

from bedside.models.addresses import Endpoint
from bedside.models.base import CallFailed, Message, ModelUnavailable, Reply, Schema

CONNECT_SECONDS = 5
FIRST_RETRIES = 1
"""Until a server has answered once, a refused connection more likely means a wrong address than bad luck."""
RETRIES = 5
LONGEST_DETAIL = 300

REFUSAL = re.compile(r"content[_ ](filter|policy|management)|invalid_prompt|data_?inspection_?failed|exists risk", re.I)
OVERFLOW = re.compile(r"context[_ ](length|size|window)|prompt is too long|range of input length", re.I)
NO_SCHEMA = re.compile(r"response[_ ]format|json[_ ]?(schema|object|mode)|structured output", re.I)
UNSUPPORTED = re.compile(r"unsupported|not support", re.I)
NO_MODEL = re.compile(r"model.{0,80}(not[_ ]found|not exist|not supported)|(unknown|invalid|not a valid) model", re.I)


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


class EndpointModel:
    def __init__(self, name: str, endpoint: Endpoint, options: dict[str, Any]) -> None:
        endpoint.check(name)
        self._name = name
        self._endpoint = endpoint
        self._options = options
        self._address = endpoint.address
        self._formats = ["json_schema", "json_object", None]
        self._takes_temperature = True
        self._has_answered = False
        self._clients: dict[str, openai.AsyncOpenAI] = {}
        self._urls = itertools.cycle(endpoint.urls)

    async def complete(self, messages: list[Message], schema: Schema, temperature: float | None = None) -> Reply:
        form = self._formats[0]
        body = self._options | {"model": self._name, "messages": messages}
        if temperature is not None:
            body["temperature"] = temperature
        left_out = not self._takes_temperature and body.pop("temperature", None) is not None
        if form:
            described = {"json_schema": {"name": "reply", "strict": True, "schema": schema}}
            body["response_format"] = {"type": form} | (described if form == "json_schema" else {})
        try:
            reply = _Completion.model_validate_json(await self._post(body)).reply()
        except openai.APIStatusError as error:
            complaint = error.response.text if error.status_code in (400, 422) else ""
            if "temperature" in body and "temperature" in complaint and UNSUPPORTED.search(complaint):
                self._takes_temperature = False
            elif form and NO_SCHEMA.search(complaint):
                self._formats = [other for other in self._formats if other != form]
            else:
                return self._refused(error)
            return await self.complete(messages, schema, temperature)
        except openai.APIConnectionError:  # on this transport a refused connection is reported as a timeout too
            raise self._failure(f"{self._address} could not be reached in time.", at_first_contact=True) from None
        except ValidationError:
            raise self._failure(
                f"{self._address} did not answer with a chat completion.", at_first_contact=True
            ) from None
        self._has_answered = True
        reply.temperature_refused = left_out
        return reply

    async def close(self) -> None:
        while self._clients:
            await self._clients.popitem()[1].close()

    async def _post(self, body: dict[str, Any]) -> str:
        if (url := next(self._urls)) not in self._clients:
            self._clients[url] = openai.AsyncOpenAI(
                base_url=url,
                api_key=self._endpoint.key or "none",
                timeout=openai.Timeout(self._endpoint.timeout_seconds, connect=CONNECT_SECONDS),
                http_client=openai.DefaultAioHttpClient(proxy=self._endpoint.proxy),
            )
        retries = RETRIES if self._has_answered else FIRST_RETRIES
        try:
            return await self._clients[url].post(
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
        detail = " ".join(str(said).replace(self._endpoint.key or "\0", "[key]").split())[:LONGEST_DETAIL]
        if status in (400, 403) and REFUSAL.search(text):
            return Reply(finish="refused")
        if status in (400, 413) and OVERFLOW.search(text):
            return Reply(finish="context_overflow")
        if status in (401, 403):
            # The server's own words are left out: they often quote part of the key.
            state = "refused the key in" if self._endpoint.key else "wants a key; set"
            raise ModelUnavailable(f"{self._address} {state} {self._endpoint.key_source} (HTTP {status}).")
        if status == 402 or (status == 429 and "insufficient_quota" in text):
            raise ModelUnavailable(f"The account at {self._address} has no credit left (HTTP {status}).")
        if status == 404 or (status == 400 and NO_MODEL.search(text)):
            raise ModelUnavailable(f"{self._address} does not serve the model {self._name} at that path: {detail}")
        raise self._failure(f"{self._address} answered HTTP {status}: {detail}", at_first_contact=status == 405)

    def _failure(self, message: str, at_first_contact: bool) -> Exception:
        return ModelUnavailable(message) if at_first_contact and not self._has_answered else CallFailed(message)
