"""What a run would cost, from the size of its prompts and stated guesses at the rest. No call is made."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.cases.exams import ExamCase
from bedside.cases.narrated import NarratedCase
from bedside.clinicians.base import ModelOptions
from bedside.clinicians.chat import chat_instructions
from bedside.clinicians.model import json_instructions
from bedside.clinicians.names import is_model
from bedside.clinicians.tools import tools
from bedside.grading.assessor import questions_on
from bedside.grading.judge import items_to_judge
from bedside.grading.polling import BATCH
from bedside.interpreter.model.context import instructions_for
from bedside.models.base import Tokens
from bedside.prompts import prompt
from bedside.runs.config import Config
from bedside.runs.meter import CHARACTERS_A_TOKEN
from bedside.runs.records import Settings

TYPICAL_TURNS = 8
TURN_CHARACTERS = 400
ANSWER_CHARACTERS = 400
"""Of each simulator, or of an authored world."""
VERDICT_CHARACTERS = 250


class _Calls(NamedTuple):
    role: str
    model: str
    number: int
    read: float
    written: float
    """Characters, for the mean call."""


@dataclass
class Estimate:
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    price: float | None = None
    """US dollars at list price, with no discount for cached tokens. None if the model has no known price."""


def _grown(start: int, each_turn: int, turns: int) -> float:
    return start + each_turn * (turns - 1) / 2


def _instructions_length(settings: Settings, typed: bool) -> int:
    options = ModelOptions(settings.setup.instructions)
    if settings.interface == "tools":
        return len(prompt("clinician_tools", instructions=options.role)) + len(json.dumps(tools()))
    if settings.interface == "chat":
        return len(chat_instructions(options))
    return len(json_instructions(typed, options))


def _calls(settings: Settings, case: Case, turns: int) -> Iterator[_Calls]:
    heard = TURN_CHARACTERS + ANSWER_CHARACTERS
    whole_turn = heard + ANSWER_CHARACTERS * (isinstance(case, NarratedCase) and bool(case.script))
    if is_model(settings.clinician):
        opening = case.question(settings.seed) if isinstance(case, ExamCase) else case.briefing
        start = (
            _instructions_length(settings, isinstance(case, AuthoredCase))
            + len(prompt("narrated/rules", patient=True))
            + len(opening)
        )
        number = turns * (settings.strategy.most_calls_a_turn if settings.strategy else 1)
        yield _Calls("clinician", settings.clinician, number, _grown(start, whole_turn, turns), TURN_CHARACTERS)
    if settings.interface == "chat":
        read = _grown(len(prompt("chat_reader")), whole_turn + ANSWER_CHARACTERS, turns)
        yield _Calls("matcher", settings.simulators["matcher"], turns, read, ANSWER_CHARACTERS)
    for role, model in settings.simulators.items():
        if isinstance(case, NarratedCase) and role != "matcher":
            passages = case.script if role == "patient" else case.environment
            start = len(prompt(f"narrated/{role}", passages=passages, patient=True, episode=False)) + TURN_CHARACTERS
            if passages:
                number = turns + (role == "environment")
                yield _Calls(role, model, number, _grown(start, heard, turns), ANSWER_CHARACTERS)
        elif isinstance(case, AuthoredCase) and role == "matcher":
            start = len(instructions_for(case))
            yield _Calls(role, model, turns, _grown(start, whole_turn, turns), ANSWER_CHARACTERS)
    parts = [texts for texts in (list(items_to_judge(case).values()), *questions_on(case).values()) if texts]
    items = [text for texts in parts for text in texts]
    for judge in settings.panel.judges if settings.panel and items else ():
        batches = sum(math.ceil(len(texts) / BATCH) for texts in parts)
        shared = len(prompt("grading/judge")) + len(case.briefing) + whole_turn * turns
        asked = sum(map(len, items)) / batches
        yield _Calls("judge", judge, batches, shared + asked, VERDICT_CHARACTERS * len(items) / batches)


def estimate(config: Config, settings: Settings, cases: list[Case], at_limit: bool) -> dict[tuple[str, str], Estimate]:
    """By role and model."""
    totals: dict[tuple[str, str], Estimate] = defaultdict(Estimate)
    for case in cases:
        limit = settings.max_turns or case.max_turns
        for calls in _calls(settings, case, limit if at_limit else min(limit, TYPICAL_TURNS)):
            total, number = totals[calls.role, calls.model], calls.number * settings.repeats
            total.calls += number
            total.input_tokens += round(number * calls.read / CHARACTERS_A_TOKEN)
            total.output_tokens += round(number * calls.written / CHARACTERS_A_TOKEN)
    prices = config.prices_of(model for _, model in totals)
    for (_, model), total in totals.items():
        # By the mean call, as a long prompt has a higher price.
        mean = Tokens(round(total.input_tokens / total.calls), round(total.output_tokens / total.calls))
        total.price = total.calls * price.of(mean, datetime.now(UTC)) if (price := prices[model]) else None
    return totals
