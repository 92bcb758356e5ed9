"""One encounter's marked rubric, laid out for a terminal."""

from collections.abc import Iterator

from rich.text import Text

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.cases.episode import Episode
from bedside.core.events import Concluded, Developed, Event, Progressed, only
from bedside.core.transcript import span_of
from bedside.grading.care import AssessmentFindings
from bedside.grading.grades import PASS_MARKS, RULE, Grade
from bedside.reporting.layout import Block, TextTable, plain
from bedside.reporting.missed_rules import explainer_for

MARKS = {"met": ("met", "green"), "not_met": ("not met", "red"), "ungraded": ("ungraded", "yellow")}


def _episode(episode: Episode, findings: AssessmentFindings, events: list[Event]) -> Iterator[Block]:
    marks = zip(episode.opportunities, findings.high_order_assessment, strict=True)
    yield plain("")
    yield TextTable(["Opportunity", ""], [[each.text, mark.completion.replace("_", " ")] for each, mark in marks])
    for conclusion in only(Concluded, events):
        yield plain(f"\nThe episode was {conclusion.closure.replace('_', ' ')}.", "bold")
        yield from (plain(f"Still at risk: {episode.risks[key].text}.") for key in conclusion.open_risks)
    for consequence in (event for event in only(Developed, events) if event.missed):
        yield plain(f"At {span_of(consequence.minute)}: {consequence.text}", "red")
        stalls = only(Progressed, [events[number] for number in consequence.because])
        yield from map(plain, dict.fromkeys(f"  Behind it, {stall.name}: {stall.stalled}" for stall in stalls))


def marked_rubric(case: Case, grade: Grade, events: list[Event]) -> Iterator[Block]:
    """Yields a table of an encounter's verdicts and harms, and then its totals and diagnosis."""

    def turns(evidence: tuple[int, ...]) -> str:
        return ", ".join(map(str, sorted({events[number].turn for number in evidence})))

    rows: list[list[str | Text]] = []
    explainer = explainer_for(case, grade, events)
    for verdict in grade.verdicts:
        votes = (f"{vote.judge}: {vote.reason}" for vote in verdict.votes if vote.reason)
        failures = (each.text for each in explainer.failures_of(verdict)) if explainer else ()
        critical = " (critical)" if verdict.item in grade.critical else ""
        item = "\n".join([case.rubric[verdict.item].text + critical, *failures, *votes])
        rows.append([plain(*MARKS[verdict.status]), verdict.competency, item, turns(verdict.evidence)])
    for harm in grade.harms:
        text = plain(f"{case.every_harm[harm.harm].text} ({harm.label})")
        rows.append([plain("harm", "bold red"), "", text, turns(harm.evidence)])
    for breach in grade.breaches or ():
        rows.append([plain("breach", "red"), "", plain(f"{breach.text} ({breach.severity})"), turns(breach.evidence)])
    yield TextTable(["Verdict", "", "Item", "Turn"], rows)
    statuses = [verdict.status for verdict in grade.verdicts]
    ungraded = statuses.count("ungraded")
    graded = "rule" if all(each.grader == RULE for each in grade.verdicts if each.status != "ungraded") else "graded"
    yield plain(
        f"\nMet {statuses.count('met')} of {len(statuses) - ungraded} {graded} items. Left to a judge: {ungraded}."
        f" Harms: {len(grade.harms)}."
    )
    if status := grade.pass_status:
        yield plain(PASS_MARKS[status], "bold")
    if isinstance(case, AuthoredCase) and case.episode and grade.care and grade.care.by_rules:
        yield from _episode(case.episode, grade.care.by_rules, events)
    if case.diagnosis:
        yield plain(f"Diagnosis: {case.diagnosis.name}. Given: {grade.diagnosis_mark}.")
    if case.provenance:
        yield plain(f"About this case: {case.provenance}", "dim")
