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
from bedside.runner.runner import Progress

SECONDS_BETWEEN_LINES = 15
SECONDS_BETWEEN_UPDATES = 0.1
LONG_WAIT_SECONDS = 30


@contextmanager
def bar_display() -> Iterator[Callable[[str, int, int], None]]:
    told = time.monotonic()
    columns = BarColumn(20), TextColumn("{task.description}"), TimeElapsedColumn()
    bar = Bar(*columns, console=Console(stderr=True), disable=not sys.stderr.isatty(), redirect_stdout=False)
    task = bar.add_task("")

    def advance(line: str, done: int, total: int) -> None:
        nonlocal told
        bar.start()  # not before it is needed, as a download may first show a bar of its own
        bar.update(task, description=line, completed=done, total=total)
        if bar.disable and (time.monotonic() - told > SECONDS_BETWEEN_LINES or done == total):
            told = time.monotonic()
            tell(line)

    try:
        yield advance
    finally:
        if not bar.disable:
            bar.stop()


@contextmanager
def progress_display() -> Iterator[Callable[[Progress], None]]:
    started = time.monotonic()
    resumed_at: int | None = None
    shown = waits_until = 0.0
    caveats_told = 0
    with bar_display() as advance:

        def watch(progress: Progress) -> None:
            nonlocal resumed_at, shown, waits_until, caveats_told
            for caveat in progress.caveats[caveats_told:]:  # at once, while little has been paid for
                tell(f"Warning: {caveat}", "yellow")
            caveats_told = len(progress.caveats)
            now, done, wait = time.monotonic(), progress.scored + progress.failed, progress.latest_wait
            if wait > LONG_WAIT_SECONDS and now > waits_until:
                waits_until = now + wait
                tell(
                    f"A server is turning calls away; waiting {timedelta(seconds=round(wait))} to try again.", "yellow"
                )
            if now - shown < SECONDS_BETWEEN_UPDATES and done < progress.planned:
                return
            resumed_at, shown, spent = done if resumed_at is None else resumed_at, now, progress.spent
            line = f"{progress.scored}/{progress.planned} scored, {progress.failed} failed, {spent.tokens:,} tokens"
            line += f", ${spent.dollars:,.2f}" * bool(spent.dollars) + f", {progress.retries:,} retries" * bool(
                progress.retries
            )
            if resumed_at < done < progress.planned:
                seconds_left = (now - started) / (done - resumed_at) * (progress.planned - done)
                line += f", ETA {timedelta(seconds=round(seconds_left))}"
            advance(line, done, progress.planned)

        yield watch
