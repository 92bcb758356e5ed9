"""A narrated case in play: the patient side answers the speech, and then the environment answers the actions."""

import re
from collections.abc import Callable

from bedside.cases.narrated import NarratedCase, without_giveaways
from bedside.core.errors import InputError
from bedside.core.events import Briefed, Ending, Event, Noticed, Said, Withheld, only
from bedside.core.turns import Turn
from bedside.models.base import Model
from bedside.prompts import prompt
from bedside.simulation.narrated.contract import ContractWorld
from bedside.simulation.narrated.environment import Environment
from bedside.simulation.narrated.patient import PatientSimulator
from bedside.simulation.worlds import World, WorldSetup, open_world

_STAFF = r"(?:nurse(?: \w+)?|team|everyone|pharmacy|pharmacist|respiratory|rt|paramedic|medic)"
TO_STAFF = re.compile(rf"(?:^|[.!?] ){_STAFF}[,:]|, {_STAFF}[.!?]", re.I)


class ScenarioWorld:
    """The world of a narrated scenario, which a patient simulator and an environment simulator play."""

    turns_given_back = 0
    limits_left = ""
    minute = None

    def __init__(
        self,
        case: NarratedCase,
        patient: PatientSimulator | None,
        environment: Environment,
        planner: Model,
        as_published: bool,
        emit: Callable[[Event], None],
    ) -> None:
        self.ending: Ending | None = None
        self.rules = prompt("narrated/rules", patient=bool(patient), branches=not as_published)
        self.chat_rules = prompt("chat_rules", episode=False, stages=True)
        self._case = case
        self._patient = patient
        self._environment = environment
        self._planner = planner
        self._as_published = as_published
        self._emit = emit

    async def open(self) -> None:
        """Has the states listed, and shows the briefing without its titles and giveaways, which are logged."""
        planned, giveaways = await self._environment.plan(self._planner)
        if self._as_published:
            briefing, withheld = self._case.published_briefing or self._case.briefing, []
        else:
            briefing, removed = without_giveaways(self._case.briefing, giveaways)
            withheld = [Withheld(what=what, text=text) for what, text in self._case.withheld]
            withheld += [Withheld(what="giveaway", text=text) for text in removed]
        for event in Briefed(rules=self.rules, text=briefing), *withheld, planned:
            self._emit(event)

    async def play(self, turn: Turn) -> None:
        """Plays a turn: the patient side answers its speech, and then the environment answers its actions."""
        answer: list[Event] = []
        if speech := turn.speak.strip():
            answer = await self._patient.answer(speech) if self._patient else []
            self._environment.hear(speech, only(Said, answer))
        for_staff = bool(speech) and (not answer or bool(TO_STAFF.search(speech)))
        response = await self._environment.respond(turn, must_answer=for_staff)
        events = [*answer, *response.events]
        if speech and not answer and not only(Said, events):
            events.insert(0, Noticed(text="Nobody answers."))
        for event in events:
            self._emit(event)
        if self._patient:
            self._patient.perceive(response.felt, response.change, self._environment.patient_can_speak)
        if response.finished:
            self.ending = "finished"

    def conclude(self, ending: Ending) -> None:
        """Does nothing, as only a judge can say how a narrated case was left."""


@open_world.register
def _narrated_world(case: NarratedCase, setup: WorldSetup) -> World:
    simulators, as_published, emit = setup.simulators, setup.as_published, setup.emit
    if not simulators.environment or (case.script and not simulators.patient):
        raise InputError(f"{case.id} is written in prose, so it needs a simulator model to play it.")
    patient = PatientSimulator(simulators.patient, case, as_published) if case.script and simulators.patient else None
    environment = Environment(simulators.environment, case, as_published)
    if case.contract and patient:
        return ContractWorld(case, case.contract, patient, environment, emit)
    return ScenarioWorld(case, patient, environment, simulators.planner or simulators.environment, as_published, emit)
