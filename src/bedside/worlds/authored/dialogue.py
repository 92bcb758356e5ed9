"""Plays what is said in a turn: points are heard, questions are answered, and then people react."""

from collections.abc import Sequence

from bedside.cases.authored import AuthoredCase
from bedside.core.intents import Phrase, Tell, weight_of
from bedside.events import FINAL
from bedside.worlds.authored.answers import Answers
from bedside.worlds.authored.clock import Clock
from bedside.worlds.authored.reactions import Reactions

QUESTION_MINUTES = 0.5
"""For each question, or each three things in a list."""


class Dialogue:
    """The talk of one encounter."""

    def __init__(self, case: AuthoredCase, clock: Clock) -> None:
        self._clock = clock
        self._answers = Answers(case, clock)
        self._reactions = Reactions(case, clock)

    def open(self) -> None:
        """Gives the first words."""
        self._answers.open()

    def play(self, tells: Sequence[Tell], questions: Sequence[Phrase]) -> None:
        """Plays one stretch of talk. What is spoken can change an answer, and what an action tells comes after it."""
        clock, news = self._clock, self._clock.news
        self._answers.start()
        self._reactions.prepare(tells)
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
