"""Put a model in front of a simulated patient and measure the care that it gives."""

from bedside.cases.case import Case
from bedside.cases.loading import load_cases
from bedside.encounter import Encounter
from bedside.errors import InputError
from bedside.grading.care import care_scores
from bedside.training import Training
from bedside.turns import Action, Observation, Turn

__all__ = ["Action", "Case", "Encounter", "InputError", "Observation", "Training", "Turn", "care_scores", "load_cases"]
