"""Put a model in front of a simulated patient and measure the care that it gives.

These names are the whole public API. Each is imported on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from bedside.core.version import VERSION

if TYPE_CHECKING:
    from bedside.api.errors import RunStopped
    from bedside.api.running import grade, run
    from bedside.api.stored_runs import Run, compare, load_run
    from bedside.cases.case import Case
    from bedside.core.errors import InputError
    from bedside.core.turns import Action, Observation, Turn
    from bedside.formats.loading import load_cases
    from bedside.formats.reader import LoadProblem, Reader
    from bedside.grading.care import care_scores
    from bedside.integrations.training import Training
    from bedside.simulation.encounter import Encounter

__version__ = VERSION
__all__ = [
    "Action",
    "Case",
    "Encounter",
    "InputError",
    "LoadProblem",
    "Observation",
    "Reader",
    "Run",
    "RunStopped",
    "Training",
    "Turn",
    "care_scores",
    "compare",
    "grade",
    "load_cases",
    "load_run",
    "run",
]

_MODULES = {
    "RunStopped": "api.errors",
    "grade": "api.running",
    "run": "api.running",
    "Run": "api.stored_runs",
    "compare": "api.stored_runs",
    "load_run": "api.stored_runs",
    "Case": "cases.case",
    "InputError": "core.errors",
    "Action": "core.turns",
    "Observation": "core.turns",
    "Turn": "core.turns",
    "load_cases": "formats.loading",
    "LoadProblem": "formats.reader",
    "Reader": "formats.reader",
    "care_scores": "grading.care",
    "Training": "integrations.training",
    "Encounter": "simulation.encounter",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'bedside' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"bedside.{_MODULES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
