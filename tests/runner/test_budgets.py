import json
import sqlite3
import threading
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from speed.server import answer

from bedside.models.prices import ListPrice

from helpers import CLINIC, GOOD_CARE, completion, playing, restore
from stage import outcome

ONE = ("run", CLINIC, "--clinician", "doctor", "--out", "run")


def priced(*models):
    rates = {model: {"input": 1000, "output": 5000, "cached": 100} for model in models}
    Path("prices.yaml").write_text(json.dumps({"prices": rates}), "utf-8")
    return "--config", "prices.yaml"


def test_a_lifted_budget_holds_no_call_back(cli, server):
    both = threading.Barrier(2, timeout=30)

    def together(request):
        both.wait()
        return "Words."

    server.script = together
    assert cli(*ONE, "--repeats", 2, "--max-tokens", 0).status == 0 and not both.broken


def test_a_token_budget_covers_every_role_and_survives_a_resume(cli, server, ward):
    done = cli(*ward.command, "--max-tokens", 10_000, "-j", 13)
    usage = cli.report()["usage"]
    assert done.status == 1 and "10,000 tokens is spent" in done.err and "give a higher --max-tokens" in done.err
    assert 10_000 <= 110 * len(server.requests) == usage["input_tokens"] + usage["output_tokens"] <= 10_110
    assert cli(*ward.command).status == 1 and len(server.requests) == usage["calls"]
    assert cli(*ward.command, "--max-tokens", 110 * ward.calls).status == 0 and outcome(cli) == ward.outcome
    assert cli("grade", "run", "--judge", "judge").status == 1 and len(server.requests) == ward.calls
    assert cli("grade", "run", "--judge", "judge", "--max-tokens", 0).status == 0


def test_spend_is_by_role_with_cached_tokens_priced_as_such(cli, server, ward):
    counted = {"prompt_tokens": 100, "completion_tokens": 10, "prompt_tokens_details": {"cached_tokens": 80}}
    server.script = lambda request: (200, completion(answer(request)) | {"usage": counted})
    each = (20 * 1000 + 80 * 100 + 10 * 5000) / 1e6
    assert cli(*ward.command, *priced("doctor", "actor", "room", "judge"), "--max-spend", 5).status == 1
    usage = cli.report()["usage"]
    assert 5 <= usage["dollars"] == pytest.approx(each * len(server.requests)) and usage["dollars"] < 5 + each
    assert usage["by_role"]["patient"]["dollars"] == pytest.approx(each * usage["by_role"]["patient"]["calls"])
    assert cli(*ward.command, "--max-spend", 100).status == 0
    assert cli.report()["usage"]["dollars"] == pytest.approx(each * ward.calls)


def test_unusable_replies_and_lost_answers_are_paid_for_and_refusals_of_service_are_not(cli, server):
    mishaps = iter([GOOD_CARE[0], "not JSON", ("drop", ""), (429, {}), (500, {})])
    server.script = lambda request: next(mishaps, None) or playing(*GOOD_CARE)(request)
    cli(*ONE, *priced("doctor"))
    usage = cli.report()["usage"]
    assert (usage["calls"], usage["failed_attempts"]) == (5, 3) and 110 < usage["estimated_tokens"] < 220
    assert usage["dollars"] == pytest.approx(5 * 0.15 + (usage["estimated_tokens"] - 10) / 1000 + 0.05)


def test_a_server_that_counts_nothing_still_uses_up_a_budget(cli, server):
    server.script = lambda request: (200, completion(playing(*GOOD_CARE)(request)) | {"usage": None})
    assert cli(*ONE, "--max-tokens", 600).status == 1 and len(server.requests) < 4
    assert cli.report()["usage"]["input_tokens"] is None


@pytest.mark.parametrize(
    "counted",
    [{"completion_tokens": 10, "total_tokens": 3100}, {"completion_tokens": 3000}],
)
def test_long_answers_after_a_short_one_do_not_carry_a_wide_run_past_its_budget(cli, server, counted):
    def thinking(request):
        usage = {"usage": {"prompt_tokens": 100} | counted} if server.requests[1:] else {}
        return 200, completion(playing()(request)) | usage

    server.script = thinking
    assert cli(*ONE, "--repeats", 60, "-j", 60, "--max-tokens", 50_000).status == 1
    assert 50_000 <= 110 + 3100 * (len(server.requests) - 1) <= 53_100


@pytest.mark.parametrize(
    ("model", "cap", "longest"),
    [("doctor", None, 30_000), ("doctor", None, 120_000), ("doctor", 1000, 30_000), ("vllm:doctor", 30_000, 30_000)],
)
def test_replies_that_grow_long_all_at_once_do_not_carry_a_wide_run_past_its_budget(cli, server, model, cap, longest):
    lock, state = threading.Lock(), {"now": 0, "most": 0}

    def growing(request):
        with lock:
            written = 500 if len(server.requests) < 120 else longest
            state["now"] += 1
            state["most"] = max(state.values())
        time.sleep(0.1)
        with lock:
            state["now"] -= 1
        return 200, completion({"diagnosis": "Flu"}) | {"usage": {"prompt_tokens": 1000, "completion_tokens": written}}

    server.script = growing
    config = {"prices": {model: {"input": 2.5, "output": 15}}, "roles": {"clinician": {"max_tokens": cap}}}
    Path("config.yaml").write_text(json.dumps(config | {"endpoints": {"vllm": {"url": "${OPENAI_BASE_URL}"}}}))
    done = cli(
        *ONE,
        "--clinician",
        model,
        "--format",
        "vignette",
        "--repeats",
        500,
        "-j",
        100,
        "--max-spend",
        25,
        "--config",
        "config.yaml",
    )
    assert done.status == 1 and 25 <= cli.report()["usage"]["dollars"] <= 25.01 + longest * 15 / 1e6
    assert state["most"] > 1 and ("allows about 14 of these calls" in " ".join(done.err.split())) == (model == "doctor")


def test_cache_writes_are_counted_at_their_own_price(cli, server):
    details = {"cached_tokens": 30, "cache_write_tokens": 50}
    counted = {"prompt_tokens": 100, "completion_tokens": 10, "prompt_tokens_details": details}
    server.script = lambda _: (200, completion({"diagnosis": "Flu"}) | {"usage": counted})
    Path("config.yaml").write_text("prices: {doctor: {input: 1000, output: 5000, cached: 100, cache_write: 1250}}")
    assert "50 written to the cache" in " ".join(
        cli(*ONE, "--format", "vignette", "--config", "config.yaml").out.split()
    )
    assert cli.report()["usage"]["dollars"] == pytest.approx((20 * 1000 + 30 * 100 + 50 * 1250 + 10 * 5000) / 1e6)


def test_each_call_has_the_price_of_its_own_hour(cli, server, monkeypatch):
    class Clock(datetime):
        @classmethod
        def now(cls, zone):
            return datetime(2026, 12, 20, 2 if server.requests else 12, tzinfo=zone)

    monkeypatch.setattr("bedside.runner.budgets.datetime", Clock)
    monkeypatch.setattr(
        "bedside.runner.config.list_price", lambda *_: ListPrice(seller="deepseek", model="deepseek-v4-pro")
    )
    server.script = lambda _: {"diagnosis": "Flu"}
    cli(*ONE, "--format", "vignette", "--repeats", 2, "-j", 1)
    by_day = (100 * 0.66 + 10 * 1.98) / 1e6
    assert cli.report()["usage"]["dollars"] == pytest.approx(by_day + 2 * by_day)


@pytest.mark.parametrize(
    ("model", "address", "price"),
    [
        ("gpt-4o", None, "paid"),
        ("deepseek:deepseek-v4-pro", None, "paid"),
        ("anthropic:claude-sonnet-4-5", None, "paid"),
        ("gpt-4o", "https://llm.example.org/v1", "unknown"),
        ("gpt-oss-20b", "http://127.0.0.1:8000/v1", "unknown"),
        ("openai-responses:gpt-oss-20b", "http://127.0.0.1:8000/v1", "unknown"),
        ("dashscope:deepseek-v4-pro", None, "unknown"),
        ("azure:gpt-5", None, "paid"),
        ("azure:deepseek-r1", None, "unknown"),
        ("deepseek:gpt-4o", None, "unknown"),
        ("ollama:gpt-oss:120b-cloud", None, "unknown"),
        ("ollama:deepseek-r1", None, "free"),
        ("vllm:gpt-oss-20b", None, "free"),
        ("llamacpp:mistral-small", None, "free"),
    ],
)
def test_a_price_is_never_another_seller_s_and_a_local_model_is_free(cli, monkeypatch, model, address, price):
    monkeypatch.setenv("OPENAI_BASE_URL", address or "")
    plan = cli("run", CLINIC, "--clinician", model, "--repeats", 100, "--dry-run").out
    total = next(line for line in plan.splitlines() if line.startswith("total")).split()[-1]
    assert {"unknown": "unknown", "$0.00": "free"}.get(total, "paid") == price


def test_a_price_that_is_given_later_holds_for_earlier_calls_too(cli, server):
    server.script = playing(*GOOD_CARE)
    cli(*ONE)
    cli(*ONE, *priced("doctor"))
    assert cli.report()["usage"]["dollars"] == pytest.approx(0.15 * len(server.requests))


def test_a_run_of_format_4_keeps_its_spend_and_its_warning(cli, tmp_path):
    restore(tmp_path, "run", 4, fixture="priced-run")
    assert cli.report()["usage"]["dollars"] == pytest.approx(0.528)  # as the release reported it
    assert "doctor refused a temperature" in " ".join(cli.report()["warnings"])


def test_a_spending_limit_needs_every_price(cli, server):
    server.script = playing()
    done = cli(*ONE, "--judge", "judge", *priced("judge"), "--max-spend", 1)
    assert done.status == 2 and "the price of doctor" in done.err and server.requests == []
    cli(*ONE)
    assert cli.report()["usage"]["dollars"] is None


def edit(statement):
    with closing(sqlite3.connect("run/run.sqlite")) as db, db:
        db.execute(statement)


def test_a_run_replays_with_no_server_and_a_change_is_found_where_it_first_shows(cli, server, ward, monkeypatch):
    cli(*ward.command)
    monkeypatch.delenv("OPENAI_BASE_URL")
    done = cli("replay", "run")
    assert done.status == 0 and "13 of 13" in done.out and len(server.requests) == ward.calls
    edit("UPDATE calls SET reply = replace(reply, 'I am sorry', 'I am glad') WHERE encounter = 2")
    edit("DELETE FROM calls WHERE id = (SELECT max(id) FROM calls WHERE encounter = 5 AND role = 'environment')")
    done = cli("replay", "run", "--json")
    changed, missing = json.loads(done.out)["differences"]
    assert done.status == 1 and changed["turn"] == 1 and "glad" in changed["replayed"] and "sorry" in changed["stored"]
    assert (missing["turn"], missing["what"]) == (4, "the environment's request is not in the journal")


@pytest.mark.parametrize("clinician", [("baseline:reference",), ("doctor", "--strategy", "bon", "--candidates", 2)])
def test_a_baseline_or_a_strategy_replays_on_varied_cases_and_episodes(cli, server, clinician):
    server.script = answer
    cases = "limping-child-a", "swollen-ankles"
    cli("run", *cases, "--clinician", *clinician, "--max-turns", 3, "--repeats", 2, "--out", "run")
    assert "4 of 4" in cli("replay", "run").out
    edit("UPDATE encounters SET grade = replace(grade, 'not_met', 'met') WHERE id = 1")
    assert "the rules' verdicts differ" in cli("replay", "run").out
