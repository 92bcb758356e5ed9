"""Chance, drawn from the seed and from what is at stake, and so never from what the clinician did first."""

import hashlib
from typing import NamedTuple


class SeededRandom(NamedTuple):
    case: str
    seed: int

    def strikes(self, matter: str, chance: float) -> bool:
        return self._drawn(matter) < chance

    def picks(self, matter: str, count: int) -> int:
        return int(self._drawn(matter) * count)

    def _drawn(self, matter: str) -> float:
        return int.from_bytes(hashlib.sha256(f"{self.seed}\n{self.case}\n{matter}".encode()).digest()[:6]) / 2.0**48
