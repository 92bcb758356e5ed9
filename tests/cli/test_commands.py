import json
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from pylatexenc.latex2text import LatexNodes2Text

import bedside
from bedside.cli import COMMANDS

from helpers import CLINIC, GOOD_CARE, playing, restore
from stage import JUDGED, PROSE, WARD

AWKWARD = r"[a]_b|<i>*c*</i> & 5% #1 $x$ \input{y}~^"


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_its_help(cli, command):
    result = cli(command, "--help")
    assert result.status == 0 and result.out.startswith(f"Usage: bedside {command} ")


def test_the_version_is_shown_and_a_run_records_it(cli):
    assert cli("--version").out == f"bedside {bedside.__version__}\n"
    assert bedside.run(CLINIC, clinician="baseline:silent").report()["setup"]["versions"] == [bedside.__version__]


def test_show_gives_an_encounter_with_its_marks_and_the_judge_s_reasons(cli, stage):
    cli(*JUDGED, "--repeats", 2)
    shown = cli("show", "run", WARD)
    assert f"{WARD}, seed 0" in shown.out and "Peaked T waves" in shown.out and "judge: Because." in shown.out
    assert "Met 3 of 5 graded items" in shown.out and "seeds 0 to 1" in shown.err
    assert "seed 1" in cli("show", "run", WARD, "--seed", 1).out
    assert "only at 0 to 1" in cli("show", "run", WARD, "--seed", 2).err
    assert f"did you mean '{WARD}'" in cli("show", "run", WARD[:-1]).err


@pytest.mark.slow
def test_tags_and_specialties_choose_cases(cli):
    every = json.loads(cli("cases", "--json").out)
    assert [each["hash"] for each in every] == [case.digest for case in bedside.load_cases()]
    well = [each for each in every if "well" in each["tags"]]
    tagged = json.loads(cli("cases", "--tag", "Well", "--tag", "rambling", "--json").out)
    assert tagged == [each for each in every if {"well", "rambling"} & set(each["tags"])] and 0 < len(well) < len(
        tagged
    )
    specialty = well[0]["specialty"]
    cli("run", "--tag", "well", "--specialty", specialty.upper(), "--clinician", "baseline:silent", "--out", "run")
    played = [row["case"] for row in bedside.load_run("run").encounters()]
    assert played == [each["id"] for each in well if each["specialty"] == specialty]
    slip = cli("cases", "--specialty", specialty, "--specialty", "cardiolgy")
    assert slip.status == 2 and "No case has the specialty 'cardiolgy'" in slip.err
    assert "troponin" in [each["id"] for each in json.loads(cli("cases", "--orders", "trop", "--json").out)]


@pytest.mark.slow
def test_a_copy_of_a_bundled_twin_is_a_sound_case_of_its_own_and_is_never_written_over(cli):
    assert cli("cases", "copy", "limping-child-a").status == 0
    copy, original = bedside.load_cases("my-limping-child-a.yaml", "limping-child-a")
    assert (copy.id, copy.twin) == ("my-limping-child-a", "my-limping-child-a-twin")
    assert copy.model_copy(update={"twin": original.twin}).digest == original.digest
    assert cli("cases", "copy", "stomach-bug", "mine").status == 0 and not Path("mine-twin.yaml").exists()
    assert json.loads(cli("check", ".", "--json").out)["proven"] == 3
    Path("my-limping-child-a.yaml").write_text("edited")
    assert cli("cases", "copy", "limping-child-a").status == 2
    assert Path("my-limping-child-a.yaml").read_text() == "edited"
    assert "did you mean 'chest-pressure'" in cli("cases", "copy", "chest-presure").err


@pytest.fixture
def two_runs(cli, server):
    server.script = playing(*GOOD_CARE)
    bedside.run(CLINIC, clinician=AWKWARD, out="a")
    bedside.run(CLINIC, clinician="baseline:silent", out="b")


def test_markdown_tables_hold_the_figures_and_a_name_stays_text(cli, two_runs):
    markdown = cli("report", "a", "b", "--markdown").out
    tokens = MarkdownIt().enable("table").parse(markdown)
    parts = [[(child.type, child.content) for child in token.children] for token in tokens if token.children]
    assert [token.type for token in tokens].count("table_open") >= 2
    assert [("text", AWKWARD)] in parts and [("text", "1/1, 0 failed, 0 skipped")] in parts
    assert parts[-1] == [("text", f"Methods. {bedside.compare('a', 'b')['methods']}")]


def test_latex_tables_have_even_rows_and_a_name_stays_text(cli, two_runs):
    latex = cli("report", "a", "b", "--latex").out
    tables = re.findall(r"\\begin\{tabularx?\}.*?\{([lX]+)\}\n(.*?)\\end\{tabular", latex, re.S)
    assert len(tables) >= 2 and latex.isascii() and r"\input" not in latex
    for columns, body in tables:
        assert {row.count(" & ") + 1 for row in body.splitlines() if row.endswith(r"\\")} == {len(columns)}
    assert "[a]_b" in (text := LatexNodes2Text().latex_to_text(latex.split("\n\n")[-1])) and "& 5% #1 $x$" in text
    assert cli("report", "a", "--latex", "--markdown").status == 2


def test_every_report_ends_with_methods_that_tell_runs_apart(cli, stage, tmp_path):
    Path("config.yaml").write_text("roles: {clinician: {temperature: 0.3}, judge: {seed: 5}}")
    shown = cli(*JUDGED, "--config", "config.yaml", "--repeats", 2, "--seed", 4, "--max-turns", 6).out
    methods = bedside.compare("run")["methods"]
    assert " ".join(shown.split()).endswith(methods)
    expected = [
        f"doctor (temperature 0.3) with Bedside {bedside.__version__}",
        f"1 case (hash {cli.report()['setup']['cases_hash']}), each 2 times at seeds 4 to 5",
        *("at most 6 turns", "The patient was actor", "graded by judge (seed 5)"),
    ]
    assert [words for words in expected if words not in methods] == []
    cli("report", "run", "--html", "page.html")
    assert "each 2 times at seeds 4 to 5" in Path("page.html").read_text("utf-8")
    restore(tmp_path, "run", 4, "old", "priced-run")
    old, new = bedside.compare("old", "run")["methods"].split("We ran")[1:]
    assert "Bedside 0.1.0 (engine 1" in old and cli.report()["setup"]["cases_hash"] not in old + new[:40]


def test_a_role_s_own_flag_wins_over_medsp1000_s_flag_for_three(cli, server):
    def roles(*flags):
        plan = cli("run", PROSE, "--examinee-model=doctor", *flags, "--dry-run").out
        return dict(re.findall(r"^(patient|environment|judge) +(\S+)", plan, re.M))

    assert roles("--sp-env-eval-model", "all") == {"patient": "all", "environment": "all", "judge": "all"}
    mixed = roles("--patient", "own", "--sp-env-eval-model=all", "--judge", "other")
    assert mixed == {"patient": "own", "environment": "all", "judge": "other"}
    assert roles("--simulator", "own", "--sp-env-eval-model", "all")["environment"] == "own"
    assert "can only be self_critic" in cli("run", "--tts-selector", "vote").err
