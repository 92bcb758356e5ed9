"""Finds cases in files and folders, whatever their format."""

import os
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from bedside.cases import agentclinic, native
from bedside.cases.case import Case
from bedside.errors import InputError

LIBRARY = Path(__file__).parent / "library"
MAX_BYTES = {".yaml": native.MAX_BYTES, ".yml": native.MAX_BYTES, ".jsonl": 50_000_000}


@dataclass
class Collection:
    cases: list[Case] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """One message for each record that could not be read."""


def _files(path: Path) -> list[Path]:
    if not path.exists():
        if bundled := [file for file in LIBRARY.iterdir() if file.stem == str(path)]:
            return bundled
        raise InputError(f"{path}: no such file, folder or bundled case")
    if not path.is_dir():
        if path.suffix.lower() not in MAX_BYTES:
            raise InputError(f"{path}: not a case file; Bedside reads {', '.join(MAX_BYTES)}")
        return [path]
    files = [
        file
        for file in sorted(path.rglob("*"))
        if file.suffix.lower() in MAX_BYTES
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]
    if not files:
        raise InputError(f"{path}: holds no case files ({', '.join(MAX_BYTES)})")
    return files


def _text(path: Path) -> str:
    limit = MAX_BYTES[path.suffix.lower()]
    try:
        if path.stat().st_size > limit:
            raise InputError(f"{path}: larger than the limit of {limit:,} bytes")
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it again as UTF-8") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def collect(paths: Iterable[str | os.PathLike[str]]) -> Collection:
    """No paths means the bundled library."""
    found = Collection()
    homes: dict[str, Path] = {}
    files = {file.resolve(): file for path in list(paths) or [LIBRARY] for file in _files(Path(path))}
    for file in files.values():
        if file.suffix.lower() == ".jsonl":
            cases, skipped = agentclinic.read_agentclinic(file, _text(file))
            found.skipped += skipped
        else:
            cases = [native.read_native(file, _text(file))]
        for case in cases:
            if homes.setdefault(case.id, file) != file:
                raise InputError(f"{file}: the case id {case.id!r} is already used by {homes[case.id]}")
        found.cases += cases
    return found


def load_cases(*paths: str | os.PathLike[str]) -> list[Case]:
    """The cases in these files and folders, in file order, or the bundled library if none is named.

    A broken file raises `InputError`. A broken line of a JSONL file is left out with a warning.
    """
    found = collect(paths)
    for message in found.skipped:
        warnings.warn(f"skipped {message}", stacklevel=2)
    return found.cases
