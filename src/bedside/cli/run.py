import re
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from bedside.cases.exams import QuestionFormat
from bedside.cli.dry_run import show_plan
from bedside.cli.entering import enter, reach, show_account
from bedside.cli.running import ExecutionOptions, carry_out
from bedside.cli.terminal import (
    ConfigFile,
    Interpreter,
    Jobs,
    Judges,
    Manifest,
    MaxSpend,
    MaxTokens,
    MaxTurns,
    RayAddress,
    Rubrics,
    Simulator,
    SplitOption,
    gather,
    show,
)
from bedside.clinicians.base import Interface
from bedside.clinicians.strategies import Strategy
from bedside.core.errors import InputError
from bedside.core.files import read_text
from bedside.metrics.figures import RunReport
from bedside.reporting.tables import report_view
from bedside.runner.config import read_config
from bedside.runner.role_models import settings_for
from bedside.simulation.encounter import PUBLISHED_TURNS
from bedside.storage.folders import was_read_offline
from bedside.storage.records import Prompt

SERVERS_TO_CHOOSE = (
    *("simulator", "patient", "environment", "judges", "simulator_and_judge", "form", "split", "rubrics", "manifest"),
    *("interpreter", "ray", "limit", "repeats", "max_turns", "seed", "as_published"),
)
LONGEST_PROMPT = 200_000
"""Bytes."""


class StrategyName(StrEnum):
    OFF = "off"
    SINGLE = "single"
    BON = "bon"
    MEDAGENTS = "medagents"


class Selector(StrEnum):
    SELF_CRITIC = "self_critic"


def _strategy(name: StrategyName, candidates: int, experts: int, rounds: int) -> Strategy | None:
    sizes = {"bon": {"candidates": candidates}, "medagents": {"experts": experts, "rounds": rounds}}
    return None if name is StrategyName.OFF else Strategy.model_validate({"name": name.value} | sizes.get(name, {}))


def _prompt_in(file: Path, interface: Interface) -> Prompt:
    text = read_text(file, LONGEST_PROMPT).strip()
    if "\0" in text:
        raise InputError(f"{file}: not UTF-8 text; save it again as UTF-8")
    if not text and interface != "chat":  # where it asks for no system message
        raise InputError(f"{file}: the file is empty")
    return Prompt(name=file.name.encode(errors="replace").decode(), text=text)


def _server_in(cases: list[str], context: typer.Context, interface: Interface) -> str | None:
    urls = [
        f"{found[1].lower()}{found[2]}" for each in cases if (found := re.fullmatch(r"(https?)(://.*)", each, re.I))
    ]
    if urls and cases[1:]:
        raise InputError("A held-out server's URL cannot be given with other cases.")
    # A chat's replies are made into turns on this side, before the server reads them.
    barred = [name for name in SERVERS_TO_CHOOSE if (name, interface) != ("interpreter", "chat")]
    for option in context.command.params:
        source = context.get_parameter_source(option.name or "")
        if source and source.name != "DEFAULT" and option.name in (barred if urls else ("label", "abandon")):
            fault = "is not the entrant's to choose on a held-out server" if urls else "needs a held-out server's URL"
            raise InputError(f"{option.opts[0]} {fault}.")
    return next(iter(urls), None)


def _conclude(report: RunReport) -> NoReturn:
    show(report_view([report]))
    raise typer.Exit(0 if report.complete else 1)


def run(
    context: typer.Context,
    cases: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CASES]...",
            help="Case files, folders or bundled ids, or a held-out server's URL. None means the bundled library.",
        ),
    ] = None,
    clinician: Annotated[
        str | None,
        typer.Option(
            "--clinician",
            "--examinee-model",
            metavar="MODEL",
            help="NAME, VENDOR:NAME, ENDPOINT:NAME, local:HUB_ID_OR_FOLDER, python:module:factory, or"
            " baseline:reference|silent|shotgun.",
        ),
    ] = None,
    interface: Annotated[
        Interface,
        typer.Option(case_sensitive=False, help="How the model acts: by JSON, by tool calls, or by plain talk."),
    ] = "json",
    prompt_file: Annotated[
        Path | None, typer.Option("--prompt", metavar="FILE", help="Replaces the clinician's instructions.")
    ] = None,
    simulator: Simulator = None,
    interpreter: Interpreter = None,
    patient: Annotated[str | None, typer.Option(metavar="MODEL", help="In place of --simulator, as patient.")] = None,
    environment: Annotated[
        str | None, typer.Option(metavar="MODEL", help="In place of --simulator, as environment.")
    ] = None,
    judges: Judges = None,
    simulator_and_judge: Annotated[
        str | None, typer.Option("--sp-env-eval-model", metavar="MODEL", help="Patient, environment and judge at once.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The run folder. The same command resumes there.")] = None,
    form: Annotated[
        QuestionFormat,
        typer.Option(
            "--format", case_sensitive=False, help="vignette: the case whole, in one turn. choices: with its options."
        ),
    ] = "encounter",
    split: SplitOption = None,
    rubrics: Rubrics = None,
    manifest: Manifest = None,
    config_file: ConfigFile = None,
    jobs: Jobs = None,
    max_spend: MaxSpend = None,
    max_tokens: MaxTokens = None,
    ray: RayAddress = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first N cases.")] = None,
    repeats: Annotated[int, typer.Option(min=1, max=1000, help="Encounters for each case.")] = 1,
    max_turns: MaxTurns = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32, help="The first repeat's seed; each next adds 1.")] = 0,
    strategy: Annotated[
        StrategyName, typer.Option("--strategy", "--examinee-tts", case_sensitive=False, help="Test-time compute.")
    ] = StrategyName.OFF,
    candidates: Annotated[int, typer.Option("--candidates", "--tts-n", min=1, max=64, help="For bon.")] = 5,
    selector: Annotated[Selector, typer.Option("--tts-selector", help="For bon.")] = Selector.SELF_CRITIC,
    experts: Annotated[int, typer.Option("--experts", "--tts-experts", min=1, max=64, help="For medagents.")] = 5,
    rounds: Annotated[
        int, typer.Option("--rounds", "--tts-consensus-rounds", min=0, max=16, help="For medagents.")
    ] = 1,
    as_published: Annotated[
        bool,
        typer.Option("--as-published", help="MedSP1000's conditions: the guard only records, titles show, 12 turns."),
    ] = False,
    label: Annotated[
        str | None, typer.Option(metavar="NAME", help="The model's name on a held-out server's leaderboard.")
    ] = None,
    abandon: Annotated[
        bool, typer.Option("--abandon", help="Have a held-out server score the submission in --out as it stands.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the plan and its likely cost, and stop.")] = False,
) -> None:
    """Put a clinician through cases, and report on its care."""
    config = read_config(config_file)
    config.choose("clinician", clinician)
    for role in ("patient", "environment", "judge"):
        config.choose(role, simulator_and_judge)
    config.choose("simulator", simulator)
    config.choose("matcher", interpreter)
    config.choose("patient", patient)
    config.choose("environment", environment)
    config.choose("judge", *judges or ())
    config.jobs = jobs or config.jobs
    config.max_turns = max_turns or (PUBLISHED_TURNS if as_published else config.max_turns)
    if form != "encounter":
        config.max_turns = None
    if chosen := _strategy(strategy, candidates, experts, rounds):
        config.hold_steady()

    prompt = _prompt_in(prompt_file, interface) if prompt_file else None
    terms = ExecutionOptions(max_spend, max_tokens, ray)
    if url := _server_in(cases or [], context, interface):
        config = replace(config.with_judges(), max_turns=None)
        settings = settings_for(config, [], strategy=chosen, interface=interface, prompt=prompt)
        settings.remote = True
        if dry_run:
            show_account(reach(url)[1])
            return
        _conclude(enter(url, config, settings, out, terms, label, abandon))

    found = gather(cases, rubrics or config.rubrics, manifest, form, split)
    found.cases = found.cases[:limit]
    # A judge that joins a run must not change how its turns are read.
    if out and interface != "chat" and was_read_offline(out):
        config.keep_offline()
    settings = settings_for(
        config,
        found.cases,
        seed=seed,
        repeats=repeats,
        limit=limit,
        strategy=chosen,
        interface=interface,
        prompt=prompt,
        as_published=as_published,
        form=form,
    )
    if dry_run:
        show_plan(config, settings, found)
        return
    _conclude(carry_out(config, settings, found, out, terms))
