"""Which of a case's findings answer an order, and when a normal result may stand in for none."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bedside.cases.case import NORMAL, Case, Phase
from bedside.cases.vocabulary import Order, vocabulary
from bedside.cases.words import words
from bedside.events import Source
from bedside.worlds.authored.matching.lexicon import telling
from bedside.worlds.authored.matching.orders import exams_of, in_specimen, read_label
from bedside.worlds.authored.matching.pieces import order_lexicon
from bedside.worlds.authored.matching.topics import places_in, tags_of

NO_RESULT = "No result is available."
CHILD_YEARS = 12


class Line(NamedTuple):
    finding: str
    name: str
    text: str
    source: Source


@dataclass
class Entry:
    """One finding, and the catalogue ids that lead to it."""

    key: str
    kind: str
    answers: set[str] = field(default_factory=set)
    under: set[str] = field(default_factory=set)
    mentions: set[str] = field(default_factory=set)
    resembles: set[str] = field(default_factory=set)
    """Orders that do not bring this finding, but whose normal result might contradict it."""
    side: str | None = None
    stems: frozenset[str] = frozenset()


def _modality(key: str) -> str | None:
    shared = vocabulary()
    return key if key in shared.modalities else shared.order(key).modality


class Chart:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._shared = vocabulary()
        self._complaint = tags_of(f"{case.briefing}\n{case.opening}").places
        self.entries = [self._entry(key) for key in case.findings]
        told = [case.briefing, *(phase.event or "" for phase in case.phases.values())]
        told += [text for key in case.findings for text in case.texts_of(key)]
        self._named_anywhere = {
            key for text in told for span in order_lexicon().scan(text) for key in span.ids("order")
        }

    def order(self, key: str) -> Order:
        """The catalogue's entry with this case's changes, or the case's own."""
        own = self._case.orders.get(key)
        if own is None:
            return self._shared.order(key)
        changes = {"kind": own.kind, "name": own.name, "price": own.price, "minutes": own.takes}
        given = {name: value for name, value in changes.items() if value is not None}
        if key in self._shared.orders:
            return self._shared.orders[key].model_copy(update=given)
        return Order.model_validate(given | {"name": ", ".join([*own.under, own.name or key])})

    def counts_as(self, key: str, side: str | None) -> tuple[str, ...]:
        if self._is_own(key):
            return (key,)
        parts = [each for part in self._shared.members(key) for each in self._shared.classes(part)]
        entries = self._on(side)
        scripted = self._scripted(key, entries) or self._inherited(key, entries)
        return tuple(dict.fromkeys([*parts, *(entry.key for entry in scripted if self._case.findings)]))

    def lines(self, key: str, side: str | None, phase: Phase) -> list[Line]:
        """What the order shows in this phase. Nothing, for a treatment that the case says nothing about."""
        order = self.order(key)
        found: list[Entry | str]
        if order.kind not in ("exam", "test") or self._is_own(key):
            known = [key] if self._is_own(key) else self._shared.classes(key)
            found = [entry for each in known for entry in self.entries if entry.key == each][:1]
        else:
            found = [entry for entry in self.entries if entry.key == key]
            found += self._answers(key, self._on(side)) or self._around(key, self._on(side))
        lines = [self._line(each, phase) for each in found]
        if not lines and order.kind in ("exam", "test"):
            return [Line(key, order.name, NO_RESULT, "none")]
        return list(dict.fromkeys(lines))

    def needs_site(self, key: str, side: str | None) -> bool:
        """Whether an order such as "MRI" or "biopsy the lump" leaves it open where to look."""
        vague = key in self._shared.modalities or key.endswith(":lesion")
        return vague and not self._scripted(key, self._on(side))

    def _is_own(self, key: str) -> bool:
        return key in self._case.orders and key not in self._shared.orders

    def _on(self, side: str | None) -> list[Entry]:
        return [entry for entry in self.entries if not (side and entry.side) or entry.side == side]

    def _entry(self, key: str) -> Entry:
        order, own = self.order(key), self._case.orders.get(key)
        text = "\n".join(self._case.texts_of(key))
        entry = Entry(key, order.kind, stems=telling(words(f"{order.name} {text}")))
        if order.kind not in ("exam", "test"):
            return entry
        if own and self._is_own(key):
            label = ": ".join([*own.under, own.name or key])
            # Under examinations, a heading such as "Motor" or "General" is short for "Motor exam".
            for reading in read_label(
                f"{label} exam" if order.kind == "exam" else label, order_lexicon(), order.kind
            ):
                last = reading.piece.end > len(label) - len(own.name or key)
                for request in reading.requests:
                    if self._shared.order(request.order).kind in ("exam", "test"):
                        (entry.answers if last else entry.under).add(request.order)
                sides = {"left", "right"} & set(reading.piece.ids("cue"))
                entry.side = sides.pop() if len(sides) == 1 else entry.side
            if own.asked_by:  # the author has said how it is reached
                entry.resembles, entry.answers, entry.under = entry.answers, set(), set()
                return entry
        else:
            entry.answers.add(key)
        entry.mentions = set(self._mentioned(entry, text))
        return entry

    def _mentioned(self, entry: Entry, text: str) -> Iterator[str]:
        shared = self._shared
        known = [shared.order(key) for key in entry.answers or entry.under]
        specimen = next((order.specimen for order in known if order.specimen), None)
        for span in order_lexicon().scan(text):
            if entry.kind == "exam":
                yield from span.ids("sign")
                yield from (key for key in span.ids("order") if shared.order(key).kind == "exam")
                yield from (key for place in span.ids("place") for key in exams_of("examine", place))
            elif specimen or not known:
                tests = [key for key in span.ids("order") if shared.order(key).kind == "test"]
                yield from (in_specimen(key, specimen) if specimen else key for key in tests)

    def _sites(self, key: str, entry: Entry | None = None) -> Iterable[str]:
        """Where a study looks. One that does not say looks where its report, or else the complaint, points."""
        if sites := [site for site in self._shared.order(key).site if site != "lesion"]:
            return sites
        reported = places_in("\n".join(self._case.texts_of(entry.key))) if entry else set()
        return {*self._complaint, *reported, *(["skin"] if _modality(key) == "biopsy" else [])}

    def _same_study(self, key: str, entry: Entry) -> bool:
        shared, modality = self._shared, _modality(key)
        if not modality or shared.order(key).kind != "test":
            return False
        for other in entry.answers:
            theirs = _modality(other)
            if theirs and (modality in shared.classes(theirs) or theirs in shared.classes(modality)):
                if shared.overlap(self._sites(key), self._sites(other, entry)):
                    return True
        return False

    def _scripted(self, key: str, entries: list[Entry]) -> list[Entry]:
        exact = [entry for entry in entries if key in entry.answers]
        return exact or [entry for entry in entries if self._same_study(key, entry)]

    def _inherited(self, key: str, entries: list[Entry]) -> list[Entry]:
        """The findings of the nearest panel that holds this order, where the case has written one out."""
        for panel in self._shared.panels(key)[1:]:
            if found := [entry for entry in entries if panel in entry.answers and not self._is_normal(entry)]:
                return found
        return []

    def _around(self, key: str, entries: list[Entry]) -> list[Entry]:
        """What is written under the nearest heading, for an order that has no line of its own."""
        order = self._shared.order(key)
        regions = [
            exam
            for site in order.site[:1]
            for region in self._shared.regions(site)
            for exam in exams_of("examine", region)
        ]
        if order.kind == "test":  # only lines that the catalogue could not place might be this one
            parents = {
                panel for panel in self._shared.panels(key)[1:] if key in self._shared.order(panel).members
            }
            return [entry for entry in entries if parents & entry.under and not entry.answers]
        for panel in (*self._shared.panels(key)[1:], *regions):
            if found := [entry for entry in entries if panel in entry.under]:
                return found
        return []

    def _is_normal(self, entry: Entry) -> bool:
        texts = {text.lower() for text in self._case.texts_of(entry.key)}
        return entry.key in self._shared.orders and texts == {NORMAL}

    def _answers(self, key: str, entries: list[Entry]) -> list[Entry | str]:
        """The case's own findings, and the ids of the parts that get the catalogue's normal result."""
        order, parts = self._shared.order(key), set(self._shared.members(key))
        within = [entry for entry in entries if parts & (entry.answers | entry.under)]
        mentioning = [entry for entry in entries if key in entry.mentions]
        if scripted := self._scripted(key, entries):
            # One heading may split what an examination finds over several lines.
            return [
                *scripted,
                *within,
                *(entry for entry in mentioning if entry.kind == "exam" and entry.under & scripted[0].under),
            ]
        inherited = self._inherited(key, entries)
        if not order.members and (within or mentioning):
            return [*within, *mentioning]
        if inherited:
            return [*inherited, *within, *mentioning]
        untouched = not within and not any(parts & entry.mentions for entry in entries)
        if untouched and self._normal(key) and all(self._may_default(part, entries) for part in parts):
            return [key]
        return [
            *within,
            *mentioning,
            *(each for part in order.members for each in self._answers(part, entries)),
        ]

    def _may_default(self, key: str, entries: list[Entry]) -> bool:
        """Only when nothing in the case bears on the matter: a false "normal" is the worst mistake."""
        shared, order = self._shared, self._shared.order(key)
        if self._case.unlisted.tests != "normal":
            return False
        if order.sex and order.sex != self._case.patient.sex:
            return False
        if order.kind == "test" and key in self._named_anywhere:
            return False
        for entry in entries:
            for other in () if self._is_normal(entry) else entry.answers | entry.resembles:
                theirs = shared.order(other)
                alike = [
                    part for each in shared.members(other) for part in (each, *shared.order(each).related)
                ]
                if key in alike or set(order.related) & set(shared.members(other)):
                    return False
                pictures = order.kind == theirs.kind == "test" and not (order.specimen or theirs.specimen)
                if pictures and shared.overlap(order.site, theirs.site):
                    return False
        return True

    def _normal(self, key: str) -> str | None:
        order = self._shared.order(key)
        return (self._case.patient.younger_than(CHILD_YEARS) and order.normal_child) or order.normal

    def _line(self, found: Entry | str, phase: Phase) -> Line:
        if isinstance(found, str):
            return Line(found, self.order(found).name, self._normal(found) or NO_RESULT, "default")
        key = found.key
        text = phase.findings.get(key) or self._case.findings[key]
        if text.lower() == NORMAL and key in self._shared.orders:
            text = self._normal(key) or "; ".join(
                f"{self.order(part).name} {self._normal(part)}"
                for part in self._shared.members(key)
                if self._normal(part) and part not in self._case.findings
            )
        return Line(key, self.order(key).name, text, "case")
