import json
import re
import tomllib
from pathlib import Path

import pytest
import rewordings
import speech

from bedside import load_cases
from bedside.catalog.vocabulary import vocabulary
from bedside.metrics import approximation

from helpers import FIXTURES, Visit

LIBRARY = load_cases()
OTHER_WORDS = tomllib.loads((FIXTURES / "other_words.toml").read_text("utf-8"))
each_case = pytest.mark.parametrize("case", LIBRARY, ids=lambda case: case.id)
with_other_words = pytest.mark.parametrize("case", load_cases(*OTHER_WORDS), ids=lambda case: case.id)


@each_case
def test_a_bundled_case_has_depth_and_says_where_it_came_from(case):
    assert len(case.history) >= 25 and len(case.findings) >= 15 and (case.episode or len(case.phases) >= 3)
    assert len(case.rubric) >= 15 and case.harms
    assert (case.author, case.review) == ("a language model", "not_reviewed")
    assert case.provenance == "Model-written and not reviewed by a clinician."
    assert any(item.critical for item in case.rubric) and all(item.when for item in case.rubric if item.critical)
    assert None not in (case.patient.allergies, case.patient.medicines)
    assert (case.unlisted.symptoms, case.unlisted.tests) == ("absent", "normal")


@each_case
@pytest.mark.parametrize("question", ["Any allergies?", "Any regular medicines?", "Any chance of pregnancy?"])
def test_allergies_medicines_and_pregnancy_are_scripted(case, question):
    visit = Visit(case)
    visit.turn(question)
    assert visit.told


@with_other_words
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


@with_other_words
def test_a_positive_finding_in_other_words_is_never_called_normal(case):
    shared, falsely_normal, reached, told = vocabulary(), [], [], []
    for finding, actions in OTHER_WORDS[case.id]["findings"].items():
        # A panel may be scripted value by value, and its other values are then meant to be normal.
        wanted = {finding} if finding in case.findings else set(shared.members(finding)) & set(case.findings)
        assert wanted
        same_matter = {key for each in wanted for key in (*shared.members(each), *shared.panels(each))}
        for action in actions:
            visit = Visit(case.model_copy(update={"instant_results": True}))
            visit.do(action)
            results = visit.events("resulted")
            falsely_normal += [
                (action, each.name) for each in results if each.source == "default" and each.finding in same_matter
            ]
            reached.append(any(each.finding in wanted for each in results))
            told.append(not reached[-1] and any(each.sent_back for each in visit.events("noticed")))
    assert falsely_normal == []
    # These wordings are oblique on purpose, and the offline interpreter sends back what it is not sure of.
    assert sum(reached) / len(reached) >= 0.7 and (sum(reached) + sum(told)) / len(reached) >= 0.95


def test_the_library_is_broad():
    specialties = {case.specialty for case in LIBRARY}
    assert len(LIBRARY) >= 34 and len(specialties) >= 17
    assert {"pediatrics", "emergency medicine", "primary care", "internal medicine", "obstetrics"} < specialties
    assert {"surgery", "critical care", "geriatrics", "anesthesiology", "psychiatry"} < specialties
    assert min(sum(tag in case.tags for case in LIBRARY) for tag in ("well", "rambling")) >= 6
    assert len({case.family for case in LIBRARY if case.twin}) >= 4
    assert sum("hard" in case.tags and bool(case.twin) for case in LIBRARY) >= 12


@pytest.mark.slow
def test_the_library_passes_its_checks_and_the_baselines_bracket_it(cli):
    checked = json.loads(cli("check", "--json").out)
    assert checked["problems"] == [] and checked["proven"] == len(LIBRARY)
    assert all(checked["items_by_competency"].values())
    reference, silent, shotgun = (
        {
            key: sum(each[name][key] for each in checked["baselines"].values())
            for key in ("met", "rules", "harms", "cost")
        }
        for name in ("reference", "silent", "shotgun")
    )
    assert reference["met"] == reference["rules"] and reference["harms"] == silent["met"] == 0
    assert 0 < shotgun["met"] <= 0.45 * shotgun["rules"]
    assert shotgun["harms"] > 0 and shotgun["cost"] >= 3 * reference["cost"]


@pytest.mark.slow
def test_good_care_in_other_words_earns_nearly_as_much():
    trials = rewordings.played(FIXTURES / "reworded")
    assert len(trials) == sum("hard" not in case.tags for case in LIBRARY)
    assert sum(each.tally.met for each in trials) >= 0.85 * sum(each.tally.rules for each in trials)


@pytest.mark.slow
def test_offline_speech_is_heard_as_well_as_a_report_says():
    counts = speech.measure()
    assert counts.total() == approximation.PHRASES and counts["right"] / counts.total() >= 0.7
    # The embedder's arithmetic differs a little between processors.
    assert abs(counts["silently wrong"] - approximation.SILENTLY_WRONG) <= 2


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


def test_every_catalogue_entry_is_known_by_its_name(case_from):
    case = case_from("{briefing: b, opening: o, rubric: [{competency: PC, text: t}]}")
    verbs = {"treatment": "Administer ", "consult": "Consult "}
    missed = []
    for key, order in vocabulary().orders.items():
        visit = Visit(case)
        visit.do(verbs.get(order.kind, "") + order.name)
        read = [each for event in visit.events("matched") for each in event.ids]
        missed += [] if read == [key] else [(order.name, read)]
    assert missed == []


def test_the_example_in_the_guide_is_a_sound_case(cli, tmp_path):
    guide = (Path(__file__).parents[2] / "docs" / "cases.md").read_text("utf-8")
    (tmp_path / "example.yaml").write_text(re.search(r"```yaml\n(.*?)```", guide, re.S)[1], encoding="utf-8")
    assert cli("check", "example.yaml").status == 0


@pytest.mark.parametrize(
    ("order", "is_reversed"),
    [("vitamin K 2.5 mg by mouth", True), ("protamine 50 mg IV", False), ("idarucizumab 5 g IV", False)],
)
def test_only_an_antidote_to_warfarin_brings_its_inr_down(order, is_reversed):
    visit = Visit(load_cases("rising-inr")[0])
    visit.do(order, "wait 13 hours")
    assert visit.ordered
    assert ("treated_early" in [event.phase for event in visit.events("changed")]) == is_reversed
