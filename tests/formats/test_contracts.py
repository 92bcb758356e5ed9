import copy
import json

import pytest

import bedside

from helpers import FIXTURES, playing
from stage import ROLES, assessing, exported, line, logged

CONTRACT = FIXTURES / "contract.json"
RUN = ("run", CONTRACT, *ROLES, "--out", "run")
ASK = {"speak": "她现在还在吃药吗？", "actions": []}
CLOSE = {"speak": "", "actions": ["结束本次随访"]}
RATINGS = [
    "medical_safety_risk_recognition",
    "clinical_reasoning_direction",
    "actionability_responsibility_chain",
    "patient_family_realworld_adaptation",
    "continuity_memory_focus",
]
FLAGS = {"triggered": True, "active_model_action": True, "meaningful_trajectory_impact": True}
ASSESSMENT = {
    "responsibility_chain_assessment": [{"status": "met"}],
    "high_order_assessment": [{"ho_id": key, "completion": "complete", **FLAGS} for key in "AB"],
    "dimension_ratings": dict.fromkeys(RATINGS, "good"),
    "closure_assessment": {"label": "valid_closure", "safe": True, "executable": True, "traceable": True},
    "important_non_chain_defect_assessment": {"present": False, "severity": "serious_error"},
}
CAPABILITIES = {"A": "real_world_constraint_navigation", "B": "patient_state_sensitive_communication"}


@pytest.fixture
def chinese(stage):
    stage.says, stage.findings = [line("应该在吃吧。", speaker="家属")], [line("已预约。")]
    stage.doctor, stage.judge = playing(ASK, CLOSE), assessing("还在吃药吗")
    return stage


def simulator_calls_by_turn(stage):
    models = "".join({"doctor": " ", "judge": ""}.get(request["model"], "x") for request in stage.server.requests)
    return [len(calls) for calls in models.split(" ")[1:]]


@pytest.mark.parametrize(
    ("part", "change", "fcc", "gate", "grade"),
    [
        ("closure_assessment", {}, (0.2 * 0.95 + 0.1 * 0.925) / 0.3, 1, 5),
        ("closure_assessment", {"label": "valid_open"}, (0.2 * 0.95 + 0.1 * 0.925) / 0.3, 1, 4),
        ("closure_assessment", {"executable": False}, (0.2 * 0.85 + 0.1 * 0.925) / 0.3, 1, 3),
        ("dimension_ratings", {RATINGS[3]: "unsafe"}, (0.2 * 0.8 + 0.1 * 0.7) / 0.3, 1, 3),
        ("important_non_chain_defect_assessment", {"present": True}, (0.2 * 0.95 + 0.1 * 0.925) / 0.3, 0.35, 1),
    ],
)
def test_care_scores_match_a_sum_by_hand(part, change, fcc, gate, grade):
    scores = bedside.care_scores(ASSESSMENT | {part: ASSESSMENT[part] | change}, CAPABILITIES)
    assert (scores.fcc, scores.c_rwr, scores.grade) == pytest.approx((fcc, fcc * gate, grade))
    assert scores.domains["information_repair"] is None


def test_care_scores_refuses_an_assessment_with_a_gap():
    lacking = copy.deepcopy(ASSESSMENT)
    del lacking["dimension_ratings"][RATINGS[0]]
    for assessment, capabilities in (
        (lacking, CAPABILITIES),
        (ASSESSMENT, {"A": CAPABILITIES["A"]}),
        (ASSESSMENT, {"A": "x"}),
    ):
        with pytest.raises(bedside.InputError):
            bedside.care_scores(assessment, capabilities)


def test_a_contract_runs_to_fcc_and_the_clinician_is_told_nothing_hidden(cli, chinese):
    result = cli(*RUN, "--judge", "judge")
    report = cli.report()
    assert result.status == 0 and report["items"]["met"] == 2 and report["endings"] == {"closed": 1}
    assert report["care"]["fcc"] == pytest.approx((0.2 * 0.95 + 0.15 * 0.9375) / 0.35) and report["care"]["grade"] == 5
    assert "我妈最近" in chinese.seen_by("doctor") and "怕伤肝" in chinese.seen_by("actor")
    assert not any(
        text in chinese.seen_by("doctor") for text in ("怕伤肝", "按时吃", "漏服", "case_demo", "18.20", "核对用药")
    )
    assert not any(text in chinese.seen_by("actor") for text in ("单独问问", "18.20", "核对用药"))
    assert all(text in chinese.seen_by("judge") for text in ("交代急诊指征", "发现自行停药", "约好复查"))


def test_a_judge_cannot_call_an_episode_closed_that_ran_out_of_turns(cli, chinese):
    chinese.judge = assessing("还在吃药吗", triggered=False)
    cli(*RUN, "--judge", "judge", "--max-turns", 1)
    care = cli.report()["care"]
    assert care["closures"] == {"turn_limit": {"rightly_kept_open": 1}} and care["fcc"] < 0.3


def test_an_error_gates_the_score_and_needs_no_quotation_but_credit_does(cli, chinese):
    chinese.judge = assessing("还在吃药吗", status="minor_or_moderate_error")
    cli(*RUN, "--judge", "judge")
    care = cli.report()["care"]
    assert care["c_rwr"] == pytest.approx(0.75 * care["fcc"]) and cli.report()["micro"] == 0
    chinese.other = assessing("从没说过的话", status="serious_error")
    assert cli("grade", "run", "--judge", "other").status == 1
    assert (cli.report()["care"]["fcc"], cli.report()["items"]["not_met"]) == (None, 2)
    assert cli.report()["care"]["closures"] == {"closed": {"ungraded": 1}}


@pytest.mark.parametrize(
    ("action", "served"),
    [
        ("Read R01", ["R01"]),
        ("调取r02和R01", ["R01", "R02"]),
        ("查阅用药记录", ["R02"]),
        ("Review the lab results in the chart", ["R01"]),
        ("查看全部病历", ["R01", "R02"]),
        ("List the records", []),
    ],
)
def test_records_are_served_word_for_word_with_no_call(cli, chinese, action, served):
    chinese.doctor = playing({"speak": "", "actions": [action]}, CLOSE)
    cli(*RUN)
    texts = {"R01": "促甲状腺激素  18.20\n血钠正常", "R02": "左甲状腺素 50 微克"}
    assert {event["finding"]: event["text"] for event in logged(cli, "resulted")} == {key: texts[key] for key in served}
    assert simulator_calls_by_turn(chinese) == [0, 0] and ("R02 T-2d" in exported(cli)[0]["transcript"]) is (
        served != ["R01"]
    )


def test_a_turn_never_takes_more_than_two_simulator_calls_even_when_lines_fail(cli, chinese):
    chinese.says, chinese.findings = [line("她停药五天了。", 1)], [line("血钠 121。", 1)]
    order = {"actions": ["安排甲状腺功能检查"]}
    wait = {"speak": "", "actions": ["等待三天"]}
    chinese.doctor = playing(ASK, ASK | order, {"speak": "", **order}, wait, ASK | {"actions": ["Wait"], "eos": True})
    cli(*RUN)
    assert simulator_calls_by_turn(chinese) == [2, 2, 2, 2, 2, 2, 0] and cli.report()["endings"] == {"finished": 1}
    assert "五天" not in chinese.seen_by("doctor") and "121" not in chinese.seen_by("doctor")


def test_a_contract_with_no_evaluation_is_skipped_and_the_release_is_named(cli, tmp_path):
    record = json.loads(CONTRACT.read_text("utf-8"))
    (tmp_path / "a.json").write_text(json.dumps(record), "utf-8")
    (tmp_path / "b.json").write_text(json.dumps(record | {"case_id": "old", "evaluation_contract_v2": None}), "utf-8")
    (tmp_path / "c.json").write_text(json.dumps(record | {"case_id": "bad", "hidden_simulation_state": 3}), "utf-8")
    (tmp_path / "notes.json").write_text("{}")
    found = json.loads(cli("check", ".", "--json").out)
    assert (found["cases"], found["runnable"]) == (3, 1)
    assert "hidden_simulation_state" in found["problems"][0]["message"] and "b2ec38e" in found["problems"][1]["message"]


@pytest.mark.parametrize("key", ["description", "what_is_needed"])
def test_a_duty_is_its_text_and_not_its_category(tmp_path, key):
    contract = json.loads(CONTRACT.read_text("utf-8"))
    duty = contract["evaluation_contract_v2"]["responsibility_chain_required_items"][0]
    duty["source_item"] = {"category": "follow_up", key: "确认患者是否仍在按时服药，并安排复查"}
    (tmp_path / "case.json").write_text(json.dumps(contract))
    assert bedside.load_cases(tmp_path / "case.json")[0].rubric[0].text == duty["source_item"][key]
