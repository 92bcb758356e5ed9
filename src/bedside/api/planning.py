"""Turns the arguments of `run` into a plan: its cases, its models and the settings that it will record."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from bedside.api.options import RunOptions
from bedside.api.selecting import select_cases
from bedside.cases.case import Case
from bedside.cases.study_conditions import StudyCondition
from bedside.clinicians.base import Interface
from bedside.clinicians.factory import is_model
from bedside.clinicians.strategies import Strategy
from bedside.core.errors import InputError
from bedside.core.files import PathLike, read_text
from bedside.formats.loading import LoadedCases
from bedside.runner.config import Config, read_config
from bedside.runner.role_models import settings_for
from bedside.simulation.encounter import PUBLISHED_TURNS
from bedside.storage.folders import was_read_offline
from bedside.storage.settings import Prompt, RunSettings

CaseSource = PathLike | Case
CHOSEN_BY_SERVER = (
    *("simulator", "interpreter", "patient", "environment", "judge", "format", "split", "tag", "specialty"),
    *("rubrics", "case_file", "ray", "limit", "repeats", "max_turns", "seed", "as_published"),
    *("persona", "language", "bias"),
)
ONLY_FOR_SERVER = ("label", "abandon")
LONGEST_PROMPT = 200_000
"""Bytes."""


class RunPlan(NamedTuple):
    """A run that is ready to start. If `server` is a held-out server's URL, `found` is empty."""

    options: RunOptions
    config: Config
    settings: RunSettings
    found: LoadedCases
    server: str | None = None


def plan_run(cases: Iterable[CaseSource | Iterable[CaseSource]], given: dict[str, Any]) -> RunPlan:
    """Returns the plan for the arguments of `run`. It calls no model and writes nothing."""
    options = RunOptions.checked(given)
    sources = list(_flattened(cases))
    server = _server_in(sources, options)
    config = _config_for(options)
    if strategy := _strategy(options):
        config.use_temperature_zero()
    prompt = _prompt_in(options.prompt, options.interface) if options.prompt else None
    if server:
        config = replace(config.with_judges(), max_turns=None)
        settings = settings_for(config, [], strategy=strategy, interface=options.interface, prompt=prompt)
        settings.remote, settings.images = True, bool(options.images)
        return RunPlan(options, config, settings, LoadedCases(), server)

    rubrics = options.rubrics or config.rubrics
    condition = StudyCondition.named(options.persona, options.language, options.bias)
    if options.format != "encounter" and not condition.is_plain:
        raise InputError("A persona, a language or a bias needs an encounter, and an exam question has no patient.")
    clinician = next(iter(config.role("clinician").model), "")
    # An agent that knows nothing of images would get neither them nor their readings.
    takes_images = options.images or (options.images is None and is_model(clinician))

    def why_skipped(case: Case) -> str | None:
        if not (takes_images or clinician.startswith("baseline:")) and case.needs_images:
            return "has an image with no text, and the clinician takes no images"
        return condition.bias.conflict_with(case) if condition.bias else None

    found = select_cases(
        sources, rubrics, options.case_file, options.format, options.split, options.tag, options.specialty, why_skipped
    )
    found.cases = found.cases[: options.limit]
    # A judge that joins a run must not change how its turns are read.
    if options.out and options.interface != "chat" and was_read_offline(options.out):
        config.keep_offline()
    settings = settings_for(
        config,
        found.cases,
        seed=options.seed,
        repeats=options.repeats,
        limit=options.limit,
        strategy=strategy,
        interface=options.interface,
        prompt=prompt,
        as_published=options.as_published,
        form=options.format,
        condition=condition,
        images=takes_images,
    )
    return RunPlan(options, config, settings, found)


def _flattened(cases: Iterable[object]) -> Iterator[CaseSource]:
    for each in cases:
        if isinstance(each, str | os.PathLike | Case):
            yield each
        elif not isinstance(each, Iterable) or isinstance(each, dict | bytes):
            raise InputError(
                f"A case should be a path, a bundled id or a `Case`, and not of type {type(each).__name__}."
            )
        elif inner := list(each):
            yield from _flattened(inner)
        else:  # a filter that matched nothing must not run the whole library
            raise InputError("The list of cases is empty.")


def _server_in(sources: list[CaseSource], options: RunOptions) -> str | None:
    matches = [re.fullmatch(r"(https?)(://.*)", each, re.I) for each in sources if isinstance(each, str)]
    urls = [match[1].lower() + match[2] for match in matches if match]
    if urls and sources[1:]:
        raise InputError("A held-out server's URL cannot be given with other cases.")
    given = [name for name in options.model_fields_set if getattr(options, name) not in ((), "encounter")]
    given = [name for name in given if getattr(options, name) is not False]
    if options.interface == "chat" and "interpreter" in given:
        given.remove("interpreter")  # a chat's replies are made into turns on this side, before the server reads them
    if barred := [name for name in (CHOSEN_BY_SERVER if urls else ONLY_FOR_SERVER) if name in given]:
        fault = "is not the entrant's to choose on a held-out server" if urls else "needs a held-out server's URL"
        raise InputError(f"`{barred[0]}=` {fault}.")
    return urls[0] if urls else None


def _config_for(options: RunOptions) -> Config:
    config = read_config(options.config)
    config.choose("clinician", options.clinician)
    config.choose("simulator", options.simulator)
    config.choose("matcher", options.interpreter)
    config.choose("patient", options.patient)
    config.choose("environment", options.environment)
    config.choose("judge", *options.judge)
    config.jobs = options.jobs or config.jobs
    if options.format != "encounter":
        config.max_turns = None
    elif options.max_turns:
        config.max_turns = options.max_turns
    elif options.as_published:
        config.max_turns = PUBLISHED_TURNS
    return config


def _strategy(options: RunOptions) -> Strategy | None:
    if options.strategy == "off":
        return None
    sizes = {"bon": {"candidates"}, "medagents": {"experts", "rounds"}}.get(options.strategy, set())
    return Strategy.model_validate({"name": options.strategy} | options.model_dump(include=sizes))


def _prompt_in(file: Path, interface: Interface) -> Prompt:
    text = read_text(file, LONGEST_PROMPT).strip()
    if "\0" in text:
        raise InputError(f"{file}: not UTF-8 text; save it again as UTF-8")
    if not text and interface != "chat":  # where it asks for no system message
        raise InputError(f"{file}: the file is empty")
    return Prompt(name=file.name.encode(errors="replace").decode(), text=text)
