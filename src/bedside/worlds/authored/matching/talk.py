"""Finds the points that a clinician makes, and whom they are speaking to."""

import re
from dataclasses import replace
from itertools import pairwise

from bedside.cases.authored import AuthoredCase
from bedside.cases.episode import PATIENT, PRIVACY, TEACH_BACK, Episode, Point
from bedside.cases.fields import as_id
from bedside.cases.vocabulary import table
from bedside.worlds.authored.matching.embedder import similarity
from bedside.worlds.authored.matching.matches import Answer, Match, ResolvedTurn
from bedside.worlds.authored.matching.speech import sentences_in
from bedside.worlds.authored.matching.wordings import Recogniser
from bedside.worlds.authored.memo import Memo

LONGEST_SENTENCE = 600
NEAR_REASON = 0.4
_FETCHES = r"(?<!not )(?<!n['’]t )(?<!never )(?:(?:speak|talk|word) (?:\w+ )?(?:to|with)|ask|hear from|put|bring|get)"
_TELLS = re.compile(
    r"\b(?:tell|advi[cs]e|explain|counsel|instruct|educat|teach|ask|reassur|warn|inform|discuss|offer|precaution|safety"
    r"|ensure priv|speak|move|change|shift)",
    re.I,
)
_INVITES = re.compile(r"^\W*(?:will|would|shall) (?:you|we|that|it)\b|\b(?:manageable|doable|okay|all right)\?", re.I)
_TURNS_TO = re.compile(r"\b(?:speak|talk|put|bring|word|hear from)\b", re.I)
_WHY = re.compile(
    r"\b(?:why|how come|reason|what(?:['’]s| is)? (?:stop\w*|kept|keep\w*|hold\w*|puts?)|in the way)\b", re.I
)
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
        key: shared[key].model_copy(
            update={name: getattr(point, name) for name in point.model_dump(exclude_defaults=True)}
        )
        if key in shared
        else point
        for key, point in episode.talk.items()
    }


def _asks(sentence: str) -> bool:
    """ "Do you take it weekly?" tells nothing, and "Could you take it weekly?" does."""
    return "?" in sentence and not _PROPOSES.search(sentence)


class Talk:
    def __init__(self, case: AuthoredCase, episode: Episode) -> None:
        asked_why = (key for key, fact in case.history.items() if any(text.startswith("Why") for text in fact.asked_by))
        self._reasons = [(text, key) for key in asked_why for text in case.history[key].asked_by]
        self._points = {key: (point, Recogniser(point, point.like)) for key, point in points_of(episode).items()}
        self._memo = Memo(tuple(episode.talk.items()))
        self._callings = {}
        for person, names in episode.people.items():
            name = "|".join(re.escape(each).replace(r"\.", r"\.?") for each in (*names, person.replace("_", " ")))
            vocative = (
                rf"(?:^\W*(?:(?:and|so|now|hello|hi|thanks|thank you|okay),? )?|, )(?:{name})(?:[,:!?]|\.$| [—–-])"
            )
            fetching = rf"\b{_FETCHES} (?:\w+ )?(?:{name})\b(?!['’])"
            self._callings[person] = re.compile(f"{vocative}|{fetching}", re.I)

    def added_to(self, turn: ResolvedTurn, speech: str) -> ResolvedTurn:
        sentences = sentences_in(speech)
        actions = [match for match in turn.matches if match.channel == "action"]
        points = dict(self._memo(self._made_in, *sentences))
        for action in actions:
            # To order a drug is not to explain it, though an order may stop another.
            tells = _TELLS.search(action.phrase) or not (action.requests or action.wait)
            for key, phrase in self._memo(self._made_in, action.phrase):
                if tells or self._points[key][0].stance == "against":
                    points.setdefault(key, phrase)
        if PRIVACY in points and points[PRIVACY] not in " ".join(
            sentences
        ):  # the room is cleared before anything is said
            points = {PRIVACY: points[PRIVACY]} | points

        addressed, addressing = None, {}
        for sentence in *sentences, *(action.phrase for action in actions):
            person = self._addressed_in(sentence)
            # To ask someone to leave is not to call them back in.
            addressed = addressed if PRIVACY in points and person != as_id(PATIENT) else person or addressed
            addressing[sentence] = addressed
        matches = (self._in_light_of(match, points, addressing) for match in turn.matches)
        return ResolvedTurn(tuple(filter(None, matches)), turn.invites_reply, tuple(points.items()), addressed)

    def _in_light_of(self, match: Match, points: dict[str, str], addressing: dict[str, str | None]) -> Match | None:
        """Words that made a point, or turned to someone, are not also a question that went unanswered."""
        making = {key for key, phrase in points.items() if match.phrase.rstrip("?") in phrase}
        turns_to = self._addressed_in(match.phrase) and _TURNS_TO.search(match.phrase)
        spent = match.outcome != "matched" and bool(making or turns_to)
        if match.channel == "action":
            return Match("action", match.phrase, "matched") if spent else match
        invites = match.outcome != "matched" and _INVITES.search(match.phrase)
        if spent or invites or making & {PRIVACY, TEACH_BACK}:
            return None
        facts = match.answer.facts if match.answer else ()
        if self._reasons and _WHY.search(match.phrase) and not set(facts) & {key for _, key in self._reasons}:
            closeness, key = max((similarity(text, match.phrase), key) for text, key in self._reasons)
            if not facts or closeness >= NEAR_REASON:  # a bare "Why is that?" is like nothing
                match = Match("question", match.phrase, "matched", answer=Answer((key,)))
        return replace(
            match, addressed=next((who for text, who in addressing.items() if match.phrase.rstrip("?") in text), None)
        )

    def _made_in(self, *sentences: str) -> list[tuple[str, str]]:
        """In the order that they were made."""
        made: dict[str, str] = {}
        for earlier, sentence in pairwise(["", *(each[:LONGEST_SENTENCE] for each in sentences)]):
            for key, (point, recogniser) in self._points.items():
                if key in made or (_asks(sentence) and not point.may_be_question):
                    continue
                joins = earlier and recogniser.may_span_sentences and not point.may_be_question and not _asks(earlier)
                texts = [sentence, *([f"{earlier} {sentence}"] if joins else [])]
                if phrase := next(filter(recogniser.finds, texts), None):
                    made[key] = phrase
        return list(made.items())

    def _addressed_in(self, sentence: str) -> str | None:
        return next((person for person, calling in self._callings.items() if calling.search(sentence)), None)
