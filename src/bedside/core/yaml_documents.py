"""Reads the YAML that users write. An error names the file, the line and the field."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode
from yaml.composer import ComposerError

from bedside.core.conditions import FieldPath
from bedside.core.documents import Document
from bedside.core.errors import InputError
from bedside.core.fields import as_id
from bedside.core.files import read_text

MAX_BYTES = 500_000
MAX_DEPTH = 30
MAX_VALUES = 50_000
YAML_HINTS = {
    "mapping values": "text that holds ': ' needs quotes, and a field's colon needs an ordinary space after it",
    "'\\t'": "indent with spaces, not tabs",
    "tab character": "indent with spaces, not tabs",
    "nesting depth": f"it is nested more than {MAX_DEPTH} levels deep",
    "'`'": "remove the Markdown fence",
}
_COMMENT = re.compile(r"(?P<before>[ \t]+)#(?P<after>[ \t]|$)?.*", re.MULTILINE)
WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
NUMBER = re.compile(r"-?(0|[1-9]\d{0,30})(\.\d+)?([eE][-+]?\d\d?)?", re.ASCII)


class YamlDocument(Document):
    """The YAML as dicts, lists and text, with the line of each part.

    Scalars stay text until the schema types them, so that a result of 4.10 is not shown as 4.1.
    """

    def __init__(self, path: Path, what: str) -> None:
        self._text = read_text(path, MAX_BYTES)
        root = _compose(path, self._text)
        if not isinstance(root, MappingNode):
            raise InputError(f"{path}:1: not {what}")
        super().__init__(path, {})
        self.lines: dict[FieldPath, int] = {(): root.start_mark.line + 1}
        self._characters = 0
        self._root = root
        self.data = self._plain(root, ())

    def as_written(self, at: FieldPath, expand: Callable[[str], str]) -> Any:
        """The value at a path of fields as JSON's types, with its keys unchanged. What is in quotes stays text."""
        node: Node = self._root
        for name in at:
            node = next(value for key, value in _entries(node).items() if as_id(key) == name)
        return _typed(node, expand)

    def place_of(self, path: FieldPath) -> str:
        """Returns the file, and the line of the field or of the nearest one above it."""
        known = max((path[:end] for end in range(len(path) + 1) if path[:end] in self.lines), key=len)
        return f"{self.path}:{self.lines[known]}"

    def values_cut_short(self) -> Iterator[str]:
        """Yields a message for each unquoted value that runs into a `#` which does not look like a comment.

        In `dose #2 given`, YAML keeps only `dose`. A comment is taken to be meant if it has a space after its `#`, and
        more than one before it.
        """
        for event in yaml.parse(self._text, yaml.CBaseLoader):
            if isinstance(event, yaml.ScalarEvent) and not event.style and event.end_mark:
                rest = _COMMENT.match(self._text, event.end_mark.index)
                if rest and (len(rest["before"]) == 1 or not rest["after"]):
                    place, lost = f"{self.path}:{event.end_mark.line + 1}", rest[0].strip()
                    yield (
                        f"{place}: {lost[:40]!r} is read as a comment, so the value ends at {event.value[-40:]!r}. Put"
                        " the value in quotes, or else put two spaces before the # and one after it"
                    )

    def _plain(self, node: Node, at: FieldPath) -> Any:
        # Counted as aliases are followed, which is what stops a small file from unfolding into a huge one.
        if len(at) > MAX_DEPTH:
            raise InputError(f"{self.path}: nested more than {MAX_DEPTH} levels deep")
        if len(self.lines) > MAX_VALUES or self._characters > MAX_BYTES:
            raise InputError(f"{self.path}: unfolds to more than {MAX_VALUES:,} values or {MAX_BYTES:,} characters")
        if isinstance(node, ScalarNode):
            self._characters += len(node.value)
            return node.value
        if not isinstance(node, MappingNode):
            self.lines |= {(*at, index): item.start_mark.line + 1 for index, item in enumerate(node.value)}
            return [self._plain(item, (*at, index)) for index, item in enumerate(node.value)]
        fields: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in node.value:
            name, line = as_id(self._plain(key, (*at, ""))), key.start_mark.line + 1
            if not isinstance(name, str):
                raise InputError(f"{self.path}:{line}: a field's name must be plain text")
            if (*at, name) in self.lines:
                raise InputError(f"{self.path}:{line}: {name} is given twice, first on line {self.lines[*at, name]}")
            self.lines[*at, name] = line
            inner = self._plain(value, (*at, name))
            if node.flow_style and inner == "" and not value.style and at != ("phases",):
                advice = "put text in quotes if it holds a comma, and a space after a field's colon"
                raise InputError(f"{self.path}:{line}: {key.value[:40]!r} has no value; {advice}")
            if name == "<<":
                for source in inner if isinstance(inner, list) else [inner]:
                    if not isinstance(source, dict):
                        raise InputError(f"{self.path}:{line}: << merges only sets of fields")
                    merged = source | merged
            elif inner != "" or at[-1:] in (("findings",), ("history",)):  # elsewhere, blank means not given
                fields[name] = inner
            elif at == ("phases",):
                fields[name] = {}
        return merged | fields


def _entries(node: Node) -> dict[str, Node]:
    """A mapping's own entries, over those that it merges."""
    own = {key.value: value for key, value in node.value}
    merged: dict[str, Node] = {}
    if source := own.pop("<<", None):
        for each in [source] if isinstance(source, MappingNode) else source.value:
            merged = _entries(each) | merged
    return merged | own


def _typed(node: Node, expand: Callable[[str], str]) -> Any:
    if isinstance(node, MappingNode):
        return {key: _typed(value, expand) for key, value in _entries(node).items()}
    if not isinstance(node, ScalarNode):
        return [_typed(item, expand) for item in node.value]
    text = expand(node.value)
    if node.style:
        return text
    if text.lower() in WORDS:
        return WORDS[text.lower()]
    # JSON's numbers, and not those of YAML 1.1, in which 1e-3 is text and 010 is eight.
    return json.loads(text) if NUMBER.fullmatch(text) else text


def _compose(path: Path, text: str) -> Node | None:
    try:
        depth = 0
        for event in yaml.parse(text, yaml.CBaseLoader):  # composing recurses in C, where too deep is a crash
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise InputError(f"{path}: nested more than {MAX_DEPTH} levels deep")
        root: Node | None = yaml.compose(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        place = error.problem_mark.index if error.problem_mark else 0
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = f"{error.problem} {text[place : place + 1]!r}"
        hint = next((f" ({advice})" for sign, advice in YAML_HINTS.items() if sign in cause), "")
        said = (
            f"{error.context}, {error.problem}" if isinstance(error, ComposerError) and error.context else error.problem
        )
        raise InputError(f"{path}:{line}: not valid YAML: {said}{hint}") from None
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from None
    return root
