"""A held-out server's folder: its entrants and suites here, and their submissions in `submissions.py`."""

import hashlib
import re
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from bedside.core.errors import InputError
from bedside.core.fields import did_you_mean
from bedside.servers.heldout.messages import SuiteTerms
from bedside.servers.heldout.submissions import SubmissionStore
from bedside.storage.databases import locked_database

FILE_NAME = "server.sqlite"
LONGEST_NAME = 60
MIGRATIONS = {
    1: """
    CREATE TABLE salt (value TEXT NOT NULL);
    CREATE TABLE entrants (
        name TEXT PRIMARY KEY COLLATE NOCASE, quota INTEGER NOT NULL, rate INTEGER NOT NULL, token_hash TEXT UNIQUE
    );
    CREATE TABLE suites (hash TEXT PRIMARY KEY, terms TEXT NOT NULL);
    CREATE TABLE cases (id TEXT PRIMARY KEY, source TEXT NOT NULL, retired INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE submissions (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, entrant TEXT NOT NULL REFERENCES entrants,
        key TEXT NOT NULL, label TEXT NOT NULL, fingerprint TEXT NOT NULL, suite TEXT NOT NULL REFERENCES suites,
        stage TEXT NOT NULL, started REAL NOT NULL, touched REAL NOT NULL, scores TEXT, UNIQUE (entrant, key)
    );
    CREATE TABLE encounters (
        submission INTEGER NOT NULL REFERENCES submissions, place INTEGER NOT NULL, case_id TEXT NOT NULL,
        done INTEGER NOT NULL DEFAULT 0, left_as TEXT, stalled INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (submission, place)
    );
    CREATE TABLE steps (
        submission INTEGER NOT NULL, place INTEGER NOT NULL, number INTEGER NOT NULL, turn TEXT, seen TEXT NOT NULL,
        PRIMARY KEY (submission, place, number)
    );
    """
}


class Entrant(NamedTuple):
    """Someone who may submit, with their quota of submissions and their rate in requests a minute."""

    name: str
    quota: int
    rate: int
    """Requests a minute."""
    token_hash: str | None
    """None once it is revoked."""


def _hashed(token: str) -> str:
    """A token is 256 random bits, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


class ServerStore:
    """The database of a held-out server: its entrants, suites, cases and submissions."""

    def __init__(self, folder: Path, connection: sqlite3.Connection) -> None:
        self.folder = folder
        self.submissions = SubmissionStore(connection)
        self._db = connection

    def folder_of(self, submission: int) -> Path:
        """Returns the run folder of a submission."""
        return self.folder / "submissions" / str(submission)

    def entrants(self) -> list[Entrant]:
        """Returns every entrant, oldest first."""
        return [Entrant(*row) for row in self._db.execute("SELECT * FROM entrants ORDER BY rowid")]

    def holder_of(self, token: str) -> Entrant | None:
        """Returns the entrant who holds a token, or None."""
        row = self._db.execute("SELECT * FROM entrants WHERE token_hash = ?", (_hashed(token),)).fetchone()
        return Entrant(*row) if row else None

    def find(self, name: str) -> Entrant | None:
        """Returns the entrant of this name in any letter case, or None."""
        return next(
            (each for each in self.entrants() if each.name.casefold() == " ".join(name.casefold().split())), None
        )

    def named(self, name: str) -> Entrant:
        """Returns the entrant of this name. Raises `InputError` if there is none."""
        if not (entrant := self.find(name)):
            hint = did_you_mean(name, [each.name for each in self.entrants()]) or "."
            raise InputError(f"There is no entrant {name!r} in {self.folder}{hint}")
        return entrant

    def issue_token(self, entrant: Entrant) -> str:
        """Saves an entrant with the hash of a new token, and returns that token."""
        name = " ".join(entrant.name.split())
        if not (re.search(r"\w", name) and name.isprintable() and len(name) <= LONGEST_NAME):
            raise InputError(f"{name[:LONGEST_NAME]!r} is not a name of up to {LONGEST_NAME} characters.")
        if entrant.token_hash:
            raise InputError(f"{name} has a token already. To replace it, first run `bedside token revoke`.")
        token = f"bedside_{secrets.token_hex(32)}"
        self.keep_entrant(entrant._replace(name=name, token_hash=_hashed(token)))
        return token

    def keep_entrant(self, entrant: Entrant) -> None:
        """Adds an entrant, or saves the changes to one."""
        changes = "quota = excluded.quota, rate = excluded.rate, token_hash = excluded.token_hash"
        with self._db:
            self._db.execute(f"INSERT INTO entrants VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET {changes}", entrant)

    def salt(self) -> str:
        """Returns the server's secret salt, which is made on first use."""
        with self._db:
            self._db.execute(
                "INSERT INTO salt SELECT ? WHERE NOT EXISTS (SELECT * FROM salt)", (secrets.token_hex(32),)
            )
        return str(self._db.execute("SELECT value FROM salt").fetchone()[0])

    def suites(self) -> list[SuiteTerms]:
        """The last to be served comes first."""
        rows = self._db.execute("SELECT terms FROM suites ORDER BY rowid DESC")
        return [SuiteTerms.model_validate_json(terms) for (terms,) in rows]

    def keep_suite(self, terms: SuiteTerms, sources: dict[str, str]) -> None:
        """Records a suite, and the source case of each of its cases."""
        query = "INSERT INTO cases (id, source) VALUES (?, ?) ON CONFLICT DO UPDATE SET source = excluded.source"
        with self._db:
            self._db.execute("INSERT OR REPLACE INTO suites VALUES (?, ?)", (terms.hash, terms.model_dump_json()))
            self._db.executemany(query, sources.items())

    def retired_sources(self) -> set[str]:
        """Returns the source cases that have been retired."""
        return {source for (source,) in self._db.execute("SELECT source FROM cases WHERE retired")}

    def retire(self, cases: list[str], retired: bool) -> list[str]:
        """Returns them with their twins, which are worn as much."""
        sources = dict(self._db.execute("SELECT id, source FROM cases"))
        if unknown := [key for key in cases if key not in sources]:
            raise InputError(
                f"{self.folder} has served no case {unknown[0]!r}{did_you_mean(unknown[0], sources) or '.'}"
            )
        chosen = {sources[key] for key in cases}
        found = [key for key, source in sources.items() if source in chosen]
        with self._db:
            self._db.executemany("UPDATE cases SET retired = ? WHERE id = ?", [(retired, key) for key in found])
        return found


@contextmanager
def state_in(folder: Path, create: bool = False) -> Iterator[ServerStore]:
    """Opens a server's folder. It takes no lock, so that tokens can be changed while the server runs."""
    if not (create or (folder / FILE_NAME).is_file()):
        raise InputError(f"{folder} is not a server's folder: it has no {FILE_NAME}.")
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        (folder / FILE_NAME).touch(0o600)
    except OSError as error:
        raise InputError(f"Cannot use {folder} as a server folder: {error.strerror}") from None
    with locked_database(folder / FILE_NAME, MIGRATIONS, "server", shared=True) as db:
        yield ServerStore(folder, db)
