"""How many calls one endpoint is sent at once: fewer after a rate limit, and slowly more while it answers."""

import asyncio
import math
from collections import deque

CUT = 0.7


class Throttle:
    """Limits the calls that are in flight to one endpoint. Each call is made inside `async with`."""

    def __init__(self) -> None:
        self._limit = math.inf
        self._inside = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self.cuts = 0

    async def __aenter__(self) -> None:
        if self._inside + 1 <= self._limit and not self._waiting:
            self._inside += 1
            return
        self._waiting.append(turn := asyncio.get_running_loop().create_future())
        try:
            await turn
        except asyncio.CancelledError:
            self._inside -= not turn.cancelled()
            self._let_in()
            raise

    async def __aexit__(self, *_: object) -> None:
        self._inside -= 1
        self._let_in()

    @property
    def is_over_limit(self) -> bool:
        """Whether more calls are in flight than the present limit allows."""
        return self._inside > self._limit

    def answered(self) -> None:
        """Raises the limit by one for each round of answers, or by 5%, but only while it is what holds calls back."""
        if self._waiting:
            self._limit += max(1 / self._limit, 0.05)

    def limited(self, cuts_when_sent: int) -> None:
        """The refusals of one burst count once."""
        if cuts_when_sent == self.cuts:
            self.cuts += 1
            self._limit = max(1, CUT * min(self._limit, self._inside))

    def _let_in(self) -> None:
        while self._waiting and self._inside + 1 <= self._limit:
            if not (turn := self._waiting.popleft()).cancelled():
                self._inside += 1
                turn.set_result(None)
