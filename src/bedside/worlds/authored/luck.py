"""Chance, drawn from the seed and from what is at stake, and so never from what the clinician did first."""

import hashlib
from typing import NamedTuple


class Luck(NamedTuple):
    case: str
    seed: int

    def strikes(self, matter: str, chance: float) -> bool:
        drawn = hashlib.sha256(f"{self.seed}\n{self.case}\n{matter}".encode()).digest()[:6]
        return int.from_bytes(drawn) < chance * 2.0**48
