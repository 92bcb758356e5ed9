import csv
import json
from pathlib import Path

import pytest

from helpers import CLINIC, GOOD_CALLS, GOOD_CARE, OSCE, completion, playing, turn_number
from stage import PROSE, asked, exported, logged, outcome, schema, whole

RUN = ("run", CLINIC, "--clinician", "doctor", "--out", "run")
TOOLS = (*RUN, "--interface", "tools")
CHAT = (*RUN, "--interface", "chat", "--interpreter", "reader")
TALK = (
    "When did it start? Any allergies? Let me take your **vital signs**, and get a chest X-ray.",
    "We'll wait for results.",
    "You have pneumonia. I'm giving you azithromycin, an antibiotic: 500 mg by mouth.",
    "Goodbye.",
)
FOUND = (
    {"actions": ["take your vital signs", "chest X-ray"]},
    {"actions": ["wait for results"]},
    {"actions": ["azithromycin ... 500 mg by mouth"], "diagnosis": "pneumonia"},
    {"actions": [], "finished": True},
)
DOSE = [{"field": "dose", "value": "500 mg"}, {"field": "route", "value": "oral"}]
PICKED = (
    {
        "speech": [{"line": "S1", "asks": [{"facts": ["onset"]}]}, {"line": "S2", "asks": [{"facts": ["allergies"]}]}],
        "intents": [
            {"action": 1, "verb": "examine", "id": "vital signs"},
            {"action": 2, "verb": "test", "id": "chest X-ray"},
        ],
    },
    {"speech": [], "intents": [{"action": 1, "verb": "wait", "details": [{"field": "until", "value": "all results"}]}]},
    {"speech": [], "intents": [{"action": 1, "verb": "give", "id": "azithromycin", "details": DOSE}]},
    {"speech": [], "intents": []},
)


def calling(text, calls, ids=True, **message):
    made = [
        {
            "type": "function",
            "function": {"name": name, "arguments": given if isinstance(given, str) else json.dumps(given)},
        }
        | ({"id": f"call_{place}"} if ids else {})
        for place, (name, given) in enumerate(calls)
    ]
    return 200, completion(text or None, "tool_calls", tool_calls=made, **message)


def by_tools(request, **options):
    return calling(*(*GOOD_CALLS, ("", [("eos", {})]))[min(turn_number(request), 3)], **options)


def by_chat(request, found=FOUND):
    turn = min(turn_number(request), 3)
    if request["model"] == "doctor":
        return TALK[turn]
    return found[turn] if "finished" in schema(request)["properties"] else PICKED[turn]


def by_any(request):
    if "tools" in request:
        return by_tools(request)
    is_json = request["model"] == "doctor" and "response_format" in request
    return playing(*GOOD_CARE)(request) if is_json else by_chat(request)


def test_the_same_care_scores_the_same_in_each_interface_and_the_runs_stay_apart(cli, server):
    server.script = by_any
    Path("careful.txt").write_text("Be careful.")
    for name, command in {"json": RUN, "tools": TOOLS, "chat": CHAT, "own": (*RUN, "--prompt", "careful.txt")}.items():
        assert cli(*command, "--out", name).status == 0 and cli("replay", name).status == 0
    study = json.loads(cli("report", "json", "tools", "chat", "own", "--json").out)
    labels = [run["label"] for run in study["runs"]]
    assert labels[:3] == ["doctor", "doctor (tools)", "doctor (chat)"] and labels[3].startswith(
        "doctor (prompt careful.txt "
    )
    assert [run["rules"]["micro"] for run in study["runs"]] == [1] * 4
    assert [each["difference"] for each in study["comparisons"][0]["differences"]] == [0] * 6
    shown = " ".join(cli("report", "json", "own").out.split())
    assert "Be careful." in shown and study["runs"][3]["prompt"]["text"] == "Be careful."
    cli("export", "tools", "--format", "csv", "--out", "out.csv")
    assert {row["interface"] for row in csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())} == {
        "tools"
    }


@pytest.mark.parametrize(("command", "kept"), [(RUN, '{"speak"'), (TOOLS, "calling tools"), (CHAT, None)])
def test_a_prompt_replaces_the_instructions_and_keeps_the_reply_format(cli, server, command, kept):
    server.script = by_any
    Path("a.txt").write_bytes("\ufeffYou are {{ terse }} — très.\r\nAsk little.\r\n".encode())
    assert cli(*command, "--prompt", "a.txt").status == 0
    system = server.requests[0]["messages"][0]["content"]
    assert system.startswith("You are {{ terse }} — très.\nAsk little.") and "simulated encounter" not in system
    assert kept in system if kept else system.endswith("little.")


def test_a_run_resumes_only_with_the_same_words_and_interface(cli, server):
    server.script = by_any
    for name, text in ("a.txt", "Be brief."), ("same.txt", "Be brief.\n"), ("other.txt", "Be kind."):
        Path(name).write_text(text)
    cli(*RUN, "--prompt", "a.txt")
    assert cli(*RUN, "--prompt", "same.txt").status == 0
    assert "--prompt was" in cli(*RUN, "--prompt", "other.txt").err and "--prompt was" in cli(*RUN).err
    assert "--interface was json and is now tools" in " ".join(cli(*TOOLS, "--prompt", "a.txt").err.split())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--prompt", "missing.txt"), "No such file"),
        (("--prompt", "empty.txt"), "is empty"),
        (("--prompt", "wide.txt"), "not UTF-8"),
        (("--prompt", "fine.txt", "--clinician", "baseline:silent"), "needs a model"),
        (("--interface", "chat"), "add --interpreter"),
        (("--interface", "chat", "--judge", "judge", "--interpreter", "offline"), "add --interpreter"),
        (("--interface", "tools", "--strategy", "bon"), "needs the json interface"),
        (("--interface", "tools", "--clinician", "local:some/model"), "cannot call tools"),
    ],
)
def test_what_cannot_work_is_refused_before_any_call(cli, server, flags, message):
    for name, content in ("empty.txt", b" \n"), ("wide.txt", "Be kind.".encode("utf-16-le")), ("fine.txt", b"Hi"):
        Path(name).write_bytes(content)
    done = cli(*RUN, *flags)
    assert (
        done.status == 2 and message in " ".join(done.err.split()) and not server.requests and not Path("run").exists()
    )


@pytest.mark.parametrize("ids", [True, False])
def test_each_tool_call_gets_a_result_and_the_conversation_only_grows(cli, server, ids):
    server.script = lambda request: by_tools(request, ids=ids, reasoning_content="Hm.")
    assert cli(*TOOLS).status == 0 and cli.report()["rules"]["micro"] == 1
    last = server.requests[-1]
    assert set(last) == {"model", "messages", "tools"}
    assert all(each["messages"] == last["messages"][: len(each["messages"])] for each in server.requests)
    _, _, called, *results = server.requests[1]["messages"]
    assert [call["id"] for call in called["tool_calls"]] == [result["tool_call_id"] for result in results]
    assert len({result["tool_call_id"] for result in results}) == 3 and "Turns left" in results[-1]["content"]
    assert called["reasoning_content"] == "Hm." and "Hm." not in json.dumps(exported(cli))
    assert logged(cli, "moved")[0]["move"]["speak"] == "When did it start?\nAny allergies?"


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (calling("", [("order", {"name": "ECG"})]), "no tool called 'order'"),
        (calling("", [("test", '{"name": "EC')]), "not a JSON object"),
        (calling("", [("give", {"name": "aspirin", "amount": "324 mg"})]), "amount"),
        (calling("", [("speak", {"words": "Hello"})]), "takes one string"),
        ('<tool_call>{"name": "test", "arguments": {"name": "ECG"}}</tool_call>', "in its text"),
        ("<function=test><parameter=name>ECG</parameter></function>", "in its text"),
        ('[TOOL_CALLS]test[ARGS]{"name": "ECG"}', "in its text"),
    ],
)
def test_a_call_that_cannot_be_played_is_asked_for_again_and_kept_for_the_export(cli, server, reply, reason):
    server.script = lambda request: reply if len(server.requests) == 2 else by_tools(request)
    assert cli(*TOOLS).status == 0 and cli.report()["rules"]["micro"] == 1
    assert reason in asked(server.requests[2]) and server.requests[2]["messages"][-1]["role"] == "tool"
    (rejected,) = exported(cli)[0]["rejected_replies"]
    assert rejected["turn"] == 2 and reason in rejected["reason"] and rejected["text"]


def test_a_chat_is_the_patient_s_bare_words_with_findings_in_brackets(cli, server):
    server.script = by_chat
    Path("none.txt").write_text("")
    assert cli(*CHAT, "--prompt", "none.txt").status == 0
    last = [request for request in server.requests if request["model"] == "doctor"][-1]
    assert set(last) == {"model", "messages"} and last["messages"][0]["role"] == "user"
    assert not any(word in whole(last) for word in ("Patient:", "eos", "JSON", "Turns left", "How this encounter"))
    answers = [event["text"] for event in logged(cli, "said") if event["turn"] == 1]
    assert last["messages"][2]["content"].startswith("\n".join(answers) + "\n[")


@pytest.mark.parametrize("added", [{"actions": ["Blood cultures"]}, {"actions": [], "diagnosis": "Pneumonia"}])
def test_a_chat_s_reader_can_add_no_care_of_its_own_and_its_failure_is_no_score(cli, server, added):
    server.script = by_chat
    cli(*CHAT, "--out", "clean")
    server.script = lambda request: by_chat(request, [added] * 4)
    assert cli(*CHAT).status == 1 and "not in the clinician's exact words" in " ".join(cli.report()["warnings"])
    server.script = by_chat
    assert cli(*CHAT).status == 0 and outcome(cli) == outcome(cli, "clean")


def test_a_chat_answers_an_exam_question(cli, server):
    found = {"actions": [], "diagnosis": "gout"}
    server.script = lambda request: "<think>Flu?</think>This is gout." if request["model"] == "doctor" else found
    assert cli("run", OSCE, "--limit", 1, "--format", "vignette", *CHAT[2:]).status == 0
    assert cli.report()["diagnosis_accuracy"] == 1 and "Flu" not in whole(server.requests[-1])


@pytest.mark.parametrize("interface", ["tools", "chat"])
def test_a_narrated_case_is_played_in_each_interface(cli, stage, interface):
    def script(request):
        if request["model"] == "doctor":
            return calling("", [("test", {"name": "12-lead ECG"})]) if interface == "tools" else "I want a 12-lead ECG."
        return {"actions": ["12-lead ECG"]} if request["model"] == "reader" else stage.answer(request)

    stage.server.script = script
    roles = ("--patient", "actor", "--environment", "room", "--interpreter", "reader")
    assert cli("run", PROSE, *RUN[2:], *roles, "--interface", interface, "--max-turns", 2).status == 0
    assert "Peaked T waves" in asked(stage.requests("doctor")[1])


@pytest.mark.parametrize("command", [TOOLS, CHAT])
def test_a_held_out_suite_takes_each_interface(cli, server, host, entrant, command):
    def script(request):
        if request["model"] == "reader":
            return {"actions": [], "diagnosis": "pneumonia", "finished": True}
        return (
            calling("", [("diagnose", {"diagnosis": "Pneumonia"}), ("eos", {})]) if command is TOOLS else "Pneumonia."
        )

    server.script = script
    entrant(served := host(CLINIC))
    assert cli("run", served.url, *command[2:]).status == 0 and cli.report()["diagnosis_accuracy"] == 1


def test_a_dry_run_counts_the_chat_reader_s_calls(cli, server):
    assert "(chat)" in cli(*CHAT, "--dry-run").out and not server.requests
    calls = [
        line.split()[2]
        for line in cli(*CHAT, "--dry-run").out.splitlines()
        if line.startswith(("clinician", "interpreter"))
    ]
    assert int(calls[1]) == 2 * int(calls[0])
