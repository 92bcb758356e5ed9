"""Readers' comments on the parts of a case. Each case's are also written to a text file, for its author."""

import hashlib
import re
import sqlite3
import textwrap
from datetime import date
from pathlib import Path

from pydantic import BaseModel

from bedside.core.files import write_file
from bedside.core.transcript import printable

LONGEST_COMMENT = 4000
WHOLE_CASE = "case"


class CaseComment(BaseModel):
    """What one person wrote on one part of a case. `part` is its field, joined by dots, or `WHOLE_CASE`."""

    by: str
    date: date
    hash: str
    """The case's content hash when it was read."""
    part: str
    text: str
    asks_for_changes: bool = False


class CommentStore:
    """Stores the comments of a review."""

    def __init__(self, state: Path, connection: sqlite3.Connection) -> None:
        self.folder = state / "comments"
        self._db = connection

    def on(self, case_id: str) -> list[CaseComment]:
        """Returns the comments on every version of a case, oldest first."""
        rows = self._db.execute("SELECT body FROM comments WHERE case_id = ? ORDER BY id", (case_id,))
        return [CaseComment.model_validate_json(body) for (body,) in rows]

    def add(self, case_id: str, comment: CaseComment) -> None:
        """Stores a comment, unless it repeats the last, and writes the case's file of comments again."""
        if comment not in self.on(case_id)[-1:]:
            with self._db:
                query = "INSERT INTO comments (case_id, body) VALUES (?, ?)"
                self._db.execute(query, (case_id, comment.model_dump_json()))
        paragraphs = [f"Comments on {case_id}", *map(_paragraph, self.on(case_id))]
        write_file(self.folder / _file_name(case_id), printable("\n\n".join(paragraphs)) + "\n")


def _file_name(case_id: str) -> str:
    safe = re.sub(r"[^a-z0-9-]+", "-", case_id.lower())[:80]
    return f"{safe}.txt" if safe == case_id else f"{safe}-{hashlib.sha256(case_id.encode()).hexdigest()[:6]}.txt"


def _paragraph(comment: CaseComment) -> str:
    about = "asks for changes" if comment.asks_for_changes else f"on {comment.part}"
    return f"{comment.by}, {comment.date}, {about} (version {comment.hash}):\n{textwrap.indent(comment.text, '    ')}"
