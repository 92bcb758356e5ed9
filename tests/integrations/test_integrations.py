"""The real `vf-eval` and `inspect eval`, each in its own environment, beside `bedside run`."""

import asyncio
import json
import math
import os
import re
import subprocess
from pathlib import Path

import pytest
from speed.server import answer, write_scenarios

import bedside

from helpers import CLINIC, FIXTURES, OFFLINE, Visit, completion, pictured_case, playing
from stage import exported

ENVIRONMENTS = Path(__file__).parents[2] / ".venv"
pytestmark = pytest.mark.slow
CASES = ("chest-pressure", "stomach-bug", "culture-to-follow")
"""An emergency, one that varies with the seed, and an episode."""
TURNS = 4


class Tool:
    def __init__(self, name, server, folder):
        self.bin, self.contacts = ENVIRONMENTS / name / "bin", folder / "contacts"
        if not self.bin.is_dir():
            pytest.skip(f"{name} has no environment; `make integrations` makes it")
        self.url = f"http://127.0.0.1:{server.server_port}/v1"

    def __call__(self, program, *arguments):
        own = {"PATH": f"{self.bin}{os.pathsep}{os.environ['PATH']}", "COLUMNS": "300"}
        own |= {"PYTHONPATH": str(FIXTURES / "watchful"), "CONTACTS": str(self.contacts)}
        own |= {"HERE_BASE_URL": self.url, "HERE_API_KEY": "none"}
        command = [self.bin / program, *map(str, arguments)]
        return subprocess.run(command, env=os.environ | own, capture_output=True, text=True, timeout=600)

    @property
    def hosts(self):
        return set(self.contacts.read_text().split())


@pytest.fixture
def verifiers(cli, server, tmp_path):
    tool = Tool("verifiers", server, tmp_path)

    def evaluate(*arguments):
        client = ("--client.base-url", tool.url, "--client.api-key-var", "HERE_API_KEY")
        done = tool("vf-eval", "bedside-env", "-m", "doctor", *client, "--no-push", "--no-rich", *arguments)
        rows = [row for file in Path("outputs").glob("*/traces.jsonl") for row in file.read_text().splitlines()]
        return done, [trace for row in rows for trace in json.loads(row)["traces"]]

    tool.evaluate = evaluate
    return tool


@pytest.fixture
def inspect(cli, server, tmp_path):
    tool = Tool("inspect", server, tmp_path)

    def evaluate(*arguments):
        model = ("--model", "openai-api/here/doctor", "--max-retries", 0)
        done = tool("inspect", "eval", "bedside/encounters", *model, "--log-format", "json", *arguments)
        logs = sorted(Path("logs").glob("2*.json"))
        assert logs, done.stdout + done.stderr
        return json.loads(logs[-1].read_text())

    tool.evaluate = evaluate
    return tool


def flawed_care(cases, seeds):
    """The reference path with a needless test and a harm, after one reply that is no use."""
    paths = {
        Visit(case, seed=seed, max_turns=TURNS).opening.text: [each.model_dump() for each in variant.reference_turns()]
        for case in bedside.load_cases(*cases)
        for seed in seeds
        for variant in [case.variant(seed)]
    }

    def script(request):
        if request["model"] != "doctor":
            return answer(request)
        first, last = request["messages"][1]["content"], str(request["messages"][-1]["content"])
        turn = TURNS - int(re.findall(r"Turns left: (\d+)", last)[-1])
        if turn == 1 and "could not be used" not in last:
            return "Let me think."
        path = paths[first]
        if turn == TURNS:
            return path[-1]
        extra = {"speak": f"I am sorry about this. {path[turn]['speak']}"}
        return (
            path[turn]
            | extra
            | ({"actions": [*path[turn]["actions"], "Dextrose 25 g IV", "MRI knee"]} if turn == 2 else {})
        )

    return script


def test_vf_eval_gets_the_scores_of_a_run_and_contacts_nobody(cli, server, verifiers):
    server.script = flawed_care(CASES, [7])
    cli("run", *CASES, "--clinician", "doctor", "--seed", 7, "--max-turns", TURNS, "--no-images", "--out", "run")
    taskset = ("--env.taskset.cases", json.dumps(CASES), "--env.taskset.seed", 7, "--env.taskset.max-turns", TURNS)
    done, traces = verifiers.evaluate(*taskset, "--env.taskset.minor-harm", 0.25)

    assert done.returncode == 0, done.stderr
    by_case, training = {trace["task"]["data"]["case"]: trace for trace in traces}, bedside.Training(minor_harm=0.25)
    assert len(traces) == len(by_case) == len(CASES)
    for row in exported(cli):
        trace, rules = by_case[row["case"]], [item.when for item in bedside.load_cases(row["case"])[0].rubric]
        ruled = [each["status"] for each, rule in zip(row["verdicts"], rules, strict=True) if rule and not rule.points]
        counted = [trace["metrics"][name] for name in ("rules_met", "rules", "harms", "harms_to_come")]
        later = [harm["after_stopping"] for harm in row["harms"]]
        assert counted == [ruled.count("met"), len(ruled), later.count(False), later.count(True)]
        visit = Visit(bedside.load_cases(row["case"])[0], seed=7, max_turns=TURNS)
        for event in (each for each in row["events"] if each["type"] == "moved"):
            visit.play(bedside.Turn(**event["move"]))
        parts = asyncio.run(training.reward(visit.encounter))._asdict()
        assert trace["rewards"] == {"care": {"score": pytest.approx(parts.pop("total")), "weight": 1}}
        assert trace["metrics"] == pytest.approx(parts)
        assert row["verdicts"][0]["text"] not in json.dumps(trace)
    assert by_case["chest-pressure"]["metrics"]["safety"] == 0.75
    assert len({trace["metrics"]["completion"] for trace in traces}) == len(CASES)
    assert verifiers.hosts == {"127.0.0.1"}


def test_vf_eval_refuses_a_test_case_and_gives_no_reward_for_a_servers_fault(server, verifiers):
    Path("closed.yaml").write_text(f"split: test\n{CLINIC.read_text()}")
    server.script = lambda request: (400, {"error": {"message": "Out of order."}})
    done, _ = verifiers.evaluate("--env.taskset.cases", "closed.yaml")
    assert done.returncode and "marked `split: test`" in done.stdout + done.stderr
    assert "Traceback" not in done.stderr and not server.requests

    _, (trace,) = verifiers.evaluate("--env.taskset.cases", "closed.yaml", "--env.taskset.test-cases", "allow")
    assert trace["errors"] and not trace["ok"] and not trace["rewards"]


def metrics_in(log):
    assert log["status"] == "success", log.get("error")
    return {name: each["value"] for name, each in log["results"]["scores"][0]["metrics"].items()}


def assert_same_scores(metrics, report):
    rules = report["rules"]
    expected = {
        "rules_micro": rules["micro"],
        "rules_macro": rules["macro"],
        "rules_micro_ci95_low": rules["micro_ci95"] and rules["micro_ci95"][0],
        "met": report["items"]["met"],
        "ungraded": report["items"]["ungraded"],
        "harmed": report["harms"]["encounters"],
        "mean_cost": report["cost_of_care"]["mean"],
        **{name: report[name] for name in ("micro", "macro", "diagnosis_accuracy", "encounters")},
    }
    found = {name: None if metrics[name] is None or math.isnan(metrics[name]) else metrics[name] for name in expected}
    assert found == pytest.approx(expected)


def content_of(message):
    parts = message["content"] if isinstance(message["content"], list) else [{"text": message["content"]}]
    return [message["role"], *(part["text"] if "text" in part else part["image_url"]["url"] for part in parts)]


def test_inspect_eval_gets_the_scores_of_a_run_and_contacts_nobody(cli, server, inspect):
    server.script = flawed_care(CASES, [7, 8])
    cli("run", *CASES, "--clinician", "doctor", "--seed", 7, "--repeats", 2, "--max-turns", TURNS, "--out", "run")
    sent, server.requests = server.requests, []
    log = inspect.evaluate("-T", f"cases={','.join(CASES)}", "-T", "seed=7", "-T", f"max_turns={TURNS}", "--epochs", 2)

    assert_same_scores(metrics_in(log), report := cli.report())
    assert 0 < report["rules"]["micro"] < 1 and report["micro"] is None and report["harms"]["encounters"]
    asked = [sorted(list(map(content_of, request["messages"])) for request in some) for some in (sent, server.requests)]
    assert asked[0] == asked[1]
    assert inspect.hosts == {"127.0.0.1"}


def test_an_inspect_log_can_be_judged_later(cli, server, inspect):
    server.script = flawed_care(CASES[:1], [0])
    cli("run", CASES[0], "--clinician", "doctor", "--judge", "judge", *OFFLINE, "--max-turns", TURNS, "--out", "run")
    inspect.evaluate("-T", f"cases={CASES[0]}", "-T", f"max_turns={TURNS}")
    (log,) = Path("logs").glob("2*.json")
    later = ("--scorer", "bedside/rubric", "--model-role", "judge=openai-api/here/judge", "--action", "overwrite")
    done = inspect("inspect", "score", log, *later, "--overwrite")
    assert done.returncode == 0 and cli.report()["micro"], done.stdout + done.stderr
    assert_same_scores(metrics_in(json.loads(log.read_text())), cli.report())


@pytest.mark.parametrize("fault", [(500, "Down."), (200, completion(None, "error"))])
def test_a_servers_fault_is_no_score_under_inspect(server, inspect, fault):
    server.script = lambda request: fault
    log = inspect.evaluate("-T", f"cases={CLINIC}", "--time-limit", 4, "--max-retries", 100)
    assert log["status"] == "error" and not log["samples"][0].get("scores")


def test_inspect_binds_the_simulator_and_a_panel_of_judges_as_roles(cli, server, inspect):
    def script(request):
        keys = request["response_format"]["json_schema"]["schema"]["properties"]
        role = {"simulator": "actor" if "lines" in keys else "room", "doctor": "doctor"}.get(request["model"], "judge")
        return answer(request | {"model": role})

    server.script, cases = script, write_scenarios(Path("cases"), 3)
    roles = (
        "--clinician",
        "doctor",
        "--simulator",
        "simulator",
        "--judge",
        "one",
        "--judge",
        "two",
        "--judge",
        "three",
    )
    cli("run", cases, *roles, "--max-turns", 2, "--out", "run")
    task = ("-T", f"cases={cases}", "-T", "max_turns=2")
    assert "--model-role simulator=MODEL" in inspect.evaluate(*task)["error"]["message"]

    server.requests = []
    panel = ",".join(f"openai-api/here/{name}" for name in ("one", "two", "three"))
    log = inspect.evaluate(
        *task, "--model-role", "simulator=openai-api/here/simulator", "--model-role", f"judge={panel}"
    )
    assert_same_scores(metrics_in(log), report := cli.report())
    assert 0 < report["micro"] < 1
    assert {request["model"] for request in server.requests} == {"doctor", "simulator", "one", "two", "three"}


@pytest.mark.parametrize("can_see", [True, False])
def test_inspect_gives_an_image_to_a_model_that_takes_one(server, inspect, can_see):
    looks = playing({"speak": "", "actions": ["Chest X-ray", "Wait for results"], "eos": False})
    refusal = 400, {"error": {"message": "This model takes only text."}}
    server.script = lambda request: looks(request) if can_see or "image_url" not in str(request) else refusal
    metrics = metrics_in(inspect.evaluate("-T", f"cases={pictured_case(Path())}"))
    assert (metrics["images_shown"], metrics["images_as_text"], metrics["micro"]) == (can_see, not can_see, 1)
    assert ("pneumothorax" in str(server.requests)) != can_see


def test_under_inspect_a_servers_fault_is_not_taken_for_a_refusal_of_an_image(server, inspect):
    looks = playing({"speak": "", "actions": ["Chest X-ray", "Wait for results"], "eos": False})
    fault = 503, {"error": {"message": "Out of order."}}
    server.script = lambda request: fault if "image_url" in str(request) else looks(request)
    assert inspect.evaluate("-T", f"cases={pictured_case(Path())}")["status"] == "error"
    assert "pneumothorax" not in str(server.requests)
