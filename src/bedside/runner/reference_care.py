"""Plays a case's reference path, so that an encounter's cost and speed can be given as multiples of good care's."""

from collections import OrderedDict

from bedside.cases.case import Case
from bedside.clinicians.base import consult
from bedside.clinicians.baselines import reference
from bedside.grading.rules import grade
from bedside.simulation.encounter import Encounter
from bedside.storage.records import EncounterSummary, ReferenceCare

KEPT = 1024
_played: OrderedDict[tuple[str, str, int], ReferenceCare] = OrderedDict()


async def reference_care(case: Case, seed: int) -> ReferenceCare | None:
    """Returns what the reference path comes to, or None if the case has none or has no critical item."""
    if not (case.is_interpreted and any(item.critical for item in case.rubric) and case.reference_turns()):
        return None
    key = case.id, case.digest, seed if case.has_luck else 0
    if key not in _played:
        await consult(reference(case), encounter := Encounter(case, seed=seed))
        cost = EncounterSummary.of(encounter.events, case).cost or 0
        _played[key] = ReferenceCare(cost=cost, decisive_minute=grade(case, encounter.events).decisive_minute)
        if len(_played) > KEPT:
            _played.popitem(last=False)
    return _played[key]
