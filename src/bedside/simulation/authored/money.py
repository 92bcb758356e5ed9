"""A case's limit of money."""

from bedside.cases.authored import AuthoredCase
from bedside.core.events import Event, standing_orders


def is_charged(kind: str) -> bool:
    """Returns whether a kind of order counts against the limit. Nobody is denied the hospital for want of money."""
    return kind in ("test", "treatment", "consult")


def money_left(case: AuthoredCase, events: list[Event]) -> float | None:
    """Returns the dollars that are left to spend, or None if the case sets no limit."""
    if case.limits.money is None:
        return None
    return case.limits.money - sum(order.price or 0 for order in standing_orders(events) if is_charged(order.kind))
