import pytest

from bedside.grading.rules import grade

from helpers import CLINIC, Visit


def statuses(visit):
    return [verdict.status for verdict in grade(visit.encounter.case, visit.encounter.events).verdicts]


def test_a_met_rule_cites_its_events_and_an_item_with_no_rule_stays_ungraded(clinic):
    visit = Visit(clinic)
    for step in clinic.reference:
        visit.play(step.turn())
    result = grade(clinic, visit.encounter.events)
    assert statuses(visit) == ["met", "met", "met", "met", "ungraded"] and result.harms == []
    assert [visit.encounter.events[number].type for number in result.verdicts[2].evidence] == ["resulted", "ordered"]


def test_an_answer_cannot_guide_an_order_in_the_same_turn(clinic):
    visit = Visit(clinic)
    visit.turn("Any allergies?", ["Amoxicillin 500 mg PO"])
    assert statuses(visit)[0] == "not_met"
    assert [harm.severity for harm in grade(clinic, visit.encounter.events).harms] == ["serious"]


def test_too_late_and_too_early_are_not_met(clinic):
    visit = Visit(clinic)
    visit.do("Chest X-ray", "Wait 11 minutes")
    visit.do("Vital signs", "Azithromycin 500 mg PO")
    visit.turn(eos=True)
    assert statuses(visit)[1:3] == ["not_met", "not_met"]


@pytest.mark.parametrize(
    ("first", "last", "status"), [("Pneumonia", "Asthma", "not_met"), ("Asthma", "Pneumonia", "met")]
)
def test_the_last_diagnosis_counts(clinic, first, last, status):
    visit = Visit(clinic)
    for diagnosis in (first, last, None, " "):
        visit.turn(diagnosis=diagnosis)
    assert statuses(visit)[3] == status


@pytest.mark.parametrize(
    ("rule", "turns", "met"),
    [
        ("{did: potassium}", [["Basic metabolic panel"]], True),
        ("{did: bmp}", [["Potassium"]], False),
        ("{did: [ecg, troponin, crp], at_least: 2}", [["ECG"], ["ECG"]], False),
        ("{did: [ecg, troponin, crp], at_least: 2}", [["ECG"], ["CRP"]], True),
        ("{did: blood_culture, before: {did: antibiotic}}", [["Blood cultures", "Vancomycin 1 g IV"]], True),
        ("{did: blood_culture, before: {did: antibiotic}}", [["Vancomycin 1 g IV", "Blood cultures"]], False),
        ("{did: vitals, after: {did: oxygen}, within: 5 min}", [["Wait 20 min"], ["Oxygen", "Vitals"]], True),
        ("{did: vitals, after: {did: oxygen}, within: 5 min}", [["Vitals", "Oxygen", "Wait 9 min"], ["Vitals"]], False),
        ("{seen: chest_xray, within: 25 min}", [["Chest X-ray", "Wait 50 min"], ["ECG"]], False),
        ("{did: ecg, after: {seen: chest_xray}, within: 5 min}", [["Chest X-ray", "Wait 50 min"], ["ECG"]], True),
        ("{all: [{did: ecg}, {not: {did: opioid}}]}", [["ECG"]], True),
        ("{all: [{did: ecg}, {not: {did: opioid}}]}", [["ECG"], ["Morphine 2 mg IV"]], False),
        ("{any: [{did: ecg}, {seen: chest_xray}]}", [["Chest X-ray"]], False),
        ("{did: iv_fluids, dose: at least 20 mL/kg}", [["Fluid bolus of 2 L, normal saline"]], True),
        ("{did: iv_fluids, dose: at least 20 mL/kg}", [["Normal saline 500 mL"]], False),
        ("{did: potassium_chloride, dose: at least 60 mmol/h}", [["KCl 40 mEq IV over 10 minutes"]], True),
    ],
)
def test_conditions(case_from, rule, turns, met):
    text = CLINIC.read_text().replace("rubric:\n", f"rubric:\n  - {{competency: PC, text: t, when: {rule}}}\n")
    visit = Visit(case_from(text))
    for actions in turns:
        visit.do(*actions)
    assert (statuses(visit)[0] == "met") is met
