import json
import re
from pathlib import Path

import pytest

import bedside
from bedside.catalog.vocabulary import vocabulary
from bedside.servers.review.order_entry import order_forms, preview, search
from bedside.simulation.interpreted import offline_interpreter

from helpers import CLINIC, Visit
from reviewing import TEAM, Session
from stage import PROSE


@pytest.mark.slow
def test_a_person_takes_a_case_across_a_restart_into_an_ordinary_run(run, cli, serve):
    serving = serve("run", *TEAM)
    first, second = Session(serving, "First"), Session(serving, "Second")
    (own,) = first.links()
    second.get(second.links()[0])
    assert second.post("/play/start").status_code == 400
    assert "can't shake this cough" not in first.text("/") and "shake" in first.post("/play/start").text
    assert first.get(own).status_code == first.get("/sheet.csv").status_code == 409
    for _ in range(2):
        first.post("/play", step="1.0", speak="Any allergies?", actions="Vital signs\r\nChest X-ray\r\n")
    assert "x" * 21_000 in first.take_turn(speak="x" * 21_000).text
    serving.kill()
    first = Session(serve("run"), "First")
    assert first.text("/play").count("Penicillin closes my throat") == 1
    first.take_turn(eos="on")
    first.take_turn(actions="Azithromycin 500 mg by mouth", diagnosis="Pneumonia")
    assert "is saved" in first.post("/play/end", step="1.3").text
    done = cli("report", "run", "review/baselines/first", "--json")
    human = json.loads(done.out)["runs"][1]
    assert (done.status, human["clinician"], human["rules"]["micro"]) == (0, "human:First", 1)
    assert "1 can take it" in cli("review", "run", "review/baselines/first").err


def test_a_person_takes_a_narrated_case_and_no_call_is_made_twice(cli, stage, serve):
    Path("cast.yaml").write_text("roles: {patient: actor, environment: room}", "utf-8")
    first = Session(serve("--cases", PROSE, "--config", "cast.yaml", "--reviewer", "First"), "First")
    first.post("/play/start")
    assert "weak for 10 days" in first.take_turn(speak="What is wrong?").text
    stage.server.script = lambda _: (400, {"error": {"message": "actor is down"}})
    failed = first.take_turn(speak="Since when?")
    assert failed.status_code == 502 and "Since when?" in failed.text and "actor" not in failed.text
    stage.server.script = stage.answer
    assert "Peaked T waves" in first.take_turn(actions="ECG").text and len(stage.requests("actor")) == 2


@pytest.fixture
def player(serve):
    (session := Session(serve("--cases", CLINIC, "--reviewer", "First"), "First")).post("/play/start")
    return session


def test_ending_early_keeps_the_diagnosis_and_shows_the_marked_rubric(player, cli):
    ended = player.post("/play/end", step="1.0", diagnosis="Pneumonia", actions="Amoxicillin 500 mg by mouth").text
    assert "Diagnosis: Pneumonia. Given: Pneumonia (right)." in ended and "This never happened" in ended
    assert "Amoxicillin" not in ended and cli.report("review/baselines/first")["diagnosis_accuracy"] == 1


def test_a_stale_tab_plays_nothing_and_gets_its_text_back(player):
    player.take_turn(speak="Any allergies?")
    for path in "/play", "/play/end":
        stale = player.post(path, step="1.0", speak="Do you smoke?", diagnosis="Bronchitis")
        assert stale.status_code == 409 and "Do you smoke?" in stale.text and "Twenty a day" not in stale.text
    player.post("/play/end", step="1.1")
    assert "Do you smoke?" in player.post("/play", step="1.1", speak="Do you smoke?").text


def test_a_change_stands_out_and_time_is_shown(player):
    page = player.take_turn(actions="Wait 2 hours").text
    assert re.search(r'class="change".*1 h later, at 1 h.*He is gasping', page)


def test_an_order_under_say_gets_a_hint_and_a_question_about_a_drug_does_not(player):
    def hint(**fields):
        return player.post("/play/preview", **fields).json()["hint"]

    assert "Aspirin or ECG" in hint(speak="I'll give aspirin 324 mg. Can we get an ECG?")
    assert hint(speak="Do you take aspirin?") == hint(speak="I'll get a CT of the head.", actions="CT head") == ""
    assert "If you want ECG" in player.take_turn(speak="Let's get an ECG.").text


def test_the_catalogue_is_searched_and_never_a_cases_own_orders(player):
    def found(text):
        return [each["name"] for each in player.client.get("/play/catalogue", params={"text": text}).json()]

    assert [found(text)[0] for text in ("asp", "CBC", "cefrtiaxone")] == [
        "Aspirin",
        "Complete blood count",
        "Ceftriaxone",
    ]
    assert "Breath sounds" in found("lungs") and found("steam the room") == found("") == []


def test_a_preview_says_what_the_receipt_will():
    (case,) = bedside.load_cases(CLINIC)
    order = bedside.Action(verb="give", name="Azithromycin", dose="0.5 g", route="PO", repeat="daily")
    assert preview(case, order) == ("Azithromycin, 500 mg by mouth, now, then every 1 d until stopped", True)
    assert "500 mg by mouth, given at 0 min, then every 1 d until stopped" in Visit(case).do(order)
    assert preview(case, bedside.Action(verb="give", name="Azithromycin")).is_accepted is False


@pytest.mark.slow
def test_every_entry_of_the_catalogue_is_found_by_its_name_and_places_itself():
    interpreter = offline_interpreter(bedside.load_cases(CLINIC)[0])
    for key, form in order_forms().items():
        if key in vocabulary().orders:  # a bare modality needs its site
            placed = interpreter.action(bedside.Action(verb=form.verb, name=form.name)).orders
            assert [order.order for order in placed] == [key] and form in search(form.name)


def test_people_are_read_by_the_runs_interpreter_or_not_at_all(cli, server, serve, monkeypatch):
    Path("lab.yaml").write_text(
        f"endpoints: {{lab: {{url: 'http://127.0.0.1:{server.server_port}/v1', key: '${{LAB_KEY}}'}}}}"
    )
    monkeypatch.setenv("LAB_KEY", "secret")
    cli(
        "run",
        CLINIC,
        "--clinician",
        "baseline:silent",
        "--interpreter",
        "lab:reader",
        "--config",
        "lab.yaml",
        "--out",
        "run",
    )
    server.script = lambda _: {"speech": [{"line": "S1", "asks": [{"facts": ["smoking"]}]}], "intents": []}
    first = Session(serving := serve("run", "--config", "lab.yaml", *TEAM), "First")
    first.post("/play/start")
    assert "Twenty a day" in first.take_turn(speak="Fond of a puff?").text and server.requests[-1]["model"] == "reader"
    serving.kill()
    monkeypatch.delenv("LAB_KEY")
    second = Session(serve("run", "--config", "lab.yaml"), "Second")
    assert "could not be opened" in second.text("/") and second.post("/play/start").status_code == 400
    assert second.get(second.links()[0]).is_success
