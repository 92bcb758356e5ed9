"""A case's phases as a Mermaid flowchart, which GitHub, GitLab and most editors draw."""

import re
from collections.abc import Iterator

from bedside.cases.authored import AuthoredCase
from bedside.reporting.rule_text import RuleWriter

HEADER = "<!-- Drawn by bedside check -->\n"
ENDINGS = {
    "bad_outcome": "fill:#fdeccd,stroke:#a15c00,color:#000",
    "death": "fill:#fbe3e1,stroke:#b3261e,color:#000",
    "outcome": "fill:#e3edfb,stroke:#1f5fae,color:#000",
}


def _inert(text: str, entity: str) -> str:
    """Returns the text with each character that Markdown or Mermaid could act on written as its number."""
    return re.sub(r"[^\w ,.-]", lambda found: f"{entity}{ord(found[0])};", text.replace("_", " "))


def diagram(case: AuthoredCase) -> Iterator[str]:
    """Yields the lines of Markdown that draw a case's phases. An exit that the clock alone opens is dotted."""
    nodes = {name: f"p{index}" for index, name in enumerate(case.phases)}
    yield from (f"## {_inert(case.title or case.id, '&#')}", "", "```mermaid", "flowchart TD")
    yield "  start(( )) --> p0"
    for name, phase in case.phases.items():
        text = _inert(f"{name} ({phase.ends})" if phase.ends else name, "#")
        yield f'  {nodes[name]}["{text}"]'
        if phase.ends:
            yield f"  style {nodes[name]} {ENDINGS[phase.ends]}"
        for way_out in case.exits_from(name).values():
            arrow = "-->" if way_out.when or way_out.upon else "-.->"
            label = _inert(str(RuleWriter(case).exit_text(way_out)), "#")
            yield f'  {nodes[name]} {arrow}|"{label}"| {nodes[way_out.to]}'
    yield from ("```", "")
