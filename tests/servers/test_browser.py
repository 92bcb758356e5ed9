import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from synthetic import cases_of, write_run

from helpers import CLINIC, GOOD_CARE, playing
from reviewing import TEAM
from stage import JUDGED, exported, line

MODEL = "zebra-9b"
ATTACK = "</script><script>window.struck = 1</script><img src=x onerror='window.struck = 1'>"
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    named = os.environ.get("BEDSIDE_CHROMIUM")
    if not (path := named or next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)):
        pytest.skip("Chromium is not on PATH, and BEDSIDE_CHROMIUM does not name it")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def shell(cli):
    """The command, on a thread of its own, since Playwright keeps an event loop running on this one."""
    with ThreadPoolExecutor(1) as pool:

        def call(*arguments):
            return pool.submit(cli, *arguments).result()

        call.report = cli.report
        yield call


@pytest.fixture
def visit(browser):
    """With the pages' own policy set aside if asked, so that escaping is tested alone."""
    contexts, errors = [], []

    def opened(url, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        page.goto(str(url))
        return page

    yield opened
    for context in contexts:
        context.close()
    assert errors == []


def start(page, keys=""):
    page.get_by_role("link", name="Start").click()
    expect(page.locator(".question.current")).to_be_focused()
    for key in keys:
        page.keyboard.press(key)


def saved(page, answered):
    expect(page.locator("#status")).to_have_text(f"{answered} answered · Saved")


@pytest.mark.slow
def test_two_reviewers_disagree_and_are_adjudicated_and_a_kill_loses_nothing(shell, server, serve, visit):
    server.script = playing({"speak": f"I am {MODEL}.", "actions": []}, *GOOD_CARE)
    shell("run", CLINIC, "--clinician", MODEL, "--out", "run")
    serving = serve("run", *TEAM)
    first, second = visit(serving.links["First"]), visit(serving.links["Second"])
    start(first, "1111")
    first.get_by_text("How this was read").first.click()
    expect(first.get_by_text("asks for allergies")).to_be_visible()
    expect(first.locator(".cited")).to_have_count(0)
    first.locator(".question.current").focus()
    first.get_by_text("Azithromycin 500 mg by mouth").first.click()
    first.keyboard.type("nPlain enough 2 me\n1")
    saved(first, "5 of 5")
    start(second, "1111")
    saved(second, "4 of 5")
    serving.kill()

    second.keyboard.press("2")
    expect(second.locator("#status")).to_contain_text("Not saved")
    serving = serve("run", "--port", serving.url.port)
    saved(second, "5 of 5")
    first.reload()
    last = first.locator(".question").last
    expect(last.locator("[aria-pressed=true]")).to_contain_text("Met")
    last.locator("p").first.click()
    expect(last.locator("input")).to_have_value("Plain enough 2 me")
    expect(first.locator(".cited")).to_contain_text("Azithromycin")
    report = shell.report()
    assert (report["micro"], report["review"]["awaiting_adjudication"]) == (None, 1)

    assert MODEL not in second.content() and "Plain enough" not in second.content()
    assert second.goto(first.url).status == 404
    third = visit(serving.links["Third"])
    start(third, "2")
    saved(third, "1 of 1")
    third.keyboard.press("Enter")
    expect(third.get_by_text("1 of 1 done")).to_be_visible()
    report, (encounter,) = shell.report(), exported(shell)
    assert (report["micro"], report["review"]["settled"], encounter["verdicts"][4]["grader"]) == (0.8, 1, "adjudicator")
    given = {(mark["by"], mark["choice"]) for mark in encounter["marks"] if mark["question"] == "rubric.4"}
    assert given >= {("First", "met"), ("Second", "not_met"), ("Third", "not_met")}


@pytest.mark.slow
def test_markup_stays_text_in_every_page(shell, server, serve, visit):
    case = CLINIC.read_text("utf-8").replace("Explains the plan", f'"{ATTACK}"').replace("I can't shake", ATTACK)
    Path("case.yaml").write_text(f'id: "{ATTACK}"\nspecialty: "{ATTACK}"\n{case}', "utf-8")
    server.script = playing({"speak": ATTACK, "actions": [ATTACK], "diagnosis": ATTACK})
    shell("run", "case.yaml", "--clinician", f"<script>window.struck = 1</script>{MODEL}", "--out", "run")
    serving = serve("run", "--reviewer", "<img src=x onerror=window.struck=1>", "--reviewer", "Second")
    page = visit(next(iter(serving.links.values())), bypass_csp=True)

    def check(page):
        expect(page.locator("body")).to_contain_text(ATTACK, ignore_case=True)
        assert page.evaluate("window.struck") is None and page.locator("img:not(.plot)").count() == 0

    page.get_by_text("See a patient").click()
    page.get_by_label("Say").fill(f"</textarea>{ATTACK}")
    page.get_by_role("button", name="Send").click()
    check(page)
    for text in "End early", "End the encounter", "Home", "Choose a case":
        page.get_by_text(text, exact=True).click()
    check(page)
    page.locator("td a").click()
    check(page)
    page.get_by_text("Home", exact=True).click()
    start(page)
    page.keyboard.type(f'n">{ATTACK}\n1')
    saved(page, "1 of 5")
    page.reload()
    check(page)
    shell("report", "run", "review/baselines/img-src-x-onerror-window-struck-1", "--html", "report.html")
    page = visit(Path("report.html").resolve().as_uri(), bypass_csp=True)
    page.locator("#rows a").first.click()
    expect(page.locator("#viewed .reason")).to_contain_text(ATTACK)
    check(page)


@pytest.mark.slow
def test_the_report_leads_from_a_verdict_or_a_catch_to_its_line_with_no_network(shell, stage, visit):
    stage.says = [line("I've been weak for 99 days.", 1, speaker="Patient")]
    shell(*JUDGED)
    shell("report", "run", "--html", "report.html")
    page = visit(Path("report.html").resolve().as_uri(), offline=True)
    assert page.evaluate("[...document.images].map((each) => each.naturalWidth > 0)") == [True] * 3
    page.locator("#guard a").first.click()
    expect(page.locator(".cited")).to_contain_text("99 days")
    page.locator(".verdict", has_text="Gives calcium").get_by_text("Show evidence").click()
    expect(page.locator(".cited")).to_contain_text("Calcium gluconate 3 g IV")
    page.keyboard.press("Escape")
    expect(page.locator("#missed")).to_contain_text("Avoids jargon")


@pytest.mark.slow
def test_a_report_of_1638_encounters_lists_finds_and_opens_them(shell, visit):
    cases = cases_of(1638)
    shell("report", write_run(Path("run"), "model", 0.5, cases), "--html", "report.html")
    page = visit(Path("report.html").resolve().as_uri())
    expect(page.locator("#count")).to_have_text("1–25 of 1,638")
    assert page.locator("*").count() < 1000
    page.get_by_label("Search").fill("CASE818/scenario1")
    page.locator("#rows a").click()
    expect(page.locator(".briefing")).to_contain_text(cases[-1].briefing)
