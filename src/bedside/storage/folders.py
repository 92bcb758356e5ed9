"""A run folder: one SQLite file, and its format."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bedside.core.errors import InputError
from bedside.storage.accounts import ACCOUNTS
from bedside.storage.databases import Migrations, errors_named, format_version, locked_database, migrate
from bedside.storage.journal import DOLLARS, ESTIMATES
from bedside.storage.store import RunSnapshot, RunStore

FILE_NAME = "run.sqlite"
_FORMAT_4 = """
    CREATE TABLE run (settings TEXT NOT NULL, skipped TEXT NOT NULL);
    CREATE TABLE cases (id TEXT PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE encounters (
        id INTEGER PRIMARY KEY, case_id TEXT NOT NULL REFERENCES cases, seed INTEGER NOT NULL,
        status TEXT NOT NULL DEFAULT 'pending', error TEXT, summary TEXT, grade TEXT
    );
    CREATE TABLE events (encounter INTEGER PRIMARY KEY REFERENCES encounters, log TEXT NOT NULL);
    CREATE TABLE calls (
        id INTEGER PRIMARY KEY, encounter INTEGER NOT NULL REFERENCES encounters, role TEXT NOT NULL,
        request TEXT NOT NULL, reply TEXT NOT NULL, model TEXT, UNIQUE (encounter, role, request)
    );
    CREATE TABLE gradings (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE judgments (
        grading INTEGER NOT NULL REFERENCES gradings, encounter INTEGER NOT NULL REFERENCES encounters,
        judge TEXT NOT NULL, sitting INTEGER NOT NULL, whole INTEGER NOT NULL, votes TEXT NOT NULL,
        PRIMARY KEY (grading, encounter, judge)
    );
    CREATE TABLE sample (
        place INTEGER PRIMARY KEY, encounter INTEGER NOT NULL UNIQUE REFERENCES encounters,
        ticket TEXT NOT NULL, reviewers TEXT NOT NULL, questions INTEGER NOT NULL, counts INTEGER NOT NULL
    );
    CREATE TABLE marks (id INTEGER PRIMARY KEY, encounter INTEGER NOT NULL REFERENCES encounters, body TEXT NOT NULL);
    CREATE INDEX marks_by_encounter ON marks (encounter);
    CREATE TABLE receipt (body TEXT NOT NULL);
"""
_FORMAT_5 = """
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
    CREATE INDEX encounters_by_case ON encounters (case_id);
    CREATE TABLE rejected (encounter INTEGER PRIMARY KEY REFERENCES encounters, replies TEXT NOT NULL)
"""
MIGRATIONS: Migrations = {4: _FORMAT_4 + ACCOUNTS + ESTIMATES, 5: DOLLARS + _FORMAT_5}


@contextmanager
def writing(folder: Path, shared: bool = False) -> Iterator[RunStore]:
    """Opens a run folder for writing, and makes it if need be. Unless it is `shared`, it is locked."""
    with locked_database(folder / FILE_NAME, MIGRATIONS, "run", shared) as db:
        yield RunStore(folder, db)


@contextmanager
def reading(folder: Path) -> Iterator[RunStore]:
    """Opens a snapshot of a run, which is never changed.

    Raises `InputError` for an entrant's folder, which has no encounters.
    """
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
def reading_scores(folder: Path, *, keeps_records: bool = False) -> Iterator[RunStore]:
    """Opens a snapshot of a run as `reading` does, and also of an entrant's folder.

    `keeps_records` holds every encounter's verdicts in memory, for a caller that goes through them many times.
    """
    file = folder / FILE_NAME
    if not file.is_file():
        raise InputError(f"{folder} is not a run folder: it has no {FILE_NAME}.")
    with (
        errors_named(file),
        closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as db,
    ):
        db.execute("BEGIN")  # one snapshot, even while the run goes on
        if (
            not (version := format_version(file, db, MIGRATIONS, "run"))
            or not db.execute("SELECT 1 FROM run").fetchone()
        ):
            raise InputError(f"{folder} holds no run yet.")
        if version == max(MIGRATIONS):
            yield RunSnapshot(folder, db, keeps_records)
            return
        with closing(sqlite3.connect(":memory:")) as copy:  # reading never changes the file
            db.backup(copy)
            migrate(copy, version, MIGRATIONS)
            yield RunSnapshot(folder, copy, keeps_records)
