"""Reads MediQ's JSON Lines as narrated cases. The clinician starts from the first sentence, and asks for the rest."""

import re
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from bedside.cases.case import Diagnosis, diagnosis_item
from bedside.cases.narrated import NarratedCase
from bedside.core.errors import InputError, first_problem
from bedside.core.fields import Text
from bedside.core.files import read_text
from bedside.formats.reader import LoadProblem, Reader, ReadOptions
from bedside.formats.vignettes import divided, own_question

MAX_BYTES = 50_000_000
MAX_LINE_CHARACTERS = 100_000
PROVENANCE = "From MediQ (Li et al. 2024). Code divides the history from the findings."
NUMBERING = re.compile(r"^\d+\.\s+")


class _Record(BaseModel):
    id: int | Text
    question: Text
    context: list[Text] = Field(min_length=1)
    facts: list[str]
    options: dict[str, Text]
    answer_idx: Text


def _case(stem: str, line: str) -> NarratedCase:
    if len(line) > MAX_LINE_CHARACTERS:
        raise ValueError(f"longer than the limit of {MAX_LINE_CHARACTERS:,} characters")
    record = _Record.model_validate_json(line)
    if not (answer := record.options.get(record.answer_idx)):
        raise ValueError(f"answer_idx is {record.answer_idx[:20]!r}, which is none of the options")
    if not (facts := [text for fact in record.facts if (text := NUMBERING.sub("", fact.strip()))]):
        raise ValueError("it has no facts")
    # One file's sentences have lost their full stops.
    sentences = [each if each.endswith(tuple(".?!:")) else f"{each}." for each in record.context]
    question = own_question(record.question)
    if not question and answer.casefold() in sentences[0].casefold():
        raise ValueError("its first sentence, which the clinician is given, names the answer")
    wrong = tuple(option for _, option in sorted(record.options.items()) if option.casefold() != answer.casefold())
    return NarratedCase(
        id=f"{stem}-{record.id}",
        provenance=PROVENANCE,
        briefing=f"Assess and diagnose the patient.\n{sentences[0]}{question}",
        diagnosis=Diagnosis(name=answer, wrong_choices=wrong),
        rubric=(diagnosis_item(answer),),
        rubric_derived=True,
        script=tuple(divided(facts)[0]),
        # An atomic fact has often lost the words that mark it as a finding, so an examination may draw on any.
        environment=tuple(facts),
        vignette=" ".join(sentences) + question,
    )


class MediqReader(Reader):
    """Reads MediQ's JSON Lines: one question, with its atomic facts, on each line."""

    suffixes = (".jsonl",)

    def recognises(self, path: Path) -> bool:
        """Returns whether a JSON Lines file has MediQ's fields."""
        try:
            text = read_text(path, MAX_BYTES) if super().recognises(path) else ""
        except InputError:
            return False
        return '"answer_idx"' in text and '"facts"' in text

    def read(self, path: Path, options: ReadOptions) -> list[NarratedCase | LoadProblem]:
        """Returns the cases, and a problem for each line that is not one."""
        text = read_text(path, MAX_BYTES)
        cases, skipped = [], []
        for number, line in enumerate(text.split("\n"), start=1):
            try:
                cases += [_case(path.stem, line)] if line.strip() else []
            except ValueError as error:
                problem = first_problem(error) if isinstance(error, ValidationError) else error
                skipped.append(LoadProblem(str(path), f"{path}:{number}: {problem}"))
        if not cases and text.lstrip().startswith("["):
            raise InputError(f"{path}: is one JSON array; Bedside reads JSON Lines, with one case on each line")
        if not cases:
            raise InputError(f"{skipped[0]}, and no other line is a case")
        return [*cases, *skipped]
