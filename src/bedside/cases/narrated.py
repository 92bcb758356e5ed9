"""A narrated case: prose for a model to play, in numbered passages that each of its lines must cite."""

import re
from collections.abc import Iterable

from pydantic import Field

from bedside.cases.case import Case, EpisodeOutline, ScenarioLocation
from bedside.cases.episode import Capability
from bedside.core.events import Giveaway
from bedside.core.fields import StrictModel, Text
from bedside.core.roles import RoleName

MOST_GIVEAWAYS = 5
MOST_GIVEAWAY_WORDS = 6
WITHHELD = "[withheld]"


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
    unread: tuple[str, ...] = ()
    """The files in its roles' folders that are not text, and so are no part of it."""
    vignette: Text | None = None
    """The exam question that it was made from."""
    only_tests: bool = False
    """Whether each of the environment's passages is a test's result. It then has no states, and tests are counted."""

    @property
    def narrator_roles(self) -> tuple[RoleName, ...]:
        """The environment, and the patient if there is a script."""
        return ("patient", "environment") if self.script else ("environment",)

    @property
    def has_state_plan(self) -> bool:
        """Whether a model lists its states, as it does for any narrated case but a contract or a list of tests."""
        return not (self.contract or self.only_tests)

    @property
    def lacks_patient(self) -> bool:
        """Whether it has no script, and is not just a list of tests."""
        return not (self.script or self.only_tests)

    @property
    def tests_held(self) -> int | None:
        """The number of the environment's passages, if each is a test's result."""
        return len(self.environment) if self.only_tests else None

    @property
    def scenario_location(self) -> ScenarioLocation | None:
        """Where the case stands in MedSP1000's layout, if it is one of its scenarios."""
        return self.scenario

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


def without_giveaways(briefing: str, giveaways: Iterable[str]) -> tuple[str, list[str]]:
    """Returns a briefing without the words that a model has pointed out as giving the answer away, and those words.

    Only a short name with no number in it is taken out, so that a careless model cannot remove a clinical fact.
    """
    removed: list[str] = []
    for words in map(str.strip, giveaways):
        is_a_name = 0 < len(words.split()) <= MOST_GIVEAWAY_WORDS and not re.search(r"\b\d", words)
        pattern = re.compile(rf"(?<!\w){re.escape(words)}(?!\w)", re.IGNORECASE)
        if is_a_name and len(removed) < MOST_GIVEAWAYS and pattern.search(briefing):
            briefing = pattern.sub(WITHHELD, briefing)
            removed.append(words)
    return briefing, removed
