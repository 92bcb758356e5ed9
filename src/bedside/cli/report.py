"""`bedside report`."""

from pathlib import Path
from typing import Annotated

import typer

from bedside.api.stored_runs import study_runs
from bedside.cli.options import GradingNumber
from bedside.cli.terminal import distinct, show, show_json, tell
from bedside.core.errors import InputError
from bedside.core.files import write_file
from bedside.metrics.credits import Measure
from bedside.metrics.study import Study
from bedside.reporting.layout import spaced
from bedside.reporting.page import report_page, summary_page
from bedside.reporting.page.encounters import EncounterIndex
from bedside.reporting.plots import plots_of
from bedside.reporting.report_blocks import report_blocks
from bedside.reporting.typesetting import as_latex, as_markdown
from bedside.reporting.unanswered import UnansweredPhrases
from bedside.storage.folders import FILE_NAME, reading


def _list_gaps(folders: list[Path], as_json: bool) -> None:
    gaps = UnansweredPhrases()
    for folder in folders:
        with reading(folder) as store:
            gaps.add(store)
    if as_json:
        show_json({"phrases": gaps.phrases, "gaps": [each._asdict() for each in gaps.ranked()]})
    else:
        show(gaps.view())


def write_page(study: Study, encounters: EncounterIndex, path: Path) -> None:
    """Writes the HTML report, and says so."""
    write_file(path, text := report_page(study, encounters))
    tell(f"Wrote {path} ({len(text) / 1e6:.1f} MB). It holds every transcript and rubric; --summary has none.")


def _write_summary(study: Study, path: Path) -> None:
    write_file(path, text := summary_page(study))
    tell(f"Wrote {path} ({len(text) / 1e6:.1f} MB). It holds figures, and no text of any case.")


def _write_plots(study: Study, folder: Path) -> None:
    plots = list(plots_of(study))
    for plot in plots:
        write_file(folder / f"{plot.name}.svg", plot.drawn("svg"))
        write_file(folder / f"{plot.name}.png", plot.drawn("png"))
    tell(f"Wrote {len(plots)} plots to {folder}, each as SVG and PNG.")


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Run folders.")],
    as_json: Annotated[bool, typer.Option("--json", help="Every figure, for a program to read.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="The tables and the methods, in Markdown.")] = False,
    latex: Annotated[bool, typer.Option("--latex", help="The tables and the methods, in LaTeX.")] = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write one page with every encounter.")] = None,
    summary: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write a small page with no case text, to send.")
    ] = None,
    plots: Annotated[Path | None, typer.Option(metavar="DIR", help="Also save the plots, as SVG and PNG.")] = None,
    measure: Annotated[
        Measure | None, typer.Option(case_sensitive=False, help="What to compare runs on. By default, items met.")
    ] = None,
    grading: GradingNumber = None,
    not_understood: Annotated[
        bool, typer.Option("--not-understood", help="In place of scores, list the phrases that the cases lack.")
    ] = False,
) -> None:
    """Show the scores of stored runs, and compare them on the cases that they share."""
    if as_json + markdown + latex > 1:
        raise InputError("Choose one of --json, --markdown and --latex.")
    if not_understood and (markdown or latex):
        raise InputError("--not-understood is shown in the terminal, or with --json.")
    folders = distinct(folders)
    if not_understood:
        _list_gaps(folders, as_json)
        return
    for flag, path in ("--html", html), ("--summary", summary):
        if path and path.resolve().name.startswith(FILE_NAME):
            raise InputError(f"{path} is a run's own store; choose another {flag}.")
    if html and summary and html.resolve() == summary.resolve():
        raise InputError("--html and --summary need a file each.")
    encounters = EncounterIndex()
    study = study_runs(folders, measure, grading, encounters.add if html else None)
    blocks = report_blocks(study.runs, study)
    if as_json:
        print(study.model_dump_json(indent=2, ensure_ascii=True))
    elif markdown:
        print(as_markdown(blocks))
    elif latex:
        print(as_latex(blocks))
    else:
        show(spaced(blocks))
    if html:
        write_page(study, encounters, html)
    if summary:
        _write_summary(study, summary)
    if plots:
        _write_plots(study, plots)
    raise typer.Exit(0 if all(each.complete for each in study.runs) else 1)
