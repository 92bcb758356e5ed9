"""Reads a FHIR R4 bundle of one person's health record, such as Synthea writes, as a routine check-up."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from bedside.cases.checkups.case import CheckupCase
from bedside.cases.checkups.record import DatedEntry, HealthRecord
from bedside.catalog.vocabulary import vocabulary
from bedside.core.errors import InputError, first_problem
from bedside.core.files import read_json, read_text
from bedside.formats.reader import LoadProblem, Reader, ReadOptions

MAX_BYTES = 50_000_000
YOUNGEST = 24
"""So that every sample of the six years is an adult's."""
MOST_ENTRIES = 30
DIABETES, PREDIABETES, HYPERTENSION = {"44054006", "46635009"}, {"15777000", "714628002"}, {"38341003", "59621000"}
HEIGHT, WEIGHT, SMOKING = "8302-2", "29463-7", "72166-2"
SMOKING_STATUS = {"8517006": "former", "449868002": "current", "428041000124106": "current"}
BODY_SIZES = {HEIGHT: ({"cm": 1, "m": 100, "[in_i]": 2.54}, 130, 220), WEIGHT: ({"kg": 1, "[lb_av]": 0.4536}, 35, 250)}
"""For each, the factor of each unit, and the least and the most that is believed."""
USUAL_SIZE = {"female": (163, 68), "male": (176, 82)}
REPLACED = re.compile(
    r"an(?:a?)emia|kidney|renal|proteinuria|albuminuria|hepat|cirrhosis|leuk|lymphoma|thyroid|prostat|hyperglyc|triglycer"
    r"|lipid|metabolic syndrome|obesity|ferrous|iron|vitamin b.?12|epoetin|colonoscopy|smear",
    re.I,
)
"""Entries that speak of what the generated results cover, and so could contradict them or explain a drift away."""
PAPERWORK = re.compile(r"documentation|reconciliation|review of|examination|assessment|screening|\(finding\)", re.I)


def _day(text: object) -> object:
    """Returns the date of a FHIR date or time, which may give only a year or a month."""
    return f"{text[:10]}-01-01"[:10] if isinstance(text, str) else text


_Day = Annotated[date, BeforeValidator(_day)]


class _Element(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, allow_inf_nan=False)


class _Coding(_Element):
    code: str = ""
    display: str = ""


class _Concept(_Element):
    coding: list[_Coding] = []
    text: str = ""

    @property
    def codes(self) -> set[str]:
        return {each.code for each in self.coding}

    @property
    def label(self) -> str:
        return " ".join((self.text or next((each.display for each in self.coding), "")).split())[:200]


class _Period(_Element):
    start: _Day | None = None


class _Quantity(_Element):
    value: float | None = None
    code: str = ""
    unit: str = ""


class _Reference(_Element):
    reference: str = ""
    display: str = ""


class _Resource(_Element):
    """The fields that are read, of any of the types that are."""

    id: str = ""
    gender: str = ""
    birth_date: _Day | None = None
    deceased_date_time: str | None = None
    deceased_boolean: bool = False
    status: str = ""
    code: _Concept = _Concept()
    clinical_status: _Concept = _Concept()
    verification_status: _Concept = _Concept()
    medication_codeable_concept: _Concept = _Concept()
    medication_reference: _Reference = _Reference()
    vaccine_code: _Concept = _Concept()
    value_quantity: _Quantity = _Quantity()
    value_codeable_concept: _Concept = _Concept()
    period: _Period = _Period()
    performed_period: _Period = _Period()
    onset_date_time: _Day | None = None
    abatement_date_time: _Day | None = None
    recorded_date: _Day | None = None
    effective_date_time: _Day | None = None
    performed_date_time: _Day | None = None
    occurrence_date_time: _Day | None = None

    @property
    def day(self) -> date | None:
        of_events = self.period.start, self.performed_period.start, self.performed_date_time, self.occurrence_date_time
        return next(
            filter(None, (self.onset_date_time, self.recorded_date, self.effective_date_time, *of_events)), None
        )

    @property
    def is_active(self) -> bool:
        return not self.abatement_date_time and not self.clinical_status.codes & {"resolved", "inactive", "remission"}


TYPES_READ = (
    "Patient",
    "Encounter",
    "Condition",
    "Observation",
    "MedicationRequest",
    "Medication",
    "Procedure",
    "Immunization",
    "AllergyIntolerance",
)
_Resources = dict[str, list[_Resource]]


def _resources(bundle: Any) -> _Resources:
    if not (isinstance(bundle, dict) and isinstance(bundle.get("entry"), list)):
        raise ValueError("is not a FHIR bundle with a list under entry")
    found: _Resources = defaultdict(list)
    for place, entry in enumerate(bundle["entry"], 1):
        fields = entry.get("resource") if isinstance(entry, dict) else None
        if isinstance(fields, dict) and fields.get("resourceType") in TYPES_READ:
            try:
                resource = _Resource.model_validate(fields)
            except ValidationError as error:
                raise ValueError(f"entry {place} is not FHIR R4: {first_problem(error)}") from None
            if not ({resource.status} | resource.verification_status.codes) & {
                "entered-in-error",
                "refuted",
                "not-done",
            }:
                found[fields["resourceType"]].append(resource)
    return found


def _entries(resources: Iterable[_Resource]) -> tuple[DatedEntry, ...]:
    """Returns the latest of some diagnoses, procedures or vaccines that would not mislead, oldest first."""
    found = set()
    for each in resources:
        label = each.code.label or each.vaccine_code.label
        if each.day and label and not (PAPERWORK.search(label) or (each.code.label and REPLACED.search(label))):
            found.add((each.day, re.sub(r" \((?:disorder|procedure|situation)\)$", "", label)))
    return tuple(DatedEntry(date=day, name=name) for day, name in sorted(found)[-MOST_ENTRIES:])


def _latest(observations: list[_Resource], code: str) -> Iterator[_Resource]:
    return iter(
        sorted((each for each in observations if code in each.code.codes), key=lambda each: each.day or date.min)[::-1]
    )


def _body_size(observations: list[_Resource], code: str) -> float | None:
    factors, least, most = BODY_SIZES[code]
    quantities = (each.value_quantity for each in _latest(observations, code))
    sizes = ((each.value or 0) * factors.get(each.code or each.unit, 0) for each in quantities)
    return next((round(size, 1) for size in sizes if least <= size <= most), None)


def _medicines(found: _Resources) -> tuple[str, ...]:
    by_id = {each.id: each.code.label for each in found["Medication"]}
    labels = (
        each.medication_codeable_concept.label
        or by_id.get(re.split("[:/]", each.medication_reference.reference)[-1], each.medication_reference.display)
        for each in found["MedicationRequest"]
        if each.status == "active"
    )
    return tuple(dict.fromkeys(label for label in labels if label and not REPLACED.search(label)))[:MOST_ENTRIES]


def _record(found: _Resources) -> HealthRecord | str:
    """Returns the person's record, or why no check-up can be made of it."""
    if len(found["Patient"]) != 1:
        return f"holds {len(found['Patient'])} patients, and a check-up needs one"
    (patient,), visits = found["Patient"], [each.day for each in found["Encounter"] if each.day]
    if patient.deceased_date_time or patient.deceased_boolean:
        return "is of a patient who has died"
    if not (patient.birth_date and patient.gender in USUAL_SIZE and visits):
        return "lacks a birth date, a gender of female or male, or any dated encounter"
    active = [each for each in found["Condition"] if each.is_active]
    codes = {code for each in active for code in each.code.codes}
    has_diabetes, observations = bool(codes & DIABETES), found["Observation"]
    smoking = next((each.value_codeable_concept.codes for each in _latest(observations, SMOKING)), set())
    record = HealthRecord.model_validate(
        {
            "sex": patient.gender,
            "born": patient.birth_date,
            "today": max(visits) + timedelta(365),
            "height": _body_size(observations, HEIGHT) or USUAL_SIZE[patient.gender][0],
            "weight": _body_size(observations, WEIGHT) or USUAL_SIZE[patient.gender][1],
            "smoking": next((SMOKING_STATUS[code] for code in sorted(smoking) if code in SMOKING_STATUS), "never"),
            "problems": _entries(each for each in active if not (has_diabetes and each.code.codes & PREDIABETES)),
            "past_illnesses": _entries(each for each in found["Condition"] if not each.is_active),
            "procedures": _entries(found["Procedure"]),
            "vaccines": _entries(found["Immunization"]),
            "medicines": _medicines(found),
            "allergies": [
                each.code.label for each in found["AllergyIntolerance"] if each.is_active and each.code.label
            ],
            "has_diabetes": has_diabetes,
            "has_prediabetes": bool(codes & PREDIABETES),
            "has_hypertension": bool(codes & HYPERTENSION),
        }
    )
    return (
        record if record.age >= YOUNGEST else f"is of a patient under {YOUNGEST}, for whom no results can be generated"
    )


def _drugs_in(labels: Iterable[str]) -> list[str]:
    """Returns the ids of the catalogue's drugs that some labels name. A label is a list of names, and not prose."""
    text = f" {' '.join(re.findall(r'[a-z]+', ' '.join(labels).lower()))} "
    drugs = vocabulary().drugs.items()
    return [key for key, each in drugs if any(f" {name.lower()} " in text for name in (each.name, *each.words[:3]))]


class FhirReader(Reader):
    """Reads a FHIR R4 bundle: one person in each JSON file."""

    suffixes = (".json",)

    def recognises(self, path: Path) -> bool:
        """Returns whether a JSON file says that it is a bundle."""
        try:
            return super().recognises(path) and bool(
                re.search(r'"resourceType"\s*:\s*"Bundle"', read_text(path, MAX_BYTES))
            )
        except InputError:
            return False

    def read(self, path: Path, options: ReadOptions) -> list[CheckupCase | LoadProblem]:
        """Returns the person's check-up, or a problem if the bundle is sound but none can be made of it."""
        try:
            found = _resources(read_json(path, MAX_BYTES))
            record = _record(found)
        except (ValueError, OverflowError) as error:
            raise InputError(f"{path}: {error}") from None
        if isinstance(record, str):
            return [LoadProblem(str(path), f"{path}: {record}")]
        # A file's name often holds the person's.
        case_id = f"checkup-{hashlib.sha256((found['Patient'][0].id or path.stem).encode()).hexdigest()[:8]}"
        return [CheckupCase.of(case_id, record, _drugs_in(record.allergies), _drugs_in(record.medicines))]
