"""Seeded variation: the choices that a case declares, and the places in its text that they fill."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from bedside.core.conditions import FieldPath
from bedside.core.fields import Id, Text

MOST_CHOICES = 100
MOST_CHARACTERS = 500_000
PLACEHOLDER = re.compile(r"\$(?:([a-z][a-z0-9_]*)|\{([a-z][a-z0-9_]*)\})", re.I)
_RANGE = re.compile(r"(-?\d{1,9}(?:\.\d{1,4})?)\s*(?:to|-|–)\s*(-?\d{1,9}(?:\.\d{1,4})?)", re.I)

Pick = Callable[[str, int], int]
"""Given an entry's name and how many values it has, the place of the one to take."""
Slot = tuple[FieldPath, str]
"""A field, and its text as written."""


def _steps(text: str) -> tuple[Decimal, Decimal, int]:
    """A range's lowest value, its step, which is the last digit written, and how many values it has."""
    if not (found := _RANGE.fullmatch(text)):
        raise ValueError(f"{text[:40]!r} is not a range; write it like '58 to 71', with no unit, or give a list")
    low, high = map(Decimal, found.groups())
    if low > high:
        raise ValueError(f"{text!r} runs from high to low")
    step = Decimal(10) ** -max(len(end.partition(".")[2]) for end in found.groups())
    return low.quantize(step), step, int((high - low) / step) + 1


def _one_kind(value: object) -> object:
    """Checks an entry of `vary` before its types do, as their errors would list every form that it failed to be."""
    if isinstance(value, str):
        _steps(value.strip())
    elif not isinstance(value, list | tuple) or not 1 <= len(value) <= MOST_CHOICES:
        raise ValueError(f"should be a range, or a list of 1 to {MOST_CHOICES} choices")
    elif not all(isinstance(each, str) and each.strip() for each in value) and not all(
        isinstance(row, dict) and all(isinstance(each, str) for each in row.values()) for row in value
    ):
        raise ValueError("should list only texts, or only sets of named texts; put text in quotes if it holds a colon")
    return value


def _same_names(options: Any) -> Any:
    if len({frozenset(row) for row in options if isinstance(row, dict)}) > 1:
        raise ValueError("every choice should set the same names; put text in quotes if it holds a comma")
    return options


Options = Annotated[
    Text | tuple[Text, ...] | tuple[dict[Id, Text], ...],
    BeforeValidator(_one_kind),
    AfterValidator(_same_names),
    WithJsonSchema({"type": ["string", "array"]}),
]
Vary = dict[Id, Options]


def names_in(text: str) -> list[str]:
    """Returns the names of the placeholders in a text, in lower case."""
    return [(bare or braced).lower() for bare, braced in PLACEHOLDER.findall(text)]


def rows_of(key: str, options: Options) -> list[dict[str, str]]:
    """What each choice sets. A range is its two ends."""
    if isinstance(options, str):
        low, step, count = _steps(options)
        return [{key: str(low)}, {key: str(low + step * (count - 1))}]
    return [each if isinstance(each, dict) else {key: each} for each in options]


def slots_in(part: object, path: FieldPath = ()) -> Iterator[Slot]:
    """Yields the place and the text of each value that holds a placeholder."""
    if isinstance(part, str) and PLACEHOLDER.search(part):
        yield path, part
    elif isinstance(part, dict | list):
        for name, inner in part.items() if isinstance(part, dict) else enumerate(part):
            yield from slots_in(inner, (*path, name))


class VariantDraw:
    """One value for each name. A choice may itself use the names above it."""

    def __init__(self, vary: Vary, pick: Pick) -> None:
        self.values: dict[str, str] = {}
        self._characters = 0
        for key, options in vary.items():
            if isinstance(options, str):
                low, step, count = _steps(options)
                self.values[key] = str(low + step * pick(key, count))
            else:
                row = rows_of(key, options)[pick(key, len(options))]
                self.values |= {name: self._filled(text) for name, text in row.items()}

    def fill(self, data: dict[str, Any], slots: tuple[Slot, ...]) -> dict[str, Any]:
        """Fills this draw's values into `data` at each slot, in place, and returns it."""
        for (*parents, last), text in slots:
            part: Any = data
            for name in parents:
                part = part[name]
            part[last] = self._filled(text)
        return data

    def _filled(self, text: str) -> str:
        self._characters += sum(len(self.values[name]) for name in names_in(text))
        if self._characters > MOST_CHARACTERS:
            raise ValueError(f"unfolds to more than {MOST_CHARACTERS:,} characters")
        return PLACEHOLDER.sub(lambda found: self.values[(found[1] or found[2]).lower()], text)


def extremes(vary: Vary) -> list[VariantDraw]:
    """Returns draws that between them take every choice, and both ends of every range."""

    def nth(turn: int) -> Pick:
        return lambda key, count: (count - 1) * (turn % 2) if isinstance(vary[key], str) else turn % count

    return [
        VariantDraw(vary, nth(turn)) for turn in range(max((len(rows_of(*each)) for each in vary.items()), default=1))
    ]
