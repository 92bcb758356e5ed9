"""Joins a matcher, which may be a model, to the authored world, which never is."""

from collections import OrderedDict
from collections.abc import Callable

from bedside.cases.authored import AuthoredCase
from bedside.events import MAX_ACTIONS, MAX_QUESTIONS, Briefed, Ending, Event, Turn
from bedside.ledger import Ledger
from bedside.models.base import Model
from bedside.prompts import prompt
from bedside.worlds.authored.clock import Clock
from bedside.worlds.authored.matching.matcher import Matcher
from bedside.worlds.authored.matching.matches import LIST_SIZE
from bedside.worlds.authored.matching.model import ModelMatcher
from bedside.worlds.authored.world import AuthoredWorld

MATCHERS_KEPT = 128
_matchers: OrderedDict[int, tuple[AuthoredCase, Matcher]] = OrderedDict()


def matcher_for(case: AuthoredCase) -> Matcher:
    """By identity, as hashing a case costs about as much as making a matcher whose answers are already known."""
    kept = _matchers[id(case)] = _matchers.pop(id(case)) if id(case) in _matchers else (case, Matcher(case))
    if len(_matchers) > MATCHERS_KEPT:
        _matchers.popitem(last=False)
    return kept[1]


class MatchedWorld:
    def __init__(
        self, case: AuthoredCase, model: Model | None, ledger: Ledger, emit: Callable[[Event], None], seed: int
    ) -> None:
        self.rules = prompt("rules", questions=MAX_QUESTIONS, actions=MAX_ACTIONS, list_size=LIST_SIZE)
        self.rules += f"\n{prompt('episode_rules')}" if case.episode else ""
        self._briefing = case.briefing
        self._emit = emit
        self._matcher = matcher_for(case)
        self._by_model = ModelMatcher(case, self._matcher, model) if model else None
        self._clock = Clock(case, self._matcher.chart, ledger, emit, seed)
        self._world = AuthoredWorld(case, self._matcher.chart, ledger, self._clock)

    @property
    def minute(self) -> float:
        return self._clock.minute

    @property
    def ending(self) -> Ending | None:
        return self._clock.ending

    def open(self) -> None:
        self._emit(Briefed(rules=self.rules, text=self._briefing))
        self._clock.open()

    async def play(self, turn: Turn) -> None:
        resolved = await self._by_model.resolve(turn) if self._by_model else self._matcher.resolve(turn)
        self._world.play(resolved, turn.eos)

    def conclude(self, ending: Ending) -> None:
        self._clock.conclude(ending)
