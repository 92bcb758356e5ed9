"""Checks one line of a simulator's against the passages that it cites, with no model."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bedside.events import Fault
from bedside.worlds.narrated.echoes import Orders
from bedside.worlds.narrated.numbers import numbers_in, support_in

_SOURCE = (
    r"(?:case|scenario|script|materials?|passages?|text|description|prompt|instructions|information|details|summary)"
)
_TELLS = (
    r"(?:mention|specif|provid|stat(?:e|ing)|describ|list|indicat|includ|contain|say|detail|cover|address|give|have)\w*"
)
_NOT = r"(?:n['’]t| not| no| never)"
# Each word here also has a plain sense, such as a script for a prescription, which has to pass.
_OUT_OF_ROLE = re.compile(
    "|".join(
        [
            r"vignette|\bsimulat(?:ion|or|ed)|\bsim ?(?:man|lab|cent)|\bman+[ei](?:k|qu)in|\bconfederate|\brubric",
            r"\brole[ -]?play|\b(?:out of|in|my|break(?:ing)?) character\b(?<!, in character)(?! for| and|,| of)",
            r"standardi[sz]ed patient|\bosce\b|\bas an ai\b|\bI['’ a]+m (?:just |only )?an ai\b|language model",
            r"\b(?:un)?scripted\b|\boff[ -]script|\b(?:per|in|from|according to|beyond|outside) (?:the|my|this) script",
            rf"\b(?:case|patient|scenario|actor['’]?s?) script|\bscript(?: does{_NOT}| only| also)? (?:{_TELLS}|has no)"
            r"\b(?! whether| how| when| to take)",
            r"\b(?:this|the|our|my) (?:training |teaching )?scenario\b",
            r"\bfor (?:the purposes? of )?this (?:case|exercise)",
            r"\bcase (?:materials?|description|file|details|information|data|synopsis|stem|summary|text|writer)",
            r"\b(?:source|provided|given|supplied|cited|teaching) (?:materials?|passages?|text|case|documents?)\b",
            r"\bpassages? \d|\b(?:in|from) the passages?\b(?! of)|\bthe (?:learner|examinee)\b|\bfacilitator",
            rf"\b(?:the|my|this) {_SOURCE}(?: \w+){{0,3}}? (?:do(?:es)?|did){_NOT}(?: \w+ly)? {_TELLS}",
            rf"\b{_TELLS} (?:in|by|for) (?:the|my|this) (?:case|passages?|materials?|prompt|description|text)\b(?! of)",
            r"\b(?:according to|based on|per) the (?:case|passages?|materials?|prompt|description)\b(?! of)",
            r"(?:\bnot|n['’]t|\bnone|\bnothing)(?: (?:been|was|is|\w+ly))* (?:specified|mentioned)\b"
            r"(?! it| that| this)(?<!haven['’]t mentioned)(?<!have not mentioned)",
            r"\bno mention (?:of|about|in)\b|\b(?:no|the) information\b[^.;]{0,90}\b(?:provided|given to me)\b",
        ]
    ),
    re.I,
)
_CITATION_MARK = re.compile(r" ?\[\d+(?:, ?\d+)*\]")


class Findings(NamedTuple):
    faults: dict[Fault, str]
    """Each in words that tell the simulator what to put right."""
    unverified: tuple[str, ...] = ()


def tidy(text: str) -> str:
    """On one line, so that it cannot pose as another speaker's, and without citation marks."""
    return _CITATION_MARK.sub("", " ".join(text.split())).strip()


def check(text: str, cited: Sequence[int], passages: Sequence[str], orders: Orders) -> Findings:
    faults: dict[Fault, str] = {}
    if unknown := [number for number in cited if not 1 <= number <= len(passages)]:
        faults["citation"] = f"there is no passage {unknown[0]}"
    if found := _OUT_OF_ROLE.search(text):
        faults["simulation"] = f"it speaks of the simulation or its material ({found[0].strip()})"

    supports = [support_in(passages[number - 1]) for number in set(cited) - set(unknown)]
    lacking: list[str] = []
    unverified: list[str] = []
    for number in numbers_in(text):
        if not any(support.holds(number) for support in supports) and not orders.echoed_by(number):
            joined = any(number.value in support.run_together for support in supports)
            (unverified if joined else lacking).append(str(number))
    if lacking:
        faults["number"] = f"the passages that it cites do not hold {', '.join(dict.fromkeys(lacking))}"
    return Findings(faults, tuple(dict.fromkeys(unverified)))
