"""Everything that `bedside check` tries on a case written in YAML."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle

from bedside.authoring.logic import LogicChecker
from bedside.authoring.trials import (
    BaselineScore,
    BaselineTrial,
    reference_problems,
    shotgun_problems,
    silence_problems,
)
from bedside.authoring.wordings import WordingChecker
from bedside.cases.authored import AuthoredCase
from bedside.cases.variation import extremes, names_in, rows_of
from bedside.clinicians.baselines import reference, shotgun, silent
from bedside.core.conditions import FieldPath
from bedside.core.documents import FieldProblem
from bedside.core.fields import did_you_mean
from bedside.formats.loading import LoadedCases
from bedside.formats.reader import LoadProblem
from bedside.grading.giveaways import giveaways
from bedside.simulation.encounter import Encounter
from bedside.simulation.interpreted import offline_interpreter

EPISODE_SEEDS = 4
TWIN_SEEDS = 8
LONGEST_VALUE_SHOWN = 30


@dataclass
class CheckResult:
    """What checking one case found: its errors, and each baseline's score."""

    errors: dict[FieldProblem, str] = field(default_factory=dict)
    """Each problem, with the seed or choices on which it first showed if that matters."""
    tallies: dict[str, BaselineScore] = field(default_factory=dict)

    def note(self, problems: Iterator[FieldProblem], occasion: str = "") -> None:
        """Records problems, each with the first `occasion`, such as a variant, on which it was seen."""
        for problem in problems:
            self.errors.setdefault(problem, occasion)


def _variants(case: AuthoredCase) -> list[tuple[AuthoredCase, str]]:
    def shown(values: dict[str, str]) -> str:
        return ", ".join(f"{name} {value[:LONGEST_VALUE_SHOWN]}" for name, value in values.items())

    return [(case.drawn(draw), shown(draw.values)) for draw in extremes(case.vary)] if case.vary else [(case, "")]


def _unplayed(case: AuthoredCase) -> Iterator[FieldProblem]:
    interpreter = offline_interpreter(case)
    yield from LogicChecker(case, interpreter.finding_index).problems()
    yield from WordingChecker(case, interpreter).problems()
    yield from giveaways(case)


async def prove(case: AuthoredCase, found: LoadedCases) -> CheckResult:
    """Tries every check on one case. `found` holds its twin, if it has one."""
    proof, variants = CheckResult(), _variants(case)
    for index, (variant, values) in enumerate(variants):
        proof.note(_unplayed(variant), values if index else "")

    seeds = range(max(len(variants), EPISODE_SEEDS if case.episode else 1) if case.reference else 0)
    for seed, (variant, values) in zip(seeds, cycle(variants)):
        trial = await BaselineTrial.of(variant, reference(variant), seed)
        proof.tallies.setdefault("reference", trial.tally)
        occasion = ", ".join(filter(None, [f"seed {seed}" if case.episode else "", values]))
        proof.note(reference_problems(trial), occasion if seed else "")
    if not case.reference and (case.harms or any(item.when for item in case.rubric)):
        proof.errors[("reference",), "is missing, so nothing shows that good care earns the rules"] = ""

    first = variants[0][0]
    for name, baseline, faults in ("silent", silent, silence_problems), ("shotgun", shotgun, shotgun_problems):
        trial = await BaselineTrial.of(first, baseline(first))
        proof.tallies[name] = trial.tally
        proof.note(faults(trial))
    if case.twin and (fault := await _twin_fault(case, found)):
        proof.errors[fault] = ""
    return proof


def _shows_at_once(case: AuthoredCase, key: str) -> bool:
    used = {name for path, text in case.slots if path in (("briefing",), ("opening",)) for name in names_in(text)}
    return bool(used & rows_of(key, case.vary[key])[0].keys())


async def _twin_fault(case: AuthoredCase, found: LoadedCases) -> FieldProblem | None:
    path: FieldPath = ("twin",)
    if not isinstance(twin := found.twin_of(case), AuthoredCase):
        return path, f"{case.twin!r} is not a case that could be read{did_you_mean(case.twin or '', found.documents)}"
    if twin.twin != case.id:
        return path, f"{twin.id} should have twin: {case.id}"
    if unlike := [name for name in case.vary if _shows_at_once(case, name) and case.vary[name] != twin.vary.get(name)]:
        return path, f"does not open as {twin.id} does, as vary.{unlike[0]} differs"
    for seed in range(TWIN_SEEDS if case.vary or twin.vary else 1):
        mine, theirs = [(await Encounter(each, seed=seed).reset()).text.splitlines() for each in (case, twin)]
        if mine != theirs:
            line = next(a or b for a, b in zip([*mine, ""], [*theirs, ""], strict=False) if a != b)
            return path, f"does not open as {twin.id} does; with seed {seed} they part at {line[:80]!r}"
    trial = await BaselineTrial.of(case.variant(0), reference(twin.variant(0)))
    missed = (case.rubric[item] for item in trial.items("not_met"))
    if not trial.grade.harms and not any(item.decisive and item.when and not item.when.diagnosed for item in missed):
        return path, f"the care in {twin.id}'s reference path is right here too, so the twins need not be told apart"
    return None


def proofs_of(found: LoadedCases) -> Iterator[tuple[str, CheckResult]]:
    """Checks each case that is in Bedside's own format, and yields its id and its result."""
    for key, case in found.written.items():
        yield key, asyncio.run(prove(case, found))


def flaws_in(found: LoadedCases, proofs: dict[str, CheckResult]) -> Iterator[LoadProblem]:
    """Yields the errors in check results as messages that name the file, line and field."""
    for key, proof in proofs.items():
        for (path, message), occasion in proof.errors.items():
            text = f"{message} (with {occasion})" if occasion else message
            yield LoadProblem(key, found.documents[key].located(path, text))
