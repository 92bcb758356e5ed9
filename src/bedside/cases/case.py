"""An authored case: the truth about one patient, and what good care of them looks like."""

import hashlib
from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field, field_validator, model_validator

from bedside.cases.conditions import Condition, FieldPath
from bedside.cases.fields import AnyCase, Id, OneOrMore, Strict, Text
from bedside.cases.quantities import YEAR, Kilograms, Minutes
from bedside.cases.vocabulary import Kind, Sex
from bedside.events import Turn, Writable

CASE_FORMAT = 1
NORMAL = "normal"
"""As a finding, this stands for the catalogue's own normal result."""

Competency = Literal["PC", "MK", "SBP", "ICS", "PBLI", "PROF"]
COMPETENCIES: tuple[Competency, ...] = get_args(Competency)
Severity = Literal["minor", "moderate", "serious"]


class Patient(Strict):
    age: Minutes | None = None
    sex: AnyCase[Sex] | None = None
    weight: Kilograms | None = None

    def younger_than(self, years: float) -> bool:
        return self.age is not None and self.age < years * YEAR


class Unlisted(Strict):
    """What is true of the things that the case does not mention."""

    symptoms: AnyCase[Literal["absent", "unknown"]] = "unknown"
    tests: AnyCase[Literal["normal", "unknown"]] = "unknown"


class Fact(Strict):
    says: Text
    asked_by: OneOrMore[Text] = ()
    about: OneOrMore[Id] = ()
    told: AnyCase[Literal["volunteered", "when_asked", "directly"]] = "when_asked"
    by: Text | None = None


class CaseOrder(Strict):
    """An order of the case's own, or this case's changes to one in the catalogue."""

    kind: AnyCase[Kind] | None = None
    name: Text | None = None
    under: OneOrMore[Text] = ()
    asked_by: OneOrMore[Text] = ()
    price: float | None = Field(None, ge=0)
    takes: Minutes | None = None


class Exit(Strict):
    to: Id
    when: Condition | None = None
    after: Minutes | None = None
    at: Minutes | None = None

    @model_validator(mode="after")
    def _has_trigger(self) -> "Exit":
        if self.when is None and self.after is None and self.at is None:
            raise ValueError("needs when, after or at")
        if self.after is not None and self.after < 1:
            raise ValueError("after must be at least 1 min")
        return self


class Phase(Strict):
    event: Text | None = None
    findings: dict[Id, Text] = {}
    history: dict[Id, Text] = {}
    responsive: bool = True
    ends: AnyCase[Literal["outcome", "death"]] | None = None
    exits: tuple[Exit, ...] = ()


class Diagnosis(Strict):
    name: Text
    also: OneOrMore[Text] = ()
    alongside: OneOrMore[Text] = ()


class Item(Strict):
    competency: Annotated[Competency, BeforeValidator(lambda value: str(value).strip().upper())]
    text: Text
    when: Condition | None = None

    @field_validator("when")
    @classmethod
    def _earned(cls, when: Condition | None) -> Condition | None:
        if when and not when.needs_clinician:
            raise ValueError(
                "could hold for a clinician who does nothing; name what to do, and list what to avoid under harms"
            )
        return when


class Harm(Strict):
    severity: AnyCase[Severity]
    text: Text
    when: Condition


class Step(Strict):
    speak: Writable = ""
    actions: OneOrMore[Text] = ()
    eos: bool = False
    diagnosis: Text | None = None

    @model_validator(mode="after")
    def _playable(self) -> "Step":
        self.turn()
        return self

    def turn(self) -> Turn:
        return Turn(speak=self.speak, actions=list(self.actions), eos=self.eos, diagnosis=self.diagnosis)


class Case(Strict):
    format: int = CASE_FORMAT
    id: Text
    title: Text | None = None
    specialty: Text | None = None
    provenance: Text | None = None
    patient: Patient = Patient()
    informant: Text | None = None
    briefing: Text
    opening: Text
    max_turns: int = Field(30, ge=1, le=1000)
    unlisted: Unlisted = Unlisted()
    instant_results: bool = False
    history: dict[Id, Fact] = {}
    orders: dict[Id, CaseOrder] = {}
    findings: dict[Id, Text] = {}
    phases: dict[Id, Phase] = Field({"start": Phase()}, min_length=1)
    diagnosis: (
        Annotated[Diagnosis, BeforeValidator(lambda value: {"name": value} if isinstance(value, str) else value)] | None
    ) = None
    rubric: tuple[Item, ...] = Field(min_length=1)
    rubric_derived: bool = False
    harms: tuple[Harm, ...] = ()
    reference: tuple[Step, ...] = ()

    @field_validator("format")
    @classmethod
    def _readable(cls, version: int) -> int:
        if version != CASE_FORMAT:
            raise ValueError(f"this version of Bedside reads case format {CASE_FORMAT}, not {version}")
        return version

    @property
    def digest(self) -> str:
        # Defaults are left out so that adding a field to the format does not change what old cases hash to.
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:16]

    def texts_of(self, finding: str) -> list[str]:
        """What a finding reads in every phase that has it."""
        tables = [self.findings, *(phase.findings for phase in self.phases.values())]
        return [table[finding] for table in tables if finding in table]

    def conditions(self) -> Iterator[tuple[FieldPath, Condition]]:
        for name, phase in self.phases.items():
            for index, way_out in enumerate(phase.exits):
                if way_out.when:
                    yield from way_out.when.walk(("phases", name, "exits", index, "when"))
        for index, item in enumerate(self.rubric):
            if item.when:
                yield from item.when.walk(("rubric", index, "when"))
        for index, harm in enumerate(self.harms):
            yield from harm.when.walk(("harms", index, "when"))
