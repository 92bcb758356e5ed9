"""The parts that a model can play in a run."""

from typing import Literal

RoleName = Literal["clinician", "simulator", "patient", "environment", "matcher", "judge", "builder"]
"""`matcher` is the interpreter, under the name that stored runs use."""
SIMULATED: tuple[RoleName, ...] = ("patient", "environment", "matcher")
"""The roles that `simulator` stands for."""
OFFLINE = "offline"
"""In place of a model's name, this asks for the interpreter that needs none."""


def name_shown(role: str) -> str:
    """Returns the name by which people know a role."""
    return "interpreter" if role == "matcher" else role
