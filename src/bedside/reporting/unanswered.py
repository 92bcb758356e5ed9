"""What clinicians asked and ordered that a run's cases had no answer to, so that authors know what to add."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from bedside.core.events import Event, Matched, Resulted, only
from bedside.reporting.layout import Block, TextTable, plain
from bedside.storage.store import RunStore


class UnansweredPhrase(NamedTuple):
    """A phrase that a case had no answer to, and how many times it was used."""

    case: str
    times: int
    kind: str
    phrase: str


def _gap_in(event: Event) -> tuple[str, str] | None:
    if isinstance(event, Matched) and event.outcome == "not_understood":
        return f"{event.channel} not understood", event.phrase
    if isinstance(event, Matched) and event.outcome == "unscripted" and event.channel == "question":
        return "no answer", event.phrase
    return ("no result", event.name) if isinstance(event, Resulted) and event.source == "none" else None


class UnansweredPhrases:
    """Counts the phrases that got no answer, over one run or several."""

    def __init__(self) -> None:
        self.phrases = 0
        self._counts: Counter[tuple[str, str, str]] = Counter()
        self._as_first_said: dict[str, str] = {}

    def add(self, store: RunStore) -> None:
        """Adds the phrases of a run."""
        for record in store.each_record():
            events = store.events(record.id)
            self.phrases += len(only(Matched, events))
            for kind, phrase in filter(None, map(_gap_in, events)):
                key = " ".join(phrase.casefold().split()).rstrip("?.! ")
                self._as_first_said.setdefault(key, phrase)
                self._counts[record.case, kind, key] += 1

    def ranked(self) -> list[UnansweredPhrase]:
        """Returns the phrases by case, and within each case the most frequent first."""
        gaps = (
            UnansweredPhrase(case, times, kind, self._as_first_said[key])
            for (case, kind, key), times in self._counts.items()
        )
        return sorted(gaps, key=lambda gap: (gap.case, -gap.times, gap.kind, gap.phrase))

    def view(self) -> Iterator[Block]:
        """Yields a table of the gaps, and a line that counts them."""
        rows, last = [], None
        for case, times, kind, phrase in self.ranked():
            rows.append(["" if case == last else case, str(times), kind, phrase])
            last = case
        if rows:
            yield from (TextTable(["Case", "Times", "Gap", "Phrase"], rows), plain(""))
        yield plain(f"{self._counts.total():,} gaps in the {self.phrases:,} phrases that were put to authored cases.")
