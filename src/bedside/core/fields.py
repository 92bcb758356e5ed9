"""The kinds of value that a case is made of, read as forgivingly as is safe."""

import re
from collections.abc import Collection
from typing import Annotated, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, GetPydanticSchema, StringConstraints
from rapidfuzz import process

T = TypeVar("T")


def as_id(value: object) -> object:
    """Returns a text in lower case with underscores between its words. Any other value is returned as it is."""
    return re.sub(r"[\s-]+", "_", value.strip().lower()) if isinstance(value, str) else value


def did_you_mean(word: str, known: Collection[str]) -> str:
    """Returns "; did you mean 'x'?" with the nearest known word, or "" if none is near."""
    nearest = process.extractOne(word, sorted(known), score_cutoff=75)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""


AnyCase = Annotated[T, BeforeValidator(as_id)]
Id = AnyCase[Annotated[str, StringConstraints(min_length=1)]]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
OneOrMore = Annotated[
    tuple[T, ...],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
    GetPydanticSchema(get_pydantic_json_schema=lambda core, listed: {"anyOf": [listed(core)["items"], listed(core)]}),
]


class StrictModel(BaseModel):
    """A misspelt field is an error, never a silently ignored wish."""

    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True, allow_inf_nan=False)
