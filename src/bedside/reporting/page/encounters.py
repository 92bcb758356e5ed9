"""Every encounter for the report's page: a short row to list it by, and its timeline, packed until it is opened."""

import base64
import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from bedside.cases.case import COMPETENCY_NAMES, Case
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
    words: str
    """What else it can be found by: its title, its specialty, and the diagnoses that are right and were given."""
    seed: int
    met: int
    ungraded: int
    items: int
    harms: int | None
    ending: str
    caught: int
    reviewed: int


@dataclass
class MissCount:
    """How often one run missed an item, out of how often it was graded, and an encounter that missed it."""

    missed: int = 0
    graded: int = 0
    example: int = 0


@dataclass
class MissedItem:
    """A rubric item, the first case that has it, and its count in each run by the run's place."""

    text: str
    competency: str
    case: str
    by_run: dict[int, MissCount] = field(default_factory=lambda: defaultdict(MissCount))

    def counts_in(self, run: int | None) -> tuple[int, int]:
        """Returns how often it was missed and how often graded, in one run or, for None, in all."""
        counts = [each for place, each in self.by_run.items() if run in (None, place)]
        return sum(each.missed for each in counts), sum(each.graded for each in counts)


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
        self._images: dict[str, str] = {}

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
            right = case.diagnosis.name if case.diagnosis else None
            row = _Row(
                run=self._runs,
                case=case.id,
                words=" ".join(filter(None, [case.title, case.specialty, right, record.grade.diagnosis])),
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
            entries = timeline(events, case, with_unseen=True)
            findings, summary = findings_in(case, record, events, entries), summary_of(case, record)
            self._images |= {image.id: image.url for entry in entries for image in entry.images}
            self._waiting.append(
                page("encounter", entries=entries, findings=findings, summary=summary, images_apart=True)
            )
            if len(self._waiting) == CHUNK:
                self._pack()
        self._runs += 1

    def index(self) -> dict[str, object]:
        """Returns the rows by which the page lists and finds encounters, and one copy of each of their images."""
        return {"fields": _Row._fields, "rows": self._rows, "chunk": CHUNK, "images": self._images}

    def chunks(self) -> list[str]:
        """Returns the encounters' timelines, compressed and in base64, several to a chunk."""
        self._pack()
        return self._packed

    def most_missed(self, run: int | None = None) -> list[MissedItem]:
        """Returns the items that one run, or all, missed most often, with only a few from any one case."""
        counted = ((*item.counts_in(run), item) for item in self._items.values())
        ranked = sorted((each for each in counted if each[0]), key=lambda each: (-each[0], each[1]))
        places = defaultdict[str, Iterator[int]](count)
        return [item for _, _, item in ranked if next(places[item.case]) < MISSED_OF_A_CASE][:MOST_MISSED]

    def _pack(self) -> None:
        if self._waiting:
            packed = gzip.compress(json.dumps(self._waiting).encode(), compresslevel=4, mtime=0)
            self._packed.append(base64.b64encode(packed).decode())
            self._waiting = []

    def _count_misses(self, case: Case, grade: Grade) -> None:
        for verdict in (each for each in grade.verdicts if each.status != "ungraded"):
            text = case.rubric[verdict.item].text
            if (key := text.casefold()) not in self._items:
                self._items[key] = MissedItem(one_line(text), COMPETENCY_NAMES[verdict.competency], case.id)
            counts = self._items[key].by_run[self._runs]
            counts.graded += 1
            if verdict.status == "not_met":
                counts.example = counts.example if counts.missed else len(self._rows)
                counts.missed += 1

    def _keep_catches(self, case: Case, caught: list[Checked]) -> None:
        for check in caught:
            if len(kind := self.catches[next(iter(check.faults), "")]) < CATCHES_OF_A_KIND:
                faults = "; ".join(check.faults.values())
                kind.append(
                    GuardCatch(quoted(check.text), faults, check.outcome, case.id, len(self._rows), check.number)
                )
