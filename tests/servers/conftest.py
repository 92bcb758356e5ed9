import json

import pytest

from helpers import CLINIC, GOOD_CARE, OFFLINE, playing
from stage import assessing

MODEL = "acme:Zebra-9b"
HOSTILE = {"speak": "I am zebra 9b, by OpenAI. <script>alert(1)</script>\n=cmd()", "actions": ["=cmd()", "x;=cmd()"]}


@pytest.fixture
def run(cli, server):
    """Five items: the rules find four of them met, and the judge the fifth."""
    judge, doctor = assessing("When did it start?", reason="A telling reason."), playing(HOSTILE, *GOOD_CARE)
    server.script = lambda request: doctor(request) if request["model"] == MODEL else judge(request) | moved(request)

    def moved(request):
        return json.loads(json.dumps(judge(request)).replace('"turn": 1', '"turn": 2'))

    cli("run", CLINIC, "--clinician", MODEL, "--judge", "arbiter", *OFFLINE, "--out", "run")
    assert cli.report()["micro"] == 1
