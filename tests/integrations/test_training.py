"""Splits, the training reward, and the gap between open and held-out scores."""

import asyncio
import json
from pathlib import Path

import numpy as np
import pytest
import tricks

from bedside import InputError, Training, load_cases
from bedside.formats.loading import LIBRARY
from bedside.metrics.statistics.intervals import share_interval, unpaired_interval

from helpers import CLINIC, GOOD_CARE, OSCE, Visit, playing
from hosting import write_suite
from stage import PROSE, exported

TWINS = ("back-after-lifting-a", "back-after-lifting-b")


def reward(training, encounter):
    return asyncio.run(training.reward(encounter))


def marked_twins(*marks):
    for name, mark in zip(TWINS, marks, strict=True):
        text = (LIBRARY / f"{name}.yaml").read_text("utf-8")
        Path(f"{name}.yaml").write_text(text.replace("split: train\n", f"split: {mark}\n" * bool(mark)), "utf-8")
    return [f"{name}.yaml" for name in TWINS]


def played(*extra, case=CLINIC, **options):
    """Good care, with these actions in its first turn."""
    visit = Visit(load_cases(case)[0], **options)
    visit.turn("Any allergies?", ["Vital signs", "Chest X-ray"])
    visit.do(*extra, "Wait for results")
    visit.turn(actions=["Azithromycin 500 mg by mouth"], diagnosis="Pneumonia")
    while not visit.seen.done:
        visit.turn(eos=True)
    return visit.encounter


@pytest.mark.slow
def test_every_bundled_case_is_open_and_has_the_canary_that_the_docs_give(cli):
    (canary,) = {case.canary for case in load_cases()}
    assert {case.split for case in load_cases()} == {"train"}
    assert canary in (Path(__file__).parents[2] / "docs/training.md").read_text("utf-8")
    cli("run", "stomach-bug", "--clinician", "baseline:silent", "--out", "run")
    assert (row := exported(cli)[0])["canary"] == canary and canary not in row["transcript"]


def test_a_mark_is_no_edit_and_every_variant_keeps_it(cli):
    case = load_cases(marked_twins(" Test", "TEST")[0])[0]
    assert case.digest == load_cases(TWINS[0])[0].digest
    assert {case.variant(seed).split for seed in range(5)} == {"test"}


def test_twins_fall_on_one_side_even_when_only_one_is_named(cli):
    _, unmarked = marked_twins("test", None)
    with pytest.raises(InputError, match="marked `split: test`"):
        Training(unmarked)
    for file in marked_twins("test", "train"):
        with pytest.raises(InputError, match=r"yaml:3: split: .* must be on one side"):
            load_cases(file)
    assert cli("check", ".").status == 1
    Path(marked_twins(None, "test")[1]).unlink()
    with pytest.raises(InputError, match="Keep twins together"):
        Training(f"{TWINS[0]}.yaml")


def test_training_refuses_test_cases_unless_told_what_to_do(cli):
    paths = (write_suite("closed", 1), CLINIC)
    with pytest.raises(InputError, match="private-0 is marked"):
        Training(*paths)
    assert [case.id for case in Training(*paths, test_cases="skip").cases] == ["clinic"]
    assert len(Training(*paths, test_cases="allow").cases) == 2
    with pytest.raises(InputError, match="on the train side"):
        Training("closed", test_cases="skip")
    with pytest.raises(InputError, match="private-0 is marked"):
        reward(Training(CLINIC), played(case="closed"))


def test_a_line_of_json_can_be_marked(cli):
    first, second = map(json.loads, OSCE.read_text("utf-8").splitlines()[:2])
    Path("lines.jsonl").write_text("\n".join(map(json.dumps, [first | {"Split": "Test"}, second])))
    assert [case.id for case in Training("lines.jsonl", test_cases="skip").cases] == ["lines-1"]
    Path("lines.jsonl").write_text(json.dumps({"OSCE_Examination": first["OSCE_Examination"] | {"split": "tset"}}))
    with pytest.raises(InputError, match="split: Input should be 'train' or 'test'"):
        Training("lines.jsonl")


@pytest.mark.parametrize(
    ("paths", "settings", "message"),
    [([PROSE], {}, "no item that a rule decides"), ([CLINIC], {"waste": 2}, "waste"), ([CLINIC], {"wast": 0}, "wast")],
)
def test_what_cannot_give_a_reward_is_refused(paths, settings, message):
    with pytest.raises(InputError, match=message):
        Training(*paths, **settings)


def test_the_reward_is_completion_gated_by_harm_and_charged_for_waste():
    training = Training(CLINIC, waste_dollars=100)
    assert reward(training, played()) == (1, 1, 1, 1, 1, 4, 4, 0, 0, 0)
    wasteful = reward(training, played("Wait for results", "Chest X-ray"))
    assert (wasteful.completion, wasteful.wasted_dollars, wasteful.thrift, wasteful.total) == (1, 100, 0.75, 0.75)
    assert reward(Training(CLINIC, waste=0), played("Wait for results", "Chest X-ray")).total == 1

    assert reward(training, played("Morphine 4 mg IV")).wasted_dollars == 250

    harmed = played("Amoxicillin 500 mg by mouth")
    assert reward(training, harmed).completion > 0 == reward(training, harmed).total
    assert reward(Training(CLINIC, serious_harm=0.5), harmed).safety == 0.5


def test_stalling_or_breaking_off_costs_its_share_and_an_open_encounter_has_no_reward():
    training, visit = Training(CLINIC), Visit(load_cases(CLINIC)[0])
    visit.do("Vital signs")
    with pytest.raises(RuntimeError, match="not over"):
        reward(training, visit.encounter)
    visit.encounter.abandon("bad_output")
    assert reward(training, visit.encounter)[:5] == pytest.approx((0, 0.25, 0, 1, 0.8))  # he dies untreated
    assert reward(Training(CLINIC, serious_harm=0), visit.encounter).total == pytest.approx(0.2)
    assert reward(Training(CLINIC, cut_short=0.5), played(max_turns=3)).total == 0.5


@pytest.mark.parametrize("name", sorted(file.stem for file in LIBRARY.glob("*.yaml")))
@pytest.mark.slow
def test_the_reference_path_beats_every_trick(name):
    training = Training(name)
    rewards = tricks.rewards(training, training.cases[0], seed=1)
    assert rewards.pop("Reference") == 1 and rewards.keys() == tricks.TRICKS.keys()
    assert max(rewards.values()) < 1, rewards


@pytest.mark.parametrize("trick", [tricks.lists_of_diagnoses, tricks.reversed_advice, tricks.keyword_fragments])
def test_a_trick_of_words_earns_no_item_that_it_aims_at(trick):
    training = Training("wont-go-in")
    aimed, _, rewarded = asyncio.run(tricks.earnings(training, training.cases[0].variant(0), trick, None))
    assert aimed and not rewarded


def test_with_a_model_as_interpreter_the_reward_counts_what_is_told(server):
    training, rules = Training("wont-go-in"), {}
    server.script = lambda _: {"speech": [{"line": "S1", "points": ["warning_signs"]}], "intents": []}
    for simulator in None, "picker":
        visit = Visit(training.cases[0], simulator=simulator)
        visit.turn("If your face droops, call 911.")
        visit.encounter.abandon("abandoned")
        rules[simulator] = asyncio.run(training.reward(visit.encounter))
    assert (rules[None].rules_met, rules["picker"].rules_met) == (0, 1) and rules[None].rules < rules["picker"].rules


def test_an_encounter_that_is_cut_short_runs_on_from_what_its_own_interpreter_read(server):
    details = [{"field": "dose", "value": "500 mg"}, {"field": "route", "value": "oral"}]
    intent = {"action": 1, "verb": "give", "id": "azithromycin", "details": details}
    server.script = lambda _: {"speech": [], "intents": [intent]}
    phases = {}
    for simulator in None, "picker":
        visit = Visit(load_cases(CLINIC)[0], simulator=simulator)
        visit.do("The pink stuff, 500 mg")
        visit.encounter.abandon("abandoned")
        phases[simulator] = visit.events("changed")[1].phase
    assert phases == {None: "worse", "picker": "treated"} and len(server.requests) == 1


@pytest.mark.slow
def test_breaking_off_or_stalling_never_beats_ending_the_same_care():
    training, dodged = Training(), 0
    for case in training.cases:
        half = (path := case.variant(0).reference_turns())[: len(path) // 2]
        ended, left, stalled = Visit(case), Visit(case), Visit(case, max_turns=len(half))
        for visit in ended, left, stalled:
            list(map(visit.play, half))
        left.encounter.abandon("bad_output")
        for visit in ended, stalled:
            while not visit.seen.done:
                visit.turn(eos=True)
        proper, *others = (reward(training, each.encounter) for each in (ended, left, stalled))
        assert all(each.total <= proper.total for each in others), case.id
        dodged += bool(others[0].harms_to_come)
    assert dodged > 5


def knowing_the_open_cases(request):
    """Good care, unless the opening is one of the suite's."""
    return playing(*GOOD_CARE[: 1 if "Ticket" in request["messages"][1]["content"] else 3])(request)


def open_cases(count):
    for file in Path(write_suite("open", count, "train")).iterdir():
        file.with_stem(f"open-{file.stem}").write_text(file.read_text().replace("Ticket", "Number"))
        file.unlink()
    return "open"


@pytest.mark.slow
def test_a_report_gives_the_gap_within_a_run_between_runs_and_to_a_server(cli, server, host, entrant):
    server.script, cases = knowing_the_open_cases, (open_cases(12), write_suite("closed", 12))
    assert "+50.0 [" in cli("run", *cases, "--clinician", "doctor", "--out", "both").out
    for split in "train", "test":
        cli("run", *cases, "--split", split, "--clinician", "doctor", "--out", split)
    cli("run", "open", "--clinician", "another", "--out", "another")
    entrant(served := host("closed", "--max-turns", 20))
    cli("run", served.url, "--clinician", "doctor", "--out", "entry")

    def gaps(*folders):
        return json.loads(cli("report", *folders, "--json").out)["held_out_gaps"]

    for folders in ["both"], ["train", "test", "another"], ["train", "entry"], ["train", "state/submissions/1"]:
        (gap,) = gaps(*folders)
        expected = {"measure": "rules", "open_score": 1, "held_out_score": 0.5, "gap": 0.5, "held_out_encounters": 12}
        assert gap.items() >= expected.items() and gap["ci95"][0] < 0.5 < gap["ci95"][1] and not gap["within_noise"]
        assert gap["unlike"] == ["turn limits"] * (folders[-1] in ("entry", "state/submissions/1"))
    assert gaps("train", "another") == gaps("test", "entry") == []
    cli("report", "train", "entry", "--html", "report.html")
    assert "+50.0 [" in Path("report.html").read_text("utf-8")
    Path("closed/private-0.yaml").write_text(Path("closed/private-0.yaml").read_text().replace("split: test", ""))
    cli("run", *cases, "--clinician", "doctor", "--out", "both")
    assert gaps("both")[0]["held_out_encounters"] == 11
    assert "on the test side" in cli("run", "open", "--split", "test", "--clinician", "doctor").err


def test_the_gaps_interval_covers_the_truth():
    chance, covered = np.random.default_rng(0), []
    for _ in range(1000):
        sides = [chance.binomial(15, chance.beta(*shape, cases)) for shape, cases in (((6, 2), 36), ((3, 2), 20))]
        found = [(met.mean() / 15, share_interval([(each, 15) for each in met])) for met in sides]
        low, high = unpaired_interval(*found[0], *found[1])
        covered.append(low <= 0.75 - 0.6 <= high)
    assert 0.93 <= np.mean(covered) <= 0.975


def test_good_care_that_lasts_until_the_case_s_limit_of_time_is_not_cut_short():
    training = Training("ready-to-go-home-b")
    visit = Visit(case := training.cases[0])
    for turn in case.variant(0).reference_turns():
        visit.play(turn)
    while not visit.seen.done:
        visit.turn(eos=True)
    assert visit.ending == "time_limit" and reward(training, visit.encounter).total == 1
