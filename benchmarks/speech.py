"""How often a frontier model's own speech gets the right reply. docs/interpreter.md has the method.

python benchmarks/speech.py [--misses] [--simulator MODEL] [--cases DIR]
"""

import argparse
import asyncio
import json
from collections import Counter
from functools import cache
from pathlib import Path

from bedside import Case, Encounter, Turn, load_cases

PLAYS = Path(__file__).with_suffix(".jsonl")
MARKS = ("right", "told", "silently wrong")


@cache
def _case(name: str, folder: Path | None) -> Case:
    return load_cases(folder / f"{name}.yaml" if folder else name)[0]


async def mark(play: dict, phrase: dict, simulator: str | None = None, folder: Path | None = None) -> tuple[str, str]:
    """Sends a phrase alone, after the turns that came before it. Returns its mark, and the reply."""
    encounter = Encounter(_case(play["case"], folder), simulator=simulator)
    seen = await encounter.reset()
    for turn in play["turns"][: phrase["turn"] - 1]:
        if not seen.done:
            seen = await encounter.step(Turn(**turn))
    if seen.done:
        return "silently wrong", "The encounter had ended."
    start = len(encounter.events)
    reply = (await encounter.step(Turn(speak=phrase["speak"]))).text
    said = [event for event in encounter.events[start:] if event.type == "said"]
    # An echo of the question must not pass for an answer.
    answers = " ".join(event.text for event in said if event.source != "none" and not event.refers_back).lower()
    if any(text.lower() in answers for text in phrase["hides"]):
        return "silently wrong", reply
    if all(text.lower() in answers for text in phrase["reveals"]):
        return "right", reply
    return "told" if any(event.source == "none" for event in said) else "silently wrong", reply


def measure(show_misses: bool = False, simulator: str | None = None, folder: Path | None = None) -> Counter[str]:
    """How many phrases get each mark."""
    counts: Counter[str] = Counter()
    for play in map(json.loads, PLAYS.read_text("utf-8").splitlines()):
        for phrase in play["phrases"]:
            verdict, reply = asyncio.run(mark(play, phrase, simulator, folder))
            counts[verdict] += 1
            if show_misses and verdict != "right":
                print(f"{verdict}: {play['case']} {phrase}\n    {reply.rpartition(chr(10))[0][:400]}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="print the phrases that were not right")
    parser.add_argument("--simulator", metavar="MODEL", help="measure this model as the interpreter")
    parser.add_argument("--cases", type=Path, metavar="DIR", help="play these copies of the bundled cases")
    arguments = parser.parse_args()
    counts = measure(arguments.misses, arguments.simulator, arguments.cases)
    print(", ".join(f"{name} {counts[name]}/{counts.total()} ({counts[name] / counts.total():.1%})" for name in MARKS))


if __name__ == "__main__":
    main()
