"""Finds a rubric item in the source, word for word."""

import re

_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")
_MARKER = r"(?:[^\w\n<>≤≥]|_)*(?:\w{1,2}[.)] |\d{1,2} (?=[A-Z]))?(?:[^\w\n<>≤≥]|_)*"
_MAY_PRECEDE = re.compile(rf"(?:^|\n|(?<!e\.g)(?<!i\.e)(?<!vs)[.?!] |[:;|] | [-/] ){_MARKER}$")
_SCORE = r"(?:[^\w\n%]|_|\d{1,2}(?![\d.]*\d)|(?:yes|no|not|done|y|n|pts?|points?)\b)*+"
_MAY_FOLLOW = re.compile(rf"""["']?(?:[.?!;](?:\s|$)| [|/] |{_SCORE}(?:\n|$|\|))""", re.I)
CONTEXT = 200


def as_written(item: str, source: str) -> str | None:
    """The source's own words, if the item is a whole sentence, cell or entry of it.

    A part will not do: "give nitrates" is in "Does not give nitrates".
    """
    words = item.translate(_STRAIGHT).strip(" \n.;:").split()
    if not any(map(str.isalpha, item)):
        return None
    text = source.translate(_STRAIGHT)
    for found in re.finditer(r"(?<!\w)" + r"\s+".join(map(re.escape, words)) + r"(?!\w|\.\d)", text, re.I):
        before = text[max(0, found.start() - CONTEXT) : found.start()]
        if _MAY_PRECEDE.search(before) and _MAY_FOLLOW.match(text, found.end()):
            return " ".join(source[found.start() : found.end()].split())
    return None
