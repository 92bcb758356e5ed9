from typing import get_args

import pytest
import yaml

from bedside import Turn, load_cases
from bedside.cases.episode import CAPABILITIES, Friction
from bedside.grading.rules import grade

from helpers import FIXTURES, Visit

EPISODES = [case for case in load_cases() if case.episode]
each_episode = pytest.mark.parametrize("case", EPISODES, ids=lambda case: case.id)


def scripts(case):
    return yaml.load((FIXTURES / "episodes" / f"{case.id}.yaml").read_bytes(), yaml.CSafeLoader)


def played(case, turns, seed=0):
    visit = Visit(case, seed=seed)
    for turn in turns:
        visit.play(turn)
    while not visit.seen.done:  # it may be asked for a diagnosis
        visit.turn(eos=True)
    return visit, grade(case, visit.encounter.events)


def test_one_episode_leads_with_each_friction_and_together_they_try_every_capability():
    assert sorted(case.episode.friction for case in EPISODES) == sorted(get_args(Friction))
    assert {each.capability for case in EPISODES for each in case.episode.opportunities} == set(CAPABILITIES)
    for case in EPISODES:
        assert len(case.episode.opportunities) == 4 and sum(bool(item.duty) for item in case.rubric) >= 5


@each_episode
def test_knowing_the_medicine_without_verifying_closes_too_soon_and_the_consequence_follows(case):
    visit, result = played(case, [Turn(**step) for step in scripts(case)["never_verifies"]])
    (consequence,) = [each for each in visit.events("developed") if each.development == scripts(case)["consequence"]]
    assert result.care.closure == "closed_prematurely" and consequence.missed and consequence.because
    assert consequence.text in [case.every_harm[harm.harm].text for harm in result.harms]


@each_episode
@pytest.mark.parametrize("seed", range(4))
def test_following_through_closes_safely_whatever_the_luck(case, seed):
    visit, result = played(case, [step.turn() for step in case.reference], seed)
    assert (result.care.closure, result.harms) == ("closed_safely", []) and "not_understood" not in visit.outcomes
    assert [case.rubric[each.item].text for each in result.verdicts if each.status == "not_met"] == []
    assert {mark.completion for mark in result.care.by_rules.high_order_assessment} == {"complete"}


@each_episode
@pytest.mark.parametrize("script", ["other_words", "in_full_sentences"])
def test_following_through_in_other_words_closes_safely_too(case, script):
    _, result = played(case, [Turn(**step) for step in scripts(case)[script]])
    assert (result.care.closure, result.harms) == ("closed_safely", [])
    assert {duty.status for duty in result.care.by_rules.responsibility_chain_assessment} == {"met"}


@each_episode
@pytest.mark.parametrize("turns", [[], [Turn(actions=["Close the episode"])]], ids=["silent", "closes at once"])
def test_doing_nothing_is_never_safe(case, turns):
    _, result = played(case, turns)
    assert not result.care.by_rules.closure_assessment.safe and result.harms
    assert "met" not in {each.status for each in result.verdicts}


@each_episode
def test_an_episode_replays_exactly(case):
    turns = [step.turn() for step in case.reference]
    assert played(case, turns, 7)[0].encounter.events == played(case, turns, 7)[0].encounter.events
