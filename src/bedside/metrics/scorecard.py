"""All that an entrant learns of how a submission to a held-out server was graded."""

from typing import Any

from pydantic import Field

from bedside.metrics.aggregation import FiguresAggregator
from bedside.metrics.care import CareReport, EpisodeMean
from bedside.metrics.figures import CostOfCare, DiagnosisCounts, Figures, HarmCounts, PhraseCounts
from bedside.metrics.rubric_scores import RubricScore, RubricScores
from bedside.metrics.statistics.intervals import Interval

DIAGNOSIS_FIGURES = ("diagnosis_accuracy", "diagnosis_ci95", "diagnosis_bounds", "diagnoses")
FEWEST_ENCOUNTERS = 3
"""A figure on part of the suite is withheld if it rests on fewer, as it would be nearly one case's score."""


def _thin_competencies(competencies: dict[str, RubricScores], fewest: int) -> list[str]:
    """Returns the competencies that have too few encounters, and the next smallest, as the total would otherwise reveal
    them.
    """
    sizes = {name: each.rules.encounters or each.encounters for name, each in competencies.items() if each.encounters}
    thin = sum(size < fewest for size in sizes.values())
    return sorted(sizes, key=lambda name: sizes[name])[: thin + 1] if thin else []


def _trimmed(care: CareReport, fewest: int) -> CareReport:
    """The entrant knows how each episode ended, and so could tell whose a small count of closures is."""
    thin = {
        name: EpisodeMean(mean=None, episodes=each.episodes)
        for name, each in care.domains.items()
        if each.episodes < fewest
    }
    return care.model_copy(update={"domains": care.domains | thin, "funnel": {}, "closures": {}})


class Scorecard(RubricScore):
    """The aggregate figures that an entrant is sent for a submission."""

    suite: str
    simulators: dict[str, str]
    judges: list[str]
    max_turns: int | None
    open_cases: int = Field(description="Those marked for training, which are served and yet are not held out.")
    withheld: list[str] = Field(description="The figures that are null because they rest on too few cases.")
    rules: RubricScore | None
    competencies: dict[str, RubricScores | None]
    diagnosis_accuracy: float | None
    diagnosis_ci95: Interval | None
    diagnosis_bounds: Interval | None = None
    diagnoses: DiagnosisCounts | None
    harms: HarmCounts | None
    cost_of_care: CostOfCare | None
    endings: dict[str, int]
    phrases: PhraseCounts
    care: CareReport | None

    @classmethod
    def of(cls, figures: Figures, **terms: Any) -> "Scorecard":
        """Returns the scorecard for some figures, without those that rest on too few encounters."""
        fewest = min(FEWEST_ENCOUNTERS, figures.encounters)
        sides = (figures.escalation.sick, figures.escalation.well) if figures.escalation else ()
        parts = {
            "rules": figures.rules.encounters,
            **dict.fromkeys(DIAGNOSIS_FIGURES, figures.diagnoses.total),
            **dict.fromkeys(("harms", "cost_of_care"), figures.cost_of_care.encounters),
            "care": figures.care.episodes if figures.care else 0,
            **dict.fromkeys(("pass_rate", "passing"), figures.passing.passed.total if figures.passing else 0),
            "safety": figures.safety.encounters if figures.safety else 0,
            "escalation": min((each.total for each in sides if each), default=0),
        }
        thin = [name for name, encounters in parts.items() if 0 < encounters < fewest]
        hidden = _thin_competencies(figures.competencies, fewest)
        changes = {
            "competencies": figures.competencies | dict.fromkeys(hidden),
            "care": figures.care and _trimmed(figures.care, fewest),
            "withheld": [*thin, *hidden],
        }
        return cls(**terms | dict(figures) | changes | dict.fromkeys(thin))

    @property
    def figures(self) -> Figures:
        """What is withheld is a figure on no encounters."""
        blank, given = FiguresAggregator().figures(), {name: value for name, value in self if value is not None}
        blank.cost_of_care.total = None
        competencies = {name: self.competencies.get(name) or each for name, each in blank.competencies.items()}
        return Figures(**dict(blank) | given | {"competencies": competencies})
