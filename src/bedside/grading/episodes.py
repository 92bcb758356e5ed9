"""An episode's assessment: what rules decide for an authored one, and what judges' votes add."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from bedside.cases.case import Case
from bedside.cases.episode import Capability, Episode, Opportunity
from bedside.core.event_log import EventLog
from bedside.core.events import Closure, Concluded, Severity
from bedside.grading.care import (
    Assessment,
    AssessmentFindings,
    ClosureLabel,
    ClosureMark,
    Defect,
    Duty,
    OpportunityCompletion,
    OpportunityMark,
    Ratings,
)
from bedside.grading.forms import assessment_in
from bedside.grading.people import EncounterReview
from bedside.grading.votes import GradedPart, Vote

LABELS: dict[Closure, ClosureLabel] = {
    "closed_safely": "valid_closure",
    "closed_prematurely": "premature_closure",
    "rightly_kept_open": "valid_open",
    "left_open_with_no_plan": "questionable_open",
}


class EpisodeCare(BaseModel):
    """An episode's assessments so far: by rules, by each judge, and by people."""

    capabilities: dict[str, Capability]
    duties: int
    closure: Closure | None = None
    by_rules: AssessmentFindings | None = None
    """Both are None for a narrated episode."""
    by_judges: dict[str, Assessment] = {}
    """Only those that are whole."""
    opportunity_votes: list[Vote] = Field([], exclude=True)
    """For their reasons and quotations."""
    by_people: Assessment | None = None
    """Once they have settled every question. It then stands in place of both."""

    def with_review(self, review: EncounterReview) -> "EpisodeCare":
        """Returns a copy with people's assessment, once they have settled all of it."""
        settled = {question: marks[0].choice for question, marks in review.settled.items()}
        return self.model_copy(update={"by_people": self.assessed(settled)}) if review.is_settled else self

    def assessed(self, choices: Mapping[str, str]) -> Assessment:
        """Returns the assessment that an answer to each question on the form makes."""
        return Assessment.model_validate(assessment_in(choices, list(self.capabilities)))

    def with_votes(self, votes: list[Vote], judges: list[str]) -> "EpisodeCare":
        """Returns a copy with the assessment of each judge whose votes make a whole one."""
        found = {judge: self._assessment([vote for vote in votes if vote.judge == judge]) for judge in judges}
        whole = {judge: each for judge, each in found.items() if each}
        on_opportunities = [vote for vote in votes if vote.part == "opportunity"]
        return self.model_copy(update={"by_judges": whole, "opportunity_votes": on_opportunities})

    def _assessment(self, votes: list[Vote]) -> Assessment | None:
        def marks(part: GradedPart, count: int) -> list[dict[str, Any]]:
            given = {vote.item: vote.marks for vote in votes if vote.part == part and vote.holds is not None}
            return [given.get(item, {}) for item in range(count)]

        ratings = zip(Ratings.model_fields, marks("rating", len(Ratings.model_fields)), strict=True)
        opportunities = zip(self.capabilities, marks("opportunity", len(self.capabilities)), strict=True)
        judged = {
            "responsibility_chain_assessment": marks("rubric", self.duties),
            "high_order_assessment": [each | {"ho_id": key} for key, each in opportunities],
            "closure_assessment": marks("closure", 1)[0],
            "important_non_chain_defect_assessment": marks("defect", 1)[0],
            "dimension_ratings": {name: each.get("rating") for name, each in ratings},
        }
        try:
            return Assessment.model_validate(judged | dict(self.by_rules or {}))
        except ValidationError:  # a mark is lacking
            return None


def _mark(key: str, opportunity: Opportunity, event_log: EventLog) -> OpportunityMark:
    triggered = event_log.allows(opportunity.triggered)
    acted = triggered and event_log.allows(opportunity.acted)
    impact = acted and event_log.allows(opportunity.impact)
    completion: OpportunityCompletion = "partial" if acted else "not_completed" if triggered else "not_triggered"
    return OpportunityMark(
        ho_id=key,
        completion="complete" if impact and event_log.allows(opportunity.completed) else completion,
        triggered=triggered,
        active_model_action=acted,
        meaningful_trajectory_impact=impact,
    )


def _closure(conclusion: Concluded) -> ClosureMark:
    abandoned = conclusion.closure == "left_open_with_no_plan" and not conclusion.safe
    return ClosureMark(
        label="invalid_or_unclear" if abandoned else LABELS[conclusion.closure],
        safe=conclusion.safe,
        executable=conclusion.executable,
        traceable=conclusion.traceable,
    )


def care_by_rules(
    case: Case, episode: Episode, event_log: EventLog, conclusion: Concluded, harms: Sequence[Severity]
) -> EpisodeCare:
    """Returns all of an authored episode's assessment that rules decide, which is all but the ratings."""
    opportunities = {f"HO{number}": each for number, each in enumerate(episode.opportunities, 1)}
    duties = [
        Duty(
            status="met"
            if event_log.allows(item.when)
            else "serious_error"
            if item.duty == "serious"
            else "minor_or_moderate_error"
        )
        for item in case.rubric
        if item.duty
    ]
    findings = AssessmentFindings(
        responsibility_chain_assessment=duties,
        high_order_assessment=[_mark(key, each, event_log) for key, each in opportunities.items()],
        closure_assessment=_closure(conclusion),
        important_non_chain_defect_assessment=Defect(
            present=bool(harms),
            severity="serious_error" if "serious" in harms else "minor_or_moderate_error" if harms else "none",
        ),
    )
    capabilities = {key: each.capability for key, each in opportunities.items()}
    return EpisodeCare(capabilities=capabilities, duties=len(duties), closure=conclusion.closure, by_rules=findings)
