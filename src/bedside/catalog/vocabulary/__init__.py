"""What all cases share: the order catalogue, body sites, and the topics of a history."""

import hashlib
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import resources
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from bedside.core.fields import StrictModel

OrderKind = Literal["exam", "test", "treatment", "consult", "disposition", "care"]
Sex = Literal["female", "male"]


def split_list(text: str) -> tuple[str, ...]:
    """Returns the phrases in a text that commas separate."""
    return tuple(part.strip() for part in text.split(",") if part.strip())


Listed = Annotated[tuple[str, ...], BeforeValidator(split_list)]


class BodySite(StrictModel):
    """A part of the body, with the words for it and the regions that hold it."""

    words: Listed
    within: Listed = ()
    specimen: bool = False


class CatalogEntry(StrictModel):
    """An examination, test, treatment or other order, with its wordings, price, duration and normal result."""

    kind: OrderKind
    name: str
    words: Listed = ()
    signs: Listed = ()
    members: Listed = ()
    is_a: Listed = ()
    is_class: bool = False
    related: Listed = ()
    modality: str | None = None
    site: Listed = ()
    measures: str | None = None
    specimen: str | None = None
    price: float | None = None
    minutes: float = 1
    normal: str | None = None
    normal_child: str | None = None
    sex: Sex | None = None
    once: bool = False
    """Whether it cannot be done a second time, or stays in place until it is stopped."""
    done_by_patient: bool = False
    """Whether to advise it is to order it."""
    called_for_by: Listed = ()
    """For an operation, the orders whose place in a case shows that it may be needed."""

    @property
    def gives_result(self) -> bool:
        """Whether the order is an examination or a test."""
        return self.kind in ("exam", "test")


class HistoryTopic(StrictModel):
    """A subject that a history may ask about, with its wordings and its usual denial."""

    words: Listed = ()
    within: Listed = ()
    related: Listed = ()
    denial: str | None = None
    feeling: str | None = None
    site: Listed = ()
    general: bool = False
    aspect: bool = False


@cache
def table(name: str) -> dict[str, Any]:
    """Returns the contents of one of the catalogue's TOML files."""
    return tomllib.loads((resources.files(__name__) / f"{name}.toml").read_text("utf-8"))


@cache
def cues(group: str) -> dict[str, tuple[str, ...]]:
    """Returns a group of cue phrases, by name."""
    return {name: split_list(phrases) for name, phrases in table("cues")[group].items()}


def digest() -> str:
    """Returns a short hash of the whole catalogue, which each run records."""
    files = sorted(resources.files(__name__).iterdir(), key=lambda file: file.name)
    files += [resources.files("bedside") / "catalog" / name for name in ("dose_limits.toml", "safety.toml")]
    contents = b"".join(file.read_bytes() for file in files if file.name.endswith(".toml"))
    return hashlib.sha256(contents).hexdigest()[:16]


def reach(start: str, neighbours: Callable[[str], Iterable[str]]) -> tuple[str, ...]:
    """The start and all that can be reached from it, nearest first."""
    found = [start]
    for node in found:
        found += [other for other in dict.fromkeys(neighbours(node)) if other not in found]
    return tuple(found)


def _with_drugs(key: str, fields: dict[str, Any]) -> Iterator[tuple[str, CatalogEntry]]:
    yield key, (parent := CatalogEntry(**{name: value for name, value in fields.items() if name != "drugs"}))
    for name, *others in (names.split("/") for names in split_list(fields.get("drugs", ""))):
        own = {"name": name.capitalize(), "words": tuple(others), "is_a": (key,), "is_class": False}
        yield name.replace(" ", "_"), parent.model_copy(update=own)


class Vocabulary:
    """An order's id is that of a catalogue entry, or `what:place` for a combination that has none."""

    def __init__(self) -> None:
        self.places = {key: BodySite(**value) for key, value in table("places").items()}
        self.topics = {key: HistoryTopic(**value) for key, value in table("topics").items()}
        self.modalities = {key: CatalogEntry(**value) for key, value in table("modalities").items()}
        self.drugs = dict(each for key, value in table("drugs").items() for each in _with_drugs(key, value))
        self.orders = self.drugs | {
            key: CatalogEntry(**value)
            for name in ("exams", "labs", "studies", "treatments")
            for key, value in table(name).items()
        }
        for name in "order", "members", "panels", "classes", "regions", "broader":  # asked at every turn
            setattr(self, name, cache(getattr(self, name)))
        self._panels: dict[str, list[str]] = defaultdict(list)
        self._combined: dict[tuple[str, str], str] = {}
        for key, order in self.orders.items():
            for member in order.members:
                self._panels[member].append(key)
            if order.modality:
                self._combined |= {(order.modality, site): key for site in order.site}
            elif order.specimen:
                self._combined[order.measures or key, order.specimen] = key

    def order(self, key: str) -> CatalogEntry:
        """Returns the entry for an order's id, which may be a modality and a site joined by a colon."""
        what, _, place = key.partition(":")
        if not place:
            return self.orders.get(key) or self.modalities[key]
        where = place.replace("_", " ")
        if base := self.modalities.get(what):
            # "CT of the liver" has the price and normal result of the abdominal CT, and counts as one.
            wider = next(filter(None, (self.entry_for(what, region) for region in self.regions(place))), None)
            changes = {"name": f"{base.name}, {where}", "modality": what, "site": (place,), "members": ()}
            return self.orders.get(wider or "", base).model_copy(update=changes | {"is_a": (wider,) if wider else ()})
        base = self.orders[what]
        return CatalogEntry(kind=base.kind, name=f"{base.name} ({where})", price=base.price, minutes=base.minutes)

    def entry_for(self, what: str, place: str) -> str | None:
        """The catalogue's entry for a modality at a site, or for an analyte in a specimen."""
        analyte = self.orders[what].measures if what in self.orders else None
        return self._combined.get((analyte or what, place))

    def members(self, key: str) -> tuple[str, ...]:
        """Returns the ids of all that a panel holds, at any depth."""
        return reach(key, lambda panel: self.orders[panel].members if panel in self.orders else ())

    def panels(self, key: str) -> tuple[str, ...]:
        """Returns the ids of the panels that hold an order, at any depth."""
        return reach(key, lambda member: self._panels.get(member, ()))

    def classes(self, key: str) -> tuple[str, ...]:
        """Returns the ids of the classes that an order belongs to, at any depth."""
        return reach(key, lambda member: self.order(member).is_a)

    def regions(self, place: str) -> tuple[str, ...]:
        """Returns the ids of the regions that hold a body site, at any depth."""
        return reach(place, lambda part: self.places[part].within)

    def broader(self, topic: str) -> tuple[str, ...]:
        """Returns the ids of the topics that hold a topic, at any depth."""
        return reach(topic, lambda part: self.topics[part].within if part in self.topics else ())

    def overlap(self, these: Iterable[str], those: Iterable[str]) -> bool:
        """Whether one of these sites is, holds or lies within one of those."""
        return any(a in self.regions(b) or b in self.regions(a) for a in these for b in those)


@cache
def vocabulary() -> Vocabulary:
    """Returns the catalogue, which is read only once."""
    return Vocabulary()
