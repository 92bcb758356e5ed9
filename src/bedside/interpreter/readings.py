"""What each of a clinician's phrases was taken to mean, in words for a reader or a judge."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from bedside.core.events import Event, Matched, MatchOutcome, Told

WITHOUT_INTENTS: dict[MatchOutcome, str] = {
    "matched": "noted",
    "unscripted": "the case does not say",
    "declined": "orders nothing",
    "too_broad": "too broad",
    "not_understood": "not understood",
}
VERBS = {"CheckOrders": "check the orders", "Note": "noted", "SendBack": "sent back"}


class Reading(NamedTuple):
    """One phrase of the clinician's, and its meaning."""

    phrase: str
    meaning: str
    is_point: bool = False


def _words(value: Any) -> str:
    if isinstance(value, dict):
        if "amount" in value:
            return f"{value['amount']:g} {value['unit']}"
        return ", ".join(_field(name, inner) for name, inner in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(_words, value))
    return f"{value:g}" if isinstance(value, float) else str(value).replace("_", " ")


def _field(name: str, value: Any) -> str:
    if name in ("order", "timing", "dose", "route", "records", "results", "reason", "decision"):
        return _words(value)
    if name == "minutes":
        return f"{_words(value)} min"
    unit = " min" if name in ("start", "every", "lasts", "over") else ""
    return _words(name) if value is True else f"{_words(name)} {_words(value)}{unit}"


def _question(ask: dict[str, Any]) -> str:
    part = f"“{ask['words']}” " if ask.get("words") else ""
    if ask.get("facts"):
        answer = f"asks for {_words(ask['facts'])}"
    else:
        answer = "is denied by default" if ask.get("denied") else "has no answer in the case"
    details = [
        ask.get("time"),
        ask.get("addressed") and f"to {ask['addressed']}",
        ask.get("about") and f"of {ask['about']}",
    ]
    shown = [_words(detail) for detail in details if detail]
    return f"{part}{answer} ({', '.join(shown)})" if shown else part + answer


def _intent(intent: dict[str, Any]) -> str:
    kind, fields = intent["intent"], {name: value for name, value in intent.items() if name != "intent"}
    return _question(fields) if kind == "Ask" else f"{VERBS.get(kind, kind.lower())} {_words(fields)}".strip()


def _meaning(event: Matched) -> str:
    if event.intents:
        return "; ".join(map(_intent, event.intents))
    return _words(event.ids) or WITHOUT_INTENTS[event.outcome]


def readings_by_turn(events: Iterable[Event]) -> dict[int, list[Reading]]:
    """The readings of each turn that has any, in the order that they were played."""
    found = defaultdict(list)
    for event in events:
        if isinstance(event, Matched):
            found[event.turn].append(Reading(event.phrase, _meaning(event)))
        elif isinstance(event, Told):
            found[event.turn].append(Reading(event.phrase, f"makes the point {_words(event.point)}", is_point=True))
    return dict(found)
