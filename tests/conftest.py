import json
import os
import sys
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from speed.server import answer, write_scenarios

import bedside
from bedside.cli import main

from helpers import CLINIC, as_stream, completion
from hosting import Entrant, Hosting
from reviewing import Serving
from stage import Stage, outcome

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_real_endpoint(monkeypatch):
    vendors = ("OPENAI_", "DEEPSEEK_", "ANTHROPIC_", "GOOGLE_", "GEMINI_", "AZURE_", "AWS_", "BEDSIDE_TOKEN")
    for name in [name for name in os.environ if name.startswith(vendors)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    for name in "AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE":
        monkeypatch.setenv(name, os.devnull)


@pytest.fixture(scope="session")
def clinic():
    return bedside.load_cases(CLINIC)[0]


@pytest.fixture
def case_from(tmp_path):
    def load(text, name="case.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return bedside.load_cases(tmp_path / name)[0]

    return load


@pytest.fixture(scope="session")
def public_data():
    if not (folder := os.environ.get("BEDSIDE_PUBLIC_DATA")):
        pytest.skip("BEDSIDE_PUBLIC_DATA does not name a folder of third-party data")
    return Path(folder).resolve()


@dataclass
class Finished:
    status: int
    out: str
    err: str


@dataclass
class Ward:
    command: tuple
    calls: int
    outcome: tuple


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["bedside", *map(str, arguments)])
        with pytest.raises(SystemExit) as exited:
            main()
        return Finished(exited.value.code or 0, *capsys.readouterr())

    call.report = lambda folder="run": json.loads(call("report", folder, "--json").out)["runs"][0]
    return call


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.answer({})

    def do_POST(self):
        self.answer(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

    def answer(self, request):
        self.server.requests.append(request)
        self.server.paths.append(self.path)
        self.server.keys.add(self.headers["Authorization"])
        given = self.server.script(request)
        status, body, *headers = given if isinstance(given, tuple) else (200, completion(given))
        if streamed := status == 200 and request.get("stream") and not isinstance(body, str):
            body = as_stream(body)
        payload = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.close_connection = status in ("drop", "cut")
        if status != "drop":
            self.send_response(200 if status == "cut" else status)
            self.send_header("Content-Type", "text/event-stream" if streamed else "application/json")
            self.send_header("Content-Length", str(len(payload)))
            for header in (headers[0] if headers else {"retry-after-ms": "1"}).items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(payload[: len(payload) // 2] if status == "cut" else payload)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    """An OpenAI-compatible server. Its `script` maps a request to a turn, a reply's text, or (status, body) with
    perhaps headers. The status "drop" hangs up at once, and "cut" halfway through the body."""

    request_queue_size = 128

    def handle_error(self, *_):
        if not isinstance(sys.exception(), ConnectionError):  # a run that stops drops its connections
            raise


@pytest.fixture
def server(monkeypatch):
    with Server(("127.0.0.1", 0), Handler) as running:
        running.requests, running.paths, running.keys = [], [], set()
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{running.server_port}/v1")
        yield running
        running.shutdown()


@pytest.fixture
def ward(cli, server):
    """A command for a judged run of prose and authored cases, and the outcome of carrying it out undisturbed."""
    roles = ("--clinician", "doctor", "--patient", "actor", "--environment", "room", "--judge", "judge")
    command = ("run", write_scenarios(Path("cases"), 12), CLINIC, *roles, "--max-turns", 4)
    command = (*command, "--interpreter", "offline")
    server.script = answer
    assert cli(*command, "--out", "clean").status == 0
    calls, server.requests = len(server.requests), []
    return Ward((*command, "--out", "run"), calls, outcome(cli, "clean"))


@pytest.fixture
def stage(server):
    return Stage(server)


@pytest.fixture
def serve(cli):
    started = []

    def start(*arguments):
        started.append(Serving(*arguments))
        return started[-1]

    yield start
    for each in started:
        assert each.process.returncode is not None or "Traceback" not in each.kill()


@pytest.fixture
def host(cli):
    started = []

    def start(*arguments):
        started.append(Hosting(*arguments))
        return started[-1]

    yield start
    for each in started:
        each.kill()
        assert "Traceback" not in each.log


@pytest.fixture
def entrant(cli, monkeypatch):
    """The last one made is the one that `bedside run` goes as."""
    made = []

    def make(host, name="Lab", *limits):
        made.append(Entrant(cli, host, name, *limits))
        monkeypatch.setenv("BEDSIDE_TOKEN", made[-1].token)
        return made[-1]

    yield make
    for each in made:
        each.http.close()
