"""`bedside fetch`."""

from pathlib import Path
from typing import Annotated

import typer

from bedside.api.progress import bar_display
from bedside.cli.terminal import tell
from bedside.core.errors import InputError
from bedside.formats.fetching import Dataset, DownloadFailed, fetch_dataset


def fetch(
    dataset: Annotated[Dataset, typer.Argument(case_sensitive=False, help="Which to download.")],
    out: Annotated[Path | None, typer.Option(help="The folder to fill. By default data/DATASET.")] = None,
    subset: Annotated[bool, typer.Option("--subset", help="Only MedSP1000's 100-scenario subset.")] = False,
) -> None:
    """Download a public benchmark from its home. The same command resumes."""
    if subset and dataset is not Dataset.MEDSP1000:
        raise InputError("Only medsp1000 has a --subset.")
    out = out or Path("data", dataset)
    try:
        with bar_display() as advance:
            fetch_dataset(dataset, out, subset, lambda done, total: advance(f"{done}/{total} files", done, total))
    except (DownloadFailed, KeyboardInterrupt) as error:
        tell(f"{str(error) or 'Interrupted.'} What came is kept; run the same command to resume.", "red")
        raise typer.Exit(1) from None
    except OSError as error:
        raise InputError(f"Cannot write to {out}: {error.strerror}") from None
    tell(f"Next: bedside check {out}")
    print(out)
