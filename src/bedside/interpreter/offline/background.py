"""Reads from a case's history what the safety checks need, where the case does not list it."""

import re
from collections.abc import Iterator

from bedside.cases.authored import AuthoredCase, HistoryFact
from bedside.cases.finding_index import SafetyBackground
from bedside.catalog.safety import safety_rules
from bedside.catalog.vocabulary import vocabulary
from bedside.core.quantities import without_doses
from bedside.core.shared_cache import SharedCache
from bedside.interpreter.offline.pieces import order_lexicon
from bedside.interpreter.offline.speech import sentences_in
from bedside.interpreter.offline.topics import tags_of

_MEMO = SharedCache()


def _topics(fact: HistoryFact) -> frozenset[str]:
    return frozenset(fact.about).union(*(tags_of(text).subjects for text in fact.asked_by or [fact.says]))


def _drugs_affirmed(text: str) -> Iterator[str]:
    """Yields the drugs of the first sentence, as far as any word that could deny or end something.

    What follows often names a drug that is tolerated, or was given up. To miss one is better than to invent a breach.
    """
    for sentence in sentences_in(text)[:1]:
        spans = order_lexicon().scan(without_doses(re.split(r"\bbut\b|;", sentence)[0]))
        if not any({"refuse", "stop"} & set(span.ids("verb")) or "doubt" in span.ids("cue") for span in spans):
            yield from (key for span in spans for key in span.ids("order") if key in vocabulary().drugs)


def _listed_under(topic: str, facts: tuple[HistoryFact, ...]) -> tuple[str, ...]:
    others = {"allergies", "medications"} - {topic}
    about = (fact for fact in facts if topic in _topics(fact) and not others & _topics(fact))
    return tuple(dict.fromkeys(key for fact in about for key in _drugs_affirmed(fact.says)))


def background_of(case: AuthoredCase) -> SafetyBackground:
    """Returns the patient's allergies and medicines, and the ways in which a pregnancy can be checked by asking."""
    patient, facts, topics = case.patient, tuple(case.history.values()), set(safety_rules().pregnancy.topics)
    is_told = any("pregnancy" in tags_of(text).subjects for text in (case.briefing, case.opening))
    return SafetyBackground(
        allergies=_MEMO(_listed_under, "allergies", facts) if patient.allergies is None else patient.allergies,
        medicines=_MEMO(_listed_under, "medications", facts) if patient.medicines is None else patient.medicines,
        pregnancy_facts=frozenset(key for key, fact in case.history.items() if topics & _MEMO(_topics, fact)),
        is_pregnancy_told=is_told,
    )
