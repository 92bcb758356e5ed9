"""Reads a user's file up to a limit of size, and writes one whole or not at all. An error names the file."""

import json
import os
import secrets
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from bedside.core.errors import InputError

PathLike = str | os.PathLike[str]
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
    """Returns a file's bytes. Raises `InputError` if it cannot be read or has more than `limit` bytes."""
    with _reading(path, limit):
        return path.read_bytes()


def read_text(path: Path, limit: int) -> str:
    """Returns a UTF-8 file's text. Raises `InputError` if it cannot be read or has more than `limit` bytes."""
    with _reading(path, limit):
        return path.read_text("utf-8-sig")


def read_json(path: Path, limit: int) -> Any:
    """Returns a JSON file's value. Numbers stay text, so that a result of 4.10 is not shown as 4.1."""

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


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """Yields a temporary file that takes the place of `path` if the block ends without an error."""
    if path.exists() and not path.is_file():  # such as /dev/stdout or a pipe, which cannot be replaced
        yield path
        return
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        partial.touch()
        if target.exists():
            shutil.copymode(target, partial)
        yield partial
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def _writing(path: Path) -> Iterator[Path]:
    try:
        with _replacing(path) as partial:
            yield partial
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}") from None


@contextmanager
def writing_text(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Yields a text file to fill. Whatever is at `path` stays until the new file is whole."""
    with _writing(path) as partial, partial.open("w", encoding=encoding, newline="") as file:
        yield file


def write_file(path: Path, content: str | bytes, replace: bool = True) -> None:
    """Writes a file whole or not at all. Unless `replace` is true, a file that is already there is an error."""
    with _writing(path) as partial:
        if not replace and path.exists():
            raise InputError(f"Cannot write {path}: File exists")
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
