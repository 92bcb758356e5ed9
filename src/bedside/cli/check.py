import json
from collections import Counter
from typing import Annotated

import typer

from bedside.analysis.layout import plain
from bedside.cases.case import COMPETENCIES
from bedside.cases.loading import collect
from bedside.cases.narrated import NarratedCase
from bedside.cli.terminal import CasePaths, ConfigFile, Manifest, Rubrics, show
from bedside.runs.config import read_config


def check(
    cases: CasePaths = None,
    rubrics: Rubrics = None,
    manifest: Manifest = None,
    config_file: ConfigFile = None,
    as_json: Annotated[bool, typer.Option("--json", help="For a program to read.")] = False,
) -> None:
    """Say which cases can be run, and why the others cannot. No model is called."""
    found = collect(cases or [], rubrics or read_config(config_file).rubrics, manifest)
    problems = [*found.broken, *found.skipped]
    items = Counter(item.competency for case in found.cases for item in case.rubric)
    narrated = [case for case in found.cases if isinstance(case, NarratedCase)]
    no_patient = [case.id for case in narrated if not case.script]
    titles = {case.id: [text for kind, text in case.withheld if kind == "title"] for case in narrated}
    total = len(found.cases) + len(problems)
    if as_json:
        result = {
            "cases": total,
            "runnable": len(found.cases),
            "items": items.total(),
            "items_by_competency": {competency: items[competency] for competency in COMPETENCIES},
            "specialties": sorted({case.specialty for case in found.cases if case.specialty}),
            "problems": [{"case": each.where, "severity": "error", "message": each.message} for each in problems],
            "without_patient": no_patient,
            "titles_withheld": {key: texts for key, texts in titles.items() if texts},
        }
        print(json.dumps(result, indent=2))
    else:
        show((plain(f"Cannot run {problem}", "red") for problem in problems), wrap=False)
        show((plain(f"{key}: has no patient script, so it runs without a patient") for key in no_patient), wrap=False)
        split = ", ".join(f"{competency} {items[competency]:,}" for competency in COMPETENCIES)
        show([plain(f"{len(found.cases):,} of {total:,} cases can be run, with {items.total():,} items ({split}).")])
        if titled := sum(map(bool, titles.values())):
            show([plain(f"A title is withheld from the clinician in {titled:,} of them; --json lists each.", "dim")])
    raise typer.Exit(1 if problems else 0)
