"""Says how to go on with a run that has stopped."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from bedside.api.errors import RunInterrupted, RunStopped
from bedside.cli.terminal import tell


@contextmanager
def telling_how_to_resume(needs_out: bool) -> Iterator[None]:
    """Exits with the command that resumes a run, if it stops. With `needs_out`, that command gains the run's --out."""
    try:
        yield
    except RunStopped as stop:
        _tell(stop.reason, stop.folder if needs_out else None, stop.limit)
        raise typer.Exit(1) from None
    except RunInterrupted as stop:
        _tell("Interrupted.", stop.folder if needs_out else None)
        raise typer.Exit(1) from None


def _tell(reason: str, out: Path | None, limit: str | None = None) -> None:
    command = ["bedside", *sys.argv[1:]]
    if out:
        command += ["--out", str(out)]
    higher = f", give a higher `{limit}=` to" if limit else ""
    tell(reason, "yellow")
    tell(f"To resume{higher}: {shlex.join(command)}")
