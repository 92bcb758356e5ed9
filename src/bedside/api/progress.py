"""A run's progress on stderr: a bar in a terminal, and a line now and then in a log."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, TextColumn, TimeElapsedColumn
from rich.progress import Progress as Bar

from bedside.runner.runner import Progress

SECONDS_BETWEEN_LINES = 15
SECONDS_BETWEEN_UPDATES = 0.1
LONG_WAIT_SECONDS = 30
log = logging.getLogger(__name__)


@contextmanager
def bar_display() -> Iterator[Callable[[str, int, int], None]]:
    """Yields a function that shows a line of text, with how many steps are done out of how many."""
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
            print(line, file=sys.stderr, flush=True)

    try:
        yield advance
    finally:
        if not bar.disable:
            bar.stop()


@contextmanager
def progress_display(is_shown: bool) -> Iterator[Callable[[Progress], None]]:
    """Yields a function that shows a run's progress. It logs warnings even if the progress is not shown."""
    started = time.monotonic()
    resumed_at: int | None = None
    shown = waits_until = 0.0
    caveats_told = 0
    with bar_display() as advance:

        def watch(progress: Progress) -> None:
            nonlocal resumed_at, shown, waits_until, caveats_told
            for caveat in progress.caveats[caveats_told:]:  # at once, while little has been paid for
                log.warning("Warning: %s", caveat)
            caveats_told = len(progress.caveats)
            now, done, wait = time.monotonic(), progress.scored + progress.failed, progress.latest_wait
            if wait > LONG_WAIT_SECONDS and now > waits_until:
                waits_until = now + wait
                log.warning("A server is turning calls away; waiting %s to try again.", timedelta(seconds=round(wait)))
            if not is_shown or (now - shown < SECONDS_BETWEEN_UPDATES and done < progress.planned):
                return
            shown, spent = now, progress.spent
            if resumed_at is None:
                resumed_at = done
            line = f"{progress.scored}/{progress.planned} scored, {progress.failed} failed, {spent.tokens:,} tokens"
            if spent.dollars:
                line += f", ${spent.dollars:,.2f}"
            if progress.retries:
                line += f", {progress.retries:,} retries"
            if resumed_at < done < progress.planned:
                seconds_left = (now - started) / (done - resumed_at) * (progress.planned - done)
                line += f", ETA {timedelta(seconds=round(seconds_left))}"
            advance(line, done, progress.planned)

        yield watch
