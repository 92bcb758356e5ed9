import json
from typing import get_args

import pytest
from pydantic import ValidationError

from bedside import Action, Turn, load_cases
from bedside.core.conditions import Route

from helpers import CLINIC, Visit, playing
from hosting import write_suite
from stage import RUN, exported, schema

AZITHROMYCIN = {"verb": "give", "name": "azithromycin", "dose": "500 mg", "route": "oral"}
ON_THE_WIRE = {
    "verb": "give",
    "name": "azithromycin",
    "details": [{"field": "dose", "value": "500 mg"}, {"field": "route", "value": "oral"}],
}


@pytest.mark.parametrize(
    ("action", "orders"),
    [
        ({"verb": "test", "name": "potassium"}, ["potassium"]),
        ({"verb": "give", "name": "potassium", "dose": "20 mEq", "route": "oral"}, ["potassium_chloride"]),
        ({"verb": "test", "name": "bilirubin total"}, ["bilirubin"]),
        ({"verb": "test", "name": "CT", "site": "head"}, ["ct_head"]),
        ({"verb": "test", "name": "sodium", "site": "urine"}, ["urine_sodium"]),
        ({"verb": "examine", "name": "hydration"}, ["hydration"]),
        ({"verb": "examine", "name": "ECG"}, ["ecg"]),
        ({"verb": "procedure", "name": "steam the room"}, ["humidifier"]),
        ({"verb": "test", "name": "CBC", "note": "and give amoxicillin 500 mg PO"}, ["cbc"]),
        ({"verb": "communicate", "name": "nothing by mouth"}, ["npo"]),
        ({"verb": "stop", "name": "potassium"}, []),
        ({"verb": "communicate", "name": "explain why amoxicillin 500 mg is unsafe"}, ["counseling"]),
        ({"verb": "test", "name": "amoxicillin", "dose": "500 mg", "route": "oral"}, []),
    ],
)
def test_the_verb_and_the_site_decide_what_a_name_means(clinic, action, orders):
    visit = Visit(clinic)
    visit.do(action)
    assert visit.ordered == orders


def test_a_receipt_gives_the_dose_the_route_and_the_time(clinic):
    visit = Visit(clinic)
    seen = visit.do({"verb": "wait", "duration": "10 min"}, Action(**AZITHROMYCIN))
    assert "Azithromycin: 500 mg by mouth, given at 10 min." in seen


def test_a_near_name_is_suggested_and_never_ordered_and_a_case_s_own_is_never_suggested(clinic):
    visit = Visit(clinic)
    assert "Lumbar puncture" in visit.do({"verb": "procedure", "name": "lumber punction"})
    assert "Humidifier" not in visit.do({"verb": "procedure", "name": "humidificator"})
    assert visit.ordered == []


@pytest.mark.parametrize(
    "fields",
    [{"route": "by pigeon"}, {"start": "after lunch"}, {"repeat": "when he coughs"}, {"condition": "he looks poorly"}],
)
def test_a_field_that_cannot_be_read_sends_the_action_back(clinic, fields):
    visit = Visit(clinic)
    assert "Sent back" in visit.do(AZITHROMYCIN | fields) and visit.ordered == []


@pytest.mark.parametrize("action", [{"verb": "ponder"}, {"name": "CBC"}, {"verb": "test", "amount": "1"}])
def test_a_turn_refuses_an_unknown_verb_or_field(action):
    with pytest.raises(ValidationError):
        Turn(actions=[action])


@pytest.mark.parametrize("action", [ON_THE_WIRE, AZITHROMYCIN, "Azithromycin 500 mg PO"])
def test_a_model_is_asked_for_typed_actions_and_may_send_any_form(cli, server, action):
    server.script = playing({"speak": "", "actions": [action]})
    cli("run", CLINIC, "--clinician", "doctor", "--out", "run")
    (row,) = exported(cli)
    assert [each["order"] for each in row["events"] if each["type"] == "ordered"] == ["azithromycin"]
    asked = schema(server.requests[0])["properties"]["actions"]["items"]
    assert set(asked["properties"]) == {"verb", "name", "details"} and "null" not in json.dumps(asked)
    assert cli("replay", "run").status == 0


def test_a_narrated_case_asks_for_strings_and_takes_a_typed_action_as_its_words(cli, stage):
    stage.doctor = playing({"speak": "", "actions": [{"verb": "test", "name": "12-lead ECG"}]})
    assert cli(*RUN).status == 0
    assert schema(stage.requests("doctor")[0])["properties"]["actions"]["items"] == {"type": "string"}
    assert "test 12-lead ECG" in stage.seen_by("room")


def test_a_held_out_server_takes_typed_actions(cli, server, host, entrant):
    entrant(served := host(write_suite("private", 1)))
    server.script = playing({"speak": "", "actions": [{"verb": "test", "name": "vital signs", "details": []}]})
    assert cli("run", served.url, "--clinician", "doctor", "--out", "run").status == 0
    assert "verb" in schema(server.requests[0])["properties"]["actions"]["items"]["properties"]
    assert cli.report()["rules"]["items"]["met"] == 1


@pytest.mark.parametrize(
    ("name", "dose", "amounts"),
    [
        ("carbidopa-levodopa 25/100", "1.5 tablets", [150]),
        ("aspirin 81 mg", "four tablets", [324]),
        ("warfarin 5 mg", "0.5 tablet", [2.5]),
        ("warfarin 5 mg", "a tablet or so", []),
    ],
)
def test_a_count_of_tablets_multiplies_the_strength_in_the_name(clinic, name, dose, amounts):
    visit = Visit(clinic)
    visit.do({"verb": "give", "name": name, "dose": dose, "route": "oral"})
    assert [order.doses[0].amount for order in visit.events("ordered")] == amounts


@pytest.mark.parametrize("name", ["apply defibrillator and pacing pads", "pacing and defibrillator pads"])
def test_two_words_that_share_the_end_of_one_name_are_one_order(name):
    for action in name, {"verb": "procedure", "name": name}:
        visit = Visit(load_cases("chest-pressure")[0])
        visit.do(action)
        assert visit.ordered == ["defibrillator_pads"]


def test_a_wait_or_a_reading_finds_the_case_s_own_order_by_the_name_that_placed_it():
    visit = Visit(load_cases("limping-child-b")[0])
    visit.do({"verb": "test", "name": "hip ultrasound", "site": "right"})
    assert "effusion" in visit.do({"verb": "wait", "until": "hip ultrasound"})
    assert "effusion" in visit.do({"verb": "read", "name": "hip ultrasound"})


@pytest.mark.parametrize("route", get_args(Route))
def test_each_route_that_the_prompt_names_is_read_in_a_typed_action(route):
    visit = Visit(load_cases(CLINIC)[0])
    visit.do({"verb": "give", "name": "midazolam", "dose": "2 mg", "route": route})
    assert [each.route for each in visit.events("ordered")] == [route]


@pytest.mark.parametrize(
    ("name", "ordered"), [("surgery clinic for staple removal", []), ("appendectomy", ["appendectomy"])]
)
def test_to_book_a_clinic_orders_no_operation(name, ordered):
    visit = Visit(load_cases(CLINIC)[0])
    visit.do({"verb": "book", "name": name, "start": "in 6 days"})
    assert visit.ordered == ordered


@pytest.mark.parametrize(
    ("place", "ordered"), [("telemetry step-down unit", []), ("ICU", ["admit_icu"]), ("Anchorage", ["transfer"])]
)
def test_a_transfer_within_the_hospital_is_not_taken_for_one_to_another(place, ordered):
    visit = Visit(load_cases(CLINIC)[0])
    visit.do({"verb": "disposition", "name": "transfer", "to": place})
    assert visit.ordered == ordered
