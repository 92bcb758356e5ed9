"""Recognises a point, a record or a case's own order by groups of words, helped by likeness to examples."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from bedside.cases.episode import Wording
from bedside.cases.vocabulary import split_list, table, vocabulary
from bedside.cases.words import stems
from bedside.worlds.authored.matching.embedder import similarity
from bedside.worlds.authored.matching.pieces import order_lexicon

ALIKE = 0.7
"""For a wording with examples and no words."""
EXCUSES_A_GROUP = 0.6
_CLAUSE = re.compile(r"[,;:.!?—–()]| - |\b(?:and|but|so|because|since|as|until|while|which|if|even)\b", re.I)
_REFERS_BACK = re.compile(r" (?:it|them|that|those|these|this) ")


@lru_cache(maxsize=5000)
def _stemmed(text: str) -> str:
    """Its stems, and then @id for each order that it names and each class of that."""
    named = (key for span in order_lexicon().scan(text) for key in span.ids("order"))
    classes = (f"@{each}" for key in named for each in vocabulary().classes(key))
    return f" {' '.join([*stems(text), *classes])} "


def _phrases(group: str) -> list[str]:
    shared = table("talk")["groups"]
    listed = split_list(group)
    return [
        each
        for phrase in listed
        for each in (split_list(shared[phrase[1:]]) if phrase[1:] in shared and phrase[0] == "@" else [phrase])
    ]


@cache
def _pattern(group: str, gap: int = 2) -> re.Pattern[str]:
    forms = ([phrase] if phrase.startswith("@") else stems(phrase) for phrase in _phrases(group))
    between = rf"(?: \S+){{0,{gap}}}? "
    return re.compile(rf" (?:{'|'.join(between.join(map(re.escape, form)) for form in forms if form) or '(?!)'})(?= )")


def _is_against(clause: str) -> bool:
    """ "Don't stop" is for."""
    stemmed = re.sub(r" (?:right|straight) away(?= )", "", clause)
    found = _pattern(table("talk")["cues"]["against"], 0).findall(stemmed)
    strong = [word for word in found if word not in (" off", " away", " asid")]
    return bool(len(strong or found[:1]) % 2)


class Recogniser:
    def __init__(self, wording: Wording, examples: Sequence[str]) -> None:
        self._groups = [_pattern(group) for group in wording.words]
        self._stance = wording.stance
        self._examples = examples

    @property
    def may_span_sentences(self) -> bool:
        return len(self._groups) > 1

    def finds(self, text: str) -> bool:
        if not self._groups:
            return self._likeness(text) >= ALIKE
        key, *others = (bool(group.search(_stemmed(text))) for group in self._groups)
        if not key or not self._has_stance(text):
            return False
        return all(others) or (others.count(False) == 1 and self._likeness(text) >= EXCUSES_A_GROUP)

    def _likeness(self, text: str) -> float:
        return max((similarity(text, example) for example in self._examples), default=0)

    def _has_stance(self, text: str) -> bool:
        if not self._stance:
            return True
        clauses = [_stemmed(clause) for clause in _CLAUSE.split(text) if clause.strip()]
        naming = [index for index, clause in enumerate(clauses) if self._groups[0].search(clause)]
        if self._stance == "for":
            return not naming or not all(_is_against(clauses[index]) for index in naming)
        # "The ibuprofen is hurting your kidneys, so stop it."
        later = [clause for clause in clauses[naming[0] + 1 :] if _REFERS_BACK.search(clause)] if naming else []
        return any(map(_is_against, [*(clauses[index] for index in naming), *later]))
