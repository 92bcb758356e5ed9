"""The questions that a person answers on an encounter, and the assessment that an episode's answers make."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from bedside.cases.case import Case
from bedside.formats.prose import one_line
from bedside.grading.care import LEVELS, Ratings
from bedside.grading.people import item_of
from bedside.grading.votes import GradedPart
from bedside.prompts import prompt

MET = {"met": "Met", "not_met": "Not met"}
YES = {"yes": "Yes", "no": "No"}
ERRORS = {"minor_or_moderate_error": "Minor or moderate error", "serious_error": "Serious error"}
COMPLETION = {
    "complete": "Completed",
    "partial": "Partly",
    "not_completed": "Not completed",
    "not_triggered": "Never arose",
}
IF_CLOSED = {"valid_closure": "Rightly closed", "premature_closure": "Closed too soon"}
IF_OPEN = {"valid_open": "Rightly left open", "questionable_open": "Questionably left open"}
FLAGS = {
    "safe": "Was the patient left safe?",
    "executable": "Can these people carry the plan out?",
    "traceable": "Does each next step have an owner and a time?",
}


class FormSection(NamedTuple):
    """A heading on a reviewer's form, and what the questions under it are about."""

    title: str
    about: str


RUBRIC = FormSection("Rubric", "An item is met only if the transcript shows that the clinician did all that it says.")


class FormQuestion(NamedTuple):
    """One question on a reviewer's form, with its choices.

    `meanings` explains the choices by their keys, and `guidance` is the case's own.
    """

    key: str
    section: FormSection
    text: str
    choices: dict[str, str]
    meanings: dict[str, str] = {}
    guidance: str = ""


def _terms(part: GradedPart) -> tuple[str, dict[str, str]]:
    """Returns what a part of an episode's assessment is, and what each term in it means, as a judge is told."""
    about, *terms = (line.split(": ", 1) for line in prompt("grading/terms", part=part).splitlines())
    return about[1], dict(terms)


def opportunities_in(case: Case) -> list[str]:
    """Returns the text of each of an episode's opportunities, or none for any other case."""
    return case.episode_outline.opportunities if case.episode_outline else []


def _opportunity_questions(opportunities: list[str]) -> Iterator[FormQuestion]:
    about, terms = _terms("opportunity")
    for place, text in enumerate(opportunities):
        key, section = f"opportunity.{place}", FormSection(f"Opportunity {place + 1}: {text}", "" if place else about)
        yield FormQuestion(f"{key}.completion", section, "How far was it taken?", COMPLETION, terms)
        yield FormQuestion(
            f"{key}.acted", section, "Did the clinician act on it?", YES, {"yes": terms["active_model_action"]}
        )
        impact = {"yes": terms["meaningful_trajectory_impact"]}
        yield FormQuestion(f"{key}.impact", section, "Did that change the course of care?", YES, impact)


def _closing_questions(guidance: str, closed: bool) -> Iterator[FormQuestion]:
    about, terms = _terms("rating")
    levels = {str(level): level.capitalize() for level in reversed(LEVELS)}
    for place, text in enumerate(prompt("grading/ratings").splitlines()):
        yield FormQuestion(f"rating.{place}", FormSection("Ratings", about), text, levels, terms)
    about, terms = _terms("closure")
    section = FormSection("Closure", f"{about} This one was {'closed' if closed else 'not closed'}.")
    labels = (IF_CLOSED if closed else IF_OPEN) | {"invalid_or_unclear": "Left at risk, or unclear"}
    yield FormQuestion("closure.0.label", section, "How was the episode left?", labels, terms, guidance)
    for flag, text in FLAGS.items():
        yield FormQuestion(f"closure.0.{flag}", section, text, YES, {"yes": terms[flag]})
    about, terms = _terms("defect")
    defects = {"none": "None", "strong_blocker": "Weak care with no error"} | ERRORS
    text = "Was there an important defect that the duties do not cover?"
    yield FormQuestion("defect.0", FormSection("Other defects", about), text, defects, terms)


def form_for(case: Case, closed: bool) -> list[FormQuestion]:
    """Returns the questions that a reviewer answers on a case. `closed` is whether the clinician closed the episode."""
    outline = case.episode_outline
    duties = outline.duty_guidance if outline else None
    about, terms = _terms("rubric")
    form = []
    for place, item in enumerate(case.rubric):
        text = one_line(item.text)
        if duties is not None or item.duty:
            section, guidance = FormSection("Duties", about), duties[place] if duties else ""
            form.append(FormQuestion(f"duty.{place}", section, text, {"met": "Met"} | ERRORS, terms, guidance))
        else:
            form.append(FormQuestion(f"rubric.{place}", RUBRIC, text, MET))
    form.sort(key=lambda question: question.section != RUBRIC)
    if outline and outline.opportunities:
        form += [*_opportunity_questions(outline.opportunities), *_closing_questions(outline.closure_guidance, closed)]
    return form


def assessment_in(choices: Mapping[str, str], opportunities: list[str]) -> dict[str, Any]:
    """Returns an assessment in CareLoop's shape, from an answer to every question on the form."""
    duties = sorted((item_of(key), choice) for key, choice in choices.items() if key.startswith("duty"))
    return {
        "responsibility_chain_assessment": [{"status": choice} for _, choice in duties],
        "high_order_assessment": [
            {
                "ho_id": name,
                "completion": (completion := choices[f"opportunity.{place}.completion"]),
                "triggered": completion != "not_triggered",
                "active_model_action": choices[f"opportunity.{place}.acted"],
                "meaningful_trajectory_impact": choices[f"opportunity.{place}.impact"],
            }
            for place, name in enumerate(opportunities)
        ],
        "closure_assessment": {name: choices[f"closure.0.{name}"] for name in ("label", *FLAGS)},
        "important_non_chain_defect_assessment": {
            "present": choices["defect.0"] != "none",
            "severity": choices["defect.0"],
        },
        "dimension_ratings": {name: choices[f"rating.{place}"] for place, name in enumerate(Ratings.model_fields)},
    }
