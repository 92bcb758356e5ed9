"""The report as one self-contained page."""

import base64
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from bedside.cases.case import COMPETENCY_NAMES
from bedside.core.events import GuardFault
from bedside.metrics.study import Study
from bedside.metrics.warnings import DETAIL
from bedside.reporting import study_tables
from bedside.reporting.care_tables import care_tables
from bedside.reporting.html import page, policy
from bedside.reporting.layout import TextTable
from bedside.reporting.page.encounters import EncounterIndex
from bedside.reporting.plots import Plot, plots_of
from bedside.reporting.tables import gap_tables, notes_on, side_by_side

FAULTS: dict[GuardFault, str] = {
    "citation": "Bad citation",
    "quotation": "Not in the passage",
    "number": "Unsupported number",
    "simulation": "Broke role",
    "state": "Wrong state",
    "speaker": "Wrong speaker",
    "unanswered": "No answer",
}


class _Picture(NamedTuple):
    alt: str
    source: str


class _Section(NamedTuple):
    id: str
    short: str
    title: str
    plots: list[_Picture]
    grids: list[TextTable] = []
    folded: list[TextTable] = []


def _picture(plot: Plot) -> _Picture:
    return _Picture(plot.title, f"data:image/svg+xml;base64,{base64.b64encode(plot.drawn('svg')).decode()}")


def _sections(study: Study) -> Iterator[_Section]:
    plots = list(plots_of(study))

    def shown(kind: str) -> list[_Picture]:
        return [_picture(plot) for plot in plots if plot.name.startswith(kind)]

    boards = [
        grid
        for each in study.comparisons
        for grid in (study_tables.leaderboard(study, each), *study_tables.passes(each), *study_tables.differences(each))
    ]
    pairs = [study_tables.every_pair(each) for each in study.comparisons if each.differences[1:]]
    yield _Section("leaderboard", "Leaderboard", "Leaderboard", shown("leaderboard")[:1], boards, pairs)
    groups = [grid for each in study.comparisons[:1] for grid in study_tables.breakdowns(each)]
    yield _Section("profile", "Profile", "Competency profile", shown("competencies"), [], groups)
    gaps = list(study_tables.exam_gaps(study))
    yield _Section("exam", "Exam", "The exam against the encounter", shown("exam"), gaps)
    effects = list(study_tables.condition_effects(study))
    yield _Section("conditions", "Conditions", "The same illness in another person", shown("conditions"), effects)
    yield _Section("held-out", "Held out", "Signs of contamination", [], list(gap_tables(study.runs)))
    care = [grid for report in study.runs if report.care for grid in care_tables(report.care, report.label)]
    yield _Section("funnel", "Funnel", "Episodes: from action to impact", shown("funnel"), [], care)
    yield _Section("cost", "Cost", "Score against cost", shown("cost"))
    yield _Section("graders", "Graders", "What the grades are worth", [], study_tables.graders(study))


def _guard(study: Study) -> TextTable | None:
    guards = {report.label: report.guard for report in study.runs if report.guard and report.guard.lines}
    faults = [fault for fault in FAULTS if any(fault in guard.by_fault for guard in guards.values())]
    rows = [
        [
            label,
            f"{guard.caught:,}/{guard.lines:,}",
            *(
                f"{count:,}"
                for count in (guard.repaired, guard.withheld, *(guard.by_fault.get(each, 0) for each in faults))
            ),
        ]
        for label, guard in guards.items()
    ]
    note = "The guard checks the simulator's lines, so these are its faults and not the clinician's."
    headings = ["Run", "Lines caught", "Repaired", "Withheld", *(FAULTS[fault] for fault in faults)]
    return TextTable(headings, rows, note=note) if rows else None


def _unreviewed(study: Study) -> str:
    run = max(study.runs, key=lambda each: each.cases_model_written_unreviewed)
    if not (count := run.cases_model_written_unreviewed):
        return ""
    do_runs_differ = len({each.setup.cases_hash for each in study.runs}) > 1
    share = f"{count:,} of the {run.cases:,} cases" + (f" that {run.label} played" if do_runs_differ else "")
    return f"{share} are model-written, and no clinician has reviewed them. Their medicine and rubrics may be wrong."


def _figures_page(name: str, study: Study, warnings: list[str], figures: list[TextTable], **values: object) -> str:
    runs = study.runs
    scored, planned = sum(run.scored for run in runs), sum(run.planned for run in runs)
    return page(
        name,
        policy=policy(),
        title=f"{len(runs)} runs compared" if runs[1:] else runs[0].label,
        subtitle=f"{scored:,} of {planned:,} simulated encounters scored. Written on {date.today():%d %B %Y}.",
        unreviewed=_unreviewed(study),
        warnings=warnings,
        sections=[each for each in _sections(study) if each.plots or each.grids or each.folded],
        guard=_guard(study),
        figures=figures,
        notes=" ".join(notes_on(runs)),
        competencies=COMPETENCY_NAMES,
        has_episodes=any(run.care for run in runs),
        methods=study.methods,
        **values,
    )


def _warnings(study: Study) -> list[str]:
    return [*study.warnings, *(f"{run.label}: {warning}" for run in study.runs for warning in run.warnings)]


def summary_page(study: Study) -> str:
    """Returns the HTML of a report's figures alone, with no text from any case, transcript or prompt."""
    warnings = [warning.partition(DETAIL)[0] for warning in _warnings(study)]
    unprompted = [run.model_copy(update={"prompt": None}) for run in study.runs]
    return _figures_page("summary", study, warnings, list(side_by_side(unprompted)))


def report_page(study: Study, encounters: EncounterIndex) -> str:
    """Returns the HTML of the whole report, with every encounter."""
    labels = [run.label for run in study.runs]
    return _figures_page(
        "report",
        study,
        _warnings(study),
        list(side_by_side(study.runs)),
        missed=encounters.most_missed(),
        missed_by_run=[encounters.most_missed(run) for run in range(len(labels))] if labels[1:] else [],
        catches=[catch for kind in encounters.catches.values() for catch in kind],
        labels=labels,
        index=encounters.index() | {"runs": labels},
        chunks=encounters.chunks(),
    )
