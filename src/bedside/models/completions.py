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
    message: _Answer
    finish_reason: str | None = None


class _Cached(BaseModel):
    cached_tokens: _Count = None


class _Usage(BaseModel):
    prompt_tokens: _Count = None
    completion_tokens: _Count = None
    prompt_tokens_details: _Cached | None = None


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

    def reply(self) -> Reply | None:
        if not self.choices or self.choices[0].finish_reason == "error":
            return None
        choice, usage = self.choices[0], self.usage or _Usage()
        content = choice.message.content or ""
        refused = choice.message.refusal or choice.finish_reason == "content_filter"
        return Reply(
            text=content if isinstance(content, str) else "".join(part.text for part in content if part.type == "text"),
            finish="refused" if refused else "length" if choice.finish_reason == "length" else "stop",
            input_tokens=usage.prompt_tokens,
            output_tokens=usage.completion_tokens,
            cached_tokens=(usage.prompt_tokens_details or _Cached()).cached_tokens,
        )


def completion_in(body: bytes) -> Completion | None:
    try:
        return Completion.model_validate_json(body.decode(errors="replace"))
    except ValidationError:
        return None
