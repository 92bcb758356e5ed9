"""Whether a turn costs more late in a 100-turn episode than early in it. docs/episodes.md has the method.

python benchmarks/episodes.py
"""

import asyncio
import itertools
import time
from collections.abc import Callable

from bedside import Case, Encounter, Turn, load_cases
from bedside.interpreter.closure import decision_in

TURNS = 100
REPEATS = 5


def costs(case: Case, meter: Callable[[], float]) -> list[float]:
    """Of each turn. Every one does the same things, so that only the length of the log differs."""
    steps = [step.turn() for step in case.reference]
    actions = [action for step in steps for action in step.actions if not decision_in(action)]
    busy = [action for action in dict.fromkeys(actions) if not action.lower().startswith("wait")][-8:]
    turn = Turn(speak=max((step.speak for step in steps), key=len), actions=[*busy, "Wait 3 hours"])

    async def play() -> list[float]:
        encounter = Encounter(case, max_turns=TURNS)
        seen, readings = await encounter.reset(), [meter()]
        while not seen.done and len(readings) <= TURNS:
            seen = await encounter.step(turn)
            readings.append(meter())
        return [after - before for before, after in itertools.pairwise(readings)]

    return asyncio.run(play())


def main() -> None:
    for case in (case for case in load_cases() if case.episode):
        best = [min(each) for each in zip(*(costs(case, time.process_time) for _ in range(REPEATS)), strict=True)]
        first, last = sum(best[:20]) / 20, sum(best[-20:]) / 20
        print(
            f"{case.id:>24}: {len(best)} turns, {1000 * first:.1f} ms a turn at first, {last / first:.2f}x at the end"
        )


if __name__ == "__main__":
    main()
