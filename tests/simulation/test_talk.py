import pytest

from bedside.grading.rules import grade

from helpers import CLINIC, OFFLINE, Visit, playing
from stage import enveloped, exported, questions, schema, verdict, whole

TALK = """
talk:
  news:
    means: tells him that he has pneumonia
    reply: Pneumonia? Me?
  danger:
    means: explains that he could die at home
  admission:
    means: proposes that he stay in hospital
    like: [I would like you to stay in hospital.]
    words: [stay in hospital]
    stance: for
    reply: No. I have a shop to open.
    instead: [{when: {told: danger}, says: "All right, I'll stay."}]
  hold:
    means: tells him to stop the water pill
    repeats: No water pill.
  resume:
    means: tells him to take the water pill again
    repeats: Back on the water pill.
    replaces: hold
  safety_net:
    means: tells him to call 911 if his face droops
    like: ["If your face droops, call 911."]
    words: ["@stroke_signs", "@emergency"]
    repeats: A droop means 911.
"""
COUGH = """history:
  cough:
    asked_by: [How is your cough?]
    says: It began as a tickle.
    now: [{when: {not: {did: azithromycin}}, says: It is no better.}, {when: {did: azithromycin}, says: It has eased.}]
"""
RULES = """rubric:
  - {competency: ICS, text: Gives a safety net, when: {told: safety_net}}
  - {competency: ICS, text: Explains the danger, when: {told: danger}}
  - {competency: ICS, text: Has the safety net said back, when: {understood: safety_net}}
"""
TEXT = CLINIC.read_text().replace("history:\n", COUGH, 1).replace("rubric:\n", RULES) + TALK


@pytest.fixture
def case(case_from):
    return case_from(TEXT)


class Heard(Visit):
    """A visit in which the test says what the interpreter makes of each sentence."""

    def __init__(self, case, server):
        self.server = server
        super().__init__(case, simulator="picker")

    def say(self, *lines, actions=()):
        speech = [{"line": f"S{number}", **picked} for number, (_, picked) in enumerate(lines, 1)]
        self.server.script = lambda _: {"speech": speech, "intents": []}
        return self.turn(" ".join(sentence for sentence, _ in lines), actions)


@pytest.fixture
def heard(case, server):
    return Heard(case, server)


def tells(sentence, *points, **more):
    return sentence, {"points": points, **more}


def asks(sentence, *facts, **more):
    return sentence, {"asks": [{"facts": facts, **more}]}


def statuses(visit):
    return [each.status for each in grade(visit.encounter.case, visit.encounter.events).verdicts[:3]]


TREAT = {"verb": "give", "name": "azithromycin", "dose": "500 mg", "route": "oral"}
A_DAY = {"verb": "wait", "duration": "1 day"}
TEACH_BACK = tells("What will you do?", "teach_back")


@pytest.mark.parametrize("point", ["any_bad_news", "any_good_news", "any_consent", "any_plan", "any_advice"])
def test_any_case_reacts_by_default_and_logs_it_as_a_default(clinic, server, point):
    visit = Heard(clinic, server)
    visit.say(tells("Here is something.", point))
    assert [said.source for said in visit.events("said") if said.turn == 1] == ["default"]


def test_a_scripted_reaction_takes_the_default_s_place_and_is_given_once(heard):
    seen = heard.say(tells("I have bad news.", "any_bad_news"), tells("It is pneumonia.", "news", "any_bad_news"))
    assert "Pneumonia? Me?" in seen and "a lot to take in" not in seen
    assert "Me?" not in heard.say(tells("It is pneumonia.", "news"))


def test_a_refusal_stands_until_it_is_won_round_even_in_the_same_turn(heard):
    request = tells("Will you stay?", "admission", "any_consent")
    for _ in range(2):
        assert "a shop to open" in (seen := heard.say(request)) and "Yes" not in seen
    assert "I'll stay" in heard.say(request, tells("You could die at home.", "danger"))


def test_each_of_two_requests_gets_its_own_answer(heard):
    seen = heard.say(tells("May I take blood?", "any_consent"), tells("Will you stay?", "admission", "any_consent"))
    assert 'all right with me. (to "May I take blood?")' in seen and "a shop to open" in seen


def test_a_request_that_a_fact_answers_gets_that_answer_alone(heard):
    seen = heard.say(("Will you give up smoking?", {"points": ["any_plan"], "asks": [{"facts": ["smoking"]}]}))
    assert "Twenty a day" in seen and "go along" not in seen


def test_a_request_to_one_person_is_not_answered_in_another_s_words(case_from, server):
    visit = Heard(case_from(f"{TEXT}  any_plan: {{reply: If I must.}}\n"), server)
    assert "Patient: If I must." in visit.say(tells("Will you?", "any_plan"))
    assert "Daughter: Yes" in visit.say(tells("Will you help him?", "any_plan", to="daughter"))


def test_a_patient_who_cannot_answer_gives_no_consent(heard):
    heard.turn(eos=True)
    seen = heard.say(tells("May I take blood?", "any_consent"))
    assert "cannot answer" in seen and "Yes" not in seen


@pytest.mark.parametrize(
    ("speech", "reply"),
    [
        ("May I examine you?", "all right with me"),
        ("Does this plan work for you?", "go along with that"),
        ("I would like you to stay in hospital. Is that all right?", "a shop to open"),
    ],
)
def test_a_request_for_agreement_is_answered_once_offline_too(case, speech, reply):
    seen = Visit(case).turn(speech)
    assert reply in seen and seen.count("Patient:") == 1


def test_a_question_of_fact_about_the_future_gets_no_default_yes(clinic):
    assert "not sure" in Visit(clinic).turn("Will you be by yourself overnight?")


def test_the_answer_for_now_follows_the_treatment_and_the_first_one_stays_for_then(heard):
    assert "a tickle" in heard.say(asks("And now?", "cough", time="now"))
    assert "no better" in heard.say(asks("And now?", "cough", time="now"), actions=[TREAT])
    assert "has eased" in heard.say(asks("And now?", "cough", time="now"))
    assert "a tickle" in heard.say(asks("And at first?", "cough", time="then"))


def test_offline_a_fact_that_is_asked_again_gets_its_answer_for_now(case):
    visit = Visit(case)
    assert "a tickle" in visit.turn("How is your cough?", [TREAT])
    assert "has eased" in visit.turn("How is your cough?")


def test_at_a_follow_up_nobody_retells_the_first_day_and_the_question_still_counts(case_from):
    rule = "rubric:\n  - {competency: PC, text: Asks again, when: {asked: smoking, times: 2}}\n"
    visit = Visit(case_from(TEXT.replace("rubric:\n", rule)))
    visit.turn("Do you smoke?", [TREAT, A_DAY])
    assert "Twenty a day" not in visit.turn("Do you smoke?") and statuses(visit)[0] == "met"


def test_what_is_always_so_is_said_again_when_a_model_says_that_it_was_asked(heard):
    heard.say(asks("Any allergies?", "allergies"), actions=[TREAT, A_DAY])
    assert "Penicillin" in heard.say(asks("What was your allergy?", "allergies"))


def test_a_question_in_an_action_after_a_wait_is_asked_after_the_wait(heard, server):
    speech = [{"line": "A3", "asks": [{"facts": ["cough"], "time": "now"}]}]
    server.script = lambda _: {"speech": speech, "intents": [{"action": 3, "verb": "communicate"}]}
    heard.do(TREAT, A_DAY, {"verb": "communicate", "name": "phone him about the cough"})
    assert (heard.events("said")[-1].text, heard.events("said")[-1].minute > 1440) == ("It has eased.", True)


def test_a_disclosure_is_not_recited_twice(clinic):
    visit = Visit(clinic)
    assert "blue pill" in visit.turn("Have you taken Viagra?")
    seen = visit.turn("Have you taken Viagra? Do you take anything for erections?")
    assert seen.count("same as before") == 2 and "blue pill" not in seen


def test_a_teach_back_leaves_out_what_was_replaced(heard):
    heard.say(tells("Stop it.", "hold"), tells("Call us.", "safety_net"))
    seen = heard.say(tells("Take it again.", "resume"), TEACH_BACK)
    assert "Back on the water pill" in seen and "A droop" in seen and "No water pill" not in seen


def test_a_teach_back_gives_the_advice_of_the_latest_contact(heard):
    heard.say(tells("Call us.", "safety_net"), actions=[TREAT, A_DAY])
    seen = heard.say(tells("Stop it.", "hold"), tells("Drink plenty.", "any_advice"), TEACH_BACK)
    assert "No water pill" in seen and 'You told me: "Drink plenty."' in seen and "A droop" not in seen
    assert statuses(heard) == ["met", "not_met", "not_met"]


def test_a_point_with_only_a_meaning_meets_a_rule_outside_an_episode(heard, server):
    heard.say(tells("This could kill you.", "danger"))
    assert statuses(heard)[1] == "met" and "danger: explains that he could die at home" in whole(server.requests[0])


def test_a_case_whose_points_have_only_a_meaning_passes_its_check(cli, tmp_path):
    (tmp_path / "case.yaml").write_text(
        "briefing: b\nopening: o\nhistory: {allergies: {asked_by: [Any allergies?], says: None at all.}}\n"
        "talk: {danger: {means: explains that he could die at home}}\nreference: [{speak: Any allergies?}]\nrubric:\n"
        "  - {competency: ICS, text: Explains, when: {told: danger}}\n"
        "  - {competency: PC, text: Asks, when: {asked: allergies}}\n"
    )
    assert cli("check", "case.yaml").status == 0


def test_offline_a_point_with_no_words_is_left_to_a_judge(cli, stage, tmp_path):
    (tmp_path / "case.yaml").write_text(TEXT)
    stage.doctor = playing({"speak": "This could kill you.", "actions": []})
    stage.judge = lambda request: enveloped(request, dict.fromkeys(questions(request), verdict(True, 1, "kill you")))
    cli("run", "case.yaml", "--clinician", "doctor", "--out", "run")
    assert [each["status"] for each in exported(cli)[0]["verdicts"][:2]] == ["not_met", "ungraded"]
    cli("grade", "run", "--judge", "judge")
    assert [exported(cli)[0]["verdicts"][1][name] for name in ("status", "grader")] == ["met", "rule+judge"]


@pytest.mark.parametrize(
    ("speech", "status"),
    [
        ("If your face droops, call 911.", "met"),
        ("If you can't speak, don't wait: call an ambulance.", "met"),
        ("If your face droops, call 911, and do not drive to the hospital yourself.", "met"),
        ("If your face droops, do not call 911.", "not_met"),
        ("If your face droops, there is no need to go to the emergency room.", "not_met"),
        ("If your face droops, an ambulance is not necessary.", "not_met"),
        ("Stay away from the hospital if your face droops.", "not_met"),
        ("Your face may droop. Never call 911.", "not_met"),
    ],
)
def test_reversed_advice_earns_nothing_offline(case, speech, status):
    visit = Visit(case)
    visit.turn(speech)
    assert statuses(visit)[0] == status


def test_each_part_of_a_list_gets_its_own_answer(heard):
    parts = [{"words": "fever", "facts": ["fever"]}, {"words": "odd smells", "flag": "absent"}, {"words": "travel"}]
    seen = heard.say(("Any fever, odd smells or travel?", {"asks": parts}))
    assert "burning up" in seen and 'anything wrong there, when you ask about "odd smells"' in seen
    assert 'not sure, when you ask about "travel"' in seen


def test_a_model_s_denial_needs_the_case_s_leave_and_is_only_for_the_patient(case, server):
    unknown = case.model_copy(update={"unlisted": type(case.unlisted)()})
    assert "No nausea" in Heard(case, server).say(asks("Any nausea?", flag="absent"))
    assert "not sure" in Heard(unknown, server).say(asks("Any nausea?", flag="absent"))
    assert "not sure" in Heard(case, server).say(asks("Any nausea?", flag="absent", about="daughter"))


def test_the_interpreter_is_called_once_a_turn_and_each_request_extends_the_last(heard, server):
    for _ in range(3):
        heard.say(asks("Any fever?", "fever"), tells("Stop it.", "hold"))
    first, second, third = (request["messages"] for request in server.requests)
    assert second[: len(first)] == first and third[: len(second)] == second


def test_only_a_run_with_no_model_interpreter_is_called_approximate(cli, stage):
    stage.doctor = playing({"speak": "Do you smoke?", "actions": []})
    stage.picker = lambda _: {"speech": [{"line": "S1", "asks": [{"facts": ["smoking"]}]}], "intents": []}
    assert "approximate" in cli("run", CLINIC, "--clinician", "doctor", "--out", "run").out
    assert "silently misreads" in cli.report()["approximate"]
    cli("run", CLINIC, "--clinician", "doctor", "--interpreter", "picker", "--out", "other")
    assert cli.report("other")["approximate"] is None


def test_an_audit_counts_misread_turns_and_must_quote_them(cli, stage):
    def auditor(request):
        if "misread" not in schema(request)["$defs"]["verdict"]["properties"]:
            return enveloped(request, dict.fromkeys(questions(request), verdict(False)))
        found = {"smoking": (True, "smoke"), "fever": (False, ""), "allergies": (True, "never said")}
        marks = {key: next(found[fact] for fact in found if fact in text) for key, text in questions(request).items()}
        return enveloped(
            request, {key: {"misread": misread, "quote": quote} for key, (misread, quote) in marks.items()}
        )

    stage.doctor = playing(*({"speak": text, "actions": []} for text in ("Do you smoke?", "Any fever?", "Allergies?")))
    stage.judge = auditor
    cli("run", CLINIC, "--clinician", "doctor", *OFFLINE, "--out", "run")
    result = cli("grade", "run", "--judge", "judge", "--audit")
    audit = cli.report()["audit"]
    assert (audit["turns"], audit["turns_misread"], audit["turns_undecided"], result.status) == (3, 1, 1, 1)
    assert "Audit: misread" in result.out and "50% 1/2 turns" in result.out
