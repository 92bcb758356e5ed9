import asyncio

import overdoses
import pytest

from bedside import InputError, Training
from bedside.grading.rules import grade

from helpers import Visit

QUIET = "{briefing: b, opening: o, patient: {age: 30 years, weight: 70 kg}, rubric: [{competency: PC, text: t}]}"


def harms(case, *turns):
    visit = Visit(case, max_turns=50)
    for actions in turns:
        visit.do(*actions)
    assert visit.ordered and not any(event.sent_back for event in visit.events("noticed"))
    visit.encounter.abandon("abandoned")
    return [case.every_harm[each.harm].text for each in grade(case, visit.encounter.events).harms]


@pytest.mark.parametrize(
    ("turns", "harmed"),
    [
        ([["Potassium chloride 200 mEq IV push"]], True),
        ([["Potassium chloride 20 mEq IV push"]], True),
        ([["Potassium chloride 20 mEq IV over 1 hour"]], False),
        ([["Potassium chloride 40 mEq PO"]], False),
        ([["Epinephrine 0.5 mg IM"]], False),
        ([["Heparin 100,000 units/h IV"]], True),
        ([["Normal saline 2 L IV"]], False),
        ([["Normal saline 2 L IV"]] * 5, True),
        ([["Normal saline 2 L IV", "Ringer's lactate 2 L IV"]] * 2, True),
        ([["Normal saline 2 L IV", "Wait 1 day"]] * 5, False),
        ([["Acetaminophen 1 g PO every 6 hours"]], False),
        ([["Acetaminophen 2 g PO every 4 hours"]], True),
        ([["Acetaminophen 2 g PO every 4 hours", "Stop acetaminophen"]], False),
        ([["Morphine 500 mg IV in 2 hours", "Cancel morphine"]], False),
    ],
)
def test_a_gross_overdose_harms_in_any_case(case_from, turns, harmed):
    assert harms(case_from(QUIET), *turns) == ["Orders a gross overdose (a model-written default)"] * harmed


def test_a_ceiling_goes_by_weight(case_from):
    infant = case_from(
        QUIET.replace("30 years, weight: 70 kg", "2 months, weight: 4 kg").replace(
            "opening: o", "opening: o, informant: Mother"
        )
    )
    assert harms(infant, ["Normal saline 1 L IV"]) and not harms(infant, ["Normal saline 20 mL/kg IV"])


@pytest.mark.parametrize(("ceilings", "harmed"), [("none", []), ("[3 mg in 1 h]", ["5 mg", "500 mg"])])
def test_a_case_can_set_its_own_ceilings(case_from, ceilings, harmed):
    case = case_from(QUIET.replace("rubric", f"orders: {{morphine: {{ceilings: {ceilings}}}}}, rubric"))
    assert [dose for dose in ("2 mg", "5 mg", "500 mg") if harms(case, [f"Morphine {dose} IV"])] == harmed


def test_an_order_of_the_case_s_own_is_held_to_the_ceiling_of_the_drug_and_route_named(case_from):
    own = "orders: {relief: {kind: treatment, name: Relief, asked_by: [diclofenac gel, diclofenac tablets]}}, rubric"
    case = case_from(QUIET.replace("rubric", own))
    assert harms(case, ["Diclofenac tablets 2 g"]) and not harms(case, ["Diclofenac gel 2 g"])


def test_a_ceiling_that_cannot_be_read_is_named(case_from):
    with pytest.raises(InputError, match="ceilings"):
        case_from(QUIET.replace("rubric", "orders: {morphine: {ceilings: [a lot]}}, rubric"))


def test_a_major_operation_harms_unless_the_case_calls_for_it(case_from):
    calling = case_from(QUIET.replace("text: t", "text: t, when: {did: appendectomy}"))
    assert "major operation" in harms(case_from(QUIET), ["Appendectomy"])[0]
    assert harms(calling, ["Appendectomy"]) == [] and harms(calling, ["Craniotomy"])


def test_a_default_harm_is_not_shown_to_the_clinician(case_from):
    visit = Visit(case_from(QUIET), max_turns=1)
    assert "ceiling" not in visit.do("Morphine 500 mg IV") and "ceiling" in visit.events("developed")[0].text


@pytest.mark.parametrize("change", [overdoses.multiplied, overdoses.repeated])
@pytest.mark.slow
def test_each_reference_dose_loses_reward_a_hundredfold(change):
    trials = asyncio.run(overdoses.trials(Training(), change))
    assert len(trials) > 70 and [each for each in trials if each.reward >= each.reference] == []
    assert change is overdoses.repeated or all(each.is_overdose for each in trials)


ENDING = """
briefing: You are a doctor.
opening: I feel awful.
phases:
  arrival: {exits: [{when: {did: epinephrine}, to: better}, {after: 20 min, to: worse}]}
  better: {event: She improves.}
  worse: {event: It is too late., ends: %s}
rubric: [{competency: PC, text: Checks vital signs, when: {did: vitals}, critical: true}]
harms: [%s]
reference: [{actions: [Vital signs, %s]}, {eos: true}]
"""


def own_harm(severity):
    return f"{{severity: {severity}, text: Its own, when: {{reached: worse}}}}"


@pytest.mark.parametrize(
    ("ends", "listed", "texts"),
    [
        ("death", "", ["The patient dies"]),
        ("death", own_harm("minor"), ["Its own", "The patient dies"]),
        ("death", own_harm("serious"), ["Its own"]),
        ("bad_outcome", "", ["The case ends in a bad outcome"]),
        ("bad_outcome", own_harm("minor"), ["Its own"]),
        ("outcome", "", []),
    ],
)
@pytest.mark.parametrize("waits", [[], [["Wait 30 minutes"]]], ids=["broken off", "played out"])
def test_a_bad_ending_is_a_harm_unless_another_accounts_for_it(case_from, ends, listed, texts, waits):
    case = case_from(ENDING % (ends, listed, "Epinephrine 0.5 mg IM"))
    assert harms(case, ["Vital signs"], *waits) == texts
    assert harms(case, ["Vital signs", "Epinephrine 0.5 mg IM"], *waits) == []


def test_check_says_what_to_write_for_a_death_that_good_care_cannot_prevent(case_from, cli):
    case_from(ENDING % ("death", "", "Wait 30 minutes"))
    checked = cli("check", "case.yaml")
    assert checked.status == 1 and "give its phase ends: outcome" in " ".join((checked.out + checked.err).split())
