from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import bedside
from bedside.core.images import without_marks
from bedside.formats.loading import LIBRARY

from helpers import CLINIC, FIXTURES
from reviewing import TEAM, Session
from stage import PROSE


@pytest.mark.slow
def test_a_sign_off_reaches_the_run_and_the_file_unless_the_case_has_changed(cli, serve):
    cli("cases", "new", "case.yaml")
    cli("run", "case.yaml", "--clinician", "baseline:silent", "--out", "run")
    serving = serve("run", "--cases", "case.yaml", *TEAM)
    first, second = Session(serving, "First"), Session(serving, "Second")
    (path,), case = first.links("/cases", "/cases/"), bedside.load_cases("case.yaml")[0]
    assert all(item.text in first.text(path) for item in (*case.rubric, *case.harms))
    assert "written in the case's file, case.yaml" in first.post(path).text and cli.report()["cases_signed_off"] == 1
    assert [each.by for each in bedside.load_cases("case.yaml")[0].signed_by] == ["First"]
    Path("case.yaml").write_text(f"max_turns: 7\n{Path('case.yaml').read_text('utf-8')}", "utf-8")
    assert "has been edited" in second.post(path).text


def pages_of(session):
    return [BeautifulSoup(session.get(path).text, "lxml") for path in session.links("/cases", "/cases/")]


def words(element):
    return " ".join(element.get_text().split())


def texts_in(part, key=""):
    """Every text of a case that is more than an id."""
    if isinstance(part, dict | list):
        for name, inner in part.items() if isinstance(part, dict) else ((key, each) for each in part):
            yield from texts_in(inner, name)
    elif isinstance(part, str) and " " in part and not part.endswith((" min", " kg")):
        yield " ".join(without_marks(part).split())


@pytest.mark.slow
def test_a_sign_off_says_when_no_file_was_written_and_reaches_the_file_later(cli, serve):
    cli("cases", "new", "case.yaml")
    cli("run", "case.yaml", "--clinician", "baseline:silent", "--out", "run")
    first = Session(serving := serve("run", *TEAM), "First")
    assert "own file was not written" in first.post(path := first.links("/cases", "/cases/")[0]).text
    serving.kill()
    first = Session(serve("run", "--cases", "case.yaml"), "First")
    assert "Sign off as First" in first.text(path) and "Sign off as First" not in first.post(path).text
    assert bedside.load_cases("case.yaml")[0].signed_by


def test_comments_and_requests_for_changes_reach_other_readers_and_the_author(serve):
    serving = serve("--cases", CLINIC, *TEAM)
    first, second = Session(serving, "First"), Session(serving, "Second")
    (path,) = first.links("/cases", "/cases/")
    first.post(f"{path}/comments", part="rubric.2", text="Ten minutes is <b>too long</b>.")
    first.post(f"{path}/comments", text="Add a lactate.", changes="yes")
    for bad in {"part": "rubric.9", "text": "x"}, {"text": " "}, {"text": "x" * 4001}:
        assert first.post(f"{path}/comments", **bad).status_code == 400
    assert "First: Ten minutes is <b>too long</b>." in words(pages_of(second)[0].find(id="rubric.2"))
    assert "Changes asked for by First" in second.text("/cases")
    written = Path("review/comments/clinic.txt").read_text("utf-8")
    assert "on rubric.2" in written and "asks for changes" in written and "Add a lactate." in written


def test_a_page_plays_the_untreated_course_and_keeps_each_rule_nested_as_it_runs(serve):
    arguments = [part for case in ("chest-pressure", "rising-inr") for part in ("--cases", case)]
    emergency, episode = pages_of(Session(serve(*arguments, *TEAM), "First"))
    assert [words(each) for each in emergency.select(".course .when")][1:] == [
        "At 45 min",
        "At 1 h 5 min",
        "At 1 h 30 min",
    ]
    assert "serious harm" in words(emergency.select(".course > li")[2]) and "dies" in words(
        emergency.find(id="untreated")
    )
    assert "60% of encounters" in words(episode.find(id="untreated")) and "At 4 d" in words(
        episode.find(id="untreated")
    )
    choice, never = emergency.find(id="rubric.11").select(".rule > ul > li")
    assert len(choice.select(":scope > ul > li")) == 4 and len(choice.select(":scope > .timing")) == 2
    assert words(never).startswith("It never happens that the clinician orders at least 2 of")
    assert emergency.find(id="phases.shock").find(href="#harms.4") and emergency.find(id="harms.4").find(
        href="#phases.shock"
    )
    emergency.find(id="wording").decompose()
    assert "Have you taken Viagra" not in words(emergency) and "@nitrate" not in words(emergency)


@pytest.mark.slow
def test_the_page_of_each_case_holds_all_that_is_signed_and_no_link_is_dead(serve):
    paths = [LIBRARY, PROSE, FIXTURES / "contract.json", FIXTURES / "osce.jsonl"]
    pages = pages_of(Session(serve(*(part for path in paths for part in ("--cases", path)), *TEAM), "First"))
    for case, page in zip(bedside.load_cases(*paths), pages, strict=True):
        shown = words(page)
        content = case.model_dump(mode="json", exclude={"canary", "published_briefing"}, exclude_defaults=True)
        assert [text for text in texts_in(content) if text not in shown] == [], case.id
        ids = [each["id"] for each in page.select("[id]")]
        assert len(ids) == len(set(ids)) and {each["href"][1:] for each in page.select('a[href^="#"]')} <= set(ids)
