"""Bedside's overhead beside its peers', and how it grows. docs/speed.md has the method.

python benchmarks/speed [inspect] [authored] [steps] [scale] [--peers ENVIRONMENT]
"""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from server import Server, write_scenarios
from steps import time_steps

import bedside

JOBS, TURNS, LATENCY, ENCOUNTERS = 100, 8, 0.2, 500
PEERS = ["inspect-ai==0.3.298", "openai==3.76.1"]
ROLES = ["--clinician", "doctor", "--patient", "actor", "--environment", "room", "--max-turns", TURNS]
# A child's peak memory starts from that of whatever forked it, so a small process forks it and reports.
METER = """
import os, subprocess, sys
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Use(NamedTuple):
    calls: int
    wall: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        each = 1000 * self.cpu / self.calls
        return f"{self.calls:,} calls, {each:.2f} ms of CPU a call, {self.megabytes:.0f} MB, {self.wall:.1f} s"


class Bench:
    def __init__(self, scratch: Path, peers: Path | None) -> None:
        self.server, self.scratch, self._peers = Server(), scratch, peers

    def bedside(self, *arguments: object) -> Use:
        return self._use(
            sys.executable, "-m", "bedside", "run", *arguments, "--out", tempfile.mkdtemp(dir=self.scratch)
        )

    def peer(self, *arguments: object) -> Use:
        if not self._peers:
            self._peers = self.scratch / "peers"
            subprocess.run([sys.executable, "-m", "venv", self._peers], check=True)
            subprocess.run([self._peers / "bin" / "pip", "install", "--quiet", *PEERS], check=True)
        return self._use(self._peers / "bin" / "python", Path(__file__).with_name("peers.py"), *arguments)

    def _use(self, *command: object) -> Use:
        settings = {f"{name}_BASE_URL": self.server.url for name in ("OPENAI", "BENCH")}
        settings |= {f"{name}_API_KEY": "none" for name in ("OPENAI", "BENCH")}
        before, start = self.server.calls, time.perf_counter()
        metered = [sys.executable, "-c", METER, *map(str, command)]
        done = subprocess.run(metered, env=os.environ | settings, capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stderr)
        return Use(self.server.calls - before, time.perf_counter() - start, *map(float, done.stdout.split()))


def against_inspect(bench: Bench) -> None:
    cases, bench.server.latency = write_scenarios(bench.scratch / "few", ENCOUNTERS), LATENCY
    ours, theirs = (
        bench.bedside(cases, *ROLES, "-j", JOBS),
        bench.peer("inspect", cases, bench.scratch / "logs", JOBS, TURNS),
    )
    for name, use in ("Bedside", ours), ("Inspect", theirs):
        print(f"{name}: {use}, {use.wall / (use.calls * LATENCY / JOBS):.2f} times the ideal")
    print(f"Bedside uses {ours.cpu / ours.calls / (theirs.cpu / theirs.calls):.3f} of Inspect's CPU a call")


def authored_turns(bench: Bench, fewer: int = 5, more: int = 25) -> None:
    """The difference between two runs leaves out start-up, and the first sight of each wording."""
    bench.server.latency = LATENCY
    for case, seed in ((case, seed) for case in bedside.load_cases() for seed in range(more)):
        encounter = bedside.Encounter(case, seed=seed)
        bench.server.learn(asyncio.run(encounter.reset()).text, encounter.case)
    # Twins open alike, so the server could not tell which of their paths to play.
    cases = [case.id for case in bedside.load_cases() if not case.twin]
    ours = [
        bench.bedside(*cases, "--clinician", "reference", "-j", JOBS, "--repeats", count) for count in (fewer, more)
    ]
    theirs = [bench.peer("sdk", use.calls, JOBS) for use in ours]
    turn, call = (1000 * (big.cpu - small.cpu) / (big.calls - small.calls) for small, big in (ours, theirs))
    print(f"An authored turn: {turn:.2f} ms of CPU. A bare SDK call: {call:.2f} ms. Ratio: {turn / call:.2f}")


def scale(bench: Bench) -> None:
    cases, bench.server.latency = write_scenarios(bench.scratch / "many", 1638), 0.05
    small, big = (bench.bedside(cases, *ROLES, "--judge", "judge", "-j", JOBS, "--repeats", count) for count in (1, 10))
    print(f"1,638 encounters: {small}\n16,380 encounters: {big}")
    print(f"{big.wall / small.wall:.1f} times the time, and {big.megabytes / small.megabytes:.2f} times the memory")
    bench.server.latency = 2
    wide = bench.bedside(cases, *ROLES, "-j", 1000, "--limit", 1000)
    print(f"With -j 1000 and 2 s a call: {wide}; {bench.server.most_at_once:,} calls were in flight at once")


if __name__ == "__main__":
    parts = {"inspect": against_inspect, "authored": authored_turns, "steps": lambda _: time_steps(), "scale": scale}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default all")
    parser.add_argument(
        "--peers", type=Path, help=f"an environment that has {' and '.join(PEERS)}; by default a new one"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), options.peers)
        for name in options.parts or parts:
            parts[name](bench)
