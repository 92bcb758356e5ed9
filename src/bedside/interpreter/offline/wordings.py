"""Recognises a point, a record or a case's own order by groups of words, helped by likeness to examples."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from bedside.cases.talk import TalkingPoint, Wording
from bedside.catalog.vocabulary import split_list, table, vocabulary
from bedside.core.words import stems
from bedside.interpreter.offline.embedder import similarity
from bedside.interpreter.offline.pieces import order_lexicon

SWAP = re.compile(r"\b(?:switch|change|swap|replace)(?: from)? ((?:[\w-]+ ){0,3}?[\w-]+) (?:to|with|for)\b", re.I)
PARTICLES = (" off", " away", " asid")
ALIKE = 0.7
"""For a wording with examples and no words."""
EXCUSES_A_GROUP = 0.75
SAME_SENSE = 0.9
"""For a point. Opposite advice is often more alike than the bars above."""
_CLAUSE = re.compile(r"([,;:.!?—–()]| - |\b(?:and|but|so|because|since|as|until|while|which|if|even)\b)", re.I)
_STANDS_ALONE = re.compile(
    r"\b(?:i|you|we|he|she|it|they|is|are|take|use|start|keep|continue|give|call|switch|go|come|do|let|make|try|stay|get"
    r"|need|please|then|only|just|instead|carry|stick|finish|begin|drink|eat|see|have|bring|put)\b",
    re.I,
)
_NEEDLESS = re.compile(r" (?:not|isnt|arent|wont|no)(?: \S+)? (?:need|necessari|requir|help|safe|option|good)| off ")
_SPEAKS_OF = re.compile(r"\W*\w{3,}ing\b[^,;:.]* (?:would|is|will)\b", re.I)
_REFERS_BACK = re.compile(
    r" (?:stop|hold|skip|avoid|quit|paus|drop|take|use|leav|put|throw|off|give|discontinu)"
    r"(?: \S+){0,2} (?:it|them|that|those|these|both) "
)


@lru_cache(maxsize=5000)
def _stemmed(text: str) -> str:
    """Returns a text's stems, and then @id for each order that it names and each class of that."""
    named = (key for span in order_lexicon().scan(text) for key in span.ids("order"))
    classes = (f"@{each}" for key in named for each in vocabulary().classes(key))
    return f" {' '.join([*stems(text), *classes])} "


def phrases_of(group: str) -> list[str]:
    """The phrases of one of an author's groups, with those of any shared group that it names."""
    shared = table("talk")["groups"]
    listed = split_list(group)
    return [
        each
        for phrase in listed
        for each in (split_list(shared[phrase[1:]]) if phrase[1:] in shared and phrase[0] == "@" else [phrase])
    ]


@cache
def _pattern(group: str, gap: int = 2) -> re.Pattern[str]:
    forms = ([phrase] if phrase.startswith("@") else stems(phrase) for phrase in phrases_of(group))
    between = rf"(?: \S+){{0,{gap}}}? "
    return re.compile(rf" (?:{'|'.join(between.join(map(re.escape, form)) for form in forms if form) or '(?!)'})(?= )")


def _negations(clause: str) -> int:
    """Counts a clause's negations.

    In "do not hold or skip it", the two verbs are one, and so are both words of "throw it away".
    """
    stemmed = re.sub(r" (?:right|straight) away(?= )", "", clause)
    stops = _pattern(table("talk")["cues"]["stop"], 0).finditer(stemmed)
    words = [found[0] for found in stops if not stemmed.endswith(" or", 0, found.start())]
    return _nots(stemmed) + len([word for word in words if word not in PARTICLES]) or len(words[:1])


def _nots(clause: str) -> int:
    return len(_pattern(table("talk")["cues"]["not"], 0).findall(clause.replace(" no wonder ", " ")))


class _Clause(NamedTuple):
    stems: str
    is_against: bool
    continues_negation: bool
    """Whether it is against only as a later entry of a list."""
    is_condition: bool


def _clauses(text: str) -> list[_Clause]:
    """Returns a text's clauses, each with its stance. "Don't stop" is for, and "stop X and Y" is against both."""
    found: list[_Clause] = []
    swap = SWAP.search(text)
    is_refused = swap and _nots(_stemmed(_CLAUSE.split(text[: swap.start()])[-1]))
    parts = _CLAUSE.split(text if is_refused else SWAP.sub(r"stop \1; take", text))
    for joint, clause in zip(["", *map(str.lower, parts[1::2])], parts[::2], strict=True):
        if clause.strip():
            negations = _negations(stemmed := _stemmed(clause))
            if found and joint in (",", "and") and not negations and not _STANDS_ALONE.search(clause):
                found.append(found[-1]._replace(stems=stemmed, continues_negation=found[-1].is_against))
            else:
                found.append(_Clause(stemmed, bool(negations % 2), False, joint == "if"))
    return found


class Recogniser:
    """Finds a record or an order by its wording."""

    _alike, _excuses_a_group = ALIKE, EXCUSES_A_GROUP

    def __init__(self, wording: Wording, examples: Sequence[str]) -> None:
        self._groups = [_pattern(group) for group in wording.words]
        self._barred = _pattern(wording.but_not or "", 0)
        self._stance = wording.stance
        self._examples = examples

    def finds(self, text: str) -> bool:
        """Returns whether a text has the wording's groups of words, or is close enough to one of its examples."""
        if self._barred.search(_stemmed(text)):
            return False
        if not self._groups:
            return self._likeness(text) >= self._alike
        key, *others = found = [bool(group.search(_stemmed(text))) for group in self._groups]
        if (self._stance and not (key and self._has_stance(text))) or found.count(False) > min(1, len(others)):
            return False
        return all(found) or self._likeness(text) >= self._excuses_a_group

    def _likeness(self, text: str) -> float:
        """Embeddings hardly notice a "not", so only examples that agree about it count."""
        negative = bool(_negations(_stemmed(text)))
        agreeing = (example for example in self._examples if bool(_negations(_stemmed(example))) == negative)
        return max((similarity(text, example) for example in agreeing), default=0)

    def _advises(self, clause: str, against: bool) -> bool:
        """A "not" that comes after the thing is mostly about something else: "tests to stop a bigger stroke"."""
        found = self._groups[0].search(clause)
        if not against or not found or "@" in found[0] or not _negations(clause):
            return not against
        return not _negations(clause[: found.end()] + " ") % 2 and not _NEEDLESS.search(clause, found.end())

    def _has_stance(self, text: str) -> bool:
        clauses = [(clause.stems, clause.is_against) for clause in _clauses(text)]
        naming = [index for index, (clause, _) in enumerate(clauses) if self._groups[0].search(clause)]
        if self._stance == "for":
            return not naming or any(self._advises(*clauses[index]) for index in naming)
        # "The ibuprofen is hurting your kidneys, so stop it."
        later = (
            [against for clause, against in clauses[naming[0] + 1 :] if _REFERS_BACK.search(clause)] if naming else []
        )
        return any(clauses[index][1] for index in naming) or any(later)


class PointRecogniser(Recogniser):
    """Finds a point. Where the sense may have been turned around, it is not found."""

    _alike = _excuses_a_group = SAME_SENSE

    def __init__(self, point: TalkingPoint) -> None:
        super().__init__(point, point.like)
        self.may_span_sentences = len(point.words) > 1 or point.stance == "against"
        phrases = (phrase for group in point.words for phrase in phrases_of(group) if not phrase.startswith("@"))
        self._negative_phrases = [_pattern(phrase) for phrase in phrases if _negations(f" {' '.join(stems(phrase))} ")]
        # What the author's own examples negate, or what is to be advised against, is meant to be negated.
        free = self._groups if point.stance != "against" else []
        self._affirmed = [group for group in free if not any(self._negates(text, group) for text in point.like)]

    def is_made_in(self, *sentences: str) -> bool:
        """Whether these sentences make the point between them."""
        if not self.finds(" ".join(sentences)):
            return False
        # "Stopping it would be silly" speaks of the advice, and does not give it.
        if self._stance and any(
            _SPEAKS_OF.match(each) and self._groups[0].search(_stemmed(each)) for each in sentences
        ):
            return False
        return not any(self._negates(sentence, group) for sentence in sentences for group in self._affirmed)

    def _negates(self, sentence: str, group: re.Pattern[str]) -> bool:
        """Whether the group is first named under a "not" that is no part of the author's phrases."""
        for clause in _clauses(sentence):
            if found := group.search(clause.stems):
                rest = clause.stems
                for own in (each for listed in self._groups for each in listed.finditer(clause.stems)):
                    if self._holds_own_negation(own[0]):
                        rest = rest[: own.start()] + " " * len(own[0]) + rest[own.end() :]
                negations = _negations(rest[: found.start()] + " ") + _nots(rest[found.start() :])
                continues = clause.continues_negation and not self._holds_own_negation(_stemmed(sentence))
                is_negated = negations % 2 or _NEEDLESS.search(rest, found.end()) or continues
                return bool(is_negated) and not clause.is_condition
        return False

    def _holds_own_negation(self, matched: str) -> bool:
        return any(phrase.search(f"{matched} ") for phrase in self._negative_phrases)


@lru_cache(maxsize=2000)
def recogniser_of(point: TalkingPoint) -> PointRecogniser:
    """Returns a point's recogniser, which the variants of a case share."""
    return PointRecogniser(point)
