"""A stored run as MedSP1000's result files."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bedside.cases.case import COMPETENCIES, Case, ScenarioLocation
from bedside.core.errors import InputError
from bedside.core.files import write_file
from bedside.grading.grades import Grade
from bedside.storage.gradings import Grading
from bedside.storage.settings import RunSettings
from bedside.storage.store import RunStore

RESULT_FILE = "final_evaluation_frozen_rubric.json"


def _reasoning(case: Case, grade: Grade) -> Iterator[str]:
    for verdict in grade.verdicts:
        for vote in verdict.votes:
            quotes = "".join(f' "{quote.text}"' for quote in vote.quotes)
            yield f"{verdict.competency}: {case.rubric[verdict.item].text} [{vote.judge}] {vote.reason}{quotes}"


def _result(case: Case, scenario: ScenarioLocation, grade: Grade, clinician: str, judges: list[str]) -> dict[str, Any]:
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


def _folder_name(model: str) -> str:
    return re.sub(r"[^\w.+-]+", "_", model).strip(".")[-200:] or "_"


def _files(
    case: Case, scenario: ScenarioLocation, grade: Grade, settings: RunSettings, judges: list[str]
) -> dict[str, object]:
    """Returns the contents of each file in one scenario's folder, by name."""
    result = _result(case, scenario, grade, settings.clinician, judges)
    simulators = settings.simulators
    models = {
        "examinee": settings.clinician,
        "sp": simulators.get("patient"),
        "environment": simulators.get("environment"),
    }
    return {
        RESULT_FILE: result,
        # One of the original's scripts takes every object in this file for a group of items.
        "final_evaluation.json": {name: part for name, part in result.items() if not name.startswith("_")},
        "materials.json": {
            "case_id": scenario.case,
            "case_title": case.title or "",
            "roles": {"examinee": {"role_dir": f"{scenario.case}/{scenario.name}/examinee"}},
        },
        "run_models.json": {"models": models | {"evaluator": " + ".join(judges)}, "compiled": case.is_interpreted},
    }


def write_results(store: RunStore, grading: Grading | None, out: Path) -> tuple[int, list[str]]:
    """Writes a folder for each scenario that is wholly graded, as these files cannot say "ungraded".

    Returns how many were written, and why each other was left out.
    """
    settings, count, left_out = store.settings, 0, []
    contents: dict[Path, bytes] = {}
    for record in store.each_record(grading):
        case = store.case(record)
        name = f"{case.id} (seed {record.seed})" if settings.repeats > 1 else case.id
        if not (scenario := case.scenario_location):
            left_out.append(f"{name}: not a MedSP1000 scenario")
        elif not record.grade:
            left_out.append(f"{name}: {record.status}")
        elif (ungraded := sum(each.status == "ungraded" for each in record.grade.verdicts)) or not grading:
            left_out.append(f"{name}: {ungraded} of {len(case.rubric)} items are ungraded")
        else:
            judges, seed = grading.panel.judges, f"_seed{record.seed}" if settings.repeats > 1 else ""
            folder = out / scenario.case / scenario.name / f"{grading.started:%Y%m%d_%H%M%S}{seed}"
            for file, content in _files(case, scenario, record.grade, settings, judges).items():
                contents[folder / file] = json.dumps(content, indent=2, ensure_ascii=False).encode()
            # The scripts pool all that is under one model's name.
            model = _folder_name(settings.clinician) + ("__compiled" if case.is_interpreted else "")
            status = out / "status" / _folder_name("+".join(judges)) / model
            contents[status / f"{scenario.case}_{scenario.name}{seed}.txt"] = os.fsencode(folder.resolve()) + b"\n"
            count += 1
    # Whatever reads this folder averages all that it finds there.
    if any(contents.get(file) != file.read_bytes() for file in out.glob(f"*/*/*/{RESULT_FILE}")):
        raise InputError(f"{out} holds the results of another run or grading; choose another `out=`.")
    for path, data in contents.items():
        write_file(path, data)
    return count, left_out
