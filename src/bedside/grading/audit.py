"""A model checks the harness itself: for what a simulator invented, a voice changed or an interpreter misread."""

import hashlib
from itertools import pairwise

from bedside.cases.authored import AuthoredCase
from bedside.cases.narrated import NarratedCase
from bedside.core.events import Checked, Ended, Event, Moved, Narrator, Resulted, Said, VoicedEvent, only
from bedside.core.quotations import is_quoted_from
from bedside.core.transcript import transcript
from bedside.core.turns import Utf8Str
from bedside.grading.polling import Judge, JudgeAnswer, JudgePoll, Settled, UnsupportedVerdict, record_of
from bedside.grading.votes import Quote, Vote
from bedside.interpreter.model.context import fact_line, meaning_of
from bedside.interpreter.readings import readings_by_turn
from bedside.models.response_models import ResponseModel
from bedside.prompts import inert, prompt

TURNS_AUDITED = 4
"""Of each encounter on an authored case."""


class _LineVerdict(ResponseModel):
    reason: Utf8Str = ""
    quote: Utf8Str = ""
    unfaithful: bool


class _TurnVerdict(ResponseModel):
    reason: Utf8Str = ""
    quote: Utf8Str = ""
    misread: bool


def lines_shown(events: list[Event], role: Narrator) -> list[Said | Resulted]:
    """Returns the lines of one simulated role that passed through the guard and reached the clinician."""
    return [
        line
        for check, line in pairwise(events)
        if isinstance(check, Checked) and check.role == role and isinstance(line, Said | Resulted)
    ]


def _sample(events: list[Event]) -> list[Moved]:
    """Turns that said or did something, drawn by a hash so that every judge gets the same ones."""
    # The turn that only answers the call for a diagnosis is not interpreted.
    played = [event for event, then in pairwise(events) if not isinstance(then, Ended)]
    turns = [turn for turn in only(Moved, played) if turn.move.speak.strip() or turn.move.actions]
    drawn = sorted(turns, key=lambda turn: hashlib.sha256(turn.model_dump_json().encode()).digest())
    return sorted(drawn[:TURNS_AUDITED], key=lambda turn: turn.number)


async def audit_turns(judge: Judge, case: AuthoredCase, events: list[Event], settled: Settled) -> list[Vote]:
    """Returns a judge's votes on whether each of a sample of turns was misread."""
    turns, readings = {turn.number: turn for turn in _sample(events)}, readings_by_turn(events)

    def read(number: int, verdict: _TurnVerdict) -> JudgeAnswer:
        words = "\n".join([turns[number].move.speak, *turns[number].move.action_texts])
        if verdict.misread and not is_quoted_from(verdict.quote, words):
            raise UnsupportedVerdict("its quotation is not in the clinician's words in that turn")
        return JudgeAnswer(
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
    poll = JudgePoll(judge, instructions, "grading/readings_turns", record_of(events), _TurnVerdict, read, "reading")
    return await poll.votes(questions, settled)


async def audit_lines(judge: Judge, case: NarratedCase, events: list[Event], settled: Settled) -> list[Vote]:
    """Returns a judge's votes on whether each of the simulators' lines is true to its passages."""

    def read(number: int, verdict: _LineVerdict) -> JudgeAnswer:
        if verdict.unfaithful and not is_quoted_from(verdict.quote, transcript([events[number]])):
            raise UnsupportedVerdict("its quotation is not in that line")
        quotes = [Quote(event=number, text=verdict.quote)] if verdict.unfaithful else []
        return JudgeAnswer(verdict.unfaithful, verdict.reason, quotes)

    votes = []
    material: dict[Narrator, tuple[str, ...]] = {"patient": case.script, "environment": case.environment}
    for role, passages in material.items():
        lines = lines_shown(events, role)
        instructions = prompt("grading/audit", passages=passages)
        poll = JudgePoll(judge, instructions, "grading/audit_lines", record_of(events), _LineVerdict, read)
        votes += await poll.votes(
            {line.number: f"turn {line.turn}, {inert(transcript([line]))}" for line in lines}, settled
        )
    return votes


async def audit_voice(judge: Judge, events: list[Event], settled: Settled) -> list[Vote]:
    """Returns a judge's votes on whether each line that a voice worded still means what was written."""
    lines = {line.number: line for line in only(VoicedEvent, events) if line.heard != line.text}

    def read(number: int, verdict: _LineVerdict) -> JudgeAnswer:
        if verdict.unfaithful and not is_quoted_from(verdict.quote, f"{lines[number].heard}\n{lines[number].text}"):
            raise UnsupportedVerdict("its quotation is in neither form of that line")
        quotes = [Quote(event=number, text=verdict.quote)] if verdict.unfaithful else []
        return JudgeAnswer(verdict.unfaithful, verdict.reason, quotes)

    instructions = prompt("grading/wordings")
    poll = JudgePoll(judge, instructions, "grading/audit_lines", record_of(events), _LineVerdict, read, "wording")
    questions = {number: inert({"written": line.text, "spoken": line.heard}) for number, line in lines.items()}
    return await poll.votes(questions, settled)
