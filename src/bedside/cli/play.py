"""`bedside play`."""

import asyncio
import random
import re
import sys
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bedside.api.selecting import select_cases
from bedside.cli.options import Rubrics, Simulator
from bedside.cli.terminal import show, tell
from bedside.core.errors import InputError, first_problem
from bedside.core.turns import Turn
from bedside.grading.rules import grade
from bedside.models.base import CallFailed, ModelUnavailable
from bedside.reporting.debrief import marked_rubric
from bedside.reporting.layout import plain
from bedside.simulation.encounter import Encounter

HELP = """\
Each line is one turn. Type what you say, then any of:
  /do ECG; aspirin 325 mg by mouth    actions, separated by semicolons
  /dx pneumonia                       your diagnosis
  /eos                                nothing more to do for now
/quit ends the encounter, and /help shows this again."""
COMMAND = re.compile(r"(?:^|\s)/([a-z]+)\b", re.IGNORECASE)


def _turn_in(line: str) -> Turn:
    speak, *parts = COMMAND.split(line)
    given: dict[str, list[str]] = {"do": [], "dx": [], "eos": []}
    for command, text in zip(parts[::2], parts[1::2], strict=True):
        if command.lower() not in given:
            raise ValueError(HELP)
        given[command.lower()].append(text.strip())
    actions = [action.strip() for text in given["do"] for action in text.split(";") if action.strip()]
    speak = " ".join([speak, *given["eos"]]).strip()
    try:
        return Turn(
            speak=speak,
            actions=actions,
            eos=bool(given["eos"]),
            diagnosis=given["dx"][-1] if given["dx"] else None,
        )
    except ValidationError as error:
        raise ValueError(first_problem(error)) from None


def _ask() -> Turn | None:
    """The next turn, or None to stop. A slip of the keys costs no turn."""
    while True:
        try:
            line = input("\n> ").strip()
        except (EOFError, KeyboardInterrupt):
            return None
        if not sys.stdin.isatty():
            show([plain(line)])
        if line.lower() == "/quit":
            return None
        try:
            if line:
                return _turn_in(line)
        except ValueError as problem:
            show([plain(str(problem), "yellow")])


def play(
    source: Annotated[
        Path | None, typer.Argument(metavar="[CASES]", help="A case file, a folder or a bundled id.")
    ] = None,
    case_id: Annotated[
        str | None, typer.Option("--id", help="Which case, if there are several. Random by default.")
    ] = None,
    simulator: Simulator = None,
    rubrics: Rubrics = None,
    seed: Annotated[int, typer.Option(min=0, help="Decides the variant, and an episode's luck.")] = 0,
) -> None:
    """Take a case yourself, and then see the marked rubric."""
    choices = [case for case in select_cases([source] if source else [], rubrics).cases if case_id in (None, case.id)]
    if not choices:
        raise InputError(f"There is no case {case_id!r}; `bedside cases` lists the ids.")
    encounter = Encounter(random.choice(choices), seed=seed, simulator=simulator)
    seen = asyncio.run(encounter.reset())
    show([plain(f"{HELP}\n", "dim"), plain(seen.text)])
    while not seen.done and (turn := _ask()):
        try:
            seen = asyncio.run(encounter.step(turn))
        except (CallFailed, ModelUnavailable) as error:
            tell(f"The encounter cannot go on: {error}", "red")
            raise typer.Exit(1) from None
        show([plain(seen.text)])
    if not seen.done:
        encounter.abandon("abandoned")
    show(["", *marked_rubric(encounter.case, grade(encounter.case, encounter.events), encounter.events)])
