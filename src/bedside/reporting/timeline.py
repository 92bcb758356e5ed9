"""An encounter as a list of entries, for a page or a sheet."""

from typing import Literal, NamedTuple

from bedside.cases.case import Case
from bedside.core.events import (
    Briefed,
    Changed,
    Checked,
    Developed,
    Ended,
    Event,
    Moved,
    Noticed,
    PicturedEvent,
    Resulted,
    Said,
)
from bedside.core.images import Image
from bedside.core.transcript import lines_of_event, quoted, span_of
from bedside.core.turns import Turn
from bedside.interpreter.readings import Reading, readings_by_turn

NOTABLE_GAP = 5
"""Minutes. Less time than this between two entries is not remarked on."""
EntryKind = Literal["briefing", "clinician", "speech", "result", "change", "sent-back", "note", "unseen"]


class TimelineEntry(NamedTuple):
    """One event, for a page."""

    number: int
    kind: EntryKind
    heading: str
    text: str
    move: Turn | None = None
    readings: tuple[Reading, ...] = ()
    """For a turn, what its phrases were taken to mean."""
    time_passed: str = ""
    """How long it has been since the entry before, if that is long enough to remark on."""
    images: tuple[Image, ...] = ()
    image_reading: str = ""
    """The case's own reading of those, which the clinician was not given."""


def _behind_the_scenes(event: Event, is_after_end: bool) -> tuple[str, str] | None:
    match event:
        case Checked() if event.outcome != "passed":
            return f"Guard: {event.outcome}", f"{quoted(event.text)}: {'; '.join(event.faults.values())}"
        case Developed():
            return f"Later, at {span_of(event.minute)}", event.text
        case Changed() if is_after_end and event.text:
            return f"Later, at {span_of(event.minute)}", event.text
    return None


def _entry(event: Event, is_after_end: bool) -> TimelineEntry | None:
    if "clinician" not in event.seen_by:
        return (
            TimelineEntry(event.number, "unseen", *found)
            if (found := _behind_the_scenes(event, is_after_end))
            else None
        )
    match event:
        case Briefed():
            return TimelineEntry(event.number, "briefing", "Briefing", event.shown)
        case Moved():
            heading = f"Clinician, turn {event.turn}" + (f", at {span_of(event.minute)}" if event.minute else "")
            return TimelineEntry(event.number, "clinician", heading, event.move.speak, event.move)
        case Said() | Developed() if event.speaker:
            return TimelineEntry(event.number, "speech", event.speaker, event.heard)
        case Changed() | Developed() if event.text:
            return TimelineEntry(event.number, "change", "Change", event.text)
        case Noticed(sent_back=True):
            return TimelineEntry(event.number, "sent-back", "Not done", event.text)
    text = "\n".join(lines_of_event(event))
    return TimelineEntry(event.number, "result" if isinstance(event, Resulted) else "note", "", text) if text else None


def timeline(
    events: list[Event], case: Case, with_unseen: bool = False, with_readings: bool = True
) -> list[TimelineEntry]:
    """Returns an encounter's entries for a page.

    The points that were found are among the unseen, since they are a rule's verdict.
    """
    readings = readings_by_turn(events) if with_readings else {}
    entries: list[TimelineEntry] = []
    is_after_end = False
    for event in events:
        entry = _entry(event, is_after_end)
        is_after_end |= isinstance(event, Ended)
        if entry and isinstance(event, PicturedEvent) and event.images:
            reading = event.text if with_readings and isinstance(event, Resulted) else ""
            entry = entry._replace(images=tuple(case.every_image[key] for key in event.images), image_reading=reading)
        if entry and entry.move:
            own = (each for each in readings.get(event.turn, ()) if with_unseen or not each.is_point)
            entry = entry._replace(readings=tuple(own))
        if entry and (with_unseen or entry.kind != "unseen"):
            gap = event.minute - events[entries[-1].number].minute if entries else 0
            if gap >= NOTABLE_GAP and entry.kind != "unseen":
                entry = entry._replace(time_passed=f"{span_of(gap)} later, at {span_of(event.minute)}")
            entries.append(entry)
    return entries
