"""An exam question in play: it is shown, and whatever comes back ends it."""

from collections.abc import Callable

from bedside.cases.exams import ExamCase
from bedside.events import Briefed, Ending, Event
from bedside.prompts import prompt
from bedside.turns import Turn


class ExamWorld:
    turns_given_back = 0
    minute = None

    def __init__(self, case: ExamCase, seed: int, emit: Callable[[Event], None]) -> None:
        self.ending: Ending | None = None
        self.rules = self.chat_rules = prompt("exam_rules", choices=case.with_choices)
        self._question = case.question(seed)
        self._emit = emit

    def open(self) -> None:
        self._emit(Briefed(rules=self.rules, text=self._question))

    async def play(self, turn: Turn) -> None:
        self.ending = "finished"

    def conclude(self, ending: Ending) -> None:
        """Nothing follows."""
