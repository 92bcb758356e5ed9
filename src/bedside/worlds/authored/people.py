"""The patient and family: what each will say, to whom, and who is in the room."""

from collections.abc import Callable, Sequence

from bedside.cases.authored import AuthoredCase
from bedside.cases.episode import PATIENT, PRIVACY, TEACH_BACK, Account
from bedside.cases.fields import as_id
from bedside.cases.vocabulary import vocabulary
from bedside.core.intents import OPENING, Phrase
from bedside.events import Event, Noticed, Said, Told
from bedside.ledger import Ledger
from bedside.transcript import quoted
from bedside.worlds.authored.phases import Course


class People:
    def __init__(
        self,
        case: AuthoredCase,
        course: Course,
        ledger: Ledger,
        emit: Callable[[Event], None],
        is_new: Callable[[str, str], bool],
    ) -> None:
        self._case = case
        self._course = course
        self._ledger = ledger
        self._emit = emit
        self._is_new = is_new
        self._points = case.episode.points if case.episode else {}
        self._addressed: str | None = None
        self._private = False
        self._instructions: dict[str, None] = {}
        self._replied: dict[str, str] = {}

    @property
    def speaker(self) -> str:
        """Who answers when the case names nobody."""
        return self._case.informant or PATIENT

    def open(self) -> None:
        self._emit(Said(speaker=self.speaker, text=self._case.opening, source="case", asked=False))
        for key, fact in self._case.history.items():
            if fact.told == "volunteered":
                self._tell(key, asked=False)

    def part(self) -> None:
        """The next contact starts with everyone there."""
        if self._private:
            self._emit(Noticed(text="You are no longer alone with the patient."))
        self._addressed, self._private = None, False

    def turn_to(self, person: str | None) -> None:
        if person and self._private and person != as_id(PATIENT):
            self.part()
        self._addressed = person or self._addressed

    def hear(self, key: str, phrase: str) -> None:
        point = self._points[key]
        understood = tuple(filter(self._can_repeat, self._instructions)) if key == TEACH_BACK else ()
        self._emit(Told(point=key, phrase=phrase, understood=understood))
        account = self._account(point.instead)
        reply, by = (account.says, account.by or point.by) if account else (point.reply, point.by)
        if reply and self._replied.get(key) != reply:
            self._replied[key] = reply
            self.say(reply, by)
        if key == PRIVACY and not self._private:
            self._private, self._addressed = True, str(as_id(PATIENT))
            self._emit(Noticed(text="You are alone with the patient."))
        elif key == TEACH_BACK:
            self._say_back(understood, quiet=bool(reply))
        elif key != PRIVACY:
            self._instructions[key] = None

    def answer(self, question: Phrase) -> None:
        answer = question.ask
        self.turn_to(answer.addressed)
        for key in answer.facts:
            self._tell(key)
        for topic in answer.denied:
            if self._can_speak(self._answering):
                denial = vocabulary().topics[topic].denial or ""
                self._emit(Said(speaker=self._answering, text=denial, source="default", fact=topic))
        if question.outcome == "not_understood":
            self.shrug(f"I'm not sure; I did not understand {quoted(question.text)}")
        elif question.outcome != "matched":
            self.shrug(f"I'm not sure, when you ask {quoted(question.text)}")
        elif answer.unscripted and answer.denied:
            self.shrug("I'm not sure about the rest of that.")

    def say(self, text: str, by: str | None) -> None:
        if self._is_present(by) and self._can_speak(by):
            self._emit(Said(speaker=by or self.speaker, text=text, source="case", asked=False))

    def shrug(self, text: str) -> None:
        if self._can_speak(self._answering):
            self._emit(Said(speaker=self._answering, text=text, source="none"))

    @property
    def _answering(self) -> str:
        return self._addressed.replace("_", " ").capitalize() if self._addressed else self.speaker

    def _say_back(self, understood: Sequence[str], quiet: bool) -> None:
        spoken = [point for key in understood if (point := self._points[key]).repeats]
        for point in spoken:
            self.say(point.repeats or "", point.by)
        if not spoken and not quiet:
            self.shrug("I'm not sure that there is anything new for me to do.")
        self._instructions = {key: None for key in self._instructions if key not in understood}

    def _is_present(self, speaker: str | None) -> bool:
        return not self._private or (speaker or self.speaker) == PATIENT

    def _can_repeat(self, key: str) -> bool:
        return self._is_present(self._points[key].by) and self._can_speak(self._points[key].by)

    def _account(self, accounts: Sequence[Account]) -> Account | None:
        def applies(account: Account) -> bool:
            heard = not account.if_addressed or as_id(account.by) == self._addressed
            return heard and (self._private or not account.in_private) and self._ledger.allows(account.when)

        return next(filter(applies, reversed(accounts)), None)

    def _tell(self, key: str, asked: bool = True) -> None:
        if (fact := self._case.history.get(key)) is None:
            if key == OPENING and self._can_speak(None) and self._is_new("said", key):
                self._emit(Said(speaker=self.speaker, text=self._case.opening, source="case"))
            return
        account = self._account(fact.instead)
        text = account.says if account else self._course.phase.history.get(key, fact.says)
        by = (account and account.by) or fact.by
        if not self._is_present(by):
            if self._is_new("absent", absent := by or self.speaker):
                self._emit(Noticed(text=f"{absent} would know, and is out of the room."))
        elif self._can_speak(by) and self._is_new("said", f"{key} {text}"):
            version = account.id if account else None
            self._emit(
                Said(speaker=by or self.speaker, text=text, source="case", fact=key, asked=asked, account=version)
            )

    def _can_speak(self, speaker: str | None) -> bool:
        able = self._course.phase.responsive or (speaker or self.speaker) != PATIENT
        if not able and self._is_new("notice", "unresponsive"):
            self._emit(Noticed(text="The patient cannot answer."))
        return able
