"""A run's progress on stderr: a bar in a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, TextColumn, TimeElapsedColumn
from rich.progress import Progress as Bar

from bedside.cli.terminal import tell
from bedside.runs.runner import Progress

SECONDS_BETWEEN_LINES = 15


@contextmanager
def progress_display() -> Iterator[Callable[[Progress], None]]:
    started = told = time.monotonic()
    resumed_at: int | None = None
    columns = BarColumn(20), TextColumn("{task.description}"), TimeElapsedColumn()
    with Bar(*columns, console=Console(stderr=True), disable=not sys.stderr.isatty(), redirect_stdout=False) as bar:
        task = bar.add_task("")

        def watch(progress: Progress) -> None:
            nonlocal resumed_at, told
            now, done = time.monotonic(), progress.scored + progress.failed
            resumed_at = done if resumed_at is None else resumed_at
            line = f"{progress.scored}/{progress.planned} scored, {progress.failed} failed, {progress.tokens:,} tokens"
            if resumed_at < done < progress.planned:
                seconds_left = (now - started) / (done - resumed_at) * (progress.planned - done)
                line += f", ETA {timedelta(seconds=round(seconds_left))}"
            bar.update(task, description=line, completed=done, total=progress.planned)
            if bar.disable and (now - told > SECONDS_BETWEEN_LINES or done == progress.planned):
                told = now
                tell(line)

        yield watch
