"""Our messages and replies as pydantic-ai's, and back."""

import base64
import json

from pydantic_ai.messages import (
    BinaryContent,
    ModelMessage,
    ModelMessagesTypeAdapter,
    ModelRequest,
    ModelRequestPart,
    ModelResponse,
    SystemPromptPart,
    TextPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)

from bedside.models.base import AttemptFailed, Message, Reply, ToolCall

CONTEXT_FULL = "model_context_window_exceeded"
MALFORMED = ("MALFORMED_FUNCTION_CALL", "malformed_tool_use", "malformed_model_output")
"""With these finish reasons a vendor says that the model's own reply made no sense, which is no server's fault."""


def _part(message: Message) -> ModelRequestPart:
    if message["role"] == "tool":
        return ToolReturnPart(message["tool_name"], message["content"], message["tool_call_id"])
    if "images" in message:
        images = (BinaryContent(base64.b64decode(each.data), media_type=each.media_type) for each in message["images"])
        return UserPromptPart([message["content"], *images])
    return SystemPromptPart(message["content"]) if message["role"] == "system" else UserPromptPart(message["content"])


def vendor_messages(messages: list[Message]) -> list[ModelMessage]:
    """Returns a conversation in the library's types.

    A reply with tool calls goes back just as it came, thinking included.
    """
    converted: list[ModelMessage] = []
    for message in messages:
        if message.get("vendor_data"):
            converted += ModelMessagesTypeAdapter.validate_python(message["vendor_data"])
        elif message["role"] == "assistant":
            converted.append(ModelResponse([TextPart(message["content"])]))
        elif converted and isinstance(last := converted[-1], ModelRequest):
            last.parts = [*last.parts, _part(message)]
        else:
            converted.append(ModelRequest([_part(message)]))
    return converted


def reply_in(response: ModelResponse) -> Reply:
    """The model's answer. Raises `AttemptFailed` if the server left it empty or broke it off."""
    usage, details = response.usage, response.provider_details or {}
    reason = details.get("finish_reason")
    reply = Reply(
        text=response.text or "",
        tool_calls=[
            ToolCall(id=call.tool_call_id, name=call.tool_name, arguments=_arguments(call))
            for call in response.tool_calls
        ],
        vendor_data=_as_data(response) if response.tool_calls else None,
        input_tokens=usage.input_tokens or None,
        output_tokens=usage.output_tokens if usage.input_tokens else None,
        cached_tokens=usage.cache_read_tokens if usage.input_tokens else None,
        cache_write_tokens=usage.cache_write_tokens if usage.input_tokens else None,
    )
    if response.finish_reason == "content_filter":
        reply.finish, reply.refusal = "refused", str(details.get("refusal") or reason or "") or None
    elif response.finish_reason == "length":
        reply.finish = "context_overflow" if reason == CONTEXT_FULL else "length"
    elif reason in MALFORMED:
        reply.text, reply.tool_calls, reply.vendor_data = "", [], None
    elif not reason or response.finish_reason not in ("stop", "tool_call"):
        raise AttemptFailed("no_answer", f"ended the reply with the finish reason {reason}.", billed=reply.tokens)
    elif not reply.written.strip():
        what = "reasoning and no answer" if response.thinking else "an empty reply"
        raise AttemptFailed("no_answer", f"sent {what}.", billed=reply.tokens)
    return reply


def _as_data(response: ModelResponse) -> object:
    """The address is left out, as a run never stores more of one than its host."""
    return ModelMessagesTypeAdapter.dump_python([response], mode="json", exclude={0: {"provider_url"}})


def _arguments(call: ToolCallPart) -> str:
    """The library wraps arguments that are not JSON in an object, which would hide the fault."""
    return call.args if isinstance(call.args, str) else json.dumps(call.args or {})
