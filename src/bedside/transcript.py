"""Events as text: what the clinician is shown, and what a reader of the whole encounter sees."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from bedside.cases.talk import PATIENT
from bedside.events import (
    Briefed,
    Changed,
    Checked,
    Developed,
    Ended,
    Ending,
    Event,
    Handled,
    Moved,
    Noticed,
    Ordered,
    Resulted,
    Said,
    Tracked,
)
from bedside.readings import Reading, readings_by_turn
from bedside.turns import Turn

LONGEST_QUOTE = 200
ENDINGS: dict[Ending, str] = {
    "finished": "the clinician had nothing more to do",
    "discharged": "the patient was discharged",
    "outcome": "the case reached its end",
    "bad_outcome": "nothing more can be done",
    "death": "the patient died",
    "turn_limit": "no turns were left",
    "closed": "the clinician closed the episode",
    "kept_open": "the clinician kept the episode open",
    "abandoned": "the clinician left",
    "refused": "the clinician refused",
    "bad_output": "the clinician gave no usable reply",
    "context_overflow": "the clinician's context was full",
}
RECEIPTS = {"executed": "done", "pending": "pending", "unsupported": "not available"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")


def printable(text: str) -> str:
    """Without the characters that would steer a terminal, or that XML cannot hold."""
    return _CONTROL.sub("\N{REPLACEMENT CHARACTER}", text)


def _one_line(text: str) -> str:
    """So that a clinician's words cannot pose as a line of the transcript."""
    return " ".join(text.split())


def quoted(phrase: str) -> str:
    phrase = _one_line(phrase)
    return f'"{phrase[:LONGEST_QUOTE]}…"' if len(phrase) > LONGEST_QUOTE else f'"{phrase}"'


def index_of(records: Iterable[str]) -> str:
    names = "; ".join(records)
    return f"The records that you can ask for are: {names}." if names else "There are no records."


def span_of(minutes: float) -> str:
    days, rest = divmod(int(minutes), 24 * 60)
    parts = zip((days, *divmod(rest, 60)), ("d", "h", "min"), strict=True)
    return " ".join(f"{amount} {unit}" for amount, unit in parts if amount) or "0 min"


def _lines(event: Event) -> Iterator[str]:
    match event:
        case Briefed() | Changed() | Noticed() if event.text:
            yield f"Note: {event.text}" if isinstance(event, Noticed) else event.text
        case Moved(move=move):
            said = _one_line(move.speak) or "(says nothing)"
            yield f"\nClinician, turn {event.turn}: {said}{' [eos]' if move.eos else ''}"
            yield from (f"  Action: {_one_line(action)}" for action in move.action_texts)
            if move.diagnosis:
                yield f"  Diagnosis: {_one_line(move.diagnosis)}"
        case Said():
            yield f"{event.speaker}: {event.text}"
        case Ordered() if event.receipt:
            yield f"{event.name}: {event.receipt}."
        case Tracked():
            yield f"Status of {event.name}: {event.text}"
        case Developed():
            yield f"{event.speaker}: {event.text}" if event.speaker else event.text
        case Handled():
            yield f"{quoted(event.action)}: {RECEIPTS[event.status]}."
        case Resulted():
            taken = f" (taken at {span_of(event.taken)})" if event.taken < event.minute else ""
            yield f"{event.name}{taken}: {event.text}"
        case Ended():
            yield f"The encounter is over: {ENDINGS[event.reason]}."


def transcript(events: Iterable[Event]) -> str:
    """The lines that the clinician could see."""
    return "\n".join(line for event in events if "clinician" in event.seen_by for line in _lines(event))


def as_chat(events: Iterable[Event], before: Iterable[str] = (), after: Iterable[str] = ()) -> str:
    """The lines that the clinician could see, as a plain conversation between these notes."""
    lines = [(False, note) for note in before]
    for event in (event for event in events if "clinician" in event.seen_by):
        if isinstance(event, Said | Developed) and event.speaker:
            lines.append((True, event.text if event.speaker == PATIENT else f"{event.speaker}: {event.text}"))
        else:
            lines += [(False, line) for line in ([event.text] if isinstance(event, Noticed) else _lines(event))]
    lines += [(False, note) for note in after]
    parts = []
    for is_speech, run in groupby((line for line in lines if line[1]), key=lambda line: line[0]):
        text = "\n".join(line for _, line in run)
        parts.append(text if is_speech else f"[{text}]")
    return "\n".join(parts) or "[Nothing new.]"


class Entry(NamedTuple):
    """One event, for a page."""

    number: int
    kind: Literal["briefing", "clinician", "speech", "result", "note", "unseen"]
    heading: str
    text: str
    move: Turn | None = None
    readings: tuple[Reading, ...] = ()
    """For a turn, what its phrases were taken to mean."""


def _behind_the_scenes(event: Event, is_after_end: bool) -> tuple[str, str] | None:
    match event:
        case Checked() if event.outcome != "passed":
            return f"Guard: {event.outcome}", f"{quoted(event.text)}: {'; '.join(event.faults.values())}"
        case Developed():
            return f"Later, at {span_of(event.minute)}", event.text
        case Changed() if is_after_end and event.text:
            return f"Later, at {span_of(event.minute)}", event.text
    return None


def _entry(event: Event, is_after_end: bool) -> Entry | None:
    if "clinician" not in event.seen_by:
        return Entry(event.number, "unseen", *found) if (found := _behind_the_scenes(event, is_after_end)) else None
    match event:
        case Briefed():
            return Entry(event.number, "briefing", "Briefing", event.text)
        case Moved():
            heading = f"Clinician, turn {event.turn}" + f", at {span_of(event.minute)}" * bool(event.minute)
            return Entry(event.number, "clinician", heading, event.move.speak, event.move)
        case Said() | Developed() if event.speaker:
            return Entry(event.number, "speech", event.speaker, event.text)
    text = "\n".join(_lines(event))
    return Entry(event.number, "result" if isinstance(event, Resulted) else "note", "", text) if text else None


def timeline(events: list[Event], with_unseen: bool = False, with_readings: bool = True) -> list[Entry]:
    """An encounter for a page. The points that were found are among the unseen, since they are a rule's verdict."""
    readings = readings_by_turn(events) if with_readings else {}
    entries, is_after_end = [], False
    for event in events:
        entry = _entry(event, is_after_end)
        is_after_end |= isinstance(event, Ended)
        if entry and entry.move:
            own = (each for each in readings.get(event.turn, ()) if with_unseen or not each.is_point)
            entry = entry._replace(readings=tuple(own))
        if entry and (with_unseen or entry.kind != "unseen"):
            entries.append(entry)
    return entries
