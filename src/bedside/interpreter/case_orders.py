"""Leads from what a clinician named to a case's own orders, which are never suggested."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from bedside.cases.authored import AuthoredCase
from bedside.cases.finding_index import FindingIndex
from bedside.catalog.vocabulary import vocabulary
from bedside.core.intents import Intent, Order, Read, Stop, Wait
from bedside.core.quantities import DOSE, in_figures, without_doses
from bedside.core.words import stems, words
from bedside.interpreter.doses import preparation_in
from bedside.interpreter.errors import UnclearAction
from bedside.interpreter.offline.clauses import TALK
from bedside.interpreter.offline.lexicon import Lexicon, Meaning, Span, word_set
from bedside.interpreter.offline.names import names_in, orders_of
from bedside.interpreter.offline.pieces import FILLER, ActionFragment, cut, order_lexicon
from bedside.interpreter.offline.wordings import Recogniser, phrases_of

FEWEST_WORDS = 2
"""How many words that only an author uses make an action that order, with no whole wording in it."""


def _orders_in(text: str) -> list[str]:
    return [key for span in order_lexicon().scan(without_doses(text)) for key in span.ids("order")]


class CaseOrders:
    """The wordings that a case gives for its orders, and the catalogue's entries that its own stand in for."""

    def __init__(self, case: AuthoredCase, finding_index: FindingIndex) -> None:
        self._finding_index = finding_index
        self._recognisers: dict[str, Recogniser] = {}
        self._beside_catalogue: set[str] = set()
        """An episode's treatments that are given as lists of drugs. Each is placed as well as the drug."""
        placed = {entry.key for entry in finding_index.entries if entry.answers}
        self._placed_names = {word_set(finding_index.order(key).name) for key in placed if finding_index.is_own(key)}
        wordings: list[tuple[str, str]] = []
        for key, order in case.orders.items():
            if order.words and finding_index.order(key).kind in TALK:
                self._recognisers[key] = Recogniser(order, order.asked_by)
            elif order.words:
                self._beside_catalogue.add(key)
                wordings += [(phrase, key) for phrase in phrases_of(order.words[0]) if phrase[0] != "@"]
            elif order.asked_by or (key not in placed and finding_index.is_own(key)):
                wordings += [(phrase, key) for phrase in (*order.asked_by, order.name) if phrase]
        self._wordings = [(without_doses(in_figures(phrase)), key) for phrase, key in wordings]
        self._bags = sorted(((word_set(phrase), key) for phrase, key in self._wordings), key=lambda each: -len(each[0]))
        self._all_words = {key: word_set(" ".join(order.asked_by)) for key, order in case.orders.items()}
        for bag, key in self._bags:
            self._all_words[key] |= bag

    @cached_property
    def lexicon(self) -> Lexicon:
        """The catalogue's phrases, under the case's."""
        entries: list[tuple[str, Meaning]] = []
        for phrase, key in self._wordings:
            plain = " ".join(word.text for word in words(phrase) if word.text not in ("the", "a", "an"))
            entries += [(phrase, self._meaning(key)), (plain, self._meaning(key))]  # a scan may skip the articles
        return Lexicon(entries, base=order_lexicon())

    def mark(self, pieces: list[ActionFragment], talk: bool) -> None:
        """Marks the longest wording whose words are all in some pieces, in whatever order, as naming its order.

        With `talk` it looks only for care and consults, and otherwise only for the other kinds.
        """
        said = word_set(" ".join(span.text for piece in pieces for span in piece.spans))
        for bag, key in self._bags if said not in self._placed_names else ():
            if len(bag) < 2 or not bag <= said or (self._finding_index.order(key).kind in TALK) != talk:
                continue
            touched = [span for piece in pieces for span in piece.spans if word_set(span.text) & bag]
            names = [span for span in touched if span.ids("order") or span.ids("own")]
            if any(not word_set(span.text) <= bag for span in names):
                continue  # it would take a word out of a longer name
            if not any(word_set(span.text) == bag and self._meaning(key) in span.meanings for span in names):
                first = next(piece for piece in pieces if touched[0] in piece.spans)
                for piece in pieces:
                    meaning = self._meaning(key) if piece is first else FILLER
                    piece.spans = [_meaning_only(span, meaning) if span in touched else span for span in piece.spans]
            return

    def mark_talk(self, clause: list[ActionFragment], is_advice: bool) -> None:
        """Marks the wordings that run over several pieces of a clause, as "letter to the surgeon" does."""
        runs: list[list[ActionFragment]] = []
        for piece in clause:
            if not runs or piece.joint not in ("to", "for", "with"):
                runs.append([])
            runs[-1].append(piece)
        for pieces in [*runs, clause] if is_advice else runs:
            self.mark(pieces, talk=True)
        spans = [span for piece in clause for span in piece.spans]
        own = {key for span in spans for key in span.ids("own")}
        if not (own or is_advice):
            self._mark_by_strange_words(runs[0])
        # Any word that the author uses for one of the orders that are named may describe it.
        described = frozenset().union(*(self._all_words[key] for key in own))
        for piece in clause:
            known = [not span.meanings and span.words[0].stem in described for span in piece.spans]
            piece.spans = [
                Span(span.words, (FILLER,)) if is_known else span
                for span, is_known in zip(piece.spans, known, strict=True)
            ]

    def _mark_by_strange_words(self, pieces: list[ActionFragment]) -> None:
        """Marks the pieces that have words which only the author uses as the author's order, as "residence" marks a
        letter to one.
        """
        spans = [span for piece in pieces for span in piece.spans]
        strange = word_set(" ".join(span.text for span in spans if not span.meanings))
        worded = dict.fromkeys(key for _, key in self._bags if self._finding_index.is_own(key))
        alike = [key for key in worded if strange and strange <= self._all_words[key]]
        alike = [key for key in alike if self._finding_index.order(key).kind != "treatment"]
        said = word_set(" ".join(span.text for span in spans))
        if len(alike) == 1 and (said <= self._all_words[alike[0]] or len(strange) >= FEWEST_WORDS):
            for piece in pieces:
                piece.spans = [Span(span.words, (("own", alike[0]),)) for span in piece.spans]
        elif alike and {self._finding_index.order(key).kind for key in pieces[0].ids("order")} <= {"care", "exam"}:
            raise UnclearAction("It could be read in more than one way. Say plainly what is to be done.")

    def with_full_name(self, text: str) -> str | None:
        """The order of the case's own of which a text is the whole name, headings included."""
        own = (key for key in self._all_words if self._finding_index.is_own(key))
        return next((key for key in own if stems(self._finding_index.order(key).name) == stems(text)), None)

    def talk_in(self, clause: list[ActionFragment]) -> list[str]:
        """The case's own care and consults in a clause that declines nothing and names no treatment."""
        named = [key for piece in clause for key in piece.ids("own")]
        kinds = {
            self._finding_index.order(key).kind for piece in clause for key in piece.ids("own") + piece.ids("order")
        }
        declines = any("refuse" in piece.ids("verb") or "doubt" in piece.ids("cue") for piece in clause)
        return [] if declines or kinds & {"treatment", "test"} else named

    def recognised_in(self, text: str) -> list[str]:
        """Returns an episode's own care and consults that a text asks for, by the author's groups of words."""
        return [key for key, recogniser in self._recognisers.items() if recogniser.finds(text)]

    def is_worded_as_stop(self, key: str) -> bool:
        """Whether an order of the case's own is itself the stopping of something, as "hold the insulin" is."""
        openings = (cut(phrase, order_lexicon())[:1] for phrase, other in self._wordings if other == key)
        return self._finding_index.is_own(key) and any(
            piece.verb in ("stop", "refuse") for each in openings for piece in each
        )

    def adapted(self, intents: list[Intent], text: str) -> list[Intent]:
        """The intents of an action, with the case's own orders wherever they stand for or go with the catalogue's."""
        if len(intents) == 1 and isinstance(order := intents[0], Order) and (order.dose or order.order == "oxygen"):
            intents = [replace(order, preparation=preparation_in(text))]
        bag = [each for each in intents if isinstance(each, Order) and each.dose and each.dose.unit.startswith("mL")]
        if bag[1:] and len({each.dose for each in bag}) == 1 and len(DOSE.findall(text)) == 1:  # "D5 normal saline"
            intents = [replace(each, preparation="in the same bag") if each in bag[1:] else each for each in intents]
        adapted = [self._on_its_side(each) for intent in intents for each in self._adapted(intent, text)]
        return adapted if any(isinstance(each, Wait) for each in adapted) else list(dict.fromkeys(adapted))

    def _meaning(self, key: str) -> Meaning:
        return "own" if self._finding_index.is_own(key) else "order", key

    @cached_property
    def _stops(self) -> dict[str, list[str]]:
        """The catalogue's orders that each of the case's own stops, by wordings such as "hold the insulin"."""
        found: dict[str, list[str]] = {}
        for phrase, key in self._wordings:
            pieces = cut(phrase, order_lexicon())
            if len(pieces) == 1 and pieces[0].verb == "stop":
                names = names_in(pieces[0], ("treatment",))
                if len(names.orders) == 1 and not names.unread:
                    found.setdefault(key, []).append(names.orders[0])
        return found

    @cached_property
    def _stand_ins(self) -> dict[str, str]:
        """The case's own order for each catalogue entry whose very name is one of its wordings."""
        shared, found = vocabulary(), {}
        answered = {key for entry in self._finding_index.entries for key in entry.answers}
        for phrase, key in self._wordings:
            for other in _orders_in(phrase) if self._finding_index.is_own(key) else ():
                is_name = word_set(phrase) in (word_set(shared.orders[other].name), word_set(other.replace("_", " ")))
                if is_name and (shared.orders[other].kind == "treatment") == (
                    self._finding_index.order(key).kind == "treatment"
                ):
                    found[other] = key
            if self._finding_index.is_own(key) and len(pieces := cut(phrase, order_lexicon())) == 1:
                names = names_in(pieces[0], ("test",))
                if (
                    not names.unread and self._finding_index.order(key).kind == "test"
                ):  # a study that the catalogue composes
                    studies = orders_of(names, None, examining=False)
                    found |= {other: key for other in studies if ":" in other and other not in answered}
        return found

    def _adapted(self, intent: Intent, text: str) -> Iterator[Intent]:
        if isinstance(intent, Stop):
            yield intent
            if own := self._stand_ins.get(intent.order):
                yield replace(intent, order=own)
            classes = set(self._finding_index.counts_as(intent.order, None))
            yield from (Order(key, timing=intent.timing) for key, stops in self._stops.items() if classes & set(stops))
        elif isinstance(intent, Wait):
            yield replace(intent, results=tuple(tuple(map(self._as_placed, keys)) for keys in intent.results))
        elif isinstance(intent, Read):
            yield replace(intent, results=tuple(map(self._as_placed, intent.results)))
        elif not isinstance(intent, Order):
            yield intent
        elif stops := self._stops.get(intent.order):
            named = [key for key in _orders_in(text) if set(stops) & set(vocabulary().classes(key))]
            yield Stop((named or stops)[0], "infusion" in text.lower(), intent.timing)
            yield Order(intent.order, timing=intent.timing)
        elif own := self._stand_ins.get(intent.order):
            yield from self._with_drug(replace(intent, order=own), intent.order)
        elif (
            not self._finding_index.is_own(intent.order)
            and (entry := self._finding_index.order(intent.order)).kind == "care"
        ):
            own_care = [] if intent.order in self._all_words else self.recognised_in(entry.name)
            yield from [Order(key) for key in own_care] or [intent]
        elif self._finding_index.is_own(intent.order) and self._finding_index.order(intent.order).kind == "treatment":
            known = _orders_in("; ".join(phrase for phrase, key in self._wordings if key == intent.order))
            drugs = (key for key in _orders_in(text) if key in known and self._finding_index.is_drug(key))
            # The author's wording may have the route in it, as "diclofenac gel" does.
            routes = {key for span in order_lexicon().scan(without_doses(text)) for key in span.ids("route")}
            route = intent.route or (routes.pop() if len(routes) == 1 else None)
            yield from self._with_drug(replace(intent, route=route), next(drugs, None))
        else:
            yield intent

    def _on_its_side(self, intent: Intent) -> Intent:
        """Keeps an order for one side of the body from counting as the case's own order for the other."""
        if not (isinstance(intent, Order) and intent.side and self._finding_index.is_own(intent.order)):
            return intent
        side, studies = self._read_name(intent.order)
        if side in (None, intent.side):
            return intent
        mirrored = [key for key in self._all_words if studies and self._read_name(key) == (intent.side, studies)]
        if not mirrored and len(studies) != 1:
            raise UnclearAction("It is not known here. Name it in other words.")
        return replace(intent, order=(mirrored or studies)[0], drug=None)

    def _read_name(self, key: str) -> tuple[str | None, list[str]]:
        """Returns the side in an order's name, and the catalogue's orders that the name stands for."""
        entry = self._finding_index.order(key)
        pieces = cut(entry.name, order_lexicon())
        sides = {piece.side for piece in pieces if piece.side}
        named = (names_in(piece, (entry.kind,)) for piece in pieces)
        orders = [each for names in named for each in orders_of(names, None, examining=entry.kind == "exam")]
        return sides.pop() if len(sides) == 1 else None, orders

    def _as_placed(self, key: str) -> str:
        """The order that is placed when this one is named, and whose result is therefore meant."""
        return self._stand_ins.get(key, key)

    def _with_drug(self, own: Order, drug: str | None) -> list[Order]:
        """An order of the case's own keeps the catalogue's drug that was named, so that its ceilings still hold."""
        if drug and own.order in self._beside_catalogue:
            return [replace(own, order=drug), own]
        return [replace(own, drug=drug)]


def _meaning_only(span: Span, meaning: Meaning) -> Span:
    """A span that names nothing else. It keeps its part in the grammar, as a side, a route or a verb."""
    return Span(span.words, (meaning, *(each for each in span.meanings if each[0] in ("cue", "route", "verb"))))
