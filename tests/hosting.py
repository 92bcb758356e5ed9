"""A real `bedside serve` on loopback, an entrant's requests to it, and a wire that can be listened to."""

import json
import os
import secrets
import select
import socket
import socketserver
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import httpx

from helpers import CLINIC


def write_suite(folder, count, split="test"):
    """Copies of the clinic whose opening varies with the seed."""
    Path(folder).mkdir()
    for number in range(count):
        text = CLINIC.read_text().replace("\nopening: ", "\nopening: Ticket $ticket. ")
        own = f"split: {split}\ncanary: canary-of-the-suite\nauthor: Secret source {number}\n"
        Path(folder, f"private-{number}.yaml").write_text(f"{own}vary: {{ticket: 1 to 999999}}\n{text}")
    return folder


class Hosting:
    def __init__(self, *arguments):
        self.arguments, self.port, self.logged = arguments, 0, Path(f"server-{secrets.token_hex(4)}.log").absolute()
        self.start()

    def start(self, *arguments):
        """On the port that it had."""
        self.arguments = arguments or self.arguments
        command = ["serve", *self.arguments, "--state", "state", "--port", self.port]
        with self.logged.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "bedside", *map(str, command)], stdout=subprocess.PIPE, stderr=log, text=True
            )
        said = self.process.stdout.readline()
        assert said, self.log
        self.hash, self.url = said.split()[1], self.process.stdout.readline().strip()
        self.port = httpx.URL(self.url).port

    def restart(self, *arguments):
        self.kill()
        self.start(*arguments)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    @property
    def log(self):
        return self.logged.read_text()


class Entrant:
    def __init__(self, cli, host, name, *limits):
        self.token = cli("token", "add", name, "--state", "state", *limits).out.strip()
        headers = {"Authorization": f"Bearer {self.token}"}
        self.http = httpx.Client(base_url=f"{host.url}/v1", headers=headers, trust_env=False, timeout=60)
        self.environment = os.environ | {"BEDSIDE_TOKEN": self.token}

    def apply(self, label="model", key=None):
        return self.http.post("/submissions", json={"key": key or secrets.token_hex(16), "label": label})

    def begin(self, label="model"):
        return f"/submissions/{self.apply(label).json()['id']}"

    def open(self, submission, place=1):
        return self.http.put(f"{submission}/encounters/{place}")

    def turn(self, submission, number, place=1, **turn):
        return self.http.put(f"{submission}/encounters/{place}/turns/{number}", json=turn)

    def scores(self, submission):
        self.http.post(f"{submission}/finish", json={"abandon": True})
        return until(lambda: self.http.get(submission).json()["scores"])


def until(found, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := found()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def owners_view(cli):
    return json.loads(cli("suite", "show", "--state", "state", "--json").out)


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        wire = self.server
        with socket.create_connection(("127.0.0.1", wire.target)) as far, suppress(OSError):
            for each in far, self.request:
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            wire.streams.append(heard := bytearray())
            while True:
                source = select.select([self.request, far], [], [])[0][0]
                if not (data := source.recv(65536)) or (source is far and wire.loses(data)):
                    return
                heard += data if source is far else b""
                (self.request if source is far else far).sendall(data)


class Wire(socketserver.ThreadingTCPServer):
    """Stands between an entrant and the server, keeps each byte of the answers, and hangs up on those it `loses`."""

    daemon_threads = True

    def __init__(self, host, loses=lambda data: False):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target, self.loses, self.streams = host.port, loses, []
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
