"""Finds a model's quotation in the text that it is said to come from."""

import re
import unicodedata

from bedside.core.words import stems

_TOKEN = re.compile(r"[\u3400-\u9fff]|\d+(?:\.\d+)?|[^\W\d_\u3400-\u9fff]+")
_GAP = re.compile(r"\.\.\.")
_EMPTY_WORDS = frozenset(
    stems(
        "a an the and or of to in on at for with is are was be it this that i you we he she me do did will am s t ll m"
    )
)


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold())


def has_words(text: str) -> bool:
    """Returns whether a text has anything that could be quoted."""
    return bool(_TOKEN.search(text))


def is_quoted_from(quotation: str, source: str) -> bool:
    """Returns whether the source has the quotation's words in order, whatever their case and punctuation.

    An ellipsis may stand for some that are left out.
    """
    parts = [tokens for part in _GAP.split(unicodedata.normalize("NFKC", quotation)) if (tokens := _tokens(part))]
    text, position = f" {' '.join(_tokens(source))} ", 0
    for tokens in parts:
        phrase = f" {' '.join(tokens)}"
        # "The" is in every turn, and shows nothing.
        trivial = len(tokens) < 3 and set(stems(phrase)) <= _EMPTY_WORDS
        if trivial or (position := text.find(f"{phrase} ", position)) < 0:
            return False
        position += len(phrase)
    return bool(parts)
