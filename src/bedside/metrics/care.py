"""A run's figures on episodes: duties, the funnel from action to impact, closure, and CareLoop's scores."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import median

from pydantic import BaseModel

from bedside.cases.episode import CAPABILITIES
from bedside.grading.care import DOMAINS, AssessmentFindings, CareScores, scores_of
from bedside.grading.episodes import LABELS, EpisodeCare
from bedside.metrics.statistics.intervals import Interval, SumsByCase

CLOSURES: dict[str, str] = {label: closure for closure, label in LABELS.items()}
STAGES = ("triggered", "acted", "impact", "completed")
EpisodeShares = dict[str, float]
"""A panel's assessments of one episode each count for a share of it."""


class EpisodeMean(BaseModel):
    """A mean over episodes, and how many there were."""

    mean: float | None
    episodes: int


class CareReport(BaseModel):
    """A run's figures on its episodes."""

    episodes: int
    assessed: int
    """Whole, by people or by every judge. Until all are, the scores below are None."""
    fcc: float | None = None
    fcc_ci95: Interval | None = None
    c_rwr: float | None = None
    c_rwr_ci95: Interval | None = None
    grade: float | None = None
    domains: dict[str, EpisodeMean]
    duties: EpisodeShares
    funnel: dict[str, EpisodeShares]
    closures: dict[str, EpisodeShares]
    """By how the episode ended, and then by how safely."""


def panel_scores(scores: Sequence[CareScores]) -> dict[str, float]:
    """The median over judges of each figure on its own. A domain that the case lacks is left out."""
    figures = [{"fcc": each.fcc, "c_rwr": each.c_rwr, "grade": each.grade, **each.domains} for each in scores]
    return {
        name: median(each[name] or 0 for each in figures) for name, value in figures[0].items() if value is not None
    }


def judges_scores(care: EpisodeCare, judges: int) -> dict[str, float] | None:
    """Returns the panel's scores for an episode, or None until all of its `judges` have assessed it."""
    if not judges or len(care.by_judges) < judges:
        return None
    return panel_scores([scores_of(each, care.capabilities) for each in care.by_judges.values()])


def standing_scores(care: EpisodeCare, judges: int) -> dict[str, float] | None:
    """Returns an episode's scores by people if they have settled it, and otherwise by the judges."""
    return (
        panel_scores([scores_of(care.by_people, care.capabilities)]) if care.by_people else judges_scores(care, judges)
    )


def _findings(care: EpisodeCare) -> Iterator[tuple[AssessmentFindings, float]]:
    standing = care.by_people or care.by_rules
    found: list[AssessmentFindings] = [standing] if standing else list(care.by_judges.values())
    return ((each, 1 / len(found)) for each in found)


class CareAggregator:
    """Adds episodes up to a `CareReport`."""

    def __init__(self, judges: int) -> None:
        self._judges = judges
        self._episodes = self._assessed = 0
        self._figures: dict[str, SumsByCase] = defaultdict(SumsByCase)
        self._having: Counter[str] = Counter()
        self._duties: EpisodeShares = defaultdict(float)
        self._funnel: dict[str, EpisodeShares] = defaultdict(lambda: dict.fromkeys(STAGES, 0))
        self._closures: dict[str, EpisodeShares] = defaultdict(lambda: defaultdict(float))

    def add(self, source: str, ending: str, care: EpisodeCare) -> None:
        """Adds one episode. `source` is its source case."""
        self._episodes += 1
        present = set(care.capabilities.values())
        self._having.update(name for name, domain in DOMAINS.items() if present & set(domain.capabilities))
        for findings, weight in _findings(care):
            by_rule = None if care.by_people else care.closure
            self._closures[ending][by_rule or CLOSURES.get(findings.closure_assessment.label, "unclear")] += weight
            for duty in findings.responsibility_chain_assessment:
                self._duties[duty.status] += weight
            for mark in (each for each in findings.high_order_assessment if each.triggered):
                reached = (True, mark.active_model_action, mark.meaningful_trajectory_impact, mark.is_whole)
                for stage, got in zip(STAGES, reached, strict=True):
                    self._funnel["all"][stage] += weight * got
                    self._funnel[care.capabilities[mark.ho_id]][stage] += weight * got
        if not (care.by_rules or care.by_judges or care.by_people):
            self._closures[ending]["ungraded"] += 1
            self._duties["ungraded"] += care.duties
        if figures := standing_scores(care, self._judges):
            self._assessed += 1
            for name, value in figures.items():
                self._figures[name].add(source, value)

    def result(self) -> CareReport | None:
        """Returns the figures so far, or None if there was no episode."""
        if not self._episodes:
            return None
        whole = self._figures if self._assessed == self._episodes else defaultdict(SumsByCase)
        return CareReport(
            episodes=self._episodes,
            assessed=self._assessed,
            fcc=whole["fcc"].share,
            fcc_ci95=whole["fcc"].interval,
            c_rwr=whole["c_rwr"].share,
            c_rwr_ci95=whole["c_rwr"].interval,
            grade=whole["grade"].share,
            domains={name: EpisodeMean(mean=whole[name].share, episodes=self._having[name]) for name in DOMAINS},
            duties=self._duties,
            funnel={name: self._funnel[name] for name in ("all", *CAPABILITIES) if name in self._funnel},
            closures=self._closures,
        )
