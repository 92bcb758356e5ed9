"""What `run --dry-run` shows."""

from rich.table import Table

from bedside.cli.terminal import show, tell
from bedside.core.errors import InputError
from bedside.formats.loading import LoadedCases
from bedside.reporting.layout import new_table, plain
from bedside.runner.budgets import CHARACTERS_A_TOKEN
from bedside.runner.config import Config
from bedside.runner.estimate import TURN_CHARACTERS, TYPICAL_TURNS, Estimate, estimate
from bedside.runner.role_models import RoleModels
from bedside.storage.records import RunSettings


def _table(estimates: dict[tuple[str, str], Estimate]) -> Table:
    def cells(parts: list[Estimate]) -> list[str]:
        known = [each.price for each in parts if each.price is not None]
        price = f"${sum(known):,.2f}" + " + unknown" * (len(known) < len(parts)) if known or not parts else "unknown"
        sums = (sum(getattr(each, name) for each in parts) for name in ("calls", "input_tokens", "output_tokens"))
        return [*(f"{value:,}" for value in sums), price]

    table = new_table("Role", "Model", "Calls", "Tokens in", "Tokens out", "Price")
    for (role, model), each in estimates.items():
        table.add_row(*map(plain, [role, model, *cells([each])]))
    table.add_row(*(plain(cell, "bold") for cell in ["total", "", *cells(list(estimates.values()))]))
    return table


def show_plan(config: Config, settings: RunSettings, found: LoadedCases) -> None:
    cases, manner = found.cases, ", ".join(settings.manner)
    plan = (
        f"{len(cases) * settings.repeats:,} encounters of {settings.clinician}"
        f"{f' ({manner})' if manner else ''} on {len(cases):,} cases with"
        f" {sum(len(case.rubric) for case in cases):,} rubric items; {len(found.skipped):,} skipped."
        f" Judge: {settings.panel or 'none, so items without a rule stay ungraded'}."
    )
    limit = f"its limit of {settings.max_turns} turns" if settings.max_turns else "its case's limit"
    method = (
        f"\nA rough estimate: {TURN_CHARACTERS} characters for each turn and answer, {CHARACTERS_A_TOKEN} to a token,"
        " and list prices with no discount for caching. Reasoning tokens and retries are left out, and can multiply"
        " it. Nothing was called or written."
    )
    show(
        [
            plain(plan),
            plain(f"\nIf an encounter takes up to {TYPICAL_TURNS} turns:"),
            _table(estimate(config, settings, cases, at_limit=False)),
            plain(f"\nIf each runs to {limit}:"),
            _table(estimate(config, settings, cases, at_limit=True)),
            plain(method, "dim"),
        ]
    )
    try:
        RoleModels(config).to_play(settings, cases)
    except InputError as error:  # a plan is often made on a machine that has no keys
        tell(f"This run could not start here: {error}", "yellow")
