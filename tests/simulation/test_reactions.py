"""A patient who relapses, reacts at any point, and can be given a thing twice, by drip, or no longer."""

import pytest

from bedside import load_cases
from bedside.grading.rules import grade

from helpers import Visit

RELAPSING = """
briefing: b
opening: o
unlisted: {tests: normal}
orders: {new_drug: {kind: treatment, name: Zebralol, asked_by: [zebralol], is_a: beta_blocker}}
findings: {creatinine: "1.1 mg/dL", vitals: Pulse 180}
phases:
  fast: {event: FAST, exits: [{upon: {did: cardioversion}, to: sinus}]}
  sinus: {event: SINUS, exits: [{after: 30 min, to: fast}]}
  low: {event: LOW, responsive: false}
  missed: {event: It was a tachycardia all along., ends: bad_outcome}
exits:
  - {upon: {did: amiodarone, infusion: true}, after: 10 min, to: low, during: [fast]}
  - {upon: {did: discharge}, to: missed}
developments:
  screams: {when: {did: cardioversion, before: {did: sedative}}, text: He screams.}
  prompt: {at: 50 min, unless: {did: cardiology}, by: Nurse, text: "Shall I page anyone?"}
diagnosis: Ventricular tachycardia
rubric: [{competency: PC, text: t, when: RULE}]
"""


@pytest.fixture
def visit(case_from):
    return Visit(case_from(RELAPSING.replace("RULE", "{did: ecg}")))


def test_one_shock_works_once_however_often_he_relapses(visit):
    assert "SINUS" in (first := visit.do("Cardiovert")) and "He screams." in first
    relapse = visit.do("Wait 40 minutes")
    assert "FAST" in relapse and "SINUS" not in relapse
    assert "SINUS" in (second := visit.do("Cardiovert")) and "screams" not in second


def test_a_shared_exit_holds_only_in_its_phases_and_counts_from_its_cause(visit):
    assert "LOW" not in visit.do("Amiodarone 150 mg IV over 10 minutes", "Wait 15 minutes")
    assert "LOW" not in visit.do("Amiodarone 1 mg/min IV") and "LOW" in visit.do("Wait 15 minutes")
    assert "No result is available" in visit.do("Feel the peripheral pulses")
    elsewhere = Visit(visit.encounter.case)
    assert "LOW" not in elsewhere.do("Cardiovert", "Amiodarone drip", "Wait 15 minutes")


@pytest.mark.parametrize(("first", "prompted"), [("Check vital signs", True), ("Consult cardiology", False)])
def test_a_cue_comes_only_while_it_is_needed(visit, first, prompted):
    assert (
        "Nurse: Shall I page anyone?" in visit.do(first) + visit.do("Wait 1 hour") + visit.do("Wait 1 hour")
    ) == prompted


def test_a_bad_outcome_is_told_only_when_nothing_more_can_be_earned(visit):
    assert "all along" not in (asked := visit.do("Discharge")) and "What is your diagnosis?" in asked
    assert "all along" in visit.turn(actions=["ECG"], diagnosis="Anxiety") and visit.ending == "bad_outcome"
    assert grade(visit.encounter.case, visit.encounter.events).verdicts[0].status == "not_met"


def test_a_unit_is_not_taken_for_a_test(visit):
    assert "1.1" not in visit.do("Magnesium level") + visit.do("Wait 2 hours")


@pytest.mark.parametrize(
    ("rule", "short", "enough"),
    [
        ("{did: antiarrhythmic, times: 2}", ["Amiodarone 150 mg IV"], "Procainamide 100 mg IV"),
        ("{did: iv_fluids, dose: at least 1 L, total: true}", ["Normal saline 500 mL IV"], "Ringer's lactate 0.5 L IV"),
        ("{did: amiodarone, infusion: true, dose: 0.5-1 mg/min}", ["Amiodarone 150 mg IV"], "amiodarone gtt 1 mg/min"),
        ("{did: amiodarone, infusion: false}", ["Amiodarone infusion"], "Amiodarone 150 mg IV push"),
        ("{did: beta_blocker}", ["Diltiazem 10 mg IV"], "Zebralol 5 mg"),
        ("{did: nsaid}", ["Prepare for ketorolac"], "Meloxicam 15 mg daily"),
        ("{did: ceftriaxone}", ["Admit for pneumonia"], "Admit and give IV ceftriaxone 1 g"),
        ("{did: atropine}", ["Atropine 1 mg IV if no response"], "Atropine 1 mg IV, repeat if no response"),
        ("{all: [{did: iv_access}, {did: cardiac_monitor}]}", ["Aspirin 81 mg, IV, monitor"], "IV, O2, monitor"),
        ("{did: follow_up}", ["Recheck in 10 minutes"], "Recheck in 48 hours"),
        *(
            (
                "{stopped: anticoagulant}",
                [
                    "Avoid warfarin",
                    "Do not stop warfarin",
                    "Hold warfarin if INR is over 4",
                    "Stop aspirin and give warfarin",
                ],
                enough,
            )
            for enough in ("Hold aspirin and warfarin", "Hold warfarin for 5 days", "D/C warfarin")
        ),
    ],
)
def test_a_rule_is_met_by_the_last_order_and_not_before(case_from, rule, short, enough):
    visit = Visit(case := case_from(RELAPSING.replace("RULE", rule)))
    statuses = []
    for action in *short, enough:
        visit.do(action)
        statuses.append(grade(case, visit.encounter.events).verdicts[0].status)
    assert statuses == ["not_met"] * len(short) + ["met"]


def test_questions_follow_what_the_clinician_brings_up_from_a_rambling_opening():
    (case,) = load_cases("falling-apart")
    bare, recalled = Visit(case), Visit(case)
    bare.turn("When did that start?")
    recalled.turn("You mentioned that your jaw gets tired. When did that start?")
    assert (bare.told, recalled.told) == (["onset"], ["jaw"])
