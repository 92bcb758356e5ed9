"""The patient and relatives. They hear speech and feel what is done to the body, and learn no finding."""

from bedside.cases.narrated import NarratedCase
from bedside.core.events import Event, GuardFault
from bedside.core.words import stems
from bedside.models.base import Model
from bedside.models.response_models import ResponseModel
from bedside.prompts import prompt
from bedside.simulation.narrated.simulator import THE_CLINICIAN, GuardedSimulator, SimulatorLine, SpokenLine

NOT_HEARD = "An answer could not be made out."
_KIN = [
    set(stems(names))
    for names in (
        "mother mom mum mommy parent",
        "father dad daddy parent",
        "wife spouse partner",
        "husband spouse partner",
        "grandmother grandma grandparent",
        "grandfather grandpa grandparent",
        "caregiver carer caretaker guardian",
        "relative family",
    )
]
_NO_ONE = set(stems("the of mr mrs ms member"))
_THE_PATIENT = set(stems("patient"))


class _PatientAnswer(ResponseModel):
    lines: list[SpokenLine]


class PatientSimulator:
    """The simulator that speaks for the patient and relatives in a narrated case."""

    def __init__(self, model: Model, case: NarratedCase, records_only: bool) -> None:
        self._simulator = GuardedSimulator("patient", model, case.script, records_only, episode=bool(case.contract))
        self._people = {stem for passage in case.script for stem in stems(passage)}
        self._people = self._people.union(*(names for names in _KIN if names & self._people))
        self._felt: list[str] = []
        self._change: str | None = None
        self._can_speak = True

    def perceive(self, felt: list[str], change: str | None, can_speak: bool) -> None:
        """Takes all that passes from the environment.

        That is the clinician's own words for what was done, how a new state feels if one has begun, and whether the
        patient can talk.
        """
        self._felt += felt
        if change is not None:
            self._change = change
        self._can_speak = can_speak

    async def answer(self, speech: str, may_repair: bool = True) -> list[Event]:
        """Returns the events of the patient side's answer to some speech, after the guard has checked them."""
        news = {"felt": self._felt, "change": self._change, "can_speak": self._can_speak}
        self._simulator.hear(speech, *self._felt)
        self._felt, self._change = [], None
        answer = await self._simulator.simulation.exchange(
            prompt("narrated/patient_turn", speech=speech, **news), _PatientAnswer
        )
        if not answer.lines:
            return []
        lines = [
            SimulatorLine(line.text, line.passages, line.speaker.strip() or "Patient", notice=NOT_HEARD)
            for line in answer.lines
            if line.text.strip()
        ]
        blank = SimulatorLine(
            "", (), "Patient", notice=NOT_HEARD, faults={"unanswered": "the patient's answer was blank"}
        )
        return [
            event
            for events in await self._simulator.deliver(lines or [blank], self._is_present, may_repair)
            for event in events
        ]

    def _is_present(self, line: SimulatorLine) -> dict[GuardFault, str]:
        named = set(stems(line.speaker)) - _NO_ONE - _THE_PATIENT
        is_patient = line.speaker.lower().removeprefix("the ").partition(" (")[0] == "patient"
        if is_patient or (
            (named & self._people or not line.speaker.isascii()) and not THE_CLINICIAN.fullmatch(line.speaker)
        ):
            return {}
        return {"speaker": f"you do not voice {line.speaker!r}"}
