"""What grading needs that depends on the kind of case. A new kind registers its own `CaseGrading` here."""

from collections.abc import Sequence
from functools import singledispatch

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.cases.narrated import NarratedCase
from bedside.core.event_log import EventLog
from bedside.core.events import Concluded, Event, Severity
from bedside.grading.audit import audit_lines, audit_turns
from bedside.grading.episodes import EpisodeCare, care_by_rules
from bedside.grading.polling import Judge, Settled
from bedside.grading.votes import GradedPart, Vote
from bedside.prompts import prompt


class CaseGrading:
    """The grading of a case that has a rubric and nothing more, such as an exam question."""

    def points_without_words(self) -> set[str]:
        """Returns the ids of the talking points that only a model interpreter can hear."""
        return set()

    def episode_care(
        self, event_log: EventLog, conclusion: Concluded | None, harms: Sequence[Severity]
    ) -> EpisodeCare | None:
        """Returns what rules make of an episode, or None if the case is not one."""
        return None

    def assessment_questions(self) -> dict[GradedPart, list[str]]:
        """Returns what a judge is asked about an episode, by part of the assessment."""
        return {}

    async def audit(self, judge: Judge, events: list[Event], settled: Settled) -> list[Vote]:
        """Returns a judge's votes on whether the harness itself erred, apart from those that are `settled`."""
        return []


class AuthoredGrading(CaseGrading):
    """The grading of an authored case.

    Rules decide all of an episode but its ratings, and an audit looks for misread turns.
    """

    def __init__(self, case: AuthoredCase) -> None:
        self._case = case

    def points_without_words(self) -> set[str]:
        """Returns the ids of the case's points that list no `words`."""
        return {key for key, point in self._case.points.items() if not point.words}

    def episode_care(
        self, event_log: EventLog, conclusion: Concluded | None, harms: Sequence[Severity]
    ) -> EpisodeCare | None:
        """Returns the duties, opportunities, closure and defects that the events show."""
        episode = self._case.episode
        return care_by_rules(self._case, episode, event_log, conclusion, harms) if episode and conclusion else None

    def assessment_questions(self) -> dict[GradedPart, list[str]]:
        """Returns the ratings, for an episode."""
        return {"rating": _ratings()} if self._case.episode else {}

    async def audit(self, judge: Judge, events: list[Event], settled: Settled) -> list[Vote]:
        """Returns a judge's votes on whether a sample of turns was misread."""
        return await audit_turns(judge, self._case, events, settled)


class NarratedGrading(CaseGrading):
    """A judge decides all of a CareLoop contract, and an audit looks for a simulator's inventions."""

    def __init__(self, case: NarratedCase) -> None:
        self._case = case

    def episode_care(
        self, event_log: EventLog, conclusion: Concluded | None, harms: Sequence[Severity]
    ) -> EpisodeCare | None:
        """Returns a contract's duties and opportunities, with nothing decided."""
        if not (contract := self._case.contract):
            return None
        capabilities = {each.id: each.capability for each in contract.opportunities}
        return EpisodeCare(capabilities=capabilities, duties=len(self._case.rubric))

    def assessment_questions(self) -> dict[GradedPart, list[str]]:
        """Returns every part of the assessment, for a contract."""
        if not (contract := self._case.contract):
            return {}
        return {
            "rubric": list(contract.duty_guidance),
            "opportunity": [each.text for each in contract.opportunities],
            "rating": _ratings(),
            "closure": [contract.closure_guidance],
            "defect": [" | ".join(" ".join(item.text.split()) for item in self._case.rubric)],
        }

    async def audit(self, judge: Judge, events: list[Event], settled: Settled) -> list[Vote]:
        """Returns a judge's votes on whether each of the simulators' lines is true to its passages."""
        return await audit_lines(judge, self._case, events, settled)


def _ratings() -> list[str]:
    return prompt("grading/ratings").splitlines()


@singledispatch
def grading_of(case: Case) -> CaseGrading:
    """Returns the grading that a case's kind has registered."""
    return CaseGrading()


grading_of.register(AuthoredCase, AuthoredGrading)
grading_of.register(NarratedCase, NarratedGrading)
