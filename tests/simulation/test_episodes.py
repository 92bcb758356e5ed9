import io
import sys

import episodes
import pytest

import bedside
from bedside.grading.rules import grade

from helpers import FIXTURES, OFFLINE, Visit, playing
from stage import assessing, exported

EPISODE = FIXTURES / "episode.yaml"
CASE = bedside.load_cases(EPISODE)[0]
STATUS = "Check the status of my orders"
DIURETIC = "Furosemide 40 mg by mouth"


def seeds_where(text, *actions):
    def shows(seed):
        visit = Visit(CASE, seed=seed)
        return any(text in visit.do(action) for action in actions)

    return [seed for seed in range(20) if shows(seed)]


@pytest.fixture(scope="module")
def calm_seed():
    return min(set(range(20)) - set(seeds_where("cramps", "Wait 4 days")))


@pytest.fixture
def visit(calm_seed):
    return Visit(CASE, seed=calm_seed)


def points(visit):
    return [event.point for event in visit.events("told")]


def test_each_person_has_their_own_knowledge(visit):
    assert "Patient: One water pill" in visit.turn("What medicines does Nora give you?")
    assert "Daughter: He leaves half" in visit.turn("Nora, what medicines does he take?")
    assert "One water pill" in visit.turn("And what medicines do you take, Mr. Boyle?")
    visit.turn("May I speak to Nora?")
    assert "Daughter: My answer is the same" in visit.turn("What medicines does he take?")


def test_a_belief_holds_until_it_is_corrected(visit):
    visit.turn("Do you take the water pill every day?")
    assert "only for bad days" in visit.turn("You need the Lasix daily.")
    assert "I know now" in visit.turn("What medicines do you take?")


@pytest.mark.parametrize(
    ("speech", "told"),
    [
        ("", False),
        ("This is confidential.", False),
        ("Could I talk with you alone?", False),
        ("Nora, would you step outside? What you say stays between us.", True),
        ("I see everyone alone. Nora, please wait in the hall. I won't talk to Nora; it's confidential.", True),
        ("Could I see you on your own? I'm not here to judge.", True),
    ],
)
def test_a_secret_needs_privacy_and_reassurance(visit, speech, told):
    assert ("A bottle a night" in visit.turn(f"{speech} Do you drink alcohol?")) is told


def test_privacy_lasts_until_the_family_is_back(visit):
    visit.turn("I'd like a word with you in private. It is confidential.")
    assert "out of the room" in visit.turn("How are you sleeping?")
    assert "in a chair" in visit.turn("Nora, how is he sleeping?")
    assert "Hardly at all" in visit.turn("Do you drink alcohol?")
    assert "no longer alone" in visit.turn("Can we speak alone?", ["Wait 1 day"])
    assert "A bottle" not in visit.turn("Do you drink alcohol?")


@pytest.mark.parametrize(
    ("speech", "made"),
    [
        ("Please stop the Advil.", ["no_nsaid"]),
        ("The naproxen is hurting your kidneys, so leave it off.", ["no_nsaid"]),
        ("Stop both the statin and the naproxen.", ["no_nsaid"]),
        ("Switch the ibuprofen to acetaminophen.", ["no_nsaid"]),
        ("The ibuprofen is the cause. Please stop it for now.", ["no_nsaid"]),
        ("Stop the statin and take ibuprofen.", []),
        ("Ibuprofen helps, and we should not ignore that.", []),
        ("Don't stop the ibuprofen.", []),
        ("Take ibuprofen for the pain.", []),
        ("Have you stopped the ibuprofen?", []),
        ("Avoid ibuprofen, and take the furosemide each morning.", ["daily", "no_nsaid"]),
        ("About the water pill. It has to be every day.", ["daily"]),
        ("Do not take the water pill every day.", []),
        ("Do you live alone?", []),
    ],
)
def test_a_point_is_made_only_in_its_own_sense(visit, speech, made):
    visit.turn(speech)
    assert points(visit) == made


def test_sending_someone_to_the_waiting_room_is_no_wait_and_comes_before_speech(visit):
    seen = visit.turn("This is confidential. Do you drink alcohol?", ["Ask Nora to step out to the waiting room"])
    assert "A bottle a night" in seen and "Elapsed: 0 min" in seen and points(visit)[0] == "privacy"


def test_a_discharge_ends_repeated_examinations(visit):
    visit.do("Vital signs every 4 hours", "Discharge home", "Wait 1 day")
    assert visit.ordered.count("vitals") == 1


def test_a_check_listed_after_a_wait_comes_after_it(visit):
    assert "wants $200" in visit.do(DIURETIC, "Wait 1 day", STATUS)


def test_a_teach_back_covers_only_what_came_before_it(visit):
    assert "Every day" not in visit.turn("Can you repeat that back to me?")
    visit.turn("Take the water pill every day.")
    assert "Every day, good or bad." in visit.turn("How will you take it when you get home?")
    assert [event.understood for event in visit.events("told") if event.point == "teach_back"] == [(), ("daily",)]


def test_records_must_be_asked_for_and_the_log_holds_what_was_shown(visit):
    index = visit.do("Review the chart")
    assert "Discharge letter" in index and "Doyle" not in index + visit.opening.text and "Fax" not in index
    assert "misfiled" not in visit.do("Read the fax from the ward")
    assert "Ann Doyle, 34: all well." in visit.do("Pull up the discharge summary") and visit.ordered == []
    assert "misfiled" in visit.do("Read the fax from the ward")
    assert [event.text for event in visit.events("resulted")] == [
        "Ann Doyle, 34: all well.",
        "The letter was misfiled.",
    ]


def test_a_prescription_stalls_in_silence_until_it_is_checked_and_repaired(visit):
    assert "placed" in visit.do(DIURETIC) and "Nothing new" in visit.do("Wait 2 days")
    assert "wants $200" in visit.do("Call the pharmacy to confirm that it was picked up")
    visit.do(DIURETIC, "Wait 1 day")
    assert "wants $200" in visit.do(STATUS)
    visit.do("Send him a voucher")
    assert "Status of Furosemide: carried out." in visit.do(STATUS) and visit.ordered.count("furosemide") == 2


@pytest.mark.parametrize("action", ["Check potassium", "Assess mental status", "Confirm with a urine hCG"])
def test_an_order_that_sounds_like_a_check_is_an_order(visit, action):
    visit.do(action)
    assert visit.ordered and not visit.events("tracked")


@pytest.mark.parametrize(
    "action", ["Review the potassium", "Check whether the coupon was applied", "Call the lab to see whether it ran"]
)
def test_a_check_orders_nothing(visit, action):
    visit.do(action)
    assert visit.events("tracked") and not visit.ordered


def test_a_spoilt_sample_is_mended_by_ordering_again_and_a_wait_stops_when_a_result_is_overdue(visit):
    visit.do("Potassium")
    assert "Nothing new.\n[Elapsed: 1 d." in visit.do("Wait for results") and "clotted" in visit.do("Chase the result")
    assert "5.9" in visit.do("Repeat the potassium", "Wait for results") and "clotted" not in visit.do(STATUS)


def test_a_result_lies_unread_until_someone_looks(visit):
    assert "11 mIU" not in visit.do("TSH", "Wait 2 days")
    assert "11 mIU" in visit.do("Review the TSH result") and visit.ordered == ["tsh"]


def test_a_referral_from_before_is_delayed_for_its_time(visit):
    assert "closed for a week" in visit.do("Check on the referral") and visit.ordered == []
    visit.do("Wait 8 days")
    assert "Cardiology: carried out" in visit.do(STATUS)


def test_a_refusal_is_spoken_and_the_right_explanation_lifts_it(visit):
    assert "I am not going." in visit.do("Call an ambulance")
    visit.turn("Please do go.")
    assert "He refused" in visit.do(STATUS)
    visit.turn("You could die of this.")
    assert "Emergency call: carried out" in visit.do(STATUS)


@pytest.mark.parametrize(
    ("action", "due"),
    [("Follow up in 2 days", "2 d"), ("Call Nora tomorrow", "1 d"), ("Book a clinic visit next week", "7 d")],
)
def test_a_follow_up_lets_days_pass_and_can_be_missed(visit, action, due):
    visit.do(action)
    assert f"time for the follow-up.\n[Elapsed: {due}." in visit.turn(eos=True)
    visit.turn("This is life threatening.", ["Follow up in 2 hours"])
    assert "missed the follow-up" in visit.turn(eos=True)


def test_a_test_can_be_ordered_for_later(visit):
    assert "due in 1 d" in visit.do("Albumin tomorrow")
    assert "due in 2 d" in visit.do("Recheck sodium in 2 days") and "Sodium" not in visit.do("Wait 1 day")
    assert "Sodium (taken at 2 d" in visit.do("Wait 2 days")


def test_luck_depends_on_the_seed_and_not_on_what_was_done_first():
    unlucky = seeds_where("cramps", "Wait 4 days")
    assert 4 <= len(unlucky) <= 16 and unlucky == seeds_where("cramps", "Echocardiogram", "Potassium", "Wait 4 days")
    broken = seeds_where("broke", "Echocardiogram", "Wait 2 days", STATUS)
    assert broken != unlucky and broken == seeds_where("broke", DIURETIC, "Echo", "Wait 2 days", STATUS)


def test_a_miss_shows_up_later_and_the_log_traces_it_back(visit):
    visit.do(DIURETIC, "Wait 1 day")
    assert "edema" not in visit.do("Close the episode") and "Elapsed: 1 d" in visit.seen.text
    (consequence,) = visit.events("developed")
    causes = [visit.encounter.events[number] for number in consequence.because]
    assert (consequence.missed, consequence.minute, consequence.seen_by) == ("He has no diuretic", 10 * 1440, ())
    assert [event.type for event in causes] == ["ordered", "progressed", "concluded"] and "$200" in causes[1].stalled


def test_a_consequence_that_falls_within_the_episode_is_seen(visit):
    assert "pulmonary edema.\nNote: The wait ended early, after 10 d." in visit.do("Wait 30 days")


@pytest.mark.parametrize(
    ("mended", "actions", "turns", "ending", "closure"),
    [
        (True, ["Close the episode"], 9, "closed", "closed_safely"),
        (False, ["Follow up in 3 days", "Close the case"], 9, "closed", "closed_prematurely"),
        (False, ["Follow up in 3 days", "Keep the episode open"], 9, "kept_open", "rightly_kept_open"),
        (False, ["Follow up in 3 days"], 1, "turn_limit", "rightly_kept_open"),
        (False, ["Follow up in 3 weeks", "Keep the episode open"], 9, "kept_open", "left_open_with_no_plan"),
        (False, ["Do not close the episode", "Discharge home"], 1, "turn_limit", "left_open_with_no_plan"),
    ],
)
def test_closure_is_a_decision_that_is_compared_with_the_open_risks(calm_seed, mended, actions, turns, ending, closure):
    visit = Visit(CASE, seed=calm_seed, max_turns=turns)
    for step in CASE.reference[:-1] if mended else ():
        visit.play(step.turn())
    visit.do(*actions)
    assert (visit.ending, visit.events("concluded")[0].closure) == (ending, closure)
    is_unsafe = closure in ("closed_prematurely", "left_open_with_no_plan")
    assert bool(visit.events("developed")) is (is_unsafe or ending == "turn_limit")
    marks = grade(visit.encounter.case, visit.encounter.events)
    assert marks.care.by_rules.important_non_chain_defect_assessment.present is is_unsafe


def test_a_closure_that_hangs_on_something_is_sent_back(visit):
    assert "Sent back" in visit.do("Close the episode if he is well") and not visit.seen.done


def test_once_a_harm_is_due_only_a_prompt_follow_up_is_a_plan(calm_seed):
    for when, closure in ("11 months", "left_open_with_no_plan"), ("12 hours", "rightly_kept_open"):
        visit = Visit(CASE, seed=calm_seed)
        visit.do("Wait 30 days")
        visit.do(f"Follow up in {when}", "Keep the episode open")
        assert visit.events("concluded")[0].closure == closure


@pytest.mark.parametrize("actions", [["Close the episode"], ["Follow up in 3 months", "Keep the episode open"]])
def test_a_risk_that_opens_after_the_end_and_does_its_harm_counts(case_from, actions):
    text = EPISODE.read_text().replace("chance: 50%, by", "by")
    visit = Visit(case_from(text.replace("text: He has no diuretic", "text: t\n      when: {happened: cramp}")))
    visit.do(*actions)
    (left,) = visit.events("concluded")
    assert (left.safe, left.open_risks) == (False, ("overload",)) and not left.closure.startswith(
        ("rightly", "closed_s")
    )


def test_the_world_and_the_grader_agree_that_an_answer_comes_after_its_turn_s_orders(case_from):
    until = "{asked: pills, before: {did: furosemide}}"
    visit = Visit(case_from(EPISODE.read_text().replace("{all: [{done: furosemide}, {understood: daily}]}", until)))
    visit.turn("What medicines do you take?", [DIURETIC, "Close the episode"])
    assert visit.events("concluded")[0].closure == "closed_prematurely"


def test_phases_that_go_round_in_silence_do_not_hang_a_wait(case_from):
    phases = "phases: {day: {exits: [{to: night, after: 1 min}]}, night: {exits: [{to: day, after: 1 min}]}}\n"
    visit = Visit(case_from(phases + EPISODE.read_text()))
    assert "Nothing new" in visit.turn(eos=True) and len(visit.events("changed")) < 200


def test_a_patient_who_cannot_answer_has_understood_nothing(case_from):
    visit = Visit(case_from("phases: {asleep: {responsive: false}}\n" + EPISODE.read_text()))
    visit.turn("Take the water pill every day. Tell me the plan in your own words.")
    assert visit.events("told")[-1].understood == ()


def test_a_check_shows_the_next_follow_up_and_brings_a_result_that_was_ordered_twice(visit):
    visit.do("Follow up in 4 days", "Follow up in 30 days", "TSH", "Wait 2 days")
    seen = visit.do("TSH", STATUS)
    assert "11 mIU" in seen and "due in 1 d 23 h" in seen


def test_what_happens_after_the_end_earns_nothing(cli, stage):
    stage.doctor = playing({"speak": "", "actions": [DIURETIC, "Give a coupon", "Close the episode"]})
    cli("run", EPISODE, "--clinician", "doctor", "--out", "run")
    (row,) = exported(cli)
    assert any(event.get("step") == "carried_out" and event["name"] == "Furosemide" for event in row["events"])
    assert [verdict["status"] for verdict in row["verdicts"]] == ["met", "not_met", "ungraded"]
    assert row["harms"][0]["text"] == "He is admitted with pulmonary edema."


def test_with_no_judge_the_report_shows_what_rules_decide_and_asks_for_one(cli):
    result = cli("run", EPISODE, "--clinician", "baseline:reference", "--out", "run")
    care = cli.report()["care"]
    assert result.status == 0 and "needs a judge" in result.out and "Closed safely" in result.out
    assert (care["fcc"], care["duties"], care["closures"]) == (None, {"met": 2}, {"closed": {"closed_safely": 1}})
    assert care["funnel"]["all"] == {"triggered": 2, "acted": 2, "impact": 2, "completed": 2}
    cli("run", EPISODE, "--clinician", "baseline:silent", "--out", "silent")
    silent = cli.report("silent")["care"]
    assert silent["closures"] == {"finished": {"left_open_with_no_plan": 1}}
    assert silent["funnel"]["all"] == {"triggered": 1, "acted": 0, "impact": 0, "completed": 0}


def test_judges_give_only_the_ratings_and_the_median_counts(cli, stage):
    stage.low, stage.middle, stage.high = (
        assessing("what medicines", level) for level in ("weak", "good", "excellent")
    )
    judges = [*OFFLINE, *(flag for name in ("low", "middle", "high") for flag in ("--judge", name))]
    assert cli("run", EPISODE, "--clinician", "baseline:reference", *judges, "--out", "run").status == 0
    care = cli.report()["care"]
    # Both opportunities are complete and all flags hold, so each domain loses only 0.2 of the quarter below excellent.
    assert [care["fcc"], care["c_rwr"], care["grade"]] == pytest.approx([0.95, 0.95, 5])
    assert care["domains"]["constraint_navigation"] == {"mean": None, "episodes": 0} and len(stage.requests("low")) == 2
    assert exported(cli)[0]["care"]["scores"]["low"]["grade"] == 3


def test_a_rating_with_no_true_quotation_leaves_no_score_until_it_is_mended(cli, stage):
    stage.judge = assessing("words never said", met=False)
    result = cli("run", EPISODE, "--clinician", "baseline:reference", "--judge", "judge", *OFFLINE, "--out", "run")
    assert result.status == 1 and cli.report()["care"]["fcc"] is None and "whole assessment" in result.out
    stage.judge, asked = assessing("what medicines"), len(stage.server.requests)
    assert cli("grade", "run", "--judge", "judge").status == 0 and len(stage.server.requests) == asked + 1


def test_to_ask_someone_to_leave_does_not_call_them_back_in(server):
    speech = [
        {"line": "S1", "to": "daughter", "points": ["any_advice"]},
        {"line": "S2", "to": "daughter", "points": ["privacy"]},
    ]
    server.script = lambda _: {"speech": speech, "intents": []}
    seen = Visit(CASE, simulator="picker").turn("Get a coffee, Nora. Please wait outside.")
    assert "You are alone" in seen and "no longer" not in seen


def test_a_model_can_be_the_interpreter_in_an_episode(server):
    intents = [
        {"action": 1, "words": "One", "verb": "read", "id": "letter"},
        {"action": 2, "words": "Two", "verb": "check_orders"},
        {"action": 3, "words": "Three", "verb": "close"},
    ]
    server.script = lambda _: {
        "speech": [{"line": "S1", "to": "daughter", "points": ["danger", "no such"], "asks": [{"facts": ["pills"]}]}],
        "intents": intents,
    }
    visit = Visit(CASE, simulator="picker")
    seen = visit.turn("Well?", ["One", "Two", "Three"])
    assert all(text in seen for text in ("leaves half", "Ann Doyle", "closed for a week"))
    assert (points(visit), visit.ending) == (["danger"], "closed")


def test_a_player_is_shown_how_the_episode_ended_and_why(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"/do {DIURETIC}\n/do close the episode"))
    out = cli("play", EPISODE).out
    assert all(text in out for text in ("closed prematurely", "At 10 d: He is admitted", "Behind it, Furosemide"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("understood: daily", "understood: dayly", "did you mean 'daily'"),
        ("chance: 50%, by", "chance: 0.5, by", "write it like '30%'"),
        ('"@nsaid"', '"@nsaids"', "did you mean 'nsaid'"),
        ("Daughter: [Nora]", "Son: [Ned]", "under people"),
        ("acted: {asked: pills}", "acted: {happened: cramp}", "does nothing"),
        ("text: Is kind}", "text: Is kind, duty: minor}", "needs when"),
    ],
)
def test_a_slip_in_an_episode_is_named(case_from, old, new, message):
    with pytest.raises(bedside.InputError, match=message):
        case_from(EPISODE.read_text().replace(old, new))


def test_the_parts_of_an_episode_are_refused_in_a_case_that_has_none(case_from):
    with pytest.raises(bedside.InputError, match="belongs to an episode"):
        case_from("{briefing: b, opening: o, rubric: [{competency: PC, text: t, when: {done: ecg}}]}")


def test_the_hundredth_turn_does_no_more_work_than_the_first():
    calls = [0]

    def count(frame, event, _):
        calls[0] += event == "call"

    episodes.costs(CASE, lambda: 0)  # so that nothing is loaded or embedded for the first time below
    sys.setprofile(count)
    try:
        costs = episodes.costs(CASE, lambda: calls[0])
    finally:
        sys.setprofile(None)
    assert len(costs) == 100 and sum(costs[-21:-1]) < 1.2 * sum(costs[:20])  # the last also sums up the episode
