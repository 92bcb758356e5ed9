"""Figures on the harness's own models: what the guard caught, how the judges fared, and what an audit found."""

from collections import Counter

from pydantic import BaseModel

from bedside.grading.votes import Vote, by_item, majority
from bedside.runs.records import Record
from bedside.runs.store import Store


def share(part: float, whole: int) -> float | None:
    return part / whole if whole else None


class Guard(BaseModel):
    lines: int
    caught: int
    rate: float | None
    repaired: int
    withheld: int
    recorded: int
    unverified: int
    by_fault: dict[str, int]

    @classmethod
    def of(cls, records: list[Record]) -> "Guard | None":
        catches = [record.summary.guard for record in records if record.summary and record.summary.guard]
        outcomes = sum((each.outcomes for each in catches), Counter[str]())
        caught = outcomes.total() - outcomes["passed"]
        if not catches:
            return None
        return cls(
            lines=outcomes.total(),
            caught=caught,
            rate=share(caught, outcomes.total()),
            repaired=outcomes["repaired"],
            withheld=outcomes["withheld"],
            recorded=outcomes["recorded"],
            unverified=sum(each.unverified for each in catches),
            by_fault=dict(Counter(fault for each in catches for fault in each.faults.elements()).most_common()),
        )


class JudgeTally(BaseModel):
    met: int
    not_met: int
    ungraded: int
    asked_again: int
    rejections: dict[str, int]

    @classmethod
    def of(cls, votes: list[Vote]) -> "JudgeTally":
        sides = Counter(vote.holds for vote in votes)
        return cls(
            met=sides[True],
            not_met=sides[False],
            ungraded=sides[None],
            asked_again=sum(bool(vote.rejected) for vote in votes),
            rejections=dict(Counter(reason for vote in votes for reason in vote.rejected).most_common()),
        )


class Judging(BaseModel):
    judges: dict[str, JudgeTally]
    items: int
    split: int
    """Items on which the judges disagreed."""

    @classmethod
    def of(cls, judges: list[str], records: list[Record]) -> "Judging":
        items = [each.votes for record in records if record.grade for each in record.grade.verdicts if each.votes]
        votes = [vote for cast in items for vote in cast]
        return cls(
            judges={judge: JudgeTally.of([vote for vote in votes if vote.judge == judge]) for judge in judges},
            items=len(items),
            split=sum({True, False} <= {vote.holds for vote in cast} for cast in items),
        )


class Audit(BaseModel):
    judges: list[str]
    lines: int
    unfaithful: int
    undecided: int
    rate: float | None
    """Among the lines that were decided."""
    encounters_awaiting: int

    @classmethod
    def of(cls, store: Store, records: list[Record]) -> "Audit | None":
        if not (audits := store.gradings.all("audit")):
            return None
        latest, judges = audits[-1], audits[-1].panel.judges
        lines = (votes for record in records for votes in by_item(store.gradings.votes(latest, record.id)).values())
        found = Counter(majority(votes, len(judges)) for votes in lines)
        return cls(
            judges=judges,
            lines=found.total(),
            unfaithful=found[True],
            undecided=found[None],
            rate=share(found[True], found[True] + found[False]),
            encounters_awaiting=store.gradings.awaiting(latest),
        )
