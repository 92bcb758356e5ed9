"""A JSON Schema for editors, made from the classes that read a case."""

import json
from typing import Any

from bedside.cases.authored import AuthoredCase
from bedside.catalog.vocabulary import vocabulary

SCHEMA_FILE = "case.schema.json"
SCALAR = {"type": ["string", "number", "boolean"]}
"""An editor takes 4.10 for a number, where Bedside keeps it as text."""
VARIED = {"type": "string", "pattern": r"^\$"}


def _as_typed(node: Any) -> Any:
    if isinstance(node, list):
        return list(map(_as_typed, node))
    if not isinstance(node, dict):
        return node
    inner = {
        key: {name: _as_typed(field) for name, field in value.items()} if key == "properties" else _as_typed(value)
        for key, value in node.items()
        if key not in ("title", "default")
    }
    if "enum" in inner or inner.get("type") == "integer":
        return {"anyOf": [inner, VARIED]}
    return inner | SCALAR if inner.get("type") == "string" else inner


def _one_or_more(name: str) -> dict[str, Any]:
    one = {"$ref": f"#/$defs/{name}"}
    return {"anyOf": [one, {"type": "array", "items": one}]}


def case_schema() -> str:
    """Returns the JSON Schema of a case in YAML, as text."""
    schema, shared = _as_typed(AuthoredCase.model_json_schema()), vocabulary()
    parts, fields = schema["$defs"], schema["properties"]
    del fields["slots"], fields["images"], parts["Image"]
    for part in parts["MedicalRecord"], parts["FindingVersion"]:
        part["properties"]["image"] = SCALAR
        part["required"].remove("text")
        part["anyOf"] = [{"required": ["text"]}, {"required": ["image"]}]
    pictured = {"properties": {"image": SCALAR, "text": SCALAR}, "required": ["image"], "additionalProperties": False}
    parts["Finding"] = {"type": [*SCALAR["type"], "object"]} | pictured
    finding = {"$ref": "#/$defs/Finding"}
    schema["required"].remove("id")
    parts["Phase"]["type"] = ["object", "null"]

    # The catalogue's ids are offered and not demanded, as a case may add orders of its own.
    parts["OrderId"] = {"anyOf": [{"enum": sorted(shared.orders)}, SCALAR]}
    parts["TopicId"] = {"enum": sorted(shared.topics)}
    named = {key: {"description": order.name, "allOf": [finding]} for key, order in sorted(shared.orders.items())}
    parts["Findings"] = {"type": "object", "properties": named, "additionalProperties": finding}
    fields["findings"] = parts["Phase"]["properties"]["findings"] = {"$ref": "#/$defs/Findings"}
    parts["HistoryFact"]["properties"]["about"] = _one_or_more("TopicId")
    parts["Condition"]["properties"] |= dict.fromkeys(
        ("did", "stopped", "seen", "done", "stalled", "checked"), _one_or_more("OrderId")
    )
    return json.dumps(
        {"$schema": "http://json-schema.org/draft-07/schema#", "title": "Bedside case", **schema}, indent=1
    )
