"""One clinician, one case, one seed. `reset` and `step` are the only loop, and the caller drives it."""

from collections import OrderedDict
from typing import Literal

from bedside.cases.case import Case
from bedside.events import (
    MAX_ACTIONS,
    MAX_QUESTIONS,
    Briefed,
    Changed,
    Ended,
    Ending,
    Event,
    Moved,
    Noticed,
    Observation,
    Resulted,
    Said,
    Turn,
)
from bedside.ledger import Ledger
from bedside.prompts import prompt
from bedside.transcript import span_of, transcript
from bedside.worlds.authored.matching.matcher import Matcher
from bedside.worlds.authored.matching.matches import LIST_SIZE
from bedside.worlds.authored.world import AuthoredWorld

MATCHERS_KEPT = 256
_matchers: OrderedDict[str, Matcher] = OrderedDict()


def _matcher_for(case: Case) -> Matcher:
    digest = case.digest
    _matchers[digest] = _matchers.pop(digest) if digest in _matchers else Matcher(case)
    if len(_matchers) > MATCHERS_KEPT:
        _matchers.popitem(last=False)
    return _matchers[digest]


def _calls_for_answer(event: Event) -> bool:
    return (
        isinstance(event, Resulted)
        or (isinstance(event, Said) and event.source != "none")
        or (isinstance(event, Changed) and bool(event.text))
    )


class Encounter:
    def __init__(self, case: Case, *, seed: int = 0, max_turns: int | None = None) -> None:
        if max_turns is not None and max_turns < 1:
            raise ValueError("max_turns must be at least 1")
        self.case = case
        self.seed = seed
        self._max_turns = max_turns or case.max_turns
        self._ledger = Ledger(case.patient.weight)
        self._stage: Literal["new", "open", "last_word", "diagnosis", "over"] = "new"

    @property
    def events(self) -> list[Event]:
        """Everything that has happened, what was hidden from the clinician included."""
        return list(self._ledger.events)

    async def reset(self) -> Observation:
        """Starts the encounter afresh, and returns the rules, the briefing and the patient's first words."""
        self._matcher = _matcher_for(self.case)
        self._ledger = Ledger(self.case.patient.weight)
        self._world = AuthoredWorld(self.case, self._matcher.chart, self._ledger, self._emit)
        self._turn = 0
        self._stage = "open"
        self._reason: Ending = "finished"
        rules = prompt("rules", questions=MAX_QUESTIONS, actions=MAX_ACTIONS, list_size=LIST_SIZE)
        self._emit(Briefed(rules=rules, text=self.case.briefing))
        self._world.open()
        return self._observe(0, heading=f"{rules}\n\n")

    async def step(self, turn: Turn) -> Observation:
        if self._stage in ("new", "over"):
            raise RuntimeError("the encounter is not running; call reset() to start it")
        self._turn += 1
        self._emit(Moved(move=turn))
        start = len(self._ledger.events)
        if self._stage != "diagnosis":
            self._world.play(self._matcher.resolve(turn), turn.eos)
        if self._stage != "open":
            self._end(self._reason)
        elif self._world.ending or self._turn >= self._max_turns:
            self._close(self._world.ending or "turn_limit", self._ledger.events[start:])
        return self._observe(start)

    def abandon(self, reason: Ending) -> None:
        """Ends the encounter as it stands, because the clinician cannot go on."""
        self._end(reason if self._stage == "open" else self._reason)

    def _close(self, reason: Ending, latest: list[Event]) -> None:
        self._reason = reason
        unasked = self.case.diagnosis is not None and self._ledger.diagnosis is None
        may_answer = reason in ("outcome", "discharged") and self._turn < self._max_turns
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
        self._emit(Ended(reason=self._world.ending or reason))

    def _emit(self, event: Event) -> None:
        event.number, event.turn, event.minute = len(self._ledger.events), self._turn, self._world.minute
        self._ledger.append(event)

    def _observe(self, start: int, heading: str = "") -> Observation:
        left = {"open": self._max_turns - self._turn, "last_word": 1}.get(self._stage, 0)
        text = transcript(self._ledger.events[start:]) or "Nothing new."
        status = f"[Elapsed: {span_of(self._world.minute)}. Turns left: {left}.]"
        return Observation(f"{heading}{text}\n{status}", self._stage == "over", left)
