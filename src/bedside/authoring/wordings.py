"""Puts an author's own wordings to the offline interpreter, to see that each reaches what it was written for."""

from collections.abc import Iterator

from bedside.cases.authored import AuthoredCase, HistoryFact
from bedside.catalog.vocabulary import vocabulary
from bedside.core.conditions import FieldPath
from bedside.core.documents import FieldProblem
from bedside.core.intents import Order, Read
from bedside.core.turns import Turn
from bedside.interpreter.offline.interpreter import OfflineInterpreter
from bedside.interpreter.offline.topics import tags_of

GENERAL_QUESTIONS = (
    "What brings you in?",
    "Anything else?",
    "Any other symptoms?",
    "Any medical problems?",
    "What medicines do you take?",
    "Do you take any medications regularly?",
    "Tell me about your social history.",
)
ORDERING_VERBS = {"treatment": "Administer ", "consult": "Consult "}


def _missed(text: str, reached: list[str], what: str) -> str:
    return f"{text!r} reaches {', '.join(reached)} instead" if reached else f"{text!r} reaches no {what}"


class WordingChecker:
    """Checks that the offline interpreter takes each of a case's sample wordings to mean what its author did."""

    def __init__(self, case: AuthoredCase, interpreter: OfflineInterpreter) -> None:
        self._case = case
        self._interpreter = interpreter

    def problems(self) -> Iterator[FieldProblem]:
        """Yields each sample wording of a fact, order, talking point or record that is misread."""
        yield from self._history()
        yield from self._orders()
        yield from self._talk()
        yield from self._records()

    def _facts(self, question: str) -> list[str]:
        phrases = self._interpreter.interpret(Turn(speak=question if question[-1] in ".?" else f"{question}?")).phrases
        return [key for phrase in phrases for ask in phrase.asks for key in ask.facts if key in self._case.history]

    def _requests(self, action: str) -> list[Order]:
        phrase = self._interpreter.action(action)
        return list(phrase.orders) if phrase else []

    def _secrets_in(self, facts: list[str]) -> list[str]:
        return [key for key in facts if self._case.history[key].told == "directly"]

    def _is_reached_by_topic(self, key: str, fact: HistoryFact) -> bool:
        tags, topics = tags_of(fact.says), vocabulary().topics
        named = [*fact.about, *tags.subjects, *tags.aspects]
        words = [topics[each].words[0] if each in topics and topics[each].words else each for each in named]
        return any(key in self._facts(f"What about {word.rpartition(':')[2]}?") for word in words)

    def _history(self) -> Iterator[FieldProblem]:
        needed = {key for _, condition in self._case.conditions() for key in condition.asked}
        for key, fact in self._case.history.items():
            for index, question in enumerate(fact.asked_by):
                path = ("history", key, "asked_by", index)
                if key not in (facts := self._facts(question)):
                    yield path, _missed(question, facts, "fact")
                elif fact.told != "directly" and (secrets := self._secrets_in(facts)):
                    yield path, f"{question!r} also brings {secrets[0]}, which is to be told only directly"
            must_be_asked = fact.told != "volunteered" or key in needed
            if must_be_asked and not fact.asked_by and not self._is_reached_by_topic(key, fact):
                yield ("history", key), "no question reaches it; give it asked_by"
        for question in GENERAL_QUESTIONS:
            for key in self._secrets_in(self._facts(question)):
                yield ("history", key), f"is to be told only directly, and yet {question!r} brings it"

    def _orders(self) -> Iterator[FieldProblem]:
        finding_index = self._interpreter.finding_index
        for key, written in self._case.orders.items():
            order, asked_by = finding_index.order(key), written.asked_by
            wordings: dict[FieldPath, str] = {
                ("orders", key, "asked_by", index): text for index, text in enumerate(asked_by)
            }
            if not wordings and finding_index.is_own(key) and not written.words:
                wordings = {("orders", key, "name"): ORDERING_VERBS.get(order.kind, "") + order.name}
            for path, text in wordings.items():
                requests = self._requests(text)
                if not any(key in finding_index.counts_as(each.order, each.side) for each in requests):
                    yield path, _missed(text, [each.order for each in requests], "order")
                elif more := [
                    each.order for each in requests if each.order != key and finding_index.is_own(each.order)
                ]:
                    yield path, f"{text!r} also orders {more[0]}"

    def _talk(self) -> Iterator[FieldProblem]:
        for path, point in self._case.own_points.items():
            for index, text in enumerate(point.like):
                made = [key for tell in self._interpreter.interpret(Turn(speak=text)).tells for key in tell.points]
                if path[-1] not in made:
                    yield (*path, "like", index), _missed(text, made, "point")

    def _records(self) -> Iterator[FieldProblem]:
        for key, record in self._case.every_record.items():
            text = f"Read the {record.name}"
            phrase = self._interpreter.action(text)
            reads = [intent for intent in phrase.intents if isinstance(intent, Read)] if phrase else []
            if key not in (read := [each for intent in reads for each in intent.records]):
                yield (*self._case.path_of_record(key), "name"), _missed(text, read, "record")
