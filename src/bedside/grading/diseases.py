"""Whether two names are of one disease, allowing for synonyms, qualifiers, subtypes and slips of the pen."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from itertools import permutations

from rapidfuzz.distance import OSA

from bedside.cases.vocabulary import cues, split_list, table, vocabulary
from bedside.cases.words import stems, words
from bedside.interpreter.offline.embedder import is_everyday_word

Name = tuple[str, ...]

MOST_EXTRA_WORDS = 4
LONGEST_NAME = 8
ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4"}
LATIN_PLURAL = re.compile(r"(?<=[a-z]{4})oses\b", re.I)
LOOKALIKE = {"non", "pseudo", "like"}


@cache
def _cues(name: str) -> list[Name]:
    return [stems(phrase) for phrase in cues("diagnoses")[name]]


@cache
def _qualifiers() -> frozenset[str]:
    return frozenset(word for phrase in _cues("qualifier") for word in phrase)


@cache
def _equivalents() -> dict[str, str]:
    return {word: group[0] for group in _cues("equivalent") for word in group}


def name_of(text: str) -> Name:
    found, named = stems(LATIN_PLURAL.sub("osis", text)), []
    for before, word in zip(("", *found), found, strict=False):
        word = ROMAN.get(word, word) if before else word
        is_letter = word == "a" and before and (before == "type" or before not in _qualifiers())
        named.append("A" if is_letter else _equivalents().get(word, word))  # the "A" of hemophilia A is no article
    return tuple(named)


def core(name: Name) -> Name:
    return tuple(word for word in name if word not in _qualifiers())


@cache
def _synonyms() -> dict[Name, tuple[Name, ...]]:
    groups = [tuple(map(name_of, split_list(line))) for line in table("diagnoses")["same"]]
    listed = {name: (name,) for disease, forms in _variants() for name in (disease, *forms)}
    return listed | {name: group for group in groups for name in group}


@cache
def _variants() -> list[tuple[Name, list[Name]]]:
    lines = (line.split(":") for line in table("diagnoses")["variants"])
    return [(name_of(disease), list(map(name_of, split_list(forms)))) for disease, forms in lines]


def _gist(name: Name) -> frozenset[str]:
    return frozenset(name).difference(*_cues("empty"))


@cache
def _by_gist() -> dict[frozenset[str], tuple[Name, ...]]:
    """So that "Gorlin's disease" finds "Gorlin syndrome", unless the word matters, as it does for Cushing."""
    groups: dict[frozenset[str], set[tuple[Name, ...]]] = defaultdict(set)
    for name, group in _synonyms().items():
        groups[_gist(name)].add(group)
    return {gist: found.pop() for gist, found in groups.items() if len(found) == 1}


def is_listed(name: Name) -> bool:
    return name in _synonyms()


def known_in(name: Name) -> list[tuple[int, int]]:
    """Where the name holds that of a listed disease, longest first and without overlap."""
    spans, start = [], 0
    while start < len(name):
        ends = range(min(len(name), start + LONGEST_NAME), start, -1)
        end = next((end for end in ends if name[start:end] in _synonyms()), None)
        spans += [(start, end)] if end else []
        start = end or start + 1
    return spans


def _stands_alone(synonym: Name) -> bool:
    """False of "classic hemophilia", which without its qualifier would be another listed disease."""
    return core(synonym) not in _synonyms() or core(synonym) in _synonyms()[synonym]


def wordings(name: Name) -> list[Name]:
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


def opposed(stated: Name, correct: Name) -> bool:
    mine, theirs = ({word for word in name if word.isdigit()} for name in (stated, correct))
    if mine and theirs and not mine & theirs:
        return True
    pairs = (pair for group in _cues("opposed") for pair in permutations(group, 2))
    return any(
        one in stated and other in correct and one not in correct and other not in stated for one, other in pairs
    )


def extra_words(stated: Name, correct: Name) -> list[str] | None:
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
def diseases_with_form(name: Name) -> list[Name]:
    """The diseases of which this is a recognised form: psoriasis, for guttate psoriasis."""
    names = wordings(name)
    parents = [disease for disease, forms in _variants() if any(form in names for form in forms)]
    return [wording for disease in parents for wording in wordings(disease)]


def plainer_names(name: Name) -> list[Name]:
    """The disease of which this is a form, whether listed as one or just described ("equestrian chilblains")."""
    plainer = list(diseases_with_form(name))
    for start, end in known_in(name)[:1] if not is_listed(name) else ():
        disease, before, after = name[start:end], name[:start], name[end:]
        if set(before) & {word for phrase in _cues("essential") for word in phrase} or LOOKALIKE & set(name):
            break
        caused = before[-1:] in _cues("caused")  # "drug-induced pemphigoid"
        # Where a disease's forms are listed, one that is not among them may be quite another matter.
        names = wordings(disease)
        has_forms = any(listed in names for listed, _ in _variants())
        described = caused or not core(before) or (len(core(before)) <= 2 and not has_forms)
        if described and (not core(after) or after[:1] in _cues("placed")):  # "melanoma of the back"
            plainer += [*names, *diseases_with_form(disease)]
    return plainer


def _is_subtype(stated: Name, wanted: Name) -> bool:
    extra = extra_words(stated, wanted)
    if any(word in wanted and word not in stated for group in _cues("opposed") for word in group):
        return False  # gummatous syphilis is no subtype of primary syphilis
    if not extra or len(extra) > MOST_EXTRA_WORDS or LOOKALIKE & set(extra):
        return False
    # A listed disease is its own thing unless it is listed as a form: heat stroke is no stroke, and a
    # second disease beside the right one makes a list even with no comma between them.
    for disease in (stated[start:end] for start, end in known_in(stated)):
        names = [*_synonyms()[disease], *diseases_with_form(disease)]
        if not any(set(core(name)) <= set(wanted) for name in names):
            return False
    return True


def is_named(stated: Name, correct: list[Name]) -> bool:
    """Whether the stated name is one of the correct ones, or a subtype of one."""
    if not stated or len(stated) > 4 * LONGEST_NAME:
        return False
    if set(diseases_with_form(stated)) & set(correct):
        return True
    same = wordings(stated)
    return any(
        _is_subtype(stated, wanted) or any(extra_words(each, wanted) == [] for each in same) for wanted in correct
    )


@cache
def _usual_words() -> set[str]:
    anatomy = {stem for place in vocabulary().places.values() for word in place.words for stem in stems(word)}
    return anatomy.union(*_cues("essential"))


def shares_rare_words(stated: str, correct: str) -> bool:
    """For an eponym or a long description that no list has: "Henoch-Schönlein purpura" and "... vasculitis"."""
    said, name = name_of(stated), name_of(correct)
    if any(core(name[start:end]) == core(name) for start, end in known_in(name)) or opposed(said, name):
        return False
    rare = [word.stem for word in words(correct) if not is_everyday_word(word.text) and word.stem not in _usual_words()]
    shared = [word for word in rare if any(_same_word(word, each) for each in said)]
    if len(shared) < 2 or shared[0] != core(name)[0] or len(said) > LONGEST_NAME:
        return False
    numbers = [{word for word in each if word.isdigit() or len(word) == 1} for each in (said, name)]
    # A listed disease is held to more: herpes simplex keratitis is not herpes zoster keratitis.
    return numbers[0] == numbers[1] and (not known_in(said) or tuple(shared[:2]) == core(name)[:2])
