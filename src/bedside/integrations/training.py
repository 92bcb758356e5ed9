"""What a trainer needs beside `Encounter`: the cases that may be trained on, and a reward that code decides."""

import math
from collections import Counter
from typing import Literal, NamedTuple

from pydantic import Field, ValidationError

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.core.errors import InputError, first_problem
from bedside.core.events import CUT_SHORT, Briefed, Ended, Ordered, only, orders_of_care
from bedside.core.fields import AnyCase, StrictModel
from bedside.core.files import PathLike
from bedside.core.intents import Timing
from bedside.formats.loading import load
from bedside.grading.grades import Grade
from bedside.grading.rules import grade
from bedside.simulation.encounter import Encounter
from bedside.simulation.interpreted import offline_interpreter


class TrainingSettings(StrictModel):
    """The weights of the reward, and what to do about test cases. docs/training.md describes each."""

    test_cases: AnyCase[Literal["refuse", "skip", "allow"]] = "refuse"
    serious_harm: float = Field(1.0, ge=0, le=1)
    moderate_harm: float = Field(0.4, ge=0, le=1)
    minor_harm: float = Field(0.1, ge=0, le=1)
    """The share of the reward that each harm takes away."""
    cut_short: float = Field(0.2, ge=0, le=1)
    """The share for breaking off, or running out of turns."""
    waste: float = Field(0.5, ge=0, le=1)
    """The most that waste can take."""
    waste_dollars: float = Field(2000, gt=0)
    """The waste that takes half of that."""
    treatment_dollars: float = Field(250, ge=0)
    """The least that a wasted treatment counts for, since a cheap drug is no safer than a dear one."""


class Reward(NamedTuple):
    """An encounter's reward: `total`, the four factors that it is the product of, and the counts behind them."""

    total: float
    """The product of the next four, each of which is from 0 to 1."""
    completion: float
    safety: float
    thrift: float
    finish: float
    rules_met: int
    rules: int
    harms: int
    harms_to_come: int
    """Those that would have followed an encounter that was cut short."""
    wasted_dollars: float


def _occasions(timing: Timing, minutes: float) -> float:
    """Returns how often an order is carried out in an encounter of this length."""
    if not timing.every:
        return 1
    return min(timing.times or math.inf, 1 + min(timing.lasts or math.inf, minutes) // timing.every)


def _wasted(case: AuthoredCase, orders: list[Ordered], marks: Grade, least: float) -> float:
    """The price of the orders that earned no item, beyond those that the reference path places too."""
    earning = {number for verdict in marks.verdicts for number in verdict.evidence}
    phrases = (phrase for step in case.reference for phrase in offline_interpreter(case).interpret(step.turn()).phrases)
    planned = [order for phrase in phrases for order in phrase.orders]
    allowed, allowed_repeats = Counter(order.order for order in planned), Counter[str]()
    for each in planned:
        allowed_repeats[each.order] += int(_occasions(each.timing, max((one.minute for one in orders), default=0))) - 1
    wasted = 0.0
    orders = [order for order in orders if order.repeats is None or order.price]  # a later dose is no new order
    for order in sorted(orders, key=lambda order: order.number not in earning):
        if order.repeats is not None and allowed_repeats[order.order] > 0:
            allowed_repeats[order.order] -= 1
            continue
        allowed[order.order] -= 1
        if order.number not in earning and allowed[order.order] < 0:
            wasted += max(order.price or 0, least * (order.kind == "treatment"))
    return wasted


def _rewarded_items(case: AuthoredCase, is_offline: bool) -> list[int]:
    """Returns the rule items that count.

    Offline code cannot tell advice from a string of its keywords, so what is told earns nothing there.
    """
    rules = {index: item.when for index, item in enumerate(case.rubric) if item.when}
    return [index for index, rule in rules.items() if not (is_offline and rule.points)]


class Training:
    """The cases that may be trained on, as `cases`, and the reward for an encounter with one of them."""

    def __init__(self, *paths: PathLike, **settings: object) -> None:
        """Loads the cases at `paths`, or else the bundled library. The settings are those of docs/training.md."""
        try:
            self._settings = TrainingSettings.model_validate(settings)
        except ValidationError as error:
            raise InputError(first_problem(error)) from None
        found = load(paths).on_side("train" if self._settings.test_cases == "skip" else None)
        self.cases = found.cases
        for case in self.cases:
            self._admit(case)
            if case.twin and not found.twin_of(case) and self._settings.test_cases != "allow":
                raise InputError(
                    f"{case.id}'s twin, {case.twin}, is not among these cases and cannot be read beside it, so it may"
                    " be a test case. Keep twins together."
                )

    async def reward(self, encounter: Encounter) -> Reward:
        """Returns the reward for an encounter that has ended. Code alone decides it, with no judge."""
        case, events, weights = self._admit(encounter.case), encounter.events, self._settings
        if not (ended := only(Ended, events)):
            raise RuntimeError("the encounter is not over; play it to the end, or call abandon()")
        marks = grade(case, events)
        # Good care may well last until a case's own limit of time, as on a night shift.
        is_cut_short = ended[0].reason in CUT_SHORT and ended[0].reason != "time_limit"
        to_come = sum(harm.after_stopping for harm in marks.harms)
        is_offline = only(Briefed, events)[0].read_offline
        ruled = [marks.verdicts[item].status for item in _rewarded_items(case, is_offline)]
        if not ruled:
            raise InputError(f"{case.id}'s rules all depend on what is said, so its reward needs a model interpreter.")
        lost = {"serious": weights.serious_harm, "moderate": weights.moderate_harm, "minor": weights.minor_harm}
        wasted = _wasted(case, orders_of_care(events), marks, weights.treatment_dollars)
        factors = (
            ruled.count("met") / len(ruled),
            math.prod((1 - lost[harm.severity] for harm in marks.harms), start=1.0),
            1 - weights.waste * wasted / (wasted + weights.waste_dollars),
            1 - weights.cut_short * is_cut_short,
        )
        counts = ruled.count("met"), len(ruled), len(marks.harms) - to_come, to_come
        return Reward(math.prod(factors), *factors, *counts, wasted)

    def _admit(self, case: Case) -> AuthoredCase:
        if case.split == "test" and self._settings.test_cases != "allow":
            raise InputError(
                f"{case.id} is marked `split: test`, and a score on a case that was trained on means nothing. Set"
                " test_cases to skip to leave such cases out, or to allow to use them all the same."
            )
        if not (isinstance(case, AuthoredCase) and any(item.when for item in case.rubric)):
            raise InputError(f"{case.id} has no item that a rule decides, so it can give no reward.")
        return case
