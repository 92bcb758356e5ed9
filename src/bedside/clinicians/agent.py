"""A user's own Python agent as the clinician."""

import importlib
import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bedside.core.errors import InputError
from bedside.core.turns import Observation, Turn
from bedside.models.base import CallFailed


def find_factory(target: str) -> Callable[[], Any]:
    """Imports and returns the callable that "module:factory" names. Raises `InputError` if it cannot."""
    module, _, name = target.rpartition(":")
    if not module or not name:
        raise InputError(f"python:{target} should be written python:module:factory.")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        factory: Callable[[], Any] = getattr(importlib.import_module(module), name)
    except Exception as error:
        raise InputError(f"Could not load python:{target}: {type(error).__name__}: {error}") from None
    if not callable(factory):
        raise InputError(f"python:{target} cannot be called.")
    return factory


class AgentClinician:
    """A crash in the agent is a fault in a program and not a choice of care, so it is never graded."""

    def __init__(self, factory: Callable[[], Any]) -> None:
        self._factory = factory
        self._agent: Any = None

    async def respond(self, seen: Observation) -> Turn:
        """Returns the agent's turn. Whatever the agent raises fails the encounter, and is not scored."""
        try:
            if self._agent is None:
                self._agent = self._factory()
            turn = self._agent.respond(seen)
            return Turn.model_validate(await turn if inspect.isawaitable(turn) else turn)
        except (Exception, SystemExit) as error:
            raise CallFailed(f"the agent raised {type(error).__name__}: {error}") from error
