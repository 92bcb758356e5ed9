"""Every submission, and each turn and observation in it. All is on disk before the entrant is answered."""

import sqlite3
import time
from enum import IntEnum
from typing import NamedTuple

from pydantic import TypeAdapter

from bedside.core.events import Ending
from bedside.core.turns import Observation, Turn
from bedside.metrics.scorecard import Scorecard
from bedside.servers.heldout.messages import EncounterHistory, LeaderboardEntry, Stage

_OBSERVATION = TypeAdapter(Observation)
_AT = "submission = ? AND place = ?"


class ServerFailure(IntEnum):
    """Where the server last failed an encounter. It is stalled until that has succeeded."""

    ON_REQUEST = 1
    ON_TURN = 2


class SubmissionRecord(NamedTuple):
    """A submission as the server stores it."""

    number: int
    id: str
    entrant: str
    key: str
    label: str
    fingerprint: str
    suite: str
    stage: Stage
    started: float
    touched: float
    scores: str | None

    @property
    def listing(self) -> LeaderboardEntry:
        """What anyone may know of the submission."""
        scores = Scorecard.model_validate_json(self.scores) if self.scores and self.stage == "done" else None
        return LeaderboardEntry.model_validate(self._asdict() | {"started": int(self.started), "scores": scores})


class EncounterAddress(NamedTuple):
    """A submission's number, and an encounter's place in it."""

    submission: int
    place: int


class CaseExposure(NamedTuple):
    """How often a case has been opened, by how many entrants, and for how many turns."""

    case: str
    opened: int
    entrants: int
    turns: int
    retired: bool


class SubmissionStore:
    """Stores submissions, and each turn and observation of their encounters."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def all(self, **having: object) -> list[SubmissionRecord]:
        """Returns the submissions whose columns have these values, oldest first."""
        tests = "".join(f" AND {column} = :{column}" for column in having)
        rows = self._db.execute(f"SELECT * FROM submissions WHERE 1{tests} ORDER BY number", having)
        return [SubmissionRecord(*row) for row in rows]

    def used_by(self, entrant: str) -> int:
        """Returns how many submissions count against an entrant's quota."""
        return sum(each.stage != "void" for each in self.all(entrant=entrant))

    def next_number(self) -> int:
        """Returns the number that the next submission will have."""
        return int(self._db.execute("SELECT coalesce(max(number), 0) + 1 FROM submissions").fetchone()[0])

    def add(self, record: SubmissionRecord, cases: dict[int, str]) -> None:
        """Stores a new submission, with the case at each of its places."""
        rows = [(record.number, *each) for each in cases.items()]
        with self._db:
            self._db.execute("INSERT INTO submissions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", record)
            self._db.executemany("INSERT INTO encounters (submission, place, case_id) VALUES (?, ?, ?)", rows)

    def change(self, number: int, **values: object) -> None:
        """Sets some of a submission's columns. A void one stays as it is, whatever was under way."""
        query = f"UPDATE submissions SET {', '.join(f'{column} = :{column}' for column in values)}"
        with self._db:
            self._db.execute(f"{query} WHERE number = :number AND stage != 'void'", values | {"number": number})

    def places(self, number: int) -> dict[int, bool]:
        """Whether each is done."""
        return dict(self._db.execute("SELECT place, done FROM encounters WHERE submission = ?", (number,)))

    def is_under_way(self, number: int) -> bool:
        """Returns whether any turn has been taken, or any encounter ended, in a submission."""
        moved = self._db.execute("SELECT 1 FROM steps WHERE submission = ? AND number", (number,)).fetchone()
        return bool(moved) or any(self.places(number).values())

    def stalled(self, number: int) -> dict[int, ServerFailure]:
        """Returns, by place, how the server has failed each encounter of a submission that it has stalled."""
        query = "SELECT place, stalled FROM encounters WHERE submission = ? AND stalled"
        return {place: ServerFailure(kind) for place, kind in self._db.execute(query, (number,))}

    def has(self, at: EncounterAddress) -> bool:
        """Returns whether there is such an encounter."""
        return bool(self._db.execute(f"SELECT 1 FROM encounters WHERE {_AT}", at).fetchone())

    def dialogue(self, at: EncounterAddress) -> EncounterHistory:
        """Returns an encounter's turns and observations so far."""
        steps = self._db.execute(f"SELECT turn, seen FROM steps WHERE {_AT} ORDER BY number", at).fetchall()
        return EncounterHistory(
            turns=[Turn.model_validate_json(turn) for turn, _ in steps[1:]],
            observations=[_OBSERVATION.validate_json(seen) for _, seen in steps],
            done=self._db.execute(f"SELECT done FROM encounters WHERE {_AT}", at).fetchone()[0],
        )

    def left_as(self, at: EncounterAddress) -> Ending | None:
        """Returns why an encounter was abandoned, or None if it was not."""
        reason: Ending | None = self._db.execute(f"SELECT left_as FROM encounters WHERE {_AT}", at).fetchone()[0]
        return reason

    def keep_step(self, at: EncounterAddress, turns: list[Turn], seen: Observation) -> None:
        """Stores the last of the turns with what it showed or, with no turns, the opening."""
        row = (*at, len(turns), turns[-1].model_dump_json() if turns else None, _OBSERVATION.dump_json(seen).decode())
        with self._db:
            self._db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", row)
            self._note(at, seen.done, None)

    def keep_leaving(self, at: EncounterAddress, reason: Ending) -> None:
        """Stores that an encounter was abandoned, and why."""
        with self._db:
            self._note(at, True, reason)

    def keep_stall(self, at: EncounterAddress, kind: ServerFailure) -> None:
        """Stores that the server failed an unfinished encounter."""
        with self._db:
            self._db.execute(f"UPDATE encounters SET stalled = max(stalled, ?) WHERE {_AT} AND NOT done", (kind, *at))

    def keep_reopening(self, at: EncounterAddress) -> None:
        """Stores that an encounter was asked for again, which clears a stall in which no turn was lost."""
        with self._db:
            self._db.execute(
                f"UPDATE encounters SET stalled = 0 WHERE {_AT} AND stalled = ?", (*at, ServerFailure.ON_REQUEST)
            )
            self._db.execute("UPDATE submissions SET touched = ? WHERE number = ?", (time.time(), at.submission))

    def _note(self, at: EncounterAddress, done: bool, left_as: Ending | None) -> None:
        self._db.execute(f"UPDATE encounters SET done = ?, left_as = ?, stalled = 0 WHERE {_AT}", (done, left_as, *at))
        self._db.execute("UPDATE submissions SET touched = ? WHERE number = ?", (time.time(), at.submission))

    def exposure(self) -> list[CaseExposure]:
        """Returns each case's exposure, highest first. A case is exposed when its opening is sent."""
        query = """
            WITH worn AS (
                SELECT case_id, sum(steps.number = 0) AS opened, count(DISTINCT entrant) AS entrants,
                    count(turn) AS turns
                FROM steps JOIN encounters USING (submission, place) JOIN submissions ON submissions.number = submission
                GROUP BY case_id
            )
            SELECT id, ifnull(opened, 0), ifnull(entrants, 0), ifnull(turns, 0), retired
            FROM cases LEFT JOIN worn ON case_id = id ORDER BY 2 DESC, 4 DESC, id
        """
        return [CaseExposure._make((*row, bool(retired))) for *row, retired in self._db.execute(query)]
