"""Works out the one dose, or the one rate, that the text of an order comes to."""

import math
import re
from typing import NamedTuple

from bedside.core.events import Dose
from bedside.core.quantities import DAY, DOSE, NUMBER, dose_of, number_in
from bedside.interpreter.errors import UnclearAction

AGREEMENT = 0.15
"""Two figures for one dose, such as an amount and what it is per kilogram, may differ by this share."""
MOST_TABLETS = 4
_FORM = r"tab(?:let)?s?|pills?|caps(?:ules?)?|puffs?|sprays?"
_LIMIT = re.compile(
    r"\b(?:max(?:imum)?|usual(?:ly)?|up to|not to exceed|no more than|total of)\b[^,;)]*(?:,\d{3}[^,;)]*)?", re.I
)
_STRENGTH = re.compile(
    rf"(?<![\w.])(?:(?P<percent>{NUMBER}) ?%|1 ?: ?(?P<ratio>{NUMBER})|d(?P<dextrose>5|10|25|50)w?\b)", re.I
)
_COMBINED = re.compile(rf"(?<![\w./])({NUMBER}) ?(?:mg ?)?/ ?(\d{{2,6}}(?:\.\d)?)(?: ?mg)?(?![\w/])", re.I)
_PREPARATION = re.compile(
    rf"{_STRENGTH.pattern}|(?<![\w./])\d+/\d+(?![\w/])|\b(?:(?-i:[ECSX]R|XL)|(?:extended|controlled)[ -]release)\b",
    re.I,
)
_COUNTS = [
    rf"(?<![\w./])({NUMBER}) (?:{_FORM})\b",  # "2 tablets"
    rf"(?<![\w./])({NUMBER}) ?[x×] ?#",  # "4 x 81 mg"
    rf"(?<![\w./])({NUMBER}) #(?=.*\b(?:{_FORM})\b)",  # "4 81 mg tablets"
    rf"# ?[x×] ?(\d)(?= (?:{_FORM})\b|.*\bchew)",  # "81 mg x4, chewed"
]


def limits_in(text: str) -> list[str]:
    """The phrases that set a most, such as "max 4000 units"."""
    return [limit for limit in _LIMIT.findall(text) if "usual" not in limit.lower()]


def preparation_in(text: str) -> str:
    """The strength and the form that a text gives, such as "10%" or "25/100 ER"."""
    return " ".join(dict.fromkeys(found[0] for found in _PREPARATION.finditer(text)))


def tablets_in(dose: str) -> float | None:
    """The number of tablets or puffs in a `normalized` dose, if any. Raises `UnclearAction` if it has several."""
    if not re.search(rf"\b(?:{_FORM})\b", dose, re.I):
        return None
    if not (found := re.fullmatch(rf"({NUMBER}) (?:{_FORM})\W*", dose.strip(), re.I)):
        raise UnclearAction("Its count of tablets was not understood. Give the dose as one amount.")
    return number_in(found[1])


class DoseAmount(NamedTuple):
    """What is given: a dose or a rate, and the minutes that a volume takes at a stated rate."""

    dose: Dose | None
    over: float | None = None


def _one(doses: list[tuple[Dose, bool]]) -> Dose | None:
    """The dose on which several figures agree. One that is per kilogram only explains one that is not."""
    alike = [(dose, per_kg) for dose, per_kg in doses if dose.unit == doses[0][0].unit]
    stated = [dose for dose, per_kg in alike if not per_kg] or [dose for dose, _ in alike]
    if any(not math.isclose(dose.amount, stated[0].amount, rel_tol=AGREEMENT) for dose in stated):
        raise UnclearAction("It gives more than one dose. Send one action for each.")
    return stated[0] if stated else None


def _scaled(dose: Dose, factor: float, unit: str | None = None) -> Dose:
    return Dose(amount=round(dose.amount * factor, 6), unit=unit or dose.unit)


def _concentration(text: str, stated: list[Dose]) -> Dose | None:
    """How much is in one millilitre, if the text says."""
    if given := next((dose for dose in stated if dose.unit.endswith("/mL")), None):
        return _scaled(given, 1, given.unit.removesuffix("/mL"))
    volume = next((dose for dose in stated if dose.unit == "mL" and dose.amount), None)
    amount = next((dose for dose in stated if dose.unit in ("mg", "units", "mmol")), None)
    if volume and amount:
        return _scaled(amount, 1 / volume.amount)
    if not (strength := _STRENGTH.search(text)):
        return None
    percent = strength["percent"] or strength["dextrose"]
    return Dose(amount=10 * number_in(percent) if percent else 1000 / (number_in(strength["ratio"]) or 1), unit="mg")


def _count(text: str) -> float:
    """How many tablets or puffs of the stated strength make the dose."""
    marked = DOSE.sub("#", text)
    counts = {number_in(found) for pattern in _COUNTS for found in re.findall(pattern, marked, re.I)}
    if len(counts) > 1:
        raise UnclearAction("It gives more than one dose. Send one action for each.")
    if not counts and re.search(
        r"(?<![A-Za-z\d])\d[\d.]*[ /⁄]#|\d[ /⁄]\d+(?:\.\d+)? (?:tab|pill)", _STRENGTH.sub("", marked)
    ):
        raise UnclearAction("It has a number beside its dose that was not understood. Give the dose as one amount.")
    if max(counts, default=0) > MOST_TABLETS and not re.search(r"\d ?[x×] ?#|# ?[x×] ?\d", marked):
        raise UnclearAction("Its count of tablets may be the dose or the supply. Give the dose as one amount.")
    return counts.pop() if counts else 1


def amount_in(
    text: str, weight: float | None, units: tuple[str, ...], every: float | None, by_volume: bool, combined: bool
) -> DoseAmount:
    """Reads the dose in `normalized` text. Of a range, it is the lower end. Raises `UnclearAction` if there are two.

    `units` are those in which the drug is dosed, if they are known, and `every` is the interval between doses. A
    volume is turned into an amount by the stated strength, unless the order is `by_volume`, as a fluid is. For a
    `combined` product, "25/100" is a strength, and its larger part is the dose. For any other it is the first.
    """
    if any(re.match(r"[1-9]\d{0,2}\.000(?!\d)", each[0]) for each in DOSE.finditer(text)):
        raise UnclearAction("Its point may mark decimals or thousands. Give the dose without trailing zeros.")
    caps = [dose_of(each, weight) for limit in limits_in(text) for each in DOSE.finditer(limit)]
    text = _LIMIT.sub("", text)
    text = _COMBINED.sub(lambda found: f"{max(found.groups(), key=number_in) if combined else found[1]} mg", text)
    main, _, aside = text.partition("(")
    if DOSE.search(main) and _count(aside) != 1:  # "324 mg (4 tablets of 81 mg)"
        text = main
    if len({dose_of(each, weight).unit for each in DOSE.finditer(main)} & {"mg", "units", "mmol"}) > 1:
        raise UnclearAction("It gives more than one dose. Send one action for each.")
    found = [(dose_of(each, weight), "k" in each["per"].lower()) for each in DOSE.finditer(text)]
    for index, (dose, per_kg) in enumerate(found):
        if dose.unit.endswith("/day"):
            hourly = not every and dose.unit.startswith("mL")
            share = 1 / 24 if hourly else (every or DAY) / DAY
            found[index] = _scaled(dose, share, dose.unit.replace("/day", "/h" if hourly else "")), per_kg
    strength = _concentration(text, [dose for dose, _ in found])
    found = [each for each in found if not each[0].unit.endswith("/mL")]
    rates = [each for each in found if each[0].unit.endswith("/h")]
    amounts = [each for each in found if each not in rates]

    def best(doses: list[tuple[Dose, bool]]) -> Dose | None:
        """In one of the drug's own units, and in a volume only if there is nothing else."""
        fitting = [each for each in doses if not units or each[0].unit.partition("/")[0] in units] or doses
        dose = _one(sorted(fitting, key=lambda each: (each[0].unit.startswith("mL"), "/kg" in each[0].unit)))
        if dose and dose.unit.startswith("mL") and not by_volume and strength:
            return _scaled(dose, strength.amount, dose.unit.replace("mL", strength.unit))
        return dose

    if rate := best(rates):
        volume = best(amounts) if rate.unit == "mL/h" and rate.amount else None
        if volume and volume.unit == "mL":  # a bag that runs out
            return DoseAmount(volume, round(60 * volume.amount / rate.amount, 3))
        is_supply = strength or re.search(r"#[^,#]*(?:\bat\b|@|\()", DOSE.sub("#", text))  # "40 mEq at 10 mEq/h"
        if not is_supply and any(dose.unit != "mL" for dose, _ in amounts):
            raise UnclearAction("It gives both an amount and a rate. Send a bolus and an infusion as two actions.")
        return DoseAmount(rate)
    if not (single := best(amounts)):
        return DoseAmount(None)
    if all(per_kg for _, per_kg in amounts):  # "60 units/kg, max 4000 units"
        single = min([single, *(cap for cap in caps if cap.unit == single.unit)], key=lambda each: each.amount)
    return DoseAmount(_scaled(single, _count(text)))
