"""A narrated case: prose for a model to play, in numbered passages that each of its lines must cite."""

from typing import Annotated

from pydantic import Field, StringConstraints

from bedside.cases.case import Case
from bedside.cases.episode import Capability
from bedside.cases.fields import Strict, Text
from bedside.events import Giveaway

# Exports make folders of these.
FolderName = Annotated[str, StringConstraints(pattern=r"^[^/\x00]*[^/\x00.][^/\x00]*$")]


class Scenario(Strict):
    """Where a case stands in MedSP1000's layout."""

    case: FolderName
    name: FolderName
    rubric_version: str | None = None


class Filed(Strict):
    """A record, which code serves word for word."""

    id: Text
    kind: str
    heading: Text
    text: str


class TestPoint(Strict):
    id: Text
    capability: Capability
    text: Text


class Contract(Strict):
    """What a CareLoop episode has that a scenario does not."""

    speaker: Text
    opening: Text
    friction: str | None = None
    records: tuple[Filed, ...] = ()
    opportunities: tuple[TestPoint, ...] = Field(min_length=1)
    duty_guidance: tuple[str, ...]
    closure_guidance: str


class NarratedCase(Case):
    scenario: Scenario | None = None
    contract: Contract | None = None
    published_briefing: Text | None = None
    """The briefing with its titles and file names."""
    withheld: tuple[tuple[Giveaway, str], ...] = ()
    script: tuple[str, ...] = ()
    """The patient side's passages. With none, there is no patient."""
    environment: tuple[str, ...] = Field(min_length=1)
    vignette: Text | None = None
    """The exam question that it was made from."""

    @property
    def source_case(self) -> str:
        return self.scenario.case if self.scenario else self.id
