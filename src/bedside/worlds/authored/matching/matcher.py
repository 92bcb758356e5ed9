"""Turns one turn's free text into a case's ids. This is the only uncertain step in an authored world."""

import unicodedata

from bedside.cases.authored import AuthoredCase
from bedside.events import Outcome, Turn
from bedside.worlds.authored.chart import Chart
from bedside.worlds.authored.matching.actions import LONGEST_ACTION, Actions
from bedside.worlds.authored.matching.episodes import EpisodeMatcher
from bedside.worlds.authored.matching.history import History
from bedside.worlds.authored.matching.matches import Match, ResolvedTurn, weight_of
from bedside.worlds.authored.matching.pieces import order_lexicon
from bedside.worlds.authored.matching.speech import Question, questions_in


def plain(text: str) -> str:
    """Without the typeset spaces and hyphens that models like to put in doses."""
    return unicodedata.normalize("NFKC", text).replace("\N{HYPHEN}", "-")


class Matcher:
    def __init__(self, case: AuthoredCase) -> None:
        self.chart = Chart(case)
        self._history = History(case)
        self._actions = Actions(case, self.chart)
        self._episode = EpisodeMatcher(case, case.episode, self._actions) if case.episode else None

    def resolve(self, turn: Turn) -> ResolvedTurn:
        questions = questions_in(plain(turn.speak))
        actions = dict.fromkeys(plain(action).strip() for action in turn.actions)
        matches = [*map(self._question, dict.fromkeys(questions)), *map(self._action, actions)]
        resolved = ResolvedTurn(tuple(filter(None, matches)), bool(questions))
        return self._episode.with_talk(plain(turn.speak), resolved) if self._episode else resolved

    def _question(self, question: Question) -> Match | None:
        if question.kind == "fishing":
            return Match("question", question.text, "too_broad")
        answer = self._history.answer(question)
        if question.kind == "courtesy":
            return Match("question", question.text, "matched", 0, answer) if answer.facts else None
        outcome: Outcome = "matched" if answer.facts or answer.denied else "unscripted"
        things = min(len(answer.facts), answer.asked) + len(answer.denied) + len(answer.unscripted)
        return Match("question", question.text, outcome if things else "not_understood", weight_of(things), answer)

    def _action(self, action: str) -> Match | None:
        if self._episode and (match := self._episode.action(action)):
            return match
        opening = order_lexicon().scan(action[:LONGEST_ACTION])[:1]
        if opening and "ask" in opening[0].ids("cue"):  # "Ask about allergies"
            asked = self._question(Question(action))
            if asked and asked.outcome != "not_understood":
                return asked
        return self._actions.match(action)
