"""What one encounter earns on each measure. Reports, comparisons and rows all count from this."""

from collections import defaultdict
from typing import Literal, NamedTuple

from bedside.grading.grades import Grade, Status
from bedside.metrics.care import standing_scores

Measure = Literal["micro", "macro", "rules", "pass", "diagnosis", "fcc", "c_rwr"]
MEASURES: dict[Measure, str] = {
    "micro": "Items met",
    "macro": "Items met, macro",
    "rules": "Rule items met",
    "pass": "Passed",
    "diagnosis": "Diagnosis right",
    "fcc": "FCC",
    "c_rwr": "C-RWR",
}
CARE_MEASURES: tuple[Measure, ...] = ("fcc", "c_rwr")


class Credit(NamedTuple):
    """How much was earned out of how much, and how much of the whole is ungraded."""

    earned: float
    whole: float
    ungraded: float = 0

    @classmethod
    def of_items(cls, statuses: list[Status]) -> "Credit":
        """Returns the credit for some rubric items, at one point each."""
        return cls(statuses.count("met"), len(statuses), statuses.count("ungraded"))

    @property
    def normalised(self) -> "Credit":
        """The same credit out of 1, so that every encounter weighs the same."""
        return Credit(self.earned / self.whole, 1, self.ungraded / self.whole)

    @property
    def score(self) -> float | None:
        """The share that was earned, or None while any part is ungraded."""
        return None if self.ungraded else self.earned / self.whole


Credits = dict[tuple[Measure, str | None], Credit]
"""By measure and competency, where None stands for all competencies. A measure that does not apply is absent."""


def credits_of(grade: Grade, judges: int) -> Credits:
    """Returns what an encounter's grade earns. `judges` is the size of the panel that was asked."""
    statuses: dict[tuple[Measure, str | None], list[Status]] = defaultdict(list)
    for verdict in grade.verdicts:
        by_machine = verdict.by_machine
        for competency in None, verdict.competency:
            statuses["micro", competency].append(verdict.status)
            if by_machine.has_rule:
                statuses["rules", competency].append(by_machine.status)
    found: Credits = {}
    for (measure, part), some in statuses.items():
        found[measure, part] = Credit.of_items(some)
        if measure == "micro":
            found["macro", part] = found[measure, part].normalised
    if status := grade.pass_status:
        found["pass", None] = Credit.of_items([status])
    if grade.is_diagnosis_undecided:
        found["diagnosis", None] = Credit(0, 1, ungraded=1)
    elif grade.diagnosis_right is not None:
        found["diagnosis", None] = Credit(grade.diagnosis_right, 1)
    if grade.care:
        scores = standing_scores(grade.care, judges)
        for name in CARE_MEASURES:
            found[name, None] = Credit(scores[name], 1) if scores else Credit(0, 1, ungraded=1)
    return found
