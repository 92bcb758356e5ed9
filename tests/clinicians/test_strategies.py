import itertools
import json
import threading

import pytest

from helpers import turn_number
from stage import JUDGED, RUN, asked, logged, schema, whole


def step(request):
    return list(schema(request)["properties"])[-1]


def counted(stage):
    return [(name, len(list(group))) for name, group in itertools.groupby(map(step, stage.requests("doctor")))]


def temperatures(stage, model):
    return {request.get("temperature") for request in stage.requests(model)}


def test_off_sends_no_temperature_and_single_holds_every_role_at_zero(cli, stage):
    cli(*JUDGED)
    assert not any("temperature" in request for request in stage.server.requests)
    stage.server.requests = []
    cli(*JUDGED, "--examinee-tts", "single", "--out", "single")
    assert {request["temperature"] for request in stage.server.requests} == {0} and len(stage.server.requests) == 12
    assert "--strategy was single" in cli(*JUDGED, "--out", "single").err


def test_best_of_n_samples_at_once_and_plays_only_the_chosen_turn(cli, stage):
    together, serial = threading.Barrier(3, timeout=30), itertools.count()

    def doctor(request):
        if step(request) == "choice":
            return {"reason": "", "choice": "candidate 2"}
        together.wait()
        return {"speak": f"Draft {chr(65 + next(serial))}", "actions": []}

    stage.doctor = doctor
    command = (*RUN, "--examinee-tts", "bon", "--tts-n", 3, "--tts-selector", "self_critic", "--max-turns", 2)
    cli(*command)
    requests, spoken = stage.requests("doctor"), [event["move"]["speak"] for event in logged(cli, "moved")]
    assert counted(stage) == [("diagnosis", 3), ("choice", 1)] * 2
    assert [request["temperature"] for request in requests[:4]] == [0.8, 0.8, 0.8, 0]
    assert f'candidate 2: {{"speak":"{spoken[0]}"' in asked(requests[3])
    for request in requests[4:]:
        assert turn_number(request) == 1 and json.loads(request["messages"][2]["content"])["speak"] == spoken[0]
        assert "night doctor" in whole(request) and "weak for 10 days" in asked(request)
    assert cli.report()["usage"]["by_role"]["clinician"]["calls"] == 8 and cli.report()["strategy"] == "bon of 3"


def test_samples_that_were_paid_for_survive_a_failure_beside_them(cli, stage):
    serial = itertools.count()
    stage.doctor = lambda _: (
        (400, {}) if next(serial) == 1 else {"speak": "Hello", "actions": [], "choice": "candidate 1"}
    )
    command = (*RUN, "--strategy", "bon", "--max-turns", 1)
    assert cli(*command).status == 1 and cli(*command).status == 0
    assert counted(stage) == [("diagnosis", 6), ("choice", 1)]


@pytest.mark.parametrize(("agree", "rounds", "revisions"), [(True, 2, 0), (False, 2, 2), (False, 0, 0)])
def test_a_panel_is_chosen_once_and_dissent_brings_a_revision(cli, stage, agree, rounds, revisions):
    together = threading.Barrier(2, timeout=30)

    def doctor(request):
        if step(request) in ("opinion", "agree"):
            together.wait()
        answers = {
            "specialties": {"specialties": ["nephrology", "cardiology", "one too many"]},
            "opinion": {"opinion": "Think of potassium."},
            "agree": {"objection": "Too slow.", "agree": agree},
        }
        return answers.get(
            step(request), {"speak": "Revised" if "Too slow." in asked(request) else "First", "actions": []}
        )

    stage.doctor = doctor
    cli(*RUN, "--examinee-tts", "medagents", "--tts-experts", 2, "--tts-consensus-rounds", rounds, "--max-turns", 2)
    votes = [("agree", 2), ("diagnosis", 1)] * revisions or [("agree", 2)] * bool(rounds)
    assert counted(stage) == [("specialties", 1), *[("opinion", 2), ("diagnosis", 1), *votes] * 2]
    assert {event["move"]["speak"] for event in logged(cli, "moved")} == {"Revised" if revisions else "First"}
    assert asked(stage.requests("doctor")[3]).count("Think of potassium.") == 2
    assert {r["temperature"] for r in stage.requests("doctor") if step(r) == "opinion"} == {0.8}
    assert temperatures(stage, "actor") == {0} and turn_number(stage.requests("doctor")[-1]) == 1


def test_a_model_that_refuses_a_temperature_runs_without_and_the_report_says_so(cli, stage):
    doctor, refusal = stage.doctor, (400, {"error": {"message": "Unsupported value: 'temperature'"}})
    stage.doctor = lambda request: refusal if "temperature" in request else doctor(request)
    assert cli(*JUDGED, "--strategy", "single").status == 0
    assert cli.report()["warnings"] == ["doctor refused a temperature, and ran at its own default."]


def test_a_strategy_needs_a_model(cli):
    assert "needs a model" in cli("run", "--clinician", "baseline:silent", "--strategy", "bon").err
