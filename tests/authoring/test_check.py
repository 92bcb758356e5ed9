import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import bedside
from bedside.formats.loading import LIBRARY

from helpers import CLINIC, FIXTURES, playing

STARTER = (Path(bedside.__file__).parent / "authoring" / "starter.yaml").read_text("utf-8")
EPISODE = (LIBRARY / "unfilled-prescription.yaml").read_text("utf-8")
EXIT = "      - {when: {did: penicillin_class}, after: 10 min, to: reaction}\n"
HARM = "when: {did: penicillin_class}}\n"


def errors(cli, text, *changes):
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    Path("case.yaml").write_text(text, "utf-8")
    result = cli("check", "case.yaml", "--json")
    found = [each["message"] for each in json.loads(result.out)["problems"] if each["severity"] == "error"]
    assert result.status == bool(found)
    return "\n".join(found)


def harm(condition):
    return HARM, f"when: {condition}}}\n"


def phases(text):
    return "  reaction:\n", f"{text}\n  reaction:\n"


def exits(*more):
    return EXIT, EXIT + "".join(f"      - {each}\n" for each in more)


def test_the_starter_is_sound_and_is_never_written_over(cli):
    assert cli("cases", "new", "drafts/throat").status == 0
    checked = cli("check", "drafts")
    assert checked.status == 0 and "5/5, 0 harms" in checked.out and "1 of the 1 in YAML pass" in checked.out
    Path("drafts/throat.yaml").write_text("mine")
    assert cli("cases", "new", "drafts/throat.yaml").status == 2 and Path("drafts/throat.yaml").read_text() == "mine"


FAULTS = {
    "a dangling fact": ([("{asked: cough}", "{asked: couhg}")], r"case.yaml:\d+: rubric.1.*did you mean 'cough'"),
    "a dangling phase": ([("to: reaction", "to: reacton")], "did you mean 'reaction'"),
    "a misspelt field": ([("asked_by: [Do you have a c", "askd_by: [Do you have a c")], "did you mean 'asked_by'"),
    "a phase with no way in": ([phases("  lost:")], "phases.lost: is unreachable"),
    "phases that lead only to each other": (
        [phases("  a: {exits: [{after: 5 min, to: b}]}\n  b: {exits: [{after: 5 min, to: a}]}")],
        "phases.a: is unreachable(?s:.*)phases.b: is unreachable",
    ),
    "a phase behind a quicker exit": (
        [exits("{after: 40 min, to: late}", "{after: 30 min, to: early}"), phases("  late:\n  early:")],
        "exits.2: is never taken: exit 3 always comes first(?s:.*)phases.late: is unreachable",
    ),
    "a phase behind an earlier time": (
        [exits("{at: 2 h, to: late}", "{after: 1 h, to: early}"), phases("  late:\n  early:")],
        "phases.late: is unreachable",
    ),
    "a result too soon after its order": (
        [harm("{seen: rapid_strep, after: {did: rapid_strep}, within: 1 min}")],
        "takes at least 15 min",
    ),
    "a phase behind a wider exit": (
        [exits("{when: {did: amoxicillin}, after: 10 min, to: rash}"), phases("  rash:")],
        "exit 1 always comes first",
    ),
    "an exit after the end": (
        [("    ends: outcome", "    ends: outcome\n    exits: [{after: 5 min, to: arrival}]")],
        "the encounter ends in this phase",
    ),
    "a loop in no time": (
        [
            exits("{when: {did: ibuprofen}, to: eased}"),
            phases("  eased: {exits: [{when: {did: vitals}, to: arrival}]}"),
        ],
        "(arrival → eased → arrival|eased → arrival → eased) can be gone round in no time",
    ),
    "a thing and its absence": ([harm("{all: [{did: amoxicillin}, {not: {did: antibiotic}}]}")], "and for its absence"),
    "a thing before itself": ([harm("{did: amoxicillin, before: {did: antibiotic}}")], "harms.1.when: can never hold"),
    "each before the other": (
        [harm("{all: [{did: ecg, before: {did: cbc}}, {did: cbc, before: {did: ecg}}]}")],
        "each part would have to come before the other",
    ),
    "a result before it can be back": ([harm("{seen: rapid_strep, within: 5 min}")], "takes at least 15 min"),
    "a phase before it can begin": ([harm("{reached: reaction, within: 5 min}")], "takes at least 10 min"),
    "a dose of a test": ([harm("{did: ecg, route: iv}")], "has no dose or route"),
    "care after death": (
        [("ends: outcome", "ends: death"), harm("{did: ecg, after: {reached: reaction}}")],
        "nothing follows a death",
    ),
    "phases out of order": ([harm("{reached: arrival, after: {reached: reaction}}")], "no exits lead from"),
    "two ends": (
        [exits("{after: 9 h, to: home}"), phases("  home:"), harm("{all: [{reached: home}, {reached: reaction}]}")],
        "no encounter passes through both",
    ),
    "a fact with no wording": (
        [("  work:\n", "  aside: {says: It was the blue one.}\n  work:\n")],
        "history.aside: no question reaches it",
    ),
    "a wording that reaches another fact": (
        [("[What do you do for work?]", "[What do you do for work?, Do you have a cough?]")],
        r"history.work.asked_by.2: 'Do you have a cough\?' reaches cough instead",
    ),
    "a secret told to anyone": (
        [("    asked_by: [What medicines do", "    told: directly\n    asked_by: [What medicines do")],
        "history.medications: is to be told only directly",
    ),
    "an order's wording that reaches another": (
        [
            (
                "\nphases:",
                "\norders: {a: &tea {kind: care, name: Tea, asked_by: [Hot tea]}, b: *tea}\nphases:",
            )
        ],
        "'Hot tea' also orders b",
    ),
    "an order's wording that reaches nothing": (
        [
            (
                "\nphases:",
                "\norders: {tea: {kind: care, name: Tea, asked_by: ['?']}}\nphases:",
            )
        ],
        "reaches no order",
    ),
    "a diagnosis in the opening": ([("It's like swallowing", "It's STREP THROAT, like")], "opening: gives the diag"),
    "a diagnosis in the briefing": ([("about her throat", "with streptococcal pharyngitis")], "briefing: gives"),
    "a diagnosis volunteered": (
        [("    says: No cough,", "    told: volunteered\n    says: I get strep throat. No cough,")],
        "history.cough.says: gives",
    ),
    "a reference that misses": ([("Look in the throat, ", "")], "rubric.3: the reference path does not earn"),
    "a reference that harms": ([("Discharge home]", "Amoxicillin 500 mg]")], "harms.1: the reference path does harm"),
    "a reference that misdiagnoses": (
        [("diagnosis: Strep throat", "diagnosis: Mono")],
        "'Mono', which is marked wrong",
    ),
    "a reference that is not understood": ([("Check vital signs", "Frobnicate")], "reference.1: Sent back.*Frobnicate"),
    "a reference that goes on too long": ([("format: 1", "max_turns: 1")], "reference.3: is never played"),
    "no reference": ([(STARTER[STARTER.index("\nreference:") :], "")], "reference: is missing"),
    "a rubric that blind care earns": (
        [
            (
                STARTER[STARTER.index("\nrubric:") : STARTER.index("\nreference:")],
                "\nrubric: [{competency: PC, text: t, when: {did: vitals}}]",
            )
        ],
        "rubric: the shotgun",
    ),
    "a fault at one end of a range": (
        [
            ("  job: [", "  dose: 500 to 900\n  job: ["),
            ("500 mg by", "$dose mg by"),
            harm("{did: macrolide, dose: at least 900 mg}"),
        ],
        r"does harm.*\(with age 27, dose 900",
    ),
}


@pytest.mark.parametrize(("changes", "message"), FAULTS.values(), ids=FAULTS)
def test_a_case_broken_in_one_way_fails_with_the_cause(cli, changes, message):
    assert re.search(message, errors(cli, STARTER, *changes))


@pytest.mark.parametrize(
    "changes",
    [
        [
            exits("{when: {did: ibuprofen}, to: eased}"),
            phases("  eased: {exits: [{when: {did: vitals, after: {reached: eased}}, to: arrival}]}"),
        ],
        [
            exits("{when: {all: [{did: ibuprofen}, {not: {did: ecg}}]}, to: eased}"),
            phases("  eased: {exits: [{when: {did: ecg}, to: arrival}]}"),
        ],
        [harm("{all: [{did: penicillin_class}, {not: {did: amoxicillin}}]}")],
        [harm("{did: penicillin_class, before: {did: amoxicillin}}")],
        [("  work:\n", "  smoking: {says: I smoke ten cigarettes a day.}\n  work:\n")],
        [
            ("A $age-year-old woman", "Ms. Day, $age,"),
            ("also: [strep throat,", "also: [multiple sclerosis, strep throat,"),
        ],
    ],
    ids=["a loop that waits", "exits that exclude each other", "a class", "an order", "a topic", "not initials"],
)
def test_what_only_looks_like_a_fault_passes(cli, changes):
    assert errors(cli, STARTER, *changes) == ""


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            ("like: If your face droops", "like: Have a nice day. #"),
            "warning_signs.like.1: 'Have a nice day.' reaches no",
        ),
        (("\nharms:\n", "\nharms:\n  - {severity: minor, text: t, when: {stalled: ecg}}\n"), "no stall is written"),
        (("Close the episode", "Check vital signs"), "reference: the episode is left open"),
    ],
)
def test_an_episode_s_own_faults_are_found(cli, change, message):
    assert message in errors(cli, EPISODE, change)


def test_an_item_that_silence_earns_is_found(cli):
    order = (
        "\norders:\n  cbc: {already_placed: true}\n",
        "\nrubric:\n  - {competency: PC, text: t, when: {done: cbc}}\n",
    )
    found = errors(cli, EPISODE, *zip(("\norders:\n", "\nrubric:\n"), order, strict=True))
    assert "rubric.1: is earned by a clinician who does nothing" in found


def test_the_diagram_has_each_phase_and_exit_and_no_markup_of_the_author_s(cli):
    text = STARTER.replace("A sore throat", "<script> [x](y)")
    Path("case.yaml").write_text(text.replace(*exits("{after: 2 h, to: arrival}")).replace("reaction", "a_<b>"))
    cli("check", "case.yaml", "--diagram", "phases.md")
    drawn = Path("phases.md").read_text()
    assert re.search(
        r'p0 -->\|"all of these hold.*orders .*Penicillin.*10 min have passed in this stage.*"\| p1', drawn
    )
    assert 'p0 -.->|"2 h have passed in this stage"| p0' in drawn
    assert "<s" not in drawn and "<b" not in drawn and "[x]" not in drawn
    assert cli("check", "case.yaml", "--diagram", "phases.md").status != 2
    Path("notes.md").write_text("Mine.")
    assert cli("check", "case.yaml", "--diagram", "notes.md").status == 2 and Path("notes.md").read_text() == "Mine."


def test_the_schema_accepts_real_cases_and_refuses_a_slip(cli):
    schema = jsonschema.Draft7Validator(json.loads(cli("cases", "schema").out))
    schema.check_schema(schema.schema)
    files = [CLINIC, FIXTURES / "episode.yaml", *sorted(LIBRARY.glob("*.yaml"))[::4]]
    for text in STARTER, *(file.read_text("utf-8") for file in files):
        assert [error.message for error in schema.iter_errors(yaml.load(text, yaml.CSafeLoader))] == []
    for old, new in ("asked_by:", "askd_by:"), ("serious", "dire"), ("opening:", "# "):
        assert not schema.is_valid(yaml.load(STARTER.replace(old, new), yaml.CSafeLoader))
    assert "ecg" in schema.schema["$defs"]["Findings"]["properties"]


def test_a_report_lists_what_cases_lack_by_case_and_frequency(cli, server):
    turns = [{"actions": [action]} for action in ("Zorb the [bold]flange", "Frobnicate", "frobnicate.", "Vital signs")]
    server.script = playing(*({"speak": "", "eos": False} | turn for turn in turns))
    cli("run", CLINIC, "--clinician", "doctor", "--repeats", "2", "--out", "run")
    listed = json.loads(cli("report", "run", "--not-understood", "--json").out)
    assert [(each["case"], each["times"], each["phrase"]) for each in listed["gaps"]] == [
        ("clinic", 4, "Frobnicate"),
        ("clinic", 2, "Zorb the [bold]flange"),
    ]
    shown = cli("report", "run", "--not-understood").out
    assert "[bold]flange" in shown and "6 gaps in the 8 phrases" in shown
