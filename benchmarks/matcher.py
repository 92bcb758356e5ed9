"""How often the interpreter reveals what a turn earns, and nothing else. docs/interpreter.md has the method.

python benchmarks/matcher.py CASES.jsonl PROBES.jsonl [--misses tuning] [--simulator MODEL]
"""

import argparse
import asyncio
import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from bedside import Case, Encounter, Turn, load_cases

COURTESIES = [
    "Thank you for coming in, and I'm sorry that you have had such a hard time.",
    "Many people find this part tiring, so we can pause whenever you like.",
    "That is helpful to know, and it makes sense that you would be worried.",
    "I'll explain each step as we go, and nothing will happen without your say.",
    "We will work this out together. Is that all right with you?",
    "You are doing really well.",
]


@dataclass(frozen=True)
class Probe:
    case: int
    kind: str
    speak: str
    actions: list[str]
    reveals: list[str]
    hides: list[str]


@dataclass(frozen=True)
class Reply:
    text: str
    facts: str
    """The case's own words in the reply, so that an echo of the question cannot pass for an answer."""

    def answers(self, probe: Probe) -> bool:
        return all(wanted.lower() in self.facts.lower() for wanted in probe.reveals)

    def leaks(self, probe: Probe) -> bool:
        return any(hidden.lower() in self.text.lower() for hidden in probe.hides)


async def reply_to(case: Case, turn: Turn, simulator: str | None) -> Reply:
    encounter = Encounter(case, simulator=simulator)
    await encounter.reset()
    seen = await encounter.step(turn)
    told = [event for event in encounter.events if event.turn == 1 and getattr(event, "source", "") == "case"]
    return Reply(seen.text, "\n".join(f"{getattr(event, 'name', '')}: {event.text}" for event in told))


def joined(probes: list[Probe]) -> Turn:
    speech = [f"{courtesy} {probe.speak}" for courtesy, probe in zip(COURTESIES, probes, strict=False)]
    return Turn(speak=" ".join(speech), actions=[action for probe in probes for action in probe.actions])


def split(probes: list[Probe]) -> dict[str, list[Probe]]:
    """Every third case is kept aside: its probes are not read while the interpreter is being changed."""
    aside = set(sorted({probe.case for probe in probes})[2::3])
    return {
        "tuning": [probe for probe in probes if probe.case not in aside],
        "kept aside": [probe for probe in probes if probe.case in aside],
    }


async def measure(
    cases: list[Case], probes: list[Probe], show_misses: bool = False, simulator: str | None = None
) -> dict[str, list[bool]]:
    marks: dict[str, list[bool]] = defaultdict(list)
    revealing: dict[int, list[Probe]] = defaultdict(list)
    for probe in probes:
        reply = await reply_to(cases[probe.case], Turn(speak=probe.speak, actions=probe.actions), simulator)
        right = reply.answers(probe) and not reply.leaks(probe)
        marks["right"].append(right)
        marks["leaking"].append(reply.leaks(probe))
        if probe.reveals:
            marks["answered"].append(reply.answers(probe))
            revealing[probe.case].append(probe)
        if show_misses and not right:
            print(f"\n{probe}\n{reply.text}")
    for case, own in revealing.items():
        # The first six and the last six, so that every probe is tried in a full turn.
        replies = [(six, await reply_to(cases[case], joined(six), simulator)) for six in (own[:6], own[-6:])]
        marks["answered when joined"] += [
            next(reply for six, reply in replies if probe in six).answers(probe)
            for probe in own
            if any(probe in six for six, _ in replies)
        ]
    return marks


def read_probes(path: Path) -> list[Probe]:
    return [Probe(**json.loads(line)) for line in path.read_text("utf-8").splitlines() if line.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("probes", type=Path)
    parser.add_argument("--misses", choices=["tuning", "all"], help="print this part's wrong replies")
    parser.add_argument("--simulator", metavar="MODEL", help="measure this model as the interpreter")
    arguments = parser.parse_args()
    cases = load_cases(arguments.cases)
    parts = {
        name: asyncio.run(measure(cases, probes, arguments.misses in (name, "all"), arguments.simulator))
        for name, probes in split(read_probes(arguments.probes)).items()
    }
    parts["all"] = {what: [mark for marks in parts.values() for mark in marks[what]] for what in parts["tuning"]}
    for name, marks in parts.items():
        figures = (
            f"{what} {sum(each)}/{len(each)} ({sum(each) / len(each):.1%})" for what, each in marks.items() if each
        )
        print(f"{name:>10}: {', '.join(figures)}")


if __name__ == "__main__":
    main()
