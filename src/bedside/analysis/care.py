"""A run's figures on episodes: duties, the funnel from action to impact, closure, and CareLoop's scores."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, median

from pydantic import BaseModel

from bedside.analysis.statistics.intervals import Interval, interval_by_case
from bedside.cases.episode import CAPABILITIES
from bedside.grading.care import DOMAINS, CareScores, Findings, scores_of
from bedside.grading.episodes import LABELS, Care
from bedside.runs.records import Record

CLOSURES: dict[str, str] = {label: closure for closure, label in LABELS.items()}
Counts = dict[str, float]
"""A panel's assessments of one episode each count for a share of it."""


class Mean(BaseModel):
    mean: float | None
    episodes: int


class CareReport(BaseModel):
    episodes: int
    assessed: int
    """Whole, by people or by every judge. Until all are, the scores below are None."""
    fcc: float | None = None
    fcc_ci95: Interval | None = None
    c_rwr: float | None = None
    c_rwr_ci95: Interval | None = None
    grade: float | None = None
    domains: dict[str, Mean]
    duties: Counts
    funnel: dict[str, Counts]
    closures: dict[str, Counts]
    """By how the episode ended, and then by how safely."""


def panel_scores(scores: Sequence[CareScores]) -> dict[str, float]:
    """The median over judges of each figure on its own. A domain that the case lacks is left out."""
    figures = [{"fcc": each.fcc, "c_rwr": each.c_rwr, "grade": each.grade, **each.domains} for each in scores]
    return {
        name: median(each[name] or 0 for each in figures) for name, value in figures[0].items() if value is not None
    }


def judges_scores(care: Care, judges: int) -> dict[str, float] | None:
    if not judges or len(care.by_judges) < judges:
        return None
    return panel_scores([scores_of(each, care.capabilities) for each in care.by_judges.values()])


def standing_scores(care: Care, judges: int) -> dict[str, float] | None:
    return (
        panel_scores([scores_of(care.by_people, care.capabilities)]) if care.by_people else judges_scores(care, judges)
    )


def _findings(care: Care) -> Iterator[tuple[Findings, float]]:
    standing = care.by_people or care.by_rules
    found: list[Findings] = [standing] if standing else list(care.by_judges.values())
    return ((each, 1 / len(found)) for each in found)


def _funnel(cares: list[Care]) -> dict[str, Counts]:
    counts: dict[str, Counts] = defaultdict(lambda: dict.fromkeys(("triggered", "acted", "impact", "completed"), 0))
    for care in cares:
        for findings, weight in _findings(care):
            for mark in (each for each in findings.high_order_assessment if each.triggered):
                reached = (True, mark.active_model_action, mark.meaningful_trajectory_impact, mark.is_whole)
                for tally in counts["all"], counts[care.capabilities[mark.ho_id]]:
                    tally.update(
                        {stage: tally[stage] + weight * got for stage, got in zip(tally, reached, strict=True)}
                    )
    return {name: counts[name] for name in ("all", *CAPABILITIES) if name in counts}


def care_report(records: list[Record], sources: dict[str, str], judges: int) -> CareReport | None:
    episodes = [
        (sources[record.case], record.summary.ending, record.grade.care)
        for record in records
        if record.summary and record.grade and record.grade.care
    ]
    if not episodes:
        return None
    duties: Counts = defaultdict(float)
    closures: dict[str, Counts] = defaultdict(lambda: defaultdict(float))
    for _, ending, care in episodes:
        for findings, weight in _findings(care):
            by_rule = None if care.by_people else care.closure
            closures[ending][by_rule or CLOSURES.get(findings.closure_assessment.label, "unclear")] += weight
            for duty in findings.responsibility_chain_assessment:
                duties[duty.status] += weight
        if not (care.by_rules or care.by_judges or care.by_people):
            closures[ending]["ungraded"] += 1
            duties["ungraded"] += care.duties

    scored = [(case, figures) for case, _, care in episodes if (figures := standing_scores(care, judges))]
    whole = scored if len(scored) == len(episodes) else []

    def mean(name: str) -> float | None:
        values = [figures[name] for _, figures in whole if name in figures]
        return fmean(values) if values else None

    def interval(name: str) -> Interval | None:
        return interval_by_case((case, figures[name], 1) for case, figures in whole)

    having = {
        name: sum(bool(set(care.capabilities.values()) & set(domain.capabilities)) for *_, care in episodes)
        for name, domain in DOMAINS.items()
    }
    return CareReport(
        episodes=len(episodes),
        assessed=len(scored),
        fcc=mean("fcc"),
        fcc_ci95=interval("fcc"),
        c_rwr=mean("c_rwr"),
        c_rwr_ci95=interval("c_rwr"),
        grade=mean("grade"),
        domains={name: Mean(mean=mean(name), episodes=having[name]) for name in DOMAINS},
        duties=duties,
        funnel=_funnel([care for *_, care in episodes]),
        closures=closures,
    )
