"""Finds the points that a clinician makes, and whom they are speaking to."""

import re
from dataclasses import replace
from itertools import pairwise

from bedside.cases.authored import AuthoredCase
from bedside.cases.talk import ANY_CONSENT, ANY_PLAN, PRIVACY, TEACH_BACK, shared_points
from bedside.core.events import PATIENT
from bedside.core.fields import as_id
from bedside.core.intents import Interpretation, Note, Phrase, Tell
from bedside.core.quantities import DOSE
from bedside.core.shared_cache import SharedCache
from bedside.interpreter.offline.pieces import cut, order_lexicon
from bedside.interpreter.offline.speech import SentenceKind, SpokenQuestion, sentences_in
from bedside.interpreter.offline.wordings import recogniser_of

LONGEST_SENTENCE = 600
_FETCHES = r"(?<!not )(?<!n['’]t )(?<!never )(?:(?:speak|talk|word) (?:\w+ )?(?:to|with)|ask|hear from|put|bring|get)"
_TELLS = re.compile(
    r"\b(?:tell|advi[cs]e|explain|counsel|instruct|educat|teach|ask|reassur|warn|inform|discuss|offer|precaution|safety"
    r"|ensure priv|speak|move|change|shift|communicate)",
    re.I,
)
_INVITES = re.compile(
    r"^\W*(?:will|would|shall) (?:you|we|that|it)\b(?! (?:be|have|say)\b)|\b(?:manageable|doable|okay|all right)\?",
    re.I,
)
_TURNS_TO = re.compile(r"\b(?:speak|talk|put|bring|word|hear from)\b", re.I)
_PROPOSES = re.compile(
    r"\b(?:(?:can|could|would|will|shall|may|might|should) (?!you (?:tell|say|describe|remember|recall))"
    r"|how about|what about|what if|why don['’]t|is (?:it|that) (?:ok|okay|all right|alright|possible)|did you know"
    r"|(?:okay|ok|all right|alright|right|agreed)\?)",
    re.I,
)


def _asks(sentence: str) -> bool:
    """Returns whether a sentence only asks.

    "Do you take it weekly?" tells nothing, and "Could you take it weekly?" does.
    """
    return "?" in sentence and not _PROPOSES.search(sentence)


def _is_only_talk(action: str) -> bool:
    """Whether an action that was not understood as an order opens as words to someone, and holds no dose."""
    pieces = cut(action[:LONGEST_SENTENCE], order_lexicon())
    opens_as_talk = bool(_TELLS.match(action)) or any(piece.verb in ("stop", "refuse") for piece in pieces[:1])
    gives = any(piece.verb in ("give", "measure", "book") and piece.ids("order") for piece in pieces[1:])
    return opens_as_talk and not (gives or DOSE.search(action))


def _requests_in(text: str, kinds: set[SentenceKind], is_unanswered: bool, points: list[str]) -> list[str]:
    """The general point that a sentence makes by asking for agreement, if it does."""
    if "consent" in kinds:
        return [ANY_CONSENT]
    proposes = kinds and ((is_unanswered and _INVITES.search(text)) or (points and _PROPOSES.search(text)))
    return [ANY_PLAN] if ("plan" in kinds or proposes) and TEACH_BACK not in points else []


class PointFinder:
    """Reads the statements of one case's turns, and its requests for agreement."""

    def __init__(self, case: AuthoredCase) -> None:
        points = case.points
        self._points = {
            key: (point, recogniser_of(point)) for key, point in points.items() if point.words or point.like
        }
        wordings = ((point.words, point.like, point.but_not, point.stance) for point, _ in self._points.values())
        self._memo = SharedCache(tuple(wordings), tuple((key, point.may_be_question) for key, point in points.items()))
        self._proposals = {key for key, point in points.items() if point.instead and key not in shared_points()}
        """The points whose reply depends on what has been said, as a refusal's does."""
        self._callings = {}
        for person, names in case.episode.people.items() if case.episode else ():
            name = "|".join(re.escape(each).replace(r"\.", r"\.?") for each in (*names, person.replace("_", " ")))
            vocative = (
                rf"(?:^\W*(?:(?:and|so|now|hello|hi|thanks|thank you|okay),? )?|, )(?:{name})(?:[,:!?]|\.$| [—–-])"
            )
            fetching = rf"\b{_FETCHES} (?:\w+ )?(?:{name})\b(?!['’])"
            self._callings[person] = re.compile(f"{vocative}|{fetching}", re.I)

    def with_points_marked(self, sentence: str, clauses: tuple[SpokenQuestion, ...]) -> tuple[SpokenQuestion, ...]:
        """Returns the clauses with those that make a point marked.

        A point, such as a proposal, seeks no fact on the subjects that it names.
        """
        made = [key for key, _ in self._memo(self._made_in, sentence)]
        is_request = PRIVACY in made or TEACH_BACK in made
        return tuple(
            clause._replace(makes_point=True) if is_request or (made and clause.kind != "question") else clause
            for clause in clauses
        )

    def added_to(
        self, turn: Interpretation, speech: str, unanswered_kinds: dict[str, set[SentenceKind]]
    ) -> Interpretation:
        """The turn with its points and addressees, and without the questions that these account for.

        `unanswered_kinds` has, for each sentence that asks, the kinds of its clauses that reached no fact.
        """
        sentences = sentences_in(speech) if speech else []
        # None of an action that is sent back is done, so it makes no point either.
        actions = [phrase for phrase in turn.phrases if phrase.channel == "action"]
        actions = [each for each in actions if each.outcome in ("matched", "declined") or _is_only_talk(each.text)]
        points = dict(self._memo(self._made_in, *sentences))
        for action in actions:
            points = dict(self._memo(self._made_by, action.text, bool(action.ids))) | points

        addressed, addressing = None, {}
        for text in *sentences, *(action.text for action in actions):
            person = self._addressed_in(text)
            # To ask someone to leave is not to call them back in.
            addressed = addressed if PRIVACY in points and person != as_id(PATIENT) else person or addressed
            addressing[text] = addressed

        unanswered = {phrase.text for phrase in turn.phrases if phrase.outcome != "matched"}
        tells: list[Tell] = []
        just_made: list[str] = []
        for text, person in addressing.items():
            made = [key for key, words in points.items() if words == text]
            requests = _requests_in(text, unanswered_kinds.get(text, set()), text in unanswered, made)
            # "Is that all right?" asks about what was proposed just before.
            keys = [*(made or just_made), *requests] if requests else made
            if keys:
                tells.append(Tell(text, tuple(dict.fromkeys(keys)), person, in_action=text not in sentences))
            just_made = [key for key in made if key in self._proposals]
        making = {tell.words: tell.points for tell in tells}
        phrases = (
            self._in_light_of(each, making.get(each.text, ()), addressing.get(each.text)) for each in turn.phrases
        )
        return Interpretation(tuple(filter(None, phrases)), turn.invites_reply, tuple(tells), addressed)

    def _in_light_of(self, phrase: Phrase, points: tuple[str, ...], addressed: str | None) -> Phrase | None:
        """Returns a phrase as it reads once its points are known.

        Words that made a point, or turned to someone, are not also an unanswered question.
        """
        text = phrase.text
        is_spent = phrase.outcome != "matched" and bool(points or (self._addressed_in(text) and _TURNS_TO.search(text)))
        if phrase.channel == "action":
            is_heard = is_spent and phrase.outcome == "not_understood" and _is_only_talk(text)
            return Phrase("action", text, "matched", (Note(),)) if is_heard else phrase
        if is_spent:
            return None
        return replace(phrase, intents=tuple(replace(ask, addressed=addressed) for ask in phrase.asks))

    def _made_in(self, *sentences: str) -> list[tuple[str, str]]:
        """Each point that is made, with the sentence that completes it."""
        made: dict[str, str] = {}
        for whole_earlier, whole in pairwise(["", *sentences]):
            earlier, sentence = whole_earlier[:LONGEST_SENTENCE], whole[:LONGEST_SENTENCE]
            for key, (point, recogniser) in self._points.items():
                if key in made or (_asks(sentence) and not point.may_be_question):
                    continue
                joins = earlier and recogniser.may_span_sentences and not point.may_be_question and not _asks(earlier)
                if recogniser.is_made_in(sentence) or (joins and recogniser.is_made_in(earlier, sentence)):
                    made[key] = whole
        return list(made.items())

    def _made_by(self, action: str, is_order: bool) -> list[tuple[str, str]]:
        """Returns the points that an action makes.

        To order a drug is not to explain it, though an order may stop another.
        """
        tells = _TELLS.search(action) or not (is_order or DOSE.search(action))
        return [each for each in self._made_in(action) if tells or self._points[each[0]][0].stance == "against"]

    def _addressed_in(self, sentence: str) -> str | None:
        return next((person for person, calling in self._callings.items() if calling.search(sentence)), None)
