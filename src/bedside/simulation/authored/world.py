"""Plays one turn of an authored case. Intents go in and events come out, with no model and no I/O."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import dropwhile

from bedside.cases.authored import AuthoredCase
from bedside.cases.finding_index import FindingIndex
from bedside.cases.talk import default_reactions
from bedside.core.event_log import EventLog
from bedside.core.events import FINAL, Resulted
from bedside.core.intents import (
    DISCHARGE,
    NEW_CONTACT,
    CheckOrders,
    Close,
    Intent,
    Interpretation,
    Note,
    Order,
    Phrase,
    Read,
    SendBack,
    Stop,
    Wait,
)
from bedside.core.transcript import index_of, quoted, span_of
from bedside.core.turns import MAX_ACTIONS, MAX_QUESTIONS
from bedside.simulation.authored.clock import Clock
from bedside.simulation.authored.dialogue import Dialogue
from bedside.simulation.authored.objections import objection, with_usual_route
from bedside.simulation.authored.waits import WaitRunner


def _ends_visit(intent: Intent) -> bool:
    return isinstance(intent, Close) or (isinstance(intent, Order) and intent.order == DISCHARGE)


class AuthoredWorld:
    """Carries out the intents of each turn, in the order given."""

    def __init__(
        self,
        case: AuthoredCase,
        finding_index: FindingIndex,
        event_log: EventLog,
        clock: Clock,
        held_back: Mapping[str, str],
    ) -> None:
        self._case = case
        self._finding_index = finding_index
        self._event_log = event_log
        self._clock = clock
        self._dialogue = Dialogue(case, clock, held_back)
        self._waits = WaitRunner(case, finding_index, clock)
        self._sent_back = False
        self._cut_short = False
        self._treatments = 0

    def open(self) -> None:
        """Starts the case, and gives the first words."""
        self._clock.open(self._dialogue.open)

    def play(self, turn: Interpretation, eos: bool, may_resend: bool) -> bool:
        """Plays a turn, and returns whether it is to be given back to the clinician.

        That is so if `may_resend` and an action was sent back, in which case the turn's waits and its ending are
        held, or if the turn did nothing but ask what was not understood.
        """
        clock = self._clock
        clock.start_turn()
        started, news = clock.minute, clock.news
        self._sent_back = self._cut_short = False
        phrases = self._within_caps(turn.phrases)
        actions = [phrase for phrase in phrases if phrase.channel == "action"]
        questions = [phrase for phrase in phrases if phrase.channel == "question"]
        after_wait = {action.text for action in dropwhile(lambda action: "wait" not in action.ids, actions)}
        self._dialogue.start_turn(turn.tells, questions, deferred=after_wait)
        if clock.news == news and turn.invites_reply and not questions:
            clock.people.shrug("I'm listening.")
        self._act(actions, may_resend)
        if clock.ending in FINAL:
            return False
        if clock.minute - started < NEW_CONTACT:
            clock.people.turn_to(turn.addressed)
        is_unheard = phrases and not turn.tells and all(phrase.outcome == "not_understood" for phrase in phrases)
        if (self._sent_back or is_unheard) and may_resend:
            return True
        if eos and not self._awaits_reply(turn) and not clock.ending:
            if not clock.wait_for_news():
                clock.ending = "finished"
        elif clock.minute == started and clock.ending not in ("closed", "kept_open"):
            clock.pass_time(1)
        return False

    def _awaits_reply(self, turn: Interpretation) -> bool:
        """Whether the clinician must see what came of the turn before `eos` lets time run."""
        points = {key for tell in turn.tells for key in tell.points} - default_reactions().keys()
        has_asked = turn.invites_reply or any(phrase.outcome != "declined" for phrase in turn.phrases)
        return has_asked or bool(self._case.episode and points)

    def _send_back(self, text: str) -> None:
        self._sent_back = True
        self._clock.notice(text, sent_back=True)

    def _within_caps(self, phrases: tuple[Phrase, ...]) -> list[Phrase]:
        kept = []
        for channel, cap in ("question", MAX_QUESTIONS), ("action", MAX_ACTIONS):
            used, overflow = 0, []
            for phrase in (phrase for phrase in phrases if phrase.channel == channel):
                used += phrase.weight
                if used <= cap or not phrase.weight:
                    kept.append(phrase)
                else:
                    overflow.append(quoted(phrase.text))
            if overflow:
                text = f"Over the limit of {cap} {channel}s a turn; send again if wanted: {'; '.join(overflow)}"
                self._clock.notice(text, sent_back=True)
                self._sent_back |= channel == "action"
        return kept

    def _in_order(self, actions: list[Phrase]) -> Iterator[tuple[Phrase, Intent]]:
        """Yields the intents as listed, except that nobody is sent home before the orders beside it, nor an episode
        closed.
        """
        last: list[tuple[Phrase, Intent]] = []
        for action in actions:
            if self._clock.ending in (*FINAL, "time_limit"):
                return
            self._clock.emit(action.as_event())
            for intent in action.intents:
                if isinstance(intent, Wait):
                    yield from (each for each in last if not isinstance(each[1], Close))
                    last = [each for each in last if isinstance(each[1], Close)]
                if _ends_visit(intent):
                    last.append((action, intent))
                else:
                    yield action, intent
        yield from sorted(last, key=lambda each: isinstance(each[1], Close))

    def _act(self, actions: list[Phrase], may_resend: bool) -> None:
        held: dict[str, None] = {}
        holding = False
        for action, intent in self._in_order(actions):
            if self._clock.ending in (*FINAL, "time_limit"):
                return
            # What follows a wait was meant for afterwards, so it is held with it.
            holding |= may_resend and self._sent_back and (isinstance(intent, Wait) or _ends_visit(intent))
            is_early = self._cut_short and (self._presumes_wait(intent) or self._dialogue.has_deferred(action.text))
            if (holding or is_early) and not isinstance(intent, SendBack):
                held[self._described(action, intent)] = None
            else:
                self._do(action, intent)
                if intent is action.intents[-1]:
                    self._dialogue.play_deferred(action.text)
        if held:
            why = "Something above was sent back" if holding else "The wait was cut short"
            self._clock.notice(f"{why}, so this was not done; send it again if wanted: {'; '.join(held)}", True)

    def _described(self, action: Phrase, intent: Intent) -> str:
        if isinstance(intent, Order) and action.intents[1:]:
            return self._finding_index.order(intent.order).name
        return "the wait" if isinstance(intent, Wait) and action.intents[1:] else quoted(action.text)

    def _presumes_wait(self, intent: Intent) -> bool:
        """Whether it could do harm if it came early. To look or to book cannot."""
        if isinstance(intent, Order):
            return self._finding_index.order(intent.order).kind in ("treatment", "disposition")
        return isinstance(intent, Wait | Stop | Close)

    def _do(self, action: Phrase, intent: Intent) -> None:
        clock = self._clock
        match intent:
            case SendBack():
                self._send_back(f"Sent back, with nothing done: {quoted(action.text)}. {intent.reason}")
            case Note() if len(action.intents) == 1:
                clock.notice(f"Noted, and nothing ordered: {quoted(action.text)}")
            # To name a test twice is to want it once, but a dose that is listed twice is given twice.
            case Order() if intent.dose or self._is_new_order(intent):
                self._place(intent)
            case Stop() if clock.is_new("stop", repr(intent)):
                clock.orders.stop(intent, clock.minute)
                clock.pass_time(0)
            case Wait() if not clock.ending:
                self._wait(intent)
            case Read():
                self._read(intent)
            case CheckOrders() if clock.is_new("notice", "status"):
                self._check_orders()
            case Close():
                clock.ending = clock.ending or intent.decision

    def _is_new_order(self, order: Order) -> bool:
        """Returns whether an order adds to this turn's. To look again after a treatment does."""
        entry = self._finding_index.order(order.order)
        return self._clock.is_new("order", f"{order!r} {self._treatments if entry.gives_result else ''}")

    def _place(self, order: Order) -> None:
        clock, entry = self._clock, self._finding_index.order(order.order)
        if entry.kind == "treatment":
            order = with_usual_route(order)
        else:
            order = Order(order.order, order.side, timing=replace(order.timing, as_needed=False))
        if reason := objection(order, self._case, self._finding_index):
            self._send_back(f"{entry.name} was not ordered. {reason}")
            return
        if too_dear := clock.orders.over_limit(order):
            self._send_back(too_dear)
            return
        if duplicate := clock.orders.duplicate_of(order, clock.minute):
            clock.notice(f"{entry.name}: {duplicate}.")
            return
        phase, developments = clock.course.name, clock.developments
        clock.orders.place(order, clock.minute)
        self._treatments += entry.kind == "treatment"
        clock.pass_time(0)
        if (clock.course.name, clock.developments) != (phase, developments):
            clock.orders.note_effect()
        is_later = order.timing.condition or (order.timing.start and entry.kind != "care")
        if entry.kind not in ("test", "consult") and not is_later:
            clock.pass_time(entry.minutes)
        # A case that answers a discharge with a new phase has its own idea of what comes next.
        if order.order == DISCHARGE and not (clock.ending or self._case.episode) and clock.course.name == phase:
            clock.ending = "discharged"

    def _wait(self, wait: Wait) -> None:
        started = self._clock.minute
        if reason := self._waits.objection(wait):
            self._send_back(reason)
            return
        self._clock.forget_shown()
        if not self._waits.run(wait) and not self._clock.ending:
            self._cut_short = True
            self._clock.notice(f"The wait ended early, after {span_of(self._clock.minute - started)}.")
        self._cut_short |= bool(self._clock.ending)

    def _read(self, read: Read) -> None:
        clock, records = self._clock, self._case.every_record
        there = {key: record for key, record in records.items() if self._event_log.allows(record.when)}
        found = {key: there[key] for key in read.records if key in there}
        for key, record in found.items():
            clock.emit(Resulted(finding=key, name=record.name, text=record.text, source="case", taken=clock.minute))
        if not (found or read.results):
            clock.notice(index_of(record.name for record in there.values()))
        if read.results and self._case.episode and clock.is_new("notice", "status"):
            self._check_orders()  # which is how a result that lies unread is found
        for key in read.results:
            results = clock.orders.latest_results(key)
            for result in results:
                if clock.is_new(result.finding, f"{result.name} {result.text}"):
                    text = "It is the image that you were given." if result.images else result.text
                    clock.notice(f"{result.name} (taken at {span_of(result.taken)}): {text}")
            if not results:
                name = self._finding_index.order(key).name
                clock.notice(f"{name} has no result from this encounter yet. Reading orders nothing.")

    def _check_orders(self) -> None:
        clock = self._clock
        tracked, standing = list(clock.order_queue.report(clock.minute)), list(clock.orders.statuses(clock.minute))
        for status in tracked:
            clock.emit(status)
        for text in standing or ([] if tracked else ["No order is outstanding."]):
            clock.notice(text)
        clock.pass_time(0)
