"""Indexes a case's history by the questions, or else the words, that lead to each fact."""

from dataclasses import dataclass

from bedside.cases.authored import AuthoredCase, Fact
from bedside.cases.quantities import DURATION
from bedside.cases.vocabulary import vocabulary
from bedside.core.intents import OPENING
from bedside.interpreter.offline.topics import Tags, is_symptom, related, symptom, tags_of, with_broader
from bedside.worlds.authored.memo import Memo


@dataclass(frozen=True, eq=False)
class Lead:
    """One way to a fact: a question that the author listed or, failing any, the fact's own words."""

    fact: str
    text: str
    says: str
    tags: Tags
    about: frozenset[str]
    subjects: frozenset[str]
    aspects: frozenset[str]
    is_question: bool
    direct: bool


def _lead(key: str, fact: Fact, text: str) -> Lead:
    tags, about = tags_of(text), frozenset(fact.about)
    dated = not fact.asked_by and DURATION.search(text) and " old" not in text.replace("-", " ")
    named_aspects = {topic for topic in about if vocabulary().topics[topic].aspect}
    aspects = tags.aspects | named_aspects | ({"onset"} if dated else set())
    subjects = about.union(tags.subjects) - named_aspects
    return Lead(key, text, fact.says, tags, about, subjects, aspects, bool(fact.asked_by), fact.told == "directly")


class Leads:
    def __init__(self, case: AuthoredCase) -> None:
        self.all = [
            _lead(key, fact, text) for key, fact in case.history.items() for text in fact.asked_by or [fact.says]
        ]
        self.subjects = {subject for lead in self.all for subject in lead.subjects}
        own = [lead for lead in self.all if "family_history" not in lead.subjects]
        self.open_subjects = {subject for lead in own if not lead.direct for subject in lead.subjects}

        said = [*((key, fact.says) for key, fact in case.history.items()), (OPENING, case.opening)]
        secrets = {lead.fact for lead in self.all if lead.direct}
        self.in_passing = {
            subject: key for key, text in reversed(said) if key not in secrets for subject in tags_of(text).subjects
        }
        """The first answer that happens to name each subject."""

        texts = [case.briefing, *(text for _, text in said)]
        texts += [text for phase in case.phases.values() for text in (phase.event or "", *phase.history.values())]
        self.touched = self.subjects | {subject for text in texts for subject in tags_of(text).subjects}
        """Every subject that the case names anywhere."""

        opening = tags_of(case.opening)
        self.complaint_places = opening.places
        named = {*opening.subjects, *tags_of(case.briefing).subjects}
        named |= {symptom("pain", place) for place in opening.places}
        symptoms = set(filter(is_symptom, named))
        self.complaint = with_broader(symptoms | {each for subject in symptoms for each in related(subject)})
        """What "it" and "the pain" may stand for."""
        ways = tuple((lead.fact, lead.text, lead.about, lead.is_question, lead.direct) for lead in self.all)
        self.memo = Memo(ways, frozenset(self.complaint))
        """For what does not depend on the words of the answers, which most variants change."""
