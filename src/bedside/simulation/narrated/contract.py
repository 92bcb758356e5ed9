"""A CareLoop contract in play. It has days in place of states, and at most two simulator calls a turn."""

import re
from collections.abc import Callable

from bedside.cases.narrated import CareLoopContract, NarratedCase
from bedside.core.events import Briefed, Ending, Event, Noticed, Said, only
from bedside.core.turns import Turn
from bedside.interpreter.closure import decision_in
from bedside.prompts import prompt
from bedside.simulation.narrated.environment import Environment
from bedside.simulation.narrated.patient import PatientSimulator
from bedside.simulation.narrated.workspace import look_up

_WAITS = re.compile(r"\W*(?:a?wait\b|等待|等\d|等[一两二三几])", re.I)


class ContractWorld:
    """The world of a CareLoop contract, which two simulators play."""

    turns_given_back = 0
    limits_left = ""
    minute = None

    def __init__(
        self,
        case: NarratedCase,
        contract: CareLoopContract,
        patient: PatientSimulator,
        environment: Environment,
        emit: Callable[[Event], None],
    ) -> None:
        self.ending: Ending | None = None
        self.rules = prompt("narrated/contract_rules")
        self.chat_rules = prompt("chat_rules", episode=True)
        self._briefing = case.briefing
        self._contract = contract
        self._patient = patient
        self._environment = environment
        self._emit = emit
        self._was_idle = False

    async def open(self) -> None:
        """Shows the briefing and the patient's first message."""
        self._emit(Briefed(rules=self.rules, text=self._briefing))
        self._emit(Said(speaker=self._contract.speaker, text=self._contract.opening, source="case", asked=False))

    async def play(self, turn: Turn) -> None:
        """Plays a turn: code serves any records, and the simulators answer the rest."""
        speech, actions = (
            turn.speak.strip(),
            [action for action in dict.fromkeys(map(str.strip, turn.action_texts)) if action],
        )
        idle = turn.eos and not speech and not actions
        if idle and self._was_idle:
            self.ending = "finished"
            return
        self._was_idle = idle
        decision = next(filter(None, map(decision_in, actions)), None)
        read = {action: look_up(self._contract.records, action) for action in actions if not decision_in(action)}
        orders = [action for action, served in read.items() if served is None]
        days_pass = not decision and (idle or any(map(_WAITS.match, orders)))
        both = bool(speech or days_pass) and bool(orders or days_pass)

        events = await self._talk(speech, may_repair=not both) if speech else []
        events += [event for served in read.values() for event in served or ()]
        if orders or days_pass:
            acting = Turn.model_construct(speak=speech, actions=list(orders), eos=days_pass)
            response = await self._environment.respond(acting, must_answer=False, may_repair=not both)
            self._patient.perceive(response.felt, response.change, self._environment.patient_can_speak)
            events += response.events
        if days_pass and not speech:
            events += await self._talk("", may_repair=False)
        for event in events:
            self._emit(event)
        self.ending = decision

    def conclude(self, ending: Ending) -> None:
        """Does nothing, as only a judge can say how the episode was left."""

    async def _talk(self, speech: str, may_repair: bool) -> list[Event]:
        answer = await self._patient.answer(speech, may_repair)
        self._environment.hear(speech, only(Said, answer))
        return answer or [Noticed(text="Nobody answers.")]
