"""A run folder: one SQLite file with the settings, cases, journal, events and grades."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from bedside.cases.case import Case
from bedside.errors import InputError
from bedside.events import EVENTS, Event
from bedside.grading.rules import Grade
from bedside.models.base import Reply
from bedside.runs.records import Record, Settings, Summary, Usage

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
]
"""The format's version, kept in SQLite's user_version, is the number of these that have been applied."""


class Store:
    def __init__(self, folder: Path, connection: sqlite3.Connection) -> None:
        self.folder = folder
        self._db = connection

    def begin(self, settings: Settings, cases: list[Case], skipped: list[str]) -> None:
        """Plans a new run, or checks that this is the one to resume."""
        if self._db.execute("SELECT 1 FROM calls UNION SELECT 1 FROM encounters WHERE status = 'scored'").fetchone():
            if differences := self.settings.differences(settings):
                raise InputError(
                    f"{self.folder} holds a different run: {'; '.join(differences)}. Choose another --out."
                )
            return
        with self._db:  # nothing was done yet, so there is nothing to lose to a corrected command
            for table in ("run", "encounters", "cases"):
                self._db.execute(f"DELETE FROM {table}")
            self._db.execute("INSERT INTO run VALUES (?, ?)", (settings.model_dump_json(), json.dumps(skipped)))
            bodies = ((case.id, case.model_dump_json(exclude_defaults=True)) for case in cases)
            self._db.executemany("INSERT INTO cases VALUES (?, ?)", bodies)
            plan = ((case.id, settings.seed + repeat) for repeat in range(settings.repeats) for case in cases)
            self._db.executemany("INSERT INTO encounters (case_id, seed) VALUES (?, ?)", plan)

    @property
    def settings(self) -> Settings:
        return Settings.model_validate_json(self._db.execute("SELECT settings FROM run").fetchone()[0])

    @property
    def skipped(self) -> list[str]:
        return list(json.loads(self._db.execute("SELECT skipped FROM run").fetchone()[0]))

    def case(self, case_id: str) -> Case:
        return Case.model_validate_json(
            self._db.execute("SELECT body FROM cases WHERE id = ?", (case_id,)).fetchone()[0]
        )

    def has_derived_rubrics(self) -> bool:
        return bool(self._db.execute("SELECT 1 FROM cases WHERE json_extract(body, '$.rubric_derived')").fetchone())

    def records(self) -> list[Record]:
        rows = self._db.execute("SELECT id, case_id, seed, status, error, summary, grade FROM encounters ORDER BY id")
        return [
            Record(
                id=key,
                case=case,
                seed=seed,
                status=status,
                error=error,
                summary=summary and Summary.model_validate_json(summary),
                grade=grade and Grade.model_validate_json(grade),
            )
            for key, case, seed, status, error, summary, grade in rows
        ]

    def events(self, encounter: int) -> list[Event]:
        row = self._db.execute("SELECT log FROM events WHERE encounter = ?", (encounter,)).fetchone()
        return EVENTS.validate_json(row[0]) if row else []

    def finish(self, encounter: int, events: list[Event], grade: Grade) -> None:
        with self._db:
            self._db.execute("INSERT INTO events VALUES (?, ?)", (encounter, EVENTS.dump_json(events).decode()))
            self._db.execute(
                "UPDATE encounters SET status = 'scored', error = NULL, summary = ?, grade = ? WHERE id = ?",
                (Summary.of(events).model_dump_json(), grade.model_dump_json(), encounter),
            )

    def fail(self, encounter: int, error: str) -> None:
        with self._db:
            self._db.execute("UPDATE encounters SET status = 'failed', error = ? WHERE id = ?", (error, encounter))

    def recall(self, encounter: int, role: str, request: str) -> Reply | None:
        query = "SELECT reply FROM calls WHERE encounter = ? AND role = ? AND request = ?"
        row = self._db.execute(query, (encounter, role, request)).fetchone()
        return Reply.model_validate_json(row[0]) if row else None

    def journal(self, encounter: int, role: str, request: str, reply: Reply) -> None:
        with self._db:
            query = "INSERT INTO calls (encounter, role, request, reply) VALUES (?, ?, ?, ?)"
            self._db.execute(query, (encounter, role, request, reply.model_dump_json()))

    def usage(self) -> Usage:
        calls, counted, tokens_in, tokens_out = self._db.execute(
            """SELECT count(*), count(json_extract(reply, '$.input_tokens')),
            sum(json_extract(reply, '$.input_tokens')), sum(json_extract(reply, '$.output_tokens')) FROM calls"""
        ).fetchone()
        return Usage(calls=calls, input_tokens=tokens_in, output_tokens=tokens_out, calls_without_usage=calls - counted)


def _version(folder: Path, db: sqlite3.Connection) -> int:
    version = int(db.execute("PRAGMA user_version").fetchone()[0])
    if version > len(MIGRATIONS):
        raise InputError(f"{folder} was written by a newer Bedside (run format {version}); upgrade to open it.")
    return version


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
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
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
        if not _version(folder, db) or not db.execute("SELECT 1 FROM run").fetchone():
            raise InputError(f"{folder} holds no run yet.")
        yield Store(folder, db)
