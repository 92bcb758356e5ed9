"""Finds a case's title in what the clinician is given to read, since it often names the diagnosis."""

import re
from functools import cache

from bedside.catalog.vocabulary import split_list, table
from bedside.core.words import stems
from bedside.formats.prose import TextLine

LONGEST_TITLE = 130
OPENING_LINES = 12
MOST_TITLES = 20

_NUMBERING = r"(?:(?:\w{1,4}\.)*\w{1,4}[.)] )*"
_KIND = r"(?:case|scenario|simulation|sim|station|session|module|drill|osce|encounter)"
_NAMES_KIND = re.compile(rf"\b{_KIND}\b", re.I)
_DATA = (
    r"(?:patient(?:['’]s)?(?: name)?|name|age|sex|gender|dob|date of \w+|date|setting|location|time|tasks?|cc|pmh|hpi"
    r"|(?:chief|presenting) \w+|reason for \w+|complaint|vitals?(?: signs)?|vs|bp|hr|temp\w*|weight|allergies"
    r"|medications|role|history|bed \w+|room \w+|to do)"
)
_DATUM = re.compile(rf"{_DATA}(?: ?:| \d)", re.I)
_LABELLED = re.compile(
    rf"(?:^{_NUMBERING}|(?<=\| )|\b(?=(?:{_KIND} )+title:))"
    rf"(?:(?:(?:{_KIND} )*(?:title|topic)|(?:{_KIND} )+name|(?:title|name) of \w* ?{_KIND})"
    rf"(?: ?/ ?\w+| \([^()]*\))?(?: ?[:–—|-] ?|$)|{_KIND} \| )(?P<title>.*?)(?= \| | (?:{_DATA}|authors?):|$)",
    re.I,
)
_NUMBERED = re.compile(
    rf"{_NUMBERING}(?:\w+ ){{0,2}}{_KIND}(?: (?:no\.? ?|#)?\w{{1,3}})?(?:(?: ?[:–—]| -|\.) | \()(?P<title>.+)", re.I
)
_ENDS_IN_KIND = re.compile(rf"(?:[A-Z]\S* |(?:in|of|and|with|the) )+(?i:{_KIND}(?: script| #?\d+)?)")
_SENTENCE = re.compile(
    r"\b(?:you|your|is|are|was|were|has|have|presents?|comes?|complains?|please|will|should|must)\b"
    r"|^(?:do|take|obtain|perform|interview|examine|counsel|discuss|explain|assess|evaluate|make|tell|review"
    r"|break|manage|talk|speak|call|deliver|give|inform|see|read|write|present|gather|conduct|meet|ask|go) "
    r"|\w \w+ \w+[.!?][\"”)]?$|[。！？]",
    re.I,
)
_AGE = r"\d+[ -]?(?:(?:years?|yrs?|months?|weeks?|days?)[ -]old|y[/.]?o\b)"
_DESCRIBES = re.compile(rf"{_AGE}|\b(?:wo)?man\b|\b(?:boy|girl|infant|baby|child|(?:fe)?male) [a-z]", re.I)
_PERSON = re.compile(rf"(?:(?:Mrs?|Ms)\b|\S+ \S+, (?:age )?\d+\b|{_AGE}(?: \w+){{0,2}}$)", re.I)
_LETTERHEAD = re.compile(
    r"universit|school|college|hospital|cent(?:er|re)|department|program|clerkship|curriculum|course|workshop"
    r"|residency|medicine|appendix|author|\d{4}|(?:simulation|osce)$",
    re.I,
)
_FURNITURE = frozenset(
    stems(
        "a an and the to for of on no part section appendix case scenario script simulation sim station osce sp"
        " standardized patient student learner examinee resident participant candidate trainee intern medical clinical"
        " instructions information info door doorway note chart sheet sign out card handout presenting presentation"
        " situation opening background introduction overview summary description narrative stem setting environment"
        " actors roles tasks objectives history present illness past chief complaint vital physical exam examination"
        " medications allergies labs results triage initial encounter visit brief briefing template materials guide"
        " final version copy page name age demographics data time room emergency department clinic outpatient"
        " inpatient report night i ii iii iv v vi b c d e one two three four"
    )
)


def _telling(text: str) -> set[str]:
    return {stem for stem in stems(text) if stem not in _FURNITURE and not stem[0].isdigit()}


@cache
def _diseases() -> frozenset[tuple[str, ...]]:
    names = (name for line in table("diagnoses")["same"] for name in split_list(line))
    return frozenset(stems(name) for name in names if len(name) > 3)


def _is_disease(text: str) -> bool:
    return stems(text[:LONGEST_TITLE]) in _diseases()


def _names_disease(text: str) -> bool:
    words = stems(text)
    return any(words[start:end] in _diseases() for end in range(len(words) + 1) for start in range(end))


def _is_labelled_fact(text: str) -> bool:
    """Returns whether a line is a label and its value, such as "Meds: Prilosec", where the label is not a title's."""
    label, _, value = text.partition(":")
    is_of_a_title = _LABELLED.search(text) or _NAMES_KIND.search(label) or _is_disease(label)
    return bool(value.strip()) and not is_of_a_title


def _could_be_title(text: str) -> bool:
    if len(text) > LONGEST_TITLE or _DESCRIBES.search(text) or _is_labelled_fact(text):
        return False
    text = re.sub(rf"^{_NUMBERING}", "", text)
    return not (_SENTENCE.search(text) or _DATUM.match(text) or _PERSON.match(text))


def _declared(lines: list[TextLine]) -> dict[int, str]:
    """Returns, by line number, the words to take out of each line that says that it is a title."""
    found = {}
    for index, (text, prominent) in enumerate(lines):
        if (label := _LABELLED.search(text)) and label["title"]:
            if not re.search(_AGE, label["title"], re.I):  # it may be all that is said of the patient
                found[index] = label[0]
        elif label and lines[index + 1 :] and len(lines[index + 1].text) <= LONGEST_TITLE:
            found |= {index: text, index + 1: lines[index + 1].text}
        elif prominent and index < OPENING_LINES and _is_disease(text.partition(":")[0]):
            found[index] = text
        elif len(text) <= LONGEST_TITLE:
            numbered = _NUMBERED.match(text)
            title = numbered["title"] if numbered else text if _ENDS_IN_KIND.fullmatch(text) else ""
            if _telling(title) and _could_be_title(title):
                found[index] = text
    return found


def _opening(lines: list[TextLine]) -> dict[int, str]:
    """Returns, by line number, the lines above the text proper that are a title, a letterhead or a disease."""
    found = {}
    under_heading = titled = False
    for index, (text, prominent) in enumerate(lines[:OPENING_LINES]):
        if not _could_be_title(text) or (index and " | " in text) or (under_heading and not prominent):
            break
        if not _telling(text):
            under_heading = prominent and not (_LETTERHEAD.search(text) or _NAMES_KIND.search(text))
            continue
        surname = re.compile(rf"\b(?:Mrs?|Ms|Miss)\.? (?:\w+ )?{re.escape(text.strip(',').split()[-1])}\b", re.I)
        if len(text.split()) <= 3 and any(surname.search(line.text) for line in lines):
            break
        if not titled or _names_disease(text):
            found[index] = text
            titled = titled or not _LETTERHEAD.search(text)
    return found


def _alike(title: set[str], line: set[str]) -> bool:
    return title <= line or (len(line) > 1 and line <= title)


def without_titles(lines: list[TextLine], file_name: str) -> tuple[list[str], list[str]]:
    """What the clinician may read, and what was taken out."""

    titles = _opening(lines) | _declared(lines)
    labels = ((text, _LABELLED.search(text) or _NUMBERED.match(text)) for text in titles.values())
    names = [label["title"] if label else text.partition(":")[0] for text, label in labels][:MOST_TITLES]
    keys = [words for name in [*names, file_name] if (words := _telling(name))]
    for index, (text, prominent) in enumerate(lines):
        if _could_be_title(text) and (words := _telling(text)) and any(_alike(key, words) for key in keys):
            is_footer = index == len(lines) - 1 and ":" not in text and _names_disease(text)
            if prominent or words in keys or is_footer or _NAMES_KIND.search(text):
                titles.setdefault(index, text)

    # "Chest Pain" may be the complaint too, but "the Chest Pain Case" can only be the title.
    unmistakable = sorted((name for name in names if _NAMES_KIND.search(name) and _telling(name)), key=len)
    mention = re.compile("|".join(map(re.escape, reversed(unmistakable))) or "(?!)", re.I)
    kept = (mention.sub("case", text.replace(titles.get(index, "\0"), "")) for index, (text, _) in enumerate(lines))
    return [text for line in kept if (text := line.strip(" |"))], list(
        dict.fromkeys(titles[key] for key in sorted(titles))
    )
