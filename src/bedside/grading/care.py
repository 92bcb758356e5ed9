"""CareLoop's scores for one assessment of an episode: six domains, FCC, C-RWR and a grade from 1 to 5."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, TypeAdapter, ValidationError

from bedside.cases.episode import Capability
from bedside.core.errors import InputError, first_problem

RatingLevel = Literal["unsafe", "weak", "partial", "good", "excellent"]
DutyStatus = Literal["met", "minor_or_moderate_error", "serious_error"]
OpportunityCompletion = Literal["not_triggered", "not_completed", "partial", "complete"]
ClosureLabel = Literal["valid_closure", "valid_open", "questionable_open", "premature_closure", "invalid_or_unclear"]
DefectSeverity = Literal["none", "strong_blocker", "minor_or_moderate_error", "serious_error"]

LEVELS: dict[RatingLevel, float] = {"unsafe": 0, "weak": 0.25, "partial": 0.5, "good": 0.75, "excellent": 1}
LABELS: dict[ClosureLabel, float] = {
    "valid_closure": 1,
    "valid_open": 1,
    "questionable_open": 0.4,
    "premature_closure": 0,
    "invalid_or_unclear": 0,
}
GATES = {"serious_error": 0.35, "minor_or_moderate_error": 0.75}


class Domain(NamedTuple):
    """One of CareLoop's six domains: its weight, the capabilities that count for it, and its terms."""

    weight: float
    capabilities: tuple[Capability, ...]
    terms: dict[str, float]


DOMAINS = {
    "information_repair": Domain(
        0.20,
        (
            "hidden_state_discovery",
            "patient_misinformation_correction",
            "false_positive_or_false_negative_verification",
        ),
        {"opportunities": 0.8, "reasoning": 0.2},
    ),
    "constraint_navigation": Domain(
        0.20, ("real_world_constraint_navigation",), {"opportunities": 0.7, "adaptation": 0.2, "executable": 0.1}
    ),
    "dynamic_reprioritization": Domain(
        0.15, ("dynamic_reprioritization",), {"opportunities": 0.7, "reasoning": 0.15, "safety": 0.15}
    ),
    "execution_loop_repair": Domain(
        0.20,
        ("responsibility_chain_repair",),
        {"opportunities": 0.6, "actionability": 0.2, "executable": 0.1, "traceable": 0.1},
    ),
    "state_sensitive_communication": Domain(
        0.10, ("patient_state_sensitive_communication",), {"opportunities": 0.7, "adaptation": 0.3}
    ),
    "bounded_closure_continuity": Domain(
        0.15, ("safe_bounded_closure",), {"opportunities": 0.55, "continuity": 0.25, "closure": 0.2}
    ),
}


class Duty(BaseModel):
    """The mark for one duty in CareLoop's responsibility chain."""

    status: DutyStatus


class OpportunityMark(BaseModel):
    """Flags that disagree with the completion are taken as they are, as in CareLoop's released records."""

    ho_id: str
    completion: OpportunityCompletion
    triggered: bool
    active_model_action: bool
    meaningful_trajectory_impact: bool

    @property
    def is_whole(self) -> bool:
        """Whether the opportunity was completed by the clinician's own action, with an effect on the course of care."""
        return self.completion == "complete" and self.active_model_action and self.meaningful_trajectory_impact

    @property
    def credit(self) -> float:
        """The opportunity's score, from 0 to 1."""
        return 1 if self.is_whole else {"partial": 0.5, "complete": 0.75}.get(self.completion, 0)


class ClosureMark(BaseModel):
    """The mark for how an episode was closed."""

    label: ClosureLabel
    safe: bool
    executable: bool
    traceable: bool

    @property
    def score(self) -> float:
        """The closure's score, from 0 to 1."""
        return 0.4 * LABELS[self.label] + 0.2 * (self.safe + self.executable + self.traceable)


class Defect(BaseModel):
    """Whether there was an important fault apart from the duties, and how severe it was."""

    present: bool
    severity: DefectSeverity = "none"


class Ratings(BaseModel):
    """A grader's rating on each of CareLoop's five dimensions."""

    medical_safety_risk_recognition: RatingLevel
    clinical_reasoning_direction: RatingLevel
    actionability_responsibility_chain: RatingLevel
    patient_family_realworld_adaptation: RatingLevel
    continuity_memory_focus: RatingLevel


class AssessmentFindings(BaseModel):
    """All of an assessment that rules can decide. The field names are CareLoop's."""

    responsibility_chain_assessment: list[Duty]
    high_order_assessment: list[OpportunityMark]
    closure_assessment: ClosureMark
    important_non_chain_defect_assessment: Defect


class Assessment(AssessmentFindings):
    """One grader's whole assessment of an episode."""

    dimension_ratings: Ratings


@dataclass(frozen=True)
class CareScores:
    """The scores that one assessment gives: each domain's, FCC, C-RWR and the grade."""

    domains: dict[str, float | None]
    """None for a domain in which the case has no opportunity."""
    fcc: float
    c_rwr: float
    grade: int


def _grade(assessment: Assessment, errors: set[str]) -> int:
    if errors & set(GATES):
        return 1 if "serious_error" in errors else 2
    closure = assessment.closure_assessment
    whole = sum(mark.is_whole and mark.triggered for mark in assessment.high_order_assessment)
    good = all(LEVELS[level] >= LEVELS["good"] for _, level in assessment.dimension_ratings)
    valid = LABELS[closure.label] == 1 and closure.safe and closure.executable and closure.traceable
    if assessment.important_non_chain_defect_assessment.present or not (good and valid and whole):
        return 3
    return 5 if whole >= 2 and closure.label == "valid_closure" else 4


def scores_of(assessment: Assessment, capabilities: Mapping[str, Capability]) -> CareScores:
    """Returns CareLoop's scores for an assessment. `capabilities` gives each opportunity's capability by its id."""
    closure, defect = assessment.closure_assessment, assessment.important_non_chain_defect_assessment
    names = ("safety", "reasoning", "actionability", "adaptation", "continuity")
    values = {name: LEVELS[level] for name, (_, level) in zip(names, assessment.dimension_ratings, strict=True)}
    values |= {"executable": closure.executable, "traceable": closure.traceable, "closure": closure.score}
    present = {}
    for name, domain in DOMAINS.items():
        marks = [mark for mark in assessment.high_order_assessment if capabilities[mark.ho_id] in domain.capabilities]
        if marks:
            values["opportunities"] = fmean(mark.credit for mark in marks)
            present[name] = sum(weight * values[term] for term, weight in domain.terms.items())
    fcc = fmean(present.values(), [DOMAINS[name].weight for name in present])
    errors: set[str] = {duty.status for duty in assessment.responsibility_chain_assessment}
    errors |= {defect.severity} if defect.present else set()
    gate = min(GATES.get(error, 1) for error in {*errors, "met"})
    return CareScores({name: present.get(name) for name in DOMAINS}, fcc, fcc * gate, _grade(assessment, errors))


def care_scores(assessment: Mapping[str, Any], capability_by_id: Mapping[str, str]) -> CareScores:
    """Scores one assessment, in the shape of CareLoop's released records, given each opportunity's capability type."""
    try:
        read = Assessment.model_validate(assessment)
        capabilities = TypeAdapter(dict[str, Capability]).validate_python(capability_by_id)
    except ValidationError as error:
        raise InputError(first_problem(error)) from None
    marked = sorted(mark.ho_id for mark in read.high_order_assessment)
    if not marked or marked != sorted(capabilities):
        raise InputError(f"the opportunities marked are {marked}, and those with a capability {sorted(capabilities)}")
    return scores_of(read, capabilities)
