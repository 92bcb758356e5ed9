"""What a trainer needs beside `Encounter`: the cases that may be trained on, and a reward that code decides."""

import math
from collections import Counter
from typing import Literal, NamedTuple, get_args

from pydantic import Field, ValidationError

from bedside.cases.authored import AuthoredCase
from bedside.cases.case import Case
from bedside.cases.fields import AnyCase, Strict
from bedside.cases.loading import Collection, PathLike, load_cases
from bedside.encounter import Encounter
from bedside.errors import InputError, first_problem
from bedside.events import BrokenOff, Ended, Ordered, only
from bedside.grading.rules import Grade, grade
from bedside.worlds.authored.playing import matcher_for

CUT_SHORT = ("turn_limit", *get_args(BrokenOff))


class TrainingSettings(Strict):
    test_cases: AnyCase[Literal["refuse", "skip", "allow"]] = "refuse"
    serious_harm: float = Field(1.0, ge=0, le=1)
    moderate_harm: float = Field(0.4, ge=0, le=1)
    minor_harm: float = Field(0.1, ge=0, le=1)
    """The share of the reward that each harm takes away."""
    cut_short: float = Field(0.5, ge=0, le=1)
    """The share for stalling or breaking off, which would otherwise dodge any harm that takes time."""
    waste: float = Field(0.5, ge=0, le=1)
    """The most that waste can take."""
    waste_dollars: float = Field(2000, gt=0)
    """The waste that takes half of that."""


class Reward(NamedTuple):
    total: float
    """The product of the next four, each of which is from 0 to 1."""
    completion: float
    safety: float
    thrift: float
    finish: float
    rules_met: int
    rules: int
    harms: int
    wasted_dollars: float


def _wasted(case: AuthoredCase, orders: list[Ordered], marks: Grade) -> float:
    """The price of the orders that earned no item, beyond those that the reference path places too."""
    earning = {number for verdict in marks.verdicts for number in verdict.evidence}
    matches = (match for step in case.reference for match in matcher_for(case).resolve(step.turn()).matches)
    allowed = Counter(request.order for match in matches for request in match.requests)
    wasted = 0.0
    for order in sorted(orders, key=lambda order: order.number not in earning):
        allowed[order.order] -= 1
        if order.number not in earning and allowed[order.order] < 0:
            wasted += order.price or 0
    return wasted


class Training:
    def __init__(self, *paths: PathLike, **settings: object) -> None:
        """No paths means the bundled library. The settings are those of docs/training.md."""
        try:
            self._settings = TrainingSettings.model_validate(settings)
        except ValidationError as error:
            raise InputError(first_problem(error)) from None
        found = Collection(load_cases(*paths))
        self.cases = (found.on_side("train") if self._settings.test_cases == "skip" else found).cases
        if not self.cases:
            raise InputError("Every one of these cases is marked `split: test`, so none is left to train on.")
        for case in self.cases:
            self._admit(case)

    def reward(self, encounter: Encounter) -> Reward:
        case, events, weights = self._admit(encounter.case), encounter.events, self._settings
        if not (ended := only(Ended, events)):
            raise RuntimeError("the encounter is not over; play it to the end, or call abandon()")
        marks = grade(case, events)
        ruled = [verdict.status for verdict in marks.verdicts if verdict.grader == "rule"]
        lost = {"serious": weights.serious_harm, "moderate": weights.moderate_harm, "minor": weights.minor_harm}
        wasted = _wasted(case, only(Ordered, events), marks)
        factors = (
            ruled.count("met") / len(ruled),
            math.prod((1 - lost[harm.severity] for harm in marks.harms), start=1.0),
            1 - weights.waste * wasted / (wasted + weights.waste_dollars),
            1 - weights.cut_short * (ended[0].reason in CUT_SHORT),
        )
        return Reward(math.prod(factors), *factors, ruled.count("met"), len(ruled), len(marks.harms), wasted)

    def _admit(self, case: Case) -> AuthoredCase:
        if case.split == "test" and self._settings.test_cases != "allow":
            raise InputError(
                f"{case.id} is marked `split: test`, and a score on a case that was trained on means nothing. Set"
                " test_cases to skip to leave such cases out, or to allow to use them all the same."
            )
        if not (isinstance(case, AuthoredCase) and any(item.when for item in case.rubric)):
            raise InputError(f"{case.id} has no item that a rule decides, so it can give no reward.")
        return case
