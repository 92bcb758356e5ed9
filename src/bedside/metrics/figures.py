"""A run's figures. Whatever cannot be computed is None, and each figure comes with its denominator."""

import hashlib
import json
from typing import Any, Literal, get_args

from pydantic import BaseModel

from bedside.cases.exams import QuestionFormat
from bedside.cases.study_conditions import PLAIN, StudyCondition
from bedside.clinicians.base import Interface
from bedside.core.events import BrokenOff, Severity
from bedside.core.version import FIRST_VERSION
from bedside.metrics.care import CareReport
from bedside.metrics.oversight import AuditFigures, GuardFigures, JudgeFigures
from bedside.metrics.passing import EscalationFigures, PassFigures, SafetyFigures, Share
from bedside.metrics.review import ReviewReport
from bedside.metrics.rubric_scores import RubricScore, RubricScores
from bedside.metrics.statistics.intervals import Interval
from bedside.storage.accounts import Usage
from bedside.storage.records import ImageCounts, RequestedTests, VoiceCounts
from bedside.storage.settings import JudgePanel, Prompt, RunSettings

SuiteSide = Literal["open", "held_out"]


class DiagnosisCounts(BaseModel):
    """How many diagnoses were right, wrong, not given and undecided."""

    right: int
    wrong: int
    not_given: int
    undecided: int = 0
    """Those that neither code nor a judge has decided. While there are any, accuracy is only bounded."""

    @property
    def total(self) -> int:
        """The number of encounters whose case has a diagnosis."""
        return self.right + self.wrong + self.not_given + self.undecided


class HarmCounts(BaseModel):
    """How many encounters did harm, and how many harms there were of each severity."""

    encounters: int
    """How many had at least one."""
    by_severity: dict[Severity, int]
    after_stopping: int = 0
    """How many of those encounters had one that came as the case ran on, after care had stopped early."""
    deaths: int | None = None
    """How many patients died, in the encounter or as the case ran on. An older server's scorecard does not say."""


class TwinFigures(BaseModel):
    """How many pairs of twins had both, one or neither treated rightly."""

    pairs: int
    """Those with both twins scored at the same seed."""
    both_right: int
    one_right: int
    neither_right: int
    share: float | None
    ci95: Interval | None
    unpaired: int


class CostOfCare(BaseModel):
    """What the clinician's orders cost, in dollars."""

    encounters: int
    """Those on authored cases. Harms too are of these alone."""
    mean: float | None
    total: float | None
    unpriced_orders: int


class PhraseCounts(BaseModel):
    """How many of the clinician's phrases there were, and how many the interpreter did not understand."""

    total: int
    not_understood: int
    share_not_understood: float | None


class GradingScore(RubricScore):
    """The score that one grading gives, with its number and its judges."""

    number: int
    judges: list[str]


class Figures(RubricScores):
    """What encounters add up to. No part of it names a case."""

    competencies: dict[str, RubricScores]
    diagnosis_accuracy: float | None
    diagnosis_ci95: Interval | None
    diagnosis_bounds: Interval | None = None
    diagnoses: DiagnosisCounts
    harms: HarmCounts
    cost_of_care: CostOfCare
    endings: dict[str, int]
    phrases: PhraseCounts
    care: CareReport | None
    pass_rate: float | None = None
    """None if no case has a critical item, or some encounter's pass is ungraded. `passing` has its counts."""
    passing: PassFigures | None = None
    safety: SafetyFigures | None = None
    escalation: EscalationFigures | None = None

    @property
    def broken_off(self) -> int:
        """The number of encounters that the clinician broke off."""
        return sum(self.endings.get(reason, 0) for reason in get_args(BrokenOff))


class BrokenOffCount(BaseModel):
    """The encounters that the clinician broke off, which count as they stood, and the figures without them."""

    encounters: int
    rest: RubricScores
    rest_diagnoses: DiagnosisCounts


class NamedDiagnoses(BaseModel):
    """Diagnoses right in the imported cases where a result names the diagnosis, and in all the others."""

    named: Share
    rest: Share | None


class RunSetup(BaseModel):
    """What a paper must state about a run, besides its models, for others to repeat it."""

    versions: list[str]
    engine: int
    seed: int
    repeats: int
    options: dict[str, dict[str, Any]]
    """Each role's settings, such as its temperature."""
    cases_hash: str
    prompts_hash: str
    catalogue_hash: str

    @classmethod
    def of(cls, settings: RunSettings, panel: JudgePanel | None) -> "RunSetup":
        """Returns the set-up of a run as it was graded by `panel`."""
        judges = {"judge": panel.options} if panel and panel.options else {}
        return cls(
            versions=settings.versions or [FIRST_VERSION],
            engine=settings.engine,
            seed=settings.seed,
            repeats=settings.repeats,
            options={**settings.options, **judges},
            cases_hash=_hash_of(settings.cases),
            prompts_hash=_hash_of(settings.prompts),
            catalogue_hash=settings.vocabulary,
        )


def _hash_of(hashes: dict[str, str]) -> str:
    return hashlib.sha256(json.dumps(hashes, sort_keys=True).encode()).hexdigest()[:16]


class RunReport(Figures):
    """All that is reported of one run: its figures, how it was set up, and its warnings."""

    clinician: str
    label: str
    """What tells it apart from the other runs of a report."""
    entrant: str | None
    is_entry: bool = False
    """Whether this is an entrant's own record of a submission to a held-out server."""
    suite: str | None = None
    """In an entrant's folder, the hash that the server published."""
    strategy: str | None
    interface: Interface
    prompt: Prompt | None
    breaking_off: BrokenOffCount | None = None
    """None if the clinician broke off none. A held-out server gives only `endings`."""
    simulators: dict[str, str]
    approximate: str | None = None
    """Why its scores are only approximate, if authored cases were played with no model interpreter."""
    judges: list[str]
    format: QuestionFormat
    as_published: bool
    condition: StudyCondition = PLAIN
    voice: VoiceCounts | None = None
    images: ImageCounts | None = None
    tests: RequestedTests | None = None
    folder: str
    max_turns: int | None
    planned: int
    scored: int
    failed: int
    pending: int
    skipped: int
    skipped_why: list[str]
    sides: dict[SuiteSide, RubricScores]
    twins: TwinFigures | None
    diagnosis_in_results: NamedDiagnoses | None = None
    review: ReviewReport | None
    guard: GuardFigures | None
    judging: JudgeFigures | None
    gradings: list[GradingScore]
    audit: AuditFigures | None
    usage: Usage
    rubric_derived: bool
    cases: int
    cases_signed_off: int
    cases_model_written_unreviewed: int = 0
    compiled: dict[str, str] = {}
    """The model that compiled each case that was compiled from prose, by the case's id."""
    setup: RunSetup
    warnings: list[str]

    @property
    def complete(self) -> bool:
        """Whether every encounter is scored and, if there are judges, all is graded."""
        unjudged = (
            self.items.ungraded or self.diagnoses.undecided or (self.care and self.care.assessed < self.care.episodes)
        )
        return self.scored == self.planned and not (self.judges and unjudged)
