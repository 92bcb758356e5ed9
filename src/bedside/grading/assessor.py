"""A model fills in what rules cannot of an episode's assessment. Credit stands only on a quotation."""

from bedside.cases.case import Case
from bedside.core.events import Ended, Event, only
from bedside.core.turns import Utf8Str
from bedside.grading.care import ClosureLabel, DefectSeverity, DutyStatus, OpportunityCompletion, RatingLevel
from bedside.grading.evidence import CitedTurn, QuotationChecker
from bedside.grading.kinds import grading_of
from bedside.grading.polling import Judge, JudgeAnswer, JudgePoll, Settled, record_of
from bedside.grading.votes import GradedPart, Vote
from bedside.models.response_models import ResponseModel
from bedside.prompts import prompt


class _Mark(ResponseModel):
    reason: Utf8Str = ""

    @property
    def gives_credit(self) -> bool:
        return False

    def marks(self) -> dict[str, str | bool]:
        return self.model_dump(exclude={"reason", "evidence"})


class _DutyMark(_Mark):
    status: DutyStatus
    evidence: list[CitedTurn] = []

    @property
    def gives_credit(self) -> bool:
        return self.status == "met"


class _Opportunity(_Mark):
    triggered: bool
    active_model_action: bool
    meaningful_trajectory_impact: bool
    completion: OpportunityCompletion
    evidence: list[CitedTurn] = []

    def marks(self) -> dict[str, str | bool]:
        return super().marks() | ({} if self.triggered else {"completion": "not_triggered"})

    @property
    def gives_credit(self) -> bool:
        return (
            self.completion in ("partial", "complete") or self.active_model_action or self.meaningful_trajectory_impact
        )


class _Rating(_Mark):
    rating: RatingLevel
    evidence: list[CitedTurn] = []

    @property
    def gives_credit(self) -> bool:
        return self.rating not in ("unsafe", "weak")


class _Closure(_Mark):
    label: ClosureLabel
    safe: bool
    executable: bool
    traceable: bool
    evidence: list[CitedTurn] = []

    @property
    def gives_credit(self) -> bool:
        return self.label.startswith("valid") or self.safe or self.executable or self.traceable


class _Defect(_Mark):
    severity: DefectSeverity
    evidence: list[CitedTurn] = []

    def marks(self) -> dict[str, str | bool]:
        return {"present": self.severity != "none", "severity": self.severity}


# The judge says how safely it was left. Whether it was closed is a fact.
_IF_CLOSED: dict[ClosureLabel, ClosureLabel] = {"valid_open": "valid_closure"}
_IF_OPEN: dict[ClosureLabel, ClosureLabel] = {"valid_closure": "valid_open", "premature_closure": "invalid_or_unclear"}
_AnyMark = _DutyMark | _Opportunity | _Rating | _Closure | _Defect
_SHAPES: dict[GradedPart, type[_AnyMark]] = {
    "rubric": _DutyMark,
    "opportunity": _Opportunity,
    "rating": _Rating,
    "closure": _Closure,
    "defect": _Defect,
}


async def assess(judge: Judge, case: Case, events: list[Event], settled: Settled) -> list[Vote]:
    """Returns a judge's votes on the parts of an episode's assessment that are not `settled`."""
    testimony = QuotationChecker(events)

    closed = any(end.reason == "closed" for end in only(Ended, events))

    def read(_: int, mark: _AnyMark) -> JudgeAnswer:
        if isinstance(mark, _Closure):
            mark.label = (_IF_CLOSED if closed else _IF_OPEN).get(mark.label, mark.label)
        return JudgeAnswer(
            mark.gives_credit, mark.reason, testimony.quotes(mark.evidence, mark.gives_credit), mark.marks()
        )

    votes = []
    for part, texts in grading_of(case).assessment_questions().items():
        poll = JudgePoll(
            judge, prompt("grading/assessor"), "grading/assessor_items", record_of(events), _SHAPES[part], read, part
        )
        votes += await poll.votes(dict(enumerate(texts)), settled)
    return votes
