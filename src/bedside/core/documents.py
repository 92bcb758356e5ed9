"""Checks a user's nested fields against a schema. An error names the file and the field, in plain words."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bedside.core.conditions import FieldPath
from bedside.core.errors import InputError
from bedside.core.fields import did_you_mean

MAX_PROBLEMS_SHOWN = 10
PLAIN_WORDS = {
    "missing": "is missing",
    "extra_forbidden": "is not a field here; check its indentation",
    "string_type": "should be text; put it in quotes if it holds a colon or starts with a bracket",
    "tuple_type": "should be a list",
    "model_type": "should be a set of fields",
    "dict_type": "should be a set of named entries",
}


FieldProblem = tuple[FieldPath, str]
M = TypeVar("M", bound=BaseModel)


class Document:
    """A user's nested dicts, lists and values, with the file that they came from."""

    def __init__(self, path: Path, data: dict[str, Any]) -> None:
        self.path = path
        self.data = data

    def place_of(self, path: FieldPath) -> str:
        """Returns where a field stands, for the start of a message."""
        return str(self.path)

    def validated(self, model: type[M], data: dict[str, Any]) -> M:
        """Returns `data` as a `model`. Raises `InputError` with the place of each fault."""
        try:
            return model.model_validate(data)
        except ValidationError as error:
            # A list whose only item is wrong is also reported as too short, which would mislead.
            found = [each for each in error.errors() if each["type"] != "too_short" or not each["input"]]
            raise self.error([(each["loc"], _in_plain_words(each, model)) for each in found]) from None

    def located(self, path: FieldPath, message: str) -> str:
        """Returns a message with the file and the field that it is about in front."""
        field = ".".join(str(part + 1 if isinstance(part, int) else part) for part in path)
        return f"{self.place_of(path)}: {field or 'the file'}: {message}"

    def error(self, found: list[FieldProblem]) -> InputError:
        """Returns one error that lists the first of these problems."""
        messages = [self.located(*problem) for problem in found[:MAX_PROBLEMS_SHOWN]]
        if len(found) > MAX_PROBLEMS_SHOWN:
            messages.append(f"and {len(found) - MAX_PROBLEMS_SHOWN} more")
        return InputError("\n".join(messages))


@cache
def _field_names(model: type[BaseModel]) -> set[str]:
    schema = model.model_json_schema()
    return {name for part in (schema, *schema.get("$defs", {}).values()) for name in part.get("properties", ())}


def _in_plain_words(error: ErrorDetails, model: type[BaseModel]) -> str:
    if error["type"] == "extra_forbidden" and (name := str(error["loc"][-1])) not in _field_names(model):
        alike = {each for each in _field_names(model) if each[0] == name[:1]}
        return f"is not a field{did_you_mean(name, alike) or '; check its spelling and indentation'}"
    return PLAIN_WORDS.get(error["type"], error["msg"].removeprefix("Value error, "))
