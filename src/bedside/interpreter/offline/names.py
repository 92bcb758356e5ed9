"""Says which orders a piece of text names, and which of its words are left over."""

from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from bedside.catalog.sites import TECHNIQUES, at_sites, in_specimen
from bedside.catalog.vocabulary import vocabulary
from bedside.core.words import stems
from bedside.interpreter.offline.lexicon import Span, word_set
from bedside.interpreter.offline.pieces import FILLER, ActionFragment

_OUT_OF_PLACE = {"doubt", "statement", "papers", "old", "passing", "fetch", "results"}
"""Cues that have a use elsewhere, and say something more than an order does."""
ANY_KIND = ("test", "exam", "treatment", "disposition", "care", "consult")
"""In the order of preference, for a word such as "potassium" that names more than one thing."""


@dataclass
class NamedOrders:
    """What one piece names."""

    orders: list[str] = field(default_factory=list)
    own: list[str] = field(default_factory=list)
    """Those that are named in the case's own wordings."""
    modalities: list[str] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    signs: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    @property
    def specimen(self) -> str | None:
        """The specimen that it names, or that its first test is of."""
        shared = vocabulary()
        places = [*self.places, *(shared.order(key).specimen for key in self.orders)]
        return next((place for place in places if place and shared.places[place].specimen), None)


@cache
def _by_word_set() -> dict[frozenset[str], str]:
    """Returns tests by the set of their words, for "bilirubin total" or "ratio of protein to creatinine", whose order
    is unlisted.
    """
    orders = vocabulary().orders
    phrases = ((word_set(phrase), key) for key, order in orders.items() for phrase in (order.name, *order.words))
    return {bag: key for bag, key in phrases if len(bag) > 1 and orders[key].gives_result}


@cache
def _own_stems(key: str) -> frozenset[str]:
    """The words in any of an order's names, which may all describe it."""
    order = vocabulary().order(key)
    return frozenset(stems(" ".join([order.name, *order.words, *order.signs])))


def _chosen(span: Span, kinds: tuple[str, ...]) -> list[str]:
    shared, keys = vocabulary(), span.ids("order")
    if kinds == ANY_KIND and (drug := span.words[0].text) in keys and drug in shared.drugs:
        return [drug]  # "digoxin" alone is the drug, and not its level
    return next(filter(None, ([key for key in keys if shared.order(key).kind == kind] for kind in kinds)), [])


def names_in(piece: ActionFragment, kinds: tuple[str, ...], allowed: tuple[str, ...] = ()) -> NamedOrders:
    """Sorts a piece's words. Only orders of these kinds are named, and a word for any other is left unread.

    `allowed` names the cues that are out of place in an order, and in place here.
    """
    shared, names = vocabulary(), NamedOrders()
    content = [
        span for span in piece.spans if any(kind not in ("cue", "verb", "route", "link") for kind, _ in span.meanings)
    ]
    content += [span for span in piece.spans if not span.meanings and span.words[0].text.isalpha()]
    reordered = _by_word_set().get(word_set(" ".join(span.text for span in content)))
    if reordered and content[1:] and not piece.ids("own") and shared.order(reordered).kind in kinds:
        return NamedOrders(orders=[reordered])
    crowded = bool(content[1:])
    studied = any(key not in TECHNIQUES for key in piece.ids("modality"))
    left: list[Span] = []
    for span in content:
        chosen = _chosen(span, kinds)
        is_verb = span is piece.spans[0] and span.ids("verb") and not span.ids("modality") and crowded
        if span.ids("own"):
            names.own += span.ids("own")
        elif span.ids("modality") and (crowded or not chosen):
            names.modalities += span.ids("modality")
        elif span.ids("place") and (not chosen or studied or (crowded and shared.order(chosen[0]).kind == "treatment")):
            names.places += span.ids("place")
        elif FILLER in span.meanings and "discharge" in chosen:  # "home" alone is an order, and "at home" is none
            names.orders += chosen if piece.spans == [span] and piece.joint == "sentence" else []
        elif chosen and not ((crowded or piece.has_dose) and (is_verb or span.ids("route") or span.ids("cue"))):
            names.orders += chosen
        elif span.ids("sign"):
            is_ambiguous = span.ids("sign")[1:] and (
                piece.joint != "sentence" or piece.ids("place")
            )  # "log roll", of a hip or a back
            names.signs += [] if is_ambiguous else span.ids("sign")
        elif not (span.ids("cue") or span.ids("route") or span.ids("verb")):
            left.append(span)
    # A verb that stops or refuses must come first. Anywhere else it may turn the order around.
    left += [span for span in piece.spans[1:] if {"stop", "refuse"} & set(span.ids("verb")) and not span.ids("own")]
    barred = {("cue", name) for name in _OUT_OF_PLACE.difference(allowed)}
    left += [span for span in piece.spans if span.meanings and set(span.meanings) <= barred]
    described = frozenset().union(*map(_own_stems, names.orders))
    for span in left:
        if span.ids("verb") or span.ids("cue") or not all(word.stem in described for word in span.words):
            names.unread.append(span.text)
    return names


def share(listed: list[NamedOrders], backward: bool = True) -> None:
    """Lets "CT head and chest" share a modality, "heart and lung exam" too, and "percuss and feel the liver" a site."""
    shared = vocabulary()

    def modalities(names: NamedOrders) -> list[str]:
        kinds = [shared.order(key) for key in names.orders]
        return names.modalities or [
            each.modality or "examine" for each in kinds if each.modality or each.kind == "exam"
        ]

    def places(names: NamedOrders) -> list[str]:
        return names.places or [site for key in names.orders for site in shared.order(key).site[:1]]

    forward = list(pairwise(listed))
    for lender, names in [*forward, *((later, earlier) for earlier, later in reversed(forward) if backward)]:
        if names.orders or names.own:
            continue
        if names.places and not names.modalities:
            names.modalities = modalities(lender)
        elif names.modalities and not names.places and not names.signs:
            theirs = modalities(lender)
            alike = not theirs or (names.modalities[0] in TECHNIQUES) == (theirs[0] in TECHNIQUES)
            names.places = places(lender) if alike else []


def orders_of(names: NamedOrders, specimen: str | None, examining: bool) -> list[str]:
    """The ids that some names come to. `specimen` is that of the list, and with `examining` a bare site is examined."""
    shared = vocabulary()
    orders = list(names.own)
    for key in names.orders:
        if shared.order(key).kind != "test":
            orders.append(key)
        elif names.places:
            orders.append(next((moved for place in names.places if (moved := in_specimen(key, place)) != key), key))
        else:
            orders.append((specimen and shared.entry_for(key, specimen)) or key)
    studies = [key for key in names.modalities if key not in TECHNIQUES]
    studies = [key for key in studies if not any(key in shared.order(other).is_a for other in studies)]
    techniques = [key for key in names.modalities if key in TECHNIQUES[1:]] or names.modalities[:1]
    if studies:  # an examination's name then only says where: "weight-bearing films", "gait ultrasound"
        exams = [key for key in names.orders if shared.order(key).kind == "exam"]
        sites = names.places or [site for key in (*exams, *names.signs) for site in shared.order(key).site[:1]]
        orders = [key for key in orders if key not in exams]
        if orders and not any(shared.order(key).modality in studies for key in names.orders):
            return orders
        if sites:
            return orders + [key for study in studies for key in at_sites(study, sites)]
        return orders or [(specimen and shared.entry_for(key, specimen)) or key for key in studies]
    if orders:
        named_too = (
            techniques and techniques != ["examine"] and all(shared.order(key).kind == "exam" for key in names.orders)
        )
        return orders + [
            key for each in techniques if named_too and not names.own for key in at_sites(each, names.places)
        ]
    if not (techniques or examining):
        return []
    return [key for each in techniques or ["examine"] for key in at_sites(each, names.places)] + names.signs


def distinct(keys: list[str]) -> list[str]:
    """Returns the orders without repeats, the members of a panel that is also named, or the classes of a drug
    that is.
    """
    shared = vocabulary()
    known = [key for key in keys if key in shared.orders or ":" in key]
    # A combination may be dosed by one of its parts, as in "50 mg of trimethoprim".
    drugs = [key for key in keys if key in shared.drugs]
    keys = [key for key in keys if key not in drugs or not any(other.startswith(f"{key}_") for other in drugs)]
    implied = {part for key in known for part in (*shared.members(key)[1:], *shared.classes(key)[1:])}
    return [key for key in dict.fromkeys(keys) if key not in implied]
