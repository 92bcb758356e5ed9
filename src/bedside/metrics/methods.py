"""The paragraph that ends a report: what a paper's methods should say about its runs."""

from collections import defaultdict
from collections.abc import Iterator

from bedside.core.roles import name_shown
from bedside.core.words import counted
from bedside.metrics.figures import RunReport

FORMATS = {"encounter": "", "vignette": " as vignettes", "choices": " as multiple-choice questions"}


def methods_of(reports: list[RunReport]) -> str:
    """Returns the methods paragraph. Runs that differ only in the clinician are described together."""
    clinicians: dict[str, list[str]] = defaultdict(list)
    for report in reports:
        clinicians[" ".join(_conditions(report))].append(report.label + _settings(report, "clinician"))
    return " ".join(f"We ran {_listed(names)} {conditions}" for conditions, names in clinicians.items())


def _listed(names: list[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def _settings(report: RunReport, role: str) -> str:
    options = report.setup.options.get(role, {})
    return f" ({', '.join(f'{name} {value}' for name, value in options.items())})" if options else ""


def _conditions(report: RunReport) -> Iterator[str]:
    setup = report.setup
    version = f"with Bedside {_listed(setup.versions)}"
    if report.is_entry:  # the server chose the rest, and keeps its cases and seeds to itself
        suite = f" (suite hash {report.suite})" if report.suite else ""
        yield f"{version} on a held-out server's {counted(report.planned, 'encounter')}{suite}."
        if not report.suite:
            return
    else:
        last = setup.seed + setup.repeats - 1
        seeds = (
            f"once at seed {last}" if setup.repeats == 1 else f"{setup.repeats} times at seeds {setup.seed} to {last}"
        )
        yield (
            f"{version} (engine {setup.engine}, prompts {setup.prompts_hash}, catalogue {setup.catalogue_hash}) on"
            f" {counted(report.cases, 'case')}{FORMATS[report.format]} (hash {setup.cases_hash}), each {seeds}."
        )
    if report.compiled:
        compilers = _listed(sorted(set(report.compiled.values())))
        yield f"{compilers} had compiled {len(report.compiled):,} of the cases from prose, and code played those."
    if unreviewed := report.cases_model_written_unreviewed:
        yield f"A model wrote {unreviewed:,} of the cases, and no clinician had signed those off."
    if report.max_turns:
        yield f"An encounter had at most {counted(report.max_turns, 'turn')}."
    if report.as_published:
        yield "The conditions were those that MedSP1000 published."
    if (images := report.images) and images.shown:
        yield f"The clinician was shown {counted(images.shown, 'image')} to read for itself."
    if images and images.as_text:
        yield f"For {counted(images.as_text, 'image')}, the clinician got the case's own text."
    if persona := report.condition.persona:
        yield f"The patient had the persona “{persona.name}”."
    if language := report.condition.language_name:
        yield f"The patient spoke {language}."
    if (voice := report.voice) and voice.unvoiced:
        yield f"{voice.unvoiced:,} of {counted(voice.lines, 'line')} failed a check, and were given as written."
    if bias := report.condition.bias:
        where = "The briefing ended" if bias.briefing else "The patient added"
        yield f"{where}: “{bias.briefing or bias.says}”"
    for role, model in report.simulators.items():
        yield f"The {name_shown(role)} was {model}{_settings(report, role)}."
    if report.cost_of_care.encounters and "matcher" not in report.simulators:  # only authored cases have a cost
        yield "Turns were read by the offline interpreter."
    if report.judges:
        panel = f"a majority of {_listed(report.judges)}" if report.judges[1:] else report.judges[0]
        yield f"What no rule decides was graded by {panel}{_settings(report, 'judge')}."
    else:
        yield "There was no judge."
    if report.review and report.review.items_settled:
        yield f"People settled {counted(report.review.items_settled, 'rubric item')} per run."
