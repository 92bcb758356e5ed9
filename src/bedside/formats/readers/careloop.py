"""Reads one of CareLoop's CL120 contracts as a narrated case."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from bedside.cases.case import RubricItem
from bedside.cases.episode import Capability
from bedside.cases.narrated import CareLoopContract, ContractOpportunity, ContractRecord, NarratedCase
from bedside.core.errors import InputError, first_problem
from bedside.core.fields import AnyCase, Text
from bedside.core.files import read_json, read_text
from bedside.formats.reader import LoadProblem, Reader, ReadOptions

MAX_BYTES = 1_000_000
MAX_TURNS = 100
FULL_RELEASE = "b2ec38e5111af1df65c58936be83bde84e553a6f"
PROVENANCE = "CL120, from CareLoop (Yang, Fei and Zhao 2026; Apache-2.0)."
BRIEFING = "You are the doctor in an online consultation. Write in Chinese."
FRICTION_FOR_ACTORS = ("case_specific_friction", "how_friction_should_surface", "friction_should_not_be_overdone")
"""The rest of that section says what a good doctor would do, which an actor could give away."""
NOT_GUIDANCE = ("id", "capability_type", "counts_toward_perfect")

Section = dict[str, Any]


class _Opening(BaseModel):
    message: Text
    speaker: Text = "patient"


class _Record(BaseModel, extra="allow"):
    record_id: Text
    record_type: str = ""
    relative_time: str = ""


class _Workspace(BaseModel):
    records: list[_Record] = []
    doctor_instruction: str = ""


class _Source(BaseModel, extra="allow"):
    capability_type: AnyCase[Capability]


class _TestPoint(BaseModel):
    id: Text
    source_item: _Source


class _Duty(BaseModel):
    id: Text
    source_item: Annotated[
        Section, BeforeValidator(lambda each: {"requirement": each} if isinstance(each, str) else each)
    ]


class _Evaluation(BaseModel):
    high_order_test_points: list[_TestPoint] = Field(min_length=1)
    responsibility_chain_required_items: list[_Duty] = Field(min_length=1)


class _File(BaseModel):
    case_id: Text
    title: str | None = None
    initial_chat: _Opening
    actor_profiles: Section = {}
    patient_voice_profile: Section = {}
    workspace_contract: _Workspace = _Workspace()
    hidden_simulation_state: Section = Field(min_length=1)
    dynamic_event_space: Section = {}
    real_world_friction_design: Section = {}
    closure_contract_v2: Section = {}
    case_taxonomy: Section = {}
    evaluation_contract_v2: _Evaluation | None = None


def _leaves(value: Any, label: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, key)
    elif isinstance(value, list):
        for inner in value:
            yield from _leaves(inner, label)
    elif value not in (None, ""):
        yield label.replace("_", " "), str(value)


def _lines(*sections: Any) -> list[str]:
    return [f"{label}: {' '.join(text.split())}" for label, text in _leaves(list(sections))]


def _guidance(source: Section) -> str:
    return " | ".join(_lines({key: value for key, value in source.items() if key not in NOT_GUIDANCE}))


def _duty_text(duty: _Duty) -> str:
    """Returns what a duty asks for. Its keys vary, so failing the usual two it is the longest text."""
    texts = (text for label, text in _leaves(duty.source_item) if not label.endswith("id"))
    usual = duty.source_item.get("requirement") or duty.source_item.get("description")
    return str(usual or max(texts, key=len, default=duty.id))


def _filed(record: _Record) -> ContractRecord:
    heading = " ".join(filter(None, [record.record_id, record.relative_time, record.record_type]))
    text = "\n".join(text for _, text in _leaves(record.model_extra))
    return ContractRecord(id=record.record_id, kind=record.record_type, heading=heading, text=text)


def _case(file: _File, evaluation: _Evaluation) -> NarratedCase:
    friction, opening = file.real_world_friction_design, file.initial_chat
    played = [file.hidden_simulation_state, {key: friction.get(key) for key in FRICTION_FOR_ACTORS}]
    records = tuple(map(_filed, file.workspace_contract.records))
    duties = evaluation.responsibility_chain_required_items
    points = [
        ContractOpportunity(
            id=each.id,
            capability=each.source_item.capability_type,
            text=_guidance(each.source_item.model_dump()) or each.id,
        )
        for each in evaluation.high_order_test_points
    ]
    if len({point.id for point in points}) < len(points):
        raise ValueError("two of its high_order_test_points have the same id")
    return NarratedCase(
        id=file.case_id,
        title=(file.title or "").strip() or None,
        specialty=next(iter(_leaves(file.case_taxonomy.get("disease_domain"))), (None, None))[1],
        provenance=PROVENANCE,
        briefing=f"{BRIEFING}\n{file.workspace_contract.doctor_instruction}",
        max_turns=MAX_TURNS,
        script=tuple(
            _lines(
                {f"first message, from {opening.speaker}": opening.message},
                file.actor_profiles,
                file.patient_voice_profile,
                *played,
            )
        ),
        environment=(
            *_lines(*played, file.dynamic_event_space),
            *_lines({each.heading: each.text.split("\n") for each in records}),
        ),
        rubric=tuple(RubricItem(competency="PC", text=_duty_text(duty)) for duty in duties),
        contract=CareLoopContract(
            speaker=opening.speaker.capitalize(),
            opening=opening.message,
            friction=str(friction.get("primary_friction") or "") or None,
            records=records,
            opportunities=tuple(points),
            duty_guidance=tuple(_guidance(duty.source_item) for duty in duties),
            closure_guidance=_guidance(file.closure_contract_v2),
        ),
    )


class CareLoopReader(Reader):
    """Reads a CareLoop contract: one episode in each JSON file."""

    suffixes = (".json",)

    def recognises(self, path: Path) -> bool:
        """Returns whether a JSON file has a contract's opening message."""
        try:
            return super().recognises(path) and '"initial_chat"' in read_text(path, MAX_BYTES)
        except InputError:
            return path.name.startswith("case_")  # so that reading it says what is wrong

    def read(self, path: Path, options: ReadOptions) -> list[NarratedCase | LoadProblem]:
        """Returns the case, or a problem if the contract is sound but cannot be graded."""
        record = read_json(path, MAX_BYTES)
        try:
            file = _File.model_validate(record)
            if file.evaluation_contract_v2:
                return [_case(file, file.evaluation_contract_v2)]
        except ValidationError as error:
            raise InputError(f"{path}: {first_problem(error)}") from None
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}: {error}") from None
        message = (
            f"{path}: has no evaluation_contract_v2, so it cannot be graded. CareLoop's release at commit"
            f" {FULL_RELEASE[:7]} has it, and `bedside fetch careloop` gets that one."
        )
        return [LoadProblem(str(path), message)]
