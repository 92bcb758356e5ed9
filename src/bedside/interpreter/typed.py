"""Reads a typed action. Its name is looked up, and each of its fields must be read whole."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

from rapidfuzz import fuzz, process

from bedside.cases.authored import AuthoredCase
from bedside.cases.finding_index import FindingIndex
from bedside.catalog.vocabulary import cues, vocabulary
from bedside.core.events import Dose
from bedside.core.intents import (
    FOLLOW_UP,
    OPERATION,
    CheckOrders,
    Close,
    Intent,
    Note,
    Order,
    Read,
    Stop,
    Threshold,
    Timing,
    Wait,
)
from bedside.core.quantities import DAY
from bedside.core.turns import Action
from bedside.interpreter.case_orders import CaseOrders
from bedside.interpreter.conditions import threshold_in
from bedside.interpreter.doses import tablets_in
from bedside.interpreter.errors import UnclearAction, UnknownName
from bedside.interpreter.offline.actions import ActionReader
from bedside.interpreter.offline.clauses import TALK
from bedside.interpreter.offline.names import names_in
from bedside.interpreter.offline.pieces import FILLER, ActionFragment, cut, order_lexicon
from bedside.interpreter.orders import order_from
from bedside.interpreter.timing import TimePhrase, TimeRole, normalized, one_value

SUGGESTIONS = 3
LEAST_LIKENESS = 72
"""Of 100, for a name to be suggested. Nothing is ever ordered for being alike."""
AS_BEFORE = ("same", "as before", "usual", "unchanged", "continue")
"""As a dose, these carry on with what the patient has."""
VERBS = {
    "examine": ("examine", ("exam", "test")),
    "test": ("check", ("test", "exam")),
    "give": ("give", ("treatment", "care")),
    "procedure": ("perform", ("treatment", "test", "exam", "care")),
    "consult": ("consult", ("consult",)),
    "book": ("book", ("care", "consult", "test", "treatment")),
    "stop": ("stop", ("treatment", "test")),
    "read": ("read", ("test", "care")),
    "disposition": ("", ("disposition",)),
}
"""For each verb that takes a name: the word that reads the name in its sense, and the kinds that it suggests."""


@cache
def _spellings(kinds: tuple[str, ...]) -> tuple[list[str], list[str]]:
    orders = [(key, order) for key, order in vocabulary().orders.items() if order.kind in kinds]
    named = [(phrase.lower(), key) for key, order in orders for phrase in (order.name, *order.words)]
    return [phrase for phrase, _ in named], [key for _, key in named]


def suggestions(name: str, kinds: tuple[str, ...]) -> list[str]:
    """The ids of the catalogue's orders that are spelt most like a name. A case's own would give it away."""
    phrases, keys = _spellings(kinds)
    near = process.extract(name.lower(), phrases, scorer=fuzz.token_sort_ratio, limit=20, score_cutoff=LEAST_LIKENESS)
    return list(dict.fromkeys(keys[place] for _, _, place in near))[:SUGGESTIONS]


def _pieces(text: str | None) -> list[ActionFragment]:
    return cut(normalized(text or ""), order_lexicon())


def _field(text: str | None) -> ActionFragment:
    """A field as one piece."""
    whole = ActionFragment("sentence")
    for piece in _pieces(text):
        whole.take_in(piece)
    return replace(whole, text=normalized(text or ""))


def _times(text: str | None, bare_length_is: TimeRole) -> list[TimePhrase]:
    return [time._replace(role=bare_length_is) if time.role == "length" else time for time in _field(text).times]


def _says_only_when(text: str | None) -> bool:
    """Whether a field holds nothing but times and small words, such as "in 2 h" or "if tolerated"."""
    pieces = _pieces(text)
    is_linked = any(piece.joint in ("if", "after", "until") or piece.has_dose for piece in pieces)
    return not is_linked and all(FILLER in span.meanings for piece in pieces for span in piece.spans)


def _schedule(action: Action) -> tuple[list[TimePhrase], Threshold | None]:
    """What an action's start, repeat and condition come to. Raises `UnclearAction`."""
    times = _times(action.start, "start") + _times(action.repeat, "every")
    as_needed = [time for time in [*times, *_field(action.condition).times] if time.role == "as_needed"]
    if not _says_only_when(action.start):
        raise UnclearAction('Its start was not understood. Write it like "in 2 h", or list it after what it follows.')
    if not (as_needed or _says_only_when(action.repeat)):
        raise UnclearAction('Its repeat was not understood. Write it like "every 6 h" or "as needed".')
    is_unconditional = _says_only_when(action.condition) or _field(action.condition).times[:1] == as_needed[-1:] != []
    return times + as_needed, None if is_unconditional else threshold_in(normalized(action.condition or ""))


class TypedReader:
    """Reads the typed actions of one case."""

    def __init__(self, case: AuthoredCase, finding_index: FindingIndex, own: CaseOrders, strings: ActionReader) -> None:
        self._case = case
        self._finding_index = finding_index
        self._own = own
        self._strings = strings

    def read(self, action: Action, key: str | None = None) -> list[Intent]:
        """Returns an action's intents. `key` is the id of its name, if that is known. Raises `UnclearAction`."""
        match action.verb:
            case "check_orders":
                return [CheckOrders()]
            case "list_records":
                return [Read()]
            case "close" | "keep_open":
                if not self._case.episode:
                    raise UnclearAction(
                        "This is not an episode. Discharge the patient, or set eos when you have finished."
                    )
                return [Close("closed" if action.verb == "close" else "kept_open")]
            case "wait":
                return [self._wait(action, key)]
            case "communicate" if not key:
                return self._message(action)
        intents = self._by_id(action, key) if key else self._look_up(action)
        times, condition = _schedule(action)
        return [self._with_fields(intent, action, times, condition) for intent in intents]

    def _by_id(self, action: Action, key: str) -> list[Intent]:
        if action.verb == "read" and key in self._case.every_record:
            return [Read(records=(key,))]
        if action.verb == "read" and self._finding_index.order(key).kind in ("test", "consult"):
            return [Read(results=(key,))]
        if action.verb == "stop" and not self._own.is_worded_as_stop(key):
            return [Stop(key, "infusion" in _field(action.route).ids("cue"))]
        return [Order(key, _field(action.site).side)]

    def _string(self, action: Action, *words: str | None) -> list[Intent]:
        """What some words come to as a string, if that suits the action's verb."""
        with suppress(UnclearAction):
            intents = self._strings.read(normalized(" ".join(filter(None, words))))
            if all(self._suits(action, intent) for intent in intents):
                return intents
        return []

    def _suits(self, action: Action, intent: Intent) -> bool:
        """A verb takes its own kinds and their neighbors, but only some verbs can treat."""
        if isinstance(intent, Order) and self._finding_index.order(intent.order).kind == "treatment":
            if action.verb == "book" and intent.order == OPERATION:  # which could as well be the surgeons' clinic
                return False
            is_drug = self._finding_index.is_drug(intent.order)
            return action.verb in ("give", "procedure", "stop") or not (is_drug or action.verb in ("examine", "read"))
        return not isinstance(intent, Wait | Close | Note) and (action.verb != "test" or not isinstance(intent, Stop))

    def _look_up(self, action: Action) -> list[Intent]:
        word, kinds = VERBS[action.verb]
        name = (action.name or action.to or ("follow-up" if action.verb == "book" else "")).replace("_", " ")
        if not name:
            raise UnclearAction("It has no name.")
        if action.verb == "test" and name.lower() in _spellings(("test",))[0]:
            word = ""  # or it could join the name's first word in another name, as in "check wound culture"
        plain = self._string(action, word, name) or ([] if word in ("stop", "read") else self._string(action, name))
        if found := self._narrowed(action, word, name, plain):
            return found
        entry = vocabulary().orders.get(action.name or "")
        if entry and entry.kind == "test" and action.verb == "test":  # its id, which need not be one of its names
            return [Order(action.name or "")]
        names = names_in(_field(name), ("test", "treatment"))
        if action.verb == "book" and not (names.orders or names.modalities):
            return [Order(FOLLOW_UP)]
        near = ", ".join(vocabulary().orders[key].name for key in suggestions(name, kinds))
        hint = f" The nearest names are: {near}." if near else ""
        raise UnknownName(
            f"Its name was not understood. Give the usual name of one thing, and its site if it has one.{hint}"
        )

    def _narrowed(self, action: Action, word: str, name: str, plain: list[Intent]) -> list[Intent]:
        """Returns the order that a name means given its site, route and destination.

        These add no order of the catalogue's.
        """
        site = _field(action.site)
        known_site = " ".join(span.text for span in site.spans if span.ids("place") or span.ids("cue") == [site.side])
        to = f"to {action.to}" if action.to and action.name and action.verb == "disposition" else None
        route = action.route if action.verb == "give" else None
        for extra in [route, action.site, to], [action.site], [known_site]:
            narrowed = self._string(action, word, name, *extra) if any(extra) else []
            added = [
                each.order
                for each in narrowed
                if isinstance(each, Order) and not self._finding_index.is_own(each.order)
            ]
            if narrowed and (not plain or action.verb in ("examine", "test") or len(added) <= len(plain)):
                return narrowed
        is_transfer = any(isinstance(each, Order) and each.order == "transfer" for each in plain)
        if is_transfer and set(names_in(_field(action.to), ("disposition",)).orders) - {"transfer"}:
            raise UnclearAction("Say whether it is to another hospital, or name one unit of this hospital.")
        return plain

    def _message(self, action: Action) -> list[Intent]:
        """Returns the intents of words to someone. They order no test or treatment, whatever they mention."""
        name, to = (action.name or "").replace("_", " "), action.to
        found = self._string(action, name)
        if to:
            addressed = [
                each
                for text in (f"{name} to {to}", f"notify {to}", f"call {to}")
                for each in self._string(action, text)
            ]
            # A letter or a handover asks nobody for a consult.
            found += [
                each
                for each in addressed
                if not found or (isinstance(each, Order) and self._finding_index.is_own(each.order))
            ]
        found = found or self._string(action, f"advise: {name}")
        entries = {each.order: self._finding_index.order(each.order) for each in found if isinstance(each, Order)}
        keys = [key for key, entry in entries.items() if entry.kind in TALK or entry.done_by_patient]
        keys += self._own.recognised_in(f"tell {to}: {name}" if to else name)
        return [Order(key) for key in dict.fromkeys(keys)] or [Note()]

    def _wait(self, action: Action, key: str | None) -> Intent:
        length, awaited = action.duration or action.start, action.until or action.name
        if minutes := one_value(_field(length).times, "length", "lasts", "start", "over"):
            return Wait(max(1, minutes))
        if key:
            return Wait(results=((key,),))
        wait, *more = self._strings.read(normalized(f"wait for {awaited or length or 'results'}"))
        if more or action.condition:
            raise UnclearAction('A wait takes a duration, or "until" with the name of a result or "all results".')
        return wait

    def _with_fields(
        self, intent: Intent, action: Action, times: list[TimePhrase], condition: Threshold | None
    ) -> Intent:
        if not isinstance(intent, Order | Stop):
            return intent
        if isinstance(intent, Order) and action.verb != "stop":
            intent = self._order(intent, action, times)
        else:
            intent = replace(intent, timing=Timing(start=one_value(times, "start")))
        return replace(intent, timing=replace(intent.timing, condition=condition or intent.timing.condition))

    def _order(self, named: Order, action: Action, times: list[TimePhrase]) -> Order:
        """An order with the details of an action's fields, over any that its name held."""
        # In a sentence "rectal" names a place, so a route's own id is read as the first of its words.
        own_words = cues("routes").get((action.route or "").lower(), ())
        details, route = _field(action.dose), _field(next(iter(own_words), action.route))
        is_read = route.ids("route") or set(route.ids("cue")) - {"filler"}
        if action.route and not is_read and self._finding_index.is_drug(named.order):
            raise UnclearAction(
                "Its route was not understood. Write it like oral, iv, im, subcutaneous, inhaled or topical."
            )
        # A duration with no number in it, such as "until review", sets no end.
        duration = _times(action.duration, "lasts") or _times(action.until, "lasts")
        is_one_dose = not (one_value(times, "every") or "/h" in details.text or "/min" in details.text)
        if is_one_dose and details.has_dose and "iv" in route.ids("route"):  # so its duration is how long it runs for
            duration = [time._replace(role="over") if time.value < DAY else time for time in duration]
        details.spans += route.spans
        details.times += [*times, *route.times, *(time for time in duration if time.role != "start")]
        details.text += f" {action.name or ''}" if details.has_dose and not named.dose else ""  # for its strength
        is_as_before = (action.dose or "").lower() in AS_BEFORE
        continued = named.continued or is_as_before
        order = order_from(named.order, details, self._finding_index, self._case.patient.weight, continued)
        # A dose in the name is only a strength, if the dose is "same" or a count of tablets.
        named_dose = None if is_as_before else named.dose
        if named_dose and not order.dose and (count := tablets_in(normalized(action.dose or ""))):
            named_dose = Dose(amount=round(named_dose.amount * count, 6), unit=named_dose.unit)
        return replace(
            order,
            side=named.side or _field(action.site).side,
            dose=order.dose or named_dose,
            route=order.route or named.route,
            infusion=order.infusion or (named.infusion and not order.over),
            over=named.over if order.over is None else order.over,
            timing=named.timing if order.timing == Timing() else order.timing,
        )
