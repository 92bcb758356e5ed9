"""From the name that a user types to a way of making one clinician for each encounter."""

from collections.abc import Callable
from typing import NamedTuple

from bedside.cases.case import Case
from bedside.clinicians.agent import AgentClinician, find_factory
from bedside.clinicians.base import Clinician
from bedside.clinicians.baselines import BASELINES
from bedside.clinicians.model import ModelClinician
from bedside.errors import InputError
from bedside.models.base import Model
from bedside.models.names import open_model


class Staffing(NamedTuple):
    make: Callable[[Case, Callable[[Model], Model]], Clinician]
    """Given a case, and a wrapper that journals a model's calls."""
    model: Model | None = None


def staffing(name: str, cases: list[Case]) -> Staffing:
    prefix, _, rest = name.partition(":")
    if prefix == "baseline":
        if rest not in BASELINES:
            raise InputError(f"There is no {name}; the baselines are {', '.join(BASELINES)}.")
        if rest == "reference" and (lacking := [case.id for case in cases if not case.reference]):
            raise InputError(f"{lacking[0]} has no reference path for baseline:reference to play.")
        return Staffing(lambda case, _: BASELINES[rest](case))
    if prefix == "python":
        factory = find_factory(rest)
        return Staffing(lambda *_: AgentClinician(factory))
    model = open_model(name)
    return Staffing(lambda _, journalled: ModelClinician(journalled(model)), model)
