"""What an entrant's folder keeps of a submission to a held-out server. The cases and events stay there."""

import secrets
import sqlite3

from pydantic import BaseModel, Field

from bedside.cases.case import Case

SEALED = Case.model_construct(id="", briefing="", rubric=())
"""Stands for each case, of which an entrant knows nothing."""


class Receipt(BaseModel):
    key: str = Field(default_factory=lambda: secrets.token_hex(16))
    """Kept before it is sent, so that asking twice starts one submission."""
    submission: str | None = None
    scorecard: str | None = None
    """As JSON."""


class Entry:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def receipt(self) -> Receipt | None:
        row = self._db.execute("SELECT body FROM receipt").fetchone()
        return Receipt.model_validate_json(row[0]) if row else None

    def keep(self, receipt: Receipt, encounters: int = 0) -> None:
        with self._db:
            self._db.execute("DELETE FROM receipt")
            self._db.execute("INSERT INTO receipt VALUES (?)", (receipt.model_dump_json(),))
            places = ((place, SEALED.id) for place in range(1, encounters + 1))
            self._db.executemany("INSERT OR IGNORE INTO encounters (id, case_id, seed) VALUES (?, ?, 0)", places)

    def keep_scores(self, scorecard: str | None) -> None:
        with self._db:
            self._db.execute("UPDATE receipt SET body = json_set(body, '$.scorecard', ?)", (scorecard,))

    def mark_played(self, place: int) -> None:
        with self._db:
            self._db.execute("UPDATE encounters SET status = 'scored', error = NULL WHERE id = ?", (place,))
