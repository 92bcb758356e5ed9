"""A stored run as files for other tools."""

import csv
import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, TextIO

from bedside.core.events import EVENTS
from bedside.core.transcript import transcript
from bedside.grading.care import scores_of
from bedside.grading.grades import AFTER_STOPPING
from bedside.metrics.rows import identity_of
from bedside.reporting.layout import as_text
from bedside.storage.gradings import Grading
from bedside.storage.store import RunStore

EXPORT_FORMAT = 1
SIDES = {True: "met", False: "not_met", None: "ungraded"}
COLUMNS = [
    *("format", "clinician", "case", "seed", "status", "error", "ending", "turns", "cost"),
    *("diagnosis", "diagnosis_right", "harms", "rubric_derived"),
    *("item", "competency", "text", "verdict", "grader", "evidence", "quotes", "votes"),
    *("interface", "prompt_hash", "specialty", "tags", "compiled", "passed", "breaches"),
]


def _votes(store: RunStore, gradings: list[Grading], encounter: int) -> list[list[dict[str, Any]]]:
    return [[vote.model_dump() for vote in store.gradings.votes(grading, encounter)] for grading in gradings]


def _encounters(store: RunStore, grading: Grading | None, with_events: bool) -> Iterator[dict[str, Any]]:
    settings, gradings, audits = store.settings, store.gradings.all("rubric"), store.gradings.all("audit")
    profiles = store.profiles()
    for record in store.each_record(grading):
        case = store.case(record)
        row: dict[str, Any] = {"format": EXPORT_FORMAT, **identity_of(settings, profiles[record.case], record)}
        row |= {"status": record.status, "error": record.error, "rubric_derived": case.rubric_derived}
        if record.summary and record.grade:
            row |= record.summary.model_dump() | record.grade.model_dump(exclude={"if_wrong", "if_right"})
            row["diagnosis_undecided"] = record.grade.is_diagnosis_undecided
            row["passed"] = {"met": True, "not_met": False}.get(record.grade.pass_status or "")
            if care := record.grade.care:
                scores = {judge: asdict(scores_of(each, care.capabilities)) for judge, each in care.by_judges.items()}
                row["care"]["scores"] = scores
            for verdict in row["verdicts"]:
                verdict["text"] = case.rubric[verdict["item"]].text
            for harm in row["harms"]:
                harm["text"] = case.every_harm[harm["harm"]].text
            if with_events:
                row["canary"] = case.canary
                row["marks"] = [mark.model_dump(mode="json") for mark in store.reviews.marks(record.id)]
                row["rejected_replies"] = [reply.model_dump() for reply in store.rejected(record.id)]
                events = store.events(record.id)
                row |= {"transcript": transcript(events), "events": EVENTS.dump_python(events, mode="json")}
                row |= {"gradings": _votes(store, gradings, record.id), "audits": _votes(store, audits, record.id)}
        yield row


def write_jsonl(store: RunStore, grading: Grading | None, file: TextIO) -> None:
    """Writes one line of JSON for each encounter."""
    file.writelines(f"{json.dumps(row)}\n" for row in _encounters(store, grading, with_events=True))


def _verdict_columns(verdict: dict[str, Any]) -> dict[str, Any]:
    votes = verdict["votes"]
    return verdict | {
        "verdict": verdict["status"],
        "evidence": " ".join(map(str, verdict["evidence"])),
        "quotes": " | ".join(dict.fromkeys(quote["text"] for vote in votes for quote in vote["quotes"])),
        "votes": " | ".join(f"{vote['judge']}: {SIDES[vote['holds']]} ({vote['reason']})" for vote in votes),
    }


def _harm_cell(harm: dict[str, Any]) -> str:
    return f"{harm['severity']}: {harm['text']}" + (f" ({AFTER_STOPPING})" if harm["after_stopping"] else "")


def write_csv(store: RunStore, grading: Grading | None, file: TextIO) -> None:
    """Writes one row for each rubric item of each encounter, and one for each encounter that was not scored."""
    writer = csv.DictWriter(file, COLUMNS, extrasaction="ignore")
    writer.writeheader()
    for row in _encounters(store, grading, with_events=False):
        row["harms"] = "; ".join(map(_harm_cell, row.get("harms", [])))
        row["breaches"] = "; ".join(f"{each['severity']}: {each['text']}" for each in row.get("breaches") or ())
        items = list(map(_verdict_columns, row.get("verdicts", [])))
        writer.writerows({key: as_text(value) for key, value in (item | row).items()} for item in items or [{}])
