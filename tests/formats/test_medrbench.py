import json
import re

import pytest

import bedside
from bedside.formats.loading import collect

from helpers import playing
from stage import enveloped, line, questions, verdict, whole

SUMMARY = """The report is of a SPOILER.

- **Patient Information:** 40-year-old man.
- **Chief Complaint**: Cough.
- Physical Examination:
  – Crackles at the right base.
- **Ancillary Tests:**
  - Imaging:
    - Chest X-ray: Right lower lobe opacity.
  - Blood: White cells 14. Sodium 128. Final diagnosis: SPOILER.
  - Follow-up imaging: SPOILER.
- Procedural Findings: Pus at bronchoscopy.
- **Treatment and Course:**
  - SPOILER.
- Outcomes: SPOILER.

---"""
DIAGNOSIS = {
    "case_summary": SUMMARY,
    "differential_diagnosis": "SPOILER",
    "final_diagnosis": "SPOILER",
    "diagnosis_results": "Legionnaires' disease.",
}
TREATMENT = {
    "case_summary": "- Patient Demographics: A man.\n- Final Diagnostic Results: Legionella.\n- Outcome: SPOILER",
    "treatment_planning_analysis": "SPOILER",
    "treatment_plan_results": "Give azithromycin for 10 days.",
}
ASKS = {"speak": "", "actions": ["Chest X-ray and PET scan"], "eos": False}
CONCLUDES = {"speak": "", "actions": [], "eos": True, "diagnosis": "Legionnaires' disease"}


def written(folder, **parts):
    records = {
        key: {"raw_case": "SPOILER", "generate_case": part, "body_category": ["Lungs"], "checked_rare_disease": ["x"]}
        for key, part in parts.items()
    }
    (path := folder / "cases.json").write_text(json.dumps(records))
    return path


def room(request):
    film = {"action": 1, "part": "Chest X-ray", "status": "executed", "findings": [line("Right lower lobe opacity", 1)]}
    return {"actions": [film, {"action": 1, "part": "PET scan", "status": "unsupported"}], "events": []}


@pytest.fixture
def play(server, tmp_path):
    def run(path, *turns, **settings):
        def judge(request):
            return enveloped(request, dict.fromkeys(questions(request), verdict(True, 1, "azithromycin")))

        roles = {"doctor": playing(*turns), "room": room, "judge": judge}
        server.script = lambda request: roles[request["model"]](request)
        run = bedside.run(path, clinician="doctor", out=tmp_path / "run", progress=False, **settings)
        return run.report(), [whole(each) for each in server.requests if each["model"] == "doctor"]

    return run


def test_a_summary_is_divided_into_the_briefing_and_one_result_for_each_sentence(tmp_path):
    (case,) = bedside.load_cases(written(tmp_path, PMC1=DIAGNOSIS))
    assert (case.id, case.tags, case.specialty) == ("PMC1-diagnosis", ("diagnosis", "rare"), "Lungs")
    assert case.briefing.endswith("Chief Complaint: Cough.\nPhysical Examination:\n  Crackles at the right base.")
    assert case.environment == (
        "Imaging: Chest X-ray: Right lower lobe opacity.",
        "Blood: White cells 14.",
        "Blood: Sodium 128.",
        "Procedural Findings: Pus at bronchoscopy.",
    )
    assert "SPOILER" not in case.content


@pytest.mark.parametrize("max_turns", [None, 1])
def test_the_tests_asked_for_have_a_precision_and_a_recall(play, tmp_path, server, cli, max_turns):
    report, prompts = play(written(tmp_path, PMC1=DIAGNOSIS), ASKS, CONCLUDES, simulator="room", max_turns=max_turns)
    assert "opacity" not in prompts[0] and "opacity" in prompts[1] and "Sodium" not in prompts[1]
    assert f"Turns left: {max_turns or 5}" in prompts[0]
    assert report["tests"] == {"requested": 2, "answered": 1, "held": 4, "obtained": 1}
    assert report["diagnosis_accuracy"] == 1 and sum(each["model"] == "room" for each in server.requests) == 1
    assert re.search(r"precision +50% 1/2.*recall +25% 1/4", cli("report", "run").out, re.S)


def test_the_oracle_setting_is_the_vignette(play, tmp_path):
    report, (prompt,) = play(written(tmp_path, PMC1=DIAGNOSIS), CONCLUDES, format="vignette")
    assert "Sodium 128" in prompt and "SPOILER" not in prompt and report["diagnosis_accuracy"] == 1


@pytest.mark.parametrize("form", ["encounter", "vignette"])
def test_a_treatment_is_one_question_that_a_judge_grades(play, tmp_path, cli, form):
    answer = {"speak": "I would give azithromycin.", "actions": [], "eos": True}
    report, (prompt,) = play(written(tmp_path, PMC1=TREATMENT), answer, judge="judge", format=form)
    assert "Legionella" in prompt and not re.search("SPOILER|azithromycin|Give your diagnosis", prompt)
    assert report["items"]["met"] == 1 and report["diagnosis_accuracy"] is None
    assert cli("report", "run", "--html", "report.html").status == 0


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"case_summary": SUMMARY + "\n" + SUMMARY}, "is of 2 patients"),
        ({"case_summary": "Please provide the report."}, "describes no patient"),
        ({"case_summary": SUMMARY.partition("- **Ancillary")[0]}, "no Ancillary Tests"),
        ({"diagnosis_results": "cough."}, "names the answer"),
        ({"diagnosis_results": None}, "neither diagnosis_results"),
        ({"case_summary": None}, "case_summary"),
    ],
)
def test_a_record_that_cannot_be_run_is_skipped_by_name(tmp_path, change, reason):
    found = collect([written(tmp_path, PMC1=DIAGNOSIS, PMC2=DIAGNOSIS | change)])
    assert len(found.cases) == 1 and re.search(f"PMC2: .*{reason}", str(found.skipped[0]))


def test_no_real_record_shows_the_clinician_its_report_or_its_answer(public_data, play, tmp_path):
    folder = public_data / "medrbench"
    found = collect([folder])
    assert (len(found.cases), len(found.skipped)) == (43, 2)
    for file in folder.glob("*.json"):
        records = json.loads(file.read_text("utf-8"))
        for record in records.values():
            record["raw_case"] = "SPOILER"
            for name in record["generate_case"].keys() - {"case_summary"}:
                record["generate_case"][name] += " SPOILER"
        (tmp_path / file.name).write_text(json.dumps(records))
    report, prompts = play([tmp_path / "diagnosis.json", tmp_path / "treatment.json"], CONCLUDES, format="vignette")
    assert report["scored"] == 43 and not any("SPOILER" in prompt for prompt in prompts)
    assert not any(re.search(r"^(Treatment|Outcome|Follow-Up)[^:\n]*:", prompt, re.M) for prompt in prompts)
