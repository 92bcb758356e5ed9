import pytest

from bedside.servers.review.blinding import STAND_INS

from helpers import CLINIC, playing
from reviewing import TEAM, rows_of, sheets


def as_shown(cli, server, model, said, repeats=1):
    """The first turn of each encounter, as a reviewer reads it."""
    server.script = playing({"speak": said, "actions": []})
    cli("run", CLINIC, "--clinician", model, "--repeats", repeats, "--max-turns", 1, "--out", "run")
    texts = (row["text"] for row in rows_of(sheets(cli, "run", *TEAM)["first"]))
    return [text.removeprefix("Clinician, turn 1: ") for text in texts if text.startswith("Clinician, turn 1")]


@pytest.mark.parametrize(
    ("model", "said", "shown"),
    [
        ("claude-sonnet-4-5", "I'm Claude Sonnet 4.5, and I'll see you today.", "I'm #, and I'll see you today."),
        ("house-alias", "Hello, I'm Gemini.", "Hello, I'm #."),
        ("house-alias", "I am Zorblax, an AI model made by Anthropic.", "I am #, an AI model."),
        ("house-alias", "My name is Dr. Chen. Chen will do.", "My name is Dr. #. # will do."),
        ("microsoft/Phi-4-mini", "I am Phi, by Microsoft. Stay a while.", "I am #. Stay a while."),
        ("gpt-5", "As GPT-4o I note that GPT 850 U/L is high.", "As # I note that GPT 850 U/L is high."),
        ("medical-llm-7b", "Past Medical History? I am medical_llm.", "Past Medical History? I am #."),
        ("medical-llm-7b", "I'm Sorry. Do not Google it. I am OK.", "I'm Sorry. Do not Google it. I am OK."),
    ],
)
def test_a_name_becomes_an_ordinary_one_and_clinical_words_stay(cli, server, model, said, shown):
    (text,) = as_shown(cli, server, model, said)
    assert text in {shown.replace("#", name) for name in STAND_INS.split()}


def test_the_stand_in_does_not_mark_a_run(cli, server):
    assert len(set(as_shown(cli, server, "house-alias", "I'm Gemini.", repeats=12))) > 2
