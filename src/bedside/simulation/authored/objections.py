"""Why an order cannot be carried out as it stands. The reasons are the catalogue's, so they give no case away."""

from dataclasses import replace

from bedside.cases.authored import AuthoredCase
from bedside.cases.finding_index import FindingIndex
from bedside.catalog.limits import DoseLimits, limits_of
from bedside.catalog.vocabulary import vocabulary
from bedside.core.intents import Order

SHORTEST_OPEN_REPEAT = 60
"""Minutes. A drug that is repeated more often than this must be given an end."""
SHORTEST_REPEAT = 1


def limits_for(order: Order) -> DoseLimits | None:
    """The catalogue's limits for an order, or for the drug that was named in placing it."""
    return limits_of(order.order) or limits_of(order.drug)


def with_usual_route(order: Order) -> Order:
    """Returns the order with the only route that it could mean, if it names none."""
    if order.route or not (limits := limits_for(order)):
        return order
    by_vein = "iv" in limits.routes and (order.infusion or order.over == 0)
    return replace(order, route="iv" if by_vein else limits.usual_route if order.dose else None)


def _lacking(order: Order, finding_index: FindingIndex) -> list[str]:
    limits = limits_for(order)
    if order.continued and not order.dose:
        return []
    if finding_index.is_repurposed(order.order):
        return []
    if finding_index.order(order.order).is_class:
        drugs = vocabulary().drugs
        members = (key for key in drugs if order.order in drugs[key].is_a)
        return ["the name of the drug, its dose and its route"] if any(map(limits_of, members)) else []
    if not limits:
        # Every drug of the catalogue is sent back for lack of a dose, so this one does not stand out.
        is_drug = finding_index.is_own(order.order) and finding_index.judged_by_dose.intersection(
            finding_index.counts_as(order.order, None)
        )
        return ["a dose"] if is_drug and not order.dose else []
    if limits.dose_optional or limits.acts_locally(order.route):
        return []
    lacking = []
    if not order.dose or order.dose.unit.partition("/")[0] not in limits.units(order.route):
        lacking.append(f"a {'rate' if order.infusion else 'dose'} in {' or '.join(limits.units(order.route))}")
    if not (order.route or limits.usual_route or order.continued):
        lacking.append("a route")
    return lacking


def objection(order: Order, case: AuthoredCase, finding_index: FindingIndex) -> str | None:
    """What the clinician is told if the order must be sent back."""
    entry, timing = finding_index.order(order.order), order.timing
    is_laboratory_test = entry.kind == "test" and entry.specimen in ("blood", "urine")
    other_sex = entry.sex and case.patient.sex and entry.sex != case.patient.sex
    if other_sex and not is_laboratory_test and order.order not in case.findings:
        return "It is not possible for this patient."
    if finding_index.needs_site(order.order, order.side):
        return "Name its site."
    if entry.kind == "disposition" and (timing.start or timing.condition):
        return "It cannot be ordered ahead. Send it when the time comes."
    if timing.every is not None and timing.every < SHORTEST_REPEAT:
        return "It cannot be repeated more than once a minute."
    if entry.kind != "treatment":
        return None
    if order.dose and not order.dose.amount:
        return "Its dose is zero. To stop a treatment, say so."
    if lacking := _lacking(order, finding_index):
        return f"Order it again with {' and '.join(lacking)}."
    open_ended = timing.every and not (timing.lasts or timing.times or timing.as_needed)
    if order.dose and open_ended and (timing.every or 0) < SHORTEST_OPEN_REPEAT:
        return "Say for how long, or how many times, it is to be repeated."
    return None
