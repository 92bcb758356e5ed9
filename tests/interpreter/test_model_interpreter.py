import asyncio

import matcher
import pytest

from helpers import CLINIC, OFFLINE, Visit, playing
from stage import assessing, schema, whole


def intent(words, verb, key="", action=1, **details):
    listed = [{"field": field, "value": value} for field, value in details.items()]
    return {"action": action, "words": words, "verb": verb, "id": key, "details": listed}


@pytest.fixture
def picks(server, clinic):
    def visit(asks=(), intents=()):
        speech = [{"line": f"S{number}", "asks": [ask]} for number, ask in enumerate(asks, 1)]
        server.script = lambda _: {"speech": speech, "intents": intents}
        return Visit(clinic, simulator="picker")

    return visit


def test_a_model_picks_ids_and_the_case_supplies_the_words(picks, server):
    visit = picks(
        [{"words": "Any scaly lodgers?", "facts": ["iguana"]}], [intent("Lend an ear", "examine", "breath_sounds")]
    )
    seen = visit.turn("Any scaly lodgers?", ["Lend an ear to his bellows"])
    assert "I scrub it out myself." in seen and "Crackles at the right base." in seen
    (request,) = server.requests
    ask = schema(request)["properties"]["speech"]["items"]["properties"]["asks"]["items"]
    assert "iguana" in ask["properties"]["facts"]["items"]["enum"]
    assert "Crackles" not in whole(request) and "Pneumonia" not in whole(request)
    visit.turn(eos=True)
    assert len(server.requests) == 1


def test_it_is_told_which_results_have_come_and_not_what_they_say(picks, server):
    visit = picks(intents=[intent("Listen", "examine", "breath_sounds")])
    visit.do("Listen")
    visit.do("Listen again")
    assert "Results: breath_sounds" in server.requests[1]["messages"][-1]["content"]
    assert "Crackles" not in whole(server.requests[1])


def test_no_word_of_the_model_s_reaches_the_clinician(picks):
    visit = picks([{"words": "He has 9.9 tumours", "facts": ["tumours 9.9"]}], [intent("Do", "test", "Zzyzx is 9.9")])
    assert "9.9" not in visit.turn("Why?", ["Do the thing"]) and visit.outcomes == ["not_understood"] * 2


def test_it_gives_whole_intents_and_no_rule_overrules_them(picks):
    action = "No more dithering: 500 mg of the pink stuff, swallowed, in two hours and thrice a day"
    details = {"dose": "500 mg", "route": "oral", "start": "in 2 h", "repeat": "every 8 h"}
    visit = picks(intents=[intent("the pink stuff", "give", "amoxicillin", **details)])
    visit.do(action)
    (order,) = visit.events("ordered")
    assert (order.order, order.route, order.doses[0].amount) == ("amoxicillin", "oral", 500)
    assert (order.scheduled_for, order.every) == (120, 480)


@pytest.mark.parametrize(
    "picked",
    [
        [intent("pink stuff", "give", "amoxicillin", dose="875 mg", route="oral")],
        [intent("pink stuff", "give", "amoxicillin", dose="500 mL/h", route="oral")],
        [intent("words that were never sent", "give", "amoxicillin", dose="500 mg")],
        [intent("pink stuff", "test", "amoxicillin", dose="500 mg")],
        [intent("pink stuff", "give", "amoxicillin", dose="500 mg", condition="he looks poorly")],
        [intent("pink stuff", "test", "cbc"), intent("500 mg", "unclear")],
        [],
    ],
    ids=["invented dose", "unit", "quotation", "verb", "condition", "cannot tell", "no answer"],
)
def test_what_fails_a_check_is_sent_back(picks, picked):
    visit = picks(intents=picked)
    visit.do("The pink stuff, 500 mg")
    assert visit.ordered == [] and visit.events("noticed")[0].sent_back


def test_stopping_what_nobody_knows_does_not_hold_up_the_rest(picks):
    visit = picks(intents=[intent("moonbeam drops", "stop", "moonbeam drops"), intent("aspirin", "stop", "aspirin")])
    assert "Aspirin: stopped" in visit.do("Stop the moonbeam drops and aspirin")


def test_a_typed_action_that_the_catalogue_knows_needs_no_call_and_one_that_it_lacks_gets_one(picks, server):
    visit = picks(intents=[intent("bellows film", "test", "chest_xray")])
    visit.do({"verb": "test", "name": "CBC"})
    assert server.requests == []
    visit.do({"verb": "test", "name": "bellows film"})
    assert visit.ordered == ["cbc", "chest_xray"] and len(server.requests) == 1


def test_a_typed_name_that_code_would_split_is_the_model_s_to_read(picks, server):
    visit = picks(intents=[intent("", "test", "cbc")])
    visit.do({"verb": "test", "name": "CBC and troponin"})
    assert visit.ordered == ["cbc"] and len(server.requests) == 1


def test_waiting_declining_fishing_and_default_denials_work_as_they_do_offline(picks):
    questions = [{"flag": "absent"}, {}, {"flag": "fishing"}]
    visit = picks(questions, [intent("Hold", "stop", "aspirin"), intent("Sit", "wait", action=2, duration="20 min")])
    visit.turn("Any diarrhea? Any fever? Tell all.", ["Hold the aspirin", "Sit tight for 20 minutes", "Unanswered"])
    assert visit.outcomes == ["matched", "unscripted", "too_broad", "declined", "matched", "not_understood"]
    assert [said.fact for said in visit.events("said") if said.source == "default"] == ["diarrhea"]
    assert "Elapsed: 21 min" in visit.seen.text


@pytest.fixture
def asking(stage):
    """A run in which any model but the doctor can interpret, and can judge."""
    stage.doctor = playing({"speak": "Hm?", "actions": []})
    picked = {"speech": [{"line": "S1", "asks": [{"facts": ["allergies"]}]}], "intents": []}

    def either(request):
        return picked if "intents" in schema(request)["properties"] else assessing("Hm?")(request)

    stage.picker = stage.judge = stage.second = either
    return ("run", CLINIC, "--clinician", "doctor", "--out", "run")


@pytest.mark.parametrize(
    ("flags", "interpreter"),
    [
        (("--simulator", "picker", "--judge", "judge"), "picker"),
        (("--judge", "judge", "--judge", "second"), "judge"),
        (("--judge", "judge", "--interpreter", "picker"), "picker"),
        (("--simulator", "picker", "--judge", "judge", *OFFLINE), None),
        ((), None),
    ],
)
def test_the_interpreter_is_the_one_named_or_the_simulator_or_the_first_judge(cli, stage, asking, flags, interpreter):
    assert cli(*asking, *flags).status == 0
    asked = {each["model"] for each in stage.server.requests if "intents" in schema(each)["properties"]}
    assert asked == {interpreter} - {None}
    assert ("Penicillin closes" in stage.seen_by("doctor")) is bool(interpreter)


def test_a_run_journals_the_interpreter_and_cannot_change_it_midway(cli, asking):
    cli(*asking, "--simulator", "picker")
    assert cli.report()["usage"]["by_role"]["matcher"]["calls"] == 1
    assert "--interpreter was picker and is now offline" in cli(*asking).err


def test_a_judge_that_joins_an_offline_run_only_judges(cli, asking):
    cli(*asking)
    assert cli(*asking, "--judge", "judge").status == 0
    assert set(cli.report()["usage"]["by_role"]) == {"clinician", "judge"}


def test_the_probe_benchmark_measures_a_model_in_this_role(picks, clinic):
    picks([{"words": "", "facts": ["sildenafil"]}])
    probe = matcher.Probe(0, "history", "What medicines do you take?", [], ["water pill"], ["blue pill"])
    assert asyncio.run(matcher.measure([clinic], [probe]))["right"] == [True]
    assert asyncio.run(matcher.measure([clinic], [probe], simulator="picker"))["leaking"] == [True]
