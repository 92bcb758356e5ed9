"""What clinicians asked and ordered that a run's cases had no answer to, so that authors know what to add."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rich.table import Table
from rich.text import Text

from bedside.core.events import Event, Matched, Resulted, only
from bedside.reporting.layout import new_table, plain
from bedside.storage.store import RunStore


class UnansweredPhrase(NamedTuple):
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
    def __init__(self) -> None:
        self.phrases = 0
        self._counts: Counter[tuple[str, str, str]] = Counter()
        self._as_first_said: dict[str, str] = {}

    def add(self, store: RunStore) -> None:
        for record in store.records():
            events = store.events(record.id)
            self.phrases += len(only(Matched, events))
            for kind, phrase in filter(None, map(_gap_in, events)):
                key = " ".join(phrase.casefold().split()).rstrip("?.! ")
                self._as_first_said.setdefault(key, phrase)
                self._counts[record.case, kind, key] += 1

    def ranked(self) -> list[UnansweredPhrase]:
        gaps = (
            UnansweredPhrase(case, times, kind, self._as_first_said[key])
            for (case, kind, key), times in self._counts.items()
        )
        return sorted(gaps, key=lambda gap: (gap.case, -gap.times, gap.kind, gap.phrase))

    def view(self) -> Iterator[Table | Text]:
        table, last = new_table("Case", "Times", "Gap", "Phrase"), None
        for case, times, kind, phrase in self.ranked():
            table.add_row(plain("" if case == last else case), str(times), kind, plain(phrase))
            last = case
        if table.rows:
            yield from (table, plain(""))
        yield plain(f"{self._counts.total():,} gaps in the {self.phrases:,} phrases that were put to authored cases.")
