"""What the bundled reference paths earn in other words. docs/library.md has the method.

python benchmarks/rewordings.py tests/fixtures/reworded [--misses]
"""

import argparse
import asyncio
from pathlib import Path

import yaml

from bedside import Turn, load_cases
from bedside.authoring.trials import BaselineTrial, reference_problems
from bedside.clinicians.baselines import ScriptedClinician


def played(folder: Path) -> list[BaselineTrial]:
    """Each file is named for a case, and lists turns written for its variant at seed 0."""
    trials = []
    for file in sorted(folder.glob("*.yaml")):
        turns = [Turn(**turn) for turn in yaml.load(file.read_bytes(), yaml.CSafeLoader)]
        trials.append(asyncio.run(BaselineTrial.of(load_cases(file.stem)[0].variant(0), ScriptedClinician(turns))))
    return trials


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    trials = played(arguments.folder)
    for trial in trials if arguments.misses else ():
        for _, problem in reference_problems(trial):
            print(f"{trial.case.id}: {problem}")
    met, rules = sum(each.tally.met for each in trials), sum(each.tally.rules for each in trials)
    harmed = sum(bool(each.grade.harms) for each in trials)
    right = sum(bool(each.grade.diagnosis_right) for each in trials)
    print(f"rule items {met}/{rules} ({met / rules:.1%}); of {len(trials)} cases, {harmed} harmed, {right} diagnosed")


if __name__ == "__main__":
    main()
