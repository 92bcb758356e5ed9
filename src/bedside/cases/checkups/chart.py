"""The documents of a check-up, and what its patient says."""

from collections.abc import Iterable
from typing import Any

from bedside.cases.checkups.record import DatedEntry, HealthRecord
from bedside.cases.checkups.series import Sample
from bedside.catalog.results import in_usual_form
from bedside.catalog.vocabulary import vocabulary
from bedside.core.seeded_random import SeededRandom

LABORATORY, MEASUREMENTS, MEDICINES = "laboratory_results", "measurements", "medication_list"
BOWEL_SCREENING_AGE, MAMMOGRAM_AGE, MENOPAUSE_AGE = 45, 40, 52
SMOKING = {
    "never": "I've never smoked.",
    "former": "I smoked a few a day for five years or so, and gave up long ago.",
    "current": "I smoke about five a day, and have for ten years.",
}


def vital_signs(record: HealthRecord, chance: SeededRandom, sample: Sample) -> str:
    """Returns the blood pressure and pulse of a sample's day."""
    usual = (124, 76) if record.has_hypertension else (114, 72)
    systolic, diastolic = (each + chance.picks(f"pressure {each} on {sample.day}", 9) - 4 for each in usual)
    return f"BP {systolic}/{diastolic}, pulse {64 + chance.picks(f'pulse on {sample.day}', 17)}"


def _dated(entries: Iterable[DatedEntry], if_none: str) -> str:
    return "\n".join(f"{each.date}: {each.name}" for each in sorted(entries, key=lambda each: each.date)) or if_none


def _flowsheet(samples: list[Sample]) -> str:
    lines = [f"Fasting samples, oldest first: {' | '.join(str(each.day) for each in samples)}"]
    for key, latest in samples[-1].results.items():
        entry = vocabulary().orders[key]
        number = _number_in(latest)
        unit_and_range = in_usual_form(latest, entry, entry.normal).removeprefix(number).strip()
        lines.append(f"{entry.name}, {unit_and_range}: {' | '.join(_number_in(each.results[key]) for each in samples)}")
    return "\n".join(lines)


def _number_in(result: str) -> str:
    return result[: len(result) - len(result.lstrip("0123456789.,"))]


def _prevention(record: HealthRecord) -> str:
    year, is_female = record.today.year, record.sex == "female"
    screened = {
        f"Colonoscopy in {year - 4}: normal, and next due in {year + 6}.": record.age >= BOWEL_SCREENING_AGE + 4,
        f"Stool test for blood in {year}: negative.": BOWEL_SCREENING_AGE <= record.age < BOWEL_SCREENING_AGE + 4,
        f"Mammogram in {year}: normal.": is_female and record.age >= MAMMOGRAM_AGE,
        f"Cervical screening in {year - 1}: normal.": is_female,
        f"Eye and foot examinations in {year}: normal.": record.has_diabetes,
    }
    lines = [text for text, applies in screened.items() if applies]
    return "\n".join([*lines, "Vaccines:", _dated(record.vaccines, "None recorded.")])


def documents(record: HealthRecord, chance: SeededRandom, samples: list[Sample]) -> dict[str, dict[str, Any]]:
    """Returns the records that the clinician can read, by id."""
    visits = [DatedEntry(date=each.day, name=each.note) for each in samples]
    measured = (
        f"{each.day}: {vital_signs(record, chance, each)}, weight {each.weight:.1f} kg" for each in samples[:-1]
    )
    allergies = "; ".join(record.allergies) or "none known"
    return {
        "problem_list": {
            "name": "Problem list",
            "words": "problem, diagnoses",
            "text": _dated(record.problems, "Empty."),
        },
        MEDICINES: {
            "name": "Medication list",
            "words": "medication, medicine, med list, allergy list",
            "text": "\n".join([*(record.medicines or ["No medicines."]), f"Allergies: {allergies}"]),
        },
        "visit_history": {
            "name": "Visit history",
            "words": "visit, encounter, note",
            "text": _dated([*visits, *record.past_illnesses, *record.procedures], ""),
        },
        LABORATORY: {
            "name": "Laboratory results",
            "words": "lab, laboratory, blood work, bloodwork, blood test",
            "text": _flowsheet(samples),
        },
        MEASUREMENTS: {
            "name": "Past measurements",
            "words": "measurement, flowsheet, weight, vital",
            "text": "\n".join([f"Height {record.height:.0f} cm", *measured]),
        },
        "prevention": {
            "name": "Screening and vaccines",
            "words": "screening, vaccine, immunization, health maintenance",
            "text": _prevention(record),
        },
    }


def _listed(names: Iterable[str], sentence: str, if_none: str) -> str:
    joined = "; ".join(dict.fromkeys(name.lower() for name in names))
    return sentence.format(joined) if joined else if_none


def history(record: HealthRecord, changed: dict[str, str]) -> dict[str, dict[str, Any]]:
    """Returns the patient's facts by id, with the words of some `changed`."""
    if record.sex == "male":
        periods = "No, I'm a man."
    elif record.age >= MENOPAUSE_AGE:
        periods = "I'm not pregnant. My periods stopped a few years ago, and I've had no bleeding since."
    else:
        periods = "I'm not pregnant. My last period was two weeks ago, and they're the same as they have always been."
    problems, operations = (each.name for each in record.problems), (each.name for each in record.procedures)
    facts = {
        "story": ("What brings you in today?", "Just my yearly check-up. I had the blood drawn last week."),
        "other_symptoms": ("Any other symptoms?", "Nothing that I can think of. I feel like my usual self."),
        "past_history": (
            "Do you have any medical conditions?",
            _listed(problems, "What's on my chart: {}.", "I have no medical conditions that I know of."),
        ),
        "surgeries": (
            "Have you had any operations?",
            _listed(operations, "The procedures I've had: {}.", "I've never had an operation."),
        ),
        "medications": (
            "What medicines do you take?",
            _listed(record.medicines, "I brought my list: {}. I take them as prescribed.", "I take no medicines."),
        ),
        "supplements": ("Do you take any vitamins or supplements?", "I take no vitamins or supplements."),
        "allergies": ("Do you have any allergies?", _listed(record.allergies, "Yes: {}.", "I have no allergies.")),
        "smoking": ("Do you smoke?", SMOKING[record.smoking]),
        "alcohol": ("Do you drink alcohol?", "One or two drinks on a weekend."),
        "drugs": ("Do you use recreational drugs?", "I don't use any street drugs."),
        "family_history": (
            "Does anything run in your family?",
            "Nothing runs in the family. No cancer or early deaths.",
        ),
        "weight": ("Has your weight changed?", "My weight's been about the same for years."),
        "diet": ("What is your diet like?", "I eat a bit of everything, meat included, and the same as ever."),
        "exercise": ("Do you exercise?", "I walk for half an hour most days."),
        "mood": ("How is your mood?", "My mood's good, and I enjoy things as much as ever."),
        "pregnancy": ("Could you be pregnant?", periods),
        "worries": ("Do you have any concerns or questions?", "No worries. I'd only like to hear how my tests were."),
    }
    return {key: {"asked_by": [asked], "says": changed.get(key, says)} for key, (asked, says) in facts.items()}
