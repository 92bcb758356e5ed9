"""The report's plots, for its page and for a paper."""

import io
import textwrap
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from bedside.cases.case import COMPETENCIES, COMPETENCY_NAMES
from bedside.core.transcript import printable
from bedside.metrics.comparison import Comparison, LeaderboardRow
from bedside.metrics.condition_effects import ConditionEffect
from bedside.metrics.credits import CARE_MEASURES, MEASURES
from bedside.metrics.paired_scores import SubsetScore
from bedside.metrics.study import ExamGap, Study
from bedside.reporting.layout import points
from bedside.reporting.study_tables import FORMATS

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

WIDTH = 8.5
INK, QUIET, ACCENT, CONTRAST = "#1c2733", "#5a6775", "#0b5c8a", "#d55e00"
COLOURS = [ACCENT, CONTRAST, "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#444444"]
MARKERS = "osD^vPX<>h*"
STYLE = {
    "font.size": 9.5,
    "text.parse_math": False,
    "text.color": INK,
    "axes.labelcolor": QUIET,
    "axes.edgecolor": "#9fabb7",
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "xtick.color": QUIET,
    "grid.color": "#e6ebef",
    "legend.frameon": False,
    "svg.hashsalt": "bedside",
}
STAGES = {"triggered": "Arose", "acted": "Acted on", "impact": "Had impact", "completed": "Completed"}


class Plot(NamedTuple):
    """A plot that is yet to be drawn. `name` is that of its file, and `height` is in inches."""

    name: str
    title: str
    height: float
    draw: Callable[["Figure"], None]

    def drawn(self, form: Literal["svg", "png"]) -> bytes:
        """Draws the plot, and returns it as SVG or PNG."""
        from matplotlib import rc_context
        from matplotlib.figure import Figure

        with rc_context(STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
            warnings.filterwarnings("ignore", "Glyph")  # a name in a script that the font lacks
            self.draw(figure := Figure((WIDTH, self.height), layout="constrained"))
            figure.savefig(out := io.BytesIO(), format=form, dpi=300, metadata={"Date": None})
        return out.getvalue()


def _name(label: str, width: int = 34) -> str:
    """Returns a label wrapped to fit. A long one is cut in the middle, since runs that are alike differ at the end."""
    text = " ".join(printable(label).split())
    return textwrap.fill(text if len(text) <= 2 * width - 8 else f"{text[: width - 5]}…{text[4 - width :]}", width)


def _ticks(measure: str) -> Callable[[float, float], str]:
    return lambda value, _: f"{value:.2f}" if measure in CARE_MEASURES else f"{value:.0%}"


def _rows(axes: "Axes", labels: list[str], measure: str) -> None:
    axes.set_yticks(range(len(labels)), [_name(label) for label in labels])
    axes.set(xlim=(-0.02, 1.02), ylim=(len(labels) - 0.4, -0.6))
    axes.xaxis.set_major_formatter(_ticks(measure))
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.grid(axis="x")


def _dot(axes: "Axes", row: int, figure: LeaderboardRow | SubsetScore) -> None:
    if figure.ci95:
        axes.hlines(row, *figure.ci95, color=ACCENT, linewidth=5, alpha=0.3)
    axes.plot(figure.score, row, "o", color=ACCENT, markersize=5.5)


def _leaderboard(comparison: Comparison, figure: "Figure") -> None:
    axes, standings = figure.subplots(), comparison.standings
    _rows(axes, [each.run for each in standings], comparison.measure)
    for row, each in enumerate(standings):
        _dot(axes, row, each)
        score = f"{each.score:.2f}" if comparison.measure in CARE_MEASURES else f"{each.score:.1%}"
        # In points from the plot's edge, since the width of the plot depends on the names.
        beside = partial(axes.annotate, xy=(1, row), xycoords=axes.get_yaxis_transform(), textcoords="offset points")
        beside(score, xytext=(40, 0), ha="right", va="center")
        if (patients := each.patients) and (patients.harmed or patients.deaths):
            toll = f"{patients.harmed:,} harmed, {patients.deaths:,} died, of {patients.encounters:,}"
            beside(toll, xytext=(48, 0), va="center", color=CONTRAST)
    what = f"{MEASURES[comparison.measure]} {FORMATS[comparison.format]}"
    axes.set_xlabel(f"{what}, with 95% intervals; {comparison.cases:,} cases")


def _competencies(comparison: Comparison, names: Sequence[str], figure: "Figure") -> None:
    across = 2 if len(names) == 4 else min(3, len(names))
    panels = list(figure.subplots(-(-len(names) // across), across, sharey=True, squeeze=False).flat)
    for axes, name in zip(panels, names, strict=False):
        _rows(axes, [each.run for each in comparison.standings], comparison.measure)
        axes.set_xticks([0, 0.5, 1])
        axes.set_title(
            f"{COMPETENCY_NAMES[name]}\n{comparison.standings[0].competencies[name].cases:,} cases", fontsize=9
        )
        for row, each in enumerate(comparison.standings):
            if name in each.competencies:
                _dot(axes, row, each.competencies[name])
    figure.set_layout_engine("constrained", wspace=0.06, hspace=0.08)
    for axes in panels[len(names) :]:
        axes.set_axis_off()
    figure.supxlabel(f"{MEASURES[comparison.measure]}, with 95% intervals", fontsize=9.5, color=QUIET)


def _look(place: int) -> dict[str, str]:
    return {"color": COLOURS[place % len(COLOURS)], "marker": MARKERS[place % len(MARKERS)]}


def _legend(figure: "Figure", labels: dict[int, str]) -> None:
    from matplotlib.lines import Line2D

    handles = [Line2D([], [], linestyle="", **_look(place)) for place in labels]  # type: ignore[arg-type]
    figure.legend(handles, [_name(label, 28) for label in labels.values()], loc="outside right upper")


def _funnel(funnels: dict[int, tuple[str, dict[str, float]]], figure: "Figure") -> None:
    axes = figure.subplots()
    for place, (_, counts) in funnels.items():
        axes.plot(list(STAGES.values()), [counts[stage] / counts["triggered"] for stage in STAGES], **_look(place))  # type: ignore[arg-type]
    axes.set(ylim=(-0.03, 1.03), ylabel="Share of the opportunities that arose")
    axes.yaxis.set_major_formatter(_ticks("micro"))
    axes.grid(axis="y")
    _legend(figure, {place: f"{label} ({counts['triggered']:,.0f})" for place, (label, counts) in funnels.items()})


def _costs(comparison: Comparison) -> dict[str, str]:
    standings, found = comparison.standings, {}
    if any(each.cost_of_care is not None for each in standings):
        found["cost_of_care"] = "Cost of care, dollars"
    if any(each.spend is not None for each in standings):
        found["spend"] = "Model spend, dollars"
    if any(each.tokens is not None and each.spend is None for each in standings):
        found["tokens"] = "Tokens"
    return found


def _score_against_cost(comparison: Comparison, places: dict[str, int], figure: "Figure") -> None:
    costs = _costs(comparison)
    panels = figure.subplots(1, len(costs), sharey=True, squeeze=False)[0]
    for axes, (field, title) in zip(panels, costs.items(), strict=True):
        known = [(each, cost) for each in comparison.standings if (cost := getattr(each, field)) is not None]
        for each, cost in known:
            look = _look(places[each.run])
            axes.vlines(cost, *each.ci95 or (each.score, each.score), color=look["color"], alpha=0.4, linewidth=2)
            axes.plot(cost, each.score, clip_on=False, **look)
        least, most = min(cost for _, cost in known), max(cost for _, cost in known)
        if least and most > 30 * least:
            axes.set_xscale("log")
            axes.xaxis.set_minor_formatter(lambda *_: "")
        else:
            axes.set_xlim(-0.04 * (most or 1), 1.1 * (most or 1))
            axes.locator_params(axis="x", nbins=4)
        axes.xaxis.set_major_formatter(lambda value, _: f"{value:,.0f}" if value >= 100 else f"{value:.3g}")
        axes.set(xlabel=f"{title}\nfor one encounter", ylim=(-0.03, 1.03))
        axes.yaxis.set_major_formatter(_ticks(comparison.measure))
        axes.grid()
    panels[0].set_ylabel(MEASURES[comparison.measure])
    _legend(figure, {places[each.run]: each.run for each in comparison.standings})


def _exam_gaps(gaps: list[ExamGap], figure: "Figure") -> None:
    axes, exams = figure.subplots(), Counter(each.exam for each in gaps)
    _rows(axes, [each.exam + (f" and {each.encounter}" if exams[each.exam] > 1 else "") for each in gaps], "diagnosis")
    rows, played, examined = (
        range(len(gaps)),
        [each.encounter_accuracy for each in gaps],
        [each.exam_accuracy for each in gaps],
    )
    axes.hlines(rows, played, examined, color="#b9c4ce", linewidth=2)
    axes.plot(played, rows, "o", color=ACCENT, label="In the encounter")
    axes.plot(examined, rows, "s", color=CONTRAST, markerfacecolor="none", markersize=8, label="In the exam")
    for row, each in enumerate(gaps):
        text = f"{points(each.gap, each.ci95)}\n{each.cases:,} cases"
        axes.annotate(text, (1.02, row), xycoords=axes.get_yaxis_transform(), va="center", fontsize=8.5)
    axes.set_xlabel("Diagnosis right, and the gap in points with its 95% interval")
    figure.legend(loc="outside upper right", ncols=2)


def _condition_effects(effects: list[ConditionEffect], figure: "Figure") -> None:
    measures = list(dict.fromkeys(measure for each in effects for measure in each.scores))
    panels = figure.subplots(1, len(measures), sharex=True, sharey=True, squeeze=False)[0]
    runs = Counter(each.run for each in effects)
    labels = [each.run + (f" against {each.plain_run}" if runs[each.run] > 1 else "") for each in effects]
    changes = [change for each in effects for change in each.scores.values()]
    reach = 1.1 * max(0.05, *(abs(end) for change in changes for end in change.ci95 or [change.change]))
    for axes, measure in zip(panels, measures, strict=True):
        _rows(axes, labels, measure)
        axes.set(xlim=(-reach, reach), title=MEASURES[measure])
        axes.xaxis.set_major_formatter(lambda value, _: f"{100 * value:+.0f}".replace("-", "−") if value else "0")
        axes.axvline(0, color=QUIET, linewidth=1)
        for row, each in enumerate(effects):
            if change := each.scores.get(measure):
                colour = ACCENT if change.within_noise else CONTRAST
                axes.hlines(row, *change.ci95 or (0, 0), color=colour, linewidth=5, alpha=0.3)
                axes.plot(change.change, row, "o", color=colour, markersize=5.5)
    figure.supxlabel("Change from the plain run, in points, with 95% intervals", fontsize=9.5, color=QUIET)


def plots_of(study: Study) -> Iterator[Plot]:
    """Yields each plot that a study has the figures for."""
    places = {report.label: place for place, report in enumerate(study.runs)}
    with_legend = max(3.2, 0.3 + 0.36 * len(places))
    for each in study.comparisons:
        name = "leaderboard" + (f"-{each.format}" if each is not study.comparisons[0] else "")
        yield Plot(
            name, "Each run's score, with its interval", 0.75 + 0.34 * len(each.standings), partial(_leaderboard, each)
        )
    for main in study.comparisons[:1]:
        if names := [name for name in COMPETENCIES if name in main.standings[0].competencies]:
            height = 0.3 + (1 + (len(names) > 3)) * (0.8 + 0.3 * len(main.standings))
            yield Plot("competencies", "Scores by competency", height, partial(_competencies, main, names))
        if _costs(main):
            yield Plot("cost", "Score against cost", with_legend, partial(_score_against_cost, main, places))
    cares = {place: (run.label, run.care.funnel) for place, run in enumerate(study.runs) if run.care}
    if funnels := {place: (label, funnel["all"]) for place, (label, funnel) in cares.items() if funnel}:
        yield Plot("funnel", "Opportunities, from action to completion", with_legend, partial(_funnel, funnels))
    if effects := [each for each in study.condition_effects if each.scores]:
        height = 1.1 + 0.42 * len(effects)
        yield Plot("conditions", "What each condition changed", height, partial(_condition_effects, effects))
    if gaps := study.exam_gaps:
        yield Plot(
            "exam-gap", "Diagnoses in the exam and in the encounter", 1.1 + 0.42 * len(gaps), partial(_exam_gaps, gaps)
        )
