import csv
import io
import json
import random
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from bedside.metrics.statistics.intervals import share_interval

from helpers import CLINIC, GOOD_CARE, OSCE, completion, playing, restore, turn_number
from stage import assessing, exported

RUN = ("run", CLINIC, OSCE, "--clinician", "some-model", "--out", "run")


def test_figures_match_a_count_by_hand(cli, server):
    server.script = playing(*GOOD_CARE)
    result = cli(*RUN, "--limit", 2, "--repeats", 2)
    report = cli.report()
    # The clinic case meets its 4 rules and has 1 item for a judge. The gout case meets 2 of 11: history and vitals.
    assert result.status == 0 and (report["planned"], report["scored"], report["failed"]) == (4, 4, 0)
    assert report["items"] == {"met": 12, "not_met": 18, "ungraded": 2}
    assert report["micro"] is report["macro"] is report["macro_ci95"] is None
    assert report["micro_bounds"] == [12 / 32, 14 / 32]
    assert report["rules"]["micro"] == 12 / 30 and report["rules"]["macro"] == pytest.approx((1 + 2 / 11) / 2)
    assert report["competencies"]["MK"]["micro"] == 4 / 6 and report["competencies"]["MK"]["macro"] == 0.5
    assert report["competencies"]["ICS"]["micro"] is report["competencies"]["PROF"]["micro"] is None
    assert report["diagnosis_accuracy"] == 0.5 and report["endings"] == {"finished": 4}
    assert report["usage"]["input_tokens"] == 100 * len(server.requests) == 1600
    assert report["cost_of_care"]["total"] > 200
    assert "12/30" in result.out and "4/4 scored" in result.err and "scored" not in result.out.split("\n")[0]


def test_missing_usage_is_unknown_and_not_zero(cli, server):
    server.script = lambda _: (200, completion({"eos": True}) | {"usage": None})
    assert "unknown" in cli(*RUN).out and cli.report()["usage"]["input_tokens"] is None


@pytest.mark.parametrize(("understood", "warns"), [(9, False), (8, True)])
def test_a_report_warns_when_over_a_tenth_was_not_understood(cli, server, understood, warns):
    tests = ["sodium", "chloride", "calcium", "lipase", "TSH", "CRP", "ESR", "ferritin", "albumin"][:understood]
    server.script = playing({"speak": "", "actions": [*tests, "Reticulate the splines"]})
    assert ("were not understood" in cli("run", CLINIC, "--clinician", "m").out) is warns


def test_a_failed_encounter_is_left_out_and_resumes_without_paying_twice(cli, server):
    def failing(request):
        broken = "screaming" in request["messages"][1]["content"] and turn_number(request) == 2
        return (500, {"error": {"message": "boom"}}) if broken else playing(*GOOD_CARE)(request)

    server.script = failing
    result = cli(*RUN)
    assert result.status == 1 and "Incomplete" in result.out and cli("report", "run").status == 1
    assert (cli.report()["scored"], cli.report()["failed"]) == (3, 1)

    server.script, server.requests = playing(*GOOD_CARE), []
    assert cli(*RUN).status == 0
    assert [turn_number(request) for request in server.requests] == [2, 3]
    assert cli(*RUN).status == 0 and len(server.requests) == 2


def test_a_killed_run_resumes_from_its_journal_and_holds_its_folder_meanwhile(cli, server):
    stalled, release = threading.Event(), threading.Event()

    def stalling(request):
        if len(server.requests) == 7:
            stalled.set()
            release.wait(60)
        return playing(*GOOD_CARE)(request)

    server.script = stalling
    with subprocess.Popen(
        [sys.executable, "-m", "bedside", *map(str, RUN), "-j", "1"], stderr=subprocess.DEVNULL
    ) as run:
        try:
            assert stalled.wait(60)
            assert "in use by another run" in cli(*RUN).err and cli.report()["pending"] == 3
        finally:
            run.kill()
            release.set()
    assert cli(*RUN).status == 0 and len(server.requests) == 16 + 1
    cli(*RUN[:-1], "unbroken")
    assert cli.report("unbroken") | {"folder": "run"} == cli.report()


def test_encounters_run_at_once(cli, server):
    together = threading.Barrier(4, timeout=30)
    server.script = lambda _: (together.wait(), {"eos": True, "diagnosis": "Gout"})[1]
    assert cli(*RUN, "--max-turns", 1, "-j", 4).status == 0 and not together.broken


def test_different_settings_in_the_same_folder_are_refused_by_name(cli, tmp_path):
    (tmp_path / "case.yaml").write_text(CLINIC.read_text())
    command = ("run", "case.yaml", "--out", "run", "--clinician")
    cli(*command, "baseline:silent")
    before = cli.report()
    refused = cli(*command, "baseline:reference", "--seed", 3)
    assert refused.status == 2 and "--clinician was baseline:silent" in refused.err and "--seed was 0" in refused.err
    (tmp_path / "case.yaml").write_text(CLINIC.read_text().replace("Five days", "Six days"))
    assert "the case case has changed" in cli(*command, "baseline:silent").err
    assert cli.report() == before


def test_a_run_of_another_engine_is_not_resumed_nor_compared_in_silence(cli, tmp_path):
    command = ("run", CLINIC, "--clinician", "baseline:reference", "--out")
    cli(*command, "old")
    cli(*command, "new")
    assert "engine" not in " ".join(json.loads(cli("report", "old", "new", "--json").out)["warnings"])
    with sqlite3.connect(tmp_path / "old" / "run.sqlite") as db:
        db.execute("UPDATE run SET settings = json_remove(settings, '$.engine')")
    refused = cli(*command, "old")
    assert refused.status == 2 and "played by engine 1" in " ".join(refused.err.split())
    assert "engine" in cli("report", "old", "new").out


def test_a_folder_that_is_no_run_or_is_from_a_newer_version_is_named(cli, tmp_path):
    assert "is not a run folder" in cli("report", ".").err
    cli("run", CLINIC, "--clinician", "baseline:silent", "--out", "run")
    with sqlite3.connect(tmp_path / "run" / "run.sqlite") as db:
        db.execute("PRAGMA user_version = 99")
    assert "newer Bedside" in cli("report", "run").err
    (tmp_path / "run" / "run.sqlite").write_text("not a database, whatever its name may say")
    assert cli("report", "run").status == 2


def test_runs_on_different_cases_are_not_compared_silently(cli):
    for name, cases in ("a", CLINIC), ("b", OSCE):
        cli("run", cases, "--clinician", "baseline:silent", "--out", name)
    assert "do not compare" in " ".join(cli("report", "a", "b").out.split())


def test_exports_hold_every_verdict_and_a_model_s_text_stays_text(cli, server, tmp_path):
    server.script = playing({"speak": "Hi \ud83d", "actions": [], "diagnosis": "=cmd()\x1b[2J"})
    cli("run", CLINIC, "--clinician", "[bold]m\x1b[31m", "--out", "run")
    assert "[bold]m\ufffd[31m" in cli("report", "run").out
    for form in ("csv", "jsonl"):
        assert cli("export", "run", "--format", form, "--out", f"out.{form}").status == 0
    rows = list(csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text("utf-8-sig"))))
    assert [row["verdict"] for row in rows] == ["not_met"] * 3 + ["ungraded"] * 2
    assert rows[0]["diagnosis"] == "'=cmd()\ufffd[2J" and rows[0]["status"] == "scored"
    encounter = json.loads((tmp_path / "out.jsonl").read_text())
    assert "His heart stops." in encounter["transcript"] and encounter["events"][-1]["reason"] == "death"
    assert cli("export", "run", "--format", "csv", "--out", "run/run.sqlite").status == 2


def test_a_person_plays_a_case_and_sees_the_marked_rubric(cli, monkeypatch):
    lines = [
        "Any allergies? /do vitals; chest x-ray",
        "/oops",
        "",
        "/eos",
        "/do azithromycin 500 mg po /dx pneumonia",
        "/eos",
    ]
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
    result = cli("play", CLINIC)
    assert "Penicillin closes my throat." in result.out and "Turns left: 27" in result.out
    assert "Met 4 of 4 rule items" in result.out and "Given: pneumonia (right)" in result.out


@pytest.mark.slow
def test_cases_lists_the_library_and_searches_the_catalogue(cli):
    assert "chest-pressure" in cli("cases").out and "not reviewed by a clinician" in cli("cases").out
    assert "chest_xray" in cli("cases", "--orders", "CXR").out


@pytest.mark.parametrize("cases", [10, 100])
def test_intervals_cover_the_truth_when_items_cluster_by_case(cases):
    chance, covered = random.Random(1), 0
    for _ in range(1000):
        sizes = [chance.randint(5, 25) for _ in range(cases)]
        rates = [chance.betavariate(3, 2) for _ in sizes]
        clusters = [
            (sum(chance.random() < rate for _ in range(size)), size) for rate, size in zip(rates, sizes, strict=True)
        ]
        low, high = share_interval(clusters)
        covered += low <= 0.6 <= high
    assert 930 <= covered <= 980  # with few cases, it errs on the wide side


def test_one_case_gives_no_interval_and_a_few_perfect_ones_leave_doubt():
    assert share_interval([(3, 4)]) is None
    assert share_interval([(9, 9)] * 4)[0] < 0.55


def test_a_run_in_a_format_that_was_never_released_is_refused_and_left_as_it_is(cli, tmp_path):
    restore(tmp_path, "run", 4, fixture="mixed-run")
    with closing(sqlite3.connect("run/run.sqlite")) as db:
        db.execute("PRAGMA user_version = 3")
    before = Path("run/run.sqlite").read_bytes()
    for command in ("report", "run"), ("run", CLINIC, "--clinician", "baseline:silent", "--out", "run"):
        result = cli(*command)
        assert result.status == 2 and "run format 3, which no release" in result.err
    assert Path("run/run.sqlite").read_bytes() == before


def test_a_run_stored_in_format_4_can_be_graded(cli, stage, tmp_path):
    restore(tmp_path, "run", 4, fixture="priced-run")
    stage.judge = assessing("When did it start?")
    assert cli("grade", "run", "--judge", "new").status == 0
    assert cli.report()["judges"] == ["new"] and cli.report()["items"]["ungraded"] == 0


def test_a_run_stored_in_format_4_opens_whole(cli, tmp_path):
    restore(tmp_path, "run", 4, fixture="mixed-run")
    report = cli.report()
    assert (report["scored"], report["judges"], report["items"]["ungraded"]) == (2, ["judge"], 0)
    assert report["care"]["fcc"] is not None and report["guard"]["lines"] > 0
    scenario, episode = exported(cli)
    assert [each["status"] for each in scenario["verdicts"]].count("met") == 3 and "Peaked T" in scenario["transcript"]
    assert episode["care"]["closure"] == "left_open_with_no_plan"
