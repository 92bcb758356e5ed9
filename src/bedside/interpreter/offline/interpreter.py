"""Turns one turn into intents with no model: its questions, its points, and its actions, typed or not."""

import re
from functools import cached_property

from bedside.cases.authored import AuthoredCase
from bedside.cases.finding_index import FindingIndex
from bedside.core.intents import Ask, Interpretation, Phrase
from bedside.core.shared_cache import SharedCache
from bedside.core.turns import Action, Turn
from bedside.interpreter.case_orders import CaseOrders
from bedside.interpreter.errors import UnclearAction
from bedside.interpreter.offline.actions import ActionReader
from bedside.interpreter.offline.background import background_of
from bedside.interpreter.offline.findings import index_of
from bedside.interpreter.offline.history import HistoryMatcher
from bedside.interpreter.offline.speech import SEEKS_NO_FACT, SpokenQuestion, questions_in
from bedside.interpreter.offline.talk import PointFinder
from bedside.interpreter.timing import normalized, plain
from bedside.interpreter.typed import TypedReader

LONGEST_ACTION = 1000
ASKS_PATIENT = re.compile(
    r"\W*(?:(?:ask|inquire|enquire)(?: (?:the patient|him|her|them))? (?:about|if|whether|wh\w+|how)"
    r"|(?:take|obtain) (?:\w+ ){0,3}history)\b",
    re.I,
)


def _question(sentence: str, answers: dict[SpokenQuestion, tuple[Ask, ...]]) -> Phrase | None:
    """A sentence as one question, from what each of its clauses reached. None if it seeks no fact."""
    if all(clause.kind == "fishing" for clause in answers):
        return Phrase("question", sentence, "too_broad")
    asks = [ask for found in answers.values() for ask in found]
    unheard = [clause for clause, found in answers.items() if not found and clause.kind not in SEEKS_NO_FACT]
    if asks:
        return Phrase.of_question(sentence, asks + [Ask(words=clause.text) for clause in unheard])
    return Phrase.of_question(sentence, []) if unheard else None


class OfflineInterpreter:
    """Reads the turns of one case. What it has worked out is shared with the case's other variants."""

    def __init__(self, case: AuthoredCase) -> None:
        self.finding_index = FindingIndex(case, index_of(case), background_of(case))
        self._case = case
        self.history = HistoryMatcher(case)
        self._talk = PointFinder(case)
        seen_in_exams = tuple(entry.stems for entry in self.finding_index.entries if entry.kind == "exam")
        records = (
            bool(case.episode),
            tuple(
                (key, each.name, each.like, each.words, each.but_not, each.stance)
                for key, each in case.every_record.items()
            ),
        )
        self._memo = SharedCache(self.finding_index.memo.token, seen_in_exams, case.patient.weight, records)

    @cached_property
    def own(self) -> CaseOrders:
        """The case's own orders and wordings."""
        return CaseOrders(self._case, self.finding_index)

    @cached_property
    def typed(self) -> TypedReader:
        """The reader of typed actions."""
        return TypedReader(self._case, self.finding_index, self.own, self._strings)

    @cached_property
    def _strings(self) -> ActionReader:
        return ActionReader(self._case, self.finding_index, self.own)

    def interpret(self, turn: Turn) -> Interpretation:
        """Returns all that a turn is taken to mean."""
        speech = plain(turn.speak)
        phrases, unanswered_kinds = [], {}
        questions = SharedCache()(questions_in, speech)
        for sentence, clauses in questions.items():
            answers = {each: self.history.answer(each) for each in self._talk.with_points_marked(sentence, clauses)}
            phrases.append(_question(sentence, answers))
            unanswered_kinds[sentence] = {clause.kind for clause, asks in answers.items() if not asks}
        phrases += map(self.action, turn.actions)
        interpretation = Interpretation(tuple(filter(None, phrases)), bool(questions))
        return self._talk.added_to(interpretation, speech, unanswered_kinds)

    def action(self, action: str | Action) -> Phrase | None:
        """What one action is taken to mean, or None if it says that there is no action."""
        if isinstance(action, str) and ASKS_PATIENT.match(action):
            clause = SpokenQuestion(plain(action)[:LONGEST_ACTION].strip())
            asked = _question(clause.text, {clause: self.history.answer(clause)})
            if asked and asked.outcome != "not_understood":
                return asked
        return self._memo(self._read, action)

    def _read(self, action: str | Action) -> Phrase | None:
        text = plain(str(action)).strip()
        ordering = action if isinstance(action, str) else action.model_copy(update={"note": None})
        if len(str(ordering)) > LONGEST_ACTION:
            return Phrase.sent_back(text, f"It is over {LONGEST_ACTION:,} characters long.", "too_broad")
        try:
            intents = (
                self.typed.read(ordering) if isinstance(ordering, Action) else self._strings.read(normalized(text))
            )
            return Phrase.of_action(text, self.own.adapted(intents, str(ordering))) if intents else None
        except UnclearAction as unsure:
            return Phrase.sent_back(text, str(unsure), unsure.outcome)
