"""What an OpenAI-compatible server sends back."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ValidationError

from bedside.models.base import Reply

_Count = Annotated[int | None, AfterValidator(lambda count: count if count is None or 0 <= count < 10**9 else None)]


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Answer(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Answer | None = None
    finish_reason: str | None = None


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

    def reply(self) -> Reply | None:
        if not self.choices or self.choices[0].finish_reason == "error":
            return None
        choice, usage = self.choices[0], self.usage or _Usage()
        message = choice.message or _Answer()
        content, refused = message.content or "", message.refusal or choice.finish_reason == "content_filter"
        if not (choice.message or refused):
            return None
        return Reply(
            text=content if isinstance(content, str) else "".join(part.text for part in content if part.type == "text"),
            finish="refused" if refused else "length" if choice.finish_reason == "length" else "stop",
            input_tokens=usage.counts[0],
            output_tokens=usage.counts[1],
            cached_tokens=(usage.prompt_tokens_details or _Cached()).cached_tokens,
        )


def completion_in(body: bytes) -> Completion | None:
    try:
        return Completion.model_validate_json(body.decode(errors="replace"))
    except ValidationError:
        return None
