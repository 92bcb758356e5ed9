"""Where a patient is in the course of their illness, and when that next changes."""

import math
from collections.abc import Iterator

from bedside.cases.authored import AuthoredCase, Phase, PhaseExit
from bedside.cases.finding_index import NO_RESULT, FindingIndex, ResultLine
from bedside.cases.moving_values import with_values
from bedside.core.conditions import FieldPath
from bedside.core.event_log import EventLog


class PhaseTracker:
    """Follows the phase that a patient is in, and takes an exit when it opens."""

    def __init__(self, case: AuthoredCase, finding_index: FindingIndex, event_log: EventLog) -> None:
        self._case = case
        self._finding_index = finding_index
        self._event_log = event_log
        self._used: dict[FieldPath, object] = {}
        self._soonest: tuple[int, float] = -1, math.inf
        """The length of the log when the next change was last worked out, and that change's minute."""
        self._enter(next(iter(case.phases)), 0)

    @property
    def phase(self) -> Phase:
        """The present phase."""
        return self._case.phases[self.name]

    def up_to_date(self, line: ResultLine, now: float) -> ResultLine:
        """Returns a result's line as it reads at this minute, given the care so far."""
        versions = reversed(self._case.instead.get(line.finding, ()))
        outdated = self._case.outdated.get(line.finding)
        if version := next((each for each in versions if self._event_log.first(each.when)), None):
            line = line._replace(text=version.text, source="case" if version.is_result else "none")
        elif outdated and line.finding not in self.phase.findings and self._event_log.hits(outdated):
            return line._replace(text=NO_RESULT, source="none")
        if self._case.values:
            line = line._replace(text=self.with_values(line.text, now))
        return self._finding_index.in_usual_form(line)

    def with_values(self, text: str, now: float) -> str:
        """Returns a text with its moving values as they are at this minute."""
        return with_values(text, self._case.values, now, self._event_log)

    def is_any_value_moving(self, now: float) -> bool:
        """Returns whether some value will change even if nothing more is done."""
        return any(value.is_moving(now, self._event_log) for value in self._case.values.values())

    def next_change(self, now: float) -> float:
        """The minute at which an exit will open if the clinician does nothing more; infinity if none will."""
        if self._soonest[0] != len(self._event_log.events):  # only an event can move it, and this is asked very often
            soonest = min((due for due, _, _ in self._open_exits(0)), default=math.inf)
            self._soonest = len(self._event_log.events), soonest
        return max(now, self._soonest[1])

    def advance(self, now: float) -> bool:
        """Takes the first exit that is open now, if there is one."""
        for due, path, cause in self._open_exits(now):
            if due <= now:
                self._used[path] = cause
                self._enter(self._exits[path].to, now)
                return True
        return False

    def _enter(self, name: str, now: float) -> None:
        self.name, self._exits = name, self._case.exits_from(name)
        self._entered, self._entry_event = now, len(self._event_log.events)
        self._soonest = -1, math.inf

    def _open_exits(self, now: float) -> Iterator[tuple[float, FieldPath, object]]:
        for path, way_out in self._exits.items():
            # One cause opens an exit once, or two phases could hand the patient back and forth for ever.
            if (found := self._cause(way_out)) and self._used.get(path) != found[1]:
                yield max(now, found[0] + (way_out.after or 0), way_out.at or 0), path, found[1]

    def _cause(self, way_out: PhaseExit) -> tuple[float, object] | None:
        """The minute that its `after` counts from, and what opens it."""
        hits = self._event_log.hits(way_out.when) if way_out.when else None
        if hits == []:
            return None
        if way_out.upon:
            fresh = (
                hit for hit in self._event_log.hits(way_out.upon) if max(hit.evidence, default=0) > self._entry_event
            )
            return next(((hit.minute, hit) for hit in fresh), None)
        if way_out.after:
            return self._entered, self._entered
        # Arriving in a phase is a fresh event each time, so only the clinician's turns count as fresh causes.
        return self._entered, hits[-1].moment[0] if hits else "the clock"
