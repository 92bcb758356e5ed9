"""Runs a coroutine to its end from ordinary code, even in a notebook, whose own event loop is already running."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from contextvars import copy_context
from typing import Any, TypeVar

T = TypeVar("T")


def run_to_end(coroutine: Coroutine[Any, Any, T], interrupt: Callable[[], None] | None = None) -> T:
    """Returns the coroutine's result. If `interrupt` is given, the first Ctrl-C or SIGTERM calls it in the loop."""
    loop = asyncio.new_event_loop()

    def run() -> T:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            return runner.run(coroutine)

    def on_signal(number: int, _: object) -> None:
        signal.signal(number, signal.default_int_handler)  # a second one does not wait
        if interrupt and not loop.is_closed():
            loop.call_soon_threadsafe(interrupt)

    with ExitStack() as stack:
        for number in (signal.SIGINT, signal.SIGTERM) if interrupt else ():
            with suppress(ValueError):  # only the main thread may handle signals
                previous = signal.signal(number, on_signal) or signal.SIG_DFL
                stack.callback(signal.signal, number, previous)
        return _in_another_thread(run, loop) if _is_loop_running() else run()


def _is_loop_running() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


def _in_another_thread(run: Callable[[], T], loop: asyncio.AbstractEventLoop) -> T:
    def cancel_all() -> None:
        for task in asyncio.all_tasks():
            task.cancel()

    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(copy_context().run, run)
        try:
            return result.result()
        except KeyboardInterrupt:
            with suppress(RuntimeError):  # the loop has closed already
                loop.call_soon_threadsafe(cancel_all)
            raise
