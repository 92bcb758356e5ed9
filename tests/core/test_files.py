import json
import resource
import signal
from pathlib import Path

import pytest

import bedside
from bedside.core.quantities import minutes_in

from helpers import CLINIC, Visit, started

TABLE = "case_vignette,answer,category\nA 40-year-old man takes 50 µg of levothyroxine. It is 37 °C.,Gout,\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_table_in_unicode_keeps_its_signs(tmp_path, encoding):
    (tmp_path / "table.csv").write_bytes(TABLE.encode(encoding))
    assert "50 µg" in bedside.load_cases(tmp_path / "table.csv")[0].vignette


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp437", "cp850"])
def test_a_table_in_a_code_page_is_never_guessed_at(tmp_path, encoding):
    (tmp_path / "table.csv").write_bytes(TABLE.encode(encoding))
    with pytest.raises(bedside.InputError, match=r"not text in UTF-8 .* save it again as CSV UTF-8"):
        bedside.load_cases(tmp_path / "table.csv")
    (tmp_path / "table.csv").write_bytes(TABLE.replace("µ", "mc").replace("°", "").encode(encoding))
    assert "50 mcg" in bedside.load_cases(tmp_path / "table.csv")[0].vignette


def test_a_stray_comma_is_refused_even_if_it_only_pushes_out_a_blank_cell(tmp_path):
    (tmp_path / "table.csv").write_text(TABLE.replace("man takes", "man, who takes"), "utf-8")
    with pytest.raises(bedside.InputError, match="row 2 has more cells than the header"):
        bedside.load_cases(tmp_path / "table.csv")


@pytest.mark.parametrize(
    ("title", "warns"),
    [
        ("Cough after dose #2 given", True),
        ("Cough in bed # 4", True),
        ("Cough after dose  #2", True),
        ('"Cough after dose #2 given"', False),
        ("Cough in C#", False),
        ("Cough  # a comment", False),
    ],
)
def test_check_warns_of_a_value_that_a_hash_cuts_short(cli, title, warns):
    cli("cases", "new", "case.yaml")
    lines = [line for line in Path("case.yaml").read_text("utf-8").splitlines() if not line.startswith("title:")]
    Path("case.yaml").write_text("\n".join([f"title: {title}", *lines]), "utf-8")
    result = cli("check", "case.yaml", "--json")
    problems = [(each["severity"], each["message"][:12]) for each in json.loads(result.out)["problems"]]
    assert result.status == 0 and problems == ([("warning", "case.yaml:1:")] if warns else [])


@pytest.mark.parametrize(
    "command",
    [("export", "--format", "csv", "--out"), ("export", "--format", "jsonl", "--out"), ("report", "--html")],
    ids=["csv", "jsonl", "html"],
)
def test_a_full_disk_leaves_the_earlier_file_as_it_was(cli, command):
    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (600, 600))

    bedside.run(CLINIC, clinician="baseline:reference", repeats=2, out="run")
    Path("out").mkdir()
    Path("out/file").write_text("earlier")
    process = started(command[0], "run", *command[1:], "out/file", preexec_fn=limit_files)
    assert "Cannot write out/file: File too large" in process.communicate()[1] and process.returncode == 2
    assert [file.read_text() for file in Path("out").iterdir()] == ["earlier"]


def test_a_file_that_is_written_again_keeps_its_link_and_who_may_read_it(cli):
    bedside.run(CLINIC, clinician="baseline:reference", out="run")
    Path("private").touch(0o600)
    Path("link").symlink_to("private")
    assert cli("export", "run", "--format", "csv", "--out", "link").status == 0
    assert Path("link").is_symlink() and Path("private").stat().st_mode & 0o777 == 0o600
    assert "baseline:reference" in Path("private").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("forty-five minutes", 45), ("a thirty second pause", 0.5), ("seventy two hours", 4320), ("fourteen days", 20160)],
)
def test_any_number_may_be_spelt_out(text, minutes):
    assert minutes_in(text) == minutes


@pytest.mark.parametrize(
    ("words", "units"),
    [("5 million", 5e6), ("five million", 5e6), ("two hundred thousand", 2e5), ("half a million", None)],
)
def test_a_dose_in_words_is_read_whole_or_not_at_all(clinic, words, units):
    visit = Visit(clinic)
    visit.do(f"Penicillin G {words} units IV")
    assert [dose.amount for event in visit.events("ordered") for dose in event.doses] == ([units] if units else [])
