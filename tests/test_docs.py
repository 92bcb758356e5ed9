import re
import shlex
from pathlib import Path

import pytest
import yaml

from helpers import GOOD_CARE, examples_in, playing
from stage import assessing, schema

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_one_place(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists() and (not anchor or anchors_in(target).count(anchor) == 1), link


def test_the_readme_lists_every_page():
    assert all(f"(docs/{page.name})" in prose_of(PAGES[0]) for page in PAGES[2:])


def keys_without_values(part):
    if isinstance(part, dict):
        return [key for key, value in part.items() if value is None] + keys_without_values(list(part.values()))
    return [key for each in part for key in keys_without_values(each)] if isinstance(part, list) else []


@pytest.mark.parametrize("page", ["cases.md", "talk.md", "episodes.md", "scores.md"])
def test_no_example_is_cut_short_by_a_comma(page):
    examples = [yaml.load(text, yaml.CSafeLoader) for text in examples_in(page, "yaml")]
    assert examples and keys_without_values(examples) == []


def test_the_episode_in_the_docs_is_sound(cli):
    Path("episode.yaml").write_text(examples_in("episodes.md", "yaml")[0])
    checked = cli("check", "episode.yaml")
    assert checked.status == 0, checked


def every_role(request):
    if request["model"] != "judge-model":
        return playing(*GOOD_CARE)(request)
    if "intents" in schema(request)["properties"]:
        return {"speech": [], "intents": []}
    return assessing("When did it start?", met=False, misread=False, right=False)(request)


@pytest.mark.slow
def test_the_worked_study_runs(cli, server):
    server.script = every_role
    Path("study.yaml").write_text(examples_in("study.md", "yaml")[0])
    commands = [
        shlex.split(line, comments=True) for block in examples_in("study.md", "sh") for line in block.splitlines()
    ]
    for command in (each for each in commands if each[0] == "bedside"):
        # A review serves until it is stopped, unless it is asked for spreadsheets.
        done = cli(*command[1:], *(["--sheets-out", "sheets"] if command[1] == "review" else []))
        assert done.status == 0, (command, done.err)
        assert "source cases" not in done.err and "With fewer than" not in done.out, command
    assert "We ran first-model" in done.out
