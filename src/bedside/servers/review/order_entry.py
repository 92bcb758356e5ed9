"""Order entry for a person who takes a case. It shows only the shared catalogue, so it gives no case away."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz, process, utils

from bedside.cases.authored import AuthoredCase
from bedside.catalog.limits import limits_of
from bedside.catalog.vocabulary import CatalogEntry, vocabulary
from bedside.core.events import Event, standing_orders
from bedside.core.intents import Order, SendBack
from bedside.core.quantities import without_doses
from bedside.core.transcript import span_of
from bedside.core.turns import Action, Turn, Verb
from bedside.interpreter.offline.pieces import order_lexicon
from bedside.interpreter.offline.speech import sentences_in
from bedside.simulation.authored.objections import objection, with_usual_route
from bedside.simulation.authored.receipts import receipt
from bedside.simulation.interpreted import offline_interpreter

MOST_FOUND = 8
LEAST_LIKENESS = 80
"""Of 100, for a misspelt search to find a name."""
LONGEST_SEARCH = 100
VERBS: dict[str, Verb] = {
    "exam": "examine",
    "test": "test",
    "treatment": "procedure",
    "consult": "consult",
    "disposition": "disposition",
    "care": "procedure",
}


class OrderForm(NamedTuple):
    """An entry of the catalogue, and the fields of an `Action` that a person may fill in for it."""

    verb: Verb
    name: str
    fields: tuple[str, ...]


class OrderPreview(NamedTuple):
    """What an order would come to if it were sent."""

    text: str
    is_accepted: bool


def _form(key: str, entry: CatalogEntry) -> OrderForm:
    if key in vocabulary().drugs or limits_of(key):
        return OrderForm("give", entry.name, ("dose", "route", "repeat", "start"))
    if entry.kind == "test" and (entry.modality or key in vocabulary().modalities):
        return OrderForm("test", entry.name, ("site", "start"))
    fields = {"exam": ("site",), "test": ("repeat", "start"), "treatment": ("site", "dose"), "care": ("start",)}
    return OrderForm(VERBS[entry.kind], entry.name, fields.get(entry.kind, ()))


@cache
def order_forms() -> dict[str, OrderForm]:
    """Returns the form for each entry of the catalogue, by id. A class of drugs is ordered by one of its members."""
    entries = vocabulary().orders | vocabulary().modalities
    return {key: _form(key, each) for key, each in entries.items() if not (each.is_class and key in vocabulary().drugs)}


@cache
def _spellings() -> list[tuple[str, str]]:
    """Returns each way to find an entry, with its id: first the names, then other words, then examinations' sites."""
    entries, places = {key: vocabulary().order(key) for key in order_forms()}, vocabulary().places
    names = [(each.name, key) for key, each in entries.items()]
    words = [(text, key) for key, each in entries.items() for text in each.words]
    exams = [(key, places[site]) for key, each in entries.items() if each.kind == "exam" for site in each.site]
    sites = [(text, key) for key, place in exams for text in place.words]
    groups = (sorted(group, key=lambda each: len(each[0])) for group in (names, words, sites))
    return [(utils.default_process(text), key) for group in groups for text, key in group]


def search(text: str) -> list[OrderForm]:
    """Returns the entries that have a name whose words begin with those of `text`, or else one that is spelt alike."""
    typed = utils.default_process(text[:LONGEST_SEARCH])
    starts = [f" {word}" for word in typed.split()]
    found = [each for each in _spellings() if starts and all(start in f" {each[0]}" for start in starts)]
    found.sort(key=lambda each: each[0] != typed)
    if not found:
        phrases = [phrase for phrase, _ in _spellings()]
        alike = process.extract(typed, phrases, scorer=fuzz.ratio, limit=MOST_FOUND, score_cutoff=LEAST_LIKENESS)
        found = [_spellings()[place] for _, _, place in alike]
    return list(dict.fromkeys(order_forms()[key] for _, key in found))[:MOST_FOUND]


def preview(case: AuthoredCase, action: Action) -> OrderPreview:
    """Returns what an order from a form would place, in the words of its receipt, or why it would be sent back."""
    interpreter = offline_interpreter(case)
    phrase = interpreter.action(action)
    intents = phrase.intents if phrase else ()
    orders = [with_usual_route(each) for each in intents if isinstance(each, Order)]
    reasons = [each.reason for each in intents if isinstance(each, SendBack)]
    reasons += filter(None, (objection(order, case, interpreter.finding_index) for order in orders))
    if reasons:
        return OrderPreview(reasons[0], False)
    # The name is the form's own, as the case's name for an order could show that the case is about it.
    details = [action.site, receipt(orders[0], _when(orders[0]))] if orders else []
    return OrderPreview(", ".join(filter(None, [action.name, *details])), True)


def _when(order: Order) -> str:
    return f"in {span_of(order.timing.start)}" if order.timing.start else "now"


def _orders_named(text: str) -> Iterator[str]:
    for span in order_lexicon().scan(without_doses(text)):
        yield from (span.ids("order") or span.ids("modality"))[:1]


def only_spoken_of(turn: Turn, events: list[Event]) -> list[str]:
    """Returns the names of the tests, treatments and consults that a turn speaks of, and that no action has ordered.

    A question about a treatment is taken as part of the history.
    """
    ordered = {key for order in standing_orders(events) for key in order.counts_as}
    in_actions = {key for action in turn.action_texts for key in _orders_named(action)}
    ordered |= in_actions
    ordered |= {vocabulary().orders[key].modality or key for key in ordered if key in vocabulary().orders}
    names = []
    for sentence in sentences_in(turn.speak):
        kinds = ("test", "consult") if "?" in sentence else ("test", "consult", "treatment")
        entries = (vocabulary().order(key) for key in _orders_named(sentence) if key not in ordered)
        names += [entry.name for entry in entries if entry.kind in kinds and entry.modality not in in_actions]
    return list(dict.fromkeys(names))
