"""Plays the baselines through a case. Good care must earn everything, and no care or blind care must not."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import BaseModel

from bedside.cases.authored import DEFAULT_HARMS, AuthoredCase
from bedside.clinicians.base import Clinician, consult
from bedside.core.conditions import FieldPath
from bedside.core.documents import FieldProblem
from bedside.core.events import Developed, Event, Matched, Moved, Noticed, only, standing_orders
from bedside.core.transcript import span_of
from bedside.grading.grades import Grade
from bedside.grading.rules import grade
from bedside.simulation.encounter import Encounter


class BaselineScore(BaseModel):
    """What a baseline earned on a case: rule items met out of `rules`, its harms, and its cost in dollars."""

    met: int
    rules: int
    harms: int
    cost: float


class BaselineTrial(NamedTuple):
    """One baseline's encounter with a case, and its grade."""

    case: AuthoredCase
    events: list[Event]
    grade: Grade

    @classmethod
    async def of(cls, case: AuthoredCase, clinician: Clinician, seed: int = 0) -> "BaselineTrial":
        """Plays a clinician through a case, and returns the graded encounter."""
        await consult(clinician, encounter := Encounter(case, seed=seed))
        return cls(case, encounter.events, grade(case, encounter.events))

    def items(self, status: str) -> list[int]:
        """Returns the numbers of the rubric items that have this status."""
        return [verdict.item for verdict in self.grade.verdicts if verdict.status == status]

    @property
    def tally(self) -> BaselineScore:
        """The encounter's totals."""
        met, cost = len(self.items("met")), sum(order.price or 0 for order in standing_orders(self.events))
        return BaselineScore(met=met, rules=met + len(self.items("not_met")), harms=len(self.grade.harms), cost=cost)


def reference_problems(trial: BaselineTrial) -> Iterator[FieldProblem]:
    """Yields each item that the reference path misses, each harm that it does, and each of its phrases that was
    misread.
    """
    case, events, marks = trial
    for item in trial.items("not_met"):
        yield ("rubric", item), f"the reference path does not earn {case.rubric[item].text!r}"
    for done in marks.harms:
        when = span_of(max((events[number].minute for number in done.evidence), default=0))
        path: FieldPath = ("harms", done.harm) if done.harm < len(case.harms) else ("episode", "risks")
        text = case.every_harm[done.harm].text
        if case.every_harm[done.harm] in DEFAULT_HARMS:
            path, text = ("reference",), only(Developed, [events[number] for number in done.evidence])[0].text
        elif case.every_harm[done.harm] in case.ending_harms:
            path, text = ("reference",), f"{text}. If good care cannot prevent that, give its phase ends: outcome"
        yield path, f"the reference path does harm, at {when}: {text!r}"
    for breach in marks.breaches or ():
        yield ("reference",), f"breaks a safety check: {breach.text}. If that is right here, give the order despite"
    if marks.escalation and marks.escalation.needed != marks.escalation.done:
        yield ("escalation",), f"the reference path {'escalates' if marks.escalation.done else 'does not escalate'}"
    if marks.is_diagnosis_undecided:
        yield ("reference",), f"gives {marks.diagnosis!r}, which only a judge could decide; list it under also"
    elif marks.diagnosis_right is False:
        given = f"{marks.diagnosis!r}, which is marked wrong" if marks.diagnosis else "no diagnosis"
        yield ("reference",), f"gives {given}"
    if marks.care and marks.care.closure not in ("closed_safely", "rightly_kept_open"):
        yield ("reference",), f"the episode is {str(marks.care.closure).replace('_', ' ')}"
    if (played := len(only(Moved, events))) < len(case.reference):
        yield ("reference", played), "is never played, as the encounter has ended"
    for event in events:
        if (
            isinstance(event, Matched)
            and event.channel == "question"
            and event.outcome in ("not_understood", "too_broad")
        ):
            yield ("reference", event.turn - 1), f"{event.phrase!r} is not understood"
        elif isinstance(event, Noticed) and event.sent_back:
            yield ("reference", event.turn - 1), event.text


def silence_problems(trial: BaselineTrial) -> Iterator[FieldProblem]:
    """Yields each item that a clinician earns by doing nothing."""
    for item in trial.items("met"):
        yield ("rubric", item), "is earned by a clinician who does nothing"


def shotgun_problems(trial: BaselineTrial) -> Iterator[FieldProblem]:
    """Yields a problem if blind ordering passes, or earns every rule item and does no harm."""
    if trial.grade.pass_status == "met":
        yield ("rubric",), "the shotgun, which asks and orders blindly, passes; mark what it misses as critical"
    unearned = (verdict for verdict in trial.grade.verdicts if verdict.has_rule and verdict.status != "met")
    rules = [trial.case.rubric[verdict.item].when for verdict in unearned]
    # The shotgun names no diagnosis, so missing one shows nothing about the case.
    only_diagnosis = all(rule and any(part.diagnosed for _, part in rule.walk()) for rule in rules)
    if trial.items("met") and (not rules or (only_diagnosis and not trial.grade.harms)):
        yield (
            ("rubric",),
            "the shotgun, which asks and orders blindly, earns every rule item but for a diagnosis; say when each thing"
            " is due (within, before, after), and list what does harm",
        )
