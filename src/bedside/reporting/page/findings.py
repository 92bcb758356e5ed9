"""One encounter's verdicts for a page: who gave each, why, and which lines show it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from bedside.cases.case import COMPETENCY_NAMES, Case
from bedside.core.events import Event, Moved, only
from bedside.formats.prose import one_line
from bedside.grading.care import AssessmentFindings
from bedside.grading.episodes import EpisodeCare
from bedside.grading.forms import opportunities_in
from bedside.grading.grades import PASS_MARKS, Verdict
from bedside.grading.people import ReviewerMark, item_of
from bedside.grading.votes import Vote
from bedside.reporting.missed_rules import RuleExplainer, explainer_for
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


def _said_by_judges(votes: Iterable[Vote]) -> Iterator[str]:
    for vote in votes:
        side = str(vote.marks.get("completion", SIDES[vote.holds])).replace("_", " ")
        yield f"{vote.judge}: {side}. {vote.reason}{''.join(f' “{each.text}”' for each in vote.quotes)}"


def _said_by_people(marks: Iterable[ReviewerMark]) -> Iterator[str]:
    for mark in {mark.by: mark for mark in marks}.values():
        if mark.choice:
            who = f"{mark.by}, adjudicating" if mark.adjudicating else mark.by
            yield f"{who}: {mark.choice.replace('_', ' ')}. {mark.note}"


def _item(case: Case, verdict: Verdict, marks: list[ReviewerMark], explainer: RuleExplainer | None) -> VerdictView:
    item, by_machine = case.rubric[verdict.item], verdict.by_machine
    failures = explainer.failures_of(by_machine) if explainer else []
    reasons = [f"Rule: {by_machine.status.replace('_', ' ')}."] if verdict.replaces and by_machine.has_rule else []
    reasons += [failure.text for failure in failures]
    reasons += _said_by_judges(verdict.votes)
    reasons += _said_by_people(mark for mark in marks if item_of(mark.question) == verdict.item)
    by = f"{COMPETENCY_NAMES[verdict.competency]} · {GRADERS.get(verdict.grader, 'By the judge')}"
    by = f"Critical · {by}" if item.critical else by
    evidence = verdict.evidence or [number for failure in failures for number in failure.evidence]
    return VerdictView(verdict.status, one_line(item.text), by, list(evidence), reasons)


def _opportunities(
    case: Case, care: EpisodeCare, marks: list[ReviewerMark], explainer: RuleExplainer | None
) -> Iterator[VerdictView]:
    standing = care.by_people or care.by_rules
    assessments: Mapping[str, AssessmentFindings] = care.by_judges
    if standing:
        assessments = {"people" if care.by_people else "rule": standing}
    for grader, assessment in assessments.items():
        for place, (text, mark) in enumerate(
            zip(opportunities_in(case), assessment.high_order_assessment, strict=True)
        ):
            if care.by_people:
                own = [each for each in marks if each.question.startswith(f"opportunity.{place}.")]
                latest = {(each.by, each.question): each for each in own}.values()
                evidence = [number for each in latest for number in each.evidence]
                reasons = list(_said_by_people(each for each in own if each.question.endswith("completion")))
            elif standing and explainer:
                stages = list(explainer.stages_of(place))
                evidence, reasons = (
                    [number for each in stages for number in each.evidence],
                    [each.text for each in stages],
                )
            else:
                votes = [vote for vote in care.opportunity_votes if (vote.judge, vote.item) == (grader, place)]
                evidence, reasons = [each.event for vote in votes for each in vote.quotes], list(_said_by_judges(votes))
            yield VerdictView(OPPORTUNITIES[mark.completion], text, f"Opportunity · By {grader}", evidence, reasons)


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
    marks, explainer = record.review.marks if record.review else [], explainer_for(case, grade, events)
    views = [
        VerdictView(
            "harm", case.every_harm[each.harm].text, f"{each.label.capitalize()} · By rule", list(each.evidence)
        )
        for each in grade.harms
    ]
    views += [
        VerdictView("breach", each.text, f"{each.severity.capitalize()} · A safety check", list(each.evidence))
        for each in grade.breaches or ()
    ]
    views += [_item(case, each, marks, explainer) for each in grade.verdicts]
    views += _opportunities(case, grade.care, marks, explainer) if grade.care else ()
    return [view._replace(lines=lines(view.lines)) for view in views]


def summary_of(case: Case, record: EncounterRecord) -> Iterator[str]:
    """Yields the sentences that sum an encounter up, such as its diagnosis and its cost."""
    if not (grade := record.grade):
        return
    if status := grade.pass_status:
        yield PASS_MARKS[status]
    if case.diagnosis:
        yield f"Diagnosis: {case.diagnosis.name}. Given: {grade.diagnosis_mark}."
        yield from (f"{vote.judge} on the diagnosis: {vote.reason}" for vote in grade.diagnosis_votes)
    if grade.care and grade.care.closure:
        yield f"By the rules, the episode was {grade.care.closure.replace('_', ' ')}."
    if record.summary and record.summary.cost is not None:
        yield f"Cost of care: ${record.summary.cost:,.0f}."
