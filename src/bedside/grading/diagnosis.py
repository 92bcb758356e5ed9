"""Decides the clear diagnoses with no judge, and leaves the rest undecided. docs/scores.md has the rules."""

import re
from itertools import islice
from typing import Literal, NamedTuple, cast

from bedside.cases.case import Diagnosis
from bedside.core.events import Briefed, Changed, Developed, Event, Resulted, Said
from bedside.grading.diseases import (
    DiseaseName,
    core,
    diseases_in,
    extra_words,
    is_akin,
    is_complication,
    is_named,
    is_only_qualifier,
    known_in,
    name_of,
    opposed,
    wordings,
)

OWN_WORDS = ("case", "simulator")
MOST_JOINTS = 100
LONGEST_TITLE = 5
STACK = 3
"""This many other diseases make a stack, whatever words join them. Two do if they are only listed."""
JOINT = re.compile(
    r"\b(?P<hedge>or|vs|versus|differentials?|ddx|alternative(?:ly|s)?|also consider|(?:could|may) also|less likely"
    r"|rule out|r/o|not (?:sure|certain|confirmed))\b"
    r"|\b(?P<denial>(?:not|unlikely|no|negative(?= for)|without|cannot|can['’]t|doubt|rather than|instead of)"
    r"(?: (?:due to|caused by|from|for|evidence of|signs? of))?)\b(?!-)"
    r"|\b(?P<cause>due to|secondary to|caused by|resulting from|from|because of|(?:triggered|precipitated) by|2/2"
    r"|consistent with|(?:concerning|suspicious|worrisome) for)\b"
    r"|\b(?P<detail>with|complicated by|worsened by|causing|leading to|resulting in|presenting (?:as|with)|following"
    r"|after|based on|given|supported by|as evidenced by|because|requiring|status post)\b"
    r"|\b(?P<setting>in the (?:setting|context) of|on a background of|in(?! situ)(?= ))\b"
    r"|(?P<list>[,;/\n+&|?()\[\]]|(?<!\b[a-z])\.\s|\.$|\s[-–—]\s|\b(?:and|plus|then)\b)",
    re.I,
)
DENIED_AFTER = re.compile(r"\b(?:ruled out|excluded|unlikely|disproven|absent|negative)\W*$", re.I)
BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
LEAD_IN = re.compile(r"^(?:- |(?:the |my )?(?:most likely |final )?(?:diagnosis|answer)(?: is:?|:) )")
ALIAS = re.compile(r"\(([^()]*[a-z]{2}[^()]*)\)$", re.I)

Joint = Literal["hedge", "denial", "cause", "detail", "setting", "list"]


class _Piece(NamedTuple):
    """One stretch of a statement, with the kind of word that joins it to what came before."""

    joint: Joint
    text: str
    name: DiseaseName
    joined_by: str


def _pieces(stated: str) -> list[_Piece]:
    """A list goes on under the joint that began it: in "X with A, B and C", each of the three is a detail."""
    pieces: list[_Piece] = []
    joint: Joint = "list"
    start = end = 0
    awaits_piece = False
    for found in [*JOINT.finditer(stated), None]:
        stop = found.start() if found else len(stated)
        if name_of(text := stated[start:stop].strip()):
            denied = DENIED_AFTER.search(text)
            name = name_of(text[: denied.start()] if denied else text)
            pieces.append(_Piece("denial" if denied else joint, text, name, stated[end:start]))
            awaits_piece, end = False, stop
        if not found:
            break
        start, doubts = found.end(), joint in ("hedge", "denial")
        if found.lastgroup != "list" and not (awaits_piece and doubts):
            joint, awaits_piece = cast(Joint, found.lastgroup), True
        elif not awaits_piece and (doubts or found[0].strip() in (".", ";", "")):
            joint = "list"
    if pieces and awaits_piece and joint in ("hedge", "denial"):  # "Gout is unlikely"
        pieces[-1] = pieces[-1]._replace(joint=joint)
    return pieces


class _Key:
    """The answers that a case accepts."""

    def __init__(self, diagnosis: Diagnosis, shown: str) -> None:
        titles = [diagnosis.name, *diagnosis.also]
        self._shown = frozenset().union(*map(name_of, [*shown.splitlines(), *titles, *diagnosis.alongside]))
        """The words that the encounter showed, or that the author accepts in an answer."""
        self._names = [name_of(part) for title in titles for part in (BRACKETS.sub(" ", title), *ALIAS.findall(title))]
        self._right = [wording for name in self._names if name for wording in wordings(name)]
        self._alongside = [wording for title in diagnosis.alongside for wording in wordings(name_of(title))]
        self._is_known = any(map(known_in, self._names))

    def regrouped(self, pieces: list[_Piece]) -> list[_Piece]:
        """Joins again the pieces of an accepted name that itself holds a comma, an "and" or a "with"."""
        for length in range(min(len(pieces), LONGEST_TITLE), 1, -1):
            for start in range(len(pieces) - length + 1):
                first, *rest = pieces[start : start + length]
                text = " ".join([first.text, *(f"{piece.joined_by} {piece.text}" for piece in rest)])
                if self._is_spelled_by(name_of(text), [first, *rest]):
                    return [*pieces[:start], first._replace(text=text, name=name_of(text)), *pieces[start + length :]]
        return pieces

    def _is_spelled_by(self, whole: DiseaseName, pieces: list[_Piece]) -> bool:
        has_each = (right for right in self._right if all(set(piece.name) & set(right) for piece in pieces))
        return any(extra_words(whole, right) == [] for right in has_each)

    def is_right(self, name: DiseaseName) -> bool:
        """Whether this is an accepted name, with nothing added that is not harmless."""
        return not opposed(name, self._names[0]) and is_named(name, self._right, self._shown)

    def contradicts(self, name: DiseaseName) -> bool:
        """Whether it has the wrong side, type or stage."""
        return all(opposed(name, own) for own in self._names)

    def is_alongside(self, name: DiseaseName) -> bool:
        """Whether the patient has this as well."""
        return is_named(name, self._alongside, self._shown)

    def was_shown(self, name: DiseaseName) -> bool:
        """Whether the encounter showed every word of one of its names."""
        return any(self._shown.issuperset(core(each)) for each in wordings(name))

    def is_part_of_name(self, name: DiseaseName) -> bool:
        """Whether it adds no word to the case's own name for the diagnosis."""
        return set(core(name)) <= set(self._names[0])

    def is_harmless(self, piece: _Piece) -> bool:
        """Whether a piece beside the diagnosis only qualifies it, or is mostly in the words of the encounter."""
        if is_only_qualifier(piece.text) or (piece.joint != "list" and is_complication(piece.name)):
            return True
        words = set(core(piece.name))
        return piece.joint != "list" and 2 * len(words & self._shown) >= len(words)

    def rivals_in(self, name: DiseaseName) -> list[DiseaseName]:
        """The diseases in a name that are no part of an accepted answer."""
        return [
            disease
            for disease in diseases_in(name)
            if not (self.is_right(disease) or self.is_alongside(disease))
            and not any(set(core(disease)) <= set(right) for right in self._right)
        ]

    def is_another_disease(self, pieces: list[_Piece]) -> bool:
        """Whether they open with a listed disease, and name nothing that might be the right one by another name."""
        names_one = any(known_in(piece.name) for piece in pieces[:1])
        return names_one and self._is_known and not any(is_akin(piece.name, self._right) for piece in pieces)


def shown_in(events: list[Event]) -> str:
    """What the case itself told the clinician of the patient. No word of the clinician's is in it."""
    lines = []
    for event in (event for event in events if "clinician" in event.seen_by):
        if isinstance(event, Briefed | Changed | Developed) or (isinstance(event, Said) and event.source in OWN_WORDS):
            lines.append(event.text)
        elif isinstance(event, Resulted) and event.source in OWN_WORDS:
            lines.append(f"{event.name}: {event.text}")
    return "\n".join(lines)


def _letters(text: str) -> str:
    return LEAD_IN.sub("", " ".join(text.casefold().split())).rstrip(".")


def _options_in(stated: str, diagnosis: Diagnosis) -> list[str]:
    """The options of an exam question that it names. One that lies within another is not counted."""
    text, found = f" {' '.join(name_of(stated))} ", []
    for option in sorted((diagnosis.name, *diagnosis.wrong_choices), key=len, reverse=True):
        if (words := f" {' '.join(name_of(option))} ") in text:
            found.append(option)
            text = text.replace(words, " | ")
    return found


def _with_the_answer(key: _Key, pieces: list[_Piece], place: int) -> bool | None:
    """Decides a statement in which the piece at this place names the diagnosis."""
    others = [piece for piece in pieces if not (key.is_right(piece.name) or key.is_alongside(piece.name))]
    claimed = [piece for piece in others if piece.joint != "denial"]
    rivals = [
        (piece.joint, rival)
        for piece in claimed
        for rival in key.rivals_in(piece.name)
        if piece.joint != "detail" or not is_complication(rival)
    ]
    # What the encounter showed may be a condition that the patient has as well, which a judge can tell.
    joints = [joint for joint, rival in rivals if joint == "hedge" or not (joint == "setting" or key.was_shown(rival))]
    hedges = [piece for piece in pieces if piece.joint == "hedge" and piece not in pieces[:1]]
    is_hedged = pieces[place].joint == "hedge" or any(not key.is_right(piece.name) for piece in hedges)
    if len(joints) >= STACK or joints.count("list") >= STACK - 1 or "hedge" in joints:
        return False
    if is_hedged:  # unless it is only between two details
        is_direct = pieces[place].joint == "hedge" or pieces[place + 1 :][:1] == hedges[:1]
        return False if is_direct and (others or place == 0) else None
    if any(key.contradicts(piece.name) and is_only_qualifier(piece.text) for piece in claimed):
        return None
    if pieces[0] in claimed and pieces[place].joint == "cause":  # in "Y due to X", Y is a detail of X
        claimed[0] = pieces[0]._replace(joint="detail")
    is_plain = all(map(key.is_harmless, claimed))
    is_withdrawn = any(piece.joint == "denial" and key.is_part_of_name(piece.name) for piece in others)
    return True if is_plain and not rivals and not is_withdrawn else None


def decide(stated: str, diagnosis: Diagnosis, shown: str = "", is_multiple_choice: bool = False) -> bool | None:
    """Whether a statement commits to the case's diagnosis, or None if that takes a judge.

    `shown` is what the encounter showed of the patient, which may bear out a detail of the statement.
    """
    letters = _letters(stated)
    if letters in map(_letters, (diagnosis.name, *diagnosis.also)):
        return True
    options = _options_in(stated, diagnosis) if is_multiple_choice else []
    if letters in map(_letters, diagnosis.wrong_choices) or len(options) > 1:
        return False
    if len(list(islice(JOINT.finditer(stated), MOST_JOINTS + 1))) > MOST_JOINTS:
        return None
    key = _Key(diagnosis, shown)
    pieces = key.regrouped(_pieces(stated))
    right = [place for place, piece in enumerate(pieces) if key.is_right(piece.name)]
    if affirmed := [place for place in right if pieces[place].joint != "denial"]:
        return _with_the_answer(key, pieces, affirmed[0]) if affirmed == right else None
    if right or not pieces:
        return False
    claimed = [piece for piece in pieces if piece.joint != "denial"]
    listed = {rival for piece in claimed if piece.joint in ("list", "hedge") for rival in key.rivals_in(piece.name)}
    picks_another = options and options != [diagnosis.name]
    return False if picks_another or len(listed) >= STACK or key.is_another_disease(claimed) else None
