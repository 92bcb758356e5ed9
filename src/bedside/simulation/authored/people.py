"""The patient and family: who is in the room, who is being spoken to, and which of their words apply."""

from collections.abc import Callable, Sequence

from bedside.cases.authored import AuthoredCase
from bedside.cases.talk import FactVersion
from bedside.core.event_log import EventLog
from bedside.core.events import PATIENT, Event, Noticed, Said, TextSource
from bedside.core.fields import as_id
from bedside.simulation.authored.phases import PhaseTracker


class PeopleInRoom:
    """Who can be heard at this moment. `Answers` and `Reactions` choose what they say."""

    def __init__(
        self,
        case: AuthoredCase,
        course: PhaseTracker,
        event_log: EventLog,
        emit: Callable[[Event], None],
        is_new: Callable[[str, str], bool],
    ) -> None:
        self.usual_speaker = case.informant or PATIENT
        """Who answers when the case names nobody."""
        self.contact = 0
        """Goes up each time that people go home and come back."""
        self._names = case.people
        self._course = course
        self._event_log = event_log
        self._emit = emit
        self._is_new = is_new
        self._addressed: str | None = None
        self._private = False

    @property
    def addressee(self) -> str:
        """The person whom the clinician is speaking to."""
        return self._names[self._addressed] if self._addressed else self.usual_speaker

    def part(self) -> None:
        """Ends a contact. The next one starts with everyone there."""
        self._end_privacy()
        self._addressed = None
        self.contact += 1

    def clear_room(self) -> None:
        """Leaves the clinician alone with the patient."""
        if not self._private:
            self._private, self._addressed = True, str(as_id(PATIENT))
            self._emit(Noticed(text="You are alone with the patient."))

    def turn_to(self, person: str | None) -> None:
        """Makes a person the one who is spoken to. To speak to anyone but the patient brings the others back in."""
        if person and person != as_id(PATIENT):
            self._end_privacy()
        self._addressed = person or self._addressed

    def account(self, accounts: Sequence[FactVersion]) -> FactVersion | None:
        """The last of these that applies."""

        def applies(account: FactVersion) -> bool:
            heard = not account.if_addressed or as_id(account.by) == self._addressed
            return heard and (self._private or not account.in_private) and self._event_log.allows(account.when)

        return next(filter(applies, reversed(accounts)), None)

    def has_come_about(self, account: FactVersion) -> bool:
        """Whether its condition holds because of something that has happened since the encounter began."""
        hit = self._event_log.first(account.when) if account.when else None
        return bool(hit and hit.moment[0] > 0)

    def is_present(self, speaker: str | None) -> bool:
        """Whether someone is in the room. None stands for the usual speaker."""
        return not self._private or (speaker or self.usual_speaker) == PATIENT

    def is_able(self, speaker: str | None) -> bool:
        """Whether someone is in the room, and well enough to speak."""
        is_patient = (speaker or self.usual_speaker) == PATIENT
        return self.is_present(speaker) and (self._course.phase.responsive or not is_patient)

    def can_answer(self, speaker: str | None) -> bool:
        """Returns what `is_able` does, and tells the clinician why if someone cannot answer."""
        if self.is_able(speaker):
            return True
        if not self.is_present(speaker):
            if self._is_new("absent", absent := speaker or self.usual_speaker):
                self._emit(Noticed(text=f"{absent} would know, and is out of the room."))
        elif self._is_new("notice", "unresponsive"):
            self._emit(Noticed(text="The patient cannot answer."))
        return False

    def say(self, text: str, by: str | None, source: TextSource = "case") -> None:
        """Has someone say something that gives no fact, if they can."""
        if self.is_present(by) and self.can_answer(by):
            self._emit(Said(speaker=by or self.usual_speaker, text=text, source=source, asked=False))

    def shrug(self, text: str) -> None:
        """Has the addressee say that there is no answer."""
        if self.can_answer(self.addressee) and self._is_new("said", text):
            self._emit(Said(speaker=self.addressee, text=text, source="none"))

    def _end_privacy(self) -> None:
        if self._private:
            self._emit(Noticed(text="You are no longer alone with the patient."))
        self._private = False
