"""Lets attempts through while the budget lasts and nothing has stopped the run, and journals how each one ends."""

import asyncio
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import BaseModel

from bedside.models.base import MAY_BE_BILLED, Reply, Setback
from bedside.runs.journal import Call, Journal
from bedside.runs.prices import Rates

CHARACTERS_A_TOKEN = 4
LONG_ANSWER = 4000
"""Tokens. Room for so many is kept for each call in flight, or for its role's longest answer if that is more."""


class Budget(BaseModel):
    dollars: float | None = None
    tokens: int | None = None


class BudgetSpent(Exception):
    def __init__(self, flag: str, message: str) -> None:
        super().__init__(message)
        self.flag = flag


@dataclass
class Amount:
    tokens: int = 0
    dollars: float = 0

    def add(self, other: "Amount", sign: int = 1) -> None:
        self.tokens += sign * other.tokens
        self.dollars += sign * other.dollars


@dataclass
class _Habit:
    """What one model's counted calls in one role have come to, from which its others are estimated."""

    calls: int = 0
    characters: int = 0
    read: int = 0
    written: int = 0
    longest: int = LONG_ANSWER

    def estimate(self, characters: int) -> tuple[int, int]:
        if not self.calls:
            return math.ceil(characters / CHARACTERS_A_TOKEN), 0
        return math.ceil(characters * self.read / self.characters), math.ceil(self.written / self.calls)


class _Ticket(NamedTuple):
    call: Call
    held: Amount


class Meter:
    def __init__(
        self,
        journal: Journal,
        budget: Budget | None = None,
        rates: Mapping[str, Rates | None] = {},
        spent: Amount | None = None,
        watch: Callable[[Setback | None, float], None] = lambda *_: None,
    ) -> None:
        self.spent = spent or Amount()
        self.reason: BaseException | None = None
        self.stopped = asyncio.Event()
        self._journal, self._budget, self._rates, self._watch = journal, budget or Budget(), rates, watch
        self._is_limited = bool(self._budget.tokens or self._budget.dollars)
        self._held = Amount()
        self._tickets: dict[int, _Ticket] = {}
        self._numbers = itertools.count()
        self._out: Counter[tuple[str, str]] = Counter()
        self._habits: dict[tuple[str, str], _Habit] = defaultdict(_Habit)
        self._ended = asyncio.Event()

    def stop(self, reason: BaseException) -> None:
        """No attempt is admitted from now on. Those who ask wait until they are cancelled."""
        self.reason = self.reason or reason
        self.stopped.set()

    async def quiet(self) -> None:
        while self._tickets:
            await self._next_ending()

    async def admit(self, call: Call) -> int:
        kind = call.role, call.model
        while self.reason or (self._is_limited and not self._has_room(kind)):
            await self._next_ending()
        habit = self._habits[kind]
        held = self._priced(call, habit.estimate(call.characters)[0], habit.longest)
        self._held.add(held)
        self._out[kind] += 1
        self._tickets[number := next(self._numbers)] = _Ticket(call, held)
        return number

    async def answered(self, ticket: int, request: str, reply: Reply) -> None:
        call = self._close(ticket)
        habit, read, written = self._habits[call.role, call.model], reply.input_tokens, reply.output_tokens
        # A request that was turned away with an error has no tokens to count.
        is_free = read is None and not reply.text and reply.finish in ("refused", "context_overflow")
        unread = 0 if is_free or read is not None else habit.estimate(call.characters)[0]
        unwritten = 0 if written is not None else math.ceil(len(reply.text) / CHARACTERS_A_TOKEN)
        self._journal.keep(call, request, reply, (unread, unwritten) if unread or unwritten else None)
        read, written = (read or 0) + unread, (written or 0) + unwritten
        self.spent.add(self._priced(call, read, written, reply.cached_tokens or 0))
        if not is_free:
            habit.calls, habit.characters = habit.calls + 1, habit.characters + call.characters
            habit.read, habit.written = habit.read + read, habit.written + written
            habit.longest = max(habit.longest, written)
        self._watch(None, 0)

    async def lost(self, ticket: int, setback: Setback, wait: float, billed: tuple[int, int] | None = None) -> None:
        self._lose(ticket, setback, billed)
        self._watch(setback, wait)

    def abandon(self, encounter: int) -> None:
        for number in [number for number, ticket in self._tickets.items() if ticket.call.encounter == encounter]:
            self._lose(number, "abandoned")

    def _lose(self, ticket: int, setback: Setback, billed: tuple[int, int] | None = None) -> None:
        call = self._close(ticket)
        habit = self._habits[call.role, call.model]
        estimate = billed or (habit.estimate(call.characters) if setback in MAY_BE_BILLED else (0, 0))
        self._journal.keep_failure(call, setback, estimate)
        self.spent.add(self._priced(call, *estimate))

    def _close(self, number: int) -> Call:
        call, held = self._tickets.pop(number)
        self._held.add(held, -1)
        self._out[call.role, call.model] -= 1
        self._ended.set()
        return call

    async def _next_ending(self) -> None:
        self._ended.clear()
        await self._ended.wait()

    def _priced(self, call: Call, read: int, written: int, cached: int = 0) -> Amount:
        rates = self._rates.get(call.model)
        return Amount(read + written, rates.of(read, written, cached) if rates else 0)

    def _has_room(self, kind: tuple[str, str]) -> bool:
        """A role's first call goes alone, to learn what one costs."""
        tokens, dollars = self._budget.tokens or math.inf, self._budget.dollars or math.inf
        if self.spent.tokens >= tokens:
            self.stop(BudgetSpent("--max-tokens", f"The budget of {tokens:,} tokens is spent."))
        elif self.spent.dollars >= dollars:
            self.stop(BudgetSpent("--max-spend", f"The budget of ${dollars:,g} is spent."))
        elif self._habits[kind].calls or not self._out[kind]:
            fits = self.spent.tokens + self._held.tokens < tokens and self.spent.dollars + self._held.dollars < dollars
            return fits or not self._tickets
        return False
