"""What a run keeps: its settings, cases, journal, events and grades."""

import json
import sqlite3
from pathlib import Path

from pydantic import TypeAdapter

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.cases.narrated import NarratedCase
from bedside.errors import InputError
from bedside.events import EVENTS, Event
from bedside.grading.rules import Grade
from bedside.runs.gradings import Grading, Gradings
from bedside.runs.journal import Journal
from bedside.runs.records import Record, Settings, Spend, Summary, Usage

_CASE: TypeAdapter[AuthoredCase | NarratedCase] = TypeAdapter(AuthoredCase | NarratedCase)


class Store:
    def __init__(self, folder: Path, connection: sqlite3.Connection) -> None:
        self.folder = folder
        self.gradings = Gradings(connection)
        self.journal = Journal(connection)
        self._db = connection

    def begin(self, settings: Settings, cases: list[Case], skipped: list[str]) -> None:
        """Plans a new run, or checks that this is the one to resume."""
        scored = self._db.execute("SELECT 1 FROM encounters WHERE status = 'scored'").fetchone()
        answered = {role for (role,) in self._db.execute("SELECT DISTINCT role FROM calls")}
        if scored or answered:
            # A model that has had no part in the run yet may be changed, as its name may have been mistyped.
            if differences := self.settings.differences(settings, answered | ({"matcher"} if scored else set())):
                raise InputError(
                    f"{self.folder} holds a different run: {'; '.join(differences)}. Choose another --out."
                )
            with self._db:
                self._db.execute("UPDATE run SET settings = ?", (settings.model_dump_json(),))
            return
        with self._db:  # nothing was done yet, so there is nothing to lose to a corrected command
            for table in ("run", "encounters", "cases", "gradings"):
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

    def case(self, record: Record) -> Case:
        """As this encounter meets it."""
        (body,) = self._db.execute("SELECT body FROM cases WHERE id = ?", (record.case,)).fetchone()
        return _CASE.validate_json(body).variant(record.seed)

    def families(self) -> dict[str, str]:
        """For each case that has a twin, the id that stands for both."""
        query = "SELECT id, json_extract(body, '$.twin') AS twin FROM cases WHERE twin IS NOT NULL"
        return {key: min(key, twin) for key, twin in self._db.execute(query)}

    def signed_off(self) -> int:
        rows = self._db.execute("SELECT body FROM cases WHERE json_extract(body, '$.sign_offs') IS NOT NULL")
        return sum(bool(_CASE.validate_json(body).signed_by) for (body,) in rows)

    def has_derived_rubrics(self) -> bool:
        return bool(self._db.execute("SELECT 1 FROM cases WHERE json_extract(body, '$.rubric_derived')").fetchone())

    def grading(self, number: int | None = None) -> Grading | None:
        """The one whose verdicts count: the latest, unless another is asked for."""
        known = self.gradings.all("rubric")
        if number is not None and not 1 <= number <= len(known):
            raise InputError(f"{self.folder} has {len(known)} gradings, so there is no grading {number}.")
        return known[(number or 0) - 1] if known else None

    def records(self, grading: Grading | None = None) -> list[Record]:
        """With the rules' verdicts, and this grading's on the other items."""

        def graded(key: int, by_rules: str) -> Grade:
            grade = Grade.model_validate_json(by_rules)
            return grade.with_votes(self.gradings.votes(grading, key), grading.panel.judges) if grading else grade

        rows = self._db.execute("SELECT id, case_id, seed, status, error, summary, grade FROM encounters ORDER BY id")
        return [
            Record(
                id=key,
                case=case,
                seed=seed,
                status=status,
                error=error,
                summary=summary and Summary.model_validate_json(summary),
                grade=grade and graded(key, grade),
            )
            for key, case, seed, status, error, summary, grade in rows
        ]

    def events(self, encounter: int) -> list[Event]:
        row = self._db.execute("SELECT log FROM events WHERE encounter = ?", (encounter,)).fetchone()
        return EVENTS.validate_json(row[0]) if row else []

    def finish(self, encounter: int, events: list[Event], summary: Summary, grade: Grade) -> None:
        with self._db:
            self._db.execute("INSERT INTO events VALUES (?, ?)", (encounter, EVENTS.dump_json(events).decode()))
            self._db.execute(
                "UPDATE encounters SET status = 'scored', error = NULL, summary = ?, grade = ? WHERE id = ?",
                (summary.model_dump_json(), grade.model_dump_json(), encounter),
            )

    def fail(self, encounter: int, error: str) -> None:
        """One that was played stays so: it was a judge that failed."""
        with self._db:
            status = "CASE status WHEN 'scored' THEN status ELSE 'failed' END"
            self._db.execute(f"UPDATE encounters SET status = {status}, error = ? WHERE id = ?", (error, encounter))

    def usage(self) -> Usage:
        sums = """count(*), sum(json_extract(reply, '$.input_tokens')), sum(json_extract(reply, '$.output_tokens')),
            count(*) - count(json_extract(reply, '$.input_tokens'))"""
        rows = self._db.execute(f"SELECT role, {sums} FROM calls GROUP BY role")
        by_role = {role: Spend(**dict(zip(Spend.model_fields, row, strict=True))) for role, *row in rows}
        total = self._db.execute(f"SELECT {sums} FROM calls").fetchone()
        return Usage(**dict(zip(Spend.model_fields, total, strict=True)), by_role=by_role)

    def refused_temperature(self) -> list[str]:
        query = "SELECT DISTINCT model FROM calls WHERE json_extract(reply, '$.temperature_refused') ORDER BY model"
        return [model for (model,) in self._db.execute(query)]
