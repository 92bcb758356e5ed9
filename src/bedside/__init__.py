"""Put a model in front of a simulated patient and measure the care that it gives."""

from bedside.cases.case import Case
from bedside.core.errors import InputError
from bedside.core.turns import Action, Observation, Turn
from bedside.formats.loading import load_cases
from bedside.grading.care import care_scores
from bedside.integrations.training import Training
from bedside.simulation.encounter import Encounter

__all__ = ["Action", "Case", "Encounter", "InputError", "Observation", "Training", "Turn", "care_scores", "load_cases"]
