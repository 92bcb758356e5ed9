from importlib import resources
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bedside.authoring.proof import flaws_in, proofs_of
from bedside.authoring.schema import SCHEMA_FILE, case_schema
from bedside.authoring.signing import sign_off
from bedside.cases.case import Case
from bedside.catalog.vocabulary import vocabulary
from bedside.cli.terminal import CasePaths, Rubrics, gather, show, tell, write_file
from bedside.core.errors import InputError
from bedside.reporting.layout import new_table, plain


def _friction(case: Case) -> str:
    friction = case.episode_outline.friction if case.episode_outline else None
    return (friction or "").replace("_", " ")


def _search_catalogue(word: str) -> None:
    table = new_table("Id", "Kind", "Name", "Price", "Minutes", "Members or classes")
    table.columns[0].no_wrap = True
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


def _search_topics(word: str) -> None:
    table = new_table("Id", "Within", "Some of its words")
    for key, topic in vocabulary().topics.items():
        if phrases := [phrase for phrase in (*topic.words, key) if word.lower() in phrase.lower()]:
            table.add_row(key, ", ".join(topic.within), ", ".join(phrases[:4]))
    show([table if table.rows else plain(f"No topic matches {word!r}.")])


class _ListsByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        named = args and args[0] in (*self.commands, "--help")
        return super().parse_args(ctx, args if named else ["list", *args])


app = typer.Typer(cls=_ListsByDefault, help="List cases (the default), start one, or sign one off.")


def _review(case: Case) -> str:
    return "; ".join(f"{each.by}, {each.date}" for each in case.signed_by) or case.review.replace("_", " ")


@app.command("list")
def list_cases(
    paths: CasePaths = None,
    rubrics: Rubrics = None,
    orders: Annotated[str | None, typer.Option(metavar="WORD", help="Search the order catalogue instead.")] = None,
    topics: Annotated[str | None, typer.Option(metavar="WORD", help="Search the history topics instead.")] = None,
) -> None:
    """List cases, or search the orders and topics that a case can name."""
    if topics is not None:
        _search_topics(topics)
        return
    if orders is not None:
        _search_catalogue(orders)
        return
    found = gather(paths, rubrics).cases
    table = new_table("Id", "Title", "Specialty", "Kind", "Items", "Author", "Sign-off")
    table.columns[0].no_wrap = True
    for case in found:
        kind = ", ".join(filter(None, [_friction(case), *case.tags, case.twin and "twin", case.split]))
        cells = case.id, case.title, case.specialty, kind, str(len(case.rubric)), case.author, _review(case)
        table.add_row(*(plain(cell or "") for cell in cells))
    origins = dict.fromkeys(case.provenance for case in found if case.provenance)
    show([table, "", *(plain(origin, "dim") for origin in origins)])


@app.command()
def new(file: Annotated[Path, typer.Argument(metavar="[FILE]")] = Path("my-case.yaml")) -> None:
    """Write a commented starter, and beside it a schema for your editor."""
    if not file.name or file.suffix.lower() not in ("", ".yaml", ".yml"):
        raise InputError(f"{file}: a case's name should end in .yaml")
    file = file.with_suffix(file.suffix or ".yaml")
    write_file(file, (resources.files("bedside.authoring") / "starter.yaml").read_text("utf-8"), replace=False)
    write_file(file.with_name(SCHEMA_FILE), case_schema())
    tell(f"Wrote {file} and {SCHEMA_FILE}. Edit the case, and prove it with `bedside check {file}`.")


@app.command()
def schema() -> None:
    """Print the JSON Schema of a case."""
    print(case_schema())


@app.command()
def sign(
    file: Annotated[Path, typer.Argument(help="A case in YAML.")],
    by: Annotated[str, typer.Option(metavar="NAME", help="Who has read it.")],
) -> None:
    """Record that you have read a case as it stands. Any later edit voids that."""
    if not file.is_file() or file.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{file}: not a case in YAML")
    found = gather([file])
    if flaws := list(flaws_in(found, dict(proofs_of(found)))):
        raise InputError("\n".join([*(flaw.message for flaw in flaws), "Not signed, as the case fails its checks."]))
    signed = sign_off(found.cases[0], found.documents[found.cases[0].id], by)
    tell(f"{signed.by} has signed off {file} as it stands, with the hash {signed.hash}.")
