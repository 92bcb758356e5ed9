"""Every encounter for the report's page: a short row to list it by, and its timeline, packed until it is opened."""

import base64
import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from bedside.cases.case import Case
from bedside.core.events import Checked, only
from bedside.core.transcript import quoted
from bedside.formats.prose import one_line
from bedside.grading.grades import Grade
from bedside.reporting.html import page
from bedside.reporting.page.findings import findings_in, summary_of
from bedside.reporting.timeline import timeline
from bedside.storage.gradings import Grading
from bedside.storage.store import RunStore

CHUNK = 50
MOST_MISSED = 15
MISSED_OF_A_CASE = 3
CATCHES_OF_A_KIND = 3


class _Row(NamedTuple):
    run: int
    case: str
    specialty: str
    seed: int
    met: int
    ungraded: int
    items: int
    harms: int | None
    ending: str
    caught: int
    reviewed: int


@dataclass
class MissedItem:
    """A rubric item, how often it was missed out of how often it was graded, and an encounter that missed it."""

    text: str
    competency: str
    missed: int = 0
    graded: int = 0
    example: int = 0
    case: str = ""


class GuardCatch(NamedTuple):
    """A simulator's line that the guard caught, and where it is."""

    text: str
    fault: str
    outcome: str
    case: str
    encounter: int
    line: int


class EncounterIndex:
    """Gathers the encounters of one run after another for the report's page."""

    def __init__(self) -> None:
        self.catches: dict[str, list[GuardCatch]] = defaultdict(list)
        self._runs = 0
        self._rows: list[_Row] = []
        self._items: dict[str, MissedItem] = {}
        self._packed: list[str] = []
        self._waiting: list[str] = []

    def add(self, store: RunStore, grading: Grading | None) -> None:
        """Adds each scored encounter of a run."""
        named = lru_cache(100)(store.case_named)
        for record in store.records(grading):
            if not (record.grade and record.summary):
                continue
            case, events = named(record.case).variant(record.seed), store.events(record.id)
            caught = [check for check in only(Checked, events) if check.outcome != "passed"]
            self._count_misses(case, record.grade)
            self._keep_catches(case, caught)
            statuses = [verdict.status for verdict in record.grade.verdicts]
            row = _Row(
                run=self._runs,
                case=case.id,
                specialty=case.specialty or "",
                seed=record.seed,
                met=statuses.count("met"),
                ungraded=statuses.count("ungraded"),
                items=len(statuses),
                harms=None if record.summary.cost is None else len(record.grade.harms),
                ending=record.summary.ending.replace("_", " "),
                caught=len(caught),
                reviewed=sum(bool(verdict.replaces) for verdict in record.grade.verdicts),
            )
            self._rows.append(row)
            entries = timeline(events, with_unseen=True)
            findings, summary = findings_in(case, record, events, entries), summary_of(case, record)
            self._waiting.append(page("encounter", entries=entries, findings=findings, summary=summary))
            if len(self._waiting) == CHUNK:
                self._pack()
        self._runs += 1

    def index(self) -> dict[str, object]:
        """Returns the rows by which the page lists and finds encounters."""
        return {"fields": _Row._fields, "rows": self._rows, "chunk": CHUNK}

    def chunks(self) -> list[str]:
        """Returns the encounters' timelines, compressed and in base64, several to a chunk."""
        self._pack()
        return self._packed

    def most_missed(self) -> list[MissedItem]:
        """Returns the items that were missed most often, with only a few from any one case."""
        missed = (item for item in self._items.values() if item.missed)
        ranked, places = (
            sorted(missed, key=lambda item: (-item.missed, item.graded)),
            defaultdict[str, Iterator[int]](count),
        )
        return [item for item in ranked if next(places[item.case]) < MISSED_OF_A_CASE][:MOST_MISSED]

    def _pack(self) -> None:
        if self._waiting:
            packed = gzip.compress(json.dumps(self._waiting).encode(), compresslevel=4, mtime=0)
            self._packed.append(base64.b64encode(packed).decode())
            self._waiting = []

    def _count_misses(self, case: Case, grade: Grade) -> None:
        for verdict in (each for each in grade.verdicts if each.status != "ungraded"):
            text = case.rubric[verdict.item].text
            item = self._items.setdefault(text.casefold(), MissedItem(one_line(text), verdict.competency))
            item.graded += 1
            if verdict.status == "not_met":
                if not item.missed:
                    item.example, item.case = len(self._rows), case.id
                item.missed += 1

    def _keep_catches(self, case: Case, caught: list[Checked]) -> None:
        for check in caught:
            if len(kind := self.catches[next(iter(check.faults), "")]) < CATCHES_OF_A_KIND:
                faults = "; ".join(check.faults.values())
                kind.append(
                    GuardCatch(quoted(check.text), faults, check.outcome, case.id, len(self._rows), check.number)
                )
