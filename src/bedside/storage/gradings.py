"""A run's gradings and audits. Each is one panel's votes on the stored encounters, and none replaces another."""

import sqlite3
from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, TypeAdapter

from bedside.grading.votes import Vote
from bedside.prompts import digests
from bedside.storage.settings import JudgePanel

GradingKind = Literal["rubric", "audit"]
_DONE = "grading = ? AND (whole OR sitting = ?)"
_VOTES = TypeAdapter(list[Vote])


class Grading(BaseModel):
    """One panel's grading or audit of a run.

    `sitting` counts the rounds in which it was asked for what it had left open.
    """

    id: int
    kind: GradingKind
    panel: JudgePanel
    prompts: dict[str, str]
    started: datetime
    sitting: int = 1
    """Each later one asks again about what the panel left open, and about nothing else."""


def _prompts() -> dict[str, str]:
    return {name: digest for name, digest in digests().items() if name.startswith("grading/")}


class GradingStore:
    """Stores a run's gradings and audits, and their votes."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def all(self, kind: GradingKind) -> list[Grading]:
        """Returns the gradings of one kind, oldest first.

        One that came to nothing, as with a mistyped judge, does not hide the others.
        """
        voted = {row[0] for row in self._db.execute("SELECT DISTINCT grading FROM judgments")}
        found = self._of(kind)
        return [grading for grading in found if grading.id in voted] or found[-1:]

    def latest_by(self, kind: GradingKind, panel: JudgePanel) -> Grading | None:
        """The last grading that this panel can carry on."""
        alike = (each for each in reversed(self._of(kind)) if panel.carries_on(each.panel))
        return next((each for each in alike if each.prompts == _prompts()), None)

    def start(self, kind: GradingKind, panel: JudgePanel) -> Grading:
        """Stores and returns a new grading."""
        number = self._db.execute("SELECT coalesce(max(id), 0) + 1 FROM gradings").fetchone()[0]
        return self._save(Grading(id=number, kind=kind, panel=panel, prompts=_prompts(), started=datetime.now(UTC)))

    def of_run(self, panel: JudgePanel | None) -> list[Grading]:
        """The one that a run with this panel began, or a new one. None with no panel."""
        if panel is None:
            return []
        last = self.latest_by("rubric", panel) or self.start("rubric", panel)
        # With more room, the judges are asked again about what their cut-off replies left open.
        return [last if last.panel == panel else self._next_sitting(last, panel)]

    def start_or_resume(self, kind: GradingKind, panel: JudgePanel) -> Grading:
        """Finishes this panel's last grading if it has gaps and none has come after it. Otherwise starts one."""
        last = self.latest_by(kind, panel)
        if last is None or last.id < self.all(kind)[-1].id:
            return self.start(kind, panel)
        if (unfinished := self.unfinished(last)) is None:
            return self.start(kind, panel)
        return unfinished if last.panel == panel else self._next_sitting(unfinished, panel)

    def _next_sitting(self, grading: Grading, panel: JudgePanel) -> Grading:
        return self._save(grading.model_copy(update={"panel": panel, "sitting": grading.sitting + 1}))

    def unfinished(self, grading: Grading) -> Grading | None:
        """Returns a grading to go on with, or None if it is whole.

        It is in a new sitting if all that is left is what its judges left open.
        """
        if self.awaiting(grading):
            return grading
        if self._db.execute("SELECT 1 FROM judgments WHERE grading = ? AND NOT whole", (grading.id,)).fetchone():
            return self._next_sitting(grading, grading.panel)
        return None

    def judges_to_ask(self, grading: Grading, encounter: int) -> list[str]:
        """The judges with something left to be asked in this sitting."""
        query = f"SELECT judge FROM judgments WHERE encounter = ? AND {_DONE}"
        done = {judge for (judge,) in self._db.execute(query, (encounter, grading.id, grading.sitting))}
        return [judge for judge in grading.panel.judges if judge not in done]

    def awaiting(self, grading: Grading) -> list[int]:
        """The played encounters that some judge has yet to see."""
        done = f"SELECT count(*) FROM judgments WHERE encounter = id AND {_DONE}"
        query = f"SELECT id FROM encounters WHERE status = 'scored' AND ({done}) < ?"
        return [key for (key,) in self._db.execute(query, (grading.id, grading.sitting, len(grading.panel.judges)))]

    def votes(self, grading: Grading, encounter: int) -> list[Vote]:
        """Returns all of a grading's votes on an encounter."""
        query = "SELECT votes FROM judgments WHERE grading = ? AND encounter = ? ORDER BY judge"
        return [
            vote for (row,) in self._db.execute(query, (grading.id, encounter)) for vote in _VOTES.validate_json(row)
        ]

    def keep(self, grading: Grading, encounter: int, judge: str, votes: list[Vote]) -> None:
        """Stores one judge's votes on an encounter, in place of its earlier ones in this grading."""
        whole = all(vote.holds is not None for vote in votes)
        row = (grading.id, encounter, judge, grading.sitting, whole, _VOTES.dump_json(votes).decode())
        with self._db:
            self._db.execute("INSERT OR REPLACE INTO judgments VALUES (?, ?, ?, ?, ?, ?)", row)
            self._db.execute("UPDATE encounters SET error = NULL WHERE id = ?", (encounter,))

    def _of(self, kind: GradingKind) -> list[Grading]:
        rows = self._db.execute("SELECT body FROM gradings ORDER BY id")
        return [grading for (body,) in rows if (grading := Grading.model_validate_json(body)).kind == kind]

    def _save(self, grading: Grading) -> Grading:
        with self._db:
            self._db.execute("INSERT OR REPLACE INTO gradings VALUES (?, ?)", (grading.id, grading.model_dump_json()))
        return grading
