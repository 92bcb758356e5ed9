"""Picks the questions out of what a clinician says. Empathy and explanation are let pass."""

import re
from functools import cache
from typing import Literal, NamedTuple

from bedside.worlds.authored.matching.lexicon import Lexicon, cues, telling

_VERB = r"(?:do|does|did|have|has|had|is|are|was|were|can|could|would|will)(?:n['’]t)?"
_SUBJECT = r"(?:you|your|he|she|his|her|they|their|it|there|the|this|that|these|any\w*|some\w*)"
_OPENER = rf"(?:{_VERB} {_SUBJECT}|what|when (?:{_VERB})|where|which (?!is|are|can|may)|who|why|how|any\w*|if so|if yes)\b"
SENTENCE = re.compile(
    r"(?<=[.!?…])(?<!\bDr\.)(?<!\bMr\.)(?<!\bMs\.)(?<!\bMrs\.)(?<!e\.g\.)(?<!i\.e\.)[\"”')*]*\s+|\n|(?<=\?)(?=\w)"
)
CLAUSE = re.compile(
    rf"(?:[,;:—–]| -) ?(?:(?:and|or|but|so|also),? )?(?={_OPENER})| (?:and|or) (?=(?!any){_OPENER})", re.I
)
OPENS = re.compile(rf"\W*(?:\d+\W+)?(?:(?:and|or|but|so|also|now),? )?{_OPENER}", re.I)
UNPUNCTUATED = re.compile(
    rf"\W*(?:\d+\W+)?(?:{_VERB} (?:you|he|she|they|it|there|any\w*)\b|(?:what|when|where|why|how(?: \w+)?) {_VERB}\b"
    r"|any\b[^.!]*$)",
    re.I,
)
PRONOUN = re.compile(r"\b(?:they|them|those)\b", re.I)


class Question(NamedTuple):
    text: str
    kind: Literal["question", "courtesy", "fishing"]
    context: str
    """What was said just before, for a question such as "How much?" that leans on it."""


@cache
def _lexicon() -> Lexicon:
    return Lexicon((phrase, ("cue", name)) for name, phrases in cues("speech").items() for phrase in phrases)


def _cues_in(text: str) -> set[str]:
    return {name for span in _lexicon().scan(text) for name in span.ids("cue")}


def _clauses(sentence: str) -> tuple[str, list[str]]:
    """A sentence's lead-in, if it has one, and the clauses that ask."""
    first, *rest = [part.strip() for part in CLAUSE.split(sentence)]
    if not rest or OPENS.match(first) or "request" in _cues_in(first):
        return "", [first, *rest]
    return first, rest


def questions_in(speech: str) -> list[Question]:
    found: list[Question] = []
    previous = ""
    for sentence in filter(None, (" ".join(part.split()) for part in SENTENCE.split(speech))):
        if "?" in sentence or UNPUNCTUATED.match(sentence) or "request" in _cues_in(sentence):
            lead_in, clauses = _clauses(sentence)
            context = lead_in
            for clause in clauses:
                named = _cues_in(clause)
                spans = _lexicon().scan(clause)
                content = telling(word for span in spans if not span.meanings for word in span.words)
                if len(content) <= 1 and (
                    "follow_on" in named or found and PRONOUN.search(clause) and not content
                ):
                    context = context or previous
                if "fishing" in named:
                    found.append(Question(clause, "fishing", ""))
                elif "courtesy" in named or (
                    len(spans) <= 2 and not content and not OPENS.match(clause) and not lead_in
                ):
                    found.append(Question(clause, "courtesy", ""))
                else:
                    found.append(Question(clause, "question", context))
                context = f"{context} {clause}"[-300:]
        previous = sentence[-300:]
    return found
