"""A model checks the harness itself: for a simulator's inventions, and for turns that an interpreter misread."""

import hashlib
from itertools import pairwise

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.cases.narrated import NarratedCase
from bedside.events import Checked, Ended, Event, Moved, Narrator, Resulted, Said, only
from bedside.grading.polling import Answer, Judge, Poll, Settled, Unsupported, record_of
from bedside.grading.votes import Quote, Vote
from bedside.interpreter.model.context import fact_line, meaning_of
from bedside.models.shapes import Shape
from bedside.prompts import inert, prompt
from bedside.quotations import is_quoted_from
from bedside.readings import readings_by_turn
from bedside.transcript import transcript
from bedside.turns import Writable

TURNS_AUDITED = 4
"""Of each encounter on an authored case."""


class _Verdict(Shape):
    reason: Writable = ""
    quote: Writable = ""
    unfaithful: bool


class _TurnVerdict(Shape):
    reason: Writable = ""
    quote: Writable = ""
    misread: bool


def lines_shown(events: list[Event], role: Narrator) -> list[Said | Resulted]:
    return [
        line
        for check, line in pairwise(events)
        if isinstance(check, Checked) and check.role == role and isinstance(line, Said | Resulted)
    ]


async def audit(judge: Judge, case: Case, events: list[Event], settled: Settled) -> list[Vote]:
    """One judge's votes on an encounter's lines or turns, apart from those that are `settled`."""
    if isinstance(case, AuthoredCase):
        return await _audit_turns(judge, case, events, settled)
    return await _audit_lines(judge, case, events, settled) if isinstance(case, NarratedCase) else []


def _sample(events: list[Event]) -> list[Moved]:
    """Turns that said or did something, drawn by a hash so that every judge gets the same ones."""
    # The turn that only answers the call for a diagnosis is not interpreted.
    played = [event for event, then in pairwise(events) if not isinstance(then, Ended)]
    turns = [turn for turn in only(Moved, played) if turn.move.speak.strip() or turn.move.actions]
    drawn = sorted(turns, key=lambda turn: hashlib.sha256(turn.model_dump_json().encode()).digest())
    return sorted(drawn[:TURNS_AUDITED], key=lambda turn: turn.number)


async def _audit_turns(judge: Judge, case: AuthoredCase, events: list[Event], settled: Settled) -> list[Vote]:
    turns, readings = {turn.number: turn for turn in _sample(events)}, readings_by_turn(events)

    def read(number: int, verdict: _TurnVerdict) -> Answer:
        words = "\n".join([turns[number].move.speak, *turns[number].move.action_texts])
        if verdict.misread and not is_quoted_from(verdict.quote, words):
            raise Unsupported("its quotation is not in the clinician's words in that turn")
        return Answer(
            verdict.misread, verdict.reason, [Quote(event=number, text=verdict.quote)] if verdict.misread else []
        )

    instructions = prompt(
        "grading/readings",
        facts=[fact_line(case, key, fact) for key, fact in case.history.items()],
        points={key: meaning_of(point) for key, point in case.points.items()},
    )
    questions = {
        number: f"turn {turn.turn}, {inert([[each.phrase, each.meaning] for each in readings.get(turn.turn, [])])}"
        for number, turn in turns.items()
    }
    poll = Poll(judge, instructions, "grading/readings_turns", record_of(events), _TurnVerdict, read, "reading")
    return await poll.votes(questions, settled)


async def _audit_lines(judge: Judge, case: NarratedCase, events: list[Event], settled: Settled) -> list[Vote]:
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
