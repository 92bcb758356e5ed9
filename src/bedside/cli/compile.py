"""`bedside compile`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from bedside.api.compiling import CompileOutcome, compile_cases, estimate_compiling, target_files
from bedside.api.options import ExecutionOptions
from bedside.api.selecting import select_cases
from bedside.authoring.compiling.drafting import ROUNDS
from bedside.cases.narrated import NarratedCase
from bedside.cli.options import ConfigFile, Manifest, MaxSpend, MaxTokens, Rubrics
from bedside.cli.stopping import telling_how_to_resume
from bedside.cli.terminal import show, tell, with_flags
from bedside.core.errors import InputError
from bedside.core.words import counted
from bedside.reporting.layout import dollars, plain
from bedside.runner.config import Config, read_config
from bedside.runner.role_models import one_model

LABELS = {"compiled": ("Compiled", "green"), "kept": ("Kept", ""), "failed": ("Not compiled", "red")}


def _show_plan(cases: list[NarratedCase], out: Path, config: Config, model: str) -> None:
    files = target_files(cases, out)
    wanted = [case for case in cases if not (files[case.id].exists() or case.contract)]
    guess = estimate_compiling(wanted, config, model)
    price = "at a price that is not known" if guess.price is None else f"for {dollars(guess.price)}"
    plan = (
        f"{model} would compile {len(wanted):,} of {counted(len(cases), 'case')} into {out}, in about {guess.calls:,}"
        f" calls with {guess.input_tokens:,} tokens in and {guess.output_tokens:,} out, {price}."
    )
    method = (
        "A rough estimate, for a draft, a review and two repairs of each, with no discount for caching. Reasoning"
        " tokens are left out, and can multiply it. Nothing was called or written."
    )
    show([plain(plan), plain(method, "dim")])


def _show_outcome(outcome: CompileOutcome) -> None:
    label, style = LABELS[outcome.kind]
    line = f"{label} {outcome.case}: {with_flags(outcome.message)}"
    if record := outcome.record:
        line += (
            f" ({len(record.supplied)} parts supplied; {len(record.unused)} of {len(record.passages)} passages unused)"
        )
    show([plain(line, style)], wrap=False)


def compile(
    cases: Annotated[
        list[Path],
        typer.Argument(metavar="CASES...", help="MedSP1000 scenarios, CRAFT-MD tables, or what `build` made."),
    ],
    model: Annotated[str | None, typer.Option(metavar="MODEL", help="A strong model, which writes each case.")] = None,
    out: Annotated[Path, typer.Option(help="The folder of cases. The same command resumes there.")] = Path("compiled"),
    rubrics: Rubrics = None,
    manifest: Manifest = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first N cases.")] = None,
    rounds: Annotated[int, typer.Option(min=0, max=50, help="How often a case's faults may be sent back.")] = ROUNDS,
    config_file: ConfigFile = None,
    jobs: Annotated[int | None, typer.Option("--jobs", "-j", min=1, help="Cases at once: 8 by default.")] = None,
    max_spend: MaxSpend = None,
    max_tokens: MaxTokens = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the likely cost, and stop.")] = False,
) -> None:
    """Turn narrated cases into authored ones, which code plays."""
    config = read_config(config_file)
    config.choose("builder", model)
    name = one_model(config, "builder", "Name the model that will compile the cases with --model MODEL.") or ""
    if holders := [path for path in cases if path.is_dir() and out.resolve().is_relative_to(path.resolve())]:
        raise InputError(
            f"{out} lies inside {holders[0]}, where each case would then be found twice. Choose another --out."
        )
    found = select_cases(cases, rubrics or config.rubrics, manifest)
    if not (narrated := [case for case in found.cases if isinstance(case, NarratedCase)]):
        raise InputError("Code plays these cases already, so there is nothing to compile.")
    if authored := len(found.cases) - len(narrated):
        tell(f"Left out {counted(authored, 'case')} that code plays already.")
    narrated = narrated[:limit]
    for case in narrated:
        for file in case.unread:
            tell(f"Warning: {case.id}/{file} is not text, and was not read.", "yellow")
    if dry_run:
        _show_plan(narrated, out, config, name)
        return

    counts: Counter[str] = Counter()

    def note(outcome: CompileOutcome) -> None:
        counts[outcome.kind] += 1
        _show_outcome(outcome)

    tell(f"Compiling {counted(len(narrated), 'case')} with {name} into {out}")
    options = ExecutionOptions.checked({"jobs": jobs, "max_spend": max_spend, "max_tokens": max_tokens})
    with telling_how_to_resume(needs_out=False):
        usage = compile_cases(narrated, out, config, name, rounds, options, note)
    price = "" if usage.dollars is None else f", {dollars(usage.dollars)}"
    skipped = f" Skipped, as they cannot be run: {len(found.skipped)}." if found.skipped else ""
    summary = (
        f"\nCompiled: {counts['compiled']}. Kept: {counts['kept']}. Not compiled: {counts['failed']}.{skipped}"
        f" This folder has taken {counted(usage.calls, 'call')} and {usage.tokens:,} tokens{price}."
    )
    if counts["compiled"]:
        summary += " Have a clinician read `supplied` and `unused` at the end of each case."
    show([plain(summary)])
    raise typer.Exit(1 if counts["failed"] or found.skipped else 0)
