import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import bedside

from helpers import examples_in

CASES = """
[sore-throat]
briefing = "Assess this student."
opening = "My throat hurts."
diagnosis = "Strep throat"
findings = { rapid_strep = "Positive." }
rubric = [{ competency = "PC", text = "Tests for strep", when = { did = "ORDER" } }]
reference = [{ actions = ["Rapid strep test"] }]
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Runs the command with the docs' reader installed, as a package of one file."""
    site = tmp_path_factory.mktemp("site")
    (site / "toml_cases.py").write_text(examples_in("python.md")[1], "utf-8")
    (info := site / "toml_cases-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: toml-cases\nVersion: 1.0\n")
    entry_points = examples_in("python.md", "toml")[0].replace("project.entry-points.", "").replace('"', "")
    (info / "entry_points.txt").write_text(entry_points)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), *sys.path])}

    def command(*arguments):
        words = [sys.executable, "-m", "bedside", *arguments]
        return subprocess.run(words, env=environment, capture_output=True, text=True, check=False)

    command.site = site
    return command


def test_another_package_adds_a_format_whose_run_then_opens_without_it(cli, installed):
    Path("cases").mkdir()
    Path("cases/mine.toml").write_text(CASES.replace("ORDER", "rapid_strep"))
    assert "not a case file" in cli("cases", "cases/mine.toml").err
    done = installed("run", "cases", "--clinician", "baseline:reference", "--out", "run")
    assert done.returncode == 0, done.stderr
    (row,) = bedside.load_run("run").encounters()
    assert (row["case"], row["score"]) == ("sore-throat", 1)
    assert "Positive." in cli("show", "run", "sore-throat").out


def test_a_reader_s_cases_are_checked_as_yaml_is(cli, installed):
    Path("mine.toml").write_text(CASES.replace("ORDER", "rapid_strepp"))
    (problem,) = json.loads(installed("check", "mine.toml", "--json").stdout)["problems"]
    assert problem["message"].startswith("mine.toml: rubric.1") and "rapid_strepp" in problem["message"]


def test_a_reader_that_cannot_be_loaded_is_named(cli, installed):
    module = installed.site / "toml_cases.py"
    source = module.read_text("utf-8")
    module.write_text("import nothing_of_the_kind")
    try:
        done = installed("cases")
    finally:
        module.write_text(source, "utf-8")
    assert done.returncode == 2 and "reader toml (toml_cases) cannot be loaded" in done.stderr
    assert "Traceback" not in done.stderr
