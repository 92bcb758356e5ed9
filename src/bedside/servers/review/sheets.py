"""A person's encounters as a spreadsheet to fill in."""

import csv
import io
import textwrap
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal

from bedside.core.transcript import printable
from bedside.grading.forms import FormQuestion
from bedside.grading.people import moot_when
from bedside.reporting.layout import as_text
from bedside.reporting.timeline import TimelineEntry
from bedside.servers.review.grading_tasks import BlindedEncounter, GradingTasks
from bedside.servers.review.team import Person

SHEET_FORMAT = 2
REMOVE = "-"
"""In a cell, this removes what was saved. A blank one keeps it."""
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
    "revision": 9,
    "format": 7,
}
TO_FILL = ("verdict", "evidence", "note")
SheetFormat = Literal["xlsx", "csv"]


def _said(entry: TimelineEntry) -> Iterator[str]:
    yield f"{entry.heading}: {entry.text}" if entry.heading else entry.text
    if entry.image_reading:
        yield f"The case reads it as: {entry.image_reading}"
    if move := entry.move:
        yield from (f"Action: {action}" for action in move.action_texts)
        yield from [f"Diagnosis: {move.diagnosis}"] if move.diagnosis else []


def _asked(question: FormQuestion) -> Iterator[str]:
    yield from (question.section.title, question.text, question.guidance)
    for key, label in question.choices.items():
        if key in question.meanings:
            yield f"{label}: {question.meanings[key]}"
    if moot_when(question.key):
        yield "Leave this blank if an answer above rules it out."


def _question_rows(blinded: BlindedEncounter) -> Iterator[dict[str, str]]:
    """A row's revision tells what it held when it was written, so that only what was typed into it is news."""
    section = None
    for key, question in blinded.questions.items():
        if question.section != section and question.section.about:
            yield {"text": question.section.about}
        section, history = question.section, blinded.history.get(key, [])
        row = {
            "question": key,
            "text": "\n".join(filter(None, _asked(question))),
            "choices": " / ".join(question.choices.values()),
            "revision": str(len(history)),
        }
        for mark in history[-1:]:
            cited = ", ".join(f"L{number}" for number in mark.evidence)
            row |= {"verdict": question.choices.get(mark.choice, ""), "evidence": cited, "note": mark.note}
        yield row


def _rows(encounters: Iterable[BlindedEncounter]) -> Iterator[dict[str, str]]:
    for blinded in encounters:
        every = {"encounter": blinded.id, "format": str(SHEET_FORMAT)}
        for entry in blinded.entries:
            for text in textwrap.wrap("\n".join(_said(entry)), LONGEST_CELL, replace_whitespace=False):
                yield every | {"line": f"L{entry.number}", "text": text}
        if blinded.diagnosis:
            yield every | {"text": f"The case's diagnosis: {blinded.diagnosis}"}
        yield from (every | row for row in _question_rows(blinded))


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
