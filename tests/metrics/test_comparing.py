import json
from pathlib import Path

import pytest
from synthetic import cases_of, truth, write_run

from helpers import CLINIC, FIXTURES, GOOD_CARE, OFFLINE, playing
from stage import assessing

CASES = cases_of(40)


@pytest.fixture
def study(cli):
    return lambda *arguments: json.loads(cli("report", *arguments, "--json").out)


def share(clinician, skill, cases, seeds=(0,)):
    met = [each for case in cases for seed in seeds for each in truth(clinician, skill, case.id, seed)]
    return sum(met) / len(met)


def test_runs_are_ranked_on_the_cases_that_they_share(cli, study):
    write_run(Path("a"), "strong", 0.75, CASES)
    write_run(Path("b"), "weak", 0.3, CASES[:30], repeats=3)
    write_run(Path("c"), "also-weak", 0.3, CASES[4:])
    found = study("b", "a", "c")
    (comparison,) = found["comparisons"]
    assert [comparison[name] for name in ("cases", "source_cases", "cases_left_out", "k")] == [26, 13, 14, 3]
    strong, weak = (next(each for each in comparison["standings"] if each["run"] == run) for run in ("strong", "weak"))
    assert strong["score"] == pytest.approx(share("strong", 0.75, CASES[4:30])) and strong["rank_ci95"] == [1, 1]
    assert weak["score"] == pytest.approx(share("weak", 0.3, CASES[4:30], range(3))) and weak["rank_ci95"] == [2, 3]
    worst = [min(share("weak", 0.3, [case], [seed]) for seed in range(3)) for case in CASES[4:30]]
    assert weak["worst_of_k"]["score"] == pytest.approx(sum(worst) / 26) and strong["worst_of_k"] is None
    surgical = [case for case in CASES[4:30] if case.specialty == "surgery"]
    assert strong["specialties"]["Surgery"]["score"] == pytest.approx(share("strong", 0.75, surgical))
    assert [each["within_noise"] for each in comparison["differences"]] == [False, False, True]
    assert "Only 26 of 40 cases" in found["warnings"][0] and comparison["stability"]["splits"] > 900
    assert study("c", "a", "b")["comparisons"] == found["comparisons"]
    assert "26 cases that all runs share" in cli("report", "a", "b", "c").out


def test_what_differs_between_runs_is_named(study):
    edited = [CASES[0].model_copy(update={"briefing": "Another."}), *CASES[1:12]]
    write_run(Path("a"), "one", 0.5, CASES[:12], simulators={"environment": "small"})
    write_run(Path("b"), "two", 0.5, edited, {"other": lambda met, _: met}, simulators={"environment": "large"})
    versions, simulators, judges, left_out = study("a", "b")["warnings"]
    assert "Only 11 of 12" in left_out
    assert "versions of 1 of the cases" in versions and "one is case0/scenario0" in versions
    assert "small for one; large for two" in simulators and "judge for one; other for two" in judges
    write_run(Path("c"), "three", 0.5, CASES[:12], simulators={"environment": "small"})
    assert study("a", "c")["warnings"] == []


def test_ungraded_items_drop_no_case_and_widen_the_intervals_to_hold_the_truth(study):
    write_run(Path("a"), "one", 0.5, CASES)
    write_run(
        Path("b"), "one", 0.5, CASES, {"judge": lambda met, chance: None if met and chance.random() < 0.4 else met}
    )
    found = study("a", "b")
    (comparison,), (low, high) = found["comparisons"], found["runs"][1]["micro_bounds"]
    whole, partial = comparison["standings"]
    assert comparison["cases"] == 40 and partial["ungraded"] == pytest.approx(high - low)
    assert low < partial["score"] < whole["score"] - 0.1 and partial["ci95"][1] > whole["score"]
    assert comparison["differences"][0]["within_noise"] and partial["rank_ci95"] == [1, 2]


def test_a_run_that_wholly_failed_is_named_and_the_rest_are_compared(cli, server, study):
    server.script = lambda _: (400, {"error": {"message": "no"}})
    for folder, clinician in ("a", "baseline:silent"), ("b", "baseline:reference"), ("c", "down"):
        cli("run", CLINIC, "--clinician", clinician, "--out", folder)
    found = study("a", "b", "c")
    assert len(found["comparisons"][0]["standings"]) == 2 and "down has no scored" in found["warnings"][0]


def test_two_runs_of_one_model_are_told_apart_and_one_folder_counts_once(study):
    for folder in "x/run", "y/run":
        write_run(Path(folder), "model", 0.5, CASES[:2])
    assert [run["label"] for run in study("x/run", "y/run", "x/run")["runs"]] == ["model in x/run", "model in y/run"]


def test_spend_is_priced_only_for_a_model_that_has_a_price(study):
    write_run(Path("a"), "gpt-4o-mini", 0.5, CASES[:2], turns=3)
    write_run(Path("b"), "nobody-knows", 0.2, CASES[:2], turns=3)
    known, unknown = study("a", "b")["comparisons"][0]["standings"]
    assert known["spend"] == pytest.approx(3 * (1000 * 0.15 + 100 * 0.6) / 1e6)
    assert unknown["spend"] is None and unknown["tokens"] == 3300


def test_with_no_judge_runs_are_compared_on_rules_and_by_friction(cli, study):
    for name in "reference", "silent":
        cli("run", "swollen-ankles", CLINIC, "--clinician", f"baseline:{name}", "--out", name)
    (comparison,) = study("silent", "reference")["comparisons"]
    best, worst = comparison["standings"]
    assert (comparison["measure"], best["score"], worst["score"], worst["cost_of_care"]) == ("rules", 1, 0, 0)
    assert list(best["frictions"]) == ["Misstated family or patient information"] and best["tokens"] is None
    assert comparison["differences"][0]["within_noise"]
    assert study("silent", "reference", "--measure", "fcc")["comparisons"] == []


def noisy(met, chance):
    return met != (chance.random() < 0.1)


@pytest.mark.parametrize("favour", [0, 0.25])
def test_a_planted_self_preference_is_recovered_and_leniency_is_not_taken_for_it(study, favour):
    def lenient(extra):
        return lambda met, chance: met or chance.random() < 0.2 + extra

    cases = cases_of(200)
    write_run(Path("own"), "vain", 0.6, cases, {"host:vain": lenient(favour), "plain": noisy})
    write_run(Path("other"), "other", 0.6, cases, {"host:vain": lenient(0), "plain": noisy})
    (found,) = study("own", "other")["self_preference"]
    assert found["ci95"][0] < favour * 0.4 < found["ci95"][1] < found["ci95"][0] + 0.06
    assert found["on_other_models"] > 0.05 and found["own_items"] == 3000
    assert study("own")["self_preference"][0]["estimate"] is None


def test_a_careless_judge_is_not_called_vain_for_having_a_weak_model(study):
    judges = {"vain": lambda met, chance: met or chance.random() < 0.3, "exact": lambda met, _: met}
    runs = [
        write_run(Path(name), name, skill, cases_of(100), judges) for name, skill in (("vain", 0.4), ("other", 0.8))
    ]
    (found,) = study(*runs)["self_preference"]
    assert found["ci95"][0] < 0 < found["ci95"][1]


def test_agreement_between_judges_covers_items_encounters_and_rankings(study):
    judges = {"exact": lambda met, _: met, "noisy": noisy, "contrary": lambda met, _: not met}
    runs = [write_run(Path(str(skill)), f"model-{skill}", skill, CASES, judges) for skill in (0.3, 0.5, 0.7)]
    found = {(each["first"], each["second"]): each for each in study(*runs)["agreement"]}
    near, opposed = found["judge:exact", "judge:noisy"], found["judge:contrary", "judge:exact"]
    assert (near["items"], near["encounters"], near["spearman"], opposed["spearman"]) == (1800, 120, 1, -1)
    assert near["kappa_ci95"][0] < 0.8 < near["kappa_ci95"][1] and near["macro_f1"] == pytest.approx(0.9, abs=0.02)
    assert near["icc"] > 0.85 and opposed["kappa"] < -0.9 and opposed["agreed"] == 0


def test_a_judge_can_vote_on_rule_items_without_changing_them(cli, stage, study):
    stage.doctor, stage.judge = playing(GOOD_CARE[0]), assessing("When did it start?")
    cli("run", CLINIC, "--clinician", "doctor", "--judge", "judge", *OFFLINE, "--out", "run")
    before = study("run")
    assert cli("grade", "run", "--judge", "judge", "--all-items").status == 0
    after = study("run")
    assert before["agreement"] == [] and after["runs"][0]["items"] == before["runs"][0]["items"]
    (pair,) = after["agreement"]
    assert (pair["second"], pair["items"], pair["agreed"]) == ("rules", 4, before["runs"][0]["rules"]["micro"])


def test_plots_are_saved_for_a_paper_whatever_a_model_is_called(cli, stage):
    stage.server.script = playing(*GOOD_CARE)
    for form in "encounter", "vignette":
        cli("run", CLINIC, FIXTURES / "episode.yaml", "--clinician", r"_$\frac{<b>$", "--format", form, "--out", form)
    assert cli("report", "encounter", "vignette", "--plots", "plots").status == 0
    names = {"leaderboard", "leaderboard-vignette", "competencies", "cost", "funnel", "exam-gap"}
    assert {file.stem for file in Path("plots").glob("*.svg")} == names
    assert all(Path(f"plots/{name}.png").read_bytes().startswith(b"\x89PNG") for name in names)
    assert "<b>" not in Path("plots/cost.svg").read_text("utf-8")
    assert cli("report", "encounter", "--html", "encounter/run.sqlite").status == 2
