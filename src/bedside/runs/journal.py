"""Every call and every failed attempt. A request that was answered is not sent again, so a resume replays for free."""

import hashlib
import json
import sqlite3
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from bedside.models.base import NO_TAB, Message, Model, Reply, Schema, Setback, Tab

ESTIMATES = """
    CREATE TABLE estimates (
        encounter INTEGER NOT NULL, role TEXT NOT NULL, model TEXT NOT NULL, setback TEXT,
        input_tokens INTEGER NOT NULL, output_tokens INTEGER NOT NULL
    )
"""
"""A row for each attempt that failed, and for each answer whose tokens the server did not count."""
Recalled = dict[tuple[str, str], str]
"""One encounter's replies, by role and request."""


class Call(NamedTuple):
    encounter: int
    role: str
    model: str
    characters: int


class Journal:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def recall(self, encounter: int) -> Recalled:
        rows = self._db.execute("SELECT role, request, reply FROM calls WHERE encounter = ?", (encounter,))
        return {(role, request): reply for role, request, reply in rows}

    def keep(self, call: Call, request: str, reply: Reply, estimate: tuple[int, int] | None = None) -> None:
        with self._db:
            query = "INSERT INTO calls (encounter, role, model, request, reply) VALUES (?, ?, ?, ?, ?)"
            self._db.execute(query, (*call[:3], request, reply.model_dump_json()))
            if estimate:
                self._db.execute("INSERT INTO estimates VALUES (?, ?, ?, NULL, ?, ?)", (*call[:3], *estimate))

    def keep_failure(self, call: Call, setback: Setback, estimate: tuple[int, int]) -> None:
        with self._db:
            self._db.execute("INSERT INTO estimates VALUES (?, ?, ?, ?, ?, ?)", (*call[:3], setback, *estimate))


class Books(Protocol):
    """Whoever keeps the journal, perhaps on another machine. Each attempt gets a ticket, and ends in one way."""

    async def admit(self, call: Call) -> int: ...

    async def answered(self, ticket: int, request: str, reply: Reply) -> None: ...

    async def lost(self, ticket: int, setback: Setback, wait: float, billed: tuple[int, int] | None = None) -> None: ...


@dataclass
class _Attempts:
    books: Books
    call: Call
    ticket: int | None = None

    async def open(self) -> None:
        self.ticket = await self.books.admit(self.call)

    async def lost(self, setback: Setback, wait: float, billed: tuple[int, int] | None = None) -> None:
        if (ticket := self.ticket) is not None:
            self.ticket = None
            await self.books.lost(ticket, setback, wait, billed)


@dataclass
class Journalled:
    model: Model
    books: Books
    recalled: Recalled
    encounter: int
    role: str
    name: str
    occasion: str = ""
    """What sets these calls apart from the same ones made for another grading."""
    _asked: Counter[str] = field(default_factory=Counter)

    async def complete(
        self, messages: list[Message], schema: Schema, temperature: float | None = None, tab: Tab = NO_TAB
    ) -> Reply:
        text = json.dumps([messages, schema])
        digest = hashlib.sha256(text.encode()).hexdigest()
        # Samples are the same request several times, and each has its own answer.
        request = "/".join(filter(None, [digest, self.occasion, str(self._asked[digest] or "")]))
        self._asked[digest] += 1
        if kept := self.recalled.get((self.role, request)):
            return Reply.model_validate_json(kept).model_copy(update={"recalled": True})
        attempts = _Attempts(self.books, Call(self.encounter, self.role, self.name, len(text)))
        try:
            reply = await self.model.complete(messages, schema, temperature, attempts)
        except Exception:
            await attempts.lost("rejected", 0)
            raise
        assert attempts.ticket is not None
        await self.books.answered(attempts.ticket, request, reply)
        return reply

    async def close(self) -> None:
        await self.model.close()
