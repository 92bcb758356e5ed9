"""Asks a model for a draft of one case, and sends its faults back until there are none or the rounds run out."""

import json
from typing import Any

from bedside.authoring.compiling.assembly import FAIR_MINUTES, AssembledCase, Draft, assembled
from bedside.authoring.compiling.source import numbered_passages
from bedside.cases.compiled import SourcePassage
from bedside.cases.narrated import NarratedCase
from bedside.catalog.vocabulary import vocabulary
from bedside.core.fields import as_id
from bedside.core.turns import Utf8Str
from bedside.core.yaml_documents import MAX_DEPTH
from bedside.models.base import Model, Reply
from bedside.models.conversation import Conversation, NoAnswer
from bedside.models.replies import UnusableReply, without_thinking
from bedside.models.response_models import ResponseModel
from bedside.prompts import prompt

ROUNDS = 6
MAX_SOURCE_CHARACTERS = 150_000
MOST_FAULTS_SENT = 40
MOST_FAULTS_SHOWN = 3
UNFIT = "unfit"


class NotCompiled(Exception):
    """A case could not be compiled. The message says why."""


class _Review(ResponseModel):
    faults: list[Utf8Str]


def instructions() -> str:
    """Returns the compiler's system message. It is the same for every case, so that a provider can cache it."""
    catalogue = vocabulary()
    kinds: dict[str, list[str]] = {}
    for key, order in catalogue.orders.items():
        kind = "drug class" if order.is_class else "drug" if key in catalogue.drugs else order.kind
        kinds.setdefault(kind, []).append(f"{key}({' '.join(order.members)})" if order.members else key)
    return prompt("compiling/compiler", kinds=kinds, fair_minutes=FAIR_MINUTES)


def source_text(case: NarratedCase, passages: list[SourcePassage]) -> str:
    """Returns the message that gives a case's passages and its rubric."""
    return prompt("compiling/source", passages=passages, rubric=case.rubric, diagnosis=case.diagnosis)


def _normalised(part: Any, depth: int = 0) -> Any:
    """Returns parsed JSON with its keys as ids and its numbers as text, as a case's YAML is read."""
    if depth > MAX_DEPTH:
        raise UnusableReply("it was nested too deeply")
    if isinstance(part, dict):
        return {as_id(_normalised(key)): _normalised(value, depth + 1) for key, value in part.items()}
    if isinstance(part, list):
        return [_normalised(each, depth + 1) for each in part if each is not None]
    return part if part is None or isinstance(part, bool) else str(part).encode(errors="replace").decode()


def _object_in(reply: Reply) -> Draft:
    text = without_thinking(reply.text)
    # Broken JSON is not repaired or searched: a guess at a lost bracket could move a finding into another phase.
    try:
        found, _ = json.JSONDecoder(strict=False).raw_decode(text, max(text.find("{"), 0))
    except (ValueError, RecursionError) as error:
        raise UnusableReply(f"it held no well-formed JSON object ({str(error)[:100]})") from None
    if not isinstance(found, dict):
        raise UnusableReply("it held no well-formed JSON object")
    return dict(_normalised(found))


def _patched(draft: Any, patch: Any) -> Any:
    """Applies a JSON merge patch: objects are merged, null deletes, and anything else replaces."""
    if isinstance(patch, list):
        return [_patched(None, each) for each in patch]
    if not isinstance(patch, dict):
        return patch
    merged = dict(draft) if isinstance(draft, dict) else {}
    for name, value in patch.items():
        if value in (None, ""):
            merged.pop(name, None)
        else:
            merged[name] = _patched(merged.get(name), value)
    return merged


async def _review(model: Model, source: str, draft: Draft) -> list[str]:
    """Returns what a second reading finds that code cannot: a changed meaning, a wrong branch or a missing fact."""
    shown = json.dumps({name: part for name, part in draft.items() if name != "reference"}, ensure_ascii=False)
    conversation = Conversation("compiler", model, prompt("compiling/reviewer"))
    review, _ = await conversation.ask(f"{source}\n\nThe draft:\n{shown}", _Review.strict_schema(), _Review.found_in)
    return review.faults


async def compile_case(case: NarratedCase, model: Model, name: str, rounds: int = ROUNDS) -> AssembledCase:
    """Returns a case that has passed every check. Faults are sent back up to `rounds` times. Raises `NotCompiled`."""
    if case.contract:
        raise NotCompiled(
            "it is a CareLoop contract, whose days of care and whose assessment a compiled case cannot hold"
        )
    passages = numbered_passages(case)
    if (size := sum(len(each.text) for each in passages)) > MAX_SOURCE_CHARACTERS:
        raise NotCompiled(f"it has {size:,} characters, which is more than the limit of {MAX_SOURCE_CHARACTERS:,}")
    conversation, source = Conversation("compiler", model, instructions()), source_text(case, passages)
    question, is_reviewed, faults = source, False, []
    draft: Draft = {}
    try:
        for _ in range(rounds + 1):
            patch, asked = await conversation.ask(question, None, _object_in)
            conversation.remember(asked, json.dumps(patch, ensure_ascii=False))
            if reason := patch.pop(UNFIT, None):
                raise NotCompiled(f"the model says that a case cannot hold it: {str(reason)[:300]}")
            draft = _patched(draft, patch)
            result = await assembled(draft, case, passages, name)
            faults, is_opinion = result.faults, False
            if not faults and not is_reviewed:
                faults, is_reviewed, is_opinion = await _review(model, source, draft), True, True
            if not faults:
                return result
            question = prompt("compiling/faults", faults=faults[:MOST_FAULTS_SENT], is_opinion=is_opinion)
    except NoAnswer as failure:
        raise NotCompiled(f"the model {failure}") from None
    raise NotCompiled(f"faults remain after {rounds} rounds of repair: {'; '.join(faults[:MOST_FAULTS_SHOWN])}")
