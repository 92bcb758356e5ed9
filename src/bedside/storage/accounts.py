"""A run's budget, the price of each of its models, and what its journal adds up to."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel

from bedside.models.base import Tokens
from bedside.models.prices import PRICE, Price

ACCOUNTS = """
    CREATE TABLE budget (body TEXT NOT NULL);
    CREATE TABLE rates (model TEXT PRIMARY KEY, body TEXT NOT NULL);
"""
_TOKENS = {f"{kind}_tokens": f"json_extract(reply, '$.{kind}_tokens')" for kind in Tokens._fields}
_DOLLARS = "CASE count(dollars) WHEN count(*) THEN sum(dollars) END"
"""Unknown if the price of any row is."""
_SUMS = {
    "calls": {
        "calls": "count(*)",
        **{name: f"sum({count})" for name, count in _TOKENS.items()},
        "calls_without_usage": "count(*) - count(json_extract(reply, '$.input_tokens'))",
        **{finish: f"sum(json_extract(reply, '$.finish') IS '{finish}')" for finish in ("refused", "context_overflow")},
        "dollars": _DOLLARS,
    },
    "estimates": {
        "failed_attempts": "count(setback)",
        "estimated_tokens": "sum(input_tokens + output_tokens)",
        "dollars": _DOLLARS,
    },
}
"""By table, how each field of `Spend` is added up."""


class Spend(BaseModel):
    """The calls, tokens and dollars that some models took."""

    calls: int = 0
    input_tokens: int | None = None
    output_tokens: int | None = None
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None
    calls_without_usage: int = 0
    refused: int = 0
    context_overflow: int = 0
    failed_attempts: int = 0
    estimated_tokens: int = 0
    """For calls that the server did not count, and for failed attempts that it may have billed."""
    dollars: float | None = None
    """With the estimated tokens. None if a model has no known price."""

    @property
    def tokens(self) -> int:
        """The input, output and estimated tokens together."""
        return (self.input_tokens or 0) + (self.output_tokens or 0) + self.estimated_tokens

    @staticmethod
    def of_all(parts: Collection["Spend"]) -> "Spend":
        """Returns the sum of some spends. Its dollars are None if those of any part are."""
        known = {name: [getattr(part, name) for part in parts] for name in Spend.model_fields}
        sums = {name: sum(filter(None, values)) for name, values in known.items() if set(values) - {None}}
        return Spend.model_validate(sums | ({"dollars": None} if None in known["dollars"] else {}))


class Usage(Spend):
    """A run's whole spend, with each role's part and the failed attempts by cause."""

    by_role: dict[str, Spend]
    setbacks: dict[str, int]


class Budget(BaseModel):
    """The most that a run may spend. None or 0 is no limit."""

    dollars: float | None = None
    tokens: int | None = None


class SpendStore:
    """Reads and keeps what a run has spent, and may spend."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def budget(self) -> Budget:
        """The run's limits."""
        row = self._db.execute("SELECT body FROM budget").fetchone()
        return Budget.model_validate_json(row[0]) if row else Budget()

    def prices(self) -> dict[str, Price]:
        """The price of each model that has one, by its name."""
        return {model: PRICE.validate_json(body) for model, body in self._db.execute("SELECT * FROM rates")}

    def keep(self, budget: Budget, prices: Mapping[str, Price | None]) -> None:
        """Stores the limits and prices. A price that is new holds for the model's earlier calls too."""
        known = self.prices()
        with self._db:
            self._db.execute("DELETE FROM budget")
            self._db.execute("INSERT INTO budget VALUES (?)", (budget.model_dump_json(),))
            for model, price in prices.items():
                if price and price != known.get(model):
                    self._db.execute("INSERT OR REPLACE INTO rates VALUES (?, ?)", (model, price.model_dump_json()))
                    self._price_again(model, price)

    def models(self) -> list[str]:
        """Returns the names of the models that have been paid for."""
        query = "SELECT DISTINCT model FROM calls UNION SELECT model FROM estimates WHERE input_tokens"
        return [model for (model,) in self._db.execute(query)]

    def usage(self) -> Usage:
        """What all calls and failed attempts come to, in all and by role."""
        by_role = self._spend("role", "1")
        query = "SELECT setback, count(*) FROM estimates WHERE setback IS NOT NULL GROUP BY setback"
        return Usage(**dict(Spend.of_all(by_role.values())), by_role=by_role, setbacks=dict(self._db.execute(query)))

    def clinician_spend(self) -> dict[int, Spend]:
        """The clinician's own, by encounter."""
        return self._spend("encounter", "role = 'clinician'")

    def _price_again(self, model: str, price: Price) -> None:
        now = datetime.now(UTC)
        for table, counts in ("calls", ", ".join(_TOKENS.values())), ("estimates", "input_tokens, output_tokens"):
            rows = self._db.execute(f"SELECT rowid, {counts} FROM {table} WHERE model = ?", (model,)).fetchall()
            priced = ((price.of(Tokens(*(count or 0 for count in row)), now), key) for key, *row in rows)
            self._db.executemany(f"UPDATE {table} SET dollars = ? WHERE rowid = ?", priced)

    def _spend(self, by: str, test: str) -> dict[Any, Spend]:
        parts = defaultdict(list)
        for table, sums in _SUMS.items():
            query = f"SELECT {by}, {', '.join(sums.values())} FROM {table} WHERE {test} GROUP BY {by}"
            for key, *row in self._db.execute(query):
                parts[key].append(Spend(**dict(zip(sums, row, strict=True))))
        return {key: Spend.of_all(some) for key, some in parts.items()}
