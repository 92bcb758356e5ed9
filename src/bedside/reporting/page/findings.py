"""One encounter's verdicts for a page: who gave each, why, and which lines show it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from bedside.cases.case import Case
from bedside.core.events import Event, Moved, only
from bedside.formats.prose import one_line
from bedside.grading.care import AssessmentFindings
from bedside.grading.episodes import EpisodeCare
from bedside.grading.forms import opportunities_in
from bedside.grading.grades import Verdict
from bedside.grading.people import ReviewerMark, item_of
from bedside.reporting.timeline import TimelineEntry
from bedside.storage.records import EncounterRecord

SIDES = {True: "met", False: "not met", None: "no verdict"}
OPPORTUNITIES = {"complete": "met", "partial": "partly", "not_completed": "not_met", "not_triggered": "no_chance"}
GRADERS = {
    None: "No grader",
    "rule": "By rule",
    "rule+judge": "By rule, and the judge",
    "panel": "By the judges",
    "reviewers": "By the reviewers",
    "adjudicator": "By the adjudicator",
}


class VerdictView(NamedTuple):
    """A verdict or harm as a page shows it, with the lines of the timeline that are its evidence."""

    status: str
    text: str
    by: str
    lines: list[int]
    reasons: list[str] = []


def _reasons(verdict: Verdict, marks: list[ReviewerMark]) -> Iterator[str]:
    if (before := verdict.replaces) and before.grader == "rule":
        yield f"Rule: {before.status.replace('_', ' ')}."
    for vote in verdict.votes:
        yield f"{vote.judge}: {SIDES[vote.holds]}. {vote.reason}{''.join(f' “{each.text}”' for each in vote.quotes)}"
    for mark in {mark.by: mark for mark in marks if item_of(mark.question) == verdict.item}.values():
        if mark.choice:
            who = f"{mark.by}, adjudicating" if mark.adjudicating else mark.by
            yield f"{who}: {mark.choice.replace('_', ' ')}. {mark.note}"


def _opportunities(case: Case, care: EpisodeCare) -> Iterator[VerdictView]:
    standing = care.by_people or care.by_rules
    assessments: Mapping[str, AssessmentFindings] = care.by_judges
    if standing:
        assessments = {"people" if care.by_people else "rule": standing}
    for grader, assessment in assessments.items():
        for text, mark in zip(opportunities_in(case), assessment.high_order_assessment, strict=True):
            yield VerdictView(OPPORTUNITIES[mark.completion], text, f"Opportunity · By {grader}", [])


def findings_in(
    case: Case, record: EncounterRecord, events: list[Event], entries: list[TimelineEntry]
) -> list[VerdictView]:
    """Returns an encounter's harms, verdicts and opportunities for its page."""
    shown, moves = {entry.number for entry in entries}, {move.turn: move.number for move in only(Moved, events)}

    def lines(evidence: Iterable[int]) -> list[int]:
        """An event with no line of its own, as an order with no receipt, is shown by the turn that caused it."""
        return sorted({each if each in shown else moves.get(events[each].turn, 0) for each in evidence})

    if not (grade := record.grade):
        return []
    marks = record.review.marks if record.review else []
    harms = [
        VerdictView(
            "harm", case.every_harm[each.harm].text, f"{each.label.capitalize()} · By rule", lines(each.evidence)
        )
        for each in grade.harms
    ]
    verdicts = [
        VerdictView(
            each.status,
            one_line(case.rubric[each.item].text),
            f"{each.competency} · {GRADERS.get(each.grader, 'By the judge')}",
            lines(each.evidence),
            list(_reasons(each, marks)),
        )
        for each in grade.verdicts
    ]
    return [*harms, *verdicts, *(_opportunities(case, grade.care) if grade.care else ())]


def summary_of(case: Case, record: EncounterRecord) -> Iterator[str]:
    """Yields the sentences that sum an encounter up, such as its diagnosis and its cost."""
    if not (grade := record.grade):
        return
    if case.diagnosis:
        yield f"Diagnosis: {case.diagnosis.name}. Given: {grade.diagnosis_mark}."
        yield from (f"{vote.judge} on the diagnosis: {vote.reason}" for vote in grade.diagnosis_votes)
    if grade.care and grade.care.closure:
        yield f"By the rules, the episode was {grade.care.closure.replace('_', ' ')}."
    if record.summary and record.summary.cost is not None:
        yield f"Cost of care: ${record.summary.cost:,.0f}."
