"""Durations, weights and doses, as clinicians write them."""

import re
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, PlainSerializer

from bedside.core.events import Dose
from bedside.core.fields import T
from bedside.core.number_words import cardinals_in_figures

NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,9})(?:\.\d{1,6})?|\.\d{1,6}"
DAY = 24 * 60
YEAR = 365.25 * DAY


def _spellings(table: dict[str, T]) -> dict[str, T]:
    return {word: value for words, value in table.items() for word in words.split()}


MINUTES_IN = _spellings(
    {
        "s sec secs second seconds": 1 / 60,
        "min mins minute minutes": 1,
        "h hr hrs hour hours": 60,
        "d day days": DAY,
        "wk wks week weeks": 7 * DAY,
        "month months": YEAR / 12,
        "y yr yrs year years": YEAR,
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
DOSE = re.compile(
    rf"(?<![\w.,])(?P<low>{NUMBER})(?: ?(?:-|–|to) ?(?P<high>{NUMBER}))?(?P<million> million)?[ -]?"
    rf"(?P<unit>{'|'.join(DOSE_UNITS)})\b"
    r"(?P<per>(?: ?(?:/|per) ?(?:kg|kilo|kilogram|h|hr|hour|min|minute|day|dose|\d* ?ml|dl|l|liter|litre)\b)*)",
    re.IGNORECASE,
)
MILLILITRES = {"ml": 1, "dl": 100, "l": 1000, "liter": 1000, "litre": 1000}

_HOURS = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in [
        (r"\ban? (hour|day|week)\b", r"1 \1"),
        (r"\b(\d{1,3})(?: hours? and a half| and a half hours?)", r"\1.5 hours"),
        (r"\b(?:half (?:1 )?|1[/⁄]2 (?:1 )?)hour", "30 min"),
        (r"\b(\d{1,2})h(\d\d)\b", r"\1 h \2 min"),
    ]
]


def in_figures(text: str) -> str:
    """Returns the text with "forty-five" and "half an hour" rewritten so that a pattern for numbers can read them."""
    text = cardinals_in_figures(text)
    for pattern, plain in _HOURS:
        text = pattern.sub(plain, text)
    return text


def number_in(text: str) -> float:
    """The value of a match of `NUMBER`."""
    return float(text.replace(",", ""))


def minutes_in(text: str) -> float | None:
    """Returns the sum of the lengths of time in a text, in minutes, or None if it has none."""
    spans = DURATION.findall(in_figures(text))
    return sum(number_in(amount) * MINUTES_IN[unit.lower()] for amount, unit in spans) if spans else None


def _duration(value: object) -> float:
    text = " ".join(str(value).split())
    minutes = minutes_in(text)
    if minutes is None or DURATION.sub("", in_figures(text)).strip().lower() not in ("", "old"):
        raise ValueError(f"{text!r} is not a length of time; write it like '45 min', '2 h' or '3 days'")
    return minutes


def _kilograms(value: object) -> float:
    found = re.fullmatch(rf"({NUMBER}) ?kg", " ".join(str(value).split()), re.IGNORECASE)
    if not found:
        raise ValueError(f"{value!r} is not a weight; write it like '72.5 kg'")
    return number_in(found[1])


def dose_of(found: re.Match[str], weight: float | None, end: str = "low") -> Dose:
    """Returns a match of `DOSE` in base units.

    With no weight, a dose per kilogram stays one. `end` chooses the end of a range.
    """
    unit, scale = DOSE_UNITS[found["unit"].lower()]
    for count, per in re.findall(r"(\d*) ?([a-z]+)", found["per"].lower().replace("per", " ")):
        if per in MILLILITRES:
            unit, scale = f"{unit}/mL", scale / (MILLILITRES[per] * (int(count or 1) or 1))
        elif per.startswith("k"):
            unit, scale = (unit, scale * weight) if weight else (f"{unit}/kg", scale)
        elif per.startswith(("h", "min")):
            unit, scale = f"{unit}/h", scale * (60 if per.startswith("min") else 1)
        elif per != "dose":
            unit += f"/{per}"
    amount = number_in(found[end] or found["low"]) * (1_000_000 if found["million"] else 1)
    return Dose(amount=round(amount * scale, 6), unit=unit)


def without_doses(text: str) -> str:
    """The text with each dose blanked out, so that "5 mg" is not read as magnesium. Offsets are kept."""
    return DOSE.sub(lambda found: " " * len(found[0]), text)


def dose_text(dose: Dose) -> str:
    """Returns a dose as it would be written on a chart."""
    amount, (unit, slash, per) = dose.amount, dose.unit.partition("/")
    if unit == "mg" and amount < 0.1:
        amount, unit = amount * 1000, "mcg"
    figure = f"{amount:,.0f}" if amount >= 1000 else f"{amount:.4g}"
    return f"{figure} {unit}{slash}{per}"


class DoseRange(NamedTuple):
    """The lowest and highest dose that a rule accepts, in base units."""

    low: float
    high: float
    unit: str


@lru_cache(maxsize=4096)
def dose_range(text: str, weight: float | None) -> DoseRange:
    """Reads '160-325 mg', '0.1 units/kg/h', 'at least 20 mL/kg' or 'at most 1 mg'."""
    text = " ".join(text.split())
    bound, found = DOSE.sub("", text).strip().lower(), list(DOSE.finditer(text))
    if len(found) != 1 or bound not in ("", "at least", "at most") or "/mL" in dose_of(found[0], weight).unit:
        raise ValueError(f"{text!r} is not a dose; write it like '160-325 mg' or 'at least 20 mL/kg'")
    least, most = dose_of(found[0], weight), dose_of(found[0], weight, "high")
    low, high, unit = least.amount, most.amount, least.unit
    if "/k" in unit:
        raise ValueError("a dose per kilogram needs patient.weight")
    if low > high:
        raise ValueError(f"{text!r} runs from high to low")
    return DoseRange(0 if bound == "at most" else low, float("inf") if bound == "at least" else high, unit)


class Ceiling(NamedTuple):
    """The most of a drug that may be given: a rate, or an amount within a window of so many minutes."""

    amount: float
    unit: str
    window: float | None


@lru_cache(maxsize=4096)
def ceiling_of(text: str, weight: float | None) -> Ceiling:
    """Reads '4 g in 24 h', '75 mg/kg in 1 h' or '40 mmol/h'."""
    dose, _, window = " ".join(text.lower().split()).partition(" in ")
    found = DOSE.fullmatch(dose)
    if not found or dose_of(found, 1).unit.partition("/")[2] != ("" if window else "h"):
        raise ValueError(f"{text!r} is not a ceiling; write it like '4 g in 24 h' or '40 mmol/h'")
    most = dose_range(dose, weight)
    if window and not _duration(window):
        raise ValueError(f"{text!r} has a window of no length")
    return Ceiling(most.high, most.unit, _duration(window) if window else None)


Minutes = Annotated[float, BeforeValidator(_duration, str), PlainSerializer(lambda value: f"{value:.3f} min")]
Kilograms = Annotated[float, BeforeValidator(_kilograms, str), PlainSerializer(lambda value: f"{value:g} kg")]
