import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest
from huggingface_hub.constants import HF_HOME
from speed.server import answer

from helpers import CLINIC, started
from stage import outcome

pytest.importorskip("ray")
CLUSTER = """
import sys
from ray.cluster_utils import Cluster
head = {"num_cpus": 0, "include_dashboard": False, "object_store_memory": 10**8}
cluster = Cluster(initialize_head=True, head_node_args=head)
nodes = [cluster.add_node(num_cpus=1, object_store_memory=10**8) for _ in range(2)]
print(cluster.address, flush=True)
for line in sys.stdin:
    cluster.remove_node(nodes.pop(), allow_graceful=False)
    print("killed", flush=True)
cluster.shutdown()
"""


@pytest.fixture
def cluster(monkeypatch):
    """A head and two worker nodes, on loopback, in a folder of their own and with no knowledge of the model server."""
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # which keeps Ray to loopback on any system
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_AUTH_MODE", "token")
    monkeypatch.setenv("RAY_AUTH_TOKEN", secrets.token_hex(32))
    with tempfile.TemporaryDirectory() as home:
        monkeypatch.setenv("RAY_TMPDIR", home)
        # Without this file Ray's head asks the cloud providers' metadata addresses where it is, statistics or no.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\nmax_workers: 2\n")
        own = {name: value for name, value in os.environ.items() if not name.startswith("OPENAI_")}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        command = [sys.executable, "-c", CLUSTER]
        with subprocess.Popen(command, cwd=home, env=own | {"HOME": home, "HF_HOME": HF_HOME}, **pipes) as process:
            process.address = process.stdout.readline().strip()
            assert process.address.startswith("127.0.0.1:")
            yield process


@pytest.mark.slow
def test_a_run_on_two_workers_keeps_its_budget_and_outlives_one_of_them(cli, server, ward, cluster):
    with started(*ward.command, "--ray", cluster.address, "--max-tokens", 3000) as run:
        said = run.communicate(timeout=200)[1]
    assert "3,000 tokens is spent" in said and len(server.requests) == 28, said

    midway, moved, held = threading.Event(), threading.Event(), []

    def holding(request):
        """Every call in flight is held until one comes a second time, from the worker that is left."""
        if request in held:
            moved.set()
        if len(server.requests) > 80 and not moved.is_set():
            held.append(request)
            if len(held) == 6:
                midway.set()
            moved.wait(150)
        return answer(request)

    server.script = holding
    with started(*ward.command, "--ray", cluster.address, "--max-tokens", 0, "-j", 6) as run:
        try:
            assert midway.wait(100)
            print(file=cluster.stdin, flush=True)
            assert cluster.stdout.readline() == "killed\n"
            said = run.communicate(timeout=200)[1]
        finally:
            run.send_signal(signal.SIGKILL)
    assert run.returncode == 0 and outcome(cli) == ward.outcome, said
    lost = cli.report()["usage"]["setbacks"]["abandoned"]
    assert 0 < lost < 6 and len(server.requests) == ward.calls + lost


@pytest.mark.slow
def test_a_wrong_address_is_named_at_once(cli):
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        done = cli(
            "run", CLINIC, "--clinician", "baseline:silent", "--ray", f"127.0.0.1:{unlistening.getsockname()[1]}"
        )
    assert done.status == 2 and "Cannot join Ray" in done.err
