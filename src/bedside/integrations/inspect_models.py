"""Inspect's models, as Bedside's roles call them."""

from dataclasses import dataclass
from typing import Any, Self

from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    ContentImage,
    ContentText,
    GenerateConfig,
    Model,
    ResponseSchema,
    get_model,
    model_roles,
)
from inspect_ai.solver import TaskState

from bedside.core.errors import InputError
from bedside.models.base import NO_OBSERVER, CallFailed, CallObserver, ImagesRefused, Message, Reply, Request
from bedside.models.response_models import strict

ROLES = ("simulator", "judge")
BAD_REQUESTS = (400, 415, 422)
"""The HTTP statuses with which a server turns down an image."""
KINDS = {"system": ChatMessageSystem, "user": ChatMessageUser, "assistant": ChatMessageAssistant}
FINISHES: dict[str, Any] = {"max_tokens": "length", "model_length": "context_overflow", "content_filter": "refused"}


def _content(message: Message) -> Any:
    images = [ContentImage(image=image.url) for image in message.get("images", ())]
    return [ContentText(text=message["content"]), *images] if images else message["content"]


@dataclass
class InspectModel:
    """One of Inspect's models, behind Bedside's `Model` interface."""

    model: Model
    with_schemas: bool
    shown_in: TaskState | None = None
    """The sample whose messages, as the viewer shows them, are this model's conversation."""

    @classmethod
    def under_test(cls, state: TaskState, with_schemas: bool) -> Self:
        """Returns the model that the eval tests. Its conversation is shown in the sample's `state`."""
        return cls(get_model(), with_schemas, state)

    @property
    def name(self) -> str:
        """The model's name, as Inspect gives it."""
        return str(self.model)

    async def complete(self, request: Request, observer: CallObserver = NO_OBSERVER) -> Reply:
        """Sends a request through Inspect, and returns the reply."""
        sent = [KINDS[message["role"]](content=_content(message)) for message in request.messages]
        # Inspect drops a schema's references.
        schema = strict(request.schema) if request.schema and self.with_schemas else None
        shape = ResponseSchema(name="reply", json_schema=schema, strict=True) if schema else None
        config = GenerateConfig(response_schema=shape, temperature=request.temperature)
        try:
            output = await self.model.generate(sent, config=config)
        except Exception as error:  # each of Inspect's providers has errors of its own
            if "images" not in request.messages[-1] or getattr(error, "status_code", None) not in BAD_REQUESTS:
                raise  # a server's fault must not change what the model is shown
            raise ImagesRefused(f"{self.name} raised {type(error).__name__}") from error
        finish = FINISHES.get(output.stop_reason, "stop")
        if finish == "stop" and (output.error or not output.completion.strip()):
            raise CallFailed(f"{self.name} stopped with no answer")
        if self.shown_in:
            self.shown_in.messages, self.shown_in.output = [*sent, output.message], output
        return Reply(text=output.completion, finish=finish, cap="max_tokens" if finish == "length" else None)

    async def close(self) -> None:
        """Does nothing, as Inspect owns the connection."""


def bound_to(role: str, with_schemas: bool) -> list[InspectModel]:
    """Returns the models that were bound to a role, which may be none.

    `get_model(role=...)` would put the model under test in an unbound role.
    """
    if strays := set(model_roles()) - set(ROLES):
        raise InputError(f"This task has no role {min(strays)!r}; its roles are {' and '.join(ROLES)}.")
    bound = model_roles().get(role, [])
    found = [InspectModel(model, with_schemas) for model in (bound if isinstance(bound, list) else [bound])]
    if len({each.name for each in found}) < len(found) or (found[1:] and role != "judge"):
        raise InputError(f"The {role} is bound to too many models; only judges make a panel, and each sits once.")
    return found
