"""What a run stores about each encounter and each case, for reports to read."""

from collections import Counter
from itertools import pairwise
from typing import Literal, NamedTuple, Self, get_args

from pydantic import BaseModel

from bedside.cases.case import Case, Split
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
from bedside.grading.grades import Grade
from bedside.grading.people import EncounterReview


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
