import asyncio
import base64
import io
import json
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import PIL.Image
import pytest

import bedside
from bedside.clinicians.base import ModelOptions
from bedside.clinicians.chat import ChatClinician
from bedside.formats.loading import LIBRARY
from bedside.models.base import Request
from bedside.models.routing import open_model

from helpers import PICTURED, Visit, completion, pictured_case, playing, turn_number
from reviewing import Session
from stage import PROSE, ROLES, WARD, line

LOOKS = {"speak": "", "actions": ["Chest X-ray", "Wait for results"], "eos": False}
RUN = ("run", "case.yaml", "--clinician", "doctor", "--out", "run")


def images_in(request):
    parts = [part for each in request["messages"] if isinstance(each["content"], list) for part in each["content"]]
    urls = [part["image_url"]["url"] for part in parts if part["type"] == "image_url"]
    return [PIL.Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))) for url in urls]


def opened(image):
    return PIL.Image.open(io.BytesIO(base64.b64decode(image.data)))


def text_only(request):
    refusal = 400, {"error": {"message": "unknown variant `image_url`, expected `text`"}}
    return refusal if images_in(request) else playing(LOOKS)(request)


def calling(request):
    if turn_number(request):
        return "Done."
    calls = [("test", '{"name": "chest X-ray"}'), ("wait", '{"until": "all results"}')]
    calls = [{"id": name, "type": "function", "function": {"name": name, "arguments": given}} for name, given in calls]
    return 200, completion(None, "tool_calls", tool_calls=calls)


@pytest.mark.parametrize(
    ("flags", "script"),
    [((), playing(LOOKS)), (("--interface", "tools"), calling), (("--strategy", "bon"), playing(LOOKS))],
    ids=["json", "tools", "strategy"],
)
def test_a_model_gets_the_image_and_neither_its_name_nor_its_reading(cli, server, flags, script):
    pictured_case(Path())
    server.script = lambda request: {"choice": "candidate 1"} if "candidate 1" in str(request) else script(request)
    assert cli(*RUN, *flags, "--max-turns", 2).status == 0
    sent = json.dumps(server.requests)
    assert "Chest X-ray: [image attached]" in re.sub(r" \(taken[^)]*\)", "", sent)
    assert not re.search("pneumothorax|giveaway", sent, re.I)
    (image,) = images_in(server.requests[-1])
    assert (image.size, image.getpixel((0, 0)), image.info) == ((64, 48), (200, 30, 30), {})
    report = cli.report()
    assert report["images"] == {"shown": 1, "as_text": 0} and report["items"]["met"] == 1
    assert cli("replay", "run").status == 0


def test_a_chat_gets_the_image(tmp_path, server):
    visit = Visit(bedside.load_cases(pictured_case(tmp_path))[0], images=True)
    visit.do(*LOOKS["actions"])
    server.script = lambda request: "I see." if request["model"] == "doctor" else {"actions": []}

    async def reply():
        doctor, reader = open_model("doctor"), open_model("reader")
        await ChatClinician(doctor, reader, ModelOptions()).respond(visit.seen)
        await doctor.close()
        await reader.close()

    asyncio.run(reply())
    assert [len(images_in(each)) for each in server.requests] == [1, 0] and "pneumothorax" not in visit.seen.chat


def test_a_model_that_takes_no_images_gets_the_reading_and_the_report_says_so(cli, server):
    pictured_case(Path())
    server.script = text_only
    assert cli(*RUN).status == 0 and "A large right pneumothorax." in json.dumps(server.requests[-1])
    assert cli.report()["images"] == {"shown": 0, "as_text": 1} and cli("replay", "run").status == 0
    assert "For 1 image, the clinician got the case's own text." in " ".join(cli("report", "run").out.split())

    server.script = playing(LOOKS)
    cli("run", "case.yaml", "--clinician", "seer", "--out", "seer")
    assert "seer had to read images, and doctor got the readings" in " ".join(cli("report", "run", "seer").out.split())


def test_no_images_asks_for_the_readings(cli, server):
    pictured_case(Path())
    server.script = playing(LOOKS)
    assert cli(*RUN, "--no-images").status == 0 and not any(map(images_in, server.requests))
    assert "pneumothorax" in json.dumps(server.requests[-1])


def test_an_image_with_no_reading_is_never_scored_without_being_seen(cli, server):
    pictured_case(Path(), PICTURED.replace(", text: A large right pneumothorax.", ""))
    server.script = text_only
    assert cli(*RUN).status == 1 and (cli.report()["failed"], cli.report()["scored"]) == (1, 0)
    skipped = cli("run", "case.yaml", "--clinician", "doctor", "--no-images", "--out", "other")
    assert "case: has an image with no text" in skipped.err


def test_an_encounter_gives_the_reading_unless_images_are_asked_for(tmp_path):
    (case,) = bedside.load_cases(pictured_case(tmp_path))
    plain, seeing = Visit(case), Visit(case, images=True)
    assert "A large right pneumothorax." in plain.do(*LOOKS["actions"]) and plain.seen.images == ()
    assert "pneumothorax" not in seeing.do("Chest X-ray", *LOOKS["actions"]) and len(seeing.seen.images) == 1
    again = {"verb": "read", "name": "chest X-ray"}
    assert "the image that you were given" in seeing.do(again) and "pneumothorax" in plain.do(again)
    assert seeing.events("resulted")[0].text == "A large right pneumothorax."


def test_an_exam_question_has_the_image(cli, server):
    pictured_case(Path(), PICTURED + "diagnosis: Pneumothorax\n")
    server.script = playing({"speak": "", "actions": [], "diagnosis": "Pneumothorax"})
    assert cli(*RUN, "--format", "vignette").status == 0
    assert len(images_in(server.requests[0])) == 1 and "pneumothorax" not in json.dumps(server.requests[0])


def test_a_judge_is_told_what_the_image_showed(cli, server):
    pictured_case(Path(), PICTURED + "  - {competency: ICS, text: Explains the film}\n")
    server.script = playing(LOOKS)
    cli(*RUN, "--judge", "judge", "--interpreter", "offline")
    asked = json.dumps(next(each for each in server.requests if each["model"] == "judge"))
    assert "had to read it unaided. It shows: A large right pneumothorax." in asked


def test_the_hash_covers_the_image_and_a_run_and_its_page_hold_it_once(cli, server):
    first = bedside.load_cases(file := pictured_case(Path()))[0].digest
    noise = PIL.Image.frombytes("RGB", (300, 300), random.Random(0).randbytes(270_000))
    noise.save("giveaway.png")
    (case,) = bedside.load_cases(file)
    assert case.digest != first
    server.script = playing(LOOKS)
    assert cli(*RUN, "--repeats", 10).status == 0 and cli("report", "run", "--html", "report.html").status == 0
    (image,) = case.images.values()
    assert sum(each.stat().st_size for each in Path("run").iterdir()) < 2 * len(image.data)
    assert Path("report.html").read_text().count(image.data) == 1


def test_a_record_and_a_later_version_of_a_finding_can_be_images(tmp_path):
    more = (
        "records: {letter: {name: Letter, image: giveaway.png}}\n"
        "instead: {chest_xray: [{when: {did: chest_tube}, image: giveaway.png, text: The lung is up.}]}\n"
    )
    visit = Visit(bedside.load_cases(pictured_case(tmp_path, more + PICTURED))[0])
    assert "Letter: [image attached]" in visit.do("Read the letter") and len(visit.seen.images) == 1
    assert "The lung is up." in visit.do("Chest tube", *LOOKS["actions"])


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("gone.png", "gone.png"),
        ("case.yaml", "is not a whole PNG, JPEG"),
        ("cut.png", "is not a whole PNG, JPEG"),
        ("vast.png", "limit of 40,000,000 pixels"),
        ("../outside.png", "in the case's own folder"),
        ("[a, b]", "the name of a file"),
    ],
)
def test_a_bad_image_is_refused_with_its_place(tmp_path, name, message):
    (folder := tmp_path / "cases").mkdir()
    file = pictured_case(folder, PICTURED.replace("giveaway.png", name))
    shutil.copy(folder / "giveaway.png", tmp_path / "outside.png")
    (folder / "cut.png").write_bytes((folder / "giveaway.png").read_bytes()[:-40])
    PIL.Image.new("1", (8000, 6000)).save(folder / "vast.png")
    with pytest.raises(bedside.InputError, match=rf"case.yaml:\d+: findings.chest_xray.image: .*{message}"):
        bedside.load_cases(file)


def test_an_image_is_made_upright_small_enough_and_visible(tmp_path):
    def loaded(picture, name, **options):
        picture.save(tmp_path / name, **options)
        (case,) = bedside.load_cases(pictured_case(tmp_path, PICTURED.replace("giveaway.png", name)))
        return opened(*case.images.values())

    (turned := PIL.Image.Exif())[0x0112] = 6
    photo = loaded(PIL.Image.new("RGB", (4000, 1000)), "photo.JPG", format="JPEG", exif=turned, comment="secret")
    assert photo.size == (500, 2000) and not photo.getexif() and "comment" not in photo.info
    film = PIL.Image.new("I;16", (2, 1), 4000)
    film.putpixel((0, 0), 1000)
    assert loaded(film, "film.png").getpixel((0, 0)) == (63, 63, 63)
    assert loaded(PIL.Image.new("RGBA", (2, 2)), "clear.png").getpixel((0, 0)) == (255, 255, 255)


def test_a_scenario_s_image_is_shown_when_the_simulator_picks_it_and_its_name_is_not(cli, stage):
    shutil.copytree(PROSE, "prose")
    PIL.Image.new("RGB", (8, 8)).save(Path("prose", WARD, "environment_controller", "hyperkalemia.png"))
    (case,) = bedside.load_cases("prose")
    stage.findings = [line("The image hyperkalemia", len(case.environment))]
    assert cli("run", "prose", *ROLES, "--out", "run").status == 0 and case.unread == ()
    last = stage.requests("doctor")[-1]
    assert images_in(last) and "hyperkalemia" not in json.dumps(last)


def test_a_saved_nejm_image_comes_with_the_briefing(tmp_path):
    record = {"image_url": "https://example.org/images?id=IC1&width=9", "question": "A man has a rash. What is it?"}
    record |= {
        "patient_info": "It itches.",
        "physical_exams": "Skin: red.",
        "answers": [{"text": "A", "correct": True}],
    }
    (file := tmp_path / "nejm.jsonl").write_text(json.dumps(record))
    without = Visit(bedside.load_cases(file)[0], images=True).opening
    (tmp_path / "images").mkdir()
    PIL.Image.new("RGB", (8, 8)).save(tmp_path / "images" / "IC1.jpg")
    (case,) = bedside.load_cases(file)
    assert (len(Visit(case, images=True).opening.images), without.images) == (1, ())
    assert Visit(case).opening.text == without.text


@pytest.mark.slow
def test_people_see_the_image_when_they_take_grade_or_read_a_case(cli, server, serve):
    pictured_case(Path())
    server.script = playing(LOOKS)
    cli(*RUN)
    (image,) = bedside.load_cases("case.yaml")[0].images.values()
    serving = serve("run", "--cases", "case.yaml", "--reviewer", "First", "--reviewer", "Second")
    player, grader = Session(serving, "First"), Session(serving, "Second")
    player.post("/play/start")
    played = player.take_turn(actions="Chest X-ray\nWait for results").text
    assert image.url in played and not re.search("pneumothorax|giveaway", played)
    graded = grader.text(grader.links()[0])
    assert image.url in graded and "The case reads it as: A large right pneumothorax." in graded
    (path,) = grader.links("/cases", "/cases/")
    assert image.url in grader.text(path) and "⟦" not in grader.text(path)


@pytest.mark.slow
def test_a_held_out_entrant_gets_images_by_asking_and_the_leaderboard_shows_it(cli, server, host, entrant):
    Path("private").mkdir()
    pictured_case(Path("private"), "split: test\n" + PICTURED)
    lab = entrant(served := host("private"))
    server.script = playing(LOOKS)
    assert cli("run", served.url, "--clinician", "doctor", "--out", "plain").status == 0
    assert not any(map(images_in, server.requests))
    server.requests.clear()
    assert cli("run", served.url, "--clinician", "doctor", "--images", "--out", "seen").status == 0
    assert images_in(server.requests[-1]) and "pneumothorax" not in json.dumps(server.requests)
    labels = {each["label"] for each in lab.http.get("/leaderboard").json()["submissions"]}
    assert labels == {"doctor", "doctor [with images]"}


@pytest.mark.slow
def test_the_bundled_images_are_what_their_readings_draw(tmp_path):
    script = Path(__file__).parents[2] / "scripts" / "draw_images.py"
    subprocess.run([sys.executable, script, tmp_path], check=True, capture_output=True)
    drawn = sorted((tmp_path / "images").iterdir())
    assert [each.name for each in drawn] == sorted(each.name for each in (LIBRARY / "images").iterdir())
    for file in drawn:
        new, old = (
            np.asarray(PIL.Image.open(each).convert("L"), int) for each in (file, LIBRARY / "images" / file.name)
        )
        assert (abs(new - old) > 100).mean() < 0.001, file.name
    assert sum(bool(case.images) for case in bedside.load_cases()) >= 4


@pytest.mark.slow
def test_a_copy_of_a_bundled_case_brings_its_images_and_can_be_signed(cli):
    assert cli("cases", "copy", "rising-inr", "mine.yaml").status == 0
    assert bedside.load_cases("mine.yaml")[0].images == bedside.load_cases("rising-inr")[0].images != {}
    assert cli("cases", "sign", "mine.yaml", "--by", "Reader").status == 0
    assert bedside.load_cases("mine.yaml")[0].review == "signed_off"


@pytest.mark.slow
def test_a_local_vision_model_takes_a_case_and_sees_its_image(cli):
    name = "local:HuggingFaceTB/SmolVLM-256M-Instruct"
    (case,) = bedside.load_cases(pictured_case(Path(), PICTURED + "diagnosis: Pneumothorax\n"))
    assert cli("run", "case.yaml", "--clinician", name, "--format", "vignette", "--out", "run").status == 0
    assert (cli.report()["scored"], cli.report()["images"]) == (1, {"shown": 1, "as_text": 0})
    question = {"role": "user", "content": "What color is this image?", "images": tuple(case.images.values())}
    answer = asyncio.run(open_model(name, options={"max_tokens": 20}).complete(Request([question])))
    assert "red" in answer.text.lower()
