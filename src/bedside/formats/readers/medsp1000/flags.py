"""Translates the flags of MedSP1000's own harness, so that its commands run unchanged."""

from collections.abc import Iterator

from bedside.core.errors import InputError

RENAMED = {
    "--examinee-model": "--clinician",
    "--examinee-tts": "--strategy",
    "--tts-n": "--candidates",
    "--tts-experts": "--experts",
    "--tts-consensus-rounds": "--rounds",
}
THREE_ROLES = "--sp-env-eval-model"
SELECTOR = "--tts-selector"


def translated(arguments: list[str]) -> list[str]:
    """Returns the arguments of `bedside run` with each of MedSP1000's flags replaced by Bedside's."""
    given = {argument.partition("=")[0] for argument in arguments}
    shared: list[str] = []
    others: list[str] = []
    remaining = iter(arguments)
    for argument in remaining:
        flag, equals, value = argument.partition("=")
        if flag not in (THREE_ROLES, SELECTOR):
            others.append(RENAMED.get(flag, flag) + equals + value)
            continue
        if not (value := value if equals else next(remaining, "")):
            raise InputError(f"{flag} needs a value.")
        if flag == THREE_ROLES:
            shared = list(_three_roles(value, given))
        elif value != "self_critic":
            raise InputError(f"{flag} can only be self_critic.")
    return [*shared, *others]


def _three_roles(model: str, given: set[str]) -> Iterator[str]:
    """Yields flags that make one model the patient, the environment and the judge, unless a role has its own."""
    if "--simulator" not in given:
        yield from ("--patient", model, "--environment", model)
    if "--judge" not in given:
        yield from ("--judge", model)
