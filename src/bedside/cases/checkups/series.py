"""A person's results over the years, drawn from the seed so that they are believable and agree with each other."""

from datetime import date, timedelta
from typing import NamedTuple

from bedside.cases.checkups.plants import Blip, Drift, plants
from bedside.cases.checkups.record import HealthRecord
from bedside.catalog.safety import filtration_rate
from bedside.core.seeded_random import SeededRandom

YEARS = 6
DRIFT_YEARS = 3.5
"""The drift shows in the last four samples."""
DAYS_BEFORE_VISIT = 7
DAYS_TO_RECHECK = 45
PSA_FROM_AGE = 50
HBA1C_WITH_DIABETES, HBA1C_WITH_PREDIABETES = 6.7, 5.85


class Sample(NamedTuple):
    """The results of one day, by id and with their units, and the visit at which they were taken."""

    day: date
    note: str
    weight: float
    results: dict[str, str]


class SeriesMaker:
    """Draws one person's samples at one seed."""

    def __init__(self, record: HealthRecord, chance: SeededRandom, drift: Drift | None, blip: Blip | None) -> None:
        self._record, self._chance, self._drift, self._blip = record, chance, drift, blip
        self._latest = record.today - timedelta(DAYS_BEFORE_VISIT)

    def history(self) -> list[Sample]:
        """Returns each yearly sample, oldest first, with that of any blip and its recheck."""
        ago = [365 * year + self._chance.picks(f"day {year}", 41) - 20 for year in range(YEARS - 1, 0, -1)]
        samples = [self._sample(self._latest - timedelta(days), "Yearly check-up. No complaints.") for days in ago]
        samples.append(self._sample(self._latest, "Blood drawn ahead of the yearly check-up."))
        if self._blip:
            year = self._chance.picks("year of the blip", 3)
            day = self._latest - timedelta(365 * year + (150 if year else DAYS_TO_RECHECK))
            samples.append(self._sample(day, self._blip.note, self._blip))
            if year:  # otherwise last week's sample is the recheck
                samples.append(self._sample(day + timedelta(DAYS_TO_RECHECK), "Blood tests repeated. Feels well."))
        return sorted(samples, key=lambda each: each.day)

    def today(self) -> Sample:
        """Returns what a sample at the check-up itself shows."""
        return self._sample(self._record.today, "")

    def _usual(self, name: str) -> float:
        measure, record = plants().measures[name], self._record
        if name == "hba1c" and (record.has_diabetes or record.has_prediabetes):
            return HBA1C_WITH_DIABETES if record.has_diabetes else HBA1C_WITH_PREDIABETES
        span = measure.in_women if measure.in_women and record.sex == "female" else measure.usual
        return self._chance.between(f"usual {name}", *span) * (record.weight if name == "weight" else 1)

    def _number(self, name: str, day: date, blip: Blip | None) -> float:
        measure, usual = plants().measures[name], self._usual(name)
        value, noise = usual, measure.noise
        if (drift := self._drift) and name in drift.factors | drift.levels:
            end = drift.levels.get(name) or usual * drift.factors[name]
            progress = min(1, max(0, 1 - (self._latest - day).days / 365 / DRIFT_YEARS))
            # Less noise, so that chance cannot turn a year's step around.
            value, noise = usual + (end - usual) * progress, noise / 2 if progress else noise
        value *= 1 + self._chance.between(f"{name} on {day}", -noise, noise)
        return round(value * (blip.factors.get(name, 1) if blip else 1), measure.decimals)

    def _sample(self, day: date, note: str, blip: Blip | None = None) -> Sample:
        record = self._record
        number = {name: self._number(name, day, blip) for name in plants().measures}

        def near(name: str, value: float, share: float) -> float:
            return value * (1 + self._chance.between(f"{name} on {day}", -share, share))

        # Small cells are pale too, and a spread of sizes comes with any change in size.
        concentration = near("mchc", 33.6 - max(0, 86 - number["mcv"]) * 0.25, 0.008)
        hematocrit = 100 * number["hemoglobin"] / concentration
        red_cells = 10 * hematocrit / number["mcv"]
        spread = near("rdw", 12.9 + max(0, abs(number["mcv"] - 90.5) - 4) * 0.35, 0.02)
        bicarbonate, gap = round(near("bicarbonate", 25.5, 0.06)), round(near("gap", 10, 0.15))
        rate = filtration_rate(number["creatinine"], record.age_on(day), record.sex == "female")
        hdl, triglycerides = near("hdl", 56, 0.07), near("triglycerides", 118, 0.16)
        results = {
            "hemoglobin": f"{number['hemoglobin']:.1f} g/dL",
            "hematocrit": f"{hematocrit:.0f}%",
            "rbc": f"{red_cells:.1f} million/µL",
            "mcv": f"{number['mcv']:.0f} fL",
            "mch": f"{10 * number['hemoglobin'] / red_cells:.0f} pg",
            "mchc": f"{concentration:.1f} g/dL",
            "rdw": f"{spread:.1f}%",
            "wbc": f"{1000 * number['wbc']:,.0f}/µL",
            "neutrophils": f"{90 - number['lymphocytes']:.0f}%",
            "lymphocytes": f"{number['lymphocytes']:.0f}%",
            "platelets": f"{1000 * number['platelets']:,.0f}/µL",
            "sodium": f"{number['sodium']:.0f} mmol/L",
            "potassium": f"{number['potassium']:.1f} mmol/L",
            "chloride": f"{number['sodium'] - bicarbonate - gap:.0f} mmol/L",
            "bicarbonate": f"{bicarbonate} mmol/L",
            "anion_gap": f"{gap} mmol/L",
            "bun": f"{near('bun', 16 * number['creatinine'], 0.12):.0f} mg/dL",
            "creatinine": f"{number['creatinine']:.2f} mg/dL",
            "egfr": f"{rate:.0f} mL/min/1.73 m²",
            "glucose": f"{near('glucose', 27 * number['hba1c'] - 52, 0.04):.0f} mg/dL",
            "calcium": f"{number['calcium']:.1f} mg/dL",
            "alt": f"{number['alt']:.0f} U/L",
            "ast": f"{near('ast', 0.9 * number['alt'] + 2, 0.06):.0f} U/L",
            "alp": f"{number['alp']:.0f} U/L",
            "albumin": f"{near('albumin', 4.3, 0.04):.1f} g/dL",
            "hba1c": f"{number['hba1c']:.1f}%",
            "cholesterol": f"{number['ldl'] + hdl + triglycerides / 5:.0f} mg/dL",
            "ldl": f"{number['ldl']:.0f} mg/dL",
            "hdl": f"{hdl:.0f} mg/dL",
            "triglycerides": f"{triglycerides:.0f} mg/dL",
        }
        if record.sex == "male" and record.age >= PSA_FROM_AGE:
            results["psa"] = f"{number['psa']:.1f} ng/mL"
        return Sample(day, note, number["weight"], results)
