"""What an OpenAI-compatible server sends back."""

import json
from typing import Any

from pydantic import BaseModel, ValidationError

from bedside.models.base import Count, Finish, Reply, Tokens, ToolCall

WHOLE = ("", "stop", "tool_calls", "function_call", "eos", "eos_token", "end_turn", "stop_sequence", "complete")
"""The finish reasons of a reply that the model itself ended."""
FINISHES: dict[str, Finish] = {
    **dict.fromkeys(WHOLE, "stop"),
    **dict.fromkeys(("length", "max_tokens"), "length"),
    **dict.fromkeys(("model_length", "model_context_window_exceeded"), "context_overflow"),
    **dict.fromkeys(("content_filter", "refusal", "sensitive"), "refused"),
}
"""Any other, such as `abort` or `insufficient_system_resource`, is taken as the server's doing."""


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Function(BaseModel):
    name: str | None = None
    arguments: Any = None


class _Call(BaseModel):
    id: str | None = None
    function: _Function = _Function()
    extra_content: Any = None
    """Gemini keeps its signed thinking here."""

    @property
    def arguments(self) -> str:
        given = self.function.arguments
        return given if isinstance(given, str) else json.dumps(given or {})


class _ChatMessage(BaseModel):
    content: str | list[_Part] | None = None
    tool_calls: list[_Call] | None = None
    refusal: str | None = None
    reasoning: Any = None
    reasoning_content: Any = None
    reasoning_details: Any = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content if part.type == "text")
        return self.content or ""

    @property
    def vendor_data(self) -> dict[str, Any] | None:
        """The fields that must go back with the tool calls, or DeepSeek, OpenRouter and Gemini refuse or spoil the
        conversation.
        """
        if not self.tool_calls:
            return None
        thinking = self.model_dump(include={"reasoning_content", "reasoning_details"}, exclude_none=True)
        calls = [call.model_dump(include={"extra_content"}, exclude_none=True) for call in self.tool_calls]
        return {"message": thinking, "calls": calls} if thinking or any(calls) else None


class _Choice(BaseModel):
    message: _ChatMessage | None = None
    finish_reason: str | None = None

    @property
    def finish(self) -> Finish | None:
        if self.message and self.message.refusal:
            return "refused"
        # Gemini adds its reason, as in "content_filter: PROHIBITED_CONTENT".
        return FINISHES.get((self.finish_reason or "").partition(":")[0].lower())


class _Cached(BaseModel):
    cached_tokens: Count = None
    cache_write_tokens: Count = None


class _Usage(BaseModel):
    prompt_tokens: Count = None
    completion_tokens: Count = None
    total_tokens: Count = None
    prompt_tokens_details: _Cached | None = None

    @property
    def counts(self) -> tuple[int | None, int | None]:
        """The input and output tokens.

        No prompt has 0, so that means uncounted. Some servers count reasoning in the total alone.
        """
        if not self.prompt_tokens:
            return None, self.completion_tokens or None
        beyond = (self.total_tokens or 0) - self.prompt_tokens
        return self.prompt_tokens, beyond if beyond > (self.completion_tokens or 0) else self.completion_tokens


class _Error(BaseModel):
    code: int | str | None = None
    type: str | None = None
    message: str | None = None


class ChatCompletion(BaseModel):
    """The body of an answer to `chat/completions`, which may hold an error in place of a reply."""

    system_fingerprint: Any = None
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: _Error | str | None = None
    """Some gateways send one with the status 200."""

    @property
    def status(self) -> int:
        """The HTTP status that an error inside the body stands for, or else 200."""
        code = self.error.code if isinstance(self.error, _Error) else None
        return code if isinstance(code, int) and 400 <= code < 600 else 200

    @property
    def complaint(self) -> str | None:
        """The message of an error inside the body, if there is one."""
        return self.error.message if isinstance(self.error, _Error) else self.error

    @property
    def error_code(self) -> str:
        """The code and type of its error, if it has one."""
        return f"{self.error.code} {self.error.type}" if isinstance(self.error, _Error) else ""

    @property
    def billed(self) -> Tokens | None:
        """The tokens that the server counted, if it did."""
        return self._counted().tokens

    @property
    def fault(self) -> str | None:
        """Why its first choice is no answer of the model's, if it is not."""
        if self.error or not self.choices:
            return None
        choice = self.choices[0]
        message = choice.message or _ChatMessage()
        if choice.finish is None:
            return f"ended the reply with the finish reason {(choice.finish_reason or '')[:40]}"
        if choice.finish != "stop":
            return None
        calls = message.tool_calls or []
        if not all(call.function.name for call in calls) or (choice.finish_reason == "tool_calls" and not calls):
            return "lost the tool calls of a reply"
        if message.text.strip() or calls:
            return None
        if message.reasoning or message.reasoning_content:
            return "sent reasoning and no answer; check how the server separates the two"
        return "sent an empty reply"

    def reply(self) -> Reply | None:
        """The model's answer, if it holds one."""
        if self.error or not self.choices or self.fault:
            return None
        choice = self.choices[0]
        message = choice.message or _ChatMessage()
        calls = message.tool_calls or []
        return self._counted(
            text=message.text,
            tool_calls=[
                ToolCall(id=call.id or "", name=call.function.name or "", arguments=call.arguments) for call in calls
            ],
            vendor_data=message.vendor_data,
            finish=choice.finish,
            refusal=message.refusal,
        )

    def _counted(self, **fields: Any) -> Reply:
        usage = self.usage or _Usage()
        (read, written), details = usage.counts, usage.prompt_tokens_details or _Cached()
        return Reply(
            input_tokens=read,
            output_tokens=written,
            cached_tokens=details.cached_tokens,
            cache_write_tokens=details.cache_write_tokens,
            **fields,
        )


def completion_in(body: bytes) -> ChatCompletion | None:
    """Returns the chat completion in a body, or None if it is something else."""
    try:
        return ChatCompletion.model_validate_json(body.decode(errors="replace"))
    except ValidationError:
        return None
