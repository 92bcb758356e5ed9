"""A case's phases as a Mermaid flowchart, which GitHub, GitLab and most editors draw."""

import re
from collections.abc import Iterator

from bedside.cases.authored import AuthoredCase, PhaseExit
from bedside.core.conditions import Condition
from bedside.core.transcript import span_of

HEADER = "<!-- Drawn by bedside check -->\n"
ENDINGS = {
    "bad_outcome": "fill:#fdeccd,stroke:#a15c00,color:#000",
    "death": "fill:#fbe3e1,stroke:#b3261e,color:#000",
    "outcome": "fill:#e3edfb,stroke:#1f5fae,color:#000",
}


def _inert(text: str, entity: str) -> str:
    """Returns the text with each character that Markdown or Mermaid could act on written as its number."""
    return re.sub(r"[^\w ,.-]", lambda found: f"{entity}{ord(found[0])};", text.replace("_", " "))


def in_words(condition: Condition) -> str:
    """Returns a condition as a short phrase, for the label of an arrow."""

    def inner(part: Condition) -> str:
        return f"({in_words(part)})" if part.all or part.any else in_words(part)

    parts = [*condition.ids, *map(inner, condition.all or condition.any)]
    listed = (" and " if condition.all else " or " if condition.any else " / ").join(parts)
    listed = f"{condition.at_least} of {', '.join(parts)}" if condition.at_least > 1 else listed
    words = [
        f"not {inner(condition.not_)}" if condition.not_ else condition.subject,
        listed,
        condition.diagnosed and "diagnosed rightly",
        condition.times > 1 and f"{condition.times} times",
        condition.dose and condition.dose + (" in all" if condition.total else ""),
        {True: "by infusion", False: "not by infusion", None: ""}[condition.infusion],
        " or ".join(condition.route),
        condition.within is not None and f"within {span_of(condition.within)}",
        condition.after and f"after {inner(condition.after)}",
        condition.before and f"before {inner(condition.before)}",
    ]
    return " ".join(word for word in words if isinstance(word, str) and word)


def _label(way_out: PhaseExit) -> str:
    parts = [
        way_out.upon and f"upon {in_words(way_out.upon)}",
        way_out.when and in_words(way_out.when),
        way_out.after is not None and f"after {span_of(way_out.after)}",
        way_out.at is not None and f"at {span_of(way_out.at)} from the start",
    ]
    return ", ".join(part for part in parts if isinstance(part, str))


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
            yield f'  {nodes[name]} {arrow}|"{_inert(_label(way_out), "#")}"| {nodes[way_out.to]}'
    yield from ("```", "")
