"""A run's budget, the prices that it was begun at, and what its journal adds up to."""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from bedside.runs.meter import Budget
from bedside.runs.prices import Rates
from bedside.runs.records import Spend, Usage

_OF_CALLS = {
    "calls": "count(*)",
    **{f"{kind}_tokens": f"sum(json_extract(reply, '$.{kind}_tokens'))" for kind in ("input", "output", "cached")},
    "calls_without_usage": "count(*) - count(json_extract(reply, '$.input_tokens'))",
    **{finish: f"sum(json_extract(reply, '$.finish') = '{finish}')" for finish in ("refused", "context_overflow")},
}


class Accounts:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def budget(self) -> Budget:
        row = self._db.execute("SELECT body FROM budget").fetchone()
        return Budget.model_validate_json(row[0]) if row else Budget()

    def rates(self) -> dict[str, Rates]:
        return {model: Rates.model_validate_json(body) for model, body in self._db.execute("SELECT * FROM rates")}

    def keep(self, budget: Budget, rates: Mapping[str, Rates | None]) -> None:
        with self._db:
            self._db.execute("DELETE FROM budget")
            self._db.execute("INSERT INTO budget VALUES (?)", (budget.model_dump_json(),))
            rows = [(model, each.model_dump_json()) for model, each in rates.items() if each]
            self._db.executemany("INSERT OR REPLACE INTO rates VALUES (?, ?)", rows)

    def models(self) -> list[str]:
        """Those that have been paid for."""
        query = "SELECT DISTINCT model FROM calls UNION SELECT model FROM estimates WHERE input_tokens"
        return [model for (model,) in self._db.execute(query)]

    def usage(self) -> Usage:
        by_role = self._spend("role", "1")
        query = "SELECT setback, count(*) FROM estimates WHERE setback IS NOT NULL GROUP BY setback"
        return Usage(**dict(Spend.of_all(by_role.values())), by_role=by_role, setbacks=dict(self._db.execute(query)))

    def clinician_spend(self) -> dict[int, Spend]:
        return self._spend("encounter", "role = 'clinician'")

    def _spend(self, by: str, test: str) -> dict[Any, Spend]:
        rates, parts, grouped = self.rates(), defaultdict(list), f"WHERE {test} GROUP BY {by}, model"

        def dollars(model: str, *tokens: int | None) -> float | None:
            return rates[model].of(*(each or 0 for each in tokens)) if model in rates else None if any(tokens) else 0

        for key, model, *row in self._db.execute(
            f"SELECT {by}, model, {', '.join(_OF_CALLS.values())} FROM calls {grouped}"
        ):
            counted = dict(zip(_OF_CALLS, row, strict=True))
            parts[key].append(Spend(**counted, dollars=dollars(model, *row[1:4]) if model in rates else None))
        sums = "count(setback), sum(input_tokens), sum(output_tokens)"
        for key, model, failed, read, written in self._db.execute(
            f"SELECT {by}, model, {sums} FROM estimates {grouped}"
        ):
            parts[key].append(
                Spend(failed_attempts=failed, estimated_tokens=read + written, dollars=dollars(model, read, written))
            )
        return {key: Spend.of_all(some) for key, some in parts.items()}
