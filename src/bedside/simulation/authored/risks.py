"""What lies ahead: developments and, in an episode, the consequences of open risks and how safe it is to stop."""

import math
from collections.abc import Iterator

from bedside.cases.authored import AuthoredCase
from bedside.cases.episode import Development, Risk
from bedside.core.event_log import EventLog
from bedside.core.events import (
    FINAL,
    Closure,
    Concluded,
    Developed,
    Ending,
    Event,
    Ordered,
    Progressed,
    Said,
    Told,
    Tracked,
)
from bedside.core.intents import FOLLOW_UP
from bedside.core.quantities import DAY
from bedside.core.seeded_random import SeededRandom
from bedside.simulation.authored.order_queue import OrderQueue


def _matters(risk: Risk) -> set[str]:
    conditions = (part for whole in (risk.when, risk.until) if whole for _, part in whole.walk())
    return {key for condition in conditions for key in condition.ids}


def _ids(event: Event) -> tuple[str | None, ...]:
    if isinstance(event, Ordered | Tracked) or (isinstance(event, Progressed) and event.stalled):
        return event.counts_as
    if isinstance(event, Said):
        return event.fact, event.account
    return (event.point,) if isinstance(event, Told) else ()


class RiskScheduler:
    """Schedules a case's developments and the consequences of its open risks."""

    def __init__(self, case: AuthoredCase, event_log: EventLog, seeded_random: SeededRandom) -> None:
        self._risks = case.risks
        self._event_log = event_log
        self._conclusion: Concluded | None = None
        self._ahead = {
            key: each for key, each in case.every_development.items() if seeded_random.happens(key, each.chance)
        }

    def next_due(self, now: float) -> float:
        """Returns the minute at which the next development is due, or infinity."""
        return max(now, min(map(self._due, self._ahead.values()))) if self._ahead else math.inf

    def advance(self, now: float) -> Developed | None:
        """Returns the event for one development that is due, or None."""
        if (key := next((key for key, each in self._ahead.items() if self._due(each) <= now), None)) is None:
            return None
        development, risk = self._ahead.pop(key), self._risks.get(key)
        event = Developed(development=key, speaker=development.by, text=development.text)
        if risk:
            event.missed, event.because = risk.text, tuple(self._trace(risk))
            if left := self._conclusion:  # so it was not safe to stop, even if this risk had yet to open
                left.safe, left.open_risks = False, tuple(dict.fromkeys([*left.open_risks, key]))
                left.closure = "closed_prematurely" if left.closure.startswith("closed") else "left_open_with_no_plan"
        return event

    def let_conclusion_stand(self) -> None:
        """Keeps what happens from now on from changing the verdict on how the episode was left."""
        self._conclusion = None

    def conclude(self, ending: Ending, order_queue: OrderQueue, now: float) -> Concluded:
        """Returns how safely an episode was left, with the risks that were still open."""
        risks = {key: risk for key, risk in self._risks.items() if self._event_log.allows(risk.when, risk.until)}
        closure: Closure = "closed_prematurely" if risks else "closed_safely"
        if ending != "closed":
            # Luck is left out: a plan is good if it comes before a harm could, or at once if one is already due.
            harms = (self._due(each) for risk in risks.values() if (each := risk.development))
            deadline = min((due if due > now else now + DAY for due in harms), default=math.inf)
            planned = order_queue.next_follow_up() < deadline and ending not in FINAL
            closure = "rightly_kept_open" if planned else "left_open_with_no_plan"
        events = self._event_log.events
        steps = [event for event in events if isinstance(event, Progressed) and not event.stalled]
        under_way = any(
            (isinstance(event, Told) and event.understood) or (isinstance(event, Ordered) and event.kind != "exam")
            for event in events
        )
        stuck = any(order_queue.is_stalled(key) for risk in risks.values() for key in _matters(risk))
        self._conclusion = Concluded(
            closure=closure,
            open_risks=tuple(risks),
            safe=ending not in FINAL and (not risks or closure == "rightly_kept_open"),
            executable=under_way and not stuck,
            traceable=any(FOLLOW_UP in step.counts_as for step in steps),
        )
        return self._conclusion

    def _due(self, development: Development) -> float:
        if not self._event_log.allows(development.when, development.unless):
            return math.inf
        since = development.when and self._event_log.first(development.when)
        return max(development.at or 0, (since.minute if since else 0) + (development.after or 0))

    def _trace(self, risk: Risk) -> Iterator[int]:
        """What was ordered, told and held up on the matter, and the decision to stop."""
        matters = _matters(risk)
        for event in self._event_log.events:
            if isinstance(event, Concluded) or matters.intersection(_ids(event)):
                yield event.number
