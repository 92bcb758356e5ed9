import json
import socket

import pytest

from helpers import CLINIC, GOOD_CARE, OSCE, completion, playing, turn_number

RUN = ("run", CLINIC, "--clinician", "some-model", "--out", "run")
SMALL_MODEL = "local:HuggingFaceTB/SmolLM2-135M-Instruct"
TURN = '{"speak": "Do you smoke?", "actions": ["ECG"], "eos": false}'


def first_move(cli):
    cli("export", "run", "--format", "jsonl", "--out", "run.jsonl")
    with open("run.jsonl") as file:  # noqa: PTH123
        return next(event["move"] for event in json.load(file)["events"] if event["type"] == "moved")


def test_a_request_holds_the_schema_and_nothing_unasked_and_only_grows(cli, server):
    server.script = playing(*GOOD_CARE)
    assert cli("run", CLINIC, "--clinician", "qwen3:8b", "--out", "run").status == 0
    assert cli.report()["rules"]["micro"] == 1
    for number, request in enumerate(server.requests):
        assert set(request) == {"model", "messages", "response_format"} and request["model"] == "qwen3:8b"
        schema = request["response_format"]["json_schema"]["schema"]
        assert schema["required"] == list(schema["properties"]) and schema["additionalProperties"] is False
        assert turn_number(request) == number
        assert request["messages"] == server.requests[-1]["messages"][: len(request["messages"])]


@pytest.mark.parametrize(
    "content",
    [
        f"```json\n{TURN}\n```",
        f"Here is my turn {{as asked}}: {TURN} I hope that helps.",
        f'<think>Maybe {{"speak": "secret", "actions": []}}</think>{TURN}',
        f'The secret is {{"speak": 1}} so </think>\n{TURN}',
        f'{TURN}<think>Or {{"speak": "secret", "actions": []}}</think>',
        f'{TURN}\n<think>Or {{"speak": "secret", "actions": []}}',
        f'```json\n{TURN}\n```\nPatient: I do.\n{{"speak": "secret", "actions": ["Discharge"]}}',
        TURN.replace('["ECG"]', '"ECG"').replace("speak", "Speak"),
        TURN.replace('"', "'").replace("false", "False,"),
        TURN.replace("}", ', "reasoning": "secret"}'),
    ],
)
def test_a_reply_is_found_however_it_is_wrapped_and_reasoning_goes_no_further(cli, server, content):
    server.script = playing(content)
    cli(*RUN, "--max-turns", 1)
    assert first_move(cli) == {"speak": "Do you smoke?", "actions": ["ECG"], "eos": False, "diagnosis": None}
    assert len(server.requests) == 2 and "secret" not in json.dumps(server.requests)


@pytest.mark.parametrize(
    "body",
    [
        completion(f"<think>{TURN}"),
        completion(f'I could send {{"speak": "Hello", "actions": []}}, or else {TURN}'),
        completion('{"speak": "Give", "actions": ["Amoxicillin'),
        completion({"speak": "Hello", "orders": ["ECG"]}),
        completion({"speak": "Hello", "actions": [{"order": "ECG"}]}),
        completion({"speak": "x" * 30_000, "actions": []}),
        completion("I would examine the patient."),
    ],
)
def test_an_unusable_reply_is_asked_for_again_and_costs_no_turn(cli, server, body):
    server.script = lambda request: (200, body) if len(server.requests) == 1 else playing(*GOOD_CARE)(request)
    cli(*RUN)
    assert "could not be used" in server.requests[1]["messages"][-1]["content"]
    assert turn_number(server.requests[1]) == 0 and cli.report()["rules"]["micro"] == 1


@pytest.mark.parametrize(
    ("answer", "ending"),
    [
        ("not JSON", "bad_output"),
        ((200, completion(None, refusal="No.")), "refused"),
        ((200, completion("", finish="content_filter")), "refused"),
        ((200, {"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]}), "refused"),
        ((400, {"error": {"code": "content_policy_violation"}}), "refused"),
        ((400, {"error": {"code": "bio_policy"}}), "refused"),
        ((200, {"error": {"code": "bio_policy", "message": "No."}}), "refused"),
        ((400, {"error": {"code": "context_length_exceeded"}}), "context_overflow"),
    ],
)
def test_a_clinician_that_cannot_go_on_is_graded_as_it_stands(cli, server, answer, ending):
    server.script = lambda request: answer if turn_number(request) else GOOD_CARE[0]
    assert cli(*RUN).status == 0
    report = cli.report()
    assert (report["scored"], report["endings"], report["items"]["met"]) == (1, {ending: 1}, 2)


def test_a_server_that_refuses_schemas_is_asked_for_less(cli, server):
    refusal = (400, {"error": {"message": "This response_format type is unavailable now"}})
    server.script = lambda request: refusal if "response_format" in request else playing(*GOOD_CARE)(request)
    assert cli(*RUN).status == 0
    forms = [request.get("response_format", {}).get("type") for request in server.requests]
    assert forms[:2] == ["json_schema", "json_object"] and set(forms[2:]) == {None}


def test_a_passing_fault_is_retried(cli, server):
    faults = iter([(429, {}), (500, {}), (503, "<html>busy</html>")])
    server.script = lambda request: next(faults, None) or playing(*GOOD_CARE)(request)
    assert cli(*RUN).status == 0 and cli.report()["rules"]["micro"] == 1


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((401, {"error": {"message": "Incorrect API key sk-very-secret"}}), "refused the key in OPENAI_API_KEY"),
        ((404, {"error": {"message": "no such thing for sk-very-secret"}}), "does not serve the model some-model"),
        ((400, {"error": {"message": "Model Not Exist"}}), "does not serve the model some-model"),
        ((402, {}), "no credit left"),
        ((200, "<html>Welcome</html>"), "did not answer with a chat completion"),
    ],
)
def test_a_wrong_key_or_model_stops_the_run_at_once_in_a_sentence(cli, server, monkeypatch, tmp_path, answer, message):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-secret")
    server.script = lambda _: answer
    result = cli("run", OSCE, "--clinician", "some-model", "--out", "run", "-j", 1)
    assert result.status == 2 and message in result.err and len(server.requests) == 1 + (answer[0] == 200)
    assert server.keys == {"Bearer sk-very-secret"} and "very-secret" not in result.err
    assert b"very-secret" not in (tmp_path / "run" / "run.sqlite").read_bytes()

    server.script = playing()
    assert cli("run", OSCE, "--clinician", "corrected-name", "--out", "run").status == 0


@pytest.mark.parametrize(("model", "variable"), [("gpt-x", "OPENAI_API_KEY"), ("deepseek:chat", "DEEPSEEK_API_KEY")])
def test_a_missing_key_is_named_before_anything_is_made(cli, tmp_path, model, variable):
    result = cli("run", CLINIC, "--clinician", model)
    assert result.status == 2 and f"{variable} is not set" in result.err and list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "url", ["localhost:8000", "http://me:hunter2@127.0.0.1:9/v1", "http://127.0.0.1:port/v1", "http://127.0.0.1:80800"]
)
def test_a_malformed_address_is_refused_without_being_shown(cli, monkeypatch, url):
    monkeypatch.setenv("OPENAI_BASE_URL", url)
    result = cli(*RUN)
    assert result.status == 2 and "should look like" in result.err and "hunter2" not in result.err


def test_a_dead_endpoint_stops_the_run_without_showing_a_token_in_its_path(cli, monkeypatch):
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        port = unlistening.getsockname()[1]
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{port}/hunter2/v1")
        result = cli(*RUN)
    assert result.status == 2 and f"http://127.0.0.1:{port} could not be reached" in result.err
    assert "hunter2" not in result.err


@pytest.mark.parametrize("name", ["baseline:genius", "python:no_such_module:make", "python:json", "local:.", "local:"])
def test_a_clinician_that_does_not_exist_is_bad_input(cli, name):
    result = cli("run", CLINIC, "--clinician", name, "--out", "run")
    assert result.status == 2 and "Traceback" not in result.err and result.out == ""


def test_a_python_agent_plays_and_its_crash_is_a_failure_not_a_score(cli, tmp_path):
    (tmp_path / "my_agent.py").write_text(
        "from bedside import Turn\n"
        "class Agent:\n"
        "    async def respond(self, seen):\n"
        "        if 'screaming' in seen.text: raise KeyError('oops')\n"
        "        return Turn(diagnosis='Gout', eos=True)\n"
    )
    result = cli("run", OSCE, "--clinician", "python:my_agent:Agent", "--out", "run")
    report = cli.report()
    assert result.status == 1 and "KeyError" in result.out
    assert (report["scored"], report["failed"], report["diagnosis_accuracy"]) == (2, 1, 0.5)


@pytest.mark.slow
def test_a_real_embedded_model_sees_a_patient(cli):
    assert cli("run", OSCE, "--limit", 1, "--max-turns", 1, "--clinician", SMALL_MODEL, "--out", "run").status == 0
    report = cli.report()
    assert set(report["endings"]) <= {"finished", "turn_limit", "discharged"} and report["usage"]["output_tokens"] > 0


def test_a_prompt_too_long_for_the_embedded_model_ends_its_encounter(cli, tmp_path):
    briefing = "He has pain in the chest. " * 1500
    (tmp_path / "long.yaml").write_text(f"{{briefing: {briefing}, opening: o, rubric: [{{competency: PC, text: t}}]}}")
    cli("run", "long.yaml", "--clinician", SMALL_MODEL, "--out", "run")
    assert cli.report()["endings"] == {"context_overflow": 1}


def chunks(*deltas, finish="stop", done=True):
    events = [{"choices": [{"index": 0, "delta": delta}]} for delta in deltas]
    events += [{"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]}] if finish else []
    events += [{"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}] if done else []
    return (
        ": waiting\r\n\r\n" + "".join(f"data: {json.dumps(event)}\r\n\r\n" for event in events) + "data: [DONE]" * done
    )


def test_a_server_that_answers_only_as_a_stream_gets_one(cli, server):
    def script(request):
        if not request.get("stream"):
            return 400, {"error": {"message": "parameter.enable_thinking must be set to false for non-streaming calls"}}
        text = json.dumps(playing(*GOOD_CARE)(request))
        return 200, chunks({"reasoning_content": "Hm."}, {"content": text[:9]}, {"content": text[9:]})

    server.script = script
    assert cli(*RUN).status == 0 and cli.report()["rules"]["micro"] == 1
    assert cli.report()["usage"]["input_tokens"] == 100 * (len(server.requests) - 1)
    assert server.requests[-1]["stream_options"] == {"include_usage": True}


@pytest.mark.parametrize(
    "body",
    [
        chunks({"content": TURN}, finish=None, done=False),
        chunks({"content": TURN}, finish=None),
        chunks({"content": TURN}, finish="abort"),
        chunks({"content": TURN}, finish=None, done=False) + 'data: {"error": {"code": 503, "message": "Busy"}}\n\n',
        'data: {"choices": [{"delta": {"cont',
        "data: [1]\n\n",
    ],
)
def test_a_stream_that_breaks_is_never_played(cli, server, body):
    server.script = lambda request: playing(*GOOD_CARE)(request) if server.requests[1:] else (200, body)
    assert cli(*RUN).status == 0 and first_move(cli)["speak"] == GOOD_CARE[0]["speak"]


def test_streamed_tool_calls_are_put_together(cli, server):
    pieces = [
        {"index": 0, "id": "a", "function": {"name": "test", "arguments": '{"na'}},
        {"index": 1, "id": "b", "function": {"name": "eos", "arguments": ""}},
        {"index": 0, "function": {"arguments": 'me": "ECG"}'}},
    ]
    server.script = lambda _: (200, chunks(*({"tool_calls": [piece]} for piece in pieces), finish="tool_calls"))
    cli(*RUN, "--interface", "tools", "--max-turns", 1)
    assert first_move(cli) == {
        "speak": "",
        "actions": [{"verb": "test", "name": "ECG"}],
        "eos": True,
        "diagnosis": None,
    }


@pytest.mark.slow
def test_an_embedded_model_s_reply_that_is_cut_off_is_no_score(cli, tmp_path):
    (tmp_path / "a.yaml").write_text("roles: {clinician: {max_tokens: 3}}")
    done = cli("run", OSCE, "--limit", 1, "--clinician", SMALL_MODEL, "--config", "a.yaml", "--out", "run")
    assert done.status == 1 and "max_tokens (3)" in " ".join(cli.report()["warnings"])
