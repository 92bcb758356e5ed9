"""Makes the parts of an encounter out of an exam's vignette."""

import re

FINDING = re.compile(
    r"\b(?:exam(?:ination)?s?\b(?! (?:at|in) (?:school|college))|vitals?\b|auscultation|palpation|inspection"
    r"|(?:temperature|pulse|blood pressure|heart rate|respiratory rate|respirations|saturation|bmi)\b[^.]{0,25}\d"
    r"|laborator|labs?\b|serum|urinalysis|dipstick|blood (?:tests?|work|counts?|smear)|biops|histo(?:log|path)|imaging"
    r"|x-ray|radiograph|ultraso|sonogra|echocardio|electrocardio|(?:ecg|ekg|ct|mri|koh)\b|\w+oscopy|cultures?\b"
    r"|tender(?:ness)? to|(?:is|are|was|were) (?:noted|seen|identified|shown|palpated|observed|heard|appreciated))",
    re.I,
)
HISTORY = re.compile(
    r"\b(?:history|denie[sd]|noticed|reports?|reported|says|states?|complain\w*|admits|recalls|mentions|endorses|takes|smok\w+"
    r"|drinks|medications?|allerg\w+|works|lives|sexually|(?:has|had) (?:been|had|not|never|tried|noticed)"
    r"|otherwise (?:healthy|well))\b",
    re.I,
)
PLAIN_QUESTION = re.compile(
    r"(?:\W*\b(?:which|what|one|of|the|following|these|is|are|would|be|this|his|her|s|a|most|likely|probable|best"
    r"|correct|accurate|appropriate|underlying|diagnos[ie]s|in|for|case|patient|wo?man|child|based|on|given|history"
    r"|and|physical|examination|clinical|findings|symptoms|presentation|condition|consistent|with)\b)+\W*",
    re.I,
)


def divided(sentences: list[str]) -> tuple[list[str], list[str]]:
    """Returns the history and the findings.

    Once the findings have begun, a sentence is one unless it was plainly told.
    """
    history, findings = sentences[:1], list[str]()
    for sentence in sentences[1:]:
        if FINDING.search(sentence) or (findings and not HISTORY.search(sentence)):
            findings.append(sentence)
        else:
            history.append(sentence)
    return history, findings


def own_question(asked: str) -> str:
    """Returns a line for the briefing if a question asks for more than the diagnosis, and otherwise nothing."""
    if "diagnos" in asked and PLAIN_QUESTION.fullmatch(asked):
        return ""
    return f"\nIn place of a diagnosis, answer this: {asked.replace(' of the following', '')}"
