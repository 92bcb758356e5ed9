"""Finds the points that a clinician makes, and whom they are speaking to."""

import re
from dataclasses import replace
from itertools import pairwise

from bedside.cases.authored import AuthoredCase
from bedside.cases.episode import PATIENT, PRIVACY, TEACH_BACK, Episode
from bedside.cases.fields import as_id
from bedside.cases.quantities import DOSE
from bedside.core.intents import Ask, Interpretation, Note, Phrase
from bedside.interpreter.offline.embedder import similarity
from bedside.interpreter.offline.pieces import cut, order_lexicon
from bedside.interpreter.offline.speech import sentences_in
from bedside.interpreter.offline.wordings import Recogniser
from bedside.worlds.authored.memo import Memo

LONGEST_SENTENCE = 600
NEAR_REASON = 0.4
_FETCHES = r"(?<!not )(?<!n['’]t )(?<!never )(?:(?:speak|talk|word) (?:\w+ )?(?:to|with)|ask|hear from|put|bring|get)"
_TELLS = re.compile(
    r"\b(?:tell|advi[cs]e|explain|counsel|instruct|educat|teach|ask|reassur|warn|inform|discuss|offer|precaution|safety"
    r"|ensure priv|speak|move|change|shift|communicate)",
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


def _asks(sentence: str) -> bool:
    """ "Do you take it weekly?" tells nothing, and "Could you take it weekly?" does."""
    return "?" in sentence and not _PROPOSES.search(sentence)


def _is_only_talk(action: str) -> bool:
    """Whether an action that was not understood as an order opens as words to someone, and holds no dose."""
    pieces = cut(action[:LONGEST_SENTENCE], order_lexicon())
    opens_as_talk = bool(_TELLS.match(action)) or any(piece.verb in ("stop", "refuse") for piece in pieces[:1])
    gives = any(piece.verb in ("give", "measure", "book") and piece.ids("order") for piece in pieces[1:])
    return opens_as_talk and not (gives or DOSE.search(action))


class Talk:
    def __init__(self, case: AuthoredCase, episode: Episode) -> None:
        asked_why = (key for key, fact in case.history.items() if any(text.startswith("Why") for text in fact.asked_by))
        self._reasons = [(text, key) for key in asked_why for text in case.history[key].asked_by]
        self._points = {key: (point, Recogniser(point, point.like)) for key, point in episode.points.items()}
        self._memo = Memo(tuple(episode.talk.items()))
        self._callings = {}
        for person, names in episode.people.items():
            name = "|".join(re.escape(each).replace(r"\.", r"\.?") for each in (*names, person.replace("_", " ")))
            vocative = (
                rf"(?:^\W*(?:(?:and|so|now|hello|hi|thanks|thank you|okay),? )?|, )(?:{name})(?:[,:!?]|\.$| [—–-])"
            )
            fetching = rf"\b{_FETCHES} (?:\w+ )?(?:{name})\b(?!['’])"
            self._callings[person] = re.compile(f"{vocative}|{fetching}", re.I)

    def added_to(self, turn: Interpretation, speech: str) -> Interpretation:
        sentences = sentences_in(speech)
        # None of an action that is sent back is done, so it makes no point either.
        actions = [phrase for phrase in turn.phrases if phrase.channel == "action"]
        actions = [each for each in actions if each.outcome in ("matched", "declined") or _is_only_talk(each.text)]
        points = dict(self._memo(self._made_in, *sentences))
        for action in actions:
            # To order a drug is not to explain it, though an order may stop another.
            tells = _TELLS.search(action.text) or not (action.ids or DOSE.search(action.text))
            for key, phrase in self._memo(self._made_in, action.text):
                if tells or self._points[key][0].stance == "against":
                    points.setdefault(key, phrase)
        # The room is cleared before anything is said.
        if PRIVACY in points and points[PRIVACY] not in " ".join(sentences):
            points = {PRIVACY: points[PRIVACY]} | points

        addressed, addressing = None, {}
        for sentence in *sentences, *(action.text for action in actions):
            person = self._addressed_in(sentence)
            # To ask someone to leave is not to call them back in.
            addressed = addressed if PRIVACY in points and person != as_id(PATIENT) else person or addressed
            addressing[sentence] = addressed
        phrases = (self._in_light_of(phrase, points, addressing) for phrase in turn.phrases)
        return Interpretation(tuple(filter(None, phrases)), turn.invites_reply, tuple(points.items()), addressed)

    def _in_light_of(self, phrase: Phrase, points: dict[str, str], addressing: dict[str, str | None]) -> Phrase | None:
        """Words that made a point, or turned to someone, are not also a question that went unanswered."""
        text, ask = phrase.text, phrase.ask
        making = {key for key, words in points.items() if text.rstrip("?") in words}
        turns_to = self._addressed_in(text) and _TURNS_TO.search(text)
        spent = phrase.outcome != "matched" and bool(making or turns_to)
        if phrase.channel == "action":
            is_heard = spent and phrase.outcome == "not_understood" and _is_only_talk(text)
            return Phrase("action", text, "matched", (Note(),)) if is_heard else phrase
        invites = phrase.outcome != "matched" and _INVITES.search(text)
        if spent or invites or making & {PRIVACY, TEACH_BACK}:
            return None
        if self._reasons and _WHY.search(text) and not set(ask.facts) & {key for _, key in self._reasons}:
            closeness, key = max((similarity(question, text), key) for question, key in self._reasons)
            if not ask.facts or closeness >= NEAR_REASON:  # a bare "Why is that?" is like nothing
                phrase, ask = Phrase("question", text, "matched"), Ask((key,))
        addressed = next((who for sentence, who in addressing.items() if text.rstrip("?") in sentence), None)
        return replace(phrase, intents=(replace(ask, addressed=addressed),))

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
