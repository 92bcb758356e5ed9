"""`bedside serve` and `bedside run URL`, over real HTTP."""

import hashlib
import itertools
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from speed.server import answer, write_scenarios

import bedside
from bedside.metrics.figures import Figures

from helpers import CLINIC, GOOD_CARE, OFFLINE, playing, restore, started, turn_number
from hosting import Wire, owners_view, until, write_suite
from stage import assessing, exported, schema

BUNDLED = ("chest-pressure", "back-after-lifting-a", "back-after-lifting-b", "stomach-bug", "swollen-ankles")
ROLES = "roles: {patient: actor, environment: room, judge: judge, matcher: offline}\nmax_turns: 4"
WHOLE_SUITE = ("items", "encounters", "micro", "micro_ci95", "macro", "macro_ci95", "rules", "diagnoses", "harms")


def figures(report, names=Figures.model_fields):
    return json.loads(json.dumps({name: report[name] for name in names}), parse_float=lambda x: round(float(x), 9))


def by_case(rows):
    return {row["case"]: row for row in rows}


def texts_in(part):
    if isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from texts_in(inner)
    elif isinstance(part, str):
        yield part


def all_roles(request):
    verdict = schema(request).get("$defs", {}).get("verdict")
    is_assessment = verdict and "met" not in verdict["properties"]
    return assessing("I am sorry about", reason="Kept back.")(request) if is_assessment else answer(request)


@pytest.mark.slow
def test_a_remote_run_scores_as_a_local_one_and_the_entrant_gets_nothing_hidden(cli, server, host, entrant):
    server.script = all_roles
    Path("roles.yaml").write_text(ROLES)
    cases = (*BUNDLED, write_suite("private", 2), write_scenarios(Path("prose"), 3), "--config", "roles.yaml")
    entrant(served := host(*cases))
    with Wire(served) as wire:
        remote = cli("run", wire.url, "--clinician", "doctor", "--out", "entry")
        public = [httpx.get(wire.url + path, trust_env=False) for path in ("/", "/v1/leaderboard", "/openapi.json")]
    assert remote.status == 0 and all(each.is_success for each in public)

    (submission,) = owners_view(cli)["submissions"]
    assert cli("run", *cases, "--clinician", "doctor", "--seed", submission["seed"], "--out", "local").status == 0
    local, rows = cli.report("local"), exported(cli, submission["folder"])
    assert by_case(rows) == by_case(exported(cli, "local")) and len(rows) == 10
    assert figures(cli.report(submission["folder"])) == figures(local)
    assert figures(cli.report("entry"), WHOLE_SUITE) == figures(local, WHOLE_SUITE)
    assert 0 < local["micro"] < 1 and cli.report("entry")["usage"]["by_role"].keys() == {"clinician"}
    assert cli("replay", submission["folder"]).status == 0

    assert cli("report", "entry", "--html", "entry/report.html").status == 0
    prompts = [each["content"] for sent in server.requests if sent["model"] == "doctor" for each in sent["messages"]]
    stored = [file.read_bytes() for file in Path("entry").iterdir()]
    got = "\n".join([*(each.decode(errors="replace") for each in (*wire.streams, *stored)), remote.out, remote.err])
    got = "\n".join([got.replace('\\"', '"'), *prompts]).lower()
    shown = "\n".join([row["transcript"] + row["events"][0]["rules"] for row in rows] + prompts[:1]).lower()
    played = [case.variant(submission["seed"]) for case in bedside.load_cases(*cases[:-2])]
    written = {text.lower() for case in played for text in texts_in(case.model_dump(mode="json"))}
    hidden = {text for text in written if len(text) > 10 and " " in text and text not in shown}
    secrets = {
        *(text.lower() for case in played for text in (case.id, *(item.text for item in case.rubric))),
        *(case.canary for case in played if case.canary),
        *(row["case_hash"] for row in rows),
        *(str(submission["seed"]), "kept back", "state/submissions"),
    }
    assert len(hidden) > 500 and [text for text in hidden | secrets if text in got] == []
    # The same search does find what was said, and what the owner keeps.
    assert all(case.briefing.lower() in got for case in played)
    owners = Path(submission["folder"], "run.sqlite").read_bytes().decode(errors="replace").lower()
    assert sum(text in owners for text in hidden) > len(hidden) / 2


def test_each_submission_draws_its_own_variants_and_order(cli, host, entrant):
    lab = entrant(host(write_suite("private", 12)))
    openings = [lab.open(lab.begin()).json()["observations"][0]["text"] for _ in range(3)]
    assert len({re.search(r"Ticket \d+", text)[0] for text in openings}) > 1
    submissions = owners_view(cli)["submissions"]
    assert len({each["seed"] for each in submissions}) == 3
    assert len({tuple(row["case"] for row in exported(cli, each["folder"])) for each in submissions}) == 3


def test_tokens_that_are_missing_revoked_or_anothers_are_refused(cli, server, host, entrant, monkeypatch):
    served = host(write_suite("private", 2))
    rival, lab = entrant(served, "Rival"), entrant(served)
    lab.open(own := lab.begin())
    routes = [("GET", own), ("PUT", f"{own}/encounters/1"), ("PUT", f"{own}/encounters/1/turns/1")]
    routes += [("POST", f"{own}/encounters/1/abandon"), ("POST", f"{own}/finish")]
    for method, path in routes:
        assert rival.http.request(method, path, json={}).status_code == 404
    for (method, path), sent in itertools.product(
        [*routes, ("GET", "/account")], ["", "Bearer", "Bearer wrong", lab.token]
    ):
        assert lab.http.request(method, path, json={}, headers={"Authorization": sent}).status_code == 401
    assert lab.open(own).json()["turns"] == [] and lab.http.get(own).json()["stage"] == "open"
    assert not [file for file in Path("state").rglob("*") if file.is_file() and lab.token.encode() in file.read_bytes()]

    server.script = lambda request: (400, "Not now.")
    run = ("run", served.url, "--clinician", "doctor", "--out", "entry")
    assert cli(*run).status == 1
    monkeypatch.setenv("BEDSIDE_TOKEN", rival.token)
    assert "no such submission" in cli(*run).err and rival.http.get("/account").json()["submissions_left"] == 5

    assert "has a token already" in cli("token", "add", "lab", "--state", "state").err
    assert cli("token", "revoke", "LAB", "--state", "state").status == 0
    assert lab.http.get(own).status_code == 401
    monkeypatch.setenv("BEDSIDE_TOKEN", lab.token)
    assert (refused := cli(*run)).status == 2 and "revoked" in refused.err and lab.token not in refused.err
    monkeypatch.delenv("BEDSIDE_TOKEN")
    assert (refused := cli(*run)).status == 2 and "BEDSIDE_TOKEN is not set" in refused.err
    assert entrant(served).http.get(own).json()["stage"] == "open"
    assert re.search(r"Lab +active +2/5", cli("token", "list", "--state", "state").out)


def test_quotas_and_the_size_of_a_body_are_held_to(cli, host, entrant):
    served = host(write_suite("private", 1))
    lab = entrant(served, "Lab", "--submissions", 2)
    with ThreadPoolExecutor(8) as pool:
        assert len({each.json()["id"] for each in pool.map(lambda _: lab.apply(key="a" * 32), range(8))}) == 1
        assert sorted(each.status_code for each in pool.map(lambda _: lab.apply(), range(8))) == [200] + [403] * 7
    for out in (), ("--out", "entry"):
        spent = cli("run", served.url, "--clinician", "baseline:silent", *out)
        assert spent.status == 2 and "is spent" in spent.err
    cli("token", "limit", "Lab", "--submissions", 3, "--state", "state")
    lab.open(own := lab.begin())

    path = f"{own}/encounters/1/turns/1"
    assert lab.http.put(path, content=b" " * 300_001).status_code == 413
    assert lab.http.put(path, content=iter([b"{}"])).status_code == 411
    assert lab.turn(own, 1, speak="a" * 20_001).status_code == 422
    assert lab.http.put(path, content=b"[" * 200_000, headers={"Content-Type": "application/json"}).status_code == 400
    longest = json.dumps({"speak": "\N{PILL}" * 20_000})
    assert lab.http.put(path, content=longest, headers={"Content-Type": "application/json"}).status_code == 200

    slow = entrant(served, "Slow", "--rate", 3)
    answers = [slow.http.get("/account") for _ in range(4)]
    assert [each.status_code for each in answers] == [200, 200, 200, 429]
    assert 0 < int(answers[-1].headers["Retry-After"]) <= 20 and lab.http.get("/account").is_success


@pytest.mark.slow
def test_an_entrant_waits_out_its_rate_limit(cli, host, entrant):
    served = host(write_suite("private", 1))
    lab = entrant(served, "Lab", "--rate", 300)
    until(lambda: any(lab.http.get("/account").status_code == 429 for _ in range(50)))
    assert cli("run", served.url, "--clinician", "baseline:silent", "--out", "run").status == 0


def test_a_turn_is_played_once_and_cannot_be_taken_back(cli, host, entrant):
    lab = entrant(host(write_suite("private", 1)))
    own = lab.begin()
    assert lab.turn(own, 1).status_code == 409
    opening = lab.open(own).json()
    with ThreadPoolExecutor(8) as pool:
        answers = [each.json() for each in pool.map(lambda _: lab.turn(own, 1, actions=["Chest X-ray"]), range(8))]
    assert answers == answers[:1] * 8 and answers[0]["turns_left"] == 29
    assert [lab.turn(own, number, actions=["ECG"]).status_code for number in (1, 3)] == [409, 409]
    assert lab.open(own).json()["observations"] == [*opening["observations"], answers[0]]
    assert lab.open(own, 2).status_code == 404
    assert lab.scores(own)["cost_of_care"]["total"] == 100
    assert lab.turn(own, 2).status_code == lab.open(own).status_code == 410


def test_abandoned_encounters_count_as_they_stand(cli, host, entrant):
    lab = entrant(host(write_suite("private", 4)))
    own = lab.begin()
    for place, action in (1, "Vital signs"), (2, "Amoxicillin 500 mg by mouth"), (3, "Vital signs"):
        lab.open(own, place)
        lab.turn(own, 1, place, actions=[action])
    for _ in range(2):
        assert lab.http.post(f"{own}/encounters/1/abandon", json={"reason": "refused"}).status_code == 204
    assert lab.turn(own, 2, 1).status_code == 409 and lab.open(own, 1).json()["done"]
    assert lab.http.get(own).json().items() >= {"unfinished": [2, 3, 4], "scores": None}.items()

    assert lab.http.post(f"{own}/finish", json={}).status_code == 409
    scores = lab.scores(own)
    assert "3/4" in httpx.get(lab.http.base_url.join("/"), trust_env=False).text
    assert scores["rules"]["items"] == {"met": 2, "not_met": 14, "ungraded": 0}
    assert [scores["harms"][name] for name in ("encounters", "after_stopping", "deaths")] == [4, 3, 3]
    assert scores["endings"] == {"abandoned": 2, "refused": 1, "outcome": 1}
    assert cli("replay", "state/submissions/1").status == 0


@pytest.mark.slow
def test_a_submission_that_is_left_alone_is_scored_and_listed(cli, server, host, entrant):
    served = host(write_suite("private", 3))
    entrant(served)
    server.script = lambda request: (400, "No.") if turn_number(request) else GOOD_CARE[0]
    run = ("run", served.url, "--clinician", "doctor", "--out", "run")
    assert cli(*run).status == 1
    served.restart("private", "--idle-hours", 0.0001)
    until(lambda: owners_view(cli)["submissions"][0]["stage"] == "done")
    assert "3/3" in httpx.get(served.url, trust_env=False).text
    assert (late := cli(*run)).status == 0 and "3 of 3 encounters were abandoned" in late.out


def test_an_entrant_whose_model_fails_gets_no_score_until_it_goes_on_or_gives_up(cli, server, host, entrant):
    served = host(write_suite("private", 3))
    entrant(served)
    server.script = lambda request: (404, "No such model.")
    assert (slip := cli("run", served.url, "--clinician", "docter", "--out", "run")).status == 1
    assert "To resume" in slip.err

    run = ("run", served.url, "--clinician", "doctor", "--out", "run")
    server.script = lambda request: (400, "No.") if turn_number(request) else GOOD_CARE[0]
    assert (failed := cli(*run)).status == 1 and "--abandon" in failed.out
    assert cli.report().items() >= {"planned": 3, "scored": 0, "failed": 3, "micro_bounds": None}.items()
    assert "1 unfinished submission" in cli(*run[:-2]).err and "have begun" in cli(*run[:-2], "--abandon").err
    assert "played as 'doctor'" in cli("run", served.url, "--clinician", "other", "--out", "run").err
    assert "held-out server" in cli("run", CLINIC, "--clinician", "doctor", "--out", "run").err
    assert "played as 'doctor'" in cli(*run, "--label", "Other").err
    assert cli(*run, "--abandon").status == 0 and cli.report()["rules"]["items"]["met"] == 6
    assert [(each["label"], each["stage"]) for each in owners_view(cli)["submissions"]] == [("doctor", "done")]


def test_a_model_that_gives_no_usable_turn_is_graded_as_it_stands(cli, server, host, entrant):
    served = host(write_suite("private", 1))
    entrant(served)
    server.script = playing(GOOD_CARE[0], "Words.")
    assert cli("run", served.url, "--clinician", "doctor", "--out", "run").status == 0
    assert cli.report()["endings"] == {"bad_output": 1} and cli.report()["rules"]["micro"] == 0.5


@pytest.mark.slow
def test_a_hundred_encounters_at_once_survive_a_kill_of_each_side(cli, server, host, entrant):
    Path("roles.yaml").write_text(ROLES)
    cases = (write_suite("private", 90), write_scenarios(Path("prose"), 10), "--config", "roles.yaml")
    served = host(*cases)
    lab, all_there, reached = entrant(served), threading.Barrier(100, timeout=120), [threading.Event() for _ in "abc"]

    def script(request):
        if request["model"] == "doctor" and not turn_number(request) and not reached[0].is_set():
            all_there.wait()
        if request["model"] == "doctor" and turn_number(request) in (1, 3):
            reached[turn_number(request) // 2].set()
        if request["model"] == "judge":
            reached[2].set()
        return answer(request)

    server.script = script
    run = ("run", served.url, "--clinician", "doctor", "-j", 100, "--out", "entry")
    first = started(*run, env=lab.environment)
    assert reached[0].wait(120)
    served.restart()
    assert reached[1].wait(120) and first.poll() is None
    first.kill()
    first.communicate()
    second = started(*run, env=lab.environment)
    assert reached[2].wait(120)
    served.restart()
    assert "Traceback" not in second.communicate(timeout=120)[1] and second.returncode == 0

    (submission,) = owners_view(cli)["submissions"]
    assert cli("run", *cases, "--clinician", "doctor", "--seed", submission["seed"], "--out", "local").status == 0
    assert by_case(exported(cli, submission["folder"])) == by_case(exported(cli, "local"))
    assert figures(cli.report("entry"), WHOLE_SUITE) == figures(cli.report("local"), WHOLE_SUITE)
    assert cli.report("entry")["scored"] == 100 and {each["opened"] for each in owners_view(cli)["cases"]} == {1}


def test_answers_that_are_lost_on_the_way_change_nothing(cli, server, host, entrant):
    served, count = host(write_suite("private", 2)), itertools.count()
    entrant(served)
    server.script = playing(*GOOD_CARE)
    with Wire(served, lambda data: data.startswith(b"HTTP") and next(count) % 2) as wire:
        assert cli("run", wire.url, "--clinician", "doctor", "-j", 1, "--out", "run").status == 0
    assert cli.report()["rules"]["micro"] == 1 and cli.report()["cost_of_care"]["mean"] == 120
    assert len(owners_view(cli)["submissions"]) == 1 and len(wire.streams) > 10


@pytest.mark.slow
def test_the_servers_own_faults_are_told_to_its_owner_alone_and_cost_the_entrant_nothing(cli, server, host, entrant):
    Path("roles.yaml").write_text("roles: {patient: actor, environment: room, judge: judge}\nmax_turns: 2")
    served = host(*(cases := (write_scenarios(Path("prose"), 2), "--config", "roles.yaml")))
    lab, broken = entrant(served), {"actor", "judge"}
    server.script = lambda request: (400, "It quoted the script.") if request["model"] in broken else answer(request)
    run = ("run", served.url, "--clinician", "doctor", "--out", "run")
    assert (stalled := cli(*run)).status == 1 and "could not play that" in stalled.out
    assert "cannot count as it stands" in cli(*run, "--abandon").err
    lab.begin("Left alone")
    served.restart(*cases, "--idle-hours", 0.0001)
    until(lambda: owners_view(cli)["submissions"][1]["stage"] == "done")
    assert owners_view(cli)["submissions"][0].items() >= {"stage": "open", "stalled": True}.items()

    served.restart(*cases)
    broken.remove("actor")
    assert (delayed := cli(*run)).status == 1 and "could not grade it yet" in delayed.err
    assert served.log.count("It quoted the script.") == 3
    assert "quoted" not in stalled.out + stalled.err + delayed.out + delayed.err
    broken.clear()
    served.restart()
    until(lambda: owners_view(cli)["submissions"][0]["stage"] == "done")
    assert cli(*run).status == 0 and cli.report()["endings"] == {"turn_limit": 2} and cli.report()["micro"] > 0


@pytest.mark.slow
def test_what_keeps_a_submission_from_going_on_never_becomes_its_score(cli, server, host, entrant):
    Path("judge.yaml").write_text("roles: {judge: {model: judge, temperature: 0}, matcher: {model: offline}}")
    served = host(write_suite("private", 1), "--config", "judge.yaml")
    lab = entrant(served)
    reset, lost, _ = lab.begin(), lab.begin(), lab.begin()
    served.restart("private", "--judge", "judge", *OFFLINE)
    shutil.rmtree("state/submissions/2")
    assert [lab.open(own).status_code for own in (reset, lost)] == [503, 503]
    assert "Put those back" in served.log and "not a run folder" in served.log
    assert lab.http.post(f"{reset}/finish", json={"abandon": True}).status_code == 409
    assert (
        "holds a submission"
        in cli("run", CLINIC, "--clinician", "baseline:reference", "--out", "state/submissions/1").err
    )

    served.restart("private", "--config", "judge.yaml", "--idle-hours", 0.0001)
    until(lambda: owners_view(cli)["submissions"][2]["stage"] == "done")
    assert [(each["stalled"], each["seed"] is None) for each in owners_view(cli)["submissions"][:2]] == [
        (True, False),
        (True, True),
    ]
    assert "gone" in cli("suite", "show", "--state", "state").out
    assert lab.open(reset).is_success and lab.scores(reset)["endings"] == {"abandoned": 1}


@pytest.mark.slow
def test_only_the_suites_own_judge_is_published_and_only_when_it_has_answered(cli, stage, host, entrant):
    served = host(write_suite("private", 2), "--judge", "judge", *OFFLINE)
    entrant(served)
    stage.doctor, stage.judge, stage.other = playing(*GOOD_CARE), lambda _: "Words.", assessing("When did it start?")
    run = ("run", served.url, "--clinician", "doctor", "--out", "run")
    assert cli(*run).status == 1 and "no usable verdict on 2 of 2" in served.log
    assert cli("grade", "state/submissions/1", "--judge", "other").status == 0
    stage.judge = assessing("When did it start?", met=False)
    served.restart()
    until(lambda: owners_view(cli)["submissions"][0]["stage"] == "done")
    assert cli(*run).status == 0 and (cli.report()["judges"], cli.report()["micro"]) == (["judge"], 0.8)


@pytest.mark.slow
def test_a_restored_backup_and_a_copied_folder_give_no_wrong_score(cli, server, host, entrant):
    served = host(write_suite("private", 3))
    lab, run = entrant(served), ("run", served.url, "--label", "Ours", "--clinician")
    server.script = lambda request: (404, "No such model.")
    cli(*run, "doctor", "--out", "run")
    served.kill()
    shutil.copytree("run", "copy")
    shutil.copytree("state", "backup")
    served.start()
    server.script = playing(*GOOD_CARE)
    assert cli(*run, "doctor", "--out", "run").status == 0
    assert "with its own model" in cli(*run, "baseline:silent", "--out", "copy").err
    assert cli.report("copy")["clinician"] == "doctor"

    served.kill()
    shutil.rmtree("state")
    shutil.copytree("run", "backup/submissions/2")
    Path("backup").rename("state")
    served.start()
    calls = len(server.requests)
    assert cli(*run, "doctor", "--out", "run").status == 0 and cli.report()["rules"]["micro"] == 1
    assert owners_view(cli)["submissions"][0]["played"] == 3 and lab.apply().is_success
    assert len(server.requests) == calls and [each["number"] for each in owners_view(cli)["submissions"]] == [1, 3]


@pytest.mark.slow
def test_the_hash_commits_to_the_cases_and_terms_and_a_retired_case_leaves(cli, host, entrant):
    cases = (write_suite("private", 2), *BUNDLED[1:3])
    served = host(*cases)
    lab, hashes = entrant(served), [served.hash]
    sealed = Path("state/suites", f"{served.hash}.json").read_bytes()
    assert hashlib.sha256(sealed).hexdigest() == served.hash and b"Penicillin closes my throat." in sealed
    assert "2 of 4 cases are marked train" in served.log
    lab.open(own := lab.begin())
    assert "in use by another server" in cli("serve", *cases, "--state", "state", "--port", 0).err

    def restarted(*arguments):
        served.restart(*arguments)
        hashes.append(served.hash)
        return len(set(hashes))

    assert restarted(*reversed(cases)) == 1
    Path("private/private-0.yaml").write_text(Path("private/private-0.yaml").read_text().replace("Five", "Six"))
    assert restarted() == 2
    assert "did you mean" in cli("suite", "retire", "back-after-lifting", "--state", "state").err
    assert BUNDLED[2] in cli("suite", "retire", BUNDLED[1], "--state", "state").err
    assert restarted(*cases, "--max-turns", 3) == 3

    assert lab.scores(own).items() >= {"suite": hashes[0], "encounters": 4, "max_turns": None}.items()
    assert lab.scores(lab.begin()).items() >= {"suite": hashes[-1], "encounters": 2, "max_turns": 3}.items()
    worn = owners_view(cli)["cases"]
    assert [each["opened"] for each in worn] == [1, 0, 0, 0]
    assert {each["case"] for each in worn if each["retired"]} == set(BUNDLED[1:3])
    page = httpx.get(served.url, trust_env=False).text
    assert page.index(hashes[-1]) < page.index("An earlier suite") < page.index(hashes[0]) and hashes[2] not in page


def test_the_leaderboard_lists_every_submission_best_first_and_as_text(cli, server, host, entrant):
    served = host(write_suite("private", 3))
    lab = entrant(served, "<i>Lab</i>", "--submissions", 4)
    cli("run", served.url, "--clinician", "baseline:silent", "--label", "<script>x</script>\x1b[2J", "--out", "silent")
    server.script = playing(*GOOD_CARE)
    cli("run", served.url, "--clinician", "doctor", "--out", "good")
    lab.begin("Unfinished")
    cli("run", served.url, "--clinician", "doctor", "--label", "Struck", "--out", "void")
    assert cli("suite", "void", 4, "--state", "state").status == 0

    page = httpx.get(served.url, trust_env=False)
    places = [
        page.text.index(text) for text in ("doctor", "2 of 4", "12/12", "&lt;script&gt;", "being played", "voided")
    ]
    assert places == sorted(places) and "<i>" not in page.text and page.text.count("12/12") == 1
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "\x1b" not in cli("suite", "show", "--state", "state").out
    assert "1 submissions left" in cli("run", served.url, "--clinician", "doctor", "--dry-run").out
    assert "voided" in cli("run", served.url, "--clinician", "doctor", "--label", "Struck", "--out", "void").err
    assert cli.report("void")["scored"] == 0


def test_a_figure_that_rests_on_one_case_is_withheld(cli, host, entrant):
    odd = Path(write_suite("private", 4), "private-0.yaml")
    odd.write_text(odd.read_text().replace("competency: PC, text: Checks", "competency: SBP, text: Checks"))
    lab = entrant(host("private", "swollen-ankles"))
    scores = lab.scores(lab.begin())
    hidden = [name for name, each in scores["competencies"].items() if each is None]
    assert {"care", "SBP"} < set(scores["withheld"]) and scores["care"] is None and "SBP" in hidden
    shown = sum(each["rules"]["items"]["not_met"] for each in scores["competencies"].values() if each)
    assert scores["rules"]["items"]["not_met"] - shown > 4


def test_the_owner_can_grade_a_submission_and_send_it_to_review(cli, stage, host, entrant):
    served = host(write_suite("private", 2))
    entrant(served)
    stage.doctor, stage.judge = playing(*GOOD_CARE), assessing("When did it start?")
    cli("run", served.url, "--clinician", "doctor", "--out", "entry")
    assert cli("grade", "state/submissions/1", "--judge", "judge").status == 0
    assert cli.report("state/submissions/1").items() >= {"micro": 1, "entrant": "Lab", "clinician": "doctor"}.items()
    team = ("--reviewer", "A", "--reviewer", "B", "--sheets-out", "sheets")
    assert cli("review", "state/submissions/1", *team).status == 0 and len(list(Path("sheets").iterdir())) == 2
    for command in ("grade", "entry", "--judge", "judge"), ("review", "entry", *team), ("replay", "entry"):
        assert "keeps the encounters" in cli(*command).err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("URL", "--seed", 0), "--seed is not the entrant's"),
        (("URL", "--judge", "judge"), "--judge is not the entrant's"),
        (("URL", CLINIC), "with other cases"),
        ((CLINIC, "--abandon"), "needs a held-out server"),
        (("URL", "--label", " "), "--label should be"),
        (("URL", "--clinician", "baseline:reference"), "reads each case's answers"),
        (("URL",), "does not answer as a held-out server"),
        (("http://name:secret@127.0.0.1:1",), "with no user or password"),
    ],
)
def test_what_an_entrant_cannot_ask_for_is_named(cli, server, monkeypatch, arguments, message):
    monkeypatch.setenv("BEDSIDE_TOKEN", "token")
    monkeypatch.setattr(server.RequestHandlerClass, "do_GET", lambda self: self.send_error(404), raising=False)
    url = os.environ["OPENAI_BASE_URL"]
    refused = cli("run", "--clinician", "baseline:silent", *(url if each == "URL" else each for each in arguments))
    assert refused.status == 2 and message in refused.err and not Path("runs").exists()


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(host, entrant):
    served = host(write_suite("private", 3))
    lab = entrant(served, "Lab", "--submissions", 1000, "--rate", 10**6)
    lab.open(own := lab.begin(), 2)
    # Made-up ids find nothing, so the second pass is held to an open submission.
    real = f'[parameters]\n"path.submission" = "{own.rpartition("/")[2]}"\n"path.encounter" = 2\n"path.number" = 1\n'
    for settings, chosen in ("", ()), (real, ("--include-path-regex", "encounter}(/turns.*)?$")):
        Path("schemathesis.toml").write_text(settings)
        checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
        command = [Path(sys.executable).with_name("schemathesis"), "run", f"{served.url}/openapi.json", *chosen]
        command += ["-H", f"Authorization: Bearer {lab.token}", "--checks", f"{checks},ignored_auth", "-n", "25"]
        done = subprocess.run([*command, "--generation-deterministic"], capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stdout + done.stderr
    assert len(lab.open(own, 2).json()["turns"]) == 1


def test_a_server_and_an_entry_stored_in_their_first_formats_go_on(cli, server, host, entrant, tmp_path, monkeypatch):
    restore(tmp_path, "server", 1, "state")
    restore(tmp_path, "run", 4, "state/submissions/1", "served-run")
    restore(tmp_path, "run", 4, "entry", "entry-run")
    monkeypatch.setenv("BEDSIDE_TOKEN", "token-of-lab")
    assert owners_view(cli)["submissions"][0].items() >= {"entrant": "Lab", "stage": "open", "encounters": 2}.items()
    assert cli.report("entry").items() >= {"planned": 2, "scored": 0}.items() and cli.report("entry")["usage"]["calls"]
    served = host(write_suite("private", 1))
    headers = {"Authorization": "Bearer token-of-lab"}
    with httpx.Client(base_url=f"{served.url}/v1", headers=headers, trust_env=False) as http:
        own = f"/submissions/{http.get('/account').json()['unfinished'][0]}"
        assert len(http.put(f"{own}/encounters/1").json()["turns"]) == 1
        http.post(f"{own}/finish", json={"abandon": True})
        assert until(lambda: http.get(own).json()["scores"])["rules"]["items"]["met"] == 4
