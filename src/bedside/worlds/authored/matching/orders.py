"""Reads the orders in an action: what, where, on which side, how much and by what route."""

from dataclasses import dataclass, field
from functools import cache

from bedside.cases.quantities import doses_in
from bedside.cases.vocabulary import Kind, vocabulary
from bedside.cases.words import words
from bedside.events import Dose
from bedside.worlds.authored.matching.lexicon import Lexicon, Span, telling
from bedside.worlds.authored.matching.pieces import VERBS, Piece, cut, take_stances

TECHNIQUES = ("examine", "inspect", "palpate", "percuss", "auscultate")
SURFACES = {"face", "scalp", "nose", "ear", "chest", "abdomen", "spine"}
"""With the limbs, the sites where a lesion to be biopsied is one of the skin."""


@dataclass(frozen=True)
class Request:
    order: str
    side: str | None = None
    doses: tuple[Dose, ...] = ()
    route: str | None = None


@dataclass
class Reading:
    """A piece, and the orders that it names once its neighbours are taken into account."""

    piece: Piece
    verbs: set[str]
    orders: list[str] = field(default_factory=list)
    modalities: list[str] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)


@cache
def _by_word_set() -> dict[frozenset[str], str]:
    """Tests by their words in any order, for "bilirubin total" or "antibodies to the receptor"."""
    return {
        bag: key
        for key, order in vocabulary().orders.items()
        for phrase in (order.name, *order.words)
        if order.kind == "test" and len(bag := telling(words(phrase))) == len(words(phrase)) > 1
    }


def exams_of(technique: str, place: str) -> list[str]:
    shared = vocabulary()
    for region in shared.regions(place):
        if entry := shared.entry_for(technique, region) or shared.entry_for("examine", region):
            return [entry]
        if technique == "examine" and (found := [shared.entry_for(each, region) for each in TECHNIQUES]):
            if any(found):
                return [entry for entry in found if entry]
    return []


def in_specimen(key: str, place: str) -> str:
    """The same analyte taken from somewhere else, as urine sodium is to sodium."""
    shared = vocabulary()
    order = shared.order(key)
    if entry := shared.entry_for(key, place):
        return entry
    moved = order.specimen == "blood" and place != "blood" and shared.places[place].specimen
    return f"{key}:{place}" if moved else key


def _combine(modality: str, place: str, on_lesion: bool = False) -> list[str]:
    shared = vocabulary()
    if modality in TECHNIQUES:
        return exams_of(modality, place)
    if modality == "biopsy" and (place in SURFACES or "limb" in shared.regions(place)) and on_lesion:
        place = "skin"
    return [shared.entry_for(modality, place) or f"{modality}:{place}"]


def _choose(span: Span, reading: Reading, alone: bool) -> list[str]:
    """The orders that a phrase means here: "potassium" is a test to check and a treatment to give."""
    shared = vocabulary()
    by_kind: dict[str, list[str]] = {}
    for key in span.ids("order"):
        by_kind.setdefault(shared.order(key).kind, []).append(key)
    verbs = reading.verbs
    if "consult" in verbs and "consult" in by_kind:
        return by_kind["consult"]
    if "give" in verbs and "treatment" in by_kind:
        return by_kind["treatment"]
    if "measure" in verbs and "give" not in verbs:
        # "Check digoxin" must never give it.
        by_kind["treatment"] = [key for key in by_kind.get("treatment", []) if key not in shared.drugs]
    if not alone:
        by_kind.pop("consult", None)
    if span.ids("place") and (not alone or verbs & {"measure"}):
        by_kind.pop("treatment", None)
    own_name = [
        key for key in by_kind.get("treatment", []) if key == span.words[0].text and not verbs - {"order"}
    ]
    kinds = ("test", "exam", "treatment", "disposition", "care", "consult")
    return own_name or next((by_kind[kind] for kind in kinds if by_kind.get(kind)), [])


def _name(reading: Reading, examining: bool) -> None:
    """Sorts a piece's phrases into whole orders, modalities and places."""
    shared, piece = vocabulary(), reading.piece
    content = [
        span for span in piece.spans if not span.ids("cue") or len(span.meanings) > len(span.ids("cue"))
    ]
    if len(content) > 1 and (
        key := _by_word_set().get(telling(word for span in content for word in span.words))
    ):
        if not piece.ids("own") and "give" not in reading.verbs:
            reading.orders.append(key)
            return
    studied = "test" in piece.kinds
    signs = []
    for span in content:
        chosen = span.ids("own") or _choose(span, reading, alone=len(content) == 1)
        if span.ids("own"):
            reading.orders += chosen
        elif span.ids("modality") and (len(content) > 1 or not chosen):
            reading.modalities += span.ids("modality")
        elif span.ids("place") and (not chosen or (studied and len(content) > 1)):
            reading.places += span.ids("place")
            signs += span.ids("sign")
        elif not chosen and span.ids("sign") and piece.ids("modality") and studied:
            reading.places += shared.order(span.ids("sign")[0]).site[:1]  # "biopsy the breast lump"
        elif chosen and not (span.ids("cue") and len(content) > 1):
            reading.orders += chosen
        elif examining and not studied:
            reading.orders += span.ids("sign")
    if examining and not studied and not reading.orders:
        reading.modalities += ["examine"] if signs and not reading.modalities else []
    if "discharge" in reading.orders and (
        "discharge" not in content[0].ids("order") or reading.verbs & {"measure"} or reading.modalities
    ):
        reading.orders.remove("discharge")  # the kind that oozes, not the kind that ends the encounter
    tests = [key for key in reading.modalities if key not in TECHNIQUES]
    if reading.modalities and "consult" not in reading.verbs:
        # "Weight-bearing films" weigh nobody, and "look at the leg's position" positions nothing.
        unmeant = {"exam", "treatment"} if tests and reading.places else set() if tests else {"treatment"}
        reading.orders = [
            key for key in reading.orders if key not in shared.orders or shared.order(key).kind not in unmeant
        ]
    if tests or any(key in shared.orders and shared.order(key).kind != "exam" for key in reading.orders):
        specific = [key for key in tests if not any(key in shared.order(other).is_a for other in tests)]
        reading.modalities = specific
    elif len(set(reading.modalities)) > 1:
        reading.modalities = [key for key in reading.modalities if key != "examine"]


def _lend_modalities(reading: Reading) -> list[str]:
    shared = vocabulary()
    named = (shared.orders[key].modality for key in reading.orders if key in shared.orders)
    return reading.modalities or [modality for modality in named if modality]


def _lend_places(reading: Reading) -> list[str]:
    shared = vocabulary()
    named = [shared.orders[key] for key in reading.orders if key in shared.orders]
    return reading.places or [
        place for order in named for place in order.site[:1] or [order.specimen] if place
    ]


def _share(readings: list[Reading]) -> None:
    """Lets "CT head and chest" share a modality, and "percuss and auscultate the lungs" a site."""
    for index, reading in enumerate(readings):
        before = [each for each in readings[:index] if each.orders or each.modalities or each.places][-1:]
        after = readings[index + 1 : index + 4]
        if reading.orders:
            continue
        if reading.modalities and not reading.places:
            detail = reading.piece.joints & {"with", "for"} or all(
                key in TECHNIQUES for key in reading.modalities
            )
            lenders = (
                [*before, *after] if detail and not (after and after[0].places) else [*after[:2], *before]
            )
            for lender in lenders:
                exam = {key in TECHNIQUES for key in _lend_modalities(lender)}
                if (
                    _lend_places(lender)
                    and (detail or exam != {True})
                    and (exam or not lender.orders or detail)
                ):
                    reading.places = _lend_places(lender)
                    break
        elif reading.places and not reading.modalities:
            lenders = after if reading.piece.commands or not before else [*before, *after]
            reading.modalities = next(filter(None, map(_lend_modalities, lenders)), [])


def _resolve(reading: Reading, specimen: str | None, examining: bool) -> list[str]:
    shared = vocabulary()
    places = reading.places
    sites = [place for place in places if not shared.places[place].specimen] or places
    sites = [place for place in sites if not any(place in shared.regions(other)[1:] for other in sites)]
    orders = list(reading.orders)
    for index, key in enumerate(orders):
        if key in shared.orders and shared.order(key).kind == "test":
            for place in places:
                orders[index] = (
                    in_specimen(orders[index], place) if ":" not in orders[index] else orders[index]
                )
            if not places and specimen:
                orders[index] = shared.entry_for(key, specimen) or key
    if orders:
        named = {shared.order(key).modality for key in orders if key in shared.orders}
        extra = [
            key for key in reading.modalities if key != "examine" and (key in named or key in TECHNIQUES)
        ]
        return orders + [key for modality in extra for site in sites for key in _combine(modality, site)]
    modalities = reading.modalities or (["examine"] if examining and "give" not in reading.verbs else [])
    if not sites:
        return [key for key in modalities if key not in TECHNIQUES]
    on_lesion = "lesion" in sites
    if len(sites) > 1 and on_lesion and not set(modalities) & {*TECHNIQUES, "culture"}:
        sites.remove("lesion")
    return [key for modality in modalities for site in sites for key in _combine(modality, site, on_lesion)]


def _specimen_of(reading: Reading) -> str | None:
    shared = vocabulary()
    named = [shared.orders[key].specimen for key in reading.orders if key in shared.orders]
    return next(
        (place for place in [*reading.places, *named] if place and shared.places[place].specimen), None
    )


def _starts_with_specimen(reading: Reading) -> bool:
    """True of "urine sodium", whose specimen goes on to "and potassium", but not of "urinalysis"."""
    shared = vocabulary()
    return bool(reading.places) or any(
        shared.orders[key].measures for key in reading.orders if key in shared.orders
    )


def _read_sentence(
    action: str, sentence: list[Piece], weight: float | None, kind: Kind | None
) -> list[Reading]:
    readings: list[Reading] = []
    verbs: set[str] = {"measure"} if kind else set()
    examining = kind != "test"
    for piece in sentence:
        own = VERBS & set(piece.ids("cue"))
        if not kind and (piece.ids("route") or doses_in(action[piece.start : piece.end], weight)):
            own.add("give")
        verbs = verbs if kind or not piece.commands else own
        readings.append(reading := Reading(piece, own | (verbs - {"give"} if "measure" in own else verbs)))
        if piece.stance != "mentioned":
            _name(reading, examining or piece.commands)
            if kind:
                reading.orders = [
                    key for key in reading.orders if vocabulary().order(key).kind in ("exam", "test")
                ]
            if piece.kinds - {"own"}:
                examining = kind == "exam" or "exam" in piece.kinds
    live = [reading for reading in readings if reading.piece.stance != "mentioned"]
    if any("consult" in reading.verbs for reading in live[1:]) and not live[0].piece.commands:
        for reading in live:  # "Cardiology and surgery consults"
            if not reading.orders and "consult" in reading.piece.kinds:
                reading.verbs.add("consult")
                _name(reading, examining=False)
    _share(live)

    heading = last = None
    for index, reading in enumerate(live):
        joints = reading.piece.joints
        if joints & {"with", "for"}:
            heading = last or heading
        carried = heading or (last if joints == {"and"} and _starts_with_specimen(live[index - 1]) else None)
        bare = kind == "exam" or (not kind and ("measure" in reading.verbs or len(live) == 1))
        orders = _resolve(reading, carried, bare)
        last = _specimen_of(reading) or (carried if orders else None)
        sides = {"left", "right", "both"} & set(reading.piece.ids("cue"))
        side = sides.pop() if len(sides) == 1 and "both" not in sides else None
        # A dose or route may stand in later pieces that name nothing: "Aspirin, 325 mg, chewed".
        extent = [reading.piece]
        for later in readings[readings.index(reading) + 1 :]:
            if later.orders or later.piece.stance == "declined":
                break
            extent.append(later.piece)
        doses = doses_in(action[extent[0].start : extent[-1].end], weight)
        route = next((route for piece in extent for route in piece.ids("route")), None)
        reading.requests = [Request(key, side, doses, route) for key in dict.fromkeys(orders)]
    return readings


def read_action(action: str, lexicon: Lexicon, weight: float | None) -> list[Reading]:
    sentences = cut(action, lexicon)
    take_stances(sentences)
    return [reading for sentence in sentences for reading in _read_sentence(action, sentence, weight, None)]


def read_label(label: str, lexicon: Lexicon, kind: Kind) -> list[Reading]:
    """A heading in a case, such as "Urinalysis: WBC". It can name only examinations and tests."""
    return [
        reading for sentence in cut(label, lexicon) for reading in _read_sentence(label, sentence, None, kind)
    ]
