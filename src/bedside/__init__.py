"""Put a model in front of a simulated patient and measure the care that it gives."""

from bedside.cases.case import Case
from bedside.cases.loading import load_cases
from bedside.encounter import Encounter
from bedside.errors import InputError
from bedside.events import Observation, Turn
from bedside.grading.care import care_scores

__all__ = ["Case", "Encounter", "InputError", "Observation", "Turn", "care_scores", "load_cases"]
