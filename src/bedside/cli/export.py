"""`bedside export`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bedside.cli.options import GradingNumber
from bedside.cli.terminal import tell
from bedside.core.errors import InputError
from bedside.core.files import writing_text
from bedside.reporting.exports import write_csv, write_jsonl
from bedside.reporting.medsp1000_results import write_results
from bedside.storage.folders import FILE_NAME, reading
from bedside.storage.gradings import Grading
from bedside.storage.store import RunStore


class ExportFormat(StrEnum):
    """What `bedside export` can write."""

    JSONL = "jsonl"
    CSV = "csv"
    MEDSP1000 = "medsp1000"


def _as_folder(store: RunStore, grading: Grading | None, out: Path) -> None:
    written, left_out = write_results(store, grading, out)
    for reason in left_out:
        tell(f"Left out {reason}", "yellow")
    tell(f"Wrote {written} of {written + len(left_out)} results to {out}")
    raise typer.Exit(1 if left_out else 0)


def _as_file(store: RunStore, grading: Grading | None, out: Path, form: ExportFormat) -> None:
    # Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
    write, encoding = (write_csv, "utf-8-sig") if form is ExportFormat.CSV else (write_jsonl, "utf-8")
    with writing_text(out, encoding) as file:
        write(store, grading, file)
    tell(f"Wrote {out}")


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")],
    form: Annotated[
        ExportFormat,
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
            if form is ExportFormat.MEDSP1000:
                _as_folder(store, store.grading(grading), out)
            else:
                _as_file(store, store.grading(grading), out, form)
        except OSError as error:
            raise InputError(f"Cannot write {out}: {error.strerror}") from None
