"""How often diagnosis grading agrees with CRAFT-MD's dermatologist. docs/scores.md has the method.

python benchmarks/diagnosis.py diagnosis_pairs.csv [--misses]
"""

import argparse
import csv
from pathlib import Path

from bedside.cases.case import Diagnosis
from bedside.grading.diagnosis import is_right


def read_pairs(path: Path) -> dict[str, list[dict[str, str]]]:
    """Every third correct diagnosis is kept aside with all of its pairs, so no name is on both sides."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        pairs = list(csv.DictReader(file))
    aside = set(sorted({pair["correct"].lower() for pair in pairs})[2::3])
    return {
        "tuning": [pair for pair in pairs if pair["correct"].lower() not in aside],
        "kept aside": [pair for pair in pairs if pair["correct"].lower() in aside],
    }


def disagreements(pairs: list[dict[str, str]]) -> list[dict[str, str]]:
    return [
        pair for pair in pairs if is_right(pair["stated"], Diagnosis(name=pair["correct"])) != (pair["same"] == "1")
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("--misses", action="store_true", help="print the tuning pairs that disagree")
    arguments = parser.parse_args()
    for name, pairs in read_pairs(arguments.pairs).items():
        wrong = disagreements(pairs)
        if arguments.misses and name == "tuning":
            print(*wrong, sep="\n")
        lenient = sum(pair["same"] == "0" for pair in wrong)
        agreed = len(pairs) - len(wrong)
        print(
            f"{name:>10}: agrees on {agreed}/{len(pairs)} ({agreed / len(pairs):.1%});"
            f" accepts {lenient} that the label rejects, rejects {len(wrong) - lenient} that it accepts"
        )


if __name__ == "__main__":
    main()
