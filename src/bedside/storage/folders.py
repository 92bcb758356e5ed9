"""A run folder: one SQLite file, its format and its lock."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from bedside.core.errors import InputError
from bedside.storage.journal import DOLLARS, ESTIMATES
from bedside.storage.store import RunSnapshot, RunStore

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
    """
    CREATE TABLE sample (
        place INTEGER PRIMARY KEY, encounter INTEGER NOT NULL UNIQUE REFERENCES encounters,
        ticket TEXT NOT NULL, reviewers TEXT NOT NULL, questions INTEGER NOT NULL, counts INTEGER NOT NULL
    );
    CREATE TABLE marks (id INTEGER PRIMARY KEY, encounter INTEGER NOT NULL REFERENCES encounters, body TEXT NOT NULL);
    CREATE INDEX marks_by_encounter ON marks (encounter);
    CREATE TABLE budget (body TEXT NOT NULL);
    CREATE TABLE rates (model TEXT PRIMARY KEY, body TEXT NOT NULL);
    """
    + ESTIMATES,
    "CREATE TABLE receipt (body TEXT NOT NULL)",
    DOLLARS
    + """
    CREATE TEMP VIEW old_rates AS SELECT
        model, json_extract(body, '$.input') / 1e6 AS input, json_extract(body, '$.output') / 1e6 AS output,
        coalesce(json_extract(body, '$.cached'), json_extract(body, '$.input')) / 1e6 AS cached FROM rates;
    UPDATE calls SET dollars = (
        SELECT input * coalesce(json_extract(reply, '$.input_tokens'), 0)
            + output * coalesce(json_extract(reply, '$.output_tokens'), 0)
            - (input - cached)
            * coalesce(min(json_extract(reply, '$.cached_tokens'), json_extract(reply, '$.input_tokens')), 0)
        FROM old_rates WHERE old_rates.model = calls.model
    );
    UPDATE estimates SET dollars = CASE input_tokens + output_tokens WHEN 0 THEN 0 ELSE (
        SELECT input * input_tokens + output * output_tokens FROM old_rates WHERE old_rates.model = estimates.model
    ) END;
    DROP VIEW old_rates;
    UPDATE calls SET reply = json_set(reply, '$.ignored', json('["temperature"]'))
        WHERE json_extract(reply, '$.temperature_refused');
    CREATE TABLE rejected (encounter INTEGER PRIMARY KEY REFERENCES encounters, replies TEXT NOT NULL)
    """,
]
"""The format's version, kept in SQLite's user_version, is the number of these that have been applied."""


def _version(file: Path, db: sqlite3.Connection, migrations: list[str], what: str) -> int:
    version = int(db.execute("PRAGMA user_version").fetchone()[0])
    if version > len(migrations):
        raise InputError(f"{file.parent} was written by a newer Bedside ({what} format {version}); upgrade to open it.")
    return version


def _migrate(db: sqlite3.Connection, version: int, migrations: list[str]) -> None:
    for number, script in enumerate(migrations[version:], start=version + 1):
        db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")


@contextmanager
def _errors_named(file: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise InputError(f"{file}: {error}") from None


def lock_on(folder: Path, what: str) -> AbstractContextManager[object]:
    try:
        return FileLock(folder / ".lock").acquire(timeout=0)
    except Timeout:
        raise InputError(f"{folder} is in use by another {what}.") from None


@contextmanager
def locked_database(file: Path, migrations: list[str], what: str, shared: bool = False) -> Iterator[sqlite3.Connection]:
    """`shared` takes no lock, and waits for the disk at each commit: it is for what could not be made again."""
    folder = file.parent
    with _errors_named(file), ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not shared:
                stack.enter_context(lock_on(folder, what))
        except OSError as error:
            raise InputError(f"Cannot use {folder} as a {what} folder: {error.strerror}") from None
        db = stack.enter_context(closing(sqlite3.connect(file)))
        version = _version(file, db, migrations, what)
        db.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = {'FULL' if shared else 'NORMAL'}")
        _migrate(db, version, migrations)
        try:
            yield db
        finally:
            # Out of WAL mode the file opens from a read-only folder too. A live reader just prevents that.
            with suppress(sqlite3.OperationalError):
                db.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE")


@contextmanager
def writing(folder: Path, shared: bool = False) -> Iterator[RunStore]:
    with locked_database(folder / FILE_NAME, MIGRATIONS, "run", shared) as db:
        yield RunStore(folder, db)


@contextmanager
def reading(folder: Path) -> Iterator[RunStore]:
    with reading_scores(folder) as store:
        if store.entry.receipt():
            raise InputError(
                f"{folder} was played on a held-out server, which keeps the encounters. It has only scores."
            )
        yield store


def was_read_offline(folder: Path) -> bool:
    """Whether the folder holds a run that has scored encounters with no model as the interpreter."""
    with suppress(InputError), reading(folder) as store:  # what is wrong with the folder is told on writing to it
        return bool(store.ids("scored")) and "matcher" not in store.settings.simulators
    return False


@contextmanager
def reading_scores(folder: Path) -> Iterator[RunStore]:
    """This also opens an entrant's folder."""
    file = folder / FILE_NAME
    if not file.is_file():
        raise InputError(f"{folder} is not a run folder: it has no {FILE_NAME}.")
    with (
        _errors_named(file),
        closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as db,
    ):
        db.execute("BEGIN")  # one snapshot, even while the run goes on
        if not (version := _version(file, db, MIGRATIONS, "run")) or not db.execute("SELECT 1 FROM run").fetchone():
            raise InputError(f"{folder} holds no run yet.")
        if version == len(MIGRATIONS):
            yield RunSnapshot(folder, db)
            return
        with closing(sqlite3.connect(":memory:")) as copy:  # reading never changes the file
            db.backup(copy)
            _migrate(copy, version, MIGRATIONS)
            yield RunSnapshot(folder, copy)
