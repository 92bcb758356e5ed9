"""Finds a model's quotation in the text that it is said to come from."""

import re
import unicodedata

from bedside.core.words import stems

_TOKEN = re.compile(r"[\u3400-\u9fff]|\d+(?:\.\d+)?|[^\W\d_\u3400-\u9fff]+")
_GAP = re.compile(r"\.\.\.")
_CLAUSE_END = re.compile(r"[;|()。，；]|[.,!?](?!\d)")
_NEGATION_BEFORE = re.compile(
    r"(?:\b(?:no|not|non|never|without|denie[sd]|negative|absen\w+)\b|n['’]t\b|[无未否没不])", re.I
)
_NEGATION_AFTER = re.compile(
    r"(?: (?:is|are|was|were))?[ :–-]*(?:not \w+|(?:none|no|absent|negative|denied)\b(?! \w))", re.I
)
_SIGN_BEFORE = re.compile(r"(?:[<>≤≥~±]=? ?|(?<!\w)[-−+.]|(?:\d+[/,:-])+)$")
_SIGN_AFTER = re.compile(r"(?:[/,:-]\d+(?:\.\d+)?)*(?: ?[%°])?\+*")
FEWEST_TELLING_WORDS = 3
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


def copied_from(quotation: str, source: str, stands_alone: bool = True) -> str | None:
    """Returns the source's own text for a quotation of consecutive words, or None if the source lacks them.

    The copy is widened where the cut would change its sense: over a negation in the same clause, and over a number's
    sign or other half. If it `stands_alone`, a word or two such as "normal" bring their whole clause with them.
    """
    wanted, found = _tokens(quotation), list(_TOKEN.finditer(source))
    words = ["".join(_tokens(each[0])) for each in found]
    starts = (place for place in range(len(words)) if words[place : place + len(wanted)] == wanted)
    if not wanted or (first := next(starts, None)) is None:
        return None
    start, end = found[first].start(), found[first + len(wanted) - 1].end()
    opening = max((mark.end() for mark in _CLAUSE_END.finditer(source, 0, start + 1) if mark.end() <= start), default=0)
    is_labelled_value = {word[0].isdigit() for word in wanted} == {True, False} and not wanted[0][0].isdigit()
    if stands_alone and len(wanted) < FEWEST_TELLING_WORDS and not is_labelled_value:
        closing = _CLAUSE_END.search(source, end)
        return source[opening : closing.start() if closing else len(source)].strip()
    if negation := _NEGATION_BEFORE.search(source, opening, start):
        start = source.rfind(" ", opening, negation.start()) + 1 or opening
    elif sign := _SIGN_BEFORE.search(source, opening, start):
        start = sign.start()
    if rest := _NEGATION_AFTER.match(source, end) or _SIGN_AFTER.match(source, end):
        end = rest.end()
    copy = source[start:end]
    return copy + ")" if copy.count("(") > copy.count(")") and source[end : end + 1] == ")" else copy
