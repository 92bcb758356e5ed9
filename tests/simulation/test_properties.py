"""What must hold for any turns at all, on every bundled case and on imported ones."""

import json
import os
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bedside import Turn, load_cases
from bedside.cases.finding_index import NO_RESULT
from bedside.cases.talk import default_reactions
from bedside.catalog.vocabulary import vocabulary
from bedside.interpreter.offline.embedder import embed

from helpers import CLINIC, OSCE, Visit

SHARED = vocabulary()
CASES = [case.variant(7) for case in load_cases() if not case.episode] + load_cases(CLINIC, OSCE)
NORMALS = {
    text
    for order in (*SHARED.orders.values(), *SHARED.modalities.values())
    for text in (order.normal, order.normal_child)
}


def turns_for(case):
    asked = [question for fact in case.history.values() for question in fact.asked_by] or ["Tell me more."]
    topics = st.sampled_from([word for topic in SHARED.topics.values() for word in topic.words[:2]])
    question = st.sampled_from(asked) | topics.map("Any {}?".format) | st.text(max_size=30)
    scripted = [SHARED.orders[key].name if key in SHARED.orders else case.orders[key].name for key in case.findings]
    name = st.sampled_from(scripted) | st.sampled_from([order.name for order in SHARED.orders.values()])
    frame = st.sampled_from(
        ["{}", "{}", "No {}", "{} 5 mg IV", "{} of the left knee", "Wait 20 minutes", "{} if worse"]
    )
    action = st.builds(str.format, frame, name) | st.builds("{} and {}".format, name, name) | st.text(max_size=30)
    turn = st.builds(
        Turn,
        speak=st.lists(question, max_size=4).map(" ".join),
        actions=st.lists(action, max_size=5),
        eos=st.booleans(),
    )
    return st.tuples(st.just(case), st.lists(turn, min_size=1, max_size=6))


encounters = st.one_of([turns_for(case) for case in CASES])


def play(case, turns):
    visit = Visit(case, seed=7)
    texts = [visit.opening.text] + [visit.play(turn) for turn in turns if not visit.seen.done]
    return visit, texts


@given(encounters)
@settings(max_examples=60)
def test_the_same_case_seed_and_turns_give_the_same_events(encounter):
    first, _ = play(*encounter)
    embed.cache_clear()
    assert play(*encounter)[0].encounter.events == first.encounter.events


@pytest.mark.slow
def test_events_do_not_depend_on_the_process_or_on_what_ran_before(tmp_path):
    logs = []
    for hash_seed, cases in enumerate([["stomach-bug"], [str(OSCE), "chest-pressure", "stomach-bug"]]):
        out, file = tmp_path / f"run{hash_seed}", tmp_path / f"{hash_seed}.jsonl"
        for command in (
            ["run", *cases, "--clinician", "baseline:shotgun", "--max-turns", "8", "--out", out],
            ["export", out, "--format", "jsonl", "--out", file],
        ):
            environment = {**os.environ, "PYTHONHASHSEED": str(hash_seed)}
            subprocess.run(
                [sys.executable, "-m", "bedside", *command], env=environment, check=True, capture_output=True
            )
        logs.append(json.loads(file.read_text().splitlines()[-1])["events"])
    assert logs[0] == logs[1] and len(logs[0]) > 100


def texts_of_fact(case, key):
    return [case.history[key].says, *(phase.history[key] for phase in case.phases.values() if key in phase.history)]


@given(encounters)
@settings(max_examples=150)
def test_no_observation_holds_a_fact_that_was_not_earned(encounter):
    case, turns = encounter
    visit, texts = play(case, turns)
    events = visit.encounter.events
    for turn, text in enumerate(texts):
        so_far = [event for event in events if event.turn <= turn]
        matched = {key for event in so_far if event.type == "matched" and event.turn == turn for key in event.ids}
        earned = [
            case.briefing,
            case.opening,
            *(fact.says for fact in case.history.values() if fact.told == "volunteered"),
        ]
        earned += [said for key in matched & set(case.history) for said in texts_of_fact(case, key)]
        earned += [event.text for event in so_far if event.type == "changed"]
        for result in (event for event in so_far if event.type == "resulted"):
            assert any(event.type == "ordered" and event.minute == result.taken for event in so_far[: result.number])
            earned.append(result.text)
        earned += [event.move.model_dump_json() for event in so_far if event.type == "moved"]

        secrets = [said for key in case.history for said in texts_of_fact(case, key)]
        secrets += [result for key in case.findings for result in case.texts_of(key)]
        secrets += [phase.event for phase in case.phases.values() if phase.event] + [item.text for item in case.rubric]
        shown = [secret for secret in secrets if len(secret) > 12 and secret in text]
        assert [secret for secret in shown if not any(secret in each for each in earned)] == []


@given(st.sampled_from(CASES), st.data())
@settings(max_examples=60)
def test_speech_never_brings_a_finding_and_a_refusal_never_brings_anything(case, data):
    names = [SHARED.orders[key].name for key in case.findings if key in SHARED.orders] or ["X-ray of the foot"]
    name = data.draw(st.sampled_from(names))
    visit = Visit(case)
    visit.turn(f"Let's get a {name}. What does the {name} show?", [f"Do not order {name}", f"{name} is not indicated"])
    assert visit.events("resulted") == visit.events("ordered") == []


def without_numbers(text):
    return re.sub(r"[\d\W]+|(?<=/)[uµ]", "", text.replace("²", ""))


@pytest.mark.parametrize("name", ["Iron", "Review of records", "Medication reconciliation", "Physiotherapy"])
def test_what_is_said_not_to_be_indicated_is_not_ordered(name):
    visit = Visit(load_cases("worn-out-wife")[0])
    visit.do(f"Do not order {name}", f"{name} is not indicated")
    assert visit.ordered == []


@given(encounters)
@settings(max_examples=150)
def test_every_finding_and_answer_is_the_case_s_or_the_catalogue_s_own_text(encounter):
    case, turns = encounter
    visit, _ = play(case, turns)
    for result in visit.events("resulted"):
        if result.source == "case" and result.text not in NORMALS:
            # Code may fill in a moving value, take off a label, and add the catalogue's range.
            written = [without_numbers(text) for text in case.texts_of(result.finding)]
            shown = without_numbers(re.sub(r" \([^()]*\)$", "", result.text))
            assert any(shown in text for text in written)
            assert case.values or any(result.text.split()[0] in text for text in case.texts_of(result.finding))
        elif result.source == "default":
            assert case.unlisted.tests == "normal" and result.text in NORMALS
        elif result.source == "none":
            assert result.text in (NO_RESULT, *case.texts_of(result.finding))
    for said in visit.events("said"):
        if said.source == "case" and said.fact in case.history:
            fact = case.history[said.fact]
            versions = [account.says for account in (*fact.instead, *fact.now)]
            assert said.text in [*texts_of_fact(case, said.fact), *versions]
        elif said.source == "case":
            reactions = [[point.reply, *(each.says for each in point.instead)] for point in case.points.values()]
            assert said.text == case.opening or any(said.text in texts for texts in reactions)
        elif said.refers_back:
            assert any(each.fact == said.fact and each.number < said.number for each in visit.events("said"))
        elif said.source == "default" and not said.asked:
            assert said.text in default_reactions().values()
        elif said.source == "default":
            assert case.unlisted.symptoms == "absent"
            denial = said.fact and SHARED.topics[said.fact].denial
            assert said.text == denial if denial else said.text.startswith("I haven't noticed anything wrong there")
        else:
            assert said.text.startswith(("I'm not sure", "I'm listening"))
