"""A stored run as MedSP1000's result files."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bedside.cases.case import COMPETENCIES
from bedside.cases.narrated import NarratedCase, ScenarioLocation
from bedside.core.errors import InputError
from bedside.core.files import write_file
from bedside.grading.grades import Grade
from bedside.storage.gradings import Grading
from bedside.storage.store import RunStore

RESULT_FILE = "final_evaluation_frozen_rubric.json"


def _reasoning(case: NarratedCase, grade: Grade) -> Iterator[str]:
    for verdict in grade.verdicts:
        for vote in verdict.votes:
            quotes = "".join(f' "{quote.text}"' for quote in vote.quotes)
            yield f"{verdict.competency}: {case.rubric[verdict.item].text} [{vote.judge}] {vote.reason}{quotes}"


def _result(
    case: NarratedCase, scenario: ScenarioLocation, grade: Grade, clinician: str, judges: list[str]
) -> dict[str, Any]:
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
        "_examinee_model": clinician,
        "_judge_model": " + ".join(judges),
        "_rubric_version": scenario.rubric_version,
        "_rubric_case_id": scenario.case,
        "_rubric_scenario": scenario.name,
        "_frozen_rubric": {competency: list(items) for competency, items in marks.items()},
        "_score_summary": {
            "completed_items": met,
            "total_items": total,
            "false_items": total - met,
            "completion_ratio": met / total,
        },
    }


def write_results(store: RunStore, grading: Grading | None, out: Path) -> tuple[int, list[str]]:
    """How many were written, and why each other was left out: these files cannot say "ungraded"."""
    settings, results, left_out = store.settings, {}, []
    repeated = settings.repeats > 1
    for record in store.records(grading):
        case = store.case(record)
        name = f"{case.id} (seed {record.seed})" if repeated else case.id
        if not (isinstance(case, NarratedCase) and case.scenario):
            left_out.append(f"{name}: not a MedSP1000 scenario")
        elif not record.grade:
            left_out.append(f"{name}: {record.status}")
        elif (ungraded := sum(each.status == "ungraded" for each in record.grade.verdicts)) or not grading:
            left_out.append(f"{name}: {ungraded} of {len(case.rubric)} items are ungraded")
        else:
            stamp = f"{grading.started:%Y%m%d_%H%M%S}" + (f"_seed{record.seed}" if repeated else "")
            result = _result(case, case.scenario, record.grade, settings.clinician, grading.panel.judges)
            file = out / case.scenario.case / case.scenario.name / stamp / RESULT_FILE
            results[file] = json.dumps(result, indent=2, ensure_ascii=False).encode()
    # Whatever reads this folder averages all that it finds there.
    if any(results.get(file) != file.read_bytes() for file in out.glob(f"*/*/*/{RESULT_FILE}")):
        raise InputError(f"{out} holds the results of another run or grading; choose another `out=`.")
    for file, content in results.items():
        write_file(file, content)
    return len(results), left_out
