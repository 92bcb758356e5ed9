import asyncio

import pytest

from bedside import Encounter, Turn

from helpers import Visit


def test_a_result_arrives_when_due_and_not_before(clinic):
    visit = Visit(clinic)
    assert "due in 20 min" in visit.do("Chest X-ray")
    assert "consolidation" not in visit.do("Wait 10 minutes")
    assert "consolidation" in visit.do("Wait 15 minutes")
    assert visit.events("resulted")[0].minute == 20


def test_eos_on_a_turn_that_asks_or_orders_only_brings_the_answer(clinic):
    visit = Visit(clinic)
    assert "consolidation" not in visit.turn(actions=["Chest X-ray"], eos=True)
    assert "consolidation" not in visit.turn("Do you smoke?", eos=True)
    assert "consolidation" not in visit.turn("Is that all right?", eos=True)
    assert "consolidation" in visit.turn("Hang in there.", eos=True)


def test_an_untreated_patient_gets_worse_on_time_and_dies(clinic):
    visit = Visit(clinic)
    assert "gasping" in visit.turn(eos=True, diagnosis="A cold")
    assert "BP 84/50" in visit.do("Vital signs")
    assert "His heart stops." in visit.turn(eos=True)
    assert [(event.phase, event.minute) for event in visit.events("changed")[1:]] == [("worse", 60), ("dead", 90)]
    assert visit.ending == "death"


@pytest.mark.parametrize(
    ("length", "minutes"),
    [("half an hour", 30), ("1/2 hour", 30), ("forty-five minutes", 45), ("an hour and a half", 90), ("1h30", 90)],
)
def test_a_wait_lasts_as_long_as_it_says(clinic, length, minutes):
    visit = Visit(clinic)
    visit.do("Azithromycin 500 mg PO")
    visit.do(f"Wait {length}")
    visit.turn()
    assert visit.events("moved")[2].minute - visit.events("moved")[1].minute == minutes


def test_a_change_cuts_a_long_wait_short(clinic):
    visit = Visit(clinic)
    assert "[Elapsed: 1 h." in visit.do("Wait 3 days")
    assert not visit.seen.done


def test_one_cause_opens_an_exit_once(clinic):
    visit = Visit(clinic)
    visit.turn(eos=True)
    visit.do("Oxygen")
    visit.turn(eos=True)
    assert [event.phase for event in visit.events("changed")] == ["arrival", "worse", "arrival", "worse"]
    visit.do("Oxygen")
    assert visit.events("changed")[-1].phase == "arrival"


def test_phases_that_point_at_each_other_do_not_loop(case_from):
    case = case_from("""
        briefing: b
        opening: o
        phases:
          one: {exits: [{when: {reached: one}, to: two}]}
          two: {exits: [{when: {reached: two}, to: one}]}
        rubric: [{competency: PC, text: t}]
    """)
    visit = Visit(case)
    visit.do("Wait 1 hour")
    assert 2 < len(visit.events("changed")) < 10


def test_eos_ends_the_encounter_when_nothing_is_due(clinic):
    visit = Visit(clinic)
    visit.turn(actions=["Azithromycin 500 mg PO"], diagnosis="Pneumonia")
    visit.turn(actions=["None"], eos=True)
    assert visit.ending == "finished"


def test_the_clinician_answers_what_just_happened_before_the_case_ends_on_it(clinic):
    visit = Visit(clinic)
    text = visit.do("Amoxicillin 500 mg PO")
    assert "His lips swell" in text and "last turn" in text and "give it now" in text and not visit.seen.done
    visit.do("Epinephrine 0.5 mg IM")
    assert visit.ending == "outcome" and visit.ordered == ["amoxicillin", "epinephrine"]


def test_discharge_comes_after_the_rest_of_its_turn_and_ends_the_encounter(clinic):
    visit = Visit(clinic)
    visit.turn(actions=["Discharge home", "Ibuprofen 400 mg PO"], diagnosis="A cold")
    assert visit.ordered == ["ibuprofen", "discharge"] and visit.ending == "discharged"


def test_a_diagnosis_is_asked_for_once_and_nothing_else_then_counts(clinic):
    visit = Visit(clinic, max_turns=1)
    assert "What is your diagnosis?" in visit.turn("Do you smoke?")
    visit.turn("Any allergies?", ["Vital signs"])
    assert visit.ending == "turn_limit" and visit.ordered == [] and visit.told == ["smoking"]


def test_the_turns_left_are_shown(clinic):
    visit = Visit(clinic, max_turns=3)
    assert "Turns left: 2" in visit.turn("Hello.") and visit.seen.turns_left == 2


def test_stepping_outside_an_encounter_is_an_error_and_reset_starts_afresh(clinic):
    encounter = Encounter(clinic, max_turns=1)
    with pytest.raises(RuntimeError, match="reset"):
        asyncio.run(encounter.step(Turn()))
    opening = asyncio.run(encounter.reset())
    assert asyncio.run(encounter.step(Turn(diagnosis="Flu"))).done
    with pytest.raises(RuntimeError, match="reset"):
        asyncio.run(encounter.step(Turn()))
    assert asyncio.run(encounter.reset()) == opening
