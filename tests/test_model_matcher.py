import asyncio

import matcher
import pytest

from helpers import CLINIC, Visit, playing
from stage import schema, whole


@pytest.fixture
def picks(server, clinic):
    def visit(questions=(), actions=()):
        numbered = [{"action": number, "kind": "orders", **each} for number, each in enumerate(actions, 1)]
        server.script = lambda _: {"questions": questions, "actions": numbered}
        return Visit(clinic, simulator="picker")

    return visit


def test_a_model_picks_ids_and_the_case_supplies_the_words(picks, server):
    visit = picks([{"words": "Any scaly lodgers?", "facts": ["iguana"]}], [{"orders": [{"id": "breath_sounds"}]}])
    seen = visit.turn("Any scaly lodgers?", ["Lend an ear to his bellows"])
    assert "I scrub it out myself." in seen and "Crackles at the right base." in seen
    (request,) = server.requests
    assert "iguana" in schema(request)["properties"]["questions"]["items"]["properties"]["facts"]["items"]["enum"]
    assert "Crackles" not in whole(request) and "Pneumonia" not in whole(request)
    visit.turn(eos=True)
    assert len(server.requests) == 1


def test_no_word_of_the_model_s_reaches_the_clinician(picks):
    invented = {"id": "K is 9.9", "name": "Zzyzx is 9.9", "words": "It is 9.9"}
    visit = picks([{"words": "He has 9.9 tumours", "facts": ["tumours 9.9"]}], [{"orders": [invented]}])
    assert "9.9" not in visit.turn("Why?", ["Do the thing"]) and visit.outcomes == ["not_understood"] * 2


def test_a_drug_outside_the_case_is_looked_up_and_its_dose_is_read_from_the_clinician_s_words(picks):
    order = {"id": "other", "name": "amoxicillin 9 g", "words": "the pink stuff, 500 mg", "route": "oral"}
    visit = picks(actions=[{"orders": [order]}])
    visit.do("Let him swallow the pink stuff, 500 mg")
    (ordered,) = visit.events("ordered")
    assert (ordered.order, ordered.route, [dose.amount for dose in ordered.doses]) == ("amoxicillin", "oral", [500])
    assert visit.events("changed")[-1].phase == "anaphylaxis"


def test_waiting_declining_fishing_and_default_denials_work_as_with_rules(picks):
    questions = [{"words": "Any diarrhea?"}, {"words": "Any fever?"}, {"words": "Tell all.", "fishing": True}]
    visit = picks(questions, [{"kind": "orders_nothing"}, {"kind": "waits"}])
    visit.turn("Any diarrhea? Any fever? Tell all.", ["Hold the aspirin", "Sit tight for 20 minutes", "Unanswered"])
    assert visit.outcomes == ["matched", "unscripted", "too_broad", "declined", "not_understood", "matched"]
    assert [said.fact for said in visit.events("said") if said.source == "default"] == ["diarrhea"]
    assert "Elapsed: 21 min" in visit.seen.text


def test_a_run_journals_the_matcher_and_cannot_change_it_midway(cli, stage):
    stage.doctor = playing({"speak": "Hm?", "actions": []})
    stage.picker = lambda _: {"questions": [{"words": "Hm?", "facts": ["allergies"]}], "actions": []}
    command = ("run", CLINIC, "--clinician", "doctor", "--out", "run")
    cli(*command, "--simulator", "picker")
    assert "Penicillin closes" in stage.seen_by("doctor") and cli.report()["usage"]["by_role"]["matcher"]["calls"] == 1
    assert "as the matcher, was picker" in cli(*command).err


def test_the_probe_benchmark_measures_a_model_in_this_role(picks, clinic):
    picks([{"words": "", "facts": ["sildenafil"]}])
    probe = matcher.Probe(0, "history", "What medicines do you take?", [], ["water pill"], ["blue pill"])
    assert asyncio.run(matcher.measure([clinic], [probe]))["right"] == [True]
    assert asyncio.run(matcher.measure([clinic], [probe], simulator="picker"))["leaking"] == [True]
