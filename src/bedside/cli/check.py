"""`bedside check`."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.text import Text

from bedside.authoring.diagram import HEADER, diagram
from bedside.authoring.proof import CheckResult, flaws_in, proofs_of
from bedside.authoring.tells import tells
from bedside.authoring.trials import BaselineScore
from bedside.cases.case import COMPETENCIES
from bedside.cases.narrated import NarratedCase
from bedside.cli.options import AsJson, CasePaths, ConfigFile, Manifest, Rubrics
from bedside.cli.terminal import show, show_json, tell, with_flags
from bedside.core.errors import InputError
from bedside.core.files import write_file
from bedside.core.words import counted
from bedside.core.yaml_documents import YamlDocument
from bedside.formats.loading import LoadedCases, collect
from bedside.formats.reader import LoadProblem
from bedside.reporting.layout import NONE, TextTable, plain
from bedside.runner.config import read_config
from bedside.simulation.interpreted import offline_interpreter

TRIED = ("reference", "silent", "shotgun")
"""The baselines that a proof plays."""


def _void_sign_offs(found: LoadedCases) -> Iterator[LoadProblem]:
    for case in found.cases:
        if case.review == "edited_since_sign_off":
            last = max(case.sign_offs, key=lambda each: each.date)
            message = f"the case has been edited since {last.by} signed it off, which voids that"
            yield LoadProblem(case.id, found.documents[case.id].located(("sign_offs",), message))


def _values_cut_short(found: LoadedCases) -> Iterator[LoadProblem]:
    for key, document in found.documents.items():
        if isinstance(document, YamlDocument):
            yield from (LoadProblem(key, message) for message in document.values_cut_short())


def _tells(found: LoadedCases) -> Iterator[LoadProblem]:
    for key, case in found.written.items():
        for path, message in tells(case, offline_interpreter(case).finding_index):
            yield LoadProblem(key, found.documents[key].located(path, message))


def _cell(tallies: list[BaselineScore]) -> str:
    met, rules, harms, cost = (sum(getattr(each, name) for each in tallies) for name in BaselineScore.model_fields)
    return f"{met}/{rules}, {counted(harms, 'harm')}, ${cost:,.0f}" if tallies else NONE


def _baselines(proofs: dict[str, CheckResult]) -> TextTable:
    groups = {key: [proof] for key, proof in proofs.items()}
    if len(proofs) > 1:
        groups["All"] = list(proofs.values())
    rows: list[list[str | Text]] = []
    for label, some in groups.items():
        cells = (_cell([proof.tallies[name] for proof in some if name in proof.tallies]) for name in TRIED)
        verdict = plain("has faults", "red") if any(proof.errors for proof in some) else plain("is sound", "green")
        rows.append([label, *cells, verdict])
    return TextTable(["Rule items met, harms and cost", *(name.capitalize() for name in TRIED), "The case"], rows)


def check(
    cases: CasePaths = None,
    rubrics: Rubrics = None,
    manifest: Manifest = None,
    config_file: ConfigFile = None,
    as_json: AsJson = False,
    drawing: Annotated[
        Path | None, typer.Option("--diagram", metavar="FILE.md", help="Also draw the phases, in Markdown and Mermaid.")
    ] = None,
) -> None:
    """Say which cases can be run, and prove those written in YAML. No model is called."""
    found = collect(cases or [], rubrics or read_config(config_file).rubrics, manifest)
    if drawing:
        if drawing.suffix.lower() != ".md":
            raise InputError(f"{drawing}: a diagram is written in Markdown, so its name should end in .md")
        drawn_before = drawing.is_file() and drawing.read_bytes().startswith(HEADER.strip().encode())
        lines = (line for case in found.written.values() for line in diagram(case))
        write_file(drawing, "\n".join([HEADER, *lines]), replace=drawn_before)
        tell(f"Drew {len(found.written)} of {len(found.cases)} cases in {drawing}")
    console = Console(stderr=True)
    quiet = not (console.is_terminal and found.written)
    proofs = dict(
        track(proofs_of(found), "Proving", len(found.written), console=console, transient=True, disable=quiet)
    )
    unreadable = [each._replace(message=with_flags(each.message)) for each in (*found.broken, *found.skipped)]
    flaws = list(flaws_in(found, proofs))
    narrated = [case for case in found.cases if isinstance(case, NarratedCase)]
    warnings = [*_void_sign_offs(found), *_values_cut_short(found), *_tells(found)]
    for case in narrated:
        warnings += [LoadProblem(case.id, f"{case.id}/{file} is not text, and was not read") for file in case.unread]
    items = Counter(item.competency for case in found.cases for item in case.rubric)
    no_patient = [case.id for case in narrated if case.lacks_patient]
    titles = {case.id: [text for kind, text in case.withheld if kind == "title"] for case in narrated}
    total, passed = len(found.cases) + len(unreadable), sum(not proof.errors for proof in proofs.values())
    if as_json:
        result = {
            "cases": total,
            "runnable": len(found.cases),
            "proven": passed,
            "items": items.total(),
            "items_by_competency": {competency: items[competency] for competency in COMPETENCIES},
            "specialties": sorted({case.specialty for case in found.cases if case.specialty}),
            "problems": [
                {"case": each.where, "severity": severity, "message": each.message}
                for severity, problems in (("error", [*unreadable, *flaws]), ("warning", warnings))
                for each in problems
            ],
            "baselines": {key: {n: t.model_dump() for n, t in proof.tallies.items()} for key, proof in proofs.items()},
            "without_patient": no_patient,
            "titles_withheld": {key: texts for key, texts in titles.items() if texts},
        }
        show_json(result)
    else:
        show([_baselines(proofs), ""] if proofs else [])
        show((plain(f"Cannot run {problem}", "red") for problem in unreadable), wrap=False)
        show((plain(flaw.message, "red") for flaw in flaws), wrap=False)
        show((plain(f"Warning: {warning.message}", "yellow") for warning in warnings), wrap=False)
        show((plain(f"{key}: has no patient script, so it runs without a patient") for key in no_patient), wrap=False)
        split = ", ".join(f"{competency} {items[competency]:,}" for competency in COMPETENCIES)
        show([plain(f"{len(found.cases):,} of {total:,} cases can be run, with {items.total():,} items ({split}).")])
        if proofs:
            show([plain(f"{passed} of the {len(proofs)} in YAML pass every check. No check reads the medicine.")])
        if titled := sum(map(bool, titles.values())):
            show([plain(f"A title is withheld from the clinician in {titled:,} of them; --json lists each.", "dim")])
    raise typer.Exit(1 if unreadable or flaws else 0)
