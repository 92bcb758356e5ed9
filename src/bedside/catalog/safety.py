"""The catalogue's safety checks, as they are written in safety.toml."""

import tomllib
from functools import cache
from importlib import resources

from bedside.catalog.vocabulary import Listed
from bedside.core.events import Severity
from bedside.core.fields import StrictModel

BySeverity = dict[Severity, Listed]


class AllergyRules(StrictModel):
    """The groups of drugs within which an allergy carries over."""

    groups: tuple[Listed, ...]


class PregnancyRules(StrictModel):
    """Who may be pregnant, by age in years, what counts as checking, and the orders that need it."""

    youngest: float
    oldest: float
    topics: Listed
    tests: Listed
    drugs: BySeverity
    radiation: BySeverity


class ClearanceRules(StrictModel):
    """The filtration rate below which some orders are barred, and others have a most for a day."""

    poor: float
    avoid: BySeverity
    daily: dict[str, str]


class Interaction(StrictModel):
    """Two sets of drugs that should not meet."""

    one: Listed
    other: Listed
    risk: str
    severity: Severity
    lasts: bool = False


class DischargeRules(StrictModel):
    """What must be settled before a patient goes home."""

    must_be_read: Listed
    must_be_resumed: tuple[Listed, ...]


class SafetyRules(StrictModel):
    """All of the checks."""

    allergy: AllergyRules
    pregnancy: PregnancyRules
    clearance: ClearanceRules
    interactions: tuple[Interaction, ...]
    discharge: DischargeRules


@cache
def safety_rules() -> SafetyRules:
    """Returns the checks, which are read only once."""
    text = (resources.files("bedside") / "catalog" / "safety.toml").read_text("utf-8")
    return SafetyRules.model_validate(tomllib.loads(text))


def filtration_rate(creatinine: float, years: float, is_female: bool) -> float:
    """Returns an adult's eGFR from a creatinine in mg/dL, by the CKD-EPI equation of 2021."""
    knee, slope_below = (0.7, -0.241) if is_female else (0.9, -0.302)
    ratio = max(creatinine, 0.1) / knee
    return float(142 * ratio ** (slope_below if ratio < 1 else -1.2) * 0.9938**years * (1.012 if is_female else 1))
