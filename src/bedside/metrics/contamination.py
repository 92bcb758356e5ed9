"""A model's score on open cases, less its score on held-out ones."""

from itertools import product
from typing import Literal

from pydantic import BaseModel

from bedside.metrics.figures import RunReport
from bedside.metrics.statistics.intervals import Interval, unpaired_interval


class HeldOutGap(BaseModel):
    """One model's score on open cases and on held-out ones. `unlike` names other things that differ between the two."""

    open_run: str
    held_out_run: str
    measure: Literal["micro", "rules"]
    open_score: float
    held_out_score: float
    open_encounters: int
    held_out_encounters: int
    gap: float
    ci95: Interval | None
    within_noise: bool
    unlike: list[str]
    """The conditions that differ, and could make a gap by themselves."""


def _gap(opened: RunReport, held: RunReport) -> HeldOutGap | None:
    one, other = opened.sides["open"], held.sides["held_out"]
    is_whole = sorted(opened.judges) == sorted(held.judges) and None not in (one.micro, other.micro)
    first, second = (one, other) if is_whole else (one.rules, other.rules)
    if first.micro is None or second.micro is None:
        return None
    interval = unpaired_interval(first.micro, first.micro_ci95, second.micro, second.micro_ci95)
    conditions = {"simulators": "simulators", "max_turns": "turn limits", "as_published": "uses of --as-published"}
    return HeldOutGap(
        open_run=opened.label,
        held_out_run=held.label,
        measure="micro" if is_whole else "rules",
        open_score=first.micro,
        held_out_score=second.micro,
        open_encounters=first.encounters,
        held_out_encounters=second.encounters,
        gap=first.micro - second.micro,
        ci95=interval,
        within_noise=not interval or interval[0] <= 0 <= interval[1],
        unlike=[words for name, words in conditions.items() if getattr(opened, name) != getattr(held, name)],
    )


def held_out_gaps(reports: list[RunReport]) -> list[HeldOutGap]:
    """Returns the gap for each pair of open and held-out scores by the same clinician."""

    def player(report: RunReport) -> object:
        return report.clinician, report.strategy, report.format, report.interface, report.prompt and report.prompt.text

    sides = ([each for each in reports if side in each.sides] for side in ("open", "held_out"))
    return list(filter(None, (_gap(one, other) for one, other in product(*sides) if player(one) == player(other))))
