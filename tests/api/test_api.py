import asyncio
import csv
import json
import os
import signal
import subprocess
import sys
import threading
import time
import tracemalloc
from pathlib import Path

import pytest
from speed.server import answer
from synthetic import cases_of, write_run

import bedside

from helpers import CLINIC, GOOD_CARE, examples_in, playing
from stage import PROSE

pytestmark = pytest.mark.usefixtures("cli")  # which gives each test a working folder of its own
STAGED = {"clinician": "doctor", "patient": "actor", "environment": "room"}


def in_a_notebook(cell):
    """As a kernel runs a cell: inside its loop, where Ctrl-C is Python's usual KeyboardInterrupt."""

    async def running():
        return cell()

    loop = asyncio.new_event_loop()
    try:
        return loop.run_until_complete(running())
    finally:
        loop.close()


def test_a_run_from_python_is_the_run_that_the_command_makes(cli, server):
    server.script = playing(*GOOD_CARE)
    run = bedside.run(CLINIC, clinician="doctor", repeats=2, seed=3, out="run")
    assert run.report() == cli.report() == bedside.load_run("run").report()
    calls = len(server.requests)
    assert cli("run", CLINIC, "--clinician", "doctor", "--repeats", 2, "--seed", 3, "--out", "run").status == 0
    assert len(server.requests) == calls > 0
    other = bedside.run(CLINIC, clinician="baseline:silent", out=Path("other"))
    assert bedside.compare(run, "other", other) == json.loads(cli("report", "run", "other", "--json").out)


def test_run_and_grade_work_inside_a_running_event_loop(stage):
    def cell():
        run = bedside.run(PROSE, **STAGED, out="run")
        return run.encounters(), bedside.grade(run, judge="judge").encounters()

    (before,), (after,) = in_a_notebook(cell)
    assert (before["score"], before["items_ungraded"], before["items"]) == (None, 5, 5)
    assert (after["score"], after["items_met"], after["harms"], after["cost"]) == (0.6, 3, None, None)


def test_an_interrupt_in_a_notebook_stops_the_run_and_loses_no_call(server):
    care, once = playing(*GOOD_CARE), threading.Lock()

    def script(request):
        if len(server.requests) > 4 and once.acquire(blocking=False):
            os.kill(os.getpid(), signal.SIGINT)
            time.sleep(0.3)
        return care(request)

    def cell():
        with pytest.raises(KeyboardInterrupt, match="kept in run"):
            bedside.run(CLINIC, clinician="doctor", repeats=5, jobs=1, out="run")

    server.script, handler = script, signal.getsignal(signal.SIGINT)
    in_a_notebook(cell)
    rows = bedside.load_run("run").encounters()
    assert [row["status"] for row in rows] == ["scored"] + ["pending"] * 4
    assert rows[0].keys() == rows[-1].keys() and rows[-1]["items_met"] is None
    assert signal.getsignal(signal.SIGINT) is handler
    report = bedside.run(CLINIC, clinician="doctor", repeats=5, out="run").report()
    assert report["scored"] == 5 and report["usage"]["calls"] == len(server.requests)


def test_a_spent_budget_raises_with_the_folder_and_names_no_flag(server):
    server.script = playing(*GOOD_CARE)
    with pytest.raises(bedside.RunStopped, match="higher `max_tokens=`") as stopped:
        bedside.run(CLINIC, clinician="doctor", repeats=9, max_tokens=300)
    assert "--" not in str(stopped.value) and stopped.value.limit == "max_tokens"
    resumed = bedside.run(CLINIC, clinician="doctor", repeats=9, max_tokens=0, out=stopped.value.folder)
    assert resumed.report()["scored"] == 9


def test_a_failed_encounter_is_logged_and_has_a_row_with_no_score(server, caplog):
    server.script = lambda request: (
        (400, {"error": {"message": "Not this one."}}) if server.requests[4:] else care(request)
    )
    care = playing(*GOOD_CARE)
    run = bedside.run(CLINIC, clinician="doctor", repeats=2, jobs=1, out="run")
    scored, failed = run.encounters()
    assert (scored["status"], failed["status"], failed["rule_score"]) == ("scored", "failed", None)
    assert "Not this one" in failed["error"] and "1 encounter failed" in caplog.text
    assert {row["seed"] for row in run.items()} == {0}


@pytest.mark.parametrize(
    ("cases", "settings", "message"),
    [
        ([CLINIC], {"clinician": None}, "with `clinician=MODEL`"),
        ([CLINIC], {"repeat": 2}, "no setting 'repeat'; did you mean 'repeats'"),
        ([CLINIC], {"repeats": 0}, "`repeats=`: .*greater than or equal to 1"),
        ([CLINIC], {"max_spend": float("nan")}, "`max_spend=`"),
        ([CLINIC], {"interface": "voice"}, "`interface=`: .*'tools'"),
        ([CLINIC], {"label": "Mine"}, "`label=` needs a held-out server"),
        ([CLINIC], {"tag": "well"}, "No case has the tag 'well'"),
        ([PROSE], {}, "add `simulator=MODEL`"),
        ([[]], {}, "list of cases is empty"),
        ([7], {}, "not of type int"),
        ([CLINIC, CLINIC.with_name("nothing.yaml")], {}, "no such file"),
    ],
)
def test_a_wrong_setting_is_named_as_python_spells_it_and_nothing_is_written(cases, settings, message):
    with pytest.raises(bedside.InputError, match=message) as error:
        bedside.run(*cases, **{"clinician": "baseline:silent", "out": "run"} | settings)
    assert " --" not in str(error.value) and not Path("run").exists()


def test_a_changed_setting_is_named_in_each_caller_s_own_spelling(cli):
    bedside.run(CLINIC, clinician="baseline:silent", max_turns=3, out="run")
    with pytest.raises(bedside.InputError, match=r"`max_turns=` was 3 and is now 4\. Choose another `out=`"):
        bedside.run(CLINIC, clinician="baseline:silent", max_turns=4, out="run")
    told = cli("run", CLINIC, "--clinician", "baseline:silent", "--max-turns", 4, "--out", "run").err
    assert "--max-turns was 3 and is now 4. Choose another --out." in told


@pytest.mark.parametrize("form", ["encounter", "vignette"])
@pytest.mark.slow
def test_rows_and_the_csv_carry_specialty_tags_and_seed_and_add_up_to_the_report(cli, form):
    cases = [case for case in bedside.load_cases() if case.id in ("chest-pressure", "stomach-bug") or case.tags][:5]
    run = bedside.run(cases, clinician="baseline:shotgun", format=form, seed=7, out="run")
    cli("export", "run", "--format", "csv", "--out", "run.csv")
    with Path("run.csv").open(encoding="utf-8-sig", newline="") as file:
        exported = list(csv.DictReader(file))
    expected = {(case.id, case.specialty, ", ".join(case.tags), 7) for case in cases}
    for rows in run.encounters(), run.items(), exported:
        assert {(row["case"], row["specialty"], row["tags"], int(row["seed"])) for row in rows} == expected
    assert any(tags for _, _, tags, _ in expected)
    report, rows = run.report(), run.encounters()
    assert (
        sum(row["items_met"] for row in rows) == sum(bool(row["met"]) for row in run.items()) == report["items"]["met"]
    )
    assert [row["met"] for row in run.items()].count(None) == report["items"]["ungraded"]
    assert sum(bool(row["harms"]) for row in rows) == report["harms"]["encounters"]
    assert all(value is None or isinstance(value, str | int | float) for row in rows for value in row.values())


def test_each_grading_can_be_loaded(stage):
    run = bedside.run(PROSE, **STAGED, judge="judge", out="run")
    stage.harsh = lambda request: {key: dict.fromkeys(each, NOT_MET) for key, each in stage.judge(request).items()}
    assert bedside.grade("run", judge=["harsh"]).report()["micro"] == bedside.load_run("run").report()["micro"] == 0
    assert run.report()["micro"] == bedside.load_run("run", grading=1).report()["micro"] == 0.6
    assert bedside.compare(run)["runs"][0]["judges"] == ["judge"]
    with pytest.raises(bedside.InputError, match="no grading 3"):
        bedside.load_run("run", grading=3)


NOT_MET = {"reason": "No.", "evidence": [], "met": False}


@pytest.mark.parametrize("name", bedside.__all__)
def test_each_public_name_is_there_and_says_what_it_is(name):
    assert getattr(bedside, name).__name__ == name and len(getattr(bedside, name).__doc__) > 20


def test_help_imports_none_of_the_product():
    code = "import sys\nfrom bedside.cli import main\ntry: main()\nfinally: print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", code, "--help"], capture_output=True, text=True, check=True)
    assert "report" in done.stdout and "typer" in done.stderr.split()
    assert not {"pydantic", "numpy", "bedside.cli.run"} & set(done.stderr.split())


def test_the_study_in_the_docs_runs_in_a_notebook(server, capsys, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    server.script, names = answer, {}
    in_a_notebook(lambda: exec(examples_in("python.md")[0], names))
    table = names["table"]
    assert table["planned"].sum() == table["graded"].sum() == 16
    assert set(table.index.get_level_values("clinician")) == {"first-model", "second-model"}
    assert Path("scores.png").read_bytes().startswith(b"\x89PNG")
    assert "We ran first-model and second-model with Bedside" in capsys.readouterr().out


def test_a_runs_report_does_not_hold_every_encounters_verdicts(tmp_path):
    def peak(repeats):
        run = bedside.load_run(write_run(tmp_path / str(repeats), "model", 0.5, cases_of(20), repeats=repeats))
        run.report()  # so that imports and caches are not counted
        tracemalloc.start()
        try:
            assert run.report()["scored"] == 20 * repeats
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    # The verdicts of one such encounter take about 40 KB.
    assert (peak(6) - peak(1)) / 100 < 4000
