"""The settings of `run` and `grade`, checked before anything is read or paid for."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationError

from bedside.cases.case import Split
from bedside.cases.exams import QuestionFormat
from bedside.clinicians.base import Interface
from bedside.core.errors import InputError
from bedside.core.fields import AnyCase, OneOrMore, StrictModel, did_you_mean

StrategyName = Literal["off", "single", "bon", "medagents"]


def _as_text(value: object) -> object:
    return str(value) if isinstance(value, Path) else value


class ExecutionOptions(StrictModel):
    """How a run or a grading is carried out. None of it can change a result."""

    jobs: int | None = Field(None, ge=1)
    max_spend: float | None = Field(None, ge=0, le=1e9)
    max_tokens: int | None = Field(None, ge=0)
    ray: str | None = None
    progress: bool = True

    @classmethod
    def checked(cls, settings: dict[str, Any]) -> Self:
        """Returns the options that a caller gave, in which None means not given. Raises `InputError` on a fault."""
        if unknown := [name for name in settings if name not in cls.model_fields]:
            raise InputError(f"There is no setting {unknown[0]!r}{did_you_mean(unknown[0], cls.model_fields) or '.'}")
        try:
            return cls.model_validate({name: value for name, value in settings.items() if value is not None})
        except ValidationError as error:
            problem = error.errors()[0]
            raise InputError(f"`{problem['loc'][0]}=`: {problem['msg']}.") from None


class GradeOptions(ExecutionOptions):
    """The settings of `grade`, whose docstring describes them."""

    judge: OneOrMore[str] = ()
    config: Path | None = None
    audit: bool = False
    all_items: bool = False


class RunOptions(ExecutionOptions):
    """The settings of `run`, whose docstring describes them."""

    clinician: str | None = None
    judge: OneOrMore[str] = ()
    out: Path | None = None
    config: Path | None = None
    simulator: str | None = None
    interpreter: str | None = None
    patient: str | None = None
    environment: str | None = None
    interface: AnyCase[Interface] = "json"
    prompt: Path | None = None
    strategy: AnyCase[StrategyName] = "off"
    candidates: int = Field(5, ge=1, le=64)
    experts: int = Field(5, ge=1, le=64)
    rounds: int = Field(1, ge=0, le=16)
    tag: OneOrMore[str] = ()
    specialty: OneOrMore[str] = ()
    split: AnyCase[Split] | None = None
    limit: int | None = Field(None, ge=1)
    rubrics: Path | None = None
    case_file: Path | None = None
    format: AnyCase[QuestionFormat] = "encounter"
    repeats: int = Field(1, ge=1, le=1000)
    seed: int = Field(0, ge=0, le=2**32)
    max_turns: int | None = Field(None, ge=1, le=1000)
    as_published: bool = False
    persona: Annotated[str, BeforeValidator(_as_text)] | None = None
    language: str | None = None
    bias: str | None = None
    images: bool | None = None
    label: str | None = None
    abandon: bool = False
