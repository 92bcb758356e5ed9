"""One clinician, one case, one seed. `reset` and `step` are the only loop, and the caller drives it."""

from typing import Literal

from bedside.cases.case import Case
from bedside.cases.study_conditions import PLAIN, StudyCondition
from bedside.core.errors import InputError
from bedside.core.event_log import EventLog
from bedside.core.events import (
    Briefed,
    Changed,
    Ended,
    Ending,
    Event,
    Moved,
    Noticed,
    PicturedEvent,
    Resulted,
    Said,
    only,
)
from bedside.core.images import ATTACHED, marks_in, without_marks
from bedside.core.transcript import as_chat, span_of, transcript
from bedside.core.turns import Observation, Turn
from bedside.models.routing import open_model
from bedside.simulation import exam, interpreted  # noqa: F401, as they register their worlds
from bedside.simulation.narrated import world  # noqa: F401, likewise
from bedside.simulation.voice import Voice
from bedside.simulation.worlds import Simulators, WorldSetup, open_world

PUBLISHED_TURNS = 12
FEW_TURNS = 2
LONG_TURN = 15
"""A plain conversation says how many turns are left only once they are few, and the time only after so many minutes."""


def _calls_for_answer(event: Event) -> bool:
    return (
        isinstance(event, Resulted)
        or (isinstance(event, Said) and event.source != "none" and (event.asked or event.source != "default"))
        or (isinstance(event, Changed) and bool(event.text))
    )


class Encounter:
    """One clinician's encounter with one case. Call `reset` once, and then `step` until the observation is `done`."""

    def __init__(
        self,
        case: Case,
        *,
        seed: int = 0,
        max_turns: int | None = None,
        simulator: str | Simulators | None = None,
        as_published: bool = False,
        condition: StudyCondition = PLAIN,
        images: bool = False,
    ) -> None:
        """Prepares an encounter with the variant of `case` that `seed` draws.

        `max_turns` replaces the case's own limit. `simulator` names the model that plays a narrated case, or that
        interprets turns in an authored one. `as_published` plays a MedSP1000 scenario under that benchmark's own
        conditions. `condition` gives the patient a persona or a language, or either side a bias. With `images`, an
        observation has a case's images in place of its readings of them. One that has no reading is given either way.
        """
        if max_turns is not None and max_turns < 1:
            raise ValueError("max_turns must be at least 1")
        self.case = case.variant(seed)
        self.seed = seed
        self._max_turns = max_turns or (PUBLISHED_TURNS if as_published else case.max_turns)
        self._as_published = as_published
        self._own_model = own = open_model(simulator) if isinstance(simulator, str) else None
        self._simulators = simulator if isinstance(simulator, Simulators) else Simulators(own, own, own)
        if condition.is_voiced and not self._simulators.patient:
            raise InputError("A persona or a language needs a model to voice the patient: add `simulator=MODEL`.")
        self._condition = condition
        self._shows_images = images
        self._event_log = EventLog(self.case.patient.weight)
        self._stage: Literal["new", "open", "last_word", "diagnosis", "over"] = "new"

    @property
    def events(self) -> list[Event]:
        """Everything that has happened, what was hidden from the clinician included."""
        return list(self._event_log.events)

    async def reset(self) -> Observation:
        """Starts the encounter afresh, and returns the rules, the briefing and the patient's first words."""
        self._event_log = EventLog(self.case.patient.weight)
        self._marked: dict[int, tuple[PicturedEvent, str]] = {}
        held_back = self._condition.held_back(self.case, self.seed)
        setup = WorldSetup(
            self._simulators, self._event_log, self._emit, self.seed, self._max_turns, self._as_published, held_back
        )
        model = self._simulators.patient if self._condition.is_voiced else None
        self._voice = Voice(model, self._condition) if model else None
        self._bias_to_say = self._condition.bias.says if self._condition.bias else None
        self._world = open_world(self.case, setup)
        self._turn = self._turns_used = 0
        self._stage = "new"
        self._reason: Ending = "finished"
        try:
            await self._world.open()
            await self._speak("", 0)
        finally:
            await self._close_own_model()
        self._stage = "open"
        return self._observe(0)

    async def step(self, turn: Turn) -> Observation:
        """Plays one turn, and returns what the clinician then perceives."""
        if self._stage in ("new", "over"):
            raise RuntimeError("the encounter is not running; call reset() to start it")
        self._turn += 1
        self._emit(Moved(move=turn))
        start = len(self._event_log.events)
        given_back = self._world.turns_given_back
        if self._stage != "diagnosis":
            await self._play(turn)
        is_free = self._world.turns_given_back > given_back
        self._turns_used += not is_free
        if self._stage == "last_word" and is_free:
            self._emit(Noticed(text="You have one more turn, to send that again."))
        elif self._stage != "open":
            self._end(self._reason)
        elif self._world.ending or self._turns_used >= self._max_turns:
            self._close(self._world.ending or "turn_limit", self._event_log.events[start:])
        seen = self._observe(start)
        if seen.done:
            del self._world  # it refers back to this, and the pair would wait in memory for the cycle collector
        return seen

    def without_images(self) -> Observation | None:
        """Gives readings in place of images from now on, and returns the latest observation in that form.

        Returns None if it has an image that the case does not read.
        """
        self._shows_images = False
        for number, (event, marked) in self._marked.items():
            if number >= self._observed_from:
                self._attach_images(event, marked)
        seen = self._observe(self._observed_from)
        return None if seen.images else seen

    def abandon(self, reason: Ending) -> None:
        """Ends the encounter as it stands, because the clinician cannot go on."""
        if self._stage != "over":
            self._end(reason if self._stage == "open" else self._reason)
            del self._world

    async def _play(self, turn: Turn) -> None:
        start = len(self._event_log.events)
        try:
            await self._world.play(turn)
            await self._speak(turn.speak, start)
        except BaseException:
            self._stage = "new"  # half a turn was played
            raise
        finally:
            await self._close_own_model()

    async def _speak(self, speech: str, start: int) -> None:
        """Adds a biased patient's remark to their first words, and has the voice word the lines from `start` on."""
        if self._bias_to_say and not self._world.ending:
            lines = [line for line in only(Said, self._event_log.events[start:]) if "patient" in line.seen_by]
            if lines:
                self._emit(Said(speaker=lines[0].speaker, text=self._bias_to_say, source="default", asked=False))
                self._bias_to_say = None
        if self._voice:
            await self._voice.speak(speech, self._event_log.events[start:])

    async def _close_own_model(self) -> None:
        if self._own_model:  # the caller has no way to close it, and may not come back
            await self._own_model.close()

    def _close(self, reason: Ending, latest: list[Event]) -> None:
        self._reason = reason
        unasked = self.case.diagnosis is not None and self._event_log.diagnosis is None
        may_answer = reason in ("outcome", "discharged") and self._turns_used < self._max_turns
        if may_answer and any(map(_calls_for_answer, latest)):
            self._stage = "last_word"
            ask = " You have given no diagnosis: give it now." if unasked else ""
            self._emit(Noticed(text=f"This is your last turn before the encounter ends.{ask}"))
        elif unasked:
            self._stage = "diagnosis"
            self._emit(Noticed(text="The encounter is ending. What is your diagnosis? Nothing else will count."))
        else:
            self._end(reason)

    def _end(self, reason: Ending) -> None:
        self._stage = "over"
        self._emit(ended := Ended(reason=self._world.ending or reason))
        self._ended_at = ended.minute
        self._world.conclude(ended.reason)

    def _emit(self, event: Event) -> None:
        if isinstance(event, Briefed) and (bias := self._condition.bias) and bias.briefing:
            event.text += f"\n{bias.briefing}"
        event.number, event.turn, event.minute = len(self._event_log.events), self._turn, self._world.minute or 0
        if isinstance(event, PicturedEvent) and marks_in(event.text):
            self._marked[event.number] = event, event.text
            self._attach_images(event, event.text)
        self._event_log.append(event)

    def _attach_images(self, event: PicturedEvent, marked: str) -> None:
        marks = marks_in(marked)
        given = [key for key, reading in marks.items() if self._shows_images or reading is None]
        event.images = tuple(key for key in given if key in self.case.every_image)
        event.images_as_text = len(marks) - len(event.images)
        event.text = without_marks(marked)
        beside = without_marks(marked, lambda key, reading: ATTACHED if key in event.images else reading or "")
        event.beside_images = beside if event.images else None

    def _observe(self, start: int) -> Observation:
        """What has happened since the event at `start`. The opening, at 0, has the rules too."""
        self._observed_from = start
        events, is_over = self._event_log.events[start:], self._stage == "over"
        left = {"open": self._max_turns - self._turns_used, "last_word": 1}.get(self._stage, 0)
        minute = self._ended_at if is_over else self._world.minute or 0
        elapsed = "" if self._world.minute is None else f"Elapsed: {span_of(minute)}. "
        limits_left = "" if is_over else self._world.limits_left
        heading = "" if start else f"{self._world.rules}\n\n"
        text = f"{heading}{transcript(events) or 'Nothing new.'}\n[{elapsed}{limits_left}Turns left: {left}.]"
        notes = [limits_left.strip()]
        if start and minute - self._event_log.events[start - 1].minute >= LONG_TURN:
            notes.append(f"It is now {span_of(minute)} since the start.")
        if self._stage == "open" and (left <= FEW_TURNS or not start):
            notes.append(f"There is time for {left} {'reply' if left == 1 else 'replies'} from you.")
        chat = as_chat(events, [] if start else [self._world.chat_rules], notes)
        pictured = (each for each in only(PicturedEvent, events) if "clinician" in each.seen_by) if self._marked else ()
        images = tuple(self.case.every_image[key] for event in pictured for key in event.images)
        return Observation(text, is_over, left, self.case.is_interpreted, chat, images)
