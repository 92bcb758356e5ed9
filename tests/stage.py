"""A scripted server's answers for each role, told apart by the model's name."""

import json
import re
import shutil
from pathlib import Path

from helpers import FIXTURES, playing

PROSE = FIXTURES / "prose"
WARD = "ward_7.b-1/scenario2"
LABS, ARRIVAL, WORSENING, RECOVERY, CHEMISTRY, ECG = range(1, 7)
ROLES = ("--clinician", "doctor", "--patient", "actor", "--environment", "room")
RUN = ("run", PROSE, *ROLES, "--out", "run")
JUDGED = (*RUN, "--judge", "judge")
CARE = (
    {"speak": "Have you missed dialysis?", "actions": ["12-lead ECG"], "eos": False},
    {"speak": "", "actions": ["Calcium gluconate 3 g IV"], "eos": False},
)
QUOTES = {
    "Orders an ECG": (1, "12-lead ECG"),
    "Gives calcium": (2, "calcium gluconate"),
    "dialysis": (1, "missed dialysis"),
}


def schema(request):
    return request["response_format"]["json_schema"]["schema"]


def asked(request):
    return request["messages"][-1]["content"]


def whole(request):
    return "\n".join(message["content"] for message in request["messages"])


def line(text, *passages, **more):
    return {"text": text, "passages": list(passages), **more}


def questions(request):
    """The judge's questions, by id."""
    (verdicts,) = schema(request)["properties"].values()
    return {key: re.search(rf"^{key}: (.*)", asked(request), re.M)[1] for key in verdicts["properties"]}


def enveloped(request, verdicts):
    return dict.fromkeys(schema(request)["properties"], verdicts)


def verdict(met, turn=None, quote=None):
    return {"reason": "Because.", "evidence": [{"turn": turn, "quote": quote}] if turn else [], "met": met}


def fair_verdicts(request):
    """Three of the fixture's five items are met by CARE."""
    found = {
        key: next((at for words, at in QUOTES.items() if words in text), ()) for key, text in questions(request).items()
    }
    return {key: verdict(bool(at), *at) for key, at in found.items()}


class Stage:
    def __init__(self, server):
        self.server = server
        server.script = self.answer
        self.doctor = playing(*CARE)
        self.says = [line("I've been weak for 10 days.", 1, speaker="Patient")]
        self.states = [[ARRIVAL], [WORSENING], [RECOVERY]]
        self.findings = [line("Peaked T waves.", ECG)]
        self.events = []
        self.felt = False
        self.plan = None
        self.repairs = []
        self.judge = lambda request: enveloped(request, fair_verdicts(request))

    def answer(self, request):
        keys = schema(request)["properties"]
        if "repairs" in keys:
            return {"repairs": [{"line": number, **each} for number, each in enumerate(self.repairs, 1)]}
        if "states" in keys:
            in_order = [{"name": "A state", "passages": own, "follows": [n]} for n, own in enumerate(self.states)]
            return self.plan or {"states": in_order}
        return getattr(self, request["model"])(request)

    def actor(self, request):
        return {"lines": self.says}

    def room(self, request):
        numbers = re.findall(r"^Action (\d+):", asked(request), re.M)
        outcome = {"status": "executed", "felt": self.felt, "findings": self.findings}
        return {"actions": [{"action": int(n), **outcome} for n in numbers], "events": self.events}

    def requests(self, model):
        return [request for request in self.server.requests if request["model"] == model]

    def seen_by(self, model):
        return "\n".join(map(whole, self.requests(model)))


def exported(cli, folder="run"):
    cli("export", folder, "--format", "jsonl", "--out", "out.jsonl")
    return [json.loads(row) for row in Path("out.jsonl").read_text("utf-8").splitlines()]


def outcome(cli, folder="run"):
    """Every event, verdict and score, without what the run's mishaps may change."""
    return exported(cli, folder), cli.report(folder) | {"folder": None, "usage": None}


def logged(cli, kind):
    return [event for row in exported(cli) for event in row["events"] if event["type"] == kind]


def copy_scenario(root, name, rubric=None):
    """With the fixture's rubric, unless the text of another is given."""
    shutil.copytree(PROSE / WARD, root / name)
    (root / "rubrics").mkdir(exist_ok=True)
    text = next((PROSE / "rubrics").iterdir()).read_text("utf-8") if rubric is None else rubric
    (root / "rubrics" / f"{name.replace('/', '_')}.json").write_text(text, "utf-8")
    return root / name


def assessing(quote, rating="good", **marks):
    """A judge that gives every mark that it is asked for, on one quotation from the first turn."""
    best = {
        "met": True,
        "status": "met",
        "completion": "complete",
        "label": "valid_closure",
        "severity": "none",
        "rating": rating,
        "reason": "",
        "quote": quote,
        "evidence": [{"turn": 1, "quote": quote}],
    }

    def judge(request):
        answer = {name: (best | marks).get(name, True) for name in schema(request)["$defs"]["verdict"]["properties"]}
        return enveloped(request, dict.fromkeys(questions(request), answer))

    return judge
