"""What an entrant's folder keeps of a submission to a held-out server. The cases and events stay there."""

import secrets
import sqlite3
from collections.abc import Collection

from pydantic import BaseModel, Field

from bedside.cases.case import Case

SEALED = Case.model_construct(id="", briefing="", rubric=())
"""Stands for each case, of which an entrant knows nothing."""


class SubmissionReceipt(BaseModel):
    """The keys by which an entrant's folder finds its submission, and the scores once the server has sent them."""

    key: str = Field(default_factory=lambda: secrets.token_hex(16))
    """Kept before it is sent, so that asking twice starts one submission."""
    secret: str = Field(default_factory=lambda: secrets.token_hex(16))
    """Never sent. It keeps the server from guessing a model's name and settings from their fingerprint."""
    submission: str | None = None
    scorecard: str | None = None
    """As JSON."""


class EntrantState:
    """Reads and writes the state of a submission in an entrant's folder."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def receipt(self) -> SubmissionReceipt | None:
        """Returns the folder's receipt, or None if it is not an entrant's."""
        row = self._db.execute("SELECT body FROM receipt").fetchone()
        return SubmissionReceipt.model_validate_json(row[0]) if row else None

    def has_begun(self) -> bool:
        """Returns whether the server has accepted a submission from this folder."""
        return bool((receipt := self.receipt()) and receipt.submission)

    def keep(self, **changes: str | None) -> SubmissionReceipt:
        """Saves changes to the receipt, making one if need be, and returns it."""
        receipt = (self.receipt() or SubmissionReceipt()).model_copy(update=changes)
        with self._db:
            self._db.execute("DELETE FROM receipt")
            self._db.execute("INSERT INTO receipt VALUES (?)", (receipt.model_dump_json(),))
        return receipt

    def plan(self, encounters: int, unfinished: Collection[int]) -> None:
        """What is left to play is the server's to say, as it may have been restored from a backup."""
        rows = ((n, SEALED.id, "pending" if n in unfinished else "scored") for n in range(1, encounters + 1))
        with self._db:
            self._db.executemany(
                "INSERT OR REPLACE INTO encounters (id, case_id, seed, status) VALUES (?, ?, 0, ?)", rows
            )

    def mark_played(self, place: int) -> None:
        """Records that an encounter is over on the server."""
        with self._db:
            self._db.execute("UPDATE encounters SET status = 'scored', error = NULL WHERE id = ?", (place,))
