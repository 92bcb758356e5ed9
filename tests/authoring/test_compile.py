import json
import re
from copy import deepcopy
from pathlib import Path

import pytest
import yaml
from bs4 import BeautifulSoup

import bedside

from helpers import CLINIC, FIXTURES, Visit
from reviewing import Session
from stage import ROLES, asked, exported, whole
from teaching import Reader, saved

MATERIAL = {
    "examinee": "You are the night doctor. Ms. Okafor, 61, feels weak. This is the hyperkalemia case.",
    "sp_actor": """You missed dialysis, and have felt weak for ten days.

No fever.

Your daughter is with you. She keeps bees.""",
    "environment_controller": """On arrival: BP 148/86, HR 58. Alert, no focal weakness.

The ECG shows peaked T waves.

Chemistry: 13810219 < 244.6

If no calcium is given within 20 minutes, she arrests: BP 0/0, HR 0.

After calcium, BP 132/78, HR 74, and she feels stronger.""",
}
BRIEFING, DIALYSIS, FEVER, BEES, ARRIVAL, ECG, CHEMISTRY, ARREST, BETTER = range(1, 10)
RUBRIC = {"PC": ["Orders an ECG:\n* within $5$ min", "Gives calcium # first"], "ICS": ["Asks about dialysis", "null"]}
DRAFT = {
    "patient": {"age": "61 years", "sex": "female"},
    "giveaways": ["hyperkalemia"],
    "opening": f"I feel weak. [{DIALYSIS}]",
    "history": {
        "story": {
            "says": f"I missed dialysis, and I've felt weak for 10 days. [{DIALYSIS}]",
            "asked_by": ["Tell me what happened."],
        },
        "fever": {"says": f"No fever. [{FEVER}]", "asked_by": ["Any fever?", "Xyzzy plugh?"]},
    },
    "findings": {
        "vitals": f"bp 148/86 hr 58 [{ARRIVAL}]",
        "neurological_exam": f"Alert [{ARRIVAL}]",
        "power": f"focal weakness [{ARRIVAL}]",
        "ecg": f"peaked T waves [{ECG}]",
        "bmp": f"Sodium 138, creatinine 4.6 [{CHEMISTRY}]",
    },
    "phases": {
        "arrival": {
            "exits": [
                {"to": "better", "upon": {"did": "calcium_gluconate"}, "after": "3 min", "from": [BETTER]},
                {"to": "arrest", "at": "20 min", "from": [ARREST]},
            ]
        },
        "arrest": {
            "event": f"She arrests. [{ARREST}]",
            "pulse": False,
            "findings": {"vitals": f"BP 0/0, HR 0 [{ARREST}]"},
        },
        "better": {
            "event": f"She feels stronger. [{BETTER}]",
            "findings": {"vitals": f"BP 132/78, HR 74 [{BETTER}]"},
            "ends": "outcome",
        },
    },
    "harms": [{"severity": "serious", "text": f"She arrests [{ARREST}]", "when": {"reached": "arrest"}}],
    "reference": [{"speak": "Any fever?", "actions": ["ECG", "Calcium gluconate 3 g IV", "Wait 5 minutes"]}],
}
COMMAND = ("compile", "data", "--model", "writer", "--out", "out")
FILE = Path("out/ward_scenario1.yaml")


def changed(path, value, draft=DRAFT):
    part = draft = deepcopy(draft)
    *parents, last = path.split(".")
    for name in parents:
        part = part[int(name) if name.isdigit() else name]
    part[int(last) if last.isdigit() else last] = value
    return draft


def write_scenario(name):
    for role, text in MATERIAL.items():
        (folder := Path("data", name, "scenario1", role)).mkdir(parents=True)
        (folder / "notes.md").write_text(text, "utf-8")
    Path("data/rubrics").mkdir(exist_ok=True)
    Path(f"data/rubrics/{name}_scenario1.json").write_text(json.dumps(RUBRIC), "utf-8")


@pytest.fixture
def writer(cli, stage):
    """A compiler that gives `stage.drafts` in turn and then the last again, and whose review finds `stage.doubts`."""
    write_scenario("ward")
    stage.drafts, stage.doubts, others = [DRAFT], [], stage.answer

    def answer(request):
        if request["model"] != "writer":
            return others(request)
        if "The draft:" in asked(request):
            return {"faults": stage.doubts}
        return stage.drafts[min(len(request["messages"]) // 2, len(stage.drafts)) - 1]

    stage.server.script = answer
    return stage


def test_a_compiled_case_passes_check_keeps_its_rubric_and_lists_what_was_supplied_and_unused(cli, writer):
    result = cli(*COMMAND)
    assert result.status == 0 and "Compiled ward/scenario1" in result.out and cli("check", "out").status == 0
    (source,), (case,) = bedside.load_cases("data"), bedside.load_cases("out")
    assert case.rubric == source.rubric and len(case.rubric) == 4 and case.id == source.id
    record = yaml.safe_load(FILE.read_text("utf-8"))["compiled"]
    assert record["unused"] == [BEES] and record["passages"][BEES - 1]["text"].endswith("keeps bees.")
    assert record["citations"]["history.story.says"] == [DIALYSIS]
    assert record["citations"]["phases.arrival.exits.2"] == [ARREST]
    supplied = {each["at"]: each["what"] for each in record["supplied"]}
    assert "after 3 min" in supplied["phases.arrival.exits.1"] and "phases.arrival.exits.2" not in supplied
    assert "runs together" in supplied["findings.bmp"] and "hyperkalemia" in supplied["briefing"]


def test_a_reviewer_reads_each_part_of_a_compiled_case_beside_its_source(cli, writer, serve):
    cli(*COMMAND)
    first = Session(serve("--cases", "out", "--reviewer", "First"), "First")
    page = BeautifulSoup(first.get(first.links("/cases", "/cases/")[0]).text, "lxml")
    assert "If no calcium is given" in page.find(id="phases.arrival.exits.2").select_one(".source").text
    assert "after 3 min" in page.find(id="phases.arrival.exits.1").select_one(".supplied").text
    assert "keeps bees" in page.find(id="compiled").text
    assert all(page.find(id=link["href"][1:]) for link in page.select('a[href^="#"]'))


def test_treatment_decides_what_happens_and_a_pulse_check_is_answered_in_each_phase(cli, writer):
    cli(*COMMAND)
    (case,) = bedside.load_cases("out")
    treated, neglected = Visit(case), Visit(case)
    assert "hyperkalemia" not in treated.opening.text and "Okafor, 61" in treated.opening.text
    seen = treated.do("Pulse check", "Feel the carotid pulse", "Test power", "Lipase", "Wait 5 minutes")
    assert "BP 148/86, HR 58" in seen and "pulse is present" in seen and "no focal weakness" in seen
    assert (
        "stronger" in treated.do("Calcium gluconate 3 g IV", "Wait 30 minutes")
        and "[" not in treated.seen.text.split("[Elapsed")[0]
    )
    assert "She arrests." in neglected.do("Wait 30 minutes")
    after = neglected.do("Pulse check", "Neurological exam")
    assert "There is no pulse" in after and "Alert" not in after


def test_a_result_that_treatment_changes_is_not_repeated_unless_a_phase_gives_it(cli, writer):
    writer.drafts = [changed("outdated", {"ecg": {"did": "insulin"}, "vitals": {"did": "calcium_gluconate"}})]
    assert cli(*COMMAND).status == 0 and "at: outdated.ecg" in FILE.read_text("utf-8")
    visit = Visit(*bedside.load_cases("out"))
    assert "peaked T waves" in visit.do("ECG", "Insulin 10 units IV", "Wait 5 minutes")
    later = visit.do("ECG", "Wait 5 minutes")
    assert "No result is available" in later and "peaked" not in later
    assert "BP 132/78" in visit.do("Calcium gluconate 3 g IV", "Wait 5 minutes", "Vital signs")


def test_an_outdated_finding_has_not_been_seen(cli, writer):
    cue = {"text": "What did it show? [supplied]", "by": "Daughter", "when": {"seen": "ecg"}}
    writer.drafts = [changed("developments", {"cue": cue}, changed("outdated", {"ecg": {"did": "insulin"}}))]
    assert cli(*COMMAND).status == 0
    (case,) = bedside.load_cases("out")
    assert "What did it show?" in Visit(case).do("ECG", "Wait 5 minutes")
    assert "What did it show?" not in Visit(case).do("Insulin 10 units IV", "ECG", "Wait 5 minutes")


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("findings.ecg", f"peaked T waves and a wide QRS [{ECG}]", "is not consecutive words"),
        ("findings.ct_head", f"Normal [{ECG}]", "is not consecutive words"),
        ("findings.ct_head", "A large bleed [supplied]", "must be copied"),
        ("findings.ecg", f"peaked T waves [{ECG}] and a wide QRS", "must be copied"),
        ("findings.bmp", f"Sodium 150 [{CHEMISTRY}]", "is not consecutive words"),
        ("findings.bmp", f"Sodium 138, and the film shows a large bleed [{CHEMISTRY}]", "is not consecutive words"),
        ("findings.ecg", "peaked T waves [99]", "there is no passage 99"),
        ("history.story.says", f"I've felt weak for 12 days. [{DIALYSIS}]", "do not hold 12"),
        ("history.story.says", f"I've felt weak, and I've been vomiting. [{DIALYSIS}]", "speaks of vomiting"),
        ("history.story.says", f"I missed dialysis and took spironolactone. [{DIALYSIS}]", "speaks of spironolactone"),
        (
            "history.story.says",
            f"Lately the neighbors complain about loud music and parking. [{DIALYSIS}]",
            "is far from",
        ),
        ("history.story.says", "I missed dialysis. [supplied]", "cites no passage"),
        ("history.story.says", "I missed dialysis.", "cites no passage"),
        ("history.fever.instead", [{"says": "I have a fever now.", "when": {"did": "ecg"}}], "cites no passage"),
        ("phases.better.event", "She has a seizure. [supplied]", "speaks of seizure"),
        ("phases.arrival.exits.1", {"to": "arrest", "at": "20 min"}, 'needs \\"from'),
        ("patient.weight", "70 kg", "no passage holds 70"),
        ("rubric", [{"competency": "PC", "text": "Says hello"}], "is not yours to write"),
        ("unlisted", {"tests": "normal"}, "is not yours to write"),
        ("phases", ["arrival"], "should be a JSON object"),
        ("reference", [{"actions": ["ECG"]}], "does not reach the good ending"),
        ("phases.arrival.exits.0.to", "cured", "is not a phase"),
        ("outdated", {"lipase": {"did": "insulin"}}, "is not under findings"),
        ("outdated", {"ecg": {"did": "prayer"}}, "outdated.ecg.did"),
        ("phases.arrival.exits.1.at", "12 min", "comes at 12 min if nothing is done"),
    ],
)
def test_a_fault_goes_back_a_bounded_number_of_times_and_no_case_is_written(cli, writer, path, value, fault):
    writer.drafts = [changed(path, value)]
    result = cli(*COMMAND, "--rounds", 1)
    assert result.status == 1 and "Not compiled ward/scenario1: faults remain" in result.out
    first, second = writer.server.requests
    assert fault in asked(second) and whole(second).startswith(whole(first)) and not list(Path("out").glob("*.yaml"))


def test_a_repair_is_a_patch_and_more_rounds_go_on_from_the_journal(cli, writer):
    broken = changed("findings.ct_head", f"Normal [{ECG}]", changed("opening", f"Weak for 9 days. [{DIALYSIS}]"))
    writer.drafts = [broken, {"opening": DRAFT["opening"]}, {"findings": {"ct_head": None}}, {}]
    writer.doubts = ["history lacks the bees of passage 4"]
    assert cli(*COMMAND, "--rounds", 1).status == cli(*COMMAND, "--rounds", 1).status == 1
    assert len(writer.server.requests) == 2
    assert cli(*COMMAND).status == 0 and len(writer.server.requests) == 5
    assert "the bees of passage 4" in asked(writer.server.requests[-1]) and "ct_head" not in FILE.read_text("utf-8")


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ({"unfit": "It is a lecture."}, "cannot hold it: It is a lecture."),
        ("Happy to help!", "no well-formed JSON"),
        (json.dumps(DRAFT)[:-40], "no well-formed JSON"),
    ],
)
def test_a_lecture_and_a_model_that_gives_no_draft_are_named(cli, writer, reply, message):
    writer.drafts = [reply]
    result = cli(*COMMAND)
    assert result.status == 1 and message in result.out and not FILE.exists()


def test_an_edited_case_is_never_written_over_and_a_changed_source_is_named(cli, writer):
    cli(*COMMAND)
    FILE.write_text(edited := FILE.read_text("utf-8").replace("I feel weak.", "I feel so weak."), "utf-8")
    calls = len(writer.server.requests)
    assert "is there already" in cli(*COMMAND).out
    Path("data/ward/scenario1/sp_actor/notes.md").write_text("You are well.")
    assert "is not of this source as it stands" in cli(*COMMAND).out
    assert FILE.read_text("utf-8") == edited and len(writer.server.requests) == calls


def test_a_dry_run_calls_and_writes_nothing_and_a_budget_stops_and_resumes(cli, writer):
    for name in "abc":
        write_scenario(name)
    Path("prices.yaml").write_text("prices: {writer: {input: 3, output: 15}}")
    plan = cli(*COMMAND, "--config", "prices.yaml", "--dry-run").out
    assert re.search(r"compile 4 of 4 cases .* for\s+\$0\.\d", plan, re.S) and not writer.server.requests
    assert not Path("out").exists() and "needs the price" in cli(*COMMAND, "--max-spend", 1).err
    stopped = cli(*COMMAND, "--max-tokens", 300)
    assert stopped.status == 1 and "give a higher --max-tokens" in stopped.err and len(writer.server.requests) == 3
    assert cli(*COMMAND, "--max-tokens", 0).status == 0 and len(writer.server.requests) == 8
    assert len(bedside.load_cases("out")) == 4


def test_a_server_s_fault_fails_one_case_and_a_resume_mends_it(cli, writer):
    writer.drafts = [(400, {"error": {"message": "Not now."}})]
    assert "Not now." in cli(*COMMAND).out
    writer.drafts = [DRAFT]
    assert cli(*COMMAND).status == 0


def test_reports_and_exports_say_what_was_compiled_and_never_pool_it_with_the_narrated_case(cli, writer):
    cli(*COMMAND)
    writer.findings, writer.says = [], []
    cli("run", "data", *ROLES, "--judge", "judge", "--out", "narrated")
    writer.judge = lambda request: {"verdicts": dict.fromkeys(re.findall(r"^(\w+): ", asked(request), re.M), NOT_MET)}
    result = cli(
        "run", "out", "--clinician", "baseline:silent", "--judge", "judge", "--interpreter", "offline", "--out", "run"
    )
    assert "1/1, by writer" in result.out and cli.report()["compiled"] == {"ward/scenario1": "writer"}
    assert exported(cli)[0]["compiled"] is True and cli.report()["items"]["not_met"] == 4
    study = bedside.compare("run", "narrated")
    assert study["comparisons"] == [] and "compiled in one run and narrated in another" in study["warnings"][0]
    assert "is already used" in cli("run", "data", "out", *ROLES).err
    assert cli("export", "run", "--format", "medsp1000", "--out", "results").status == 0
    assert Path("results/status/judge/baseline_silent__compiled/ward_scenario1.txt").is_file()


NOT_MET = {"reason": "No.", "evidence": [], "met": False}


def test_a_word_file_leads_to_an_authored_case(cli, server, tmp_path):
    saved(tmp_path / "stations.docx")
    Reader(server)
    assert cli("build", "stations.docx", "--model", "reader", "--out", "built").status == 0

    def draft(request):
        if "The draft:" in asked(request):
            return {"faults": []}
        weak, ecg = (re.search(rf"\[(\d+)\] {words}", asked(request))[1] for words in ("You have felt", "The ECG"))
        return {
            "opening": f"I have felt weak for 3 days. [{weak}]",
            "findings": {"ecg": f"peaked T waves and a wide QRS [{ecg}]"},
            "reference": [{"actions": ["ECG"]}],
        }

    server.script = draft
    assert cli("compile", "built", "--limit", 1, "--model", "writer", "--out", "out").status == 0
    (case,) = bedside.load_cases("out")
    assert case.rubric == bedside.load_cases("built")[0].rubric
    assert "peaked T waves and a wide QRS" in Visit(case).do("ECG", "Wait 10 minutes")


def test_a_row_of_a_table_keeps_its_diagnosis_and_its_rule(cli, writer):
    Path("table.csv").write_text(
        "case_vignette,answer\nA 52-year-old man has a hot toe. Examination shows a red joint.,Gout\n"
    )
    draft = {
        "opening": "I have a hot toe. [3]",
        "findings": {"foot_exam": "a red joint [5]"},
        "reference": [{"actions": ["Examine the foot"], "diagnosis": "Gout"}],
    }
    writer.drafts = [draft]
    assert cli("compile", "table.csv", "--model", "writer", "--out", "out").status == 0
    assert bedside.run("out", clinician="baseline:reference", out="run").report()["diagnosis_accuracy"] == 1


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ((CLINIC, "--model", "writer"), 2, "nothing to compile"),
        (("data",), 2, "--model MODEL"),
        (("data", "--model", "writer", "--out", "data/out"), 2, "lies inside"),
        ((FIXTURES / "contract.json", "--model", "writer"), 1, "a CareLoop contract"),
    ],
)
def test_what_cannot_be_compiled_is_refused_before_any_call(cli, writer, arguments, status, message):
    result = cli("compile", *arguments)
    assert result.status == status and message in result.err + result.out and not writer.server.requests


@pytest.mark.slow
def test_the_embedded_model_fails_honestly(cli):
    write_scenario("ward")
    Path("short.yaml").write_text("roles: {builder: {max_tokens: 150}}")
    model = "local:HuggingFaceTB/SmolLM2-135M-Instruct"
    result = cli("compile", "data", "--model", model, "--config", "short.yaml", "--out", "out")
    assert result.status == 1 and "Not compiled ward/scenario1" in result.out and not FILE.exists()
