"""Turns one turn's free text into a case's ids. This is the only uncertain step in an authored world."""

import re
import unicodedata
from functools import cached_property

from bedside.cases.authored import AuthoredCase
from bedside.events import Outcome, Turn
from bedside.worlds.authored.chart import Chart
from bedside.worlds.authored.matching.actions import LONGEST_ACTION, Actions
from bedside.worlds.authored.matching.episodes import EpisodeActions
from bedside.worlds.authored.matching.history import History
from bedside.worlds.authored.matching.matches import Match, ResolvedTurn, weight_of
from bedside.worlds.authored.matching.pieces import order_lexicon
from bedside.worlds.authored.matching.speech import Question, questions_in
from bedside.worlds.authored.matching.talk import Talk
from bedside.worlds.authored.memo import Memo

ASKS_FOR_HELP = re.compile(
    r"\bto (?:see|review|assess|come|evaluate|visit|help|arrange)\b"
    r"|^\W*ask (?:the )?(?:surg|nurs|staff|team|lab|pharm|facility)\w*(?: \w+)? to\b",
    re.I,
)
SINCE_LAST_TIME = re.compile(r",? since (?:we|I|your?|h(?:is|er)|the last|our)\b[\w ]{0,25}(?=\?)")
"""In an episode this only says which days are meant, and would be taken for a question about onset."""


def plain(text: str) -> str:
    """Without the typeset spaces and hyphens that models like to put in doses."""
    return unicodedata.normalize("NFKC", text).replace("\N{HYPHEN}", "-")


class Matcher:
    def __init__(self, case: AuthoredCase) -> None:
        self.chart = Chart(case)
        self._case = case
        self._history = History(case)
        self._talk = Talk(case, case.episode) if case.episode else None
        seen_in_exams = tuple(entry.stems for entry in self.chart.entries if entry.kind == "exam")
        records = case.episode and tuple(
            (key, each.name, each.like, each.words, each.but_not, each.stance)
            for key, each in case.episode.records.items()
        )
        self._memo = Memo(self.chart.memo.token, seen_in_exams, case.patient.weight, records)

    @cached_property
    def _actions(self) -> Actions:
        return Actions(self._case, self.chart)

    @cached_property
    def _episode(self) -> EpisodeActions | None:
        return EpisodeActions(self._case, self._case.episode, self._actions) if self._case.episode else None

    def resolve(self, turn: Turn) -> ResolvedTurn:
        speech = plain(turn.speak)
        questions = Memo()(questions_in, SINCE_LAST_TIME.sub("", speech) if self._talk else speech)
        actions = dict.fromkeys(plain(action).strip() for action in turn.actions)
        matches = [*map(self._question, dict.fromkeys(questions)), *map(self._action, actions)]
        resolved = ResolvedTurn(tuple(filter(None, matches)), bool(questions))
        return self._talk.added_to(resolved, speech) if self._talk else resolved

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
        match, may_be_question = self._memo(self._as_order, action)
        asked = self._question(Question(action)) if may_be_question else None
        return asked if asked and asked.outcome != "not_understood" else match

    def _as_order(self, action: str) -> tuple[Match | None, bool]:
        if self._episode and (match := self._episode.match(action)):
            return match, False
        opening = order_lexicon().scan(action[:LONGEST_ACTION])[:1]
        asks = bool(opening) and "ask" in opening[0].ids("cue") and not ASKS_FOR_HELP.search(action)  # "Ask about pets"
        return self._actions.match(action), asks
