"""How long `bedside report` takes on ten runs, beside merely parsing their rows. docs/comparing.md has the method.

python benchmarks/reports.py [--encounters N N ...] [--html]
"""

import argparse
import json
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from synthetic import cases_of, write_run

RUNS = 10
ROWS = [
    "SELECT grade FROM encounters",
    "SELECT votes FROM judgments",
    "SELECT body FROM cases",
    "SELECT reply FROM calls",
]


def _parsing(folders: list[Path]) -> float:
    start = time.perf_counter()
    for folder in folders:
        with closing(sqlite3.connect(folder / "run.sqlite")) as db:
            for (text,) in (row for query in ROWS for row in db.execute(query)):
                json.loads(text)
    return time.perf_counter() - start


def _reporting(*arguments: object) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "bedside", "report", *map(str, arguments)], check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encounters", type=int, nargs="+", default=[1638, 16380])
    parser.add_argument("--html", action="store_true", help="also time the page, at the first size")
    options = parser.parse_args()
    for count in options.encounters:
        with tempfile.TemporaryDirectory() as scratch:
            cases, page = cases_of(count, words=2000), Path(scratch, "report.html")
            folders = [
                write_run(Path(scratch, str(n)), f"model-{n}", 0.4 + n / 30, cases, turns=8) for n in range(RUNS)
            ]
            parsing, reporting = _parsing(folders), _reporting(*folders)
            print(f"{RUNS} runs of {count:,}: {reporting:.1f} s, {reporting / parsing:.1f} times parsing", flush=True)
            if options.html and count == options.encounters[0]:
                print(
                    f"  with --html: {_reporting(*folders, '--html', page):.1f} s, {page.stat().st_size / 1e6:.0f} MB"
                )
                _reporting(*folders, "--summary", page)
                print(f"  with --summary: {page.stat().st_size / 1e6:.1f} MB")
