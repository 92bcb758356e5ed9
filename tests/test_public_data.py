"""Against third-party data, which is not in this repository. docs/architecture.md says what it is."""

import asyncio
import json

import diagnosis
import guard
import matcher

from bedside import load_cases

from helpers import GOOD_CARE, playing
from stage import ROLES, enveloped, line, questions, verdict

MEDQA = "agentclinic/agentclinic_medqa_extended.jsonl"


def test_every_agentclinic_case_runs_over_http(cli, server, public_data):
    server.script = playing(*GOOD_CARE)
    assert cli("run", public_data / "agentclinic", "--clinician", "some-model", "--out", "run").status == 0
    report = cli.report()
    assert (report["scored"], report["skipped"]) == (214 + 15, 0) and 0 < report["micro"] < 0.5


def test_the_derived_rubrics_can_be_met(cli, public_data):
    cli("run", public_data / MEDQA, "--clinician", "baseline:reference", "--out", "run")
    report = cli.report()
    assert report["diagnosis_accuracy"] == 1 and report["micro"] >= 0.98


def test_the_matcher_meets_its_targets(public_data):
    probes = matcher.read_probes(public_data / "probes/agentclinic.jsonl")
    marks = asyncio.run(matcher.measure(load_cases(public_data / MEDQA), probes))
    share = {name: sum(each) / len(each) for name, each in marks.items()}
    assert share["right"] >= 0.85 and share["leaking"] <= 0.03 and share["answered"] >= 0.85
    assert abs(share["answered when joined"] - share["answered"]) <= 0.05


def test_diagnosis_grading_keeps_its_agreement_with_the_dermatologist(public_data):
    pairs = diagnosis.read_pairs(public_data / "craft-md/diagnosis_pairs.csv")["kept aside"]
    assert sum(pair.agrees for pair in pairs) / len(pairs) >= 0.8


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
    assert cli("run", public_data / "medsp1000", *ROLES, "--judge", "judge", "--out", "run").status == 0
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
