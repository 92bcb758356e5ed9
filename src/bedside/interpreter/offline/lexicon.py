"""Finds known phrases in text: the longest first, and forgiving small typing errors."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bedside.catalog.vocabulary import cues
from bedside.core.words import Word, fold, stems, words
from bedside.interpreter.offline.embedder import is_everyday_word

SKIPPABLE = {"the", "a", "an", "any", "some", "ever", "exactly", "really", "actually", "just", "first", "all"}
SMALL_WORDS = frozenset({"the", "a", "an", "of", "to", "on", "in", "for", "with", "and"})
BREAK = re.compile(r"[,;!?()\[\]\n]|[.:]\s|\s[-–—]|—")
SHORTEST_CORRECTED = 6
WORDS_KEPT = 20_000

Meaning = tuple[str, str]
"""A class of phrase and an id within it, such as ("place", "knee")."""


class Span(NamedTuple):
    """A known phrase, or a single unknown word with no meanings."""

    words: tuple[Word, ...]
    meanings: tuple[Meaning, ...]

    @property
    def text(self) -> str:
        """The span's words in their plain spelling."""
        return " ".join(word.text for word in self.words)

    def ids(self, kind: str) -> list[str]:
        """Returns the ids of the span's meanings of one kind."""
        return [key for found, key in self.meanings if found == kind]


@dataclass(slots=True)
class _Node:
    next: dict[str, "_Node"] = field(default_factory=dict)
    entries: list[tuple[tuple[str, ...], Meaning]] = field(default_factory=list)


@cache
def _common() -> frozenset[str]:
    return frozenset(stem for word in cues("grammar")["common"] for stem in stems(word))


def telling(found: Iterable[Word]) -> frozenset[str]:
    """The stems of the words that carry content."""
    return frozenset(word.stem for word in found if len(word.text) > 2 and word.text.isalpha()) - _common()


@lru_cache(WORDS_KEPT)
def word_set(text: str) -> frozenset[str]:
    """The stems of a name, without the small words that a change of word order adds or drops."""
    return frozenset(stems(text)) - SMALL_WORDS


def unknown(spans: Iterable[Span]) -> frozenset[str]:
    """Returns the stems of the telling words that have no known meaning."""
    return telling(span.words[0] for span in spans if not span.meanings)


def _inflects(spelling: tuple[str, ...], meaning: Meaning) -> bool:
    """A verb's grammar is its meaning: "started" reports, and "start" orders."""
    if meaning[0] in ("verb", "link"):
        return False
    return meaning[0] != "cue" or not spelling[0].endswith(("ing", "ed"))


class Lexicon:
    """An index of phrases and their meanings."""

    def __init__(self, entries: Iterable[tuple[str, Meaning]], base: "Lexicon | None" = None) -> None:
        """Where a phrase of its own is as long as one of the base's, its own wins."""
        root = _Node()
        self._roots: list[_Node] = [root, *(base._roots if base else [])]
        spellings: dict[str, None] = {}
        for phrase, meaning in entries:
            node, parts = root, words(phrase)
            for word in parts:
                node = node.next.setdefault(word.stem, _Node())
                spellings[word.text] = None
            node.entries.append((tuple(word.text for word in parts), meaning))
        self._base: Lexicon = base or self
        self._spellings = list(spellings)
        self._stems = {fold(word)[1] for word in spellings}
        self._meant_by = lru_cache(WORDS_KEPT)(self._nearest)

    def scan(self, text: str) -> list[Span]:
        """Returns a text cut into spans: each longest known phrase, and each other word alone."""
        found = [self._corrected(word) for word in words(text)]
        spans, start = [], 0
        while start < len(found):
            matches = (match for root in self._roots for match in self._matches(root, found, start, ()))
            end, meanings = max(matches, key=lambda match: match[0], default=(start + 1, ()))
            spans.append(Span(tuple(found[start:end]), meanings))
            start = end
        return spans

    def _matches(
        self, node: _Node, found: Sequence[Word], at: int, spelt: tuple[str, ...], skipped: bool = False
    ) -> Iterator[tuple[int, tuple[Meaning, ...]]]:
        if node.entries and spelt and not skipped:
            # "Pulses" and "pulse" share a stem but not a meaning, so the very spelling goes first.
            exact = [meaning for spelling, meaning in node.entries if spelling == spelt]
            if meanings := exact or [meaning for spelling, meaning in node.entries if _inflects(spelling, meaning)]:
                yield at, tuple(dict.fromkeys(meanings))
        if at == len(found) or (spelt and BREAK.search(found[at].gap)):
            return
        word = found[at]
        if word.stem in node.next:
            yield from self._matches(node.next[word.stem], found, at + 1, (*spelt, word.text))
        if spelt and not skipped and (word.text in SKIPPABLE or word.text[0].isdigit()):
            yield from self._matches(node, found, at + 1, spelt, skipped=True)

    def _corrected(self, word: Word) -> Word:
        if len(word.text) < SHORTEST_CORRECTED or word.stem in self._stems or word.stem in self._base._stems:
            return word
        meant = self._base._meant_by(word.text)
        return word._replace(text=meant[1], stem=meant[0]) if meant else word

    def _nearest(self, text: str) -> tuple[str, str] | None:
        if not text.isalpha() or is_everyday_word(text):
            return None
        near = process.extract(text, self._spellings, scorer=OSA.distance, score_cutoff=1)
        # A first letter is rarely mistyped, and often turns the meaning around, as in "afebrile".
        choices = {fold(other)[1]: other for other, _, _ in near if other[0] == text[0]}
        return choices.popitem() if len(choices) == 1 else None
