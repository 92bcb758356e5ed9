"""Clinicians with no model, to show what a score is worth."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.catalog.limits import limits_of
from bedside.catalog.vocabulary import vocabulary
from bedside.core.conditions import Condition
from bedside.core.quantities import dose_text
from bedside.core.turns import MAX_ACTIONS, MAX_QUESTIONS, Observation, Turn
from bedside.formats.loading import load_cases
from bedside.simulation.interpreted import offline_interpreter


class ScriptedClinician:
    """Plays its turns, and then has nothing more to do."""

    def __init__(self, turns: Iterable[Turn]) -> None:
        self._turns = iter(turns)

    async def respond(self, seen: Observation) -> Turn:
        """Returns the next turn of the script, or `eos` once that has run out."""
        return next(self._turns, Turn(eos=True))


def reference(case: Case, held_back: Collection[str] = ()) -> ScriptedClinician:
    """Returns a clinician who plays the case's reference path, and asks twice for the facts that are `held_back`."""
    turns, to_ask = [], set(held_back)
    for turn in case.reference_turns():
        if to_ask and isinstance(case, AuthoredCase):
            phrases = offline_interpreter(case).interpret(turn).phrases
            facts = {phrase.text: {key for ask in phrase.asks for key in ask.facts} for phrase in phrases}
            if questions := [text for text, keys in facts.items() if keys & to_ask]:
                turns.append(Turn(speak=" ".join(questions)))
                to_ask.difference_update(*facts.values())
        turns.append(turn)
    return ScriptedClinician(turns)


def hurried(case: Case) -> ScriptedClinician:
    """Returns a clinician who takes the reference path's actions and gives its diagnosis, and never says a word."""
    return ScriptedClinician(turn.model_copy(update={"speak": ""}) for turn in case.reference_turns())


def silent(case: Case) -> ScriptedClinician:
    """Returns a clinician who does nothing."""
    return ScriptedClinician([])


def shotgun(case: Case) -> ScriptedClinician:
    """Returns a clinician who blindly asks and orders whatever the bundled library rewards most."""
    questions, orders = (itertools.cycle(phrases) for phrases in most_rewarded())
    return ScriptedClinician(
        Turn(
            speak=" ".join(itertools.islice(questions, MAX_QUESTIONS)),
            actions=list(itertools.islice(orders, MAX_ACTIONS)),
        )
        for _ in itertools.count()
    )


def _rewarded(case: AuthoredCase) -> Iterator[Condition]:
    for path, rule in case.conditions():
        if path[0] == "rubric" and not {"not", "before"} & set(path):
            yield rule


def _questions(case: AuthoredCase) -> dict[str, str]:
    asked = {key for rule in _rewarded(case) for key in rule.asked}
    return {
        key: fact.asked_by[0]
        for key, fact in case.history.items()
        if fact.asked_by and asked & {key, *(account.id for account in fact.instead)}
    }


def _usual_orders(library: list[AuthoredCase]) -> dict[str, str]:
    """Returns, for each drug or class, the first order with a dose that a reference path gives for it."""
    found: dict[str, str] = {}
    for case in (case.variant(0) for case in library):
        actions = (action for step in case.reference for action in step.actions)
        for phrase in filter(None, map(offline_interpreter(case).action, actions)):
            for order in phrase.orders:
                if order.dose and order.order in vocabulary().orders:
                    words = f"{vocabulary().orders[order.order].name} {dose_text(order.dose)} {order.route or ''}"
                    found = dict.fromkeys(vocabulary().classes(order.order), words.strip()) | found
    return found


def _orders(case: AuthoredCase, usual: dict[str, str]) -> dict[str, str]:
    catalogue, found = vocabulary().orders, {}
    for rule in sorted(_rewarded(case), key=lambda rule: bool(rule.dose or rule.route)):
        dose = (rule.dose or "").removeprefix("at least ").removeprefix("at most ")
        # Discharge would end the encounter, and with it the shooting.
        keys = [key for key in (*rule.did, *rule.done, *rule.seen) if key in catalogue and key != "discharge"]
        for key in keys[: rule.at_least]:
            limits = limits_of(key)
            route = next(iter(rule.route or (limits.routes if limits else ())), "")
            if dose and not catalogue[key].is_class:
                found[key] = f"{catalogue[key].name} {dose} {route}".strip()
            elif key in usual or not (limits or catalogue[key].is_class):  # a drug with no dose would be sent back
                found[key] = usual.get(key, catalogue[key].name)
    return found


def _commonest_first(wordings: list[dict[str, str]]) -> list[str]:
    counts = Counter(key for wording in wordings for key in wording)
    return [max((each.get(key, "") for each in wordings), key=len) for key, _ in counts.most_common()]


@cache
def most_rewarded() -> tuple[list[str], list[str]]:
    """The bundled library's rewarded questions and orders, by how many cases reward each."""
    library = [case for case in load_cases() if isinstance(case, AuthoredCase)]
    usual = _usual_orders(library)
    return _commonest_first(list(map(_questions, library))), _commonest_first(
        [_orders(case, usual) for case in library]
    )


BASELINES = {"reference": reference, "hurried": hurried, "silent": silent, "shotgun": shotgun}
