"""Durations, weights and doses, as clinicians write them."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, PlainSerializer

from bedside.cases.fields import T
from bedside.events import Dose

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
_DOSE = re.compile(
    rf"(?<![\w.])(?P<low>{NUMBER})(?: ?(?:-|–|to) ?(?P<high>{NUMBER}))?[ -]?(?P<unit>{'|'.join(DOSE_UNITS)})\b"
    r"(?P<per>(?: ?(?:/|per) ?(?:kg|kilo|kilogram|h|hr|hour|min|minute|day|dose|\d* ?ml|dl|l)\b)*)",
    re.IGNORECASE,
)
MILLILITRES = {"ml": 1, "dl": 100, "l": 1000}
_EVERY = re.compile(r"\b(?:q|every) ?(\d{1,2}) ?h", re.IGNORECASE)
_TABLETS = re.compile(r"[x×] ?([2-9])\b(?! ?(?:d|w|h))|\b([2-9]) ?(?:[x×](?![a-z])|tab|pill|caps)", re.IGNORECASE)
_SWALLOWED = re.compile(r"\b(?:chew|tab|po\b|oral|by mouth)", re.IGNORECASE)
_OVER = re.compile(r"\bover ([\d.]{1,6} ?[a-z]{1,7})", re.IGNORECASE)


_UNITS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_IN_WORDS = dict(zip(_UNITS, range(1, 13), strict=True)) | {
    "fifteen": 15,
    "twenty": 20,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "sixty": 60,
    "ninety": 90,
}
_SPELT = re.compile(rf"\b({'|'.join(_IN_WORDS)})(?:(?<=ty)[ -]({'|'.join(_UNITS[:9])}))?\b", re.IGNORECASE)
_HOURS = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in [
        (r"\ban? (hour|day|week)\b", r"1 \1"),
        (r"\b(\d{1,3})(?: hours? and a half| and a half hours?)", r"\1.5 hours"),
        (r"\b(?:half (?:1 )?|1[/⁄]2 (?:1 )?)hour", "30 min"),
        (r"\b(\d{1,2})h(\d\d)\b", r"\1 h \2 min"),
    ]
]


def _in_figures(text: str) -> str:
    """With "forty-five" and "half an hour" as a pattern for numbers can read them."""
    text = _SPELT.sub(lambda found: str(sum(_IN_WORDS[word.lower()] for word in found.groups() if word)), text)
    for pattern, plain in _HOURS:
        text = pattern.sub(plain, text)
    return text


def _number(text: str) -> float:
    return float(text.replace(",", ""))


def minutes_in(text: str) -> float | None:
    spans = DURATION.findall(_in_figures(text))
    return sum(_number(amount) * MINUTES_IN[unit.lower()] for amount, unit in spans) if spans else None


def _duration(value: object) -> float:
    text = " ".join(str(value).split())
    minutes = minutes_in(text)
    if minutes is None or DURATION.sub("", _in_figures(text)).strip().lower() not in ("", "old"):
        raise ValueError(f"{text!r} is not a length of time; write it like '45 min', '2 h' or '3 days'")
    return minutes


def _kilograms(value: object) -> float:
    found = re.fullmatch(rf"({NUMBER}) ?kg", " ".join(str(value).split()), re.IGNORECASE)
    if not found:
        raise ValueError(f"{value!r} is not a weight; write it like '72.5 kg'")
    return _number(found[1])


def _stated(text: str, weight: float | None) -> Iterator[Dose]:
    for found in _DOSE.finditer(text):
        unit, scale = DOSE_UNITS[found["unit"].lower()]
        for count, per in re.findall(r"(\d*) ?([a-z]+)", found["per"].lower().replace("per", " ")):
            if per in MILLILITRES:
                unit, scale = f"{unit}/mL", scale / (MILLILITRES[per] * (int(count or 1) or 1))
            elif per.startswith("k") and weight:
                scale *= weight
            elif per.startswith(("h", "min")):
                unit, scale = f"{unit}/h", scale * (60 if per.startswith("min") else 1)
            elif per != "dose":
                unit += f"/{per}"
        yield from (Dose(amount=_number(each) * scale, unit=unit) for each in found.group("low", "high") if each)


def _implied(dose: Dose, stated: list[Dose], text: str) -> Iterator[tuple[float, str]]:
    """What a nurse would work out from the rest of the order."""
    amount, (unit, _, per) = dose.amount, dose.unit.partition("/")
    if per == "mL":  # "40 mEq/L at 500 mL/h"
        yield from ((amount * each.amount, unit + each.unit[2:]) for each in stated if each.unit in ("mL", "mL/h"))
    elif per == "day" and (every := _EVERY.search(text)):  # "300 mg/kg/day divided q6h"
        yield amount * int(every[1]) / 24, unit
    elif (
        not per and (tablets := _TABLETS.search(text)) and (tablets[2] or _SWALLOWED.search(text))
    ):  # "81 mg x4, chewed"
        yield amount * int(tablets[1] or tablets[2]), unit
    elif (
        not per and not _SWALLOWED.search(text) and (over := _OVER.search(text)) and (minutes := minutes_in(over[1]))
    ):  # "40 mEq over 10 minutes"
        yield amount * 60 / minutes, f"{unit}/h"


def doses_in(text: str, weight: float | None) -> tuple[Dose, ...]:
    """Every amount and rate in an order, in base units. A dose per kilogram needs the patient's weight."""
    text = _in_figures(text)
    stated = list(_stated(text, weight))
    found = [(dose.amount, dose.unit) for dose in stated if not dose.unit.endswith("/mL")]
    found += [each for dose in stated for each in _implied(dose, stated, text)]
    return tuple(Dose(amount=round(amount, 6), unit=unit) for amount, unit in dict.fromkeys(found))


def is_infusion(text: str) -> bool:
    """By its words or a stated rate. "150 mg over 10 minutes" is one dose."""
    rates = (dose.unit for dose in _stated(_in_figures(text), 1))
    return bool(re.search(r"\b(?:infusion|drip|gtt|continuous)\b", text, re.I)) or any("/h" in unit for unit in rates)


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
    text = " ".join(text.split())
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


Minutes = Annotated[float, BeforeValidator(_duration, str), PlainSerializer(lambda value: f"{value:.3f} min")]
Kilograms = Annotated[float, BeforeValidator(_kilograms, str), PlainSerializer(lambda value: f"{value:g} kg")]
