"""Draws a random sample of each run, and shares it out evenly among the reviewers."""

import secrets
from collections import Counter, defaultdict

from bedside.core.errors import InputError
from bedside.grading.forms import form_for
from bedside.grading.people import EncounterReview
from bedside.servers.review.team import Person, ReviewTeam
from bedside.storage.store import RunStore

USUAL_SAMPLE = 20
FEWEST_REVIEWERS = 2
_CHANCE = secrets.SystemRandom()


class _Sample:
    def __init__(self, store: RunStore, size: int | None, usual: int, lots: dict[tuple[str, int], float]) -> None:
        """Draws from all encounters that were planned, so that the sample is still random when an unfinished run is
        finished.
        """
        self.store = store
        self.drawn = store.reviews.ever_drawn()
        self.size = size if size is not None else len(store.reviews.all()) if self.drawn else usual
        others = [record for record in store.records() if record.id not in self.drawn]
        for record in sorted(others, key=lambda each: lots[each.case, each.seed])[
            : max(0, self.size - len(self.drawn))
        ]:
            questions = len(form_for(store.case_named(record.case), closed=False))
            self.drawn[record.id] = EncounterReview(
                ticket=secrets.token_hex(16), reviewers=[], questions=questions, marks=[]
            )
        self.reviews = list(self.drawn.values())[: self.size]


def _staying(review: EncounterReview, active: set[str], wanted: int) -> list[str]:
    """A revoked reviewer keeps what they finished, and no reviewer who has begun is taken off."""
    kept = [name for name in review.reviewers if name in active or review.answers_by(name) == review.questions]
    spare = [name for name in reversed(kept) if not review.latest(name)][: max(0, len(kept) - wanted)]
    return [name for name in kept if name not in spare]


def _share_with(newcomer: Person, samples: list[_Sample], team: ReviewTeam, loads: Counter[str]) -> None:
    """Passes a reviewer who has no work some that others have not begun, from whoever has the most."""
    seen = {person.name: team.seen_by(person) for person in team.active()}
    movable: dict[str, list[tuple[bool, EncounterReview]]] = defaultdict(list)
    for sample in (each for each in samples if each.store.settings.clinician != newcomer.as_clinician):
        profiles = sample.store.profiles()
        for key, review in list(sample.drawn.items())[: sample.size]:
            source = profiles[sample.store.record(key).case].source
            for name in (name for name in review.reviewers if not review.latest(name)):
                movable[name].append((source in seen.get(name, ()), review))
    for own in movable.values():  # last come those that they have not even opened or downloaded
        own.sort(key=lambda each: (not each[0], _CHANCE.random()))
    while givers := [name for name, own in movable.items() if own and loads[name] > loads[newcomer.name] + 1]:
        giver = max(givers, key=loads.__getitem__)
        _, review = movable[giver].pop()
        if newcomer.name not in review.reviewers:
            review.reviewers = [*(name for name in review.reviewers if name != giver), newcomer.name]
            loads.update({giver: -1, newcomer.name: 1})


def assign(stores: list[RunStore], team: ReviewTeam, size: int | None, each: int | None) -> None:
    """Draws `size` encounters from each run, and gives every one to `each` reviewers, as evenly as it can."""
    # One lot for each case and seed, so that people meet the same cases in every run.
    lots: dict[tuple[str, int], float] = defaultdict(_CHANCE.random)
    usual = max((len(store.reviews.all()) for store in stores), default=0) or USUAL_SAMPLE
    samples = [_Sample(store, size, usual, lots) for store in stores]
    reviews = [review for sample in samples for review in sample.reviews]
    wanted = each or min((len(review.reviewers) for review in reviews if review.reviewers), default=FEWEST_REVIEWERS)
    reviewers = [person for person in team.active() if not person.adjudicates]
    for review in reviews:
        review.reviewers = _staying(review, {person.name for person in reviewers}, each or len(review.reviewers))
    loads = Counter(name for review in reviews for name in review.reviewers)
    newcomers = [person for person in reviewers if not loads[person.name]]
    for sample in samples:
        eligible = [person.name for person in reviewers if person.as_clinician != sample.store.settings.clinician]
        for review in sample.reviews:
            free = [name for name in eligible if name not in review.reviewers]
            if len(free) < (lacking := wanted - len(review.reviewers)):
                raise InputError(
                    f"Each encounter of {sample.store.folder} needs {wanted} reviewers, and {len(eligible)} can take"
                    " it. Add one with `reviewer=NAME`, or use `sample=0` for sign-off and play alone."
                )
            free.sort(key=lambda name: (loads[name], _CHANCE.random()))
            review.reviewers += (chosen := free[: max(0, lacking)])
            loads.update(chosen)
    for newcomer in newcomers:
        _share_with(newcomer, samples, team, loads)
    for sample in samples:
        sample.store.reviews.draw(sample.drawn, sample.size)
