"""Writes a report's tables and paragraphs as Markdown or LaTeX. Text from users and models stays text in both."""

import re
from collections.abc import Iterable, Iterator

from pylatexenc.latexencode import UnicodeToLatexEncoder

from bedside.core.transcript import printable
from bedside.reporting.layout import Block, TextTable

PAGE_CHARACTERS = 80
NARROW_COLUMN = 8
"""In a LaTeX table that is wider than the page, each column of more characters than this wraps."""
LATEX_PREAMBLE = r"% Needs \usepackage{booktabs,tabularx}."
_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>|~&$#]")
_LATEX = UnicodeToLatexEncoder(
    replacement_latex_protection="braces-all", unknown_char_policy="keep", unknown_char_warning=False
)


def _cells(table: TextTable) -> list[list[str]]:
    return [[printable(str(cell)) for cell in row] for row in [table.headings, *table.rows]]


def _markdown_text(text: str) -> str:
    escaped = _MARKDOWN_SIGNS.sub(r"\\\g<0>", text).replace("\n", "<br>")
    return f"&emsp;{escaped.lstrip()}" if escaped.startswith(" ") else escaped


def _markdown_paragraphs(block: Block) -> Iterator[str]:
    if not isinstance(block, TextTable):
        yield _markdown_text(block.plain)
        return
    headings, *rows = ([_markdown_text(cell) for cell in row] for row in _cells(block))
    if block.title:
        yield f"**{_markdown_text(printable(block.title))}**"
    yield "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *rows])
    if block.note:
        yield _markdown_text(printable(block.note))


def as_markdown(blocks: Iterable[Block]) -> str:
    """Returns the blocks as GitHub's Markdown."""
    return "\n\n".join(paragraph for block in blocks for paragraph in _markdown_paragraphs(block))


def _latex_text(text: str) -> str:
    # In LaTeX's default font a bare | is a dash, and after a row's end a [ or * would be read as an argument.
    escaped = str(_LATEX.unicode_to_latex(printable(text).replace("\n", "; ")))
    escaped = re.sub(r"^[\[*]", r"{\g<0>}", escaped.replace("|", r"{\textbar}"))
    return rf"\quad {escaped.lstrip()}" if escaped.startswith(" ") else escaped


def _latex_table(table: TextTable) -> Iterator[str]:
    cells = _cells(table)
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    is_too_wide = sum(width + 3 for width in widths) > PAGE_CHARACTERS
    columns = "".join("X" if is_too_wide and width > NARROW_COLUMN else "l" for width in widths)
    environment, width = ("tabularx", r"{\linewidth}") if "X" in columns else ("tabular", "")
    headings, *rows = (" & ".join(map(_latex_text, row)) + r" \\" for row in cells)
    yield r"\begin{table}[htbp]\centering\footnotesize"
    if "X" in columns:
        yield r"\renewcommand{\tabularxcolumn}[1]{>{\raggedright\arraybackslash}p{#1}}"
    if caption := ". ".join(filter(None, [table.title, table.note])):
        yield rf"\caption{{{_latex_text(caption)}}}"
    yield rf"\begin{{{environment}}}{width}{{{columns}}}"
    yield from (r"\toprule", headings, r"\midrule", *rows, r"\bottomrule")
    yield from (rf"\end{{{environment}}}", r"\end{table}")


def as_latex(blocks: Iterable[Block]) -> str:
    """Returns the blocks as LaTeX, to be put inside a document that loads booktabs and tabularx."""
    parts = (
        "\n".join(_latex_table(each)) if isinstance(each, TextTable) else _latex_text(each.plain) for each in blocks
    )
    return "\n\n".join([LATEX_PREAMBLE, *parts])
