"""The report on one stored run."""

from collections import defaultdict

from bedside.grading.giveaways import is_named_in_results
from bedside.grading.grades import Status
from bedside.metrics.aggregation import FiguresAggregator
from bedside.metrics.approximation import approximation
from bedside.metrics.credits import credits_of
from bedside.metrics.figures import (
    BrokenOffCount,
    Figures,
    GradingScore,
    NamedDiagnoses,
    RunReport,
    RunSetup,
    SuiteSide,
)
from bedside.metrics.oversight import AuditFigures, GuardFigures
from bedside.metrics.passing import Share
from bedside.metrics.rubric_scores import CompetencyAggregator, RubricScores
from bedside.metrics.scorecard import Scorecard
from bedside.metrics.warnings import on_entry, on_served, warnings_on
from bedside.storage.entrant_state import SubmissionReceipt
from bedside.storage.gradings import Grading
from bedside.storage.records import CaseProfile
from bedside.storage.store import RunStore


def _tally(store: RunStore, grading: Grading | None, profiles: dict[str, CaseProfile]) -> FiguresAggregator:
    tally = FiguresAggregator(
        grading.panel.judges if grading else [], bool(store.reviews.all()), store.settings.repeats
    )
    for record in store.each_record(grading) if profiles else ():  # an entrant's folder has no cases
        tally.add(profiles[record.case].source, record)
    return tally


def _scores_in(figures: Figures) -> RubricScores:
    return RubricScores(**{name: getattr(figures, name) for name in RubricScores.model_fields})


def _sides(
    store: RunStore, grading: Grading | None, profiles: dict[str, CaseProfile], whole: Figures
) -> dict[SuiteSide, RubricScores]:
    is_served = bool(store.settings.entrant)
    sides: dict[str, SuiteSide] = {
        key: "held_out" if is_served or each.split == "test" else "open" for key, each in profiles.items()
    }
    if len(present := set(sides.values())) < 2:
        return dict.fromkeys(present, _scores_in(whole))
    tallies: dict[SuiteSide, CompetencyAggregator] = defaultdict(CompetencyAggregator)
    for record in store.each_record(grading):
        if record.grade:
            tallies[sides[record.case]].add(profiles[record.case].source, credits_of(record.grade, judges=0))
    return {side: tally.result() for side, tally in tallies.items()}


def _breaking_off(
    store: RunStore, grading: Grading | None, profiles: dict[str, CaseProfile], whole: Figures
) -> BrokenOffCount | None:
    if not whole.broken_off:
        return None
    tally = FiguresAggregator(grading.panel.judges if grading else [])
    for record in store.each_record(grading):
        if record.summary and not record.summary.is_broken_off:
            tally.add(profiles[record.case].source, record)
    rest = tally.figures()
    return BrokenOffCount(encounters=whole.broken_off, rest=_scores_in(rest), rest_diagnoses=rest.diagnoses)


def _named_diagnoses(
    store: RunStore, grading: Grading | None, profiles: dict[str, CaseProfile]
) -> NamedDiagnoses | None:
    imported = (key for key, each in profiles.items() if each.rubric_derived)
    if not (named := {key for key in imported if is_named_in_results(store.case_named(key))}):
        return None
    outcomes: dict[bool, list[tuple[str, Status]]] = defaultdict(list)
    for record in store.each_record(grading):
        if (grade := record.grade) and (grade.is_diagnosis_undecided or grade.diagnosis_right is not None):
            status: Status = (
                "ungraded" if grade.is_diagnosis_undecided else "met" if grade.diagnosis_right else "not_met"
            )
            outcomes[record.case in named].append((profiles[record.case].source, status))
    share = Share.of(outcomes[True])
    return NamedDiagnoses(named=share, rest=Share.of(outcomes[False])) if share else None


def _as_told(report: RunReport, store: RunStore, receipt: SubmissionReceipt) -> RunReport:
    """An entrant's folder has its own usage, and no figure but those that the server sent."""
    planned, failed = len(store.ids("scored", "pending", "failed")), len(store.ids("failed"))
    card = Scorecard.model_validate_json(receipt.scorecard) if receipt.scorecard else None
    told: dict[str, object] = {"planned": planned, "cases": planned, "failed": failed, "pending": planned - failed}
    if card:
        told |= dict(card.figures) | card.model_dump(include={"suite", "simulators", "judges", "max_turns"})
        told |= {"scored": card.encounters, "failed": 0, "pending": 0, "sides": {"held_out": _scores_in(card.figures)}}
    return report.model_copy(update=told | {"warnings": [*on_entry(store, card), *report.warnings]})


def by_machine(store: RunStore, grading: Grading | None) -> FiguresAggregator:
    """Adds a run up by the rules and this grading alone, whatever other judges and people have since said."""
    tally, profiles = FiguresAggregator(grading.panel.judges if grading else []), store.profiles()
    for record in store.each_record(grading):
        record.grade = record.grade and (record.grade.before_review or record.grade)
        tally.add(profiles[record.case].source, record)
    return tally


def report_on(store: RunStore, grading_number: int | None = None) -> RunReport:
    """Returns a run's report under one of its gradings, or under the latest for None."""
    grading, settings, profiles = store.grading(grading_number), store.settings, store.profiles()
    tally = _tally(store, grading, profiles)
    gradings = [
        GradingScore(**dict(own.by_machine.result()), number=number, judges=each.panel.judges)
        for number, each in enumerate(store.gradings.all("rubric"), 1)
        for own in [tally if each == grading else _tally(store, each, profiles)]
    ]
    served = f"sent by {settings.entrant}" if settings.entrant else "held out" if settings.remote else ""
    compiled = "compiled" if any(each.compiled_by for each in profiles.values()) else ""
    marks = (*settings.manner, str(settings.condition), settings.format, compiled, served)
    details = [each for each in marks if each and each != "encounter"]
    signed = {key for key, each in profiles.items() if each.has_sign_offs and store.case_named(key).signed_by}
    report = RunReport(
        **dict(figures := tally.figures()),
        clinician=settings.clinician,
        label=settings.clinician + (f" ({', '.join(details)})" if details else ""),
        entrant=settings.entrant,
        is_entry=settings.remote,
        strategy=settings.strategy and str(settings.strategy),
        interface=settings.interface,
        prompt=settings.prompt,
        breaking_off=_breaking_off(store, grading, profiles, figures),
        simulators=settings.simulators,
        judges=list(tally.judging.judges),
        format=settings.format,
        as_published=settings.as_published,
        condition=settings.condition,
        voice=tally.voice,
        images=tally.images,
        tests=tally.tests,
        folder=str(store.folder),
        max_turns=settings.max_turns,
        planned=tally.counts["planned"],
        scored=tally.counts["scored"],
        failed=tally.counts["failed"],
        pending=tally.counts["pending"],
        skipped=len(store.skipped),
        skipped_why=store.skipped,
        sides=_sides(store, grading, profiles, figures),
        diagnosis_in_results=_named_diagnoses(store, grading, profiles),
        twins=tally.twins(),
        review=tally.review and tally.review.result(),
        guard=tally.catches and GuardFigures.of(tally.catches),
        judging=grading and tally.judging,
        gradings=gradings,
        audit=AuditFigures.of(store),
        usage=store.accounts.usage(),
        rubric_derived=any(profile.rubric_derived for profile in profiles.values()),
        cases=len(settings.cases),
        cases_signed_off=len(signed),
        cases_model_written_unreviewed=sum(
            each.is_model_written for key, each in profiles.items() if key not in signed
        ),
        compiled={key: each.compiled_by for key, each in profiles.items() if each.compiled_by},
        setup=RunSetup.of(settings, grading.panel if grading else None),
        warnings=[],
    )
    report.warnings += warnings_on(report, store, grading, tally.errors)
    if settings.entrant:
        report.warnings += on_served(report, sum(each.split == "train" for each in profiles.values()), report.cases)
    if receipt := store.entry.receipt():
        report = _as_told(report, store, receipt)
    if report.phrases.total and "matcher" not in report.simulators:
        report.approximate = approximation(settings.engine)
    return report
