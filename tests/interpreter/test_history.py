import pytest

from helpers import Visit


def test_the_opening_has_the_rules_and_what_is_volunteered_but_no_other_fact(clinic):
    text = Visit(clinic).opening.text
    assert "8 questions and 10 actions" in text and "Turns left: 30" in text
    assert "Patient: I can't shake this cough." in text
    assert "Daughter: He hasn't left the couch all week." in text
    assert "Five days" not in text and clinic.title not in text


@pytest.mark.parametrize(
    ("speech", "facts"),
    [
        ("How long has this been going on?", ["onset"]),
        ("When did the cough begin?", ["onset"]),
        ("Have you been running a temperature?", ["fever"]),
        ("You don't smoke, do you?", ["smoking"]),
        ("Tell me about your medications.", ["medicines"]),
        ("do you use tobacco", ["smoking"]),
        ("Do you smoke, and are you allergic to any medicines?", ["smoking", "allergies"]),
        ("1. Any fevers?\n2. **Any allergies?**", ["fever", "allergies"]),
        ("Would you mind telling me whether you smoke?", ["smoking"]),
        ("Have you taken Viagra?", ["sildenafil"]),
        ("Do you take any pills?", ["medicines"]),
        ("Who is it that cleans out the terrarium?", ["iguana"]),
        ("Does anyone in your family smoke?", []),
        ("What is your diagnosis?", []),
        ("Smoking and fevers often go with a cough like this.", []),
    ],
)
def test_a_question_brings_its_own_facts_and_no_others(clinic, speech, facts):
    visit = Visit(clinic)
    visit.turn(speech)
    assert visit.told == facts


def test_an_unlisted_symptom_is_denied_and_logged_as_a_default(clinic):
    visit = Visit(clinic)
    assert "No diarrhea" in visit.turn("Any diarrhoea?")
    assert visit.events("said")[-1].source == "default"


@pytest.mark.parametrize("question", ["Have you had chills?", "Are you coughing?", "Have you felt confused?"])
def test_a_symptom_that_the_case_touches_is_never_denied(clinic, question):
    visit = Visit(clinic)
    visit.turn(question)
    assert [event.text for event in visit.events("said") if event.source == "default"] == []


@pytest.mark.parametrize(
    ("question", "outcome"),
    [("Have you been abroad?", "unscripted"), ("Do you juggle flaming kumquats?", "not_understood")],
)
def test_anything_else_gets_not_sure(clinic, question, outcome):
    visit = Visit(clinic)
    assert "I'm not sure" in visit.turn(question)
    assert visit.outcomes == [outcome] and visit.told == []


def test_without_the_declaration_no_symptom_is_denied(clinic):
    visit = Visit(clinic.model_copy(update={"unlisted": type(clinic.unlisted)()}))
    assert "I'm not sure" in visit.turn("Any diarrhea?")


def test_courtesies_use_no_cap_and_draw_no_complaint(clinic):
    courtesies = (
        "Thank you for telling me. That sounds exhausting. Tell me if it gets worse. Is that okay?"
        " Does that make sense? May I examine you? What matters is that you came in. Shall we begin?"
        " Okay? Do you have any questions? "
    )
    visit = Visit(clinic)
    text = visit.turn(courtesies + "Do you smoke? " + courtesies.upper())
    assert visit.outcomes == ["matched"] and "understand" not in text and "limit" not in text


def test_questions_past_the_cap_are_named_back_and_can_be_sent_again(clinic):
    symptoms = ["nausea", "diarrhea", "headache", "rash", "back pain", "palpitations", "heartburn", "nosebleeds"]
    visit = Visit(clinic)
    text = visit.turn(" ".join(f"Any {symptom}?" for symptom in symptoms) + " Do you smoke?")
    assert 'send again if wanted: "Do you smoke?"' in text and visit.told == []
    assert "Twenty a day" in visit.turn("Do you smoke?")


def test_a_list_cannot_dodge_the_cap(clinic):
    nine = "nausea, diarrhea, headache, rash, back pain, palpitations, heartburn, nosebleeds or itching"
    speech = " ".join(f"{start} {nine}?" for start in ("Any", "Have you had", "Do you get", "Any recent", "Any new"))
    assert "Over the limit of 8 questions" in Visit(clinic).turn(speech)


def test_eight_questions_are_within_the_cap_whatever_their_clauses(clinic):
    symptoms = ["nausea", "diarrhea", "headache", "rash", "back pain", "palpitations", "heartburn", "nosebleeds"]
    speech = " ".join(f"Any {each}, itching, vomiting or hives, and do you smoke?" for each in symptoms)
    assert "limit" not in Visit(clinic).turn(f"{speech} Is that all right? Do you juggle flaming kumquats?")


def test_a_question_that_is_not_understood_costs_no_turn_and_no_time(clinic):
    seen = Visit(clinic).turn("Do you juggle flaming kumquats?")
    assert "I'm not sure what you mean" in seen and "Elapsed: 0 min. Turns left: 30" in seen


def test_each_part_of_a_list_is_answered_or_named(clinic):
    seen = Visit(clinic).turn("Any fever, nausea or foreign travel?")
    assert "burning up" in seen and "No nausea" in seen and 'not sure, when you ask about "foreign travel"' in seen


def test_a_phase_changes_an_answer_and_can_take_the_patient_s_voice(clinic):
    treated = Visit(clinic)
    treated.do("Azithromycin 500 mg PO")
    assert "The fever has broken." in treated.turn("Any fever?")
    untreated = Visit(clinic)
    untreated.turn(eos=True)
    assert "cannot answer" in untreated.turn("Any fever? Any nausea?") and untreated.told == []
