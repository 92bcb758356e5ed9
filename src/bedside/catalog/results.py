"""Gives a scripted laboratory value the form of a default one, so that a clinician cannot tell them apart."""

import re
from functools import lru_cache

from bedside.catalog.vocabulary import CatalogEntry

_MEASUREMENT = re.compile(
    r"(?P<value>[<>]?[-+]?\d[\d,]*(?:\.\d+)?(?:-\d+)?)(?P<unit>[^():;,]*?)(?: (?P<range>\([^()]*\)))?"
)


def _same_unit(one: str, other: str) -> bool:
    def plain(unit: str) -> str:
        return unit.replace(" ", "").lower().replace("µ", "u").replace("μ", "u").replace("²", "2")

    return plain(one) == plain(other)


@lru_cache(maxsize=10_000)
def _in_form_of(text: str, normal: str, names: tuple[str, ...]) -> str | None:
    labels = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    bare = re.sub(rf"^(?:{labels}):? (?=[<>]?[-+]?\d)", "", text, flags=re.I).removesuffix(".")
    own, usual = _MEASUREMENT.fullmatch(bare), _MEASUREMENT.fullmatch(normal)
    if not (own and usual and _same_unit(own["unit"], usual["unit"])):
        return None
    return " ".join(filter(None, [own["value"] + usual["unit"], own["range"] or usual["range"]]))


def in_usual_form(text: str, entry: CatalogEntry, normal: str | None) -> str:
    """Returns a single value without its label, and with the range of the `normal` result if it has none.

    Anything else is returned as it is. So is a value in another unit or in none, which that range might not fit.
    """
    if entry.kind != "test" or not normal:
        return text
    return _in_form_of(text, normal, (entry.name, *entry.words)) or text


def has_usual_form(text: str, entry: CatalogEntry, normal: str | None) -> bool:
    """Returns whether a result can be given as the `normal` one is, if that is a single value with its range."""
    usual = _MEASUREMENT.fullmatch(normal or "")
    return not (normal and usual and usual["range"]) or bool(
        _in_form_of(text, normal or "", (entry.name, *entry.words))
    )
