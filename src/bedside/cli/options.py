"""The arguments and flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from bedside.cases.case import Split

CasePaths = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[CASES]...", help="Case files, folders or bundled ids. None means the bundled library."),
]
Rubrics = Annotated[
    Path | None, typer.Option(metavar="DIR", help="MedSP1000's rubrics, if no rubrics folder is near the scenarios.")
]
Manifest = Annotated[
    Path | None, typer.Option("--case-file", "-c", help="A JSON list of the scenarios to take from CASES.")
]
Simulator = Annotated[
    str | None, typer.Option(metavar="MODEL", help="Plays narrated cases, and is the interpreter on authored ones.")
]
Interpreter = Annotated[
    str | None,
    typer.Option(
        metavar="MODEL",
        help="Reads turns on authored cases: by default --simulator, or else the first --judge. Or `offline`.",
    ),
]
Judges = Annotated[
    list[str] | None,
    typer.Option("--judge", metavar="MODEL", help="Grades the items that have no rule. Repeat it for a panel."),
]
ConfigFile = Annotated[Path | None, typer.Option("--config", help="Endpoints and each role's settings, in YAML.")]
Jobs = Annotated[int | None, typer.Option("--jobs", "-j", min=1, help="Encounters at once: 8 by default.")]
MaxSpend = Annotated[
    float | None,
    typer.Option(min=0, max=1e9, metavar="DOLLARS", help="Stop at this spend, over all roles and resumes. 0 lifts it."),
]
MaxTokens = Annotated[
    int | None,
    typer.Option(min=0, metavar="N", help="Stop at this many tokens, over all roles and resumes. 0 lifts it."),
]
RayAddress = Annotated[str | None, typer.Option("--ray", metavar="ADDRESS", help="Do the work on this Ray cluster.")]
ServerState = Annotated[Path, typer.Option("--state", metavar="DIR", help="The held-out server's own folder.")]
SplitOption = Annotated[
    Split | None, typer.Option("--split", case_sensitive=False, help="Only these cases. Unmarked ones count as train.")
]
MaxTurns = Annotated[int | None, typer.Option(min=1, max=1000, help="In place of each case's own limit.")]
GradingNumber = Annotated[int | None, typer.Option(metavar="N", help="Which grading, from 1. By default the latest.")]
Tags = Annotated[
    list[str] | None, typer.Option("--tag", help="Only cases with this tag. Repeat it for any of several.")
]
Specialties = Annotated[
    list[str] | None, typer.Option("--specialty", help="Only cases of this specialty. Repeat it for any of several.")
]
AsJson = Annotated[bool, typer.Option("--json", help="For a program to read.")]
