"""Chooses the words in which a question is answered: which version of a fact, and whether to say it again."""

from collections.abc import Mapping
from typing import NamedTuple

from bedside.cases.authored import AuthoredCase
from bedside.catalog.vocabulary import vocabulary
from bedside.core.events import Said
from bedside.core.intents import OPENING, Ask, Phrase
from bedside.core.transcript import quoted
from bedside.simulation.authored.clock import Clock


class _Version(NamedTuple):
    """One way in which a fact is told."""

    fact: str
    text: str
    by: str | None = None
    account: str | None = None
    is_disclosure: bool = False
    is_current: bool = False
    """Whether it was written for the state that the patient is in, and so does not go out of date."""


def _when_you_ask(question: Phrase, parts: list[Ask]) -> str:
    """A default names what it answers, in the clinician's own words, so that a mishearing shows."""
    if len(parts) < len(question.asks) and all(part.words for part in parts):
        return f"when you ask about {' or '.join(quoted(part.words) for part in parts)}"
    return f"when you ask {quoted(question.text)}"


class AnswerChooser:
    """Answers questions from a case's history, and remembers what has been told."""

    def __init__(self, case: AuthoredCase, clock: Clock, held_back: Mapping[str, str]) -> None:
        self._case = case
        self._clock = clock
        self._people = clock.people
        self._told: dict[tuple[str, str], int] = {}
        """Each fact and its words, with the contact in which they were last told."""
        self._told_this_turn: set[str] = set()
        self._held_back = held_back
        self._evaded: list[str] = []
        self._evaded_this_turn: set[str] = set()

    def open(self) -> None:
        """Gives the first words, and the facts that are volunteered."""
        self._people.say(self._case.opening, None)
        self._told[OPENING, self._case.opening] = self._people.contact
        for key, fact in self._case.history.items():
            if fact.told == "volunteered":
                self._tell(self._usual_version(key), asked=False)

    def start(self) -> None:
        """Starts a stretch of talk. Within one, a fact that answers several questions is given once."""
        self._told_this_turn.clear()
        self._evaded_this_turn.clear()

    def tell_what_was_evaded(self) -> None:
        """Gives each fact that was asked for and held back, and has not been told since."""
        for key in self._evaded:
            if all(fact != key for fact, _ in self._told):
                self._tell(self._usual_version(key))

    def answer(self, question: Phrase) -> None:
        """Answers each part of a question, or says that it cannot."""
        if question.outcome == "not_understood":
            self._people.shrug(f"I'm not sure what you mean by {quoted(question.text)}")
            return
        unanswered = []
        for ask in question.asks or (Ask(),):
            self._people.turn_to(ask.addressed)
            if ask.facts:
                self._give(ask, _when_you_ask(question, [ask]))
            elif ask.denied:
                self._deny(ask, _when_you_ask(question, [ask]))
            else:
                unanswered.append(ask)
        if unanswered:
            self._people.shrug(f"I'm not sure, {_when_you_ask(question, unanswered)}")

    def _deny(self, ask: Ask, asking: str) -> None:
        denial = vocabulary().topics[ask.topic].denial if ask.topic else None
        text = denial or f"I haven't noticed anything wrong there, {asking}"
        speaker = self._people.addressee
        if self._people.can_answer(speaker) and self._clock.is_new("said", text):
            self._clock.emit(Said(speaker=speaker, text=text, source="default", fact=ask.topic))

    def _give(self, ask: Ask, asking: str) -> None:
        versions = [self._version(key, ask) for key in ask.facts]
        if not (versions := [version for version in versions if not self._evades(version, asking)]):
            return
        fresh = [version for version in versions if (version.fact, version.text) not in self._told]
        for version in fresh:
            self._tell(version)
        if fresh:
            return
        stale = [version for version in versions if self._is_stale(version, ask)]
        for version in versions:
            if version not in stale:
                self._tell(version)
        if stale == versions and stale[0].fact not in self._told_this_turn and self._clock.is_new("said", asking):
            self._refer_back(stale[0], asking)

    def _evades(self, version: _Version, asking: str) -> bool:
        """Has the persona evade a fact if this is the first turn to ask for it, and returns whether it did."""
        key = version.fact
        # On a later contact, such as a call, there may be no chance to ask again.
        is_first = key in self._held_back and key not in self._evaded and not self._people.contact
        if is_first and not version.by and self._people.is_able(None):
            self._evaded.append(key)
            self._evaded_this_turn.add(key)
            text = f"{self._held_back[key]}, {asking}"
            self._clock.emit(Said(speaker=self._people.usual_speaker, text=text, source="none", holds_back=key))
        return key in self._evaded_this_turn

    def _is_stale(self, version: _Version, ask: Ask) -> bool:
        """Whether something that has been told would now be a second confession, or news of an earlier time."""
        is_from_earlier_contact = self._told[version.fact, version.text] != self._people.contact
        is_old = ask.time == "now" or (ask.time is None and is_from_earlier_contact)
        return version.is_disclosure or (is_old and not version.is_current)

    def _usual_version(self, key: str) -> _Version:
        if key == OPENING:
            return _Version(key, self._case.opening)
        fact = self._case.history[key]
        is_secret = fact.told == "directly"
        if account := self._people.account(fact.instead):
            is_secret = is_secret or account.in_private or bool(account.id)
            return _Version(key, account.says, account.by or fact.by, account.id, is_secret, bool(account.when))
        of_phase = self._clock.course.phase.history.get(key)
        return _Version(key, of_phase or fact.says, fact.by, None, is_secret, bool(of_phase))

    def _version(self, key: str, ask: Ask) -> _Version:
        usual, fact = self._usual_version(key), self._case.history.get(key)
        if not (fact and (account := self._people.account(fact.now))) or ask.time == "then":
            return usual
        if usual.is_current and not usual.is_disclosure and not account.when:
            return usual
        is_told = (key, usual.text) in self._told
        # The answer for now takes a disclosure as known, and so must not stand in its way.
        if usual.is_disclosure and not is_told:
            return usual
        is_asked_again = is_told and key not in self._told_this_turn
        # At first, and with nothing changed, the first answer is the answer for now.
        has_changed = ask.time == "now" and self._people.has_come_about(account)
        if not (has_changed or is_asked_again or self._people.contact):
            return usual
        return _Version(key, account.says, account.by or fact.by, account.id, is_current=True)

    def _tell(self, version: _Version, asked: bool = True) -> None:
        if self._people.can_answer(version.by) and self._clock.is_new("said", f"{version.fact} {version.text}"):
            self._told[version.fact, version.text] = self._people.contact
            self._told_this_turn.add(version.fact)
            self._clock.emit(
                Said(
                    speaker=version.by or self._people.usual_speaker,
                    text=version.text,
                    source="case",
                    fact=None if version.fact == OPENING else version.fact,
                    asked=asked,
                    account=version.account,
                )
            )

    def _refer_back(self, version: _Version, asking: str) -> None:
        if self._people.can_answer(version.by):
            self._clock.emit(
                Said(
                    speaker=version.by or self._people.usual_speaker,
                    text=f"My answer is the same as before, {asking}",
                    source="default",
                    fact=None if version.fact == OPENING else version.fact,
                    account=version.account,
                    refers_back=True,
                )
            )
