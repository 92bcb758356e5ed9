"""The one condition language, shared by every rule in a case. `EventLog` evaluates it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from pydantic import Field, model_validator

from bedside.core.fields import AnyCase, Id, OneOrMore, StrictModel, Text
from bedside.core.quantities import Minutes

Route = Literal["oral", "sublingual", "iv", "im", "subcutaneous", "inhaled", "nasal", "rectal", "topical"]
TALK_SUBJECTS = ("told", "understood")
SUBJECTS = ("asked", "did", "stopped", "seen", "reached", "happened", *TALK_SUBJECTS, "done", "stalled", "checked")
"""Those that take ids."""
FieldPath = tuple[str | int, ...]


class Condition(StrictModel):
    """One subject, where a list of ids means any of them, narrowed by any number of qualifiers."""

    asked: OneOrMore[Id] = ()
    did: OneOrMore[Id] = ()
    stopped: OneOrMore[Id] = ()
    seen: OneOrMore[Id] = ()
    reached: OneOrMore[Id] = ()
    told: OneOrMore[Id] = ()
    understood: OneOrMore[Id] = ()
    done: OneOrMore[Id] = ()
    stalled: OneOrMore[Id] = ()
    checked: OneOrMore[Id] = ()
    happened: OneOrMore[Id] = ()
    diagnosed: bool = False
    all: tuple["Condition", ...] = ()
    any: tuple["Condition", ...] = ()
    not_: "Condition | None" = Field(None, alias="not")

    at_least: int = Field(1, ge=1)
    times: int = Field(1, ge=1)
    dose: Text | None = None
    total: bool = False
    infusion: bool | None = None
    route: OneOrMore[AnyCase[Route]] = ()
    before: "Condition | None" = None
    after: "Condition | None" = None
    within: Minutes | None = None

    @model_validator(mode="after")
    def _well_formed(self) -> "Condition":
        if sum(bool(getattr(self, name)) for name in (*SUBJECTS, "diagnosed", "all", "any", "not_")) != 1:
            raise ValueError(f"needs exactly one of {', '.join(SUBJECTS)}, diagnosed: true, all, any and not")
        if self.is_about_giving and not self.did:
            raise ValueError("dose, route and infusion go with did")
        if self.total and not self.dose:
            raise ValueError("total goes with dose")
        if self.times > 1 and (not self.subject or self.at_least > 1):
            raise ValueError("times goes with a list of ids, and not with at_least")
        if self.at_least > max(1, len(self.ids or self.any)):
            raise ValueError("at_least is more than the number of things listed; for one thing done twice, use times")
        if self.not_ and (self.before or self.after or self.within is not None):
            raise ValueError("put before, after and within inside the not")
        return self

    @property
    def is_about_giving(self) -> bool:
        """Whether it asks for a dose, a route or an infusion."""
        return bool(self.dose or self.route) or self.infusion is not None

    @cached_property
    def reads(self) -> frozenset[tuple[str | None, str]]:
        """Each subject and id on which it depends."""
        own = [(self.subject, key) for key in self.ids] + [("diagnosed", "")] * self.diagnosed
        inner = (part.reads for part in (*self.all, *self.any, self.not_, self.before, self.after) if part)
        return frozenset(own).union(*inner)

    @cached_property
    def points(self) -> frozenset[str]:
        """The points of talk on which it depends."""
        return frozenset(key for subject, key in self.reads if subject in TALK_SUBJECTS)

    @cached_property
    def can_be_undone(self) -> bool:
        """Whether it might stop holding after it has held."""
        return any(part.not_ or part.diagnosed for _, part in self.walk())

    @cached_property
    def subject(self) -> str | None:
        """The name of the field that says what it is about, such as "did", or None if it only combines others."""
        return next((name for name in SUBJECTS if getattr(self, name)), None)

    @cached_property
    def ids(self) -> tuple[str, ...]:
        """The ids that its subject lists."""
        return getattr(self, self.subject) if self.subject else ()

    def walk(self, path: FieldPath = ()) -> Iterator[tuple[FieldPath, "Condition"]]:
        """Yields this condition and each one inside it, with where it stands."""
        yield path, self
        for name, parts in ("all", self.all), ("any", self.any):
            for index, part in enumerate(parts):
                yield from part.walk((*path, name, index))
        for name, inner in ("not", self.not_), ("before", self.before), ("after", self.after):
            if inner:
                yield from inner.walk((*path, name))

    @property
    def needs_clinician(self) -> bool:
        """Whether it can hold only if the clinician does something."""
        if self.all:
            return any(part.needs_clinician for part in self.all)
        if self.any:
            return sum(not part.needs_clinician for part in self.any) < self.at_least
        return not (self.not_ or self.reached or self.happened or self.stalled) or bool(
            self.after and self.after.needs_clinician
        )
