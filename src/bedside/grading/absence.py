"""Whether a rubric item is met by not doing something. Its text alone decides, the same for every clinician."""

import re

_WHO = (
    r"(?:(?:the )?(?:student(?: doctor)?|learner|resident|examinee|trainee|participant|candidate|doctor|physician"
    r"|therapist|nurse|pharmacist|consultant|clinician|provider|interviewer|intern|team|leader|you|s?he|they)s? )?"
)
_REFRAINS = re.compile(
    rf"\W*+(?:\w{{1,2}}[.)] ?)?\W*+{_WHO}(?:(?:should|must|will|\w+ly) )?"
    r"(?:avoid(?:s|ed|ing|ance)?\b|refrain|abstain|withh[oe]ld|never\b|not (?:us|interrupt|order|giv|prescrib)"
    r"|(?:do|does|did|should|must|was|is) ?(?:not|n['’]t)\b(?! (?:forget|need|have to|miss|fail|neglect|omit|hesitate))"
    r"|(?:(?:uses?|used|makes?|made|gives?|gave|orders?|ordered) )?no (?:use of|unnecessary|unneeded|inappropriate"
    r"|interruptions?|(?:\w+ )?jargon|leading|judge?mental|false))",
    re.I,
)
_ALSO_DOES = re.compile(
    r"(?:\b(?:and|but|instead|then|while|by)|,) (?:\w+ly |instead )?(?:us|explain|ask|giv|gave|offer|provid|order|start"
    r"|allow|listen|show|maintain|check|discuss|tell|told|treat|call|refer|recommend|obtain|speak|spoke|mak|made|keep)"
    r"(?:e|es|ed|s|ing)?\b|\b(?:and|but) (?:\w+ )?(?:should|must) (?!not|avoid|never)|\d ?(?:points?|pts?)\b",
    re.I,
)
_ASIDE = re.compile(r"\([^()]*\)")
_SENTENCE = re.compile(r"(?<=[a-z]{3}[.!?]) +(?=[A-Z])|; ")


def is_met_by_absence(item: str) -> bool:
    """Returns whether an item asks only that something not be done.

    Any other needs a quotation, which is the safer error.
    """
    sentences = _SENTENCE.split(_ASIDE.sub("", item).strip())
    return all(_REFRAINS.match(sentence) and not _ALSO_DOES.search(sentence) for sentence in sentences)
