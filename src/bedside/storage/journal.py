"""Every call and every failed attempt. A request that was answered is not sent again, so a resume replays for free."""

import hashlib
import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from bedside.core.images import CHARACTERS_AN_IMAGE
from bedside.models.base import NO_OBSERVER, CallObserver, FailureKind, Model, Reply, Request, Tokens

CALLS = """
    CREATE TABLE calls (
        id INTEGER PRIMARY KEY, encounter INTEGER NOT NULL, role TEXT NOT NULL, model TEXT NOT NULL,
        request TEXT NOT NULL, reply TEXT NOT NULL, UNIQUE (encounter, role, request)
    );
"""
"""The replies, in a journal that is no part of a run."""
ESTIMATES = """
    CREATE TABLE estimates (
        encounter INTEGER NOT NULL, role TEXT NOT NULL, model TEXT NOT NULL, setback TEXT,
        input_tokens INTEGER NOT NULL, output_tokens INTEGER NOT NULL
    )
"""
"""A row for each attempt that failed, and for each answer whose tokens the server did not count."""
DOLLARS = "ALTER TABLE calls ADD COLUMN dollars REAL; ALTER TABLE estimates ADD COLUMN dollars REAL;"
"""What each row cost when its call was made, or null if its model has no known price."""
PLANNING = "states"
"""The occasion of the calls that list a narrated case's states."""
RecalledReplies = dict[tuple[str, str], str]
"""One encounter's replies, by role and request."""


class Call(NamedTuple):
    """A call that is about to be made: whose it is, the size of its prompt, and any cap on its reply."""

    encounter: int
    role: str
    model: str
    characters: int
    cap: int | None = None
    """The most tokens that the settings let its reply have."""


class Charge(NamedTuple):
    """The tokens of an attempt, and their dollars if the price is known."""

    tokens: Tokens
    dollars: float | None


def caveats_of(model: str, reply: Reply) -> Iterator[str]:
    """Sentences on how a reply came from something other than the model and settings that were asked for."""
    if reply.rerouted_to:
        yield f"{model} is retired, and its vendor says that {reply.rerouted_to} answers in its place."
    for setting in reply.ignored:
        if setting == "temperature":
            yield f"{model} refused a temperature, and ran at its own default."
        else:
            yield f"{model} does not take the setting {setting}, so it had no effect."


class Journal:
    """Stores each reply and each failed attempt of a run."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def recall(self, encounter: int) -> RecalledReplies:
        """Returns an encounter's stored replies, by role and request."""
        rows = self._db.execute("SELECT role, request, reply FROM calls WHERE encounter = ?", (encounter,))
        return {(role, request): reply for role, request, reply in rows}

    def recall_plan(self, encounter: int) -> RecalledReplies:
        """Returns only the replies that listed the states of an encounter's case."""
        query = "SELECT role, request, reply FROM calls WHERE encounter = ? AND request LIKE ?"
        rows = self._db.execute(query, (encounter, f"%/{PLANNING}%"))
        return {(role, request): reply for role, request, reply in rows}

    def caveats(self) -> list[str]:
        """Sentences on each setting that had no effect, and each model that another answered for."""
        query = "SELECT DISTINCT model, json_extract(reply, '$.ignored', '$.rerouted_to') FROM calls"
        found: set[str] = set()
        for model, fields in self._db.execute(query):
            ignored, rerouted_to = json.loads(fields)
            found.update(caveats_of(model, Reply(ignored=ignored or [], rerouted_to=rerouted_to)))
        return sorted(found)

    def caps_reached(self, role: str) -> list[str]:
        """The limits of length at which a role's replies were cut off, in words."""
        query = "SELECT DISTINCT json_extract(reply, '$.cap') AS cap FROM calls WHERE role = ? AND cap NOT NULL"
        return sorted(cap for (cap,) in self._db.execute(query, (role,)))

    def keep(self, call: Call, request: str, reply: Reply, dollars: float | None, estimate: Charge | None) -> None:
        """Stores an answer with the price of the tokens that were counted, and an estimate of any that were not."""
        with self._db:
            query = "INSERT INTO calls (encounter, role, model, request, reply, dollars) VALUES (?, ?, ?, ?, ?, ?)"
            self._db.execute(query, (*call[:3], request, reply.model_dump_json(exclude_defaults=True), dollars))
            if estimate:
                self._keep_estimate(call, None, estimate)

    def keep_failure(self, call: Call, failure_kind: FailureKind, estimate: Charge) -> None:
        """Stores an attempt that got no answer."""
        with self._db:
            self._keep_estimate(call, failure_kind, estimate)

    def _keep_estimate(self, call: Call, failure_kind: FailureKind | None, estimate: Charge) -> None:
        row = (*call[:3], failure_kind, estimate.tokens.input, estimate.tokens.output, estimate.dollars)
        self._db.execute("INSERT INTO estimates VALUES (?, ?, ?, ?, ?, ?, ?)", row)


class CallRecorder(Protocol):
    """Whoever keeps the journal, perhaps on another machine.

    Each attempt gets a ticket, and is then answered or lost.
    """

    async def admit(self, call: Call) -> int:
        """Waits until an attempt may be made, and returns its ticket."""

    async def answered(self, ticket: int, request: str, reply: Reply) -> None:
        """Stores the reply that an attempt got, under its request's key."""

    async def lost(self, ticket: int, failure_kind: FailureKind, wait: float, billed: Tokens | None = None) -> None:
        """Stores that an attempt failed, with any tokens that were billed for it."""


@dataclass
class _Attempts:
    recorder: CallRecorder
    call: Call
    ticket: int | None = None

    async def open(self, cap: int | None) -> None:
        self.ticket = await self.recorder.admit(self.call._replace(cap=cap))

    async def lost(self, failure_kind: FailureKind, wait: float, billed: Tokens | None = None) -> None:
        if (ticket := self.ticket) is not None:
            self.ticket = None
            await self.recorder.lost(ticket, failure_kind, wait, billed)


@dataclass
class JournalledModel:
    """A model whose replies come from the journal if it has them, and go into it otherwise."""

    model: Model
    recorder: CallRecorder
    recalled: RecalledReplies
    encounter: int
    role: str
    name: str
    occasion: str = ""
    """What sets these calls apart from the same ones made for another grading."""
    _asked: Counter[str] = field(default_factory=Counter)

    async def complete(self, request: Request, observer: CallObserver = NO_OBSERVER) -> Reply:
        """Returns the stored reply to a request, or else calls the model and stores its reply first."""
        text = json.dumps([request.messages, request.tools or request.schema], default=lambda image: image.id)
        digest = hashlib.sha256(text.encode()).hexdigest()
        # Samples are the same request several times, and each has its own answer.
        key = "/".join(filter(None, [digest, self.occasion, str(self._asked[digest] or "")]))
        self._asked[digest] += 1
        if kept := self.recalled.get((self.role, key)):
            return Reply.model_validate_json(kept).model_copy(update={"recalled": True})
        characters = len(text) + CHARACTERS_AN_IMAGE * sum(len(each.get("images", ())) for each in request.messages)
        attempts = _Attempts(self.recorder, Call(self.encounter, self.role, self.name, characters))
        try:
            reply = await self.model.complete(request, attempts)
        except Exception:
            await attempts.lost("rejected", 0)
            raise
        assert attempts.ticket is not None
        await self.recorder.answered(attempts.ticket, key, reply)
        return reply

    async def close(self) -> None:
        """Closes the model."""
        await self.model.close()
