"""What a run keeps: its settings, cases, journal, events and grades."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import TypeAdapter

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case, SignOff, family_of
from bedside.cases.checkups.case import CheckupCase
from bedside.cases.exams import ExamCase
from bedside.cases.narrated import NarratedCase
from bedside.core.errors import InputError
from bedside.core.events import EVENTS, Event
from bedside.core.version import FIRST_VERSION
from bedside.grading.grades import Grade
from bedside.models.conversation import RejectedReply
from bedside.storage.accounts import SpendStore
from bedside.storage.entrant_state import SEALED, EntrantState
from bedside.storage.gradings import Grading, GradingStore
from bedside.storage.journal import Journal, RecalledReplies
from bedside.storage.records import CaseProfile, EncounterRecord, EncounterSummary
from bedside.storage.reviews import ReviewStore
from bedside.storage.settings import RunSettings

_CASE: TypeAdapter[Case] = TypeAdapter(AuthoredCase | CheckupCase | NarratedCase | ExamCase)
_REJECTED = TypeAdapter(list[RejectedReply])


class RunStore:
    """Reads and writes the database in one run's folder."""

    def __init__(self, folder: Path, connection: sqlite3.Connection) -> None:
        self.folder = folder
        self.gradings = GradingStore(connection)
        self.journal = Journal(connection)
        self.accounts = SpendStore(connection)
        self.reviews = ReviewStore(connection)
        self.entry = EntrantState(connection)
        self._db = connection

    def begin(self, settings: RunSettings, cases: list[Case], skipped: list[str]) -> None:
        """Plans a new run, or checks that this is the one to resume."""
        scored = self._db.execute("SELECT 1 FROM encounters WHERE status = 'scored'").fetchone()
        answered = {role for (role,) in self._db.execute("SELECT DISTINCT role FROM calls")}
        is_served = self._db.execute("SELECT 1 FROM run WHERE json_extract(settings, '$.entrant') NOT NULL").fetchone()
        if is_served or (self.entry.has_begun() and not settings.remote):
            raise InputError(f"{self.folder} holds a submission to a held-out server. Choose another `out=`.")
        if scored or answered:
            # A model that has had no part in the run yet may be changed, as its name may have been mistyped.
            if differences := self.settings.differences(settings, answered | ({"matcher"} if scored else set())):
                raise InputError(
                    f"{self.folder} holds a different run: {'; '.join(differences)}. Choose another `out=`."
                )
            versions = dict.fromkeys([*(self.settings.versions or [FIRST_VERSION]), *settings.versions])
            has_work = self.ids("pending", "failed")
            self.keep_settings(
                settings.model_copy(update={"versions": list(versions) if has_work else self.settings.versions})
            )
            with self._db:  # a case may have changed sides, which is no edit
                query = "UPDATE cases SET body = json_set(body, '$.split', :split) WHERE id = :id"
                changed = f"{query} AND json_extract(body, '$.split') IS NOT :split"
                self._db.executemany(changed, ({"split": case.split, "id": case.id} for case in cases))
            return
        with self._db:  # nothing was done yet, so there is nothing to lose to a corrected command
            for table in "run", "sample", "encounters", "cases", "gradings":
                self._db.execute(f"DELETE FROM {table}")
            if not settings.remote:
                self._db.execute("DELETE FROM receipt")
            self._db.execute("INSERT INTO run VALUES (?, ?)", (settings.model_dump_json(), json.dumps(skipped)))
            for case in cases:
                self._keep_case(case)
            plan = ((case.id, settings.seed + repeat) for repeat in range(settings.repeats) for case in cases)
            self._db.executemany("INSERT INTO encounters (case_id, seed) VALUES (?, ?)", plan)

    def keep_settings(self, settings: RunSettings) -> None:
        """Replaces the run's settings."""
        with self._db:
            self._db.execute("UPDATE run SET settings = ?", (settings.model_dump_json(),))

    def extend(self, settings: RunSettings, case: Case) -> None:
        """Plans one more case, for a run whose clinician takes as many as they like."""
        if self._db.execute("SELECT 1 FROM run").fetchone():
            own = self.settings
            # A narrator may join, as no case so far can have needed one. An interpreter would change
            # the cases that follow.
            narrators = {role: model for role, model in settings.simulators.items() if role != "matcher"}
            settings = own.model_copy(update={"simulators": narrators | own.simulators})
        else:
            settings = settings.model_copy(update={"cases": {}})
        settings.cases[case.id] = case.digest
        with self._db:
            self._db.execute("DELETE FROM run")
            self._db.execute("INSERT INTO run VALUES (?, '[]')", (settings.model_dump_json(),))
            self._keep_case(case)
            self._db.execute("INSERT INTO encounters (case_id, seed) VALUES (?, ?)", (case.id, settings.seed))

    def sign(self, key: str, signed: SignOff) -> None:
        """Adds a sign-off to the run's copy of a case, unless that person has signed it already."""
        case = self.case_named(key)
        if all(each.by != signed.by for each in case.signed_by):
            with self._db:
                self._keep_case(case.model_copy(update={"sign_offs": (*case.sign_offs, signed)}))

    def _keep_case(self, case: Case) -> None:
        body = case.model_dump_json(exclude_defaults=True)
        self._db.execute("INSERT OR REPLACE INTO cases VALUES (?, ?)", (case.id, body))

    @property
    def settings(self) -> RunSettings:
        """The settings that the run was played with."""
        return RunSettings.model_validate_json(self._db.execute("SELECT settings FROM run").fetchone()[0])

    @property
    def skipped(self) -> list[str]:
        """Why each case that was left out could not be run."""
        return list(json.loads(self._db.execute("SELECT skipped FROM run").fetchone()[0]))

    def case(self, record: EncounterRecord) -> Case:
        """Returns an encounter's case, as the variant that its seed draws."""
        return self.case_named(record.case).variant(record.seed)

    def case_named(self, key: str) -> Case:
        """Returns the run's copy of a case."""
        if key == SEALED.id:
            return SEALED
        return _CASE.validate_json(self._db.execute("SELECT body FROM cases WHERE id = ?", (key,)).fetchone()[0])

    def profiles(self) -> dict[str, CaseProfile]:
        """Returns what reports need to know of each case, by id."""
        paths = "twin scenario.case compiled.scenario.case specialty tags source.tags split episode.friction"
        paths += " contract.friction rubric_derived sign_offs with_choices compiled.model unread author provenance"
        fields = ", ".join(f"'$.{path}'" for path in paths.split())
        found = {}
        for key, row in self._db.execute(f"SELECT id, json_extract(body, {fields}) FROM cases"):
            part = dict(zip(paths.split(), json.loads(row), strict=True))
            credit = f"{part['author']} {part['provenance']}".lower()
            found[key] = CaseProfile(
                source=part["scenario.case"] or part["compiled.scenario.case"] or family_of(key, part["twin"]),
                specialty=part["specialty"],
                tags=tuple(part["tags"] or part["source.tags"] or ()),
                split=part["split"],
                friction=part["episode.friction"] or part["contract.friction"],
                rubric_derived=bool(part["rubric_derived"]),
                has_sign_offs=bool(part["sign_offs"]),
                with_choices=bool(part["with_choices"]),
                compiled_by=part["compiled.model"],
                unread=tuple(part["unread"] or ()),
                is_model_written=bool(part["compiled.model"])
                or "model-written" in credit
                or "language model" in credit,
            )
        return found

    def grading(self, number: int | None = None) -> Grading | None:
        """The one whose verdicts count: the latest, unless another is asked for."""
        known = self.gradings.all("rubric")
        if number is not None and not 1 <= number <= len(known):
            raise InputError(f"{self.folder} has {len(known)} gradings, so there is no grading {number}.")
        return known[(number or 0) - 1] if known else None

    def records(self, grading: Grading | None = None) -> list[EncounterRecord]:
        """Returns what `each_record` yields, as a list."""
        return list(self.each_record(grading))

    def each_record(self, grading: Grading | None = None) -> Iterator[EncounterRecord]:
        """Yields each encounter, with the rules' verdicts, this grading's on the other items, and over both what people
        have settled.
        """
        reviews = self.reviews.all()

        def graded(key: int, by_rules: str) -> Grade:
            grade = Grade.model_validate_json(by_rules)
            grade = grade.with_votes(self.gradings.votes(grading, key), grading.panel.judges) if grading else grade
            return grade.with_review(reviews[key]) if key in reviews else grade

        rows = self._db.execute("SELECT id, case_id, seed, status, error, summary, grade FROM encounters ORDER BY id")
        for key, case, seed, status, error, summary, grade in rows:
            yield EncounterRecord(
                id=key,
                case=case,
                seed=seed,
                status=status,
                error=error,
                summary=summary and EncounterSummary.model_validate_json(summary),
                grade=grade and graded(key, grade),
                review=reviews.get(key),
            )

    def ids(self, *statuses: str) -> list[int]:
        """Returns the ids of the encounters that have one of these statuses, in order."""
        query = "SELECT id FROM encounters WHERE status IN (SELECT value FROM json_each(?)) ORDER BY id"
        return [key for (key,) in self._db.execute(query, (json.dumps(statuses),))]

    def record(self, encounter: int) -> EncounterRecord:
        """Returns an encounter's case, seed and status, without its summary or any verdict."""
        row = self._db.execute("SELECT case_id, seed, status FROM encounters WHERE id = ?", (encounter,)).fetchone()
        return EncounterRecord(id=encounter, case=row[0], seed=row[1], status=row[2])

    def first_of_case(self, encounter: int) -> int:
        """Returns the first encounter with the same case, under which the list of that case's states is journalled."""
        query = "SELECT min(id) FROM encounters WHERE case_id = (SELECT case_id FROM encounters WHERE id = ?)"
        return int(self._db.execute(query, (encounter,)).fetchone()[0])

    def recall(self, encounter: int) -> RecalledReplies:
        """Returns the replies that the journal has for an encounter, with those that listed its case's states."""
        return self.journal.recall_plan(self.first_of_case(encounter)) | self.journal.recall(encounter)

    def events(self, encounter: int) -> list[Event]:
        """Returns an encounter's events, or none if it has not been played."""
        row = self._db.execute("SELECT log FROM events WHERE encounter = ?", (encounter,)).fetchone()
        return EVENTS.validate_json(row[0]) if row else []

    def rejected(self, encounter: int) -> list[RejectedReply]:
        """The clinician's replies in an encounter that were not played."""
        row = self._db.execute("SELECT replies FROM rejected WHERE encounter = ?", (encounter,)).fetchone()
        return _REJECTED.validate_json(row[0]) if row else []

    def finish(
        self,
        encounter: int,
        events: list[Event],
        summary: EncounterSummary,
        grade: Grade,
        rejected: Sequence[RejectedReply] = (),
    ) -> None:
        """Stores a played encounter, with any replies of the clinician's that were not played."""
        with self._db:
            if rejected:
                replies = _REJECTED.dump_json(list(rejected)).decode()
                self._db.execute("INSERT INTO rejected VALUES (?, ?)", (encounter, replies))
            self._db.execute("INSERT INTO events VALUES (?, ?)", (encounter, EVENTS.dump_json(events).decode()))
            self._db.execute(
                "UPDATE encounters SET status = 'scored', error = NULL, summary = ?, grade = ? WHERE id = ?",
                (summary.model_dump_json(), grade.model_dump_json(), encounter),
            )

    def fail(self, encounter: int, error: str) -> None:
        """Stores why an encounter failed. One that was played stays scored, as it was then a judge that failed."""
        with self._db:
            status = "CASE status WHEN 'scored' THEN status ELSE 'failed' END"
            self._db.execute(f"UPDATE encounters SET status = {status}, error = ? WHERE id = ?", (error, encounter))


class RunSnapshot(RunStore):
    """A run as it stood at one moment, so that what has been read can be kept."""

    def __init__(self, folder: Path, connection: sqlite3.Connection, keeps_records: bool) -> None:
        super().__init__(folder, connection)
        self._keeps_records = keeps_records
        self._records: dict[int | None, list[EncounterRecord]] = {}
        self._profiles: dict[str, CaseProfile] = {}

    def profiles(self) -> dict[str, CaseProfile]:
        """Returns each case's profile, which is read only once."""
        self._profiles = self._profiles or super().profiles()
        return self._profiles

    def each_record(self, grading: Grading | None = None) -> Iterator[EncounterRecord]:
        """Yields each encounter under a grading, which is read only once if this snapshot keeps its records."""
        if not self._keeps_records:
            return super().each_record(grading)
        if (key := grading.id if grading else None) not in self._records:
            self._records[key] = list(super().each_record(grading))
        return iter(self._records[key])
