"""Decides what each phrase in one piece of an action names: an order, a modality or a place."""

from dataclasses import dataclass, field
from functools import cache

from bedside.cases.vocabulary import vocabulary
from bedside.cases.words import words
from bedside.worlds.authored.matching.lexicon import Span, telling
from bedside.worlds.authored.matching.pieces import Piece

TECHNIQUES = ("examine", "inspect", "palpate", "percuss", "auscultate")
PREFERRED_KINDS = ("test", "exam", "treatment", "disposition", "care", "consult")


@dataclass
class Names:
    orders: list[str] = field(default_factory=list)
    own: list[str] = field(default_factory=list)
    """The case's own orders, found by the author's wordings."""
    modalities: list[str] = field(default_factory=list)
    places: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.orders or self.own or self.modalities or self.places)


@cache
def _tests_by_word_set() -> dict[frozenset[str], str]:
    """For "bilirubin total" or "antibodies to the receptor", whose words come in an unlisted order."""
    return {
        bag: key
        for key, order in vocabulary().orders.items()
        for phrase in (order.name, *order.words)
        if order.kind == "test" and len(bag := telling(words(phrase))) == len(words(phrase)) > 1
    }


def _choose(span: Span, verbs: set[str], alone: bool) -> list[str]:
    """The orders that a phrase means here: "potassium" is a test to check and a treatment to give."""
    shared = vocabulary()
    by_kind: dict[str, list[str]] = {kind: [] for kind in PREFERRED_KINDS}
    for key in span.ids("order"):
        by_kind[shared.order(key).kind].append(key)
    for verb, kind in ("consult", "consult"), ("give", "treatment"):
        if verb in verbs and by_kind[kind]:
            return by_kind[kind]
    if "measure" in verbs:  # "check digoxin" must never give it
        by_kind["treatment"] = [key for key in by_kind["treatment"] if key not in shared.drugs]
    if not alone:
        by_kind["consult"] = []
    if span.ids("place") and (not alone or "measure" in verbs):
        by_kind["treatment"] = []
    by_own_name = [key for key in by_kind["treatment"] if key == span.words[0].text and verbs <= {"order"}]
    return by_own_name or next(filter(None, by_kind.values()), [])


def _sort(piece: Piece, content: list[Span], verbs: set[str], examining: bool) -> Names:
    shared, names = vocabulary(), Names()
    crowded, studied = len(content) > 1, "test" in piece.kinds
    seeking_signs = examining and not piece.kinds - {"exam"}
    for span in content:
        chosen = _choose(span, verbs, alone=not crowded)
        if span.ids("own"):
            names.own += span.ids("own")
        elif span.ids("modality") and (crowded or not chosen):
            names.modalities += span.ids("modality")
        elif span.ids("place") and (not chosen or (studied and crowded)):
            names.places += span.ids("place")
            names.modalities += ["examine"] if seeking_signs and span.ids("sign") else []
        elif chosen:
            names.orders += [] if span.ids("cue") and crowded else chosen
        elif seeking_signs:
            names.orders += span.ids("sign")
        elif studied and piece.ids("modality") and span.ids("sign"):
            names.places += shared.order(span.ids("sign")[0]).site[:1]  # "biopsy the breast lump"
    return names


def _unmeant_kinds(piece: Piece, names: Names, verbs: set[str]) -> set[str]:
    """The kinds of order that a piece names only in passing, given what it is mainly about."""
    if piece.is_talk:  # "counsel on insulin"
        return {"exam", "test", "treatment", "disposition"}
    studies = set(names.modalities) - set(TECHNIQUES)
    tested = bool(studies) or any(vocabulary().order(key).kind == "test" for key in names.orders[:1])
    looked_at = bool(names.modalities) and "consult" not in verbs
    unmeant = {"exam"} if studies and names.places else set()  # "weight-bearing films of the knee"
    if (tested or looked_at or "samples" in verbs) and "give" not in piece.ids("cue"):
        unmeant.add("treatment")  # "crossmatch 2 units of packed cells"
    return unmeant


def names_in(piece: Piece, verbs: set[str], examining: bool) -> Names:
    shared = vocabulary()
    content = [span for span in piece.spans if not span.ids("cue") or len(span.meanings) > len(span.ids("cue"))]
    reordered = _tests_by_word_set().get(telling(word for span in content for word in span.words))
    if reordered and len(content) > 1 and not piece.ids("own") and "give" not in verbs:
        return Names(orders=[reordered])

    names = _sort(piece, content, verbs, examining)
    unmeant = _unmeant_kinds(piece, names, verbs)
    names.orders = [key for key in names.orders if shared.order(key).kind not in unmeant]
    if piece.is_talk:
        return Names(orders=names.orders)
    if "discharge" in names.orders and ("discharge" not in content[0].ids("order") or "measure" in verbs):
        names.orders.remove("discharge")  # the kind that oozes, not the kind that ends the encounter

    studies = [key for key in names.modalities if key not in TECHNIQUES]
    if studies or names.own or any(shared.order(key).kind != "exam" for key in names.orders):
        names.modalities = [key for key in studies if not any(key in shared.order(other).is_a for other in studies)]
    elif set(names.modalities) - {"examine"}:
        names.modalities = [key for key in names.modalities if key != "examine"]
    return names
