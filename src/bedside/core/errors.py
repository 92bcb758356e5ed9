"""Failures that are told to the user in a sentence."""

from pydantic import ValidationError


class InputError(ValueError):
    """A file, flag or setting is wrong. The message says which, and trying again will not help."""


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    field = ".".join(str(part) for part in problem["loc"])
    message = problem["msg"].removeprefix("Value error, ")
    return f"{field}: {message}" if field else message
