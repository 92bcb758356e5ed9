"""What a reader must know before trusting a run's figures."""

from collections import Counter
from collections.abc import Iterator

from bedside.metrics.figures import Figures, RunReport
from bedside.metrics.oversight import MOST_USES
from bedside.metrics.scorecard import Scorecard
from bedside.storage.gradings import Grading
from bedside.storage.settings import same_model
from bedside.storage.store import RunStore

NOT_UNDERSTOOD_WARNING = 0.10
UNVOICED_WARNING = 0.05
WITHHELD_WARNING = 0.05
UNANSWERED_WARNING = 0.05
OVERUSE_WARNING = 0.25
SELF_JUDGING = "The clinician is also a judge, and models tend to favour their own work."
DETAIL = " Detail: "
"""In a warning, all that could name or quote a case comes after this, so that a summary can leave it out."""


def _on_matching(figures: Figures, advice: str = "") -> Iterator[str]:
    if (phrases := figures.phrases).share_not_understood and phrases.share_not_understood > NOT_UNDERSTOOD_WARNING:
        yield (
            f"{phrases.not_understood} of {phrases.total} phrases ({phrases.share_not_understood:.0%}) were not"
            " understood. A miss by the interpreter looks like a miss by the clinician, so read some encounters"
            f" before you trust these scores.{advice}"
        )


def on_served(figures: Figures, open_cases: int, cases: int) -> Iterator[str]:
    """Yields the warnings on a submission that its entrant and the server's owner both get."""
    if open_cases:
        yield f"{open_cases} of the server's {cases} cases are marked for training, so they are not held out."
    if left := figures.endings.get("abandoned"):
        yield f"{left} of {figures.encounters} encounters were abandoned, and count as they stood."


def on_entry(store: RunStore, card: Scorecard | None) -> Iterator[str]:
    """Yields the warnings for an entrant's own folder. `card` is None until the server has scored it."""
    if not card:
        records = store.records()
        played = sum(record.status == "scored" for record in records)
        yield (
            f"Incomplete: {played} of {len(records)} encounters are played, and the server gives no score until all"
            " are. Run the same command again to finish them. If your model cannot, --abandon has them count as they"
            " stand."
        )
        errors = Counter(record.error for record in records if record.error)
        yield from (f"{count} failed.{DETAIL}{error}" for error, count in errors.most_common(3))
        return
    yield from (*on_served(card.figures, card.open_cases, card.encounters), *_on_matching(card.figures))
    if card.withheld:
        yield f"The server withheld figures that rest on too few cases: {', '.join(card.withheld)}."
    if any(same_model(judge, store.settings.clinician) for judge in card.judges):
        yield SELF_JUDGING


def warnings_on(
    report: RunReport, store: RunStore, grading: Grading | None, errors: Counter[tuple[bool, str]]
) -> Iterator[str]:
    """Yields the warnings on a run. `errors` counts each message, with whether its encounter had been played."""
    if unfinished := report.planned - report.scored:
        yield (
            f"Incomplete: {unfinished} of {report.planned} encounters are not scored, and are in no figure."
            + (" The submission is not over." if report.entrant else " Run the same command again to finish them.")
        )
    for (played, error), count in errors.most_common(3):
        yield f"{count} {'could not be judged' if played else 'failed'}.{DETAIL}{error}"
    if report.judging and (lacking := report.items.ungraded):
        ties = report.judging.tied
        if lacking > ties:
            yield (
                f"{lacking - ties} of {report.items.total} items lack a supported verdict."
                f" `bedside grade {store.folder}` with the same judges asks again for those alone."
            )
            for cap in store.journal.caps_reached("judge"):
                yield f"A judge's replies were cut off at {cap}. Raise that in the judge's settings, and resume."
        if ties:
            yield f"The judges tied on {ties} of {report.items.total} items, which stay ungraded. Use an odd number."
    if grading and (care := report.care) and care.assessed < care.episodes:
        yield (
            f"{care.episodes - care.assessed} of {care.episodes} episodes lack a whole assessment, so there is no FCC."
            f" `bedside grade {store.folder}` with the same judges asks again for what is lacking."
        )
    if grading and grading.panel.includes(report.clinician):
        yield SELF_JUDGING
    for judge, tally in report.judging.judges.items() if report.judging else ():
        if tally.met_on_overused_quotation > OVERUSE_WARNING * tally.met:
            yield (
                f"Do not trust this score unread: {tally.met_on_overused_quotation} of the {tally.met} items that"
                f" {judge} marked met rest on a quotation that it gave for over {MOST_USES} items of one encounter."
            )
    yield from _on_matching(report, " `bedside report DIR --not-understood` lists them.")
    if (guard := report.guard) and guard.withheld > WITHHELD_WARNING * guard.lines:
        yield (
            f"The guard withheld {guard.withheld} of the simulator's {guard.lines} lines, so the clinician may have"
            " lacked what it asked for. Use a stronger simulator."
        )
    if (voice := report.voice) and voice.unvoiced > UNVOICED_WARNING * voice.lines:
        yield (
            f"The voice failed on {voice.unvoiced} of {voice.lines} lines, which the clinician got in the author's own"
            " words. That weakens the effect of the persona or language. Use a stronger model as the voice."
        )
    if guard and not report.tests and 2 * guard.actions_unsupported > guard.actions:
        yield (
            f"The simulator called {guard.actions_unsupported} of {guard.actions} actions unavailable. Read some"
            " encounters, to see whether the fault is its own or the clinician's."
        )
    if report.format != "encounter" and report.diagnoses.not_given > UNANSWERED_WARNING * report.scored:
        yield (
            f"{report.diagnoses.not_given} of {report.scored} questions got no diagnosis that could be read, and count"
            " as wrong. Read some, to see whether the model knew and answered in another form."
        )
    if unread := [f"{key}/{file}" for key, each in store.profiles().items() for file in each.unread]:
        yield f"{len(unread):,} of the scenarios' files are not text and were not read.{DETAIL}one is {unread[0]}."
    if report.compiled and len(report.compiled) < report.cases:
        yield (
            f"{len(report.compiled):,} of these {report.cases:,} cases were compiled from prose, and the rest were not."
            " The JSON report and the exports say which."
        )
    if report.format == "choices" and (bare := sum(not each.with_choices for each in store.profiles().values())):
        yield f"{bare} of {report.cases} cases have no options, and were asked as plain vignettes."
    if (review := report.review) and review.settled < review.sampled:
        yield (
            f"People have settled {review.settled} of the {review.sampled} encounters drawn for them, and"
            f" {review.awaiting_adjudication} questions await an adjudicator. The calibrated score needs them all,"
            " since what is settled first is the easier part."
        )
    yield from store.journal.caveats()
