"""Findings, results, staff and the course of the illness. A model picks the words, and code copies them."""

from typing import Literal, NamedTuple

from bedside.cases.narrated import NarratedCase
from bedside.catalog.observation import OBSERVATIONS, pulse_text, response_text
from bedside.core.events import Changed, Event, GuardFault, Handled, Resulted, Said, Weighed, only
from bedside.core.quotations import copied_from
from bedside.core.transcript import quoted
from bedside.core.turns import Turn, Utf8Str
from bedside.interpreter.offline.pieces import order_lexicon
from bedside.models.base import Model
from bedside.models.conversation import SimulatorConversation
from bedside.models.replies import UnusableReply
from bedside.models.response_models import ResponseModel
from bedside.prompts import prompt
from bedside.simulation.narrated import guard
from bedside.simulation.narrated.simulator import THE_CLINICIAN, CitedLine, GuardedSimulator, SimulatorLine, SpokenLine
from bedside.simulation.narrated.states import ClinicalStates, StatePlan

MOVED_ON = "Time passes, and the situation moves on."
CHANGED = "The situation changes."


class _Outcome(ResponseModel):
    action: int
    part: Utf8Str = ""
    status: Literal["executed", "pending", "unsupported"]
    felt: bool = False
    observes: bool = False
    findings: list[CitedLine] = []


class _Move(ResponseModel):
    to: int = 0
    passage: int = 0


class _EnvironmentAnswer(ResponseModel):
    actions: list[_Outcome]
    care: list[int] = []
    move: _Move = _Move()
    events: list[SpokenLine]
    patient_can_speak: bool = True


class EnvironmentResponse(NamedTuple):
    """The environment's answer to a turn."""

    events: list[Event]
    felt: list[str]
    change: str | None
    """How a new state feels to the patient, if one has begun."""
    finished: bool


def _is_observation(outcome: _Outcome, words: str) -> bool:
    """Returns whether part of an action only looks at what is plain to see. The model's word is not relied on alone."""
    if outcome.observes or outcome.status != "unsupported":
        return outcome.observes
    named = {key for span in order_lexicon().scan(words) for key in span.ids("order")}
    return bool(named) and named <= set(OBSERVATIONS)


class Environment:
    """The simulator that answers a clinician's actions in a narrated case."""

    def __init__(self, model: Model, case: NarratedCase, as_published: bool) -> None:
        self.patient_can_speak = True
        self._case = case
        self._as_published = as_published
        self._is_episode = bool(case.contract)
        self._has_branches = not (as_published or self._is_episode)
        self._roles = {"patient": bool(case.script), "episode": self._is_episode, "branches": self._has_branches}
        self._simulator = GuardedSimulator("environment", model, case.environment, as_published, **self._roles)
        self._states = ClinicalStates(StatePlan(states=[]), len(case.environment), in_order=True)
        self._heard: list[tuple[str, str]] = []
        self._introduced = False

    async def plan(self, model: Model) -> tuple[Event, list[str]]:
        """Has a model list the states. Returns that list's event, and the giveaways that it saw in the briefing."""
        if self._case.only_tests:
            return self._states.as_event(), []
        instructions = prompt("narrated/environment", passages=self._case.environment, **self._roles)
        asked = prompt("narrated/states", briefing=self._case.briefing, branches=self._has_branches)
        plan = await SimulatorConversation("environment", model, instructions).exchange(asked, StatePlan)
        self._states = ClinicalStates(plan, len(self._case.environment), in_order=not self._has_branches)
        return self._states.as_event(), plan.giveaways

    def hear(self, speech: str, answers: list[Said]) -> None:
        """Keeps what is said in the room for the next call."""
        if speech:
            self._heard.append(("Clinician", speech))
        self._heard += [(said.speaker, said.text) for said in answers]

    async def respond(self, turn: Turn, must_answer: bool, may_repair: bool = True) -> EnvironmentResponse:
        """Returns the answer to a turn's actions.

        A turn with none gets no call, unless `must_answer` is true or its `eos` lets something happen.
        """
        states = self._states
        self._simulator.hear(turn.speak, *turn.action_texts)
        actions = [action for action in dict.fromkeys(map(str.strip, turn.action_texts)) if action]
        time_brings_news = turn.eos and (self._is_episode or states.next_with_time() is not None)
        if not (actions or must_answer or time_brings_news):
            return EnvironmentResponse([], [], None, finished=turn.eos)
        may_give_care = bool(actions or turn.speak.strip())
        answer = await self._ask(actions, turn.eos, may_give_care)
        weighed, target = self._weigh(answer, turn.eos, may_give_care)
        if target:
            states.enter(target)
        has_moved = bool(target) or (turn.eos and self._is_episode)
        change = Changed(phase=f"state {states.current}", text=MOVED_ON if turn.eos else CHANGED) if has_moved else None
        events = [*weighed, *await self._events(actions, answer, change, may_repair)]
        self.patient_can_speak = answer.patient_can_speak
        touched = (each for each in answer.actions if each.felt and each.status == "executed")
        felt = [self._words(each, actions) for each in touched if 1 <= each.action <= len(actions)]
        return EnvironmentResponse(
            events, felt, states.present.feels if has_moved else None, turn.eos and not has_moved
        )

    async def _ask(self, actions: list[str], eos: bool, may_give_care: bool) -> _EnvironmentAnswer:
        states, refusals = self._states, 0

        def check(answer: _EnvironmentAnswer) -> None:
            nonlocal refusals
            # Once is enough to put a slip right. After that the answer stands without its move.
            if (objection := self._objection(answer, may_give_care)) and (refusals := refusals + 1) == 1:
                raise UnusableReply(f"its move is not allowed, as {objection}")

        asked = prompt(
            "narrated/environment_turn",
            states=states,
            introduce=not self._introduced and len(states.listed) > 1,
            heard=self._heard,
            actions=actions,
            eos=eos,
            next_state=states.next_with_time(),
            **self._roles,
        )
        self._heard, self._introduced = [], True
        return await self._simulator.simulation.exchange(asked, _EnvironmentAnswer, check=check)

    def _care_in(self, answer: _EnvironmentAnswer, may_give_care: bool) -> list[int]:
        return self._states.known_care(answer.care) if may_give_care and self._has_branches else []

    def _objection(self, answer: _EnvironmentAnswer, may_give_care: bool) -> str | None:
        states, move = self._states, answer.move
        if not self._has_branches or move.to in (0, states.current):
            return None
        if objection := states.objection(move.to, self._care_in(answer, may_give_care)):
            return objection
        if move.passage not in (*states.listed[move.to].entry, *states.listed[move.to].passages):
            return f"passage {move.passage} does not say when state {move.to} begins"
        return None

    def _weigh(self, answer: _EnvironmentAnswer, eos: bool, may_give_care: bool) -> tuple[list[Event], int | None]:
        """Records the turn's care. Returns the event for that, if any, and the state that now begins, if one does."""
        states = self._states
        refused, care = self._objection(answer, may_give_care), self._care_in(answer, may_give_care)
        states.given += care
        events: list[Event] = []
        if care or refused:
            events.append(Weighed(care=tuple(states.care[number - 1] for number in care), refused=refused))
        if self._has_branches and not refused and answer.move.to not in (0, states.current):
            return events, answer.move.to
        return events, states.next_with_time() if eos else None

    def _words(self, outcome: _Outcome, actions: list[str]) -> str:
        """Returns the clinician's own words for one part of an action, or else the whole action."""
        action = actions[outcome.action - 1]
        return copied_from(outcome.part, action, stands_alone=False) or action

    async def _events(
        self, actions: list[str], answer: _EnvironmentAnswer, change: Changed | None, may_repair: bool
    ) -> list[Event]:
        sections: list[tuple[Event | None, list[SimulatorLine], bool]] = []
        """Each has its first event, its lines, and whether it must show what is plain to see."""
        for number, action in enumerate(actions, 1):
            outcomes = [each for each in answer.actions if each.action == number]
            for outcome in outcomes:
                words = self._words(outcome, actions) if outcomes[1:] else action
                observes = not self._is_episode and _is_observation(outcome, words)
                notice = f"Some information on {quoted(words)} is not available."
                lines = [SimulatorLine(x.text, x.passages, notice=notice, is_quotation=True) for x in outcome.findings]
                sections.append(
                    (Handled(action=words, status="executed" if observes else outcome.status), lines, observes)
                )
            if not outcomes:
                faults: dict[GuardFault, str] = {"unanswered": f"action {number} got no answer; give its finding"}
                notice = f"Some information on {quoted(action)} is not available."
                sections.append((None, [SimulatorLine("", (), notice=notice, is_quotation=True, faults=faults)], False))
        # No passage can say how far an episode's orders have got, so its news is in the model's own words.
        news = [
            SimulatorLine(each.text, each.passages, each.speaker, "Event", is_quotation=not self._is_episode)
            for each in answer.events
        ]
        sections.append((change, news, False))

        every_line = [line for _, lines, _ in sections for line in lines]
        delivered = iter(await self._simulator.deliver(every_line, self._faults, may_repair))
        events: list[Event] = []
        has_signs = False
        for first, lines, observes in sections:
            shown = [event for _ in lines for event in next(delivered)]
            if observes or (change and first is change):
                has_signs = has_signs or bool(only(Resulted, shown))
            events += [first, *shown] if first else shown
        # These come last and once, as they tell of the state in which the turn ends.
        has_looked = any(observes for _, _, observes in sections)
        if (has_looked or change) and not has_signs:
            events += self._signs("Event" if change else "Finding")
        if has_looked:
            state = self._states.present
            text = f"{pulse_text(state.pulse)} {response_text(state.responsive and state.pulse)}"
            events.append(Resulted(finding="", name="Observed", text=text, source="default", taken=0))
        return events

    def _signs(self, heading: str) -> list[Event]:
        """Returns what the plan says can be seen in the present state, as far as the passages bear that out."""
        signs = [sign for sign in self._states.present.signs if not self._states.faults(sign.passages, False)]
        copies = (guard.copy(sign.text, sign.passages, self._case.environment) for sign in signs)
        return [
            Resulted(finding="", name=heading, text=copy.text, source="case", taken=0)
            for copy in copies
            if not copy.faults
        ]

    def _faults(self, line: SimulatorLine) -> dict[GuardFault, str]:
        if THE_CLINICIAN.fullmatch(line.speaker) or (self._case.script and line.speaker.lower() == "patient"):
            return {"speaker": f"you do not voice {line.speaker!r}"}
        # Staff may be bringing back a result.
        return self._states.faults(line.cited, of_the_present=line.heading == "Event" and not line.speaker)
