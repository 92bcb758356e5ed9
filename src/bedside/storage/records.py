"""What a run stores about itself and about each encounter."""

import hashlib
import re
from collections import Counter
from collections.abc import Collection
from itertools import pairwise
from typing import Any, Literal, NamedTuple, Self, get_args

from pydantic import BaseModel

from bedside.cases.case import Case, Split
from bedside.cases.exams import QuestionFormat
from bedside.cases.study_conditions import PLAIN, StudyCondition
from bedside.clinicians.base import Interface
from bedside.clinicians.factory import ClinicianSetup
from bedside.clinicians.strategies import Strategy
from bedside.core.events import (
    BrokenOff,
    Changed,
    Checked,
    Ended,
    Ending,
    Event,
    GuardFault,
    Handled,
    Matched,
    MatchOutcome,
    PicturedEvent,
    Resulted,
    Said,
    VoicedEvent,
    only,
    orders_of_care,
)
from bedside.core.roles import OFFLINE, SIMULATED, RoleName
from bedside.grading.grades import Grade
from bedside.grading.people import EncounterReview
from bedside.models.base import LENGTH_SETTINGS


def names_of(model: str) -> set[str]:
    """Returns a model's name with and without its endpoint. What follows the colon in `qwen3:8b` is no model's name."""
    rest = model.lower().partition(":")[2]
    return {model.lower(), *([rest] if rest[:1].isalpha() and rest != "latest" else [])}


def same_model(one: str, other: str) -> bool:
    """Returns whether two names are of one model, whoever serves it and whichever day's snapshot it is."""

    def bare(model: str) -> set[str]:
        return {re.sub(r"^.*/|-(?:\d{4}-?\d\d-?\d\d|latest)$", "", name) or name for name in names_of(model)}

    return bool(bare(one) & bare(other))


class JudgePanel(BaseModel):
    """The models that grade together, and their settings."""

    judges: list[str]
    options: dict[str, Any] = {}
    all_items: bool = False
    """Whether it also votes on the items that rules decide, so that the two can be compared."""

    def __str__(self) -> str:
        options = ", ".join(f"{name} {value}" for name, value in self.options.items())
        return " + ".join(self.judges) + (f" with {options}" if options else "")

    def carries_on(self, earlier: "JudgePanel") -> bool:
        """Whether it is the same panel, or has only been given room for longer replies."""
        is_same = (self.judges, self.all_items) == (earlier.judges, earlier.all_items)
        return is_same and _differs_only_by_higher_cap(earlier.options, self.options)

    def includes(self, model: str) -> bool:
        """Returns whether one of the judges is this model."""
        return any(same_model(judge, model) for judge in self.judges)


class Prompt(BaseModel):
    """A user's instructions for the clinician. `name` is that of their file, and changes nothing."""

    name: str
    text: str

    @property
    def digest(self) -> str:
        """A short hash of the text."""
        return hashlib.sha256(self.text.encode()).hexdigest()[:8]

    def __str__(self) -> str:
        return f"{self.name} {self.digest}"


class RunSettings(BaseModel):
    """All that could change a result. A run resumes only if these are the same."""

    clinician: str
    seed: int
    repeats: int
    limit: int | None
    max_turns: int | None
    cases: dict[str, str]
    """Each case's hash, by id."""
    prompts: dict[str, str]
    vocabulary: str
    engine: int = 1
    """The version of the rules by which turns are read and played. Runs of the first did not record it."""
    versions: list[str] = []
    """Each version of Bedside that has played some of the run. Version 0.1.0 did not record itself."""
    simulators: dict[RoleName, str] = {}
    options: dict[RoleName, dict[str, Any]] = {}
    panel: JudgePanel | None = None
    strategy: Strategy | None = None
    interface: Interface = "json"
    prompt: Prompt | None = None
    as_published: bool = False
    condition: StudyCondition = PLAIN
    images: bool = False
    """Whether the clinician is offered images in place of their readings."""
    format: QuestionFormat = "encounter"
    entrant: str | None = None
    """On a held-out server, who sent the turns. `clinician` is then only their word."""
    remote: bool = False
    """Whether this is the entrant's own record of that."""

    @property
    def setup(self) -> ClinicianSetup:
        """Who is tested, and how."""
        return ClinicianSetup(self.clinician, self.strategy, self.interface, self.prompt.text if self.prompt else None)

    @property
    def manner(self) -> list[str]:
        """What sets this clinician apart from the same model run plainly, in a few words each."""
        given = [self.strategy, self.interface != "json" and self.interface, self.prompt and f"prompt {self.prompt}"]
        return [str(each) for each in given if each]

    def differences(self, other: "RunSettings", settled: Collection[str]) -> list[str]:
        """Returns, in words, each change that bars a resume.

        Of the simulators and judges, only those in `settled` count.
        """
        if other.remote and not self.remote:
            return ["it was not played on a held-out server"]
        names = (
            "clinician",
            "interface",
            "format",
            "seed",
            "repeats",
            "limit",
            "max_turns",
            "strategy",
            "as_published",
            "images",
        )
        found = [
            f"`{name}=` was {_shown(mine)} and is now {_shown(theirs)}"
            for name in names
            if (mine := getattr(self, name)) != (theirs := getattr(other, name))
        ]
        for name, old in self.condition:
            if old != (new := getattr(other.condition, name)):
                was, is_now = (_shown(getattr(each, "name", each)) for each in (old, new))
                found.append(f"`{name}=` was {was} and " + ("has changed" if was == is_now else f"is now {is_now}"))
        if self.setup.instructions != other.setup.instructions:
            found.append(f"`prompt=` was {_shown(self.prompt)} and is now {_shown(other.prompt)}")
        roles: list[RoleName] = ["clinician", *(role for role in SIMULATED if role in settled)]
        for role in roles:
            if self.simulators.get(role) != other.simulators.get(role):
                found.append(_changed_simulator(role, self.simulators.get(role), other.simulators.get(role)))
            mine, theirs = self.options.get(role), other.options.get(role)
            if not _differs_only_by_higher_cap(mine or {}, theirs or {}):
                found.append(f"the {role}'s settings were {_shown(mine)} and are now {_shown(theirs)}")
        if "judge" in settled and self.panel and not (other.panel and other.panel.carries_on(self.panel)):
            found.append(f"`judge=` was {self.panel} and is now {_shown(other.panel)} (`bedside grade` changes judges)")
        for what, before, now in ("case", self.cases, other.cases), ("prompt", self.prompts, other.prompts):
            changed = [key for key in before | now if before.get(key) != now.get(key)]
            if what == "prompt":
                changed = [key for key in changed if key in before]  # a later release may bring more
            if changed:
                verb = "is new" if changed[0] not in before else "is gone" if changed[0] not in now else "has changed"
                more = f" (and {len(changed) - 1} more differ)" if changed[1:] else ""
                found.append(f"the {what} {changed[0]} {verb}{more}")
        if self.engine != other.engine:
            found.insert(
                0, f"it was played by engine {self.engine}, and this one, {other.engine}, reads turns differently"
            )
        if self.vocabulary != other.vocabulary:
            found.append("this version of Bedside has a different catalogue")
        return found


def _differs_only_by_higher_cap(before: dict[str, Any], now: dict[str, Any]) -> bool:
    """Returns whether settings are the same but for a higher cap.

    A reply that reached the old cap failed its encounter, so no score depends on it.
    """
    raised = {name: now[name] for name in LENGTH_SETTINGS if name in now and now[name] >= before.get(name, 0)}
    return before | raised == now


def _changed_simulator(role: RoleName, before: str | None, now: str | None) -> str:
    if role == "matcher":
        return f"`interpreter=` was {before or OFFLINE} and is now {now or OFFLINE}"
    return f"`simulator=`, as the {role}, was {_shown(before)} and is now {_shown(now)}"


def _shown(value: object) -> str:
    return "not given" if value is None or value is False else "given" if value is True else str(value)


class GuardCounts(BaseModel):
    """The guard's work on some simulators' lines."""

    outcomes: Counter[str] = Counter()
    faults: Counter[GuardFault] = Counter()
    unverified: int = 0
    actions: Counter[str] = Counter()

    def add(self, other: "GuardCounts") -> None:
        """Adds other counts to these."""
        self.outcomes.update(other.outcomes)
        self.faults.update(other.faults)
        self.actions.update(other.actions)
        self.unverified += other.unverified

    @classmethod
    def of(cls, events: list[Event]) -> "GuardCounts":
        """Returns the counts for one encounter's events."""
        checks = only(Checked, events)
        return cls(
            outcomes=Counter(check.outcome for check in checks),
            faults=Counter(fault for check in checks for fault in check.faults),
            unverified=sum(bool(check.unverified) and check.outcome != "withheld" for check in checks),
            actions=Counter(action.status for action in only(Handled, events)),
        )


class Counts(BaseModel):
    """Some counts for an encounter, which add up over a run."""

    def plus(self, other: Self | None) -> Self:
        """Returns the sums of these counts and any others."""
        return self.model_copy(update={name: count + getattr(other, name) for name, count in self}) if other else self


class RequestedTests(Counts):
    """The tests that a clinician asked for, set against those that the case has."""

    requested: int
    answered: int
    """Of those requested, the ones for which the case has a result."""
    held: int
    obtained: int
    """Of the results that the case holds, the ones that were shown."""

    @classmethod
    def of(cls, events: list[Event], held: int) -> Self:
        """Returns the counts for one encounter, from the passages that answered each part of an action."""
        answers: list[set[int]] = []
        for event, then in pairwise(events):
            if isinstance(event, Handled):
                answers.append(set())
            elif isinstance(event, Checked) and isinstance(then, Resulted) and then.name == "Finding" and answers:
                answers[-1].update(event.passages)
        obtained = set[int]().union(*answers)
        return cls(requested=len(answers), answered=sum(map(bool, answers)), held=held, obtained=len(obtained))


class ImageCounts(Counts):
    """The images that reached the clinician, and those that were given as text or left out."""

    shown: int
    as_text: int

    @classmethod
    def of(cls, events: list[Event]) -> Self | None:
        """Returns the counts for one encounter's events, or None if it came upon no image."""
        seen = [event for event in only(PicturedEvent, events) if "clinician" in event.seen_by]
        shown, as_text = sum(len(each.images) for each in seen), sum(each.images_as_text for each in seen)
        return cls(shown=shown, as_text=as_text) if shown or as_text else None


class VoiceCounts(Counts):
    """The lines that a voice was given, those left in the author's words, and the facts that were held back."""

    lines: int = 0
    unvoiced: int = 0
    held_back: int = 0

    @classmethod
    def of(cls, events: list[Event]) -> "VoiceCounts | None":
        """Returns the counts for one encounter's events, or None if it had no voice."""
        voicings = [line.voicing for line in only(VoicedEvent, events) if line.voicing]
        unvoiced = sum(bool(each.fault) for each in voicings)
        held_back = sum(bool(line.holds_back) for line in only(Said, events))
        return cls(lines=len(voicings), unvoiced=unvoiced, held_back=held_back) if voicings else None


class ReferenceCare(BaseModel):
    """What a case's reference path costs at one seed, and when it takes the decisive step."""

    cost: float
    decisive_minute: float | None


class EncounterSummary(BaseModel):
    """What reports need from an encounter's events, so that they need not read them all."""

    ending: Ending
    turns: int
    minutes: float | None
    cost: float | None
    """Only an authored case has a clock and prices."""
    unpriced_orders: int
    phrases: dict[MatchOutcome, int]
    guard: GuardCounts | None = None
    voice: VoiceCounts | None = None
    images: ImageCounts | None = None
    tests: RequestedTests | None = None
    orders: dict[str, str] | None = None
    """In an authored case, the kind of each thing that was ordered, by its name."""
    died_later: bool = False
    """Whether the patient died as the case ran on, after the encounter had ended."""
    reference: ReferenceCare | None = None
    """For a case that has critical items and a reference path."""

    @property
    def is_death(self) -> bool:
        """Whether the patient died, in the encounter or after it."""
        return self.ending == "death" or self.died_later

    @property
    def is_broken_off(self) -> bool:
        """Whether the clinician refused, left, filled its context or could not keep the format."""
        return self.ending in get_args(BrokenOff)

    @classmethod
    def of(cls, events: list[Event], case: Case) -> "EncounterSummary":
        """Returns the summary of an encounter that has ended."""
        end = only(Ended, events)[-1]
        prices = [order.price for order in orders_of_care(events)]
        return cls(
            ending=end.reason,
            turns=end.turn,
            minutes=end.minute if case.is_interpreted else None,
            cost=sum(price or 0 for price in prices) if case.is_interpreted else None,
            unpriced_orders=prices.count(None),
            phrases=Counter(match.outcome for match in only(Matched, events)),
            guard=GuardCounts.of(events) if case.narrator_roles else None,
            voice=VoiceCounts.of(events),
            images=ImageCounts.of(events),
            tests=RequestedTests.of(events, case.tests_held) if case.tests_held else None,
            orders={order.name: order.kind for order in orders_of_care(events)} if case.is_interpreted else None,
            died_later=any(change.phase in case.fatal_phases for change in only(Changed, events[end.number :])),
        )


class EncounterRecord(BaseModel):
    """One planned encounter of a run: its case, seed and status, and its summary and grade once it is played."""

    id: int
    case: str
    seed: int
    status: Literal["pending", "scored", "failed"]
    error: str | None = None
    summary: EncounterSummary | None = None
    grade: Grade | None = None
    review: EncounterReview | None = None
    """For one that was drawn for people to grade."""


class CaseProfile(NamedTuple):
    """What reports need of a case, so that they need not read it whole."""

    source: str
    """The same for twins, and for the scenarios of one teaching case. Intervals take it as their unit."""
    specialty: str | None
    tags: tuple[str, ...]
    split: Split | None
    friction: str | None
    rubric_derived: bool
    has_sign_offs: bool
    with_choices: bool
    compiled_by: str | None
    unread: tuple[str, ...]
    is_model_written: bool
    """Whether a model compiled it, or its author or provenance says that a model wrote it."""


class Spend(BaseModel):
    """The calls, tokens and dollars that some models took."""

    calls: int = 0
    input_tokens: int | None = None
    output_tokens: int | None = None
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None
    calls_without_usage: int = 0
    refused: int = 0
    context_overflow: int = 0
    failed_attempts: int = 0
    estimated_tokens: int = 0
    """For calls that the server did not count, and for failed attempts that it may have billed."""
    dollars: float | None = None
    """With the estimated tokens. None if a model has no known price."""

    @property
    def tokens(self) -> int:
        """The input, output and estimated tokens together."""
        return (self.input_tokens or 0) + (self.output_tokens or 0) + self.estimated_tokens

    @staticmethod
    def of_all(parts: Collection["Spend"]) -> "Spend":
        """Returns the sum of some spends. Its dollars are None if those of any part are."""
        known = {name: [getattr(part, name) for part in parts] for name in Spend.model_fields}
        sums = {name: sum(filter(None, values)) for name, values in known.items() if set(values) - {None}}
        return Spend.model_validate(sums | ({"dollars": None} if None in known["dollars"] else {}))


class Usage(Spend):
    """A run's whole spend, with each role's part and the failed attempts by cause."""

    by_role: dict[str, Spend]
    setbacks: dict[str, int]
