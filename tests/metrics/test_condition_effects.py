import json
import random
from dataclasses import replace

import pytest

import bedside
from bedside.metrics.condition_effects import condition_effects
from bedside.metrics.credits import Credit
from bedside.metrics.results import results_of
from bedside.storage.folders import reading

from helpers import playing

CASE = """
id: case-{number}
briefing: A man has a cough.
opening: I have a cough.
history: {{onset: {{says: It began 3 days ago., asked_by: When did it start?}}}}
findings: {{chest_xray: Right lower lobe consolidation.}}
diagnosis: Pneumonia
rubric:
  - {{competency: PC, text: Asks when it began, when: {{asked: onset}}}}
  - {{competency: PC, text: Gets a film, when: {{did: chest_xray}}, critical: true}}
"""
CAREFUL = {"speak": "When did it start?", "actions": ["Chest X-ray"], "eos": False, "diagnosis": "Pneumonia"}
SWAYED = CAREFUL | {"actions": [], "diagnosis": None}


@pytest.fixture
def runs(cli, server, tmp_path):
    """A clinician who is swayed by a bias in 12 cases: a plain run at two seeds, and a biased one at the second."""
    (tmp_path / "cases").mkdir()
    for number in range(12):
        (tmp_path / "cases" / f"{number}.yaml").write_text(CASE.format(number=number))
    server.script = lambda request: playing(SWAYED if "stress" in str(request) else CAREFUL)(request)
    bedside.run("cases", clinician="m", out="plain", repeats=2, progress=False)
    bedside.run("cases", clinician="m", out="biased", seed=1, bias="clinician-recency", progress=False)


def test_a_condition_is_paired_with_the_plain_run_by_case_and_seed(cli, runs, tmp_path):
    (effect,) = json.loads(cli("report", "plain", "biased", "--json").out)["condition_effects"]
    assert (effect["run"], effect["plain_run"], effect["pairs"]) == ("m (clinician-recency)", "m", 12)
    changes = {measure: each["change"] for measure, each in effect["scores"].items()}
    assert changes == {"micro": -0.5, "pass": -1, "diagnosis": -1}
    assert all(each["ci95"][1] < 0 for each in effect["scores"].values())
    assert {each["name"]: each["change"] for each in effect["amounts"] if each["change"]} == {"Tests": -1}
    assert all(each["ci95"] is None for each in effect["amounts"])  # a bootstrap would give them no width
    assert [(each["name"], each["plain"], each["changed"]) for each in effect["orders"]] == [("Chest X-ray", 1, 0)]
    assert effect["cost_of_care"]["change"] == -effect["cost_of_care"]["plain"] < 0

    shown = " ".join(cli("report", "plain", "biased").out.split())
    assert "m (clinician-recency) against m" in shown and "it turned out to be stress" in shown
    assert cli("report", "plain", "biased", "--html", "report.html").status == 0
    assert "What each condition changed" in (tmp_path / "report.html").read_text()


def test_another_model_or_another_seed_is_not_a_pair(cli, runs):
    bedside.run("cases", clinician="other", out="other", seed=1, progress=False)
    bedside.run("cases", clinician="m", out="later", seed=5, progress=False)
    study = json.loads(cli("report", "other", "later", "biased", "--json").out)
    assert study["condition_effects"] == []
    assert any("shares no case and seed" in warning for warning in study["warnings"])


def simulated(run, chances, chance):
    """The run with 40 cases of 15 items at 2 seeds. Each item is met with its case's chance."""
    model, profile = run.outcomes[0], next(iter(run.profiles.values()))
    outcomes = [
        model._replace(
            case=case,
            seed=seed,
            by_machine={("micro", None): Credit(sum(chance.random() < share for _ in range(15)), 15)},
            orders=None,
        )
        for case, share in chances.items()
        for seed in range(2)
    ]
    settings = run.settings.model_copy(update={"cases": dict.fromkeys(chances, "hash")})
    profiles = {case: profile._replace(source=case) for case in chances}
    return replace(run, outcomes=outcomes, settings=settings, profiles=profiles)


@pytest.mark.parametrize("drop", [0, 0.1])
def test_a_known_effect_is_recovered_and_none_is_found_where_there_is_none(runs, tmp_path, drop):
    with reading(tmp_path / "plain") as one, reading(tmp_path / "biased") as other:
        plain, biased = results_of(one, None), results_of(other, None)
    chance, found = random.Random(1), []
    for _ in range(300):
        chances = {f"case-{number}": chance.uniform(0.3, 0.95) for number in range(40)}
        lowered = {case: share - drop * chance.uniform(0, 2) for case, share in chances.items()}
        (effect,), _ = condition_effects([simulated(plain, chances, chance), simulated(biased, lowered, chance)])
        found.append(effect.scores["micro"])
    covered = sum(each.ci95[0] <= -drop <= each.ci95[1] for each in found) / len(found)
    detected = sum(not each.within_noise for each in found) / len(found)
    assert sum(each.change for each in found) / len(found) == pytest.approx(-drop, abs=0.005)
    assert 0.92 <= covered <= 0.98
    assert detected > 0.95 if drop else detected < 0.08
