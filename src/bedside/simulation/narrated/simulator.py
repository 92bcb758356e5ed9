"""One simulated role: its model, its passages, and the guard between its lines and the clinician."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal

from bedside.core.events import Checked, Event, GuardFault, Narrator, Noticed, Resulted, Said, TextSource
from bedside.core.turns import Utf8Str
from bedside.models.base import Model
from bedside.models.conversation import SimulatorConversation
from bedside.models.response_models import ResponseModel
from bedside.prompts import prompt
from bedside.simulation.narrated import guard
from bedside.simulation.narrated.numbers import numbers_in

THE_CLINICIAN = re.compile(r"(?:the )?(?:clinician|doctor|student|learner|examinee|you|医生)\b\W*(?:turn \d+)?", re.I)


class CitedLine(ResponseModel):
    """A line that a simulator wrote, and the passages that it cites."""

    text: Utf8Str
    passages: list[int] = []


class SpokenLine(ResponseModel):
    """A line that a simulator wrote for a speaker, and the passages that it cites."""

    speaker: Utf8Str = ""
    text: Utf8Str
    passages: list[int] = []


class _Repair(ResponseModel):
    line: int
    text: Utf8Str
    passages: list[int] = []


class _Repairs(ResponseModel):
    repairs: list[_Repair]


@dataclass
class SimulatorLine:
    """A simulator's line on its way through the guard, with the faults found so far."""

    text: str
    cited: Sequence[int]
    speaker: str = ""
    heading: Literal["Finding", "Event"] = "Finding"
    """What it is shown under, if nobody speaks it."""
    notice: str = "Some information is not available."
    """What stands in its place if it is withheld. It must not suggest that anything is normal, or is wrong."""
    is_quotation: bool = False
    """Whether it only picks words from a passage, which code then copies."""
    faults: dict[GuardFault, str] = field(default_factory=dict)
    """Those that it has before the guard reads it."""


Rule = Callable[[SimulatorLine], dict[GuardFault, str]]


class GuardedSimulator:
    """A simulator's conversation, whose lines are checked and then repaired or withheld."""

    def __init__(
        self, role: Narrator, model: Model, passages: Sequence[str], records_only: bool, **values: bool
    ) -> None:
        self._heard: set[Decimal] = set()
        self.simulation = SimulatorConversation(role, model, prompt(f"narrated/{role}", passages=passages, **values))
        self._role = role
        self._passages = passages
        self._records_only = records_only

    def hear(self, *texts: str) -> None:
        """Remembers the numbers in the clinician's words, which a line may repeat."""
        self._heard |= {number.value for text in texts for number in numbers_in(text)}

    async def deliver(self, lines: list[SimulatorLine], rule: Rule, may_repair: bool) -> list[list[Event]]:
        """Returns the events for each line. `rule` is what this role adds to the guard."""
        lines = [replace(line, text=guard.tidy(line.text), speaker=guard.tidy(line.speaker)) for line in lines]
        first = [self._check(line, rule) for line in lines]
        stopped = [index for index, found in enumerate(first) if found.faults and not self._records_only]
        failing = [(lines[index], first[index]) for index in stopped]
        repairs = await self._repairs(failing) if failing and may_repair else {}

        delivered = []
        for index, (line, found) in enumerate(zip(lines, first, strict=True)):
            checked = Checked(role=self._role, outcome="passed", text=line.text, faults=found.faults)
            if index in stopped:
                mended = repairs.get(stopped.index(index) + 1, _Repair(line=0, text=""))
                line = replace(line, text=guard.tidy(mended.text), cited=mended.passages, faults={})
                found = self._check(line, rule)
                checked.outcome = "repaired" if line.text and not found.faults else "withheld"
                checked.repair = line.text
            elif found.faults:
                checked.outcome = "recorded"
            checked.passages, checked.unverified = tuple(line.cited), found.unverified
            line = replace(line, text=found.text)
            delivered.append([checked, self._shown(line, checked)] if line.text or checked.faults else [])
        return delivered

    def _check(self, line: SimulatorLine, rule: Rule) -> guard.GuardFindings:
        if not line.text:
            return guard.GuardFindings("", line.faults)
        if line.is_quotation:
            found = guard.copy(line.text, line.cited, self._passages)
        else:
            found = guard.check(f"{line.speaker}: {line.text}", line.cited, self._passages, self._heard)
            found = found._replace(text=line.text)
        return found._replace(faults=rule(line) | found.faults)

    async def _repairs(self, stopped: list[tuple[SimulatorLine, guard.GuardFindings]]) -> dict[int, _Repair]:
        asked = prompt("narrated/repair", stopped=[(line.text, found.faults.values()) for line, found in stopped])
        answer = await self.simulation.ask_once(asked, _Repairs)
        return {repair.line: repair for repair in answer.repairs} if answer else {}

    def _shown(self, line: SimulatorLine, checked: Checked) -> Event:
        if checked.outcome == "withheld" or not line.text:
            return Noticed(text=line.notice)
        if line.speaker:
            heard = ("clinician", "patient") if self._role == "patient" else ("clinician",)
            source: TextSource = "simulator" if line.cited else "default"
            return Said(speaker=line.speaker, text=line.text, source=source, seen_by=heard)
        return Resulted(finding="", name=line.heading, text=line.text, source="simulator", taken=0)
