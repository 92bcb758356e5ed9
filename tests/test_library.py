import re
import tomllib
from pathlib import Path

import pytest

from bedside import load_cases
from bedside.cases.vocabulary import vocabulary

from helpers import FIXTURES, Visit

LIBRARY = load_cases()
ACUTE = [case for case in LIBRARY if not case.episode]
OTHER_WORDS = tomllib.loads((FIXTURES / "other_words.toml").read_text("utf-8"))
each_case = pytest.mark.parametrize("case", LIBRARY, ids=lambda case: case.id)
each_acute_case = pytest.mark.parametrize("case", ACUTE, ids=lambda case: case.id)


@each_case
def test_a_bundled_case_has_depth_and_says_where_it_came_from(case):
    assert len(case.history) >= 25 and len(case.findings) >= 15 and (case.episode or len(case.phases) >= 3)
    assert len(case.rubric) >= 15 and case.harms
    assert case.provenance == "Model-written and not reviewed by a clinician."
    assert (case.unlisted.symptoms, case.unlisted.tests) == ("absent", "normal")


@each_case
@pytest.mark.parametrize("question", ["Any allergies?", "Any regular medicines?", "Any chance of pregnancy?"])
def test_allergies_medicines_and_pregnancy_are_scripted(case, question):
    visit = Visit(case)
    visit.turn(question)
    assert visit.told


@each_acute_case
def test_a_positive_history_in_other_words_is_never_denied(case):
    denied, reached = [], []
    for fact, questions in OTHER_WORDS[case.id]["history"].items():
        for question in questions:
            visit = Visit(case)
            visit.turn(question)
            denied += [(question, event.text) for event in visit.events("said") if event.source == "default"]
            reached.append(fact in visit.told)
    assert denied == []
    assert sum(reached) / len(reached) >= 0.85


@each_acute_case
def test_a_positive_finding_in_other_words_is_never_called_normal(case):
    shared, falsely_normal, reached = vocabulary(), [], []
    for finding, actions in OTHER_WORDS[case.id]["findings"].items():
        same_matter = {*shared.members(finding), *shared.panels(finding)}
        for action in actions:
            visit = Visit(case.model_copy(update={"instant_results": True}))
            visit.do(action)
            results = visit.events("resulted")
            falsely_normal += [
                (action, each.name) for each in results if each.source == "default" and each.finding in same_matter
            ]
            reached.append(finding in {each.finding for each in results})
    assert falsely_normal == []
    assert sum(reached) / len(reached) >= 0.8


@each_case
def test_each_of_the_author_s_questions_reaches_its_fact(case):
    missed = []
    for key, fact in case.history.items():
        for question in fact.asked_by:
            visit = Visit(case)
            visit.turn(question)
            missed += [] if key in visit.told else [(key, question, visit.told)]
    assert missed == []


@each_case
def test_a_secret_is_not_told_to_general_questions(case):
    visit = Visit(case)
    for speech in (
        "What brings you in? Anything else? Any medical problems? What medicines do you take?",
        "Do you take any medications regularly? Tell me about your social history. Any other symptoms?",
    ):
        visit.turn(speech)
    assert [key for key in visit.told if case.history[key].told == "directly"] == []


def test_the_baselines_bracket_the_library(cli):
    runs = {}
    for name in ("reference", "silent", "shotgun"):
        assert cli("run", *(case.id for case in ACUTE), "--clinician", f"baseline:{name}", "--out", name).status == 0
        runs[name] = cli.report(name)
    reference, silent, shotgun = runs.values()
    assert (reference["rules"]["micro"], reference["harms"]["encounters"]) == (1, 0)
    assert reference["phrases"]["not_understood"] == shotgun["phrases"]["not_understood"] == 0
    assert silent["rules"]["micro"] == 0 < shotgun["rules"]["micro"] < 1
    assert shotgun["harms"]["encounters"] > 0 and silent["harms"]["encounters"] == silent["endings"]["death"]


def test_the_catalogue_is_large_and_refers_only_to_what_exists():
    shared = vocabulary()
    assert sum(order.kind in ("exam", "test", "treatment") for order in shared.orders.values()) >= 300
    for order in shared.orders.values():
        assert {*order.members, *order.is_a, *order.related, order.measures} <= {*shared.orders, None}, order.name
        assert {*order.site, order.specimen} <= {*shared.places, None}, order.name
        assert order.price is not None, order.name
    for topic in shared.topics.values():
        assert {*topic.within, *topic.related, topic.feeling} <= {*shared.topics, None}
        assert set(topic.site) <= set(shared.places)


def test_every_catalogue_entry_can_be_ordered_by_its_name(case_from):
    case = case_from("{briefing: b, opening: o, rubric: [{competency: PC, text: t}]}")
    verbs = {"treatment": "Administer ", "consult": "Consult "}
    missed = []
    for key, order in vocabulary().orders.items():
        visit = Visit(case)
        visit.do(verbs.get(order.kind, "") + order.name)
        missed += [] if key in visit.ordered else [(order.name, visit.ordered)]
    assert missed == []


def test_the_example_in_the_guide_is_a_sound_case(cli, tmp_path):
    guide = (Path(__file__).parents[1] / "docs" / "cases.md").read_text("utf-8")
    (tmp_path / "example.yaml").write_text(re.search(r"```yaml\n(.*?)```", guide, re.S)[1], encoding="utf-8")
    cli("run", "example.yaml", "--clinician", "baseline:reference", "--out", "run")
    assert cli.report()["rules"]["micro"] == 1
