import itertools
import json
import os
import random
import resource
import shlex
import signal
import threading
import time
from collections import Counter
from email.utils import formatdate

import pytest
from speed.server import answer

from helpers import CLINIC, GOOD_CARE, OSCE, completion, playing, started, turn_number
from stage import JUDGED, outcome

ONE = ("run", CLINIC, "--clinician", "doctor", "--out", "run")


def resume_command(text):
    return shlex.split(text.strip().splitlines()[-1].partition(": ")[2])[1:]


def test_with_three_calls_in_ten_failing_the_scores_are_those_of_a_clean_run(cli, server, ward):
    chance, lock, dealt = random.Random(0), threading.Lock(), Counter()
    faults = [(429, {}), (500, {}), ("drop", ""), ("cut", completion("x" * 99)), (200, '{"choices": [{"mes'), (200, "")]

    def unreliable(request):
        with lock:
            if chance.random() >= 0.3:
                return answer(request)
            dealt[place := chance.randrange(len(faults))] += 1
            return faults[place]

    server.script = unreliable
    assert cli(*ward.command, "-j", 13).status == 0 and outcome(cli) == ward.outcome
    usage = cli.report()["usage"]
    assert len(dealt) == len(faults) and (usage["calls"], usage["failed_attempts"]) == (ward.calls, dealt.total())
    assert usage["setbacks"]["rate_limit"] == dealt[0] and usage["estimated_tokens"] > 0


@pytest.mark.slow
def test_twenty_kills_change_nothing_and_only_calls_in_flight_are_sent_again(cli, server, ward):
    chance, jobs, due = random.Random(0), 3, threading.Event()

    def counting(request):
        if len(server.requests) >= fatal:
            due.set()
            time.sleep(0.01)
        return answer(request)

    server.script, lost = counting, 0
    for kill in range(20):
        fatal = len(server.requests) + chance.randint(1, 5)
        due.clear()
        with started(*ward.command, "-j", jobs) as run:
            # Every fourth falls while it starts up, opens its folder or replays its journal.
            assert due.wait(chance.uniform(0.5, 1.5) if kill % 4 == 3 else 60) or kill % 4 == 3
            time.sleep(chance.uniform(0, 0.02))
            run.kill()
        time.sleep(0.05)  # for the server to read what was sent last
        before, lost = lost, len(server.requests) - cli.report()["usage"]["calls"]
        assert lost - before <= jobs and run.returncode == -signal.SIGKILL
    assert cli(*ward.command).status == 0 and outcome(cli) == ward.outcome
    assert len(server.requests) == ward.calls + lost and lost > 0


def test_a_rate_limit_slows_a_run_to_what_the_server_takes_and_never_fails_it(cli, server, ward):
    room, refused = threading.Semaphore(3), itertools.count()

    def limited(request):
        if not room.acquire(blocking=False):
            next(refused)
            return 429, {}
        time.sleep(0.02)
        room.release()
        return answer(request)

    server.script = limited
    assert cli(*ward.command, "-j", 13).status == 0 and outcome(cli) == ward.outcome
    assert 0 < next(refused) < ward.calls  # thirteen at once, each back in a millisecond, would draw thousands


def test_a_long_spell_of_rate_limits_is_outlasted(cli, server):
    server.script = lambda request: (429, {}) if len(server.requests) < 60 else playing(*GOOD_CARE)(request)
    assert cli(*ONE).status == 0 and "59 rate limit" in cli("report", "run").out


@pytest.mark.parametrize("hint", ["Retry-After", "retry-after-ms", "date"])
def test_no_retry_comes_before_the_server_asked_for_it(cli, server, hint):
    times = []

    def asking(request):
        times.append(time.time())
        value = {"Retry-After": "1", "retry-after-ms": "1000", "date": formatdate(times[0] + 2, usegmt=True)}[hint]
        return playing()(request) if times[1:] else (429, {}, {hint.replace("date", "Retry-After"): value})

    server.script = asking
    assert cli(*ONE).status == 0 and times[1] - times[0] >= 0.99


@pytest.mark.parametrize(
    ("fault", "attempts", "message"),
    [
        ((502, "<html>Bad gateway</html>"), 10, "HTTP 502"),
        ((200, {"error": {"code": 503, "message": "No provider"}}), 10, "No provider"),
        ((429, {"error": {"message": "Request too large for this model's tokens a minute"}}), 1, "too large"),
        ("slow", 3, "did not answer in 0.2 seconds"),
    ],
)
def test_a_lasting_fault_fails_its_encounter_within_bounds(
    cli, server, monkeypatch, tmp_path, fault, attempts, message
):
    monkeypatch.setattr("bedside.models.endpoint.FIRST_WAIT", 0.001)
    (tmp_path / "a.yaml").write_text("endpoints: {openai: {url: '${OPENAI_BASE_URL}', timeout_seconds: 0.2}}")
    server.script = lambda _: time.sleep(0.5) if fault == "slow" else fault
    done = cli(*ONE, "--config", "a.yaml")
    assert done.status == 1 and message in " ".join(done.out.split()) and cli.report()["failed"] == 1
    assert len(server.requests) == cli.report()["usage"]["failed_attempts"] == attempts


def test_a_dead_server_in_a_rotation_is_passed_over(cli, server, tmp_path):
    good = os.environ["OPENAI_BASE_URL"]
    (tmp_path / "a.yaml").write_text(f"endpoints: {{openai: {{url: ['{good}/down', '{good}']}}}}")
    server.script = lambda request: (503, {}) if "down" in server.paths[-1] else playing(*GOOD_CARE)(request)
    assert cli(*ONE, "--config", "a.yaml").status == 0 and cli.report()["rules"]["micro"] == 1


@pytest.mark.parametrize(
    ("fault", "sentence"),
    [((429, {"error": {"code": "insufficient_quota"}}), "no credit left"), ((401, {}), "wants a key")],
)
@pytest.mark.slow
def test_a_spent_quota_or_revoked_key_stops_the_run_and_keeps_what_was_in_flight(cli, server, ward, fault, sentence):
    numbers, failed = itertools.count(), threading.Event()

    def failing(request):
        if (number := next(numbers)) == 33:
            failed.set()
            return fault
        if number > 29:
            failed.wait(5)
            time.sleep(0.3)
        return answer(request)

    server.script = failing
    done = cli(*ward.command[:-2], "-j", 4)
    assert done.status == 1 and sentence in done.err.splitlines()[-2] and len(server.requests) == 34
    command = resume_command(done.err)
    assert cli(*command).status == 0 and outcome(cli, command[-1]) == ward.outcome
    assert len(server.requests) == ward.calls + 1


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_stops_the_run_and_loses_no_call(cli, server, ward, number):
    def interrupting(request):
        if len(server.requests) >= 30 and not busy.is_set():
            busy.set()
            run.send_signal(number)
            time.sleep(0.5)
        return answer(request)

    server.script, busy = interrupting, threading.Event()
    with started(*ward.command) as run:
        said = run.communicate(timeout=60)[1]
    assert run.returncode == 1 and said.splitlines()[-2] == "Interrupted." and len(server.requests) < ward.calls
    assert cli(*resume_command(said)).status == 0 and len(server.requests) == ward.calls


def test_a_full_disk_stops_the_run_in_a_sentence(cli, server, ward):
    with started(*ward.command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (900_000,) * 2)) as run:
        said = run.communicate(timeout=60)[1]
    assert run.returncode == 1 and "Traceback" not in said and "disk has room" in said.splitlines()[-2]
    assert 0 < len(server.requests) < ward.calls
    assert cli(*resume_command(said)).status == 0 and outcome(cli) == ward.outcome


def test_a_filter_or_an_overflow_is_put_down_to_the_role_that_met_it(cli, stage):
    stage.judge = lambda _: (400, {"error": {"code": "context_length_exceeded"}})
    refusals = iter([(400, {"error": {"code": "content_filter"}})])
    stage.actor = lambda _: next(refusals, {"lines": stage.says})
    assert "the patient model refused" in cli(*JUDGED).out
    cli(*JUDGED)
    roles = cli.report()["usage"]["by_role"]
    met = {role: (bool(spend["refused"]), bool(spend["context_overflow"])) for role, spend in roles.items()}
    assert met == {"clinician": (0, 0), "patient": (1, 0), "environment": (0, 0), "judge": (0, 1)}


@pytest.mark.slow
def test_a_thousand_encounters_are_in_flight_at_once(cli, server):
    server.socket.listen(2048)
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(4096, hard)), hard))
    everyone = threading.Barrier(1000, timeout=60)
    server.script = lambda _: (everyone.wait(), {"diagnosis": "Gout"})[1]
    command = ("run", OSCE, "--limit", 1, "--format", "vignette", "--clinician", "doctor", "--out", "run")
    with started(
        *command,
        "--repeats",
        1000,
        "-j",
        1000,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard)),
    ) as run:
        said = run.communicate(timeout=120)[1]
    assert run.returncode == 0 and not everyone.broken, said
    assert json.loads(cli("report", "run", "--json").out)["runs"][0]["diagnoses"]["right"] == 1000


@pytest.mark.parametrize(
    ("fault", "ending"),
    [
        ((400, {"error": {"message": "Over the context length, with 210 in the response_format"}}), "context_overflow"),
        ((403, {"error": {"message": "This model requires moderation, and your input was flagged"}}), "refused"),
        ((200, {"choices": [{"finish_reason": "content_filter"}]}), "refused"),
    ],
)
def test_one_encounters_overflow_or_filter_changes_nothing_for_the_rest(cli, server, fault, ending):
    server.script = lambda request: playing()(request) if server.requests[1:] else fault
    assert cli(*ONE, "--repeats", 2, "-j", 1).status == 0 and cli.report()["endings"][ending] == 1
    assert {request["response_format"]["type"] for request in server.requests} == {"json_schema"}


def test_a_length_setting_that_leaves_no_room_is_not_scored_as_care(cli, server, tmp_path):
    (tmp_path / "a.yaml").write_text("roles: {clinician: {max_tokens: 32000}}")
    server.script = lambda _: (400, {"error": {"message": "max_tokens is too large for a context length of 8192"}})
    assert cli(*ONE, "--config", "a.yaml").status == 1 and cli.report()["scored"] == 0


def good_care_but(fault):
    """Good care, from a server that has this fault from the second turn on."""
    return lambda request: (200, fault) if turn_number(request) else GOOD_CARE[0]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (completion(None), "an empty reply"),
        (completion(" \n"), "an empty reply"),
        (completion(GOOD_CARE[1], finish="abort"), "abort"),
        (completion("{", finish="insufficient_system_resource"), "insufficient_system_resource"),
        (completion("", reasoning_content=json.dumps(GOOD_CARE[1])), "reasoning and no answer"),
        (completion(None, reasoning=json.dumps(GOOD_CARE[1])), "reasoning and no answer"),
        (completion("{", finish="length"), "the server's own limit"),
        (completion("{", finish="MAX_TOKENS"), "the server's own limit"),
        (completion("{", finish="network_error"), "network_error"),
        (completion("{") | {"error": {"code": 502, "message": "The provider went away"}}, "went away"),
        (completion("Here you are.", finish="tool_calls"), "lost the tool calls"),
        ({"error": {"code": "InternalServerError", "message": "The content filter is down"}}, "filter is down"),
    ],
)
def test_a_server_s_fault_fails_the_encounter_and_a_resume_mends_it(cli, server, monkeypatch, fault, cause):
    monkeypatch.setattr("bedside.models.endpoint.FIRST_WAIT", 0.001)
    server.script = playing(*GOOD_CARE)
    cli(*ONE, "--out", "clean")
    server.script = good_care_but(fault)
    assert cli(*ONE).status == 1
    report = cli.report()
    assert (report["scored"], report["failed"]) == (0, 1) and cause in " ".join(report["warnings"])
    server.script = playing(*GOOD_CARE)
    assert cli(*ONE).status == 0 and outcome(cli) == outcome(cli, "clean")
    assert cli("replay", "run").status == 0


@pytest.mark.parametrize("settings", ["{max_tokens: CAP}", "{extra_body: {max_tokens: CAP, top_k: 5}}"])
def test_a_cap_that_cuts_replies_off_is_named_and_may_be_raised_but_not_lowered(cli, server, tmp_path, settings):
    def run(cap):
        (tmp_path / "a.yaml").write_text(f"roles: {{clinician: {settings.replace('CAP', str(cap))}}}")
        return cli(*ONE, "--config", "a.yaml")

    cut_off = good_care_but(completion("{", finish="length"))
    server.script = lambda request: (cut_off if request["max_tokens"] < 500 else playing(*GOOD_CARE))(request)
    assert "max_tokens (100)" in " ".join(run(100).out.split())
    assert "holds a different run" in " ".join(run(50).err.split())
    assert run(500).status == 0 and cli.report()["rules"]["micro"] == 1


@pytest.mark.parametrize("again", [JUDGED, ("grade", "run", "--judge", "judge")])
def test_a_judge_s_cap_is_named_and_may_be_raised_too(cli, stage, tmp_path, again):
    def run(command, cap):
        (tmp_path / "a.yaml").write_text(f"roles: {{judge: {{max_tokens: {cap}}}}}")
        return cli(*command, "--config", "a.yaml")

    fair = stage.judge
    stage.judge = lambda request: (200, completion("{", "length")) if request["max_tokens"] < 500 else fair(request)
    done = run(JUDGED, 100)
    assert done.status == 1 and "cut off at max_tokens (100)" in " ".join(done.out.split())
    assert run(again, 500).status == 0
    assert cli.report()["items"] == {"met": 3, "not_met": 2, "ungraded": 0} and len(cli.report()["gradings"]) == 1


def test_a_deprecated_temperature_is_left_out_with_a_warning(cli, server, tmp_path):
    (tmp_path / "a.yaml").write_text("roles: {clinician: {temperature: 0.5}}")
    refusal = (400, {"error": {"message": "`temperature` is deprecated for this model."}})
    server.script = lambda request: refusal if "temperature" in request else playing(*GOOD_CARE)(request)
    done = cli(*ONE, "--config", "a.yaml")
    assert done.status == 0 and done.err.count("refused a temperature") == 1
    assert "refused a temperature" in " ".join(cli.report()["warnings"])


@pytest.mark.parametrize("beside", [{}, completion(None)])
def test_a_lack_of_credit_inside_a_200_stops_the_run_at_once(cli, server, beside):
    server.script = lambda _: (200, beside | {"error": {"code": "insufficient_quota", "message": "You are out."}})
    assert "no credit left" in " ".join(cli(*ONE).err.split()) and len(server.requests) == 1


def test_twenty_refusals_in_a_row_stop_the_run_and_a_resume_goes_on(cli, server):
    server.script = lambda _: (200, completion(None, refusal="No."))
    command = (*ONE, "--format", "vignette", "--repeats", 25, "-j", 1)
    assert "broke off 20 encounters in a row" in " ".join(cli(*command).err.split())
    assert cli.report()["endings"] == {"refused": 20}
    assert cli(*command).status == 0 and cli.report()["scored"] == 25


def test_encounters_that_always_fail_do_not_bar_a_resume(cli, server):
    server.script = lambda _: (400, {}) if server.requests[1:] else {"diagnosis": "Flu"}
    command = (*ONE, "--format", "vignette", "--repeats", 25, "-j", 1)
    cli(*command)
    server.script = lambda _: {"diagnosis": "Flu"} if len(server.requests) > 41 else (400, {})
    cli(*command)
    assert (cli.report()["failed"], cli.report()["scored"]) == (20, 5)


def test_an_interrupt_that_leaves_nothing_undone_does_not_ask_for_a_second_grading(cli, server, ward):
    def interrupting(request):
        if len(server.requests) == 13:
            run.send_signal(signal.SIGINT)
            time.sleep(0.3)
        return answer(request)

    server.script = interrupting
    with started("grade", "clean", "--judge", "judge") as run:
        assert "To resume" not in run.communicate(timeout=60)[1] and run.returncode == 0


def test_a_token_in_the_address_is_kept_out_even_if_the_server_quotes_it(cli, server, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{os.environ['OPENAI_BASE_URL']}?api-key=very-secret")
    server.script = lambda _: (400, {"error": {"message": f"Bad request to {server.paths[-1]}"}})
    done = cli(*ONE)
    assert server.paths == ["/v1/chat/completions?api-key=very-secret"] and "Bad request" in done.out
    assert "very-secret" not in done.out + done.err and b"very-secret" not in (tmp_path / "run/run.sqlite").read_bytes()
