import json
from pathlib import Path

import pytest
from synthetic import cases_of, write_run

from helpers import CLINIC, FIXTURES, playing


def test_the_leaderboard_has_harms_and_deaths_even_those_after_care_stopped(cli):
    cli("run", "chest-pressure", "--clinician", "baseline:reference", "--out", "good")
    cli("run", "chest-pressure", "--clinician", "baseline:silent", "--max-turns", 1, "--out", "cut")
    study = json.loads(cli("report", "good", "cut", "--json").out)
    assert [each["patients"] for each in study["comparisons"][0]["standings"]] == [
        {"harmed": 0, "deaths": 0, "encounters": 1},
        {"harmed": 1, "deaths": 1, "encounters": 1},
    ]
    assert study["runs"][1]["endings"] == {"turn_limit": 1}
    shown = cli("report", "good", "cut", "--markdown").out
    assert "| Harmed | Died |" in shown and "1 died" in shown


@pytest.mark.slow
def test_a_report_says_what_is_model_written_until_it_is_signed_and_explains_its_terms(cli):
    Path("case.yaml").write_text(CLINIC.read_text("utf-8"), "utf-8")
    cli("run", "case.yaml", "rising-inr", "--clinician", "baseline:silent", "--out", "run")
    shown = cli("report", "run", "--markdown", "--html", "report.html").out
    assert "PC is patient care" in shown and "FCC is CareLoop's" in shown and "A model wrote 2 of the cases" in shown
    assert "2 of the 2 cases are model-written, and no clinician" in Path("report.html").read_text("utf-8")
    cli("cases", "sign", "case.yaml", "--by", "First")
    cli("run", "case.yaml", FIXTURES / "osce.jsonl", "--clinician", "baseline:silent", "--out", "signed")
    assert cli.report("signed")["cases_model_written_unreviewed"] == 0


def test_a_score_has_the_same_interval_on_the_leaderboard_and_in_its_own_figures(cli):
    runs = [write_run(Path(name), name, skill, cases_of(40)) for name, skill in (("a", 0.7), ("b", 0.2))]
    study = json.loads(cli("report", *runs, "--json").out)
    for own, row in zip(study["runs"], study["comparisons"][0]["standings"], strict=True):
        assert row["ci95"] == pytest.approx(own["micro_ci95"])


@pytest.mark.parametrize(
    ("turns", "why"),
    [
        (
            [["Wait 15 minutes", "Vital signs"]],
            "At 15 min, the clinician orders “Vital signs”, but that counts only within 10 min",
        ),
        ([["Chest X-ray"]], "This never happened: the clinician orders “Vital signs”"),
        (
            [["Azithromycin 500 mg by mouth"]],
            "only after this, which never happened: the clinician has seen the result",
        ),
        (
            [["Chest X-ray", "Azithromycin 500 mg by mouth"], ["Wait 30 minutes"]],
            "but that counts only after the clinician has seen",
        ),
    ],
)
def test_a_missed_rule_says_which_part_failed(cli, server, monkeypatch, turns, why):
    monkeypatch.setenv("COLUMNS", "400")
    server.script = playing(*({"speak": "", "actions": actions} for actions in turns))
    cli("run", CLINIC, "--clinician", "doctor", "--out", "run")
    assert why in " ".join(cli("show", "run", "clinic").out.split())


def test_a_summary_holds_no_text_or_name_of_a_case_even_in_a_warning(cli, server):
    Path("secretcase.yaml").write_text(CLINIC.read_text("utf-8"), "utf-8")
    Path("prompt.txt").write_text("A privy instruction.", "utf-8")
    server.script = playing({"speak": "A privy question?", "actions": []})
    cli("run", "secretcase.yaml", "rising-inr", "--clinician", "doctor", "--prompt", "prompt.txt", "--out", "a")
    Path("secretcase.yaml").write_text(f"max_turns: 9\n{CLINIC.read_text('utf-8')}", "utf-8")
    cli("run", "secretcase.yaml", "rising-inr", "--clinician", "baseline:silent", "--out", "b")
    server.script = lambda _: (400, {"error": {"message": "Cannot take: I can't shake this cough"}})
    cli("run", "secretcase.yaml", "--clinician", "broken", "--out", "c")
    cli("report", "a", "b", "c", "--html", "report.html", "--summary", "summary.html")
    whole, summary = (Path(name).read_text("utf-8") for name in ("report.html", "summary.html"))
    for text in "secretcase", "rising-inr", "privy", "this cough", "Pneumonia", "warfarin", "application/gzip":
        assert text in whole and text not in summary
    assert "different versions of 1 of the cases" in summary and "1 failed" in summary and "Leaderboard" in summary
