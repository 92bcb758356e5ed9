"""Says which part of a rule an encounter failed, by trying each part of it alone against the events."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.core.conditions import Condition
from bedside.core.event_log import EventLog
from bedside.core.events import Ended, Event, only
from bedside.grading.grades import Grade, Verdict
from bedside.reporting.rule_text import RuleWriter, length_text, manner_of

TIMING = {"within": ("within",), "after": ("after", "within"), "before": ("before",)}
"""The fields behind each limit of time."""
MANNER = {"dose": ("dose", "total"), "route": ("route",), "infusion": ("infusion",)}
QUALIFIERS = ("times", *(name for names in (TIMING | MANNER).values() for name in names))
STAGES = {
    "triggered": ("It arose", "It never arose."),
    "acted": ("It was acted on", "It was not acted on."),
    "impact": ("That had an effect", "It had no effect."),
    "completed": ("It was finished", "It was not finished."),
}


class RulePart(NamedTuple):
    """What became of one part of a rule, in a sentence, and the events that show it."""

    text: str
    evidence: tuple[int, ...] = ()


def _fields(condition: Condition, *names: str) -> dict[str, Any]:
    return {name: getattr(condition, name) for name in names or Condition.model_fields}


def _with_only(condition: Condition, *qualifiers: str) -> Condition:
    """Returns a condition with no qualifier but these."""
    kept = {name: part for name, part in _fields(condition).items() if name in qualifiers or name not in QUALIFIERS}
    return Condition.model_construct(**kept)


class RuleExplainer:
    """Tries the rules of a case against one encounter."""

    def __init__(self, case: AuthoredCase, events: list[Event], is_diagnosis_right: bool) -> None:
        end = next((event.number for event in only(Ended, events)), len(events))
        self._log = EventLog(case.patient.weight, events[: end + 1])
        self._log.mark_diagnosis(is_diagnosis_right)
        self._case, self._writer = case, RuleWriter(case)

    def failures_of(self, verdict: Verdict) -> list[RulePart]:
        """Returns why a rule found its item not met, or nothing for any other verdict."""
        rule = self._case.rubric[verdict.item].when
        return list(self.failures(rule)) if rule and verdict.has_rule and verdict.status == "not_met" else []

    def stages_of(self, opportunity: int) -> Iterator[RulePart]:
        """Yields each stage that an episode's opportunity reached, and then why it got no further."""
        found = self._case.episode.opportunities[opportunity] if self._case.episode else None
        for field, (reached, missed) in STAGES.items():
            if not (condition := getattr(found, field, None)):
                continue
            if failures := list(self.failures(condition)):
                yield from (each._replace(text=f"{missed} {each.text}") for each in failures)
                return
            yield RulePart(f"{reached}: {self._writer.text(condition)}.", self.evidence(condition))

    def evidence(self, condition: Condition | None) -> tuple[int, ...]:
        """Returns the events by which a condition first held, or none."""
        hit = self._log.first(condition) if condition else None
        return hit.evidence if hit else ()

    def failures(self, condition: Condition) -> Iterator[RulePart]:
        """Yields why a condition does not hold, or nothing if it does."""
        if self._log.first(condition):
            return
        bare = _with_only(condition)
        if condition.not_:
            text = f"This should not have happened: {self._writer.text(condition.not_)}."
            yield RulePart(text, self.evidence(condition.not_))
        elif condition.after and not self._log.first(condition.after):
            deed, first = self._writer.text(bare), self._writer.text(condition.after)
            yield RulePart(f"It counts that {deed} only after this, which never happened: {first}.")
        elif condition.all:
            for part in condition.all:
                yield from self._failures_in(part, condition)
        elif condition.any:
            found = [list(self._failures_in(part, condition)) for part in condition.any]
            yield from self._choice(found, condition.at_least)
        elif not self._log.first(bare):
            yield self._absence(bare)
        else:
            yield from self._near_misses(condition)

    def _failures_in(self, part: Condition, whole: Condition) -> Iterator[RulePart]:
        """Yields why one of a list's parts does not count: of itself, or for the limits of time on the whole."""
        timed = Condition.model_construct(all=(part,), **_fields(whole, "before", "after", "within"))
        if not self._log.first(part):
            yield from self.failures(part)
        elif not self._log.first(timed):
            yield from self._near_misses(timed)

    def _choice(self, found: list[list[RulePart]], needed: int) -> Iterator[RulePart]:
        failed = [each for each in found if each]
        if needed > 1:
            yield RulePart(f"It needs {needed} of {len(found)} things, and {len(found) - len(failed)} counted.")
        if needed == 1 and len({tuple(each.text for each in failures) for failures in failed}) == 1:
            yield from failed[0]  # every way failed for the same reason
            return
        for place, failures in enumerate(failed, 1):
            yield from (each._replace(text=f"Way {place} of {len(failed)}: {each.text}") for each in failures)

    def _absence(self, bare: Condition) -> RulePart:
        if bare.diagnosed:
            return RulePart("The right diagnosis was not given.")
        singles = (Condition.model_validate({str(bare.subject): [key]}) for key in bare.ids)
        found = [evidence for each in singles if (evidence := self.evidence(each))]
        opening = f"Only {len(found)} of them happened" if found else "This never happened"
        return RulePart(f"{opening}: {self._writer.text(bare)}.", tuple(each for some in found for each in some))

    def _near_misses(self, condition: Condition) -> Iterator[RulePart]:
        """Yields each qualifier that kept something which happened from counting."""
        bare = _with_only(condition)
        hit = self._log.hits(bare)[0]
        opening = f"At {length_text(round(hit.minute))}, {self._writer.text(bare)}"
        limits = {name: str(words) for name, words in self._writer.timing(condition).items()}
        limits |= {name: f"only {words}" for name, words in manner_of(condition).items()}
        failed = [
            words
            for name, words in limits.items()
            if not self._log.first(_with_only(condition, *(TIMING | MANNER)[name]))
        ]
        if condition.times > 1 and not self._log.first(_with_only(condition, "times")):
            failed.append(f"only if it happens {condition.times} times")
        for words in failed or [f"only if all of this is true at once: {self._writer.text(condition)}"]:
            yield RulePart(f"{opening}, but that counts {words}.", hit.evidence)


def explainer_for(case: Case, grade: Grade, events: list[Event]) -> RuleExplainer | None:
    """Returns the explainer of a graded encounter, or None if its case has no rules but the diagnosis."""
    is_right = bool((grade.before_review or grade).diagnosis_right)
    return RuleExplainer(case, events, is_right) if isinstance(case, AuthoredCase) else None
