"""Events as text: what the clinician is shown, and what a reader of the whole encounter sees."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from bedside.core.events import (
    PATIENT,
    Briefed,
    Changed,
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

LONGEST_QUOTE = 200
ENDINGS: dict[Ending, str] = {
    "finished": "the clinician had nothing more to do",
    "discharged": "the patient was discharged",
    "outcome": "the case reached its end",
    "bad_outcome": "nothing more can be done",
    "death": "the patient died",
    "turn_limit": "no turns were left",
    "time_limit": "the time was up",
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
    """Returns the text with the characters that would steer a terminal, or that XML cannot hold, replaced."""
    return _CONTROL.sub("\N{REPLACEMENT CHARACTER}", text)


def _one_line(text: str) -> str:
    """Returns the text on one line, so that a clinician's words cannot pose as a line of the transcript."""
    return " ".join(text.split())


def quoted(phrase: str) -> str:
    """Returns a phrase on one line in quotation marks, cut short if it is long."""
    phrase = _one_line(phrase)
    return f'"{phrase[:LONGEST_QUOTE]}…"' if len(phrase) > LONGEST_QUOTE else f'"{phrase}"'


def index_of(records: Iterable[str]) -> str:
    """Returns the sentence that lists the records which a clinician can ask for."""
    names = "; ".join(records)
    return f"The records that you can ask for are: {names}." if names else "There are no records."


def span_of(minutes: float) -> str:
    """Returns a length of time as text, such as "1 d 2 h"."""
    days, rest = divmod(int(minutes), 24 * 60)
    parts = zip((days, *divmod(rest, 60)), ("d", "h", "min"), strict=True)
    return " ".join(f"{amount} {unit}" for amount, unit in parts if amount) or "0 min"


def lines_of_event(event: Event) -> Iterator[str]:
    """Yields the lines of transcript for one event, which may be none."""
    match event:
        case Briefed() if event.shown:
            yield event.shown
        case Changed() | Noticed() if event.text:
            yield f"Note: {event.text}" if isinstance(event, Noticed) else event.text
        case Moved(move=move):
            said = _one_line(move.speak) or "(says nothing)"
            yield f"\nClinician, turn {event.turn}: {said}{' [eos]' if move.eos else ''}"
            yield from (f"  Action: {_one_line(action)}" for action in move.action_texts)
            if move.diagnosis:
                yield f"  Diagnosis: {_one_line(move.diagnosis)}"
        case Said():
            yield f"{event.speaker}: {event.heard}"
        case Ordered() if event.receipt:
            yield f"{event.name}: {event.receipt}."
        case Tracked():
            yield f"Status of {event.name}: {event.text}"
        case Developed():
            yield f"{event.speaker}: {event.heard}" if event.speaker else event.text
        case Handled():
            yield f"{quoted(event.action)}: {RECEIPTS[event.status]}."
        case Resulted():
            taken = f" (taken at {span_of(event.taken)})" if event.taken < event.minute else ""
            yield f"{event.name}{taken}: {event.shown}"
        case Ended():
            yield f"The encounter is over: {ENDINGS[event.reason]}."


def transcript(events: Iterable[Event]) -> str:
    """The lines that the clinician could see."""
    return "\n".join(line for event in events if "clinician" in event.seen_by for line in lines_of_event(event))


def as_chat(events: Iterable[Event], before: Iterable[str] = (), after: Iterable[str] = ()) -> str:
    """The lines that the clinician could see, as a plain conversation between these notes."""
    lines = [(False, note) for note in before]
    for event in (event for event in events if "clinician" in event.seen_by):
        if isinstance(event, Said | Developed) and event.speaker:
            lines.append((True, event.heard if event.speaker == PATIENT else f"{event.speaker}: {event.heard}"))
        else:
            lines += [(False, line) for line in ([event.text] if isinstance(event, Noticed) else lines_of_event(event))]
    lines += [(False, note) for note in after]
    parts = []
    for is_speech, run in groupby((line for line in lines if line[1]), key=lambda line: line[0]):
        text = "\n".join(line for _, line in run)
        parts.append(text if is_speech else f"[{text}]")
    return "\n".join(parts) or "[Nothing new.]"
