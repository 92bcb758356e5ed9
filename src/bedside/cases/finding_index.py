"""Which of a case's findings answer an order, and when a normal result may stand in for none."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from bedside.cases.authored import NORMAL, AuthoredCase, CaseOrder, Phase
from bedside.catalog.results import in_usual_form
from bedside.catalog.sites import exams_of
from bedside.catalog.vocabulary import CatalogEntry, OrderKind, vocabulary
from bedside.core.events import TextSource
from bedside.core.shared_cache import SharedCache

NO_RESULT = "No result is available."
CHILD_YEARS = 12


@dataclass
class FindingEntry:
    """One of a case's findings, with the catalogue ids that lead to it."""

    key: str
    kind: OrderKind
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


class SafetyBackground(NamedTuple):
    """What the safety checks must know of a patient."""

    allergies: tuple[str, ...]
    medicines: tuple[str, ...]
    pregnancy_facts: frozenset[str]
    """The facts whose telling is a check for pregnancy."""
    is_pregnancy_told: bool
    """Whether the briefing or the opening speaks of it."""


class FindingEntries(NamedTuple):
    """What an interpreter has read in a case's own text, so that the world need read none."""

    entries: list[FindingEntry]
    complaint: frozenset[str]
    """The body sites of the briefing and the opening."""
    named: frozenset[str]
    """Every order that a finding, the briefing or an event names."""


Found = FindingEntry | str
"""One of the case's findings, or the id of an order that gets the catalogue's normal result."""


class ResultLine(NamedTuple):
    """One line of an order's result, and whether the case or the catalogue's normal value supplied it."""

    finding: str
    name: str
    text: str
    source: TextSource


def _modality(key: str) -> str | None:
    shared = vocabulary()
    return key if key in shared.modalities else shared.order(key).modality


def order_as(key: str, written: CaseOrder | None) -> CatalogEntry:
    """The catalogue's entry for an order with a case's changes, or the case's own."""
    shared = vocabulary()
    if not written:
        return shared.order(key)
    changes = {"kind": written.kind, "name": written.name, "price": written.price, "minutes": written.takes}
    given = {name: value for name, value in changes.items() if value is not None}
    if key in shared.orders:
        return shared.orders[key].model_copy(update=given)
    return CatalogEntry.model_validate(given | {"name": ", ".join([*written.under, written.name or key])})


class FindingIndex:
    """Looks up a case's orders, and the findings that answer each."""

    def __init__(self, case: AuthoredCase, index: FindingEntries, background: SafetyBackground) -> None:
        self.background = background
        self._case = case
        self._shared = vocabulary()
        self._changed = {key: order_as(key, written) for key, written in case.orders.items()}
        self.entries, self._complaint, self._named_anywhere = index
        patient = case.patient.sex, case.patient.younger_than(CHILD_YEARS), case.unlisted.tests, case.targeted
        placements = tuple(entry.placement for entry in self.entries)
        self._lines: dict[tuple[str, str | None, int], list[ResultLine]] = {}
        self._classes: dict[tuple[str, str | None], tuple[str, ...]] = {}
        self.memo = SharedCache(placements, tuple(case.orders.items()), self._complaint, self._named_anywhere, patient)

    def order(self, key: str) -> CatalogEntry:
        """The catalogue's entry with this case's changes, or the case's own."""
        return self._changed.get(key) or self._shared.order(key)

    def is_own(self, key: str) -> bool:
        """Returns whether the case defines this order and the catalogue does not."""
        return key in self._case.orders and key not in self._shared.orders

    def is_repurposed(self, key: str) -> bool:
        """Whether the case has renamed a drug of the catalogue to something else, such as a charcoal filter."""
        name = self._case.orders[key].name if key in self._case.orders else None
        return bool(name and self.is_drug(key) and key.replace("_", " ") not in name.lower().replace("-", " "))

    def is_drug(self, key: str) -> bool:
        """Whether an order is one of the catalogue's drugs, and not a fluid, a procedure or the case's own."""
        return key in self._shared.drugs

    def counts_as(self, key: str, side: str | None) -> tuple[str, ...]:
        """Returns every id under which rules may refer to an order, such as its classes and a panel's members."""
        if (known := self._classes.get((key, side))) is None:
            known = self._classes[key, side] = self.memo(self._counts_as, key, side)
        return known

    def _counts_as(self, key: str, side: str | None) -> tuple[str, ...]:
        written = self._case.orders[key].is_a if key in self._case.orders else ()
        classes = [each for parent in written for each in self._shared.classes(parent)]
        if self.is_own(key):
            return (key, *classes)
        left_out = self._left_out_of(key)
        members = (part for part in self._shared.members(key) if part not in left_out)
        parts = [each for part in members for each in self._shared.classes(part)]
        scripted = self._scripted(key, self._on(side)) or self._inherited(key, self._on(side))
        return tuple(dict.fromkeys([*parts, *classes, *(entry.key for entry in scripted)]))

    def _left_out_of(self, key: str) -> set[str]:
        """Returns the targeted examinations that an order is wider than, with their own parts."""
        within = (each for each in self._case.targeted if each in self._shared.members(key)[1:])
        return {part for each in within for part in self._shared.members(each)}

    def lines(self, key: str, side: str | None, phase: Phase) -> list[ResultLine]:
        """What the order shows in this phase. Nothing, for a treatment that the case says nothing about."""
        if (known := self._lines.get((key, side, id(phase)))) is None:  # the case keeps its phases alive
            known = self._lines[key, side, id(phase)] = self._read_lines(key, side, phase)
        return known

    def _read_lines(self, key: str, side: str | None, phase: Phase) -> list[ResultLine]:
        order = self.order(key)
        if self.is_own(key) or not order.gives_result:
            known = [key] if self.is_own(key) else self._shared.classes(key)
            scripted = [entry for each in known for entry in self.entries if entry.key == each][:1]
            lines = [self._line(entry, phase)._replace(name=order.name) for entry in scripted]
        else:
            found = self.memo(self._found, key, side)
            lines = list(dict.fromkeys(line for each in found for line in self._lines_of(each, phase)))
        return lines or ([ResultLine(key, order.name, NO_RESULT, "none")] if order.gives_result else [])

    @cached_property
    def judged_by_dose(self) -> frozenset[str]:
        """The orders whose dose a rule judges."""
        return frozenset(key for _, rule in self._case.conditions() if rule.dose for key in rule.did)

    def needs_site(self, key: str, side: str | None) -> bool:
        """Whether an order such as "MRI" or "biopsy the lump" leaves it open where to look."""
        vague = key in self._shared.modalities or key.endswith(":lesion")
        return vague and not self.is_own(key) and not self._scripted(key, self._on(side))

    def _found(self, key: str, side: str | None) -> list[Found]:
        left_out = self._left_out_of(key)
        entries = [entry for entry in self._on(side) if entry.key not in left_out]
        found = [each for each in self._found_among(key, entries) if not (isinstance(each, str) and each in left_out)]
        if not all(isinstance(each, str) or not each.own for each in found):
            return found
        # In the catalogue's order, or what the case has written would come first.
        places = {part: place for place, part in enumerate(dict.fromkeys(self._outline_of(key)))}
        return sorted(found, key=lambda each: places.get(each if isinstance(each, str) else each.key, 0))

    def _outline_of(self, key: str) -> Iterator[str]:
        yield key
        for member in self._shared.order(key).members:
            yield from self._outline_of(member)

    def _found_among(self, key: str, entries: list[FindingEntry]) -> list[Found]:
        return self._answers(key, entries, True) or [*(self._mentioning(key, entries) or self._around(key, entries))]

    def _on(self, side: str | None) -> list[FindingEntry]:
        return [entry for entry in self.entries if not (side and entry.side) or entry.side == side]

    def _sites(self, key: str, reported: Iterable[str] = ()) -> Iterable[str]:
        """Where a study looks. One that does not say looks where its report, or else the complaint, points."""
        sites = [site for site in self._shared.order(key).site if site != "lesion"]
        return sites or {*self._complaint, *reported, *(["skin"] if _modality(key) == "biopsy" else [])}

    def _same_study(self, key: str, other: str, entry: FindingEntry) -> bool:
        shared, mine, theirs = self._shared, _modality(key), _modality(other)
        if not (mine and theirs) or shared.order(key).kind != "test":
            return False
        alike = mine in shared.classes(theirs) or theirs in shared.classes(mine)
        return alike and shared.overlap(self._sites(key), self._sites(other, entry.places))

    def _scripted(self, key: str, entries: list[FindingEntry]) -> list[FindingEntry]:
        exact = [entry for entry in entries if key in entry.answers]
        return exact or [
            entry for entry in entries if any(self._same_study(key, each, entry) for each in entry.answers)
        ]

    def _inherited(self, key: str, entries: list[FindingEntry]) -> list[FindingEntry]:
        """The findings of the nearest panel that holds this order, where the case has written one out."""
        for panel in self._shared.panels(key)[1:]:
            if found := [entry for entry in entries if panel in entry.answers and not entry.normal]:
                return sorted(found, key=lambda entry: key not in entry.mentions)
        return []

    def _mentioning(self, key: str, entries: list[FindingEntry]) -> list[FindingEntry]:
        return [entry for entry in entries if key in entry.mentions]

    def _around(self, key: str, entries: list[FindingEntry]) -> list[FindingEntry]:
        """What is written under the nearest heading, for an order that has no line of its own."""
        shared, order = self._shared, self._shared.order(key)
        panels = shared.panels(key)[1:]
        if order.kind == "test":  # only lines that the catalogue could not place might be this one
            parents = {panel for panel in panels if key in shared.order(panel).members}
            return [entry for entry in entries if parents & entry.under and not entry.answers]
        regions = [region for site in order.site[:1] for region in shared.regions(site)]
        for panel in (*panels, *(exam for region in regions for exam in exams_of("examine", region))):
            if found := [entry for entry in entries if panel in entry.under]:
                return found
        return []

    def _answers(self, key: str, entries: list[FindingEntry], asked_for: bool) -> list[Found]:
        """Returns the findings that answer an order.

        `asked_for` is false for a panel's members, which bring nothing that was written for another order.
        """
        order, parts = self._shared.order(key), set(self._shared.members(key))
        within = [entry for entry in entries if parts & (entry.answers | entry.under)]
        mentioning = self._mentioning(key, entries)
        loose = [entry for entry in mentioning if entry.own]
        if scripted := self._scripted(key, entries):
            # One heading may split what an examination finds over several lines.
            return [
                *scripted,
                *within,
                *(each for each in loose if each.kind == "exam" and each.under & scripted[0].under),
            ]
        if not order.members and (within or loose):
            return [*within, *loose]
        if inherited := self._inherited(key, entries):
            return [*(entry for entry in inherited if asked_for or entry.own), *within, *loose]
        untouched = not within and not any(parts & entry.mentions for entry in entries)
        if untouched and self.normal(key) and all(self._may_default(part, entries) for part in parts):
            return [key]
        return [*within, *loose, *(each for part in order.members for each in self._answers(part, entries, False))]

    def _may_default(self, key: str, entries: list[FindingEntry]) -> bool:
        """Returns whether a normal result may stand in.

        It may only if nothing in the case bears on the order, as a false "normal" is the worst mistake.
        """
        order = self._shared.order(key)
        if self._case.unlisted.tests != "normal" or order.sex not in (None, self._case.patient.sex):
            return False
        if order.kind == "test" and key in self._named_anywhere:
            return False
        scripted = (other for entry in entries if not entry.normal for other in entry.answers | entry.resembles)
        return not any(self._bears_on(other, key) for other in scripted)

    def _bears_on(self, other: str, key: str) -> bool:
        shared, order, theirs = self._shared, self._shared.order(key), self._shared.order(other)
        parts = shared.members(other)
        if any(key == part or key in shared.order(part).related or part in order.related for part in parts):
            return True
        pictures = order.kind == theirs.kind == "test" and not (order.specimen or theirs.specimen)
        are_alike = (order.modality == "culture") == (theirs.modality == "culture")
        return pictures and are_alike and shared.overlap(order.site, theirs.site)

    def normal(self, key: str) -> str | None:
        """Returns the catalogue's normal result for a patient of this age, or None if it has none."""
        order = self._shared.order(key)
        return (self._case.patient.younger_than(CHILD_YEARS) and order.normal_child) or order.normal

    def _lines_of(self, found: Found, phase: Phase) -> list[ResultLine]:
        """A panel that the case only calls normal has a line for each member, as one that it leaves out would."""
        is_normal = not isinstance(found, str) and not found.own and self._text(found, phase).lower() == NORMAL
        if isinstance(found, str) or not is_normal or self.normal(found.key):
            return [self._line(found, phase)]
        parts = (part for part in self._shared.members(found.key) if part not in self._case.findings)
        normals = ((self.order(part).name, self.normal(part)) for part in parts)
        return [ResultLine(found.key, name, text, "case") for name, text in normals if text]

    def _text(self, entry: FindingEntry, phase: Phase) -> str:
        return phase.findings.get(entry.key) or self._case.findings[entry.key]

    def _line(self, found: Found, phase: Phase) -> ResultLine:
        if isinstance(found, str):
            if not phase.responsive and self.order(found).kind == "exam":  # too little is normal in such a patient
                return ResultLine(found, self.order(found).name, NO_RESULT, "none")
            return ResultLine(found, self.order(found).name, self.normal(found) or NO_RESULT, "default")
        text = self._text(found, phase)
        if text.lower() == NORMAL and not found.own:
            text = self.normal(found.key) or text
        return ResultLine(found.key, self.order(found.key).name, text, "case")

    def in_usual_form(self, line: ResultLine) -> ResultLine:
        """Returns a scripted laboratory value in the form that a default one has."""
        if line.source != "case" or line.finding not in self._shared.orders:
            return line
        return line._replace(text=in_usual_form(line.text, self.order(line.finding), self.normal(line.finding)))
