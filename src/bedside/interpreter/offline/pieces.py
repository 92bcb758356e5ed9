"""Cuts the text of an action into pieces, at its punctuation and its linking words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from bedside.catalog.vocabulary import cues, vocabulary
from bedside.core.quantities import DOSE, in_figures, without_doses
from bedside.interpreter.offline.lexicon import Lexicon, Meaning, Span
from bedside.interpreter.timing import TimePhrase, time_phrases

_PUNCTUATION = [
    (re.compile(r"[;\n!?]|\.\s"), "sentence"),
    (re.compile(r"\("), "bracket"),
    (re.compile(r":\s|—|\s[-–]\s"), "colon"),
    (re.compile(r","), "comma"),
    (re.compile(r"[+&]|/"), "and"),
]
FILLER: Meaning = ("cue", "filler")
LISTING = ("comma", "and", "or", "then")
REMARKS = ("for", "about", "to", "reason", "aside", "until", "bracket", "if", "after")
"""What follows one of these links says why or how, and orders nothing."""


@dataclass
class ActionFragment:
    """The words between two links or marks."""

    joint: str
    """What joins it to the piece before: a key of `links` in the cues, or the name of a mark."""
    text: str = ""
    spans: list[Span] = field(default_factory=list)
    times: list[TimePhrase] = field(default_factory=list)
    verb: str | None = None
    """The kind of verb with which it opens."""

    def ids(self, kind: str) -> list[str]:
        """The ids of one kind that its words could mean."""
        return [key for span in self.spans for key in span.ids(kind)]

    @property
    def has_dose(self) -> bool:
        """Whether it states an amount or a rate."""
        return bool(DOSE.search(self.text))

    @property
    def side(self) -> str | None:
        """The one side of the body that it names."""
        sides = {"left", "right", "both"} & set(self.ids("cue"))
        return sides.pop() if sides in ({"left"}, {"right"}) else None

    def doubts(self, statements: bool = True) -> list[str]:
        """Returns the words that might turn an order around or put it off.

        With `statements`, words such as "is" count.
        """
        kinds = {"doubt", "stop", "refuse", *(["statement"] if statements else [])}
        doubting = (span for span in self.spans if kinds.intersection(span.ids("cue") + span.ids("verb")))
        return [span.words[0].text for span in doubting if not span.ids("own")]

    def take_in(self, other: "ActionFragment") -> None:
        """Adds a piece that only gives details of this one."""
        self.text += f" ({other.text})" if other.joint == "bracket" else f", {other.text}"
        self.spans += other.spans
        self.times += other.times
        self.verb = self.verb or other.verb


def _entries() -> Iterator[tuple[str, Meaning]]:
    shared = vocabulary()
    for key, order in shared.orders.items():
        yield from ((phrase, ("order", key)) for phrase in (order.name, *order.words))
        if order.kind not in ("test", "care"):  # an id such as `igg` or `rest` may be only a part of another name
            yield key.replace("_", " "), ("order", key)
        yield from ((phrase, ("sign", key)) for phrase in order.signs)
    for key, modality in shared.modalities.items():
        yield from ((phrase, ("modality", key)) for phrase in modality.words)
    for key, place in shared.places.items():
        yield from ((phrase, ("place", key)) for phrase in place.words)
    for kind, group in ("cue", "orders"), ("route", "routes"), ("verb", "verbs"), ("link", "links"):
        yield from ((phrase, (kind, key)) for key, phrases in cues(group).items() for phrase in phrases)


@cache
def order_lexicon() -> Lexicon:
    """Returns the lexicon of every phrase that the catalogue and the grammar of orders know."""
    return Lexicon((in_figures(phrase), meaning) for phrase, meaning in _entries())


def _verb_of(span: Span) -> str | None:
    """A case's own wording, such as "stop insulin", may begin with a verb that also governs what follows it."""
    if span.ids("own") or (span.words[1:] and span.ids("order") and not span.ids("verb")):
        verbs = ("stop", "refuse", "adjust") if span.ids("own") else ("adjust",)
        opening = [
            *order_lexicon().scan(span.text)[0].ids("verb"),
            *order_lexicon().scan(span.words[0].text)[0].ids("verb"),
        ]
        return next((verb for verb in opening if verb in verbs), None)
    return next(iter(span.ids("verb")), None)


def cut(text: str, lexicon: Lexicon) -> list[ActionFragment]:
    """The pieces of `normalized` text. What is in brackets is a piece that comes after the one that holds it."""
    blanked = without_doses(re.sub(r"\((\w)\)", r" \1 ", text))  # Rho(D)
    times = time_phrases(blanked)
    pieces = [ActionFragment("sentence")]
    starts, reached = [0], 0
    for span in lexicon.scan(blanked):
        first, last = span.words[0], span.words[-1]
        if any(vocabulary().order(key).gives_result for key in span.ids("order")):  # "24 hour urine protein"
            times = [
                time for time in times if not (first.start <= time.start and time.end <= last.end and span.words[2:])
            ]
        in_time = any(time.start <= last.start < time.end for time in times) and not span.ids("own")
        if in_time and any(time.start <= first.start < time.end for time in times):
            span = span._replace(meanings=(FILLER,))
        gap, reached = blanked[reached : first.start], last.end
        gap = re.sub(r"\([^()]*\)", lambda found: " " * len(found[0]), gap)  # brackets that hold only a dose
        marks = sorted((found.start(), name) for pattern, name in _PUNCTUATION if (found := pattern.search(gap)))
        if gap == "/" and first.text[0].isdigit() and blanked[first.start - 2 : first.start - 1].isdigit():
            marks = []  # "25/100"
        if ")" in gap:
            marks.insert(0, (gap.index(")"), "closed"))
        link = None if span.ids("own") else next(iter(span.ids("link")), None)
        after_need = any(time.role == "as_needed" and time.end == first.start - len(gap) for time in times)
        if after_need and not (marks or link or span.ids("route") or span.ids("cue")):
            marks = [(len(gap), "for")]  # "PRN nausea"
        joints = [joint for _, joint in marks]
        if "bracket" in joints or (pieces[-1].joint == "bracket" and "closed" not in joints):
            # What is in brackets is one remark, unless it holds a condition.
            marks, link = marks if "bracket" in joints else [], link if link == "if" else None
            span = span._replace(meanings=(*span.meanings, FILLER)) if span.ids("link") and not link else span
        for offset, joint in [*marks, *([(len(gap), link)] if link else [])]:
            at = first.start - len(gap) + offset
            if pieces[-1].spans or DOSE.search(text, starts[-1], at):
                pieces.append(ActionFragment(joint))
                starts.append(at)
            elif pieces[-1].joint in ("closed", *LISTING) or joint in ("if", "after", "aside", "sentence"):
                pieces[-1].joint = pieces[-1].joint if (pieces[-1].joint, joint) == ("then", "comma") else joint
        if not link:
            if all("filler" in each.ids("cue") and not each.ids("order") for each in pieces[-1].spans):
                pieces[-1].verb = pieces[-1].verb or _verb_of(span)
            pieces[-1].spans.append(span)
    for piece, start, end in zip(pieces, starts, [*starts[1:], len(text)], strict=True):
        piece.text = text[start:end].strip(" ,;.:()")
        piece.times = [time for time in times if start <= time.start < end]
    if pieces[1:] and pieces[1].joint == "comma" and len(pieces[0].spans) == 1 and pieces[0].ids("order"):
        pieces[0].verb = None  # "Monitor, IV, oxygen"
    for earlier, later in pairwise(pieces):
        _share_last_word(earlier, later, lexicon)
    return _rejoined([piece for piece in pieces if piece.spans or piece.has_dose])


def _share_last_word(earlier: ActionFragment, later: ActionFragment, lexicon: Lexicon) -> None:
    """Lets two pieces share a last word.

    In "pacing and defibrillator pads" both name the pads, and the first is no order of its own.
    """
    if later.joint != "and" or not (earlier.spans and later.spans) or not later.spans[0].words[1:]:
        return
    first, second = earlier.spans[-1], later.spans[0]
    whole, *rest = lexicon.scan(f"{first.text} {second.words[-1].text}")
    if not rest and whole.ids("order") and whole.ids("order") == second.ids("order"):
        earlier.spans[-1] = first._replace(meanings=whole.meanings)


def _rejoined(pieces: list[ActionFragment]) -> list[ActionFragment]:
    joined: list[ActionFragment] = []
    host: ActionFragment | None = None
    for piece in pieces:
        if piece.joint == "closed":
            if host:
                host.take_in(piece)
            else:
                piece.joint = "comma"
                joined.append(piece)
            host = None
            continue
        if piece.joint == "bracket" and joined:
            host = joined[-1]
        joined.append(piece)
    return joined
