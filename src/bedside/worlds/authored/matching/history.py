"""Which of a case's history facts answer a question, and when a symptom may be denied by default."""

from typing import NamedTuple

from bedside.cases.case import Case
from bedside.cases.vocabulary import vocabulary
from bedside.worlds.authored.matching.embedder import similarity
from bedside.worlds.authored.matching.speech import Question
from bedside.worlds.authored.matching.topics import Tags, broader, tags_of

OPENING = "opening"
"""Stands for the patient's first words, which can be asked for again."""

PARAPHRASE = 0.82
"""A question this similar to one of the author's is that question, whatever the vocabulary makes of it."""
NEAR_WORDING = 0.58
CLOSE_STATEMENT = 0.42
NEAR_STATEMENT = 0.3
"""Lower, because a question resembles its answer less than it resembles another question."""
DOUBT = 0.45
"""This close to a wording that the vocabulary cannot place, no symptom is denied."""
MOST_STATEMENTS = 3
TOPIC_WORDS = 12
OPEN_QUESTIONS = {"story", "other_symptoms", "current_state"}


class Answer(NamedTuple):
    facts: tuple[str, ...] = ()
    denied: tuple[str, ...] = ()
    unscripted: tuple[str, ...] = ()


class _Cue(NamedTuple):
    """One way to a fact: a question that the author listed or, failing any, the fact's own words."""

    fact: str
    text: str
    tags: Tags
    about: frozenset[str]
    is_question: bool
    direct: bool

    @property
    def subjects(self) -> set[str]:
        return {*self.tags.subjects, *self.about}

    @property
    def aspects(self) -> frozenset[str]:
        dated = "dated" in self.tags.aspects and not self.is_question
        return self.tags.aspects - {"dated"} | ({"onset"} if dated else set())


def _related(subject: str) -> set[str]:
    topics = vocabulary().topics
    own = topics[subject].related if subject in topics else ()
    return {*own, *(key for key, topic in topics.items() if subject in topic.related)}


def _is_general(subject: str) -> bool:
    topic = vocabulary().topics.get(subject)
    return bool(topic and topic.general)


def _is_symptom(subject: str) -> bool:
    topic = vocabulary().topics.get(subject)
    return bool(topic.denial or topic.general) if topic else not subject.startswith("drug:")


def _with_broader(subjects: set[str]) -> set[str]:
    return subjects | {wider for subject in subjects for wider in broader(subject)}


def _closeness(text: str, cue: _Cue) -> float:
    """To the cue or, for a question in words that the vocabulary lacks, to the usual words for its topics."""
    topics = vocabulary().topics
    usual = [
        ", ".join(topics[key].words[:TOPIC_WORDS])
        for key in cue.tags.subjects
        if key in topics and not cue.direct
    ]
    return max(similarity(text, each) for each in [cue.text, *usual])


class History:
    def __init__(self, case: Case) -> None:
        self._deny = case.unlisted.symptoms == "absent"
        self._cues = [
            _Cue(
                key, text, tags_of(text), frozenset(fact.about), bool(fact.asked_by), fact.told == "directly"
            )
            for key, fact in case.history.items()
            for text in fact.asked_by or [fact.says]
        ]
        said = {key: [fact.says] for key, fact in case.history.items()} | {OPENING: [case.opening]}
        for phase in case.phases.values():
            for key, text in phase.history.items():
                said[key].append(text)
        hidden = {key for key, fact in case.history.items() if fact.told == "directly"}
        self._in_passing = [
            _Cue(key, text, tags_of(text), frozenset(), False, False)
            for key, texts in said.items()
            for text in texts
            if key not in hidden
        ]
        shown = [case.briefing, *(phase.event or "" for phase in case.phases.values())]
        everything = [*shown, *(text for texts in said.values() for text in texts)]
        self._touched = {subject for text in everything for subject in tags_of(text).subjects}
        self._touched |= {subject for cue in self._cues for subject in cue.subjects}
        opening = tags_of(case.opening).subjects or tags_of(case.briefing).subjects
        self._places = tags_of(case.opening).places
        self._complaint = _with_broader(set(filter(_is_symptom, opening)))

    def answer(self, question: Question) -> Answer:
        text, asked = question.text, tags_of(question.text)
        leaning = not [subject for subject in asked.subjects if not _is_general(subject)]
        if leaning and question.context and (earlier := tags_of(question.context).subjects):
            if not asked.subjects or set(asked.subjects) & _with_broader(set(earlier)):
                asked = asked._replace(subjects=earlier[-1:])
        asked = asked._replace(aspects=asked.aspects - {"dated"})
        subjects = [subject for subject in asked.subjects if subject not in OPEN_QUESTIONS]
        if (
            not subjects
            and not asked.aspects - {"onset", "circumstances"}
            and not self._in_words(asked, self._cues)
        ):
            subjects = list(asked.subjects) if not asked.aspects else []
        family = "family_history" in subjects
        cues = [
            cue
            for cue in self._cues
            if ("family_history" in cue.subjects) == family or not (family or cue.is_question)
        ]
        ranked = sorted(cues, key=lambda cue: -self._score(text, asked, cue))

        facts = [cue.fact for cue in ranked[:1] if cue.is_question and self._paraphrases(text, asked, cue)]
        denied, unscripted = [], []
        for subject in ["family_history"] if family else self._narrowest(subjects, ranked):
            if found := self._about(subject, asked, ranked, alone=len(subjects) == 1):
                facts += found
            elif self._may_deny(subject, text):
                denied.append(subject)
            else:
                unscripted.append(subject)
        if (
            not subjects
            or (not facts and set(subjects) & self._complaint)
            or (not facts and asked.places & self._places)
        ):
            for aspect in sorted(asked.aspects):
                found = self._of_complaint(aspect, ranked)
                facts += found
                unscripted += [] if found else [aspect]
        facts += self._in_words(asked, ranked)
        facts += [
            cue.fact
            for cue in ranked[:1]
            if not cue.is_question and similarity(text, cue.text) >= CLOSE_STATEMENT
        ]
        if not facts and not denied:
            facts = self._nearest(text, asked, ranked)
        if not facts and not denied and not unscripted:
            unscripted = list(asked.subjects)
        return Answer(tuple(dict.fromkeys(facts)), tuple(denied), tuple(unscripted))

    def _score(self, text: str, asked: Tags, cue: _Cue) -> float:
        mine, theirs = set(asked.subjects), set(cue.tags.subjects)
        score = similarity(text, cue.text)
        score += 0.2 * len(mine & _with_broader(cue.subjects)) + 0.15 * len(asked.aspects & cue.aspects)
        score += 0.1 * len(asked.unknown & cue.tags.stems) + 0.1 * bool(asked.places & cue.tags.places)
        if cue.is_question:
            score -= 0.2 * bool(cue.aspects - asked.aspects)
            score -= 0.1 * bool(theirs - _with_broader(mine) - self._complaint)
        return score

    def _paraphrases(self, text: str, asked: Tags, cue: _Cue) -> bool:
        mine, theirs = set(asked.subjects), set(cue.tags.subjects)
        agree = not (mine and theirs) or bool(mine & _with_broader(theirs))
        return agree and similarity(text, cue.text) >= PARAPHRASE

    def _narrowest(self, subjects: list[str], cues: list[_Cue]) -> list[str]:
        """Drops "medicines" from "any medicines such as warfarin?" only where that would lose no answer."""
        wider = {each for subject in subjects for each in broader(subject)}
        scripted = {subject for cue in cues for subject in cue.subjects}
        return [subject for subject in subjects if subject not in wider or subject in scripted]

    def _about(self, subject: str, asked: Tags, ranked: list[_Cue], alone: bool) -> list[str]:
        exact = [cue for cue in ranked if subject in cue.subjects]
        narrower = [
            cue for cue in ranked if not cue.direct and subject in _with_broader(cue.subjects) - cue.subjects
        ]
        if _is_general(subject):
            exact = [cue for cue in ranked if cue in exact or cue in narrower]
            narrower = []
        if subject == "family_history" and len(asked.subjects) > 1:
            return [cue.fact for cue in exact[:1]]
        found = []
        for aspect in sorted(asked.aspects):
            fitting = [cue.fact for cue in exact if aspect in cue.aspects]
            found += (self._of_complaint(aspect, ranked, subject) if subject in self._complaint else [])[
                :1
            ] or fitting[:1]
        if found and not exact[:1] or (found and exact[0].is_question):
            return found
        headed = [cue for cue in exact if subject in cue.about and not cue.direct]
        statements = [cue for cue in exact if not cue.is_question][
            : 1 if _is_general(subject) or found else MOST_STATEMENTS
        ]
        best = [cue for cue in exact if not cue.direct or self._pointed_at(asked, cue)][:1]
        whole = headed + (narrower if alone or not (best or statements) else [])
        in_order = [cue for cue in self._cues if cue in best or cue in statements or cue in whole]
        return found + [cue.fact for cue in in_order] or self._nearby(subject, ranked)

    def _pointed_at(self, asked: Tags, cue: _Cue) -> bool:
        """A direct question names all that the author's does; "any medicines?" is not "any pills for erections?"."""
        specific = {subject for subject in cue.tags.subjects if not _is_general(subject)} or cue.about
        named = _with_broader(set(asked.subjects))
        narrow = specific - {wider for subject in specific for wider in broader(subject)}
        shared_with_others = any(narrow <= other.subjects for other in self._cues if not other.direct)
        if narrow & named and not shared_with_others:
            return True
        return bool(narrow <= named and (asked.unknown & cue.tags.unknown or asked.aspects & cue.aspects))

    def _nearby(self, subject: str, ranked: list[_Cue]) -> list[str]:
        """The author's words on the same matter, when no fact is about this very subject."""
        cues = [cue for cue in ranked if not cue.direct]
        if _is_symptom(subject):
            for cue in self._in_passing:
                if subject in cue.tags.subjects and not _is_general(subject):
                    return [cue.fact]
        for wider in broader(subject):
            if wider != "social_history" and not _is_general(wider):
                headed = [cue.fact for cue in cues if wider in cue.about and not cue.is_question]
                if found := headed or [cue.fact for cue in cues if wider in cue.subjects][:1]:
                    return found
        related = _related(subject)
        found = [cue.fact for cue in cues if related & cue.subjects][:1]
        return found or ([OPENING] if subject == "story" else [])

    def _of_complaint(self, aspect: str, ranked: list[_Cue], subject: str | None = None) -> list[str]:
        """The fact that gives one aspect, such as the onset, of the symptom that brought the patient in."""
        fitting = [cue for cue in ranked if aspect in cue.aspects]
        for cue in fitting:
            others = {each for each in cue.tags.subjects if not _is_general(each)} - OPEN_QUESTIONS
            if cue.is_question:
                if not others or (
                    subject in others if subject and not _is_general(subject) else others <= self._complaint
                ):
                    return [cue.fact]
            elif subject in _with_broader(cue.subjects) or (
                not subject and cue.subjects & {"story", *self._complaint}
            ):
                return [cue.fact]
        story = [cue.fact for cue in self._cues if "story" in cue.about and not cue.is_question]
        if subject:
            return []
        return [cue.fact for cue in fitting if not cue.is_question][:1] or story[:1]

    def _in_words(self, asked: Tags, ranked: list[_Cue]) -> list[str]:
        """A statement that shares with the question a word that the vocabulary does not know."""
        for stem in sorted(asked.unknown):
            sharing = [cue.fact for cue in ranked if not cue.is_question and stem in cue.tags.stems]
            if 0 < len(sharing) <= MOST_STATEMENTS:
                return sharing[:1]
        return []

    def _nearest(self, text: str, asked: Tags, ranked: list[_Cue]) -> list[str]:
        specific = {subject for subject in asked.subjects if not _is_general(subject)} - OPEN_QUESTIONS
        if not specific:
            ranked = sorted(ranked, key=lambda cue: -_closeness(text, cue))
        for cue in ranked[:1]:
            theirs = {subject for subject in cue.tags.subjects if not _is_general(subject)} - OPEN_QUESTIONS
            if cue.is_question and specific and theirs:
                return []  # both are understood, and they differ
            bar = NEAR_STATEMENT if not cue.is_question else (NEAR_WORDING + 0.1 * cue.direct)
            if (similarity(text, cue.text) if specific else _closeness(text, cue)) >= bar:
                return [cue.fact]
        return []

    def _may_deny(self, subject: str, text: str) -> bool:
        """Only when nothing in the case bears on the symptom: a false "no" is the worst mistake."""
        topic = vocabulary().topics.get(subject)
        if not (self._deny and topic and topic.denial):
            return False
        groups = {wider for wider in broader(subject) if not _is_general(wider)}
        if subject in _with_broader(self._touched) or (_related(subject) | groups) & self._touched:
            return False
        unplaced = [cue for cue in self._cues if not cue.subjects and not cue.aspects]
        return all(similarity(text, cue.text) < DOUBT for cue in unplaced)
