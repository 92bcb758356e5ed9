import json
from pathlib import Path

import pytest

from helpers import CLINIC, GOOD_CALLS, GOOD_CARE, completion, pictured_case, playing, turn_number

RUN = ("run", CLINIC, "--config", "config.yaml", "--out", "run")


class Ollama:
    """Each message takes 3,000 tokens. It drops the oldest to fit its context, unless it is told not to."""

    def __init__(self, server):
        self.server, self.version, self.largest, self.contexts = server, "0.24.0", 131_072, []
        self.message = lambda request: {"content": json.dumps(playing(*GOOD_CARE)(request))}
        self.capabilities = None
        server.script = self.answer

    def answer(self, request):
        path = self.server.paths[-1]
        if path == "/v1/chat/completions":
            return 200, completion({"speak": "I forget.", "eos": True}) | {"system_fingerprint": "fp_ollama"}
        if self.version is None:
            return 404, "Not found"
        if path == "/api/version":
            return 200, {"version": self.version}
        if path == "/api/show":
            info = {"general.architecture": "llama", "llama.context_length": self.largest}
            return 200, {"model_info": info, "capabilities": self.capabilities}
        self.contexts.append(context := min(request["options"].get("num_ctx", 4096), self.largest))
        tokens = 3000 * len(request["messages"])
        if tokens > context and request.get("truncate") is False:
            return 400, {"error": "the input length exceeds the context length"}
        message = self.message(request) if tokens <= context else {"content": '{"speak": "I forget.", "eos": true}'}
        counts = {"prompt_eval_count": min(tokens, context - 100), "eval_count": 10}
        return 200, {"message": message, "done": True, "done_reason": "stop"} | counts


@pytest.fixture
def ollama(server, cli):
    configure()
    return Ollama(server)


def configure(clinician="{}"):
    Path("config.yaml").write_text(
        f"endpoints: {{ollama: {{url: '${{OPENAI_BASE_URL}}'}}}}\nroles: {{clinician: {clinician}}}"
    )


@pytest.mark.parametrize("name", ["ollama:llama3", "llama3"])
def test_ollama_s_context_grows_with_the_conversation_however_it_is_named(cli, ollama, name):
    assert cli(*RUN, "--clinician", name).status == 0 and cli.report()["rules"]["micro"] == 1
    assert ollama.contexts == sorted(ollama.contexts) and set(ollama.contexts) == {8192, 16384, 32768}


@pytest.mark.parametrize(("largest", "settings"), [(8192, "{}"), (131_072, "{extra_body: {options: {num_ctx: 8192}}}")])
def test_a_conversation_past_the_model_s_own_context_or_a_chosen_one_is_an_overflow(cli, ollama, largest, settings):
    ollama.largest = largest
    configure(settings)
    assert cli(*RUN, "--clinician", "ollama:llama3").status == 0 and cli.report()["endings"] == {"context_overflow": 1}


@pytest.mark.parametrize(("version", "advice"), [("0.11.4", "Upgrade it"), (None, "OLLAMA_CONTEXT_LENGTH")])
def test_an_ollama_that_cannot_be_kept_from_cutting_stops_the_run_and_says_how(cli, ollama, version, advice):
    ollama.version = version
    done = cli(*RUN, "--clinician", "llama3")
    assert done.status == 2 and advice in " ".join(done.err.split()) and cli.report()["scored"] == 0


def test_settings_go_where_ollama_reads_them_and_the_rest_are_warned_of(cli, ollama, server):
    configure("{temperature: 0.2, max_tokens: 900, reasoning_effort: none, extra_body: {options: {top_k: 5}, user: x}}")
    assert cli(*RUN, "--clinician", "ollama:llama3").status == 0
    sent = server.requests[-1]
    assert sent["options"] | {"num_ctx": 0} == {"temperature": 0.2, "num_predict": 900, "top_k": 5, "num_ctx": 0}
    assert sent["think"] is False and "speak" in sent["format"]["properties"]
    report = cli.report()
    assert "does not take the setting user" in " ".join(report["warnings"]) and report["usage"]["dollars"] == 0


def test_ollama_calls_tools(cli, ollama, server):
    def message(request):
        text, calls = (*GOOD_CALLS, ("", [("eos", {})]))[min(turn_number(request), 3)]
        return {
            "content": text,
            "tool_calls": [{"function": {"name": name, "arguments": given}} for name, given in calls],
        }

    ollama.message = message
    assert cli(*RUN, "--clinician", "ollama:llama3", "--interface", "tools").status == 0
    assert cli.report()["rules"]["micro"] == 1
    assert server.requests[-1]["messages"][2]["tool_calls"][0]["function"]["arguments"] == {"text": "Any allergies?"}


def test_ollama_s_empty_reply_is_no_score(cli, ollama):
    ollama.message = lambda _: {"content": "", "thinking": "Hm."}
    assert cli(*RUN, "--clinician", "ollama:llama3").status == 1
    assert "reasoning and no answer" in " ".join(cli.report()["warnings"])


def test_a_lack_of_memory_is_no_overflow(cli, ollama, server):
    short = 500, {"error": "out of memory; try a smaller context size"}
    server.script = lambda request: short if "messages" in request else ollama.answer(request)
    assert cli(*RUN, "--clinician", "ollama:llama3").status == 1 and cli.report()["failed"] == 1


@pytest.mark.parametrize(("capabilities", "shown"), [(["completion", "vision"], 1), (["completion"], 0)])
def test_an_image_goes_only_to_a_model_that_ollama_says_can_see(cli, ollama, server, capabilities, shown):
    ollama.capabilities = capabilities
    command = ("run", pictured_case(Path()), "--config", "config.yaml", "--out", "run", "--clinician", "ollama:llama3")
    assert cli(*command).status == 0 and cli.report()["images"] == {"shown": shown, "as_text": 1 - shown}
    assert sum(len(each.get("images", ())) for each in server.requests[-1]["messages"]) == shown
