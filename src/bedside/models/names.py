"""From the name that a user types to a model."""

from collections.abc import Mapping
from typing import Any

from bedside.cases.fields import as_id
from bedside.errors import InputError
from bedside.models.addresses import Endpoint, built_in
from bedside.models.base import Model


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


def open_model(
    name: str,
    configured: Mapping[str, Endpoint] = {},
    options: Mapping[str, Any] = {},
    lines: dict[object, Any] | None = None,
) -> Model:
    """Checks what can be checked without a call. Nothing is loaded or contacted until the first one."""
    name, endpoint = route(name, configured)
    if endpoint is None:
        from bedside.models.embedded import EmbeddedModel

        return EmbeddedModel(name, dict(options))
    from bedside.models.endpoint import EndpointModel

    return EndpointModel(name, endpoint, dict(options), {} if lines is None else lines)
