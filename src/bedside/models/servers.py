"""What is known of a server while a run lasts. All the models there share it, and so have one limit."""

from dataclasses import dataclass, field

from bedside.models.addresses import Endpoint
from bedside.models.throttle import Throttle


@dataclass
class ServerStatus:
    """One address of an endpoint."""

    url: str
    endpoint: Endpoint
    throttle: Throttle = field(default_factory=Throttle)
    has_answered: bool = False
    refusing_since: float | None = None
    """When it began to send nothing but rate limits with no hint."""
    contexts: dict[str, int] = field(default_factory=dict)
    """For Ollama, the context that each model has been loaded with. To ask for another loads it again."""


Servers = dict[tuple[str, Endpoint], ServerStatus]
