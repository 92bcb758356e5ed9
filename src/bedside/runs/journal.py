"""A request that was answered before is not sent again, so a resumed encounter replays for free."""

import hashlib
import json
import sqlite3
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from bedside.models.base import Message, Model, Reply, Schema


class Journal:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def recall(self, encounter: int, role: str, request: str) -> Reply | None:
        query = "SELECT reply FROM calls WHERE encounter = ? AND role = ? AND request = ?"
        row = self._db.execute(query, (encounter, role, request)).fetchone()
        return Reply.model_validate_json(row[0]).model_copy(update={"recalled": True}) if row else None

    def keep(self, encounter: int, role: str, model: str, request: str, reply: Reply) -> None:
        with self._db:
            query = "INSERT INTO calls (encounter, role, model, request, reply) VALUES (?, ?, ?, ?, ?)"
            self._db.execute(query, (encounter, role, model, request, reply.model_dump_json()))


@dataclass
class Journalled:
    model: Model
    journal: Journal
    encounter: int
    role: str
    name: str
    spent: Callable[[Reply], None] = lambda _: None
    occasion: str = ""
    """What sets these calls apart from the same ones made for another grading."""
    _asked: Counter[str] = field(default_factory=Counter)

    async def complete(self, messages: list[Message], schema: Schema, temperature: float | None = None) -> Reply:
        digest = hashlib.sha256(json.dumps([messages, schema]).encode()).hexdigest()
        # Samples are the same request several times, and each has its own answer.
        request = "/".join(filter(None, [digest, self.occasion, str(self._asked[digest] or "")]))
        self._asked[digest] += 1
        if reply := self.journal.recall(self.encounter, self.role, request):
            return reply
        reply = await self.model.complete(messages, schema, temperature)
        self.journal.keep(self.encounter, self.role, self.name, request, reply)
        self.spent(reply)
        return reply

    async def close(self) -> None:
        await self.model.close()
