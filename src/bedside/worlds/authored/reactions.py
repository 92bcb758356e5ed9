"""Chooses what people say to news, advice, a request for their agreement, and a teach-back."""

from collections.abc import Sequence

from bedside.cases.authored import AuthoredCase
from bedside.cases.talk import ANY_ADVICE, ANY_PLAN, NEWS, PRIVACY, REASSURANCE, REQUESTS, TEACH_BACK, default_reactions
from bedside.core.intents import Tell
from bedside.events import Told
from bedside.transcript import quoted
from bedside.worlds.authored.clock import Clock

MOST_SAID_BACK = 6
"""How many of the clinician's own sentences a teach-back repeats."""


def _is_request(tell: Tell) -> bool:
    return any(key in REQUESTS for key in tell.points)


def awaits_answer(tell: Tell) -> bool:
    """Whether it asks for agreement or for a teach-back, and so is answered after all else that was said."""
    return _is_request(tell) or TEACH_BACK in tell.points


def comes_first(tell: Tell) -> bool:
    """Whether it is heard before the turn's questions. Of an action, only what prepares for them is."""
    return PRIVACY in tell.points or REASSURANCE in tell.points or not (tell.in_action or awaits_answer(tell))


class Reactions:
    """Logs the points that the clinician makes, and gives the replies to them."""

    def __init__(self, case: AuthoredCase, clock: Clock) -> None:
        self._points = case.points
        self._defaults = default_reactions()
        self._clock = clock
        self._people = clock.people
        self._replied: dict[str, str] = {}
        self._advice: dict[str, int] = {}
        """The points that a teach-back would say back, each with the contact in which it was made."""
        self._unscripted_advice: list[str] = []
        """The latest advice for which the case has no words of its own."""
        self._advice_is_said_back = False
        self._has_reacted = False

    def start_turn(self, tells: Sequence[Tell]) -> None:
        """Takes all that a turn tells, before any of it is heard."""
        self._has_reacted = False
        self._note_advice(tells)

    def hear(self, tells: Sequence[Tell]) -> None:
        """Reacts to one run of statements. What the case scripts takes the place of a general reaction."""
        news, requests = self._clock.news, [tell for tell in tells if _is_request(tell)]
        for tell in tells:
            if PRIVACY not in tell.points:  # to ask someone to leave is not to call them back in
                self._people.turn_to(tell.addressed)
            is_answered = [self._hear_point(key, tell) for key in tell.points if key != TEACH_BACK]
            if tell in requests and not any(is_answered):
                self._react(next(key for key in REQUESTS if key in tell.points), tell if requests[1:] else None)
        for tell in [tell for tell in tells if TEACH_BACK in tell.points][:1]:
            self._say_back(tell)
        kinds_of_news = [key for key in NEWS if any(key in tell.points for tell in tells)]
        self._has_reacted |= self._clock.news > news
        if kinds_of_news and not self._has_reacted:
            self._has_reacted = True
            self._react(kinds_of_news[0])

    def acknowledge(self, tells: Sequence[Tell]) -> None:
        """For a turn to which nobody has said anything."""
        if any(ANY_ADVICE in tell.points for tell in tells):
            self._react(ANY_ADVICE)

    def _reply(self, key: str) -> tuple[str | None, str | None]:
        point = self._points[key]
        account = self._people.account(point.instead)
        return (account.says, account.by or point.by) if account else (point.reply, point.by)

    def _hear_point(self, key: str, tell: Tell) -> bool:
        """Returns whether the case has answered it. A reply is given once, unless agreement is asked for again."""
        self._clock.emit(Told(point=key, phrase=tell.words))
        if key in self._defaults:
            return False
        reply, by = self._reply(key)
        is_due = _is_request(tell) or self._replied.get(key) != reply
        if reply and is_due and self._clock.is_new("said", reply):
            self._replied[key] = reply
            self._people.say(reply, by)
        if key == PRIVACY:
            self._people.clear_room()
        return key == PRIVACY or bool(reply and is_due and self._people.is_able(by))

    def _react(self, key: str, among_others: Tell | None = None) -> None:
        reply, by = self._reply(key)
        if reply and self._people.is_able(by):
            if (key in REQUESTS or self._replied.get(key) != reply) and self._clock.is_new("said", reply):
                self._replied[key] = reply
                self._people.say(reply, by)
            return
        which = f" (to {quoted(among_others.words)})" if among_others else ""
        text, speaker = self._defaults[key] + which, self._people.addressee
        # Only a request is owed word that the patient cannot answer.
        if (key in REQUESTS or self._people.is_able(speaker)) and self._clock.is_new("said", text):
            self._people.say(text, speaker, "default")

    def _note_advice(self, tells: Sequence[Tell]) -> None:
        """Keeps, from all that a turn tells, what a teach-back would say back."""
        own = [key for tell in tells for key in tell.points if key not in (*self._defaults, PRIVACY, TEACH_BACK)]
        unscripted = [
            tell.words
            for tell in tells
            if not tell.in_action
            and (ANY_ADVICE in tell.points or (ANY_PLAN in tell.points and "?" not in tell.words))
            and not any(self._points[key].repeats for key in tell.points)
        ]
        if not (own or unscripted):
            return
        if unscripted or any(self._points[key].repeats for key in own):
            # Advice from an earlier contact, or that has been said back, is not the latest.
            kept = () if self._advice_is_said_back else self._advice.items()
            self._advice = {key: contact for key, contact in kept if contact == self._people.contact}
            self._unscripted_advice, self._advice_is_said_back = unscripted, False
        for key in own:
            replaced = self._points[key].replaces
            self._advice = {each: contact for each, contact in self._advice.items() if each not in replaced}
            self._advice[key] = self._people.contact

    def _say_back(self, tell: Tell) -> None:
        understood = tuple(key for key in self._advice if self._people.is_able(self._points[key].by))
        self._clock.emit(Told(point=TEACH_BACK, phrase=tell.words, understood=understood))
        self._advice_is_said_back = True
        news, (reply, by) = self._clock.news, self._reply(TEACH_BACK)
        if reply and self._replied.get(TEACH_BACK) != reply:
            self._replied[TEACH_BACK] = reply
            self._people.say(reply, by)
        for point in (self._points[key] for key in understood):
            if point.repeats:
                self._people.say(point.repeats, point.by)
        if self._unscripted_advice:
            sentences = " ".join(map(quoted, self._unscripted_advice[-MOST_SAID_BACK:]))
            self._people.say(f"You told me: {sentences}", self._people.addressee, "default")
        if self._clock.news == news:
            self._people.say("I'll do as you have told me.", self._people.addressee, "default")
