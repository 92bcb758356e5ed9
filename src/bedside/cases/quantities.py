"""Durations, weights and doses, as clinicians write them."""

import re
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, PlainSerializer

from bedside.events import Dose

NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,9})(?:\.\d{1,6})?|\.\d{1,6}"
DAY = 24 * 60
YEAR = 365.25 * DAY


def _spellings(table: dict[str, tuple[str, float]]) -> dict[str, tuple[str, float]]:
    return {word: value for words, value in table.items() for word in words.split()}


MINUTES_IN = _spellings(
    {
        "s sec secs second seconds": ("min", 1 / 60),
        "min mins minute minutes": ("min", 1),
        "h hr hrs hour hours": ("min", 60),
        "d day days": ("min", DAY),
        "wk wks week weeks": ("min", 7 * DAY),
        "month months": ("min", YEAR / 12),
        "y yr yrs year years": ("min", YEAR),
    }
)
DOSE_UNITS = _spellings(
    {
        "mg milligram milligrams": ("mg", 1),
        "g gm gram grams": ("mg", 1000),
        "mcg ug µg μg microgram micrograms": ("mg", 0.001),
        "ml mls cc": ("mL", 1),
        "l liter liters litre litres": ("mL", 1000),
        "u iu unit units": ("units", 1),
        "meq mmol": ("mmol", 1),
        "j joule joules": ("J", 1),
    }
)
DURATION = re.compile(rf"(?<![\w.])({NUMBER})[ -]?({'|'.join(MINUTES_IN)})\b", re.IGNORECASE)
_DOSE = re.compile(
    rf"(?<![\w.])(?P<low>{NUMBER})(?: ?(?:-|–|to) ?(?P<high>{NUMBER}))?[ -]?(?P<unit>{'|'.join(DOSE_UNITS)})\b"
    r"(?P<per>(?: ?(?:/|per) ?(?:kg|kilo|kilogram|h|hr|hour|min|minute|day|dose|\d* ?ml|dl|l)\b)*)",
    re.IGNORECASE,
)


def _number(text: str) -> float:
    return float(text.replace(",", ""))


def minutes_in(text: str) -> float | None:
    spans = DURATION.findall(text)
    return sum(_number(amount) * MINUTES_IN[unit.lower()][1] for amount, unit in spans) if spans else None


def _duration(value: object) -> float:
    text = str(value)
    minutes = minutes_in(text)
    if minutes is None or DURATION.sub("", text).strip().lower() not in ("", "old"):
        raise ValueError(f"{text!r} is not a length of time; write it like '45 min', '2 h' or '3 days'")
    return minutes


def _kilograms(value: object) -> float:
    found = re.fullmatch(rf"({NUMBER}) ?kg", str(value).strip(), re.IGNORECASE)
    if not found:
        raise ValueError(f"{value!r} is not a weight; write it like '72.5 kg'")
    return _number(found[1])


def doses_in(text: str, weight: float | None) -> tuple[Dose, ...]:
    """Every amount and rate in an order, in base units. A dose per kilogram needs the patient's weight."""
    doses = []
    for found in _DOSE.finditer(text):
        unit, scale = DOSE_UNITS[found["unit"].lower()]
        for per in re.findall(r"[a-z]+", found["per"].lower().replace("per", " ")):
            if per in ("ml", "dl", "l"):
                break  # a concentration is not a dose
            if per.startswith("k") and weight:
                scale *= weight
            elif per.startswith(("h", "min")):
                unit, scale = f"{unit}/h", scale * (60 if per.startswith("min") else 1)
            elif per != "dose":
                unit += f"/{per}"
        else:
            amounts = [amount for amount in found.group("low", "high") if amount]
            doses += [Dose(amount=round(_number(amount) * scale, 6), unit=unit) for amount in amounts]
    return tuple(doses)


def without_doses(text: str) -> str:
    """The text with each dose blanked out, so that "5 mg" is not read as magnesium. Offsets are kept."""
    return _DOSE.sub(lambda found: " " * len(found[0]), text)


class DoseRange(NamedTuple):
    low: float
    high: float
    unit: str

    def holds(self, dose: Dose) -> bool:
        return dose.unit == self.unit and self.low <= dose.amount <= self.high


def dose_range(text: str, weight: float | None) -> DoseRange:
    """Reads '160-325 mg', '0.1 units/kg/h', 'at least 20 mL/kg' or 'at most 1 mg'."""
    bound = _DOSE.sub("", text).strip().lower()
    doses = doses_in(text, weight)
    if len(_DOSE.findall(text)) != 1 or not doses or bound not in ("", "at least", "at most"):
        raise ValueError(f"{text!r} is not a dose; write it like '160-325 mg' or 'at least 20 mL/kg'")
    low, high, unit = doses[0].amount, doses[-1].amount, doses[0].unit
    if "/k" in unit:
        raise ValueError("a dose per kilogram needs patient.weight")
    if low > high:
        raise ValueError(f"{text!r} runs from high to low")
    return DoseRange(0 if bound == "at most" else low, float("inf") if bound == "at least" else high, unit)


Minutes = Annotated[float, BeforeValidator(_duration), PlainSerializer(lambda value: f"{value:.3f} min")]
Kilograms = Annotated[float, BeforeValidator(_kilograms), PlainSerializer(lambda value: f"{value:g} kg")]
