import csv
import io
import re
from pathlib import Path

import openpyxl
import pytest
from synthetic import cases_of, write_run

from helpers import FIXTURES
from reviewing import TEAM, Session, fill, marks_in, rows_of, sheets
from stage import exported


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"verdict": "probably"}, "is not one of: Met, Not met, Unsure"),
        ({"evidence": "L900"}, "no line 900"),
        ({"evidence": "L1-L3"}, "one by one"),
        ({"question": ""}, "has no question"),
        ({"question": "rubric.0", "verdict": "no"}, "answered otherwise"),
        ({"encounter": "t0"}, "not one that was assigned"),
        ({"format": "3"}, "sheet formats up to 2"),
        ({"revision": "7"}, "revision has been changed"),
        ({"verdict": "", "choices": "Met"}, "put it under verdict"),
    ],
)
def test_a_sheet_with_a_fault_saves_nothing(cli, cells, message):
    write_run(Path("run"), "model", 0.5, cases_of(1))
    file = sheets(cli, "run", *TEAM)["first"]
    fill(file, lambda row: {"verdict": "met"} | (cells if row["question"] == "rubric.4" else {}))
    done = cli("review", "run", "--sheets-in", file)
    assert done.status == 2 and message in done.err and "row 12" in done.err and exported(cli)[0]["marks"] == []


def test_formulas_stay_text_in_every_spreadsheet_and_a_workbook_comes_back(run, serve, cli):
    first = Session(serve("run", *TEAM), "First")
    book = openpyxl.load_workbook(io.BytesIO(first.get("/sheet.xlsx").content))
    cells = [cell for row in book.active for cell in row if cell.value]
    assert any("=cmd()" in cell.value for cell in cells) and {cell.data_type for cell in cells} == {"s"}
    for row in book.active.iter_rows(min_row=2):
        row[5].value, row[7].value = ("Unsure", "@SUM(1)") if row[1].value else (None, None)
    book.save(saved := io.BytesIO())
    assert "Saved 5" in first.post("/sheet", {"sheet": ("Grades (1).XLSX", saved.getvalue())}).text
    assert first.post("/sheet", {"sheet": ("a.xlsx", b"PK nonsense")}).status_code == 400
    cli("export", "run", "--format", "csv", "--out", "out.csv")
    for text in first.get("/sheet.csv").text, Path("out.csv").read_text("utf-8"):
        for separator in ",;":
            read = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
            assert not any(cell.lstrip().startswith(("=", "@")) for cell in read)
    assert "already there" in [cli("review", "run", "--sheets-out", "sheets").err for _ in range(2)][1]


def test_a_stale_page_or_sheet_undoes_no_later_answer(run, serve, cli):
    first = Session(serve("run", *TEAM), "First")
    (own,), file = first.links(), sheets(cli, "run")["first"]
    fill(file, lambda row: {"verdict": "met"} if row["question"] == "rubric.0" else {})
    cli("review", "run", "--sheets-in", file)
    first.post(own, question="rubric.0", choice="not_met", note="Not so.")
    first.post(own, question="rubric.0", evidence="2", note="")
    assert "Saved 0" in cli("review", "run", "--sheets-in", file).err
    assert marks_in(cli) == [("met", [], ""), ("not_met", [], "Not so."), ("not_met", [2], "")]


def answering(key, **cells):
    return lambda row: cells if row["question"] == key else {}


def rename(file, old, new):
    header, rest = file.read_text("utf-8-sig").split("\n", 1)
    file.write_text(f"{header.replace(old, new)}\n{rest}", "utf-8")


def test_an_earlier_answer_typed_into_a_new_sheet_is_saved(run, serve, cli):
    first = Session(serve("run", *TEAM), "First")
    fill(file := sheets(cli, "run")["first"], answering("rubric.0", verdict="Met"))
    cli("review", "run", "--sheets-in", file)
    first.post(first.links()[0], question="rubric.0", choice="not_met")
    fill(file := sheets(cli, "run")["first"], answering("rubric.0", verdict="Met"))
    assert "Saved 1" in cli("review", "run", "--sheets-in", file).err and marks_in(cli)[-1][0] == "met"


def test_a_download_has_what_was_saved_and_comes_back_unchanged_until_it_is_edited(run, serve, cli):
    first = Session(serve("run", *TEAM), "First")
    first.post(first.links()[0], question="rubric.0", choice="not_met", evidence="0 2", note="=Too late;\nfar too late")
    for kind in "csv", "xlsx":
        assert "Saved 0" in first.post("/sheet", {"sheet": (f"a.{kind}", first.get(f"/sheet.{kind}").content)}).text
    file = sheets(cli, "run")["first"]
    row = next(row for row in rows_of(file) if row["question"] == "rubric.0")
    assert (row["verdict"], row["evidence"]) == ("Not met", "L0, L2") and "Too late" in row["note"]
    fill(file, answering("rubric.0", verdict="", evidence="L2", note="-"))
    assert "Saved 1" in cli("review", "run", "--sheets-in", file).err and marks_in(cli)[-1] == ("not_met", [2], "")


def test_text_under_a_renamed_column_is_refused_with_its_row(run, cli):
    fill(file := sheets(cli, "run", *TEAM)["first"], answering("rubric.1", verdict="Met", note="Just in time."))
    number = next(place for place, row in enumerate(rows_of(file), 2) if row["note"])
    rename(file, "note", "My remarks")
    done = cli("review", "run", "--sheets-in", file)
    assert done.status == 2 and f"row {number}: the text under 'my_remarks' would be lost" in done.err
    assert marks_in(cli) == []


def test_every_mistake_in_a_sheet_is_named(run, cli):
    fill(file := sheets(cli, "run", *TEAM)["first"], lambda _: {"verdict": "perhaps"})
    assert len(set(re.findall(r"row (\d+): 'perhaps'", cli("review", "run", "--sheets-in", file).err))) == 5


def test_a_sheet_in_format_1_is_read_and_an_edit_to_what_it_showed_is_refused(run, cli):
    file = sheets(cli, "run", *TEAM)["first"]
    fill(file, lambda _: {"format": "1", "revision": ""})
    rename(file, "revision", "saved_so_far")
    fill(file, answering("rubric.0", verdict="Met", note="Asked first."))
    assert "Saved 1" in cli("review", "run", "--sheets-in", file).err
    fill(file, answering("rubric.0", verdict="", note="", saved_so_far="Not met"))
    assert "put your answer under verdict" in cli("review", "run", "--sheets-in", file).err
    assert marks_in(cli) == [("met", [], "Asked first.")]


def test_a_sheet_cannot_say_that_what_never_arose_was_acted_on(cli):
    cli("run", FIXTURES / "episode.yaml", "--clinician", "baseline:silent", "--out", "run")
    fill(file := sheets(cli, "run", *TEAM)["first"], answering("opportunity.0.completion", verdict="Never arose"))
    assert "never came up" in file.read_text("utf-8")
    fill(file, answering("opportunity.0.acted", verdict="Yes"))
    assert "can only be No" in cli("review", "run", "--sheets-in", file).err and marks_in(cli) == []
