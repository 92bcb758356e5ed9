"""Opens Bedside's SQLite files: their formats, migrations and locks."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from bedside.core.errors import InputError

Migrations = dict[int, str]
"""For each format, in order, the script that makes it from the one before. SQLite's user_version holds the format."""


def format_version(file: Path, db: sqlite3.Connection, migrations: Migrations, what: str) -> int:
    """Returns a database's format, or 0 if it is new. Raises `InputError` for one that cannot be opened."""
    version = int(db.execute("PRAGMA user_version").fetchone()[0])
    if version > max(migrations):
        raise InputError(f"{file.parent} was written by a newer Bedside ({what} format {version}); upgrade to open it.")
    if version and version not in migrations:
        raise InputError(f"{file.parent} is in {what} format {version}, which no release of Bedside wrote.")
    return version


def migrate(db: sqlite3.Connection, version: int, migrations: Migrations) -> None:
    """Brings a database from `version` to the latest format, one transaction for each step."""
    for number, script in migrations.items():
        if number > version:
            db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")


@contextmanager
def errors_named(file: Path) -> Iterator[None]:
    """Turns SQLite's errors into an `InputError` that names the file."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise InputError(f"{file}: {error}") from None


def lock_on(folder: Path, what: str) -> AbstractContextManager[object]:
    """Locks a folder against other processes. `what` names its use, for the error if it is taken."""
    try:
        return FileLock(folder / ".lock").acquire(timeout=0)
    except Timeout:
        raise InputError(f"{folder} is in use by another {what}.") from None


@contextmanager
def locked_database(
    file: Path, migrations: Migrations, what: str, shared: bool = False
) -> Iterator[sqlite3.Connection]:
    """Opens a database for writing, in the latest format, and locks its folder.

    `shared` takes no lock, and waits for the disk at each commit: it is for what could not be made again.
    """
    folder = file.parent
    with errors_named(file), ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not shared:
                stack.enter_context(lock_on(folder, what))
        except OSError as error:
            raise InputError(f"Cannot use {folder} as a {what} folder: {error.strerror}") from None
        # In a notebook the work is done in a second thread, while the one that opened the file waits.
        db = stack.enter_context(closing(sqlite3.connect(file, check_same_thread=False)))
        version = format_version(file, db, migrations, what)
        db.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = {'FULL' if shared else 'NORMAL'}")
        migrate(db, version, migrations)
        try:
            yield db
        finally:
            # Out of WAL mode the file opens from a read-only folder too. A live reader just prevents that.
            with suppress(sqlite3.OperationalError):
                db.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE")
