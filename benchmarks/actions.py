"""How often an action that is sent as a string does what was meant. docs/interpreter.md has the method.

python benchmarks/actions.py [--misses tuning] [--simulator MODEL]
"""

import argparse
import asyncio
import json
import math
from collections import Counter
from functools import cache
from pathlib import Path

from bedside import Case, Encounter, Turn, load_cases

PHRASES = Path(__file__).with_suffix(".jsonl")
MARKS = ("right", "told", "silently wrong")


@cache
def _case(name: str) -> Case:
    return load_cases(name)[0]


def read_phrases() -> list[dict]:
    """The labelled actions."""
    return [json.loads(line) for line in PHRASES.read_text("utf-8").splitlines()]


async def mark(phrase: dict, simulator: str | None = None) -> tuple[str, str]:
    """Sends a phrase alone to a fresh encounter. Returns its mark, and what the clinician was shown."""
    encounter = Encounter(_case(phrase["case"]), simulator=simulator)
    await encounter.reset()
    seen = await encounter.step(Turn(actions=[phrase["action"]]))
    orders = [event for event in encounter.events if event.type == "ordered"]
    placed = {key for order in orders for key in order.counts_as}
    doses = [dose for order in orders if set(phrase["places"]) & set(order.counts_as) for dose in order.doses]
    amount, unit = phrase.get("dose") or (None, None)
    wrong_dose = (
        amount and doses and not (len(doses) == 1 and doses[0].unit == unit and math.isclose(doses[0].amount, amount))
    )
    if placed & set(phrase["never"]) or wrong_dose:
        return "silently wrong", seen.text
    if placed >= set(phrase["places"]) and (doses or not amount):
        return "right", seen.text
    told = any(event.type == "noticed" and event.sent_back for event in encounter.events)
    return "told" if told else "silently wrong", seen.text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", choices=["tuning", "all"], help="print this part's phrases that were not right")
    parser.add_argument("--simulator", metavar="MODEL", help="measure this model as the interpreter")
    arguments = parser.parse_args()
    counts: dict[str, Counter[str]] = {"tuning": Counter(), "kept aside": Counter(), "all": Counter()}
    for phrase in read_phrases():
        verdict, shown = asyncio.run(mark(phrase, arguments.simulator))
        for part in phrase["part"], "all":
            counts[part][verdict] += 1
        if verdict != "right" and arguments.misses in (phrase["part"], "all"):
            print(f"{verdict}: {phrase['action']} {phrase['places']}\n    {shown.rpartition(chr(10))[0][:300]}")
    for part, count in counts.items():
        figures = (f"{name} {count[name]}/{count.total()} ({count[name] / count.total():.1%})" for name in MARKS)
        print(f"{part:>10}: {', '.join(figures)}")


if __name__ == "__main__":
    main()
