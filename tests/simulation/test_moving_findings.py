import re

import pytest

from bedside import InputError

from helpers import Visit

BASE = """
patient: {age: 40 years, sex: male, weight: 80 kg}
briefing: You are the doctor.
opening: I feel awful.
unlisted: {tests: normal}
rubric: [{competency: PC, text: Is kind}]
"""
MOVING = """
findings: {ph: <ph>, vitals: "BP <systolic>/60, pulse 118"}
values:
  ph:
    start: 7.16
    moves: [{to: 7.00, over: 4 h}, {when: {did: insulin}, to: 7.36, over: 4 h}]
  systolic:
    start: 90
    at_most: 115
    moves: [{when: {did: iv_fluids}, by: 10, over: 20 min, fades: 100 min}]
"""
BOLUS = "Normal saline 500 mL IV bolus"


def read(visit, action):
    visit.do(action, "Wait for results")
    return visit.events("resulted")[-1].text


def test_a_value_follows_time_and_then_treatment_from_where_it_had_got_to(case_from):
    visit = Visit(case_from(BASE + MOVING))
    assert read(visit, "pH").startswith("7.16 (7.35")
    visit.do(f"Wait {120 - visit.encounter.events[-1].minute:g} minutes", "Insulin 8 units IV", "Wait 119 minutes")
    visit.do("Insulin 8 units IV")  # which does not start the recovery again
    assert read(visit, "pH").startswith("7.22")
    visit.do("Wait 10 hours")
    assert read(visit, "pH").startswith("7.36")


def test_each_bolus_adds_to_the_pressure_up_to_a_limit_and_wears_off(case_from):
    visit = Visit(case_from(BASE + MOVING))
    assert "BP 100/60" in visit.do(BOLUS, "Wait 20 minutes", "Vital signs")
    assert "BP 115/60" in visit.do(BOLUS, BOLUS, BOLUS, "Wait 20 minutes", "Vital signs")
    assert "BP 90/60" in visit.do("Wait 3 hours", "Vital signs")


def test_an_order_that_hangs_on_a_moving_value_is_done_when_it_gets_there(case_from):
    visit = Visit(case_from(BASE + MOVING))
    visit.do({"verb": "give", "name": "morphine", "dose": "2 mg", "route": "iv", "condition": "systolic > 97"})
    assert "morphine" not in visit.ordered
    visit.do(BOLUS, "Wait 1 hour")
    assert 15 <= visit.events("ordered")[-1].minute <= 25 and visit.ordered[-1] == "morphine"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("ph: <ph>", "ph: <hp>", "under values"),
        ("to: 7.00", "to: 7, by: 1", "either to or by"),
        ("{did: insulin}", "{not: {did: insulin}}", "cannot use not"),
    ],
)
def test_a_faulty_value_is_named(case_from, old, new, message):
    with pytest.raises(InputError, match=message):
        case_from(BASE + MOVING.replace(old, new))


def test_a_consultant_knows_the_results_and_a_stain_waits_for_its_specimen(case_from):
    visit = Visit(
        case_from(
            BASE
            + """
instant_results: true
findings: {ecg: ST elevation., cardiology: Get an ECG first., joint_fluid_gram_stain: Cocci in clusters.}
instead:
  cardiology: [{when: {seen: ecg}, text: I am on my way.}]
  joint_fluid_gram_stain: [{when: {not: {did: surgery}}, text: No specimen has come., is_result: false}]
"""
        )
    )
    seen = visit.do("Consult cardiology", "Synovial fluid Gram stain", "ECG")
    assert "Get an ECG first" in seen and "No specimen has come" in seen
    seen = visit.do("Consult cardiology", "Laparotomy", "Synovial fluid Gram stain")
    assert "on my way" in seen and "Cocci" in seen


def test_a_consultant_knows_a_result_that_came_while_they_were_on_their_way(case_from):
    findings = "findings: {ecg: ST elevation., cardiology: Get an ECG.}\n"
    visit = Visit(case_from(BASE + findings + "instead: {cardiology: [{when: {seen: ecg}, text: A heart attack.}]}"))
    assert "Cardiology: A heart attack." in visit.do("Consult cardiology", "ECG", "Wait for all results")


def test_a_wider_examination_neither_shows_nor_counts_as_a_targeted_one(case_from):
    plain, hidden = (
        Visit(case_from(BASE + more))
        for more in ("", "findings: {saddle_sensation: Numb.}\ntargeted: saddle_sensation")
    )
    assert hidden.do("Neurological exam") == plain.do("Neurological exam")
    assert "saddle_sensation" not in hidden.events("ordered")[0].counts_as and "Numb" in hidden.do(
        "Test saddle sensation"
    )


def test_a_scripted_normal_result_has_the_form_of_a_default_one(case_from):
    scripted = """
findings:
  sodium: 141 mmol/L
  potassium: Potassium 4.4 mmol/L.
  hemoglobin: 15.1 g/dL
  platelets: 231,000/uL
  inr: 1.1
  calcium: normal
  lipid_panel: normal
  hematocrit: 45%
  rbc: normal
  urine_wbc: 1-3 per high-power field
  blood_smear: normal
"""
    actions = "Electrolytes", "Calcium", "CBC", "INR", "Lipid panel", "Urine white cells", "Wait for all results"
    with_script, without = (Visit(case_from(BASE + more)).do(*actions) for more in (scripted, ""))
    assert with_script != without and re.sub(r"\d", "0", with_script) == re.sub(r"\d", "0", without)


def test_a_value_in_another_unit_gets_no_range_and_check_warns_of_what_stands_out(case_from, cli, tmp_path):
    text = BASE + "findings: {creatinine: 88 µmol/L, cbc: 'Hb 9, WBC 12'}"
    assert read(Visit(case_from(text)), "Creatinine") == "88 µmol/L"
    (tmp_path / "told.yaml").write_text(text, "utf-8")
    warned = cli("check", "told.yaml").out
    assert all(words in warned for words in ("form of its default", "is one line", "have no result"))


def test_a_monitor_reports_when_its_recording_is_over(case_from):
    assert "due in 30 d" in Visit(case_from(BASE)).do("Event monitor for 30 days")
    assert "due in 14 d" in Visit(case_from(BASE)).do("Event monitor")


def test_a_test_is_repeated_in_one_turn_only_after_a_treatment(case_from):
    visit = Visit(case_from(BASE + MOVING.replace("did: iv_fluids", "did: iv_fluids, dose: at least 5 mL/kg")))
    visit.do("Vital signs", "Vital signs", BOLUS, "Vital signs")
    assert visit.ordered.count("vitals") == 2
