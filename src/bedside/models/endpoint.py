"""A model behind any OpenAI-compatible server, and what is done about each way in which a call can fail."""

import asyncio
import itertools
import random
import re
import time
from typing import Any, NamedTuple

from pydantic_core import to_json

from bedside.models.addresses import Endpoint
from bedside.models.base import (
    LENGTH_SETTINGS,
    NO_TAB,
    CallFailed,
    Message,
    ModelUnavailable,
    Reply,
    Schema,
    Setback,
    Tab,
)
from bedside.models.completions import completion_in
from bedside.models.line import Line, NoResponse, Response

ATTEMPTS = 10
MOST_COSTLY_ATTEMPTS = 3
"""For a timeout or an empty reply, each of which may be paid for in full."""
FIRST_ATTEMPTS = 2
"""Until a server has answered once, a refused connection or a web page more likely means a wrong address."""
FIRST_WAIT = 0.25
LONGEST_WAIT = 60
LONGEST_DETAIL = 300
LONGEST_SILENCE = 3600
"""A server that refuses all for so long, and does not say until when, has more likely run out of quota."""

REFUSAL = re.compile(
    r"content[_ ](filter|policy|management)|invalid_prompt|data_?inspection_?failed|exists risk"
    r"|requires moderation|input was flagged|(bio|cyber)_policy",
    re.I,
)
OVERFLOW = re.compile(
    r"context[_ ](length|size|window)|prompt is too long|range of input length"
    r"|input token count.{0,40}exceeds",
    re.I,
)
NO_SCHEMA = re.compile(r"response[_ ]format|json[_ ]?(schema|object|mode)|structured output", re.I)
UNSUPPORTED = re.compile(r"unsupported|not support|deprecated", re.I)
NO_MODEL = re.compile(r"model.{0,80}(not[_ ]found|not exist|not supported)|(unknown|invalid|not a valid) model", re.I)
NO_CREDIT = re.compile(r"insufficient_quota|billing_hard_limit|insufficient (balance|credit)", re.I)
NEVER_FITS = re.compile(r"request too large", re.I)


class _Retry(NamedTuple):
    setback: Setback
    message: str
    hint: float | None = None
    may_be_wrong_address: bool = False
    billed: tuple[int, int] | None = None


def _cap_in(body: dict[str, Any]) -> str:
    named = (f"{name} ({body[name]})" for name in LENGTH_SETTINGS if name in body)
    return next(named, "the server's own limit, as no max_tokens was set")


class EndpointModel:
    def __init__(self, name: str, endpoint: Endpoint, options: dict[str, Any], lines: dict[object, Line]) -> None:
        """`lines` is shared with other models, so that those on one server have one limit."""
        endpoint.check(name)
        self._name = name
        self._endpoint = endpoint
        self._options = options
        self._address = endpoint.address
        self._formats = ["json_schema", "json_object", None]
        self._takes_temperature = True
        self._lines = [lines.setdefault((url, endpoint), Line(url, endpoint)) for url in endpoint.urls]
        self._rotation = itertools.cycle(self._lines)

    async def complete(
        self, messages: list[Message], schema: Schema, temperature: float | None = None, tab: Tab = NO_TAB
    ) -> Reply:
        met: list[Setback] = []
        line = next(self._rotation)
        while True:
            # A call keeps its place while it waits, so that one which was told to wait is not replaced by another.
            async with line.throttle:
                while True:
                    await tab.open()
                    result = await self._attempt(line, messages, schema, temperature)
                    if isinstance(result, Reply):
                        return result
                    met.append(result.setback)
                    wait = self._wait(result, met)
                    await tab.lost(result.setback, wait or 0, result.billed)
                    if wait is None:
                        raise self._failure(result.message, result.may_be_wrong_address)
                    await asyncio.sleep(wait)
                    if self._lines[1:] or line.throttle.is_over_limit:
                        break
            line = self._lines[(self._lines.index(line) + 1) % len(self._lines)]

    async def close(self) -> None:
        for line in self._lines:
            await line.close()

    def _wait(self, retry: _Retry, met: list[Setback]) -> float | None:
        """None when it is time to give up. A rate limit never is a reason to."""
        if retry.setback == "setting":
            return 0
        faults = len(met) - met.count("rate_limit") - met.count("setting")
        doubtful = retry.may_be_wrong_address and not any(line.has_answered for line in self._lines)
        most = FIRST_ATTEMPTS * len(self._lines) if doubtful else ATTEMPTS
        costly = met.count("timeout") + met.count("no_answer")
        if retry.setback != "rate_limit" and (faults >= most or costly >= MOST_COSTLY_ATTEMPTS):
            return None
        if retry.hint:
            return retry.hint * random.uniform(1, 1.2)
        return min(FIRST_WAIT * 2.0 ** min(len(met) - 1, 20), LONGEST_WAIT) * random.uniform(0.5, 1)

    async def _attempt(
        self, line: Line, messages: list[Message], schema: Schema, temperature: float | None
    ) -> Reply | _Retry:
        form, cuts = self._formats[0], line.throttle.cuts
        body = self._options | {"model": self._name, "messages": messages}
        if temperature is not None:
            body["temperature"] = temperature
        left_out = not self._takes_temperature and body.pop("temperature", None) is not None
        if form:
            described = {"json_schema": {"name": "reply", "strict": True, "schema": schema}}
            body["response_format"] = {"type": form} | (described if form == "json_schema" else {})
        try:
            response = await line.send("POST", "chat/completions", to_json(body))
        except NoResponse as error:
            return _Retry(error.setback, f"{self._address} {error}.", None, error.setback == "unreachable")
        completion = completion_in(response.body)
        if response.status == 200 and completion and (reply := completion.reply()):
            line.has_answered, line.refusing_since, reply.temperature_refused = True, None, left_out
            line.throttle.answered()
            if reply.finish == "length":
                reply.cap = _cap_in(body)
            return reply
        if response.status == 200 and completion and completion.fault:
            line.has_answered = True
            return _Retry("no_answer", f"{self._address} {completion.fault}.", billed=completion.billed)
        status = completion.status if completion and response.status == 200 else response.status
        result = self._make_sense_of(
            response._replace(status=status), completion.complaint if completion else None, body
        )
        line.has_answered |= status != 200 and status != 405  # busy or faulty, but there
        if isinstance(result, _Retry) and (result.setback == "rate_limit" or status in (503, 529)):
            line.throttle.limited(cuts)
        if isinstance(result, _Retry) and result.setback == "rate_limit":
            line.refusing_since = None if result.hint else line.refusing_since or time.monotonic()
            if line.refusing_since and time.monotonic() - line.refusing_since > LONGEST_SILENCE:
                raise ModelUnavailable(f"For an hour, {result.message}")
        return result._replace(billed=completion.billed) if isinstance(result, _Retry) and completion else result

    def _make_sense_of(self, response: Response, said: str | None, sent: dict[str, Any]) -> Reply | _Retry:
        status, text = response.status, response.body[:10_000].decode(errors="replace")
        detail = " ".join(self._endpoint.without_secrets(said or text).split())[:LONGEST_DETAIL]
        answered = f"{self._address} answered HTTP {status}: {detail}"
        # DashScope also says "insufficient_quota" of a passing throttle.
        lacks_credit = status in (200, 400, 429) and NO_CREDIT.search(text) and "aliyuncs" not in self._address
        if status == 402 or lacks_credit:
            raise ModelUnavailable(f"The account at {self._address} has no credit left (HTTP {status}).")
        if status == 200 and said and REFUSAL.search(text):
            return Reply(finish="refused")
        if status == 200:
            is_other_service = text.lstrip()[:1] not in ("", "{")
            return _Retry("garbled", f"{self._address} did not answer with a chat completion.", None, is_other_service)
        if status in (400, 403) and REFUSAL.search(text):
            return Reply(finish="refused")
        if status in (400, 413) and OVERFLOW.search(text):
            if any(name in sent and name in text for name in LENGTH_SETTINGS) and len(sent["messages"]) <= 2:
                raise CallFailed(answered)  # the setting leaves no room for even a first turn, which is no one's care
            return Reply(finish="context_overflow")
        if status in (400, 422) and self._gives_up_a_setting(text, sent):
            return _Retry("setting", answered)
        if status in (401, 403):
            # The server's own words are left out: they often quote part of the key.
            state = "refused the key in" if self._endpoint.key else "wants a key; set"
            raise ModelUnavailable(f"{self._address} {state} {self._endpoint.key_source} (HTTP {status}).")
        if status == 404 or (status == 400 and NO_MODEL.search(text)):
            raise ModelUnavailable(f"{self._address} does not serve the model {self._name} at that path: {detail}")
        if status == 429 and not NEVER_FITS.search(text):
            return _Retry("rate_limit", answered, response.hint)
        if status >= 500 or status in (408, 409):
            return _Retry("server_error", answered, response.hint)
        raise self._failure(answered, may_be_wrong_address=status == 405)

    def _gives_up_a_setting(self, complaint: str, sent: dict[str, Any]) -> bool:
        if "temperature" in sent and "temperature" in complaint and UNSUPPORTED.search(complaint):
            self._takes_temperature = False
        elif "response_format" in sent and NO_SCHEMA.search(complaint):
            self._formats = [form for form in self._formats if form != sent["response_format"]["type"]]
        else:
            return False
        return True

    def _failure(self, message: str, may_be_wrong_address: bool) -> Exception:
        is_wrong = may_be_wrong_address and not any(line.has_answered for line in self._lines)
        return ModelUnavailable(message) if is_wrong else CallFailed(message)
