"""Makes the intent for one order from its id and the words that give its dose, route and timing."""

import re
from dataclasses import replace

from bedside.cases.finding_index import FindingIndex
from bedside.catalog.limits import limits_of
from bedside.core.intents import FOLLOW_UP, Order, Timing
from bedside.interpreter.doses import amount_in
from bedside.interpreter.errors import UnclearAction
from bedside.interpreter.offline.pieces import ActionFragment
from bedside.interpreter.timing import one_value, timing_of


def order_from(
    key: str, details: ActionFragment, finding_index: FindingIndex, weight: float | None, continued: bool = False
) -> Order:
    """The order `key` with the details in a piece of text. Raises `UnclearAction` if they could be read in two ways."""
    entry, times = finding_index.order(key), details.times
    if key == FOLLOW_UP or entry.kind == "consult":
        start = one_value(times, "start", "within", "length") or (
            one_value(times, "lasts") if key == FOLLOW_UP else None
        )
        # A consult that is wanted within hours is wanted now.
        is_deadline = key != FOLLOW_UP and not one_value(times, "start")
        return Order(key, timing=Timing(start=None if is_deadline else start))
    if entry.kind == "care":
        return Order(key)
    timing = timing_of(times)
    if timing.start and any(time.role == "now" for time in times):
        raise UnclearAction("It gives more than one time. Send one action for each.")
    if one_value(times, "length") and entry.kind != "exam" and (entry.kind != "treatment" or details.has_dose):
        raise UnclearAction("It does not say whether its length of time is a start, a speed or a course.")
    if entry.kind != "treatment":
        return Order(key, details.side, timing=timing if entry.gives_result else Timing(start=timing.start))

    limits, cues = limits_of(key), details.ids("cue")
    by_volume = not finding_index.is_drug(key)
    dose, over = amount_in(
        details.text, weight, limits.units(None) if limits else (), timing.every, by_volume, "-" in entry.name
    )
    routes = list(dict.fromkeys(details.ids("route")))
    if limits and len(routes) > 1 and not {"topical", "inhaled"} & set(routes):
        raise UnclearAction("It gives more than one route. Send one action for each.")
    over = over or one_value(times, "over")
    if dose and dose.unit == "mL" and by_volume and timing.start and not over:
        over, timing = timing.start, replace(timing, start=None)  # "a liter in 1 hour" is a rate
    is_rate = bool(dose and dose.unit.endswith("/h"))
    counts_tablets = re.search("chew|tab", details.text, re.I)
    if dose and (one_value(times, "times") or 1) > 1 and not (timing.every or timing.as_needed or counts_tablets):
        raise UnclearAction("Say how often it is to be repeated.")
    by_vein = {"infusion", "push", "bolus"} & set(cues)
    return Order(
        key,
        details.side,
        dose,
        routes[0] if routes else "iv" if by_vein else None,
        infusion=is_rate or ("infusion" in cues and not (dose and over)),
        over=None if is_rate else 0 if "push" in cues and not over else over,
        continued=continued,
        timing=replace(timing, every=None) if is_rate else timing,
    )
