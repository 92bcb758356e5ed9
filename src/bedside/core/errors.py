"""Failures that are told to the user in a sentence."""

from pydantic import ValidationError


class InputError(ValueError):
    """A file or a setting is wrong. The message says which, and trying again will not help.

    A message names a setting as Python spells it, in backticks: `out=` or `judge=MODEL`. The command line shows its
    own flag in that place.
    """


def first_problem(error: ValidationError) -> str:
    """Returns the first fault that validation found, as "field: what is wrong"."""
    problem = error.errors()[0]
    field = ".".join(str(part) for part in problem["loc"])
    message = problem["msg"].removeprefix("Value error, ")
    return f"{field}: {message}" if field else message
