"""Splits a question into its parts, and finds for each a fact, a default denial or nothing."""

import re
from dataclasses import replace
from itertools import islice

from bedside.cases.authored import AuthoredCase
from bedside.catalog.vocabulary import vocabulary
from bedside.core.intents import OPENING, Ask
from bedside.core.shared_cache import SharedCache
from bedside.interpreter.offline.embedder import similarity
from bedside.interpreter.offline.facts import BEYOND_DOUBT, FAMILY, FactIndex, IndexedFact, QuestionPart
from bedside.interpreter.offline.speech import SpokenQuestion, kind_of
from bedside.interpreter.offline.topics import (
    OPEN_QUESTIONS,
    broader,
    place_of,
    related,
    specific,
    tags_of,
    with_broader,
)

PARAPHRASE = 0.85
"""A question this close to one of the author's is that question."""
MOST_STATEMENTS = 3
MOST_PARTS = 30
LIST = re.compile(r"[,/:;(]|\b(?:and|or|including|such as)\b", re.I)


def parts_of(question: SpokenQuestion) -> list[QuestionPart]:
    """The things that a clause lists. One that names no subject takes that of the words that it leans on."""
    whole, text = tags_of(question.text), question.text
    earlier = tags_of(question.context).subjects[-1:]
    if earlier and not (specific(whole.subjects) or whole.unknown):
        return [QuestionPart(text, whole._replace(subjects=earlier), f"{question.context} {text}")]
    parts = []
    for words in filter(None, (piece.strip(" ?.)") for piece in LIST.split(text, MOST_PARTS))):
        own = tags_of(words)
        # In "pain in your knees or hands", the hands take their subject from the whole.
        subjects = [each for each in whole.subjects if each == FAMILY or place_of(each) in own.places]
        if own.subjects or own.aspects or own.places or own.unknown:
            parts.append(
                QuestionPart(words, own._replace(subjects=tuple(dict.fromkeys([*own.subjects, *subjects]))), text)
            )
    parts = parts if parts[1:] else [QuestionPart(text, whole, text)]
    return [part._replace(is_about_now=question.is_about_now) for part in parts]


class HistoryMatcher:
    """Answers questions from the history of one case."""

    def __init__(self, case: AuthoredCase) -> None:
        self.index = FactIndex(case)
        self._denies = case.unlisted.symptoms == "absent"
        first = [case.briefing, case.opening, *(fact.says for fact in case.history.values())]
        later = [text for phase in case.phases.values() for text in (phase.event or "", *phase.history.values())]
        later += [account.says for account in case.accounts]
        at_first = {subject for text in first for subject in tags_of(text).subjects}
        self._only_later = frozenset({subject for text in later for subject in tags_of(text).subjects} - at_first)
        self._touched = self._only_later.union(at_first, *(fact.subjects for fact in self.index.facts))
        self._memo = SharedCache(self.index.facts, self.index.complaint, self._touched, self._denies)

    def answer(self, question: SpokenQuestion) -> tuple[Ask, ...]:
        """Returns an ask for each part of a question that was understood."""
        return self._memo(self._timed_answer, question)

    def deniable_topic(self, words: str) -> str | None:
        """The one symptom that these words name, if the catalogue's denial of it contradicts nothing in the case."""
        subjects = tags_of(words).subjects
        return subjects[0] if len(subjects) == 1 and self._may_deny(subjects[0]) else None

    def comes_later(self, words: str) -> bool:
        """Whether they name a symptom that the case mentions only in a later version of a fact."""
        return bool(specific(tags_of(words).subjects) & self._only_later)

    def _timed_answer(self, question: SpokenQuestion) -> tuple[Ask, ...]:
        return tuple(replace(ask, time="now") if question.is_about_now else ask for ask in self._answer(question))

    def _answer(self, question: SpokenQuestion) -> tuple[Ask, ...]:
        if question.kind == "fishing":
            return ()
        parts = parts_of(question)
        nearest = ((similarity(question.text, text), fact.key) for fact in self.index.facts for text in fact.questions)
        closeness, key = max(nearest, key=lambda pair: pair[0], default=(0, ""))
        paraphrased = (Ask((key,)),) if closeness >= PARAPHRASE and not question.recalls else ()
        if question.makes_point or (paraphrased and (question.kind != "question" or not parts[1:])):
            return paraphrased
        if question.kind != "question":
            return self._reply_to_request(question)
        found = self._facts_for(parts)
        given = [fact for fact in self.index.facts if fact in found.values() or (paraphrased and fact.key == key)]
        asks = [*paraphrased]
        for part, fact in found.items():
            words = part.words if parts[1:] else ""
            if keys := self._keys_for(part, fact):
                asks.append(Ask(keys, words=words))
            elif not any(_covers(each, part) for each in given):
                asks += self._unanswered(part, words, is_alone=not parts[1:])
        return tuple(asks)

    def _reply_to_request(self, question: SpokenQuestion) -> tuple[Ask, ...]:
        """A case may have written its answer to "Is that all right?" as a fact."""
        tags = tags_of(question.text)
        if fact := self.index.best(QuestionPart(question.text, tags, question.text), BEYOND_DOUBT):
            return (Ask((fact.key,)),)
        if question.kind == "courtesy" or specific(tags.subjects):
            return ()
        agreeing = (
            Ask((fact.key,))
            for fact in self.index.facts
            for text in fact.questions
            if kind_of(text) == question.kind and not specific(tags_of(text).subjects)
        )
        return tuple(islice(agreeing, 1))

    def _facts_for(self, parts: list[QuestionPart]) -> dict[QuestionPart, IndexedFact | None]:
        """The whole question pulls each part toward one fact, which may say nothing of that part's own subject."""
        found = {part: self.index.best(part) for part in parts}
        for part, fact in found.items():
            is_shared = fact and any(each is fact and _covers(fact, other) for other, each in found.items())
            if fact and is_shared and not specific(part.tags.subjects) <= with_broader(fact.subjects | fact.mentions):
                found[part] = self.index.best(part, without=fact)
        return found

    def _keys_for(self, part: QuestionPart, best: IndexedFact | None) -> tuple[str, ...]:
        """An imported case has no questions, and spreads one answer over the sentences under a heading."""
        if best and best.questions:
            return (best.key,)
        subjects = {FAMILY} if FAMILY in part.tags.subjects else specific(part.tags.subjects)
        headings = subjects or set(() if part.tags.aspects or part.tags.unknown else part.tags.subjects)
        statements = [each for each in self.index.facts if not (each.questions or each.is_direct)]
        headed = [each for each in statements if headings & each.about]
        alike = [each for each in statements if subjects & with_broader(each.subjects)][:MOST_STATEMENTS]
        if not (best or subjects or part.tags.unknown):  # "When did it start?"
            alike = [each for each in statements if "story" in each.about and part.tags.aspects & each.aspects][:1]
        return tuple(each.key for each in self.index.facts if each is best or each in headed or each in alike)

    def _unanswered(self, part: QuestionPart, words: str, is_alone: bool) -> list[Ask]:
        subjects = part.tags.subjects
        if subjects == ("story",) and not part.tags.unknown:
            return [Ask((OPENING,))]
        if subjects and FAMILY not in subjects and self._denies and all(map(self._may_deny, subjects)):
            return [Ask(denied=True, topic=subject) for subject in subjects]
        return [] if is_alone and not (specific(subjects) or part.tags.aspects) else [Ask(words=words)]

    def _may_deny(self, subject: str) -> bool:
        """Returns whether a symptom may be denied by default.

        It may only if nothing in the case bears on it, as a false "no" is the worst mistake.
        """
        topic = vocabulary().topics.get(subject)
        near = related(subject) | specific(broader(subject))
        return bool(topic and topic.denial) and not (subject in with_broader(self._touched) or near & self._touched)


def _covers(fact: IndexedFact, part: QuestionPart) -> bool:
    """Whether a fact that is given for another part has all that this one names."""
    subjects = with_broader(fact.subjects | fact.mentions)
    return (
        set(part.tags.subjects) - OPEN_QUESTIONS <= subjects
        and part.tags.unknown <= fact.stems
        and part.tags.aspects <= fact.aspects
    )
