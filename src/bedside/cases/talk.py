"""What a clinician may say to the people in a case, and what they say back."""

from functools import cache
from typing import Annotated, Literal

from pydantic import BeforeValidator, model_validator

from bedside.catalog.vocabulary import table
from bedside.core.conditions import Condition
from bedside.core.fields import AnyCase, Id, OneOrMore, StrictModel, Text

PRIVACY = "privacy"
REASSURANCE = "reassurance"
TEACH_BACK = "teach_back"
ANY_CONSENT = "any_consent"
ANY_PLAN = "any_plan"
ANY_ADVICE = "any_advice"
NEWS = ("any_bad_news", "any_good_news")
"""Of the two in one turn, the first is answered."""
REQUESTS = (ANY_CONSENT, ANY_PLAN, "any_questions")
"""The general points that must always get an answer."""


class FactVersion(StrictModel):
    """What someone says in place of the usual answer. Of those that apply, the last is given."""

    says: Text
    id: Id | None = None
    by: Text | None = None
    when: Condition | None = None
    if_addressed: bool = False
    in_private: bool = False

    @model_validator(mode="after")
    def _has_addressee(self) -> "FactVersion":
        if self.if_addressed and not self.by:
            raise ValueError("if_addressed needs by")
        return self


def _as_accounts(value: object) -> object:
    if isinstance(value, str):
        return [{"says": value}]
    return [value] if isinstance(value, dict) else value


FactVersions = Annotated[
    tuple[FactVersion, ...], BeforeValidator(_as_accounts, tuple[FactVersion, ...] | FactVersion | str)
]
"""A list of accounts. One may stand alone, and plain text is one that always applies."""


class Wording(StrictModel):
    """How the offline interpreter recognises free text as one thing."""

    words: OneOrMore[Text] = ()
    """Groups of alternatives, separated by commas. The stance is toward the first."""
    but_not: Text | None = None
    stance: AnyCase[Literal["for", "against"]] | None = None


class TalkingPoint(Wording):
    """Something that the clinician may tell, advise, offer or ask agreement to."""

    means: Text | None = None
    """What the clinician must get across. A model interpreter needs nothing else."""
    like: OneOrMore[Text] = ()
    may_be_question: bool | None = None
    reply: Text | None = None
    by: Text | None = None
    instead: tuple[FactVersion, ...] = ()
    repeats: Text | None = None
    """How it is said back, on a teach-back."""
    replaces: OneOrMore[Id] = ()
    """Earlier advice that this overturns, and that is no longer said back."""


@cache
def shared_points() -> dict[str, TalkingPoint]:
    """The points that every case knows."""
    return {key: TalkingPoint.model_validate(fields) for key, fields in table("talk")["points"].items()}


def default_reactions() -> dict[str, str]:
    """The general points, such as any bad news, each with what is said to it when the case scripts nothing."""
    return dict(table("talk")["reactions"])


def with_shared_points(talk: dict[str, TalkingPoint]) -> dict[str, TalkingPoint]:
    """The shared points, with a case's changes to them, and then its own."""
    points = dict(shared_points())
    for key, point in talk.items():
        if key in points:
            changed = point.model_dump(exclude_defaults=True)
            point = points[key].model_copy(update={name: getattr(point, name) for name in changed})
        points[key] = point
    return points
