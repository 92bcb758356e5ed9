import json
from pathlib import Path

import pytest


@pytest.mark.slow
def test_the_demo_ends_with_a_report_that_tells_its_clinicians_apart(cli):
    done = cli("demo", "--out", "demo")
    assert done.status == 0 and "Clinician, turn 1" in done.out and "demo/report.html" in done.out
    assert "baseline:hurried" in Path("demo/report.html").read_text()
    runs = json.loads(cli("report", "demo/reference", "demo/hurried", "demo/silent", "--json").out)["runs"]
    reference, hurried, silent = (run["rules"]["micro"] for run in runs)
    assert reference == 1 > hurried > silent == 0
