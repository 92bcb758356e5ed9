"""A narrated case in play: the patient side answers the speech, and then the environment answers the actions."""

from collections.abc import Callable

from bedside.cases.narrated import NarratedCase
from bedside.errors import InputError
from bedside.events import Briefed, Ending, Event, Said, Turn, Withheld, only
from bedside.prompts import prompt
from bedside.worlds.base import Simulators
from bedside.worlds.narrated.environment import Environment
from bedside.worlds.narrated.patient import PatientSide


class NarratedWorld:
    minute = None

    def __init__(self, case: NarratedCase, cast: Simulators, as_published: bool, emit: Callable[[Event], None]) -> None:
        if not cast.environment or (case.script and not cast.patient):
            raise InputError(f"{case.id} is written in prose, so it needs a simulator model to play it.")
        self.ending: Ending | None = None
        self.rules = prompt("narrated/rules", patient=bool(case.script))
        self._case = case
        self._as_published = as_published
        self._emit = emit
        self._patient = PatientSide(cast.patient, case.script, as_published) if case.script and cast.patient else None
        self._environment = Environment(cast.environment, case.environment, as_published, bool(case.script))

    def open(self) -> None:
        briefing = self._case.published_briefing if self._as_published else self._case.briefing
        self._emit(Briefed(rules=self.rules, text=briefing))
        for what, text in () if self._as_published else self._case.withheld:
            self._emit(Withheld(what=what, text=text))

    async def play(self, turn: Turn) -> None:
        if speech := turn.speak.strip():
            self._environment.hear("Clinician", speech)
        if speech and self._patient:
            for event in (answer := await self._patient.answer(speech)):
                self._emit(event)
            for said in only(Said, answer):
                self._environment.hear(said.speaker, said.text)
        response = await self._environment.respond(turn, must_answer=bool(speech) and not self._patient)
        for event in response.events:
            self._emit(event)
        if self._patient:
            self._patient.perceive(response.felt, response.moved_on, self._environment.patient_can_speak)
        if response.finished:
            self.ending = "finished"
