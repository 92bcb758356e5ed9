"""From the name that a user types to a way of making one clinician for each encounter."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from bedside.cases.case import Case
from bedside.clinicians.agent import AgentClinician, find_factory
from bedside.clinicians.base import Clinician, Interface, ModelOptions
from bedside.clinicians.baselines import BASELINES, reference
from bedside.clinicians.chat import ChatClinician
from bedside.clinicians.model import ModelClinician
from bedside.clinicians.strategies import DECIDING, Strategy
from bedside.clinicians.tools import ToolClinician
from bedside.core.errors import InputError
from bedside.models.base import Model
from bedside.models.conversation import RejectedReply


class ClinicianSetup(NamedTuple):
    """Who is tested, and how. `instructions` replaces the usual ones."""

    name: str
    strategy: Strategy | None = None
    interface: Interface = "json"
    instructions: str | None = None


class EncounterContext(NamedTuple):
    """What one encounter's clinician is made with."""

    case: Case
    journalled: Callable[[Model], Model]
    """Wraps the clinician's model, so that its calls are journalled."""
    interpreter: Model | None
    rejected: list[RejectedReply]
    """Gets the replies that are not played."""
    held_back: Collection[str] = ()
    """The facts that a persona evades, for the reference path alone to know."""


ClinicianFactory = Callable[[EncounterContext], Clinician]


def is_model(name: str) -> bool:
    """Whether a clinician's name is a model's, and not that of a baseline, an agent or a person."""
    return name.partition(":")[0] not in ("baseline", "python", "human")


def _check(setup: ClinicianSetup) -> None:
    name, strategy, interface, instructions = setup
    if strategy and not is_model(name):
        raise InputError(f"The strategy {strategy.name} needs a model as the clinician, and {name} is not one.")
    if (interface != "json" or instructions is not None) and not is_model(name):
        raise InputError(f"A prompt or an interface needs a model as the clinician, and {name} is not one.")
    if strategy and strategy.name != "single" and interface != "json":
        raise InputError(f"The strategy {strategy.name} needs the json interface, as its sub-calls answer in JSON.")
    if interface == "tools" and name.startswith("local:"):
        raise InputError("A local: model cannot call tools. Serve it with llama.cpp, Ollama or vLLM.")


def _model_clinician(setup: ClinicianSetup, model: Model, context: EncounterContext) -> Clinician:
    model, options = context.journalled(model), ModelOptions(setup.instructions, context.rejected)
    temperature = DECIDING if setup.strategy else None
    if setup.interface == "tools":
        return ToolClinician(model, options, temperature)
    if setup.interface == "chat":
        assert context.interpreter, "the settings of a chat always name an interpreter"
        return ChatClinician(model, context.interpreter, options, temperature)
    clinician = ModelClinician(model, options, temperature)
    return setup.strategy.around(clinician) if setup.strategy else clinician


def clinician_factory(setup: ClinicianSetup, cases: list[Case], open_model: Callable[[str], Model]) -> ClinicianFactory:
    """Checks a setup against the cases, and returns what makes its clinician for each encounter."""
    _check(setup)
    prefix, _, rest = setup.name.partition(":")
    if prefix == "baseline":
        if rest not in BASELINES:
            raise InputError(f"There is no {setup.name}; the baselines are {', '.join(BASELINES)}.")
        if rest in ("reference", "hurried") and (lacking := [case.id for case in cases if not case.reference_turns()]):
            raise InputError(f"{lacking[0]} has no reference path for {setup.name} to play.")
        if rest == "reference":
            return lambda context: reference(context.case, context.held_back)
        return lambda context: BASELINES[rest](context.case)
    if prefix == "human":
        raise InputError("A person takes cases in `bedside review` or `bedside play`.")
    if prefix == "python":
        factory = find_factory(rest)
        return lambda _: AgentClinician(factory)
    model = open_model(setup.name)
    return lambda context: _model_clinician(setup, model, context)
