"""Finds where a simulator steps out of its role, to speak of the simulation or of its material."""

import re

_SOURCE = r"(?:case|scenario|script|materials?|passages?|text|description|prompt|instructions|information|details)"
_TELLS = r"(?:mention|specif|provid|state|describ|list|indicat|includ|contain|say|detail|cover|address|give|have)\w*"
_NOT = r"(?:n['’]t| not| never)"

# Most of these words also have a plain sense, such as a script for a prescription, which has to pass.
_THE_SIMULATION = [
    r"vignette|\bsimulat(?:ion|or|ed)|\bsim ?(?:man|lab|cent)|\bman+[ei](?:k|qu)in|\bconfederate|\brubric|\bosce\b",
    r"standardi[sz]ed patient|\bthe (?:learner|examinee)\b|\bfacilitator|\brole[ -]?play|\bbreak(?:ing)? character",
    r"(?:^|[(\[]|: )out of character|\bnot (?:in|part of) (?:the|my|this) (?:case|materials?)\b",
    r"\bstay(?:ing)? in character|\bmy character\b|\bas an ai\b|\bI(?:['’]| a)m (?:\w+ )?an ai\b|language model",
    r"\b(?:this|the|our|my) (?:training |teaching )?scenario\b|\bfor (?:the purposes? of )?this (?:case|exercise)",
]
_THE_SCRIPT = [
    r"\b(?:un)?scripted\b|\boff[ -]script|\b(?:case|patient|scenario|actor['’]?s?) script",
    r"\b(?:per|in|from|according to|beyond|outside) (?:the|my|this) script",
    rf"\bscript(?: does{_NOT}| only| also)? (?:{_TELLS}|has no)\b(?! whether| how| when| to take)",
]
_THE_MATERIAL = [
    r"\bcase (?:materials?|description|file|details|information|data|synopsis|stem|summary|text|writer)",
    r"\b(?:source|provided|given|supplied|cited|teaching) (?:materials?|passages?|text|case|documents?)\b",
    r"\bpassages? \d|\b(?:in|from) the passages?\b(?! of)",
    rf"\b(?:the|my|this) {_SOURCE}(?: \w+){{0,3}}? (?:do|does|did){_NOT}(?: \w+ly)? {_TELLS}",
    rf"\b(?:{_TELLS} in|according to|based on|per) (?:the|my|this) (?:case|materials?|prompt|description)\b(?! of)",
]
_WHAT_IT_LEAVES_OUT = [
    r"(?<!have)(?<!\bI['’]ve)(?:n['’]t| not|\bnone|\bnothing)(?: (?:been|was|is|\w+ly))* (?:specified|mentioned)\b",
    r"\bno mention (?:of|about|in)\b|\b(?:no|the) information\b[^.;]{0,90}\b(?:provided|given to me)\b",
    rf"\byou did{_NOT} (?:provide|specify)\b",
]
_IN_CHINESE = ["剧本|脚本|模拟|角色设定|角色扮演|标准化病人|段落|语言模型|(?:设定|案例|材料)(?:中|里)?(?:没有?|未)"]
_SIGNS = "|".join([*_IN_CHINESE, *_THE_SIMULATION, *_THE_SCRIPT, *_THE_MATERIAL, *_WHAT_IT_LEAVES_OUT])
# Only "n't" starts inside a word, and not trying the rest there saves most of the time.
_BREAK = re.compile(rf"(?!(?<=[a-z])[a-z](?!['’]t))(?:{_SIGNS})", re.I)


def break_in(text: str) -> str | None:
    """Returns the words in which a simulator's line steps out of its role, or None."""
    return found[0].strip() if (found := _BREAK.search(text)) else None
