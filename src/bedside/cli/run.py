"""`bedside run`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from bedside.api import running
from bedside.api.options import StrategyName
from bedside.api.planning import plan_run
from bedside.api.stored_runs import report_of
from bedside.cases.exams import QuestionFormat
from bedside.cli.dry_run import show_plan
from bedside.cli.options import (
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
    Specialties,
    SplitOption,
    Tags,
)
from bedside.cli.stopping import telling_how_to_resume
from bedside.cli.terminal import show
from bedside.clinicians.base import Interface
from bedside.formats.readers.medsp1000.flags import translated
from bedside.reporting.layout import spaced
from bedside.reporting.report_blocks import report_blocks


class _TakesMedsp1000Flags(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return super().parse_args(ctx, translated(args))


COMMAND_CLASS = _TakesMedsp1000Flags


def run(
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
            metavar="MODEL",
            help="NAME, VENDOR:NAME, ENDPOINT:NAME, local:HUB_ID_OR_FOLDER, python:module:factory, or"
            " baseline:reference|hurried|silent|shotgun.",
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
    out: Annotated[Path | None, typer.Option(help="The run folder. The same command resumes there.")] = None,
    form: Annotated[
        QuestionFormat,
        typer.Option(
            "--format", case_sensitive=False, help="vignette: the case whole, in one turn. choices: with its options."
        ),
    ] = "encounter",
    tags: Tags = None,
    specialties: Specialties = None,
    split: SplitOption = None,
    rubrics: Rubrics = None,
    manifest: Manifest = None,
    config_file: ConfigFile = None,
    jobs: Jobs = None,
    max_spend: MaxSpend = None,
    max_tokens: MaxTokens = None,
    ray: RayAddress = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first N cases.")] = None,
    repeats: Annotated[
        int | None, typer.Option(min=1, max=1000, help="Encounters for each case: 1 by default.")
    ] = None,
    max_turns: MaxTurns = None,
    seed: Annotated[
        int | None, typer.Option(min=0, max=2**32, help="The first repeat's seed, 0 by default; each next adds 1.")
    ] = None,
    strategy: Annotated[
        StrategyName, typer.Option("--strategy", case_sensitive=False, help="Test-time compute.")
    ] = "off",
    candidates: Annotated[int, typer.Option("--candidates", min=1, max=64, help="For bon.")] = 5,
    experts: Annotated[int, typer.Option("--experts", min=1, max=64, help="For medagents.")] = 5,
    rounds: Annotated[int, typer.Option("--rounds", min=0, max=16, help="For medagents.")] = 1,
    as_published: Annotated[
        bool,
        typer.Option("--as-published", help="MedSP1000's conditions: the guard only records, titles show, 12 turns."),
    ] = False,
    persona: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="How the patient talks: plain, anxious, terse, rambling, distrustful, minimizing, low-literacy,"
            " forgetful, or a YAML file.",
        ),
    ] = None,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="The language that the patient speaks, such as es or zh.")
    ] = None,
    bias: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as clinician-recency, patient-race or cue-poor.")
    ] = None,
    images: Annotated[
        bool | None,
        typer.Option(
            "--images/--no-images",
            help="Give a case's images, or its readings of them. By default a model gets images if it takes them.",
        ),
    ] = None,
    label: Annotated[
        str | None, typer.Option(metavar="NAME", help="The model's name on a held-out server's leaderboard.")
    ] = None,
    abandon: Annotated[
        bool, typer.Option("--abandon", help="Have a held-out server score the submission in --out as it stands.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the plan and its likely cost, and stop.")] = False,
) -> None:
    """Put a clinician through cases, and report on its care. MedSP1000's own flags work too."""
    settings: dict[str, Any] = {
        "clinician": clinician,
        "interface": interface,
        "prompt": prompt_file,
        "simulator": simulator,
        "interpreter": interpreter,
        "patient": patient,
        "environment": environment,
        "judge": judges,
        "out": out,
        "format": form,
        "tag": tags,
        "specialty": specialties,
        "split": split,
        "rubrics": rubrics,
        "case_file": manifest,
        "config": config_file,
        "jobs": jobs,
        "max_spend": max_spend,
        "max_tokens": max_tokens,
        "ray": ray,
        "limit": limit,
        "repeats": repeats,
        "max_turns": max_turns,
        "seed": seed,
        "strategy": strategy,
        "candidates": candidates,
        "experts": experts,
        "rounds": rounds,
        "as_published": as_published,
        "persona": persona,
        "language": language,
        "bias": bias,
        "images": images,
        "label": label,
        "abandon": abandon,
    }
    if dry_run:
        show_plan(plan_run(cases or [], settings))
        return
    with telling_how_to_resume(needs_out=out is None):
        report = report_of(running.run(*cases or [], **settings))
    show(spaced(report_blocks([report])))
    raise typer.Exit(0 if report.complete else 1)
