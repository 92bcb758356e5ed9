"""A narrated case: prose for a model to play, in numbered passages that each of its lines must cite."""

from typing import Annotated

from pydantic import Field, StringConstraints

from bedside.cases.case import Case, EpisodeOutline
from bedside.cases.episode import Capability
from bedside.core.events import Giveaway
from bedside.core.fields import StrictModel, Text
from bedside.core.roles import RoleName

# Exports make folders of these.
FolderName = Annotated[str, StringConstraints(pattern=r"^[^/\x00]*[^/\x00.][^/\x00]*$")]


class ScenarioLocation(StrictModel):
    """Where a case stands in MedSP1000's layout."""

    case: FolderName
    name: FolderName
    rubric_version: str | None = None


class ContractRecord(StrictModel):
    """A record, which code serves word for word."""

    id: Text
    kind: str
    heading: Text
    text: str


class ContractOpportunity(StrictModel):
    """A high-order test point of a CareLoop contract, with the guidance for its judge."""

    id: Text
    capability: Capability
    text: Text


class CareLoopContract(StrictModel):
    """What a CareLoop episode has that a scenario does not."""

    speaker: Text
    opening: Text
    friction: str | None = None
    records: tuple[ContractRecord, ...] = ()
    opportunities: tuple[ContractOpportunity, ...] = Field(min_length=1)
    duty_guidance: tuple[str, ...]
    closure_guidance: str


class NarratedCase(Case):
    """A case in prose, which models play from its passages."""

    scenario: ScenarioLocation | None = None
    contract: CareLoopContract | None = None
    published_briefing: Text | None = None
    """The briefing with its titles and file names."""
    withheld: tuple[tuple[Giveaway, str], ...] = ()
    script: tuple[str, ...] = ()
    """The patient side's passages. With none, there is no patient."""
    environment: tuple[str, ...] = Field(min_length=1)
    vignette: Text | None = None
    """The exam question that it was made from."""

    @property
    def narrator_roles(self) -> tuple[RoleName, ...]:
        """The environment, and the patient if there is a script."""
        return ("patient", "environment") if self.script else ("environment",)

    @property
    def episode_outline(self) -> EpisodeOutline | None:
        """What its CareLoop contract tells a grader, if it has one."""
        if not (contract := self.contract):
            return None
        opportunities = [each.text for each in contract.opportunities]
        return EpisodeOutline(contract.friction, opportunities, contract.duty_guidance, contract.closure_guidance)

    @property
    def source_case(self) -> str:
        """The teaching case that a scenario comes from, or else the case's own id."""
        return self.scenario.case if self.scenario else self.id
