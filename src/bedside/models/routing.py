"""From the name that a user types to a model."""

from collections.abc import Mapping
from typing import Any

from bedside.core.errors import InputError
from bedside.core.fields import as_id
from bedside.models.addresses import Endpoint, built_in
from bedside.models.base import Model
from bedside.models.endpoint import EndpointModel, Replica
from bedside.models.providers.base import Provider
from bedside.models.servers import Servers, ServerStatus


def route(name: str, configured: Mapping[str, Endpoint]) -> tuple[str, Endpoint | None]:
    """The model's own name, and its endpoint unless it is embedded."""
    prefix, colon, rest = name.partition(":")
    if not name.strip() or (colon and not rest) or prefix in ("baseline", "python"):
        raise InputError(f"{name!r} names no model.")
    if colon and prefix == "local":
        return rest, None
    # `qwen:7b` is a plain name, so an endpoint that is chosen by the start of names is no prefix.
    known = built_in() | {key: each for key, each in configured.items() if not each.serves}
    if colon and (endpoint := known.get(str(as_id(prefix)))):
        return rest, endpoint
    serving = (each for each in configured.values() if each.serves and name.lower().startswith(each.serves))
    return name, next(serving, known["openai"])


def _provider(name: str, server: ServerStatus, extra_body: dict[str, Any]) -> Provider:
    """Each is imported only here, as a vendor's library takes a second to load."""
    match server.endpoint.api:
        case None:
            from bedside.models.providers.ollama import ChatCompletionsOrOllama

            return ChatCompletionsOrOllama(name, server, extra_body)
        case "openai":
            from bedside.models.providers.chat_completions import ChatCompletions

            return ChatCompletions(name, server, extra_body)
        case "ollama":
            from bedside.models.providers.ollama import Ollama

            return Ollama(name, server, extra_body)
    from bedside.models.providers.vendors import VendorApi

    return VendorApi(name, server, extra_body)


def open_model(
    name: str,
    configured: Mapping[str, Endpoint] = {},
    options: Mapping[str, Any] = {},
    servers: Servers | None = None,
) -> Model:
    """Checks what can be checked without a call. Nothing is loaded or contacted until the first one.

    `options` holds a role's settings, with its `extra_body`. Models that share `servers` share each server's limit.
    """
    name, endpoint = route(name, configured)
    settings = dict(options)
    extra_body = dict(settings.pop("extra_body", {}))
    if endpoint is None:
        from bedside.models.embedded import EmbeddedModel

        return EmbeddedModel(name, extra_body | settings)
    endpoint.check(name)
    servers = {} if servers is None else servers
    own = [servers.setdefault((url, endpoint), ServerStatus(url, endpoint)) for url in endpoint.urls]
    replicas = [Replica(server, _provider(name, server, extra_body)) for server in own]
    return EndpointModel(name, endpoint, settings, replicas)
