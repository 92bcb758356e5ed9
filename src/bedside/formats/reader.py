"""The interface of a case format, and the registry of the formats that are known."""

import importlib
import pkgutil
from collections.abc import Iterable
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, NamedTuple

from bedside.cases.case import Case
from bedside.core.documents import Document
from bedside.core.errors import InputError

ENTRY_POINT = "bedside.readers"
BUILT_IN = "bedside.formats.readers"


class LoadProblem(NamedTuple):
    """Why a case or a file was not loaded. `where` is the case's id if that is known, and otherwise the file."""

    where: str
    message: str

    def __str__(self) -> str:
        return self.message if self.message.startswith(self.where) else f"{self.where}: {self.message}"


class ReadOptions(NamedTuple):
    """What a reader is told besides the path, for a format that keeps its rubrics apart from its cases."""

    rubrics: Path | None
    """The folder of rubrics, if the user named one."""
    near: list[Path]
    """The folders that the user named or that hold what they named."""


class Reader:
    """Reads the cases of one format. To define a subclass is to register it.

    Another package offers one by naming its module under the entry point `bedside.readers`.
    """

    suffixes: tuple[str, ...] = ()
    """How the names of this format's files end, in lower case and with the dot."""
    is_fallback = False
    """Whether it takes any file with its suffix that no other reader has recognised."""

    def __init_subclass__(cls) -> None:
        _registered[f"{cls.__module__}.{cls.__qualname__}"] = cls

    def recognises(self, path: Path) -> bool:
        """Returns whether a file or folder is in this format. A format that shares its suffix should look inside."""
        return path.suffix.lower() in self.suffixes and path.is_file()

    def read(self, path: Path, options: ReadOptions) -> Iterable[Case | Document | dict[str, Any] | LoadProblem]:
        """Yields each case, and a `LoadProblem` for each record that cannot be run.

        A dict has the fields of a case in YAML, and is checked in the same way. Raises `InputError` if the file cannot
        be read at all.
        """
        raise NotImplementedError(f"{type(self).__name__} has no method `read`")


_registered: dict[str, type[Reader]] = {}


@cache
def _import_readers() -> None:
    for module in pkgutil.iter_modules(importlib.import_module(BUILT_IN).__path__):
        importlib.import_module(f"{BUILT_IN}.{module.name}")
    for entry in entry_points(group=ENTRY_POINT):
        try:
            entry.load()
        except Exception as error:  # to go on without it would leave its cases out of a folder in silence
            raise InputError(f"The installed reader {entry.name} ({entry.value}) cannot be loaded: {error!r}") from None


def readers() -> list[Reader]:
    """Returns a reader for each known format. Those from other packages come first, as they may share a suffix."""
    _import_readers()
    ordered = sorted(_registered, key=lambda name: (name.startswith(BUILT_IN), _registered[name].is_fallback, name))
    return [_registered[name]() for name in ordered]


def reader_for(path: Path) -> Reader | None:
    """Returns the first reader that recognises a file or folder, or None."""
    return next((reader for reader in readers() if reader.recognises(path)), None)
