"""Whether a number that no passage holds only repeats the clinician's order back, and reports no result."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from bedside.core.quantities import DOSE_UNITS, MINUTES_IN
from bedside.core.turns import Turn
from bedside.core.words import stems
from bedside.simulation.narrated.numbers import StatedNumber, numbers_in

_CLAUSE = re.compile(r"[;!?。，、]|,(?=\D)|[.:](?: |$)|, | [-–—] |—|\b(?:and|but|then)\b", re.I)
_SENTENCE = re.compile(r"(?<=[.!?])\s+|\n|(?<=[。！？])")
_UNIT = re.compile(
    r"(?: ?(?:-|–|/|to|or) ?[\d.]+){0,3}[ -]?([a-zµμ%]+)( ?(?:/|per) ?(?:d?l|ml|lit\w+|deci\w+)\b)?", re.I
)
_SIZES = "gauge ga fr french ma milliamps tablet tablets pill pills puff puffs amp amps times sets doses am pm lpm %"
_UNITS = (
    {word: f"{scale} {unit}" for word, (unit, scale) in DOSE_UNITS.items()}
    | {word: f"{minutes} min" for word, minutes in MINUTES_IN.items()}
    | {word: word.removesuffix("s") for word in _SIZES.split()}
    | {"percent": "%"}
)
_GIVING = re.compile(
    r"\b(?:give|giving|start|set|place|put|insert|push|bolus|administer|apply|run|hang|infuse|increase|decrease|raise"
    r"|lower|turn|charge|shock|pace|pacing|intubate|ventilate|begin|initiate|establish|titrate|change|switch|prescribe"
    r"|take|use|wear|try|draw|elevate|deliver|bag|go to)\b",
    re.I,
)
_ADVISING = re.compile(
    r"\b(?:will|let['’]s|should|recommend|suggest|want you|need you|like you|going to|plan|come back|see you|return"
    r"|follow[ -]?up|call|please|how about)\b|['’]ll\b|请|建议|每|复诊|复查|服|吃|如果",
    re.I,
)
_ASKS_HISTORY = re.compile(r"\W*(?!(?:can|could|would|will|shall) (?:you|we)\b|how about).*[?？]\W*$", re.I)
_SUPPOSING = re.compile(
    r"\b(?:expect\w*|suspect|assume|probably|likely|confirm|verify|check|measure|whether|is|was|were|had|been|shows?"
    r"|reads?|should be|target|goal|aim|until|keep|maintain|above|below)\b|[<>≤≥]",
    re.I,
)
_MEASURING = re.compile(
    r"\b(?:output|loss|lost|drain\w*|yield\w*|level|residual|weigh\w*|measur\w*|reads?|reading|shows?|results?|void\w*"
    r"|vomit\w*|had|been|since|ago|lasted|took|used|tried|already|usually|exhaled|sats?|saturation)\b"
    r"|已经|结果|血压|血糖|体温|心率|[^之]前|了",
    re.I,
)
_LOOKING_AHEAD = re.compile(r"\b(?:if|titrat\w+|target\w*|goal|aim\w*)\b", re.I)
_THRESHOLD = re.compile(
    r"\b(?:if|will|ll|titrating|aiming)\b.*\b(?:over|above|below|under|than|past|reaches|hits|to|for) "
    r"(?:(?:a )?\w+ of )?(?:[\d.]+ ?(?:/|over|-|to) ?)?$",
    re.I,
)
_SETTINGS = frozenset(stems("peep tidal vt bipap cpap ipap epap vent ventilator pacer pacing tube ett bed flow"))
_DONE = frozenset(
    stems(
        "given giving gave administered started set placed inserted pushed running infusing hung hanging applied"
        " charged delivered increased decreased turned going in on up down done established initiated drawn sent"
        " requested paged called notified booked arranged being bolus ordered secured raised lowered elevated"
        " changed switched okay ok fine good works sounds"
    )
)
_WEAK = frozenset(stems("in on up down going good fine"))
_FILLER = frozenset(
    stems(
        "a an the of to at is are has have it its that so now as per with for via by over from doctor nurse patient i"
        " im ill we will be been right alright yes sure got understood see you then back me my name rate percent "
        + "kilo kg "
        + " ".join(_UNITS)
    )
)


class _Ordered(NamedTuple):
    number: StatedNumber
    unit: str | None
    words: frozenset[str]
    is_setting: bool
    is_count: bool
    supposed: bool
    """Only a threshold or a guess, as in "call me if it is over 102"."""


def _unit(number: StatedNumber) -> str | None:
    """Returns the unit after a number, or None. A concentration, which is what a result is, also gives None."""
    if chinese := re.match(r" ?(天|周|次|片|粒|毫克|毫升|单位|分钟|个?小时|个月)", number.after):
        return chinese[1].removeprefix("个")
    found = _UNIT.match(number.after)
    return _UNITS.get(found[1].lower()) if found and not found[2] else None


def _clause(number: StatedNumber) -> tuple[str, str]:
    return _CLAUSE.split(number.before)[-1], _CLAUSE.split(number.after)[0]


def _words(text: str) -> frozenset[str]:
    return frozenset(stem for stem in stems(text) if not stem[0].isdigit()) - _FILLER


def _ordered_in(order: str) -> Iterator[_Ordered]:
    words = _words(order)
    for number in numbers_in(order):
        lead, rest = _clause(number)
        own = _words(f"{lead} {rest}")
        # In "check it again in 5 minutes" the number is the order's own.
        supposed = bool(_SUPPOSING.search(lead)) and not re.search(r"\b(?:in|every|q|after) ?$", lead)
        is_setting = bool(own & _SETTINGS or (own <= _DONE and words & _SETTINGS))
        is_count = bool(_GIVING.fullmatch(lead.strip()))  # "Place 2 IVs"
        yield _Ordered(number, _unit(number), words, is_setting, is_count, supposed)


class OrderedNumbers:
    """The numbers in the orders and advice that one role has heard."""

    def __init__(self) -> None:
        self._ordered: dict[Decimal, list[_Ordered]] = defaultdict(list)
        self._said: set[Decimal] = set()
        self._actions: list[frozenset[str]] = []

    def hear(self, turn: Turn) -> None:
        """Remembers the numbers in a turn's orders and advice."""
        sentences = [each for each in _SENTENCE.split(turn.speak) if not _ASKS_HISTORY.match(each)]
        cued = (each for each in sentences if any(cue.search(each) for cue in (_GIVING, _ADVISING, _LOOKING_AHEAD)))
        for ordered in (each for order in (*cued, *turn.action_texts) for each in _ordered_in(order)):
            self._ordered[ordered.number.value].append(ordered)
        self._said |= {number.value for number in numbers_in(turn.speak)}
        self._actions = list(map(_words, turn.action_texts))

    def repeated_by(self, text: str) -> bool:
        """Whether a line says no more than that one of the last turn's actions was done."""
        words = _words(text)
        return bool(words & _DONE) and any(words <= action | _DONE for action in self._actions)

    def echoed_by(self, number: StatedNumber) -> bool:
        """Returns whether a number in a simulator's line only repeats one of those."""
        lead, rest = _clause(number)
        if number.value in self._said and number.after[len(rest) :].startswith("?"):
            return True  # "A 6% chance?" asserts nothing
        if _MEASURING.search(re.sub(r"\b(?:has|have) been\b(?= \w+(?:ed|en|set)\b)", "", f"{lead} {rest}")):
            return False
        words, unit = _words(f"{lead} {rest}"), _unit(number)
        for order in self._ordered.get(number.value, ()):
            nothing_new = words <= order.words | _DONE | _SETTINGS
            if _THRESHOLD.search(lead) and (order.supposed or unit == order.unit):
                return True
            if order.supposed:
                continue
            if unit and unit == order.unit:
                names_it = unit != "%" and (words & (order.words | _DONE - _WEAK) or lead.endswith(" on "))
                if nothing_new or names_it or not unit.isascii():  # Chinese has no spaces to find words by
                    return True
            elif nothing_new and not unit and (order.is_setting or ((order.unit or order.is_count) and words & _DONE)):
                return True  # "Six of adenosine going in", "PEEP is 8"
        return False
