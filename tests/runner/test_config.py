import os
import re

import pytest

from helpers import CLINIC, playing
from stage import JUDGED, PROSE, ROLES, copy_scenario, enveloped, questions, schema, verdict

OWN = """\
endpoints:
  my-lab:
    url: ${LAB_URL}
    key: ${LAB_KEY}
  unused: {url: "${NOWHERE}"}
roles:
  clinician: {model: "my-lab:doctor", temperature: 0.3, extra_body: {think: false, token: "${LAB_KEY}"}}
  simulator: {model: my-lab:room, max_tokens: 500}
  patient: my-lab:actor
  judge: [my-lab:judge]
max_turns: ${TURNS:-2}
"""
ORIGINAL = """\
api:
  base_url: "${LAB_URL}"
  api_key: "${LAB_KEY}"
  model: judge
  timeout_seconds: 30
  baichuan_base_url: "${LAB_URL}"
  baichuan-api-key: "${NO_SUCH_KEY}"
  medgemma_base_url: "${LAB_URL}/one, ${LAB_URL}/two"
  medgemma-api-key: EMPTY
proxy:
  url: "${LAB_PROXY:-}"
num_parallel: 2
version: v9
simulation: {output_root: results, max_total_turns: 4, debug: false}
agents:
  default_model: null
  examinee: {model: MedGemma}
  sp: {model: actor}
  environment: {model: room}
evaluation: {rubric_dir: frozen}
"""


@pytest.fixture
def lab(stage, monkeypatch):
    monkeypatch.setenv("LAB_URL", os.environ["OPENAI_BASE_URL"])
    monkeypatch.setenv("LAB_KEY", "sk-very: secret")
    return stage


def configured(tmp_path, text):
    (tmp_path / "config.yaml").write_text(text)
    return "--config", "config.yaml"


def test_a_config_names_endpoints_and_each_role_s_settings_and_keys_are_never_stored(cli, lab, tmp_path):
    command = ("run", PROSE, *configured(tmp_path, OWN), "--out", "run")
    result = cli(*command)
    assert result.status == 0 and cli.report()["endings"] == {"turn_limit": 1}
    extras = {
        r["model"]: {k: r[k] for k in r.keys() - {"model", "messages", "response_format"}} for r in lab.server.requests
    }
    assert extras.pop("doctor") == {"temperature": 0.3, "think": False, "token": "sk-very: secret"}
    assert extras == {"actor": {"max_tokens": 500}, "room": {"max_tokens": 500}, "judge": {}}
    assert lab.server.keys == {"Bearer sk-very: secret"}
    configured(tmp_path, OWN.replace("0.3", "0.4"))
    refused = cli(*command)
    assert "the clinician's settings were" in refused.err
    assert "secret" not in result.out + result.err + refused.err + (tmp_path / "run/run.sqlite").read_text("latin-1")


def test_the_original_s_config_and_flags_work(cli, lab, tmp_path):
    copy_scenario(tmp_path / "data", "a/scenario1")
    (tmp_path / "data/rubrics").rename("frozen")
    (tmp_path / "all.json").write_text(f'["{tmp_path}/data/a/scenario1"]')
    lab.MedGemma = lab.doctor
    assert cli("run", "--case-file", "all.json", *configured(tmp_path, ORIGINAL)).status == 0
    report = cli.report(next((tmp_path / "results").iterdir()))
    assert (report["micro"], report["max_turns"], report["judges"]) == (0.6, 4, ["judge"])
    paths = [
        path
        for path, request in zip(lab.server.paths, lab.server.requests, strict=True)
        if request["model"] == "MedGemma"
    ]
    assert [path.split("/")[2] for path in paths] == ["one", "two"] * 2 and "Bearer EMPTY" in lab.server.keys

    roles = {"lines": lab.actor, "actions": lab.room}
    lab.helper = lambda request: roles.get(next(iter(schema(request)["properties"])), lab.judge)(request)
    flags = ("--examinee-model", "doctor", "--sp-env-eval-model", "helper", "--jobs", 1, "--out", "run")
    assert cli("run", "-c", "all.json", "--config", "config.yaml", *flags).status == 0
    assert cli.report()["simulators"] == {"patient": "helper", "environment": "helper"}
    assert (
        "NO_SUCH_KEY is not set"
        in cli("run", "-c", "all.json", "--config", "config.yaml", "--clinician", "baichuan-m2").err
    )


def test_the_original_s_proxy_carries_the_calls(cli, lab, tmp_path, monkeypatch):
    monkeypatch.setenv("LAB_PROXY", os.environ["LAB_URL"].removesuffix("/v1"))
    assert cli(*JUDGED, *configured(tmp_path, ORIGINAL), "--rubrics", PROSE / "rubrics").status == 0
    assert all(path.startswith("http://127.0.0.1") for path in lab.server.paths)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("roles:\n  judge: {model: m, api_key: hunter2}", "config.yaml:2: roles.judge.api_key: is not a field"),
        ("roles:\n  nurse: m", "config.yaml:2: roles.nurse"),
        ("roles:\n  judge: {temperature: hunter2}", "roles.judge.temperature"),
        ("roles:\n  judge: ${NO_SUCH}", "${NO_SUCH}, which is not set"),
        ("max_turns: ${NO_SUCH}", "max_turns"),
        ("endpoints:\n  openai: {url: 'http://me:hunter2@127.0.0.1'}", "endpoints.openai.url should look like"),
        ("endpoints:\n  openai:\n    key: 'hunter2\n", "not valid YAML"),
        ("api: {api_key: hunter2}\njobs: 2", "mixes"),
        ("format: 2", "format"),
        ("roles: {interpreter: a, matcher: b}", "are the same; keep one"),
        ("- hunter2", "not a config file"),
    ],
)
def test_a_broken_config_is_named_without_showing_a_secret(cli, stage, tmp_path, text, message):
    result = cli("run", PROSE, *ROLES, *configured(tmp_path, text))
    assert result.status == 2 and message in result.err and "hunter2" not in result.err


def test_a_dry_run_calls_nothing_and_its_estimate_is_near_the_real_run(cli, stage, tmp_path):
    stage.doctor = lambda _: {"speak": "How are you? " * 20, "actions": ["ECG"]}
    stage.judge = lambda request: enveloped(request, dict.fromkeys(questions(request), verdict(False)))
    command = (*JUDGED, "--max-turns", 8, "--repeats", 2)
    plan = cli(*command, "--dry-run")
    assert plan.status == 0 and not stage.server.requests and not list(tmp_path.iterdir())
    calls, tokens = (
        int(n.replace(",", "")) for n in re.search(r"total +(\S+) +(\S+) +\S+ +unknown", plan.out).groups()
    )
    cli(*command)
    sent = sum(len(message["content"]) for request in stage.server.requests for message in request["messages"])
    assert calls == len(stage.server.requests) and 0.5 < tokens * 4 / sent < 2


def test_a_dry_run_prices_known_models_and_needs_no_key(cli):
    result = cli("run", PROSE, "--clinician", "gpt-4o", "--simulator", "my-own", "--dry-run")
    assert result.status == 0 and re.search(r"total.*\$0\.\d\d \+ unknown", result.out)
    assert "OPENAI_API_KEY is not set" in result.err


@pytest.mark.parametrize("role", ["interpreter", "matcher"])
def test_a_dry_run_names_the_interpreter_and_warns_of_too_few_source_cases(cli, tmp_path, role):
    config = configured(tmp_path, f"roles: {{{role}: my-reader}}")
    result = cli("run", "limping-child-a", "limping-child-b", "--clinician", "m", "--repeats", 9, "--dry-run", *config)
    assert re.search(r"interpreter +my-reader", result.out) and "this run has 1." in " ".join(result.err.split())


def test_an_extra_body_is_sent_as_written(cli, server, tmp_path, monkeypatch):
    monkeypatch.setenv("TOP_K", "40")
    text = """\
roles:
  simulator: &base
    extra_body:
      user: "12345"
      flags: ['true', true, "null", null, "", 1e-3, -2, 007, no, NaN]
      thinkingConfig: {Thinking-Budget: 0}
      logit_bias: {50256: -100}
      stop:
      top_k: ${TOP_K}
      tag: "${TOP_K}"
  Clinician:
    <<: *base
    model: doctor
"""
    server.script = playing()
    assert cli("run", CLINIC, *configured(tmp_path, text)).status == 0
    assert {key: value for key, value in server.requests[0].items() if key not in ("messages", "response_format")} == {
        "model": "doctor",
        "user": "12345",
        "flags": ["true", True, "null", None, "", 0.001, -2, "007", "no", "NaN"],
        "thinkingConfig": {"Thinking-Budget": 0},
        "logit_bias": {"50256": -100},
        "stop": None,
        "top_k": 40,
        "tag": "40",
    }
