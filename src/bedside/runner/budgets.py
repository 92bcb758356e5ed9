"""Lets attempts through while the budget lasts and nothing has stopped the run, and journals how each one ends."""

import asyncio
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple

from bedside.models.base import MAY_BE_BILLED, FailureKind, Reply, Tokens
from bedside.models.prices import Price
from bedside.storage.accounts import Budget
from bedside.storage.journal import Call, Charge, Journal, caveats_of

CHARACTERS_A_TOKEN = 4
LONGEST_ANSWER = 128_000
"""Tokens: the most that the leading vendors' models write. Short answers so far say nothing of the next, so a call with
no cap of its own holds room for so many."""


def calls_at_once(budget: Budget, price: Price | None) -> float:
    """Returns about how many calls with no cap, at this price, a whole budget has room for."""
    each = price.of(Tokens(output=LONGEST_ANSWER), datetime.now(UTC)) if price else 0
    by_dollars = budget.dollars // each if budget.dollars and each else math.inf
    by_tokens = budget.tokens // LONGEST_ANSWER if budget.tokens else math.inf
    return 1 + min(by_dollars, by_tokens)


class BudgetSpent(Exception):
    """A run has reached one of its limits. `setting` names the one to raise."""

    def __init__(self, setting: str, message: str) -> None:
        super().__init__(message)
        self.setting = setting


@dataclass
class Expense:
    """A running total of tokens and dollars."""

    tokens: int = 0
    dollars: float = 0

    def add(self, other: "Expense", sign: int = 1) -> None:
        """Adds another expense to this one, or takes it away if `sign` is -1."""
        self.tokens += sign * other.tokens
        self.dollars += sign * other.dollars


@dataclass
class _CallAverages:
    """What one model's counted calls in one role have come to, from which its others are estimated."""

    calls: int = 0
    characters: int = 0
    read: int = 0
    written: int = 0
    longest: int = 0

    def estimate(self, characters: int) -> Tokens:
        if not self.calls:
            return Tokens(math.ceil(characters / CHARACTERS_A_TOKEN))
        return Tokens(math.ceil(characters * self.read / self.characters), math.ceil(self.written / self.calls))


class _Ticket(NamedTuple):
    call: Call
    held: Expense
    sent: datetime


def _amount(charge: Charge) -> Expense:
    return Expense(charge.tokens.input + charge.tokens.output, charge.dollars or 0)


class BudgetLimiter:
    """Admits an attempt only while the most that those in flight could cost leaves some of the budget."""

    def __init__(
        self,
        journal: Journal,
        budget: Budget | None = None,
        prices: Mapping[str, Price | None] = {},
        spent: Expense | None = None,
        watch: Callable[[FailureKind | None, float], None] = lambda *_: None,
    ) -> None:
        self.spent = spent or Expense()
        self.caveats: list[str] = []
        """What the replies so far have shown of settings that had no effect, each once."""
        self.reason: BaseException | None = None
        self.stopped = asyncio.Event()
        self._journal, self._budget, self._prices, self._watch = journal, budget or Budget(), prices, watch
        self._is_limited = bool(self._budget.tokens or self._budget.dollars)
        self._held = Expense()
        self._tickets: dict[int, _Ticket] = {}
        self._numbers = itertools.count()
        self._out: Counter[tuple[str, str]] = Counter()
        self._averages: dict[tuple[str, str], _CallAverages] = defaultdict(_CallAverages)
        self._ended = asyncio.Event()

    def stop(self, reason: BaseException) -> None:
        """Stops the run for this reason, unless it already has one.

        Whoever asks to make an attempt then waits until cancelled.
        """
        self.reason = self.reason or reason
        self.stopped.set()

    async def until_stopped(self, work: Coroutine[Any, Any, None], interrupted: asyncio.Event, grace: float) -> None:
        """Does `work`. A stop cancels it once no attempt is in flight, or `grace` seconds after an interrupt."""

        async def wind_down() -> None:
            await self.stopped.wait()
            await self.quiet()
            await asyncio.sleep(0.1)  # for the last answers to be put to use

        async def run_out_of_patience() -> None:
            await interrupted.wait()
            await asyncio.sleep(grace)

        tasks = [asyncio.create_task(each) for each in (work, wind_down(), run_out_of_patience())]
        try:
            finished, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for task in finished:
            task.result()

    async def quiet(self) -> None:
        """Waits until no attempt is in flight."""
        while self._tickets:
            await self._next_ending()

    async def admit(self, call: Call) -> int:
        """Waits until the budget has room for the most that a call could cost, and returns the attempt's ticket."""
        kind = call.role, call.model
        while self.reason or (self._is_limited and not self._has_room(kind)):
            await self._next_ending()
        sent = datetime.now(UTC)
        held = self._most_it_could_cost(call, sent) if self._is_limited else Expense()
        self._held.add(held)
        self._out[kind] += 1
        self._tickets[number := next(self._numbers)] = _Ticket(call, held, sent)
        return number

    async def answered(self, ticket: int, request: str, reply: Reply) -> None:
        """Journals an attempt's reply, and charges for it."""
        call, _, sent = self._close(ticket)
        averages, read, written = self._averages[call.role, call.model], reply.input_tokens, reply.output_tokens
        # A request that was turned away with an error has no tokens to count.
        is_free = read is None and not reply.text and reply.finish in ("refused", "context_overflow")
        unread = 0 if is_free or read is not None else averages.estimate(call.characters).input
        unwritten = 0 if written is not None else math.ceil(len(reply.written) / CHARACTERS_A_TOKEN)
        counted = self._charge(call, reply.tokens or Tokens(output=written or 0), sent)
        estimated = self._charge(call, Tokens(unread, unwritten), sent)
        dollars = counted.dollars if self._prices.get(call.model) else None
        self._journal.keep(call, request, reply, dollars, estimated if unread or unwritten else None)
        self.spent.add(_amount(counted))
        self.spent.add(_amount(estimated))
        self.caveats += [each for each in caveats_of(call.model, reply) if each not in self.caveats]
        if not is_free:
            averages.calls += 1
            averages.characters += call.characters
            averages.read += counted.tokens.input + unread
            averages.written += counted.tokens.output + unwritten
            averages.longest = max(averages.longest, counted.tokens.output + unwritten)
        self._watch(None, 0)

    async def lost(self, ticket: int, failure_kind: FailureKind, wait: float, billed: Tokens | None = None) -> None:
        """Journals an attempt's failure, and charges for what it may have cost."""
        self._lose(ticket, failure_kind, billed)
        self._watch(failure_kind, wait)

    def abandon(self, encounter: int) -> None:
        """Counts an encounter's attempts that are still in flight as lost."""
        for number in [number for number, ticket in self._tickets.items() if ticket.call.encounter == encounter]:
            self._lose(number, "abandoned")

    def _lose(self, ticket: int, failure_kind: FailureKind, billed: Tokens | None = None) -> None:
        call, _, sent = self._close(ticket)
        averages = self._averages[call.role, call.model]
        tokens = billed or (averages.estimate(call.characters) if failure_kind in MAY_BE_BILLED else Tokens())
        self._journal.keep_failure(call, failure_kind, charge := self._charge(call, tokens, sent))
        self.spent.add(_amount(charge))

    def _close(self, number: int) -> _Ticket:
        ticket = self._tickets.pop(number)
        self._held.add(ticket.held, -1)
        self._out[ticket.call.role, ticket.call.model] -= 1
        self._ended.set()
        return ticket

    async def _next_ending(self) -> None:
        self._ended.clear()
        await self._ended.wait()

    def _charge(self, call: Call, tokens: Tokens, sent: datetime) -> Charge:
        if not any(tokens):
            return Charge(tokens, 0)
        price = self._prices.get(call.model)
        return Charge(tokens, price.of(tokens, sent) if price else None)

    def _most_it_could_cost(self, call: Call, sent: datetime) -> Expense:
        averages = self._averages[call.role, call.model]
        read = averages.estimate(call.characters).input
        written = max(call.cap or LONGEST_ANSWER, averages.longest)
        return _amount(self._charge(call, Tokens(read, written, cache_write=read), sent))

    def _has_room(self, kind: tuple[str, str]) -> bool:
        """A role's first call goes alone, to learn what one costs."""
        tokens, dollars = self._budget.tokens or math.inf, self._budget.dollars or math.inf
        if self.spent.tokens >= tokens:
            self.stop(BudgetSpent("max_tokens", f"The budget of {tokens:,} tokens is spent."))
        elif self.spent.dollars >= dollars:
            self.stop(BudgetSpent("max_spend", f"The budget of ${dollars:,g} is spent."))
        elif self._averages[kind].calls or not self._out[kind]:
            fits = self.spent.tokens + self._held.tokens < tokens and self.spent.dollars + self._held.dollars < dollars
            return fits or not self._tickets
        return False
