import json
import shutil
from pathlib import Path

import pytest

import bedside

from helpers import CLINIC
from stage import PROSE, ROLES, WARD, copy_scenario, line

NAMES = ["case.a-1/scenario1", "case.a-1/scenario7", "case_b/scenario2"]


@pytest.fixture
def data(tmp_path):
    for name in NAMES:
        copy_scenario(tmp_path / "data", name)
    return tmp_path / "data"


def ids(*paths, **options):
    return [case.id for case in bedside.load_cases(*paths, **options)]


def checked(cli, *arguments):
    return json.loads(cli("check", *arguments, "--json").out)


def with_brief(data, text, name="Brief.md"):
    folder = data / NAMES[0]
    shutil.rmtree(folder / "examinee")
    (folder / "examinee").mkdir()
    (folder / "examinee" / name).write_text(text, "utf-8")
    return bedside.load_cases(folder)[0].briefing


def test_a_scenario_a_case_and_a_dataset_all_load(data, monkeypatch):
    assert ids(data) == ids(data.parent) == NAMES and ids(data / "case.a-1") == NAMES[:2]
    assert ids(data / NAMES[2], data, CLINIC) == [NAMES[2], *NAMES[:2], "clinic"]
    monkeypatch.chdir(data / NAMES[2])
    assert ids(".") == [NAMES[2]]


def test_rubrics_are_found_beside_the_data_or_where_they_are_said_to_be(cli, data, tmp_path):
    (data / "rubrics").rename(tmp_path / "rubrics")
    assert ids(data) == NAMES and ids(data / NAMES[0]) == NAMES[:1]
    (tmp_path / "rubrics").rename(tmp_path / "frozen")
    assert (
        ids(data, rubrics=tmp_path / "frozen") == NAMES and checked(cli, data, "--rubrics", "frozen")["runnable"] == 3
    )
    assert "--rubrics" in cli("check", data).out and cli("check", data, "--rubrics", "nowhere").status == 2


@pytest.mark.parametrize(
    "listing",
    [
        [NAMES[2], NAMES[0]],
        {"name": "subset", "scenarios": [NAMES[2], NAMES[0], NAMES[0]]},
        [f"/on/another/machine/{NAMES[2]}/", "C:\\data\\case.a-1\\scenario1"],
    ],
)
def test_both_manifest_forms_select_and_order_scenarios(cli, data, tmp_path, listing):
    (tmp_path / "elsewhere").mkdir()
    for home in data, tmp_path, tmp_path / "elsewhere":
        (home / "list.json").write_text(json.dumps(listing), "utf-8-sig")
    assert ids(data / "list.json") == ids(tmp_path / "list.json") == [NAMES[2], NAMES[0]]
    assert checked(cli, data, "-c", "elsewhere/list.json")["runnable"] == 2


@pytest.mark.parametrize("text", ["", "[]", "[1]", '{"PC": []}', "[", "[" * 100_000])
def test_a_broken_manifest_is_bad_input(cli, tmp_path, text):
    (tmp_path / "list.json").write_text(text)
    result = cli("run", "-c", "list.json", "--clinician", "baseline:silent")
    assert result.status == 2 and "list.json" in result.err


def test_what_cannot_be_run_is_named_and_counted_before_any_call_is_paid_for(cli, stage, data):
    reasons = {
        "empty/scenario1": ("", "is empty"),
        "no_items/scenario1": ('{"PC": [], "MK": [" "]}', "lists no items"),
        "misnamed/scenario1": ('{"PC": ["a"], "Patient care": ["b"]}', "is not one of"),
        "twice/scenario1": ('{"PC": ["a"], "PC": ["b"]}', "given twice"),
        "nested/scenario1": ('{"PC": [["a"]]}', "list of texts"),
        "missing/scenario1": (None, "no rubric"),
        "no_room/scenario1": (None, "environment_controller/States.rtf, which is not text"),
        "no_brief/scenario1": (None, "examinee/"),
        "latin/scenario1": (None, "not UTF-8"),
    }
    for name, (rubric, _) in reasons.items():
        (copy_scenario(data, name, rubric) / "sp_actor" / "More.md").write_text("Never to be paid for.")
    (data / "rubrics" / "missing_scenario1.json").unlink()
    (states := data / "no_room/scenario1/environment_controller/States.md").rename(states.with_suffix(".rtf"))
    next((data / "no_brief/scenario1/examinee").iterdir()).write_text("![](x.png)\n")
    (data / "latin/scenario1/examinee/More.txt").write_bytes("37°".encode("latin-1"))
    (data / "list.json").write_text(json.dumps([*NAMES, *reasons, "gone/scenario1"]))

    found = checked(cli, data / "list.json")
    assert (found["cases"], found["runnable"], found["items"], cli("check", data).status) == (13, 3, 15, 1)
    messages = {problem["case"]: problem["message"] for problem in found["problems"]}
    assert all(why in messages[name] for name, (_, why) in reasons.items()) and "gone/scenario1" in messages
    assert not stage.server.requests

    result = cli("run", data, *ROLES, "--judge", "judge", "--out", "run")
    assert all(name in result.err for name in reasons) and "paid for" not in stage.seen_by("actor")
    assert [cli.report()[key] for key in ("planned", "scored", "skipped")] == [3, 3, 9]
    assert cli("run", data / "empty", *ROLES).status == 2


def test_check_reports_a_broken_authored_case_and_goes_on(cli, tmp_path):
    (tmp_path / "bad.yaml").write_text("briefing: b")
    found = checked(cli, "bad.yaml", CLINIC, PROSE)
    assert (found["cases"], found["runnable"]) == (3, 2) and "opening" in found["problems"][0]["message"]
    assert checked(cli, "chest-pressure")["specialties"] == ["emergency medicine"]


def test_role_folders_go_by_either_name_and_only_their_text_files_are_read(data):
    folder = data / NAMES[0]
    (folder / "sp_actor").rename(folder / "SP")
    (folder / "environment_controller").rename(folder / "environment")
    (folder / "SP" / "deeper").mkdir()
    files = {
        "deeper/b.YAML": "b: second",
        "README": "first",
        ".hidden.md": "no",
        "photo.png": "no",
        "z.csv": "a,b\n1,2",
    }
    for name, text in files.items():
        (folder / "SP" / name).write_text(text)
    (case,) = bedside.load_cases(folder)
    assert (case.script[0], case.script[-2:]) == ("first", ("b: second", "a: 1 | b: 2")) and len(case.script) == 5


def test_material_is_cleaned_into_passages():
    assert bedside.load_cases(PROSE / WARD)[0].environment == (
        "Potassium 7.1 mmol/L , SpO2 100%",
        "On arrival | BP: 148/86 | HR: 58",
        "Worsening | BP: 82/44 | HR: 31",
        "Recovery | BP: 132/78 | HR: 74",
        "Chemistry: 13810219 < 244.6",
        "ECG: Peaked T waves.",
    )


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ("HR: <60 or >100, K <normal range>", "HR: <60 or >100, K <normal range>"),
        ("Age: <u>**45**</u> &amp; well<!-- gout -->", "Age: 45 & well"),
        ("Dose: 5*3*2 of 10<sup>9</sup>, ~5 or ~6", "Dose: 5*3*2 of 10^9, ~5 or ~6"),
        (
            "Name: Jo\n<table><tr><td>Sex</td><td>F</td><td>HR</td><td>90</td></tr></table>",
            "Name: Jo\nSex | F | HR | 90",
        ),
        (
            "Age: 4\n\n| | Na | K |\n|-|-|-|\n| Today | | 4.1 |\n| Before | 140 | 5 |",
            "Age: 4\nToday | K: 4.1\nBefore | Na: 140 | K: 5",
        ),
    ],
)
def test_cleaning_loses_and_moves_no_value(data, text, cleaned):
    assert with_brief(data, f"You see this.\n\n{text}") == f"You see this.\n{cleaned}"


@pytest.mark.parametrize(
    "top",
    [
        "# Gout Flare",
        "Gout Flare",
        "**Gout Flare**",
        "# School of Medicine\n\n## Appendix B\n\n## A Bad Gout Flare",
        "Age: 50\n\nCase Title / Topic: Gout Flare",
        "Age: 50\n\n**Title**\n\nGout Flare",
        "Age: 50\n\n## Case 3: Gout Flare",
        "| Case name | Gout Flare |\n|-|-|\n| Age | 50 |",
        "Patient: Jo Ruiz\n\n# Gout",
        "# Gout: Is Your Team Ready?",
        "<h1>Gout Flare</h1>",
        "# Gout Flare Case\n\nWelcome to the gout flare case.",
        "| | |\n|-|-|\n| **Ours**  **SIMULATION CASE TITLE:** Mr. R (Diagnosis – Gout Flare)  **AUTHORS:** None | |",
    ],
)
def test_a_title_goes_however_it_is_set(data, top):
    briefing = with_brief(data, f"{top}\n\nYou see a man with a sore toe.\n\n## Gout Flare, page 2\n\nBP 120/80")
    assert "gout" not in briefing.lower() and briefing.endswith("You see a man with a sore toe.\nBP 120/80")


@pytest.mark.parametrize(
    "text",
    [
        "## Instructions\n## Ana Ruiz\n## Ms. Ruiz has a cough.\n## Interview the patient\n## and\n## Advise her.",
        "# Chief complaint: cough\n# Known asthma",
        "# Break the bad news to the family\n# Time limit 10 minutes",
        "Elderly woman found on the floor\nHR 110",
        "Ana Ruiz, 40\nCough for a week",
        "A 40-year-old woman with a cough\nScenario: You are the intern",
        "## 1.1. Hospital course: 52 yr old female POD 2 s/p colectomy\n## 1.2. Past Medical History: GERD",
        "## Past surgery: Cholecystectomy\n## Home meds: Warfarin",
        "# Case 2: 7-year-old with asthma, on day 3 of steroids\nBP 100/60",
    ],
)
def test_instructions_stay_even_if_they_are_headings(data, text):
    assert with_brief(data, text) == text.replace("## ", "").replace("# ", "")


def test_a_scenario_with_no_environment_runs_on_what_the_clinician_was_told(cli, stage, data):
    shutil.rmtree(data / NAMES[0] / "environment_controller")
    stage.findings = [line("who feels weak", 2)]
    assert cli("run", data / NAMES[0], *ROLES, "--out", "run").status == 0
    assert "Finding: who feels weak" in stage.seen_by("doctor") and "Hyperkalemia" not in stage.seen_by("room")


def test_a_file_that_is_not_text_is_named_by_check_and_by_the_report(cli, stage, data):
    for name in "sp_actor/More.docx", "environment_controller/ecg.png":
        (data / NAMES[0] / name).write_bytes(b"\xff")
    warnings = [each["message"] for each in checked(cli, data)["problems"]]
    assert len(warnings) == 2 and f"{NAMES[0]}/sp_actor/More.docx is not text" in warnings[0]
    cli("run", data, *ROLES, "--out", "run")
    assert "2 of the scenarios' files are not text" in " ".join(cli.report()["warnings"])


@pytest.mark.parametrize(
    "table",
    [
        "Potassium;6,8;mmol/L\nSodium;140;mmol/L",
        "Potassium\t6,8\tmmol/L",
        'Potassium,"6,8",mmol/L',
        "Potassium;6,8;mmol/L",
    ],
)
def test_a_decimal_comma_is_not_taken_for_a_separator(data, table):
    (data / NAMES[0] / "environment_controller" / "A.csv").write_text(table)
    assert bedside.load_cases(data / NAMES[0])[0].environment[0] == "Potassium | 6,8 | mmol/L"


def test_a_line_break_in_a_cell_does_not_join_its_values(data):
    (data / NAMES[0] / "environment_controller" / "A.csv").write_text('Glucose,"45\n110",mg/dL')
    assert bedside.load_cases(data / NAMES[0])[0].environment[0] == "Glucose | 45 110 | mg/dL"


def test_the_export_has_every_file_that_the_original_s_analysis_reads(cli, stage, data):
    cli("run", data, *ROLES, "--clinician", "doctor", "--judge", "judge", "--repeats", 2, "--out", "run")
    assert cli("export", "run", "--format", "medsp1000", "--out", "results").status == 0
    markers = sorted(Path("results/status/judge/doctor").glob("*.txt"))
    folders = [Path(marker.read_text().strip()) for marker in markers]
    assert len(set(folders)) == 6 and markers[0].name == "case.a-1_scenario1_seed0.txt" and folders[0].is_absolute()
    assert sorted(folders) == sorted(file.parent.resolve() for file in Path("results").rglob("final_evaluation.json"))
    evaluation, materials, models = (
        json.loads((folders[0] / f"{name}.json").read_text("utf-8"))
        for name in ("final_evaluation", "materials", "run_models")
    )
    marks = [mark for group in evaluation.values() if isinstance(group, dict) for mark in group.values()]
    assert (marks.count(True), len(marks)) == (3, 5) and models["models"]["examinee"] == "doctor"
    assert Path(materials["roles"]["examinee"]["role_dir"]).parent.as_posix() == NAMES[0]
