from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bedside.analysis.exports import write_csv, write_jsonl
from bedside.cli.terminal import tell
from bedside.errors import InputError
from bedside.runs.store import FILE_NAME, reading


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")],
    form: Annotated[
        Format,
        typer.Option("--format", case_sensitive=False, help="jsonl: each encounter whole. csv: each verdict."),
    ],
    out: Annotated[Path, typer.Option(help="The file to write.")],
) -> None:
    """Write a run's encounters and verdicts to a file."""
    if out.resolve().name.startswith(FILE_NAME):
        raise InputError(f"{out} is a run's own store; choose another --out.")
    # Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
    write, encoding = (write_csv, "utf-8-sig") if form is Format.CSV else (write_jsonl, "utf-8")
    with reading(folder) as store:
        try:
            out.parent.mkdir(parents=True, exist_ok=True)
            with out.open("w", encoding=encoding, newline="") as file:
                write(store, file)
        except OSError as error:
            raise InputError(f"Cannot write {out}: {error.strerror}") from None
    tell(f"Wrote {out}")
