import json

import pytest

from bedside import InputError, load_cases

from helpers import CLINIC, OSCE, Visit

TEXT = CLINIC.read_text()


def line_of(text, fragment):
    return text[: text.index(fragment)].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("says: Five days ago.", "sayz: Five days ago.", "history.onset.sayz: is not a field; did you mean 'says'"),
        ("after: 60 min", "after: 60", "phases.arrival.exits.3.after: '60' is not a length of time"),
        ("to: treated", "to: treatd", "'treatd' is not a phase; did you mean 'treated'?"),
        ("hemoglobin:", "hemoglobn:", "findings.hemoglobn: 'hemoglobn' is not in the catalogue"),
        ("{asked: allergies,", "{asked: alergies,", "did you mean 'allergies'?"),
        ("dose: 250-500 mg", "dose: plenty", "'plenty' is not a dose"),
        ("competency: ICS", "competency: XYZ", "rubric.5.competency"),
        ("{diagnosed: true}", "{not: {did: aspirin}}", "could hold for a clinician who does nothing"),
        ("{diagnosed: true}", "{reached: treated}", "could hold for a clinician who does nothing"),
        ("{diagnosed: true}", "{did: ecg, asked: onset}", "needs exactly one of"),
        ("age: 50 years", "age: 5 months", "name an informant"),
        ("title: A cough", "format: 2\ntitle: A cough", "reads case format 1, not 2"),
        ("  hemoglobin:", "  Potassium: 5\n  hemoglobin:", "potassium is given twice"),
        ("briefing: You are", "briefing: Note: you are", "needs quotes"),
        ("potassium: 4.10", "potassium:  ", "findings.potassium"),
    ],
)
def test_a_broken_case_names_the_file_line_and_field(case_from, old, new, message):
    text = TEXT.replace(old, new)
    with pytest.raises(InputError) as error:
        case_from(text, "broken.yaml")
    assert f"broken.yaml:{line_of(text, new)}: " in str(error.value) and message in str(error.value)


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (BOMB, "unfolds to more than"),
        ("a: &a [*a]", "nested more than 30"),
        ("a: " + "[" * 100_000, "nested more than 30"),
        ("a: " + "x" * 600_000, "larger than the limit of 500,000 bytes"),
        ("", "not a case"),
        ("- a list", "not a case"),
        ("history: {a: {says: Yes, twice.}}", "'twice.' has no value; put text in quotes"),
        ("a: \x00", "not valid YAML"),
        ("a:\n\tb: 1", "indent with spaces"),
        ("a: 1\n---\nb: 2", "not valid YAML"),
        ("briefing: !!python/object/apply:os.getcwd []", "should be text"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_past_a_limit_or_of_the_wrong_shape_is_refused(case_from, content, message):
    with pytest.raises(InputError, match=message):
        case_from(content)


def test_a_file_that_is_not_utf8_or_not_there_gets_a_sentence(tmp_path):
    (tmp_path / "old.yaml").write_bytes("title: café".encode("cp1252"))
    with pytest.raises(InputError, match="save it again as UTF-8"):
        load_cases(tmp_path / "old.yaml")
    with pytest.raises(InputError, match="no such file"):
        load_cases(tmp_path / "absent.yaml")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        "# Notes\n---\n" + TEXT.replace("\n\n", "\n\n\n"),
        TEXT.replace("briefing:", "Briefing:")
        .replace("chest_xray", "Chest XRay")
        .replace("PC", "pc")
        .replace("serious", "Serious"),
        TEXT.replace("{told: volunteered, by: Daughter,", "{<<: {told: volunteered, by: Son}, by: Daughter,"),
    ],
    ids=["windows", "comments", "letter case", "merge key"],
)
def test_a_case_as_people_type_it_is_the_same_case(case_from, clinic, text):
    assert case_from(text, "clinic.yaml") == clinic


def test_two_cases_cannot_share_an_id(tmp_path):
    for name in ("a", "b"):
        (tmp_path / f"{name}.yaml").write_text(f"id: twin\n{TEXT}")
    with pytest.raises(InputError, match="'twin' is already used"):
        load_cases(tmp_path)


def test_an_osce_case_keeps_its_words_and_adds_no_result():
    visit = Visit(load_cases(OSCE)[0])
    text = visit.turn("What is your job? Any diarrhea?", ["Urate", "CBC", "Left foot radiograph"])
    assert "ferry pilot" in text and "six beers" not in text and "I'm not sure" in text
    assert "9.8 mg/dL" in text and "Complete Blood Count: Normal\n" in text and "Punched-out erosion." in text
    visit.do("X-ray of the right foot", "Serum protein", "Sodium", "CT of the left foot")
    assert [event.source for event in visit.events("resulted") if event.turn == 2] == ["none"] * 4


def test_a_baby_s_history_comes_from_a_parent_and_the_briefing_keeps_the_secret():
    text = Visit(load_cases(OSCE)[1]).opening.text
    assert "Parent: Bouts of screaming" in text and "intussusception" not in text.lower()


def test_the_nejm_shape_loses_its_stage_directions():
    case = load_cases(OSCE)[2]
    assert [fact.says for fact in case.history.values()] == [
        "You camped in the woods last month.",
        "You have had a headache.",
    ]
    text = Visit(case).do("Examine the skin", "Lyme serology")
    assert "target-shaped" in text and "Positive" in text and "212,000" not in text
    assert case.diagnosis.name == "Lyme disease" and case.rubric_derived


def test_a_bad_line_is_reported_and_skipped_while_the_rest_run(cli, tmp_path):
    good = OSCE.read_text().splitlines()
    no_diagnosis = json.loads(good[0])
    del no_diagnosis["OSCE_Examination"]["Correct_Diagnosis"]
    lines = [good[0], "", '{"cut": ', json.dumps(no_diagnosis), '{"a":' * 5000, "[1]", good[1]]
    (tmp_path / "mixed.jsonl").write_text("\n".join(lines))
    result = cli("run", "mixed.jsonl", "--clinician", "baseline:reference", "--out", "run")
    assert result.status == 0 and "derived rubric" in result.out
    assert "mixed.jsonl:3: not valid JSON" in result.err and "mixed.jsonl:4: Correct_Diagnosis is missing" in result.err
    report = cli.report()
    assert (report["scored"], report["skipped"], report["micro"]) == (2, 4, 1)
    with pytest.warns(UserWarning, match="mixed.jsonl"):
        assert len(load_cases(tmp_path / "mixed.jsonl")) == 2
