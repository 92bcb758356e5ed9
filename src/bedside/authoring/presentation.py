"""What a page needs in order to present a case to a physician: its course if untreated, and what leads to what."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from bedside.authoring.trials import BaselineTrial
from bedside.cases.authored import NORMAL, AuthoredCase, PhaseExit
from bedside.cases.case import Case, Harm
from bedside.cases.compiled import SourcePassage, SuppliedPart, dotted
from bedside.cases.talk import TalkingPoint
from bedside.catalog.vocabulary import vocabulary
from bedside.clinicians.baselines import silent
from bedside.core.conditions import Condition
from bedside.core.events import Changed, Developed, Ended, Event, only
from bedside.reporting.rule_text import Name, RuleWriter

WORDING_FIELDS = ("asked_by", "about", "like", "words", "but_not", "stance", "may_be_question", "under")
"""These only help an interpreter to recognise what a clinician wrote."""


class CourseStep(NamedTuple):
    """Something that befalls an untreated patient."""

    minute: float
    name: Name
    text: str
    chance: float = 1
    phase: str = ""
    ends: str | None = None
    harms: tuple[Harm, ...] = ()


class Transition(NamedTuple):
    """An exit, with the phase that has it and the place where it is written."""

    source: str
    part: str
    exit: PhaseExit


def has_part(case: Case, part: str) -> bool:
    """Returns whether a case has a field at this path, which is joined by dots and counts a list from 1."""
    found: Any = case.model_dump(mode="json")
    for name in part.split("."):
        inner = {str(place): each for place, each in enumerate(found, 1)} if isinstance(found, list) else found
        if not isinstance(inner, dict) or name not in inner:
            return False
        found = inner[name]
    return True


def _without_luck(case: AuthoredCase) -> AuthoredCase:
    """Returns a case in which every development and consequence that could happen does."""
    certain = {"chance": 1.0}
    developments = {key: each.model_copy(update=certain) for key, each in case.developments.items()}
    risks = {
        key: risk.model_copy(update={"consequence": risk.consequence and risk.consequence.model_copy(update=certain)})
        for key, risk in case.risks.items()
    }
    episode = case.episode and case.episode.model_copy(update={"risks": risks})
    return case.model_copy(update={"developments": developments, "episode": episode})


async def untreated_course(case: AuthoredCase) -> list[CourseStep]:
    """Plays a clinician who does nothing, and returns what befalls the patient, with each harm at its cause."""
    trial, writer = await BaselineTrial.of(_without_luck(case), silent(case)), RuleWriter(case)
    steps = {each.number: step for each in trial.events if (step := _step_of(each, case, writer))}
    end = only(Ended, trial.events)[0]
    for done in trial.grade.harms:
        cause = max(done.evidence, default=end.number)
        step = steps.get(cause) or CourseStep(trial.events[cause].minute, Name("Nothing has been done"), "")
        steps[cause] = step._replace(harms=(*step.harms, case.every_harm[done.harm]))
    return [step for _, step in sorted(steps.items())]


def _step_of(event: Event, case: AuthoredCase, writer: RuleWriter) -> CourseStep | None:
    if isinstance(event, Changed):
        phase = case.phases[event.phase]
        return CourseStep(
            event.minute, writer.name("reached", event.phase), event.text, phase=event.phase, ends=phase.ends
        )
    if isinstance(event, Developed) and (development := case.every_development.get(event.development)):
        name = writer.name("happened", event.development)
        if event.missed:
            name = name._replace(text=f"Risk left open: {event.missed}")
        text = f"{event.speaker}: {event.text}" if event.speaker else event.text
        return CourseStep(event.minute, name, text, development.chance)
    return None


def _waits_for(condition: Condition, phase: str) -> bool:
    """Returns whether entering a phase is among the things that bring a condition about."""
    return phase in condition.reached or any(_waits_for(each, phase) for each in condition.all + condition.any)


class CaseLinks:
    """Finds what is related to each part of an authored case."""

    def __init__(self, case: AuthoredCase) -> None:
        self._case = case
        self._transitions = [
            Transition(name, dotted(path), way_out)
            for name in case.phases
            for path, way_out in case.exits_from(name).items()
        ]

    def out_of(self, phase: str) -> list[Transition]:
        """Returns a phase's exits, in the order in which they are tried."""
        return [each for each in self._transitions if each.source == phase]

    def into(self, phase: str) -> list[Transition]:
        """Returns the exits that lead to a phase."""
        return [each for each in self._transitions if each.exit.to == phase]

    def is_first_use(self, transition: Transition) -> bool:
        """Returns whether no earlier phase shares this exit."""
        return transition == next(each for each in self._transitions if each.part == transition.part)

    def sign_of(self, phase: str) -> str:
        """Returns the first finding that a phase changes, to tell it by if it has no event."""
        findings = self._case.phases[phase].findings if phase else {}
        return next((f"{self.names((key,))}: {text}" for key, text in findings.items()), "")

    def harms_in(self, phase: str) -> list[tuple[int, Harm]]:
        """Returns the harms that entering a phase can bring, each with its place from 1."""
        return [(place, harm) for place, harm in enumerate(self._case.harms, 1) if _waits_for(harm.when, phase)]

    def phases_behind(self, harm: Harm) -> list[str]:
        """Returns the phases whose beginning can bring a harm."""
        return [name for name in self._case.phases if _waits_for(harm.when, name)]

    def findings(self) -> tuple[dict[str, str], list[str]]:
        """Returns the findings that the case writes out, and the ids of those that it only calls normal."""
        normal = [key for key, text in self._case.findings.items() if text.lower() == NORMAL]
        return {key: text for key, text in self._case.findings.items() if key not in normal}, normal

    def classes(self) -> dict[str, list[str]]:
        """Returns the names of the orders in each class that a rule names, by the name of the class."""
        shared, writer = vocabulary(), RuleWriter(self._case)
        named = sorted({key for _, rule in self._case.conditions() for key in rule.ids} & shared.orders.keys())
        members: dict[str, list[str]] = {key: [] for key in named}
        for key, entry in shared.orders.items():
            for parent in (each for each in shared.classes(key)[1:] if each in members and not entry.is_class):
                members[parent].append(entry.name)
        return {writer.order_name(key): names for key, names in members.items() if names}

    def names(self, keys: tuple[str, ...]) -> str:
        """Returns the names of some orders, in one line."""
        return ", ".join(map(RuleWriter(self._case).order_name, keys))

    def points(self) -> Iterator[tuple[str, str, TalkingPoint]]:
        """Yields the path and id of each point that the case writes, with what it inherits from a shared one."""
        for path in self._case.own_points:
            yield dotted(path), str(path[-1]), self._case.points[str(path[-1])]

    def sources_of(self, part: str) -> tuple[list[SourcePassage], list[SuppliedPart]]:
        """Returns the passages that a part of a compiled case cites, and what the compiler supplied for it."""
        if not (compiled := self._case.compiled):
            return [], []
        cited = {each for at, some in compiled.citations.items() if f"{at}.".startswith(f"{part}.") for each in some}
        supplied = [each for each in compiled.supplied if f"{each.at}.".startswith(f"{part}.")]
        return [passage for passage in compiled.passages if passage.number in cited], supplied

    def wording_aids(self) -> Iterator[tuple[str, str]]:
        """Yields the path of each part that has wording aids, and those aids."""
        case = self._case
        parts: dict[str, Any] = {dotted(path): point for path, point in case.own_points.items()}
        parts |= {f"history.{key}": fact for key, fact in case.history.items()}
        parts |= {f"orders.{key}": order for key, order in case.orders.items()}
        parts |= {dotted(case.path_of_record(key)): record for key, record in case.every_record.items()}
        for path, part in parts.items():
            aids = part.model_dump(include=set(WORDING_FIELDS), exclude_defaults=True)
            written = (" | ".join(each) if isinstance(each, tuple) else each for each in aids.values())
            if aids:
                yield path, "\n".join(f"{name}: {text}" for name, text in zip(aids, written, strict=True))
