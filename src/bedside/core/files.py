"""Reads a user's file, up to a limit of size. An error names the file."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bedside.core.errors import InputError

JSON_HINT = " (JSON has no comments, Markdown fences or trailing commas)"


@contextmanager
def _reading(path: Path, limit: int) -> Iterator[None]:
    try:
        if path.stat().st_size > limit:
            raise InputError(f"{path}: larger than the limit of {limit:,} bytes")
        yield
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it again as UTF-8") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def read_bytes(path: Path, limit: int) -> bytes:
    with _reading(path, limit):
        return path.read_bytes()


def read_text(path: Path, limit: int) -> str:
    with _reading(path, limit):
        return path.read_text("utf-8-sig")


def read_json(path: Path, limit: int) -> Any:
    """Numbers stay text, so that a result of 4.10 is not shown as 4.1."""

    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if repeated := [key for key, count in Counter(key for key, _ in pairs).items() if count > 1]:
            raise InputError(f"{path}: {repeated[0][:40]!r} is given twice")
        return dict(pairs)

    if not (text := read_text(path, limit)).strip():
        raise InputError(f"{path}: the file is empty")
    try:
        return json.loads(text, object_pairs_hook=once_each, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}{JSON_HINT}") from None
    except RecursionError:
        raise InputError(f"{path}: nested too deeply") from None
