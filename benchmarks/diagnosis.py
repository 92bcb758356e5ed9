"""How often diagnosis grading agrees with CRAFT-MD's dermatologist. docs/scores.md has the method.

python benchmarks/diagnosis.py diagnosis_pairs.csv [--misses] [--judge MODEL [--config FILE]]
"""

import argparse
import asyncio
import csv
from pathlib import Path
from typing import NamedTuple

from bedside.cases.case import Diagnosis
from bedside.grading.diagnosis import decide
from bedside.grading.judge import judge_diagnosis
from bedside.grading.polling import Judge
from bedside.models.routing import open_model
from bedside.runner.config import read_config


class Pair(NamedTuple):
    stated: str
    correct: str
    same: bool

    @property
    def by_code(self) -> bool | None:
        return decide(self.stated, Diagnosis(name=self.correct))

    @property
    def is_accepted_hedge(self) -> bool:
        """Whether the label accepts a list, of which one entry alone is right."""
        entries = self.stated.split(",")
        return self.same and len(entries) > 1 and any(decide(entry, Diagnosis(name=self.correct)) for entry in entries)


def read_pairs(path: Path) -> dict[str, list[Pair]]:
    """Every third correct diagnosis is kept aside with all of its pairs, so no name is on both sides."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        pairs = [Pair(row["stated"], row["correct"], row["same"] == "1") for row in csv.DictReader(file)]
    aside = set(sorted({pair.correct.lower() for pair in pairs})[2::3])
    return {
        "tuning": [pair for pair in pairs if pair.correct.lower() not in aside],
        "kept aside": [pair for pair in pairs if pair.correct.lower() in aside],
    }


async def with_judge(pairs: list[Pair], name: str, config: Path | None) -> list[bool | None]:
    """Each pair's mark as a run would give it: by code if that can decide, and otherwise by the judge."""
    judge = Judge(name, model := open_model(name, read_config(config).endpoints))

    async def mark(pair: Pair) -> bool | None:
        if pair.by_code is not None:
            return pair.by_code
        return (await judge_diagnosis(judge, pair.stated, Diagnosis(name=pair.correct)))[0].holds

    try:
        return await asyncio.gather(*map(mark, pairs))
    finally:
        await model.close()


def share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / whole:.1%})" if whole else "0/0"


def summary(pairs: list[Pair], marks: list[bool | None]) -> str:
    decided = [(pair, mark) for pair, mark in zip(pairs, marks, strict=True) if mark is not None]
    agreed = sum(mark == pair.same for pair, mark in decided)
    hedges = sum(pair.is_accepted_hedge and not mark for pair, mark in decided)
    accepted = sum(mark and not pair.same for pair, mark in decided)
    return (
        f"decides {share(len(decided), len(pairs))}, and agrees on {share(agreed, len(decided))}, or"
        f" {share(agreed, len(decided) - hedges)} without the hedges that a label accepts; {accepted} of the"
        " disagreements are answers that Bedside accepts"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("--misses", action="store_true", help="print the tuning pairs that disagree")
    parser.add_argument("--judge", metavar="MODEL", help="have this model decide what code cannot")
    parser.add_argument("--config", type=Path, metavar="FILE", help="for the judge's endpoint")
    arguments = parser.parse_args()
    for name, pairs in read_pairs(arguments.pairs).items():
        marks = [pair.by_code for pair in pairs]
        if arguments.judge:
            marks = asyncio.run(with_judge(pairs, arguments.judge, arguments.config))
        if arguments.misses and name == "tuning":
            print(*(pair for pair, mark in zip(pairs, marks, strict=True) if mark is (not pair.same)), sep="\n")
        print(f"{name:>10}: {summary(pairs, marks)}")


if __name__ == "__main__":
    main()
