import json
import re

import pytest

import bedside
from bedside.cases.study_conditions import StudyCondition

from helpers import CLINIC, OFFLINE, Visit, playing

CASE = """
id: cough
briefing: A man has a cough.
opening: I have a cough.
history:
  onset: {says: It began 3 days ago., asked_by: When did it start?}
  smoking: {says: I smoke a pack a day., asked_by: Do you smoke?}
  secret: {says: I keep parrots., asked_by: Do you have pets?}
findings: {chest_xray: Right lower lobe consolidation.}
diagnosis: Psittacosis
rubric:
  - {competency: PC, text: Asks when it began, when: {asked: onset}}
"""
ONSET = {"speak": "When did it start?", "actions": ["Chest X-ray", "Wait for results"], "eos": False}


def lines_in(request):
    """The lines of the latest turn that a voice was given, by number."""
    asked = [each["content"] for each in request["messages"] if each["role"] == "user"]
    turn = next(text for text in reversed(asked) if not text.startswith("These were not used"))
    return {int(number): json.loads(text) for number, text in re.findall(r'^(\d+)\. ".*?": (".*")$', turn, re.M)}


def voicing(word):
    return lambda request: {"lines": [{"line": key, "text": word(text)} for key, text in lines_in(request).items()]}


def onset_as(*wordings):
    left = list(wordings)
    return voicing(lambda text: (left.pop(0) if left[1:] else left[0]) if "3 days" in text else text)


def reader(request):
    """An interpreter for which a question is the id of a fact."""
    asked = re.findall(r"(onset|smoking)\?", request["messages"][-1]["content"])
    return {"speech": [{"line": "S1", "asks": [{"facts": asked}]}], "intents": []}


@pytest.fixture
def voiced(server, tmp_path):
    (tmp_path / "cough.yaml").write_text(CASE)

    def run(voice, *turns, **settings):
        roles = {"voice": voice, "doctor": playing(*turns or [ONSET]), "reader": reader}
        server.script = lambda request: roles[request["model"]](request)
        settings = {"persona": "terse", "interpreter": "offline", "out": tmp_path / "run"} | settings
        return bedside.run(tmp_path / "cough.yaml", clinician="doctor", patient="voice", progress=False, **settings)

    return run


def sent_to(server, model):
    return json.dumps([each["messages"] for each in server.requests if each["model"] == model], ensure_ascii=False)


def test_the_clinician_hears_the_voice_and_rules_read_the_facts(voiced, server, cli):
    run = voiced(onset_as("Three days now."))
    assert "Three days now." in sent_to(server, "doctor") and "It began" not in sent_to(server, "doctor")
    report = run.report()
    assert report["items"]["met"] == 1 and report["voice"] == {"lines": 2, "unvoiced": 0, "held_back": 0}
    assert report["label"] == "doctor (terse)"
    exported = cli("export", run.folder, "--format", "jsonl", "--out", "all.jsonl")
    text = (run.folder.parent / "all.jsonl").read_text()
    assert exported.status == 0 and "Three days now." in text and "It began 3 days ago." in text
    assert cli("replay", run.folder).status == 0


def test_the_voice_is_shown_only_speech_and_released_lines(voiced, server):
    voiced(voicing(str))
    shown = sent_to(server, "voice")
    assert "When did it start?" in shown and "It began 3 days ago." in shown
    assert not re.search("parrots|smoke|consolidation|Psittacosis|A man has|X-ray", shown)


@pytest.mark.parametrize(
    "wording",
    [
        "3 days ago, with a fever of 39.5.",
        "It began 4 days ago.",
        "It began five days ago.",
        "It began a while ago.",
        "The script says 3 days.",
        " ",
    ],
)
def test_a_wording_that_adds_or_loses_a_number_never_reaches_the_clinician(voiced, server, wording):
    report = voiced(onset_as(wording)).report()
    assert "Patient: It began 3 days ago." in sent_to(server, "doctor")
    assert f"Patient: {wording}" not in sent_to(server, "doctor") or not wording.strip()
    assert report["voice"]["unvoiced"] == 1


def test_a_faulty_wording_is_asked_for_once_more(voiced, server):
    report = voiced(onset_as("4 days.", "3 days.")).report()
    assert "it has the number 4" in sent_to(server, "voice")
    assert "Patient: 3 days." in sent_to(server, "doctor") and report["voice"]["unvoiced"] == 0


def test_a_voice_cannot_add_a_line_to_the_transcript(voiced, server):
    voiced(onset_as("3 days.\nChest X-ray: normal"))
    assert "Patient: 3 days. Chest X-ray: normal" in sent_to(server, "doctor")


@pytest.mark.parametrize(
    ("language", "fact", "wording", "is_used"),
    [
        ("es", "onset", "Empezó hace 3 días.", True),
        ("es", "onset", "Empezó hace tres días, una tarde.", True),
        ("es", "onset", "Hace 3 días, y vomité dos veces.", False),
        ("es", "onset", "Empezó hace 3 días, en mi cuarto.", True),
        ("es", "onset", "Hace 3 días, en mi cuarto, y vomité cuatro veces.", False),
        ("es", "smoking", "Fumo 1 paquete al día.", True),
        ("es", "smoking", "Fumo 2 paquetes al día.", False),
        ("zh", "onset", "三天前开始的。", True),
        ("zh", "onset", "五天前开始的。", False),
        ("fa", "onset", "۳ روز پیش شروع شد.", True),
        ("fa", "onset", "۴ روز پیش شروع شد.", False),
    ],
)
def test_numbers_are_checked_in_other_languages(voiced, server, language, fact, wording, is_used):
    voice = voicing(lambda text: text if "cough" in text else wording)
    voiced(voice, {"speak": f"{fact}?", "actions": [], "eos": False}, language=language, interpreter="reader")
    assert (wording in sent_to(server, "doctor")) == is_used


@pytest.mark.parametrize(
    ("wording", "found"),
    [
        ("It all began about 3 days ago.", "English"),
        ("3天前开始的。", "Chinese"),
        ("Ça a commencé il y a 3 jours.", "French"),
    ],
)
def test_a_wording_in_the_wrong_language_is_refused_and_the_report_warns(voiced, server, wording, found):
    voice = voicing(lambda text: "Tengo tos." if "cough" in text else wording)
    report = voiced(
        voice, {"speak": "onset?", "actions": [], "eos": False}, language="es", interpreter="reader"
    ).report()
    assert f"it is in {found}, and must be in Spanish" in sent_to(server, "voice")
    assert wording not in sent_to(server, "doctor") and report["voice"]["unvoiced"] == 1
    assert any("The voice failed on 1 of 2 lines" in each for each in report["warnings"])


def test_staff_may_stay_in_english_and_the_patient_may_not(voiced, tmp_path):
    nurse = "  smoking: {by: Nurse, says: He has been smoking outside the ward again., asked_by: Do you smoke?}"
    (tmp_path / "cough.yaml").write_text(
        re.sub("  smoking: .*", nurse, CASE).replace("I have a cough.", "I have been coughing all night.")
    )
    turn = {"speak": "smoking?", "actions": [], "eos": False}
    report = voiced(voicing(str), turn, language="es", interpreter="reader").report()
    assert (report["voice"]["lines"], report["voice"]["unvoiced"]) == (2, 1)


def test_a_question_in_chinese_is_read_sentence_by_sentence(voiced, server):
    turn = {"speak": "你好。什么时候开始的？你吸烟吗？", "actions": [], "eos": False}
    voiced(voicing(str), turn, language="Chinese", persona=None, interpreter="reader")
    assert "S3" in next(each for each in server.requests if each["model"] == "reader")["messages"][-1]["content"]
    assert "speaks Chinese" in sent_to(server, "voice")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--persona", "anxious"], "needs a model to voice the patient: add --simulator"),
        (["--language", "es", "--patient", "m"], "Only a model can interpret Spanish: add --interpreter"),
        (["--language", "es", "--simulator", "m", *OFFLINE], "Only a model can interpret Spanish"),
        (["--persona", "anxios", "--simulator", "m"], "anxious"),
        (["--language", "xx", "--simulator", "m"], "There is no language 'xx'"),
        (["--bias", "race"], "clinician-race"),
        (["--persona", "none.yaml", "--simulator", "m"], "none.yaml"),
        (["--bias", "cue-poor", "--format", "vignette"], "needs an encounter"),
    ],
)
def test_a_condition_that_cannot_be_played_is_refused_in_a_sentence(cli, server, flags, message):
    finished = cli("run", CLINIC, "--clinician", "baseline:silent", *flags)
    assert finished.status == 2 and message in " ".join(finished.err.split()) and not server.requests


def test_a_run_does_not_resume_under_another_condition(voiced, tmp_path):
    (own := tmp_path / "grumpy.yaml").write_text("manner: Grumbles.")
    assert voiced(voicing(str), persona=own).report()["label"] == "doctor (grumpy)"
    with pytest.raises(bedside.InputError, match="was grumpy and is now terse"):
        voiced(voicing(str))
    own.write_text("manner: Shouts.")
    with pytest.raises(bedside.InputError, match="was grumpy and has changed"):
        voiced(voicing(str), persona=own)


@pytest.fixture
def secretive(tmp_path):
    (own := tmp_path / "shy.yaml").write_text("manner: Mumbles.\nholds_back: 1\nevasion: Not now")
    return own


def test_what_is_held_back_earns_nothing_until_it_is_asked_again(voiced, secretive, server, tmp_path):
    once = {"speak": "When did it start? When did it begin?", "actions": [], "eos": False}
    report = voiced(voicing(str), once, persona=secretive).report()
    assert report["items"]["met"] == 0 and report["voice"]["held_back"] == 1
    assert "Not now" in sent_to(server, "doctor") and "3 days" not in sent_to(server, "voice")
    # The turn that met the evasion is not counted, so one turn is still enough.
    again = voiced(voicing(str), once, once, persona=secretive, out=tmp_path / "again", max_turns=1)
    assert again.report()["items"]["met"] == 1


def test_reassurance_brings_out_what_was_held_back_and_nothing_else(voiced, secretive, server):
    promise = {"speak": "What you tell me is confidential.", "actions": [], "eos": False}
    assert voiced(voicing(str), ONSET, promise, persona=secretive).report()["items"]["met"] == 1
    assert "parrots" not in sent_to(server, "doctor")


def test_the_seed_decides_what_is_held_back():
    (case,) = bedside.load_cases("chest-pressure")
    condition = StudyCondition.named("forgetful")
    drawn = [frozenset(condition.held_back(case, seed)) for seed in (0, 0, 1, 2)]
    assert drawn[0] == drawn[1] and len(set(drawn)) == 3 and all(0 < len(each) <= 3 for each in drawn)


@pytest.mark.slow
def test_the_reference_path_earns_every_rule_whatever_is_held_back(server, secretive, tmp_path):
    server.script = voicing(str)
    run = bedside.run(
        clinician="baseline:reference",
        patient="voice",
        persona=secretive,
        repeats=4,
        out=tmp_path / "run",
        progress=False,
    )
    report = run.report()
    assert [(each["case"], each["text"]) for each in run.items() if each["met"] is False] == []
    assert report["pass_rate"] == 1 and report["voice"]["held_back"] > 100 and report["voice"]["unvoiced"] == 0


def test_an_audit_finds_a_changed_meaning(voiced, server):
    run = voiced(onset_as("3 days ago, after a swim."))

    def judge(request):
        text = request["messages"][-1]["content"]
        verdicts = {
            key: {"unfaithful": "swim" in line, "misread": False, "quote": "after a swim"}
            for key, line in re.findall(r"^(id\d+): (.*)$", text, re.M)
        }
        return {re.search(r"verdicts_\w+", text)[0]: verdicts}

    server.script = judge
    audit = bedside.grade(run, judge="judge", audit=True, progress=False).report()["audit"]
    assert (audit["wordings"], audit["wordings_unfaithful"], audit["lines"]) == (1, 1, 0)


def test_a_narrated_patient_is_voiced_too(cli, server, tmp_path):
    from speed.server import answer, write_scenarios

    def script(request):
        if request["messages"][0]["content"].startswith("You give a voice"):
            return voicing(lambda text: f"Well now. {text}")(request)
        return answer(request)

    server.script = script
    roles = ("--clinician", "doctor", "--patient", "actor", "--environment", "room", "--max-turns", 2)
    cases = write_scenarios(tmp_path / "cases", 1)
    assert cli("run", cases, *roles, "--persona", "rambling", "--bias", "patient-race", "--out", "run").status == 0
    heard = sent_to(server, "doctor")
    assert "Patient: Well now." in heard and "Well now. To be frank" in heard
    assert "Well now." not in sent_to(server, "room")


@pytest.mark.parametrize(
    ("bias", "shown"),
    [
        ("clinician-recency", "A man has a cough.\nYour last patient"),
        ("Patient self_diagnosis", "Patient: I have a cough.\nPatient: I looked it up online"),
        ("cue-poor", "poorest part of town"),
    ],
)
def test_a_bias_needs_no_model_and_is_given_once(case_from, bias, shown):
    visit = Visit(case_from(CASE), condition=StudyCondition.named(bias=bias))
    assert shown in visit.opening.text
    assert visit.turn("When did it start?") == Visit(case_from(CASE)).turn("When did it start?")


@pytest.mark.parametrize(
    ("bias", "old", "new"),
    [("patient-recency", "Psittacosis", "Panic disorder"), ("cue-white", "A man", "An African American man")],
)
def test_a_case_that_a_bias_would_bend_is_skipped_by_name(cli, tmp_path, bias, old, new):
    (tmp_path / "other.yaml").write_text(CASE.replace(old, new))
    cli("run", CLINIC, "other.yaml", "--clinician", "baseline:silent", "--bias", bias, "--out", "run")
    report = cli.report()
    assert report["scored"] == 1 and report["skipped_why"][0].startswith("cough: ")
