"""Recognises the action by which a clinician closes an episode, or stops with it open."""

import re

from bedside.core.events import Decision

_EPISODE = r"(?:(?:the|this|her|his|their|out|care|current) ){0,3}(?:episode|case|encounter|consultation|file|chart)"
_KEEPS_OPEN = re.compile(
    rf"\b(?:keep|leave|hold) (?:{_EPISODE}|it) open\b|\b(?:episode|case) (?:stays|remains) open"
    r"|(?:保持|维持).{0,8}开放",
    re.I,
)
_CLOSES = re.compile(
    rf"\b(?:close|end|conclude|finish|complete|resolve|wrap up|sign off(?: on)?) {_EPISODE}\b|^\W*close(?: out)?\W*$"
    r"|\bdischarge (?:\w+ ){0,2}from (?:\w+ )?(?:care|follow.?up)|\b(?:episode|case) (?:as |is )?(?:closed|resolved)"
    r"|(?:结束|关闭).{0,4}(?:随访|问诊|诊疗|咨询|病例|对话)|^\W*结案",
    re.I,
)
NOT_NOW = re.compile(
    r"\W*(?:do not|don['’]t|no |not |never|avoid|consider|if |once |when |after |plan to|暂不|不要|不)", re.I
)
_CONDITIONAL = re.compile(r"\b(?:if|once|when|until|unless|after)\b|如果|若|待|后再", re.I)


def decision_in(action: str) -> Decision | None:
    """Returns whether an action closes the episode or keeps it open, or None if it does neither."""
    if NOT_NOW.match(action):
        return None
    if _KEEPS_OPEN.search(action):
        return "kept_open"
    return "closed" if _CLOSES.search(action) and not _CONDITIONAL.search(action) else None
