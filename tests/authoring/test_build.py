import json
import sys
from pathlib import Path

import openpyxl
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

import bedside

from stage import ROLES, Stage, assessing
from teaching import Reader, runs, saved

BUILD = ("build", "docs", "--model", "reader", "--out", "cases")


@pytest.fixture
def reader(server, tmp_path):
    saved(tmp_path / "docs" / "stations.md")
    return Reader(server)


def built():
    return sorted(path.relative_to("cases").as_posix() for path in Path("cases").glob("*/scenario*"))


def changing(key, change):
    return lambda answer: answer | change(answer) if key in answer else answer


def scan(path, *typed_pages):
    Image.new("L", (200, 200), 200).save(picture := path.with_suffix(".png"))
    canvas = Canvas(str(path))
    for text in typed_pages:
        canvas.drawString(50, 700, text)
        canvas.showPage()
    canvas.drawImage(str(picture), 0, 0)
    canvas.save()
    picture.unlink()


@pytest.mark.parametrize("suffix", ["docx", "pdf", "pptx", "xlsx", "html", "md"])
def test_a_document_with_tables_and_two_scenarios_is_built_checked_and_run(cli, server, tmp_path, suffix):
    saved(tmp_path / "docs" / f"Ward stations.{suffix.upper()}")
    Reader(server)
    result = cli(*BUILD)
    assert result.status == 0 and built() == ["Ward_stations/scenario1", "Ward_stations/scenario2"]
    assert result.out.count("give away the answer") == 1 and "with an asthma exacerbation" in result.out
    folders = {path.name for path in Path("cases/Ward_stations/scenario1").iterdir() if path.is_dir()}
    assert folders == {"examinee", "sp_actor", "environment_controller", "evaluator"}

    weak, wheezy = bedside.load_cases("cases")
    assert [(item.competency, item.text) for item in weak.rubric] == [
        ("PC", "Asks about missed dialysis"),
        ("PC", "Orders an ECG"),
        ("MK", "Does not give succinylcholine"),
    ]
    assert "feeling weak" in weak.briefing and "dialysis" not in weak.briefing and "reader chose" in weak.provenance
    assert any("because your daughter was away and nobody could drive you." in each for each in weak.script)
    for name, value in ("Potassium", "7.20 mmol/L"), ("NA", "134 mmol/L"), ("SpO2", "95%"):
        assert any(f"Test: {name} | On arrival: {value} |" in each for each in weak.environment)
    assert "Stridor: None" in wheezy.environment and "struck" not in "".join(
        map(Path.read_text, Path("cases").rglob("*.md"))
    )

    checked = json.loads(cli("check", "cases", "--json").out)
    assert (checked["runnable"], checked["items"], checked["problems"]) == (2, 5, [])
    stage = Stage(server)
    stage.states, stage.judge = [[1]], assessing("missed dialysis")
    assert cli("run", "cases", *ROLES, "--judge", "judge", "--out", "run").status == 0
    assert cli.report()["items"] == {"met": 5, "not_met": 0, "ungraded": 0}


def test_text_that_looks_like_markup_is_copied_as_it_is(cli, reader, tmp_path):
    odd = "Pay $5 or $6 for 2*3*4 _tablets_ [a](#b) <b>if</b> ~~K~~ | is <5 \\ ~3"
    book = openpyxl.load_workbook(saved(tmp_path / "stations.xlsx"))
    book["Station 1 patient script"].append([odd])
    book.save(tmp_path / "stations.xlsx")
    cli("build", "stations.xlsx", *BUILD[2:])
    assert odd in bedside.load_cases("cases")[0].script


def test_what_cannot_be_built_is_named_and_the_rest_goes_on(cli, reader, tmp_path):
    docs = tmp_path / "docs"
    scan(docs / "scan.pdf")
    scan(docs / "lecture.pdf", "Potassium is the chief cation inside the cell.")
    (docs / "old.doc").write_bytes(b"\xd0\xcf\x11\xe0")
    (docs / "renamed.docx").write_bytes(b"\xd0\xcf\x11\xe0")
    (docs / "blank.md").write_text("\n")
    (docs / "~$stations.docx").write_bytes(b"lock")
    result = cli(*BUILD)
    assert result.status == 1 and built() == ["stations/scenario1", "stations/scenario2"]
    for words in ("scan.pdf: is a scan", "save it as .docx", "not really .docx", "blank.md: holds no text"):
        assert words in result.out
    assert "lecture: the model found no encounter" in result.out and "picture is on page 2" in result.out
    assert "Not built: 5" in result.out


@pytest.mark.parametrize(
    ("key", "change", "message"),
    [
        ("items", lambda _: {"items": [{"text": "Gets an electrocardiogram", "competency": "PC"}]}, "word for word"),
        ("items", lambda _: {"items": [{"text": "give succinylcholine", "competency": "PC"}]}, "word for word"),
        ("items", lambda _: {"items": [{"text": "Asks about", "competency": "PC"}]}, "word for word"),
        ("items", lambda a: {"items": [*a["items"], a["items"][0] | {"competency": "SBP"}]}, "two competencies"),
        ("items", lambda _: {"items": []}, "no checklist"),
        ("patient", lambda _: {"patient": runs([999])}, "is not a run"),
        ("patient", lambda _: {"patient": [{"first": 3, "last": 25}]}, "another scenario's"),
        ("patient", lambda _: {"clinician": []}, "the clinician is given nothing"),
        ("patient", lambda a: {"clinician": a["patient"] + a["environment"]}, "nothing to find out"),
        ("patient", lambda a: {"clinician": a["clinician"] + a["evaluator"]}, "the checklist itself"),
        ("patient", lambda a: {"clinician": a["patient"], "patient": a["clinician"]}, "agreed with itself on only"),
        ("excerpts", lambda a: {"excerpts": [each | {"reader": "patient"} for each in a["excerpts"]]}, "agreed with"),
        ("scenarios", lambda a: {"scenarios": a["scenarios"] * 2}, "also another scenario's own"),
    ],
)
def test_a_model_s_mistake_is_a_failure_and_never_a_case(cli, reader, key, change, message):
    reader.change = changing(key, change)
    result = cli(*BUILD)
    assert result.status == 1 and message in result.out and built() == [] and not Path("cases/rubrics").exists()


def test_a_mistake_that_the_model_mends_when_told_is_built(cli, reader, server):
    told = lambda: "could not be used" in server.requests[-1]["messages"][-1]["content"]  # noqa: E731
    reader.change = changing("items", lambda _: {} if told() else {"items": [{"text": "x", "competency": "PC"}]})
    assert cli(*BUILD).status == 0 and len(built()) == 2


def test_a_build_resumes_and_pays_for_nothing_twice(cli, reader, server):
    reader.change = lambda answer: answer if len(server.requests) < 6 else (401, {"error": {"message": "Revoked."}})
    stopped = cli(*BUILD)
    assert stopped.status == 1 and "To resume" in stopped.err and built() == ["stations/scenario1"]
    edited = Path("cases/stations/scenario1/sp_actor/Script.md")
    edited.write_text("Mended by its author.")
    reader.change = lambda answer: answer
    assert cli(*BUILD).status == 0 and len(built()) == 2 and len(server.requests) == 6 + 2
    assert cli(*BUILD).out.count("Kept") == 2 and len(server.requests) == 8
    assert edited.read_text() == "Mended by its author."


def test_a_frozen_rubric_outlasts_a_changed_document_or_model(cli, reader):
    cli(*BUILD)
    assert "built by reader, and is kept" in cli(*BUILD, "--model", "other").out
    Path("docs/stations.md").write_text(Path("docs/stations.md").read_text().replace("71", "72"))
    result = cli(*BUILD)
    assert result.status == 1 and "from other text" in result.out and "71" in bedside.load_cases("cases")[0].briefing


@pytest.mark.parametrize(("folder", "flags"), [("docs/ward", ()), ("docs", ("--together",))])
def test_a_script_and_its_checklist_may_be_in_two_files(cli, reader, folder, flags):
    text = Path("docs/stations.md").read_text()
    Path("docs/stations.md").unlink()
    Path(folder).mkdir(exist_ok=True)
    for name, part in zip("ab", text.split("# Station 2 checklist"), strict=True):
        Path(folder, f"{name}.md").write_text(part if name == "a" else f"# Station 2 checklist{part}")
    assert cli(*BUILD, *flags).status == 0 and len(bedside.load_cases("cases")[1].rubric) == 2


def test_the_notes_show_what_the_model_left_out(cli, reader):
    reader.change = changing("patient", lambda answer: {"patient": answer["patient"][:-1]})
    cli(*BUILD)
    notes = Path("cases/stations/scenario1/build-notes.md").read_text()
    assert "calcium acetate" in notes and "The diagnosis is" in notes and "Orders an ECG" not in notes


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (BUILD[:2], "--model"),
        (("build", "absent", *BUILD[2:]), "no such file"),
        ((*BUILD, "--out", "."), "inside --out"),
    ],
)
def test_bad_arguments_cost_nothing(cli, reader, server, arguments, message):
    result = cli(*arguments)
    assert result.status == 2 and message in result.err and not server.requests


def test_without_the_extra_it_says_what_to_install(cli, reader, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("bedside.authoring.building.documents")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "mammoth", None)
    assert "[documents]" in cli(*BUILD).err
