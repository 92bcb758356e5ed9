import json
from pathlib import Path
from typing import Annotated

import typer

from bedside.analysis.gaps import Gaps
from bedside.analysis.scores import report_on
from bedside.analysis.tables import report_view
from bedside.cli.terminal import GradingNumber, show
from bedside.runs.folders import reading


def _list_gaps(folders: list[Path], as_json: bool) -> None:
    gaps = Gaps()
    for folder in folders:
        with reading(folder) as store:
            gaps.add(store)
    if as_json:
        print(json.dumps({"phrases": gaps.phrases, "gaps": [each._asdict() for each in gaps.ranked()]}, indent=2))
    else:
        show(gaps.view())


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Run folders.")],
    as_json: Annotated[bool, typer.Option("--json", help="Every figure, for a program to read.")] = False,
    grading: GradingNumber = None,
    not_understood: Annotated[
        bool, typer.Option("--not-understood", help="In place of scores, list the phrases that the cases lack.")
    ] = False,
) -> None:
    """Show the scores of stored runs, side by side."""
    if not_understood:
        _list_gaps(folders, as_json)
        return
    reports, case_sets = [], []
    for folder in folders:
        with reading(folder) as store:
            reports.append(report_on(store, grading))
            case_sets.append(store.settings.cases)
        if case_sets[-1] != case_sets[0]:
            reports[-1].warnings.append(f"Its cases are not those of {folders[0]}, so the scores do not compare.")
    if as_json:
        print(json.dumps({"runs": [each.model_dump(mode="json") for each in reports]}, indent=2))
    else:
        show(report_view(reports))
    raise typer.Exit(0 if all(each.complete for each in reports) else 1)
