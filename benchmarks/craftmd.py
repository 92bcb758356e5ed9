"""CRAFT-MD's released scores, through Bedside's statistics. docs/statistics.md has the method.

python benchmarks/craftmd.py scores.csv
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

from bedside.metrics.statistics.intervals import SumsByCase
from bedside.metrics.statistics.ranking import Ranking

FORMATS = ("vignette", "multiturn")


def tallies_in(file: Path) -> dict[str, dict[str, dict[str, tuple[float, float]]]]:
    """By format, model and case. A trial scored -1 has no verdict, and is left out."""
    rows = defaultdict(list)
    with file.open(encoding="utf-8", newline="") as opened:
        for row in csv.DictReader(opened):
            for form in (form for form in FORMATS if float(row[form]) >= 0):
                rows[form, row["model"]].append((row["case"], float(row[form]), 1))
    return {
        form: {model: SumsByCase(own).by_case for (its, model), own in rows.items() if its == form} for form in FORMATS
    }


def ranked(tallies: dict[str, dict[str, tuple[float, float]]]) -> Ranking:
    shared = set.intersection(*map(set, tallies.values()))
    return Ranking({name: {case: own[case] for case in shared} for name, own in tallies.items()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scores", type=Path)
    tallies = tallies_in(parser.parse_args().scores)
    for form in FORMATS:
        for model, place in ranked(tallies[form]).places().items():
            low, high = place.ci95
            print(f"{form:10} {model:12} {place.score:.3f} [{low:.3f}, {high:.3f}] rank {place.rank} {place.rank_ci95}")
    for model in tallies[FORMATS[0]]:
        gap = ranked({form: tallies[form][model] for form in FORMATS}).difference(*FORMATS)
        print(f"gap        {model:12} {gap.difference:.3f} [{gap.ci95[0]:.3f}, {gap.ci95[1]:.3f}]")
