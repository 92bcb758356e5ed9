"""Figures on the harness's own models: what the guard caught, how the judges fared, and what an audit found."""

from collections import Counter

from pydantic import BaseModel

from bedside.grading.grades import RULE, Verdict
from bedside.grading.votes import Vote, by_item, majority
from bedside.storage.records import GuardCounts
from bedside.storage.store import RunStore

MOST_USES = 5


def share(part: float, whole: int) -> float | None:
    """Returns `part` divided by `whole`, or None if `whole` is zero."""
    return part / whole if whole else None


class GuardFigures(BaseModel):
    """How many of the simulators' lines the guard caught, and what became of them."""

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
    def of(cls, catches: GuardCounts) -> "GuardFigures":
        """Returns the figures for a run's counts."""
        outcomes = catches.outcomes
        caught = outcomes.total() - outcomes["passed"]
        return cls(
            lines=outcomes.total(),
            caught=caught,
            rate=share(caught, outcomes.total()),
            repaired=outcomes["repaired"],
            withheld=outcomes["withheld"],
            recorded=outcomes["recorded"],
            unverified=catches.unverified,
            by_fault={str(fault): count for fault, count in catches.faults.most_common()},
            actions=catches.actions.total(),
            actions_unsupported=catches.actions["unsupported"],
        )


def _on_overused_quotation(votes: list[Vote]) -> int:
    quoted = [{quote.text.casefold() for quote in vote.quotes} for vote in votes if vote.quotes]
    uses = Counter(text for texts in quoted for text in texts)
    return sum(all(uses[text] > MOST_USES for text in texts) for texts in quoted)


class JudgeCounts(BaseModel):
    """One judge's votes, and how often it had to be asked again."""

    met: int = 0
    not_met: int = 0
    ungraded: int = 0
    asked_again: int = 0
    met_then_not_met: int = 0
    """Those that it withdrew when its quotation was not found."""
    rejections: Counter[str] = Counter()
    met_on_overused_quotation: int = 0
    """Code can find a quotation, and cannot tell whether it bears on the item. This is a sign that it does not."""

    def add(self, votes: list[Vote]) -> None:
        """Adds the judge's votes on one encounter."""
        sides, rejected = [vote.holds for vote in votes], [vote for vote in votes if vote.rejected]
        self.met += sides.count(True)
        self.not_met += sides.count(False)
        self.ungraded += sides.count(None)
        self.asked_again += len(rejected)
        self.met_then_not_met += sum(vote.holds is False and "unsupported" in vote.rejected for vote in rejected)
        self.rejections.update(reason for vote in rejected for reason in vote.rejected)
        self.met_on_overused_quotation += _on_overused_quotation(votes)


class JudgeFigures(BaseModel):
    """Each judge's counts, and how often the panel was split or tied."""

    judges: dict[str, JudgeCounts]
    items: int = 0
    split: int = 0
    """Items on which the judges disagreed."""
    tied: int = 0

    def add(self, verdicts: list[Verdict]) -> None:
        """Adds one encounter's verdicts."""
        # A vote on the diagnosis stands beside every item that depends on it.
        votes = {(vote.judge, vote.part, vote.item): vote for each in verdicts for vote in each.votes}
        for judge, tally in self.judges.items():
            tally.add([vote for vote in votes.values() if vote.judge == judge])
        machines = (each.by_machine for each in verdicts)
        judged = (each for each in machines if each.grader != RULE or each.status == "ungraded")
        items = [[vote.holds for vote in each.votes] for each in judged if each.votes]
        split = [sides for sides in items if True in sides and False in sides]
        self.items += len(items)
        self.split += len(split)
        self.tied += sum(2 * sides.count(True) == 2 * sides.count(False) == len(self.judges) for sides in split)


class AuditFigures(BaseModel):
    """What an audit found: simulators' lines that were unfaithful, and turns that were misread."""

    judges: list[str]
    lines: int
    unfaithful: int
    undecided: int
    rate: float | None
    """Among the lines that were decided."""
    turns: int
    """Those drawn from encounters on authored cases."""
    turns_misread: int
    turns_undecided: int
    share_misread: float | None
    wordings: int
    """The lines that a voice worded, for a persona or a language."""
    wordings_unfaithful: int
    wordings_undecided: int
    encounters_awaiting: int

    @property
    def is_whole(self) -> bool:
        """Whether every encounter has been audited, and every line and turn decided."""
        return not (self.undecided or self.turns_undecided or self.wordings_undecided or self.encounters_awaiting)

    @classmethod
    def of(cls, store: RunStore) -> "AuditFigures | None":
        """Returns the figures of a run's latest audit, or None if it has had none."""
        if not (audits := store.gradings.all("audit")):
            return None
        latest, judges = audits[-1], audits[-1].panel.judges
        lines: Counter[bool | None] = Counter()
        turns: Counter[bool | None] = Counter()
        wordings: Counter[bool | None] = Counter()
        counters = {"reading": turns, "wording": wordings}
        for key in store.ids("scored"):
            cast = store.gradings.votes(latest, key)
            for part in {vote.part for vote in cast}:
                for votes in by_item(vote for vote in cast if vote.part == part).values():
                    counters.get(part, lines)[majority(votes, len(judges))] += 1
        return cls(
            judges=judges,
            lines=lines.total(),
            unfaithful=lines[True],
            undecided=lines[None],
            rate=share(lines[True], lines[True] + lines[False]),
            turns=turns.total(),
            turns_misread=turns[True],
            turns_undecided=turns[None],
            share_misread=share(turns[True], turns[True] + turns[False]),
            wordings=wordings.total(),
            wordings_unfaithful=wordings[True],
            wordings_undecided=wordings[None],
            encounters_awaiting=len(store.gradings.awaiting(latest)),
        )
