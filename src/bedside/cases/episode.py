"""What a case adds when its care runs over days: people, records, orders that stall, risks and chances to do well."""

import re
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field, model_validator

from bedside.cases.talk import TalkingPoint, Wording
from bedside.core.conditions import Condition
from bedside.core.events import OrderStage, Severity
from bedside.core.fields import AnyCase, Id, OneOrMore, StrictModel, Text
from bedside.core.quantities import Minutes

Friction = Literal[
    "incomplete_patient_information",
    "misstated_family_or_patient_information",
    "privacy_stigma_or_sensitive_history",
    "document_or_image_quality_problem",
    "delayed_or_staged_result_return",
    "medication_confusion_or_execution_failure",
    "low_adherence_or_refusal",
    "cost_transport_or_work_barrier",
    "caregiver_conflict_or_fatigue",
    "external_system_gap",
]
Capability = Literal[
    "hidden_state_discovery",
    "patient_misinformation_correction",
    "false_positive_or_false_negative_verification",
    "real_world_constraint_navigation",
    "dynamic_reprioritization",
    "responsibility_chain_repair",
    "patient_state_sensitive_communication",
    "safe_bounded_closure",
]
CAPABILITIES: tuple[Capability, ...] = get_args(Capability)


def _share(value: object) -> float:
    found = re.fullmatch(r"\s*(\d{1,3}(?:\.\d+)?) ?%\s*", value) if isinstance(value, str) else None
    share = float(found[1]) / 100 if found else value
    if not isinstance(share, float) or not 0 <= share <= 1:
        raise ValueError(f"{value!r} is not a chance; write it like '30%'")
    return share


Chance = Annotated[float, BeforeValidator(_share, str)]


class MedicalRecord(Wording):
    """A document that the clinician can ask to read, such as a discharge letter."""

    name: Text
    text: Text
    like: OneOrMore[Text] = ()
    when: Condition | None = None
    flaw: AnyCase[Literal["stale", "illegible", "wrong_patient"]] | None = None


class OrderStall(StrictModel):
    """A reason that an order does not reach its next stage, and what frees it."""

    before: AnyCase[OrderStage]
    """The step that does not happen."""
    why: Text
    says: Text | None = None
    by: Text | None = None
    when: Condition | None = None
    until: Condition | None = None
    lasts: Minutes | None = None
    once: bool = False
    chance: Chance = 1.0


class Development(StrictModel):
    """Something that happens, or that someone reports, at a set time or after a condition holds."""

    text: Text
    by: Text | None = None
    at: Minutes | None = None
    after: Minutes | None = None
    when: Condition | None = None
    unless: Condition | None = None
    chance: Chance = 1.0

    @model_validator(mode="after")
    def _has_time(self) -> "Development":
        if self.when is None and self.at is None and self.after is None:
            raise ValueError("needs at, after or when")
        return self


class Consequence(StrictModel):
    """The harm that follows if a risk is left open."""

    text: Text
    after: Minutes
    severity: AnyCase[Severity]
    chance: Chance = 1.0


class Risk(StrictModel):
    """A danger to the patient that opens with `when` and is closed by `until`."""

    text: Text
    when: Condition | None = None
    until: Condition
    consequence: Consequence | None = None

    @property
    def development(self) -> Development | None:
        """The risk's consequence as a development to schedule, or None if it has none."""
        if not (harm := self.consequence):
            return None
        return Development.model_construct(
            text=harm.text, after=harm.after, chance=harm.chance, when=self.when, unless=self.until
        )


class Opportunity(StrictModel):
    """A chance to show one of CareLoop's capabilities, with a condition for each stage from trigger to completion."""

    capability: AnyCase[Capability]
    text: Text
    triggered: Condition | None = None
    acted: Condition
    impact: Condition
    completed: Condition | None = None

    @model_validator(mode="after")
    def _earned(self) -> "Opportunity":
        if not self.acted.needs_clinician:
            raise ValueError("acted could hold for a clinician who does nothing")
        return self


class Episode(StrictModel):
    """The parts of a case whose care runs over days."""

    friction: AnyCase[Friction] | None = None
    people: dict[Id, OneOrMore[Text]] = {}
    """What each may be called."""
    talk: dict[Id, TalkingPoint] = {}
    records: dict[Id, MedicalRecord] = {}
    risks: dict[Id, Risk] = Field(min_length=1)
    opportunities: tuple[Opportunity, ...] = Field(min_length=1)
