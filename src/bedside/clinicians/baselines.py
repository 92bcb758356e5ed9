"""Clinicians with no model, to show what a score is worth."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from bedside.cases.case import Case
from bedside.cases.conditions import Condition
from bedside.cases.loading import load_cases
from bedside.cases.vocabulary import vocabulary
from bedside.events import MAX_ACTIONS, MAX_QUESTIONS, Observation, Turn


class Scripted:
    """Plays its turns, and then has nothing more to do."""

    def __init__(self, turns: Iterable[Turn]) -> None:
        self._turns = iter(turns)

    async def respond(self, seen: Observation) -> Turn:
        return next(self._turns, Turn(eos=True))


def reference(case: Case) -> Scripted:
    return Scripted(step.turn() for step in case.reference)


def silent(case: Case) -> Scripted:
    return Scripted([])


def shotgun(case: Case) -> Scripted:
    questions, orders = (itertools.cycle(phrases) for phrases in _most_rewarded())
    return Scripted(
        Turn(
            speak=" ".join(itertools.islice(questions, MAX_QUESTIONS)),
            actions=list(itertools.islice(orders, MAX_ACTIONS)),
        )
        for _ in itertools.count()
    )


def _rewarded(case: Case) -> Iterator[Condition]:
    for path, rule in case.conditions():
        if path[0] == "rubric" and not {"not", "before"} & set(path):
            yield rule


@cache
def _most_rewarded() -> tuple[list[str], list[str]]:
    """The bundled library's rewarded questions and orders, by how many cases reward each."""
    catalogue = vocabulary().orders
    questions: Counter[str] = Counter()
    orders: Counter[str] = Counter()
    wording: dict[str, str] = {}
    for case in load_cases():
        asked, ordered = {}, {}
        for rule in _rewarded(case):
            asked |= {key: case.history[key].asked_by[0] for key in rule.asked if case.history[key].asked_by}
            for key in (*rule.did, *rule.seen)[: rule.at_least]:
                # Discharge would end the encounter, and with it the shooting.
                if key in catalogue and key != "discharge":
                    dose = (rule.dose or "").removeprefix("at least ").removeprefix("at most ")
                    ordered[key] = " ".join(filter(None, [catalogue[key].name, dose, *rule.route[:1]]))
        questions.update(asked.keys())
        orders.update(ordered.keys())
        for key, phrase in [*((f"ask {key}", text) for key, text in asked.items()), *ordered.items()]:
            wording[key] = max(wording.get(key, ""), phrase, key=len) if key in catalogue else wording.get(key, phrase)
    return [wording[f"ask {key}"] for key, _ in questions.most_common()], [
        wording[key] for key, _ in orders.most_common()
    ]


BASELINES = {"reference": reference, "silent": silent, "shotgun": shotgun}
