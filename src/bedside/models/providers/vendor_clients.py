"""Sets up each vendor's SDK with our address, key, proxy and timeout, and with its own retries off."""

import inspect
import os
import ssl
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import httpx2
import truststore
from pydantic_ai.models import Model

from bedside.core.errors import InputError
from bedside.models.http_client import CONNECT_SECONDS
from bedside.models.servers import ServerStatus

CREDENTIAL_HEADERS = ("Authorization", "X-Amz-Security-Token")
"""Those whose tokens an SDK fetches by itself, so that only the request shows what they are."""
AZURE_SCOPE = "https://cognitiveservices.azure.com/.default"
MOST_THREADS = 1000
"""boto3 takes a thread and a connection for each call in flight."""
INSTALL = {
    "openai-responses": "openai 3.70 or later, which verifiers does not allow; run it from another environment",
    "azure": "openai 3.70 or later, which verifiers does not allow; run it from another environment",
    "bedrock": "boto3: pip install -e '.[bedrock]'",
}


@dataclass
class SentRequest:
    """What one attempt has put on the wire."""

    body: bytes | None = None
    tokens: list[str] = field(default_factory=list)

    def note(self, body: bytes, headers: Any) -> None:
        """Keeps a request's body, and the tokens in its headers."""
        self.body = body
        for value in filter(None, map(headers.get, CREDENTIAL_HEADERS)):
            self.tokens.append((value.decode() if isinstance(value, bytes) else value).rpartition(" ")[2])

    def without_tokens(self, text: str) -> str:
        """Returns the text with this request's tokens hidden, as a server may quote its headers in an error."""
        for token in filter(None, self.tokens):
            text = text.replace(token, "[secret]")
        return text


SENT: ContextVar[SentRequest] = ContextVar("SENT")
"""Of the present attempt."""


class VendorClient(NamedTuple):
    """A model of pydantic-ai's, the settings that its every request has, and how to close its connections."""

    model: Model
    settings: dict[str, Any]
    closers: list[Callable[[], Any]]

    async def close(self) -> None:
        """Lets go of connections."""
        for close in self.closers:
            if inspect.isawaitable(closing := close()):
                await closing


def vendor_client(name: str, server: ServerStatus, extra_body: dict[str, Any]) -> VendorClient:
    """Imports the SDK that this server's API needs, and no other. Raises `InputError` if it cannot be set up."""
    api = server.endpoint.api or ""
    try:
        return _MAKERS[api](name, server, extra_body)
    except ImportError as error:
        raise InputError(f"{api}:{name} needs {INSTALL.get(api, f'a library that is missing: {error}')}.") from None
    except InputError:
        raise
    except Exception as error:  # each SDK has errors of its own for a missing profile or a bad credentials file
        reason = server.endpoint.without_secrets(str(error).strip().partition("\n")[0])
        raise InputError(f"Cannot set up {api}:{name}: {reason}") from None


async def _note_request(request: httpx2.Request) -> None:
    SENT.get(SentRequest()).note(request.content, request.headers)


def _http_client(server: ServerStatus) -> httpx2.AsyncClient:
    return httpx2.AsyncClient(
        proxy=server.endpoint.proxy,
        verify=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
        timeout=httpx2.Timeout(server.endpoint.timeout_seconds, connect=CONNECT_SECONDS),
        limits=httpx2.Limits(max_connections=None),
        event_hooks={"request": [_note_request]},
    )


def _anthropic(name: str, server: ServerStatus, extra_body: dict[str, Any]) -> VendorClient:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    endpoint, http = server.endpoint, _http_client(server)
    key: dict[str, Any] = {"api_key": endpoint.key or "none"}
    if endpoint.key_source == "ANTHROPIC_AUTH_TOKEN":
        key = {"auth_token": endpoint.key}
    client = AsyncAnthropic(base_url=server.url, max_retries=0, http_client=http, **key)
    model = AnthropicModel(name, provider=AnthropicProvider(anthropic_client=client))
    return VendorClient(model, {"extra_body": extra_body} if extra_body else {}, [http.aclose])


def _google(name: str, server: ServerStatus, extra_body: dict[str, Any]) -> VendorClient:
    from google.genai import Client
    from google.genai.types import HttpOptions
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider
    from pydantic_ai.providers.google_cloud import GoogleCloudProvider

    endpoint, http = server.endpoint, _http_client(server)
    options = HttpOptions(
        base_url=server.url,
        httpx_async_client=http,
        timeout=round(endpoint.timeout_seconds * 1000),
        extra_body=extra_body or None,
    )
    if endpoint.api == "google":
        client = Client(vertexai=False, api_key=endpoint.key or "none", http_options=options)
        return VendorClient(GoogleModel(name, provider=GoogleProvider(client=client)), {}, [http.aclose])
    if endpoint.key:
        client = Client(vertexai=True, api_key=endpoint.key, http_options=options)
    else:
        import google.auth

        # The SDK renews their token whenever it expires.
        credentials, project = google.auth.default(scopes=["https://www.googleapis.com/auth/cloud-platform"])
        if not project:
            raise InputError(f"GOOGLE_CLOUD_PROJECT is not set, and {name} on Vertex needs it.")
        location = os.environ.get("GOOGLE_CLOUD_LOCATION", "").strip() or "global"
        client = Client(
            vertexai=True, credentials=credentials, project=project, location=location, http_options=options
        )
    return VendorClient(GoogleModel(name, provider=GoogleCloudProvider(client=client)), {}, [http.aclose])


def _openai_responses(name: str, server: ServerStatus, extra_body: dict[str, Any]) -> VendorClient:
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    http = _http_client(server)
    client = AsyncOpenAI(base_url=server.url, api_key=server.endpoint.key or "none", max_retries=0, http_client=http)
    model = OpenAIResponsesModel(name, provider=OpenAIProvider(openai_client=client))
    # Unlike chat completions, this API keeps every conversation unless it is told not to. Cases may be private.
    settings = {"openai_store": False} | ({"extra_body": extra_body} if extra_body else {})
    return VendorClient(model, settings, [http.aclose])


def _azure(name: str, server: ServerStatus, extra_body: dict[str, Any]) -> VendorClient:
    from openai import AsyncAzureOpenAI, AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.azure import AzureProvider

    endpoint, http = server.endpoint, _http_client(server)
    closers: list[Callable[[], Any]] = [http.aclose]
    key: Any = endpoint.key
    if not key:
        try:
            from azure.identity.aio import DefaultAzureCredential, get_bearer_token_provider
        except ImportError:
            raise InputError(
                f"{endpoint.key_source} is not set, and {name} needs it. For Entra ID: pip install -e '.[azure]'."
            ) from None
        closers.append((credential := DefaultAzureCredential()).close)
        key = get_bearer_token_provider(credential, AZURE_SCOPE)  # which renews the token whenever it expires
    url, version = server.url.rstrip("/"), os.environ.get("OPENAI_API_VERSION", "").strip()
    client: Any
    if version and not url.endswith("/v1"):
        kind = {"AZURE_OPENAI_AD_TOKEN": "azure_ad_token"}.get(endpoint.key_source, "api_key")
        given = {kind if endpoint.key else "azure_ad_token_provider": key}
        client = AsyncAzureOpenAI(azure_endpoint=url, api_version=version, max_retries=0, http_client=http, **given)
    else:
        base_url = url if url.endswith("/v1") else f"{url}/openai/v1"
        client = AsyncOpenAI(base_url=base_url, api_key=key, max_retries=0, http_client=http)
    model = OpenAIChatModel(name, provider=AzureProvider(openai_client=client))
    return VendorClient(model, {"extra_body": extra_body} if extra_body else {}, closers)


def _bedrock(name: str, server: ServerStatus, extra_body: dict[str, Any]) -> VendorClient:
    import boto3
    from botocore import UNSIGNED
    from botocore.config import Config
    from pydantic_ai.models.bedrock import BedrockConverseModel
    from pydantic_ai.providers.bedrock import BedrockProvider

    endpoint = server.endpoint
    session = boto3.Session(region_name=os.environ.get("AWS_REGION", "").strip() or None)
    if not (endpoint.key or session.get_credentials()):
        raise InputError(f"No AWS credentials were found, and {name} needs them. Set {endpoint.key_source}.")
    config = Config(
        retries={"total_max_attempts": 1, "mode": "standard"},
        connect_timeout=CONNECT_SECONDS,
        read_timeout=endpoint.timeout_seconds,
        max_pool_connections=MOST_THREADS,
        proxies=dict.fromkeys(("http", "https"), endpoint.proxy) if endpoint.proxy else None,
        signature_version=UNSIGNED if endpoint.key else None,
    )
    client = session.client("bedrock-runtime", endpoint_url=server.url, config=config)

    def before_send(request: Any, **_: object) -> None:
        SENT.get(SentRequest()).note(request.body, request.headers)
        if endpoint.key:
            request.headers["Authorization"] = f"Bearer {endpoint.key}"

    client.meta.events.register("before-send.bedrock-runtime", before_send)
    model = BedrockConverseModel(name, provider=BedrockProvider(bedrock_client=client))
    settings = {"bedrock_additional_model_requests_fields": extra_body} if extra_body else {}
    return VendorClient(model, settings, [client.close])


_MAKERS = {
    "anthropic": _anthropic,
    "google": _google,
    "vertex": _google,
    "openai-responses": _openai_responses,
    "azure": _azure,
    "bedrock": _bedrock,
}
