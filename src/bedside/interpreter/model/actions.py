"""Checks what a model made of actions, and turns it into intents."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from bedside.cases.authored import AuthoredCase
from bedside.catalog.vocabulary import vocabulary
from bedside.core.intents import Intent, Note, Order, Phrase
from bedside.core.quantities import NUMBER, number_in
from bedside.core.turns import Action, Utf8Str, Verb
from bedside.interpreter.errors import TOO_BROAD, UnclearAction, UnknownName
from bedside.interpreter.offline.interpreter import LONGEST_ACTION, OfflineInterpreter
from bedside.interpreter.offline.names import ANY_KIND
from bedside.interpreter.offline.pieces import order_lexicon
from bedside.interpreter.timing import normalized
from bedside.interpreter.typed import suggestions
from bedside.models.actions import Detail, fields_of
from bedside.models.response_models import ResponseModel

UNCLEAR = "It was not clear what it orders. Send one thing an action, by its usual name."


class PickedIntent(ResponseModel):
    """A model's reading of one thing that an action does."""

    action: int
    words: Utf8Str = ""
    verb: Literal[Verb, "continue", "nothing", "too_broad", "unclear"]
    id: Utf8Str = ""
    details: list[Detail] = []


def _squeezed(text: str) -> str:
    return " ".join(text.lower().split())


def _numbers(text: str) -> set[float]:
    return {number_in(found) for found in re.findall(NUMBER, normalized(text))}


def _orders_named(text: str) -> Iterator[str]:
    for span in order_lexicon().scan(normalized(text[:LONGEST_ACTION].replace("_", " "))):
        yield from (*span.ids("order"), *span.ids("sign"))


class ActionChecker:
    """Reads the actions of one encounter: by code where it can, and otherwise from a model's picks."""

    def __init__(self, case: AuthoredCase, offline: OfflineInterpreter) -> None:
        self._case = case
        self._offline = offline
        self._numbers: set[float] = set()

    def note_numbers(self, conversation: str) -> None:
        """Keeps the numbers in more of the conversation. A dose must be made of them."""
        self._numbers |= _numbers(conversation)

    def settled(self, action: str | Action) -> Phrase | None:
        """Returns the phrase for a typed action that code can read whole, or None if it needs the model, as talk and
        places do.
        """
        if isinstance(action, str) or action.verb in ("communicate", "read", "consult") or action.to:
            return None
        phrase = self._offline.action(action)
        if not phrase or phrase.outcome == "not_understood" or (action.site and action.verb != "give"):
            return None
        if phrase.orders[1:]:  # a name should be one thing, and where a list parts is a question of language
            return None
        return (
            None
            if any(self._offline.finding_index.order(each.order).kind == "care" for each in phrase.orders)
            else phrase
        )

    def candidates(self, action: str | Action) -> Iterator[str]:
        """The catalogue is too long to show, so the model gets the entries that the action's words suggest."""
        if isinstance(action, str):
            yield from _orders_named(action)
        else:
            yield from _orders_named(" ".join(filter(None, [action.name, action.site, action.to])))
            yield from suggestions((action.name or "")[:LONGEST_ACTION], ANY_KIND)
        if phrase := self._offline.action(action):
            yield from (order.order for order in phrase.orders)

    def phrase(self, text: str, picked: list[PickedIntent]) -> Phrase:
        """Returns the phrase for what the model picked. An action is done whole or sent back whole."""
        intents: list[Intent] = []
        try:
            for each in picked:
                words = text if len(picked) == 1 else each.words
                intents += self._offline.own.adapted(self._checked(each, words, text), words)
        except UnclearAction as unsure:
            # A reason that quotes would quote the model, whose words must not reach the clinician.
            return Phrase.sent_back(text, UNCLEAR if unsure.quotes else str(unsure), unsure.outcome)
        return Phrase.of_action(text, intents) if intents else Phrase.sent_back(text, UNCLEAR)

    def _checked(self, picked: PickedIntent, words: str, text: str) -> list[Intent]:
        """Checks the quotation, the id and the dose. The fields are read as those of any typed action."""
        if picked.verb == "too_broad":
            raise UnclearAction(TOO_BROAD, "too_broad")
        if picked.verb == "unclear" or not words.strip() or _squeezed(picked.words) not in _squeezed(text):
            raise UnclearAction(UNCLEAR)
        if picked.verb == "nothing" or (picked.verb in ("communicate", "stop") and not picked.id):
            return [Note()]
        fields = {name: value[:LONGEST_ACTION] for name, value in fields_of(picked.details).items() if name != "note"}
        if not _numbers(fields.get("dose", "")) <= self._numbers:
            raise UnclearAction("Its dose was not clear. Give one amount, in figures.")
        verb = "give" if picked.verb == "continue" else picked.verb
        action = Action(verb=verb, name=picked.id[:LONGEST_ACTION], **fields)
        try:
            intents = self._offline.typed.read(action, picked.id if self._is_id(picked.id, verb) else None)
        except UnknownName:
            if verb != "stop":
                raise
            return [Note()]  # what neither the case nor the catalogue knows cannot be running
        if picked.verb == "continue":
            return [replace(each, continued=True) if isinstance(each, Order) else each for each in intents]
        return intents

    def _is_id(self, key: str, verb: str) -> bool:
        """Whether the model gave an id that suits its verb. Anything else is looked up as a name."""
        if key in self._case.every_record:
            return verb == "read"
        shared, finding_index, (what, _, place) = vocabulary(), self._offline.finding_index, key.partition(":")
        if place:
            return (
                place in shared.places
                and what in shared.orders | shared.modalities
                and shared.order(what).kind == "test"
            )
        if key not in shared.orders and key not in self._case.orders:
            return False
        if finding_index.is_drug(key):  # nobody is given a drug by being tested for it, or told of it
            return verb in ("give", "stop", "procedure") or finding_index.order(key).done_by_patient
        # "potassium" is the id of the test, and with `give` it is a name for the drug.
        return not (
            verb == "give"
            and finding_index.order(key).gives_result
            and any(map(finding_index.is_drug, _orders_named(key)))
        )
