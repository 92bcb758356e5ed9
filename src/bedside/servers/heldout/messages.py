"""What passes between a held-out server and an entrant. No type here has a field for a case, a seed or a verdict."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field

from bedside.core.events import BrokenOff
from bedside.core.transcript import printable
from bedside.core.turns import Observation, Turn, Utf8Str
from bedside.metrics.scorecard import Scorecard

LONGEST_LABEL = 100
MOST_NUMBER = 10**6
HEX_ID = r"^[0-9a-f]{32}$"
Stage = Literal["open", "grading", "delayed", "done", "void"]
"""Delayed is grading that has failed, and will be tried again. Only the owner can make one void."""


class SubmissionRequest(BaseModel):
    """An entrant's request to start a submission. The same `key` always gets the same one."""

    key: str = Field(pattern=HEX_ID, description="Choose it at random. Sent again, it finds the same submission.")
    label: Annotated[str, AfterValidator(lambda text: printable(" ".join(text.split())))] = Field(
        pattern=r"\w", max_length=LONGEST_LABEL, description="The model's name, which can change until the first turn."
    )
    fingerprint: str = Field(
        "", pattern=r"^[0-9a-f]{0,64}$", description="Of whatever is playing, so that two cannot be mixed by a slip."
    )
    images: bool = Field(False, description="Whether to be given images in place of their readings. It cannot change.")


class FinishRequest(BaseModel):
    """An entrant's request to have a submission graded. With `abandon`, unfinished encounters count as they stand."""

    abandon: bool = Field(False, description="Whether encounters that are not over may count as they stand.")


class AbandonRequest(BaseModel):
    """An entrant's notice that their clinician gave no turn, and why."""

    reason: BrokenOff = "abandoned"


class LeaderboardEntry(BaseModel):
    """What anyone may know of a submission."""

    entrant: str
    label: str
    suite: str
    stage: Stage
    started: datetime
    scores: Scorecard | None


class Submission(LeaderboardEntry):
    """What an entrant may know of their own submission."""

    id: str = Field(pattern=HEX_ID)
    encounters: int = Field(le=MOST_NUMBER, description="They are numbered from 1, in a new order for each submission.")
    unfinished: list[int]


class EncounterHistory(BaseModel):
    """The turns that an encounter has had, and what the clinician was shown."""

    turns: list[Turn]
    observations: list[Observation] = Field(description="The opening, and then one for each turn.")
    done: bool


class SuiteTerms(BaseModel):
    """What a suite's scores depend on, as far as it is public."""

    hash: str = Field(description="The SHA-256 of a file that holds the cases whole, these terms and a secret salt.")
    encounters: int
    open_cases: int
    simulators: dict[str, str]
    judges: list[str]
    max_turns: int | None


class EntrantAccount(BaseModel):
    """A token's quotas and unfinished submissions, and the suite that is served."""

    entrant: str
    suite: SuiteTerms
    submissions_left: int
    requests_a_minute: int
    idle_hours: float = Field(description="A submission that is left alone so long is scored as it stands.")
    unfinished: list[str] = Field(description="The ids of this entrant's open submissions.")


class Leaderboard(BaseModel):
    """The suites that have been served, and every submission to them."""

    suites: list[SuiteTerms] = Field(description="The one that is served now comes first.")
    submissions: list[LeaderboardEntry]


class ErrorBody(BaseModel):
    """Why a request was refused."""

    detail: Utf8Str


class RequestRefused(Exception):
    """The message goes to the entrant."""

    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status
