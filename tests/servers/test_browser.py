import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from synthetic import cases_of, write_run

from helpers import CLINIC, FIXTURES, GOOD_CARE, pictured_case, playing
from reviewing import TEAM
from stage import JUDGED, PROSE, exported, line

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
    first.keyboard.press("ArrowDown")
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
    expect(page.locator("#viewed .reason", has_text=": met.")).to_contain_text(ATTACK)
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


@pytest.mark.slow
def test_the_report_shows_an_encounter_s_image(shell, server, visit):
    server.script = playing({"speak": "", "actions": ["Chest X-ray", "Wait for results"], "eos": False})
    shell("run", pictured_case(Path()), "--clinician", "doctor", "--out", "run")
    shell("report", "run", "--html", "report.html")
    page = visit(Path("report.html").resolve().as_uri(), offline=True)
    page.locator("#rows a").click()
    expect(page.locator("img.finding")).to_have_js_property("naturalWidth", 64)


PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}


def latest_marks(shell):
    return {mark["question"]: (mark["choice"], mark["evidence"], mark["note"]) for mark in exported(shell)[0]["marks"]}


@pytest.mark.slow
def test_a_citation_and_a_note_go_with_the_question_just_answered_by_mouse_or_by_keys(shell, serve, visit):
    shell("run", CLINIC, "--clinician", "baseline:reference", "--out", "run")
    start(page := visit(serve("run", *TEAM).links["First"]), "2")
    page.locator('[data-line="0"]').click()
    page.keyboard.type("nNot asked\n1t")
    expect(page.locator('[data-line="0"]')).to_be_focused()
    page.keyboard.press("End")
    expect(last := page.locator("[data-line]").last).to_be_in_viewport()
    for key in "Space", "Escape", "1", "ArrowUp", "2":
        page.keyboard.press(key)
    page.locator('[data-question="rubric.3"] button').first.click()
    page.locator(".question.current").focus()
    page.keyboard.press("Enter")
    expect(page.locator('[data-question="rubric.4"]')).to_be_focused()
    page.locator('[data-question="rubric.3"] button').first.click()
    page.keyboard.press("2")
    saved(page, "5 of 5")
    assert latest_marks(shell) == {
        "rubric.0": ("not_met", [0], "Not asked"),
        "rubric.1": ("met", [int(last.get_attribute("data-line"))], ""),
        "rubric.2": ("not_met", [], ""),
        "rubric.3": ("met", [], ""),
        "rubric.4": ("not_met", [], ""),
    }


@pytest.mark.slow
def test_a_phone_has_the_hint_and_the_heading_in_view_and_is_not_asked_what_is_moot(shell, serve, visit):
    shell("run", FIXTURES / "episode.yaml", "--clinician", "baseline:reference", "--out", "run")
    start(page := visit(serve("run", *TEAM).links["First"], **PHONE))
    page.locator('[data-question="opportunity.0.impact"]').evaluate("(each) => each.scrollIntoView()")
    page.locator("[data-line]").last.scroll_into_view_if_needed()
    expect(page.get_by_role("heading", name="Opportunity 1")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_text("Tap", exact=True)).to_be_in_viewport()
    page.locator('[data-question="opportunity.0.completion"]').get_by_role("button", name="Never arose").tap()
    expect(page.locator('[data-question="opportunity.0.acted"] .choices')).to_be_hidden()
    saved(page, "3 of 19")


@pytest.mark.slow
def test_orders_are_entered_and_previewed_and_a_draft_lasts_until_it_is_played(serve, visit):
    page = visit(serve("--cases", CLINIC, "--reviewer", "First").links["First"])
    page.get_by_text("See a patient").click()
    stale = page.context.new_page()
    stale.goto(page.url)
    page.get_by_label("Say").fill("I'll get an ECG.")
    page.get_by_label("Order", exact=True).fill("azith")
    page.keyboard.press("Enter")
    expect(page.locator(".order")).to_contain_text("Would be sent back")
    page.get_by_label("Dose").fill("500 mg")
    page.get_by_label("Route").fill("oral")
    page.keyboard.press("Enter")
    page.reload()
    expect(page.locator(".order")).to_contain_text("Will be placed: Azithromycin, 500 mg by mouth")
    expect(page.locator("#hint")).to_contain_text("ECG")
    page.get_by_role("button", name="Send").click()
    expect(page.locator(".timeline")).to_contain_text("Azithromycin: 500 mg by mouth, given")
    expect(page.get_by_label("Say")).to_be_empty()
    expect(page.locator(".order")).to_have_count(0)

    stale.get_by_label("Say").fill("Do you smoke?")
    stale.get_by_role("button", name="Send").click()
    expect(stale.locator("#problem")).to_contain_text("Not sent")
    stale.reload()
    expect(stale.get_by_label("Say")).to_have_value("Do you smoke?")
    stale.get_by_label("Diagnosis").fill("Pneumonia")
    for text in "End early", "End the encounter":
        stale.get_by_text(text, exact=True).click()
    stale.locator(".verdict", has_text="Diagnoses pneumonia").get_by_text("Show evidence").click()
    expect(stale.locator(".cited")).to_contain_text("Pneumonia")


@pytest.mark.slow
def test_a_comment_is_left_on_a_folded_part_and_shown_there(serve, visit):
    page = visit(serve("--cases", CLINIC, "--reviewer", "First").links["First"])
    page.get_by_text("Choose a case").click()
    page.locator("td a").click()
    page.locator('[id="rubric.1"]').get_by_role("link", name="Allergies").click()
    page.get_by_label("Comment on history.allergies").click()
    page.get_by_label("Your comment").fill("Say how long ago.")
    page.get_by_role("button", name="Save").click()
    expect(page.locator('[id="history.allergies"] .comment')).to_be_in_viewport()


@pytest.mark.slow
def test_the_report_finds_titles_diagnoses_and_words_and_sets_two_runs_side_by_side(shell, visit):
    for name in "reference", "silent":
        shell("run", CLINIC, FIXTURES / "episode.yaml", "--clinician", f"baseline:{name}", "--out", name)
    shell("report", "reference", "silent", "--html", "report.html")
    page = visit(Path("report.html").resolve().as_uri())
    for words, count in (
        ("turns bad", 2),
        ("PNEUMONIA", 2),
        ("can't shake", 2),
        ("data-line", 0),
        ("closes my throat", 1),
    ):
        page.get_by_label("Search").fill(words)
        expect(page.locator("#count")).to_have_text(f"{min(count, 1)}–{count} of {count}")
    page.locator("#rows a").click()
    page.get_by_label("Read beside").select_option(label="Beside baseline:silent, seed 0")
    expect(page.locator("#viewed h2")).to_have_text(["baseline:reference, seed 0", "baseline:silent, seed 0"])
    page.keyboard.press("Escape")
    expect(page.locator("#missed tr", has_text="Gets it to him").first.locator(".short")).to_have_text(["0/1", "1/1"])
    page.get_by_label("Search").fill("episode coupon")
    page.locator("#rows a").first.click()
    page.locator(".verdict", has_text="Mends the prescription").get_by_text("Show evidence").click()
    expect(page.locator(".cited", has_text="Status of Furosemide")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_every_page_fits_its_screen_and_has_no_serious_fault_of_accessibility(shell, serve, host, visit, screen):
    def check(page):
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        faults = Axe().run(page).response["violations"]
        assert [each["id"] for each in faults if each["impact"] in ("serious", "critical")] == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth") <= screen["viewport"]["width"], page.url

    for name in "reference", "silent":
        shell("run", FIXTURES / "episode.yaml", "--clinician", f"baseline:{name}", "--out", name)
    serving = serve("silent", "--cases", PROSE, *TEAM)
    check(page := visit(serving.links["First"], **screen))
    page.get_by_text("See a patient").click()
    page.get_by_label("Order", exact=True).fill("furosemide")
    page.keyboard.press("Enter")
    expect(page.locator(".order")).to_contain_text("Would be sent back")
    check(page)
    page.get_by_text("End the encounter").click()
    expect(page.locator(".verdict").first).to_be_visible()
    check(page)
    page.goto(f"{serving.url}cases")
    for url in (
        page.url,
        f"{serving.url}grade",
        f"{serving.url}gone",
        *page.locator("td a").evaluate_all("(all) => all.map((each) => each.href)"),
    ):
        page.goto(url)
        check(page)
    shell("report", "reference", "silent", "--html", "report.html", "--summary", "summary.html")
    for name in "summary.html", "report.html":
        check(page := visit(Path(name).resolve().as_uri(), **screen))
    page.locator("#rows a").first.click()
    expect(page.locator(".verdict").first).to_be_visible()
    check(page)
    check(visit(host(CLINIC).url, **screen))
