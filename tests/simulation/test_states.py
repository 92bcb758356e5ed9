import json

import pytest

from helpers import playing
from stage import ARRIVAL, ECG, JUDGED, LABS, RECOVERY, RUN, WORSENING, asked, exported, line, logged, schema

CALCIUM, DIALYSIS = 1, 2
EOS = {"eos": True}
PLAN = {
    "care": ["Calcium is given", "Dialysis is arranged"],
    "states": [
        {"name": "Arrival", "passages": [ARRIVAL], "signs": [line("BP: 148/86 | HR: 58", ARRIVAL)]},
        {
            "name": "Arrest",
            "passages": [WORSENING],
            "signs": [line("BP: 82/44 | HR: 31", WORSENING), line("The CT is normal", WORSENING)],
            "pulse": False,
            "follows": [1],
            "unless": [CALCIUM],
        },
        {"name": "Recovery", "passages": [RECOVERY], "feels": "Stronger", "follows": [1, 2], "needs": [CALCIUM]},
    ],
}


def doing(*actions, **more):
    return {"actions": list(actions), **more}


@pytest.fixture
def ward(stage):
    """An environment that counts calcium as care, says nothing else, and proposes whatever `stage.move` holds."""
    stage.plan, stage.move, stage.findings, plain = PLAN, {}, [], stage.room
    stage.room = lambda request: (
        plain(request)
        | {"care": [CALCIUM] if '"Calcium' in asked(request).partition("The state")[2] else [], "move": stage.move}
    )
    return stage


def course(cli):
    return [(event["turn"], event["phase"]) for event in logged(cli, "changed")]


def test_neglect_brings_the_bad_state_and_shows_only_what_its_passage_holds(cli, ward):
    ward.doctor = playing(doing("ECG"), EOS)
    cli(*RUN)
    transcript = exported(cli)[0]["transcript"]
    assert course(cli) == [(2, "state 2")] and "BP: 82/44 | HR: 31" in transcript and "CT" not in transcript


@pytest.mark.parametrize(
    "turns", [[doing("Calcium 3 g"), EOS], [doing("Calcium 3 g", eos=True)]], ids=["after", "with"]
)
def test_right_care_skips_the_bad_state_even_if_the_simulator_insists_on_it(cli, ward, turns):
    ward.doctor, ward.move = playing(*turns), {"to": 2, "passage": WORSENING}
    cli(*RUN)
    assert course(cli) == [(len(turns), "state 3")] and cli.report()["endings"] == {"finished": 1}
    assert "averted by care 1" in logged(cli, "weighed")[0]["refused"] and "is not allowed" in ward.seen_by("room")


@pytest.mark.parametrize(
    ("action", "move", "moves"),
    [
        ("Calcium 3 g", {"to": 3, "passage": RECOVERY}, True),
        ("Calcium 3 g", {"to": 3, "passage": LABS}, False),
        ("Calcium 3 g", {"to": 9, "passage": RECOVERY}, False),
        ("Aspirin", {"to": 3, "passage": RECOVERY}, False),
    ],
)
def test_a_move_needs_its_care_and_its_passage_and_no_eos(cli, ward, action, move, moves):
    ward.doctor, ward.move = playing(doing(action), {"speak": "How are you now?"}), move
    cli(*RUN, "--max-turns", 2)
    assert course(cli) == ([(1, "state 3")] if moves else [])
    assert ("Stronger" in ward.seen_by("actor")) is moves


def test_a_state_that_was_left_does_not_come_back_without_a_new_cause(cli, ward):
    recurs = PLAN["states"][1] | {"follows": [3], "unless": [DIALYSIS]}
    ward.plan = PLAN | {"states": [PLAN["states"][0], recurs, PLAN["states"][2]]}
    ward.doctor = playing(doing("Calcium 3 g", eos=True), EOS, doing("Calcium 1 g", eos=True), EOS, EOS)
    cli(*RUN)
    assert course(cli) == [(1, "state 3"), (2, "state 2"), (3, "state 3"), (4, "state 2")]
    assert logged(cli, "ended")[0]["turn"] == 5


@pytest.mark.parametrize("outcome", [{"status": "unsupported"}, {"status": "executed", "observes": True}])
def test_a_pulse_check_is_always_answered_from_the_present_state(cli, ward, outcome):
    ward.room = lambda request: {"actions": [{"action": 1, **outcome}], "events": []}
    ward.doctor = playing(doing("Pulse check"), EOS, doing("Feel the carotid pulse"))
    cli(*RUN)
    first, _, second = exported(cli)[0]["transcript"].split("Clinician, turn")[1:4]
    assert "HR: 58" in first and "pulse is present" in first and "not available" not in first + second
    assert "HR: 31" in second and "There is no pulse. The patient does not respond." in second


def test_each_part_of_an_action_has_its_own_status(cli, ward):
    parts = [
        {"action": 1, "part": "an ecg", "status": "executed", "findings": [line("Peaked T waves", ECG)]},
        {"action": 1, "part": "lipase", "status": "unsupported"},
        {"action": 1, "part": "the lipase is normal", "status": "pending"},
    ]
    ward.doctor, ward.room = playing(doing("Get an ECG, lipase and CT")), lambda _: {"actions": parts, "events": []}
    cli(*RUN, "--max-turns", 1)
    handled = [(event["action"], event["status"]) for event in logged(cli, "handled")]
    assert handled == [("an ECG", "executed"), ("lipase", "unsupported"), ("Get an ECG, lipase and CT", "pending")]


def test_staff_cannot_invent_a_finding_either(cli, ward):
    ward.doctor, ward.events = playing(doing("CT")), [line("The CT is normal.", LABS, speaker="Nurse")]
    cli(*RUN, "--max-turns", 1)
    assert "normal" not in exported(cli)[0]["transcript"] and cli.report()["guard"]["withheld"] == 1


def test_an_unscripted_answer_is_logged_as_a_default(cli, stage):
    stage.says = [line("Ten days.", 1), line("I'm not sure.")]
    cli(*RUN)
    assert [event["source"] for event in logged(cli, "said")] == ["simulator", "default"]


def test_all_encounters_of_a_case_share_one_list_of_states_across_a_resume_and_a_replay(cli, stage):
    answer, doctor = stage.answer, stage.doctor

    def plans():
        return sum("states" in schema(request)["properties"] for request in stage.server.requests)

    def fickle(request):
        if "states" in schema(request)["properties"]:
            return {"states": [{"name": f"Reading {plans()}", "passages": [ARRIVAL]}]}
        return answer(request)

    stage.server.script = fickle
    stage.doctor = lambda request: (
        (400, {"error": {"message": "No."}}) if stage.requests("doctor")[5:] else doctor(request)
    )
    assert cli(*JUDGED, "--repeats", 6).status == 1
    stage.doctor = doctor
    assert cli(*JUDGED, "--repeats", 6).status == 0 and plans() == 1
    assert [event["states"][0][0] for event in logged(cli, "planned")] == ["Reading 1"] * 6
    assert json.loads(cli("replay", "run", "--json").out) == {"replayed": 6, "differences": []}


def test_the_model_can_point_out_a_giveaway_and_cannot_remove_a_number_or_a_sentence(cli, ward):
    pointed = ["feels WEAK", "Okafor, 61", "You are the night doctor. The nurse calls about", "not there"]
    ward.plan = PLAN | {"giveaways": pointed}
    cli(*RUN)
    (briefing,) = logged(cli, "briefed")
    assert briefing["text"].endswith("night doctor. The nurse calls about Ms. Okafor, 61, who [withheld].")
    assert [event["text"] for event in logged(cli, "withheld") if event["what"] == "giveaway"] == ["feels WEAK"]
