"""Picks the questions out of what a clinician says. Empathy and explanation are let pass."""

import re
from functools import cache
from typing import Literal, NamedTuple

from bedside.catalog.vocabulary import cues
from bedside.interpreter.offline.lexicon import Lexicon, unknown
from bedside.interpreter.offline.topics import OPEN_QUESTIONS, specific, tags_of

LONGEST_CONTEXT = 300
_VERB = r"(?:do|does|did|have|has|had|is|are|was|were|can|could|would|will)(?:n['’]t)?"
_SUBJECT = r"(?:you|your|he|she|his|her|they|their|it|there|the|this|that|these|any\w*|some\w*)"
_OPENER = rf"(?:{_VERB} {_SUBJECT}|what|when {_VERB}|where|which (?!is|are|can|may)|who|why|how|any\w*|if so|if yes)\b"
_LINK = r"(?:(?:and|or|but|so|also|now),? )?"
_BULLET = r"\W*(?:\d+\W+)?"
SENTENCE = re.compile(
    r"(?<=[.!?…])(?<!\b[DM]r\.)(?<!\bMs\.)(?<!\bSt\.)(?<!\bMrs\.)(?<!e\.g\.)(?<!i\.e\.)(?:(?<!\b[A-Z]\.)|(?!\s+[a-z]))"
    r"[\"”')*]{0,3}\s+|\n|(?<=\?)(?=[\w¿¡])|(?<=[。؟।])|(?<=!)(?=[^\x00-\x7f\W])"
)
CLAUSE = re.compile(rf"(?:[,;:—–]| -) ?{_LINK}(?={_OPENER})| (?:and|or) (?=(?!any){_OPENER})", re.I)
OPENS = re.compile(rf"{_BULLET}{_LINK}{_OPENER}", re.I)
CLIPPED = re.compile(rf"{_BULLET}(?:ever|been|had|got|noticed|still)\b", re.I)  # "Ever smoked?"
UNPUNCTUATED = re.compile(
    rf"{_BULLET}{_LINK}(?:{_VERB} (?:you|he|she|they|it|there|any\w*)\b|(?:what|when|where|why|how(?: \w+)?) {_VERB}\b"
    r"|any\b)[^.!]*$",
    re.I,
)
BEFORE_REQUEST = re.compile(r"(?:^|[,:;—–-]|\b(?:please|now|first|next|then|so|and|but|also|just|you))\W*$", re.I)
INSTRUCTION = re.compile(
    r"\W*(?:if|and|before|right away|straight|at once|immediately|as soon|the (?:moment|second))\b", re.I
)
SEEKS = re.compile(r"\b(?:ask|tell|telling|know|share|sharing)\b", re.I)
PRONOUN = re.compile(r"\b(?:they|them|those)\b", re.I)

SentenceKind = Literal["question", "consent", "plan", "courtesy", "fishing"]
SEEKS_NO_FACT: tuple[SentenceKind, ...] = ("consent", "plan", "courtesy")


class SpokenQuestion(NamedTuple):
    """One clause that asks."""

    text: str
    kind: SentenceKind = "question"
    context: str = ""
    """What was said just before, for a question such as "How much?" that leans on it."""
    recalls: bool = False
    """Whether that brought up something which the patient had said."""
    is_about_now: bool = False
    makes_point: bool = False


@cache
def _lexicon() -> Lexicon:
    return Lexicon((phrase, ("cue", name)) for name, phrases in cues("speech").items() for phrase in phrases)


def _request_start(text: str) -> int | None:
    """Where "Please tell me more" begins to ask. "Thank you for telling me" and "Tell me if it hurts" do not."""
    for span in _lexicon().scan(text):
        first = span.words[0]
        if (
            "request" in span.ids("cue")
            and not first.text.endswith(("ing", "s"))
            and BEFORE_REQUEST.search(text[max(0, first.start - 20) : first.start])
            and not INSTRUCTION.match(text, span.words[-1].end)
        ):
            return first.start
    return None


def _clauses(sentence: str) -> tuple[str, list[str]]:
    """A sentence's lead-in, if it has one, and the clauses that ask."""
    first, *rest = [part.strip() for part in CLAUSE.split(sentence)]
    start = _request_start(first)
    if start and "?" not in sentence:
        return first[:start], [first[start:], *rest]
    if not rest or OPENS.match(first) or CLIPPED.match(first) or start is not None:
        return "", [first, *rest]
    # "You don't smoke, do you?" asks in its first half.
    return ("", [sentence]) if len(rest) == 1 and len(rest[0].split()) <= 2 else (first, rest)


def kind_of(clause: str) -> SentenceKind:
    """What a clause that asks is after."""
    spans = _lexicon().scan(clause)
    named = {name for span in spans for name in span.ids("cue")}
    tags = tags_of(clause)
    specific = set(tags.subjects) - OPEN_QUESTIONS
    if "fishing" in named and not specific - {"past_medical_history"} and "past" not in named:
        return "fishing"
    for kind in SEEKS_NO_FACT:
        if kind in named and not ((specific or tags.aspects) and SEEKS.search(clause)):
            return kind
    bare = len(spans) <= 2 and not (unknown(spans) or tags.subjects or tags.aspects or OPENS.match(clause))
    return "courtesy" if bare else "question"  # "Okay?"


def sentences_in(speech: str) -> list[str]:
    """Returns the sentences of some speech, each on one line."""
    return [sentence for part in SENTENCE.split(speech) if (sentence := " ".join(part.split()))]


def questions_in(speech: str) -> dict[str, tuple[SpokenQuestion, ...]]:
    """Returns each sentence that asks something, with its clauses."""
    found: dict[str, tuple[SpokenQuestion, ...]] = {}
    previous = recalled = ""
    for sentence in sentences_in(speech):
        if any("recall" in span.ids("cue") for span in _lexicon().scan(sentence)):
            recalled = sentence[-LONGEST_CONTEXT:]
        if "?" in sentence or UNPUNCTUATED.match(sentence) or _request_start(sentence) is not None:
            context, clauses = _clauses(sentence)
            asked = []
            for clause in clauses:
                spans = _lexicon().scan(clause)
                follows = any("follow_on" in span.ids("cue") for span in spans) or PRONOUN.search(clause)
                if follows and len(unknown(spans)) <= 1:
                    context = context or previous
                if specific(tags_of(clause).subjects) - specific(tags_of(recalled).subjects):
                    recalled = ""
                is_about_now = any("present" in span.ids("cue") for span in spans)
                asked.append(SpokenQuestion(clause, kind_of(clause), context or recalled, bool(recalled), is_about_now))
                context = f"{context} {clause}"[-LONGEST_CONTEXT:]
            found.setdefault(sentence, tuple(asked))
        previous = sentence[-LONGEST_CONTEXT:]
    return found
