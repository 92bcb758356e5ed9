"""Finds the points that a clinician makes, and whom they are speaking to."""

import re
from collections.abc import Iterator
from itertools import pairwise

from bedside.cases.episode import Episode, Point
from bedside.cases.vocabulary import table
from bedside.worlds.authored.matching.speech import SENTENCE
from bedside.worlds.authored.matching.wordings import Recogniser

LONGEST_SENTENCE = 600
_FETCHES = r"(?<!not )(?<!n['’]t )(?<!never )(?:(?:speak|talk|word) (?:\w+ )?(?:to|with)|ask|hear from|put|bring|get)"
_PROPOSES = re.compile(
    r"\b(?:(?:can|could|would|will|shall|may|might|should) (?!you (?:tell|say|describe|remember|recall))"
    r"|how about|what about|what if|why don['’]t|is (?:it|that) (?:ok|okay|all right|alright|possible)|did you know"
    r"|(?:okay|ok|all right|alright|right|agreed)\?)",
    re.I,
)


def points_of(episode: Episode) -> dict[str, Point]:
    """The shared ones, with the case's changes, and then its own."""
    shared = {key: Point.model_validate(fields) for key, fields in table("talk")["points"].items()}
    return shared | {
        key: shared[key].model_copy(update={name: getattr(point, name) for name in point.model_fields_set})
        if key in shared
        else point
        for key, point in episode.talk.items()
    }


def sentences_in(speech: str) -> list[str]:
    return [sentence for part in SENTENCE.split(speech) if (sentence := " ".join(part.split()))]


def _asks(sentence: str) -> bool:
    """ "Do you take it weekly?" tells nothing, and "Could you take it weekly?" does."""
    return "?" in sentence and not _PROPOSES.search(sentence)


class Talk:
    def __init__(self, episode: Episode) -> None:
        self._points = {key: (point, Recogniser(point, point.like)) for key, point in points_of(episode).items()}
        self._callings = {}
        for person, names in episode.people.items():
            name = "|".join(re.escape(each).replace(r"\.", r"\.?") for each in (*names, person.replace("_", " ")))
            vocative = (
                rf"(?:^\W*(?:(?:and|so|now|hello|hi|thanks|thank you|okay),? )?|, )(?:{name})(?:[,:!?]|\.$| [—–-])"
            )
            fetching = rf"\b{_FETCHES} (?:\w+ )?(?:{name})\b(?!['’])"
            self._callings[person] = re.compile(f"{vocative}|{fetching}", re.I)

    def points_in(self, sentences: list[str]) -> Iterator[tuple[str, str]]:
        """In the order that they were made."""
        made: set[str] = set()
        for earlier, sentence in pairwise(["", *(each[:LONGEST_SENTENCE] for each in sentences)]):
            for key, (point, recogniser) in self._points.items():
                if key in made or (_asks(sentence) and not point.may_be_question):
                    continue
                joins = earlier and recogniser.may_span_sentences and not point.may_be_question and not _asks(earlier)
                texts = [sentence, *([f"{earlier} {sentence}"] if joins else [])]
                if phrase := next(filter(recogniser.finds, texts), None):
                    made.add(key)
                    yield key, phrase

    def addressed_in(self, sentence: str) -> str | None:
        return next((person for person, calling in self._callings.items() if calling.search(sentence)), None)
