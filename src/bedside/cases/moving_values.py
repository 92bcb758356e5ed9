"""Numbers in a case's findings that move with time and with treatment."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from bedside.core.conditions import Condition
from bedside.core.event_log import EventLog
from bedside.core.fields import StrictModel
from bedside.core.quantities import Minutes

VALUE_MARK = re.compile(r"<([a-z][a-z0-9_]*)>")
"""Where a text shows a value."""


class Move(StrictModel):
    """A steady change of a value, `to` a level or `by` an amount, from the start or from when `when` holds."""

    when: Condition | None = None
    after: Minutes = 0
    to: Decimal | None = None
    by: Decimal | None = None
    over: Minutes = 0
    fades: Minutes | None = None
    """For `by`, how long it takes to wear off once it is whole."""

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        if (self.to is None) == (self.by is None):
            raise ValueError("needs either to or by")
        if self.fades is not None and self.by is None:
            raise ValueError("fades goes with by")
        if self.when and self.when.can_be_undone:
            raise ValueError("when cannot use not or diagnosed, as the past would change; use before, or a phase")
        return self


class _Start(NamedTuple):
    minute: float
    place: int
    move: Move


def _share_of(minutes: float, length: float) -> float:
    return 0 if minutes < 0 else 1 if minutes >= length else minutes / length


class MovingValue(StrictModel):
    """A number with its value at the start, which also gives its decimal places, and the moves that it makes."""

    start: Decimal
    moves: tuple[Move, ...] = Field(min_length=1)
    at_least: Decimal = Decimal(0)
    at_most: Decimal | None = None

    def text_at(self, minute: float, event_log: EventLog) -> str:
        """Returns the value at a minute, given what has happened."""
        starts = sorted(each for each in self._starts(event_log) if each.minute <= minute)
        value = self._level(minute, [each for each in starts if each.move.to is not None])
        for began, _, move in starts:
            faded = 0 if move.fades is None else _share_of(minute - began - move.over, move.fades)
            value += float(move.by or 0) * (_share_of(minute - began, move.over) - faded)
        value = max(float(self.at_least), value if self.at_most is None else min(float(self.at_most), value))
        return f"{value:.{max(0, -int(self.start.as_tuple().exponent))}f}"

    def is_moving(self, minute: float, event_log: EventLog) -> bool:
        """Returns whether some move that has been set off is not yet over."""
        return any(minute < began + move.over + (move.fades or 0) for began, _, move in self._starts(event_log))

    def _starts(self, event_log: EventLog) -> Iterator[_Start]:
        for place, move in enumerate(self.moves):
            minutes = [hit.minute for hit in event_log.hits(move.when)] if move.when else [0]
            yield from (_Start(minute + move.after, place, move) for minute in minutes)

    def _level(self, minute: float, starts: list[_Start]) -> float:
        """Each move `to` a level takes over from where the last had got to. To set it off again changes nothing."""
        level, current = float(self.start), None

        def reached(when: float) -> float:
            if not current:
                return level
            return level + (float(current.move.to or 0) - level) * _share_of(when - current.minute, current.move.over)

        for start in starts:
            if not current or start.place != current.place:
                level, current = reached(start.minute), start
        return reached(minute)


def with_values(text: str, values: dict[str, MovingValue], minute: float, event_log: EventLog) -> str:
    """Returns a text with each of its marks replaced by that value at a minute."""
    if not values:
        return text
    return VALUE_MARK.sub(
        lambda mark: values[mark[1]].text_at(minute, event_log) if mark[1] in values else mark[0], text
    )
