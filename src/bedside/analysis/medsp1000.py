"""A stored run as MedSP1000's result files."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bedside.cases.case import COMPETENCIES
from bedside.cases.narrated import NarratedCase
from bedside.grading.rules import Grade
from bedside.runs.gradings import Grading
from bedside.runs.store import Store

RESULT_FILE = "final_evaluation_frozen_rubric.json"


def _reasoning(case: NarratedCase, grade: Grade) -> Iterator[str]:
    for verdict in grade.verdicts:
        for vote in verdict.votes:
            quotes = "".join(f' "{quote.text}"' for quote in vote.quotes)
            yield f"{verdict.competency}: {case.rubric[verdict.item].text} [{vote.judge}] {vote.reason}{quotes}"


def _result(case: NarratedCase, grade: Grade, judges: list[str]) -> dict[str, Any]:
    marks: dict[str, dict[str, bool]] = {competency: {} for competency in COMPETENCIES}
    for verdict in grade.verdicts:
        text = case.rubric[verdict.item].text
        while text in marks[verdict.competency]:  # a rubric may list an item twice, and both count
            text += " "
        marks[verdict.competency][text] = verdict.status == "met"
    met, total = sum(verdict.status == "met" for verdict in grade.verdicts), len(grade.verdicts)
    return {
        "reasoning": list(_reasoning(case, grade)),
        **marks,
        "_judge_model": " + ".join(judges),
        "_rubric_version": case.scenario.rubric_version,
        "_rubric_case_id": case.scenario.case,
        "_rubric_scenario": case.scenario.name,
        "_frozen_rubric": {competency: list(items) for competency, items in marks.items()},
        "_score_summary": {
            "completed_items": met,
            "total_items": total,
            "false_items": total - met,
            "completion_ratio": met / total,
        },
    }


def write_results(store: Store, grading: Grading | None, out: Path) -> tuple[int, list[str]]:
    """How many were written, and why each other was left out: these files cannot say "ungraded"."""
    written, left_out, repeated = 0, [], store.settings.repeats > 1
    for record in store.records(grading):
        case = store.case(record.case)
        name = f"{case.id} (seed {record.seed})" if repeated else case.id
        if not isinstance(case, NarratedCase):
            left_out.append(f"{name}: not a MedSP1000 scenario")
        elif not record.grade:
            left_out.append(f"{name}: {record.status}")
        elif (ungraded := sum(each.status == "ungraded" for each in record.grade.verdicts)) or not grading:
            left_out.append(f"{name}: {ungraded} of {len(case.rubric)} items are ungraded")
        else:
            stamp = f"{grading.started:%Y%m%d_%H%M%S}" + (f"_seed{record.seed}" if repeated else "")
            folder = out / case.scenario.case / case.scenario.name / stamp
            folder.mkdir(parents=True, exist_ok=True)
            text = json.dumps(_result(case, record.grade, grading.panel.judges), indent=2, ensure_ascii=False)
            (folder / RESULT_FILE).write_text(text, "utf-8")
            written += 1
    return written, left_out
