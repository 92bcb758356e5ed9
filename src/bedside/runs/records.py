"""What a run stores about itself and about each encounter."""

from collections import Counter
from collections.abc import Collection
from typing import Any, Literal

from pydantic import BaseModel

from bedside.clinicians.strategies import Strategy
from bedside.events import Checked, Ended, Ending, Event, Fault, Handled, Matched, Ordered, Outcome, only
from bedside.grading.rules import Grade
from bedside.runs.config import SIMULATED, RoleName


class Panel(BaseModel):
    judges: list[str]
    options: dict[str, Any] = {}

    def __str__(self) -> str:
        return " + ".join(self.judges) + (f" with {self.options}" if self.options else "")

    def includes(self, model: str) -> bool:
        """By name, whichever endpoint serves it. What follows the colon in `qwen3:8b` is no model's name."""

        def names(text: str) -> set[str]:
            rest = text.lower().partition(":")[2]
            return {text.lower(), *([rest] if rest[:1].isalpha() and rest != "latest" else [])}

        return any(names(judge) & names(model) for judge in self.judges)


class Settings(BaseModel):
    """All that could change a result. A run resumes only if these are the same."""

    clinician: str
    seed: int
    repeats: int
    limit: int | None
    max_turns: int | None
    cases: dict[str, str]
    """Each case's hash, by id."""
    prompts: dict[str, str]
    vocabulary: str
    simulators: dict[RoleName, str] = {}
    options: dict[RoleName, dict[str, Any]] = {}
    panel: Panel | None = None
    strategy: Strategy | None = None
    as_published: bool = False

    def differences(self, other: "Settings", settled: Collection[str]) -> list[str]:
        """Of the simulators and judges, only those in `settled` count."""
        found = [
            f"--{name.replace('_', '-')} was {_shown(mine)} and is now {_shown(theirs)}"
            for name in ("clinician", "seed", "repeats", "limit", "max_turns", "strategy", "as_published")
            if (mine := getattr(self, name)) != (theirs := getattr(other, name))
        ]
        roles: list[RoleName] = ["clinician", *(role for role in SIMULATED if role in settled)]
        for role in roles:
            if (mine := self.simulators.get(role)) != (theirs := other.simulators.get(role)):
                found.append(f"--simulator, as the {role}, was {_shown(mine)} and is now {_shown(theirs)}")
            if (mine := self.options.get(role)) != (theirs := other.options.get(role)):
                found.append(f"the {role}'s settings were {_shown(mine)} and are now {_shown(theirs)}")
        if "judge" in settled and self.panel and self.panel != other.panel:
            found.append(f"--judge was {self.panel} and is now {_shown(other.panel)} (`bedside grade` changes judges)")
        for what, before, now in ("case", self.cases, other.cases), ("prompt", self.prompts, other.prompts):
            changed = [key for key in before | now if before.get(key) != now.get(key)]
            if what == "prompt":
                changed = [key for key in changed if key in before]  # a later release may bring more
            if changed:
                verb = "is new" if changed[0] not in before else "is gone" if changed[0] not in now else "has changed"
                more = f" (and {len(changed) - 1} more differ)" if changed[1:] else ""
                found.append(f"the {what} {changed[0]} {verb}{more}")
        if self.vocabulary != other.vocabulary:
            found.append("this version of Bedside has a different catalogue")
        return found


def _shown(value: object) -> str:
    return "not given" if value is None or value is False else "given" if value is True else str(value)


class Catches(BaseModel):
    """The guard's work on some simulators' lines."""

    outcomes: Counter[str] = Counter()
    faults: Counter[Fault] = Counter()
    unverified: int = 0
    actions: Counter[str] = Counter()

    @classmethod
    def of(cls, events: list[Event]) -> "Catches":
        checks = only(Checked, events)
        return cls(
            outcomes=Counter(check.outcome for check in checks),
            faults=Counter(fault for check in checks for fault in check.faults),
            unverified=sum(bool(check.unverified) and check.outcome != "withheld" for check in checks),
            actions=Counter(action.status for action in only(Handled, events)),
        )


class Summary(BaseModel):
    """What reports need from an encounter's events, so that they need not read them all."""

    ending: Ending
    turns: int
    minutes: float | None
    cost: float | None
    """Both are None for a narrated case, which has no clock and no prices."""
    unpriced_orders: int
    phrases: dict[Outcome, int]
    guard: Catches | None = None

    @classmethod
    def of(cls, events: list[Event], narrated: bool) -> "Summary":
        end = only(Ended, events)[-1]
        prices = [order.price for order in only(Ordered, events)]
        return cls(
            ending=end.reason,
            turns=end.turn,
            minutes=None if narrated else end.minute,
            cost=None if narrated else sum(price or 0 for price in prices),
            unpriced_orders=prices.count(None),
            phrases=Counter(match.outcome for match in only(Matched, events)),
            guard=Catches.of(events) if narrated else None,
        )


class Record(BaseModel):
    id: int
    case: str
    seed: int
    status: Literal["pending", "scored", "failed"]
    error: str | None = None
    summary: Summary | None = None
    grade: Grade | None = None


class Spend(BaseModel):
    calls: int
    input_tokens: int | None
    output_tokens: int | None
    calls_without_usage: int


class Usage(Spend):
    by_role: dict[str, Spend]
