"""Findings, results, staff and the course of the illness."""

import re
from typing import Literal, NamedTuple

from bedside.cases.narrated import NarratedCase
from bedside.core.events import Changed, Event, GuardFault, Handled, Planned, Said
from bedside.core.transcript import quoted
from bedside.core.turns import Turn
from bedside.models.base import Model
from bedside.models.response_models import ResponseModel
from bedside.prompts import prompt
from bedside.simulation.narrated.states import ClinicalStates, StatePlan
from bedside.simulation.narrated.voice import THE_CLINICIAN, CitedLine, GuardedSimulator, SimulatorLine, SpokenLine

NO_RESULT = re.compile(
    r"(?:no (?:[\w-]+ ){1,5}(?:is |are )?available|(?:[\w-]+ ){0,5}(?:not (?:yet )?available|unavailable|pending))\W*",
    re.I,
)
MOVED_ON = "Time passes, and the situation moves on."


class _Outcome(ResponseModel):
    action: int
    status: Literal["executed", "pending", "unsupported"]
    felt: bool = False
    findings: list[CitedLine] = []


class _EnvironmentAnswer(ResponseModel):
    actions: list[_Outcome]
    events: list[SpokenLine]
    patient_can_speak: bool = True


class EnvironmentResponse(NamedTuple):
    """The environment's events for a turn, what the patient felt, and whether the state moved on or the case
    is over.
    """

    events: list[Event]
    felt: list[str]
    moved_on: bool
    finished: bool


class Environment:
    """The simulator that answers a clinician's actions in a narrated case."""

    def __init__(self, model: Model, case: NarratedCase, records_only: bool) -> None:
        self.patient_can_speak = True
        self._has_patient = bool(case.script)
        self._is_episode = bool(case.contract)
        roles = {"patient": self._has_patient, "episode": self._is_episode}
        self._voice = GuardedSimulator("environment", model, case.environment, records_only, **roles)
        self._passages = len(case.environment)
        self._states = ClinicalStates(StatePlan(states=[]), self._passages) if self._is_episode else None
        self._heard: list[tuple[str, str]] = []
        self._introduced = False

    def hear(self, speech: str, answers: list[Said]) -> None:
        """What is said in the room waits for the next call."""
        if speech:
            self._heard.append(("Clinician", speech))
        self._heard += [(said.speaker, said.text) for said in answers]

    async def respond(self, turn: Turn, must_answer: bool, may_repair: bool = True) -> EnvironmentResponse:
        """Returns the answer to a turn's actions.

        A turn with none and no `eos` gets no call, unless `must_answer` is true.
        """
        self._voice.orders.hear(turn)
        actions = [action for action in dict.fromkeys(map(str.strip, turn.action_texts)) if action]
        if not (actions or must_answer or turn.eos):
            return EnvironmentResponse([], [], False, False)
        events: list[Event] = []
        if self._states is None:
            plan = await self._voice.simulation.exchange(prompt("narrated/states"), StatePlan, keep=False)
            self._states = ClinicalStates(plan, self._passages)
            events.append(Planned(states=tuple(self._states.listed), dropped=tuple(self._states.dropped)))
        advancing = turn.eos and (self._is_episode or self._states.any_left)
        felt: list[str] = []
        if actions or must_answer or advancing:
            answer = await self._ask(self._states, actions, advancing)
            events += await self._events(self._states, actions, answer, advancing, may_repair)
            touched = {each.action for each in answer.actions if each.felt and each.status == "executed"}
            felt = [action for number, action in enumerate(actions, 1) if number in touched]
            self.patient_can_speak = answer.patient_can_speak
            self._states.current += advancing
        return EnvironmentResponse(events, felt, advancing, turn.eos and not advancing)

    async def _ask(self, states: ClinicalStates, actions: list[str], advancing: bool) -> _EnvironmentAnswer:
        listed = [] if self._introduced or not states.listed[1:] else states.listed
        values = {"state": states.current, "heard": self._heard, "actions": actions, "advancing": advancing}
        asked = prompt("narrated/environment_turn", states=listed, episode=self._is_episode, **values)
        self._heard, self._introduced = [], True
        return await self._voice.simulation.exchange(asked, _EnvironmentAnswer)

    async def _events(
        self, states: ClinicalStates, actions: list[str], answer: _EnvironmentAnswer, advancing: bool, may_repair: bool
    ) -> list[Event]:
        script: list[Event | SimulatorLine] = []
        for number, action in enumerate(actions, 1):
            notice = f"Some information on {quoted(action)} is not available."
            if outcomes := [each for each in answer.actions if each.action == number]:
                script.append(Handled(action=action, status=outcomes[0].status))
                script += [
                    SimulatorLine(line.text, line.passages, notice=notice)
                    for each in outcomes
                    for line in each.findings
                ]
            else:
                unanswered = f"action {number} got no answer; give its finding"
                script.append(SimulatorLine("", (), notice=notice, faults={"unanswered": unanswered}))
        if advancing:
            script.append(Changed(phase=f"state {states.current + 1}", text=MOVED_ON))
        script += [SimulatorLine(event.text, event.passages, event.speaker, "Event") for event in answer.events]

        def rule(line: SimulatorLine) -> dict[GuardFault, str]:
            if THE_CLINICIAN.fullmatch(line.speaker) or (self._has_patient and line.speaker.lower() == "patient"):
                return {"speaker": f"you do not voice {line.speaker!r}"}
            says_nothing = NO_RESULT.fullmatch(line.text) or self._voice.orders.repeated_by(line.text)
            if not (
                line.cited or line.speaker or says_nothing or self._is_episode
            ):  # no passage can say how far an order has got
                return {"citation": "it cites no passage"}
            present = line.heading == "Event"
            # Staff may be bringing back a result.
            return states.faults(line.cited, states.current + (advancing and present), present and not line.speaker)

        delivered = iter(
            await self._voice.deliver([each for each in script if isinstance(each, SimulatorLine)], rule, may_repair)
        )
        return [event for each in script for event in (next(delivered) if isinstance(each, SimulatorLine) else [each])]
