"""Against third-party data, which is not in this repository. docs/architecture.md says what it is."""

import asyncio

import diagnosis
import matcher

from bedside import load_cases

from helpers import GOOD_CARE, playing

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
