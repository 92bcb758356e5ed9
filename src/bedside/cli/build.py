"""`bedside build`."""

import asyncio
from collections import Counter
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from bedside.authoring.building.builder import MIGRATIONS, STATE_FILE, BuildMessage, ScenarioBuilder
from bedside.authoring.building.packets import NOTES
from bedside.authoring.building.sources import sources_in
from bedside.cli.options import ConfigFile
from bedside.cli.terminal import show, tell, with_flags
from bedside.core.errors import InputError
from bedside.core.words import counted
from bedside.models.base import ModelUnavailable
from bedside.models.routing import open_model
from bedside.reporting.layout import plain
from bedside.runner.config import read_config
from bedside.runner.role_models import one_model
from bedside.runner.runner import JOBS
from bedside.storage.databases import locked_database
from bedside.storage.journal import Journal

LABELS = {
    "built": ("Built", "green"),
    "kept": ("Kept", ""),
    "warning": ("Warning,", "yellow"),
    "failed": ("Not built:", "red"),
}
RESUME = "To resume, run the same command."


def build(
    documents: Annotated[
        list[Path], typer.Argument(metavar="DOCUMENTS...", help="Files or folders: .docx .pdf .pptx .xlsx .html .md.")
    ],
    model: Annotated[str | None, typer.Option(metavar="MODEL", help="Finds the scenarios and sorts passages.")] = None,
    out: Annotated[Path, typer.Option(help="The folder of cases. The same command resumes there.")] = Path("built"),
    together: Annotated[bool, typer.Option("--together", help="All the documents are about one case.")] = False,
    config_file: ConfigFile = None,
    jobs: Annotated[int | None, typer.Option("--jobs", "-j", min=1, help="Cases at once: 8 by default.")] = None,
) -> None:
    """Turn teaching documents into narrated cases with frozen rubrics."""
    try:
        import_module("bedside.authoring.building.documents")
    except ImportError:
        raise InputError(
            "`bedside build` needs an extra: in Bedside's folder, run pip install -e '.[documents]'"
        ) from None
    config = read_config(config_file)
    config.choose("builder", model)
    name = one_model(config, "builder", "Name the model that will read the documents with --model MODEL.") or ""
    reader = open_model(name, config.endpoints, config.role("builder").options)
    sources = sources_in(documents, out, together)
    counts: Counter[str] = Counter()

    def report(outcome: BuildMessage) -> None:
        counts[outcome.kind] += 1
        label, style = LABELS[outcome.kind]
        show([plain(f"{label} {with_flags(outcome.message)}", style)], wrap=False)

    with locked_database(out / STATE_FILE, MIGRATIONS, "build") as state:
        tell(f"Building {counted(len(sources), 'case')} with {name} into {out}")
        try:
            asyncio.run(ScenarioBuilder(out, state, reader, name).build(sources, jobs or config.jobs or JOBS, report))
        except (ModelUnavailable, KeyboardInterrupt, OSError) as stop:
            if isinstance(stop, ModelUnavailable) and not state.execute("SELECT 1 FROM calls").fetchone():
                raise InputError(str(stop)) from None
            tell(f"{str(stop).rstrip('.') or 'Interrupted'}. {RESUME}", "red")
            raise typer.Exit(1) from None
        for caveat in Journal(state).caveats():
            tell(f"Warning: {caveat}", "yellow")
    ready = counts["built"] + counts["kept"]
    summary = f"\nScenarios in {out}: {ready}. Not built: {counts['failed']}. Warnings: {counts['warning']}."
    advice = f" A model chose the passages, so read each scenario's packets and its {NOTES} before you run it."
    show([plain(summary + advice if ready else summary)])
    raise typer.Exit(1 if counts["failed"] else 0)
