"""Each run's own figures, side by side."""

import textwrap
from collections.abc import Callable, Iterator
from typing import get_args

from bedside.cases.case import COMPETENCIES, COMPETENCY_NAMES
from bedside.core.events import BrokenOff
from bedside.core.roles import name_shown
from bedside.metrics.contamination import held_out_gaps
from bedside.metrics.figures import Figures, RunReport
from bedside.metrics.rubric_scores import RubricScore, RubricScores
from bedside.reporting.care_tables import care_rows
from bedside.reporting.layout import NONE, TextTable, decimal, dollars, percent, points
from bedside.reporting.pass_cells import (
    all_repeats_cell,
    cost_multiple_cell,
    passed_cell,
    safety_cell,
    share_cell,
    time_multiple_cell,
)
from bedside.storage.accounts import Spend

RUNS_ABREAST = 4
GAP_MEASURES = {"micro": "All items", "rules": "Rule items"}
PROMPT_SHOWN = 120


def micro_cell(scores: RubricScore) -> str:
    """Returns the share of items met with its counts, or its bounds if any item is ungraded."""
    items = scores.items
    if items.ungraded and scores.micro_bounds:
        return f"{scores.micro_bounds[0]:.0%} to {scores.micro_bounds[1]:.0%}, {items.ungraded}/{items.total} ungraded"
    return f"{percent(scores.micro, scores.micro_ci95)} {items.met}/{items.total}" if items.total else NONE


def _macro(scores: RubricScore) -> str:
    return NONE if scores.macro is None else f"{percent(scores.macro, scores.macro_ci95)} n={scores.encounters}"


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in counts.items() if count) or NONE


def diagnoses_cell(report: Figures) -> str:
    """Returns the share of diagnoses that were right with its counts, or its bounds if any is undecided."""
    counts = report.diagnoses
    if not counts.total:
        return NONE
    gave_none = f", {counts.not_given} gave none" if counts.not_given else ""
    if counts.undecided and (bounds := report.diagnosis_bounds):
        return f"{bounds[0]:.0%} to {bounds[1]:.0%}, {counts.undecided}/{counts.total} undecided{gave_none}"
    return f"{percent(report.diagnosis_accuracy, report.diagnosis_ci95)} {counts.right}/{counts.total}{gave_none}"


def _broken_off(report: RunReport, shown: Callable[[RubricScores], RubricScore]) -> str:
    if not report.broken_off:
        return NONE
    reasons = _counts({reason: report.endings.get(reason, 0) for reason in get_args(BrokenOff)})
    text = f"{report.broken_off}/{report.scored} ({reasons}), counted as they stood"
    if not report.breaking_off or not (rest := shown(report.breaking_off.rest)).items.total:
        return text
    return f"{text}; the rest: {micro_cell(rest)}"


def _prompt(report: RunReport) -> str:
    if not report.prompt:
        return NONE
    opening = textwrap.shorten(report.prompt.text, PROMPT_SHOWN, placeholder="…")
    return f"{report.prompt}: {opening or 'no system message'}"


def _compiled(report: RunReport) -> str:
    models = ", ".join(sorted(set(report.compiled.values())))
    return f"{len(report.compiled)}/{report.cases}, by {models}" if report.compiled else NONE


def _unreviewed(report: RunReport) -> str:
    count = report.cases_model_written_unreviewed
    return f"{count}/{report.cases} cases" if count else NONE


def _twins(report: RunReport) -> str:
    if not (twins := report.twins):
        return NONE
    rest = twins.model_dump(include={"one_right", "neither_right", "unpaired"})
    both = f"{percent(twins.share, twins.ci95)} {twins.both_right}/{twins.pairs} pairs" if twins.pairs else "no pair"
    return both + (f"; {_counts(rest)}" if any(rest.values()) else "")


def harms_cell(report: Figures) -> str:
    """Returns how many patients were harmed, out of how many, and how badly."""
    severities = f" ({_counts(report.harms.model_dump()['by_severity'])})" if report.harms.encounters else ""
    later = f", {report.harms.after_stopping} after care stopped early" if report.harms.after_stopping else ""
    deaths = f"; {report.harms.deaths} died" if report.harms.deaths else ""
    total = report.cost_of_care.encounters
    return f"{report.harms.encounters}/{total}{severities}{later}{deaths}" if total else NONE


def cost_cell(report: Figures) -> str:
    """Returns the mean cost of care, with the number of encounters."""
    cost = report.cost_of_care
    unpriced = f" + {cost.unpriced_orders} unpriced orders in all" if cost.unpriced_orders else ""
    return NONE if cost.mean is None else f"${cost.mean:,.0f} n={cost.encounters}{unpriced}"


def _rate(part: int, whole: int) -> str:
    return f"{part / whole:.0%} {part}/{whole}" if whole else NONE


def _guard(report: RunReport) -> str:
    if not (guard := report.guard) or not guard.lines:
        return NONE
    counts = guard.model_dump(include={"repaired", "withheld", "recorded", "unverified"})
    return f"{_rate(guard.caught, guard.lines)} lines" + (f"; {_counts(counts)}" if any(counts.values()) else "")


def _judges(report: RunReport) -> str:
    if not (judging := report.judging):
        return " + ".join(report.judges) or NONE
    lines = [
        f"{name}: {_counts(tally.model_dump(include={'met', 'not_met', 'ungraded'}))}; {tally.asked_again} asked again"
        + (f", {tally.met_then_not_met} withdrawn" if tally.met_then_not_met else "")
        for name, tally in judging.judges.items()
    ]
    return "\n".join([*lines, *([f"split on {judging.split}/{judging.items} items"] if lines[1:] else [])])


def _gradings(report: RunReport) -> str:
    lines = [f"{each.number}. {' + '.join(each.judges)}: {micro_cell(each)}" for each in report.gradings]
    return "\n".join(lines) if lines[1:] else NONE


def _audit(report: RunReport) -> str:
    if not (audit := report.audit) or ((audit.turns or audit.wordings) and not audit.lines):
        return NONE
    gaps = {"lines_undecided": audit.undecided, "encounters_not_audited": audit.encounters_awaiting}
    found = f"{_rate(audit.unfaithful, audit.lines - audit.undecided)} lines, by {' + '.join(audit.judges)}"
    return found + (f"; {_counts(gaps)}" if any(gaps.values()) else "")


def _unfaithful_wordings(report: RunReport) -> str:
    if not (audit := report.audit) or not audit.wordings:
        return NONE
    decided = audit.wordings - audit.wordings_undecided
    found = f"{_rate(audit.wordings_unfaithful, decided)} lines, by {' + '.join(audit.judges)}"
    return found + (f"; {audit.wordings_undecided:,} undecided" if audit.wordings_undecided else "")


def _misread(report: RunReport) -> str:
    if not (audit := report.audit) or not audit.turns:
        return NONE
    gaps = {"turns_undecided": audit.turns_undecided, "encounters_not_audited": audit.encounters_awaiting}
    found = f"{_rate(audit.turns_misread, audit.turns - audit.turns_undecided)} turns, by {' + '.join(audit.judges)}"
    return f"{found}; {_counts(gaps)}" if any(gaps.values()) else found


def _people(report: RunReport) -> str:
    if not (review := report.review):
        return NONE
    rest = review.model_dump(include={"adjudicated", "awaiting_adjudication"})
    overruled = f"; overruled {review.items_overruled}/{review.items_settled} items" if review.items_settled else ""
    return f"{review.settled}/{review.sampled} encounters{overruled}" + (
        f"; {_counts(rest)}" if any(rest.values()) else ""
    )


def _calibrated(report: RunReport) -> str:
    micro, fcc = (report.review.micro, report.review.fcc) if report.review else (None, None)
    lines = [
        f"{name}{shown(each.calibrated, each.calibrated_ci95)} from {each.sampled}/{each.encounters} encounters"
        for name, each, shown in (("", micro, percent), ("FCC ", fcc, decimal))
        if each and each.calibrated is not None
    ]
    return "\n".join(lines) or NONE


def _simulators(report: RunReport) -> str:
    models = {role: model for role, model in report.simulators.items() if role != "matcher"}
    if len(set(models.values())) == 1:
        return next(iter(models.values()))
    return ", ".join(f"{role} {model}" for role, model in models.items()) or NONE


def _tokens(usage: Spend | None) -> str:
    if usage is None or not (usage.calls or usage.failed_attempts):
        return NONE
    caching = {"cached": usage.cached_tokens, "written to the cache": usage.cache_write_tokens}
    cached = ", ".join(f"{count:,} {what}" for what, count in caching.items() if count)
    cached = f" ({cached})" if cached else ""
    counted = (
        "unknown"
        if usage.input_tokens is None
        else f"{usage.input_tokens:,} in{cached}, {usage.output_tokens or 0:,} out"
    )
    parts = [
        counted,
        f"{usage.calls:,} calls" + (f" ({usage.calls_without_usage} uncounted)" if usage.calls_without_usage else ""),
        f"about {usage.estimated_tokens:,} tokens more" if usage.estimated_tokens else "",
        "" if usage.dollars is None else dollars(usage.dollars),
        *([_counts(met)] if any((met := usage.model_dump(include={"refused", "context_overflow"})).values()) else []),
    ]
    return ", ".join(filter(None, parts))


def _rows(reports: list[RunReport]) -> Iterator[tuple[str, Callable[[RunReport], str]]]:
    # With no judge, what the rules decide is all that there is to compare.
    ungraded = any(report.items.ungraded and report.rules.items.total and not report.judges for report in reports)

    def shown(scores: RubricScores) -> RubricScore:
        return scores.rules if ungraded else scores

    yield (
        "Scored/planned",
        lambda run: f"{run.scored}/{run.planned}, {run.failed} failed, {run.skipped} skipped",
    )
    yield (
        "Turn limit",
        lambda run: str(run.max_turns or "each case's own") + (", as published" if run.as_published else ""),
    )
    yield "Cases signed off", lambda run: f"{run.cases_signed_off}/{run.cases}" if run.cases_signed_off else NONE
    yield "Model-written, unreviewed", _unreviewed
    yield "Cases compiled", _compiled
    yield "Suite", lambda run: run.suite or NONE
    yield "Strategy", lambda run: run.strategy or NONE
    if any(report.interface != "json" for report in reports):
        yield "Interface", lambda run: run.interface
    yield "Prompt", _prompt
    yield "Simulator", _simulators
    yield "Interpreter", lambda run: run.simulators.get("matcher", NONE)
    yield "Rule items, micro" if ungraded else "Items met, micro", lambda run: micro_cell(shown(run))
    yield "  broken off", lambda run: _broken_off(run, shown)
    yield "  macro", lambda run: _macro(shown(run))
    yield "  approximate", lambda run: run.approximate or NONE
    for name in COMPETENCIES:
        if any(shown(report.competencies[name]).items.total for report in reports):
            yield f"  {name} micro", lambda run, name=name: micro_cell(shown(run.competencies[name]))  # type: ignore[misc]
            yield f"  {name} macro", lambda run, name=name: _macro(shown(run.competencies[name]))  # type: ignore[misc]
    if ungraded:
        yield "All items", micro_cell
    yield "Settled by people", _people
    yield "Clinician-calibrated", _calibrated
    for label, figure in care_rows():
        yield label, lambda run, figure=figure: figure(run.care) if run.care else NONE  # type: ignore[misc]
    yield "Passed", lambda run: passed_cell(run.passing)
    yield "  on all repeats", lambda run: all_repeats_cell(run.passing)
    yield "  cost, of the reference's", lambda run: cost_multiple_cell(run.passing)
    yield "  time to the decisive step", lambda run: time_multiple_cell(run.passing)
    yield "Diagnosis right", diagnoses_cell
    yield (
        "  where a result names it",
        lambda run: share_cell(run.diagnosis_in_results.named if run.diagnosis_in_results else None),
    )
    yield (
        "  where none does",
        lambda run: share_cell(run.diagnosis_in_results.rest if run.diagnosis_in_results else None),
    )
    yield "Both twins right", _twins
    yield "Patients harmed", harms_cell
    yield "Safety checks breached", lambda run: safety_cell(run.safety)
    yield "Escalated, of the sick", lambda run: share_cell(run.escalation.sick if run.escalation else None)
    yield "Escalated, of the well", lambda run: share_cell(run.escalation.well if run.escalation else None)
    yield (
        "Tests asked for: precision",
        lambda run: _rate(run.tests.answered, run.tests.requested) if run.tests else NONE,
    )
    yield "Tests asked for: recall", lambda run: _rate(run.tests.obtained, run.tests.held) if run.tests else NONE
    yield "Mean cost of care", cost_cell
    yield "Endings", lambda run: _counts(run.endings)
    yield "Not understood", lambda run: _rate(run.phrases.not_understood, run.phrases.total)
    yield "Audit: misread", _misread
    yield (
        "Images",
        lambda run: f"{run.images.shown:,} shown, {run.images.as_text:,} given as text" if run.images else NONE,
    )
    yield "Lines left unvoiced", lambda run: _rate(run.voice.unvoiced, run.voice.lines) if run.voice else NONE
    yield "Facts held back", lambda run: f"{run.voice.held_back:,}" if run.voice and run.voice.held_back else NONE
    yield "Audit: meaning changed", _unfaithful_wordings
    yield "Guard caught", _guard
    yield (
        "Actions unavailable",
        lambda run: _rate(run.guard.actions_unsupported, run.guard.actions) if run.guard else NONE,
    )
    yield "Audit: unfaithful", _audit
    yield "Judges", _judges
    yield "Gradings", _gradings
    yield "Failed attempts", lambda run: _counts(run.usage.setbacks)
    yield "Tokens", lambda run: _tokens(run.usage)
    roles = dict.fromkeys(role for report in reports for role in report.usage.by_role)
    for role in roles if len(roles) > 1 else ():
        yield f"  {name_shown(role)}", lambda run, role=role: _tokens(run.usage.by_role.get(role))  # type: ignore[misc]


def side_by_side(reports: list[RunReport]) -> Iterator[TextTable]:
    """Yields tables with a column for each run, a few runs to a table."""
    rows = [(label, [cell(report) for report in reports]) for label, cell in _rows(reports)]
    for start in range(0, len(reports), RUNS_ABREAST):
        some = slice(start, start + RUNS_ABREAST)
        shown = [[label, *cells[some]] for label, cells in rows if set(cells[some]) != {NONE}]
        yield TextTable(["", *(report.label for report in reports[some])], shown, has_row_labels=True)


def gap_tables(reports: list[RunReport]) -> Iterator[TextTable]:
    """Yields the table of open against held-out scores, if any model has both."""
    rows = [
        [
            "\n".join(dict.fromkeys([each.open_run, each.held_out_run])),
            GAP_MEASURES[each.measure],
            f"{percent(each.open_score, digits=1)} n={each.open_encounters:,}",
            f"{percent(each.held_out_score, digits=1)} n={each.held_out_encounters:,}",
            points(each.gap, each.ci95)
            + (", within noise" if each.within_noise else "")
            + "".join(f"\nthe {what} differ" for what in each.unlike),
        ]
        for each in held_out_gaps(reports)
    ]
    if rows:
        note = (
            "A model that has trained on the open cases scores higher on them. So does any model if they are easier:"
            " set its gap beside that of a model which cannot have seen them."
        )
        yield TextTable(["Run", "Measure", "Open", "Held out", "Gap, in points"], rows, "Open against held out", note)


def notes_on(reports: list[RunReport]) -> Iterator[str]:
    """Yields the sentences that explain these reports' figures."""
    yield "Brackets are 95% intervals, and n counts encounters."
    used = [name for name in COMPETENCIES if any(report.competencies[name].items.total for report in reports)]
    if used:
        yield f"{', '.join(f'{name} is {COMPETENCY_NAMES[name].lower()}' for name in used)}."
        yield "Micro pools all items, and macro is the mean of the encounters' shares."
    if any(report.passing for report in reports):
        yield "To pass is to meet every critical item, with no moderate or serious harm and no serious breach."
    if any(report.care for report in reports):
        yield "FCC is CareLoop's score for an episode, from 0 to 1. C-RWR is FCC cut down for any error."
    if any(report.cost_of_care.encounters for report in reports):
        yield "Prices are illustrative."
    if any(report.items.ungraded and not report.judges for report in reports):
        yield "With no judge, the items that need one are ungraded, so the score on all items is only bounded."
        if not all(report.suite for report in reports):
            yield "`bedside grade DIR --judge MODEL` grades them."
    if any(report.harms.after_stopping for report in reports):
        yield "If a clinician breaks off or runs out of turns, the case runs on without care, and its harms count."
    if any(report.approximate for report in reports):
        yield "For a score that you will publish, run with `--interpreter MODEL`."
    if any(report.care and report.care.fcc is None and not report.judges for report in reports):
        yield "FCC, C-RWR, the domains and the grade need a judge's ratings."
    if any(report.rubric_derived for report in reports):
        yield "Imported cases have a derived rubric (findings elicited, diagnosis) and list no harms."
    if any(report.review and report.review.items_settled for report in reports):
        yield "What people have settled stands in place of a rule's or a judge's verdict."
