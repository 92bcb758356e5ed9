"""The actions that an episode adds: reading records, checking on orders, booking follow-ups and closing."""

import re
from dataclasses import replace

from bedside.cases.authored import AuthoredCase
from bedside.cases.episode import Episode, Wording
from bedside.cases.quantities import minutes_in
from bedside.cases.vocabulary import vocabulary
from bedside.worlds.authored.matching.actions import LONGEST_ACTION, Actions, as_wait
from bedside.worlds.authored.matching.embedder import similarity
from bedside.worlds.authored.matching.matches import FOLLOW_UP, Match, Request
from bedside.worlds.authored.matching.wordings import Recogniser
from bedside.worlds.decisions import NOT_NOW, decision_in


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.I)


_LOOKS = r"(?:check|verify|confirm|chase|track|find out|see|ask|make sure|ensure|look|review|follow.?up|query|get)\w*"
_HAPPENED = (
    r"(?:picked up|pick.?up|filled|dispensed|collected|received|went through|gone through|go through|booked|scheduled"
    r"|arrived|accepted|carried out|done|drawn|sent|started|delivered|processed|completed|attended|resulted|back|got"
    r"|receipt|arrival|happened|made|reached|dispatched|on (?:its|the) way)"
)
_CHECKS = _words(
    rf"(?<!mental )(?<!volume )(?<!code )(?<!fluid )(?<!smoking )(?<!hydration )status|chase|track(?: down)?"
    rf"|(?:check|follow.?up|check in|check up) on (?!(?:her|him|them|the patient)\b(?! \w))\w+"
    rf"|{_LOOKS} (?:[\w'’-]+ ){{0,4}}(?:results?|inbox|(?:open|pending|outstanding|my|all|the) orders)"
    rf"|{_LOOKS} (?:[\w'’-]+ ){{0,9}}(?:was|were|has|have|had|is|are|been|actually|she|he|they|patient)"
    rf" (?:\w+ ){{0,2}}{_HAPPENED}"
    rf"|{_LOOKS} (?:[\w'’-]+ ){{0,3}}(?:picked up|pick.?up|fill|filled|receipt|arrival|went through|booking|attendance)"
    r"|(?:confirm|verify|check|find out|see|ask|look)\w* (?:[\w'’-]+ ){0,5}(?:whether|if|that)"
    r" (?:[\w'’-]+ ){1,7}(?:was|were|has|have|did)"
    r"|(?:call|phone|ring|contact) (?:the )?(?:\w+ )?(?:lab|laboratory|pharmacy|clinic|unit) (?:for|about|re\w*)"
    r"|(?:what|whatever) (?:has )?(?:happened|became) (?:to|of|with)"
    r"|took place|where (?:\w+ ){1,4}stands?|why (?:\w+ ){1,6}not"
)
_READS = _words(
    r"review|read|check|look|open|pull|get|obtain|request|retrieve|see|view|query|search|access|find|compare|verify"
    r"|confirm|reconcile|show|list|go (?:over|through)|bring up|fetch|inspect|examine|consult|study"
)
_PAPERS = _words(
    r"records?|charts?|notes?|summary|letters?|reports?|lists?|history|logs?|labels?|photos?|pictures?|copy|results?"
    r"|files?|previous|prior|old|last|earlier|past|baseline|outside|fills?|refills?|dispens\w+|tracing|images?|diary"
    r"|papers?|paperwork|documents?|sheet|card|workspace|index|ehr|emr|fax|messages?|printout|readings|instructions"
)
_ALL_PAPERS = _words(r"records?|charts?|notes|workspace|index|ehr|emr|documents|files?|paperwork")
_REVIEWS = re.compile(r"\W*(?:review|read|view|look (?:at|up)|pull up|open)\b(?! of systems)", re.I)
_SEES_AGAIN = _words(
    r"follow.?up|check.?in|return|come back"
    r"|(?:see|call|phone|ring|bring) (?!(?:the )?(?:lab|pharm|clinic|if|whether))\w+"
    r"|(?:review|recheck) (?:him|her|them|(?:the )?patient|in)|visit|appointment"
    r"|(?:book|schedule|arrange) (?:\w+ )?(?:recheck|review|check.?up)"
)
_DAYS_AHEAD = {
    r"tomorrow(?: morning| afternoon)?": 1,
    r"in a couple of days": 2,
    r"in a few days": 3,
    r"next week": 7,
    r"in a fortnight": 14,
    r"next month|in a month": 30,
}
SAME_WORDING = 0.9
_PARTS = re.compile(r"[;.]|,? \b(?:and|then)\b", re.I)


def _dated(action: str) -> str:
    action = re.sub(r"\bto be (?:re)?(?:checked|peated|drawn|measured) ", "", action)
    for words, days in _DAYS_AHEAD.items():
        action = re.sub(rf"\b(?:{words})\b", f"in {days} days", action, flags=re.I)
    return re.sub(r"\b(?:for )?([\w-]+ (?:hour|day|week|month)s?) (?:from (?:now|today)|later)\b", r"in \1", action)


def delay_in(action: str) -> float | None:
    stated = re.search(
        r"\b(?:in|within|after|at|for) ((?:[\w.–-]+ ){1,4}?(?:hour|h|day|week|month)s?)\b", _dated(action), re.I
    )
    if stated and stated[0].lower().startswith("for") and not re.search(r"book|schedule|arrange", action, re.I):
        return None  # a course of treatment
    return minutes_in(stated[1]) if stated else None


class EpisodeActions:
    def __init__(self, case: AuthoredCase, episode: Episode, actions: Actions) -> None:
        self._actions = actions
        self._consults = {key for key, order in vocabulary().orders.items() if order.kind == "consult"}
        self._free = {key for key, order in vocabulary().orders.items() if order.kind in ("exam", "care")}
        self._own = {key: Recogniser(order, order.asked_by) for key, order in case.orders.items() if order.words}
        self._wordings = {key: order.asked_by for key, order in case.orders.items()}
        self._records = {
            key: (Recogniser(record, (record.name, *record.like)), Recogniser(Wording(words=(record.name,)), ()))
            for key, record in episode.records.items()
        }

    def match(self, action: str) -> Match | None:
        """None where an episode reads it as any case would."""
        if len(action) > LONGEST_ACTION or NOT_NOW.match(action):
            return None
        if decision := decision_in(action):
            return Match("action", action, "matched", decision=decision)
        ordinary = self._actions.match(_dated(action)) or Match("action", action, "not_understood")
        delay = delay_in(action)
        waits = as_wait(action).lower().startswith(("wait", "await"))
        books = bool(delay and not waits and _SEES_AGAIN.search(action))
        if not (books or waits) and (looking := self._looking(action, ordinary)):
            return looking

        own = self._own_in(action)
        requests = [
            each._replace(delay=each.delay or delay) if each.order == FOLLOW_UP else each for each in ordinary.requests
        ]
        ordered = {request.order for request in requests}
        if books and not (own or ordered & {FOLLOW_UP, *self._consults}):
            requests.append(Request(FOLLOW_UP, delay=delay))
        if not (own or books or FOLLOW_UP in ordered):
            return replace(ordinary, phrase=action) if _dated(action) != action else None
        wait = None if books else ordinary.wait
        return Match("action", action, "matched", ordinary.weight or 1, requests=(*own, *requests), wait=wait)

    def _own_in(self, text: str) -> tuple[Request, ...]:
        return tuple(Request(key) for key, recogniser in self._own.items() if recogniser.finds(text))

    def _is_wording_of(self, order: str, action: str) -> bool:
        return any(similarity(action, text) >= SAME_WORDING for text in self._wordings[order])

    def _looking(self, action: str, ordinary: Match) -> Match | None:
        """At records, or at what became of orders. "Review the old ECG" orders no new one."""
        reads = bool(_READS.search(action) and _PAPERS.search(action)) or bool(_REVIEWS.match(action))
        records = tuple(
            key
            for key, (worded, named) in self._records.items()
            if named.finds(action) or (reads and worded.finds(action))
        )
        ordered = any(each.order not in self._free for each in ordinary.requests)
        checks = bool(_CHECKS.search(action) or (ordered and not records and _REVIEWS.match(action)))
        own = self._own_in(
            " ".join(part for part in _PARTS.split(action) if not _CHECKS.search(part)) if checks else action
        )
        if checks:  # unless it is all but the author's own wording of the order
            own = own or tuple(each for each in self._own_in(action) if self._is_wording_of(each.order, action))
        lists = reads and not (records or checks or own) and bool(_ALL_PAPERS.search(action))
        if not (records or checks or lists):
            return None
        return Match(
            "action", action, "matched", requests=own, records=records, checks_orders=checks, lists_records=lists
        )
