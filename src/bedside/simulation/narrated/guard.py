"""Checks one line of a simulator's against the passages that it cites, with no model."""

import re
from collections.abc import Collection, Sequence
from decimal import Decimal
from typing import NamedTuple

from bedside.core.events import GuardFault
from bedside.core.images import only_marks
from bedside.core.quotations import copied_from
from bedside.simulation.narrated.breaks import break_in
from bedside.simulation.narrated.numbers import numbers_in, support_in

_CITATION_MARK = re.compile(r" ?\[\d+(?:, ?\d+)*\]")


class GuardFindings(NamedTuple):
    """The text that a line would be shown as, its faults, and the numbers that could not be verified."""

    text: str
    faults: dict[GuardFault, str]
    """Each in words that tell the simulator what to put right."""
    unverified: tuple[str, ...] = ()


def tidy(text: str) -> str:
    """Returns a text without citation marks and on one line, so that it cannot pose as another speaker's."""
    return _CITATION_MARK.sub("", " ".join(text.split())).strip()


def _unknown(cited: Sequence[int], passages: Sequence[str]) -> dict[GuardFault, str]:
    unknown = [number for number in cited if not 1 <= number <= len(passages)]
    return {"citation": f"there is no passage {unknown[0]}"} if unknown else {}


def copy(text: str, cited: Sequence[int], passages: Sequence[str]) -> GuardFindings:
    """Returns the words that a line quotes, as its passages have them. It has a fault if they do not."""
    if not cited:
        return GuardFindings(text, {"citation": "it cites no passage"})
    if faults := _unknown(cited, passages):
        return GuardFindings(text, faults)
    own = [passages[number - 1] for number in sorted(set(cited))]
    if marks := only_marks(" ".join(own)):  # the rest of such a passage is the name of the image's file
        return GuardFindings(marks, {})
    for source in (*own, "; ".join(own)):
        if words := copied_from(text, source):
            return GuardFindings(words, {})
    return GuardFindings(text, {"quotation": "it is not consecutive words of a passage that it cites"})


def check(text: str, cited: Sequence[int], passages: Sequence[str], heard: Collection[Decimal] = ()) -> GuardFindings:
    """Checks a line in the simulator's own words for a bad citation, a break of role, or a number from nowhere.

    `heard` holds the clinician's own numbers, which may be repeated.
    """
    faults = _unknown(cited, passages)
    if found := break_in(text):
        faults["simulation"] = f"it speaks of the simulation or its material ({found})"

    supports = [support_in(passages[number - 1]) for number in set(cited) if 1 <= number <= len(passages)]
    lacking: list[str] = []
    unverified: list[str] = []
    for number in numbers_in(text):
        if number.value not in heard and not any(support.holds(number) for support in supports):
            joined = any(number.value in support.run_together for support in supports)
            (unverified if joined else lacking).append(str(number))
    if lacking:
        faults["number"] = f"the passages that it cites do not hold {', '.join(dict.fromkeys(lacking))}"
    return GuardFindings(text, faults, tuple(dict.fromkeys(unverified)))
