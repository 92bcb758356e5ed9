"""The encounters of a run that were drawn for people to grade, who has each, and every mark that they made."""

import json
import sqlite3
from collections.abc import Iterable, Mapping

from bedside.grading.people import EncounterReview, ReviewerMark


class ReviewStore:
    """Stores a run's sample for review, and people's marks on it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def all(self) -> dict[int, EncounterReview]:
        """Returns the reviews in the present sample by encounter, in the order that they were drawn."""
        return self._where("counts")

    def ever_drawn(self) -> dict[int, EncounterReview]:
        """Returns what `all` does, with those that a smaller sample has since left out, which a larger one
        takes back.
        """
        return self._where("1")

    def tickets(self) -> dict[str, int]:
        """Returns the encounters in the present sample, by ticket."""
        return dict(self._db.execute("SELECT ticket, encounter FROM sample WHERE counts"))

    def reassign(self, encounter: int, reviewers: list[str]) -> None:
        """Replaces the reviewers of one encounter."""
        with self._db:
            self._db.execute("UPDATE sample SET reviewers = ? WHERE encounter = ?", (json.dumps(reviewers), encounter))

    def of(self, encounter: int) -> EncounterReview | None:
        """Returns an encounter's review, or None if it is not in the sample."""
        return self._where("counts AND encounter = ?", encounter).get(encounter)

    def marks(self, encounter: int) -> list[ReviewerMark]:
        """Whether or not it is still in the sample."""
        rows = self._db.execute("SELECT body FROM marks WHERE encounter = ? ORDER BY id", (encounter,))
        return [ReviewerMark.model_validate_json(body) for (body,) in rows]

    def draw(self, drawn: Mapping[int, EncounterReview], size: int) -> None:
        """The sample is the first `size` of them."""
        rows = [
            (place, key, each.ticket, json.dumps(each.reviewers), each.questions, place < size)
            for place, (key, each) in enumerate(drawn.items())
        ]
        with self._db:
            self._db.executemany("INSERT OR REPLACE INTO sample VALUES (?, ?, ?, ?, ?, ?)", rows)

    def keep(self, marks: Iterable[tuple[int, ReviewerMark]]) -> None:
        """Adds marks, each with its encounter, in one transaction."""
        with self._db:
            rows = ((encounter, mark.model_dump_json()) for encounter, mark in marks)
            self._db.executemany("INSERT INTO marks (encounter, body) VALUES (?, ?)", rows)

    def _where(self, test: str, *values: int) -> dict[int, EncounterReview]:
        query = f"SELECT encounter, ticket, reviewers, questions FROM sample WHERE {test} ORDER BY place"
        return {
            key: EncounterReview(ticket=ticket, reviewers=json.loads(names), questions=questions, marks=self.marks(key))
            for key, ticket, names, questions in self._db.execute(query, values).fetchall()
        }
