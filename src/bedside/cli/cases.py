"""`bedside cases`."""

from importlib import resources
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bedside.api.selecting import select_cases
from bedside.authoring.copying import copies_of, images_of
from bedside.authoring.proof import flaws_in, proofs_of
from bedside.authoring.schema import SCHEMA_FILE, case_schema
from bedside.authoring.signing import sign_off
from bedside.cases.case import Case
from bedside.catalog.vocabulary import vocabulary
from bedside.cli.options import AsJson, CasePaths, Rubrics, Specialties, Tags
from bedside.cli.terminal import show, show_json, tell
from bedside.core.errors import InputError
from bedside.core.files import write_file
from bedside.reporting.layout import TextTable, plain


def _friction(case: Case) -> str:
    friction = case.episode_outline.friction if case.episode_outline else None
    return (friction or "").replace("_", " ")


def _orders_matching(word: str) -> list[dict[str, Any]]:
    found = []
    for key, order in vocabulary().orders.items():
        if any(word.lower() in phrase.lower() for phrase in (key, order.name, *order.words, *order.signs)):
            fields = {name: getattr(order, name) for name in ("kind", "name", "price", "minutes", "members", "is_a")}
            found.append({"id": key, **fields})
    return found


def _topics_matching(word: str) -> list[dict[str, Any]]:
    found = []
    for key, topic in vocabulary().topics.items():
        if phrases := [phrase for phrase in (*topic.words, key) if word.lower() in phrase.lower()]:
            found.append({"id": key, "within": topic.within, "words": phrases})
    return found


def _show_orders(word: str) -> None:
    rows = []
    for order in _orders_matching(word):
        price = "" if order["price"] is None else f"${order['price']:,.0f}"
        related = ", ".join(order["members"] or order["is_a"])
        rows.append([order["id"], order["kind"], order["name"], price, f"{order['minutes']:g}", related])
    table = TextTable(["Id", "Kind", "Name", "Price", "Minutes", "Members or classes"], rows, has_row_labels=True)
    show([table if rows else plain(f"Nothing in the catalogue matches {word!r}.")])


def _show_topics(word: str) -> None:
    rows = [[each["id"], ", ".join(each["within"]), ", ".join(each["words"][:4])] for each in _topics_matching(word)]
    show([TextTable(["Id", "Within", "Some of its words"], rows) if rows else plain(f"No topic matches {word!r}.")])


def _show_cases(cases: list[Case]) -> None:
    rows = []
    for case in cases:
        kind = ", ".join(filter(None, [_friction(case), *case.tags, case.twin and "twin", case.split]))
        cells = case.id, case.title, case.specialty, kind, str(len(case.rubric)), case.author, _review(case)
        rows.append([cell or "" for cell in cells])
    table = TextTable(["Id", "Title", "Specialty", "Kind", "Items", "Author", "Sign-off"], rows, has_row_labels=True)
    origins = dict.fromkeys(case.provenance for case in cases if case.provenance)
    show([table, "", *(plain(origin, "dim") for origin in origins)])


def _described(case: Case) -> dict[str, Any]:
    fields = {"id", "title", "specialty", "tags", "split", "twin", "author", "provenance"}
    return case.model_dump(mode="json", include=fields) | {
        "hash": case.digest,
        "items": len(case.rubric),
        "friction": case.episode_outline.friction if case.episode_outline else None,
        "review": case.review,
        "signed_by": [each.by for each in case.signed_by],
    }


class _ListsByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        named = args and args[0] in (*self.commands, "--help")
        return super().parse_args(ctx, args if named else ["list", *args])


app = typer.Typer(cls=_ListsByDefault, help="List cases (the default), start or copy one, or sign one off.")


def _review(case: Case) -> str:
    return "; ".join(f"{each.by}, {each.date}" for each in case.signed_by) or case.review.replace("_", " ")


@app.command("list")
def list_cases(
    paths: CasePaths = None,
    rubrics: Rubrics = None,
    orders: Annotated[str | None, typer.Option(metavar="WORD", help="Search the order catalogue instead.")] = None,
    topics: Annotated[str | None, typer.Option(metavar="WORD", help="Search the history topics instead.")] = None,
    tags: Tags = None,
    specialties: Specialties = None,
    as_json: AsJson = False,
) -> None:
    """List cases, or search the orders and topics that a case can name."""
    if topics is not None and as_json:
        show_json(_topics_matching(topics))
    elif topics is not None:
        _show_topics(topics)
    elif orders is not None and as_json:
        show_json(_orders_matching(orders))
    elif orders is not None:
        _show_orders(orders)
    else:
        found = select_cases(paths or [], rubrics, tags=tags or (), specialties=specialties or ()).cases
        if as_json:
            show_json([_described(case) for case in found])
        else:
            _show_cases(found)


def _write_cases(texts: dict[Path, str]) -> None:
    if there := [file for file in texts if file.exists()]:
        raise InputError(f"Cannot write {there[0]}: File exists")
    for file, text in texts.items():
        write_file(file, text, replace=False)
    first = next(iter(texts))
    write_file(first.with_name(SCHEMA_FILE), case_schema())
    written = ", ".join(map(str, texts))
    tell(f"Wrote {written} and {SCHEMA_FILE}. Edit the case, and prove it with `bedside check {first}`.")


def _yaml_name(file: Path) -> Path:
    if not file.name or file.suffix.lower() not in ("", ".yaml", ".yml"):
        raise InputError(f"{file}: a case's name should end in .yaml")
    return file.with_suffix(file.suffix or ".yaml")


@app.command()
def new(file: Annotated[Path, typer.Argument(metavar="[FILE]")] = Path("my-case.yaml")) -> None:
    """Write a commented starter, and beside it a schema for your editor."""
    _write_cases({_yaml_name(file): (resources.files("bedside.authoring") / "starter.yaml").read_text("utf-8")})


@app.command()
def copy(
    case_id: Annotated[str, typer.Argument(metavar="ID", help="A bundled case.")],
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="By default my-ID.yaml.")] = None,
) -> None:
    """Copy a bundled case to edit, as a case of its own that is named by its file."""
    if file and file.is_dir():
        file = file / f"my-{case_id}"
    file = _yaml_name(file or Path(f"my-{case_id}"))
    _write_cases(copies_of(case_id, file))
    for image, content in images_of(case_id, file.parent).items():
        if not image.exists():  # another copy may have brought it, or its author may have redrawn it
            image.parent.mkdir(exist_ok=True)
            write_file(image, content)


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
    found = select_cases([file])
    if flaws := list(flaws_in(found, dict(proofs_of(found)))):
        raise InputError("\n".join([*(flaw.message for flaw in flaws), "Not signed, as the case fails its checks."]))
    signed = sign_off(found.cases[0], file, by)
    tell(f"{signed.by} has signed off {file} as it stands, with the hash {signed.hash}.")
