"""Matches one action against the catalogue and a case's own orders."""

import math
import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile

import numpy as np

from bedside.cases.authored import AuthoredCase
from bedside.cases.quantities import DAY, YEAR, doses_in, minutes_in
from bedside.cases.vocabulary import cues, vocabulary
from bedside.cases.words import words
from bedside.events import Outcome
from bedside.worlds.authored.chart import Chart
from bedside.worlds.authored.matching.embedder import Vector, embed, is_everyday_word, similarity
from bedside.worlds.authored.matching.lexicon import Lexicon, telling, unknown
from bedside.worlds.authored.matching.matches import FOLLOW_UP, Match, Request, weight_of
from bedside.worlds.authored.matching.orders import Reading, read_action
from bedside.worlds.authored.matching.pieces import order_lexicon

LONGEST_ACTION = 1000
NEAR_WORDING = 0.78
NEAR_EXAM = 0.5
EXAM_WORDS = 8
MOST_LINES_FOR_A_WORD = 2
SHORT_ITEM = 4
SOON = 30
"""Minutes. A test wanted later than this is a plan, and running it now would show the wrong moment."""
STATING = {"is", "are", "was", "has", "requests", "requested", "wants", "asks", "takes", "uses"}
SWAP = re.compile(r"\b(?:switch|change|swap|replace)(?: from)? ((?:[\w-]+ ){0,3}?[\w-]+) (?:to|with|for)\b", re.I)
LETS_TIME_PASS = re.compile(
    r"\W*(?:wait|give it|(?:let|allow)(?=.*\b(?:pass|go by|elapse))|advance|fast.?forward|skip ahead|pause for)\b", re.I
)
DISCHARGE_LATER = re.compile(r"\bdischarge (?:home )?(?:after|following|in \w+ (?:h|d|w))", re.I)
NOT_FIRM = re.compile(
    r"(?:\bnot|n['’]t|\bnever|\bno need to) (?:be )?(?:stop|hold|disc|canc|held)|\b(?:if|unless|consider\w*)\b", re.I
)
SEES_AGAIN = re.compile(r"\bre(?:check|assess)", re.I)
ARTICLES = re.compile(r"\b(?:the|an?|his|her|your) ", re.I)
LATER = re.compile(r"\b(?:in|after) (?:\d+ ?(?:-|–|to) ?)?(\d+ ?[a-z]+)", re.I)


@cache
def _exams() -> tuple[list[str], Vector]:
    exams = {key: order for key, order in vocabulary().orders.items() if order.kind == "exam"}
    described = (", ".join([order.name, *order.words[:EXAM_WORDS]]) for order in exams.values())
    return list(exams), np.stack([embed(text) for text in described])


def as_wait(action: str) -> str:
    """ "Give it two more hours" is "wait two hours"."""
    plain = re.sub(r"\b(?:more|further|additional|full) ", "", action)
    found = LETS_TIME_PASS.match(plain)
    is_wait = found and minutes_in(plain[found.end() :]) and not doses_in(plain, None)
    return f"wait {plain[found.end() :]}" if found and is_wait else action


def _put_off(action: str, readings: list[Reading]) -> float | None:
    """Minutes, for the first of these pieces. In "potassium and glucose in 2 hours" the time is that of both."""
    shared, first = vocabulary(), readings[0]
    orders = first.names.orders or [request.order for request in first.requests if request.order not in first.names.own]
    if "discharge" in orders and DISCHARGE_LATER.search(action):
        return math.inf
    # "A litre in 1 hour" is a rate, and a follow-up is booked now.
    if not all(key in shared.drugs or shared.order(key).gives_result for key in orders) or not orders:
        return None
    tied = takewhile(lambda each: "and" in each.piece.joints and not each.piece.commands, readings[1:])
    text = action[first.piece.start : [first, *tied][-1].piece.end]
    later = LATER.search(text)
    minutes = minutes_in(later[1]) if later and " now" not in text else None
    return minutes if minutes and minutes >= SOON else None


def _stopped(action: str, readings: list[Reading]) -> tuple[str, ...]:
    """What is firmly stopped, as in "Hold aspirin and warfarin" or "Metformin: hold"."""
    found, stopping = [], False
    for reading, following in zip(readings, [*readings[1:], None], strict=True):
        piece = reading.piece
        stopping = "stop" in piece.joints if piece.joints & {"refuse", "sentence"} or piece.commands else stopping
        stopped_after = following and "stop" in following.piece.joints and not following.piece.kinds
        if piece.stance == "declined" and (stopping or stopped_after):
            found += [request.order for request in reading.requests]
    return () if NOT_FIRM.search(action) else tuple(dict.fromkeys(found))


def _only_names_drug(reading: Reading) -> bool:
    """True of "Toradol is unsafe": a drug with no verb, dose or route to order it, amid words that say more."""
    piece = reading.piece
    drugs = [request for request in reading.requests if request.order in vocabulary().drugs]
    listed = "give" in reading.verbs and "give" not in piece.ids("cue") and not piece.bracketed
    if not drugs or piece.commands or listed or drugs[0].doses or drugs[0].route:
        return False
    return bool(unknown(piece.spans)) or any(span.words[0].text in STATING for span in piece.spans)


def _looks_like_order(reading: Reading, earlier: list[Request], chart: Chart) -> bool:
    """Whether a piece that names nothing known was meant as an order, and is not a detail of the last one."""
    piece = reading.piece
    strange = [span.words[0].text for span in piece.spans if unknown([span])]
    if not strange or piece.joints & {"with", "for"}:
        return False
    in_list = not earlier or chart.order(earlier[-1].order).gives_result or "give" in piece.ids("cue")
    dosed = bool(piece.ids("route"))
    if earlier and chart.order(earlier[-1].order).kind == "test" and piece.joints == {"comma"} and not piece.bracketed:
        named = telling(piece.spans[0].words) and not strange[0].endswith(("ly", "ing", "ed"))
        if named and len(piece.spans) <= SHORT_ITEM:
            return True
    return (in_list or dosed or "sentence" in piece.joints) and not all(map(is_everyday_word, strange))


class Actions:
    def __init__(self, case: AuthoredCase, chart: Chart) -> None:
        self._chart = chart
        self._weight = case.patient.weight
        self._longest_delay = YEAR if case.episode else 0
        self._wordings = [
            (phrase, key)
            for key, order in case.orders.items()
            if order.asked_by and not order.words
            for phrase in (*order.asked_by, chart.order(key).name)
        ]
        placed = {entry.key for entry in chart.entries if entry.answers}
        self._labels = {
            key: telling(words(order.name))
            for key, order in case.orders.items()
            if order.name and not (order.asked_by or order.words) and key not in placed and chart.is_own(key)
        }
        meanings = [(phrase, ("own" if chart.is_own(key) else "order", key)) for phrase, key in self._wordings]
        meanings += [(ARTICLES.sub("", phrase), meaning) for phrase, meaning in meanings]  # a scan may skip them
        self._lexicon = Lexicon(meanings, base=order_lexicon())

    def match(self, action: str) -> Match | None:
        """None for an action that says there is none."""
        if len(action) > LONGEST_ACTION:
            return Match("action", action, "too_broad")
        readings = read_action(said := SWAP.sub(r"stop \1; give", as_wait(action)), self._lexicon, self._weight)
        signs = [cue for reading in readings for cue in reading.piece.ids("cue")]
        if not readings or (signs == ["none"] and sum(len(reading.piece.spans) for reading in readings) == 1):
            return None

        requests: list[Request] = []
        declined: list[Request] = []
        unread: list[str] = []
        wait = None
        for index, reading in enumerate(readings):
            piece = reading.piece
            text = said[piece.start : piece.end].strip(" ,;.:()")
            if piece.stance == "ordered" and "wait" in piece.ids("cue"):
                wait = max(1, minutes) if (minutes := minutes_in(said[piece.start :])) is not None else math.inf
                if DAY <= wait < math.inf and not self._longest_delay and SEES_AGAIN.search(text):
                    requests, wait = [*requests, Request(FOLLOW_UP)], None
                break  # what follows is what is being waited for
            delay = _put_off(said, readings[index:])
            if piece.stance == "declined" or (delay or 0) > self._longest_delay or _only_names_drug(reading):
                declined += reading.requests
            elif piece.stance == "ordered":
                found = [*reading.requests, *map(Request, self._by_own_words(reading, text))]
                found = found or self._standing_alone(text, requests)
                unread += [text] if not found and _looks_like_order(reading, requests, self._chart) else []
                requests += [request._replace(delay=delay) for request in found]

        vague = [request for request in requests if self._chart.needs_site(request.order, request.side)]
        requests = self._distinct([request for request in requests if request not in vague])
        held_back = declined or any(each.piece.stance == "declined" for each in readings)
        outcome: Outcome = "matched"
        if not requests and not wait:
            if held_back or "mention" in readings[0].piece.joints:
                return Match("action", action, "declined", weight=0, stopped=_stopped(said, readings))
            if vague or "everything" in signs:
                return Match("action", action, "too_broad")
            requests, unread = self._nearest_exam(action, readings), []
            outcome = "matched" if requests else "not_understood"
        ordered = {request.order for request in requests}
        modalities = {self._chart.order(key).modality for key in ordered}
        return Match(
            "action",
            action,
            outcome,
            weight_of(len(requests)),
            requests=tuple(requests),
            declined=tuple(each.order for each in declined if each.order not in ordered),
            stopped=_stopped(said, readings),
            unread=tuple(unread),
            vague=tuple(dict.fromkeys(each.order for each in vague if each.order not in modalities)),
            wait=wait,
        )

    def _standing_alone(self, text: str, earlier: list[Request]) -> list[Request]:
        shared = vocabulary()
        given = (each.order for each in earlier if not self._chart.is_own(each.order))
        if any(key in shared.drugs or {"iv_fluids", "blood_product"} & set(shared.classes(key)) for key in given):
            return []
        return [Request(key) for key, words in cues("alone").items() if text.lower().removeprefix("and ") in words]

    def _by_own_words(self, reading: Reading, text: str) -> Iterator[str]:
        """The case's own orders that a piece names in words which the catalogue lacks."""
        piece, chart = reading.piece, self._chart
        if "everything" in piece.ids("cue") or piece.ids("own"):
            return
        strange = unknown(piece.spans)
        said = telling(word for span in piece.spans for word in span.words)
        rare = strange & {word.stem for span in piece.spans for word in span.words if not is_everyday_word(word.text)}
        for key, label in self._labels.items():
            if (label and label <= said) or (rare and said <= label and not reading.requests):
                yield key
        examining = reading.requests or reading.names.modalities or "measure" in reading.verbs
        if examining and all(chart.order(each.order).kind == "exam" for each in reading.requests):
            for stem in sorted(rare if reading.requests else strange):
                lines = [entry.key for entry in chart.entries if entry.kind == "exam" and stem in entry.stems]
                yield from lines if len(lines) <= MOST_LINES_FOR_A_WORD else ()
        if not reading.requests and strange:
            # Never a treatment: a near miss on a drug is a different drug.
            safe = [(phrase, key) for phrase, key in self._wordings if chart.order(key).kind != "treatment"]
            closeness, key = max(((similarity(text, phrase), key) for phrase, key in safe), default=(0, ""))
            yield from [key] if closeness >= NEAR_WORDING else ()

    def _nearest_exam(self, action: str, readings: list[Reading]) -> list[Request]:
        """An examination described in plain words. Being a guess, it may bring a finding but never a default."""
        if not any(each.piece.commands and not each.verbs & {"give", "consult"} for each in readings):
            return []
        keys, vectors = _exams()
        closeness = vectors @ embed(action)
        key = keys[int(closeness.argmax())]
        return [Request(key)] if closeness.max() >= NEAR_EXAM and self._chart.is_scripted(key) else []

    def _distinct(self, requests: list[Request]) -> list[Request]:
        """Without repeats, members of a panel also named, and classes of a drug also named."""
        shared = vocabulary()
        classes = {
            each.order: shared.classes(each.order)[1:] for each in requests if not self._chart.is_own(each.order)
        }
        implied = {part for key in classes for part in (*shared.members(key)[1:], *classes[key])}
        kept: dict[tuple[object, ...], Request] = {}
        for request in (each for each in requests if each.order not in implied):
            # "A fluid bolus of 1 L, normal saline" gives the dose with the class.
            same = [each for each in requests if each.order in (request.order, *classes.get(request.order, ()))]
            same = [each for each in same if not (each.route and request.route) or each.route == request.route]
            doses = tuple(dict.fromkeys(dose for each in same for dose in each.doses))
            route = next((each.route for each in same if each.route), None)
            kept.setdefault(
                (request.order, request.side, route, request.delay),
                request._replace(doses=doses, route=route, infusion=any(each.infusion for each in same)),
            )
        return list(kept.values())
