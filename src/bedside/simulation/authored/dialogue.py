"""Plays what is said in a turn: points are heard, questions are answered, and then people react."""

from collections.abc import Mapping, Sequence

from bedside.cases.authored import AuthoredCase
from bedside.cases.talk import REASSURANCE
from bedside.core.events import FINAL
from bedside.core.intents import Phrase, Tell, weight_of
from bedside.simulation.authored.answers import AnswerChooser
from bedside.simulation.authored.clock import Clock
from bedside.simulation.authored.reactions import ReactionChooser

QUESTION_MINUTES = 0.5
"""For each question, or each three things in a list."""


class Dialogue:
    """The talk of one encounter."""

    def __init__(self, case: AuthoredCase, clock: Clock, held_back: Mapping[str, str]) -> None:
        self._clock = clock
        self._answers = AnswerChooser(case, clock, held_back)
        self._reactions = ReactionChooser(case, clock)
        self._tells: list[Tell] = []
        self._questions: list[Phrase] = []

    def open(self) -> None:
        """Gives the first words."""
        self._answers.open()

    def start_turn(self, tells: Sequence[Tell], questions: Sequence[Phrase], deferred: set[str]) -> None:
        """Plays a turn's talk, but for that of the `deferred` actions, such as a call that follows a wait."""
        self._tells = [tell for tell in tells if tell.words in deferred]
        self._questions = [question for question in questions if question.text in deferred]
        self._play(
            [tell for tell in tells if tell.words not in deferred],
            [question for question in questions if question.text not in deferred],
        )

    def has_deferred(self, action: str) -> bool:
        """Whether this action has something to tell or ask after a wait."""
        return any(tell.words == action for tell in self._tells) or any(each.text == action for each in self._questions)

    def play_deferred(self, action: str) -> None:
        """Plays what this action tells or asks, if that was deferred."""
        self._play(
            [tell for tell in self._tells if tell.words == action],
            [question for question in self._questions if question.text == action],
        )

    def _play(self, tells: Sequence[Tell], questions: Sequence[Phrase]) -> None:
        """What is spoken can change an answer, and what an action tells comes after it."""
        if not (tells or questions):
            return
        clock, news = self._clock, self._clock.news
        self._answers.start()
        self._reactions.prepare(tells)
        if any(REASSURANCE in tell.points for tell in tells):
            self._answers.tell_what_was_evaded()
        self._reactions.hear([tell for tell in tells if not tell.in_action])
        if tells:
            clock.pass_time(0)
        for question in questions:
            if clock.ending in FINAL:
                return
            clock.emit(question.as_event())
            self._answers.answer(question)
            if question.outcome != "not_understood":
                clock.pass_time(QUESTION_MINUTES * weight_of(len(question.asks)))
        if tells and clock.ending not in FINAL:
            self._reactions.hear([tell for tell in tells if tell.in_action])
            self._reactions.reply(tells)
            if clock.news == news:
                self._reactions.acknowledge(tells)
            clock.pass_time(0)
