"""Where a patient is in the course of their illness, and when that next changes."""

import math

from bedside.cases.authored import AuthoredCase, Exit, Phase
from bedside.ledger import Ledger


class Course:
    def __init__(self, case: AuthoredCase, ledger: Ledger) -> None:
        self._phases = case.phases
        self._ledger = ledger
        self._name = next(iter(case.phases))
        self._entered = 0.0
        self._used: dict[tuple[str, int], object] = {}

    @property
    def name(self) -> str:
        return self._name

    @property
    def phase(self) -> Phase:
        return self._phases[self._name]

    def next_change(self, now: float) -> float:
        """The minute at which an exit will open if the clinician does nothing more; infinity if none will."""
        return min((due for due, _, _ in self._open_exits(now)), default=math.inf)

    def advance(self, now: float) -> bool:
        """Takes the first exit that is open now, if there is one."""
        for due, index, cause in self._open_exits(now):
            if due <= now:
                self._used[self._name, index] = cause
                self._name, self._entered = self.phase.exits[index].to, now
                return True
        return False

    def _open_exits(self, now: float) -> list[tuple[float, int, object]]:
        found = []
        for index, way_out in enumerate(() if self.phase.ends else self.phase.exits):
            cause = self._cause(way_out)
            # One cause opens an exit once, or two phases could hand the patient back and forth for ever.
            if cause is not None and self._used.get((self._name, index)) != cause:
                found.append((max(now, self._entered + (way_out.after or 0), way_out.at or 0), index, cause))
        return found

    def _cause(self, way_out: Exit) -> object:
        hits = self._ledger.hits(way_out.when) if way_out.when else None
        if hits == []:
            return None
        if way_out.after:
            return self._entered
        # Arriving in a phase is a fresh event each time, so only the clinician's turns count as fresh causes.
        return hits[-1].moment[0] if hits else "the clock"
