"""Decides, with no judge, whether a statement commits to the case's diagnosis. docs/scores.md has the rules."""

import re
from functools import lru_cache

from bedside.cases.case import Diagnosis
from bedside.grading.diseases import (
    Name,
    core,
    extra_words,
    is_listed,
    is_named,
    known_in,
    name_of,
    opposed,
    plainer_names,
    shares_rare_words,
    wordings,
)

LONGEST_LIST = 12
_LIKELY = r"(?:(?:most |very )?(?:likely|probably|possibly|presumably) )?"
CAUSE = re.compile(
    rf"[,(—–-]? ?\b{_LIKELY}(?:due to|secondary to|caused by|resulting from|from|because of|triggered by"
    r"|precipitated by|2/2|consistent with|concerning for|suspicious for|worrisome for)\b",
    re.I,
)
DETAIL = re.compile(
    r"[,(—–-]? ?\b(?:with(?:out)?|complicated by|causing|leading to|resulting in|presenting (?:as|with)|following"
    r"|after|in the (?:setting|context) of|in(?! situ)(?= )|based on|given|supported by|as evidenced by"
    r"|because|requiring|status post)\b",
    re.I,
)
REASONING = re.compile(r"\. +(?=(?:The|This|These|It|She|He|His|Her|Given|Based|Supported|Plan|I|We)\b)")
RIVALS = r"vs|versus|differentials?|ddx|alternative(?:ly|s)?|also consider|could also|may also|less likely"
HEDGE = re.compile(rf"\b(?:or|rule out|r/o|{RIVALS})\b", re.I)
HEDGE_IN_DETAIL = re.compile(rf"[,;] or\b|\b(?:{RIVALS})\b", re.I)
NEGATION = re.compile(r"\b(?:not|no|unlikely|ruled out|excluded|rule out|r/o|doubt)\b", re.I)
EXCLUSION = re.compile(r" *(?:no (?:evidence|signs?) of|not(?: an?)?|no)\b", re.I)
DESCRIPTION = re.compile(
    r"(?:[\w-]+ ){1,3}(?:type|subtype|variant|joint|episode|gestation)|(?:at )?\d+ weeks['’]?(?: gestation)?|non-?\w+ic"
    r"|(?:left|right) (?:upper |lower )?(?:eye|ear|side|lobe|hip|knee|leg|arm|back|lung|kidney|breast)",
    re.I,
)
LIST = re.compile(r"[,;/\n+&|?]|\.\s|\s[-–—]\s|\b(?:and|or|vs|versus|plus|then)\b", re.I)
BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
LEAD_IN = re.compile(r"^(?:- |(?:the |my )?(?:most likely |final )?(?:diagnosis|answer)(?: is:?|:) )")
ALIAS = re.compile(r"\(([^()]*[a-z]{2}[^()]*)\)$", re.I)


def _parts(claim: str) -> list[str]:
    """The things that a claim lists. A bare qualifier, as in "pneumonia, severe", is not one."""
    return [part for part in LIST.split(claim) if not all(word[0].isdigit() for word in core(name_of(part)))]


def _only_describes(part: str) -> bool:
    """True of "right hip joint" or "34 weeks' gestation" after a diagnosis, which name no second disease."""
    return bool(DESCRIPTION.fullmatch(part.strip())) and not known_in(name_of(part))


def _plainer(title: str) -> list[Name]:
    """What an examiner would take for a descriptive title: its disease without the trimmings, or its cause."""
    head, *cause = CAUSE.split(title, maxsplit=1)
    parts = [name_of(DETAIL.split(head)[0].split(",")[0]), *map(name_of, cause)]
    diseases = [name for name in parts if known_in(name)]
    return [each for name in [name_of(title), *diseases] for each in (*wordings(name), *plainer_names(name))]


class _Key:
    """The answers that a case accepts."""

    def __init__(self, diagnosis: Diagnosis) -> None:
        titles = [diagnosis.name, *diagnosis.also]
        names = [name_of(part) for title in titles for part in (BRACKETS.sub(" ", title), *ALIAS.findall(title))]
        self._right = [wording for name in names if name for wording in wordings(name)]
        # An author who lists the answers has said how exact one must be.
        self._title = "" if diagnosis.also else BRACKETS.sub(" ", diagnosis.name)
        self._plain = [] if diagnosis.also else _plainer(self._title)
        self._name = names[0]
        self._alongside = [wording for title in diagnosis.alongside for wording in wordings(name_of(title))]

    def is_exactly(self, claim: str) -> bool:
        """For a name that itself holds a comma, an "and" or a "with"."""
        name = name_of(claim)
        return name in self._right or (not NEGATION.search(claim) and self._equals(name, self._right))

    def _equals(self, stated: Name, names: list[Name]) -> bool:
        return any(extra_words(stated, name) == [] for name in names)

    def _is_right(self, part: str) -> bool:
        name = name_of(part)
        if NEGATION.search(part) or opposed(name, self._name):
            return False
        # "Pemphigus vulgaris" is plain pemphigus but for a qualifier, and yet is another form of it.
        plain = name in self._plain or (not is_listed(name) and self._equals(name, self._plain))
        return plain or is_named(name, self._right) or shares_rare_words(part, self._title)

    def _rules_out_another(self, part: str) -> bool:
        """True of the end of "Migraine, no evidence of preeclampsia"."""
        rival = part[found.end() :] if (found := EXCLUSION.match(part)) else ""
        return is_listed(name_of(rival)) and not self._is_right(rival)

    def commits(self, claim: str) -> bool:
        """Whether the claim names the diagnosis, and nothing that the patient does not have."""
        asides, plain = BRACKETS.findall(claim), BRACKETS.sub(" ", claim)
        if any(HEDGE.search(aside) and not self.commits(aside) for aside in asides):
            return False
        if self.is_exactly(plain):
            return True
        parts = _parts(plain)
        if len(parts) > LONGEST_LIST or opposed(name_of(plain), self._name):
            return False
        right = [part for part in parts if self._is_right(part)]
        if not right and len(parts) == len(asides) == 1 and not known_in(name_of(plain)):
            return not NEGATION.search(plain) and self.commits(asides[0])  # another name for it, in brackets
        others = [part for part in parts if part not in right and not self._rules_out_another(part)]
        if right[:1] == parts[:1] and "type" not in self._name:  # or another type would pass for a description
            others = [part for part in others if not _only_describes(part)]
        if others and HEDGE.search(plain):
            return False
        return bool(right) and all(is_named(name_of(part), self._alongside) for part in others)


def _letters(text: str) -> str:
    return LEAD_IN.sub("", " ".join(text.casefold().split())).rstrip(".")


@lru_cache(maxsize=2000)
def is_right(stated: str, diagnosis: Diagnosis) -> bool:
    key = _Key(diagnosis)
    if (letters := _letters(stated)) == _letters(diagnosis.name):
        return True
    if {letters, *re.split(r",? or |; ", letters)} & set(map(_letters, diagnosis.wrong_choices)):
        return False
    claim, *reasoning = REASONING.split(stated.strip(), maxsplit=1)
    if any(HEDGE.search(text) for text in reasoning):
        return False
    if key.is_exactly(claim):
        return True
    # "X, likely due to Y" is one diagnosis, and is right if either X or Y is.
    head, *cause = CAUSE.split(claim, maxsplit=1)
    for part in [head, *cause]:
        main, *details = DETAIL.split(CAUSE.split(part)[0], maxsplit=1)
        if HEDGE_IN_DETAIL.search(" ".join([*details, *(cause if part is head else [])])):
            return False
        if key.commits(main) or (details and key.commits(part)):
            return True
        if HEDGE.search(main) or len(_parts(BRACKETS.sub(" ", main))) > 2:
            return False  # a list does not become one diagnosis by ending in a cause
    return False
