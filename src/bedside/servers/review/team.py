"""The people of a review and their links, kept in its state folder. Their marks are kept in the runs."""

import hmac
import re
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from bedside.core.errors import InputError
from bedside.core.turns import Turn
from bedside.servers.review.comments import CommentStore
from bedside.storage.databases import locked_database

FILE_NAME = "review.sqlite"
LONGEST_NAME = 60
MIGRATIONS = {
    1: """
    CREATE TABLE people (name TEXT PRIMARY KEY, adjudicates INTEGER NOT NULL, token TEXT);
    CREATE TABLE seen (name TEXT NOT NULL, source TEXT NOT NULL, PRIMARY KEY (name, source));
    CREATE TABLE turns (
        name TEXT NOT NULL, encounter INTEGER NOT NULL, number INTEGER NOT NULL, body TEXT NOT NULL,
        PRIMARY KEY (name, encounter, number)
    );
    """,
    2: "CREATE TABLE comments (id INTEGER PRIMARY KEY, case_id TEXT NOT NULL, body TEXT NOT NULL)",
}


def _slug(name: str) -> str:
    return re.sub(r"\W+", "-", name.casefold()).strip("-")


class Person(NamedTuple):
    """A reviewer or an adjudicator. `token` is the secret in their link, or None once that is revoked."""

    name: str
    adjudicates: bool
    token: str | None
    """None once it is revoked."""

    @property
    def slug(self) -> str:
        """The person's name in a form that is safe for a file."""
        return _slug(self.name)

    @property
    def as_clinician(self) -> str:
        """The name of the clinician in the person's own run."""
        return f"human:{self.name}"

    @property
    def form_key(self) -> str:
        """The proof that a form came from a page that was sent to this person."""
        return hmac.new((self.token or "").encode(), b"forms", "sha256").hexdigest()


class ReviewTeam:
    """Stores a review's people, the cases that each has seen, their comments, and their unfinished turns."""

    def __init__(self, folder: Path, connection: sqlite3.Connection) -> None:
        self.folder = folder
        self.comments = CommentStore(folder, connection)
        self._db = connection

    def everyone(self) -> list[Person]:
        """Returns all the people, oldest first, whether or not their links work."""
        rows = self._db.execute("SELECT name, adjudicates, token FROM people ORDER BY rowid")
        return [Person(name, bool(adjudicates), token) for name, adjudicates, token in rows]

    def active(self) -> list[Person]:
        """Returns the people whose links work."""
        return [person for person in self.everyone() if person.token]

    def holder_of(self, token: str) -> Person | None:
        """Returns the person whose link has this token, or None."""
        holders = (each for each in self.active() if hmac.compare_digest(str(each.token).encode(), token.encode()))
        return next(holders, None)

    def named(self, name: str) -> Person | None:
        """Returns the person of this name, whatever its letter case and punctuation, or None."""
        return next((person for person in self.everyone() if person.slug == _slug(name)), None)

    def change(self, revoked: list[str], added: list[tuple[str, bool]], assigned: set[str]) -> None:
        """Revokes and adds people, all or none. `assigned` has those to whom the runs have already given encounters."""
        with self._db:
            for name in revoked:
                if not (known := self.named(name)) and name not in assigned:
                    raise InputError(f"There is no {name!r} to revoke in {self.folder}.")
                self._save(known._replace(token=None) if known else Person(name, False, None))
            for name, adjudicates in added:
                self._add(" ".join(name.split()), adjudicates)
            if strangers := assigned - {person.name for person in self.everyone() if not person.adjudicates}:
                raise InputError(
                    f"{min(strangers)!r} has encounters to grade in these runs, and is no reviewer in {self.folder}."
                    " Give the `state=` that was used before, or name them with `reviewer=` or `revoke=`."
                )

    def seen_by(self, person: Person) -> set[str]:
        """The source cases whose answers this person has been shown."""
        return {row[0] for row in self._db.execute("SELECT source FROM seen WHERE name = ?", (person.name,))}

    def show(self, person: Person, *sources: str) -> None:
        """Records that a person has seen these source cases."""
        with self._db:
            self._db.executemany("INSERT OR IGNORE INTO seen VALUES (?, ?)", [(person.name, each) for each in sources])

    def turns(self, person: Person, encounter: int) -> list[Turn]:
        """Returns the turns that a person has taken in an encounter."""
        query = "SELECT body FROM turns WHERE name = ? AND encounter = ? ORDER BY number"
        return [Turn.model_validate_json(body) for (body,) in self._db.execute(query, (person.name, encounter))]

    def keep_turns(self, person: Person, encounter: int, turns: list[Turn]) -> None:
        """Replaces the stored turns of a person's encounter."""
        rows = [(person.name, encounter, number, turn.model_dump_json()) for number, turn in enumerate(turns)]
        with self._db:
            self._db.execute("DELETE FROM turns WHERE name = ? AND encounter = ?", (person.name, encounter))
            self._db.executemany("INSERT INTO turns VALUES (?, ?, ?, ?)", rows)

    def _add(self, name: str, adjudicates: bool) -> None:
        if not (_slug(name) and name.isprintable() and len(name) <= LONGEST_NAME):
            raise InputError(f"{name[:LONGEST_NAME]!r} is not a name of up to {LONGEST_NAME} characters.")
        known = self.named(name) or Person(name, adjudicates, None)
        if known.adjudicates != adjudicates:
            raise InputError(f"{known.name} cannot both review and adjudicate.")
        self._save(known._replace(token=known.token or secrets.token_urlsafe(24)))

    def _save(self, person: Person) -> None:
        self._db.execute("INSERT INTO people VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET token = excluded.token", person)


@contextmanager
def team_in(folder: Path) -> Iterator[ReviewTeam]:
    """Opens a review's state folder, and makes it if need be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / FILE_NAME).touch(0o600)  # it holds the links
    except OSError as error:
        raise InputError(f"Cannot use {folder} as a review folder: {error.strerror}") from None
    with locked_database(folder / FILE_NAME, MIGRATIONS, "review", shared=True) as db:
        yield ReviewTeam(folder, db)
