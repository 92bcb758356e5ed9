"""Words in a form that survives case, accents, British spelling and inflection."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import snowballstemmer

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?|\d+(?:[.,]\d+)*")
_GREEK = str.maketrans({"α": "alpha", "β": "beta", "γ": "gamma"})
_BRITISH = [
    (re.compile(pattern), american)
    for pattern, american in [
        (r"(?<=\w)ae(?=\w\w)|^oe(?=\w\w)|(?<=\w)oe(?=a|t\w|l\w)", "e"),
        (r"(?<=\w{3})our(?=$|s$|ed$|al$|less$)", "or"),
        (r"(?<=\w{3})is(?=e$|ed$|ing$|ation)", "iz"),
        (r"(?<=\w\w[tb])re(?=s?$)", "er"),
    ]
]
_CLIPPED = {"ab": "antibody", "abs": "antibodies", "bili": "bilirubin", "hx": "history", "sx": "symptoms"}
_POSSESSIVES = {"the", "your", "his", "her", "their", "my", "our", "its"}


class Word(NamedTuple):
    """A word of a text: its plain spelling, its stem, where it stands, and the characters before it."""

    text: str
    stem: str
    start: int
    end: int
    gap: str
    """The spaces and punctuation in front of it."""


@lru_cache(maxsize=100_000)
def fold(word: str) -> tuple[str, str]:
    """Returns a word's plain spelling and its stem."""
    decomposed = unicodedata.normalize("NFKD", word.lower().translate(_GREEK))
    plain = re.sub(r"['’]s$|['’]|[\u0300-\u036f]", "", decomposed)
    if plain in _POSSESSIVES:
        return "the", "the"
    plain = _CLIPPED.get(plain, plain)
    for pattern, american in _BRITISH:
        plain = pattern.sub(american, plain)
    # The stemmer would make "hepatitis" the same word as "hepatic", and "medical" the same as "medication".
    if plain.endswith("itis") or plain == "medical":
        return plain, plain
    if len(plain) > 3 and plain.endswith("s") and not re.search("[aeiouy]", plain[:-2]):
        return plain, str(snowballstemmer.stemmer("english").stemWord(plain.removesuffix("s")))
    return plain, str(snowballstemmer.stemmer("english").stemWord(plain))


@lru_cache(maxsize=64)  # several lexicons scan a text in turn
def words(text: str) -> Sequence[Word]:
    """Returns the words of a text, in order."""
    found, end = [], 0
    for match in _WORD.finditer(text):
        found.append(Word(*fold(match[0]), match.start(), match.end(), text[end : match.start()]))
        end = match.end()
    return found


def stems(text: str) -> tuple[str, ...]:
    """Returns the stem of each word in a text."""
    return tuple([fold(word)[1] for word in _WORD.findall(text)])


def counted(number: int, noun: str) -> str:
    """Returns "1 case" or "1,200 cases", for a noun whose plural ends in s."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
