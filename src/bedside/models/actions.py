"""A typed action as a model writes it. Strict mode would make every field of `Action` a null, so details are a list."""

from typing import Any, Literal, get_args

from bedside.core.turns import DETAILS, Action, Utf8Str, Verb
from bedside.models.base import Schema
from bedside.models.response_models import ResponseModel, record

_Field: Any = Literal[DETAILS]


class Detail(ResponseModel):
    """One field of an action, beside its verb and name."""

    field: _Field
    value: Utf8Str


ACTION_SCHEMA: Schema = record(
    {
        "verb": {"type": "string", "enum": list(get_args(Verb))},
        "name": {"type": "string"},
        "details": {"type": "array", "items": Detail.strict_schema()},
    }
)


def fields_of(details: list[Detail]) -> dict[str, str]:
    """Details by field. Two values for one field are both kept, so that neither is lost in silence."""
    fields: dict[str, list[str]] = {}
    for detail in details:
        fields.setdefault(detail.field, []).append(detail.value)
    return {field: ", ".join(dict.fromkeys(values)) for field, values in fields.items()}


def from_wire(action: Any) -> Any:
    """What `Turn` takes for an action that a model wrote, with its details in a list, in an object or as fields."""
    if not isinstance(action, dict):
        return action
    fields = {key.lower(): value for key, value in action.items()}
    details = fields.pop("details", None) or []
    if isinstance(details, dict):
        return fields | details
    return fields | fields_of([Detail.of(each) for each in (details if isinstance(details, list) else [details])])


def to_wire(action: str | Action) -> Any:
    """Returns an action as a model would write it."""
    if isinstance(action, str):
        return action
    details = [{"field": field, "value": value} for field, value in action.details.items()]
    return {"verb": action.verb, "name": action.name or "", "details": details}
