"""A person's encounters as a spreadsheet to fill in, and the marks that come back in it."""

import csv
import io
import re
import textwrap
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal
from unicodedata import normalize

from bedside.core.errors import InputError
from bedside.core.fields import as_id
from bedside.core.transcript import printable
from bedside.formats.spreadsheets import rows_in
from bedside.grading.forms import FormQuestion
from bedside.grading.people import ReviewerMark
from bedside.reporting.layout import as_text
from bedside.reporting.timeline import TimelineEntry
from bedside.servers.review.grading_tasks import (
    BlindedEncounter,
    GradingTask,
    GradingTasks,
    ReviewerAnswer,
    keep,
    mark_of,
)
from bedside.servers.review.team import Person

SHEET_FORMAT = "1"
LONGEST_CELL = 1500
WIDTHS = {
    "encounter": 16,
    "question": 14,
    "line": 6,
    "text": 80,
    "choices": 22,
    "verdict": 18,
    "evidence": 12,
    "note": 30,
    "saved_so_far": 14,
    "format": 7,
}
TO_FILL = ("verdict", "evidence", "note")
PLAIN_WORDS = {"yes": "met", "y": "met", "true": "met", "no": "not_met", "n": "not_met", "false": "not_met"}
SheetFormat = Literal["xlsx", "csv"]


def _said(entry: TimelineEntry) -> Iterator[str]:
    yield f"{entry.heading}: {entry.text}" if entry.heading else entry.text
    if move := entry.move:
        yield from (f"Action: {action}" for action in move.action_texts)
        yield from [f"Diagnosis: {move.diagnosis}"] if move.diagnosis else []


def _rows(papers: Iterable[BlindedEncounter]) -> Iterator[dict[str, str]]:
    """What is saved has a column of its own, so that sending an old sheet back undoes nothing that was not typed."""
    for blinded in papers:
        every = {"encounter": blinded.id, "format": SHEET_FORMAT}
        for entry in blinded.entries:
            for text in textwrap.wrap("\n".join(_said(entry)), LONGEST_CELL, replace_whitespace=False):
                yield every | {"line": f"L{entry.number}", "text": text}
        if blinded.diagnosis:
            yield every | {"text": f"The case's diagnosis: {blinded.diagnosis}"}
        for key, question in blinded.questions.items():
            yield every | {
                "question": key,
                "text": "\n".join(filter(None, [question.section, question.text, question.guidance])),
                "choices": " / ".join(question.choices.values()),
                "saved_so_far": question.choices.get(blinded.own[key].choice, "") if key in blinded.own else "",
            }


def _workbook(rows: Iterable[dict[str, str]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    sheet = (book := Workbook()).active
    sheet.title, sheet.freeze_panes = "Grades", "A2"
    wrapped, bold, to_fill = Alignment(wrap_text=True, vertical="top"), Font(bold=True), PatternFill("solid", "FFF3C4")

    @cache
    def menu(choices: str) -> DataValidation:
        sheet.add_data_validation(made := DataValidation("list", formula1=f'"{choices.replace(" / ", ",")}"'))
        return made

    for number, row in enumerate([dict(zip(WIDTHS, WIDTHS, strict=True)), *rows], 1):
        for column, (name, width) in enumerate(WIDTHS.items(), 1):
            cell = sheet.cell(number, column, printable(row.get(name, "")) or None)
            cell.alignment, cell.quotePrefix = wrapped, True
            if cell.value:
                cell.data_type = "s"  # or text that starts with = would be stored as a formula
            if number == 1:
                cell.font, sheet.column_dimensions[cell.column_letter].width = bold, width
            elif "question" in row and name in TO_FILL:
                cell.fill = to_fill
                if name == "verdict":
                    menu(row["choices"]).add(cell.coordinate)
    book.save(out := io.BytesIO())
    return out.getvalue()


def sheet_for(grading_tasks: GradingTasks, person: Person, kind: SheetFormat) -> bytes:
    """Returns a workbook or a CSV file with a row for each of a person's questions."""
    rows = _rows(map(grading_tasks.blinded, grading_tasks.tasks(person)))
    if kind == "xlsx":
        return _workbook(rows)
    writer = csv.DictWriter(out := io.StringIO(), WIDTHS)
    writer.writeheader()
    writer.writerows({name: as_text(text) for name, text in row.items()} for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _choice(typed: str, question: FormQuestion | None) -> str:
    choices = question.choices if question else {}
    known = {as_id(text): key for key, label in choices.items() for text in (key, label)}
    return (PLAIN_WORDS | known if "not_met" in choices else known).get(
        str(as_id(normalize("NFKC", typed).rstrip("."))), typed
    )


def _answer(row: dict[str, str], blinded: BlindedEncounter) -> ReviewerAnswer:
    key, cited = row["question"].lower(), row.get("evidence", "")
    if not re.fullmatch(r"(?:\W*(?:l|line |and )?\d{1,6}\b)*\W*", cited, re.I) or re.search(r"\d\s*[-–]", cited):
        raise InputError(f"evidence should list lines one by one, as in L3, L7, and is {cited[:40]!r}")
    choice, lines = _choice(row["verdict"], blinded.questions.get(key)), tuple(map(int, re.findall(r"\d+", cited)))
    return ReviewerAnswer(key, choice or None, lines or None, row.get("note") or None)


def take_sheet(grading_tasks: GradingTasks, people: list[Person], name: str, data: bytes) -> int:
    """Saves all of its marks or none, and says how many were new."""

    @cache
    def opened(key: str) -> tuple[GradingTask, BlindedEncounter]:
        if not (task := next(filter(None, (grading_tasks.task(person, key) for person in people)), None)):
            raise InputError(f"the encounter {key[:40]!r} is not one that was assigned")
        return task, grading_tasks.blinded(task)

    answers: dict[tuple[str, str], ReviewerAnswer] = {}
    marks: list[tuple[GradingTask, ReviewerMark]] = []
    for number, row in rows_in(name, data, ("encounter", "question", "verdict")):
        try:
            if not any(map(row.get, TO_FILL)):
                continue
            if not re.fullmatch(rf"(?:{SHEET_FORMAT}(?:[.,]0+)?(?:E\+0+)?)?", row.get("format", "")):
                raise InputError(f"this version of Bedside reads sheet format {SHEET_FORMAT}, not {row['format'][:9]}")
            if not row["question"]:
                raise InputError("this row has no question; put the verdict, evidence and note on a question's row")
            task, blinded = opened(row["encounter"].lower())
            answer = _answer(row, blinded)
            if (task.id, answer.question) not in answers:
                marks += [(task, mark)] if (mark := mark_of(task, blinded, answer, from_sheet=True)) else []
            if answers.setdefault((task.id, answer.question), answer) != answer:
                raise InputError(f"{answer.question} is answered otherwise in an earlier row")
        except InputError as error:
            raise InputError(f"{name}: row {number}: {error}. Nothing was saved.") from None
    keep(marks)
    return len(marks)
