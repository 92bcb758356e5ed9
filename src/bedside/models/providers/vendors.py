"""The APIs of Anthropic, Google, Azure, Bedrock and OpenAI's Responses, through pydantic-ai's model classes."""

import asyncio
import json
import warnings
from collections.abc import Iterator
from datetime import date
from typing import Any, cast, get_args

from anyio.to_thread import current_default_thread_limiter
from pydantic_ai import exceptions
from pydantic_ai.messages import ModelResponse
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings, ThinkingEffort
from pydantic_ai.tools import ToolDefinition

from bedside.core.errors import InputError
from bedside.models.base import LENGTH_SETTINGS, AttemptFailed, CallFailed, ModelUnavailable, Reply, Request, cap_in
from bedside.models.http_client import LONGEST_HINT, hint_in
from bedside.models.providers.base import SERVER_LIMIT, Cause, ErrorResponse, OutputMode
from bedside.models.providers.vendor_clients import MOST_THREADS, SENT, SentRequest, VendorClient, vendor_client
from bedside.models.providers.vendor_messages import reply_in, vendor_messages
from bedside.models.servers import ServerStatus

CAP_FIELDS = (*LENGTH_SETTINGS, "max_output_tokens", "maxOutputTokens", "maxTokens")
WIRE_FIELDS = {
    "temperature": ("temperature",),
    "top_p": ("top_p", "topP"),
    "seed": ("seed",),
    "reasoning_effort": ("reasoning_effort", "effort", "thinking", "thinkingConfig", "reasoningConfig"),
    **dict.fromkeys(LENGTH_SETTINGS, CAP_FIELDS),
}
"""What vendors call each setting. One that shows under none of its names in a request was dropped by the library."""
CAUSES: dict[type[Exception], Cause] = {
    exceptions.ModelQuotaExceededError: "no_credit",
    exceptions.ModelContextWindowExceededError: "overflow",
    exceptions.ModelAuthenticationError: "key",
    exceptions.ModelNotFoundError: "no_model",
    exceptions.ModelRateLimitError: "rate_limit",
    exceptions.ModelUnavailableError: "server_error",
    exceptions.ModelServerError: "server_error",
    exceptions.ModelTimeoutError: "server_error",
}
LONGEST_DETAIL = 300

# The report names what was dropped or rerouted. The library would print that too, with a path and a line of code.
warnings.filterwarnings("ignore", category=UserWarning, module=r"pydantic_ai\.|bedside\.models\.providers\.")


def _fields_in(body: Any, depth: int = 3) -> Iterator[tuple[str, Any]]:
    """Settings lie near the top of a request, and never in a list, as messages and tools do."""
    if isinstance(body, dict) and depth:
        for name, value in body.items():
            yield name, value
            yield from _fields_in(value, depth - 1)


def _message_in(body: object) -> str | None:
    """An error's own words, without the headers and codes that some SDKs keep beside them."""
    messages = (value for name, value in _fields_in(body) if name.lower() == "message" and isinstance(value, str))
    return next(messages, None)


class VendorApi:
    """Sends each request once, with the library's retries off, and checks which settings really went out."""

    output_modes: tuple[OutputMode, ...] = ("json_schema", "text")

    def __init__(self, name: str, server: ServerStatus, extra_body: dict[str, Any]) -> None:
        self._name = name
        self._server = server
        self._extra_body = extra_body
        # Made now, so that a missing library or credential is told before anything is paid for.
        self._client: VendorClient | None = vendor_client(name, server, extra_body)

    async def send(self, request: Request, settings: dict[str, Any], mode: OutputMode) -> Reply:
        """Makes one attempt. Raises `ErrorResponse` or `AttemptFailed` if it gets no answer."""
        client = self._client = self._client or vendor_client(self._name, self._server, self._extra_body)
        current_default_thread_limiter().total_tokens = MOST_THREADS  # 40 by default, which would cap boto3's calls
        SENT.set(SentRequest())
        response = await self._respond(client, request, settings, mode)
        sent = dict(_fields_in(json.loads(SENT.get().body or b"{}")))
        reply = reply_in(response)
        reply.ignored = [name for name in settings if not any(field in sent for field in WIRE_FIELDS[name])]
        retired = client.model.profile.get("deprecation")
        if retired and (retired.retirement_date or date.min) <= date.today():
            reply.rerouted_to = retired.rerouted_to
        if reply.finish == "length":
            reply.cap = next((f"max_tokens ({sent[field]})" for field in CAP_FIELDS if field in sent), SERVER_LIMIT)
        return reply

    async def close(self) -> None:
        """Lets go of connections. A later attempt opens them again."""
        if client := self._client:
            self._client = None
            await client.close()

    async def _respond(
        self, client: VendorClient, request: Request, settings: dict[str, Any], mode: OutputMode
    ) -> ModelResponse:
        seconds = self._server.endpoint.timeout_seconds
        own = cast(ModelSettings, self._model_settings(settings) | client.settings)
        try:
            async with asyncio.timeout(seconds):
                messages = vendor_messages(request.messages)
                return await client.model.request(messages, own, _parameters(client.model, request, mode))
        except TimeoutError:
            raise AttemptFailed("timeout", f"did not answer in {seconds:g} seconds.") from None
        except exceptions.ContentFilterError:
            return ModelResponse([], finish_reason="content_filter")
        except Exception as error:  # each SDK also has errors of its own, which the library lets through
            raise self._translated(error, mode) from None

    def _model_settings(self, settings: dict[str, Any]) -> dict[str, Any]:
        own: dict[str, Any] = {name: settings[name] for name in ("temperature", "top_p", "seed") if name in settings}
        if cap := cap_in(settings):
            own["max_tokens"] = cap
        if effort := settings.get("reasoning_effort"):
            if effort not in (levels := ("none", *get_args(ThinkingEffort))):
                raise InputError(f"reasoning_effort for {self._name} should be one of {', '.join(levels)}.")
            own["thinking"] = False if effort == "none" else effort
        return own | {"cache": True, "framing_announcement": "never"}

    def _translated(self, error: Exception, mode: OutputMode) -> Exception:
        endpoint, sent = self._server.endpoint, SENT.get()
        detail = " ".join(endpoint.without_secrets(sent.without_tokens(str(error))).split())[:LONGEST_DETAIL]
        cause = next((cause for kind, cause in CAUSES.items() if isinstance(error, kind)), None)
        if isinstance(error, exceptions.ModelSchemaTooComplexError) and mode != "text":
            return ErrorResponse(400, detail, cause="schema")
        if isinstance(error, exceptions.ModelHTTPError):
            hint = hint_in(error.headers or {}) or min(error.retry_after or 0, LONGEST_HINT) or None
            body = error.body if isinstance(error.body, str) else json.dumps(error.body, default=str)
            said = sent.without_tokens(_message_in(error.body) or "")
            return ErrorResponse(error.status_code, sent.without_tokens(body), said=said, hint=hint, cause=cause)
        if isinstance(error, exceptions.ModelConnectionError):
            # The errors' own words are left out, as they may quote the whole address.
            if error.phase in ("pool", "connect") or not sent.body:
                return AttemptFailed("unreachable", "could not be reached.")
            if isinstance(error, exceptions.ModelTimeoutError):
                return AttemptFailed("timeout", f"did not answer in {endpoint.timeout_seconds:g} seconds.")
            return AttemptFailed("dropped", "dropped the connection.")
        if not sent.body:
            return ModelUnavailable(f"No request for {self._name} could be sent to {endpoint.address}: {detail}")
        if isinstance(error, exceptions.ModelAPIError) and (cause or error.provider_error_code):
            # An error inside an answer whose status was 200.
            code = error.provider_error_code or ""
            return ErrorResponse(200, f"{code}: {detail}", said=detail, code=code, cause=cause)
        if isinstance(error, exceptions.UserError):
            return CallFailed(f"{self._name} cannot take this request: {detail}")
        return AttemptFailed("garbled", "sent an answer that could not be read.", may_be_wrong_address=True)


def _parameters(model: Model, request: Request, mode: OutputMode) -> ModelRequestParameters:
    tools = [
        ToolDefinition(
            name=tool["name"], description=tool["description"], parameters_json_schema=tool["parameters"], strict=False
        )
        for tool in request.tools
    ]
    if request.schema and mode == "json_schema" and model.profile.get("supports_json_schema_output"):
        shape = OutputObjectDefinition(request.schema, name="reply", strict=True)
        return ModelRequestParameters(output_mode="native", output_object=shape)
    return ModelRequestParameters(function_tools=tools)  # every prompt describes the shape of its reply too
