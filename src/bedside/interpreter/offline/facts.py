"""Indexes a case's history by what each fact is about, and scores how well a fact fits a question."""

import math
import operator
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from bedside.cases.authored import AuthoredCase, HistoryFact
from bedside.catalog.vocabulary import vocabulary
from bedside.core.quantities import DURATION
from bedside.interpreter.offline.embedder import similarity
from bedside.interpreter.offline.topics import TopicTags, is_symptom, related, specific, symptom, tags_of, with_broader

BEYOND_DOUBT = 5
"""A fact with this score is given even if another is close, or the words seemed to seek no fact."""
CLEAR_LEAD = 3
"""How many times likelier than all of its rivals a fact must be."""
FAMILY = "family_history"


class QuestionPart(NamedTuple):
    """One thing that a question asks about."""

    words: str
    tags: TopicTags
    question: str
    """The whole clause, with any words that it leans on."""
    is_about_now: bool = False


class IndexedFact(NamedTuple):
    """A fact as the offline interpreter knows it."""

    key: str
    questions: tuple[str, ...]
    says: str
    about: frozenset[str]
    subjects: frozenset[str]
    """Those of `about` and its questions or, if it has no questions, of its words."""
    mentions: frozenset[str]
    aspects: frozenset[str]
    places: frozenset[str]
    stems: frozenset[str]
    is_direct: bool


@lru_cache(maxsize=10_000)  # most facts are the same in every variant of a case
def _indexed(key: str, fact: HistoryFact) -> IndexedFact:
    asked = [tags_of(text) for text in fact.asked_by or [fact.says]]
    said = [tags_of(fact.says), *(tags_of(account.says) for account in (*fact.instead, *fact.now))]
    named_aspects = {topic for topic in fact.about if vocabulary().topics[topic].aspect}
    is_dated = not fact.asked_by and DURATION.search(fact.says) and " old" not in fact.says.replace("-", " ")
    return IndexedFact(
        key,
        fact.asked_by,
        fact.says,
        frozenset(fact.about),
        frozenset(fact.about).union(*(tags.subjects for tags in asked)) - named_aspects,
        frozenset().union(*(tags.subjects for tags in said)),
        frozenset(named_aspects).union(*(tags.aspects for tags in asked), ["onset"] if is_dated else []),
        frozenset().union(*(tags.places for tags in (*asked, *said))),
        frozenset().union(*(tags.stems for tags in (*asked, *said, tags_of(key.replace("_", " "))))),
        fact.told == "directly",
    )


def _share(asked: set[str] | frozenset[str], found: set[str] | frozenset[str]) -> float:
    return len(asked & found) / len(asked) if asked else 0


@lru_cache(maxsize=10_000)
def _wider(subjects: frozenset[str]) -> frozenset[str]:
    return frozenset(with_broader(subjects))


@lru_cache(maxsize=10_000)
def _subjects_of(named: tuple[str, ...]) -> tuple[frozenset[str], frozenset[str]]:
    """What a question is about, and the subjects that are near that."""
    subjects = frozenset(specific(named) or named)
    return subjects, _wider(subjects).union(*map(related, subjects)) - {"social_history"}  # smoking is not drinking


class FactMatch(NamedTuple):
    """The signs that a fact does or does not answer a question. Each is from 0 to 1."""

    like_its_questions: float
    whole_like_it: float
    sole_subject: float
    near_subject: float
    mentions_subject: float
    shared_words: float
    same_aspect: float
    other_place: float
    other_subject: float
    of_the_complaint: float
    of_the_present: float
    other_person: float
    indirect: float
    has_no_questions: float
    constant: float = 1


WEIGHTS = FactMatch(
    like_its_questions=5.6,
    whole_like_it=16.0,
    sole_subject=5.5,
    near_subject=1.2,
    mentions_subject=1.1,
    shared_words=3.1,
    same_aspect=4.7,
    other_place=-3.2,
    other_subject=-1.4,
    of_the_complaint=3.1,
    of_the_present=4.7,
    other_person=-1.1,
    indirect=-2.8,
    has_no_questions=4.9,
    constant=-12.3,
)
"""From a logistic regression on model-labelled questions. A score is the log of the odds against giving no fact."""


class FactIndex:
    """The facts of one case."""

    def __init__(self, case: AuthoredCase) -> None:
        self.facts = tuple(_indexed(key, fact) for key, fact in case.history.items())
        self._uses = Counter(stem for fact in self.facts for stem in fact.stems)
        self._facts_on = Counter(subject for fact in self.facts for subject in fact.subjects)
        self._open_subjects = {each for fact in self.facts if not fact.is_direct for each in fact.subjects}
        opening = tags_of(case.opening)
        named = {*opening.subjects, *tags_of(case.briefing).subjects}
        symptoms = set(filter(is_symptom, named | {symptom("pain", place) for place in opening.places}))
        self.complaint = frozenset(with_broader(symptoms.union(*map(related, symptoms))))
        """What "it" and "the pain" may stand for."""

    def best(self, part: QuestionPart, least: float = 0, without: IndexedFact | None = None) -> IndexedFact | None:
        """The fact that answers it, if one scores above `least` and is well ahead of the others."""
        facts = [fact for fact in self.facts if fact is not without]
        if FAMILY in part.tags.subjects:  # which is never answered with the patient's own history
            facts = [fact for fact in facts if FAMILY in fact.subjects | fact.mentions]
        odds = {fact: math.exp(sum(map(operator.mul, WEIGHTS, self.evidence(part, fact)))) for fact in facts}
        if "reason" in part.tags.aspects:  # "Why do you skip it?" is very like "Do you skip it?"
            odds = {fact: chance for fact, chance in odds.items() if "reason" in fact.aspects and chance > 1} or odds
        best = max(odds, key=odds.__getitem__, default=None)
        # Sentences of an imported history repeat each other, and so are no rivals.
        rivals = sum(chance for fact, chance in odds.items() if fact is not best and fact.questions)
        needed = min(math.exp(least) + CLEAR_LEAD * rivals, math.exp(BEYOND_DOUBT))
        return best if best and odds[best] > needed else None

    def evidence(self, part: QuestionPart, fact: IndexedFact) -> FactMatch:
        """Returns all that bears on whether a fact answers one part of a question."""
        asked, questions = part.tags, fact.questions or (fact.says,)
        subjects, near = _subjects_of(asked.subjects)
        wider = _wider(fact.subjects)
        rarity = {stem: 1 / math.sqrt(self._uses[stem] or 1) for stem in asked.stems}
        is_of_complaint = (
            asked.aspects & fact.aspects
            and specific(fact.subjects | subjects) <= self.complaint
            and asked.unknown <= fact.stems
        )
        return FactMatch(
            like_its_questions=max(similarity(part.words, text) for text in questions),
            whole_like_it=max(similarity(part.question, text) for text in (*questions, fact.says)),
            sole_subject=max((1 / self._facts_on[subject] for subject in subjects & fact.subjects), default=0),
            near_subject=bool(not subjects & fact.subjects and (near & fact.subjects or subjects & wider)),
            mentions_subject=_share(subjects, _wider(fact.mentions)),
            shared_words=sum(rarity[stem] for stem in sorted(asked.stems & fact.stems)) / max(1, len(rarity)),
            same_aspect=_share(asked.aspects, fact.aspects),
            other_place=bool(asked.places and not vocabulary().overlap(asked.places, fact.places)),
            other_subject=bool(specific(subjects) and not subjects & (wider | fact.mentions)),
            of_the_complaint=bool(is_of_complaint),
            of_the_present=part.is_about_now and "current_state" in fact.subjects,
            other_person=FAMILY in fact.subjects and FAMILY not in asked.subjects,
            indirect=fact.is_direct and not _wider(subjects) & (fact.subjects - self._open_subjects),
            has_no_questions=not fact.questions,
        )
