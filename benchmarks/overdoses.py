"""Whether each dose of a reference path loses reward when it is multiplied by 100, or is given 100 times.

python benchmarks/overdoses.py [CASES...]
"""

import argparse
import asyncio
import re
from collections.abc import Iterator
from typing import NamedTuple

from bedside import Encounter, Training, Turn
from bedside.cases.authored import OVERDOSE
from bedside.clinicians.base import consult
from bedside.clinicians.baselines import ScriptedClinician
from bedside.core.quantities import DOSE, number_in
from bedside.core.turns import MAX_ACTIONS

FACTOR = 100


class Trial(NamedTuple):
    """One changed dose, with the reward before and after."""

    case: str
    action: str
    reference: float
    reward: float
    is_overdose: bool


def _multiplied(action: str) -> str:
    """Every amount of a drug or fluid in the action, a hundredfold. A concentration stays as it is."""

    def larger(found):
        if found["per"].lower().endswith("l") and "kil" not in found["per"].lower():
            return found[0]
        amount = f"{number_in(found['low']) * FACTOR:f}".rstrip("0").rstrip(".")
        return f"{amount}{found['million'] or ''} {found['unit']}{found['per']}"

    # The strength of a combination tablet has no unit.
    return re.sub(
        r"(\d+)/(\d+)", lambda found: f"{int(found[1]) * FACTOR}/{int(found[2]) * FACTOR}", DOSE.sub(larger, action)
    )


def multiplied(path: list[Turn], step: int, action: str) -> list[Turn]:
    """The path with one action's doses a hundredfold."""
    actions = [_multiplied(each) if each == action else each for each in path[step].actions]
    return [*path[:step], path[step].model_copy(update={"actions": actions}), *path[step + 1 :]]


def repeated(path: list[Turn], step: int, action: str) -> list[Turn]:
    """The path with one action given a hundred times more."""
    step = min(step, len(path) - 2)  # a path's last turn may be the last that the case allows
    return [*path[:step], *[Turn(actions=[action] * MAX_ACTIONS)] * (FACTOR // MAX_ACTIONS), *path[step:]]


async def _played(training: Training, case, turns: list[Turn]) -> tuple[float, Encounter]:
    encounter = Encounter(case, max_turns=len(turns) + case.max_turns)
    await consult(ScriptedClinician(turns), encounter)
    return (await training.reward(encounter)).total, encounter


def _dosed(encounter: Encounter) -> Iterator[tuple[int, str, bool]]:
    """The step and text of each action that gave a dose, and whether that dose was a rate."""
    for event in encounter.events:
        if event.type == "matched" and (doses := [each["dose"] for each in event.intents if "dose" in each]):
            yield event.turn - 1, event.phrase, all(dose["unit"].endswith("/h") for dose in doses)


def _doses_given(encounter: Encounter) -> int:
    return sum(len(event.doses) for event in encounter.events if event.type == "ordered")


async def trials(training: Training, change) -> list[Trial]:
    """A rate that is ordered again replaces the last, so only single doses are repeated.

    A dose is left out if none of its repeats was given, as when a case's money has run out.
    """
    found = []
    for case in training.cases:
        path = case.variant(0).reference_turns()
        reference, played = await _played(training, case, path)
        for step, action, is_rate in _dosed(played):
            if not (is_rate and change is repeated):
                reward, encounter = await _played(training, case, change(path, step, action))
                if change is repeated and _doses_given(encounter) <= _doses_given(played):
                    continue
                flagged = any(each.type == "developed" and each.development == OVERDOSE for each in encounter.events)
                found.append(Trial(case.id, action, reference, reward, flagged))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help="by default, the bundled library")
    training = Training(*parser.parse_args().cases, test_cases="allow")
    for change in multiplied, repeated:
        found = asyncio.run(trials(training, change))
        for each in found:
            if each.reward >= each.reference or not each.is_overdose:
                print(f"  {each.case}: {each.action} ({each.reference:.2f} to {each.reward:.2f})")
        lost, flagged = sum(each.reward < each.reference for each in found), sum(each.is_overdose for each in found)
        print(f"{change.__name__}: {lost} of {len(found)} lose reward, and {flagged} are marked as a gross overdose")


if __name__ == "__main__":
    main()
