"""Reads the marks that come back in a spreadsheet. Whatever a reviewer typed is saved, or refused with its row."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from bedside.core.errors import InputError
from bedside.core.fields import as_id
from bedside.core.words import counted
from bedside.formats.spreadsheets import rows_in
from bedside.grading.forms import FormQuestion
from bedside.grading.people import ReviewerMark, SheetRow
from bedside.reporting.layout import as_text
from bedside.servers.review.grading_tasks import (
    BlindedEncounter,
    GradingTask,
    GradingTasks,
    ReviewerAnswer,
    check_not_moot,
    is_news,
    keep,
    mark_of,
)
from bedside.servers.review.sheets import REMOVE, SHEET_FORMAT, TO_FILL, WIDTHS
from bedside.servers.review.team import Person

SAVED_COLUMN = "saved_so_far"
"""Format 1 showed the saved verdict in this column, and had no revision."""
PLAIN_WORDS = {"yes": "met", "y": "met", "true": "met", "no": "not_met", "n": "not_met", "false": "not_met"}
MOST_FAULTS_NAMED = 30
Cells = dict[str, str]


class SheetReceipt(NamedTuple):
    """How many of a sheet's answers were saved, and how many were left because the reviewer has changed them since."""

    saved: int
    outdated: int

    def __str__(self) -> str:
        text = f"Saved {self.saved:,} new or changed answers."
        if self.outdated:
            text += f" For {counted(self.outdated, 'other')}, an answer that was given since the sheet's stands."
        return text


def _choice(typed: str, question: FormQuestion) -> str:
    known = {as_id(text): key for key, label in question.choices.items() for text in (key, label)}
    if "not_met" in question.choices:
        known = PLAIN_WORDS | known
    return known.get(str(as_id(normalize("NFKC", typed).rstrip("."))), typed)


def _lines(cited: str) -> tuple[int, ...]:
    if not re.fullmatch(r"(?:\W*(?:l|line |and )?\d{1,6}\b)*\W*", cited, re.I) or re.search(r"\d\s*[-–]", cited):
        raise InputError(f"evidence should list lines one by one, as in L3, L7, and is {cited[:40]!r}")
    return tuple(sorted(set(map(int, re.findall(r"\d+", cited)))))


def _whole_number(cell: str) -> int | None:
    """Returns the number in a cell, however a spreadsheet program has spelt it, or None if it holds none."""
    found = re.fullmatch(r"(\d{1,6})(?:[.,]0+)?(?:E\+0+)?", cell)
    return int(found[1]) if found else None


def _revision(cells: Cells, question: FormQuestion, history: list[ReviewerMark]) -> int:
    """Returns how many marks a question had when its row was written."""
    if written := cells.get("revision"):
        if (revision := _whole_number(written)) is None or revision > len(history):
            raise InputError("its revision has been changed; fill in only verdict, evidence and note")
        return revision
    if not (shown := cells.get(SAVED_COLUMN)):
        return 0
    revisions = [place for place, mark in enumerate(history, 1) if mark.choice == _choice(shown, question)]
    if not revisions:
        raise InputError(f"{SAVED_COLUMN} only shows what was saved; put your answer under verdict")
    return revisions[-1]


def _said_before(revision: int, history: list[ReviewerMark]) -> SheetRow:
    """Returns what a row said when its sheet was last sent or, failing that, when it was written."""
    sent = [mark for mark in history[revision:] if mark.from_sheet and (not mark.row or mark.row.revision == revision)]
    if not (known := sent or history[:revision]):
        return SheetRow(revision=revision)
    source = known[-1].row if sent and known[-1].row else known[-1]
    return SheetRow(revision=revision, choice=source.choice, evidence=source.evidence, note=source.note)


def _said_now(cells: Cells, question: FormQuestion, before: SheetRow) -> SheetRow:
    """Returns what a row says. A blank cell, or a note that only the spreadsheet has altered, says what it did."""
    verdict, cited, note = (cells.get(column, "") for column in TO_FILL)
    said = before.model_copy()
    if verdict:
        said.choice = "" if verdict == REMOVE else _choice(verdict, question)
    if cited:
        said.evidence = _lines(cited)
    if note and note.split() not in (before.note.split(), str(as_text(before.note)).split()):
        said.note = "" if note == REMOVE else note
    return said


def _check_layout(cells: Cells) -> None:
    if strays := [column for column, text in cells.items() if text and column not in {*WIDTHS, SAVED_COLUMN}]:
        heading = repr(strays[0][:40]) if strays[0] else "no heading"
        raise InputError(f"the text under {heading} would be lost; only verdict, evidence and note are read")
    if (written := cells.get("format")) and _whole_number(written) not in range(1, SHEET_FORMAT + 1):
        raise InputError(f"this version of Bedside reads sheet formats up to {SHEET_FORMAT}, not {written[:9]}")
    if not cells["question"] and any(map(cells.get, TO_FILL)):
        raise InputError("this row has no question; put the verdict, evidence and note on a question's row")


class _Answered(NamedTuple):
    task: GradingTask
    blinded: BlindedEncounter
    answer: ReviewerAnswer
    """The parts of the row that have been changed."""
    mark: ReviewerMark


def _answered(cells: Cells, task: GradingTask, blinded: BlindedEncounter) -> _Answered:
    key = cells["question"].lower()
    if not (question := blinded.questions.get(key)):
        raise InputError(f"{key[:40]!r} is not one of your questions on this encounter")
    if not cells["verdict"] and _choice(cells.get("choices", ""), question) in question.choices:
        raise InputError("the answer is under choices; put it under verdict")
    history = blinded.history.get(key, [])
    before = _said_before(_revision(cells, question, history), history)
    now = _said_now(cells, question, before)
    changed = {name: part for name, part in now if part != getattr(before, name)}
    answer = ReviewerAnswer(key, **changed)
    mark = mark_of(task, blinded, answer).model_copy(update={"from_sheet": True, "row": now})
    return _Answered(task, blinded, answer, mark)


def _is_filled_in(cells: Cells) -> bool:
    choices = cells.get("choices")
    return any(map(cells.get, (*TO_FILL, SAVED_COLUMN))) or bool(choices and "/" not in choices)


def _contradictions(rows: dict[int, _Answered]) -> Iterator[tuple[int, str]]:
    choices: dict[str, dict[str, str]] = {}
    for task, blinded, _, mark in rows.values():
        own = choices.setdefault(task.id, {key: each.choice for key, each in blinded.own.items()})
        own[mark.question] = mark.choice
    for number, (task, blinded, answer, _) in rows.items():
        try:
            check_not_moot(answer, blinded, choices[task.id])
        except InputError as error:
            yield number, str(error)


def _refusal(name: str, faults: dict[int, str]) -> InputError:
    lines = [f"{name}: row {number}: {fault}." for number, fault in sorted(faults.items())[:MOST_FAULTS_NAMED]]
    if more := len(faults) - len(lines):
        lines.append(f"There are faults in {counted(more, 'more row')}.")
    return InputError("\n".join([*lines, "Nothing was saved."]))


def take_sheet(grading_tasks: GradingTasks, people: list[Person], name: str, data: bytes) -> SheetReceipt:
    """Saves all of a sheet's marks. Raises `InputError`, with every row that has a fault, and then saves none."""

    @cache
    def opened(key: str) -> tuple[GradingTask, BlindedEncounter]:
        if not (task := next(filter(None, (grading_tasks.task(person, key) for person in people)), None)):
            raise InputError(f"the encounter {key[:40]!r} is not one that was assigned")
        return task, grading_tasks.blinded(task)

    rows: dict[int, _Answered] = {}
    first_rows: dict[tuple[str, str], int] = {}
    faults: dict[int, str] = {}
    for number, cells in rows_in(name, data, ("encounter", "question", "verdict"), unique=TO_FILL):
        try:
            _check_layout(cells)
            if cells["question"] and _is_filled_in(cells):
                found = _answered(cells, *opened(cells["encounter"].lower()))
                first = first_rows.setdefault((found.task.id, found.answer.question), number)
                if rows.setdefault(first, found).answer != found.answer:
                    raise InputError(f"{found.answer.question} is answered otherwise in row {first}")
        except InputError as error:
            faults[number] = str(error)
    if faults := faults | dict(_contradictions(rows)):
        raise _refusal(name, faults)
    marks = [(row.task, row.mark) for row in rows.values() if is_news(row.mark, row.blinded)]
    keep(marks)
    outdated = sum(bool(row.mark.row and row.mark.row.choice not in ("", row.mark.choice)) for row in rows.values())
    return SheetReceipt(len(marks), outdated)
