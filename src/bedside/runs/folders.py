"""A run folder: one SQLite file, its format and its lock."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from bedside.errors import InputError
from bedside.runs.store import Store

FILE_NAME = "run.sqlite"
MIGRATIONS = [
    """
    CREATE TABLE run (settings TEXT NOT NULL, skipped TEXT NOT NULL);
    CREATE TABLE cases (id TEXT PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE encounters (
        id INTEGER PRIMARY KEY, case_id TEXT NOT NULL REFERENCES cases, seed INTEGER NOT NULL,
        status TEXT NOT NULL DEFAULT 'pending', error TEXT, summary TEXT, grade TEXT
    );
    CREATE TABLE events (encounter INTEGER PRIMARY KEY REFERENCES encounters, log TEXT NOT NULL);
    CREATE TABLE calls (
        id INTEGER PRIMARY KEY, encounter INTEGER NOT NULL REFERENCES encounters, role TEXT NOT NULL,
        request TEXT NOT NULL, reply TEXT NOT NULL, UNIQUE (encounter, role, request)
    );
    """,
    """
    ALTER TABLE calls ADD COLUMN model TEXT;
    UPDATE calls SET model = (SELECT json_extract(settings, '$.clinician') FROM run);
    CREATE TABLE gradings (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE judgments (
        grading INTEGER NOT NULL REFERENCES gradings, encounter INTEGER NOT NULL REFERENCES encounters,
        judge TEXT NOT NULL, sitting INTEGER NOT NULL, whole INTEGER NOT NULL, votes TEXT NOT NULL,
        PRIMARY KEY (grading, encounter, judge)
    );
    """,
]
"""The format's version, kept in SQLite's user_version, is the number of these that have been applied."""


def _version(folder: Path, db: sqlite3.Connection) -> int:
    version = int(db.execute("PRAGMA user_version").fetchone()[0])
    if version > len(MIGRATIONS):
        raise InputError(f"{folder} was written by a newer Bedside (run format {version}); upgrade to open it.")
    return version


def _migrate(db: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")


@contextmanager
def _errors_named(folder: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise InputError(f"{folder / FILE_NAME}: {error}") from None


@contextmanager
def writing(folder: Path) -> Iterator[Store]:
    with _errors_named(folder), ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / ".lock", timeout=0))
        except Timeout:
            raise InputError(f"{folder} is in use by another run.") from None
        except OSError as error:
            raise InputError(f"Cannot use {folder} as a run folder: {error.strerror}") from None
        db = stack.enter_context(closing(sqlite3.connect(folder / FILE_NAME)))
        version = _version(folder, db)
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        _migrate(db, version)
        try:
            yield Store(folder, db)
        finally:
            # Out of WAL mode the file opens from a read-only folder too. A live reader just prevents that.
            with suppress(sqlite3.OperationalError):
                db.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE")


@contextmanager
def reading(folder: Path) -> Iterator[Store]:
    file = folder / FILE_NAME
    if not file.is_file():
        raise InputError(f"{folder} is not a run folder: it has no {FILE_NAME}.")
    with (
        _errors_named(folder),
        closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as db,
    ):
        db.execute("BEGIN")  # one snapshot, even while the run goes on
        if not (version := _version(folder, db)) or not db.execute("SELECT 1 FROM run").fetchone():
            raise InputError(f"{folder} holds no run yet.")
        if version == len(MIGRATIONS):
            yield Store(folder, db)
            return
        with closing(sqlite3.connect(":memory:")) as copy:  # reading never changes the file
            db.backup(copy)
            _migrate(copy, version)
            yield Store(folder, copy)
