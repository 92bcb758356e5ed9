"""Whether two names are of one disease, allowing for synonyms, qualifiers, subtypes and slips of the pen."""

import re
from collections import defaultdict
from collections.abc import Container
from functools import cache, lru_cache
from itertools import pairwise, permutations

from rapidfuzz.distance import OSA

from bedside.catalog.vocabulary import cues, split_list, table, vocabulary
from bedside.core.words import stems

DiseaseName = tuple[str, ...]

MOST_EXTRA_WORDS = 4
LONGEST_NAME = 8
ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4"}
LATIN_PLURAL = re.compile(r"(?<=[a-z]{4})oses\b", re.I)
LOOKALIKE = {"pseudo", "like"}
DISEASE_WORD = re.compile(r"(?:itis|osi|oma|emia|pathi|syndrom|diseas|disord|fractur)$")
"""Of a stem."""
MEASURE = re.compile(r"\d|\b[A-Z]{2,}\b|(?i:\bnon-?\w)")


@cache
def _cues(name: str) -> list[DiseaseName]:
    return [stems(phrase) for phrase in cues("diagnoses")[name]]


@cache
def _qualifiers() -> frozenset[str]:
    return frozenset(word for phrase in _cues("qualifier") for word in phrase)


@cache
def _equivalents() -> dict[str, str]:
    return {word: group[0] for group in _cues("equivalent") for word in group}


@lru_cache(maxsize=20_000)
def name_of(text: str) -> DiseaseName:
    """Returns a disease's name as stems, in the form in which names are compared."""
    found, named = stems(LATIN_PLURAL.sub("osis", text)), []
    for before, word in zip(("", *found), found, strict=False):
        if before in ("stage", "grade"):
            word = ROMAN.get(word.rstrip("abc"), word)
        word = ROMAN.get(word, word) if before else word
        is_letter = word == "a" and before and (before == "type" or before not in _qualifiers())
        named.append("A" if is_letter else _equivalents().get(word, word))  # the "A" of hemophilia A is no article
    return tuple(named)


def core(name: DiseaseName) -> DiseaseName:
    """Returns a name without its qualifiers, such as "acute"."""
    return tuple(word for word in name if word not in _qualifiers())


@cache
def _synonyms() -> dict[DiseaseName, tuple[DiseaseName, ...]]:
    groups = [tuple(map(name_of, split_list(line))) for line in table("diagnoses")["same"]]
    listed = {name: (name,) for disease, forms in _variants() for name in (disease, *forms)}
    return listed | {name: group for group in groups for name in group}


@cache
def _variants() -> list[tuple[DiseaseName, list[DiseaseName]]]:
    lines = (line.split(":") for line in table("diagnoses")["variants"])
    return [(name_of(disease), list(map(name_of, split_list(forms)))) for disease, forms in lines]


def _gist(name: DiseaseName) -> frozenset[str]:
    return frozenset(name).difference(*_cues("empty"))


@cache
def _by_gist() -> dict[frozenset[str], tuple[DiseaseName, ...]]:
    """Returns groups of synonyms by their gist, so that "Gorlin's disease" finds "Gorlin syndrome".

    A gist that two groups share, as for Cushing, is left out.
    """
    groups: dict[frozenset[str], set[tuple[DiseaseName, ...]]] = defaultdict(set)
    for name, group in _synonyms().items():
        groups[_gist(name)].add(group)
    return {gist: found.pop() for gist, found in groups.items() if len(found) == 1}


def is_listed(name: DiseaseName) -> bool:
    """Returns whether a name is in the catalogue's list of diseases."""
    return name in _synonyms()


def known_in(name: DiseaseName) -> list[tuple[int, int]]:
    """Returns the spans of a name that are listed diseases, taking the longest first and without overlap."""
    spans, start = [], 0
    while start < len(name):
        ends = range(min(len(name), start + LONGEST_NAME), start, -1)
        end = next((end for end in ends if name[start:end] in _synonyms()), None)
        spans += [(start, end)] if end else []
        start = end or start + 1
    return spans


def _stands_alone(synonym: DiseaseName) -> bool:
    """Returns false for a synonym such as "classic hemophilia", which without its qualifier is another listed
    disease.
    """
    return core(synonym) not in _synonyms() or core(synonym) in _synonyms()[synonym]


@lru_cache(maxsize=10_000)
def wordings(name: DiseaseName) -> list[DiseaseName]:
    """Returns a name, and each way to write it with a listed synonym."""
    found = [name, *filter(_stands_alone, _by_gist().get(_gist(name), ()))]
    for start, end in known_in(name):
        found += [
            (*name[:start], *other, *name[end:]) for other in _synonyms()[name[start:end]] if _stands_alone(other)
        ]
    return list(dict.fromkeys(found))


def _same_word(one: str, other: str) -> bool:
    shorter = min(len(one), len(other))
    if shorter < 4 or one[0] != other[0] or not (one + other).isalpha():
        return one == other
    if frozenset([one]) in _by_gist() and frozenset([other]) in _by_gist():
        return one == other  # rubella is no slip for rubeola
    # Micro- and macro-, hypo- and hyper- differ early in the word; slips of the pen mostly come later.
    slips = (one[:3] == other[:3]) + (shorter >= 11 and one[:4] == other[:4])
    return OSA.distance(one, other) <= max(slips, shorter >= 8 and "cr" not in (one[2:4], other[2:4]))


def opposed(stated: DiseaseName, correct: DiseaseName) -> bool:
    """Returns whether two names conflict in a number or in a pair of opposites, such as left and right."""
    mine, theirs = ({word for word in name if word.isdigit()} for name in (stated, correct))
    if mine and theirs and not mine & theirs:
        return True
    pairs = (pair for group in _cues("opposed") for pair in permutations(group, 2))
    return any(
        one in stated and other in correct and one not in correct and other not in stated for one, other in pairs
    )


def extra_words(stated: DiseaseName, correct: DiseaseName) -> list[str] | None:
    """What the stated name adds to the correct one, or None if it does not hold all of it."""
    said, wanted = core(stated), core(correct) or correct
    if opposed(stated, correct):
        return None
    if "".join(said) == "".join(wanted):
        return []
    if not all(any(_same_word(word, each) for each in stated) for word in wanted):
        return None
    return [word for word in said if not any(_same_word(word, each) for each in wanted)]


@lru_cache(maxsize=10_000)
def diseases_with_form(name: DiseaseName) -> list[DiseaseName]:
    """The diseases of which this is a recognised form: psoriasis, for guttate psoriasis."""
    names = wordings(name)
    parents = [disease for disease, forms in _variants() if any(form in names for form in forms)]
    return [wording for disease in parents for wording in wordings(disease)]


def _is_described(stated: DiseaseName, wanted: DiseaseName, shown: Container[str]) -> bool:
    extra = extra_words(stated, wanted)
    if any(word in wanted and word not in stated for group in _cues("opposed") for word in group):
        return False  # gummatous syphilis is no subtype of primary syphilis
    if not extra or len(extra) > MOST_EXTRA_WORDS or LOOKALIKE & set(extra):
        return False
    excluded = [following for word, following in pairwise(stated) if word == "non"]
    if set(excluded) & set(wanted) or not all(
        word in shown or word in ("non", *excluded) or word[0].isdigit() for word in extra
    ):
        return False
    # A listed disease is its own thing: heat stroke is no stroke, and a second disease beside the right one makes
    # a list even with no comma between them.
    diseases = (stated[start:end] for start, end in known_in(stated))
    return all(any(set(core(name)) <= set(wanted) for name in _synonyms()[disease]) for disease in diseases)


def is_named(stated: DiseaseName, correct: list[DiseaseName], shown: Container[str] = ()) -> bool:
    """Whether the stated name is one of the correct ones, with only harmless words added.

    Those are qualifiers, and a few of the words that are `shown` in the encounter. Any other may make a claim that
    the case does not bear out.
    """
    if not stated or len(stated) > 4 * LONGEST_NAME:
        return False
    same = wordings(stated)
    return any(
        _is_described(stated, wanted, shown) or any(extra_words(each, wanted) == [] for each in same)
        for wanted in correct
    )


@cache
def _anatomy() -> set[str]:
    return {stem for place in vocabulary().places.values() for word in place.words for stem in stems(word)}


def diseases_in(name: DiseaseName) -> list[DiseaseName]:
    """The listed diseases that a name holds or, if it holds none, itself if it has the form of a disease's name."""
    listed = [name[start:end] for start, end in known_in(name)]
    return listed or ([name] if any(DISEASE_WORD.search(word) for word in name) else [])


def is_complication(disease: DiseaseName) -> bool:
    """Whether it is a state that many diseases bring about, and so no rival of the one that it is said to come with."""
    return any(set(core(name)) <= set(disease) for listed in _cues("complication") for name in wordings(listed))


def is_only_qualifier(text: str) -> bool:
    """Whether a few words give only a side, site, stage, grade or score."""
    name = name_of(text)
    if len(core(name)) > MOST_EXTRA_WORDS + 2 or diseases_in(name):
        return False
    return set(core(name)) <= _anatomy() or bool(MEASURE.search(text))


def _names_in(name: DiseaseName) -> set[DiseaseName]:
    """Every name of each listed disease in this one."""
    return {each for start, end in known_in(name) for each in wordings(name[start:end])}


def _holds_form_of(one: DiseaseName, other: DiseaseName) -> bool:
    """Whether a disease in the one is a disease in the other, or a form of it."""
    own = _names_in(one)
    return bool(own.union(*map(diseases_with_form, own)) & _names_in(other))


def is_akin(stated: DiseaseName, correct: list[DiseaseName]) -> bool:
    """Whether a name that is not one of the correct ones might yet be accepted for them."""
    if opposed(stated, correct[0]):
        return False
    if any(_holds_form_of(stated, name) or _holds_form_of(name, stated) for name in correct):
        return True
    if is_listed(stated) and any(map(is_listed, correct)):  # two entries in the table are two diseases
        return any(set(core(stated)) <= set(name) for name in correct)
    return any(
        _same_word(one, other) for one in set(core(stated)) - _anatomy() for name in correct for other in core(name)
    )
