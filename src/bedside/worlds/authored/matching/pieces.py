"""Cuts an action into pieces, and decides for each whether it orders, declines or only mentions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from bedside.cases.quantities import without_doses
from bedside.cases.vocabulary import vocabulary
from bedside.worlds.authored.matching.lexicon import Lexicon, Meaning, Span, cues, unknown

Stance = Literal["ordered", "declined", "mentioned"]

PUNCTUATION = [
    (re.compile(r"[;\n!?]|\.\s"), "sentence"),
    (re.compile(r"[,)\]]"), "comma"),
    (re.compile(r"[:(\[—]|\s[-–]\s"), "with"),
    (re.compile(r"[/+&]"), "and"),
]
JOINTS = {
    "refuse",
    "refused",
    "conditional",
    "reason",
    "purpose",
    "for",
    "and",
    "or",
    "with",
    "but",
    "mention",
}
DEEDS = {"supportive_care", "rest", "hand_hygiene", "chaperone", "safety_precautions"}
"""The kinds of care that are not talk."""
VERBS = {"give", "measure", "order", "consult"}


@dataclass
class Piece:
    start: int
    joints: set[str]
    """The punctuation and linking words between this piece and the one before."""
    spans: list[Span] = field(default_factory=list)
    end: int = 0
    stance: Stance = "ordered"

    def ids(self, kind: str) -> list[str]:
        return [key for span in self.spans for key in span.ids(kind)]

    @property
    def kinds(self) -> set[str]:
        """The kinds of order that its words could name."""
        shared = vocabulary()
        named = {shared.order(key).kind for key in self.ids("order") + self.ids("modality")}
        return named | ({"own"} if self.ids("own") else set())

    @property
    def side(self) -> str | None:
        sides = {"left", "right", "both"} & set(self.ids("cue"))
        return sides.pop() if sides in ({"left"}, {"right"}) else None

    @property
    def is_talk(self) -> bool:
        """Whether it opens with something like "explain" or "consent for", whose object is only talked about."""
        first = next(
            (span for span in self.spans if span.ids("order") or span.ids("modality") or span.ids("own")), None
        )
        orders = first.ids("order") if first else []
        return bool(orders) and all(vocabulary().order(key).kind == "care" and key not in DEEDS for key in orders)

    @property
    def commands(self) -> bool:
        """Whether it opens with a verb of its own, as in "..., and give fluids"."""
        first = next((span for span in self.spans if "filler" not in span.ids("cue")), None)
        if first is None or first.words[0].text.endswith(("ing", "ed")):
            return False
        return bool(VERBS & set(first.ids("cue"))) or any(
            vocabulary().order(key).kind in ("exam", "disposition")
            for key in first.ids("modality") + first.ids("order")
        )


def _entries() -> Iterator[tuple[str, Meaning]]:
    shared = vocabulary()
    for key, order in shared.orders.items():
        yield from ((phrase, ("order", key)) for phrase in (order.name, *order.words))
        yield from ((phrase, ("sign", key)) for phrase in order.signs)
    for key, modality in shared.modalities.items():
        yield from ((phrase, ("modality", key)) for phrase in modality.words)
    for key, place in shared.places.items():
        yield from ((phrase, ("place", key)) for phrase in place.words)
    for kind, group in ("cue", "orders"), ("route", "routes"):
        yield from ((phrase, (kind, key)) for key, phrases in cues(group).items() for phrase in phrases)


@cache
def order_lexicon() -> Lexicon:
    return Lexicon(_entries())


def cut(action: str, lexicon: Lexicon) -> list[list[Piece]]:
    """The action's sentences, each a list of pieces."""
    sentences: list[list[Piece]] = []
    piece = None
    for span in lexicon.scan(without_doses(action)):
        first = span.words[0]
        linking = JOINTS & set(span.ids("cue"))
        joints = linking | {name for pattern, name in PUNCTUATION if pattern.search(first.gap)}
        if piece is None or "sentence" in joints or "but" in joints:
            sentences.append([piece := Piece(first.start if piece else 0, set())])
        elif joints and (piece.spans or "refused" in piece.joints):
            mark = max(first.gap.rfind(sign) for sign in ",:(/+&")
            sentences[-1].append(piece := Piece(first.start - (len(first.gap) - mark if mark >= 0 else 0), set()))
        piece.joints |= joints
        if not linking:
            piece.spans.append(span)
    pieces = [piece for sentence in sentences for piece in sentence]
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        piece.end = following.start if following else len(action)
    return sentences


def _decline_back(earlier: list[Piece], whole_list: bool) -> None:
    """Declines the last thing named, and with `whole_list` those that "and" or "or" tie to it."""
    named = False
    for piece in reversed(earlier):
        if piece.stance == "ordered":
            piece.stance = "declined"
        named = named or (bool(piece.kinds) and piece.stance == "declined")
        if named and (piece.commands or not whole_list or piece.joints == {"comma"}):
            return


def _ends_aside(piece: Piece, aside: str) -> bool:
    if "comma" in piece.joints:
        return bool(piece.kinds)
    return aside == "purpose" and bool(piece.joints & {"and", "with"}) and "test" in piece.kinds


def _explains(piece: Piece, earlier: list[Piece]) -> bool:
    """Whether "for ..." gives a reason (insulin for high glucose) and not a detail (stool for ova)."""
    shared = vocabulary()
    last = next((each for each in reversed(earlier) if each.kinds), None)
    if last is None:
        return False
    if any(set(shared.classes(key)) & set(last.ids("order")) for key in piece.ids("order")):
        return False
    imaging = any(shared.order(key).site and not shared.order(key).specimen for key in last.ids("order"))
    return not last.kinds & {"exam", "test"} or (imaging and "exam" not in last.kinds)


def take_stances(sentences: list[list[Piece]]) -> None:
    for sentence in sentences:
        _take_stances(sentence)
    pieces = [piece for sentence in sentences for piece in sentence]
    last = max((index for index, piece in enumerate(pieces) if piece.kinds - {"care"}), default=len(pieces))
    for index, piece in enumerate(pieces):
        # A refusal that names nothing is about what came before: "Thought of CT, but decided against it".
        bare = not unknown(piece.spans) and not piece.ids("place") and not piece.ids("route")
        if index > last and bare and piece.stance == "declined" and piece.joints & {"refuse", "refused"}:
            _decline_back(pieces[: last + 1], whole_list=True)


def _take_stances(sentence: list[Piece]) -> None:
    stance: Stance = "ordered"
    aside = None
    conditional = talking = False
    for index, piece in enumerate(sentence):
        earlier, joints = sentence[:index], piece.joints
        if "refused" in joints and aside != "reason":
            _decline_back(earlier, whole_list=True)
            if not any(each.kinds for each in earlier):
                stance = "declined"
        elif "conditional" in joints and aside != "reason":
            _decline_back(earlier, whole_list=False)
            stance, conditional = "declined", True
        elif "refuse" in joints and (not aside or "comma" in joints):
            stance, aside = "declined", None
        elif joints & {"reason", "mention"}:
            aside = "reason"
        elif "purpose" in joints or ("for" in joints and (aside or _explains(piece, earlier))):
            aside = aside or "purpose"
        elif piece.commands and joints & {"comma", "and"} and "or" not in joints and not conditional:
            stance, aside, talking = "ordered", None, False
        elif aside and _ends_aside(piece, aside):
            aside = None
        piece.stance = "mentioned" if aside else stance
        if (
            piece.stance == "ordered"
            and "standby" in piece.ids("cue")
            and set(piece.ids("order")) & set(vocabulary().drugs)
        ):
            piece.stance = "declined"
        talking = talking or (piece.stance == "ordered" and piece.is_talk)
        if talking and piece.stance == "ordered" and not piece.is_talk and "consult" not in piece.kinds:
            piece.stance = "declined"
