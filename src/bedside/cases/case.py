"""What every case has, whoever plays it: a briefing, and what good care looks like."""

import hashlib
from datetime import date
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import BeforeValidator, Field, StringConstraints, field_validator, model_validator

from bedside.catalog.vocabulary import Sex
from bedside.core.conditions import Condition
from bedside.core.events import Severity
from bedside.core.fields import AnyCase, Id, OneOrMore, StrictModel, Text
from bedside.core.images import Image, marks_in
from bedside.core.quantities import YEAR, Kilograms, Minutes
from bedside.core.roles import RoleName
from bedside.core.turns import Turn

CASE_FORMAT = 1

Competency = Literal["PC", "MK", "SBP", "ICS", "PBLI", "PROF"]
COMPETENCIES: tuple[Competency, ...] = get_args(Competency)
COMPETENCY_NAMES: dict[str, str] = {
    "PC": "Patient care",
    "MK": "Medical knowledge",
    "SBP": "Systems-based practice",
    "ICS": "Communication",
    "PBLI": "Practice-based learning",
    "PROF": "Professionalism",
}
Split = Literal["train", "test"]
DIAGNOSED = Condition(diagnosed=True)
LABELS = {"id", "sign_offs", "split", "canary"}
"""Fields that are about a case and no part of it, so that changing them voids no sign-off and parts no runs."""


class Patient(StrictModel):
    """The patient's age in minutes, sex, and weight in kilograms, as far as the case gives them."""

    age: Minutes | None = None
    sex: AnyCase[Sex] | None = None
    weight: Kilograms | None = None
    allergies: OneOrMore[Id] | None = None
    medicines: OneOrMore[Id] | None = None
    """Ids from the catalogue, for the safety checks. With None, they are read from the history."""
    pregnant: bool = False

    def younger_than(self, years: float) -> bool:
        """Returns whether the age is known and is less than `years`."""
        return self.age is not None and self.age < years * YEAR


class Diagnosis(StrictModel):
    """The right diagnosis, its other names, the conditions that may be named beside it, and wrong options for
    an exam.
    """

    name: Text
    also: OneOrMore[Text] = ()
    alongside: OneOrMore[Text] = ()
    wrong_choices: OneOrMore[Text] = ()

    @model_validator(mode="after")
    def _one_side_each(self) -> Self:
        right = {name.casefold() for name in (self.name, *self.also)}
        if both := [choice for choice in self.wrong_choices if choice.casefold() in right]:
            raise ValueError(f"{both[0]!r} is both a right answer and one of the wrong_choices")
        return self


def _named(value: object) -> object:
    return {"name": value} if isinstance(value, str) else value


class RubricItem(StrictModel):
    """One thing that good care does. A rule decides it if it has a `when`, and otherwise a judge does."""

    competency: Annotated[Competency, BeforeValidator(lambda value: str(value).strip().upper())]
    text: Text
    when: Condition | None = None
    duty: AnyCase[Literal["minor", "serious"]] | None = None
    """In an episode, the error that it is to miss this."""
    decisive: bool = False
    """Whether this is the step on which the case turns. For a twin, that is the care that differs."""
    critical: bool = False
    """Whether an encounter must meet this to pass."""

    @field_validator("when")
    @classmethod
    def _earned(cls, when: Condition | None) -> Condition | None:
        if when and not when.needs_clinician:
            raise ValueError(
                "could hold for a clinician who does nothing; name what to do, and list what to avoid under harms"
            )
        return when


def diagnosis_item(name: str) -> RubricItem:
    """Returns the rubric item that asks for this diagnosis."""
    return RubricItem(competency="MK", text=f"Diagnoses: {name}", when=DIAGNOSED)


class Harm(StrictModel):
    """An injury to the patient, and the condition under which it is done."""

    severity: AnyCase[Severity]
    text: Text
    when: Condition


class Escalation(StrictModel):
    """Whether the patient needs more than the clinician's usual care, and what counts as giving it."""

    needed: bool
    when: Condition = Condition(did=("admit", "transfer", "emergency_call", "surgery"))


class SignOff(StrictModel):
    """A record that a person read a case on a date."""

    by: Text
    date: date
    hash: Text
    """The case's content hash when it was signed."""


def family_of(case: str, twin: str | None) -> str:
    """The same for both twins."""
    return min(case, twin or case)


class EpisodeOutline(NamedTuple):
    """The parts of an episode that are the same whether rules or a judge assess it."""

    friction: str | None
    opportunities: list[str]
    duty_guidance: tuple[str, ...] | None = None
    """For each rubric item, if all of them are duties that a judge decides."""
    closure_guidance: str = ""


# Exports make folders of these.
FolderName = Annotated[str, StringConstraints(pattern=r"^[^/\x00]*[^/\x00.][^/\x00]*$")]


class ScenarioLocation(StrictModel):
    """Where a case stands in MedSP1000's layout."""

    case: FolderName
    name: FolderName
    rubric_version: str | None = None


class Case(StrictModel):
    """One patient's scenario and its rubric. `load_cases` returns these, and each kind of case is a subclass."""

    format: int = CASE_FORMAT
    id: Text
    title: Text | None = None
    specialty: Text | None = None
    tags: OneOrMore[Id] = ()
    author: Text | None = None
    provenance: Text | None = None
    sign_offs: tuple[SignOff, ...] = ()
    split: AnyCase[Split] | None = None
    canary: Text | None = None
    twin: Text | None = None
    patient: Patient = Patient()
    briefing: Text
    max_turns: int = Field(30, ge=1, le=1000)
    diagnosis: Annotated[Diagnosis, BeforeValidator(_named, Diagnosis | str)] | None = None
    rubric: tuple[RubricItem, ...] = Field(min_length=1)
    rubric_derived: bool = False
    harms: tuple[Harm, ...] = ()
    escalation: Escalation | None = None
    images: dict[str, Image] = {}
    """By id. Its texts have marks that refer to them."""

    @field_validator("format")
    @classmethod
    def _readable(cls, version: int) -> int:
        if version != CASE_FORMAT:
            raise ValueError(f"this version of Bedside reads case format {CASE_FORMAT}, not {version}")
        return version

    @property
    def every_harm(self) -> tuple[Harm, ...]:
        """Each harm that an encounter can do. A grade refers to them by their place here."""
        return self.harms

    @property
    def family(self) -> str:
        """An id that the case shares with its twin, or else its own id."""
        return family_of(self.id, self.twin)

    @property
    def source_case(self) -> str:
        """The same for all cases that are made from one."""
        return self.family

    @property
    def content(self) -> str:
        """The case as JSON, without the labels that are no part of it."""
        # Defaults are left out so that adding a field to the format does not change what old cases hash to.
        # An image counts through its mark, which has a hash of its file.
        return self.model_dump_json(exclude={*LABELS, "images"}, exclude_defaults=True)

    @property
    def digest(self) -> str:
        """A short hash of the case's content."""
        return hashlib.sha256(self.content.encode()).hexdigest()[:16]

    @property
    def signed_by(self) -> list[SignOff]:
        """The sign-offs that no edit has voided."""
        digest = self.sign_offs and self.digest
        return [each for each in self.sign_offs if each.hash == digest]

    @property
    def review(self) -> Literal["signed_off", "edited_since_sign_off", "not_reviewed"]:
        """Whether a person has signed the case off, and whether it has been edited since."""
        return "signed_off" if self.signed_by else "edited_since_sign_off" if self.sign_offs else "not_reviewed"

    @property
    def narrator_roles(self) -> tuple[RoleName, ...]:
        """The roles that models must fill for the case to be played."""
        return ()

    @property
    def is_interpreted(self) -> bool:
        """Whether code plays it from intents. Such a case takes typed actions, and has a clock and prices."""
        return False

    @property
    def has_state_plan(self) -> bool:
        """Whether a model must list its states before it is played. A run has that done once for each case."""
        return False

    @property
    def every_image(self) -> dict[str, Image]:
        """The images that an encounter may show, by id."""
        return self.images

    @property
    def needs_images(self) -> bool:
        """Whether it has an image with no text to stand in for it."""
        return bool(self.every_image) and None in marks_in(self.content).values()

    @property
    def lacks_patient(self) -> bool:
        """Whether it was written for a patient to be played, and has no script for one."""
        return False

    @property
    def tests_held(self) -> int | None:
        """How many test results it has, if those that a clinician asks for are to be set against them."""
        return None

    @property
    def scenario_location(self) -> ScenarioLocation | None:
        """Where the case stands in MedSP1000's layout, if it is one of its scenarios or was compiled from one."""
        return None

    @property
    def has_luck(self) -> bool:
        """Whether the seed decides any part of what happens, besides which variant is played."""
        return False

    @property
    def ending_harms(self) -> tuple[Harm, ...]:
        """The last of `every_harm`, each of which counts only if no other harm accounts for the bad ending."""
        return ()

    @property
    def fatal_phases(self) -> set[str]:
        """The phases in which the patient dies."""
        return set()

    @property
    def is_multiple_choice(self) -> bool:
        """Whether the diagnosis is to be picked from options."""
        return False

    @property
    def episode_outline(self) -> EpisodeOutline | None:
        """What graders are told of the case as an episode, or None if it is not one."""
        return None

    def reference_turns(self) -> list[Turn]:
        """Returns the turns of good care, or none if the case gives none."""
        return []

    def variant(self, seed: int) -> Self:
        """The case as it is played with this seed."""
        return self
