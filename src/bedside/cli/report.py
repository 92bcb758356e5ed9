import json
from pathlib import Path
from typing import Annotated

import typer

from bedside.cli.terminal import GradingNumber, distinct, rare_collections, show, tell, write_file
from bedside.core.errors import InputError
from bedside.metrics.results import Measure, results_of
from bedside.metrics.study import Study, study_of
from bedside.reporting.layout import in_terminal, plain
from bedside.reporting.page import report_page
from bedside.reporting.page.encounters import EncounterIndex
from bedside.reporting.plots import plots_of
from bedside.reporting.study_tables import study_grids
from bedside.reporting.tables import report_view
from bedside.reporting.unanswered import UnansweredPhrases
from bedside.storage.folders import FILE_NAME, reading, reading_scores


def _list_gaps(folders: list[Path], as_json: bool) -> None:
    gaps = UnansweredPhrases()
    for folder in folders:
        with reading(folder) as store:
            gaps.add(store)
    if as_json:
        print(json.dumps({"phrases": gaps.phrases, "gaps": [each._asdict() for each in gaps.ranked()]}, indent=2))
    else:
        show(gaps.view())


def _write_page(study: Study, encounters: EncounterIndex, path: Path) -> None:
    write_file(path, text := report_page(study, encounters))
    tell(f"Wrote {path} ({len(text) / 1e6:.1f} MB). It holds every transcript and rubric.")


def _write_plots(study: Study, folder: Path) -> None:
    plots = list(plots_of(study))
    for plot in plots:
        write_file(folder / f"{plot.name}.svg", plot.drawn("svg"))
        write_file(folder / f"{plot.name}.png", plot.drawn("png"))
    tell(f"Wrote {len(plots)} plots to {folder}, each as SVG and PNG.")


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Run folders.")],
    as_json: Annotated[bool, typer.Option("--json", help="Every figure, for a program to read.")] = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write one page with every encounter.")] = None,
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
    folders = distinct(folders)
    if not_understood:
        _list_gaps(folders, as_json)
        return
    if html and html.resolve().name.startswith(FILE_NAME):
        raise InputError(f"{html} is a run's own store; choose another --html.")
    runs, encounters = [], EncounterIndex()
    for folder in folders:
        with rare_collections(), reading_scores(folder) as store:
            number = grading if store.grading() or not folders[1:] else None
            runs.append(results_of(store, number))
            if html:
                encounters.add(store, store.grading(number))
    study = study_of(runs, measure)
    if as_json:
        print(study.model_dump_json(indent=2, ensure_ascii=True))
    else:
        show([*report_view(study.runs), *in_terminal(study_grids(study))])
        show(plain(f"Warning: {warning}", "yellow") for warning in study.warnings)
    if html:
        _write_page(study, encounters, html)
    if plots:
        _write_plots(study, plots)
    raise typer.Exit(0 if all(each.complete for each in study.runs) else 1)
