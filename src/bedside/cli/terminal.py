"""What the commands share. Results go to stdout, and everything else to stderr."""

import gc
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console, RenderableType

from bedside.cases.case import Split
from bedside.cases.exams import QuestionFormat
from bedside.core.errors import InputError
from bedside.formats.loading import LoadedCases, PathLike, collect
from bedside.reporting.layout import plain

PIPED_WIDTH = 120
CasePaths = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[CASES]...", help="Case files, folders or bundled ids. None means the bundled library."),
]
Rubrics = Annotated[
    Path | None, typer.Option(metavar="DIR", help="MedSP1000's rubrics, if no rubrics folder is near the scenarios.")
]
Manifest = Annotated[
    Path | None, typer.Option("--case-file", "-c", help="A JSON list of the scenarios to take from CASES.")
]
Simulator = Annotated[
    str | None, typer.Option(metavar="MODEL", help="Plays narrated cases, and is the interpreter on authored ones.")
]
Interpreter = Annotated[
    str | None,
    typer.Option(
        metavar="MODEL",
        help="Reads turns on authored cases: by default --simulator, or else the first --judge. Or `offline`.",
    ),
]
Judges = Annotated[
    list[str] | None,
    typer.Option("--judge", metavar="MODEL", help="Grades the items that have no rule. Repeat it for a panel."),
]
ConfigFile = Annotated[Path | None, typer.Option("--config", help="Endpoints and each role's settings, in YAML.")]
Jobs = Annotated[int | None, typer.Option("--jobs", "-j", min=1, help="Encounters at once: 8 by default.")]
MaxSpend = Annotated[
    float | None,
    typer.Option(min=0, max=1e9, metavar="DOLLARS", help="Stop at this spend, over all roles and resumes. 0 lifts it."),
]
MaxTokens = Annotated[
    int | None,
    typer.Option(min=0, metavar="N", help="Stop at this many tokens, over all roles and resumes. 0 lifts it."),
]
RayAddress = Annotated[str | None, typer.Option("--ray", metavar="ADDRESS", help="Do the work on this Ray cluster.")]
ServerState = Annotated[Path, typer.Option("--state", metavar="DIR", help="The held-out server's own folder.")]
SplitOption = Annotated[
    Split | None, typer.Option("--split", case_sensitive=False, help="Only these cases. Unmarked ones count as train.")
]
MaxTurns = Annotated[int | None, typer.Option(min=1, max=1000, help="In place of each case's own limit.")]
GradingNumber = Annotated[int | None, typer.Option(metavar="N", help="Which grading, from 1. By default the latest.")]


def show(parts: Iterable[RenderableType], wrap: bool = True) -> None:
    console = Console(width=None if sys.stdout.isatty() else PIPED_WIDTH)
    for part in parts:
        console.print(part, soft_wrap=not wrap)


def tell(message: str, style: str = "") -> None:
    Console(stderr=True).print(plain(message, style), soft_wrap=True)


def gather(
    paths: Iterable[PathLike] | None,
    rubrics: Path | None = None,
    manifest: Path | None = None,
    form: QuestionFormat = "encounter",
    split: Split | None = None,
) -> LoadedCases:
    found = collect(paths or [], rubrics, manifest).whole().on_side(split)
    if form != "encounter":
        found = found.as_exams(with_choices=form == "choices")
    for problem in found.skipped:
        tell(f"Skipped {problem}", "yellow")
    if not found.cases:
        raise InputError(f"There is no case to run: {len(found.skipped):,} skipped.")
    return found


@contextmanager
def rare_collections() -> Iterator[None]:
    """Events and verdicts are many small objects, and searching them so often for cycles takes a third of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000, 20, 20)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def distinct(folders: list[Path]) -> list[Path]:
    """A run that is named twice would count twice."""
    return list({folder.resolve(): folder for folder in folders}.values())


def write_file(path: Path, content: str | bytes, replace: bool = True) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb" if replace else "xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}") from None
