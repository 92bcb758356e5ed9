"""Prints for the commands. Results go to stdout, and everything else to stderr."""

import json
import logging
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console, RenderableType

from bedside.reporting.layout import plain

PIPED_WIDTH = 120
_SETTING = re.compile(r"`([a-z_]+)=(\w*)`")


def show(parts: Iterable[RenderableType], wrap: bool = True) -> None:
    """Prints results. With `wrap` off, a long line stays one line."""
    console = Console(width=None if sys.stdout.isatty() else PIPED_WIDTH)
    for part in parts:
        console.print(part, soft_wrap=not wrap)


def show_json(result: object) -> None:
    """Prints a result for a program to read."""
    print(json.dumps(result, indent=2))


def with_flags(message: str) -> str:
    """Returns a message with each setting that it names, such as `max_spend=`, spelt as a flag."""
    return _SETTING.sub(lambda found: f"--{found[1].replace('_', '-')} {found[2]}".rstrip(), message)


def tell(message: str, style: str = "") -> None:
    """Prints a message that is not a result."""
    Console(stderr=True).print(plain(with_flags(message), style), soft_wrap=True)


class _TerminalHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        tell(record.getMessage(), "yellow" if record.levelno >= logging.WARNING else "")


@contextmanager
def showing_the_log() -> Iterator[None]:
    """Prints what Bedside logs in this block."""
    log, handler = logging.getLogger("bedside"), _TerminalHandler()
    level, propagates = log.level, log.propagate
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False  # a library may have given the root logger a handler of its own
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(level)
        log.propagate = propagates


def distinct(folders: list[Path]) -> list[Path]:
    """Returns the folders without repeats, as a run that is named twice would count twice."""
    return list({folder.resolve(): folder for folder in folders}.values())
