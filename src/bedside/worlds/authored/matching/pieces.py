"""Cuts an action into pieces at its punctuation and linking words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from bedside.cases.quantities import without_doses
from bedside.cases.vocabulary import cues, vocabulary
from bedside.worlds.authored.matching.lexicon import Lexicon, Meaning, Span

Stance = Literal["ordered", "declined", "mentioned"]

PUNCTUATION = [
    (re.compile(r"[;\n!?]|\.\s"), "sentence"),
    (re.compile(r"[,)\]]"), "comma"),
    (re.compile(r"[:(\[—]|\s[-–]\s"), "with"),
    (re.compile(r"[/+&]"), "and"),
]
LETTER_IN_BRACKETS = re.compile(r"\((\w)\)")  # Rho(D)
CLAUSE_FOLLOWS = re.compile(
    r" (?!now|for|to\b)[^,;(]{0,60}?(?:[<>≥≤]|\b(?:is|are|has|have|back|above|below|stable|returns|\w+ed)\b)",
    re.I,
)
JOINTS = {
    "refuse",
    "refused",
    "stop",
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
    bracketed: bool = False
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
        reports = re.search(r"[^su]s$", first.words[0].text)  # "Patient requests ..."
        return bool(VERBS & set(first.ids("cue")) and not reports) or any(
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
    for span in lexicon.scan(LETTER_IN_BRACKETS.sub(r" \1 ", without_doses(action))):
        first = span.words[0]
        linking = JOINTS & set(span.ids("cue"))
        if first.text == "once" and linking and not CLAUSE_FOLLOWS.match(action, first.end):
            continue  # "4 mg IV once" is a frequency, and "once he is stable" a condition
        joints = linking | {name for pattern, name in PUNCTUATION if pattern.search(first.gap)}
        if piece is None or "sentence" in joints or "but" in joints:
            sentences.append([piece := Piece(first.start if piece else 0, set())])
        elif joints and (piece.spans or "refused" in piece.joints):
            mark = max(first.gap.rfind(sign) for sign in ",:()/+&")
            sentences[-1].append(piece := Piece(first.start - (len(first.gap) - mark if mark >= 0 else 0), set()))
        piece.joints |= joints
        if not linking:
            piece.spans.append(span)
    pieces = [piece for sentence in sentences for piece in sentence]
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        piece.end = following.start if following else len(action)
        piece.bracketed = action.rfind("(", 0, piece.start + 1) > action.rfind(")", 0, piece.start + 1)
    return sentences
