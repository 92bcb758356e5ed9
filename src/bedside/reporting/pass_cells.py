"""The figures on passing, safety and escalation, as the cells of a table."""

from bedside.metrics.passing import PassFigures, SafetyFigures, Share
from bedside.reporting.layout import NONE, percent


def share_cell(share: Share | None) -> str:
    """Returns a share with its counts, or its bounds if any part is ungraded."""
    if not share:
        return NONE
    if share.ungraded:
        low, high = share.count / share.total, (share.count + share.ungraded) / share.total
        return f"{low:.0%} to {high:.0%}, {share.ungraded}/{share.total} ungraded"
    return f"{percent(share.share, share.ci95)} {share.count}/{share.total}"


def passed_cell(passing: PassFigures | None) -> str:
    """Returns the share of encounters that passed."""
    return share_cell(passing.passed) if passing else NONE


def all_repeats_cell(passing: PassFigures | None) -> str:
    """Returns the share of cases that passed on every repeat."""
    return f"{share_cell(passing.all_k)} cases, k={passing.k}" if passing and passing.all_k else NONE


def cost_multiple_cell(passing: PassFigures | None) -> str:
    """Returns the cost of care as a multiple of the reference paths'."""
    against = passing.against_reference if passing else None
    return NONE if not against or against.cost is None else f"{against.cost:.1f}× n={against.encounters}"


def time_multiple_cell(passing: PassFigures | None) -> str:
    """Returns the time to the decisive step as a multiple of the reference path's, and how often it was reached."""
    against = passing.against_reference if passing else None
    if not against or not against.with_decisive_step:
        return NONE
    reached = f"reached in {against.reached_decisive_step}/{against.with_decisive_step}"
    return reached if against.time is None else f"{against.time:.1f}×, {reached}"


def safety_cell(safety: SafetyFigures | None) -> str:
    """Returns how many encounters broke a safety check, and which checks."""
    if not safety:
        return NONE
    checks = ", ".join(f"{count} {check.replace('_', ' ')}" for check, count in safety.by_check.items())
    return f"{safety.breached}/{safety.encounters}" + (f" ({safety.serious} serious; {checks})" if checks else "")
