"""What an OpenAI-compatible server sends back."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ValidationError

from bedside.models.base import Reply

SERVER_FAULTS = ("error", "abort", "insufficient_system_resource")
"""The finish reasons with which a server says that it, and not the model, ended the reply."""
_Count = Annotated[int | None, AfterValidator(lambda count: count if count is None or 0 <= count < 10**9 else None)]


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Answer(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    reasoning: Any = None
    reasoning_content: Any = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content if part.type == "text")
        return self.content or ""


class _Choice(BaseModel):
    message: _Answer | None = None
    finish_reason: str | None = None

    @property
    def is_refusal(self) -> bool:
        # Gemini adds its reason, as in "content_filter: PROHIBITED_CONTENT".
        return bool(self.message and self.message.refusal) or (self.finish_reason or "").startswith("content_filter")


class _Cached(BaseModel):
    cached_tokens: _Count = None


class _Usage(BaseModel):
    prompt_tokens: _Count = None
    completion_tokens: _Count = None
    total_tokens: _Count = None
    prompt_tokens_details: _Cached | None = None

    @property
    def counts(self) -> tuple[int | None, int | None]:
        """No prompt has 0 tokens, so that means uncounted. Some servers count reasoning in the total alone."""
        if not self.prompt_tokens:
            return None, self.completion_tokens or None
        beyond = (self.total_tokens or 0) - self.prompt_tokens
        return self.prompt_tokens, beyond if beyond > (self.completion_tokens or 0) else self.completion_tokens


class _Error(BaseModel):
    code: int | str | None = None
    message: str | None = None


class Completion(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: _Error | str | None = None
    """Some gateways send one with the status 200."""

    @property
    def status(self) -> int:
        code = self.error.code if isinstance(self.error, _Error) and not self.choices else None
        return code if isinstance(code, int) and 400 <= code < 600 else 200

    @property
    def complaint(self) -> str | None:
        return self.error.message if isinstance(self.error, _Error) else self.error

    @property
    def billed(self) -> tuple[int, int] | None:
        read, written = self.usage.counts if self.usage else (None, None)
        return (read, written or 0) if read else None

    @property
    def fault(self) -> str | None:
        """Why its first choice is no answer of the model's, if it is not."""
        if not self.choices or (choice := self.choices[0]).is_refusal or choice.finish_reason == "length":
            return None
        if choice.finish_reason in SERVER_FAULTS:
            return f"ended the reply with the finish reason {choice.finish_reason}"
        message = choice.message or _Answer()
        if message.text.strip():
            return None
        if message.reasoning or message.reasoning_content:
            return "sent reasoning and no answer; check how the server separates the two"
        return "sent an empty reply"

    def reply(self) -> Reply | None:
        """The model's answer, if it holds one."""
        if not self.choices or self.fault:
            return None
        choice, usage = self.choices[0], self.usage or _Usage()
        return Reply(
            text=choice.message.text if choice.message else "",
            finish="refused" if choice.is_refusal else "length" if choice.finish_reason == "length" else "stop",
            input_tokens=usage.counts[0],
            output_tokens=usage.counts[1],
            cached_tokens=(usage.prompt_tokens_details or _Cached()).cached_tokens,
        )


def completion_in(body: bytes) -> Completion | None:
    try:
        return Completion.model_validate_json(body.decode(errors="replace"))
    except ValidationError:
        return None
