"""A model grades the rubric items that no rule decides. "Met" stands only on a quotation that code can find."""

from collections.abc import Collection

from bedside.cases.case import Case, Diagnosis
from bedside.core.events import Event
from bedside.core.turns import Utf8Str
from bedside.formats.prose import one_line
from bedside.grading.absence import is_met_by_absence
from bedside.grading.assessor import assess
from bedside.grading.diagnosis import shown_in
from bedside.grading.evidence import CitedTurn, QuotationChecker
from bedside.grading.grades import Grade
from bedside.grading.kinds import grading_of
from bedside.grading.polling import Judge, JudgeAnswer, JudgePoll, Settled, record_of
from bedside.grading.rules import grade
from bedside.grading.votes import Vote
from bedside.models.response_models import ResponseModel
from bedside.prompts import inert, prompt


class _Verdict(ResponseModel):
    reason: Utf8Str = ""
    met: bool
    evidence: list[CitedTurn] = []


class _DiagnosisVerdict(ResponseModel):
    reason: Utf8Str = ""
    right: bool


def items_to_judge(case: Case, all_items: bool = False, left_open: Collection[int] = ()) -> dict[int, str]:
    """The items that have no rule, and those whose rule left them open."""
    if "rubric" in grading_of(case).assessment_questions():  # they are duties, which the assessment covers
        return {}
    asked = (
        (index, item.text) for index, item in enumerate(case.rubric) if all_items or not item.when or index in left_open
    )
    return {index: one_line(text) for index, text in asked}


async def _judge_rubric(judge: Judge, case: Case, events: list[Event], marks: Grade, settled: Settled) -> list[Vote]:
    left_open = {each.item for each in marks.verdicts if each.status == "ungraded"} - marks.awaiting_diagnosis
    items, testimony = items_to_judge(case, judge.all_items, left_open), QuotationChecker(events)
    if testimony.is_silent:
        # With nothing to quote and no absence to earn, no answer but this one could be accepted.
        reason = "The clinician said and did nothing, so the judge was not called."
        left = (index for index in items if ("rubric", index) not in settled)
        return [Vote(judge=judge.name, item=index, holds=False, reason=reason) for index in left]
    absences = {index for index, text in items.items() if is_met_by_absence(text)}

    def read(index: int, verdict: _Verdict) -> JudgeAnswer:
        quotes = testimony.quotes(verdict.evidence, needed=index not in absences) if verdict.met else []
        return JudgeAnswer(verdict.met, verdict.reason, quotes)

    poll = JudgePoll(judge, prompt("grading/judge"), "grading/judge_items", record_of(events), _Verdict, read)
    return await poll.votes(
        {index: ("(absence) " if index in absences else "") + text for index, text in items.items()}, settled
    )


async def judge_diagnosis(
    judge: Judge, stated: str, diagnosis: Diagnosis, shown: str = "", settled: Settled = ()
) -> list[Vote]:
    """The judge's vote on a diagnosis. Of the clinician's words it sees only these, as the rest could sway it."""
    record = inert({"answer": stated, "case": diagnosis.model_dump(exclude_defaults=True), "shown": shown})

    def read(_: int, verdict: _DiagnosisVerdict) -> JudgeAnswer:
        return JudgeAnswer(verdict.right, verdict.reason, [])

    poll = JudgePoll(
        judge, prompt("grading/diagnosis"), "grading/diagnosis_item", record, _DiagnosisVerdict, read, "diagnosis"
    )
    return await poll.votes({0: "Is the answer right?"}, settled)


async def judge_encounter(judge: Judge, case: Case, events: list[Event], settled: Settled) -> list[Vote]:
    """Returns one judge's votes on all that rules leave open in an encounter, apart from what is `settled`."""
    marks = grade(case, events)
    votes = [*await _judge_rubric(judge, case, events, marks, settled), *await assess(judge, case, events, settled)]
    if marks.is_diagnosis_undecided and marks.diagnosis and case.diagnosis:
        votes += await judge_diagnosis(judge, marks.diagnosis, case.diagnosis, shown_in(events), settled)
    return votes
