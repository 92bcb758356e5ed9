"""Calls made at once."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


async def together(calls: Iterable[Awaitable[T]]) -> list[T]:
    """Awaits calls at once, and returns their results.

    A failure is raised only once all are back, so that those which were paid for reach the journal.
    """
    results = []
    for result in await asyncio.gather(*calls, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
        results.append(result)
    return results


async def in_workers(work: Callable[[T], Awaitable[None]], tasks: Sequence[T], jobs: int) -> None:
    """Does `work` on each task, `jobs` at a time. The first failure stops the rest."""
    queue = iter(tasks)

    async def worker() -> None:
        for task in queue:
            await work(task)

    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(min(jobs, len(tasks))):
                workers.create_task(worker())
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
