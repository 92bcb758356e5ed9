"""How long each kind of wait lasts."""

from bedside.cases.authored import AuthoredCase
from bedside.cases.finding_index import FindingIndex
from bedside.catalog.vocabulary import vocabulary
from bedside.core.intents import Wait
from bedside.core.quantities import DAY
from bedside.core.transcript import span_of
from bedside.simulation.authored.clock import Clock

LONGEST_WAIT = 365 * DAY
DEFAULT_WAIT = 15
"""For a wait of no stated length when nothing is due. In an episode it is a day."""


class WaitRunner:
    """Runs the clock for a length of time, or until named results, all results or the next news."""

    def __init__(self, case: AuthoredCase, finding_index: FindingIndex, clock: Clock) -> None:
        self._case = case
        self._finding_index = finding_index
        self._clock = clock

    def objection(self, wait: Wait) -> str | None:
        """Returns why a wait must be sent back, as it is for a result that was never ordered, or else None."""
        for meanings in wait.results:
            if not any(self._answers(key, meanings) for key in self._clock.orders.ordered):
                return f"There was no wait, as {self._finding_index.order(meanings[0]).name} has not been ordered."
        return None

    def run(self, wait: Wait) -> bool:
        """Waits, and returns False if news cut the wait short."""
        clock = self._clock
        if wait.minutes is not None:
            return clock.wait_until(clock.minute + min(wait.minutes, LONGEST_WAIT))
        if wait.results:
            return all(self._wait_for(meanings) for meanings in wait.results)
        if wait.all_results:
            return self._wait_for_all()
        if not clock.wait_for_news(patiently=False):
            return clock.wait_until(clock.minute + (DAY if self._case.episode else DEFAULT_WAIT))
        return True

    def _wait_for_all(self) -> bool:
        clock = self._clock
        due = [each.minute for each in clock.order_queue.expected(clock.minute) if each.has_result]
        if not due:
            clock.notice("No result is due, so there was no wait.")
            return True
        # Nobody stands by for the days that a culture takes, unless there is nothing else to wait for.
        soon = [minute for minute in due if minute < clock.minute + DAY / 2]
        arrived = clock.wait_until(max(soon or due))
        if arrived and soon and (later := set(due) - set(soon)):
            clock.notice(f"What takes longer is still out. The next is due in {span_of(min(later) - clock.minute)}.")
        return arrived

    def _wait_for(self, meanings: tuple[str, ...]) -> bool:
        if not self._due(meanings) and (sample := self._next_sample(meanings)) and not self._clock.wait_until(sample):
            return False
        return self._clock.wait_until(self._due(meanings) or self._clock.minute)

    def _answers(self, key: str, meanings: tuple[str, ...]) -> bool:
        """Whether an order is what a name meant: that order, a panel with it, a part of it, or a study of that kind."""
        entry = self._finding_index.order(key)
        if {*self._finding_index.counts_as(key, None), entry.modality, entry.measures}.intersection(meanings):
            return True
        return any(key in vocabulary().members(meaning) for meaning in meanings)

    def _due(self, meanings: tuple[str, ...]) -> float | None:
        """When the first order of each kind that is meant should be back."""
        first: dict[str, float] = {}
        for each in sorted(self._clock.order_queue.expected(self._clock.minute), key=lambda each: each.minute):
            if self._answers(each.key, meanings):
                first.setdefault(each.key, each.minute)
        return max(first.values(), default=None)

    def _next_sample(self, meanings: tuple[str, ...]) -> float | None:
        return min((due for key, due in self._clock.orders.upcoming() if self._answers(key, meanings)), default=None)
