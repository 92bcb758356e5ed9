"""A narrated case: prose for a model to play, in numbered passages that each of its lines must cite."""

from typing import Annotated

from pydantic import Field, StringConstraints

from bedside.cases.case import Case
from bedside.cases.fields import Strict, Text
from bedside.events import Giveaway

# Exports make folders of these.
FolderName = Annotated[str, StringConstraints(pattern=r"^[^/\x00]*[^/\x00.][^/\x00]*$")]


class Scenario(Strict):
    """Where a case stands in MedSP1000's layout."""

    case: FolderName
    name: FolderName
    rubric_version: str | None = None


class NarratedCase(Case):
    scenario: Scenario
    published_briefing: Text
    """The briefing with its titles and file names."""
    withheld: tuple[tuple[Giveaway, str], ...] = ()
    script: tuple[str, ...] = ()
    """The patient side's passages. With none, there is no patient."""
    environment: tuple[str, ...] = Field(min_length=1)
