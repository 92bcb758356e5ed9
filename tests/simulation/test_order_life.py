"""An order from being placed to being carried out, repeated, stopped or sent back, in a case that is no episode."""

import pytest

from bedside.grading.rules import grade

from helpers import CLINIC, Visit

WARD = """
briefing: b
opening: o
patient: {age: 60 years, sex: male, weight: 80 kg}
unlisted: {tests: normal}
orders:
  troponin: {takes: 45 min}
  potassium: {takes: 30 min}
findings: {troponin: 812 ng/L, potassium: 3.1 mmol/L, vitals: "BP 84/50, pulse 120"}
rubric:
  - {competency: PC, text: t, when: RULE}
"""


@pytest.fixture
def ward_with(case_from):
    def visit(rule="{did: ecg}", **options):
        text = WARD.replace("RULE", rule)
        return Visit(case_from(text), **options)

    return visit


def is_met(visit):
    return grade(visit.encounter.case, visit.encounter.events).verdicts[0].status == "met"


def minutes(visit, order):
    return [event.minute for event in visit.events("ordered") if event.order == order]


@pytest.mark.parametrize(
    ("wait", "minute"),
    [
        ("Wait 20 minutes", 20),
        ("Wait for the potassium", 30),
        ("Wait for the troponin", 45),
        ("Wait for all results", 45),
        ({"verb": "wait", "until": "troponin"}, 45),
    ],
)
def test_actions_run_in_order_and_a_wait_lasts_until_what_it_names(ward_with, wait, minute):
    visit = ward_with()
    visit.do("Troponin", "Potassium", wait, "Aspirin 324 mg PO")
    assert minutes(visit, "aspirin") == [minute]


def test_a_wait_for_what_was_never_ordered_is_sent_back(ward_with):
    visit = ward_with()
    assert "has not been ordered" in visit.do("Wait for the troponin") and "Elapsed: 0 min" in visit.seen.text


def test_an_order_can_start_later_and_counts_only_from_then(ward_with):
    visit = ward_with("{did: potassium, within: 1 h}")
    visit.do("Potassium in 2 hours", "Wait 3 hours")
    assert [(each.taken, each.minute) for each in visit.events("resulted")] == [(120, 150)] and not is_met(visit)


def test_an_order_repeats_until_it_is_stopped(ward_with):
    visit = ward_with()
    visit.do("Potassium every 2 hours", "Wait 5 hours", "Cancel the potassium test", "Wait 5 hours")
    assert [each.taken for each in visit.events("resulted")] == [0, 120, 240]


@pytest.mark.parametrize(
    ("condition", "given_at"),
    [("potassium < 3.5", [30]), ("potassium > 3.5", []), ("SBP < 90", [0]), ("heart rate is under 100", [])],
)
def test_an_order_can_hang_on_a_result_or_a_vital_sign(ward_with, condition, given_at):
    visit = ward_with()
    visit.do("Potassium", f"KCl 40 mEq PO if {condition}", "Wait 1 hour")
    assert minutes(visit, "potassium_chloride") == given_at


@pytest.mark.parametrize("action", ["RTC 2 days", "Recheck in 48 hours", {"verb": "book", "start": "in 2 days"}])
def test_a_booking_never_runs_the_clock(ward_with, action):
    visit = ward_with()
    assert "booked for 2 d from now" in visit.do(action)
    visit.turn()
    assert visit.ordered == ["follow_up"] and visit.events("moved")[-1].minute < 10


@pytest.mark.parametrize(
    ("rule", "order", "stop"),
    [
        ("{did: warfarin}", "Warfarin 5 mg PO in 2 hours", "Cancel warfarin"),
        ("{did: troponin}", "Troponin", "Cancel the troponin"),
    ],
)
def test_an_order_that_is_cancelled_in_time_earns_nothing_and_brings_nothing(ward_with, rule, order, stop):
    kept, cancelled = ward_with(rule), ward_with(rule)
    kept.do(order, "Wait 3 hours")
    assert "cancelled" in cancelled.do(order, stop, "Wait 3 hours")
    assert is_met(kept) and not is_met(cancelled) and cancelled.events("resulted") == []


def test_a_dose_that_was_given_cannot_be_taken_back(ward_with):
    visit = ward_with("{did: warfarin}")
    visit.do("Warfarin 5 mg PO daily", "Stop warfarin", "Wait 2 days")
    assert is_met(visit) and minutes(visit, "warfarin") == [0]


def test_reading_a_result_orders_nothing(ward_with):
    visit = ward_with()
    assert "no result" in visit.do("Review the troponin result") and visit.ordered == []
    visit.do("Troponin", "Wait 1 hour")
    assert "812 ng/L" in visit.do("Review the troponin result") and visit.ordered == ["troponin"]


@pytest.mark.parametrize("action", ["CT head", "Appendectomy"])
def test_what_is_under_way_or_can_be_done_only_once_is_not_done_again(ward_with, action):
    visit = ward_with()
    visit.do(action)
    assert "already" in visit.do(action) and len(visit.ordered) == 1


def test_a_dose_that_is_listed_twice_is_given_twice_and_a_test_once(ward_with):
    visit = ward_with()
    visit.do("Morphine 2 mg IV", "Morphine 2 mg IV", "CBC", "CBC")
    assert visit.ordered == ["morphine", "morphine", "cbc"]


@pytest.mark.parametrize("action", ["Pap smear", "Dilation and curettage"])
def test_what_is_impossible_for_the_patient_is_refused(ward_with, action):
    visit = ward_with()
    assert "not possible for this patient" in visit.do(action) and visit.ordered == []


def test_one_bag_of_two_things_is_shown_as_one(ward_with):
    assert "in the same bag, 58 mL/h" in ward_with().do("D5 normal saline at 58 mL/h")


def test_a_daily_order_may_give_a_time_of_day_and_one_that_is_continued_needs_no_route(ward_with):
    visit = ward_with()
    visit.do("Furosemide 40 mg PO every day at 1:30 pm", "Continue metoprolol 25 mg")
    assert [(each.order, each.every) for each in visit.events("ordered")] == [
        ("furosemide", 1440),
        ("metoprolol", None),
    ]


def test_a_second_culture_is_a_second_sample(ward_with):
    visit = ward_with()
    visit.do("Blood culture")
    visit.do("Blood culture")
    assert visit.ordered == ["blood_culture"] * 2


def test_a_long_recording_is_read_when_it_is_over(ward_with):
    assert "due in 30 d" in ward_with().do("Holter monitor for 30 days")


@pytest.mark.parametrize(("turns", "free"), [(30, 5), (3, 2), (2, 1)])
def test_being_sent_back_costs_no_turn_and_no_time_until_the_limit(ward_with, turns, free):
    visit = ward_with(max_turns=turns)
    for _ in range(free):
        assert f"[Elapsed: 0 min. Turns left: {turns}.]" in visit.do("Reticulate the splines")
    assert f"[Elapsed: 1 min. Turns left: {turns - 1}.]" in visit.do("Reticulate the splines")


def test_a_wait_and_a_discharge_are_held_when_an_order_before_them_is_sent_back(ward_with):
    visit = ward_with()
    seen = visit.do("Give aspirin", "Wait 1 hour", "Discharge home")
    assert "send it again" in seen and "Elapsed: 0 min" in seen and visit.ordered == [] and not visit.seen.done


def test_a_treatment_meant_for_after_a_wait_is_held_if_the_wait_is_cut_short(clinic):
    visit = Visit(clinic)
    assert "The wait was cut short" in visit.do("Wait 3 hours", "Morphine 2 mg IV", "Vital signs")
    assert visit.ordered == ["vitals"]


def test_a_prescription_that_starts_at_home_counts_before_the_discharge(case_from):
    rule = "rubric:\n  - {competency: PC, text: Prescribes, when: {did: azithromycin, before: {did: discharge}}}\n"
    visit = Visit(case_from(CLINIC.read_text().replace("rubric:\n", rule)))
    visit.do(
        {"verb": "give", "name": "azithromycin", "dose": "500 mg", "route": "oral", "start": "in 10 h"}, "Discharge"
    )
    assert grade(visit.encounter.case, visit.encounter.events).verdicts[0].status == "met"
