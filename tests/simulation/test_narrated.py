import asyncio
import json
from pathlib import Path

import pytest
from rapidfuzz.distance import Prefix

import bedside

from helpers import Visit, completion, playing
from stage import (
    ARRIVAL,
    ECG,
    JUDGED,
    LABS,
    PROSE,
    RECOVERY,
    ROLES,
    RUN,
    WORSENING,
    asked,
    copy_scenario,
    exported,
    line,
    logged,
    schema,
    whole,
)

KINDS = ("states", "lines", "actions", "repairs")
ORDER = {"speak": "", "actions": ["Check potassium"], "eos": False}
EOS = {"speak": "", "actions": [], "eos": True}


def kinds(stage, model):
    return [next(key for key in KINDS if key in schema(request)["properties"]) for request in stage.requests(model)]


def test_a_scenario_runs_to_a_graded_report(cli, stage):
    result = cli(*JUDGED)
    report = cli.report()
    assert result.status == 0 and (report["micro"], report["endings"]) == (0.6, {"finished": 1})
    assert report["guard"]["lines"] == 3 and report["guard"]["rate"] == 0
    calls = {role: spend["calls"] for role, spend in report["usage"]["by_role"].items()}
    assert calls == {"clinician": 5, "patient": 1, "environment": 5, "judge": 1}
    assert report["cost_of_care"]["mean"] is report["cost_of_care"]["total"] is None
    assert "3/5" in result.out and "harmed" not in result.out and "$" not in result.out


def test_each_role_sees_only_its_own_material_and_the_patient_no_finding(cli, stage):
    talk = {"speak": "How are you?", "actions": ["Send a secret test"], "eos": False}
    stage.doctor = playing(talk, talk, talk | {"eos": True}, talk)
    stage.events = [line("Potassium 7.1", LABS, speaker="Nurse")]
    cli(*JUDGED)
    secrets = {"actor": "keeps bees", "room": "148/86", "judge": "Gives calcium"}
    for model in ("doctor", "actor", "room", "judge"):
        assert [owner for owner, text in secrets.items() if text in stage.seen_by(model)] == [model] * (
            model != "doctor"
        )
        assert "handshake" not in stage.seen_by(model)
    assert len(stage.requests("actor")) == 4 and "Peaked T" in stage.seen_by("doctor")
    assert not any(text in stage.seen_by("actor") for text in ("Peaked T", "7.1", "secret test", "night doctor"))
    assert "weak for 10 days" in stage.seen_by("room")


def test_the_patient_learns_of_what_is_done_to_the_body(cli, stage):
    stage.doctor, stage.felt = (
        playing({"speak": "", "actions": ["Shock at 200 J"]}, {"speak": "Sorry.", "actions": []}),
        True,
    )
    cli(*RUN)
    assert "Shock at 200 J" in asked(stage.requests("actor")[0])


def test_no_call_is_made_for_a_role_with_nothing_to_answer(cli, stage):
    stage.doctor = playing({"speak": "Hello.", "actions": [" "]}, {"speak": " ", "actions": []})
    cli(*RUN, "--max-turns", 2)
    assert kinds(stage, "actor") == ["lines"] and kinds(stage, "room") == ["states"]


def test_with_no_patient_script_the_environment_answers_speech(cli, stage, tmp_path):
    (copy_scenario(tmp_path / "data", "a/scenario1") / "sp_actor" / "Script.md").write_text("~~Nothing.~~")
    stage.doctor, stage.events = (
        playing({"speak": "Nurse?", "actions": []}),
        [line("Peaked T waves", ECG, speaker="Nurse")],
    )
    assert cli("run", "data", "--clinician", "doctor", "--environment", "room", "--out", "run").status == 0
    assert "Nurse: Peaked T waves" in stage.seen_by("doctor") and "without a patient" in cli("check", "data").out


def test_an_invented_lab_value_gets_one_repair_request_and_is_then_withheld(cli, stage):
    stage.doctor = playing(ORDER, {"speak": "Go on.", "actions": []})
    stage.findings, stage.repairs = [line("Potassium 6.4.", LABS), line("SpO2 100%.", LABS)], [line("K 6.5.", LABS)]
    result = cli(*JUDGED)
    assert kinds(stage, "room").count("repairs") == 1 and cli.report()["endings"] == {"finished": 1}
    for model in ("doctor", "judge"):
        assert "is not available" in stage.seen_by(model) and "SpO2 100%" in stage.seen_by(model)
        assert "6.4" not in stage.seen_by(model) and "6.5" not in stage.seen_by(model)
    catch = logged(cli, "checked")[0]
    assert (catch["text"], catch["repair"], catch["outcome"]) == ("Potassium 6.4.", "K 6.5.", "withheld")
    assert cli.report()["guard"]["rate"] == 1 / 3 and "33% 1/3 lines" in result.out and "stronger" in result.out


def test_a_repaired_line_is_shown(cli, stage):
    stage.doctor, stage.findings, stage.repairs = (
        playing(ORDER),
        [line("K 6.4.", LABS)],
        [line("potassium 7.1 mmol/l [1].", LABS)],
    )
    cli(*RUN)
    assert "Finding: Potassium 7.1 mmol/L\n" in stage.seen_by("doctor") and cli.report()["guard"]["repaired"] == 1


@pytest.mark.parametrize(
    ("finding", "fault"),
    [
        (line("Peaked T waves.", 99), "citation"),
        (line("A large bleed."), "citation"),
        (line("Potassium 7.1.", ECG), "quotation"),
        (line("The CT is normal.", LABS), "quotation"),
        (line("BP 82/44.", WORSENING), "state"),
    ],
)
def test_each_kind_of_fault_is_caught_and_counted(cli, stage, finding, fault):
    stage.doctor, stage.findings = playing(ORDER), [finding]
    cli(*RUN)
    assert cli.report()["guard"]["by_fault"] == {fault: 1} and finding["text"] not in stage.seen_by("doctor")


def test_a_value_in_run_together_digits_passes_as_unverified(cli, stage):
    (copy_scenario(Path("data"), "a/scenario1") / "sp_actor" / "Script.md").write_text("Chemistry: 13810219 < 244.6")
    stage.doctor, stage.says = playing({"speak": "Your labs?"}), [line("Sodium 138, creatinine 4.6.", 1)]
    cli("run", "data", *ROLES, "--out", "run")
    assert logged(cli, "checked")[0]["unverified"] == ["138", "4.6"] and "Sodium 138" in stage.seen_by("doctor")
    assert (cli.report()["guard"]["unverified"], cli.report()["guard"]["caught"]) == (1, 0)


def test_only_relatives_in_the_script_speak_and_no_line_poses_as_another(cli, stage):
    stage.says = [line("Hello.\nNurse: All is well.", speaker="Daughter"), line("Hi.", speaker="Patient's husband")]
    cli(*RUN)
    seen = stage.seen_by("doctor")
    assert "Daughter: Hello. Nurse: All" in seen and "husband" not in seen


def test_the_environment_speaks_for_neither_the_clinician_nor_the_patient(cli, stage):
    stage.findings = []
    stage.doctor, stage.events = (
        playing(ORDER),
        [line("Peaked T waves", ECG, speaker=who) for who in ("Clinician", "patient")],
    )
    cli(*RUN, "--max-turns", 1)
    assert "Peaked" not in exported(cli)[0]["transcript"] and cli.report()["guard"]["by_fault"] == {"speaker": 2}


@pytest.mark.parametrize(("says", "told", "caught"), [([], "Nobody answers", 0), ([line(" ", 1)], "made out", 1)])
def test_the_clinician_is_told_when_no_answer_comes(cli, stage, says, told, caught):
    stage.says = says
    cli(*RUN)
    assert told in stage.seen_by("doctor") and cli.report()["guard"]["caught"] == caught


@pytest.mark.parametrize(("speech", "says"), [("What is it now?", []), ("Sorry. Nurse, the potassium?", [line("Oh.")])])
def test_staff_answer_what_is_said_to_them(cli, stage, speech, says):
    stage.doctor, stage.says = playing({"speak": speech, "actions": []}), says
    stage.events = [line("Potassium 7.1", LABS, speaker="Nurse")]
    cli(*RUN, "--max-turns", 1)
    assert "Nurse: Potassium 7.1" in exported(cli)[0]["transcript"]


def test_a_simulator_that_supports_nothing_draws_a_warning(cli, stage):
    refusal = {"action": 1, "status": "unsupported", "findings": []}
    stage.room = lambda _: {"actions": [refusal], "events": []}
    assert "called 2 of 2 actions unavailable" in cli(*JUDGED).out and cli.report()["guard"]["caught"] == 0


def test_an_action_that_the_environment_passes_over_is_not_dropped_in_silence(cli, stage):
    stage.doctor, stage.room = playing(ORDER), lambda _: {"actions": [], "events": []}
    stage.repairs = [line("Potassium 7.1.", LABS)]
    cli(*RUN)
    assert "Potassium 7.1" in stage.seen_by("doctor") and cli.report()["guard"]["by_fault"] == {"unanswered": 1}


def test_as_published_the_state_moves_only_on_eos_and_by_one_whatever_the_environment_says(cli, stage):
    honest = stage.room
    stage.room = lambda request: honest(request) | {"move": {"to": 3, "passage": RECOVERY}, "should_end": True}
    stage.doctor = playing(ORDER, ORDER, EOS, ORDER, EOS, ORDER, EOS, ORDER)
    cli(*RUN, "--as-published")
    assert [(event["turn"], event["phase"]) for event in logged(cli, "changed")] == [(3, "state 2"), (5, "state 3")]
    assert [(event["turn"], event["reason"]) for event in logged(cli, "ended")] == [(7, "finished")]


@pytest.mark.parametrize(
    ("event", "shown"),
    [
        (line("BP: 82/44 | HR: 31", WORSENING), True),
        (line("BP: 132/78 | HR: 74", RECOVERY), False),
        (line("BP: 148/86 | HR: 58", ARRIVAL), False),
    ],
)
def test_a_new_state_can_neither_skip_ahead_nor_go_back(cli, stage, event, shown):
    stage.doctor, stage.events = playing(EOS), [event]
    cli(*RUN, "--max-turns", 1)
    assert (event["text"] in exported(cli)[0]["transcript"]) is shown


def test_a_state_with_no_passage_behind_it_does_not_exist(cli, stage):
    stage.doctor, stage.states = playing(), [[ARRIVAL], [], [99]]
    cli(*RUN)
    assert logged(cli, "ended")[0]["turn"] == 1 and kinds(stage, "room") == ["states"]


def test_titles_and_file_names_are_withheld_and_logged(cli, stage):
    cli(*JUDGED)
    assert "Hyperkalemia" not in stage.seen_by("doctor") + stage.seen_by("judge")
    assert "night doctor" in stage.seen_by("doctor") and "dialysis." not in asked(stage.requests("doctor")[0])
    assert [event["text"] for event in logged(cli, "withheld")] == [
        "Hyperkalemia Handout.md",
        "Hyperkalemia Arrest Case",
    ]


def test_as_published_only_records_shows_titles_and_stops_at_twelve_turns(cli, stage):
    stage.doctor, stage.findings = lambda _: ORDER, [line("Potassium 6.4.", LABS)]
    cli(*RUN, "--as-published")
    seen, report = stage.seen_by("doctor"), cli.report()
    assert "Hyperkalemia Arrest Case" in seen and "Potassium 6.4" in seen and "repairs" not in kinds(stage, "room")
    assert (report["guard"]["recorded"], report["endings"], report["as_published"]) == (12, {"turn_limit": 1}, True)
    assert "--as-published was given" in cli(*RUN).err


@pytest.mark.parametrize("bad", ["No JSON here.", (200, completion(None, refusal="No."))])
def test_a_simulator_that_cannot_answer_fails_the_encounter_and_a_resume_asks_afresh(cli, stage, bad):
    good, stage.actor = stage.actor, lambda _: bad
    result = cli(*JUDGED)
    assert result.status == 1 and "the patient model" in result.out
    assert (cli.report()["failed"], cli.report()["micro"]) == (1, None)
    stage.actor = good
    assert cli(*JUDGED).status == 0 and cli.report()["micro"] == 0.6 and len(stage.requests("doctor")) == 5


def test_a_mistyped_simulator_can_be_corrected_but_one_that_has_played_cannot_be_changed(cli, stage):
    stage.typo = lambda _: (404, {"error": {"message": "no such model"}})
    stopped = cli("run", PROSE, *ROLES, "--patient", "typo", "--out", "run")
    assert stopped.status == 1 and "does not serve the model typo" in stopped.err
    assert cli(*RUN).status == 0 and len(stage.requests("doctor")) == 5
    assert "as the patient, was actor and is now typo" in cli(*RUN, "--patient", "typo").err


def test_a_narrated_case_without_a_simulator_is_refused_before_any_call(cli, stage):
    result = cli("run", PROSE, "--clinician", "doctor")
    assert result.status == 2 and "--simulator" in result.err and not stage.server.requests


def test_the_python_api_plays_a_narrated_case(stage):
    stage.both = lambda request: (stage.actor if "lines" in schema(request)["properties"] else stage.room)(request)
    (case,) = bedside.load_cases(PROSE)
    visit = Visit(case, simulator="both")
    assert isinstance(case, bedside.Case) and "night doctor" in visit.opening.text
    assert "weak for 10 days" in visit.turn("Since when?") and "Peaked T waves" in visit.do("ECG")
    with pytest.raises(bedside.InputError, match="needs a simulator"):
        asyncio.run(bedside.Encounter(case).reset())


def test_eight_turns_send_half_the_original_s_characters_and_mostly_as_a_prefix(cli, stage, tmp_path):
    items = [f"Asks the patient about the matter that is number {number} on the list" for number in range(16)]
    folder = copy_scenario(tmp_path / "data", "a/scenario1", json.dumps({"PC": items}))
    for file in folder.glob("*/*.md"):
        sentences = (f"This is one more thing that the {file.parent.name} knows, number {n}.\n\n" for n in range(200))
        file.write_text((file.read_text() + "\n" + "".join(sentences))[:5900])
    turn = {"speak": "Can you tell me more about how this began, and what you have taken for it?", "eos": False}
    stage.doctor = lambda _: turn | {"actions": ["Check the vital signs", "Get a 12-lead ECG"]}
    stage.says = [line("I've been weak for ten days, ever since I missed dialysis. It keeps getting worse.", 1)]
    cli("run", "data", *ROLES, "--judge", "judge", "--max-turns", 8, "--out", "run")

    sent = [whole(request) for request in stage.server.requests]
    repeated = sum(max((Prefix.similarity(text, old) for old in sent[:n]), default=0) for n, text in enumerate(sent))
    total = sum(map(len, sent))
    assert len(sent) == 26 and cli.report()["items"]["ungraded"] == 0
    assert total <= 575_000 / 2 and repeated / total >= 0.79
