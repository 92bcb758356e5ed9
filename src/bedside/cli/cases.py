from typing import Annotated

import typer

from bedside.analysis.layout import new_table, plain
from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.cases.narrated import NarratedCase
from bedside.cases.vocabulary import vocabulary
from bedside.cli.terminal import CasePaths, Rubrics, gather, show


def _friction(case: Case) -> str:
    led = case.episode if isinstance(case, AuthoredCase) else case.contract if isinstance(case, NarratedCase) else None
    return ((led and led.friction) or "").replace("_", " ")


def _search_catalogue(word: str) -> None:
    table = new_table("Id", "Kind", "Name", "Price", "Minutes", "Members or classes")
    for key, order in vocabulary().orders.items():
        if any(word.lower() in phrase.lower() for phrase in (key, order.name, *order.words, *order.signs)):
            price = "" if order.price is None else f"${order.price:,.0f}"
            table.add_row(
                key,
                order.kind,
                order.name,
                price,
                f"{order.minutes:g}",
                ", ".join(order.members or order.is_a),
            )
    show([table if table.rows else plain(f"Nothing in the catalogue matches {word!r}.")])


def cases(
    paths: CasePaths = None,
    rubrics: Rubrics = None,
    orders: Annotated[str | None, typer.Option(metavar="WORD", help="Search the order catalogue instead.")] = None,
) -> None:
    """List cases, or search the catalogue of orders."""
    if orders is not None:
        _search_catalogue(orders)
        return
    found = gather(paths, rubrics).cases
    table = new_table("Id", "Title", "Specialty", "Friction", "Facts", "Findings", "Phases", "Items")
    for case in found:
        parts = (case.history, case.findings, case.phases) if isinstance(case, AuthoredCase) else (None,) * 3
        counts = ("" if part is None else str(len(part)) for part in (*parts, case.rubric))
        table.add_row(*map(plain, (case.id, case.title or "", case.specialty or "", _friction(case), *counts)))
    origins = dict.fromkeys(case.provenance for case in found if case.provenance)
    show([table, "", *(plain(origin, "dim") for origin in origins)])
