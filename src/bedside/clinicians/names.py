"""From the name that a user types to a way of making one clinician for each encounter."""

from collections.abc import Callable

from bedside.cases.case import Case
from bedside.clinicians.agent import AgentClinician, find_factory
from bedside.clinicians.base import Clinician
from bedside.clinicians.baselines import BASELINES, reference_path
from bedside.clinicians.model import ModelClinician
from bedside.clinicians.strategies import Strategy
from bedside.errors import InputError
from bedside.models.base import Model

Staffing = Callable[[Case, Callable[[Model], Model]], Clinician]
"""Given a case, and a wrapper that journals a model's calls."""


def is_model(name: str) -> bool:
    return name.partition(":")[0] not in ("baseline", "python", "human")


def staffing(name: str, cases: list[Case], strategy: Strategy | None, open_model: Callable[[str], Model]) -> Staffing:
    prefix, _, rest = name.partition(":")
    if strategy and not is_model(name):
        raise InputError(f"The strategy {strategy.name} needs a model as the clinician, and {name} is not one.")
    if prefix == "baseline":
        if rest not in BASELINES:
            raise InputError(f"There is no {name}; the baselines are {', '.join(BASELINES)}.")
        if rest == "reference" and (lacking := [case.id for case in cases if not reference_path(case)]):
            raise InputError(f"{lacking[0]} has no reference path for baseline:reference to play.")
        return lambda case, _: BASELINES[rest](case)
    if prefix == "human":
        raise InputError("A person takes cases in `bedside review` or `bedside play`.")
    if prefix == "python":
        factory = find_factory(rest)
        return lambda *_: AgentClinician(factory)
    model = open_model(name)
    around = strategy.around if strategy else ModelClinician
    return lambda _, journalled: around(journalled(model))
