"""Indexes a case's findings by the catalogue ids that lead to them."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from bedside.cases.authored import NORMAL, AuthoredCase, CaseOrder
from bedside.cases.quantities import without_doses
from bedside.cases.vocabulary import Kind, Order, vocabulary
from bedside.cases.words import words
from bedside.worlds.authored.matching.combining import exams_of, in_specimen
from bedside.worlds.authored.matching.lexicon import telling
from bedside.worlds.authored.matching.orders import read_label
from bedside.worlds.authored.matching.pieces import order_lexicon
from bedside.worlds.authored.matching.topics import places_in
from bedside.worlds.authored.memo import Memo

_MEMO = Memo()


@dataclass
class Entry:
    key: str
    kind: Kind
    own: bool
    """Placed by reading its name, where the others are placed by a catalogue id, and so more surely."""
    normal: bool
    stems: frozenset[str]
    places: frozenset[str]
    side: str | None = None
    answers: set[str] = field(default_factory=set)
    under: set[str] = field(default_factory=set)
    mentions: set[str] = field(default_factory=set)
    resembles: set[str] = field(default_factory=set)
    """Orders that do not bring this finding, but whose normal result might contradict it."""

    @cached_property
    def placement(self) -> Hashable:
        """All that decides which orders bring it. Its values and most of its words do not."""
        linked = map(frozenset, (self.answers, self.under, self.mentions, self.resembles))
        return self.key, self.kind, self.own, self.normal, self.places, self.side, *linked


def _read_name(entry: Entry, headings: tuple[str, ...], name: str) -> None:
    label = ": ".join([*headings, name])
    # Among examinations, a heading such as "Motor" or "General" is short for "Motor exam".
    for reading in read_label(f"{label} exam" if entry.kind == "exam" else label, order_lexicon(), entry.kind):
        in_name = reading.piece.end > len(label) - len(name)
        # Above a CT, "Brain imaging" would borrow its modality and pass for a CT itself.
        if in_name or entry.kind == "exam" or reading.piece.kinds:
            (entry.answers if in_name else entry.under).update(request.order for request in reading.requests)
        entry.side = reading.piece.side or entry.side


def _mentioned(entry: Entry, text: str) -> Iterator[str]:
    shared = vocabulary()
    known = [shared.order(key) for key in sorted(entry.answers or entry.under)]
    specimen = next((order.specimen for order in known if order.specimen), None)
    for span in order_lexicon().scan(without_doses(text)):
        alike = [key for key in span.ids("order") if shared.order(key).kind == entry.kind]
        if entry.kind == "exam":
            yield from (*alike, *span.ids("sign"))
            yield from (key for place in span.ids("place") for key in exams_of("examine", place))
        elif specimen or not known:
            yield from (in_specimen(key, specimen) if specimen else key for key in alike)


def entry_for(case: AuthoredCase, key: str, order: Order) -> Entry:
    return _MEMO(_entry, key, order, case.orders.get(key), tuple(case.texts_of(key)))


def _entry(key: str, order: Order, written: CaseOrder | None, texts: tuple[str, ...]) -> Entry:
    text = "\n".join(texts)
    own = key not in vocabulary().orders
    normal = not own and {each.lower() for each in texts} == {NORMAL}
    entry = Entry(key, order.kind, own, normal, telling(words(f"{order.name} {text}")), places_in(text))
    if not order.gives_result:
        return entry
    if own and written:
        _read_name(entry, written.under, written.name or key)
        if written.asked_by or written.words:  # the author has said how it is reached
            entry.resembles, entry.answers, entry.under = entry.answers, set(), set()
            return entry
    else:
        entry.answers.add(key)
    entry.mentions = set(_mentioned(entry, text))
    return entry
