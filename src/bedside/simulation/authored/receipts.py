"""The words in which the clinician is told what an order did."""

from bedside.catalog.values import name_of
from bedside.core.intents import Order, Threshold
from bedside.core.quantities import dose_text
from bedside.core.transcript import span_of

ROUTES = {"oral": "by mouth", "iv": "IV", "im": "IM"}


def condition_text(threshold: Threshold) -> str:
    """Returns a threshold in words, such as "Potassium > 3.5"."""
    name = name_of(threshold.measure)
    if threshold.comparison in ("positive", "negative"):
        return f"{name} is {threshold.comparison}"
    return f"{name} {threshold.comparison} {threshold.value:g} {threshold.unit}".strip()


def dosing_text(order: Order) -> str:
    """Returns an order's dose, route and speed in words, or "" if it has none."""
    parts = [f"{order.preparation},"] if order.preparation and order.dose else [order.preparation]
    if order.dose and order.dose.unit == "mL/h" and order.route in ("inhaled", "nasal"):  # a flow of gas
        parts.append(f"{order.dose.amount / 60_000:g} L/min")
    elif order.dose:
        parts.append(dose_text(order.dose))
    if order.route:
        parts.append(ROUTES.get(order.route, order.route))
    if order.infusion and order.route in ("iv", "subcutaneous"):
        parts.append("infusion")
    elif order.over is not None:
        parts.append(f"over {span_of(order.over)}" if order.over >= 1 else "push")
    return " ".join(filter(None, parts))


def repeats_text(order: Order) -> str:
    """What follows an order's first dose or sample, or nothing."""
    timing = order.timing
    if timing.as_needed:
        return "as needed, so any more must be ordered"
    if not timing.every:
        return f"for {span_of(timing.lasts)}" if timing.lasts else ""
    dose = f"{dose_text(order.later_dose)} " if order.later_dose else ""
    end = f" for {span_of(timing.lasts)}" if timing.lasts else f", {timing.times} times in all" if timing.times else ""
    return f"then {dose}every {span_of(timing.every)}{end or ' until stopped'}"


def receipt(order: Order, status: str) -> str:
    """What is shown after an order's name: its side, its dosing, its status and what follows."""
    return ", ".join(filter(None, [status and order.side, dosing_text(order), status, repeats_text(order)]))
