"""Each drug's dose ceilings, and what an order for it must state."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib import resources

from bedside.catalog.vocabulary import vocabulary
from bedside.core.quantities import Ceiling, ceiling_of

LIGHTEST_ADULT = 40
HEAVIEST_ADULT = 100
"""Kilograms. Outside this range, a ceiling that is not per kilogram is scaled in proportion to weight."""
USUAL_WEIGHT = 70
LOCAL_ROUTES = ("topical", "inhaled", "nasal")
"""A drug that is given by one of these, and has no ceiling for it, acts locally and needs no dose."""


@dataclass(frozen=True)
class DoseLimits:
    """The catalogue's ceilings for one drug, or for a class whose members are added up together."""

    drug: str
    routes: dict[str, list[str]] = field(default_factory=dict)
    usual_route: str | None = None
    dose_optional: bool = False
    fastest: str | None = None
    """The highest rate for a dose that is pushed or given over a stated time."""

    def units(self, route: str | None) -> tuple[str, ...]:
        """The base units in which it is dosed by a route, or by any if that one has no ceilings."""
        texts = self.routes.get(route or "") or [text for texts in self.routes.values() for text in texts]
        return tuple(dict.fromkeys(ceiling_of(text, 1).unit.partition("/")[0] for text in texts))

    def acts_locally(self, route: str | None) -> bool:
        """Whether this route is one for which no dose is asked."""
        return route in LOCAL_ROUTES and (route not in self.routes or route == "topical")

    def ceilings(self, route: str | None, weight: float | None) -> list[Ceiling]:
        """Returns the drug's ceilings for a patient of this weight.

        A route that has none gets the highest of any route's.
        """
        if route in self.routes or route in LOCAL_ROUTES:
            return [scaled(text, weight) for text in self.routes.get(route or "", [])]
        every = sorted(scaled(text, weight) for texts in self.routes.values() for text in texts)
        return list({(ceiling.unit, ceiling.window): ceiling for ceiling in every}.values())


def scaled(text: str, weight: float | None) -> Ceiling:
    """Returns one of the catalogue's ceilings, for a patient of this weight."""
    weight = weight or USUAL_WEIGHT
    ceiling = ceiling_of(text, weight)
    if "/kg" in text or "L/min" in text:  # a flow of gas does not go by weight
        return ceiling
    return ceiling._replace(amount=ceiling.amount * min(weight / LIGHTEST_ADULT, max(1, weight / HEAVIEST_ADULT)))


@cache
def _table() -> dict[str, DoseLimits]:
    table = {}
    for drug, entry in tomllib.loads((resources.files(__package__) / "dose_limits.toml").read_text("utf-8")).items():
        routes = {name: value for name, value in entry.items() if isinstance(value, list)}
        table[drug] = DoseLimits(drug, routes, **{name: value for name, value in entry.items() if name not in routes})
    return table


@cache
def limits_of(key: str | None) -> DoseLimits | None:
    """The limits of an order in the catalogue, or of its nearest class that has any."""
    classes = vocabulary().classes(key) if key in vocabulary().orders and key else ()
    return next((_table()[each] for each in classes if each in _table()), None)
