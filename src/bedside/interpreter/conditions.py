"""Reads the condition on an order, such as "potassium > 3.5" or "if the pregnancy test is negative"."""

import re

from bedside.catalog.values import VITAL_SIGNS
from bedside.catalog.vocabulary import vocabulary
from bedside.core.intents import Comparator, Threshold
from bedside.core.quantities import NUMBER, number_in
from bedside.interpreter.errors import UnclearAction
from bedside.interpreter.offline.names import names_in, orders_of
from bedside.interpreter.offline.pieces import cut, order_lexicon

CANNOT_EVALUATE = (
    'Its condition cannot be evaluated. A condition is one test or vital sign against a number, such as "potassium >'
    ' 3.5", or a test that is "positive" or "negative". Otherwise send the order when the time comes.'
)
_COMPARISONS: dict[Comparator, str] = {
    ">=": r">=|≥|at least",
    "<=": r"<=|≤|at most",
    ">": r">|above|over|exceeds|(?:greater|more|higher) than",
    "<": r"<|below|under|(?:less|lower) than",
}
_PRESSURES = {
    "systolic": r"sbp|systolic(?: .*)?",
    "diastolic": r"dbp|diastolic(?: .*)?",
    "map": r"map|mean arterial .*",
}
_CONDITION = re.compile(
    r"(?:(?:only )?(?:if|when|once|for) )?(?:the |his |her |repeat )*(?P<measure>.{1,60}?)"
    r"(?: (?:is|falls|drops|rises|stays|remains|comes back|returns))? ?"
    rf"(?:(?P<sign>positive|negative)|(?P<comparison>{'|'.join(_COMPARISONS.values())}) ?(?P<value>{NUMBER})"
    r" ?(?:(?P<unit>[a-zµμ]+/[a-z]+)|%|°? ?[cf]|mm ?hg|bpm|/min)?)",
    re.I,
)


def _measure(name: str) -> str:
    if part := next((part for part, pattern in _PRESSURES.items() if re.fullmatch(pattern, name, re.I)), None):
        return part
    shared, pieces = vocabulary(), cut(name, order_lexicon())
    names = names_in(pieces[0], ("test", "exam")) if len(pieces) == 1 else None
    keys = orders_of(names, None, examining=False) if names and not names.unread else []
    if keys == ["blood_pressure"]:
        return "systolic"
    if len(keys) == 1 and keys[0] in shared.orders:
        order = shared.orders[keys[0]]
        if keys[0] in VITAL_SIGNS or (order.specimen and not order.members):
            return keys[0]
    raise UnclearAction(CANNOT_EVALUATE)


def threshold_in(text: str) -> Threshold:
    """Reads a whole condition. Raises `UnclearAction` if code could not evaluate it."""
    if not (found := _CONDITION.fullmatch(text.strip(" .").replace("_", " "))):
        raise UnclearAction(CANNOT_EVALUATE)
    measure = _measure(found["measure"])
    if found["sign"]:
        if measure in VITAL_SIGNS:
            raise UnclearAction(CANNOT_EVALUATE)
        return Threshold(measure, "positive" if found["sign"].lower() == "positive" else "negative")
    comparison = next(name for name, words in _COMPARISONS.items() if re.fullmatch(words, found["comparison"], re.I))
    return Threshold(measure, comparison, number_in(found["value"]), found["unit"] or "")
