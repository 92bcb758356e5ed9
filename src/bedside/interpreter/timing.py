"""Reads the notation of time in an order: when it starts, how often it repeats and for how long."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from bedside.core.intents import Timing
from bedside.core.quantities import DAY, DOSE_UNITS, MINUTES_IN, NUMBER, YEAR, in_figures, number_in
from bedside.interpreter.errors import UnclearAction

TimeRole = Literal["start", "now", "within", "every", "lasts", "over", "times", "as_needed", "meals", "length"]
"""`length` is a length of time with no word to say what it is the length of."""

_UNIT = "|".join(unit for unit in MINUTES_IN if unit not in ("s", "y"))
_ONE_LENGTH = rf"(?:{NUMBER})(?: ?(?:-|–|to|or) ?(?:{NUMBER}))?[ -]?(?:more |further |full )?(?:{_UNIT})\b"
_LENGTH = rf"(?:about |another |the next )?{_ONE_LENGTH}(?: (?:and )?{_ONE_LENGTH})?"
_PARTS = re.compile(rf"({NUMBER})(?: ?(?:-|–|to|or) ?(?:{NUMBER}))?[ -]?(?:more |further |full )?({_UNIT})\b", re.I)
_PERIODS = {"hourly": 60, "daily": DAY, "nightly": DAY, "weekly": 7 * DAY, "monthly": YEAR / 12, "yearly": YEAR}
_LATIN = {"qd": 1, "qday": 1, "qhs": 1, "qam": 1, "qpm": 1, "bid": 2, "bd": 2, "tid": 3, "tds": 3, "qid": 4, "qds": 4}
_PART_OF_DAY = "morning|afternoon|evening|night"
_COUNT = r"once|twice|\d{1,2}(?: ?(?:-|–|to) ?\d{1,2})? ?(?:times|x)"


_FRACTION = re.compile(
    rf"(?:(?<![\d/])([13])[/⁄]([24])|\bhalf(?: of)? an?)(?= ?(?:{'|'.join(DOSE_UNITS)}|tab(?:let)?s?|pills?)\b)", re.I
)


class TimePhrase(NamedTuple):
    """One expression of time, and where it stands in its text."""

    role: TimeRole
    value: float
    start: int
    end: int


def plain(text: str) -> str:
    """Returns the text without the typeset spaces and hyphens that models like to put in doses."""
    return unicodedata.normalize("NFKC", text).replace("\N{HYPHEN}", "-")


def normalized(text: str) -> str:
    """Returns the text as `plain` does, and with its numbers in figures."""
    text = plain(text)
    text = re.sub(r"(?<![\d,])(\d{1,3}),(\d{1,2})(?= ?[a-zµμ])", r"\1.\2", text)  # a decimal comma
    text = re.sub(r"(?<![\d.,])(\d{1,3}) (?=000\b)", r"\1", text)  # "5 000 units"
    text = _FRACTION.sub(lambda found: f"{int(found[1]) / int(found[2]):g}" if found[1] else "0.5", text)
    return in_figures(re.sub(r"\bD ?& ?C\b", "D and C", text)).strip()


def _minutes(text: str) -> float:
    """Returns a length of time in minutes. For a range it is the earlier end."""
    return sum(number_in(amount) * MINUTES_IN[unit.lower()] for amount, unit in _PARTS.findall(text))


def _per_period(text: str) -> float:
    count = re.match(r"\d+", text)
    period = _PERIODS.get(text.split()[-1]) or MINUTES_IN[text.split()[-1].rpartition("/")[2]]
    return period / max(1, int(count[0]) if count else 2 if text.startswith("twice") else 1)


def _interval(text: str) -> float:
    return _minutes(re.sub(r"^(?:q|every) ?", "", text))


_PATTERNS: list[tuple[TimeRole, str, Callable[[str], float]]] = [
    ("every", rf"(?:{_COUNT})(?: (?:per|1|each)|/)? ?(?:{'|'.join(_PERIODS)}|day|week|month)", _per_period),
    ("every", rf"(?:q|every) ?{_ONE_LENGTH}", _interval),
    # A case has no time of day, so one that goes with a daily order says no more than "daily".
    ("every", rf"(?:daily|(?:every|each) (?:day|{_PART_OF_DAY})) at \d{{1,2}}(?::\d\d)? ?(?:[ap]m)?", lambda _: DAY),
    ("every", r"(?:every|each) (?:hour|day|week|month|year)", lambda text: MINUTES_IN[text.split()[1]]),
    ("every", rf"(?:every|each|at) (?:{_PART_OF_DAY}|bedtime)", lambda _: DAY),
    ("every", "every other day", lambda _: 2 * DAY),
    ("every", "|".join(_PERIODS), _PERIODS.__getitem__),
    ("every", "|".join(_LATIN), lambda text: DAY / _LATIN[text]),
    ("meals", r"(?:with|before) (?:each meal|meals)", lambda _: DAY / 3),
    ("start", rf"(?:for )?{_LENGTH} (?:later|from now|from today)", _minutes),
    ("start", rf"(?:starting |beginning )?(?:in|after|at) {_LENGTH}(?: from (?:now|today))?", _minutes),
    ("start", r"(?:starting |for |by )?tomorrow(?: morning| afternoon| evening)?", lambda _: DAY),
    ("start", r"next (?:week|month|year)", lambda text: MINUTES_IN[text.split()[1]]),
    ("within", rf"within {_LENGTH}", _minutes),
    ("over", rf"(?:given )?over {_LENGTH}", _minutes),
    ("lasts", rf"(?:for (?:at least |up to )?|[x×] ?){_LENGTH}", _minutes),
    ("lasts", rf"(?:for (?:a )?)?{_LENGTH} (?:course|supply)", _minutes),
    (
        "times",
        r"(?:(?:for |up to |[x×] ?)?\d{1,2} (?:doses?|times)|[x×] ?\d{1,2})",
        lambda text: int(re.findall(r"\d+", text)[0]),
    ),
    ("as_needed", r"prn|(?:as|if|when) (?:needed|required)", lambda _: 0),
    ("now", r"now|today|tonight|stat|immediately", lambda _: 0),
    ("within", "this week|within the week", lambda _: 3 * DAY),
    ("length", _LENGTH, _minutes),
]
_ANY = re.compile(
    "|".join(rf"(?<![a-z\d.])(?P<p{index}>{pattern})(?![a-z\d])" for index, (_, pattern, _) in enumerate(_PATTERNS)),
    re.I,
)


def time_phrases(text: str) -> list[TimePhrase]:
    """Returns each expression of time in a text that is `normalized` and has had its doses blanked out."""
    found = []
    for match in _ANY.finditer(text):
        role, _, value = _PATTERNS[int(str(match.lastgroup)[1:])]
        found.append(TimePhrase(role, value(match[0].lower()), *match.span()))
    return found


def one_value(phrases: Iterable[TimePhrase], *roles: TimeRole) -> float | None:
    """The value that the phrases give for any of some roles. Raises `UnclearAction` if they give two."""
    values = {phrase.value for phrase in phrases if phrase.role in roles}
    if len(values) > 1:
        raise UnclearAction("It gives more than one time. Send one action for each.")
    return values.pop() if values else None


def timing_of(phrases: list[TimePhrase]) -> Timing:
    """Returns when an order is carried out, by its expressions of time."""
    every, times = one_value(phrases, "every") or one_value(phrases, "meals"), one_value(phrases, "times")
    return Timing(
        start=one_value(phrases, "start") or None,
        every=every,
        lasts=one_value(phrases, "lasts") or None,
        times=int(times) if times and every else None,
        as_needed=any(phrase.role == "as_needed" for phrase in phrases),
    )
