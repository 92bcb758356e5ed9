"""What a run stores about itself and about each encounter."""

from collections import Counter
from typing import Literal

from pydantic import BaseModel

from bedside.events import Ended, Ending, Event, Matched, Ordered, Outcome, only
from bedside.grading.rules import Grade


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

    def differences(self, other: "Settings") -> list[str]:
        found = [
            f"--{name.replace('_', '-')} was {_shown(mine)} and is now {_shown(theirs)}"
            for name in ("clinician", "seed", "repeats", "limit", "max_turns")
            if (mine := getattr(self, name)) != (theirs := getattr(other, name))
        ]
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
    return "not given" if value is None else str(value)


class Summary(BaseModel):
    """What reports need from an encounter's events, so that they need not read them all."""

    ending: Ending
    turns: int
    minutes: float
    cost: float
    unpriced_orders: int
    phrases: dict[Outcome, int]

    @classmethod
    def of(cls, events: list[Event]) -> "Summary":
        end = only(Ended, events)[-1]
        prices = [order.price for order in only(Ordered, events)]
        return cls(
            ending=end.reason,
            turns=end.turn,
            minutes=end.minute,
            cost=sum(price or 0 for price in prices),
            unpriced_orders=prices.count(None),
            phrases=Counter(match.outcome for match in only(Matched, events)),
        )


class Record(BaseModel):
    id: int
    case: str
    seed: int
    status: Literal["pending", "scored", "failed"]
    error: str | None = None
    summary: Summary | None = None
    grade: Grade | None = None


class Usage(BaseModel):
    calls: int
    input_tokens: int | None
    output_tokens: int | None
    calls_without_usage: int
