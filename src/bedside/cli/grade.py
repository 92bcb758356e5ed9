"""`bedside grade`."""

from pathlib import Path
from typing import Annotated

import typer

from bedside.api import running
from bedside.api.stored_runs import report_of
from bedside.cli.options import ConfigFile, Jobs, Judges, MaxSpend, MaxTokens, RayAddress
from bedside.cli.stopping import telling_how_to_resume
from bedside.cli.terminal import show
from bedside.reporting.layout import spaced
from bedside.reporting.report_blocks import report_blocks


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
    with telling_how_to_resume(needs_out=False):
        graded = running.grade(
            folder,
            judges,
            audit=audit,
            all_items=all_items,
            config=config_file,
            jobs=jobs,
            max_spend=max_spend,
            max_tokens=max_tokens,
            ray=ray,
        )
    report = report_of(graded)
    show(spaced(report_blocks([report])))
    is_unaudited = audit and report.audit and not report.audit.is_whole
    raise typer.Exit(0 if report.complete and not is_unaudited else 1)
