"""What can be shown of a case without playing it: phases that never begin, loops, and rules that never hold.

Each finding is certain. A rule that passes here may still be out of reach for a reason that needs play to show.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise, permutations
from typing import NamedTuple

from bedside.cases.authored import AuthoredCase, PhaseExit
from bedside.cases.episode import Development
from bedside.cases.finding_index import FindingIndex
from bedside.catalog.vocabulary import reach, vocabulary
from bedside.core.conditions import Condition, FieldPath
from bedside.core.documents import FieldProblem
from bedside.core.events import FINAL
from bedside.core.transcript import span_of


class EarliestTime(NamedTuple):
    """The first minute at which something could happen, or else why it never can."""

    minute: float
    why_never: str = ""


def _never(why: str) -> EarliestTime:
    return EarliestTime(math.inf, why)


def _also_counts_as(condition: Condition, key: str) -> tuple[str, ...]:
    return vocabulary().classes(key) if condition.did and key in vocabulary().orders else (key,)


@lru_cache(maxsize=100_000)
def _implies(one: Condition, other: Condition) -> bool:
    """Whether the other holds by the time that the one does, as far as their form shows."""
    if one == other or any(_implies(part, other) for part in (*one.all, one.after) if part):
        return True
    if one.any and all(_implies(part, other) for part in one.any):
        return True
    if (
        other.is_about_giving
        or other.before
        or other.after
        or other.within is not None
        or other.at_least * other.times > 1
    ):
        return False
    if other.all or other.any:
        return (all if other.all else any)(_implies(one, part) for part in other.all or other.any)
    same_subject = one.subject is not None and one.subject == other.subject
    return same_subject and all(set(_also_counts_as(one, key)) & set(other.ids) for key in one.ids)


def _conjuncts(condition: Condition) -> list[Condition]:
    return [each for part in condition.all for each in (part, *_conjuncts(part))]


def _waits_for_clinician(condition: Condition | None, phase: str) -> bool:
    """Whether it needs something to be done after the phase has begun."""
    if condition is None:
        return False
    if condition.after and _implies(condition.after, Condition(reached=(phase,))) and condition.needs_clinician:
        return True
    parts = [_waits_for_clinician(part, phase) for part in condition.all or condition.any]
    return bool(parts) and (any if condition.all else all)(parts)


class LogicChecker:
    """Works out from a case's rules alone what can happen in it, and how soon."""

    def __init__(self, case: AuthoredCase, finding_index: FindingIndex) -> None:
        self._case = case
        self._finding_index = finding_index
        self._onward = {name: reach(name, self._next_phases) for name in case.phases}
        self._times: dict[tuple[str | None, str], float] = {("reached", next(iter(case.phases))): 0}
        while improved := [(key, at) for key, at in self._arrivals() if at < self._times.get(key, math.inf)]:
            self._times |= dict(sorted(improved, reverse=True))

    def problems(self) -> Iterator[FieldProblem]:
        """Yields each phase that cannot be reached, each loop, and each rule that can never hold."""
        for name, phase in self._case.phases.items():
            if ("reached", name) not in self._times:
                yield ("phases", name), "is unreachable: no exit that can be taken leads to it"
            for path in (("phases", name, "exits", index) for index in range(len(phase.exits))):
                if why := "the encounter ends in this phase" if phase.ends else self._why_not_taken(name, path):
                    yield path, f"is never taken: {why}"
        yield from self._loops()
        for place, condition in self._case.conditions():
            inner = [part for where, part in condition.walk() if where]
            if (why := self.soonest(condition).why_never) and not any(self.soonest(each).why_never for each in inner):
                yield place, f"can never hold: {why}"

    def soonest(self, condition: Condition | None) -> EarliestTime:
        """Returns a time before which a condition cannot hold."""
        if condition is None:
            return EarliestTime(0)
        if why := self._contradiction(condition):
            return _never(why)
        parts = [self._soonest_of(condition, key) for key in condition.ids]
        parts += map(self.soonest, condition.all or condition.any)
        found = sorted(parts)[(len(condition.all) or condition.at_least) - 1] if parts else EarliestTime(0)
        # Counted from anything else, the order may have been placed long before.
        if condition.after and not (condition.seen and condition.after == Condition(did=condition.seen)):
            return max(found, self.soonest(condition.after))
        if condition.within is not None and condition.within < found.minute < math.inf:
            return _never(f"it takes at least {span_of(found.minute)}, and within is {span_of(condition.within)}")
        return found

    def _next_phases(self, name: str) -> list[str]:
        return [way_out.to for way_out in self._case.exits_from(name).values()]

    def _follows(self, later: str, earlier: str) -> bool:
        return any(later in self._onward[name] for name in self._next_phases(earlier))

    def _arrivals(self) -> Iterator[tuple[tuple[str | None, str], float]]:
        def due(start: float, step: PhaseExit | Development) -> float:
            return max(start + (step.after or 0), step.at or 0, self.soonest(step.when).minute)

        for name in (name for name in self._case.phases if ("reached", name) in self._times):
            for path, way_out in self._case.exits_from(name).items():
                if not self._why_not_taken(name, path):
                    start = max(self._times["reached", name], self.soonest(way_out.upon).minute)
                    yield ("reached", way_out.to), due(start, way_out)
        for key, each in self._case.every_development.items():
            if each.chance:
                yield ("happened", key), due(self.soonest(each.when).minute, each)

    def _why_not_taken(self, name: str, path: FieldPath) -> str | None:
        exits = self._case.exits_from(name)
        mine, index = exits[path], list(exits).index(path)
        once = not self._follows(name, name)  # on a second visit, an exit with no `after` may have been used up
        at_start = once and name == next(iter(self._case.phases))
        for place, rival in enumerate(exits.values()):
            holds_too = rival.when is None or (mine.when is not None and _implies(mine.when, rival.when))
            no_later = (rival.after or 0) <= (mine.after or 0) and (rival.at or 0) <= (mine.at or 0)
            sooner = not rival.at and (rival.after or 0) < (mine.after or 0)
            sooner = sooner or (at_start and max(rival.after or 0, rival.at or 0) < max(mine.after or 0, mine.at or 0))
            first = (sooner and not rival.when) or (place < index and holds_too and no_later)
            if first and not rival.upon and (rival.after or (once and place < len(self._case.phases[name].exits))):
                return f"exit {place + 1} always comes first"
        return None

    def _soonest_of(self, condition: Condition, key: str) -> EarliestTime:
        if condition.reached or condition.happened:
            minute = self._times.get((condition.subject, key))
            return (
                _never(f"{key} never {'begins' if condition.reached else 'happens'}")
                if minute is None
                else EarliestTime(minute)
            )
        if condition.is_about_giving and self._finding_index.order(key).kind != "treatment":
            return _never(f"{key} is not a treatment, so it has no dose or route")
        if condition.stalled and not self._may_stall(key):
            return _never(f"no stall is written for {key}")
        return EarliestTime(self._turnaround(key) if condition.seen and key in self._case.findings else 0)

    def _may_stall(self, key: str) -> bool:
        stalling = {name for name, order in self._case.orders.items() if any(stall.chance for stall in order.stalls)}
        known_as = (self._finding_index.counts_as(each, None) for each in vocabulary().orders)
        return key in stalling or any(key in names and stalling.intersection(names) for names in known_as)

    def _turnaround(self, finding: str) -> float:
        """Returns the minutes that the quickest order which could show a finding takes."""
        entry = next(each for each in self._finding_index.entries if each.key == finding)
        shared, keys = vocabulary(), {finding, *entry.answers, *entry.mentions}
        orders = [
            self._finding_index.order(each) for key in keys for each in (*shared.panels(key), *shared.members(key))
        ]
        waited = (order.minutes if order.kind in ("test", "consult") else 0 for order in orders)
        return 0 if self._case.instant_results else min(waited)

    def _contradiction(self, condition: Condition) -> str | None:
        bare, before, after = condition.model_copy(update={"before": None}), condition.before, condition.after
        absence = any(part.not_ for _, part in condition.walk())
        if before and not absence and _implies(bare, before):
            return "it would have to come before itself"
        if after and after.reached:
            if not absence and all(self._case.phases[name].ends in FINAL for name in after.reached):
                return "nothing follows a death or a bad outcome"
            if condition.reached and not any(self._follows(a, b) for a in condition.reached for b in after.reached):
                return "no exits lead from the one phase to the other"
        for one, other in permutations(_conjuncts(condition), 2):
            if one.not_ and _implies(other, one.not_):
                return "it asks for a thing and for its absence"
            if one.before and other.before and _implies(one, other.before) and _implies(other, one.before):
                return "each part would have to come before the other"
            pairs = [(a, b) for a in one.reached for b in other.reached]
            if pairs and not any(a in self._onward[b] or b in self._onward[a] for a, b in pairs):
                return "no encounter passes through both phases"
        return None

    def _loops(self) -> Iterator[FieldProblem]:
        instant: dict[str, dict[str, list[Condition | None]]] = {name: {} for name in self._case.phases}
        for name in self._case.phases:
            for way_out in self._case.exits_from(name).values():
                if not (way_out.after or way_out.upon) and not _waits_for_clinician(way_out.when, name):
                    instant[name].setdefault(way_out.to, []).append(way_out.when)
        while cycle := _cycle_in(instant):
            conditions = tuple(filter(None, (instant[source][target][0] for source, target in pairwise(cycle))))
            if not (conditions and self.soonest(Condition(all=conditions)).why_never):
                yield (
                    ("phases", cycle[0], "exits"),
                    f"{' → '.join(cycle)} can be gone round in no time; give one of its exits after or upon",
                )
            instant[cycle[0]][cycle[1]].pop(0)


def _cycle_in(edges: dict[str, dict[str, list[Condition | None]]]) -> list[str] | None:
    try:
        TopologicalSorter({name: [to for to, ways in exits.items() if ways] for name, exits in edges.items()}).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return None
