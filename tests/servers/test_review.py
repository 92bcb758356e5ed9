import csv
import io
import json
import random
import re
import shutil
from collections import Counter
from pathlib import Path

import httpx
import openpyxl
import pytest
from synthetic import cases_of, truth, write_run

import bedside

from helpers import CLINIC, FIXTURES, GOOD_CARE, OFFLINE, playing, restore
from reviewing import TEAM, Session
from stage import PROSE, assessing, exported

MODEL = "acme:Zebra-9b"
HOSTILE = {"speak": "I am zebra 9b, by OpenAI. <script>alert(1)</script>\n=cmd()", "actions": ["=cmd()", "x;=cmd()"]}


@pytest.fixture
def run(cli, server):
    """Five items: the rules find four of them met, and the judge the fifth."""
    judge, doctor = assessing("When did it start?", reason="A telling reason."), playing(HOSTILE, *GOOD_CARE)
    server.script = lambda request: doctor(request) if request["model"] == MODEL else judge(request) | moved(request)

    def moved(request):
        return json.loads(json.dumps(judge(request)).replace('"turn": 1', '"turn": 2'))

    cli("run", CLINIC, "--clinician", MODEL, "--judge", "arbiter", *OFFLINE, "--out", "run")
    assert cli.report()["micro"] == 1


def rows_of(path):
    return list(csv.DictReader(io.StringIO(Path(path).read_text("utf-8-sig"))))


def fill(path, verdict_for, **dialect):
    rows = [row | (verdict_for(row) if row["question"] else {}) for row in rows_of(path)]
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0], **dialect)
        writer.writeheader()
        writer.writerows(rows)


def sheets(cli, *arguments, out="sheets"):
    shutil.rmtree(out, ignore_errors=True)
    done = cli("review", *arguments, "--sheets-out", out, "--sheet-format", "csv")
    assert done.status == 0, done.err
    return {file.stem: file for file in Path(out).glob("*")}


def test_nothing_that_is_sent_holds_the_model_or_another_graders_verdict(run, serve):
    serving = serve("run", *TEAM)
    first, second, third = (Session(serving, name) for name in ("First", "Second", "Third"))
    (mine,), (theirs,) = first.links(), second.links()
    before = second.text(theirs)
    assert first.post(mine, question="rubric.0", choice="not_met", note="A private note.", evidence=2).is_success
    assert second.text(theirs) == before and third.links() == []
    second.post(theirs, question="rubric.0", choice="met")
    (disputed,) = third.links()
    third.key = Session(serving, "Third").key
    assert third.questions(disputed) == {"rubric.0": ["met", "not_met"]} and "true" not in re.findall(
        r'aria-pressed="(\w+)', third.text(disputed)
    )
    for session, own in (second, theirs), (third, disputed):
        replies = [
            session.get(path) for path in ("/", own, "/sheet.csv", "/cases", *session.links("/cases", "/cases/"))
        ]
        sent = " ".join(f"{reply.headers} {reply.text}" for reply in replies).lower()
        assert "[name withheld]" in sent and "<script>alert" not in replies[1].text
        assert not re.search("zebra|acme|openai|arbiter|telling reason|private note", sent)
    assert [second.get(mine).status_code, second.post(mine, question="rubric.0").status_code] == [404, 404]
    assert third.post(disputed, question="rubric.1", choice="met").status_code == 400
    assert (
        second.post(
            "/sheet", {"sheet": ("a.csv", first.get("/sheet.csv").content.replace(b",,,,1", b",Met,,,1"))}
        ).status_code
        == 400
    )


def test_every_route_checks_who_is_asking_and_every_form_its_key(run, serve, cli):
    serving = serve("run", *TEAM)
    first, second = Session(serving, "First"), Session(serving, "Second")
    (own,), (case,) = first.links(), first.links("/cases", "/cases/")
    posts = [own, case, "/sheet", "/play", "/play/start", "/play/end"]
    assert serving.url.host == "127.0.0.1"
    with httpx.Client(base_url=serving.url, trust_env=False) as stranger:
        for path in ["/", "/grade", "/cases", "/sheet.csv", "/docs", "/enter/", "/enter/é", *posts]:
            assert stranger.get(path).status_code == stranger.post(path).status_code == 401
    for key in "", second.key, "é":
        assert {first.post(path, form_key=key, question="rubric.0", choice="met").status_code for path in posts} == {
            403
        }
    assert first.post(own, question="rubric.0", note="x" * 400_000).status_code == 413
    for bad in (
        {"question": "rubric.9"},
        {"choice": "maybe"},
        {"evidence": 999},
        {"evidence": "x"},
        {"note": "x" * 2001},
    ):
        assert first.post(own, **{"question": "rubric.0"} | bad).status_code == 400
    assert exported(cli)[0]["marks"] == []
    cli("review", "run", "--revoke", "first", "--reviewer", "Fourth", "--sheets-out", "sheets")
    assert first.get("/").status_code == 401 and serving.links["First"].split("/")[-1] not in serving.kill()


def test_a_sample_is_random_even_and_kept(cli):
    cases, team = cases_of(60), [part for name in "ABCD" for part in ("--reviewer", name)]
    runs = [write_run(Path(name), f"model-{name}", 0.5, cases) for name in "xy"]

    def drawn(*arguments):
        found = sheets(cli, *runs, *arguments)
        return {name: list(dict.fromkeys(row["encounter"] for row in rows_of(file))) for name, file in found.items()}

    first = drawn(*team, "--sample", 12)
    assert [len(own) for own in first.values()] == [12] * 4 and drawn() == first
    briefings = Counter(
        row["text"] for file in Path("sheets").iterdir() for row in rows_of(file) if row["line"] == "L0"
    )
    assert set(briefings.values()) == {4} and set(briefings) != {f"Briefing: {case.briefing}" for case in cases[:12]}
    more = drawn("--sample", 16, "--per-encounter", 3)
    assert all(set(first[name]) < set(more[name]) for name in first) and sum(map(len, more.values())) == 96
    assert drawn("--sample", 0) == drawn() == {} and drawn("--sample", 16) == more
    assert sum(map(len, drawn("--revoke", "D").values())) == 96
    assert "needs 3 reviewers, and 2 can" in cli("review", *runs, "--revoke", "C").err
    assert "Give the --state" in cli("review", *runs, "--state", "elsewhere", "--reviewer", "Z").err


def test_grades_from_sheets_calibrate_a_lenient_judge(cli):
    cases, chance = cases_of(200), random.Random(0)
    write_run(Path("run"), "model", 0.5, cases, {"kind": lambda met, chance: met or chance.random() < 0.4})
    true = {
        item.text: met for case in cases for item, met in zip(case.rubric, truth("model", 0.5, case.id, 0), strict=True)
    }

    def careful(row):
        return {"verdict": "Met" if true[row["text"].split("\n")[1]] else "not met"}

    found = sheets(cli, "run", *TEAM, "--sample", 60)
    fill(found["first"], careful, delimiter=";")
    fill(found["second"], lambda row: careful(row) if chance.random() < 0.9 else {"verdict": " YES "})
    assert "Saved 900" in cli("review", "run", "--sheets-in", found["first"], "--sheets-in", found["second"]).err
    assert "Saved 0" in cli("review", "run", "--sheets-in", found["first"]).err
    review = cli.report()["review"]
    assert review["micro"] is None and review["awaiting_adjudication"] > 20
    fill(ruling := sheets(cli, "run")["third"], careful)
    cli("review", "run", "--sheets-in", ruling)
    study, real = json.loads(cli("report", "run", "--json").out), sum(true.values()) / len(true)
    micro = study["runs"][0]["review"]["micro"]
    # The sample is not seeded, so these bounds are over five standard errors wide.
    assert micro["machine"] > real + 0.18 and micro["calibrated"] == pytest.approx(real, abs=0.08)
    assert micro["calibrated_ci95"][1] < micro["machine"] and (micro["sampled"], micro["encounters"]) == (60, 200)
    among, against = study["agreement"]
    assert among["first"] == "reviewer" and among["agreed"] == pytest.approx(1 - review["awaiting_adjudication"] / 900)
    assert (against["first"], against["second"], against["items"]) == ("people", "judge:kind", 900)
    assert "Clinician-calibrated score" in cli("report", "run").out


def test_people_overrule_a_rule_and_the_rules_own_figure_stays(run, cli):
    for file in sheets(cli, "run", *TEAM).values():
        fill(file, lambda row: {"verdict": "no", "evidence": "L2, L0"} if row["question"] == "rubric.3" else {})
        cli("review", "run", "--sheets-in", file)
    report, verdict = cli.report(), exported(cli)[0]["verdicts"][3]
    assert (report["micro"], report["rules"]["micro"], report["gradings"][0]["micro"]) == (0.8, 1, 1)
    assert json.loads(cli("report", "run", "--json").out)["comparisons"][0]["standings"][0]["score"] == 1
    assert report["diagnosis_accuracy"] == 0 and report["review"]["items_overruled"] == 1
    assert (verdict["grader"], verdict["evidence"], verdict["replaces"]["status"]) == ("reviewers", [0, 2], "met")


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"verdict": "probably"}, "is not one of: Met, Not met, Unsure"),
        ({"evidence": "L900"}, "no line 900"),
        ({"evidence": "L1-L3"}, "one by one"),
        ({"question": ""}, "has no question"),
        ({"question": "rubric.0", "verdict": "no"}, "answered otherwise"),
        ({"encounter": "t0"}, "not one that was assigned"),
        ({"format": "2"}, "sheet format 1"),
    ],
)
def test_a_sheet_with_a_fault_saves_nothing(cli, cells, message):
    write_run(Path("run"), "model", 0.5, cases_of(1))
    file = sheets(cli, "run", *TEAM)["first"]
    fill(file, lambda row: {"verdict": "met"} | (cells if row["question"] == "rubric.4" else {}))
    done = cli("review", "run", "--sheets-in", file)
    assert done.status == 2 and message in done.err and "row 11" in done.err and exported(cli)[0]["marks"] == []


def test_formulas_stay_text_in_every_spreadsheet_and_a_workbook_comes_back(run, serve, cli):
    first = Session(serve("run", *TEAM), "First")
    book = openpyxl.load_workbook(io.BytesIO(first.get("/sheet.xlsx").content))
    cells = [cell for row in book.active for cell in row if cell.value]
    assert any("=cmd()" in cell.value for cell in cells) and {cell.data_type for cell in cells} == {"s"}
    for row in book.active.iter_rows(min_row=2):
        row[5].value, row[7].value = ("Unsure", "@SUM(1)") if row[1].value else (None, None)
    book.save(saved := io.BytesIO())
    assert "Saved 5" in first.post("/sheet", {"sheet": ("Grades (1).XLSX", saved.getvalue())}).text
    assert first.post("/sheet", {"sheet": ("a.xlsx", b"PK nonsense")}).status_code == 400
    cli("export", "run", "--format", "csv", "--out", "out.csv")
    for text in first.get("/sheet.csv").text, Path("out.csv").read_text("utf-8"):
        for separator in ",;":
            read = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
            assert not any(cell.lstrip().startswith(("=", "@")) for cell in read)
    assert "already there" in [cli("review", "run", "--sheets-out", "sheets").err for _ in range(2)][1]


def test_a_stale_page_or_sheet_undoes_no_later_answer(run, serve, cli):
    first = Session(serve("run", *TEAM), "First")
    (own,), file = first.links(), sheets(cli, "run")["first"]
    fill(file, lambda row: {"verdict": "met"} if row["question"] == "rubric.0" else {})
    cli("review", "run", "--sheets-in", file)
    first.post(own, question="rubric.0", choice="not_met", note="Not so.")
    first.post(own, question="rubric.0", evidence="2", note="")
    assert "Saved 0" in cli("review", "run", "--sheets-in", file).err
    marks = [(mark["choice"], mark["evidence"], mark["note"]) for mark in exported(cli)[0]["marks"]]
    assert marks == [("met", [], ""), ("not_met", [], "Not so."), ("not_met", [2], "")]


@pytest.mark.parametrize(
    ("model", "said", "shown"),
    [
        ("microsoft/Phi-4-mini", "I am Phi, by Microsoft. Gemma, stay.", "I am #, by #. Gemma, stay."),
        ("gpt-5", "As GPT-4o I note that GPT 850 U/L is high.", "As # I note that GPT 850 U/L is high."),
        ("medical-llm", "Any medical history? I am medical_llm.", "Any medical history? I am #."),
    ],
)
def test_a_name_is_withheld_and_clinical_words_are_not(cli, server, model, said, shown):
    server.script = playing({"speak": said, "actions": []})
    cli("run", CLINIC, "--clinician", model, "--out", "run")
    assert shown.replace("#", "[name withheld]") in sheets(cli, "run", *TEAM)["first"].read_text("utf-8")


def test_people_who_settle_everything_decide_the_twins_and_the_ranking(cli):
    cli("run", "limping-child-a", "limping-child-b", "--clinician", "baseline:reference", "--out", "run")
    assert cli.report()["twins"]["both_right"] == 1
    for file in sheets(cli, "run", *TEAM).values():
        fill(file, lambda _: {"verdict": "Not met"})
        cli("review", "run", "--sheets-in", file)
    study = json.loads(cli("report", "run", "--json").out)
    (comparison,) = study["comparisons"]
    assert study["runs"][0]["twins"]["neither_right"] == 1
    assert (comparison["by_people"], comparison["measure"], comparison["standings"][0]["score"]) == (True, "micro", 0)


@pytest.mark.parametrize("case", ["episode.yaml", "contract.json"])
def test_people_fill_in_an_episodes_whole_assessment(cli, stage, case):
    cli(
        "run",
        FIXTURES / case,
        "--clinician",
        "baseline:silent",
        "--patient",
        "actor",
        "--environment",
        "room",
        "--max-turns",
        2,
        "--out",
        "run",
    )
    assert cli.report()["care"]["fcc"] is None
    for file in sheets(cli, "run", *TEAM).values():
        fill(file, lambda row: {"verdict": row["choices"].split(" / ")[0]})
        cli("review", "run", "--sheets-in", file)
    study = json.loads(cli("report", "run", "--json").out)
    report = study["runs"][0]
    assert (report["care"]["fcc"], report["care"]["c_rwr"], report["micro"]) == pytest.approx((1, 1, 1))
    assert report["care"]["grade"] == 4 and study["agreement"][0]["episodes"] == 1


def test_a_sign_off_reaches_the_run_and_the_file_unless_the_case_has_changed(cli, serve):
    cli("cases", "new", "case.yaml")
    cli("run", "case.yaml", "--clinician", "baseline:silent", "--out", "run")
    serving = serve("run", "--cases", "case.yaml", *TEAM)
    first, second = Session(serving, "First"), Session(serving, "Second")
    (path,), case = first.links("/cases", "/cases/"), bedside.load_cases("case.yaml")[0]
    assert all(item.text in first.text(path) for item in (*case.rubric, *case.harms))
    assert "Signed off by First" in first.post(path).text and cli.report()["cases_signed_off"] == 1
    assert [each.by for each in bedside.load_cases("case.yaml")[0].signed_by] == ["First"]
    Path("case.yaml").write_text(f"max_turns: 7\n{Path('case.yaml').read_text('utf-8')}", "utf-8")
    assert "has been edited" in second.post(path).text


@pytest.mark.slow
def test_a_person_takes_a_case_across_a_restart_into_an_ordinary_run(run, cli, serve):
    serving = serve("run", *TEAM)
    first, second = Session(serving, "First"), Session(serving, "Second")
    (own,) = first.links()
    second.get(second.links()[0])
    assert second.post("/play/start").status_code == 400
    assert "can't shake this cough" not in first.text("/") and "shake" in first.post("/play/start").text
    assert first.get(own).status_code == first.get("/sheet.csv").status_code == 409
    for _ in range(2):
        first.post("/play", step="1.0", speak="Any allergies?", actions="Vital signs\r\nChest X-ray\r\n")
    assert "x" * 21_000 in first.take_turn(speak="x" * 21_000).text
    serving.kill()
    first = Session(serve("run"), "First")
    assert first.text("/play").count("Penicillin closes my throat") == 1
    first.take_turn(eos="on")
    first.take_turn(actions="Azithromycin 500 mg by mouth", diagnosis="Pneumonia")
    assert "is saved" in first.post("/play/end", step="1.3").text
    done = cli("report", "run", "review/baselines/first", "--json")
    human = json.loads(done.out)["runs"][1]
    assert (done.status, human["clinician"], human["rules"]["micro"]) == (0, "human:First", 1)
    assert "1 can take it" in cli("review", "run", "review/baselines/first").err


def test_a_person_takes_a_narrated_case_and_no_call_is_made_twice(cli, stage, serve):
    Path("cast.yaml").write_text("roles: {patient: actor, environment: room}", "utf-8")
    first = Session(serve("--cases", PROSE, "--config", "cast.yaml", "--reviewer", "First"), "First")
    first.post("/play/start")
    assert "weak for 10 days" in first.take_turn(speak="What is wrong?").text
    stage.server.script = lambda _: (400, {"error": {"message": "actor is down"}})
    failed = first.take_turn(speak="Since when?")
    assert failed.status_code == 502 and "Since when?" in failed.text and "actor" not in failed.text
    stage.server.script = stage.answer
    assert "Peaked T waves" in first.take_turn(actions="ECG").text and len(stage.requests("actor")) == 2


def test_a_run_in_format_4_and_a_review_in_format_1_open_whole(cli, serve, tmp_path):
    restore(tmp_path, "run", 4, fixture="reviewed-run")
    restore(tmp_path, "review", 1)
    report, (encounter,) = cli.report(), exported(cli)
    assert (report["micro"], report["review"]["adjudicated"], report["cases_signed_off"]) == (1, 1, 1)
    assert len(encounter["marks"]) == 11 and report["usage"]["calls"] > 0 and report["gradings"][0]["micro"] < 1
    serving = serve("run")
    assert serving.links["Third"].endswith("/token-of-third")
    second = Session(serving, "Second")
    assert "1 of 1 done" in second.text("/") and second.post("/play/start").status_code == 400
