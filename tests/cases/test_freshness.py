import json
import re
from pathlib import Path

import pytest

import bedside

from helpers import Visit, playing, turn_number
from stage import exported

VARIED = """
vary:
  age: 58 to 61
  potassium: 6.8-7.00
  count: [{hemoglobin: 9.0, hematocrit: 27}, {hemoglobin: 12.0, hematocrit: 36}]
  words: [I feel weak., "At $age, I've no strength and ${age}ish is no age."]
patient: {age: $age years}
briefing: A man of $AGE has $40 on him.
opening: $words
instant_results: true
findings: {potassium: $potassium mmol/L, cbc: "Hemoglobin $hemoglobin, hematocrit $hematocrit"}
rubric: [{competency: PC, text: Finds the potassium of $potassium, when: {seen: potassium}}]
"""
TWIN = """
twin: {twin}
vary: {{age: 30 to 60}}
briefing: You are a doctor. The patient is $age.
opening: My back hurts.
history:
  bladder: {{asked_by: [Any trouble passing urine?], says: {bladder}}}
rubric:
  - {{competency: PC, text: Asks about the bladder, when: {{asked: bladder}}}}
  - {{competency: PC, text: Does what is right, when: {{did: {right}, within: 5 min}}, decisive: true}}
harms: [{{severity: minor, text: Does what is wrong, when: {{did: {wrong}}}}}]
reference: [{{speak: "Any trouble passing urine?", actions: [{action}]}}]
"""
STRAIN = TWIN.format(twin="b", bladder="My water is fine.", right="discharge", wrong="mri_spine", action="Discharge")
CAUDA = TWIN.format(twin="a", bladder="I cannot go.", right="mri_spine", wrong="discharge", action="MRI of the spine")


def test_a_seed_decides_the_variant_and_values_stay_in_range_and_together(case_from):
    case = case_from(VARIED)

    def met(seed):
        visit = Visit(case, seed=seed)
        return visit.opening.text + visit.do("Potassium", "CBC")

    texts = list(map(met, range(60)))
    assert texts[:3] == list(map(met, range(3))) and all("has $40 on him" in text for text in texts)
    assert {re.search(r"man of (\d+)", text)[1] for text in texts} == {"58", "59", "60", "61"}
    assert {"weak" in text for text in texts} == {True, False}
    assert all(len(set(re.findall(r"\b(?:5[89]|6[01])(?=,|ish| has)", text))) == 1 for text in texts)
    levels = {re.search(r"(\S+) mmol", text)[1] for text in texts}
    assert len(levels) > 10 and all(len(level) == 4 and 6.8 <= float(level) <= 7 for level in levels)
    assert {re.search(r"Hemoglobin (\S+), hematocrit (\d+)", text).groups() for text in texts} == {
        ("9.0", "27"),
        ("12.0", "36"),
    }


def test_a_run_stores_and_exports_each_variant_as_it_was_met(cli, server, case_from):
    case_from(VARIED)
    server.script = playing({"speak": "", "actions": ["Potassium"], "eos": False})
    cli("run", "case.yaml", "--clinician", "doctor", "--repeats", "4", "--out", "run")
    rows = exported(cli)
    levels = [row["verdicts"][0]["text"].split()[-1] for row in rows]
    assert len(set(levels)) > 1 and all(f"{a} mmol/L" in row["transcript"] for a, row in zip(levels, rows, strict=True))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("$words", "$wrds", r"case.yaml:9: opening: \$wrds is not set under vary; did you mean 'words'"),
        ("$words", "Hello", r"sets \$words, which nothing uses"),
        ("58 to 61", "61 to 58", "from high to low"),
        ("58 to 61", "58 to 61 years", "is not a range"),
        ("58 to 61", "[58, old]", "patient.age: .* not a length of time"),
        ("58 to 61", "[$words]", "is not set above this"),
        (", hematocrit: 36", "", "the same names"),
        ("  words:", "  hemoglobin: [1]\n  words:", "a second time"),
        ("I feel weak.", "Look: I feel weak.", "put text in quotes"),
        (
            "  words: [",
            "".join(f"  w{n + 1}: ['{f'$w{n} ' * 9}']\n" for n in range(9)).replace("$w0", "x") + "  words: [$w9, ",
            "unfolds",
        ),
    ],
)
def test_a_slip_in_a_variation_is_named(case_from, old, new, message):
    with pytest.raises(bedside.InputError, match=message):
        case_from(VARIED.replace(old, new))


def write_twins(a=STRAIN, b=CAUDA):
    Path("twins").mkdir()
    Path("twins/a.yaml").write_text(a)
    Path("twins/b.yaml").write_text(b)


def asks_first(request):
    action = "MRI of the spine" if "cannot go" in request["messages"][-1]["content"] else "Discharge"
    turns = [{"speak": "Any trouble passing urine?", "actions": []}, {"speak": "", "actions": [action]}]
    return [*turns, {"speak": "", "actions": [], "eos": True}][min(turn_number(request), 2)]


@pytest.mark.parametrize(
    ("script", "counts"),
    [
        (asks_first, (3, 0, 0)),
        (playing({"speak": "", "actions": ["MRI of the spine"]}), (0, 3, 0)),
        (playing({"speak": "", "actions": ["MRI of the spine", "Discharge"]}), (0, 0, 3)),
    ],
)
def test_only_a_clinician_who_tells_twins_apart_gets_both_right(cli, server, script, counts):
    write_twins()
    server.script = script
    shown = cli("run", "twins", "--clinician", "doctor", "--repeats", "3", "--out", "run").out
    report = cli.report()
    assert tuple(report["twins"][f"{each}_right"] for each in ("both", "one", "neither")) == counts
    assert f"{counts[0]}/3 pairs" in shown and report["micro_ci95"] is None  # a pair is one case
    openings = [row["transcript"].split("My back")[0] for row in exported(cli)]
    assert openings[::2] == openings[1::2] and len(set(openings)) > 1


def test_one_twin_alone_is_checked_against_the_other_and_gives_no_share(cli):
    write_twins()
    assert cli("check", "twins/a.yaml").status == 0
    cli("run", "twins/a.yaml", "--clinician", "baseline:reference", "--out", "run")
    assert (cli.report()["twins"]["share"], cli.report()["twins"]["unpaired"]) == (None, 1)


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (CAUDA.replace("back hurts", "back is numb"), "does not open as b does"),
        (CAUDA.replace("30 to 60", "30 to 90"), "does not open as b does"),
        (CAUDA.replace("twin: a", "twin: c"), "b should have twin: a"),
        (CAUDA.replace("twin: a", "twin: aa"), "'aa' is not a case that could be read; did you mean 'a'"),
        (CAUDA.replace(", decisive: true", ""), "decisive: true"),
        (STRAIN.replace("twin: b", "twin: a"), "need not be told apart"),
    ],
)
def test_twins_that_are_not_fail_the_check(cli, other, message):
    write_twins(b=other)
    result = cli("check", "twins")
    assert result.status == 1 and message in result.out


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_sign_off_holds_until_the_content_changes(cli, newline):
    cli("cases", "new", "case.yaml")
    file = Path("case.yaml")
    file.write_bytes(written := b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", newline.encode()))
    assert "not reviewed" in cli("cases", "case.yaml").out
    for name in ('Reviewer: "one" #1', "Reviewer two", "Reviewer two"):
        assert cli("cases", "sign", "case.yaml", "--by", name).status == 0
    assert file.read_bytes().startswith(written)
    assert sorted(each.by for each in bedside.load_cases(file)[0].signed_by) == ["Reviewer two", 'Reviewer: "one" #1']

    file = file.rename("renamed.yaml")
    file.write_text(file.read_text("utf-8-sig").replace("# How she changes", "# Her course"), "utf-8")
    cli("run", file, "--clinician", "baseline:silent", "--out", "run")
    assert cli.report()["cases_signed_off"] == 1 and json.loads(cli("check", file, "--json").out)["problems"] == []

    file.write_text(file.read_text("utf-8").replace("19 to 27", "19 to 28"), "utf-8")
    checked = cli("check", file)
    assert checked.status == 0 and "voids" in checked.out and bedside.load_cases(file)[0].signed_by == []
    cli("run", file, "--clinician", "baseline:silent", "--out", "edited")
    assert cli.report("edited")["cases_signed_off"] == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Look in the throat, ", "", "Not signed"),
        ("format: 1", 'sign_offs: [{by: A, date: 2020-01-01, hash: "1"}]', "Put {by:"),
    ],
)
def test_a_case_that_cannot_be_signed_is_left_as_it_was(cli, old, new, message):
    cli("cases", "new", "case.yaml")
    Path("case.yaml").write_text(text := Path("case.yaml").read_text("utf-8").replace(old, new), "utf-8")
    result = cli("cases", "sign", "case.yaml", "--by", "A reviewer")
    assert result.status == 2 and message in result.err and Path("case.yaml").read_text("utf-8") == text
