"""Joins an interpreter, which may be a model, to the authored world, which never is."""

import math
from collections import OrderedDict

from bedside.cases.authored import AuthoredCase
from bedside.core.events import Briefed, Ending, Said, only
from bedside.core.intents import LIST_SIZE, QUESTION_SIZE
from bedside.core.transcript import span_of
from bedside.core.turns import FREE_TURNS, MAX_ACTIONS, MAX_QUESTIONS, Turn
from bedside.interpreter.model.interpreter import ModelInterpreter
from bedside.interpreter.offline.interpreter import OfflineInterpreter
from bedside.prompts import prompt
from bedside.simulation.authored.clock import Clock
from bedside.simulation.authored.money import money_left
from bedside.simulation.authored.world import AuthoredWorld
from bedside.simulation.worlds import WorldSetup, open_world

INTERPRETERS_KEPT = 128
_interpreters: OrderedDict[int, tuple[AuthoredCase, OfflineInterpreter]] = OrderedDict()


def offline_interpreter(case: AuthoredCase) -> OfflineInterpreter:
    """Returns a case's offline interpreter.

    It is cached by identity, as hashing a case costs about as much as making one.
    """
    kept = _interpreters.pop(id(case), None) or (case, OfflineInterpreter(case))
    _interpreters[id(case)] = kept
    if len(_interpreters) > INTERPRETERS_KEPT:
        _interpreters.popitem(last=False)
    return kept[1]


@open_world.register(AuthoredCase)
class InterpretedWorld:
    """An authored case, played from turns."""

    def __init__(self, case: AuthoredCase, setup: WorldSetup) -> None:
        model, event_log, emit = setup.simulators.matcher, setup.event_log, setup.emit
        # Otherwise a model that cannot mend its action would multiply the length of a short encounter.
        self._free_turns = min(FREE_TURNS, math.ceil(setup.max_turns / 2))
        limits = {"questions": MAX_QUESTIONS, "actions": MAX_ACTIONS, "list_size": LIST_SIZE}
        limits["question_size"] = QUESTION_SIZE
        self.rules = prompt("rules", free_turns=self._free_turns, **limits)
        self.rules += f"\n{prompt('episode_rules')}" if case.episode else ""
        self.chat_rules = prompt("chat_rules", episode=True) if case.episode else ""
        time, money = case.limits.time, case.limits.money
        records = [] if case.episode else [each.name for each in case.records.values() if not each.when]
        if own := prompt("case_rules", time=time and span_of(time), money=money, records=records):
            self.rules += f"\n{own}"
            self.chat_rules = f"{self.chat_rules}\n{own}".strip()
        self._case = case
        self.turns_given_back = self._resends = 0
        self._briefing = case.briefing
        self._emit = emit
        self._event_log = event_log
        self._offline = offline_interpreter(case)
        self._by_model = ModelInterpreter(case, self._offline, model) if model else None
        self._clock = Clock(case, self._offline.finding_index, event_log, emit, setup.seed)
        self._world = AuthoredWorld(case, self._offline.finding_index, event_log, self._clock, setup.held_back)

    @property
    def minute(self) -> float:
        """The minutes since the encounter began."""
        return self._clock.minute

    @property
    def ending(self) -> Ending | None:
        """How the case has ended, if it has."""
        return self._clock.ending

    @property
    def limits_left(self) -> str:
        """What is left of the case's limits of time and money."""
        time, money = self._case.limits.time, money_left(self._case, self._event_log.events)
        text = f"Time left: {span_of(max(0, time - self.minute))}. " if time else ""
        return text if money is None else f"{text}Money left: ${money:,.0f}. "

    async def open(self) -> None:
        """Gives the rules, the briefing and the patient's first words."""
        self._emit(Briefed(rules=self.rules, text=self._briefing, read_offline=not self._by_model))
        self._world.open()

    async def play(self, turn: Turn) -> None:
        """Interprets a turn, and plays its intents."""
        if self._by_model:
            interpretation = await self._by_model.interpret(turn, self._event_log.events)
        else:
            interpretation = self._offline.interpret(turn)
        start = len(self._event_log.events)
        is_sent_back = self._world.play(interpretation, turn.eos, may_resend=self._resends < self._free_turns)
        self._resends += is_sent_back
        # To ask again must not cost a turn that the plain run has for care.
        if is_sent_back or any(line.holds_back for line in only(Said, self._event_log.events[start:])):
            self.turns_given_back += 1

    def conclude(self, ending: Ending) -> None:
        """Logs the default harms, and lets an episode, or an encounter that was cut short, run its course."""
        self._clock.conclude(ending)
