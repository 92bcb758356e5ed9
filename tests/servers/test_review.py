import json
import random
import re
import shutil
from collections import Counter
from pathlib import Path

import httpx
import pytest
from synthetic import cases_of, truth, write_run

from bedside.prompts import prompt

from helpers import FIXTURES, restore
from reviewing import TEAM, Session, fill, rows_of, sheets
from stage import exported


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
        assert "withheld" not in sent and "<script>alert" not in replies[1].text
        assert not re.search("zebra|acme|openai|arbiter|telling reason|private note", sent)
    assert [second.get(mine).status_code, second.post(mine, question="rubric.0").status_code] == [404, 404]
    assert third.post(disputed, question="rubric.1", choice="met").status_code == 400
    assert (
        second.post(
            "/sheet", {"sheet": ("a.csv", first.get("/sheet.csv").content.replace(b",,,,0,2", b",Met,,,0,2"))}
        ).status_code
        == 400
    )


def test_every_route_checks_who_is_asking_and_every_form_its_key(run, serve, cli):
    serving = serve("run", *TEAM)
    first, second = Session(serving, "First"), Session(serving, "Second")
    (own,), (case,) = first.links(), first.links("/cases", "/cases/")
    posts = [own, case, f"{case}/comments", "/sheet", "/play", "/play/start", "/play/end", "/play/preview"]
    assert serving.url.host == "127.0.0.1"
    with httpx.Client(base_url=serving.url, trust_env=False) as stranger:
        for path in ["/", "/grade", "/cases", "/sheet.csv", "/docs", "/play/catalogue", "/enter/", "/enter/é", *posts]:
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


def test_a_later_reviewer_gets_a_share_of_what_nobody_has_begun(cli):
    write_run(Path("run"), "model", 0.5, cases_of(12))
    first = sheets(cli, "run", *TEAM)["first"]
    begun = rows_of(first)[0]["encounter"]
    fill(first, lambda row: {"verdict": "Met"} if row["encounter"] == begun else {})
    cli("review", "run", "--sheets-in", first)
    old = Path(shutil.copy(first, "old.csv"))
    found = sheets(cli, "run", "--reviewer", "Fourth")
    shares = {name: {row["encounter"] for row in rows_of(file)} for name, file in found.items()}
    assert list(map(len, shares.values())) == [8, 8, 8] and begun in shares["first"]
    # Work that was passed on while its sheet was out still counts when that comes back.
    fill(old, lambda _: {"verdict": "Met"})
    assert "Saved 165" in cli("review", "run", "--sheets-in", old).err
    assert len({row["encounter"] for row in rows_of(sheets(cli, "run")["first"])}) == 12


def test_a_link_is_changed_while_the_review_is_served(run, serve, cli):
    serving = serve("run", *TEAM)
    before = Session(serving, "First")
    done = cli("review", "run", "--revoke", "First", "--reviewer", "First", "--port", serving.url.port)
    serving.links["First"] = re.search(r"First .*: (http\S+)", done.out)[1]
    assert done.status == 0 and before.get("/").status_code == 401 and len(Session(serving, "First").links()) == 1


def test_two_adjudicators_see_one_count(run, serve, cli):
    serving = serve("run", *TEAM, "--adjudicator", "Fourth")
    for name, choice in ("First", "met"), ("Second", "not_met"):
        (session := Session(serving, name)).post(session.links()[0], question="rubric.0", choice=choice)
    third, fourth = Session(serving, "Third"), Session(serving, "Fourth")
    third.post(third.links()[0], question="rubric.0", choice="met")
    assert "1 of 1 done" in third.text("/") and "1 of 1 done" in fourth.text("/")
    assert "Another adjudicator has settled this" in fourth.text(fourth.links()[0])
    for session, choice, status in (fourth, "not_met", "not_met"), (third, "met", "met"):
        session.post(session.links()[0], question="rubric.0", choice=choice)
        assert exported(cli)[0]["verdicts"][0]["status"] == status


def test_an_episodes_form_gives_the_judges_meanings_and_asks_nothing_of_what_never_arose(cli, serve):
    cli("run", FIXTURES / "episode.yaml", "--clinician", "baseline:silent", "--out", "run")
    first = Session(serve("run", *TEAM), "First")
    page = first.text(own := first.links()[0])
    for part in "rubric", "opportunity", "rating", "defect":
        for line in prompt("grading/terms", part=part).splitlines():
            assert line.split(": ", 1)[1] in page
    first.post(own, question="opportunity.0.completion", choice="not_triggered")
    refused = first.post(own, question="opportunity.0.acted", choice="yes")
    assert refused.status_code == 400 and "Never arose" in refused.text and "3 of" in first.text("/")


def test_a_review_in_format_2_opens_with_its_comments(serve, tmp_path):
    restore(tmp_path, "run", 4, fixture="reviewed-run")
    restore(tmp_path, "review", 2)
    second = Session(serve("run"), "Second")
    assert "The film is too quick." in second.text(second.links("/cases", "/cases/")[0])


@pytest.mark.parametrize(("sample", "is_warned"), [(9, True), (20, False)])
def test_a_sample_that_is_too_small_to_calibrate_is_warned_of_before_anyone_grades(cli, sample, is_warned):
    write_run(Path("a"), "one", 0.5, cases_of(20))
    started = cli("review", "a", *TEAM, "--sample", sample, "--sheets-out", "sheets")
    assert ("a calibrated score takes 10 source cases" in " ".join(started.err.split())) == is_warned
