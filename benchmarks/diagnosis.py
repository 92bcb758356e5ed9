"""How often diagnosis grading agrees with CRAFT-MD's dermatologist. docs/scores.md has the method.

python benchmarks/diagnosis.py diagnosis_pairs.csv [--misses]
"""

import argparse
import csv
from pathlib import Path
from typing import NamedTuple

from bedside.cases.case import Diagnosis
from bedside.grading.diagnosis import is_right


class Pair(NamedTuple):
    stated: str
    correct: str
    same: bool

    @property
    def agrees(self) -> bool:
        return is_right(self.stated, Diagnosis(name=self.correct)) == self.same

    @property
    def is_accepted_hedge(self) -> bool:
        """The label accepts a list, which Bedside rejects although it would accept one entry alone."""
        entries = self.stated.split(",")
        alone = any(is_right(entry, Diagnosis(name=self.correct)) for entry in entries)
        return self.same and len(entries) > 1 and alone and not self.agrees


def read_pairs(path: Path) -> dict[str, list[Pair]]:
    """Every third correct diagnosis is kept aside with all of its pairs, so no name is on both sides."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        pairs = [Pair(row["stated"], row["correct"], row["same"] == "1") for row in csv.DictReader(file)]
    aside = set(sorted({pair.correct.lower() for pair in pairs})[2::3])
    return {
        "tuning": [pair for pair in pairs if pair.correct.lower() not in aside],
        "kept aside": [pair for pair in pairs if pair.correct.lower() in aside],
    }


def agreement(pairs: list[Pair]) -> str:
    agreed = sum(pair.agrees for pair in pairs)
    return f"{agreed}/{len(pairs)} ({agreed / len(pairs):.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("--misses", action="store_true", help="print the tuning pairs that disagree")
    arguments = parser.parse_args()
    for name, pairs in read_pairs(arguments.pairs).items():
        wrong = [pair for pair in pairs if not pair.agrees]
        if arguments.misses and name == "tuning":
            print(*wrong, sep="\n")
        unhedged = [pair for pair in pairs if not pair.is_accepted_hedge]
        print(
            f"{name:>10}: agrees on {agreement(pairs)}, or {agreement(unhedged)} without the hedges that a label"
            f" accepts; {sum(not pair.same for pair in wrong)} of the disagreements are answers that Bedside accepts"
        )


if __name__ == "__main__":
    main()
