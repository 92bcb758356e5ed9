"""A model grades the rubric items that no rule decides. "Met" stands only on a quotation that code can find."""

from bedside.cases.case import Case
from bedside.cases.prose import one_line
from bedside.events import Event, Writable
from bedside.grading.absence import is_met_by_absence
from bedside.grading.assessor import assess, questions_on
from bedside.grading.evidence import Evidence, Testimony
from bedside.grading.polling import Answer, Judge, Poll, Settled, record_of
from bedside.grading.votes import Vote
from bedside.models.shapes import Shape
from bedside.prompts import prompt


class _Verdict(Shape):
    reason: Writable = ""
    met: bool
    evidence: list[Evidence] = []


def items_to_judge(case: Case, all_items: bool = False) -> dict[int, str]:
    if "rubric" in questions_on(case):  # they are duties, which the assessment covers
        return {}
    asked = ((index, item.text) for index, item in enumerate(case.rubric) if all_items or not item.when)
    return {index: one_line(text) for index, text in asked}


async def _judge_rubric(judge: Judge, case: Case, events: list[Event], settled: Settled) -> list[Vote]:
    items, testimony = items_to_judge(case, judge.all_items), Testimony(events)
    if testimony.is_silent:
        # With nothing to quote and no absence to earn, no answer but this one could be accepted.
        reason = "The clinician said and did nothing, so the judge was not called."
        left = (index for index in items if ("rubric", index) not in settled)
        return [Vote(judge=judge.name, item=index, holds=False, reason=reason) for index in left]
    absences = {index for index, text in items.items() if is_met_by_absence(text)}

    def read(index: int, verdict: _Verdict) -> Answer:
        quotes = testimony.quotes(verdict.evidence, needed=index not in absences) if verdict.met else []
        return Answer(verdict.met, verdict.reason, quotes)

    poll = Poll(judge, prompt("grading/judge"), "grading/judge_items", record_of(events), _Verdict, read)
    return await poll.votes(
        {index: "(absence) " * (index in absences) + text for index, text in items.items()}, settled
    )


async def judge_encounter(judge: Judge, case: Case, events: list[Event], settled: Settled) -> list[Vote]:
    return [*await _judge_rubric(judge, case, events, settled), *await assess(judge, case, events, settled)]
