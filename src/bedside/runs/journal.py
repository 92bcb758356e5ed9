"""A request that was answered before is not sent again, so a resumed encounter replays for free."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from bedside.models.base import Message, Model, Reply, Schema
from bedside.runs.store import Store


@dataclass
class Journalled:
    model: Model
    store: Store
    encounter: int
    role: str
    name: str
    spent: Callable[[Reply], None]
    occasion: str = ""
    """What sets these calls apart from the same ones made for another grading."""
    _asked: Counter[str] = field(default_factory=Counter)

    async def complete(self, messages: list[Message], schema: Schema, temperature: float | None = None) -> Reply:
        digest = hashlib.sha256(json.dumps([messages, schema]).encode()).hexdigest()
        # Samples are the same request several times, and each has its own answer.
        request = "/".join(filter(None, [digest, self.occasion, str(self._asked[digest] or "")]))
        self._asked[digest] += 1
        if reply := self.store.recall(self.encounter, self.role, request):
            return reply
        reply = await self.model.complete(messages, schema, temperature)
        self.store.journal(self.encounter, self.role, self.name, request, reply)
        self.spent(reply)
        return reply

    async def close(self) -> None:
        await self.model.close()
