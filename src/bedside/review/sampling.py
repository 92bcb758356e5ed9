"""Draws a random sample of each run, and shares it out evenly among the reviewers."""

import secrets
from collections import Counter, defaultdict
from collections.abc import Iterator

from bedside.errors import InputError
from bedside.grading.forms import form_for
from bedside.grading.people import Review
from bedside.review.team import Person
from bedside.runs.store import Store

USUAL_SAMPLE = 20
FEWEST_REVIEWERS = 2
_CHANCE = secrets.SystemRandom()


def _drawn(store: Store, size: int | None, lots: dict[tuple[str, int], float]) -> Iterator[tuple[int, Review]]:
    """From all that were planned, so that it is still a random sample when an unfinished run is finished."""
    before = store.reviews.all()
    size = (len(before) or USUAL_SAMPLE) if size is None else size
    yield from list(before.items())[:size]
    others = sorted(
        (each for each in store.records() if each.id not in before), key=lambda each: lots[each.case, each.seed]
    )
    for record in others[: max(0, size - len(before))]:
        questions = len(form_for(store.case_named(record.case), closed=False))
        yield record.id, Review(ticket=secrets.token_hex(16), reviewers=[], questions=questions, marks=[])


def assign(stores: list[Store], people: list[Person], size: int | None, each: int | None) -> None:
    """What is assigned stays so, unless its reviewer was revoked with it unfinished."""
    # One lot for each case and seed, so that people meet the same cases in every run.
    lots: dict[tuple[str, int], float] = defaultdict(_CHANCE.random)
    samples = [dict(_drawn(store, size, lots)) for store in stores]
    reviews = [review for sample in samples for review in sample.values()]
    wanted = each or max([FEWEST_REVIEWERS, *(len(review.reviewers) for review in reviews)])
    reviewers = [person for person in people if not person.adjudicates]
    for review in reviews:
        staying = {person.name for person in reviewers}
        review.reviewers = [
            name for name in review.reviewers if name in staying or review.answers_by(name) == review.questions
        ]
    loads = Counter(name for review in reviews for name in review.reviewers)
    for store, sample in zip(stores, samples, strict=True):
        eligible = [person.name for person in reviewers if person.as_clinician != store.settings.clinician]
        for review in sample.values():
            free = [name for name in eligible if name not in review.reviewers]
            if len(free) < (lacking := wanted - len(review.reviewers)):
                raise InputError(
                    f"Each encounter of {store.folder} needs {wanted} reviewers, and {len(eligible)} can take it."
                    " Add one with --reviewer NAME, or use --sample 0 for sign-off and play alone."
                )
            free.sort(key=lambda name: (loads[name], _CHANCE.random()))
            review.reviewers += (chosen := free[: max(0, lacking)])
            loads.update(chosen)
    for store, sample in zip(stores, samples, strict=True):
        store.reviews.draw(sample)
