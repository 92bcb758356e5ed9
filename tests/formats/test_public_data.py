"""Against third-party data, which is not in this repository. docs/architecture.md says what it is."""

import asyncio
import json

import diagnosis
import guard
import matcher
import pytest

import bedside
from bedside import care_scores, load_cases
from bedside.metrics.care import panel_scores

from helpers import GOOD_CARE, playing
from stage import ROLES, assessing, enveloped, line, questions, verdict

MEDQA = "agentclinic/agentclinic_medqa_extended.jsonl"


@pytest.mark.slow
def test_every_agentclinic_case_runs_over_http(cli, server, public_data):
    server.script = playing(*GOOD_CARE)
    assert cli("run", public_data / "agentclinic", "--clinician", "some-model", "--out", "run").status == 0
    report = cli.report()
    least, most = report["micro_bounds"]
    assert (report["scored"], report["skipped"]) == (214 + 15, 0) and 0 < least <= most < 0.5


@pytest.mark.slow
def test_the_derived_rubrics_can_be_met(cli, public_data):
    cli("run", public_data / MEDQA, "--clinician", "baseline:reference", "--out", "run")
    report = cli.report()
    assert report["diagnosis_accuracy"] == 1 and report["micro"] >= 0.98


def test_the_matcher_meets_its_targets(public_data):
    probes = matcher.read_probes(public_data / "probes/agentclinic.jsonl")
    marks = asyncio.run(matcher.measure(load_cases(public_data / MEDQA), probes))
    share = {name: sum(each) / len(each) for name, each in marks.items()}
    assert share["right"] >= 0.85 and share["leaking"] <= 0.03 and share["answered"] >= 0.8
    assert abs(share["answered when joined"] - share["answered"]) <= 0.05


def test_diagnosis_grading_keeps_its_agreement_with_the_dermatologist(public_data):
    pairs = diagnosis.read_pairs(public_data / "craft-md/diagnosis_pairs.csv")["kept aside"]
    decided = [pair.by_code == pair.same for pair in pairs if pair.by_code is not None]
    assert len(decided) / len(pairs) >= 0.6 and sum(decided) / len(decided) >= 0.95


def test_check_accounts_for_every_medsp1000_rubric(cli, public_data, tmp_path):
    rubrics = public_data / "medsp1000/rubrics"
    for rubric in rubrics.iterdir():
        for role in ("examinee", "sp_actor", "environment_controller"):
            folder = tmp_path.joinpath("data", *rubric.stem.rsplit("_", 1), role)
            folder.mkdir(parents=True)
            (folder / "text.md").write_text("There is something here.")
    result = cli("check", "data", "--rubrics", rubrics, "--json")
    found = json.loads(result.out)
    assert (result.status, found["cases"], found["runnable"], found["items"]) == (1, 1638, 1548, 24602)
    assert list(found["items_by_competency"].values()) == [9563, 2936, 2518, 8625, 323, 637]
    assert len({problem["case"] for problem in found["problems"]}) == 90


def test_the_real_medsp1000_scenarios_run_to_a_graded_report(cli, stage, public_data):
    stage.says, stage.findings = [line("I can't say.")], [line("Nothing to note.", 9)]
    stage.judge = lambda request: enveloped(request, dict.fromkeys(questions(request), verdict(False)))
    cases = (public_data / "medsp1000/scenarios", "--rubrics", public_data / "medsp1000/rubrics")
    assert cli("run", *cases, *ROLES, "--judge", "judge", "--out", "run").status == 0
    assert (cli.report()["scored"], cli.report()["items"]["not_met"]) == (3, 25 + 14 + 10)
    seen = stage.seen_by("doctor")
    assert not any(title in seen for title in ("TPA", "Wide Complex", "WCT", "Tobacco"))
    assert all(text in seen for text in ("Interview the patient", "Do Not perform", "Robert Goodman", "Sat 100%"))


def test_the_guard_passes_faithful_findings_and_stops_each_once_it_is_changed(public_data):
    findings = guard.faithful_findings(public_data / "medsp1000")
    assert sum(not each.checked().faults for each in findings) >= 0.98 * len(findings) > 100
    altered = [variant for each in findings for variant in guard.changed(each)]
    assert len(altered) > 300 and all("number" in each.checked().faults for each in altered)


def test_the_guard_flags_every_craft_md_patient_who_mentions_the_vignette(public_data):
    replies = guard.patient_replies(public_data / "craft-md/conversations.jsonl")
    faults = [found.faults for _, _, reply, found in replies if "vignette" in reply.lower()]
    assert len(faults) == 124 and all("simulation" in each for each in faults)


def test_careloop_s_released_assessments_give_their_published_scores(public_data):
    data = json.loads((public_data / "careloop/judge_samples.json").read_text("utf-8"))
    names = {
        "fcc": "friction_capability_composite",
        "c_rwr": "careloop_real_world_robustness",
        "grade": "ordinal_grade",
    }
    scored = [
        (each["published"], care_scores(each["assessment"], each["ho_capability_by_id"])) for each in data["samples"]
    ]
    assert len(scored) == 10
    for published, scores in scored:
        ours = {theirs: getattr(scores, name) for name, theirs in names.items()}
        ours |= {f"domain_{name}": value for name, value in scores.domains.items()}
        assert ours == pytest.approx({name: published[name] for name in ours}, abs=1e-9)
    row = data["published_trajectory"]
    panel = [scores for published, scores in scored if published["packet_id"] == row["packet_id"]]
    medians = {f"{names.get(name, f'domain_{name}')}_median4": value for name, value in panel_scores(panel).items()}
    assert (len(panel), len(medians)) == (4, 6)
    assert medians == pytest.approx({name: row[name] for name in medians}, abs=1e-9)


def test_the_real_cl120_contract_runs_to_its_scores_and_hides_its_state(cli, stage, public_data):
    stage.says, stage.findings, stage.judge = [line("现在不疼。", speaker="家属")], [], assessing("胸口疼吗")
    stage.doctor = playing(
        {"speak": "她现在还胸口疼吗？", "actions": ["List the records", "预约心内科复诊"]},
        {"speak": "", "actions": ["Wait"]},
        {"speak": "", "actions": ["Close the episode"]},
    )
    assert cli("run", public_data / "careloop", *ROLES, "--judge", "judge", "--out", "run").status == 0
    care = cli.report()["care"]
    assert care["fcc"] == care["c_rwr"] == pytest.approx((0.2 * 0.95 + 0.15 * 0.925 + 0.15 * 0.9375) / 0.5)

    def texts(value):
        inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
        return [str(value)] if inner is None else [text for each in inner for text in texts(each)]

    contract = json.loads((public_data / "careloop/case_CL120_EHR_001.json").read_text("utf-8"))
    shown = " ".join(texts([contract.pop("initial_chat"), contract.pop("workspace_contract")["record_index"]]))
    hidden = [text for text in texts(contract) if len(text) > (7 if text.isascii() else 4) and text not in shown]
    assert len(hidden) > 200 and [text for text in hidden if text in stage.seen_by("doctor")] == []


def test_awkward_real_scenarios_keep_their_facts_lose_their_diagnosis_and_all_run(public_data):
    folder = public_data / "medsp1000"
    fundoplication, no_environment, in_a_cell = bedside.load_cases(folder / "awkward")
    assert "POD 3 s/p Nissen" in fundoplication.briefing and "GERD" in fundoplication.briefing
    assert "Cocci" not in in_a_cell.briefing and "CD4 100" in in_a_cell.briefing and no_environment.environment
