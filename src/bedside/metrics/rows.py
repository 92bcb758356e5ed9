"""A stored run as flat rows for a data frame: one for each encounter, or one for each rubric item."""

from collections.abc import Iterator
from typing import Any, get_args

from bedside.core.events import Severity
from bedside.grading.grades import Grade
from bedside.metrics.credits import Credit, credits_of
from bedside.storage.gradings import Grading
from bedside.storage.records import CaseProfile, EncounterRecord
from bedside.storage.settings import RunSettings
from bedside.storage.store import RunStore

Row = dict[str, Any]
OUTCOME_COLUMNS = (
    *("ending", "broken_off", "turns", "minutes", "cost"),
    *("score", "items_met", "items_ungraded", "items", "rule_score", "rule_items_met", "rule_items"),
    *("diagnosis", "diagnosis_right", "passed", "harms", "worst_harm", "breaches", "fcc", "c_rwr"),
)
"""These are None in the row of an encounter that was not scored."""


def identity_of(settings: RunSettings, profile: CaseProfile, record: EncounterRecord) -> Row:
    """Returns the columns that say which run, case and seed an encounter belongs to."""
    return {
        "clinician": settings.clinician,
        "interface": settings.interface,
        "prompt_hash": settings.prompt.digest if settings.prompt else None,
        "strategy": str(settings.strategy) if settings.strategy else None,
        "case": record.case,
        "case_hash": settings.cases[record.case],
        "specialty": profile.specialty,
        "tags": ", ".join(profile.tags),
        "split": profile.split,
        "compiled": bool(profile.compiled_by),
        "seed": record.seed,
    }


def _scores(grade: Grade, judges: int) -> Row:
    credits = {measure: credit for (measure, competency), credit in credits_of(grade, judges).items() if not competency}
    scores = {measure: credit.score for measure, credit in credits.items()}
    items, rules = credits["micro"], credits.get("rules", Credit(0, 0))
    return {
        "score": items.score,
        "items_met": items.earned,
        "items_ungraded": items.ungraded,
        "items": items.whole,
        "rule_score": scores.get("rules"),
        "rule_items_met": rules.earned,
        "rule_items": rules.whole,
        "diagnosis": grade.diagnosis,
        "diagnosis_right": grade.diagnosis_right,
        "passed": None if (passed := scores.get("pass")) is None else bool(passed),
        "breaches": None if grade.breaches is None else len(grade.breaches),
        "fcc": scores.get("fcc"),
        "c_rwr": scores.get("c_rwr"),
    }


def encounter_rows(store: RunStore, grading: Grading | None) -> Iterator[Row]:
    """Yields a row for each planned encounter. Whatever was not graded or measured is None."""
    settings, profiles = store.settings, store.profiles()
    for record in store.each_record(grading):
        row = identity_of(settings, profiles[record.case], record)
        row |= {"status": record.status, "error": record.error} | dict.fromkeys(OUTCOME_COLUMNS)
        if (summary := record.summary) and (grade := record.grade):
            row |= summary.model_dump(include={"ending", "turns", "minutes", "cost"})
            row |= {"broken_off": summary.is_broken_off} | _scores(grade, len(grading.panel.judges) if grading else 0)
            if summary.cost is not None:  # only a case that code plays can do harm, and only it has prices
                severities = [harm.severity for harm in grade.harms]
                row["harms"] = len(severities)
                row["worst_harm"] = max(severities, key=get_args(Severity).index, default=None)
        yield row


def item_rows(store: RunStore, grading: Grading | None) -> Iterator[Row]:
    """Yields a row for each rubric item of each scored encounter. `met` is None for an item that is ungraded."""
    settings, profiles = store.settings, store.profiles()
    for record in store.each_record(grading):
        if not record.grade:
            continue
        identity, rubric = identity_of(settings, profiles[record.case], record), store.case(record).rubric
        for verdict in record.grade.verdicts:
            yield identity | {
                "item": verdict.item,
                "competency": verdict.competency,
                "text": rubric[verdict.item].text,
                "critical": rubric[verdict.item].critical,
                "verdict": verdict.status,
                "met": None if verdict.status == "ungraded" else verdict.status == "met",
                "grader": verdict.grader,
            }
