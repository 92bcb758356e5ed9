from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bedside.analysis.exports import write_csv, write_jsonl
from bedside.analysis.medsp1000 import write_results
from bedside.cli.terminal import GradingNumber, tell
from bedside.errors import InputError
from bedside.runs.folders import FILE_NAME, reading
from bedside.runs.gradings import Grading
from bedside.runs.store import Store


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"
    MEDSP1000 = "medsp1000"


def _as_folder(store: Store, grading: Grading | None, out: Path) -> None:
    written, left_out = write_results(store, grading, out)
    for reason in left_out:
        tell(f"Left out {reason}", "yellow")
    tell(f"Wrote {written} of {written + len(left_out)} results to {out}")
    raise typer.Exit(1 if left_out else 0)


def _as_file(store: Store, grading: Grading | None, out: Path, form: Format) -> None:
    # Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
    write, encoding = (write_csv, "utf-8-sig") if form is Format.CSV else (write_jsonl, "utf-8")
    out.parent.mkdir(parents=True, exist_ok=True)
    with out.open("w", encoding=encoding, newline="") as file:
        write(store, grading, file)
    tell(f"Wrote {out}")


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")],
    form: Annotated[
        Format,
        typer.Option(
            "--format",
            case_sensitive=False,
            help="jsonl: each encounter whole. csv: each verdict. medsp1000: a folder of that project's result files.",
        ),
    ],
    out: Annotated[Path, typer.Option(help="The file or folder to write.")],
    grading: GradingNumber = None,
) -> None:
    """Write a run's encounters and verdicts to a file."""
    if out.resolve().name.startswith(FILE_NAME):
        raise InputError(f"{out} is a run's own store; choose another --out.")
    with reading(folder) as store:
        try:
            if form is Format.MEDSP1000:
                _as_folder(store, store.grading(grading), out)
            else:
                _as_file(store, store.grading(grading), out, form)
        except OSError as error:
            raise InputError(f"Cannot write {out}: {error.strerror}") from None
