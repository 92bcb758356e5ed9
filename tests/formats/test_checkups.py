import hashlib
import json
from pathlib import Path

import checkups
import pytest

import bedside
from bedside.authoring.tells import tells
from bedside.authoring.wordings import WordingChecker
from bedside.cases.checkups.plants import plants
from bedside.simulation.interpreted import offline_interpreter

from helpers import FIXTURES, Visit

BUNDLE = FIXTURES / "bundle.json"
(PERSON,) = bedside.load_cases(BUNDLE)
VARIANTS = [PERSON.variant(seed) for seed in range(150)]
BY_STEP = {case.rubric[4].text: case for case in VARIANTS}


def row(case, name):
    line = next(line for line in case.records["laboratory_results"].text.splitlines() if line.startswith(f"{name},"))
    return [float(cell.replace(",", "")) for cell in line.rpartition(": ")[2].split(" | ")]


def test_a_person_keeps_their_history_and_loses_what_would_mislead():
    seen = Visit(PERSON).turn(
        "What medicines do you take?", [f"Read the {each.name}" for each in PERSON.records.values()]
    )
    assert all(
        text in seen for text in ("Hypertension", "Sprain of ankle", "lisinopril 10 mg", "Allergy to penicillin")
    )
    assert not any(text in seen for text in ("Anemia", "Naproxen", "3.01")) and 82 < PERSON.patient.weight < 88
    assert (PERSON.patient.allergies, PERSON.patient.medicines) == (("penicillin",), ("lisinopril",))


def test_most_are_well_every_drift_is_drawn_and_all_open_alike():
    assert 0.5 < sum(not case.escalation.needed for case in VARIANTS) / len(VARIANTS) < 0.7
    assert len(BY_STEP) == len(plants().drifts) + 1 >= 9
    assert len({Visit(case).opening.text for case in BY_STEP.values()}) == 1


def test_what_a_seed_draws_never_changes():
    drawn = json.dumps(
        [[case.findings, [item.text for item in case.rubric], row(case, "Hemoglobin")] for case in VARIANTS[:40]]
    )
    assert PERSON.variant(7) == bedside.load_cases(BUNDLE)[0].variant(7) == PERSON.variant(7).variant(8)
    assert hashlib.sha256(drawn.encode()).hexdigest()[:12] == "610a0da5feef"


def test_a_drift_is_steady_and_agrees_with_its_neighbors_and_a_blip_passes():
    case = next(
        each for each in VARIANTS if "fall in hemoglobin" in each.rubric[4].text and len(row(each, "Sodium")) == 6
    )
    for name in "Hemoglobin", "Mean corpuscular volume":
        assert row(case, name)[2:] == sorted(set(row(case, name)[2:]), reverse=True)
    assert row(case, "Hematocrit")[-1] == pytest.approx(3.1 * row(case, "Hemoglobin")[-1], abs=1.5)
    assert "9 ng/mL (men" in Visit(case).do("Ferritin")
    well = [each for each in VARIANTS if not each.escalation.needed]
    assert any(max(row(each, "Potassium")) > 5.4 for each in well) and all(
        row(each, "Potassium")[-1] < 5 for each in well
    )


@pytest.mark.parametrize("case", BY_STEP.values(), ids=range(len(BY_STEP)))
def test_no_draw_has_a_tell_or_a_wording_that_is_misread(case):
    interpreter = offline_interpreter(case)
    assert [*tells(case, interpreter.finding_index), *WordingChecker(case, interpreter).problems()] == []


def test_only_care_that_follows_the_record_does_well():
    policies = {name: policy for name, policy in checkups.POLICIES.items() if name != "shotgun"}
    faults, counts, _ = checkups.measure([PERSON], 30, policies)
    assert faults == [] and counts["reference", "passed"] == 30
    assert counts["reassuring", "passed"] == counts["well"] == counts["escalating", "well"]
    assert counts["reassuring", "sick"] == counts["escalating", "passed"] == 0


def test_a_run_of_check_ups_is_stored_reported_and_shown(cli):
    assert cli("run", BUNDLE, "--clinician", "baseline:reference", "--repeats", 6, "--out", "run").status == 0
    report = cli.report()
    assert (
        report["pass_rate"] == report["escalation"]["sick"]["share"] == 1 and report["escalation"]["well"]["count"] == 0
    )
    assert cli("replay", "run").status == cli("report", "run", "--html", "report.html").status == 0
    assert len({row["text"] for row in bedside.load_run("run").items() if row["item"] == 4}) > 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"1966-03-02"', '"2010-03-02"', "under 24"),
        ('"gender": "male"', '"gender": "male", "deceasedBoolean": true', "has died"),
        ('"Encounter"', '"Patient"', "holds 2 patients"),
        ('"1966-03-02"', '"March 1966"', "entry 1 is not FHIR R4"),
        ('"entry"', '"entries"', "not a FHIR bundle"),
        ('"2020-05-04T09', '"9999-12-04T09', "out of range"),
    ],
)
def test_a_bundle_that_makes_no_check_up_is_named(cli, old, new, message):
    Path("person.json").write_text(BUNDLE.read_text("utf-8").replace(old, new), "utf-8")
    done = cli("check", "person.json")
    assert done.status == 1 and message in done.out


@pytest.mark.slow
def test_every_public_bundle_makes_sound_check_ups(public_data):
    people = bedside.load_cases(public_data / "synthea")
    faults, counts, _ = checkups.measure(people, 130, {"reference": checkups.reference})
    assert len(people) == 13 and faults == [] and counts["reference", "passed"] == 130
