import itertools

import numpy as np
import pytest
from craftmd import ranked, tallies_in
from scipy.stats import beta, spearmanr
from simulations import calibration, comparison, near_ceiling, rare_success
from sklearn.metrics import cohen_kappa_score, confusion_matrix, f1_score

from bedside.metrics.statistics.calibration import CalibrationSample, calibrated
from bedside.metrics.statistics.concordance import icc, kappa, macro_f1, rank_correlations
from bedside.metrics.statistics.ranking import Ranking, worst_of


def ranking_of(**scores):
    return Ranking({name: {str(case): (score, 1) for case, score in enumerate(own)} for name, own in scores.items()})


def test_craft_mds_published_scores_are_reproduced_and_ranked(public_data):
    tallies = tallies_in(public_data / "craft-md" / "scores.csv")
    exam, talk = (ranked(tallies[form]).places() for form in ("vignette", "multiturn"))
    assert [round(places["gpt4_1106"].score, 3) for places in (exam, talk)] == [0.486, 0.264]
    assert list(exam) == ["gpt4_1106", "gpt3_1106", "mistral-v2", "llama2-7b"]
    assert [place.rank_ci95 for place in talk.values()] == [(1, 1), (2, 2), (3, 4), (3, 4)]
    noise = [{each.first, each.second} for each in ranked(tallies["multiturn"]).differences() if each.within_noise]
    assert noise == [{"mistral-v2", "llama2-7b"}]


def test_icc_matches_the_worked_example_of_shrout_and_fleiss():
    ratings = np.array([[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]])
    assert round(icc(ratings), 2) == 0.29


@pytest.mark.parametrize("seed", range(5))
def test_kappa_f1_and_spearman_match_independent_libraries(seed):
    chance = np.random.default_rng(seed)
    first = chance.random(200) < 0.7
    second = np.where(chance.random(200) < 0.6, first, chance.random(200) < 0.4)
    table = confusion_matrix(first, second)
    assert kappa(table) == pytest.approx(cohen_kappa_score(first, second))
    assert macro_f1(table) == pytest.approx(f1_score(first, second, average="macro"))
    one, other = chance.integers(5, size=(2, 9))
    assert rank_correlations(one, other) == pytest.approx(spearmanr(one, other).statistic)


def test_agreement_is_undefined_when_nobody_varies():
    assert np.isnan(kappa(np.array([[0, 0], [0, 9]]))) and np.isnan(icc(np.full((5, 2), 0.1)))


@pytest.mark.parametrize("cases", [10, 60])
@pytest.mark.slow
def test_paired_intervals_cover_the_truth_with_clustered_cases(cases):
    covered = comparison(cases, items=15, trials=1000)
    assert 0.93 <= covered["score"] <= 0.97 and 0.93 <= covered["difference"] <= 0.97 and covered["rank"] >= 0.95


@pytest.mark.parametrize("cases", [4, 10, 36])
def test_cases_that_score_nearly_the_same_leave_room_for_an_unlike_one(cases):
    assert min(rare_success(cases, trials=500), *near_ceiling(cases, trials=500).values()) >= 0.93


@pytest.mark.parametrize("items", [1, 15])
def test_the_calibrated_interval_holds_with_a_biased_judge_and_beats_people_alone(items):
    found = calibration(items, trials=1000)
    assert found["bias"] == pytest.approx(0.1, abs=0.005) and found["judge"] < 0.05
    assert 0.93 <= found["calibrated"] <= 0.97 and found["width"] < 0.9 * found["people_width"]


def test_a_judge_that_tells_nothing_leaves_the_peoples_score():
    rows = [CalibrationSample(str(case), 10, 10, case % 8 if case < 40 else None) for case in range(400)]
    assert calibrated(rows)[0] == pytest.approx(0.35)
    assert calibrated(rows[35:]) is None


def test_pairing_finds_a_small_steady_lead_that_the_two_intervals_hide():
    chance = np.random.default_rng(0)
    base = chance.uniform(0.1, 0.8, 40)
    ranking = ranking_of(a=base + chance.uniform(0, 0.06, 40), b=base)
    places = ranking.places()
    assert places["a"].ci95[0] < places["b"].score and not ranking.difference("a", "b").within_noise


def test_a_few_cases_never_pass_for_certainty():
    assert ranking_of(a=[1] * 9, b=[0] * 9).difference("a", "b").ci95 is None
    close = ranking_of(a=[1] * 5 + [0] * 95, b=[0] * 100)
    assert close.difference("a", "b").within_noise and close.places()["a"].rank_ci95 == (1, 2)
    ranking = ranking_of(a=[1] * 30, b=[0] * 30, c=[1] * 30)
    places, apart = ranking.places(), ranking.difference("a", "b")
    assert places["a"].ci95[0] == pytest.approx(beta.ppf(0.025, 30.5, 0.5), abs=0.002)  # Jeffreys' interval
    assert places["a"].rank_ci95 == places["c"].rank_ci95 == (1, 2)
    assert apart.ci95[0] < 1 and not apart.within_noise and ranking.difference("a", "c").within_noise


def test_stability_is_high_for_real_differences_and_low_for_none():
    noise, strata = np.random.default_rng(0).uniform(0, 0.3, (6, 200)), {str(case): None for case in range(200)}
    apart = ranking_of(**{f"run{place}": own + place / 10 for place, own in enumerate(noise)})
    alike = ranking_of(**{f"run{place}": own for place, own in enumerate(noise)})
    assert apart.stability(strata).median == pytest.approx(1) and alike.stability(strata).median < 0.5


def test_the_worst_of_k_is_the_mean_over_every_choice_of_k():
    repeats = [(3, 10), (9, 10), (5, 10), (5, 10), (8, 10)]
    expected = np.mean([min(some)[0] for some in itertools.combinations(repeats, 3)])
    assert worst_of(sorted(repeats), 3) == pytest.approx([expected, 10])
