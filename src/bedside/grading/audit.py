"""A model reads what the simulators told the clinician, for the inventions that the guard cannot see."""

from itertools import pairwise

from bedside.cases.case import Case
from bedside.cases.narrated import NarratedCase
from bedside.events import Checked, Event, Narrator, Resulted, Said, Writable
from bedside.grading.polling import Answer, Judge, Poll, Settled, Unsupported, record_of
from bedside.grading.quotations import is_quoted_from
from bedside.grading.votes import Quote, Vote
from bedside.models.shapes import Shape
from bedside.prompts import inert, prompt
from bedside.transcript import transcript


class _Verdict(Shape):
    reason: Writable = ""
    quote: Writable = ""
    unfaithful: bool


def lines_shown(events: list[Event], role: Narrator) -> list[Said | Resulted]:
    return [
        line
        for check, line in pairwise(events)
        if isinstance(check, Checked) and check.role == role and isinstance(line, Said | Resulted)
    ]


async def audit(judge: Judge, case: Case, events: list[Event], settled: Settled) -> list[Vote]:
    if not isinstance(case, NarratedCase):
        return []

    def read(number: int, verdict: _Verdict) -> Answer:
        if verdict.unfaithful and not is_quoted_from(verdict.quote, transcript([events[number]])):
            raise Unsupported("its quotation is not in that line")
        quotes = [Quote(event=number, text=verdict.quote)] if verdict.unfaithful else []
        return Answer(verdict.unfaithful, verdict.reason, quotes)

    votes = []
    material: dict[Narrator, tuple[str, ...]] = {"patient": case.script, "environment": case.environment}
    for role, passages in material.items():
        lines = lines_shown(events, role)
        instructions = prompt("grading/audit", passages=passages)
        poll = Poll(judge, instructions, "grading/audit_lines", record_of(events), _Verdict, read)
        votes += await poll.votes(
            {line.number: f"turn {line.turn}, {inert(transcript([line]))}" for line in lines}, settled
        )
    return votes
