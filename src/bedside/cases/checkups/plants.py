"""The drifts and blips that a seed can plant in a record, as they are written in plants.toml."""

import tomllib
from functools import cache
from importlib import resources

from bedside.cases.checkups.record import HealthRecord
from bedside.catalog.vocabulary import Listed, Sex
from bedside.core.fields import StrictModel


class Measure(StrictModel):
    """A number that is taken at every check-up: its usual span among people, and how much it varies in one of them."""

    usual: tuple[float, float]
    in_women: tuple[float, float] | None = None
    noise: float
    decimals: int = 0


class Drift(StrictModel):
    """A slow change over three years, and the care that it calls for."""

    trend: str
    factors: dict[str, float] = {}
    """What each measure has been multiplied by at the end."""
    levels: dict[str, float] = {}
    """Or the level that it has reached."""
    work_up: Listed
    """Any one of these pursues it."""
    also_right: Listed = ()
    findings: dict[str, str] = {}
    history: dict[str, str] = {}
    reference: tuple[str, ...]
    sex: Sex | None = None
    youngest: int = 18
    in_diabetes: bool = True

    def suits(self, record: HealthRecord) -> bool:
        """Returns whether it can be planted in a person's record."""
        is_eligible = self.sex in (None, record.sex) and record.age >= self.youngest
        return is_eligible and (self.in_diabetes or not record.has_diabetes)


class Blip(StrictModel):
    """One abnormal sample with a plain cause, which the next sample does not repeat."""

    note: str
    factors: dict[str, float]


class WorkUp(StrictModel):
    """The orders that are needless unless a drift calls for them."""

    major: Listed
    minor: Listed
    most_minor: int


class Plants(StrictModel):
    """All that plants.toml holds."""

    share_with_drift: float
    share_with_blip: float
    otherwise_normal: Listed
    work_up: WorkUp
    measures: dict[str, Measure]
    drifts: dict[str, Drift]
    blips: dict[str, Blip]


@cache
def plants() -> Plants:
    """Returns the drifts and blips, which are read only once."""
    return Plants.model_validate(tomllib.loads((resources.files(__package__) / "plants.toml").read_text("utf-8")))
