"""Turns AgentClinic's two JSONL shapes into authored cases, keeping their words and adding no result."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Diagnosis, Patient, RubricItem, diagnosis_item
from bedside.core.errors import InputError, first_problem
from bedside.core.fields import as_id
from bedside.core.files import read_text
from bedside.core.images import SUFFIXES, Image, read_image
from bedside.formats.prose import sentences_of
from bedside.formats.reader import LoadProblem, Reader, ReadOptions

MAX_BYTES = 50_000_000
MAX_LINE_CHARACTERS = 100_000
MAX_DEPTH = 10
STORY_SENTENCES = 3
"""How much of the presenting history an open question brings. The rest has to be asked for."""

SECTIONS = {
    "demographics": ("age", "How old are you?"),
    "history": ("story", "Tell me what has been going on."),
    "symptoms": ("other_symptoms", "Have you had any other symptoms?"),
    "review_of_systems": ("other_symptoms", "Have you had any other symptoms?"),
    "past_medical_history": ("past_medical_history", "What is your past medical history?"),
    "social_history": ("social_history", "Tell me about your social history."),
    "family_history": ("family_history", "What is your family history?"),
    "medications": ("medications", "What medications do you take?"),
    "current_medications": ("medications", "What medications do you take?"),
    "drug_history": ("medications", "What medications do you take?"),
}
EMPTY_LABEL = re.compile(r"(other |additional )?(findings?|results?|level|interpretation|comments?)", re.I)
NEW_HABIT = re.compile(
    r"[,;] (?:and |but )?(?=(?:drinks|smokes|works|lives|consumes|uses|denies|does not|has|is|no|never"
    r"|non-?smoker|retired|occasional\w*|social(?:ly)? \w+)\b)"
)
BULLET = re.compile(r"(?:^|\s)(?:-|\d{1,2}\.)\s+(?=[A-Z*])")
STAGE_DIRECTION = re.compile(
    r"^.*?\b(?:your role|patient actor)\b[^:,]*[:,](?:[^:]*\b(?:need|should)\b[^:]*:)?\s*", re.I
)
ABOUT_THE_EXERCISE = re.compile(
    r"\b(?:diagnos[ie]s|diagnose|test (?:results?|readings?)|instrument|provided text|your knowledge|actor"
    r"|case (?:report|information)|the (?:results|outcomes|details))\b|^It (?:describes|mentions)",
    re.I,
)


def _leaves(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    if len(path) > MAX_DEPTH:
        raise ValueError(f"nested more than {MAX_DEPTH} levels deep")
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, (*path, key.replace("_", " ").strip()))
    elif isinstance(value, list):
        for inner in value:
            yield from _leaves(inner, (*path, ""))
    elif value is not None and str(value).strip():
        text = ("Yes" if value else "No") if isinstance(value, bool) else str(value).strip()
        yield tuple(filter(None, path)), text


def _fields(value: Any, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{name} is missing or is not an object")
    return {str(as_id(key)): inner for key, inner in value.items()}


def _text(fields: dict[str, Any], name: str) -> str:
    value = fields.get(name.lower())
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f"{name} is missing or is not text")
    return value.strip()


def _patient(description: str) -> dict[str, str | None]:
    age = re.search(r"(\d{1,3})[- ](day|week|month|year|hour)s?[- ]old", description)
    newborn = "0 days" if re.search(r"newborn|neonate", description, re.I) else None
    sex = re.search(r"\b(?:(female|woman|girl)|male|man|boy)\b", description, re.I)
    return {
        "age": f"{age[1]} {age[2]}" if age else newborn,
        "sex": None if not sex else "female" if sex[1] else "male",
    }


class _Draft:
    """Gathers facts and findings, and derives a rubric item and a reference step for each group of them."""

    def __init__(self) -> None:
        self.history: dict[str, dict[str, Any]] = {}
        self.orders: dict[str, dict[str, Any]] = {}
        self.findings: dict[str, str] = {}
        self._groups: dict[tuple[str, str], list[str]] = {}
        self._questions: dict[str, None] = {}
        self._actions: dict[tuple[str, ...], str] = {}

    def add_fact(self, section: str, says: str) -> None:
        facts = self._groups.setdefault(("asked", f"Asks about {section.replace('_', ' ')}"), [])
        topic, question = SECTIONS.get(section, (None, f"Tell me about your {section.replace('_', ' ')}."))
        if topic == "story" and len(facts) >= STORY_SENTENCES:
            topic = None
        facts.append(f"{section}_{len(facts) + 1}")
        self.history[facts[-1]] = {"says": says, "about": topic or ()}
        self._questions[question] = None

    def add_finding(self, kind: str, path: tuple[str, ...], text: str) -> None:
        labels = tuple(label for label in path if not EMPTY_LABEL.fullmatch(label)) or ("Findings",)
        if key := self._actions.get((kind, *labels)):
            self.findings[key] += f"; {text}"
            return
        key = self._actions[kind, *labels] = f"{kind}_{len(self.orders) + 1}"
        self.orders[key] = {"kind": kind, "name": labels[-1], "under": labels[:-1]}
        self.findings[key] = text
        self._groups.setdefault(("seen", f"Obtains: {labels[0]}"), []).append(key)

    def case(self, diagnosis: str, wrong_choices: tuple[str, ...] = (), **fields: Any) -> AuthoredCase:
        self._groups.pop(("asked", "Asks about demographics"), None)
        rubric: list[dict[str, Any] | RubricItem] = [
            {"competency": "PC", "text": text, "when": {subject: ids}} for (subject, text), ids in self._groups.items()
        ]
        rubric.append(diagnosis_item(diagnosis))
        actions = [": ".join(labels[1:]) for labels in self._actions]
        reference: list[dict[str, Any]] = [{"speak": " ".join(self._questions)}]
        reference += [{"actions": actions[start : start + 5]} for start in range(0, len(actions), 5)]
        return AuthoredCase.model_validate(
            fields
            | {
                "provenance": "Imported from AgentClinic. The rubric and reference path are derived by code.",
                "instant_results": True,
                "history": self.history,
                "orders": self.orders,
                "findings": self.findings,
                "diagnosis": Diagnosis(name=diagnosis, wrong_choices=wrong_choices),
                "rubric": rubric,
                "rubric_derived": True,
                "reference": [*reference, {"diagnosis": diagnosis, "eos": True}],
            }
        )


def _osce(case_id: str, record: dict[str, Any]) -> AuthoredCase:
    actor = _fields(record.get("patient_actor"), "Patient_Actor")
    diagnosis, objective = _text(record, "Correct_Diagnosis"), _text(record, "Objective_for_Doctor")
    draft = _Draft()
    complaint = "I have come to be seen."
    for section, value in actor.items():
        for path, text in _leaves(value):
            if section == "symptoms" and as_id(" ".join(path)) == "primary_symptom":
                complaint = text
            elif section != "symptoms" and path:
                text = f"{path[-1]}: {text}"
            for sentence in sentences_of(text):
                for part in NEW_HABIT.split(sentence) if section == "social_history" else [sentence]:
                    draft.add_fact(section, part)
    for kind, section in ("exam", "physical_examination_findings"), ("test", "test_results"):
        for path, text in _leaves(record.get(section)):
            draft.add_finding(kind, path, text)
    demographics = "; ".join(text for _, text in _leaves(actor.get("demographics")))
    if diagnosis.lower() in objective.lower():
        objective = "Assess and diagnose the patient."
    patient = _patient(demographics)
    return draft.case(
        diagnosis,
        id=case_id,
        patient=patient,
        informant="Parent" if Patient.model_validate(patient).younger_than(12) else None,
        briefing=f"{objective}\nPatient: {demographics or 'not described'}",
        opening=complaint,
    )


def _prose(text: str) -> Iterator[str]:
    """The statements in a role description, without its remarks on the exercise itself."""
    for bullet in BULLET.split(STAGE_DIRECTION.sub("", text)):
        for sentence in sentences_of(bullet.replace("**", "").lstrip("- ")):
            if not sentence.endswith(":") and not ABOUT_THE_EXERCISE.search(sentence):
                yield sentence


def _image_of(case_id: str, record: dict[str, Any], pictures: dict[str, Path]) -> Image | None:
    """Returns a case's picture, if the user has saved it under the case's id or under the id in its `image_url`."""
    named = re.search(r"[?&]id=(\w+)", str(record.get("image_url")))
    file = pictures.get(case_id.lower()) or (pictures.get(named[1].lower()) if named else None)
    try:
        return read_image(file) if file else None
    except InputError as error:
        raise ValueError(str(error)) from None


def _nejm(case_id: str, record: dict[str, Any], image: Image | None) -> AuthoredCase:
    answers = record.get("answers")
    options = [_fields(answer, "an answer") for answer in answers] if isinstance(answers, list) else []
    correct = [_text(option, "text") for option in options if option.get("correct") is True]
    if len(correct) != 1:
        raise ValueError("answers must mark exactly one option as correct")
    presentation, *report = sentences_of(_text(record, "question"))
    draft = _Draft()
    for sentence in _prose(_text(record, "patient_info")):
        draft.add_fact("history", sentence)
    for sentence in report:
        if re.search(r"\b(?:physical|on) examination\b", sentence, re.I) and not sentence.endswith("shown."):
            draft.add_finding("exam", ("Physical examination",), sentence)
    for sentence in _prose(_text(record, "physical_exams")):
        label, colon, result = sentence.partition(": ")
        draft.add_finding("test", (label,), result if colon else sentence)
    return draft.case(
        correct[0],
        tuple(_text(option, "text") for option in options if option.get("correct") is not True),
        id=case_id,
        patient=_patient(presentation),
        informant="History",
        briefing="Assess and diagnose the patient." + (f"\n{image.mark('')}" if image else ""),
        images={image.id: image} if image else {},
        opening=presentation,
    )


def _marked(case: AuthoredCase, record: dict[str, Any]) -> AuthoredCase:
    return AuthoredCase.model_validate(dict(case) | {"split": record["split"]}) if record.get("split") else case


def _read_line(case_id: str, line: str, pictures: dict[str, Path]) -> AuthoredCase:
    if len(line) > MAX_LINE_CHARACTERS:
        raise ValueError(f"longer than the limit of {MAX_LINE_CHARACTERS:,} characters")
    try:
        # Numbers stay text, so that a result of 4.10 is not shown as 4.1.
        record = _fields(json.loads(line, parse_float=str), "the line")
        if "osce_examination" in record:
            inner = _fields(record["osce_examination"], "OSCE_Examination")
            return _marked(_osce(case_id, inner), inner | record)
        if "patient_info" in record:
            return _marked(_nejm(case_id, record, _image_of(case_id, record, pictures)), record)
    except json.JSONDecodeError as error:
        raise ValueError(f"not valid JSON at column {error.colno}: {error.msg}") from None
    except RecursionError:
        raise ValueError(f"nested more than {MAX_DEPTH} levels deep") from None
    except ValidationError as error:
        raise ValueError(first_problem(error)) from None
    raise ValueError("not an AgentClinic case: it has neither OSCE_Examination nor patient_info")


class AgentClinicReader(Reader):
    """Reads AgentClinic's JSON Lines, in its OSCE shape or its NEJM shape."""

    suffixes = (".jsonl",)
    is_fallback = True

    def read(self, path: Path, options: ReadOptions) -> list[AuthoredCase | LoadProblem]:
        """Returns the cases, and a problem for each line that is not one."""
        text = read_text(path, MAX_BYTES)
        files = sorted(path.parent.glob("images/*"))
        pictures = {file.stem.lower(): file for file in files if file.suffix.lower() in SUFFIXES}
        cases, skipped, position = [], [], 0
        for number, line in enumerate(text.split("\n"), start=1):
            if not line.strip():
                continue
            try:
                cases.append(_read_line(f"{path.stem}-{position}", line, pictures))
            except ValueError as error:
                skipped.append(LoadProblem(str(path), f"{path}:{number}: {error}"))
            if line.lstrip().startswith("{"):
                position += 1
        if not cases and text.lstrip().startswith("["):
            raise InputError(f"{path}: is one JSON array; Bedside reads JSON Lines, with one case on each line")
        if not cases:
            raise InputError(f"{skipped[0]}, and no other line is a case" if skipped else f"{path}: holds no cases")
        return [*cases, *skipped]
