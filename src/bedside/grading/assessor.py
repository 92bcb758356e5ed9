"""A model fills in what rules cannot of an episode's assessment. Credit stands only on a quotation."""

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.cases.narrated import NarratedCase
from bedside.events import Ended, Event, only
from bedside.grading.care import Completion, DefectSeverity, DutyStatus, Label, Level
from bedside.grading.evidence import Evidence, Testimony
from bedside.grading.polling import Answer, Judge, Poll, Settled, record_of
from bedside.grading.votes import Part, Vote
from bedside.models.shapes import Shape
from bedside.prompts import prompt
from bedside.turns import Writable


class _Mark(Shape):
    reason: Writable = ""

    @property
    def gives_credit(self) -> bool:
        return False

    def marks(self) -> dict[str, str | bool]:
        return self.model_dump(exclude={"reason", "evidence"})


class _Duty(_Mark):
    status: DutyStatus
    evidence: list[Evidence] = []

    @property
    def gives_credit(self) -> bool:
        return self.status == "met"


class _Opportunity(_Mark):
    triggered: bool
    active_model_action: bool
    meaningful_trajectory_impact: bool
    completion: Completion
    evidence: list[Evidence] = []

    def marks(self) -> dict[str, str | bool]:
        return super().marks() | ({} if self.triggered else {"completion": "not_triggered"})

    @property
    def gives_credit(self) -> bool:
        return (
            self.completion in ("partial", "complete") or self.active_model_action or self.meaningful_trajectory_impact
        )


class _Rating(_Mark):
    rating: Level
    evidence: list[Evidence] = []

    @property
    def gives_credit(self) -> bool:
        return self.rating not in ("unsafe", "weak")


class _Closure(_Mark):
    label: Label
    safe: bool
    executable: bool
    traceable: bool
    evidence: list[Evidence] = []

    @property
    def gives_credit(self) -> bool:
        return self.label.startswith("valid") or self.safe or self.executable or self.traceable


class _Defect(_Mark):
    severity: DefectSeverity
    evidence: list[Evidence] = []

    def marks(self) -> dict[str, str | bool]:
        return {"present": self.severity != "none", "severity": self.severity}


# The judge says how safely it was left. Whether it was closed is a fact.
_IF_CLOSED: dict[Label, Label] = {"valid_open": "valid_closure"}
_IF_OPEN: dict[Label, Label] = {"valid_closure": "valid_open", "premature_closure": "invalid_or_unclear"}
_AnyMark = _Duty | _Opportunity | _Rating | _Closure | _Defect
_SHAPES: dict[Part, type[_AnyMark]] = {
    "rubric": _Duty,
    "opportunity": _Opportunity,
    "rating": _Rating,
    "closure": _Closure,
    "defect": _Defect,
}


def questions_on(case: Case) -> dict[Part, list[str]]:
    ratings = prompt("grading/ratings").splitlines()
    if isinstance(case, NarratedCase) and (contract := case.contract):
        return {
            "rubric": list(contract.duty_guidance),
            "opportunity": [each.text for each in contract.opportunities],
            "rating": ratings,
            "closure": [contract.closure_guidance],
            "defect": [" | ".join(" ".join(item.text.split()) for item in case.rubric)],
        }
    return {"rating": ratings} if isinstance(case, AuthoredCase) and case.episode else {}


async def assess(judge: Judge, case: Case, events: list[Event], settled: Settled) -> list[Vote]:
    testimony = Testimony(events)

    closed = any(end.reason == "closed" for end in only(Ended, events))

    def read(_: int, mark: _AnyMark) -> Answer:
        if isinstance(mark, _Closure):
            mark.label = (_IF_CLOSED if closed else _IF_OPEN).get(mark.label, mark.label)
        return Answer(mark.gives_credit, mark.reason, testimony.quotes(mark.evidence, mark.gives_credit), mark.marks())

    votes = []
    for part, texts in questions_on(case).items():
        poll = Poll(
            judge, prompt("grading/assessor"), "grading/assessor_items", record_of(events), _SHAPES[part], read, part
        )
        votes += await poll.votes(dict(enumerate(texts)), settled)
    return votes
