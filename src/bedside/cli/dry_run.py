"""What `run --dry-run` shows."""

from bedside.api.planning import RunPlan
from bedside.cli.terminal import show, tell
from bedside.core.errors import InputError
from bedside.core.roles import name_shown
from bedside.core.words import counted
from bedside.metrics.statistics.resampling import FEWEST_CASES
from bedside.reporting.layout import TextTable, plain
from bedside.runner.budgets import CHARACTERS_A_TOKEN
from bedside.runner.estimate import TURN_CHARACTERS, TYPICAL_TURNS, Estimate, estimate
from bedside.runner.role_models import RoleModels


def _cells(parts: list[Estimate]) -> list[str]:
    known = [each.price for each in parts if each.price is not None]
    price = f"${sum(known):,.2f}"
    if len(known) < len(parts):
        price = f"{price} + unknown" if known else "unknown"
    sums = (sum(getattr(each, name) for each in parts) for name in ("calls", "input_tokens", "output_tokens"))
    return [*(f"{value:,}" for value in sums), price]


def _table(estimates: dict[tuple[str, str], Estimate]) -> TextTable:
    rows = [[name_shown(role), model, *_cells([each])] for (role, model), each in estimates.items()]
    total = [plain(cell, "bold") for cell in ["total", "", *_cells(list(estimates.values()))]]
    return TextTable(["Role", "Model", "Calls", "Tokens in", "Tokens out", "Price"], [*rows, total])


def _show_account(url: str) -> None:
    from bedside.api.entering import reach  # few runs need the held-out client

    _, account = reach(url)
    lines = [
        f"Suite {account.suite.hash}, of {account.suite.encounters:,} encounters.",
        f"{account.entrant} has {account.submissions_left:,} submissions left and {len(account.unfinished):,} open.",
        f"One that is left alone for {account.idle_hours:g} hours is scored as it stands. This has started none.",
    ]
    show(map(plain, lines), wrap=False)


def show_plan(planned: RunPlan) -> None:
    """Prints what a run would play and what it might cost, or an entrant's account on a held-out server."""
    if planned.server:
        _show_account(planned.server)
        return
    config, settings, found = planned.config, planned.settings, planned.found
    cases, manner = found.cases, ", ".join(filter(None, [*settings.manner, str(settings.condition)]))
    plan = (
        f"{counted(len(cases) * settings.repeats, 'encounter')} of {settings.clinician}"
        f"{f' ({manner})' if manner else ''} on {counted(len(cases), 'case')} with"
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
    if (sources := len({case.source_case for case in cases})) < FEWEST_CASES:
        tell(
            f"Warning: to tell two models apart takes {FEWEST_CASES} source cases, and this run has {sources}. Twins"
            " count as one, and repeats do not count.",
            "yellow",
        )
    try:
        RoleModels(config).to_play(settings, cases)
    except InputError as error:  # a plan is often made on a machine that has no keys
        tell(f"This run could not start here: {error}", "yellow")
