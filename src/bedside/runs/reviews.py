"""The encounters of a run that were drawn for people to grade, who has each, and every mark that they made."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping

from bedside.grading.people import Mark, Review


class Reviews:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def all(self) -> dict[int, Review]:
        """By encounter, in the order that they were drawn."""
        return self._where("", ())

    def of(self, encounter: int) -> Review | None:
        return self._where("WHERE encounter = ?", (encounter,)).get(encounter)

    def marks(self, encounter: int) -> list[Mark]:
        """Whether or not it is still in the sample."""
        rows = self._db.execute("SELECT body FROM marks WHERE encounter = ? ORDER BY id", (encounter,))
        return [Mark.model_validate_json(body) for (body,) in rows]

    def draw(self, sample: Mapping[int, Review]) -> None:
        rows = [(key, each.ticket, json.dumps(each.reviewers), each.questions) for key, each in sample.items()]
        with self._db:
            self._db.execute("DELETE FROM sample")
            self._db.executemany(
                "INSERT INTO sample (encounter, ticket, reviewers, questions) VALUES (?, ?, ?, ?)", rows
            )

    def keep(self, marks: Iterable[tuple[int, Mark]]) -> None:
        with self._db:
            rows = ((encounter, mark.model_dump_json()) for encounter, mark in marks)
            self._db.executemany("INSERT INTO marks (encounter, body) VALUES (?, ?)", rows)

    def _where(self, clause: str, values: tuple[int, ...]) -> dict[int, Review]:
        marks = defaultdict(list)
        for key, body in self._db.execute(f"SELECT encounter, body FROM marks {clause} ORDER BY id", values):
            marks[key].append(Mark.model_validate_json(body))
        rows = self._db.execute(
            f"SELECT encounter, ticket, reviewers, questions FROM sample {clause} ORDER BY place", values
        )
        return {
            key: Review(ticket=ticket, reviewers=json.loads(names), questions=questions, marks=marks[key])
            for key, ticket, names, questions in rows
        }
