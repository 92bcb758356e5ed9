"""One judge's answer to one question, and what a panel's answers come to."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel

GradedPart = Literal["rubric", "opportunity", "rating", "closure", "defect", "diagnosis", "reading", "wording"]
Rejection = Literal["missing", "extra", "unsupported", "unusable", "refused", "context_overflow"]


class Quote(BaseModel):
    """A judge's quotation, and the number of the event that holds it."""

    event: int
    text: str


class Vote(BaseModel):
    """One judge's answer to one question. `holds` is None if it gave none that was supported."""

    judge: str
    part: GradedPart = "rubric"
    item: int
    """Its place in that part or, in an audit, the number of the event of a line or a turn."""
    holds: bool | None
    """Whether it gives credit or, in an audit, finds a fault. None if no verdict could be accepted."""
    marks: dict[str, str | bool] = {}
    """For a part of an episode's assessment, which is more than yes or no."""
    reason: str = ""
    quotes: list[Quote] = []
    rejected: list[Rejection] = []
    """Why each earlier answer was not accepted."""


def by_item(votes: Iterable[Vote]) -> dict[int, list[Vote]]:
    """Returns the votes grouped by item."""
    grouped = defaultdict(list)
    for vote in votes:
        grouped[vote.item].append(vote)
    return grouped


def majority(votes: list[Vote], panel: int) -> bool | None:
    """Returns the side that more than half of the whole panel took, or None.

    A judge who failed cannot tip the result.
    """
    sides = [vote.holds for vote in votes]
    return True if 2 * sides.count(True) > panel else False if 2 * sides.count(False) > panel else None
