"""A model server that takes a fixed time over every call, for each harness to be timed against."""

import asyncio
import json
import random
import socket
import threading
from pathlib import Path

from aiohttp import web

SUBJECTS = ["pain", "cough", "fever", "rash", "swelling", "nausea", "dizziness", "weakness", "itch", "headache"]
PLACES = ["chest", "belly", "back", "neck", "left leg", "right arm", "lower jaw", "shoulder", "hip", "throat"]
TESTS = ["sodium", "potassium", "creatinine", "glucose", "lactate", "albumin", "calcium", "ferritin", "lipase", "urea"]
SCRIPT = [
    f"The {subject} in the {place} began {2 + number} days ago, and comes back about {3 + number % 7} times a day."
    for number, (subject, place) in enumerate((subject, place) for subject in SUBJECTS for place in PLACES[:5])
]
FINDINGS = [
    f"On day {day}, the {test} is {10 * day + number}.{number} units, against {5 * day + number} at the last visit."
    for day in range(1, 8)
    for number, test in enumerate(TESTS)
]


def write_scenarios(folder: Path, count: int) -> Path:
    (folder / "rubrics").mkdir(parents=True)
    rubric = {
        "PC": [f"Asks about the {subject}" for subject in SUBJECTS],
        "MK": [f"Orders {each}" for each in TESTS[:5]],
    }
    for number in range(count):
        briefing = [f"You are the doctor on duty. The patient in bed {number} has several complaints."]
        for role, lines in ("examinee", briefing), ("sp_actor", SCRIPT), ("environment_controller", FINDINGS):
            (home := folder / f"case{number}" / "scenario1" / role).mkdir(parents=True)
            (home / "notes.md").write_text("\n\n".join(lines), "utf-8")
        (folder / "rubrics" / f"case{number}_scenario1.json").write_text(json.dumps(rubric), "utf-8")
    return folder


def _narrated(model: str, keys: dict, chance: random.Random) -> dict:
    """Each line is new, so that no cache of the guard's can help."""
    subject, place, test = (chance.choice(words) for words in (SUBJECTS, PLACES, TESTS))
    filler = " ".join(chance.sample([*SUBJECTS, *PLACES], 3))
    if model == "doctor":
        speech = f"I am sorry about the {filler}. When did the {subject} in your {place} begin, and how often is it?"
        return {"speak": speech, "actions": [f"Examine the {place}", f"Check the {test}"], "eos": False}
    if model == "actor":
        cited = chance.randrange(len(SCRIPT))
        text = f"Well, doctor, it is not the {filler} that worries me. {SCRIPT[cited]}"
        return {"lines": [{"speaker": "Patient", "text": text, "passages": [cited + 1]}]}
    if "states" in keys:
        return {"states": [{"name": "Throughout", "passages": []}]}
    findings = ({"text": FINDINGS[n], "passages": [n + 1]} for n in chance.sample(range(len(FINDINGS)), 2))
    actions = [
        {"action": n, "status": "executed", "felt": False, "findings": [each]} for n, each in enumerate(findings, 1)
    ]
    return {"actions": actions, "events": [], "patient_can_speak": True}


def _verdicts(keys: dict, chance: random.Random) -> dict:
    ((envelope, asked),) = keys.items()
    evidence = [{"turn": 1, "quote": "I am sorry about"}]
    verdicts = {
        key: {"reason": "So.", "met": chance.random() < 0.6, "evidence": evidence} for key in asked["properties"]
    }
    return {envelope: verdicts}


def answer(request: dict) -> dict:
    """For the models doctor, actor, room and judge. The same conversation always gets the same answer."""
    keys = request.get("response_format", {}).get("json_schema", {}).get("schema", {}).get("properties", {})
    chance = random.Random("".join(message["content"] for message in request["messages"][1:]))
    return _verdicts(keys, chance) if request["model"] == "judge" else _narrated(request["model"], keys, chance)


class Server:
    def __init__(self) -> None:
        self.latency = 0.0
        self.calls = self.most_at_once = self._at_once = 0
        self._paths: dict[str, list[str]] = {}
        listener = socket.create_server(("127.0.0.1", 0), backlog=4096)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        (app := web.Application()).router.add_post("/v1/chat/completions", self._complete)
        options = {"sock": listener, "handle_signals": False, "print": None, "access_log": None, "backlog": 4096}
        threading.Thread(target=web.run_app, args=(app,), kwargs=options, daemon=True).start()

    def learn(self, opening: str, case) -> None:
        """The model named `reference` plays this case's reference path when it is shown this opening."""
        self._paths[opening] = [turn.model_dump_json() for turn in case.reference_turns()]

    async def _complete(self, request: web.Request) -> web.Response:
        due = asyncio.get_running_loop().time() + self.latency
        self.calls, self._at_once = self.calls + 1, self._at_once + 1
        self.most_at_once = max(self.most_at_once, self._at_once)
        raw = await request.read()
        body = json.loads(raw)
        model, messages = body["model"], body["messages"]
        if model == "reference":
            text = [*self._paths[messages[1]["content"]][len(messages) // 2 - 1 :], '{"eos": true}'][0]
        else:
            text = json.dumps(answer(body))
        await asyncio.sleep(due - asyncio.get_running_loop().time())
        self._at_once -= 1
        read, written = len(raw) // 4, len(text) // 4
        return web.json_response(
            {
                "id": "call",
                "object": "chat.completion",
                "created": 0,
                "model": model,
                "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}],
                "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
            }
        )
