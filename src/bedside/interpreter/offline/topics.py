"""Tags a question, or a statement in a history, with what it is about."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from bedside.catalog.vocabulary import vocabulary
from bedside.interpreter.offline.lexicon import Lexicon, Meaning, telling, unknown

OPEN_QUESTIONS = {"story", "other_symptoms", "current_state"}
REACH = 7
"""How many words may stand between a feeling and the place where it is felt."""


class TopicTags(NamedTuple):
    """What a text is about: its subjects, the aspects that it asks for, its body sites, and its words."""

    subjects: tuple[str, ...]
    """Topic ids, `drug:ID`, or `FEELING:PLACE` for a symptom that has no topic of its own."""
    aspects: frozenset[str]
    places: frozenset[str]
    stems: frozenset[str]
    unknown: frozenset[str]


def _entries() -> Iterator[tuple[str, Meaning]]:
    shared = vocabulary()
    for key, topic in shared.topics.items():
        yield from ((phrase, ("aspect" if topic.aspect else "topic", key)) for phrase in topic.words)
    for key, place in shared.places.items():
        yield from ((phrase, ("place", key)) for phrase in place.words)
    for key, drug in shared.drugs.items():
        yield from ((phrase, ("drug", key)) for phrase in (drug.name, *drug.words) if len(phrase) > 3)


@cache
def _lexicon() -> Lexicon:
    return Lexicon(_entries())


@cache
def _place_lexicon() -> Lexicon:
    return Lexicon(entry for entry in _entries() if entry[1][0] == "place")


def places_in(text: str) -> frozenset[str]:
    """Returns the ids of the body sites that a text names."""
    return frozenset(place for span in _place_lexicon().scan(text) for place in span.ids("place"))


@cache
def _symptoms() -> dict[tuple[str | None, str], str]:
    return {(topic.feeling, site): key for key, topic in vocabulary().topics.items() for site in topic.site}


def symptom(feeling: str, place: str) -> str:
    """Returns the id of the topic for a feeling in a place, such as chest pain."""
    return _symptoms().get((feeling, place), f"{feeling}:{place}")


def place_of(subject: str) -> str | None:
    """Returns where a symptom is felt, if it is a feeling in a place."""
    if topic := vocabulary().topics.get(subject):
        return topic.site[0] if topic.feeling and topic.site else None
    return subject.partition(":")[2]


@cache
def broader(subject: str) -> tuple[str, ...]:
    """The subjects that take this one in, nearest first."""
    shared = vocabulary()
    what, _, part = subject.partition(":")
    if what == "drug":
        return (*(f"drug:{key}" for key in shared.classes(part)[1:]), "medications")
    if part:
        wider = [symptom(what, region) for region in shared.regions(part)[1:]]
        return tuple(dict.fromkeys([*wider, *(each for key in wider for each in shared.broader(key)), what]))
    topic = shared.topics[subject]
    regions = [region for site in topic.site[:1] for region in shared.regions(site)[1:]]
    felt = [*(symptom(topic.feeling, region) for region in regions), topic.feeling] if topic.feeling else []
    return tuple(key for key in dict.fromkeys([*shared.broader(subject), *felt]) if key != subject)


def with_broader(subjects: Iterable[str]) -> set[str]:
    """Returns the subjects, and the topics that hold them."""
    return {each for subject in subjects for each in (subject, *broader(subject))}


@cache
def related(subject: str) -> frozenset[str]:
    """Returns the topics that the catalogue relates to a subject, in either direction."""
    topics = vocabulary().topics
    own = topics[subject].related if subject in topics else ()
    return frozenset([*own, *(key for key, topic in topics.items() if subject in topic.related)])


def is_general(subject: str) -> bool:
    """Returns whether a subject is a feeling, such as pain, that has not been given a place."""
    topic = vocabulary().topics.get(subject)
    return bool(topic and topic.general)


def is_symptom(subject: str) -> bool:
    """Returns whether a subject is something that a patient could have or deny."""
    topic = vocabulary().topics.get(subject)
    return bool(topic.denial or topic.general) if topic else not subject.startswith("drug:")


def specific(subjects: Iterable[str]) -> set[str]:
    """Returns the subjects that are neither general feelings nor open questions."""
    return {subject for subject in subjects if not is_general(subject)} - OPEN_QUESTIONS


@lru_cache(maxsize=20_000)
def tags_of(text: str) -> TopicTags:
    """Returns what a text is about."""
    shared = vocabulary()
    spans = _lexicon().scan(text)
    placed = [(index, place) for index, span in enumerate(spans) for place in span.ids("place")]
    subjects: list[str] = []
    for index, span in enumerate(spans):
        subjects += [f"drug:{key}" for key in span.ids("drug")] if not span.ids("topic") or len(span.words) == 1 else []
        for key in span.ids("topic"):
            near = [(abs(at - index), at, place) for at, place in placed if 0 < abs(at - index) <= REACH]
            near = [each for each in near if each[2] != "lesion"]
            if not (shared.topics[key].general and near):
                subjects.append(key)
                continue
            # The nearest place, and those listed with it: "pain in your knees or hands".
            _, anchor, _ = min(near)
            listed = range(anchor, anchor + REACH) if anchor > index else range(anchor, anchor - 3, -1)
            for at in listed:
                if not 0 <= at < len(spans) or (at != anchor and spans[at].ids("topic")):
                    break
                subjects += [symptom(key, place) for place in spans[at].ids("place")]
    aspects = {key for span in spans for key in span.ids("aspect")}
    places = places_in(text) | {
        site for key in subjects if key in shared.topics for site in shared.topics[key].site[:1]
    }
    return TopicTags(
        tuple(dict.fromkeys(subjects)),
        frozenset(aspects),
        places,
        telling(word for span in spans for word in span.words),
        unknown(spans),
    )
