"""Reads MedR-Bench's case summaries. It never reads `raw_case` or the reasoning, which give the answer away."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from bedside.cases.case import Case, Diagnosis, RubricItem, diagnosis_item
from bedside.cases.exams import ExamCase
from bedside.cases.narrated import NarratedCase
from bedside.core.errors import InputError, first_problem
from bedside.core.fields import Text
from bedside.core.files import read_json, read_text
from bedside.formats.prose import sentences_of
from bedside.formats.reader import LoadProblem, Reader, ReadOptions

MAX_BYTES = 100_000_000
MAX_CHARACTERS = 20_000
FREE_TURNS = 5
"""The turns of its free-turn setting."""
PROVENANCE = "From MedR-Bench (Qiu et al. 2025), whose summaries a model made of published case reports."
BULLET = re.compile(r"(?P<indent>\s*)(?:[-*•–—]|\d+\.)\s+(?P<text>.*)")
LABELLED = re.compile(r"(?P<label>[^:.]{1,60}):(?P<rest>\s.*|)$")
WHO = re.compile(r"patient (?:information|demographics)", re.I)
TESTS = re.compile(r"ancillary tests?", re.I)
MORE_TESTS = re.compile(r"\b(?:findings|tests?|results)$", re.I)
AFTERMATH = re.compile(r"^(?!.*history).*\b(?:treatment|therapy|management|outcome|follow.?up|course|prognosis)", re.I)
DIAGNOSIS = re.compile(r"(?:\w+ )?diagnos[ie]s$|final diagnos", re.I)


class _Summary(BaseModel):
    case_summary: Text = Field(max_length=MAX_CHARACTERS)
    diagnosis_results: Text | None = None
    treatment_plan_results: Text | None = None


class _Record(BaseModel):
    generate_case: _Summary
    body_category: list[Text] = []
    checked_rare_disease: list[Any] = []


class _Section(NamedTuple):
    """An item of the summary's outer list. `lines` has the indent and text of it and of all that is under it."""

    heading: str
    lines: list[tuple[int, str]]

    @property
    def text(self) -> str:
        return "\n".join(" " * indent + line for indent, line in self.lines)


def _sections(summary: str) -> list[_Section]:
    """Returns the sections. What stands outside the list is a model's remark on the report, and may name the answer."""
    sections: list[_Section] = []
    for line in summary.replace("**", "").splitlines():
        bullet = BULLET.fullmatch(line)
        indent, text = len(line) - len(line.lstrip()), (bullet["text"] if bullet else line).strip()
        if bullet and not indent:
            sections.append(_Section(text.partition(":")[0].strip(), [(0, text)]))
        elif sections and indent and text:
            sections[-1].lines.append((indent, text))
    if (patients := sum(bool(WHO.fullmatch(each.heading)) for each in sections)) != 1:
        raise ValueError(f"its summary is of {patients} patients" if patients else "its summary describes no patient")
    return sections


def _gives_away(label: str) -> bool:
    return bool(DIAGNOSIS.match(label) or AFTERMATH.match(label))


def _results(section: _Section) -> Iterator[str]:
    """Yields each sentence of a section of tests, after the labels that it stands under."""
    labels: dict[int, str] = {}
    for indent, text in section.lines:
        labels = {depth: label for depth, label in labels.items() if depth < indent}
        if labelled := LABELLED.match(text):
            labels[indent], text = labelled["label"], labelled["rest"]
        shown = [label for label in labels.values() if not TESTS.fullmatch(label)]
        for sentence in () if any(map(_gives_away, shown)) else sentences_of(text):
            if not ((inner := LABELLED.match(sentence)) and _gives_away(inner["label"])):
                yield ": ".join([*shown, sentence])


def _diagnosis_case(fields: dict[str, Any], sections: list[_Section], answer: str) -> NarratedCase:
    start = next((place for place, each in enumerate(sections) if TESTS.fullmatch(each.heading)), None)
    if start is None:
        raise ValueError("its summary has no Ancillary Tests")
    usable = [(place, each) for place, each in enumerate(sections) if not DIAGNOSIS.match(each.heading)]
    history = "\n".join(each.text for place, each in usable if place < start)
    tests = [each for place, each in usable if place >= start and MORE_TESTS.search(each.heading)]
    if not (results := [result for section in tests for result in _results(section)]):
        raise ValueError("its summary has no test result")
    if answer.rstrip(".").casefold() in history.casefold():
        raise ValueError("its history, which the clinician is given, names the answer")
    return NarratedCase(
        **fields,
        briefing=f"Diagnose this patient. Ask first for the tests that you need, as actions.\n\n{history}",
        max_turns=FREE_TURNS,
        diagnosis=Diagnosis(name=answer.rstrip(".")),
        rubric=(diagnosis_item(answer.rstrip(".")),),
        environment=tuple(results),
        only_tests=True,
        vignette="\n".join([history, "Ancillary Tests:", *(f"  {result}" for result in results)]),
    )


def _treatment_case(fields: dict[str, Any], sections: list[_Section], plan: str) -> ExamCase:
    """Returns an exam question, as MedR-Bench asks for a treatment only with the whole summary given."""
    summary = "\n".join(each.text for each in sections)
    question = f"{summary}\n\nWhat is the best treatment for this patient?"
    item = RubricItem(competency="PC", text=f"Proposes a treatment whose main parts are these: {plan}")
    source = NarratedCase(**fields, briefing=question, rubric=(item,), environment=(summary,), vignette=question)
    exam = ExamCase.of(source, with_choices=False)
    assert exam, "a case with a vignette is a question"
    return exam


def _case(key: str, given: Any) -> Case:
    record = _Record.model_validate(given)
    summary = record.generate_case
    task = "diagnosis" if summary.diagnosis_results else "treatment"
    fields = {
        "id": f"{key}-{task}",
        "specialty": next(iter(record.body_category), None),
        "tags": (task, "rare") if record.checked_rare_disease else (task,),
        "provenance": PROVENANCE,
        "rubric_derived": True,
    }
    sections = [each for each in _sections(summary.case_summary) if not AFTERMATH.match(each.heading)]
    if summary.diagnosis_results:
        return _diagnosis_case(fields, sections, summary.diagnosis_results)
    if not summary.treatment_plan_results:
        raise ValueError("it has neither diagnosis_results nor treatment_plan_results")
    return _treatment_case(fields, sections, summary.treatment_plan_results)


class MedRBenchReader(Reader):
    """Reads MedR-Bench's file of diagnoses or of treatments: one JSON object, with a record for each PMC id."""

    suffixes = (".json",)

    def recognises(self, path: Path) -> bool:
        """Returns whether a JSON file has MedR-Bench's field for a case."""
        try:
            return super().recognises(path) and '"generate_case"' in read_text(path, MAX_BYTES)
        except InputError:
            return False

    def read(self, path: Path, options: ReadOptions) -> list[Case | LoadProblem]:
        """Returns the cases, and a problem for each record that is not one."""
        if not isinstance(records := read_json(path, MAX_BYTES), dict):
            raise InputError(f"{path}: should be one JSON object, with a record for each PMC id")
        cases, skipped = [], []
        for key, record in records.items():
            try:
                cases.append(_case(key, record))
            except ValueError as error:
                problem = first_problem(error) if isinstance(error, ValidationError) else error
                skipped.append(LoadProblem(str(path), f"{path}: {key[:40]}: {problem}"))
        if not cases:
            raise InputError(f"{skipped[0]}, and no other record is a case" if skipped else f"{path}: holds no cases")
        return [*cases, *skipped]
