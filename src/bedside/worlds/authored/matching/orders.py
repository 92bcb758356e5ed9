"""Reads the orders in an action: what, on which side, how much and by what route."""

from dataclasses import dataclass, field
from itertools import pairwise

from bedside.cases.quantities import doses_in, is_infusion
from bedside.cases.vocabulary import Kind, vocabulary
from bedside.worlds.authored.matching.combining import orders_in, share, specimen_of
from bedside.worlds.authored.matching.lexicon import Lexicon
from bedside.worlds.authored.matching.matches import Request
from bedside.worlds.authored.matching.naming import Names, names_in
from bedside.worlds.authored.matching.pieces import VERBS, Piece, cut
from bedside.worlds.authored.matching.stances import take_stances


@dataclass
class Reading:
    piece: Piece
    verbs: set[str]
    """Its own, and those that reach it from earlier in the sentence."""
    names: Names = field(default_factory=Names)
    requests: list[Request] = field(default_factory=list)


def _is_one_word(piece: Piece) -> bool:
    return all(len(span.words) == 1 for span in piece.spans if span.ids("order"))


def _name_each(action: str, sentence: list[Piece], label_of: Kind | None) -> list[Reading]:
    readings: list[Reading] = []
    verbs: set[str] = {"measure"} if label_of else set()
    examining = label_of != "test"
    # In "cardiology and surgery consults" the verb comes last.
    consulting = not sentence[0].commands and "consult" in sentence[-1].ids("cue")
    for piece in sentence:
        own = VERBS & set(piece.ids("cue"))
        if not label_of and (piece.ids("route") or doses_in(action[piece.start : piece.end], None)):
            own.add("give")
        verbs = own if piece.commands and not label_of else verbs
        reaching = own | (verbs - {"give"} if "measure" in own else verbs) | ({"consult"} if consulting else set())
        if "for" in piece.joints and readings and "test" in readings[-1].piece.kinds:
            reaching.add("samples")  # "ultrasound for free fluid" gives no fluid
        readings.append(reading := Reading(piece, reaching))
        if piece.stance != "mentioned":
            reading.names = names_in(piece, reading.verbs, examining or piece.commands)
            examining = label_of == "exam" or "exam" in piece.kinds if piece.kinds - {"own"} else examining
        if len(readings) > 1 and "exam" in readings[-2].piece.kinds and _is_one_word(piece):
            reading.names.orders = [key for key in reading.names.orders if key != "discharge"]  # the kind that oozes
        if label_of:
            reading.names.orders = [key for key in reading.names.orders if vocabulary().order(key).gives_result]
    return readings


def _complete_halves(action: str, live: list[Reading], lexicon: Lexicon) -> None:
    """Gives "right-sided" its noun in "right-sided and posterior leads"."""
    for reading, following in pairwise(live):
        if reading.piece.spans and not reading.names and following.names.orders and "and" in following.piece.joints:
            half = action[reading.piece.spans[0].words[0].start : reading.piece.spans[-1].words[-1].end]
            noun = (
                ([span for span in following.piece.spans if span.ids("order")] or following.piece.spans)[0]
                .words[-1]
                .text
            )
            whole = lexicon.scan(f"{half} {noun}")[-1]
            reading.names.orders = whole.ids("order")[:1] if len(whole.words) > 1 else []


def _carries_on(specimen: str | None, earlier: Names, joints: set[str]) -> bool:
    """Whether a list stays in the specimen that it began with, as in "urine sodium and potassium"."""
    named = bool(earlier.places) or any(vocabulary().order(key).measures for key in earlier.orders)
    # Urine is so often listed beside blood tests that only a bare "and" keeps it going.
    return specimen not in (None, "blood", "urine") or (named and joints == {"and"})


def _read_sentence(
    action: str, sentence: list[Piece], lexicon: Lexicon, weight: float | None, label_of: Kind | None
) -> list[Reading]:
    readings = _name_each(action, sentence, label_of)
    live = [reading for reading in readings if reading.piece.stance != "mentioned"]
    _complete_halves(action, live, lexicon)
    share([(reading.piece, reading.names) for reading in live])

    heading = last = None
    earlier = Names()
    for index, reading in enumerate(readings):
        piece, names = reading.piece, reading.names
        if piece.stance == "mentioned":
            continue
        heading = (last or heading) if piece.joints & {"with", "for"} else heading
        specimen = heading or (last if _carries_on(last, earlier, piece.joints) and not piece.commands else None)
        bare_site_is_exam = label_of == "exam" or (not label_of and ("measure" in reading.verbs or len(live) == 1))
        orders = orders_in(names, specimen, bare_site_is_exam and "give" not in reading.verbs)
        moved = any(vocabulary().order(key).specimen == specimen for key in orders if key not in names.own)
        last, earlier = specimen if moved and specimen else specimen_of(names), names

        # A dose or route may stand in later pieces that name nothing: "Aspirin, 325 mg, chewed".
        extent = [piece]
        for later in readings[index + 1 :] if orders else ():
            if later.names.orders or later.names.own or later.piece.stance == "declined":
                break
            if "and" in later.piece.joints and later.piece.ids("route") and any(each.ids("route") for each in extent):
                later.names.orders = names.orders  # "40 mEq by mouth and 10 mEq IV" is the same drug twice
                break
            extent.append(later.piece)
        doses = doses_in(text := action[piece.start : extent[-1].end], weight)
        routes = [route for each in extent for route in each.ids("route")]
        infused = ["iv"] if any("infused" in each.ids("cue") for each in extent) else []
        route = next(iter(routes + infused), None)
        reading.requests = [
            Request(key, piece.side, doses, route, infusion=is_infusion(text)) for key in dict.fromkeys(orders)
        ]
    return readings


def read_action(action: str, lexicon: Lexicon, weight: float | None) -> list[Reading]:
    sentences = cut(action, lexicon)
    take_stances(sentences)
    return [reading for sentence in sentences for reading in _read_sentence(action, sentence, lexicon, weight, None)]


def read_label(label: str, lexicon: Lexicon, kind: Kind) -> list[Reading]:
    """A heading in a case, such as "Urinalysis: WBC". It can name only examinations and tests."""
    sentences = cut(label, lexicon)
    return [reading for sentence in sentences for reading in _read_sentence(label, sentence, lexicon, None, kind)]
