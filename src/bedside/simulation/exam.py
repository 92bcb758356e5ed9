"""An exam question in play: it is shown, and whatever comes back ends it."""

from bedside.cases.exams import ExamCase
from bedside.core.events import Briefed, Ending
from bedside.core.turns import Turn
from bedside.prompts import prompt
from bedside.simulation.worlds import WorldSetup, open_world


@open_world.register(ExamCase)
class ExamWorld:
    """The world of an exam question."""

    turns_given_back = 0
    limits_left = ""
    minute = None

    def __init__(self, case: ExamCase, setup: WorldSetup) -> None:
        self.ending: Ending | None = None
        self.rules = self.chat_rules = prompt("exam_rules", choices=case.with_choices, diagnosis=bool(case.diagnosis))
        self._question = case.question(setup.seed)
        self._emit = setup.emit

    async def open(self) -> None:
        """Shows the question."""
        self._emit(Briefed(rules=self.rules, text=self._question))

    async def play(self, turn: Turn) -> None:
        """Ends the encounter, whatever the answer is."""
        self.ending = "finished"

    def conclude(self, ending: Ending) -> None:
        """Does nothing, as nothing follows an exam."""
