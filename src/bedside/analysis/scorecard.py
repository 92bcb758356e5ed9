"""All that an entrant learns of how a submission to a held-out server was graded."""

from bedside.analysis.care import CareReport, Mean
from bedside.analysis.completion import Scores
from bedside.analysis.report import Figures, Report
from bedside.analysis.tally import Tally

FEWEST_ENCOUNTERS = 3
"""A figure on part of the suite is withheld if it rests on fewer, as it would be nearly one case's score."""


def _thin_competencies(competencies: dict[str, Scores], fewest: int) -> list[str]:
    """With the next smallest, or they could be found by taking the rest from the total."""
    sizes = {name: each.rules.encounters or each.encounters for name, each in competencies.items() if each.encounters}
    thin = sum(size < fewest for size in sizes.values())
    return sorted(sizes, key=lambda name: sizes[name])[: thin + 1] if thin else []


def _trimmed(care: CareReport, fewest: int) -> CareReport:
    """The entrant knows how each episode ended, and so could tell whose a small count of closures is."""
    thin = {
        name: Mean(mean=None, episodes=each.episodes) for name, each in care.domains.items() if each.episodes < fewest
    }
    return care.model_copy(update={"domains": care.domains | thin, "funnel": {}, "closures": {}})


class Scorecard(Figures):
    suite: str
    simulators: dict[str, str]
    judges: list[str]
    max_turns: int | None
    open_cases: int
    """Those marked for training, which are served and yet are not held out."""
    withheld: list[str]

    @classmethod
    def of(cls, report: Report, suite: str, open_cases: int) -> "Scorecard":
        fewest, blank = min(FEWEST_ENCOUNTERS, report.encounters), Tally().figures()
        parts = {
            "rules": report.rules.encounters,
            **dict.fromkeys(("diagnosis_accuracy", "diagnosis_ci95", "diagnoses"), report.diagnoses.total),
            **dict.fromkeys(("harms", "cost_of_care"), report.cost_of_care.encounters),
            "care": report.care.episodes if report.care else 0,
        }
        thin = [name for name, encounters in parts.items() if 0 < encounters < fewest]
        hidden = _thin_competencies(report.competencies, fewest)
        shown = {name: value for name, value in report if name in cls.model_fields}
        shown["competencies"] = report.competencies | {name: blank.competencies[name] for name in hidden}
        shown["care"] = report.care and _trimmed(report.care, fewest)
        shown |= {name: getattr(blank, name) for name in thin}
        return cls(**shown | {"suite": suite, "open_cases": open_cases, "withheld": [*thin, *hidden]})
