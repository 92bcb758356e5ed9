"""Which of a case's history facts answer a question, and when a symptom may be denied by default."""

import re

from bedside.cases.authored import AuthoredCase
from bedside.cases.vocabulary import vocabulary
from bedside.core.intents import OPENING, Ask
from bedside.interpreter.offline.embedder import similarity
from bedside.interpreter.offline.leads import Lead, Leads
from bedside.interpreter.offline.speech import Question
from bedside.interpreter.offline.topics import (
    OPEN_QUESTIONS,
    Tags,
    broader,
    is_general,
    is_symptom,
    related,
    specific,
    tags_of,
    with_broader,
)
from bedside.worlds.authored.memo import Memo

# Bars on cosine similarity. Those for statements are lower: a question is less like its answer than like a question.
PARAPHRASE = 0.8
NEAR_QUESTION = 0.5
NEAR_DIRECT_QUESTION = 0.65
CLOSE_STATEMENT = 0.42
NEAR_STATEMENT = 0.3
SAME_ASPECT = 0.3
DOUBT = 0.45
"""This close to a question that the vocabulary cannot place, no symptom is denied."""
MOST_STATEMENTS = 3
TOPIC_WORDS = 12
INVITES_QUESTIONS = re.compile(r"\b(?:any|what|have)(?: other| more| further)? questions\b", re.I)
LISTS = re.compile(r"[,/]|\b(?:and|or|including)\b", re.I)


def _keys(leads: list[Lead]) -> list[str]:
    return [lead.fact for lead in leads]


def _tags_in_context(question: Question) -> Tags:
    asked = tags_of(question.text)
    earlier = tags_of(question.context).subjects if question.context and not specific(asked.subjects) else ()
    more = question.recalls and asked.subjects == ("story",)  # "You mentioned a mole. Tell me more."
    if earlier and (more or not asked.subjects or set(asked.subjects) & with_broader(earlier)):
        asked = asked._replace(subjects=earlier[-1:])
    if "allergies" in asked.subjects and "family_history" not in asked.subjects and not LISTS.search(question.text):
        asked = asked._replace(subjects=("allergies",))  # "allergic to any medicines?" is not about medicines
    return asked


class _Inquiry:
    """One question, and the case's leads ranked by how well they fit it."""

    def __init__(self, question: Question, leads: Leads) -> None:
        self.text = question.text
        self.asked = _tags_in_context(question)
        self.leads = leads
        family = "family_history" in self.asked.subjects
        self.ranked = [leads.all[place] for place in leads.memo(self._order, self.text, self.asked)]
        self.subjects = ["family_history"] if family else self._subjects()

    def _order(self, _: str, asked: Tags) -> tuple[int, ...]:
        family = "family_history" in asked.subjects
        fitting = (
            (-self._fit(lead), place)
            for place, lead in enumerate(self.leads.all)
            if ("family_history" in lead.subjects) == family or not (family or lead.is_question)
        )
        return tuple(place for _, place in sorted(fitting))

    def _fit(self, lead: Lead) -> float:
        asked = self.asked
        fit = similarity(self.text, lead.text) + 0.2 * len(set(asked.subjects) & with_broader(lead.subjects))
        fit += 0.15 * len(asked.aspects & lead.aspects)
        fit += 0.1 * len(asked.unknown & lead.tags.stems) + 0.1 * bool(asked.places & lead.tags.places)
        if lead.is_question:
            fit -= 0.2 * bool(lead.aspects - asked.aspects)
            fit -= 0.1 * bool(set(lead.tags.subjects) - with_broader(asked.subjects) - self.leads.complaint)
        return fit

    def _subjects(self) -> list[str]:
        """What must be answered. "The pain" is the complaint, and an open question yields to a pointed one."""
        asked = self.asked
        opening = [subject for subject in asked.subjects if subject in OPEN_QUESTIONS]
        pointed = [subject for subject in asked.subjects if subject not in OPEN_QUESTIONS]
        if opening and all(is_general(subject) or subject in self.leads.complaint for subject in pointed):
            pointed = []
        if asked.aspects:
            pointed = [subject for subject in pointed if subject != "pain"]
        if not pointed:
            return [] if asked.aspects or self.in_words() else opening
        if any(subject in self.leads.subjects and not subject.startswith("drug:") for subject in pointed):
            # "Viagra" is a drug and a topic; once the topic is answered, the list of medicines is not wanted.
            pointed = [
                each
                for each in pointed
                if not each.startswith("drug:") or each in self.leads.subjects or LISTS.search(self.text)
            ]
        wider = {each for subject in pointed for each in broader(subject)}
        return [subject for subject in pointed if subject not in wider or subject in self.leads.subjects]

    def paraphrased(self) -> list[str]:
        """A question this close to one of the author's is that question, unless their subjects differ."""
        for lead in self.ranked[:1]:
            mine, theirs = specific(self.asked.subjects), specific(lead.tags.subjects)
            agree = not (mine and theirs) or bool(mine & with_broader(theirs))
            if lead.is_question and agree and similarity(self.text, lead.text) >= PARAPHRASE:
                return [lead.fact]
        return []

    def about(self, subject: str) -> list[str]:
        exact = [
            lead for lead in self.ranked if subject in lead.subjects and (not lead.direct or self._points_at(lead))
        ]
        narrower = [
            lead for lead in self.ranked if not lead.direct and subject in with_broader(lead.subjects) - lead.subjects
        ]
        if is_general(subject):
            exact, narrower = [lead for lead in self.ranked if lead in exact or lead in narrower], []
        if subject == "family_history" and len(self.asked.subjects) > 1:
            return _keys(exact[:1])

        aspects: list[str] = []
        for aspect in sorted(self.asked.aspects):
            own = _keys([lead for lead in exact if aspect in lead.aspects][:1])
            aspects += own or (self.of_complaint(aspect, subject) if subject in self.leads.complaint else [])
        if aspects and (not exact or exact[0].is_question):
            return aspects

        most = 1 if is_general(subject) else MOST_STATEMENTS
        chosen = exact[:1] + [lead for lead in exact if not lead.is_question][:most]
        chosen += [lead for lead in exact if subject in lead.about and not lead.is_question]
        if not chosen or (len(self.subjects) == 1 and not chosen[0].is_question):
            chosen += narrower
        return aspects + _keys([lead for lead in self.leads.all if lead in chosen]) or self._nearby(subject)

    def _points_at(self, lead: Lead) -> bool:
        """A direct question names what sets the author's apart: "Any pills?" is not "Any pills for erections?"."""
        named = with_broader(self.asked.subjects)
        if (lead.subjects - self.leads.open_subjects) & named:
            return True
        shared = self.asked.unknown & lead.tags.unknown or self.asked.aspects & lead.aspects
        return bool(shared) and specific(lead.tags.subjects) <= named

    def _nearby(self, subject: str) -> list[str]:
        """The author's words on the same matter, when no fact is about this very subject."""
        leads = [lead for lead in self.ranked if not lead.direct]
        if is_symptom(subject) and not is_general(subject) and subject in self.leads.in_passing:
            return [self.leads.in_passing[subject]]
        for wider in broader(subject):
            if wider != "social_history" and not is_general(wider):  # smoking says nothing of alcohol
                headed = [lead for lead in leads if wider in lead.about and not lead.is_question]
                if found := headed or [lead for lead in leads if wider in lead.subjects][:1]:
                    return _keys(found)
        close = [lead for lead in leads if related(subject) & lead.subjects][:1]
        return _keys(close) or ([OPENING] if subject == "story" else [])

    def of_complaint(self, aspect: str, subject: str | None = None) -> list[str]:
        """The fact that gives one aspect, such as the onset, of what brought the patient in."""
        fitting = [
            lead for lead in self.ranked if aspect in lead.aspects and (not lead.direct or self._points_at(lead))
        ]
        for lead in fitting:
            if lead.is_question:
                # "When did you last see your doctor?" has the form of an onset, but is about something else.
                elsewhere = self.asked.unknown and not subject and similarity(self.text, lead.text) < SAME_ASPECT
                fits = specific(lead.tags.subjects) <= self.leads.complaint and not elsewhere
            else:
                fits = bool(
                    {subject} & with_broader(lead.subjects)
                    if subject
                    else lead.subjects & {"story", *self.leads.complaint}
                )
            if fits:
                return [lead.fact]
        story = [lead for lead in self.leads.all if "story" in lead.about and aspect in ("onset", "circumstances")]
        return [] if subject else _keys([lead for lead in [*fitting, *story] if not lead.is_question][:1])

    def in_words(self) -> list[str]:
        """A statement that shares with the question a rare word that the vocabulary does not know."""
        for stem in sorted(self.asked.unknown):
            sharing = [lead for lead in self.ranked if not lead.is_question and stem in lead.tags.stems]
            if 0 < len(sharing) <= MOST_STATEMENTS:
                return _keys(sharing[:1])
        return []

    def _differs_from(self, lead: Lead) -> bool:
        """Whether both are understood and are about different things, however alike they sound."""
        mine, theirs = specific(self.asked.subjects), specific(lead.tags.subjects)
        plain = lead.is_question or (not self.asked.unknown and all(map(is_symptom, mine | theirs)))
        return bool(mine and theirs) and plain and (lead.is_question or not with_broader(mine) & theirs)

    def close_statement(self) -> list[str]:
        best = [lead for lead in self.ranked[:1] if not self._differs_from(lead)]
        return _keys(
            [lead for lead in best if not lead.is_question and similarity(self.text, lead.text) >= CLOSE_STATEMENT]
        )

    def nearest(self) -> list[str]:
        """The last resort, by meaning alone."""
        understood = bool(specific(self.asked.subjects))

        def closeness(lead: Lead) -> float:
            topics = vocabulary().topics
            known = [] if understood or lead.direct else [key for key in lead.tags.subjects if key in topics]
            usual_words = [", ".join(topics[key].words[:TOPIC_WORDS]) for key in known]
            answer = [] if understood or lead.direct else [lead.says]
            return max(similarity(self.text, text) for text in [lead.text, *usual_words, *answer])

        for lead in self.ranked[:1] if understood else sorted(self.ranked, key=lambda lead: -closeness(lead))[:1]:
            if self._differs_from(lead):
                return []
            bar = NEAR_STATEMENT if not lead.is_question else NEAR_DIRECT_QUESTION if lead.direct else NEAR_QUESTION
            if closeness(lead) >= bar:
                return [lead.fact]
        return []

    def may_deny(self, subject: str) -> bool:
        """Only when nothing in the case bears on the symptom: a false "no" is the worst mistake."""
        topic, touched = vocabulary().topics.get(subject), self.leads.touched
        if not (topic and topic.denial) or subject in with_broader(touched):
            return False
        if touched & (related(subject) | specific(broader(subject))):
            return False
        unplaced = [lead for lead in self.leads.all if not lead.subjects and not lead.aspects]
        return all(similarity(self.text, lead.text) < DOUBT for lead in unplaced)


class History:
    def __init__(self, case: AuthoredCase) -> None:
        self._leads = Leads(case)
        self._denies = case.unlisted.symptoms == "absent"
        said = case.briefing, case.opening, tuple(lead.says for lead in self._leads.all), frozenset(self._leads.touched)
        self._memo = Memo(self._leads.memo.token, said, self._denies)

    def answer(self, question: Question) -> Ask:
        return self._memo(self._answer, question)

    def _answer(self, question: Question) -> Ask:
        inquiry = _Inquiry(question, self._leads)
        asked, facts = inquiry.asked, inquiry.paraphrased()
        if question.recalls and asked != tags_of(question.text):
            facts = []  # the author's bare question is about the main complaint, and this is about another
        if question.kind == "courtesy" and INVITES_QUESTIONS.search(question.text):
            facts = facts or _keys([lead for lead in inquiry.ranked if "concerns" in lead.subjects][:1])
        if question.kind == "courtesy" or (facts and not LISTS.search(question.text) and len(asked.subjects) < 2):
            return Ask(tuple(facts))
        settled = with_broader({each for lead in inquiry.ranked[:1] if facts for each in lead.tags.subjects})

        denied: list[str] = []
        unscripted: list[str] = []
        for subject in inquiry.subjects:
            if subject in settled or (facts and is_general(subject) and len(inquiry.subjects) == 1):
                continue
            if found := inquiry.about(subject):
                facts += found
            else:
                (denied if self._denies and inquiry.may_deny(subject) else unscripted).append(subject)

        of_complaint = set(inquiry.subjects) & self._leads.complaint or asked.places & self._leads.complaint_places
        if not inquiry.subjects or (of_complaint and not facts and not denied):
            covered = {aspect for lead in self._leads.all if lead.fact in facts for aspect in lead.aspects}
            for aspect in sorted(asked.aspects - covered):
                facts += (found := inquiry.of_complaint(aspect))
                unscripted += [] if found else [aspect]
        facts += inquiry.in_words() + inquiry.close_statement()
        if not facts and not denied:
            facts = inquiry.nearest()
            unscripted = [] if facts else unscripted or list(asked.subjects)
        return Ask(
            tuple(dict.fromkeys(facts)),
            tuple(denied),
            tuple(unscripted),
            max(1, len(inquiry.subjects) + len(asked.aspects)),
        )
