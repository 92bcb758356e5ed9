from pathlib import Path
from typing import Annotated

import typer

from bedside.cli.running import ExecutionOptions, drive, stopping_cleanly
from bedside.cli.terminal import ConfigFile, Jobs, Judges, MaxSpend, MaxTokens, RayAddress, show, tell
from bedside.core.errors import InputError
from bedside.metrics.run_report import report_on
from bedside.reporting.tables import report_view
from bedside.runner.config import read_config
from bedside.runner.role_models import RoleModels, panel_in
from bedside.storage.folders import reading


def grade(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")],
    judges: Judges = None,
    audit: Annotated[
        bool, typer.Option("--audit", help="Look for misread turns, or a simulator's inventions. Existing grades stay.")
    ] = False,
    all_items: Annotated[
        bool, typer.Option("--all-items", help="Also vote on the rule items, to measure agreement. The rules stand.")
    ] = False,
    config_file: ConfigFile = None,
    jobs: Jobs = None,
    max_spend: MaxSpend = None,
    max_tokens: MaxTokens = None,
    ray: RayAddress = None,
) -> None:
    """Have judges grade a stored run, without playing it again. Earlier grades are kept."""
    config = read_config(config_file)
    config.choose("judge", *judges or ())
    with reading(folder) as store:
        settings, last = store.settings, store.grading()
    if settings.strategy:
        config.hold_steady()
    if not (panel := panel_in(config)):
        hint = f" The last was {' + '.join(last.panel.judges)}." if last else ""
        raise InputError(f"Name a judge with --judge MODEL.{hint}")
    if audit and settings.format != "encounter":
        raise InputError(f"{folder} holds exam questions, in which nothing was interpreted or simulated.")
    panel.all_items = all_items
    role_models = RoleModels(config)
    config.jobs = jobs or config.jobs
    with stopping_cleanly(folder) as store:
        gradings = [store.gradings.go_on("audit" if audit else "rubric", panel)]
        if audit and (not last or (last.panel == panel and store.gradings.awaiting(last))):
            gradings.append(store.gradings.go_on("rubric", panel))
        tell(f"{'Auditing' if audit else 'Grading'} {folder} with {panel}")
        drive(store, config, role_models, gradings, ExecutionOptions(max_spend, max_tokens, ray))
        result = report_on(store)
    show(report_view([result]))
    unaudited = audit and result.audit and not result.audit.is_whole
    raise typer.Exit(0 if result.complete and not unaudited else 1)
