import json

import pytest

import bedside
from bedside.formats.loading import collect

from helpers import OSCE

RECORD = {
    "id": 7,
    "question": "Which of the following is the most likely diagnosis for the patient?",
    "context": ["A 30-year-old man has an itchy rash", "It began a week ago", "Examination shows burrows."],
    "options": {"A": "Eczema", "B": "Scabies"},
    "answer": "Scabies",
    "answer_idx": "B",
    "facts": ["1. The man has an itchy rash.", "2. It began a week ago.", "3. Examination shows burrows."],
    "patient": {"age": "30 years"},
}


def written(folder, *records):
    (path := folder / "skin.jsonl").write_text("\n\n".join(map(json.dumps, records)))
    return path


def test_the_clinician_starts_from_the_first_sentence(tmp_path):
    (case,) = bedside.load_cases(written(tmp_path, RECORD))
    assert (case.id, case.briefing) == (
        "skin-7",
        "Assess and diagnose the patient.\nA 30-year-old man has an itchy rash.",
    )
    assert case.script == ("The man has an itchy rash.", "It began a week ago.")
    assert "Examination shows burrows." in case.environment
    assert (case.diagnosis.name, case.diagnosis.wrong_choices) == ("Scabies", ("Eczema",))
    assert case.vignette == "A 30-year-old man has an itchy rash. It began a week ago. Examination shows burrows."


def test_a_question_that_is_not_for_the_diagnosis_is_put_to_the_clinician(tmp_path):
    (case,) = bedside.load_cases(written(tmp_path, RECORD | {"question": "Which of the following drugs is best?"}))
    assert case.briefing.endswith("In place of a diagnosis, answer this: Which drugs is best?")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"facts": []}, "no facts"),
        ({"context": []}, "context"),
        ({"answer_idx": "E"}, "none of the options"),
        ({"context": ["A man has scabies"]}, "names the answer"),
    ],
)
def test_a_record_that_cannot_be_run_is_skipped_by_its_line(tmp_path, change, reason):
    found = collect([written(tmp_path, RECORD, RECORD | {"id": 8} | change)])
    assert len(found.cases) == 1 and "skin.jsonl:3: " in str(found.skipped[0]) and reason in str(found.skipped[0])


def test_a_folder_may_hold_other_json_lines(tmp_path):
    written(tmp_path, RECORD)
    (tmp_path / "osce.jsonl").write_bytes(OSCE.read_bytes())
    assert {case.id.partition("-")[0] for case in collect([tmp_path]).whole().cases} == {"skin", "osce"}


def test_every_real_record_loads_and_no_briefing_has_its_answer(public_data):
    cases = bedside.load_cases(public_data / "mediq")
    assert len(cases) == 50
    assert not any(case.diagnosis.name.casefold() in case.briefing.casefold() for case in cases)
