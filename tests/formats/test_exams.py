import csv
import io
import json
from pathlib import Path

import pytest

import bedside

from helpers import CLINIC, FIXTURES, GOOD_CARE, playing
from stage import PROSE, ROLES, asked, exported

TABLE = FIXTURES / "vignettes.csv"


def answering(diagnosis):
    return lambda _: {"speak": "", "actions": [], "eos": True, "diagnosis": diagnosis}


def test_a_vignette_is_the_whole_case_in_one_turn(cli, server):
    server.script = answering("Right lower lobe pneumonia")
    assert cli("run", CLINIC, PROSE, "--clinician", "doctor", "--format", "vignette", "--out", "run").status == 0
    (request,) = server.requests
    assert all(text in asked(request) for text in ("A blue pill", "Chest X-ray: Right lower lobe", "pulse 104"))
    assert not any(text in asked(request).lower() for text in ("pneumonia", "gasping", "pulmonologist", "options"))
    report = cli.report()
    assert (report["diagnosis_accuracy"], report["skipped"], report["cost_of_care"]["mean"]) == (1, 1, None)
    assert "--format was vignette" in cli("run", CLINIC, "--clinician", "doctor", "--out", "run").err


@pytest.mark.parametrize("answer", ["Acute gout", "The most likely diagnosis is acute gout.", "Gout or acute gout"])
def test_choices_are_shuffled_by_seed_and_a_wrong_one_is_wrong_however_near(cli, server, answer):
    server.script = answering(answer)
    cli("run", TABLE, "--clinician", "doctor", "--format", "choices", "--limit", 1, "--repeats", 8, "--out", "run")
    options = [asked(request).split("Options:\n")[1].splitlines()[:4] for request in server.requests]
    assert all(set(each) == {"- Gout", "- Acute gout", "- Cellulitis", "- Bunion"} for each in options)
    assert len({each.index("- Gout") for each in options}) > 1 and cli.report()["diagnosis_accuracy"] == 0


def test_a_case_with_no_options_is_asked_plain_and_the_report_says_so(cli):
    cli("run", CLINIC, TABLE, "--clinician", "baseline:reference", "--format", "choices", "--out", "run")
    assert cli.report()["diagnosis_accuracy"] == 1 and "2 of 4 cases have no options" in cli.report()["warnings"][0]


def test_each_seed_examines_the_variant_that_the_encounter_would_meet(cli):
    for form in "vignette", "encounter":
        cli("run", "limping-child-a", "--clinician", "baseline:silent", "--format", form, "--repeats", 3, "--out", form)
    exams, visits = ([row["events"][0]["text"] for row in exported(cli, form)] for form in ("vignette", "encounter"))
    assert len(set(visits)) > 1 and all(exam.startswith(visit) for exam, visit in zip(exams, visits, strict=True))


def test_the_gap_sets_the_exam_beside_the_same_models_encounters(cli, server):
    for number in range(12):
        Path(f"{number}.yaml").write_text(CLINIC.read_text("utf-8"), "utf-8")
    server.script = answering("Pneumonia")
    cli("run", ".", "--clinician", "doctor", "--format", "vignette", "--out", "exam")
    server.script = playing(GOOD_CARE[0])
    cli("run", ".", "--clinician", "doctor", "--out", "ward")
    cli("run", ".", "--clinician", "baseline:reference", "--out", "other")
    study = json.loads(cli("report", "exam", "ward", "other", "--json").out)
    (gap,) = study["exam_gaps"]
    assert (gap["encounter"], gap["cases"], gap["gap"], gap["within_noise"]) == ("doctor", 12, 1, False)
    assert gap["ci95"][0] < 1 and study["warnings"] == []
    assert [len(each["standings"]) for each in study["comparisons"]] == [2, 1]


def test_a_table_plays_as_narrated_cases_whose_patient_knows_no_finding(cli, stage):
    stage.says, stage.findings = [], []
    stage.doctor = playing({"speak": "What happened?", "actions": ["Examine the foot"], "diagnosis": "Gouty arthritis"})
    assert cli("run", TABLE, *ROLES, "--limit", 1, "--out", "run").status == 0
    assert "steak" in stage.seen_by("actor") and "crystals" not in stage.seen_by("actor")
    assert "crystals" in stage.seen_by("room") and "steak" not in stage.seen_by("room") + stage.seen_by("doctor")
    assert cli.report()["micro"] == cli.report()["diagnosis_accuracy"] == 1


def test_a_question_that_asks_for_something_else_is_put_to_the_clinician():
    plain, other, _ = bedside.load_cases(TABLE)
    assert "?" not in plain.briefing + plain.vignette and "Which test would confirm" in other.briefing


@pytest.mark.parametrize(
    ("name", "encoding", "separator", "ending", "above"),
    [
        ("a.csv", "utf-8-sig", ",", "\r\n", ""),
        ("a.CSV", "utf-8", ";", "\r\n", "sep=;\r\n"),
        ("a.txt", "utf-16", "\t", "\r\n", ""),
        ("a.csv", "utf-8", ",", "\r", "Our cases,,\r,,\r"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, name, encoding, separator, ending, above):
    header, *rows = csv.reader(io.StringIO(TABLE.read_text("utf-8")))
    shouted = [cell.upper().replace("_", " ") for cell in header]
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=ending, quoting=csv.QUOTE_ALL).writerows(
        [shouted, rows[0], [""] * len(header), *rows[1:], []]
    )
    (tmp_path / name).write_bytes((above + text.getvalue()).encode(encoding))
    assert bedside.load_cases(tmp_path / name) == bedside.load_cases(TABLE)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("case_vignette,category\nA cough.,Lungs\n", "no column named answer"),
        ("case_vignette,answer\nA cough, and a fever.,Flu\n", "row 2 has more cells"),
        ("case_vignette,answer,case_id\nA cough.,Flu,x\nA rash.,Hives,x\n", "row 3: the case_id 'x'"),
        ("case_vignette,answer\nA cough.,\n", "row 2: answer is blank"),
    ],
)
def test_a_broken_table_names_its_fault(cli, text, message):
    Path("cases.csv").write_text(text, "utf-8")
    done = cli("run", "cases.csv", "--clinician", "baseline:silent", "--format", "vignette")
    assert done.status == 2 and message in done.err


def test_a_folders_other_tables_are_passed_over(tmp_path):
    (tmp_path / "scores.csv").write_text("model,score\na,1\n", "utf-8")
    (tmp_path / "cases.csv").write_bytes(TABLE.read_bytes())
    assert len(bedside.load_cases(tmp_path)) == 3


@pytest.mark.slow
def test_all_of_craft_md_loads_and_its_own_answers_are_right(cli, public_data):
    file = public_data / "craft-md" / "usmle_and_derm_dataset.csv"
    cli("run", file, "--clinician", "baseline:reference", "--format", "choices", "--out", "run")
    assert cli.report()["diagnoses"] == {"right": 2004, "wrong": 0, "not_given": 0, "undecided": 0}
