"""Makes a whole case of a model's draft: code adds the briefing, the rubric, what is plain to see, and the record."""

from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from bedside.authoring.compiling.grounding import Grounder
from bedside.authoring.proof import prove
from bedside.authoring.trials import BaselineTrial
from bedside.cases.authored import AuthoredCase
from bedside.cases.compiled import Compilation, SourcePassage, SuppliedPart, dotted
from bedside.cases.narrated import NarratedCase, without_giveaways
from bedside.catalog.observation import PULSE_CHECKS, pulse_text, response_text
from bedside.catalog.vocabulary import vocabulary
from bedside.clinicians.baselines import reference, silent
from bedside.core.documents import Document, FieldProblem
from bedside.core.errors import InputError
from bedside.core.events import Changed, Ended, only
from bedside.formats.loading import LoadedCases
from bedside.formats.readers.native import read_native

Draft = dict[str, Any]
DRAFT_FIELDS = {
    "title": str,
    "specialty": str,
    "patient": dict,
    "informant": str,
    "giveaways": list,
    "opening": str,
    "history": dict,
    "talk": dict,
    "orders": dict,
    "findings": dict,
    "outdated": dict,
    "phases": dict,
    "exits": list,
    "developments": dict,
    "harms": list,
    "reference": list,
}
"""What a model may write, and as which JSON type. Code supplies the rest of a case."""
KEPT_FROM_SOURCE = {"id", "specialty", "tags", "split", "canary", "max_turns", "diagnosis", "rubric", "rubric_derived"}
GOOD_ENDINGS = ("outcome", "discharged", "finished")
WORDING_FIELDS = ("asked_by", "like")
FAIR_MINUTES = 20
"""Time for one turn of assessment and one of treatment. A source's own times assume a team that works in parallel."""
_DRAFT = Path("draft")


class AssembledCase(NamedTuple):
    """The fields of a case file and the case that they make. While there are `faults`, `case` may be None."""

    fields: dict[str, Any]
    case: AuthoredCase | None
    faults: list[str]


def _messages(problems: list[FieldProblem]) -> list[str]:
    return [f"{dotted(path)}: {message}" for path, message in problems]


def _misshapen(draft: Draft) -> list[FieldProblem]:
    found: list[FieldProblem] = []
    for name, value in draft.items():
        if name not in DRAFT_FIELDS:
            found.append(((name,), "is not yours to write; set it to null"))
        elif not isinstance(value, DRAFT_FIELDS[name]):
            found.append(((name,), f"should be a JSON {'object' if DRAFT_FIELDS[name] is dict else 'list or string'}"))
    for name, phase in draft["phases"].items() if isinstance(draft.get("phases"), dict) else ():
        if not (isinstance(phase, dict) and isinstance(phase.get("findings", {}), dict)):
            found.append((("phases", name), "should be a JSON object, and so should its findings"))
    if not draft.get("reference"):
        found.append((("reference",), "is missing"))
    return found


def _add_observations(fields: dict[str, Any]) -> list[SuppliedPart]:
    """Adds what anyone at the bedside could tell in each phase, where the source gives no finding that covers it."""
    catalogue, findings = vocabulary(), fields.setdefault("findings", {})
    scripted = [key for key in findings if key in catalogue.orders]
    examinations = [key for key in scripted if catalogue.orders[key].kind == "exam"]
    usual = dict.fromkeys(PULSE_CHECKS, pulse_text(True)) | {"consciousness": response_text(True)}
    added = {key: text for key, text in usual.items() if not set(catalogue.panels(key)) & set(scripted)}
    shows_monitor = "vitals" in findings and "cardiac_monitor" not in findings
    findings |= added | ({"cardiac_monitor": findings["vitals"]} if shows_monitor else {})
    for phase in fields.get("phases", {}).values():
        own = phase.setdefault("findings", {})
        if shows_monitor and "vitals" in own:
            own.setdefault("cardiac_monitor", own["vitals"])
        if phase.pop("pulse", True) is False:
            phase["responsive"] = False
            arrest = f"{response_text(False)} {pulse_text(False)}"
            # What was found in a patient with a pulse cannot be repeated now.
            for key in (*examinations, *added):
                own[key] = f"{own[key]}. {pulse_text(False)}" if key in own else arrest
        elif phase.get("responsive") is False:
            for key in (*examinations, *added):
                if "consciousness" in catalogue.members(key) or key == "general_appearance":
                    own.setdefault(key, response_text(False))
    return [SuppliedPart(at=f"findings.{key}", what=f"what anyone could tell: {text!r}") for key, text in added.items()]


def _fields_of(draft: Draft, source: NarratedCase, passages: list[SourcePassage], model: str) -> AssembledCase:
    grounder = Grounder(passages)
    own = grounder.grounded(deepcopy(draft))
    briefing, removed = without_giveaways(source.briefing, map(str, own.pop("giveaways", [])))
    supplied = [*grounder.supplied, *_add_observations(own)]
    supplied += [SuppliedPart(at="briefing", what=f"withholds {words!r} as a giveaway") for words in removed]
    supplied += [
        SuppliedPart(at=f"outdated.{key}", what="gives no result once care has changed it")
        for key in own.get("outdated", {})
    ]
    used = {passages[number - 1].text for cited in grounder.citations.values() for number in cited}
    used |= {each.text for each in passages if each.role == "clinician"}
    record = Compilation(
        model=model,
        source_hash=source.digest,
        scenario=source.scenario,
        supplied=tuple(supplied),
        unused=tuple(each.number for each in passages if each.text not in used),
        citations=grounder.citations,
        passages=tuple(passages),
    )
    provenance = f"Compiled by {model}, and not reviewed by a clinician. {source.provenance or ''}".strip()
    kept = source.model_dump(mode="json", include=KEPT_FROM_SOURCE, exclude_defaults=True)
    first = {"format": 1, "id": source.id, **{name: own[name] for name in ("title", "specialty") if name in own}}
    fields = first | {"provenance": provenance, "briefing": briefing} | own | kept
    fields["compiled"] = record.model_dump(mode="json", exclude_defaults=True)
    return AssembledCase(fields, None, _messages(grounder.problems))


def _drop_misread_wordings(fields: dict[str, Any], problems: list[FieldProblem]) -> bool:
    """Drops each sample wording that the offline interpreter misreads, if its fact keeps another."""
    misread: dict[tuple[Any, ...], set[Any]] = {}
    for path, _ in problems:
        if len(path) == 4 and path[2] in WORDING_FIELDS:
            misread.setdefault(path[:3], set()).add(path[3])
    has_dropped = False
    for (section, key, name), places in misread.items():
        wordings = fields[section][key][name]
        if isinstance(wordings, list) and len(places) < len(wordings):
            fields[section][key][name] = [text for place, text in enumerate(wordings) if place not in places]
            has_dropped = True
    return has_dropped


async def _ending_problems(case: AuthoredCase) -> list[FieldProblem]:
    events = (await BaselineTrial.of(case, reference(case))).events
    ending, phases = only(Ended, events)[0].reason, [event.phase for event in only(Changed, events)]
    has_good_phase = any(phase.ends == "outcome" for phase in case.phases.values())
    if ending in GOOD_ENDINGS and (not has_good_phase or any(case.phases[key].ends == "outcome" for key in phases)):
        return []
    course = ", ".join(f"{event.phase} at {event.minute:g} min" for event in only(Changed, events)) or "no other phase"
    return [(("reference",), f"does not reach the good ending; it ends as {ending}, after {course}")]


async def _haste_problems(case: AuthoredCase) -> list[FieldProblem]:
    """Returns each harm of neglect that comes before a clinician could have assessed the patient and acted."""
    _, events, marks = await BaselineTrial.of(case, silent(case))
    minutes = {done.harm: max((events[number].minute for number in done.evidence), default=0) for done in marks.harms}
    return [
        (
            ("harms", harm),
            f"comes at {minute:g} min if nothing is done, so good care could not prevent it; stretch the times"
            f' that lead to it to {FAIR_MINUTES} min or more, and say so in "supplied"',
        )
        for harm, minute in minutes.items()
        if harm < len(case.harms) and minute < FAIR_MINUTES
    ]


async def assembled(draft: Draft, source: NarratedCase, passages: list[SourcePassage], model: str) -> AssembledCase:
    """Returns the case that a draft makes, with every fault that its source or `bedside check` shows in it."""
    if problems := _misshapen(draft):
        return AssembledCase({}, None, _messages(problems))
    fields, _, faults = _fields_of(draft, source, passages, model)
    while True:
        try:
            case = read_native(Document(_DRAFT, fields))
        except InputError as error:
            return AssembledCase(fields, None, [*faults, *str(error).replace(f"{_DRAFT}: ", "").splitlines()])
        problems = list((await prove(case, LoadedCases([case]))).errors)
        if not _drop_misread_wordings(fields, problems):
            problems += await _ending_problems(case) + await _haste_problems(case)
            return AssembledCase(fields, case, [*faults, *_messages(problems)])
