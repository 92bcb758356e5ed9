"""What the commands share. Results go to stdout, and everything else to stderr."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console, RenderableType

from bedside.analysis.tables import plain
from bedside.cases.loading import Collection, collect

PIPED_WIDTH = 120
CasePaths = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[CASES]...", help="Case files, folders or bundled ids. None means the bundled library."),
]


def show(parts: Iterable[RenderableType]) -> None:
    console = Console(width=None if sys.stdout.isatty() else PIPED_WIDTH)
    for part in parts:
        console.print(part)


def tell(message: str, style: str = "") -> None:
    Console(stderr=True).print(plain(message, style), soft_wrap=True)


def gather(paths: list[Path] | None) -> Collection:
    found = collect(paths or [])
    for message in found.skipped:
        tell(f"Skipped {message}", "yellow")
    return found
