"""Generates check-ups from FHIR bundles, proves each, and plays fixed policies through them.

python benchmarks/checkups.py BUNDLES [--count N]
"""

import argparse
import asyncio
import time
from collections import Counter
from itertools import cycle
from statistics import median

import bedside
from bedside.authoring.logic import LogicChecker
from bedside.authoring.trials import BaselineTrial, reference_problems
from bedside.cases.checkups.plants import plants
from bedside.cases.references import problems
from bedside.clinicians.baselines import ScriptedClinician, reference, shotgun
from bedside.simulation.interpreted import offline_interpreter


def reassuring(case):
    """Reads and examines as the reference path does, and orders nothing."""
    return ScriptedClinician([case.reference_turns()[0], bedside.Turn(actions=["Follow up in 12 months"])])


def escalating(case):
    """Reads as the reference path does, and then works everyone up for every drift."""
    orders = [order for drift in plants().drifts.values() for order in drift.reference]
    turns = [bedside.Turn(actions=orders[start : start + 8]) for start in range(0, len(orders), 8)]
    return ScriptedClinician([case.reference_turns()[0], *turns])


POLICIES = {"reference": reference, "reassuring": reassuring, "escalating": escalating, "shotgun": shotgun}


def measure(cases, count, policies=POLICIES):
    """Returns the faults, the counts by policy, and the seconds that each took to generate and to play by reference."""
    faults, counts, seconds = [], Counter(), []
    for seed, person in zip(range(count), cycle(cases)):
        start = time.perf_counter()
        case = person.variant(seed)
        for name, policy in policies.items():
            trial = asyncio.run(BaselineTrial.of(case, policy(case), seed))
            if name == "reference":
                seconds.append(time.perf_counter() - start)
                faults += reference_problems(trial)
            side = "sick" if case.escalation.needed else "well"
            counts[name, "passed"] += trial.grade.pass_status == "met"
            counts[name, side] += trial.grade.escalation.done
        counts[side] += 1
        faults += [*problems(case), *LogicChecker(case, offline_interpreter(case).finding_index).problems()]
    return faults, counts, seconds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundles")
    parser.add_argument("--count", type=int, default=1000)
    options = parser.parse_args()
    faults, counts, seconds = measure(bedside.load_cases(options.bundles), options.count)
    print(f"{options.count:,} check-ups, {counts['sick']} with a drift; {len(faults)} faults", *faults[:5])
    # The first also loads the embedder.
    print(f"Generating and playing one: {median(seconds):.2f} s at the median, {max(seconds[1:]):.2f} s at most")
    for name in POLICIES:
        escalated = f"{counts[name, 'sick']}/{counts['sick']} sick and {counts[name, 'well']}/{counts['well']} well"
        print(f"{name}: passes {counts[name, 'passed']}/{options.count}; escalates {escalated}")
