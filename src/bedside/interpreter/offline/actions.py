"""Reads an action that is a string. Every word must be accounted for, or the whole of it is sent back."""

import re
from dataclasses import replace

from bedside.cases.authored import AuthoredCase
from bedside.cases.finding_index import FindingIndex
from bedside.core.intents import DISCHARGE, FOLLOW_UP, CheckOrders, Close, Intent, Note, Order, Stop, Timing, Wait
from bedside.core.quantities import DAY
from bedside.interpreter.case_orders import CaseOrders
from bedside.interpreter.closure import decision_in
from bedside.interpreter.conditions import CANNOT_EVALUATE, threshold_in
from bedside.interpreter.doses import limits_in
from bedside.interpreter.errors import TOO_BROAD, UnclearAction
from bedside.interpreter.offline.clauses import ADVICE, TALK, UNCLEAR_END, ClauseItem, clauses_of, items_of
from bedside.interpreter.offline.names import distinct, names_in, orders_of, share
from bedside.interpreter.offline.pieces import LISTING, ActionFragment, cut
from bedside.interpreter.offline.records import RecordReader
from bedside.interpreter.orders import order_from
from bedside.interpreter.timing import one_value, timing_of

EMERGENCY = "emergency_call"
SAFETY_NET = "safety_net"
ONE_AT_A_TIME = "It could be read in more than one way. Send one order an action."


def _require_none(words: list[str]) -> None:
    if words:
        raise UnclearAction(f"These words were not understood: {', '.join(dict.fromkeys(words))}.", quotes=True)


def _is_precaution(head: ClauseItem, clause: list[ActionFragment]) -> bool:
    """Returns true for "call 911 for pain or fainting" and "return if it is worse", which are advice and send for
    nobody.
    """
    joints = {piece.joint for piece in clause}
    seeks_help = head.verb == "consult" or "visit" in head.piece.ids("cue") or head.names.orders == [EMERGENCY]
    names_more = head.names.own or head.names.unread or set(head.names.orders) - {EMERGENCY}
    has_time = any(time.role == "start" for time in head.piece.times)
    goes_to = [piece for piece in clause[1:2] if piece.joint == "to" and piece.ids("order")]
    for_any = any(piece.joint == "for" and piece.spans[0].text == "any" for piece in clause if piece.spans)
    return (
        seeks_help
        and ("if" in joints or {"for", "or"} <= joints or for_any)
        and not (names_more or has_time or goes_to)
    )


class ActionReader:
    """Reads the actions of one case."""

    def __init__(self, case: AuthoredCase, finding_index: FindingIndex, own: CaseOrders) -> None:
        self._case = case
        self._finding_index = finding_index
        self._own = own
        self.records = RecordReader(case, finding_index)

    def read(self, text: str) -> list[Intent]:
        """The intents of `normalized` text, or none if it says that there is no action. Raises `UnclearAction`."""
        if self._case.episode and (decision := decision_in(text)):
            return [Close(decision)]
        pieces = cut(text, self._own.lexicon)
        if not pieces or (len(pieces) == len(pieces[0].spans) == 1 and "none" in pieces[0].ids("cue")):
            return []
        if pieces[0].joint in ("if", "after"):
            raise UnclearAction("Put the order first, and its condition after it.")
        try:
            return [
                intent for clause in clauses_of(pieces, self._finding_index) for intent in self._clause(clause, text)
            ]
        except UnclearAction:
            if key := self._own.with_full_name(text):
                return [Order(key)]
            raise

    def _kind(self, key: str) -> str:
        return self._finding_index.order(key).kind

    def _clause(self, clause: list[ActionFragment], whole: str) -> list[Intent]:
        head = ClauseItem(clause[0], None, self._finding_index)
        if head.verb == "wait" or (head.verb == "lapse" and head.piece.times):
            return [self._wait(clause)]
        if head.is_denied:
            raise UnclearAction('It is not clear that it is an order. To decline something, begin with "No".')
        may_look_up = head.verb == "status" or not (head.names.own or head.verb == "refuse")
        if may_look_up and (looked_up := self.records.read(clause)):
            return looked_up
        if head.verb == "refuse" and not head.piece.spans[0].ids("own"):
            # It orders nothing, so its words need not be known. An order beside it must not be lost, though.
            if any(piece.has_dose for piece in clause[1:]) or [piece.joint for piece in clause[1:]] == ["comma"]:
                raise UnclearAction(ONE_AT_A_TIME)
            return [Note()]
        if _is_precaution(head, clause):
            return [Order(SAFETY_NET)]
        may_be_talk = head.is_talk or not {"treatment", "test"} & set(head.kinds)
        if any(piece.has_dose for piece in clause) or (not may_be_talk and "treatment" in head.kinds):
            return self._orders(clause)
        # The author's words for a piece of care account for all that is said around them.
        own = self._own.recognised_in(whole)
        try:
            return [*self._orders(clause), *map(Order, own)]
        except UnclearAction:
            if head.verb in ("order", "plan", "consult", "book") and not own:
                own = self._own.talk_in(clause)
            if not (own and may_be_talk) or any(piece.joint == "if" for piece in clause):
                raise
            return list(map(Order, [*(key for key in head.names.orders if self._kind(key) == "consult"), *own]))

    def _wait(self, clause: list[ActionFragment]) -> Wait:
        minutes = one_value(clause[0].times, "length", "lasts", "start")
        named = [
            names_in(piece, ("test", "consult", "exam", "care"), allowed=("passing", "statement", "results"))
            for piece in clause
        ]
        _require_none([word for names in named[: 1 if minutes is not None else None] for word in names.unread])
        if minutes is not None:
            if clause[1:] and clause[1].joint in (*LISTING, "if"):
                raise UnclearAction(ONE_AT_A_TIME)
            return Wait(max(1, minutes))
        results = [
            tuple(dict.fromkeys([key, *names.modalities, *piece.ids("order")]))
            for piece, names in zip(clause, named, strict=True)
            for key in orders_of(names, None, examining=False)
        ]
        has_all = any({"all", "everything"} & set(piece.ids("cue")) for piece in clause)
        if has_all and (not results or any(piece.joint == "and" for piece in clause)):
            return Wait(all_results=True)
        return Wait(results=tuple(results))

    def _orders(self, clause: list[ActionFragment]) -> list[Intent]:
        self._own.mark_talk(clause, is_advice=ClauseItem(clause[0], None, self._finding_index).is_advice)
        items = items_of(clause, self._finding_index)
        for item in items:
            self._own.mark([item.piece], talk=False)
            item.read_names()
        share([item.names for item in items])
        intents: list[Intent] = []
        specimen: str | None = None
        in_detail = False
        for item in items:
            joint = item.piece.joint
            if joint == "or" and item.verb != "stop":
                raise UnclearAction("It leaves a choice open. Name one.")
            # Urine is so often listed beside blood tests that a comma ends it.
            if joint not in ("with", "colon") and (specimen == "blood" or (specimen, joint) == ("urine", "comma")):
                specimen = None
            in_detail = in_detail or joint in ("with", "colon")
            keys = (
                self._talk(item)
                if item.is_talk
                else self._named(item, specimen, intents, in_detail, bool(items[0].kinds))
            )
            if not keys and (unnamed := self._unnamed(item, intents, in_detail)):
                intents = unnamed
            else:
                intents += self._with_remarks(self._intents(item, keys), item, is_alone=len(items) == 1)
            specimen = specimen or item.names.specimen
        if not intents and any("everything" in piece.ids("cue") for piece in clause):
            raise UnclearAction(TOO_BROAD, "too_broad")
        if not intents:
            raise UnclearAction("It names nothing that can be ordered.")
        return self._settled(intents, items)

    def _talk(self, item: ClauseItem) -> list[str]:
        """The care and consults in a piece of talk. Whatever else it names is only talked about."""
        piece, names = item.piece, item.names
        if item.is_advice and piece.doubts(statements=False):
            return [ADVICE]
        if not item.is_advice and (names.own or not piece.spans[0].ids("order")):
            _require_none(piece.doubts(statements=piece.verb != "consult"))
        kinds = ("care",) if item.is_advice and piece.verb != "tell" else TALK
        keys = [key for key in (*names.own, *names.orders) if self._kind(key) in kinds]
        keys += [key for key in names.orders if item.is_advice and self._finding_index.order(key).done_by_patient]
        keys += [key for key in names.own if not piece.spans[0].ids("order")]
        # In "pediatric orthopedics" the first word only describes the second, as it does in "cardiology follow-up".
        consults = [key for key in names.orders if self._kind(key) == "consult"]
        return [key for key in keys if key not in (consults if FOLLOW_UP in keys else consults[:-1])] or [ADVICE]

    def _named(
        self, item: ClauseItem, specimen: str | None, earlier: list[Intent], in_detail: bool, is_named_exam: bool
    ) -> list[str]:
        """The orders that a piece names, with no word left over."""
        piece, names = item.piece, item.names
        last = self._kind(earlier[-1].order) if earlier and isinstance(earlier[-1], Order) else None
        is_sided = piece.side and not any(span.ids("route") and not span.ids("place") for span in piece.spans)
        is_bare = is_sided or all(span.ids("place") or span.ids("sign") for span in piece.spans)
        examining = last == "exam" or (not last and (item.verb == "measure" or (not item.verb and bool(is_bare))))
        keys = distinct(orders_of(names, specimen, examining)) or self.records.findings_named_by(piece, names)
        if keys[1:] and piece.has_dose:  # a line, or the fluid that a drug is in, is then only the way in
            in_fluid = any(map(self._finding_index.is_drug, keys)) and re.search(r"\bin \d", piece.text)
            keys = [key for key in keys if key != "iv_access" and (not in_fluid or self._finding_index.is_drug(key))]
        kinds = [self._kind(key) for key in keys if key not in names.own]
        # What is looked for in an examination, or who goes home with the patient, adds no order.
        only_describes = in_detail and (last == "exam" or (last == "disposition" and not keys))
        if only_describes and set(kinds) <= {"exam"} and not (piece.doubts() or piece.has_dose):
            names.unread = []
            if is_named_exam:  # a site then says where to look, and is not examined for its own sake
                keys = [key for key in keys if key in (*names.own, *names.orders)]
        if keys:
            _require_none(names.unread)
        dosed_test = piece.has_dose and piece.ids("route") and set(kinds) == {"test"}
        if item.only_reports or dosed_test:
            raise UnclearAction('It is not clear that it is an order. Begin it with a verb, such as "give" or "check".')
        if DISCHARGE in keys and examining and len(piece.text.split()) <= 2 and (last or item.verb):
            raise UnclearAction("It is not clear whether a discharge is looked for or ordered.")
        is_mixture = "iv_fluids" in (each for key in keys for each in self._finding_index.counts_as(key, None))
        go_together = set(kinds) <= {"exam", "test"} or (
            kinds[:1] == ["disposition"] and not any(map(self._finding_index.is_drug, keys))
        )
        if kinds[1:] and not (go_together or (set(kinds) == {"treatment"} and (is_mixture or "oxygen" in keys))):
            raise UnclearAction(ONE_AT_A_TIME)
        return keys

    def _unnamed(self, item: ClauseItem, earlier: list[Intent], in_detail: bool) -> list[Intent]:
        """The clause's intents after a piece that names no order: a visit, a wait, or a second dose or time."""
        piece, names, last = item.piece, item.names, earlier[-1] if earlier else None
        minutes = one_value([time for each in (piece, *item.remarks) for time in each.times], "start", "within")
        if minutes and not (piece.doubts() or piece.has_dose or (last and not piece.verb and item.is_detail)):
            sees_again = piece.verb == "measure" and not names.unread
            if sees_again and minutes < DAY:
                return [*earlier, Wait(minutes)]
            is_visit = "visit" in piece.ids("cue") and piece.verb != "measure"
            if sees_again or is_visit or (piece.verb == "consult" and minutes >= DAY):
                return [*earlier, Order(FOLLOW_UP, timing=Timing(start=minutes))]
        _require_none(names.unread + ([] if in_detail else [place.replace("_", " ") for place in names.places]))
        if not (isinstance(last, Order) and (piece.has_dose or piece.times)):
            return earlier
        if self._kind(last.order) not in ("exam", "test", "treatment"):
            raise UnclearAction(ONE_AT_A_TIME)
        again = order_from(last.order, piece, self._finding_index, self._case.patient.weight)
        _require_none(
            [word for remark in item.remarks for word in (["if"] if remark.joint == "if" else remark.doubts())]
        )
        if last.timing.every and last.timing.lasts and not again.timing.start:  # "25 mg daily for 7 days, then 50 mg"
            again = replace(again, timing=replace(again.timing, start=(last.timing.start or 0) + last.timing.lasts))
            return [*earlier, replace(again, route=again.route or last.route, dose=again.dose or last.dose)]
        if last.timing.every:
            raise UnclearAction("It has more than one schedule. Order the first now, and the next when it is due.")
        if again.timing.every and again.route in (None, last.route):  # "600 mg now, then 75 mg daily"
            timing = replace(again.timing, start=last.timing.start)
            return [*earlier[:-1], replace(last, later_dose=again.dose, timing=timing)]
        return [*earlier, replace(again, route=again.route or last.route, dose=again.dose or last.dose)]

    def _intents(self, item: ClauseItem, keys: list[str]) -> list[Intent]:
        piece = item.piece
        if item.verb in ("stop", "refuse"):
            # A wording of the case's own, such as "hold the insulin", is an order that has the verb in it.
            timing, worded = Timing(start=one_value(piece.times, "start")), piece.verb and piece.spans[0].ids("own")
            if item.verb == "refuse" and not worded:
                return [Note()]
            infusion = "infusion" in piece.ids("cue")
            return [Order(key, timing=timing) if key in (worded or ()) else Stop(key, infusion, timing) for key in keys]
        # A time in a remark may be the order's own, as in "for pain every 6 hours" or "with her doctor in a week".
        roles = ("start", "within") if FOLLOW_UP in keys else () if item.is_talk else ("every", "as_needed")
        piece = replace(
            piece,
            text=", ".join([piece.text, *(limit for each in item.remarks for limit in limits_in(each.text))]),
            times=piece.times
            + [time for each in item.remarks for time in each.times if time.role in roles and each.joint != "aside"],
        )
        weight = self._case.patient.weight
        return [order_from(key, piece, self._finding_index, weight, continued=item.verb == "adjust") for key in keys]

    def _with_remarks(self, intents: list[Intent], item: ClauseItem, is_alone: bool) -> list[Intent]:
        """A remark orders no test or treatment. It can set a condition, say where to, or add to a piece of advice."""
        if not (intents and isinstance(head := intents[-1], Order | Stop)):
            return intents
        kind = self._kind(head.order)
        is_advice = item.is_talk and kind == "care" and head.order != FOLLOW_UP
        declining = item.is_advice and bool(item.piece.doubts(statements=False))
        for remark in item.remarks:
            compares = remark.joint == "for" and kind == "treatment" and re.search("[<>≤≥]", remark.text)
            if (remark.joint == "if" or compares) and not (is_advice or (item.is_talk and remark != item.remarks[0])):
                if not is_alone or remark != item.remarks[-1] or head.order == FOLLOW_UP:
                    raise UnclearAction(CANNOT_EVALUATE)
                timing = replace(head.timing, condition=threshold_in(remark.text))
                return [replace(each, timing=timing) for each in intents if isinstance(each, Order | Stop)]
            said = ClauseItem(remark, None, self._finding_index)
            if remark.verb == "status" and item.is_talk:  # "Call the pharmacy to check that it was filled"
                intents = [*intents, CheckOrders()]
            if not item.is_talk and isinstance(head, Order):
                self._check_remark(said, head)
            if (
                remark.has_dose
                and "treatment" in said.kinds
                and not is_advice
                and remark.joint in ("for", "to", "with")
            ):
                raise UnclearAction(UNCLEAR_END)
            is_command = remark.verb in ("measure", "give") and {"test", "treatment"} & set(said.kinds)
            if is_command and is_advice and not item.is_advice and remark is item.remarks[0]:
                raise UnclearAction(UNCLEAR_END)  # "Home nurse to draw an INR"
            declining = bool(remark.doubts(statements=False)) or (declining and not remark.verb)
            if not (declining or head.order == FOLLOW_UP or remark.joint in ("if", "until")):
                intents = [
                    *intents,
                    *(order_from(key, remark, self._finding_index, None) for key in self._added(said, item, kind)),
                ]
        return intents

    def _check_remark(self, said: ClauseItem, head: Order) -> None:
        remark = said.piece
        if remark.joint == "after" and not (head.timing.every or head.timing.as_needed or "all" in remark.ids("cue")):
            raise UnclearAction("It hangs on something else. List it after that, or after a wait.")
        if remark.joint in ("reason", "until", "after"):
            _require_none([span.text for span in remark.spans if "doubt" in span.ids("cue")])
        elif remark.joint != "aside":
            _require_none(remark.doubts())
            # "Transfer to the cath lab" and "vancomycin (draw cultures too)" may order one thing or two.
            named = [key for key in said.names.orders if self._kind(key) in ("test", "treatment")]
            gives_reason = bool({"aside", "reason", "for", "to"} & set(remark.ids("link")))
            if (
                remark.joint == "bracket"
                and not gives_reason
                and (self._kind(head.order) == "treatment" or said.names.places)
            ):
                _require_none(said.names.unread)
            is_leaving = remark.joint == "to" and head.order in (DISCHARGE, "transfer")
            if one_value(remark.times, "start") or (
                named and (is_leaving or (remark.joint == "bracket" and remark.verb))
            ):
                raise UnclearAction(UNCLEAR_END)

    def _added(self, said: ClauseItem, item: ClauseItem, kind: str) -> list[str]:
        """The orders in a remark: more advice, where the patient is to go, or a part of an examination or test."""
        names, joint = said.names, said.piece.joint
        is_sought = kind == "exam" and joint in ("for", *LISTING) and item.remarks[0].joint == "for"
        is_part = joint == "bracket" and kind in ("exam", "test") and not names.unread
        added = names.signs if is_sought else []
        is_sought = is_sought and not item.kinds
        for key in (*names.own, *names.orders):
            other, is_own = self._kind(key), key in names.own
            is_more_talk = other == "care" or (other == "consult" and is_own and not item.is_advice)
            is_more_talk = is_more_talk and (item.is_talk or (is_own and joint == "to"))
            is_more_alike = kind == other and (is_sought or is_part or (kind, joint) == ("disposition", "to"))
            if is_more_talk or is_more_alike:
                added = [*added, key]
            elif key == EMERGENCY and item.is_advice:
                added = [*added, SAFETY_NET]
        return added

    def _settled(self, intents: list[Intent], items: list[ClauseItem]) -> list[Intent]:
        """Drops what another order takes in, and lets the tests of "CBC and creatinine in 4 days" share the time."""
        orders = [each for each in intents if isinstance(each, Order)]
        studied = {self._finding_index.order(order.order).modality for order in orders}
        kept = [key for key in distinct([order.order for order in orders]) if key not in studied]
        if DISCHARGE in kept and any("admit" in self._finding_index.counts_as(key, None) for key in kept):
            raise UnclearAction("It both discharges and admits.")
        if any(order.dose and order.order not in kept for order in orders):
            raise UnclearAction(ONE_AT_A_TIME)
        intents = [each for each in intents if not isinstance(each, Order) or each.order in kept]
        timed = [item for item in items if timing_of(item.piece.times) != Timing()]
        are_tests = all(
            isinstance(each, Order) and self._finding_index.order(each.order).gives_result for each in intents
        )
        if not (are_tests and items[1:] and len(timed) == 1) or any(
            item.is_detail and item.piece.times for item in items
        ):
            return intents
        if timed[0] is not items[-1] or timed[0].piece.joint == "comma":
            raise UnclearAction("It is not clear which of these its time belongs to. Send one order an action.")
        return [replace(each, timing=timing_of(timed[0].piece.times)) for each in intents if isinstance(each, Order)]
