"""Cleans teaching material of markup and OCR damage, and cuts it into passages."""

import html
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from bedside.formats.tables import labelled, pipe_rows

LONGEST_PASSAGE = 400

_HTML_TABLE = re.compile(r"<table\b(?:[^<]|<(?!/?table\b))*+</table>", re.I)
_STRUCK = re.compile(r"(?<!~)~~(?!~)(?:[^~]|~(?!~))*+~~|<(s|del|strike)>(?:[^<]|<(?!/?\1>))*+</\1>", re.I)
_UNSEEN = re.compile(r"<!--(?:(?!<!--|-->).)*+-->|<(script|style)\b(?:[^<]|<(?!/?\1))*+</\1>", re.I | re.S)
_IMAGE = re.compile(r"!\[[^\[\]]*+\]\((?:[^()\n]|\([^()\n]*+\))*+\)")
_LINK = re.compile(r"(?<!\\)\[([^\[\]\n]*+)\]\((?:https?:|mailto:|#|\.)[^()\s]*+\)")
_MATH = re.compile(r"(?<!\\)\$\$([^$]{1,2000}+)\$\$|(?<!\\)\$((?:[^$\n\\]|\\.){1,400}+)\$")
_IS_MATH = re.compile(r"[\\{^]|^\s*(?:\S )*\S\s*$")
_MATH_SPACE = re.compile(r"(\\[a-zA-Z]++)\s+(?=[a-zA-Z])|(\\\s)|\s+")
_BLOCK_TAG = re.compile(
    r"</?(?:p|div|br|hr|li|ul|ol|dl|dt|dd|h[1-6]|title|section|blockquote|pre|table|tr|td|th)(?:\s[^<>]*+)?/?>", re.I
)
_HEADING_TAG = re.compile(r"<(?:h[1-6]|title)(?:\s[^<>]*+)?>", re.I)
# By name, because "<normal range>" and "<5 or >10" are text.
_INLINE_TAG = re.compile(
    r"</?(?:a|b|i|u|em|strong|span|font|mark|ins|sub|sup|small|center|img|html|head|body|meta|link|!doctype)"
    r"(?:\s+(?:html|[\w-]+=(?:\"[^\"<>]*+\"|'[^'<>]*+'|[^\s<>]++)))*+\s*/?>",
    re.I,
)
_EMPHASIS = re.compile(r"(?<![\\*])\*{2,3}+|(?<![\w\\*])\*(?=[^\s*])|(?<=[^\s\\*])\*(?![\w*])|(?<![\w\\])__?(?=[^\W_])")
_CLOSING_UNDERSCORE = re.compile(r"(?<=[^\s_\\])__?(?![\w])")
_BULLET = re.compile(r"^(?:[-*+•·▪◦>]\s+)+")
_HEADING = re.compile(r"^#{1,6}(?!\d)\s*")
_RULE = re.compile(r"[-=]{3,}")
_FULL_STOP = re.compile(
    r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[DM]r\.)(?<!\b(?:St|Mt|Ms|vs)\.)(?<!\d\.)\s+(?=[A-Z])|(?<=\d\.)\s+(?=[A-Z])"
)
_SENTENCE_END = re.compile(r"(?<=[a-z)”\"][.!?])(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\b[Mv]s\.)\s+(?=[A-Z“\"])|(?<=[。！？])")
_MARKUP = re.compile(r"[<*_`~\\&\u200b\xad]")


class TextLine(NamedTuple):
    """A line of a document, without its markup."""

    text: str
    prominent: bool = False
    """Whether it was a heading, or bold from end to end."""


@cache
def _latex_reader() -> Any:
    from pylatexenc.latex2text import LatexNodes2Text

    return LatexNodes2Text()


@lru_cache(maxsize=10_000)
def _from_latex(source: str) -> str:
    # OCR sets each character apart, and LaTeX ignores those spaces: "1 0 0" is a hundred.
    packed = _MATH_SPACE.sub(lambda found: f"{found[1]}{{}}" if found[1] else found[2] or "", source)
    packed = re.sub(r"(?<=\d)(?=\\frac)", "~", re.sub(r"(?<!\\)%", r"\\%", packed))
    try:
        text = _latex_reader().latex_to_text(packed)
    except (RecursionError, IndexError, KeyError, ValueError):  # it fails in all these ways on broken commands
        return packed
    text = re.sub(r"\^?∘", "°", unicodedata.normalize("NFKC", text)).replace("∼", "~")
    return re.sub(r"_|\^(?![-\d])", "", text)


def _without_latex(text: str) -> str:
    parts, end, position = [], 0, 0
    while found := _MATH.search(text, position):
        if found[1] or _IS_MATH.search(found[2]):
            parts += [text[end : found.start()], _from_latex(found[1] or found[2])]
            end = position = found.end()
        else:  # a price, so the next dollar sign may still open a formula
            position = found.start() + 1
    return "".join([*parts, text[end:]])


def _inline(text: str) -> str:
    if not _MARKUP.search(text):
        return " ".join(text.split())
    text = _INLINE_TAG.sub("", re.sub(r"<sup>(?=-?\d)", "^", text, flags=re.I))
    text = _CLOSING_UNDERSCORE.sub("", _EMPHASIS.sub("", text))
    text = html.unescape(re.sub(r"\\([^\w\s]|_)", r"\1", text))
    return " ".join(text.replace("\u200b", "").replace("\xad", "").split())


def escaped(text: str) -> str:
    """Returns Markdown that reads back as this very text."""
    return re.sub(r"[\\*_$\[]|~(?=~)|(?<=~)~|^[-+#>|]", r"\\\g<0>", re.sub(r"<(?=[a-zA-Z/!])", "&lt;", text))


@lru_cache(maxsize=30_000)
def one_line(text: str) -> str:
    """Returns a short text, such as a rubric item, without its markup, unless it is nothing else."""
    return _inline(_BLOCK_TAG.sub(" ", _without_latex(text))) or text


def _table_as_paragraphs(table: re.Match[str]) -> str:
    from bedside.formats.html_text import blocks_of  # slow to import, and most material has no HTML

    return "\n\n".join(["", *(text for text, _ in blocks_of(table[0], line_break=" ") if text), ""])


def _rows_as_lines(text: str) -> Iterator[str]:
    text = _HTML_TABLE.sub(_table_as_paragraphs, text)
    table: list[str] = []
    for line in [*text.splitlines(), ""]:
        if line.lstrip().startswith("|"):
            table.append(re.sub(r"<br\s*/?>", " / ", line, flags=re.I))
            continue
        yield from (part for row in labelled(pipe_rows(table)) for part in (row, ""))
        table = []
        yield from _BLOCK_TAG.sub("\n", _HEADING_TAG.sub("\n# ", line)).split("\n")


def lines_of(document: str) -> list[TextLine]:
    """Returns the lines of a Markdown document as plain text, with a line for each row of a table."""
    text = _LINK.sub(r"\1", _IMAGE.sub("", _UNSEEN.sub("", _STRUCK.sub("", document))))
    found: list[TextLine] = []
    wrapped = False
    for raw in map(str.strip, _rows_as_lines(_without_latex(text))):
        bare = _INLINE_TAG.sub("", raw)
        plain = _inline(_HEADING.sub("", _BULLET.sub("", raw)))
        prominent = bool(_HEADING.match(raw)) or (bare.startswith("**") and bare.endswith("**"))
        if not any(map(str.isalnum, plain)):
            if wrapped and _RULE.fullmatch(raw):
                found[-1] = found[-1]._replace(prominent=True)
        elif wrapped and re.match(r"[a-z]+[ ,.](?<!^..)", raw) and 60 < len(found[-1].text) < LONGEST_PASSAGE:
            found[-1] = found[-1]._replace(text=f"{found[-1].text} {plain}")
        else:
            found.append(TextLine(plain, prominent))
        wrapped = any(map(str.isalnum, plain))
    return found


def sentences_of(text: str) -> list[str]:
    """Returns the sentences of a text."""
    return [part.strip() for part in _FULL_STOP.split(text) if part.strip()]


def passages_of(lines: list[TextLine]) -> Iterator[str]:
    """Yields the lines cut into passages, which are short so that a citation vouches for few numbers."""
    for line in lines:
        passage = ""
        for sentence in _SENTENCE_END.split(line.text):
            if passage and len(passage) + len(sentence) > LONGEST_PASSAGE:
                yield passage
                passage = ""
            passage = f"{passage} {sentence}".strip()
        yield from filter(None, [passage])
