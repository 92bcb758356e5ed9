"""Decides, with no model, whether a stated diagnosis is the case's. docs/scores.md has the rules."""

import re
from functools import cache
from itertools import permutations

from rapidfuzz.distance import OSA

from bedside.cases.case import Diagnosis
from bedside.cases.vocabulary import split_list, table
from bedside.cases.words import stems

Name = tuple[str, ...]

MOST_EXTRA_WORDS = 4
LONGEST_NAME = 8
_LIKELY = r"(?:(?:most |very )?(?:likely|probably|possibly|presumably) )?"
CAUSE = re.compile(
    rf"[,(—–-]? ?\b{_LIKELY}(?:due to|secondary to|caused by|resulting from|from|because of|triggered by"
    r"|precipitated by|2/2|consistent with)\b",
    re.I,
)
DETAIL = re.compile(
    r"[,(—–-]? ?\b(?:with(?:out)?|complicated by|causing|leading to|resulting in|presenting (?:as|with)|following|after"
    r"|in the (?:setting|context) of|in an? |based on|given|supported by|as evidenced by|because|requiring|status post)\b",
    re.I,
)
REASONING = re.compile(r"\. +(?=(?:The|This|These|It|She|He|His|Her|Given|Based|Supported|Plan|I|We)\b)")
HEDGE = re.compile(
    r"\b(?:or|vs|versus|differentials?|ddx|alternative(?:ly|s)?|rule out|r/o|also consider|could also)\b",
    re.I,
)
NEGATION = re.compile(r"\b(?:not|no|unlikely|ruled out|excluded|rule out|r/o|doubt)\b", re.I)
LIST = re.compile(r"[,;/\n+&|?]|\.\s|\s[-–—]\s|\b(?:and|or|vs|versus|plus|then)\b", re.I)
BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4"}


@cache
def _cues(name: str) -> list[Name]:
    return [stems(phrase) for phrase in split_list(table("cues")["diagnoses"][name])]


@cache
def _qualifiers() -> frozenset[str]:
    return frozenset(word for phrase in _cues("qualifier") for word in phrase)


def _name(text: str) -> Name:
    found = stems(text)
    named = []
    for before, word in zip(("", *found), found, strict=False):
        if word in ROMAN and before in ("type", "stage", "grade"):
            word = ROMAN[word]
        # The "A" of hemophilia A is no article.
        named.append("type-a" if word == "a" and before and before not in _qualifiers() - {"type"} else word)
    return tuple(named)


def _core(name: Name) -> Name:
    return tuple(word for word in name if word not in _qualifiers())


@cache
def _synonyms() -> dict[Name, tuple[Name, ...]]:
    groups = [tuple(map(_name, split_list(line))) for line in table("diagnoses")["same"]]
    return {name: group for group in groups for name in group}


def _known_in(name: Name) -> list[tuple[int, int]]:
    """Where the name holds that of a disease with synonyms, longest first and without overlap."""
    spans, start = [], 0
    while start < len(name):
        ends = range(min(len(name), start + LONGEST_NAME), start, -1)
        end = next((end for end in ends if name[start:end] in _synonyms()), None)
        spans += [(start, end)] if end else []
        start = end or start + 1
    return spans


def _wordings(name: Name) -> list[Name]:
    return [name] + [
        (*name[:start], *other, *name[end:]) for start, end in _known_in(name) for other in _synonyms()[name[start:end]]
    ]


def _same_word(one: str, other: str) -> bool:
    if one == other:
        return True
    shorter = min(len(one), len(other))
    # Hypo- and hyper-, micro- and macro- differ early in the word; slips of the pen mostly come later.
    return (
        shorter >= 4
        and one[:2] == other[:2]
        and OSA.distance(one, other) <= (shorter >= 5) + (shorter >= 9 and one[:4] == other[:4])
    )


def _covers(stated: Name, correct: Name, subtypes: bool) -> bool:
    for group in _cues("opposed"):
        if any(one in stated and other in correct and one not in correct for one, other in permutations(group, 2)):
            return False
    said, wanted = _core(stated), _core(correct) or correct
    if "".join(said) == "".join(wanted):
        return True
    extra = [word for word in said if not any(_same_word(word, each) for each in wanted)]
    if not all(any(_same_word(word, each) for each in stated) for word in wanted):
        return False
    return not extra or (subtypes and len(extra) <= MOST_EXTRA_WORDS and not {"non", "pseudo", "like"} & set(extra))


def _names(stated: str, correct: list[Name]) -> bool:
    name = _name(stated)
    if NEGATION.search(stated) or not name or len(name) > 4 * LONGEST_NAME:
        return False
    diseases = [name[start:end] for start, end in _known_in(name)]
    for wanted in correct:
        # A second disease beside the right one makes a list, even with no comma between them.
        others = [each for each in diseases if not any(set(_core(one)) & set(wanted) for one in _synonyms()[each])]
        if any(_covers(each, wanted, subtypes=not others) for each in _wordings(name)):
            return True
    return False


def _commits_to(claim: str, correct: list[Name], alongside: list[Name]) -> bool:
    """Whether the claim names the diagnosis, and nothing that the patient does not have."""
    asides = BRACKETS.findall(claim)
    if any(HEDGE.search(aside) and not _commits_to(aside, correct, alongside) for aside in asides):
        return False
    plain = BRACKETS.sub(" ", claim)
    if any(_covers(_name(plain), wanted, subtypes=False) for wanted in correct) and not NEGATION.search(plain):
        return True  # the name itself holds a comma or an "and"
    parts = [part for part in LIST.split(plain) if any(not word.isdigit() for word in _core(_name(part)))]
    right = [part for part in parts if _names(part, correct)]
    if not right and len(parts) == 1 and not _known_in(_name(plain)) and not NEGATION.search(plain):
        return len(asides) == 1 and _commits_to(asides[0], correct, alongside)
    return bool(right) and all(part in right or _names(part, alongside) for part in parts)


def is_right(stated: str, diagnosis: Diagnosis) -> bool:
    titles = [diagnosis.name, *diagnosis.also]
    titles = [part for title in titles for part in (BRACKETS.sub(" ", title), *BRACKETS.findall(title)[:1])]
    correct = list(dict.fromkeys(wording for title in titles for wording in _wordings(_name(title)) if wording))
    alongside = [wording for title in diagnosis.alongside for wording in _wordings(_name(title))]

    claim, *reasoning = REASONING.split(stated.strip(), maxsplit=1)
    if any(HEDGE.search(text) for text in reasoning):
        return False
    head, *causes = CAUSE.split(claim, maxsplit=1)
    if any(_covers(_name(claim), wanted, subtypes=False) for wanted in correct) and not NEGATION.search(claim):
        return True
    for index, part in enumerate([head, *causes]):
        main, *details = DETAIL.split(part, maxsplit=1)
        rest = " ".join([*details, *causes[index:]])
        if re.search(r"\b(?:vs|versus|differentials?|ddx)\b", " ".join(details), re.I) or re.search(r"[,;] or\b", rest):
            return False
        if index and (
            HEDGE.search(head) or LIST.search(DETAIL.split(head)[0].strip(" ,")) and len(_known_in(_name(head))) > 2
        ):
            return False
        if _commits_to(main, correct, alongside) or (details and _commits_to(part, correct, alongside)):
            return True
    return False
