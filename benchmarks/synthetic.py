"""Run folders whose verdicts are drawn by chance from a known truth, with no model, to test and time reports on."""

import random
from collections.abc import Callable, Mapping
from pathlib import Path

from bedside.cases.case import COMPETENCIES, RubricItem, ScenarioLocation
from bedside.cases.narrated import NarratedCase
from bedside.core.events import Briefed, Ended, Moved, Resulted, Said
from bedside.core.turns import Turn
from bedside.grading.rules import grade
from bedside.grading.votes import Quote, Vote
from bedside.models.addresses import OPENAI_URL, Endpoint
from bedside.models.base import Reply
from bedside.models.prices import list_price
from bedside.storage.accounts import Budget
from bedside.storage.folders import writing
from bedside.storage.journal import Call
from bedside.storage.records import EncounterSummary
from bedside.storage.settings import JudgePanel, RunSettings

ITEMS = 15
WORDS = [f"{start}{end}" for start in "ba de fi go hu la me ni po ru sa te".split() for end in "n r st ll ck".split()]  # noqa: SIM905
Judge = Callable[[bool, random.Random], bool | None]
"""From whether an item is truly met, a verdict."""


def _prose(chance: random.Random, words: int) -> str:
    return " ".join(chance.choices(WORDS, k=words))


def cases_of(count: int, words: int = 5) -> list[NarratedCase]:
    """Two scenarios to a source case."""
    chance = random.Random(0)
    return [
        NarratedCase(
            id=f"case{number // 2}/scenario{number % 2}",
            scenario=ScenarioLocation(case=f"case{number // 2}", name=f"scenario{number % 2}"),
            specialty=("surgery", "pediatrics")[number // 2 % 2],
            briefing=_prose(chance, 30),
            environment=(_prose(chance, words),),
            rubric=tuple(
                RubricItem(competency=COMPETENCIES[item % 6], text=_prose(chance, 10)) for item in range(ITEMS)
            ),
        )
        for number in range(count)
    ]


def truth(clinician: str, skill: float, case: str, seed: int) -> list[bool]:
    ease, chance = random.Random(case.split("/")[0]).uniform(-0.2, 0.2), random.Random(f"{clinician}{case}{seed}")
    return [chance.random() < skill + ease for _ in range(ITEMS)]


def _events(case: NarratedCase, turns: int, chance: random.Random) -> list:
    events = [Briefed(rules="", text=case.briefing)]
    for turn in range(1, turns + 1):
        events += [
            Moved(turn=turn, move=Turn(speak=_prose(chance, 50), actions=[_prose(chance, 6)])),
            Said(turn=turn, speaker="Patient", text=_prose(chance, 50), source="simulator"),
            Resulted(turn=turn, finding="", name="Finding", text=_prose(chance, 40), source="simulator", taken=0),
        ]
    events.append(Ended(turn=turns, reason="finished"))
    for number, event in enumerate(events):
        event.number = number
    return events


OPENAI = Endpoint((OPENAI_URL,), "", "", "")


def write_run(
    folder: Path,
    clinician: str,
    skill: float,
    cases: list[NarratedCase],
    judges: Mapping[str, Judge] = {"judge": lambda met, _: met},
    repeats: int = 1,
    turns: int = 1,
    **more: object,
) -> Path:
    hashes, chance = {case.id: case.digest for case in cases}, random.Random(clinician)
    fixed = {"seed": 0, "limit": None, "max_turns": None, "prompts": {}, "vocabulary": ""}
    settings, by_id = (
        RunSettings(clinician=clinician, repeats=repeats, cases=hashes, **fixed | more),
        dict(zip(hashes, cases, strict=True)),
    )
    with writing(folder) as store:
        store.begin(settings, cases, [])
        grading = store.gradings.start("rubric", JudgePanel(judges=list(judges))) if judges else None
        for record in store.records():
            events = _events(case := by_id[record.case], turns, chance)
            store.finish(record.id, events, EncounterSummary.of(events, case), grade(case, events))
            for turn in range(turns):
                reply = Reply(text=_prose(chance, 60), input_tokens=1000, output_tokens=100)
                store.journal.keep(Call(record.id, "clinician", clinician, 0), str(turn), reply, None, None)
            quotes = [Quote(event=1, text=events[1].move.speak[:40])]
            for name, judge in judges.items():
                verdicts = [judge(met, chance) for met in truth(clinician, skill, case.id, record.seed)]
                votes = [
                    Vote(judge=name, item=item, holds=holds, reason=_prose(chance, 15), quotes=quotes * bool(holds))
                    for item, holds in enumerate(verdicts)
                ]
                store.gradings.keep(grading, record.id, name, votes)
        store.accounts.keep(Budget(), {clinician: list_price(clinician, OPENAI)})
    return folder
