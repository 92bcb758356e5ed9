"""What a run would cost, from the size of its prompts and stated guesses at the rest. No call is made."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import singledispatch
from typing import NamedTuple

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.cases.exams import ExamCase
from bedside.cases.narrated import NarratedCase
from bedside.clinicians.base import ModelOptions
from bedside.clinicians.chat import chat_instructions
from bedside.clinicians.factory import is_model
from bedside.clinicians.model import json_instructions
from bedside.clinicians.tools import tools
from bedside.grading.judge import items_to_judge
from bedside.grading.kinds import grading_of
from bedside.grading.polling import BATCH
from bedside.interpreter.model.context import instructions_for
from bedside.models.base import Tokens
from bedside.prompts import prompt
from bedside.runner.budgets import CHARACTERS_A_TOKEN
from bedside.runner.config import Config
from bedside.storage.settings import RunSettings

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
    is_shared: bool = False
    """Whether one call serves every repeat of the case."""


@dataclass
class Estimate:
    """The calls, tokens and dollars that one role is likely to take. `price` is None if the model's is unknown."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    price: float | None = None
    """US dollars at list price, with no discount for cached tokens. None if the model has no known price."""


def _grown(start: int, each_turn: int, turns: int) -> float:
    return start + each_turn * (turns - 1) / 2


def _instructions_length(settings: RunSettings, typed: bool) -> int:
    options = ModelOptions(settings.setup.instructions)
    if settings.interface == "tools":
        return len(prompt("clinician_tools", instructions=options.role)) + len(json.dumps(tools()))
    if settings.interface == "chat":
        return len(chat_instructions(options))
    return len(json_instructions(typed, options))


@singledispatch
def _simulator_calls(case: Case, settings: RunSettings, turns: int) -> Iterator[_Calls]:
    yield from ()


@_simulator_calls.register
def _interpreter_calls(case: AuthoredCase, settings: RunSettings, turns: int) -> Iterator[_Calls]:
    if model := settings.simulators.get("matcher"):
        read = _grown(len(instructions_for(case)), TURN_CHARACTERS + ANSWER_CHARACTERS, turns)
        yield _Calls("matcher", model, turns, read, ANSWER_CHARACTERS)


@_simulator_calls.register
def _narrator_calls(case: NarratedCase, settings: RunSettings, turns: int) -> Iterator[_Calls]:
    for role in case.narrator_roles:
        passages = case.script if role == "patient" else case.environment
        start = (
            len(prompt(f"narrated/{role}", passages=passages, patient=True, episode=False, branches=True))
            + TURN_CHARACTERS
        )
        read = _grown(start, TURN_CHARACTERS + ANSWER_CHARACTERS, turns)
        yield _Calls(role, settings.simulators[role], turns, read, ANSWER_CHARACTERS)
        if role == "environment" and not case.only_tests:  # it also plans the states
            yield _Calls(role, settings.simulators[role], 1, start, ANSWER_CHARACTERS, is_shared=True)


def _calls(settings: RunSettings, case: Case, turns: int) -> Iterator[_Calls]:
    heard = TURN_CHARACTERS + ANSWER_CHARACTERS
    whole_turn = heard + ANSWER_CHARACTERS * ("patient" in case.narrator_roles)
    if is_model(settings.clinician):
        opening = case.question(settings.seed) if isinstance(case, ExamCase) else case.briefing
        start = (
            _instructions_length(settings, case.is_interpreted)
            + len(prompt("narrated/rules", patient=True, branches=True))
            + len(opening)
        )
        number = turns * (settings.strategy.most_calls_a_turn if settings.strategy else 1)
        yield _Calls("clinician", settings.clinician, number, _grown(start, whole_turn, turns), TURN_CHARACTERS)
    if settings.interface == "chat":
        read = _grown(len(prompt("chat_reader")), whole_turn + ANSWER_CHARACTERS, turns)
        yield _Calls("matcher", settings.simulators["matcher"], turns, read, ANSWER_CHARACTERS)
    if (condition := settings.condition).is_voiced:
        start = len(prompt("voice", manner=condition.manner, language=condition.language_name))
        read = _grown(start, heard + ANSWER_CHARACTERS, turns + 1)
        yield _Calls("patient", settings.simulators["patient"], turns + 1, read, ANSWER_CHARACTERS)
    yield from _simulator_calls(case, settings, turns)
    parts = [
        texts
        for texts in (list(items_to_judge(case).values()), *grading_of(case).assessment_questions().values())
        if texts
    ]
    items = [text for texts in parts for text in texts]
    for judge in settings.panel.judges if settings.panel and items else ():
        batches = sum(math.ceil(len(texts) / BATCH) for texts in parts)
        shared = len(prompt("grading/judge")) + len(case.briefing) + whole_turn * turns
        asked = sum(map(len, items)) / batches
        yield _Calls("judge", judge, batches, shared + asked, VERDICT_CHARACTERS * len(items) / batches)


def estimate(
    config: Config, settings: RunSettings, cases: list[Case], at_limit: bool
) -> dict[tuple[str, str], Estimate]:
    """Returns an estimate for each role and model, for encounters of the usual length or `at_limit`."""
    totals: dict[tuple[str, str], Estimate] = defaultdict(Estimate)
    for case in cases:
        limit = settings.max_turns or case.max_turns
        for calls in _calls(settings, case, limit if at_limit else min(limit, TYPICAL_TURNS)):
            total = totals[calls.role, calls.model]
            number = calls.number if calls.is_shared else calls.number * settings.repeats
            total.calls += number
            total.input_tokens += round(number * calls.read / CHARACTERS_A_TOKEN)
            total.output_tokens += round(number * calls.written / CHARACTERS_A_TOKEN)
    prices = config.prices_of(model for _, model in totals)
    for (_, model), total in totals.items():
        # By the mean call, as a long prompt has a higher price.
        mean = Tokens(round(total.input_tokens / total.calls), round(total.output_tokens / total.calls))
        total.price = total.calls * price.of(mean, datetime.now(UTC)) if (price := prices[model]) else None
    return totals
