import json
import signal
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

import bedside

from helpers import CLINIC, GOOD_CALLS, GOOD_CARE, OFFLINE, pictured_case, playing, started, turn_number
from stage import PROSE, Stage, exported, outcome, schema
from vendors import (
    FRESH,
    KEY,
    OUTPUT,
    READ,
    VENDORS,
    WRITTEN,
    Answer,
    Anthropic,
    Azure,
    Bedrock,
    Gemini,
    Responses,
    VendorServer,
    Vertex,
)

# Bedside silences these, and pytest undoes that.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pydantic_ai")
every_vendor = pytest.mark.parametrize("kind", VENDORS)


@pytest.fixture
def vendor(kind, monkeypatch, tmp_path):
    """The SDKs look for credentials and much else by themselves, so any name but loopback's fails the test."""
    look_up, strays = socket.getaddrinfo, []

    def loopback_only(host, *arguments, **options):
        if host not in ("127.0.0.1", b"127.0.0.1"):
            strays.append(host)
            raise socket.gaierror("not loopback")
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    monkeypatch.setattr("bedside.models.endpoint.FIRST_WAIT", 0.001)
    with VendorServer(kind()) as server:
        for name, value in server.vendor.environment(server.url, tmp_path).items():
            monkeypatch.setenv(name, value)
        server.script = playing(*GOOD_CARE)
        server.command = ("run", CLINIC, "--clinician", server.clinician, "--out", "run")
        yield server
        server.shutdown()
    assert server.faults == [] and strays == []


def every_role():
    stage = Stage(SimpleNamespace())
    roles = {"speak": "doctor", "lines": "actor", "events": "room"}

    def script(request):
        keys = schema(request)["properties"]
        return stage.answer(request | {"model": next((roles[key] for key in roles if key in keys), "judge")})

    return script


def by_hand(prices, calls):
    fresh, read, written, output = prices
    return calls * (FRESH * fresh + READ * read + WRITTEN * (written or 0) + OUTPUT * output) / 1e6


def settings(text):
    Path("config.yaml").write_text(f"roles: {{clinician: {text}}}")
    return "--config", "config.yaml"


@every_vendor
@pytest.mark.slow
def test_a_vendor_plays_every_role_through_a_rate_limit_and_a_kill_and_is_paid_its_list_price(cli, vendor):
    command = ("run", PROSE, "--clinician", vendor.clinician, "--simulator", vendor.judge, "--judge", vendor.judge)
    vendor.script = answer = every_role()
    done = cli(*command, "--out", "clean")
    assert done.status == 0 and cli.report("clean")["items"] == {"met": 3, "not_met": 2, "ungraded": 0}
    assert done.err.splitlines()[0].startswith("Running") and "Warning:" not in done.err
    calls, due = len(vendor.bodies), threading.Event()

    def troubled(request):
        number = len(vendor.bodies) - calls
        if number == 5:
            due.set()
            run.wait(60)
        return vendor.vendor.rate_limit if number == 2 else answer(request)

    vendor.script = troubled
    with started(*command, "--out", "run") as run:
        assert due.wait(60)
        run.kill()
    assert run.returncode == -signal.SIGKILL and cli(*command, "--out", "run").status == 0
    assert outcome(cli) == outcome(cli, "clean") and len(vendor.bodies) == 2 * calls + 2
    usage = cli.report()["usage"]
    own = usage["by_role"]["clinician"]["calls"]
    assert (usage["calls"], usage["setbacks"]) == (calls, {"rate_limit": 1})
    assert set(usage["by_role"]) == {"clinician", "patient", "environment", "judge"}
    strong, cheap = vendor.vendor.prices
    assert usage["dollars"] == pytest.approx(by_hand(strong, own) + by_hand(cheap, calls - own))
    assert (usage["cached_tokens"], usage["cache_write_tokens"]) == (READ * calls, WRITTEN * calls * bool(strong[2]))
    assert KEY.encode() not in Path("run/run.sqlite").read_bytes() and cli("replay", "run").status == 0


@every_vendor
def test_a_vendor_s_refusal_or_full_context_is_graded_as_it_stands(cli, vendor):
    for folder, answer in ("refused", Answer(finish="refused")), ("context_overflow", vendor.vendor.overflow):
        vendor.script = playing(GOOD_CARE[0], answer)
        assert cli(*vendor.command, "--out", folder).status == 0
        assert (cli.report(folder)["endings"], cli.report(folder)["items"]["met"]) == ({folder: 1}, 2)


@every_vendor
def test_no_fault_of_a_vendor_s_is_scored_and_a_resume_gives_a_clean_run_s_score(cli, vendor):
    cli(*vendor.command, "--out", "clean")
    faults = [
        (Answer(), 3, "sent "),
        (Answer("{", finish="length"), 1, "cut off at"),
        ((500, {"error": {"code": 500, "message": f"Broken, for {KEY}"}}), 10, "HTTP 500"),
        ((200, "<html>Welcome</html>"), None, ""),
        ((200, {}), None, ""),
        ("drop", 10, "dropped the connection"),
    ]
    for number, (fault, attempts, cause) in enumerate(faults):
        vendor.script, before = playing(GOOD_CARE[0], fault), len(vendor.bodies)
        done = cli(*vendor.command)
        report = cli.report()
        assert (done.status, report["scored"], report["failed"]) == (1, 0, 1), fault
        assert cause in " ".join(report["warnings"]) and "Traceback" not in done.err
        assert isinstance(vendor.vendor, Bedrock | Vertex) or KEY not in done.out  # those two are never sent it
        assert attempts in (None, len(vendor.bodies) - before - (not number)), fault  # the SDK retries nothing
    vendor.script = playing(*GOOD_CARE)
    assert cli(*vendor.command).status == 0 and outcome(cli) == outcome(cli, "clean")


@every_vendor
def test_a_vendor_s_tool_calls_go_back_with_their_signed_thinking_even_after_a_resume(cli, vendor):
    turns = [Answer(text, calls) for text, calls in GOOD_CALLS]
    vendor.script = playing(turns[0], (400, {"error": {"code": 400, "message": "Not now."}}))
    assert cli(*vendor.command, "--interface", "tools").status == 1
    vendor.script = lambda request: (turns + [Answer(calls=[("eos", {})])] * 3)[turn_number(request)]
    assert cli(*vendor.command, "--interface", "tools").status == 0 and cli.report()["rules"]["micro"] == 1
    assert "Hm." not in json.dumps(exported(cli)) and cli("replay", "run").status == 0


@every_vendor
def test_a_vendor_is_the_interpreter_of_a_chat(cli, vendor):
    def script(request):
        if "response_format" not in request:
            return Answer("You have pneumonia. Goodbye.")
        if "finished" in schema(request)["properties"]:
            return {"actions": [], "diagnosis": "pneumonia", "finished": True}
        return {"speech": [], "intents": []}

    vendor.script = script
    assert cli(*vendor.command, "--interface", "chat", "--interpreter", vendor.judge).status == 0
    assert cli.report()["diagnosis_accuracy"] == 1


@every_vendor
def test_a_key_that_a_vendor_refuses_stops_the_run_in_a_sentence(cli, vendor):
    vendor.script = lambda _: vendor.vendor.wrong_key
    done = cli(*vendor.command)
    assert done.status == 2 and "key" in done.err and KEY not in done.err and len(vendor.bodies) == 1


@pytest.mark.parametrize(
    ("kind", "ignored", "sent"),
    [
        (Anthropic, ["seed", "temperature"], ['"max_tokens": 9000', '"thinking": {"type": "enabled"', "cache_control"]),
        (Gemini, [], ['"maxOutputTokens": 9000', "thinkingConfig", '"seed": 7', '"temperature": 0.5']),
        (Responses, ["seed", "temperature"], ['"max_output_tokens": 9000', '"effort": "low"']),
        (Azure, ["temperature"], ['"max_completion_tokens": 9000', '"reasoning_effort": "low"', '"seed": 7']),
        (Bedrock, ["seed", "temperature"], ['"maxTokens": 9000', '"thinking": {"type": "enabled"', "cachePoint"]),
    ],
)
def test_each_setting_reaches_the_vendor_or_is_warned_of(cli, vendor, ignored, sent):
    given = '{temperature: 0.5, seed: 7, max_tokens: 9000, reasoning_effort: low, extra_body: {myTag: "12345"}}'
    assert cli(*vendor.command, *settings(given)).status == 0
    body, warnings = json.dumps(vendor.bodies[0]), " ".join(cli.report()["warnings"])
    assert all(each in body for each in [*sent, '"myTag": "12345"']), body
    assert [name for name in ("max_tokens", "reasoning_effort", "seed", "temperature") if name in warnings] == ignored


@pytest.mark.parametrize("kind", [Gemini])
def test_a_retired_model_whose_calls_go_to_another_is_warned_of(cli, vendor):
    assert cli(*vendor.command, "--clinician", "google:gemini-2.5-pro").status == 0
    assert "is retired, and its vendor says that gemini-3" in " ".join(cli.report()["warnings"])


@pytest.mark.parametrize(
    ("kind", "complaint", "field"),
    [
        (Bedrock, "`temperature` is deprecated for this model.", '"temperature"'),
        (Anthropic, "The compiled grammar is too large, which would cause performance issues.", "output_config"),
    ],
)
def test_what_a_vendor_turns_down_is_left_out_from_then_on(cli, vendor, complaint, field):
    error = 400, {"type": "error", "error": {"type": "invalid_request_error", "message": complaint}}
    if isinstance(vendor.vendor, Bedrock):
        error = 400, {"message": complaint}, {"x-amzn-ErrorType": "ValidationException"}
    vendor.script = lambda request: error if field in json.dumps(vendor.bodies[-1]) else playing(*GOOD_CARE)(request)
    assert cli(*vendor.command, "--strategy", "single").status == 0 and cli.report()["rules"]["micro"] == 1
    assert [field in json.dumps(body) for body in vendor.bodies] == [True] + [False] * (len(vendor.bodies) - 1)


@pytest.mark.parametrize(
    ("kind", "answer"),
    [
        (Gemini, (200, {"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}})),
        (Responses, (400, {"error": {"code": "bio_policy", "message": "Flagged."}})),
        (
            Responses,
            (
                200,
                {
                    "id": "1",
                    "created_at": 1,
                    "model": "gpt-5",
                    "output": [],
                    "status": "failed",
                    "error": {"code": "bio_policy", "message": "Flagged."},
                },
            ),
        ),
        (Azure, (400, {"error": {"code": "content_filter", "message": "The response was filtered."}})),
    ],
)
def test_a_filter_s_other_forms_are_refusals_too(cli, vendor, answer):
    vendor.script = lambda _: answer
    assert cli(*vendor.command).status == 0 and cli.report()["endings"] == {"refused": 1}


@pytest.mark.parametrize(
    ("kind", "answer"),
    [
        (
            Anthropic,
            (
                400,
                {
                    "type": "error",
                    "error": {
                        "type": "invalid_request_error",
                        "message": "Your credit balance is too low to access the Anthropic API.",
                    },
                },
            ),
        ),
        (Responses, (429, {"error": {"code": "insufficient_quota", "message": "You exceeded your quota."}})),
    ],
)
def test_an_empty_account_stops_the_run(cli, vendor, answer):
    vendor.script = lambda _: answer
    assert "no credit left" in cli(*vendor.command).err and len(vendor.bodies) == 1


@pytest.mark.parametrize("kind", [Anthropic])
def test_a_stream_that_is_cut_or_overloaded_is_tried_again(cli, vendor):
    whole = vendor.vendor.write(Answer('{"speak": "Do you smoke?"}'), {"model": "m", "stream": True, "messages": []})
    cut = whole[: whole.index("event: message_delta")]
    error = {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}
    faults = iter([(200, cut), (200, f"{cut}event: error\ndata: {json.dumps(error)}\n\n")])
    vendor.script = lambda request: next(faults, None) or playing(*GOOD_CARE)(request)
    assert cli(*vendor.command).status == 0 and vendor.bodies[0]["stream"]
    assert cli.report()["usage"]["failed_attempts"] == 2 and "smoke" not in exported(cli)[0]["transcript"]


@pytest.mark.parametrize("kind", [Vertex])
def test_vertex_s_token_is_renewed_as_it_expires(cli, vendor):
    assert cli(*vendor.command).status == 0 and vendor.vendor.tokens >= len(vendor.bodies) > 1


@pytest.mark.parametrize("kind", [Azure])
def test_without_a_key_azure_gets_a_fresh_entra_token_at_its_versionless_address(cli, vendor, monkeypatch):
    from azure.core.credentials import AccessToken

    class Credential:
        async def get_token(self, *_, **__):
            return AccessToken(f"token-{len(vendor.bodies)}", int(time.time()))

        async def close(self):
            pass

    def check(path, headers, body):
        assert (path, headers["Authorization"]) == ("/openai/v1/chat/completions", f"Bearer token-{len(vendor.bodies)}")

    monkeypatch.setattr("azure.identity.aio.DefaultAzureCredential", Credential)
    monkeypatch.delenv("AZURE_OPENAI_API_KEY")
    monkeypatch.delenv("OPENAI_API_VERSION")
    vendor.vendor.check = check
    assert cli(*vendor.command).status == 0 and len(vendor.bodies) > 1


@pytest.mark.parametrize(
    ("kind", "key", "token"),
    [
        (Anthropic, "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        (Bedrock, "AWS_ACCESS_KEY_ID", "AWS_BEARER_TOKEN_BEDROCK"),
    ],
)
def test_a_missing_key_is_named_and_a_bearer_token_does_as_well(cli, vendor, monkeypatch, key, token):
    monkeypatch.delenv(key)
    done = cli(*vendor.command)
    assert done.status == 2 and key in done.err and not Path("run").exists()
    monkeypatch.setenv(token, KEY)
    assert cli(*vendor.command).status == 0


@pytest.mark.parametrize("kind", [Bedrock])
def test_more_calls_are_in_flight_at_once_than_boto3_and_its_threads_would_allow(cli, vendor):
    everyone = threading.Barrier(50, timeout=60)
    vendor.script = lambda _: (everyone.wait(), {"diagnosis": "Gout"})[1]
    assert cli(*vendor.command, "--format", "vignette", "--repeats", 50, "-j", 50).status == 0 and not everyone.broken


@pytest.mark.parametrize("kind", [Anthropic])
def test_an_endpoint_can_name_its_api_and_the_vendor_s_key_goes_only_to_the_usual_address(cli, vendor, monkeypatch):
    command = ("run", CLINIC, "--clinician", "lab:claude-sonnet-4-5", "--config", "config.yaml")
    Path("config.yaml").write_text("endpoints: {lab: {api: Anthropic, timeout_seconds: 900}}")
    assert cli(*command).status == 0
    Path("config.yaml").write_text(f"endpoints: {{lab: {{api: anthropic, url: '{vendor.url}', key: {KEY}}}}}")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "another")
    assert cli(*command).status == 0
    Path("config.yaml").write_text(f"endpoints: {{lab: {{api: anthropic, url: '{vendor.url}'}}}}")
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    assert cli(*command).status == 1 and len(vendor.faults) == 1
    vendor.faults.clear()


def test_an_endpoint_that_only_has_a_vendor_s_name_still_speaks_chat_completions(cli, server):
    Path("config.yaml").write_text("endpoints: {anthropic: {url: '${OPENAI_BASE_URL}'}}")
    server.script = playing(*GOOD_CARE)
    assert cli("run", CLINIC, "--clinician", "anthropic:claude", "--config", "config.yaml").status == 0
    assert set(server.paths) == {"/v1/chat/completions"}


def libraries_used_by(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "bedside", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    return imported & {"pydantic_ai", "anthropic", "openai", "google.genai", "boto3", "azure.identity"}


@pytest.mark.parametrize("kind", [Anthropic])
@pytest.mark.slow
def test_no_vendor_s_library_is_imported_unless_it_is_used(cli, server, vendor):
    server.script = playing(*GOOD_CARE)
    assert libraries_used_by("run", CLINIC, "--clinician", "doctor", *OFFLINE) == set()
    assert libraries_used_by(*vendor.command) == {"pydantic_ai", "anthropic"}
    assert libraries_used_by("report", "run") == set()


@pytest.mark.parametrize("kind", [Vertex, Bedrock])
def test_a_token_that_an_sdk_fetched_is_kept_out_even_if_the_server_quotes_it(cli, vendor, monkeypatch):
    monkeypatch.setenv("AWS_SESSION_TOKEN", "token-1")
    said = {"message": "Bad request from token-1"}
    vendor.script = lambda _: (400, {"error": {"code": 400} | said} | said)
    done = cli(*vendor.command)
    assert "Bad request from [secret]" in " ".join(done.out.split())
    assert b"token-1" not in Path("run/run.sqlite").read_bytes()


@pytest.mark.parametrize("kind", [Anthropic, Responses])
def test_half_a_character_or_an_absurd_count_does_not_stop_a_run(cli, vendor, monkeypatch):
    monkeypatch.setattr("vendors.OUTPUT", 10**20)
    vendor.script = lambda _: Answer("Hello \ud83d", [("diagnose", {"diagnosis": "Flu \ud83d"}), ("eos", {})])
    assert cli(*vendor.command, "--interface", "tools").status == 0 and cli.report()["usage"]["output_tokens"] is None


@pytest.mark.parametrize("kind", [Azure])
def test_a_vendor_s_reply_with_no_finish_reason_is_no_score(cli, vendor):
    body = vendor.vendor.write(Answer("{"), {"model": "gpt-5", "messages": []})
    body["choices"][0]["finish_reason"] = None
    vendor.script = lambda _: (200, body)
    assert cli(*vendor.command).status == 1 and cli.report()["failed"] == 1


@every_vendor
def test_an_image_reaches_each_vendor(cli, vendor):
    (image,) = bedside.load_cases(pictured_case(Path()))[0].images.values()
    vendor.script = playing({"speak": "", "actions": ["Chest X-ray", "Wait for results"], "eos": False})
    assert cli("run", "case.yaml", "--clinician", vendor.clinician, "--out", "run").status == 0
    # Google's SDK writes the other alphabet of base64.
    assert image.data in json.dumps(vendor.bodies[-1]).replace("-", "+").replace("_", "/")
    assert cli.report()["images"] == {"shown": 1, "as_text": 0}
