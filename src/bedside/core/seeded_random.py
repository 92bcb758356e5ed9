"""Chance, drawn from the seed and from what is at stake, and so never from what the clinician did first."""

import hashlib
from typing import NamedTuple


class SeededRandom(NamedTuple):
    """The source of chance for one case at one seed. The same `matter` always gives the same draw."""

    case: str
    seed: int

    def happens(self, matter: str, chance: float) -> bool:
        """Returns whether something that has this chance happens."""
        return self._drawn(matter) < chance

    def picks(self, matter: str, count: int) -> int:
        """Returns a whole number from 0 to `count` - 1."""
        return int(self._drawn(matter) * count)

    def between(self, matter: str, low: float, high: float) -> float:
        """Returns a number from `low` to `high`."""
        return low + self._drawn(matter) * (high - low)

    def _drawn(self, matter: str) -> float:
        return int.from_bytes(hashlib.sha256(f"{self.seed}\n{self.case}\n{matter}".encode()).digest()[:6]) / 2.0**48
