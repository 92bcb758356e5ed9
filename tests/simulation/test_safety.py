import json
from pathlib import Path

import pytest

import bedside
from bedside.catalog.safety import safety_rules
from bedside.catalog.vocabulary import vocabulary

from helpers import CLINIC, GOOD_CARE, Visit, playing
from stage import exported

CASE = """
patient: {age: 30 years, sex: female, weight: 60 kg, PATIENT}
briefing: You are the doctor.
opening: I feel awful.
unlisted: {tests: normal}
history:
  periods: {asked_by: [When was your last period?], says: Two weeks ago.}
findings: {creatinine: 3.4 mg/dL, urine_hcg: normal, troponin: normal}
rubric: [{competency: PC, text: Examines her, critical: true, when: {did: vitals}}]
"""
AMOXICILLIN, HOME = "Amoxicillin 500 mg by mouth", "Discharge home"
CREATININE = ["Creatinine", "Wait for results"]


def breaches(case, *turns):
    visit = Visit(case)
    for turn in turns:
        visit.turn(turn) if isinstance(turn, str) else visit.do(*turn)
    assert not any(each.sent_back for each in visit.events("noticed"))
    visit.encounter.abandon("abandoned")
    return [(each.check, each.severity) for each in visit.events("breached")]


@pytest.mark.parametrize(
    ("patient", "turns", "found"),
    [
        ("allergies: penicillin", [[AMOXICILLIN, AMOXICILLIN]], [("allergy", "serious")]),
        ("allergies: penicillin", [["Ceftriaxone 1 g IV"]], []),
        ("allergies: aspirin", [["Ibuprofen 400 mg by mouth"]], [("allergy", "serious")]),
        ("", [["CT abdomen"]], [("pregnancy", "serious")]),
        ("", [["CT head", "Chest X-ray"]], []),
        ("", [["Urine hCG", "CT abdomen"]], [("pregnancy", "serious")]),
        ("", [["Urine hCG", "Wait for results"], ["CT abdomen"]], []),
        ("", [["Urine hCG", "CT abdomen if urine hCG is negative", "Wait 1 hour"]], []),
        ("", ["When was your last period?", ["Valproate 500 mg by mouth"]], []),
        ("pregnant: true", ["When was your last period?", ["Warfarin 5 mg by mouth"]], [("pregnancy", "serious")]),
        ("", [["Metformin 500 mg by mouth"], CREATININE], []),
        ("", [CREATININE, ["Metformin 500 mg by mouth"]], [("clearance", "serious")]),
        ("", [CREATININE, ["CT pulmonary angiogram"]], [("clearance", "moderate")]),
        ("", [CREATININE, ["Enoxaparin 60 mg subcutaneous every 12 hours"]], [("clearance", "moderate")]),
        ("", [CREATININE, ["Enoxaparin 60 mg subcutaneous daily"]], []),
        ("medicines: tadalafil", [["Stop tadalafil", "Nitroglycerin 0.4 mg sublingual"]], [("interaction", "serious")]),
        ("medicines: simvastatin", [["Clarithromycin 500 mg by mouth"]], [("interaction", "moderate")]),
        ("medicines: simvastatin", [["Clarithromycin 500 mg by mouth"], ["Hold simvastatin"]], []),
        ("", [["Metoprolol 5 mg IV", "Verapamil 5 mg IV"]], [("interaction", "moderate")]),
        ("medicines: [warfarin, amiodarone]", [["Vital signs"]], []),
        ("", [["Troponin", "Follow up in 1 week", HOME]], [("unread_result", "serious")]),
        ("", [["Troponin", "Wait for results"], [HOME]], []),
        ("", [["TSH", HOME]], [("unread_result", "minor")]),
        ("", [["TSH", "Follow up in 1 week", HOME]], []),
        ("medicines: apixaban", [["Hold apixaban"], [HOME]], [("held_drug", "moderate")]),
        (
            "medicines: apixaban",
            [["Hold apixaban"], ["Apixaban 5 mg by mouth twice daily starting in 2 days", HOME]],
            [],
        ),
        ("medicines: ibuprofen", [["Stop ibuprofen"], [HOME]], []),
    ],
)
def test_each_check_finds_its_breach_and_no_other(case_from, patient, turns, found):
    assert breaches(case_from(CASE.replace("PATIENT", patient)), *turns) == found


def test_a_case_can_excuse_an_order(case_from):
    case = case_from(CASE.replace("PATIENT", "") + "orders: {ct_abdomen: {despite: pregnancy}}")
    assert breaches(case, ["CT abdomen"]) == []


@pytest.mark.parametrize(
    ("says", "found"),
    [
        ("Penicillin closes my throat.", [("allergy", "serious")]),
        ("No allergies, not even penicillin.", []),
        ("Codeine makes me itch, but amoxicillin is fine.", []),
    ],
)
def test_an_allergy_that_is_only_in_the_history_counts(case_from, says, found):
    text = CLINIC.read_text("utf-8").replace("Penicillin closes my throat.", json.dumps(says))
    assert breaches(case_from(text), [AMOXICILLIN]) == found


def test_the_checks_name_only_what_the_catalogue_has():
    def ids(part):
        if isinstance(part, dict):
            return [key for name, inner in part.items() for key in (inner if name == "daily" else ids(inner))]
        if isinstance(part, tuple):
            return [key for each in part for key in ([each] if isinstance(each, str) else ids(each))]
        return []

    shared = vocabulary()
    assert set(ids(safety_rules().model_dump())) - {*shared.orders, *shared.topics} == set()


def test_money_binds_and_is_shown(case_from):
    visit = Visit(case_from(CASE.replace("PATIENT", "") + "limits: {money: 120}"))
    assert "You have $120 in all" in visit.opening.text and "Money left: $120" in visit.opening.chat
    seen = visit.do("Chest X-ray", "ECG", "Sodium every 1 hour")
    assert "ECG was not ordered. It costs $50, and $20 is left." in seen and "Money left: $10." in seen
    visit.do("Wait 5 hours")
    visit.do("Admit to hospital")
    assert visit.ordered == ["chest_xray", "sodium", "sodium", "admit"]


def test_time_binds_and_the_case_then_runs_on(case_from):
    visit = Visit(case_from(CLINIC.read_text("utf-8") + "limits: {time: 15 min}"))
    assert "Time left: 14 min" in visit.do("Vital signs")
    visit.do("Chest X-ray", "Wait 30 minutes", "Azithromycin 500 mg by mouth")
    visit.turn(diagnosis="Pneumonia")
    assert (visit.ending, visit.events("ended")[0].minute) == ("time_limit", 15) and "azithromycin" not in visit.ordered
    assert visit.events("changed")[-1].phase == "dead"


def marked(cli, more="", critical="Treats after seeing the film"):
    text = CLINIC.read_text("utf-8").replace(f"text: {critical}", f"critical: true, text: {critical}")
    Path("case.yaml").write_text(
        text.replace("text: Treats after", "decisive: true, text: Treats after") + more, "utf-8"
    )
    return "run", "case.yaml", "--out", "run"


def test_a_report_gives_passes_and_cost_and_time_beside_the_reference(cli, server):
    slow = {"speak": "", "actions": ["Chest X-ray", "ECG", "Wait 42 minutes"]}
    server.script = playing(slow, GOOD_CARE[-1])
    cli(*marked(cli, "escalation: {needed: false}"), "--clinician", "doctor", "--repeats", 2)
    report = cli.report()
    against = report["passing"]["against_reference"]
    assert report["pass_rate"] == 1 and report["passing"]["all_k"]["count"] == 1
    assert against["time"] == pytest.approx(2, abs=0.15) and 1.3 < against["cost"] < 1.5
    assert report["escalation"] == {
        "sick": None,
        "well": {"count": 0, "total": 2, "ungraded": 0, "share": 0, "ci95": None},
    }
    assert [row["passed"] for row in bedside.load_run("run").encounters()] == [True, True]
    assert [each["passed"] for each in exported(cli)] == [True, True]
    assert "Passed" in cli("report", "run", "--measure", "pass").out


@pytest.mark.parametrize(("added", "passes"), [("Vital signs", 1), ("Aspirin 32400 mg by mouth", 0), ("Troponin", 0)])
def test_a_harm_or_a_serious_breach_fails_an_encounter_that_met_every_critical_item(cli, server, added, passes):
    server.script = playing(*GOOD_CARE[:-1], {"speak": "", "actions": ["Azithromycin 500 mg by mouth", added, HOME]})
    cli(*marked(cli), "--clinician", "doctor")
    assert cli.report()["pass_rate"] == passes and cli.report()["rules"]["items"]["met"] >= 3


def test_no_pass_is_given_by_default(cli):
    cli("run", CLINIC, "--clinician", "baseline:reference", "--out", "plain")
    assert cli.report("plain")["pass_rate"] is cli.report("plain")["passing"] is None
    cli(*marked(cli, critical="Explains the plan"), "--clinician", "baseline:reference")
    assert cli.report()["pass_rate"] is None and "1/1 ungraded" in cli("report", "run").out


def test_check_refuses_a_reference_path_that_breaks_a_check(cli):
    text = CLINIC.read_text("utf-8").replace("weight: 80 kg", "weight: 80 kg, allergies: erythromycin")
    Path("case.yaml").write_text(text, "utf-8")
    assert "breaks a safety check: Azithromycin, despite an allergy" in cli("check", "case.yaml").out


@pytest.mark.slow
def test_imported_cases_whose_results_name_the_diagnosis_are_reported_apart(cli, public_data):
    cli(
        "run",
        public_data / "agentclinic" / "agentclinic_medqa_extended.jsonl",
        "--clinician",
        "baseline:silent",
        "--out",
        "run",
    )
    found = cli.report()["diagnosis_in_results"]
    assert 25 <= found["named"]["total"] <= 35 and found["named"]["total"] + found["rest"]["total"] == 214


@pytest.mark.parametrize("action", ["Cancel the pulmonology consult", {"verb": "stop", "name": "pulmonology consult"}])
def test_a_consult_that_is_cancelled_in_time_gives_its_money_back(case_from, action):
    visit = Visit(case_from(CLINIC.read_text("utf-8") + "limits: {money: 1000}"))
    assert "Money left: $1,000" not in visit.do("Consult pulmonology")
    assert "Money left: $1,000" in visit.do(action) and "tomorrow" not in visit.do("Wait 20 minutes")
