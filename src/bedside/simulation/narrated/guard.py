"""Checks one line of a simulator's against the passages that it cites, with no model."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bedside.core.events import GuardFault
from bedside.simulation.narrated.breaks import break_in
from bedside.simulation.narrated.echoes import OrderedNumbers
from bedside.simulation.narrated.numbers import numbers_in, support_in

_CITATION_MARK = re.compile(r" ?\[\d+(?:, ?\d+)*\]")


class GuardFindings(NamedTuple):
    """The faults that the guard found in a line, and the numbers that it could not verify."""

    faults: dict[GuardFault, str]
    """Each in words that tell the simulator what to put right."""
    unverified: tuple[str, ...] = ()


def tidy(text: str) -> str:
    """Returns a text without citation marks and on one line, so that it cannot pose as another speaker's."""
    return _CITATION_MARK.sub("", " ".join(text.split())).strip()


def check(text: str, cited: Sequence[int], passages: Sequence[str], orders: OrderedNumbers) -> GuardFindings:
    """Returns what is wrong with a line: a bad citation, a break of role, or a number that its passages lack."""
    faults: dict[GuardFault, str] = {}
    if unknown := [number for number in cited if not 1 <= number <= len(passages)]:
        faults["citation"] = f"there is no passage {unknown[0]}"
    if found := break_in(text):
        faults["simulation"] = f"it speaks of the simulation or its material ({found})"

    supports = [support_in(passages[number - 1]) for number in set(cited) - set(unknown)]
    lacking: list[str] = []
    unverified: list[str] = []
    for number in numbers_in(text):
        if not any(support.holds(number) for support in supports) and not orders.echoed_by(number):
            joined = any(number.value in support.run_together for support in supports)
            (unverified if joined else lacking).append(str(number))
    if lacking:
        faults["number"] = f"the passages that it cites do not hold {', '.join(dict.fromkeys(lacking))}"
    return GuardFindings(faults, tuple(dict.fromkeys(unverified)))
