"""Figures on the harness's own models: what the guard caught, how the judges fared, and what an audit found."""

from collections import Counter

from pydantic import BaseModel

from bedside.grading.votes import Vote, by_item, majority
from bedside.runs.records import Record
from bedside.runs.store import Store

MOST_USES = 5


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
    actions: int
    actions_unsupported: int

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
            actions=sum(each.actions.total() for each in catches),
            actions_unsupported=sum(each.actions["unsupported"] for each in catches),
        )


def _on_overused_quotation(votes: list[Vote]) -> int:
    quoted = [{quote.text.casefold() for quote in vote.quotes} for vote in votes if vote.quotes]
    uses = Counter(text for texts in quoted for text in texts)
    return sum(all(uses[text] > MOST_USES for text in texts) for texts in quoted)


class JudgeTally(BaseModel):
    met: int
    not_met: int
    ungraded: int
    asked_again: int
    met_then_not_met: int
    """Those that it withdrew when its quotation was not found."""
    rejections: dict[str, int]
    met_on_overused_quotation: int
    """Code can find a quotation, and cannot tell whether it bears on the item. This is a sign that it does not."""

    @classmethod
    def of(cls, encounters: list[list[Vote]]) -> "JudgeTally":
        votes = [vote for each in encounters for vote in each]
        sides = Counter(vote.holds for vote in votes)
        return cls(
            met=sides[True],
            not_met=sides[False],
            ungraded=sides[None],
            asked_again=sum(bool(vote.rejected) for vote in votes),
            met_then_not_met=sum(vote.holds is False and "unsupported" in vote.rejected for vote in votes),
            rejections=dict(Counter(reason for vote in votes for reason in vote.rejected).most_common()),
            met_on_overused_quotation=sum(map(_on_overused_quotation, encounters)),
        )


class Judging(BaseModel):
    judges: dict[str, JudgeTally]
    items: int
    split: int
    """Items on which the judges disagreed."""
    tied: int

    @classmethod
    def of(cls, judges: list[str], records: list[Record]) -> "Judging":
        graded = [record.grade.verdicts for record in records if record.grade]
        judged = (each for verdicts in graded for each in verdicts if each.votes and each.by_machine.grader != "rule")
        items = Counter(tuple([vote.holds for vote in each.votes]) for each in judged)
        split = {sides: count for sides, count in items.items() if True in sides and False in sides}

        def votes_of(judge: str) -> list[list[Vote]]:
            return [[vote for each in verdicts for vote in each.votes if vote.judge == judge] for verdicts in graded]

        return cls(
            judges={judge: JudgeTally.of(votes_of(judge)) for judge in judges},
            items=items.total(),
            split=sum(split.values()),
            tied=sum(
                count
                for sides, count in split.items()
                if 2 * sides.count(True) == 2 * sides.count(False) == len(judges)
            ),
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
