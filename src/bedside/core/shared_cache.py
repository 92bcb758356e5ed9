"""Answers that are worked out once for all the cases, and variants of one, that give the same grounds for them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

ANSWERS_KEPT = 30_000
GROUNDS_KEPT = 4000
T = TypeVar("T")
_answers: OrderedDict[Hashable, Any] = OrderedDict()


@lru_cache(GROUNDS_KEPT)
def _token(*_: Hashable) -> object:
    return object()


class SharedCache:
    """Calls a function, or returns what it gave for the same arguments under any cache that has the same grounds."""

    def __init__(self, *grounds: Hashable) -> None:
        """The grounds must hold all that an answer depends on, apart from its own arguments."""
        self.token = _token(*grounds)

    def __call__(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """Returns `work(*arguments)`, from the cache if it is there."""
        key = self.token, work.__name__, arguments
        try:
            answer: T = _answers.pop(key)
        except KeyError:
            answer = work(*arguments)
            if len(_answers) >= ANSWERS_KEPT:
                _answers.popitem(last=False)
        _answers[key] = answer
        return answer
