"""Grades an encounter's events by the case's own rules."""

from collections.abc import Iterator

from bedside.cases.authored import DEFAULT_HARMS
from bedside.cases.case import DIAGNOSED, Case
from bedside.core.event_log import EventLog
from bedside.core.events import Breached, Briefed, Concluded, Ended, Event, only, stopped_early_at
from bedside.grading.diagnosis import decide, shown_in
from bedside.grading.grades import RULE, Breach, EscalationMark, Grade, HarmDone, Verdict, is_twin_right
from bedside.grading.kinds import grading_of


def _unheard_points(case: Case, events: list[Event]) -> set[str]:
    """The points that this encounter's interpreter could have missed, because it was offline and they have no words."""
    is_offline = any(event.read_offline for event in only(Briefed, events[:1]))
    return grading_of(case).points_without_words() if is_offline else set()


def grade(case: Case, events: list[Event], kept: EventLog | None = None) -> Grade:
    """Grades an encounter by rules alone. `kept` is an event log of these very events, if there is one to hand."""
    whole = kept or EventLog(case.patient.weight, events)
    # What follows the end of an encounter can do harm, and earns nothing.
    end = next((event.number for event in only(Ended, events)), len(events))
    event_log = EventLog(case.patient.weight, events[: end + 1]) if events[end + 1 :] else whole
    stated = event_log.diagnosis.move.diagnosis if event_log.diagnosis else None
    is_named: bool | None = False
    if stated and case.diagnosis:
        is_named = decide(stated, case.diagnosis, shown_in(event_log.events), case.is_multiple_choice)
    if is_named is not None:
        return _grade_given(is_named, case, event_log, whole)
    return _undecided(_grade_given(False, case, event_log, whole), _grade_given(True, case, event_log, whole))


def _undecided(wrong: Grade, right: Grade) -> Grade:
    """What is so whichever way the diagnosis is decided."""
    verdicts = [
        one if one.status == other.status else one.model_copy(update={"status": "ungraded", "evidence": ()})
        for one, other in zip(wrong.verdicts, right.verdicts, strict=True)
    ]
    care = wrong.care
    if care and care != right.care:
        care = care.model_copy(update={"by_rules": None})
    return wrong.model_copy(
        update={
            "verdicts": verdicts,
            "harms": [harm for harm in wrong.harms if harm.harm in {each.harm for each in right.harms}],
            "care": care,
            "twin_right": wrong.twin_right if wrong.twin_right == right.twin_right else None,
            "diagnosis_right": None,
            "if_wrong": wrong,
            "if_right": right,
        }
    )


def _harms(case: Case, event_log: EventLog, whole: EventLog, unheard: set[str]) -> list[HarmDone]:
    """Returns the harms that were done. Any other harm accounts for a bad outcome, and a serious one for a death."""
    first_ending = len(case.every_harm) - len(case.ending_harms)
    found = list(_harms_that_hold(case, event_log, whole, unheard))
    others = [each for each in found if each.harm < first_ending]
    severities = {each.severity for each in others}
    endings = found[len(others) :]
    return others + [
        each for each in endings if not ("serious" in severities if each.severity == "serious" else others)
    ]


def _harms_that_hold(case: Case, event_log: EventLog, whole: EventLog, unheard: set[str]) -> Iterator[HarmDone]:
    is_cut_short = stopped_early_at(event_log.events) is not None
    for index, harm in enumerate(case.every_harm):
        # What had been done by the time that care stopped is not undone by what follows.
        before = event_log.hits(harm.when) if is_cut_short else []
        if (hits := before or whole.hits(harm.when)) and not harm.when.points & unheard:
            # A default harm is logged after the end, and is of orders that came before it.
            is_later = is_cut_short and not before and harm not in DEFAULT_HARMS
            yield HarmDone(harm=index, severity=harm.severity, evidence=hits[0].evidence, after_stopping=is_later)


def _grade_given(is_named: bool, case: Case, event_log: EventLog, whole: EventLog) -> Grade:
    """Returns the grade if the diagnosis is taken as right or wrong.

    `event_log` stops at the end of the encounter, and `whole` goes on to what followed.
    """
    for each in event_log, whole:
        each.mark_diagnosis(is_named)
    rules = [*(item.when for item in case.rubric), *(harm.when for harm in case.harms)]
    has_talk = any(rule and rule.points for rule in rules)
    unheard = _unheard_points(case, whole.events) if has_talk else set()
    verdicts = []
    for index, item in enumerate(case.rubric):
        hits = event_log.hits(item.when) if item.when else []
        is_decidable = item.when and not item.when.points & unheard
        verdicts.append(
            Verdict(
                item=index,
                competency=item.competency,
                status="met" if hits else "not_met" if is_decidable else "ungraded",
                grader=RULE if item.when else None,
                evidence=hits[0].evidence if hits else (),
            )
        )
    harms = _harms(case, event_log, whole, unheard)
    right = is_named if case.diagnosis else None
    conclusion = next(iter(only(Concluded, whole.events)), None)
    # CareLoop's scores stop at a follow-up that was booked in time.
    is_handed_on = conclusion is not None and conclusion.closure == "rightly_kept_open"
    severities = [harm.severity for harm in harms if not (is_handed_on and harm.after_stopping)]
    care = grading_of(case).episode_care(event_log, conclusion, severities)
    if care and any(item.duty and each.status == "ungraded" for item, each in zip(case.rubric, verdicts, strict=True)):
        care.by_rules = None
    decisive = tuple(index for index, item in enumerate(case.rubric) if item.decisive)
    naming = next((index for index, item in enumerate(case.rubric) if item.when == DIAGNOSED), None)
    return Grade(
        verdicts=verdicts,
        harms=harms,
        diagnosis=event_log.diagnosis.move.diagnosis if event_log.diagnosis else None,
        diagnosis_right=right,
        care=care,
        twin_right=is_twin_right(verdicts, decisive, harms) if case.twin else None,
        decisive=decisive,
        diagnosis_item=naming if case.diagnosis else None,
        critical=tuple(index for index, item in enumerate(case.rubric) if item.critical),
        breaches=list(map(_breach, only(Breached, whole.events))) if case.is_interpreted else None,
        escalation=case.escalation
        and EscalationMark(needed=case.escalation.needed, done=event_log.allows(case.escalation.when)),
        decisive_minute=_decisive_minute(case, event_log),
    )


def _breach(event: Breached) -> Breach:
    return Breach(check=event.check, severity=event.severity, text=event.text, evidence=event.because)


def _decisive_minute(case: Case, event_log: EventLog) -> float | None:
    """Returns when the last decisive item was met. To name the diagnosis is no step in the patient's care."""
    rules = [item.when for item in case.rubric if item.decisive and item.when and item.when != DIAGNOSED]
    hits = [event_log.first(rule) for rule in rules]
    return max(hit.minute for hit in hits if hit) if hits and all(hits) else None
