"""From the name that a user types to a model."""

from bedside.errors import InputError
from bedside.models.base import Model


def open_model(name: str) -> Model:
    """Checks what can be checked without a call. Nothing is loaded or contacted until the first one."""
    prefix, colon, rest = name.partition(":")
    if not name.strip() or (colon and not rest):
        raise InputError(f"{name!r} names no model.")
    if colon and prefix == "local":
        from bedside.models.embedded import EmbeddedModel

        return EmbeddedModel(rest)
    from bedside.models.endpoint import EndpointModel, endpoints

    known = endpoints()
    return EndpointModel(rest, known[prefix]) if colon and prefix in known else EndpointModel(name, known["openai"])
