"""The leaderboard page. It is made from what the API gives to anyone, and so can show no more."""

import re
from collections import Counter
from collections.abc import Iterator

from bedside.metrics.scorecard import Scorecard
from bedside.reporting.html import page
from bedside.reporting.layout import NONE, TextTable, decimal
from bedside.reporting.pass_cells import passed_cell
from bedside.reporting.tables import cost_cell, diagnoses_cell, harms_cell, micro_cell
from bedside.servers.heldout.messages import Leaderboard, LeaderboardEntry, SuiteTerms

STAGES = {"open": "being played", "grading": "being graded", "delayed": "being graded", "void": "voided by the owner"}
_BEFORE_COUNTS = re.compile(r" (?=[\d,]+/|n=|\()")


def _score(card: Scorecard) -> float:
    bounds = (card if card.judges else card.figures.rules).micro_bounds
    return bounds[0] if bounds else 0


def _cells(card: Scorecard) -> dict[str, str]:
    figures, care = card.figures, card.care
    cells = {
        "All items": micro_cell(card) if card.judges else NONE,
        "Rule items": micro_cell(figures.rules),
        "Passed": passed_cell(figures.passing),
        "Diagnosis right": diagnoses_cell(figures),
        "Patients harmed": harms_cell(figures),
        "Mean cost of care": cost_cell(figures),
        "FCC": f"{decimal(care.fcc, care.fcc_ci95)} n={care.episodes}" if care and care.fcc is not None else NONE,
        "Broken off": f"{figures.broken_off}/{card.encounters}",
    }
    return {name: _BEFORE_COUNTS.sub("\n", cell, count=1) for name, cell in cells.items()}


def _grids(listed: list[LeaderboardEntry]) -> Iterator[TextTable]:
    totals, so_far = Counter(each.entrant for each in listed), Counter[str]()
    scored, unscored = [], []
    for each in listed:
        so_far[each.entrant] += 1
        attempt = f"{so_far[each.entrant]} of {totals[each.entrant]}\n{each.started:%Y-%m-%d}"
        who = {"Model": each.label, "Entrant": each.entrant, "Attempt": attempt}
        if each.scores:
            scored.append((_score(each.scores), who | _cells(each.scores)))
        else:
            unscored.append(who | {"State": STAGES[each.stage]})
    best_first = [row for _, row in sorted(scored, key=lambda pair: -pair[0])]
    for title, rows in ("", best_first), ("Not scored", unscored):
        if rows:
            yield TextTable(list(rows[0]), [list(row.values()) for row in rows], title).without_empty_columns()


def _conditions(terms: SuiteTerms, listed: list[LeaderboardEntry]) -> str:
    is_interpreted = any(each.scores and each.scores.phrases.total for each in listed)
    parts = [
        f"{terms.encounters:,} encounter{'s' if terms.encounters > 1 else ''}",
        f"judged by {' + '.join(terms.judges)}" if terms.judges else "graded by rules alone",
        terms.simulators and f"simulated by {', '.join(dict.fromkeys(terms.simulators.values()))}",
        "matcher" not in terms.simulators and is_interpreted and "approximate, as no model interprets the turns",
        terms.max_turns and f"at most {terms.max_turns} turns",
    ]
    return ", ".join(str(part) for part in parts if part) + "."


def board_page(board: Leaderboard) -> str:
    """Returns the leaderboard's HTML."""
    suites = []
    for terms in board.suites:
        listed = [each for each in board.submissions if each.suite == terms.hash]
        suites.append((terms, _conditions(terms, listed), list(_grids(listed))))
    return page("leaderboard", suites=suites)
