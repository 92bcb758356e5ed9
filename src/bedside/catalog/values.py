"""Finds the value of a test or vital sign in the text of a result, so that an order can hang on it."""

import operator
import re
from functools import cache
from typing import NamedTuple

from bedside.catalog.vocabulary import vocabulary
from bedside.core.intents import Threshold
from bedside.core.quantities import NUMBER, number_in

PRESSURES = {"systolic": "systolic pressure", "diastolic": "diastolic pressure", "map": "mean arterial pressure"}
VITAL_SIGNS = ("temperature", "heart_rate", "respiratory_rate", "oxygen_saturation", *PRESSURES)
WATCHED = (*VITAL_SIGNS, "glucose")
"""What a nurse measures at the bedside for as long as an order hangs on it. Any other test must be ordered."""
HOTTEST_CELSIUS = 50
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_BRACKETS = re.compile(r"\([^()]*\)")
_VALUE = rf"(?<![\w.-])(?P<number>{NUMBER})(?![\w-]) ?(?P<unit>[a-zµμ]+/[a-z]+|%)?"


class ResultValue(NamedTuple):
    """A result as a condition reads it."""

    text: str
    meets: bool | None
    """None if it cannot be compared."""


def name_of(measure: str) -> str:
    """Returns a measure's name, for a receipt."""
    return PRESSURES.get(measure) or vocabulary().orders[measure].name


def order_for(measure: str) -> str:
    """The order that takes a measure."""
    return "blood_pressure" if measure in PRESSURES else measure


@cache
def _labelled(measure: str) -> re.Pattern[str]:
    order = vocabulary().orders[measure]
    labels = [order.name, *order.words, *(["breathing"] if measure == "respiratory_rate" else [])]
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, labels))})\+?:? (?:of |is )?{_VALUE}", re.I)


def _celsius(degrees: float) -> float:
    return round((degrees - 32) / 1.8, 2) if degrees > HOTTEST_CELSIUS else degrees


def _unit(text: str) -> str:
    return text.lower().replace("meq", "mmol").replace("µ", "u").replace("μ", "u")


def _number(measure: str, text: str, is_own_result: bool) -> tuple[float, str] | None:
    if measure in PRESSURES:
        if not (pressure := re.search(r"\b(\d{2,3})/(\d{2,3})\b", text)):
            return None
        high, low = map(int, pressure.groups())
        return {"systolic": high, "diastolic": low, "map": round((high + 2 * low) / 3)}[measure], ""
    if measure == "temperature" and (degrees := re.search(rf"({NUMBER}) ?°", text)):
        return _celsius(number_in(degrees[1])), ""
    numbers = list(re.finditer(_VALUE, text.partition("×")[0], re.I)) if is_own_result else []
    found = _labelled(measure).search(text) or (numbers[0] if len(numbers) == 1 else None)
    return (number_in(found["number"]), found["unit"] or "") if found else None


def number_of(measure: str, finding: str, text: str) -> tuple[float, str] | None:
    """Returns the number and unit that a result gives for a measure, or None."""
    shared, own = vocabulary(), finding == order_for(measure)
    # Only a panel or gas of the same specimen can stand in: the glucose in a urinalysis is not the blood's.
    alike = finding in shared.orders and shared.orders[finding].specimen == shared.order(order_for(measure)).specimen
    return _number(measure, _BRACKETS.sub("", text), own) if own or alike else None


def value_in(threshold: Threshold, finding: str, text: str) -> ResultValue | None:
    """What one result says of a threshold's measure, or None if the result is of something else."""
    measure, text = threshold.measure, _BRACKETS.sub("", text)
    if threshold.comparison in _COMPARE and (found := number_of(measure, finding, text)):
        number, unit = found
        wanted = _celsius(threshold.value) if measure == "temperature" else threshold.value
        comparable = not (unit and threshold.unit) or _unit(unit) == _unit(threshold.unit)
        meets = _COMPARE[threshold.comparison](number, wanted) if comparable else None
        return ResultValue(f"{number:g} {unit}".strip(), meets)
    if finding != order_for(measure):
        return None
    said = {word for word in ("positive", "negative") if word in text.lower()}
    if threshold.comparison not in _COMPARE and len(said) == 1:
        return ResultValue(min(said), threshold.comparison in said)
    return ResultValue(text, None)
