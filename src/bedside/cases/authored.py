"""An authored case: the truth about one patient, structured so that code decides what happens."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field, model_validator

from bedside.cases.case import Case
from bedside.cases.conditions import Condition, FieldPath
from bedside.cases.fields import AnyCase, Id, OneOrMore, Strict, Text
from bedside.cases.quantities import Minutes
from bedside.cases.vocabulary import Kind
from bedside.events import Turn, Writable

NORMAL = "normal"
"""As a finding, this stands for the catalogue's own normal result."""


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


class AuthoredCase(Case):
    informant: Text | None = None
    opening: Text
    unlisted: Unlisted = Unlisted()
    instant_results: bool = False
    history: dict[Id, Fact] = {}
    orders: dict[Id, CaseOrder] = {}
    findings: dict[Id, Text] = {}
    phases: dict[Id, Phase] = Field({"start": Phase()}, min_length=1)
    reference: tuple[Step, ...] = ()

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
