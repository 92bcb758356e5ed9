"""Chooses what people say to news, advice, a request for their agreement, and a teach-back."""

from collections.abc import Sequence

from bedside.cases.authored import AuthoredCase
from bedside.cases.talk import ANY_ADVICE, ANY_PLAN, NEWS, PRIVACY, REASSURANCE, REQUESTS, TEACH_BACK, default_reactions
from bedside.core.events import Told
from bedside.core.intents import Tell
from bedside.core.quantities import DOSE
from bedside.core.transcript import quoted
from bedside.simulation.authored.clock import Clock

MOST_SAID_BACK = 6
"""How many of the clinician's own sentences a teach-back repeats."""
PREPARATIONS = (PRIVACY, REASSURANCE)
"""The points that prepare for questions, and so are answered before them."""


class ReactionChooser:
    """Logs the points that the clinician makes, and gives the replies to them."""

    def __init__(self, case: AuthoredCase, clock: Clock) -> None:
        self._points = case.points
        self._defaults = default_reactions()
        self._clock = clock
        self._people = clock.people
        self._said: set[str] = set()
        self._advice: dict[str, int] = {}
        """The points that a teach-back would say back, each with the contact in which it was made."""
        self._unscripted_advice: list[str] = []
        """The latest advice for which the case has no words of its own."""
        self._advice_is_said_back = False

    def prepare(self, tells: Sequence[Tell]) -> None:
        """Clears the room and takes any reassurance, whether it was spoken or sent as an action."""
        for key in PREPARATIONS:
            if tell := next((tell for tell in tells if key in tell.points), None):
                self._clock.emit(Told(point=key, phrase=tell.words))
                self._say_once(key)
                if key == PRIVACY:
                    self._people.clear_room()

    def hear(self, tells: Sequence[Tell]) -> None:
        """Logs the other points, so that they count, and as yet says nothing."""
        for tell in tells:
            for key in tell.points:
                if key not in (*PREPARATIONS, TEACH_BACK):
                    self._clock.emit(Told(point=key, phrase=tell.words))

    def reply(self, tells: Sequence[Tell]) -> None:
        """Reacts in the light of all that was said. What the case scripts takes the place of a general reaction."""
        news = self._clock.news
        asking = [tell for tell in tells if any(key in REQUESTS for key in tell.points) and PRIVACY not in tell.points]
        requests = [tell for tell in asking if not tell.in_action] or asking  # an action often repeats the speech
        clears_room = any(PRIVACY in tell.points for tell in tells)
        replied: set[str] = set()
        for tell in tells:
            if not clears_room:  # to ask someone to leave is not to call them back in
                self._people.turn_to(tell.addressed)
            own = [key for key in tell.points if key not in (*self._defaults, *PREPARATIONS, TEACH_BACK)]
            replied.update([key for key in own if self._say_once(key)])
            if tell in requests and replied.isdisjoint(own):
                self._answer_request(tell, own, is_one_of_several=len(requests) > 1)
        kinds_of_news = [key for key in NEWS if any(key in tell.points for tell in tells)]
        if kinds_of_news and self._clock.news == news:
            self._react(kinds_of_news[0])
        self._note_advice(tells)
        if teach_back := next((tell for tell in tells if TEACH_BACK in tell.points), None):
            self._say_back(teach_back)

    def acknowledge(self, tells: Sequence[Tell]) -> None:
        """Gives a general reaction to spoken points to which nobody has said anything."""
        if not all(tell.in_action for tell in tells):
            self._react(ANY_ADVICE)

    def _reply_to(self, key: str) -> tuple[str, str | None] | None:
        """The case's reply to a point as things stand, and its speaker, if there is one who can give it."""
        point = self._points[key]
        account = self._people.account(point.instead)
        text, by = (account.says, account.by or point.by) if account else (point.reply, point.by)
        return (text, by) if text and self._people.is_able(by) else None

    def _say_once(self, key: str) -> bool:
        """Gives the reply to a point unless it has been given before. Returns whether this turn has it."""
        if not (reply := self._reply_to(key)):
            return False
        if reply[0] not in self._said:
            self._say(*reply)
        return self._clock.has_shown("said", reply[0])

    def _say(self, text: str, by: str | None) -> None:
        self._said.add(text)
        if self._clock.is_new("said", text):
            self._people.say(text, by)

    def _answer_request(self, tell: Tell, own: list[str], is_one_of_several: bool) -> None:
        """An earlier answer on the same matter stands, so that a refusal does not give way to the default."""
        general = next(key for key in REQUESTS if key in tell.points)
        by_state = sorted(own, key=lambda key: bool(self._points[key].instead))[::-1]
        usual = self._reply_to(general)
        if usual and tell.addressed and self._people.is_able(self._people.addressee):
            # One person's way of agreeing is no answer to a request that was put to another.
            usual = usual if (usual[1] or self._people.usual_speaker) == self._people.addressee else None
        if reply := next(filter(None, [*map(self._reply_to, by_state), usual]), None):
            self._say(*reply)
            return
        which = f" (to {quoted(tell.words)})" if is_one_of_several else ""
        self._people.say(self._defaults[general] + which, self._people.addressee, "default")

    def _react(self, key: str) -> None:
        if self._reply_to(key):
            self._say_once(key)
        elif self._people.is_able(self._people.addressee):
            self._people.say(self._defaults[key], self._people.addressee, "default")

    def _note_advice(self, tells: Sequence[Tell]) -> None:
        own = [key for tell in tells for key in tell.points if key not in (*self._defaults, PRIVACY, TEACH_BACK)]
        unscripted = [tell.words for tell in tells if self._is_unscripted_advice(tell)]
        if unscripted or any(self._points[key].repeats for key in own):
            # Advice from an earlier contact, or that has been said back, is not the latest.
            kept = () if self._advice_is_said_back else self._advice.items()
            self._advice = {key: contact for key, contact in kept if contact == self._people.contact}
            self._unscripted_advice, self._advice_is_said_back = unscripted, False
        for key in own:
            replaced = self._points[key].replaces
            self._advice = {each: contact for each, contact in self._advice.items() if each not in replaced}
            self._advice[key] = self._people.contact

    def _is_unscripted_advice(self, tell: Tell) -> bool:
        advises = ANY_ADVICE in tell.points or (ANY_PLAN in tell.points and "?" not in tell.words)
        # The case's words cannot hold the dose that the clinician chose.
        is_scripted = any(self._points[key].repeats for key in tell.points) and not DOSE.search(tell.words)
        return advises and not tell.in_action and not is_scripted

    def _say_back(self, tell: Tell) -> None:
        understood = tuple(key for key in self._advice if self._people.is_able(self._points[key].by))
        self._clock.emit(Told(point=TEACH_BACK, phrase=tell.words, understood=understood))
        self._advice_is_said_back = True
        news = self._clock.news
        self._say_once(TEACH_BACK)
        for point in (self._points[key] for key in understood):
            if point.repeats:
                self._people.say(point.repeats, point.by)
        if self._unscripted_advice:
            sentences = " ".join(map(quoted, self._unscripted_advice[-MOST_SAID_BACK:]))
            self._people.say(f"You told me: {sentences}", self._people.addressee, "default")
        if self._clock.news == news:
            self._people.say("I'll do as you have told me.", self._people.addressee, "default")
