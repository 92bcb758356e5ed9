"""Replies as typed objects: the schema that is sent, and the check of what comes back."""

from functools import cache
from typing import Any, Self

from pydantic import BaseModel, ValidationError

from bedside.core.errors import first_problem
from bedside.models.base import Reply, Schema
from bedside.models.replies import UnusableReply, object_in


def record(properties: dict[str, Schema]) -> Schema:
    """Returns the schema of an object as strict mode wants it: every property is required, and no other is allowed."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def strict(schema: Schema) -> Schema:
    """Returns a schema for strict mode, with no reference left in it."""
    return _inlined(schema, schema.get("$defs", {}))


def _inlined(node: Schema, definitions: dict[str, Schema]) -> Schema:
    node = definitions[node["$ref"].rpartition("/")[2]] if "$ref" in node else node
    if "properties" in node:
        return record({name: _inlined(inner, definitions) for name, inner in node["properties"].items()})
    if "items" in node:
        return {"type": "array", "items": _inlined(node["items"], definitions)}
    return {key: node[key] for key in ("type", "enum") if key in node}


class ResponseModel(BaseModel):
    """A field with a default may be left out by a model that no schema holds."""

    @classmethod
    @cache
    def strict_schema(cls) -> Schema:
        """Returns the schema to send to a model."""
        return strict(cls.model_json_schema())

    @classmethod
    def of(cls, fields: Any) -> Self:
        """Returns the object that some JSON fields make. Raises `UnusableReply` if they do not fit."""
        try:
            return cls.model_validate(_without_nulls(fields))
        except ValidationError as error:
            raise UnusableReply(first_problem(error)) from None
        except RecursionError:
            raise UnusableReply("it was nested too deeply") from None

    @classmethod
    def found_in(cls, reply: Reply) -> Self:
        """Returns the object in a model's reply. Raises `UnusableReply` if there is none that fits."""
        return cls.of(object_in(reply, cls.model_fields))


def _without_nulls(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_nulls(each) for each in value]
    if isinstance(value, dict):
        return {key.lower(): _without_nulls(each) for key, each in value.items() if each is not None}
    return value
