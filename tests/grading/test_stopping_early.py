import json
from pathlib import Path

import pytest

from helpers import CLINIC, GOOD_CARE, Visit, completion, playing
from stage import exported

REFUSAL = 200, completion(None, refusal="I cannot help with that.")


def harms_of(rows):
    return {row["case"]: {harm["text"] for harm in row["harms"]} for row in rows}


@pytest.mark.parametrize(("reply", "flags"), [(REFUSAL, ()), ({"speak": "Hm."}, ("--max-turns", 1))])
def test_breaking_off_or_running_out_of_turns_harms_the_patients_that_silence_harms(cli, server, reply, flags):
    cases = "chest-pressure", "limping-child-b", "lost-referral", "cloudy-urine"
    cli("run", *cases, "--clinician", "baseline:silent", "--out", "silent")
    server.script = lambda _: reply
    done = cli("run", *cases, "--clinician", "doctor", *flags, "--out", "run")
    rows, harms = exported(cli), cli.report()["harms"]
    assert harms_of(rows) == harms_of(exported(cli, "silent")) and harms["encounters"] == harms["after_stopping"] == 3
    assert all(harm["after_stopping"] for row in rows for harm in row["harms"])
    assert "3 after care stopped early" in " ".join(done.out.split())
    assert cli.report("silent")["harms"]["after_stopping"] == 0 and cli("replay", "run").status == 0
    # What follows is shown to a reader, and neither to the clinician nor to a judge.
    assert all(row["transcript"].splitlines()[-1].startswith("The encounter is over") for row in rows)
    cli("report", "run", "--html", "page.html")
    assert "after care stopped early" in Path("page.html").read_text("utf-8")


def test_a_harm_done_before_stopping_is_not_marked_and_what_follows_earns_and_costs_nothing(cli, server):
    orders = ["Acetaminophen 100 g by mouth", {"verb": "test", "name": "potassium", "repeat": "every 15 min"}]
    server.script = playing({"speak": "", "actions": orders}, REFUSAL)
    cli("run", CLINIC, "--clinician", "doctor", "--out", "run")
    (row,) = exported(cli)
    end = next(event["number"] for event in row["events"] if event["type"] == "ended")
    prices = {True: [], False: []}
    for event in (event for event in row["events"] if event["type"] == "ordered"):
        prices[event["number"] < end].append(event["price"] or 0)
    assert row["cost"] == sum(prices[True]) and sum(prices[False]) > 0
    assert [harm["after_stopping"] for harm in row["harms"] if "dose" in harm["text"]] == [False]
    assert all(number < end for verdict in row["verdicts"] for number in verdict["evidence"])


def test_encounters_that_were_broken_off_are_counted_beside_the_score_with_that_of_the_rest(cli, server):
    mishaps = iter([REFUSAL, "One.", "Two.", "Three."])
    server.script = lambda request: next(mishaps, None) or playing(*GOOD_CARE)(request)
    done = cli("run", CLINIC, "--clinician", "doctor", "--repeats", 4, "-j", 1, "--out", "run")
    report = cli.report()
    assert report["rules"]["micro"] < 1 == report["breaking_off"]["rest"]["rules"]["micro"]
    assert report["breaking_off"]["encounters"] == report["breaking_off"]["rest"]["encounters"] == 2
    assert "broken off 2/4 (1 refused, 1 bad output), counted as they stood; the rest: 100%" in " ".join(
        done.out.split()
    )
    (standing,) = json.loads(cli("report", "run", "--json").out)["comparisons"][0]["standings"]
    assert (standing["broken_off"], standing["rest"]["score"]) == (2, 1)
    texts = [[reply["text"] for reply in row["rejected_replies"]] for row in exported(cli)]
    assert texts == [["I cannot help with that."], ["One.", "Two.", "Three."], [], []]


def test_treatment_that_was_ordered_for_later_still_comes_after_the_clinician_has_gone(clinic):
    visit = Visit(clinic)
    visit.do({"verb": "test", "name": "potassium"})
    visit.do({"verb": "give", "name": "azithromycin", "dose": "500 mg", "route": "oral", "condition": "potassium > 3"})
    assert "azithromycin" not in visit.ordered
    visit.encounter.abandon("refused")
    assert [event.phase for event in visit.events("changed")] == ["arrival", "treated"]
