"""A case as an exam question: all that could be found out, handed over at once."""

from collections.abc import Iterator
from typing import Literal, Self

from bedside.cases.authored import NORMAL, AuthoredCase
from bedside.cases.case import Case, RubricItem, diagnosis_item
from bedside.cases.narrated import NarratedCase
from bedside.catalog.vocabulary import vocabulary
from bedside.core.conditions import Condition
from bedside.core.events import PATIENT
from bedside.core.images import Image
from bedside.core.seeded_random import SeededRandom
from bedside.core.turns import Turn

QuestionFormat = Literal["encounter", "vignette", "choices"]


def _holds_from_the_start(when: Condition | None) -> bool:
    """Whether talk alone brings it out. The rest depends on how the care goes."""
    subjects = {each.subject for _, each in when.walk()} if when else set()
    return subjects <= {None, "asked", "told"}


def _history(case: AuthoredCase) -> Iterator[str]:
    usual, changed = case.informant or PATIENT, next(iter(case.phases.values())).history
    yield f"{usual}: {case.opening}"
    for key, fact in case.history.items():
        asked = f"({fact.asked_by[0]}) " if fact.asked_by else ""
        yield f"{asked}{fact.by or usual}: {changed.get(key, fact.says)}"
        accounts = (each for each in fact.instead if _holds_from_the_start(each.when))
        yield from dict.fromkeys(f"  {each.by or fact.by or usual} also says: {each.says}" for each in accounts)


def _findings(case: AuthoredCase) -> Iterator[str]:
    for key, text in (case.findings | next(iter(case.phases.values())).findings).items():
        own, shared = case.orders.get(key), vocabulary()
        if own and key not in shared.orders:
            kind, name = own.kind, ", ".join([*own.under, own.name or key])
        else:
            kind, name = shared.order(key).kind, (own and own.name) or shared.order(key).name
        if kind in ("exam", "test"):  # what a consultant says, or a treatment does, may well be the answer
            yield f"{name}: {'Normal.' if text == NORMAL else case.at_start(text)}"
    for record in case.every_record.values():
        if _holds_from_the_start(record.when):
            yield f"{record.name}: {record.text}"


def _whole(case: AuthoredCase | NarratedCase) -> str:
    if isinstance(case, NarratedCase):
        return case.vignette or "\n".join([case.briefing, *case.script, *case.environment])
    return "\n\n".join(filter(None, [case.briefing, "\n".join(_history(case)), "\n".join(_findings(case))]))


class ExamCase(Case):
    """A case that is asked as one exam question, which is made from the `source` case."""

    source: AuthoredCase | NarratedCase
    with_choices: bool

    @classmethod
    def of(cls, case: Case, with_choices: bool) -> Self | None:
        """Returns a case as an exam question, or None if it has no diagnosis to ask for and is not a question."""
        if isinstance(case, cls):
            return case
        if not isinstance(case, AuthoredCase | NarratedCase):
            return None
        if case.diagnosis:
            rubric: tuple[RubricItem, ...] = (
                diagnosis_item(case.diagnosis.name).model_copy(update={"decisive": True}),
            )
        elif isinstance(case, NarratedCase) and case.vignette:
            rubric = case.rubric
        else:
            return None
        kept = ("id", "title", "specialty", "tags", "provenance", "sign_offs", "split", "twin", "briefing", "diagnosis")
        return cls(
            **{name: getattr(case, name) for name in kept},
            max_turns=1,
            rubric=rubric,
            source=case,
            with_choices=with_choices and bool(case.diagnosis and case.diagnosis.wrong_choices),
        )

    @property
    def content(self) -> str:
        """The source case's, so that an exam and an encounter of one case have the same hash."""
        return self.source.content

    @property
    def every_image(self) -> dict[str, Image]:
        """The source case's images."""
        return self.source.images

    @property
    def is_multiple_choice(self) -> bool:
        """Whether the question lists options."""
        return self.with_choices

    def reference_turns(self) -> list[Turn]:
        """Returns the one turn that gives the right diagnosis."""
        return [Turn(diagnosis=self.diagnosis.name)] if self.diagnosis else []

    def variant(self, seed: int) -> Self:
        """Returns the question for the source case's variant at this seed."""
        return self.of(self.source.variant(seed), self.with_choices) or self

    def question(self, seed: int) -> str:
        """Returns the question's text, with any options in an order that the seed decides."""
        if not (self.with_choices and self.diagnosis):
            return _whole(self.source)
        seeded_random, options = SeededRandom(self.family, seed), (self.diagnosis.name, *self.diagnosis.wrong_choices)
        shuffled = sorted(options, key=lambda option: seeded_random.picks(option, 2**32))
        return "\n".join([_whole(self.source), "", "Options:", *(f"- {option}" for option in shuffled)])
