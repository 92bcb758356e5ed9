"""Reads CRAFT-MD's table of vignettes as narrated cases. The patient gets the history, and never the findings."""

import re
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from bedside.cases.case import Diagnosis, diagnosis_item
from bedside.cases.narrated import NarratedCase
from bedside.core.errors import InputError, first_problem
from bedside.core.files import read_bytes
from bedside.formats.prose import sentences_of
from bedside.formats.reader import LoadProblem, Reader, ReadOptions
from bedside.formats.spreadsheets import MAX_BYTES, TEXT_SUFFIXES, rows_in
from bedside.formats.vignettes import divided, own_question

COLUMNS = ("case_vignette", "answer")
MAX_CHARACTERS = 20_000
PROVENANCE = "From a table in CRAFT-MD's layout (Johri et al. 2025). Code divides the history from the findings."
WHO = re.compile(r"\b\d{1,3}[- ](?:day|week|month|year|hour)s?[- ]old (?:wo)?(?:man|male|female|boy|girl)\b", re.I)
QUESTION = re.compile(r"(?:(?<=\s)(?:Which|What)\b|(?<=[.\n]\s)|(?<=\n))[^.?\n]{1,300}[?:][\s\"”]*$")


def _case(key: str, row: dict[str, str]) -> NarratedCase:
    row = {name: cell.removesuffix('\n"').strip() for name, cell in row.items()}  # left by the source's own export
    if lacking := [name for name in COLUMNS if not row[name]]:
        raise ValueError(f"{lacking[0]} is blank")
    if len(text := row["case_vignette"]) > MAX_CHARACTERS:
        raise ValueError(f"case_vignette is longer than the limit of {MAX_CHARACTERS:,} characters")
    question = ""
    if found := QUESTION.search(text):
        text, asked = text[: found.start()].strip() or text, found[0].strip('"” \n')
        question = own_question(asked)
    history, findings = divided([sentence for line in text.splitlines() for sentence in sentences_of(line)])
    choices = [cell for name, cell in row.items() if re.fullmatch(r"choice_?\w{1,2}", name) and cell]
    wrong = tuple(choice for choice in sorted(choices) if choice.casefold() != row["answer"].casefold())
    who = f"Patient: {found[0]}." if (found := WHO.search(history[0])) else "A patient has come to see you."
    return NarratedCase(
        id=key,
        specialty=row.get("category") or None,
        provenance=PROVENANCE,
        briefing=f"Assess and diagnose the patient.\n{who}{question}",
        # If the answer is none of the choices word for word, one of them is right under another name.
        diagnosis=Diagnosis(name=row["answer"], wrong_choices=wrong if len(wrong) < len(choices) else ()),
        rubric=(diagnosis_item(row["answer"]),),
        rubric_derived=True,
        script=tuple(history),
        environment=(history[0], *findings),
        vignette=text + question,
    )


class CraftMdReader(Reader):
    """Reads a table in CRAFT-MD's layout: one vignette in each row."""

    suffixes = (*TEXT_SUFFIXES, ".xlsx")

    def recognises(self, path: Path) -> bool:
        """Returns whether a CSV file has a column of vignettes. A folder of cases may well hold other tables."""
        if path.suffix.lower() != ".csv" or not path.is_file():
            return False
        with suppress(OSError), path.open("rb") as file:
            return bool(re.search(rb"(?i)case[ _-]vignette", file.read(4096).replace(b"\0", b"")))
        return True  # so that reading it names the fault

    def read(self, path: Path, options: ReadOptions) -> list[NarratedCase | LoadProblem]:
        """Returns the cases, and a problem for each row that is not one."""
        cases: dict[str, NarratedCase] = {}
        skipped = []
        for position, (number, row) in enumerate(rows_in(str(path), read_bytes(path, MAX_BYTES), COLUMNS)):
            key = row.get("case_id") or f"{path.stem}-{position}"
            if key in cases:
                raise InputError(f"{path}: row {number}: the case_id {key!r} is already used above")
            try:
                cases[key] = _case(key, row)
            except ValueError as error:
                problem = first_problem(error) if isinstance(error, ValidationError) else error
                skipped.append(LoadProblem(str(path), f"{path}: row {number}: {problem}"))
        if not cases:
            raise InputError(f"{skipped[0]}, and no other row is a case" if skipped else f"{path}: holds no cases")
        return [*cases.values(), *skipped]
