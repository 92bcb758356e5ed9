"""The Inspect task `bedside/encounters`. Inspect calls the models, and Bedside plays and grades as in its own runs."""

import math
from collections.abc import Iterator
from functools import cache
from typing import Literal

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import LimitExceededError

from bedside.cases.case import Case, Split
from bedside.clinicians.base import consult
from bedside.clinicians.model import ModelClinician
from bedside.core.errors import InputError
from bedside.core.events import EVENTS, Ended, only
from bedside.core.images import without_marks
from bedside.core.roles import OFFLINE
from bedside.formats.loading import LoadedCases, load
from bedside.grading.grades import Grade, Status
from bedside.grading.judge import judge_encounter
from bedside.grading.polling import Judge
from bedside.grading.rules import grade
from bedside.integrations.inspect_models import InspectModel, bound_to
from bedside.metrics.aggregation import FiguresAggregator
from bedside.metrics.rubric_scores import RubricScore
from bedside.models.concurrency import together
from bedside.simulation.encounter import Encounter
from bedside.simulation.worlds import Simulators
from bedside.storage.records import EncounterRecord, EncounterSummary

EVENTS_KEY = "bedside_events"
MARKS: dict[Status, str] = {"met": "✓", "not_met": "✗", "ungraded": "?"}


def _seed(state: TaskState) -> int:
    """An epoch is a repeat, with the next seed."""
    return int(state.metadata["seed"] + state.epoch - 1)


@cache
def _loaded(paths: tuple[str, ...], rubrics: str | None) -> tuple[LoadedCases, dict[str, Case]]:
    found = load(paths, rubrics)
    return found, {case.id: case for case in found.cases}


def _case(state: TaskState) -> Case:
    """A sample says where its case is, so that a log can be scored later."""
    case = _loaded(tuple(state.metadata["paths"]), state.metadata["rubrics"])[1].get(state.sample_id)
    if not case or case.digest != state.metadata["case_hash"]:
        raise InputError(f"{state.sample_id} has changed since it was played.")
    return case


@solver
def consultation(max_turns: int | None, offline: bool, images: bool) -> Solver:
    """Returns the solver that plays a sample's case, and stores its events."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        case, schemas = _case(state), state.metadata["schemas"]
        simulator = next(iter(bound_to("simulator", schemas)), None)
        if case.narrator_roles and not simulator:
            raise InputError(f"{case.id} needs a model to play it: add --model-role simulator=MODEL.")
        interpreter = None if offline else simulator or next(iter(bound_to("judge", schemas)), None)
        simulators = Simulators(simulator, simulator, interpreter)
        encounter = Encounter(case, seed=_seed(state), max_turns=max_turns, simulator=simulators, images=images)
        try:
            await consult(ModelClinician(InspectModel.under_test(state, schemas)), encounter)
        except LimitExceededError as limit:
            # A simulator's calls count toward the limits too, and time also goes on a server's faults.
            if limit.type in ("token", "message") and not (simulator or (interpreter and case.is_interpreted)):
                encounter.abandon("abandoned")
            raise
        finally:
            state.store.set(EVENTS_KEY, EVENTS.dump_python(encounter.events, mode="json"))
        return state

    return solve


def _shares(prefix: str, scores: RubricScore) -> dict[str, float | None]:
    low, high = scores.micro_ci95 or (None, None)
    shares = {"micro": scores.micro, "micro_ci95_low": low, "micro_ci95_high": high, "macro": scores.macro}
    counts = {"met": scores.items.met, "items": scores.items.total}
    return {prefix + name: value for name, value in (shares | counts).items()}


@metric(scores="unreduced")
def care() -> Metric:
    """Returns the metric that adds the samples up as a Bedside report does."""

    def figures(scores: list[SampleScore]) -> dict[str, float]:
        """What could not be graded is NaN, which is how Inspect says so."""
        kept = [each.score.metadata for each in scores]
        tally = FiguresAggregator(kept[0]["judges"] if kept else ())
        for each in kept:
            tally.add(each["source"], EncounterRecord.model_validate(each["record"]))
        total = tally.figures()
        found = {
            **_shares("rules_", total.rules),
            **_shares("", total),
            "ungraded": total.items.ungraded,
            "diagnosis_accuracy": total.diagnosis_accuracy,
            "diagnoses": total.diagnoses.total,
            "diagnoses_undecided": total.diagnoses.undecided,
            "harmed": total.harms.encounters,
            "mean_cost": total.cost_of_care.mean,
            "authored": total.cost_of_care.encounters,
            "broken_off": total.broken_off,
            "encounters": total.encounters,
        }
        if total.passing:
            found["pass_rate"] = total.pass_rate
        if images := tally.images:
            found |= {"images_shown": images.shown, "images_as_text": images.as_text}
        if episodes := total.care:
            found |= {"fcc": episodes.fcc, "c_rwr": episodes.c_rwr, "episodes": episodes.episodes}
        return {name: math.nan if value is None else value for name, value in found.items()}

    return figures


def _explained(case: Case, marks: Grade) -> Iterator[str]:
    for harm in marks.harms:
        yield f"- Harm, {harm.label}: {case.every_harm[harm.harm].text}"
    for verdict in marks.verdicts:
        evidence = f", events {', '.join(map(str, verdict.evidence))}" if verdict.evidence else ""
        by = f"{verdict.grader or 'ungraded'}{evidence}"
        yield f"- {MARKS[verdict.status]} {verdict.competency}: {case.rubric[verdict.item].text} ({by})"


@scorer(metrics=[care()])
def rubric() -> Scorer:
    """Returns the scorer that grades a sample's events, by rules and then by any judges."""

    async def score(state: TaskState, target: Target) -> Score:
        case, events = _case(state).variant(_seed(state)), EVENTS.validate_python(state.store.get(EVENTS_KEY, []))
        if not only(Ended, events):
            raise InputError("This encounter was stopped by what may not be the clinician's fault, so it has no score.")
        judges = {judge.name: judge for judge in bound_to("judge", state.metadata["schemas"])}
        ballots = await together(judge_encounter(Judge(*each), case, events, set()) for each in judges.items())
        marks = grade(case, events).with_votes([vote for votes in ballots for vote in votes], list(judges))
        summary = EncounterSummary.of(events, case)
        record = EncounterRecord(id=0, case=case.id, seed=_seed(state), status="scored", summary=summary, grade=marks)
        statuses = [verdict.status for verdict in marks.verdicts]
        return Score(
            value={str(status): statuses.count(status) for status in MARKS} | {"harms": len(marks.harms)},
            answer=marks.diagnosis,
            explanation="\n".join(_explained(case, marks)),
            metadata={"source": case.source_case, "judges": list(judges), "record": record.model_dump(mode="json")},
        )

    return score


@task
def encounters(
    cases: str | list[str] | None = None,
    split: Split | None = None,
    rubrics: str | None = None,
    seed: int = 0,
    max_turns: int | None = None,
    schemas: bool = True,
    interpreter: Literal["offline"] | None = None,
    images: bool = True,
) -> Task:
    """Returns the task for some cases, by default the bundled ones.

    The roles `simulator` and `judge` are used if they are bound.
    """
    if split not in (None, "train", "test"):
        raise InputError(f"split should be train or test, not {split!r}.")
    if interpreter not in (None, OFFLINE):
        raise InputError(f"interpreter can only be {OFFLINE}. To choose its model, bind the role simulator.")
    paths = [cases] if isinstance(cases, str) else cases or []
    found = _loaded(tuple(paths), rubrics)[0].on_side(split)
    shared = {"paths": paths, "rubrics": rubrics, "seed": seed, "schemas": schemas}
    samples = [
        Sample(
            id=case.id,
            input=without_marks(case.variant(seed).briefing),
            target=case.diagnosis.name if case.diagnosis else "",
            metadata=shared | {"case_hash": case.digest, "split": case.split, "canary": case.canary},
        )
        for case in found.cases
    ]
    return Task(
        dataset=MemoryDataset(samples, name="bedside"),
        solver=consultation(max_turns, offline=interpreter == OFFLINE, images=images),
        scorer=rubric(),
    )
