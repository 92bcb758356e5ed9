"""Rewrites numbers that are spelt out, such as "forty-five", in figures."""

import re

from text_to_num import find_numbers

_SCALES = ("hundred", "thousand", "million", "billion")
_TOKEN = re.compile(r"\w+|[^\w\s-]| - ")


class _Token:
    """A word or a mark, as text2num asks for it."""

    def __init__(self, match: re.Match[str]) -> None:
        self.match = match

    def text(self) -> str:
        return self.match[0]

    def nt_separated(self, previous: "_Token") -> bool:
        return False

    def not_a_number_part(self) -> bool:
        # "A thirty second pause" is not the 32nd pause, and "O negative" starts with no zero.
        return self.match[0].lower() in ("second", "seconds", "o")


def cardinals_in_figures(text: str) -> str:
    """Returns the text with each cardinal number in figures. Ordinals and everything else stay as written."""
    tokens = [_Token(match) for match in _TOKEN.finditer(text)]
    for number in reversed(find_numbers(tokens, "en", 0)):
        # In "5 million" or "half a million", the word only scales what stands before it.
        is_only_a_scale = tokens[number.start].text().lower().removesuffix("s") in _SCALES
        if not (number.is_ordinal or is_only_a_scale):
            start, end = tokens[number.start].match.start(), tokens[number.end - 1].match.end()
            text = text[:start] + number.text + text[end:]
    return text
