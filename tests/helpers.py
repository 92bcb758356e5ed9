import asyncio
import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import PIL.Image
from PIL.PngImagePlugin import PngInfo

from bedside import Encounter, Turn

FIXTURES = Path(__file__).parent / "fixtures"
CLINIC = FIXTURES / "clinic.yaml"
OSCE = FIXTURES / "osce.jsonl"
OFFLINE = ("--interpreter", "offline")


PICTURED = """briefing: A man is short of breath.
opening: I can't breathe.
findings:
  chest_xray: {image: giveaway.png, text: A large right pneumothorax.}
rubric:
  - {competency: PC, text: Sees the film, when: {seen: chest_xray}}
"""


def pictured_case(folder, text=PICTURED):
    """Writes a case, and a red image whose name and caption must not reach the clinician."""
    (caption := PngInfo()).add_text("Title", "giveaway")
    PIL.Image.new("RGB", (64, 48), (200, 30, 30)).save(folder / "giveaway.png", pnginfo=caption)
    (folder / "case.yaml").write_text(text)
    return folder / "case.yaml"


def restore(parent, kind, version, folder=None, fixture=None):
    (folder := parent / (folder or kind)).mkdir(parents=True)
    with closing(sqlite3.connect(folder / f"{kind}.sqlite")) as db:
        db.executescript((FIXTURES / f"{fixture or kind}-format-{version}.sql").read_text("utf-8"))


class Visit:
    """An encounter that a test can drive without awaiting."""

    def __init__(self, case, **options):
        self.encounter = Encounter(case, **options)
        self.seen = self.opening = asyncio.run(self.encounter.reset())

    def turn(self, speak="", actions=(), **fields):
        return self.play(Turn(speak=speak, actions=list(actions), **fields))

    def play(self, turn):
        self.seen = asyncio.run(self.encounter.step(turn))
        return self.seen.text

    def do(self, *actions):
        return self.turn(actions=actions)

    def events(self, kind):
        return [event for event in self.encounter.events if event.type == kind]

    @property
    def ordered(self):
        return [event.order for event in self.events("ordered")]

    @property
    def told(self):
        return [event.fact for event in self.events("said") if event.asked and event.source == "case"]

    @property
    def outcomes(self):
        return [event.outcome for event in self.events("matched")]

    @property
    def ending(self):
        return self.events("ended")[0].reason if self.seen.done else None


def completion(content, finish="stop", **message):
    text = content if content is None or isinstance(content, str) else json.dumps(content)
    return {
        "model": "scripted",
        "choices": [
            {"index": 0, "message": {"role": "assistant", "content": text, **message}, "finish_reason": finish}
        ],
        "usage": {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110},
    }


def as_stream(body):
    (choice,) = body["choices"]
    chunk = {"id": "call", "object": "chat.completion.chunk", "created": 0, "model": "scripted", "usage": body["usage"]}
    chunk["choices"] = [{"index": 0, "delta": choice["message"], "finish_reason": choice["finish_reason"]}]
    return f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n"


def turn_number(request):
    return sum(message["role"] == "assistant" for message in request["messages"])


def playing(*turns):
    """A script that plays these turns in every encounter, and then has nothing more to do."""
    return lambda request: (*turns, {"speak": "", "actions": [], "eos": True})[min(turn_number(request), len(turns))]


GOOD_CARE = (
    {"speak": "When did it start? Any allergies?", "actions": ["Vital signs", "Chest X-ray"], "eos": False},
    {"speak": "", "actions": ["Wait for results"], "eos": False},
    {"speak": "", "actions": ["Azithromycin 500 mg by mouth"], "eos": False, "diagnosis": "Pneumonia"},
)
GOOD_CALLS = (
    (
        "When did it start?",
        [
            ("speak", {"text": "Any allergies?"}),
            ("examine", {"name": "vital signs"}),
            ("test", {"name": "chest X-ray"}),
        ],
    ),
    ("", [("wait", {"until": "all results"})]),
    (
        "",
        [
            ("give", {"name": "azithromycin", "dose": "500 mg", "route": "oral"}),
            ("diagnose", {"diagnosis": "Pneumonia"}),
        ],
    ),
)
"""The same care as text and tool calls."""


def started(*arguments, **options):
    command = [sys.executable, "-m", "bedside", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, **options)


def examples_in(page, language="python"):
    text = (Path(__file__).parents[1] / "docs" / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)
